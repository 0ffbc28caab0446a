//! Errors, in the form that the client asks for.

use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};

use super::Service;
use super::accept::preferred;
use crate::drawing::notice;
use crate::limits::LIMIT;
use crate::output::svg::Units;
use crate::output::{Format, png, svg};
use crate::source::Diagnostic;

/// What a picture of a message needs.
const PICTURE_BYTES: u64 = 2 << 20;

pub(super) struct HttpError {
    pub status: StatusCode,
    pub problem: Diagnostic,
}

impl From<Diagnostic> for HttpError {
    fn from(problem: Diagnostic) -> Self {
        Self {
            status: if problem.code() == LIMIT {
                StatusCode::PAYLOAD_TOO_LARGE
            } else {
                StatusCode::BAD_REQUEST
            },
            problem,
        }
    }
}

#[derive(Clone, Copy)]
enum ErrorBody {
    Text,
    Json,
    Picture(Format),
}

impl HttpError {
    pub fn new(status: StatusCode, message: impl Into<String>, hint: impl Into<String>) -> Self {
        Self {
            status,
            problem: Diagnostic::new("http", message).with_hint(hint),
        }
    }

    pub fn overloaded() -> Self {
        Self::new(
            StatusCode::SERVICE_UNAVAILABLE,
            "the service is busy",
            "try again in a moment, or ask for a smaller picture",
        )
    }

    pub fn internal() -> Self {
        Self::new(
            StatusCode::INTERNAL_SERVER_ERROR,
            "the service failed",
            "this is a fault in hexboard",
        )
    }

    /// `asked` is the format that the diagram was wanted in, if that is known.
    pub async fn reply(
        self,
        service: &Service,
        headers: &HeaderMap,
        asked: Option<Format>,
    ) -> Response {
        let form = preferred(headers, header::ACCEPT)
            .into_iter()
            .find_map(|media_type| match media_type.as_str() {
                "text/plain" | "text/html" | "text/*" | "*/*" => Some(ErrorBody::Text),
                "application/json" => Some(ErrorBody::Json),
                "image/svg+xml" if asked.is_none() => Some(ErrorBody::Picture(Format::Svg)),
                _ if media_type.starts_with("image/") => Some(ErrorBody::Picture(
                    asked
                        .filter(|asked| *asked == Format::Svg)
                        .unwrap_or(Format::Png),
                )),
                _ => None,
            });
        let (code, problem) = (self.status.as_u16(), &self.problem);
        let text = || {
            (
                "text/plain; charset=utf-8",
                format!(
                    "Error {code}: {}\n",
                    problem.report().trim_start_matches("error: ")
                )
                .into(),
            )
        };
        let (media_type, body): (_, Vec<u8>) = match form.unwrap_or(ErrorBody::Text) {
            ErrorBody::Text => text(),
            ErrorBody::Json => {
                let mut error = serde_json::json!(problem.json(Diagnostic::BRIEF_KEYS));
                error["code"] = code.into();
                (
                    "application/json",
                    serde_json::json!({ "error": error }).to_string().into(),
                )
            }
            ErrorBody::Picture(format) => self
                .picture(service, format)
                .await
                .map_or_else(text, |picture| (format.media_type(), picture)),
        };
        // Without Cache-Control, some proxies keep an error for a year.
        let is_lasting =
            self.status.is_client_error() && self.status != StatusCode::REQUEST_TIMEOUT;
        let caching = if is_lasting {
            "public, max-age=60"
        } else {
            "no-store"
        };
        let headers = [
            (header::CONTENT_TYPE, media_type),
            (header::CACHE_CONTROL, caching),
            (header::VARY, "Accept"),
        ];
        let mut response = (self.status, headers, body).into_response();
        if self.status == StatusCode::SERVICE_UNAVAILABLE {
            response
                .headers_mut()
                .insert(header::RETRY_AFTER, HeaderValue::from_static("1"));
        }
        response
    }

    /// `None` when there is no room even for this.
    async fn picture(&self, service: &Service, format: Format) -> Option<Vec<u8>> {
        let problem = self.problem.clone();
        let ticket = service.capacity.admit(PICTURE_BYTES).ok()?;
        ticket
            .run(move || error_picture(&problem, format))
            .await
            .ok()?
            .0
            .ok()
    }
}

/// `problem` as SVG if that is asked for, else as PNG.
fn error_picture(problem: &Diagnostic, format: Format) -> Result<Vec<u8>, Diagnostic> {
    let (scene, canvas) = notice(problem.message(), problem.hint());
    match format {
        Format::Svg => {
            Ok(svg::write(&scene, &canvas, problem.message(), Units::Hundredths).into_bytes())
        }
        _ => png::write_scene(&scene, &canvas),
    }
}
