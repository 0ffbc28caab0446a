//! What every request goes through: error bodies, safety headers, the log, the metrics, compression and CORS.

use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::Router;
use axum::extract::{MatchedPath, Request, State};
use axum::http::{Extensions, HeaderMap, HeaderValue, Method, StatusCode, Version, header};
use axum::middleware::{Next, from_fn_with_state};
use axum::response::Response;
use headers::Header;
use headers_accept::Accept;
use tower_http::CompressionLevel;
use tower_http::compression::CompressionLayer;
use tower_http::cors::{Any, CorsLayer};

use super::draw::{Compressible, WARNINGS_HEADER};
use super::error::HttpError;
use super::error_body;
use super::metrics::route_name;
use super::state::Service;

const NO_SCRIPT: &str = "default-src 'none'";
const LONGEST_LOGGED_PATH: usize = 200;

pub(super) fn wrap(routes: Router, service: Arc<Service>) -> Router {
    let is_compressible = |_: StatusCode, _: Version, _: &HeaderMap, extensions: &Extensions| {
        extensions.get::<Compressible>().is_some()
    };
    let compression = CompressionLayer::new()
        .quality(CompressionLevel::Precise(3))
        .compress_when(is_compressible);
    let cors = CorsLayer::new()
        .allow_origin(Any)
        .allow_methods([Method::GET, Method::HEAD, Method::POST])
        .allow_headers(Any)
        .expose_headers([header::ETAG, WARNINGS_HEADER, header::RETRY_AFTER])
        .max_age(Duration::from_secs(24 * 60 * 60));
    // The layers are listed from the outside in.
    routes.layer((
        from_fn_with_state(service, finish_and_record),
        cors,
        compression,
    ))
}

async fn finish_and_record(
    State(service): State<Arc<Service>>,
    request: Request,
    next: Next,
) -> Response {
    let started = Instant::now();
    let method = request.method().clone();
    let uri = request.uri().clone();
    let route = route_name(&method, request.extensions().get::<MatchedPath>());
    // The header is parsed only if there is an error to put into a form.
    let accept = request.headers().get(header::ACCEPT).cloned();

    let mut response = next.run(request).await;
    let error = response.extensions_mut().remove::<HttpError>();
    let reason = error
        .as_ref()
        .map(|error| error.problem.message().to_owned());
    if let Some(error) = error {
        let accept = Accept::decode(&mut accept.iter()).ok();
        error_body::fill(&mut response, error, accept, &service).await;
    }
    let headers = response.headers_mut();
    headers.insert(
        header::X_CONTENT_TYPE_OPTIONS,
        HeaderValue::from_static("nosniff"),
    );
    headers
        .entry(header::CONTENT_SECURITY_POLICY)
        .or_insert(HeaderValue::from_static(NO_SCRIPT));

    let status = response.status().as_u16();
    let took = started.elapsed();
    service.metrics.record(route, status, took);
    // A link's path can have 64 KiB.
    let path = &uri.path()[..uri.path().floor_char_boundary(LONGEST_LOGGED_PATH)];
    match status {
        500.. => tracing::warn!(%method, path, status, ?took, reason, "failed"),
        400.. => tracing::info!(%method, path, status, ?took, reason, "refused"),
        _ => tracing::debug!(%method, path, status, ?took),
    }
    response
}
