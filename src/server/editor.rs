//! The editor page, and the routes under `/editor/` that read and draw for it. They are not promised.

use std::sync::Arc;

use axum::Router;
use axum::extract::{Request, State};
use axum::http::header;
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};

use super::cost::Cost;
use super::error::HttpError;
use super::routes::{Shared, read_body};
use super::{Service, draw};
use crate::edit::Question;
use crate::limits::OVER_BUDGET;
use crate::output::Format;

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self'; \
                      base-uri 'none'; form-action 'none'";
const SCRIPT: &str = "text/javascript; charset=utf-8";

macro_rules! asset {
    ($name:literal, $media_type:expr) => {
        (
            concat!("/editor/", $name),
            $media_type,
            include_str!(concat!("../../templates/editor/", $name)),
        )
    };
}

const FILES: [(&str, &str, &str); 8] = [
    (
        "/",
        "text/html; charset=utf-8",
        include_str!("../../templates/editor/index.html"),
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

async fn show(State(service): Shared, request: Request) -> Response {
    let (head, body) = request.into_parts();
    let outcome = async {
        let (text, _upload) = read_body(&service, &head, body).await?;
        let question = Question::from_json(&text)?;
        let answer = draw::within_limits(&service, move |service, limits| {
            let answer = question.answer(&service.options.clone().with_limits(limits));
            match answer.diagram {
                Err(problem) if problem.code() == OVER_BUDGET => Err(problem),
                _ => Ok(answer),
            }
        })
        .await?;
        let bytes = match &answer.diagram {
            Ok(diagram) => Cost::of(diagram, Format::Svg)?.bytes,
            Err(_) => 0,
        };
        let ticket = service
            .capacity
            .admit(bytes + 8 * answer.source.len() as u64)?;
        let shared = Arc::clone(&service);
        let (json, ticket) = ticket.run(move || answer.to_json(&shared.options)).await?;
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
