//! `POST /page`: all the figures of one page in one call.

use std::sync::Arc;

use axum::extract::State;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};

use super::capacity::Weight;
use super::draw::Compressible;
use super::error::HttpError;
use super::state::Service;
use super::upload::UploadedFile;
use crate::files::{Files, ReadFunction};
use crate::options::Options;
use crate::page::{Reply, Request};
use crate::settings::{Author, Settings};
use crate::source::Result;

/// The most that a reply may hold. That is over a thousand ordinary figures.
const MOST_BYTES: usize = 32 << 20;
/// The limits count one diagram at a time, and a page holds all of its figures twice: as they are, and as JSON.
const PAGE_WEIGHT: Weight = Weight {
    is_heavy: true,
    bytes: 4 * MOST_BYTES as u64,
};

pub(super) async fn reply(
    State(service): State<Arc<Service>>,
    body: UploadedFile,
) -> Result<Response, HttpError> {
    let request: Request = serde_json::from_slice(&body.bytes).map_err(|error| {
        HttpError::new(
            StatusCode::BAD_REQUEST,
            format!("the body is no page's request: {error}"),
            "send JSON such as {\"parts\": [{\"source\": \"size=5\"}]}",
        )
    })?;
    if request.folder.is_some() || request.settings_file.is_some() {
        return Err(HttpError::new(
            StatusCode::BAD_REQUEST,
            "the service opens no file",
            "leave out `folder` and `settingsFile`",
        ));
    }
    let options = service.site.options.clone();
    let draw = move || answer(&request, options);
    let (json, reservation) = service.capacity.run(PAGE_WEIGHT, draw).await?;
    let mut response = (
        [(header::CONTENT_TYPE, "application/json")],
        reservation.keep_for(json?),
    )
        .into_response();
    response.extensions_mut().insert(Compressible);
    Ok(response)
}

fn answer(request: &Request, options: Options) -> Result<Vec<u8>> {
    let no_files = Files::of(ReadFunction(|_: &std::path::Path| {
        Err(std::io::ErrorKind::NotFound.into())
    }));
    let mut settings = Settings::empty(&no_files);
    settings.options = options;
    request.apply_settings(&mut settings, Author::Visitor)?;
    let mut reply = Reply::default();
    request.draw(&settings, None, &mut reply, MOST_BYTES)?;
    Ok(serde_json::to_vec(&reply).expect("without files, it holds only strings and numbers"))
}
