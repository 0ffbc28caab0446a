//! The editor page, and the routes under `/editor/` that read and draw for it. They are not promised.

mod edit;
mod view;

use std::sync::Arc;

use axum::Router;
use axum::extract::{Request, State};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use serde::Deserialize;

use super::error::HttpError;
use super::routes::{Shared, read_body};
use super::{Service, draw};
use crate::limits::LIMIT;

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self'; \
                      base-uri 'none'; form-action 'none'";
const SCRIPT: &str = "text/javascript; charset=utf-8";

macro_rules! asset {
    ($name:literal, $media_type:expr) => {
        (
            concat!("/editor/", $name),
            $media_type,
            include_str!(concat!("../../../templates/editor/", $name)),
        )
    };
}

const FILES: [(&str, &str, &str); 8] = [
    (
        "/",
        "text/html; charset=utf-8",
        include_str!("../../../templates/editor/index.html"),
    ),
    asset!("editor.css", "text/css; charset=utf-8"),
    asset!("icon.svg", "image/svg+xml"),
    asset!("editor.js", SCRIPT),
    asset!("board.js", SCRIPT),
    asset!("history.js", SCRIPT),
    asset!("share.js", SCRIPT),
    asset!("source.js", SCRIPT),
];

pub(super) fn router() -> Router<Arc<Service>> {
    let router = Router::new()
        .route("/editor/view", post(show))
        .route("/editor/text", post(decoded));
    FILES
        .into_iter()
        .fold(router, |router, (path, media_type, text)| {
            let headers = [
                (header::CONTENT_TYPE, media_type),
                (header::CONTENT_SECURITY_POLICY, POLICY),
                (header::CACHE_CONTROL, "no-cache"),
            ];
            router.route(path, get((headers, text)))
        })
}

#[derive(Deserialize)]
struct Question {
    source: String,
    edit: Option<edit::Edit>,
}

async fn show(State(service): Shared, request: Request) -> Response {
    let (head, body) = request.into_parts();
    let outcome = async {
        let (text, _upload) = read_body(&service, &head, body).await?;
        let Question { source, edit } = serde_json::from_str(&text).map_err(|_| {
            HttpError::new(
                StatusCode::BAD_REQUEST,
                "this is not what the editor sends",
                "reload the page",
            )
        })?;
        let original = source.clone();
        let read = draw::within_limits(&service, move |service, limits| {
            let options = service.options.clone().with_limits(limits);
            let edited = edit
                .as_ref()
                .map_or_else(|| Ok(source.clone()), |edit| edit.apply(&source, &options))?;
            match edit::first_diagram(&edited, &options) {
                Err(problem) if problem.code() == LIMIT && limits != service.options.limits() => {
                    Err(problem)
                }
                diagram => Ok((
                    edited,
                    diagram.map(|diagram| diagram.limited_by(service.options.limits())),
                )),
            }
        });
        // A bad diagram is what the page is there to show, so it is no failure of the request.
        let (source, diagram) = match read.await {
            Err(error) if error.status.is_client_error() => (original, Err(error.problem)),
            other => other?,
        };
        let cost = diagram.as_ref().map_or(Ok(0), |diagram| {
            diagram.cost(crate::Format::Svg).map(|cost| cost.bytes)
        })?;
        let ticket = service.capacity.admit(cost + 8 * source.len() as u64)?;
        let shared = Arc::clone(&service);
        let (json, ticket) = ticket
            .run(move || view::json(&source, diagram, &shared.options))
            .await?;
        Ok::<_, HttpError>(
            (
                [(header::CONTENT_TYPE, "application/json")],
                ticket.hold(json.into_bytes()),
            )
                .into_response(),
        )
    };
    match outcome.await {
        Ok(response) => response,
        Err(error) => error.reply(&service, &head.headers, None).await,
    }
}

/// A dropped file's text, whatever its encoding.
async fn decoded(State(service): Shared, request: Request) -> Response {
    let (head, body) = request.into_parts();
    match read_body(&service, &head, body).await {
        Ok((text, Some(ticket))) => (
            [(header::CONTENT_TYPE, "text/plain; charset=utf-8")],
            ticket.hold(text.into_bytes()),
        )
            .into_response(),
        Ok((text, None)) => text.into_response(),
        Err(error) => error.reply(&service, &head.headers, None).await,
    }
}
