//! The HTTP service. It keeps no state, and no request makes it read a file or open a connection.

mod allocator;
mod capacity;
mod connections;
mod draw;
mod editor;
mod error;
mod error_body;
mod kroki;
mod metrics;
mod middleware;
mod openapi;
mod page;
mod page_request;
mod request;
mod routes;
mod signals;
mod state;
mod upload;

use std::io;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::response::Redirect;
use axum::routing::any;

use self::state::Service;
pub(crate) use self::state::Site;

pub(crate) struct Config {
    pub listen: String,
    pub site: Site,
    /// The memory that all work in flight may take.
    pub memory_bytes: u64,
    /// The time allowed for each of: a request's head, its body, waiting, drawing, taking the reply, and sitting idle.
    pub timeout: Duration,
}

/// Serves until SIGTERM or an interrupt.
pub(crate) fn serve(config: Config) -> io::Result<()> {
    allocator::keep_little();
    let service = Arc::new(Service::new(
        config.site,
        config.memory_bytes,
        config.timeout,
    ));
    let routes = middleware::wrap(routes::router(Arc::clone(&service)), Arc::clone(&service));
    let app = also_under(&service.site.prefix, routes);

    let runtime = tokio::runtime::Builder::new_multi_thread()
        .enable_all()
        .build()?;
    runtime.block_on(async {
        let stop = signals::stop()?;
        let listener = connections::listen(&config.listen).await?;
        tracing::info!("listening on http://{}", listener.local_addr()?);
        connections::serve(listener, app, config.timeout, stop).await;
        Ok(())
    })
}

fn also_under(prefix: &str, routes: Router) -> Router {
    if prefix.is_empty() {
        return routes;
    }
    // The editor's addresses are relative, and need the closing slash.
    let last_part = prefix.rsplit('/').next().unwrap_or_default();
    let with_slash = Redirect::permanent(&format!("{last_part}/"));
    Router::new()
        .route(&format!("/{prefix}"), any(with_slash))
        .nest_service(&format!("/{prefix}/"), routes.clone())
        .fallback_service(routes)
}
