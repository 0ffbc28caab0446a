//! Why a request fails.

use axum::Extension;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};

use crate::limits::LIMIT;
use crate::output::Format;
use crate::source::Diagnostic;

#[derive(Clone)]
pub(super) struct HttpError {
    pub status: StatusCode,
    pub problem: Diagnostic,
    /// What the diagram was wanted as, if that is known.
    pub format: Option<Format>,
}

impl HttpError {
    pub fn new(status: StatusCode, message: impl Into<String>, hint: impl Into<String>) -> Self {
        Self {
            status,
            problem: Diagnostic::new("http", message).with_hint(hint),
            format: None,
        }
    }

    pub fn busy() -> Self {
        Self::new(
            StatusCode::SERVICE_UNAVAILABLE,
            "the service is busy",
            "try again in a moment, or ask for a smaller picture",
        )
    }

    pub fn too_slow() -> Self {
        Self::new(
            StatusCode::SERVICE_UNAVAILABLE,
            "drawing took too long",
            "ask for a smaller picture, or fewer moves",
        )
    }

    pub fn internal() -> Self {
        Self::new(
            StatusCode::INTERNAL_SERVER_ERROR,
            "the service failed",
            "this is a fault in hexboard",
        )
    }

    pub fn wanted_as(self, format: Format) -> Self {
        Self {
            format: Some(format),
            ..self
        }
    }
}

impl From<Diagnostic> for HttpError {
    fn from(problem: Diagnostic) -> Self {
        let status = match problem.code() {
            LIMIT => StatusCode::PAYLOAD_TOO_LARGE,
            _ => StatusCode::BAD_REQUEST,
        };
        Self {
            status,
            problem,
            format: None,
        }
    }
}

/// The body depends on the request's `Accept`, so the middleware adds it.
impl IntoResponse for HttpError {
    fn into_response(self) -> Response {
        (self.status, Extension(self)).into_response()
    }
}
