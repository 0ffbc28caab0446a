//! The HTTP service. It keeps no state, and no request makes it read a file or open a connection.

mod accept;
mod capacity;
mod connections;
mod cost;
mod draw;
mod editor;
mod error;
mod kroki;
mod metrics;
mod middleware;
mod openapi;

mod request;
mod routes;

use std::io;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::response::Redirect;
use axum::routing::any;
use tokio::net::TcpListener;

use self::capacity::Capacity;
use self::metrics::Metrics;
#[cfg(fuzzing)]
pub(crate) use self::request::DrawRequest;
use crate::options::Options;

pub(crate) struct Config {
    pub listen: String,
    /// A path under which the routes answer too.
    pub prefix: String,
    /// The limits, and the themes that requests can name.
    pub options: Options,
    /// For work in flight.
    pub memory_bytes: u64,
    /// For each of: a request's head, its body, taking the reply, and sitting idle.
    pub timeout: Duration,
}

struct Service {
    options: Options,
    /// Stands for all that can change a picture besides the request, so replicas set up alike share it.
    edition: u64,
    timeout: Duration,
    capacity: Capacity,
    metrics: Metrics,
}

/// Serves until SIGTERM or an interrupt.
pub(crate) fn serve(
    Config {
        listen,
        prefix,
        options,
        memory_bytes,
        timeout,
    }: Config,
) -> io::Result<()> {
    let edition =
        xxhash_rust::xxh3::xxh3_64(format!("{} {options:?}", env!("CARGO_PKG_VERSION")).as_bytes());
    let service = Arc::new(Service {
        options,
        edition,
        timeout,
        capacity: Capacity::new(memory_bytes),
        metrics: Metrics::new(),
    });
    let routes = routes::router(Arc::clone(&service)).layer(axum::middleware::from_fn_with_state(
        service,
        middleware::wrap,
    ));
    let app = match prefix.trim_matches('/') {
        "" => routes,
        prefix => {
            // The editor's addresses are relative, and need the closing slash.
            let with_slash = Redirect::permanent(&format!(
                "{}/",
                prefix.rsplit('/').next().unwrap_or_default()
            ));
            let router = Router::new().route(&format!("/{prefix}"), any(with_slash));
            router
                .nest_service(&format!("/{prefix}/"), routes.clone())
                .fallback_service(routes)
        }
    };
    tokio::runtime::Runtime::new()?.block_on(async {
        let (stop, listener) = (stop_signal()?, TcpListener::bind(listen).await?);
        tracing::info!("listening on http://{}", listener.local_addr()?);
        connections::serve(listener, app, timeout, stop).await;
        Ok(())
    })
}

#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut terminate, mut interrupt) = (
        signal(SignalKind::terminate())?,
        signal(SignalKind::interrupt())?,
    );
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    Ok(async { _ = tokio::signal::ctrl_c().await })
}
