//! The service's own routes.

use std::sync::Arc;

use axum::Router;
use axum::extract::{Path, RawQuery, State};
use axum::http::{HeaderMap, Method, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};

use super::error::HttpError;
use super::request::DrawRequest;
use super::state::Service;
use super::upload::Upload;
use super::{draw, editor, kroki, openapi, page, page_request};
use crate::notation::link::{Address, AddressSource};

pub(super) fn router(service: Arc<Service>) -> Router {
    let mut router = Router::new()
        .route("/board.{extension}", get(board).post(board))
        .route("/d/{file}", get(link))
        .route("/page", post(page_request::reply))
        .route("/steps.js", get(page::script))
        .route("/healthz", get(health))
        .route("/health", get(health))
        .route("/v1/health", get(health))
        .route("/openapi.json", get(description))
        .merge(kroki::router());
    if service.site.has_metrics {
        router = router.route("/metrics", get(metrics));
    }
    if service.site.has_editor {
        router = router.merge(editor::router());
    } else {
        // Kroki's clients post to this path.
        router = router.route("/", get(not_found));
    }
    router
        .method_not_allowed_fallback(wrong_method)
        .fallback(not_found)
        .with_state(service)
}

async fn board(
    State(service): State<Arc<Service>>,
    Path(extension): Path<String>,
    RawQuery(query): RawQuery,
    method: Method,
    headers: HeaderMap,
    upload: Upload,
) -> Result<Response, HttpError> {
    let source = if upload.text.is_empty() {
        AddressSource::None
    } else {
        AddressSource::Text(upload.text)
    };
    let request = DrawRequest {
        format: extension.parse()?,
        editor: Some("./"),
        address: Address::new(source, &query.unwrap_or_default()),
    };
    draw::reply(&service, request, &method, &headers).await
}

async fn link(
    State(service): State<Arc<Service>>,
    Path(file): Path<String>,
    RawQuery(query): RawQuery,
    headers: HeaderMap,
) -> Result<Response, HttpError> {
    let Some((code, extension)) = file.rsplit_once('.') else {
        if !service.site.has_editor {
            let hint = "add an extension, such as .png";
            return Err(HttpError::new(
                StatusCode::NOT_FOUND,
                "this service has no editor",
                hint,
            ));
        }
        return editor::opening(&service, file, query.unwrap_or_default()).await;
    };
    let source = AddressSource::Code(code.into());
    let request = DrawRequest {
        format: extension.parse()?,
        editor: Some("../"),
        address: Address::new(source, &query.unwrap_or_default()),
    };
    draw::reply(&service, request, &Method::GET, &headers).await
}

/// Answers in the form that Kroki's clients know.
async fn health() -> impl IntoResponse {
    const STATUS: &str = concat!(
        r#"{"status":"pass","version":{"hexboard":""#,
        env!("CARGO_PKG_VERSION"),
        r#""}}"#
    );
    let headers = [
        (header::CONTENT_TYPE, "application/health+json"),
        (header::CACHE_CONTROL, "no-store"),
    ];
    (headers, STATUS)
}

async fn metrics(State(service): State<Arc<Service>>) -> impl IntoResponse {
    let media_type = "application/openmetrics-text; version=1.0.0; charset=utf-8";
    let headers = [
        (header::CONTENT_TYPE, media_type),
        (header::CACHE_CONTROL, "no-store"),
    ];
    (headers, service.metrics.text(&service.capacity))
}

async fn description(State(service): State<Arc<Service>>) -> impl IntoResponse {
    (
        [(header::CONTENT_TYPE, "application/json")],
        openapi::description(service.site.has_metrics),
    )
}

async fn not_found() -> HttpError {
    let hint = "a diagram is at board.png?size=5&contents=R+c3, and openapi.json lists every route";
    HttpError::new(StatusCode::NOT_FOUND, "there is no such route", hint)
}

async fn wrong_method() -> HttpError {
    HttpError::new(
        StatusCode::METHOD_NOT_ALLOWED,
        "this route does not take that method",
        "the Allow header lists those it takes",
    )
}
