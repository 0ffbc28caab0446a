//! An error's body, in the form that the client asks for.

use axum::body::Body;
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::Response;
use headers_accept::Accept;
use mediatype::{MediaType, media_type};
use serde_json::json;

use super::capacity::Weight;
use super::error::HttpError;
use super::state::Service;
use crate::{Diagnostic, Format, Problem, Result};

#[derive(Clone, Copy)]
enum BodyKind {
    Text,
    Json,
    Svg,
    Png,
}

/// A browser names HTML for a page, and newer image formats for an `<img>`, though it takes ours too.
static OFFERS: [(MediaType<'_>, BodyKind); 8] = [
    (media_type!(TEXT / PLAIN), BodyKind::Text),
    (media_type!(TEXT / HTML), BodyKind::Text),
    (media_type!(APPLICATION / JSON), BodyKind::Json),
    (media_type!(IMAGE / PNG), BodyKind::Png),
    (media_type!(IMAGE / GIF), BodyKind::Png),
    (media_type!(IMAGE / WEBP), BodyKind::Png),
    (media_type!(IMAGE / AVIF), BodyKind::Png),
    (media_type!(IMAGE / SVG + XML), BodyKind::Svg),
];

fn body_kind(accept: Option<&Accept>, wanted: Option<Format>) -> BodyKind {
    let best = accept.and_then(|accept| accept.negotiate(OFFERS.iter().map(|(offer, _)| offer)));
    let Some((_, kind)) = OFFERS.iter().find(|(offer, _)| Some(offer) == best) else {
        return BodyKind::Text;
    };
    // A picture of the error is as like the picture that was wanted as it can be.
    match (kind, wanted) {
        (BodyKind::Svg | BodyKind::Png, Some(Format::Svg)) => BodyKind::Svg,
        (BodyKind::Svg, Some(_)) => BodyKind::Png,
        _ => *kind,
    }
}

/// Gives `response`, which has its status already, the body and the headers for `error`.
pub(super) async fn fill(
    response: &mut Response,
    error: HttpError,
    accept: Option<Accept>,
    service: &Service,
) {
    let drawn = match body_kind(accept.as_ref(), error.format) {
        BodyKind::Text => None,
        BodyKind::Json => Some(("application/json", json_body(&error))),
        BodyKind::Svg => picture_body(&error, Format::Svg, service).await,
        BodyKind::Png => picture_body(&error, Format::Png, service).await,
    };
    let (media_type, body) =
        drawn.unwrap_or_else(|| ("text/plain; charset=utf-8", text_body(&error)));

    // Without Cache-Control, some proxies keep an error for a year.
    let is_lasting = error.status.is_client_error() && error.status != StatusCode::REQUEST_TIMEOUT;
    let caching = if is_lasting {
        "public, max-age=60"
    } else {
        "no-store"
    };
    let headers = response.headers_mut();
    headers.insert(header::CONTENT_TYPE, HeaderValue::from_static(media_type));
    headers.insert(header::CONTENT_LENGTH, body.len().into());
    headers.insert(header::CACHE_CONTROL, HeaderValue::from_static(caching));
    headers.append(header::VARY, HeaderValue::from_static("Accept"));
    if error.status == StatusCode::SERVICE_UNAVAILABLE {
        headers.insert(header::RETRY_AFTER, HeaderValue::from_static("1"));
    }
    *response.body_mut() = Body::from(body);
}

fn text_body(error: &HttpError) -> Vec<u8> {
    let report = error.problem.report();
    format!(
        "Error {}: {}\n",
        error.status.as_u16(),
        report.trim_start_matches("error: ")
    )
    .into()
}

fn json_body(error: &HttpError) -> Vec<u8> {
    let mut problem = json!(Problem::from(&error.problem));
    problem["code"] = error.status.as_u16().into();
    json!({ "error": problem }).to_string().into()
}

/// Gives `None` when the service has no room even for this picture.
async fn picture_body(
    error: &HttpError,
    format: Format,
    service: &Service,
) -> Option<(&'static str, Vec<u8>)> {
    let problem = error.problem.clone();
    let draw = move || picture(&problem, format);
    let (drawn, _) = service.capacity.run(Weight::default(), draw).await.ok()?;
    Some((format.media_type(), drawn.ok()?))
}

fn picture(problem: &Diagnostic, format: Format) -> Result<Vec<u8>> {
    match format {
        Format::Svg => Ok(problem.to_svg().data.into_bytes()),
        _ => Ok(problem.to_png()?.data),
    }
}
