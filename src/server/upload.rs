//! The body of a POST, within the limits on its size, its time and the memory for uploads.

use std::sync::Arc;

use axum::body::{Body, HttpBody};
use axum::extract::{FromRequest, Request};
use axum::http::{Method, StatusCode};
use http_body_util::BodyExt;

use super::capacity::Reservation;
use super::connections::Activity;
use super::error::HttpError;
use super::state::Service;
use crate::notation::file_text::decode;

pub(super) struct Upload {
    /// The text is empty for any other method than POST.
    pub text: String,
    /// The reservation has to live as long as the text does.
    _reservation: Option<Reservation>,
}

/// An [`Upload`] whose body need not be text.
#[derive(Default)]
pub(super) struct UploadedFile {
    pub bytes: Vec<u8>,
    reservation: Option<Reservation>,
}

impl FromRequest<Arc<Service>> for Upload {
    type Rejection = HttpError;

    async fn from_request(request: Request, service: &Arc<Service>) -> Result<Self, HttpError> {
        let file = UploadedFile::from_request(request, service).await?;
        Ok(Self {
            text: decode(file.bytes),
            _reservation: file.reservation,
        })
    }
}

impl FromRequest<Arc<Service>> for UploadedFile {
    type Rejection = HttpError;

    async fn from_request(request: Request, service: &Arc<Service>) -> Result<Self, HttpError> {
        if request.method() != Method::POST {
            return Ok(Self::default());
        }
        let connection = request.extensions().get::<Arc<Activity>>();
        let _awaited = connection.map(Activity::await_client);
        let in_time =
            tokio::time::timeout(service.timeout, receive(request.into_body(), service)).await;
        in_time.map_err(|_| {
            HttpError::new(
                StatusCode::REQUEST_TIMEOUT,
                "the body did not arrive in time",
                "send it again, without pauses",
            )
        })?
    }
}

async fn receive(mut body: Body, service: &Service) -> Result<UploadedFile, HttpError> {
    let limits = service.site.options.limits();
    let announced = body.size_hint().lower();
    limits.check_source(usize::try_from(announced).unwrap_or(usize::MAX))?;

    let mut bytes = Vec::new();
    let mut reservation = None;
    while let Some(frame) = body.frame().await {
        let frame = frame.map_err(|_| {
            HttpError::new(
                StatusCode::BAD_REQUEST,
                "the body is cut short",
                "send as much as Content-Length says",
            )
        })?;
        bytes.extend_from_slice(&frame.into_data().unwrap_or_default());
        limits.check_source(bytes.len())?;
        // Only what has arrived is charged, or mere promises could use the pool up.
        drop(reservation.take());
        let larger = service
            .capacity
            .uploads
            .try_reserve(bytes.capacity() as u64);
        reservation = Some(larger.ok_or_else(HttpError::busy)?);
    }
    Ok(UploadedFile { bytes, reservation })
}
