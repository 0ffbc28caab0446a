//! The reply to a request for a picture, with what caches need.

use std::sync::Arc;

use axum::body::{Body, Bytes};
use axum::http::{HeaderMap, HeaderName, HeaderValue, Method, StatusCode, header};
use axum::response::Response;
use headers::{HeaderMapExt, Host, IfNoneMatch};

use super::capacity::Weight;
use super::error::HttpError;
use super::page;
use super::request::DrawRequest;
use super::state::Service;
use crate::output::Format;

pub(super) const WARNINGS_HEADER: HeaderName = HeaderName::from_static("hexboard-warnings");
const CACHING: &str = "public, max-age=432000";

/// Marks a reply whose body is worth compressing.
#[derive(Clone)]
pub(super) struct Compressible;

pub(super) async fn reply(
    service: &Arc<Service>,
    request: DrawRequest,
    method: &Method,
    headers: &HeaderMap,
) -> Result<Response, HttpError> {
    let format = request.format;
    let etag = request.etag(service.edition);
    let mut response = Response::new(Body::empty());
    let own_headers = response.headers_mut();
    own_headers.insert(header::CACHE_CONTROL, HeaderValue::from_static(CACHING));
    own_headers.typed_insert(etag.clone());
    if format == Format::Html {
        own_headers.insert(header::CONTENT_SECURITY_POLICY, page::POLICY.clone());
    }
    if format.is_text() {
        own_headers.insert(header::VARY, HeaderValue::from_static("Accept-Encoding"));
    }

    // A POST is no question about what a cache holds, so it always gets its picture.
    let condition = headers
        .typed_get::<IfNoneMatch>()
        .filter(|_| method != Method::POST);
    let is_unchanged = condition
        .as_ref()
        .is_some_and(|condition| !condition.precondition_passes(&etag));
    // `*` asks whether there is any picture, which only drawing it can tell.
    if is_unchanged && condition != Some(IfNoneMatch::any()) {
        return Ok(not_modified(response));
    }
    let (body, warnings) = drawn(service, request, headers.typed_get())
        .await
        .map_err(|error| error.wanted_as(format))?;
    if is_unchanged {
        return Ok(not_modified(response));
    }

    let own_headers = response.headers_mut();
    own_headers.insert(
        header::CONTENT_TYPE,
        HeaderValue::from_static(format.media_type()),
    );
    if warnings > 0 {
        own_headers.insert(WARNINGS_HEADER, warnings.into());
    }
    if format.is_text() {
        response.extensions_mut().insert(Compressible);
    }
    *response.body_mut() = body.into();
    Ok(response)
}

/// The body of the reply, and the number of warnings.
async fn drawn(
    service: &Arc<Service>,
    request: DrawRequest,
    host: Option<Host>,
) -> Result<(Bytes, usize), HttpError> {
    let shared = Arc::clone(service);
    let draw = move || request.draw(&shared.site, host.as_ref());
    let (picture, memory) = service.capacity.run(Weight::default(), draw).await?;
    let picture = picture?;
    Ok((memory.keep_for(picture.data), picture.warnings.len()))
}

fn not_modified(mut response: Response) -> Response {
    *response.status_mut() = StatusCode::NOT_MODIFIED;
    response
}
