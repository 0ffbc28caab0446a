//! From an order to a reply: small work at once, the rest through [`Capacity`](super::capacity::Capacity).

use std::sync::Arc;

use axum::body::Body;
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::response::Response;

use super::Service;
use super::accept::preferred;
use super::cost::Cost;
use super::error::HttpError;
use super::request::DrawRequest;
use crate::compress::{Wrapper, deflated};
use crate::limits::{Limits, OVER_BUDGET};
use crate::render::Picture;
use crate::source::Result;

const WARNINGS_HEADER: &str = "hexboard-warnings";
const CACHING: &str = "public, max-age=432000";
/// What reading takes for each byte of source. A cell takes as much as four.
const MEMORY_PER_SOURCE_BYTE: u64 = 48;

pub(super) async fn fulfil(
    service: &Arc<Service>,
    order: DrawRequest,
    headers: &HeaderMap,
) -> Result<Response, HttpError> {
    let (format, etag) = (order.format, order.etag(service.edition));
    let mut response = Response::builder()
        .header(header::CACHE_CONTROL, CACHING)
        .header(header::ETAG, &etag);
    if format.is_text() {
        response = response.header(header::VARY, "Accept-Encoding");
    }
    let known = headers
        .get_all(header::IF_NONE_MATCH)
        .into_iter()
        .filter_map(|tags| tags.to_str().ok());
    if known
        .flat_map(|tags| tags.split(','))
        .any(|tag| tag.trim().trim_start_matches("W/") == &etag[2..])
    {
        return response
            .status(StatusCode::NOT_MODIFIED)
            .body(Body::empty())
            .map_err(|_| HttpError::internal());
    }

    let (diagram, cost) = within_limits(service, move |service, limits| {
        let mut diagram = order.diagram(&service.options, limits)?;
        diagram.options = diagram.options.with_limits(service.options.limits());
        // Under the real limits, so a error here is final.
        let cost = Cost::of(&diagram, format);
        Ok((diagram, cost))
    })
    .await?;
    let cost = cost?;
    let gzip = format.is_text()
        && preferred(headers, header::ACCEPT_ENCODING)
            .iter()
            .any(|coding| coding == "gzip");
    let ticket = service.capacity.admit(cost.bytes)?;
    let is_quick = cost.time.as_millis() < 2;
    let work = move || {
        cost.render(&diagram, format)
            .map(|picture| packed(picture, gzip))
    };
    let (drawn, ticket) = if is_quick {
        (work(), ticket)
    } else {
        ticket.run(work).await?
    };
    let (data, warnings) = drawn?;

    response = response.header(
        header::CONTENT_TYPE,
        HeaderValue::from_static(format.media_type()),
    );
    if gzip {
        response = response.header(header::CONTENT_ENCODING, "gzip");
    }
    if warnings > 0 {
        response = response.header(WARNINGS_HEADER, warnings);
    }
    response
        .body(ticket.hold(data).into())
        .map_err(|_| HttpError::internal())
}

/// Runs `read` at once under limits that keep it short. If it meets one, it runs again in its turn as small work
/// under wider ones, and then as large work under the real ones.
pub(super) async fn within_limits<T: Send + 'static>(
    service: &Arc<Service>,
    read: impl Fn(&Service, Limits) -> Result<T> + Send + Sync + 'static,
) -> Result<T, HttpError> {
    let (real, read) = (service.options.limits(), Arc::new(read));
    let mut outcome = read(
        service,
        Limits {
            reading_budget: 100_000,
            ..real
        },
    );
    for limits in [
        Limits {
            reading_budget: 1_600_000,
            ..real
        },
        real,
    ] {
        if !outcome
            .as_ref()
            .is_err_and(|problem| problem.code() == OVER_BUDGET)
        {
            break;
        }
        let (source, cells) = limits.largest_input();
        let bytes = source
            .saturating_add(4 * cells)
            .saturating_mul(MEMORY_PER_SOURCE_BYTE);
        let (shared, read) = (Arc::clone(service), Arc::clone(&read));
        outcome = service
            .capacity
            .admit(bytes)?
            .run(move || read(&shared, limits))
            .await?
            .0;
    }
    Ok(outcome?)
}

/// The body, and the number of warnings.
fn packed(picture: Picture<Vec<u8>>, gzip: bool) -> (Vec<u8>, usize) {
    (
        if gzip {
            deflated(&picture.data, 3, Wrapper::Gzip)
        } else {
            picture.data
        },
        picture.warnings.len(),
    )
}
