//! The editor page, and the routes under `/editor/` that read and draw for it. They are not promised.

use std::sync::Arc;

use axum::Router;
use axum::extract::State;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use super::capacity::Weight;
use super::error::HttpError;
use super::state::Service;
use super::upload::{Upload, UploadedFile};
use crate::notation::link::code;
use crate::{Options, Result, edit};

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self'; \
                      base-uri 'none'; form-action 'none'";
const HTML: &str = "text/html; charset=utf-8";
const JSON: &str = "application/json";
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

const FILES: &[(&str, &str, &str)] = &[
    ("/", HTML, include_str!("../../templates/editor/index.html")),
    ("/editor/steps.js", SCRIPT, crate::output::steps::SCRIPT),
    asset!("reference.html", HTML),
    asset!("editor.css", "text/css; charset=utf-8"),
    asset!("icon.svg", "image/svg+xml"),
    asset!("address.js", SCRIPT),
    asset!("backend.js", SCRIPT),
    asset!("board.js", SCRIPT),
    asset!("controls.js", SCRIPT),
    asset!("dom.js", SCRIPT),
    asset!("editor.js", SCRIPT),
    asset!("geometry.js", SCRIPT),
    asset!("gestures.js", SCRIPT),
    asset!("history.js", SCRIPT),
    asset!("moves.js", SCRIPT),
    asset!("patience.js", SCRIPT),
    asset!("puzzle.js", SCRIPT),
    asset!("reference.js", SCRIPT),
    asset!("session.js", SCRIPT),
    asset!("share.js", SCRIPT),
    asset!("source.js", SCRIPT),
    asset!("stillness.js", SCRIPT),
    asset!("texts.js", SCRIPT),
    asset!("tools.js", SCRIPT),
];

pub(super) fn router() -> Router<Arc<Service>> {
    let router = Router::new()
        .route("/editor/view", post(show))
        .route("/editor/open", post(open))
        .route("/editor/save", post(save));
    FILES
        .iter()
        .fold(router, |router, &(path, media_type, text)| {
            let headers = [
                (header::CONTENT_TYPE, media_type),
                (header::CONTENT_SECURITY_POLICY, POLICY),
                (header::CACHE_CONTROL, "no-cache"),
            ];
            router.route(path, get((headers, text)))
        })
}

/// A page that leads from a link with no extension to the editor. A redirect's header would be too long for proxies.
pub(super) async fn opening(
    service: &Service,
    code: String,
    query: String,
) -> Result<Response, HttpError> {
    let length = code.len();
    let page = move |options: &Options| {
        let source = code::decode(&code, &options.limits())?;
        let fragment = utf8_percent_encode(&source, NON_ALPHANUMERIC);
        let query = if query.is_empty() {
            query
        } else {
            format!("?{query}")
        };
        let address = format!("../{query}#{fragment}");
        let address = html_escape::encode_double_quoted_attribute(&address);
        let page = format!(
            "<!doctype html><title>hexboard</title><meta http-equiv=\"refresh\" content=\"0;url={address}\">\
             <a href=\"{address}\">Open in the editor</a>"
        );
        Ok(page.into_bytes())
    };
    reply(service, length, HTML, page).await
}

async fn show(State(service): State<Arc<Service>>, upload: Upload) -> Result<Response, HttpError> {
    let length = upload.text.len();
    let call = move |options: &Options| Ok(edit::ask(&upload.text, options)?.into_bytes());
    reply(&service, length, JSON, call).await
}

async fn open(
    State(service): State<Arc<Service>>,
    file: UploadedFile,
) -> Result<Response, HttpError> {
    let length = file.bytes.len();
    let call = move |options: &Options| Ok(edit::open(file.bytes, options).into_bytes());
    reply(&service, length, JSON, call).await
}

async fn save(State(service): State<Arc<Service>>, upload: Upload) -> Result<Response, HttpError> {
    let length = upload.text.len();
    let call = move |options: &Options| edit::save(&upload.text, options);
    reply(&service, length, "application/octet-stream", call).await
}

/// Makes one of the editor's calls, for a request of `length` bytes.
async fn reply(
    service: &Service,
    length: usize,
    media_type: &'static str,
    call: impl FnOnce(&Options) -> Result<Vec<u8>> + Send + 'static,
) -> Result<Response, HttpError> {
    let options = service.site.options.clone();
    let work = move || {
        // The whole request counts as a source, since the text round the diagram is searched too.
        options.limits().check_source(length)?;
        call(&options)
    };
    let (data, memory) = service.capacity.run(Weight::default(), work).await?;
    let body = memory.keep_for(data?);
    Ok(([(header::CONTENT_TYPE, media_type)], body).into_response())
}
