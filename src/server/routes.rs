//! The routes, and how each one's request becomes an order.

use std::future::poll_fn;
use std::pin::pin;
use std::sync::Arc;

use axum::Router;
use axum::body::{Body, HttpBody};
use axum::extract::{Request, State};
use axum::http::request::Parts;
use axum::http::{Method, StatusCode, header};
use axum::middleware::map_response;
use axum::response::{IntoResponse, Response};
use axum::routing::{MethodFilter, MethodRouter, get, on};
use percent_encoding::percent_decode_str;

use super::capacity::Ticket;
use super::error::HttpError;
use super::request::DrawRequest;
use super::{Service, draw, editor, kroki, openapi};
use crate::notation::link::AddressSource;
use crate::output::Format;
use crate::source::decode;

pub(super) type Shared = State<Arc<Service>>;

const GET: MethodFilter = MethodFilter::GET;
const POST: MethodFilter = MethodFilter::POST;

pub(super) fn router(service: Arc<Service>) -> Router {
    editor::router()
        .route("/board.{extension}", drawing(GET.or(POST), board))
        .route("/d/{file}", drawing(GET, link))
        .route(
            "/hexboard/{format}/{code}",
            drawing(GET, kroki::encoded).layer(map_response(kroki::vary)),
        )
        .route("/hexboard/{format}", drawing(POST, kroki::posted))
        .route("/hexboard", drawing(POST, kroki::posted))
        .route("/", drawing(POST, kroki::posted))
        .route("/healthz", get(health))
        .route("/health", get(health))
        .route("/v1/health", get(health))
        .route("/metrics", get(metrics))
        .route(
            "/openapi.json",
            get(async || {
                (
                    [(header::CONTENT_TYPE, "application/json")],
                    openapi::description(),
                )
            }),
        )
        .method_not_allowed_fallback(wrong_method)
        .fallback(not_found)
        .with_state(service)
}

/// A route that draws what `order_of` makes of a request's head and body.
fn drawing(
    methods: MethodFilter,
    order_of: fn(&Parts, String) -> Result<DrawRequest, HttpError>,
) -> MethodRouter<Arc<Service>> {
    on(
        methods,
        move |State(service): Shared, request: Request| async move {
            let (head, body) = request.into_parts();
            let mut format = None;
            let outcome = async {
                let (text, _ticket) = read_body(&service, &head, body).await?;
                let order = order_of(&head, text)?;
                format = Some(order.format);
                draw::fulfil(&service, order, &head.headers).await
            };
            match outcome.await {
                Ok(response) => response,
                Err(error) => error.reply(&service, &head.headers, format).await,
            }
        },
    )
}

/// The body of a POST, and the ticket for the memory that it takes.
pub(super) async fn read_body(
    service: &Service,
    head: &Parts,
    body: Body,
) -> Result<(String, Option<Ticket>), HttpError> {
    if head.method != Method::POST {
        return Ok((String::new(), None));
    }
    let limits = service.options.limits();
    limits.check_source(usize::try_from(body.size_hint().lower()).unwrap_or(usize::MAX))?;
    let (mut body, mut bytes, mut ticket) = (pin!(body), Vec::new(), None);
    let read = async {
        while let Some(frame) = poll_fn(|context| body.as_mut().poll_frame(context)).await {
            let cut_short = |_| {
                HttpError::new(
                    StatusCode::BAD_REQUEST,
                    "the body is cut short",
                    "send as much as Content-Length says",
                )
            };
            bytes.extend_from_slice(&frame.map_err(cut_short)?.into_data().unwrap_or_default());
            limits.check_source(bytes.len())?;
            service
                .capacity
                .admit_upload(&mut ticket, bytes.capacity())?;
        }
        Ok(())
    };
    let late = |_| {
        Err(HttpError::new(
            StatusCode::REQUEST_TIMEOUT,
            "the body did not arrive in time",
            "--timeout allows longer",
        ))
    };
    tokio::time::timeout(service.timeout, read)
        .await
        .unwrap_or_else(late)?;
    Ok((decode(bytes), ticket))
}

/// The path's parts, decoded.
pub(super) fn segments(head: &Parts) -> Vec<String> {
    head.uri
        .path()
        .split('/')
        .skip(1)
        .map(|part| percent_decode_str(part).decode_utf8_lossy().into_owned())
        .collect()
}

/// The last part of the path, before and after its dot.
fn file(head: &Parts) -> Result<(String, Format), HttpError> {
    let name = segments(head).pop().unwrap_or_default();
    let (stem, extension) = name.rsplit_once('.').unwrap_or((&name, ""));
    Ok((stem.into(), extension.parse()?))
}

fn board(head: &Parts, body: String) -> Result<DrawRequest, HttpError> {
    Ok(DrawRequest::new(
        file(head)?.1,
        if body.is_empty() {
            AddressSource::None
        } else {
            AddressSource::Text(body)
        },
        head.uri.query(),
    ))
}

fn link(head: &Parts, _: String) -> Result<DrawRequest, HttpError> {
    let (code, format) = file(head)?;
    Ok(DrawRequest::new(
        format,
        AddressSource::Code(code),
        head.uri.query(),
    ))
}

/// In the form that Kroki's clients know.
async fn health() -> impl IntoResponse {
    const STATUS: &str = concat!(
        r#"{"status":"pass","version":{"hexboard":""#,
        env!("CARGO_PKG_VERSION"),
        r#""}}"#
    );
    (
        [
            (header::CONTENT_TYPE, "application/health+json"),
            (header::CACHE_CONTROL, "no-store"),
        ],
        STATUS,
    )
}

async fn metrics(State(service): Shared) -> impl IntoResponse {
    let media_type = "application/openmetrics-text; version=1.0.0; charset=utf-8";
    (
        [
            (header::CONTENT_TYPE, media_type),
            (header::CACHE_CONTROL, "no-store"),
        ],
        service.metrics.text(&service.capacity),
    )
}

async fn not_found(State(service): Shared, head: Parts) -> Response {
    let hint = "a diagram is at board.png?size=5&contents=R+c3, and openapi.json lists every route";
    HttpError::new(StatusCode::NOT_FOUND, "there is no such route", hint)
        .reply(&service, &head.headers, None)
        .await
}

async fn wrong_method(State(service): Shared, head: Parts) -> Response {
    let error = HttpError::new(
        StatusCode::METHOD_NOT_ALLOWED,
        "this route does not take that method",
        "the Allow header lists those it takes",
    );
    error.reply(&service, &head.headers, None).await
}
