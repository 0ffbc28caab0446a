//! Kroki's API, so that its clients can draw Hex.

use axum::http::request::Parts;
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::Response;
use serde::Deserialize;
use serde_json::{Map, Value};

use super::accept::preferred;
use super::error::HttpError;
use super::request::DrawRequest;
use super::routes::segments;
use crate::notation::link::AddressSource;
use crate::options::OPTIONS;
use crate::output::Format;
use crate::source::quoted;

#[derive(Default, Deserialize)]
struct Posted {
    diagram_source: String,
    diagram_type: Option<String>,
    output_format: Option<String>,
    diagram_options: Option<Map<String, Value>>,
}

fn bad_request(message: String) -> HttpError {
    let hint =
        r#"send {"diagram_source": "...", "diagram_type": "hexboard", "output_format": "svg"}"#;
    HttpError::new(StatusCode::BAD_REQUEST, message, hint)
}

/// Options in headers beat those in the query.
fn order(format: Format, input: AddressSource, head: &Parts) -> DrawRequest {
    let mut order = DrawRequest::new(format, input, head.uri.query());
    for (name, value) in &head.headers {
        if let Some(option) = name.as_str().strip_prefix("kroki-diagram-options-") {
            order.address.set(
                option,
                String::from_utf8_lossy(value.as_bytes()).into_owned(),
            );
        }
    }
    order
}

/// Tells caches that headers can change the picture.
pub(super) async fn vary(mut response: Response) -> Response {
    let names: Vec<String> = OPTIONS
        .iter()
        .map(|spec| format!("Kroki-Diagram-Options-{}", spec.name))
        .collect();
    if let Ok(names) = HeaderValue::try_from(names.join(", ")) {
        response.headers_mut().append(header::VARY, names);
    }
    response
}

/// `GET /hexboard/FORMAT/CODE`.
pub(super) fn encoded(head: &Parts, _: String) -> Result<DrawRequest, HttpError> {
    let [_, format, code] = segments(head)
        .try_into()
        .map_err(|_| HttpError::internal())?;
    Ok(order(format.parse()?, AddressSource::Code(code), head))
}

/// `POST /hexboard/FORMAT`, `POST /hexboard` and `POST /`.
pub(super) fn posted(head: &Parts, body: String) -> Result<DrawRequest, HttpError> {
    let is_root = head.uri.path() == "/";
    let is_json = head.headers.get(header::CONTENT_TYPE).is_some_and(|value| {
        value
            .as_bytes()
            .to_ascii_lowercase()
            .starts_with(b"application/json")
    });
    let posted = match is_root || is_json {
        true => serde_json::from_str(&body)
            .map_err(|error| bad_request(format!("cannot read the JSON: {}", brief(&error))))?,
        false => Posted {
            diagram_source: body,
            ..Posted::default()
        },
    };
    let kind = posted.diagram_type.unwrap_or_default();
    if is_root && !kind.eq_ignore_ascii_case("hexboard") {
        return Err(bad_request(format!(
            "the `diagram_type` is {}, and this service draws only `hexboard`",
            quoted(&kind)
        )));
    }
    let by_accept = || {
        let format_of = |media_type: String| {
            Format::ALL.iter().copied().find(|format| {
                format
                    .media_type()
                    .starts_with(media_type.trim_end_matches('*'))
            })
        };
        preferred(&head.headers, header::ACCEPT)
            .into_iter()
            .find_map(format_of)
            .filter(|_| !is_root)
    };
    let format = match segments(head).into_iter().nth(1).or(posted.output_format) {
        Some(name) => name.parse()?,
        None => by_accept().ok_or_else(|| bad_request("the `output_format` is missing".into()))?,
    };
    let mut order = order(format, AddressSource::Text(posted.diagram_source), head);
    for (name, value) in posted
        .diagram_options
        .into_iter()
        .flatten()
        .filter(|(_, value)| !value.is_null())
    {
        order.address.set(
            &name,
            value
                .as_str()
                .map_or_else(|| value.to_string(), String::from),
        );
    }
    Ok(order)
}

/// serde's messages can quote a whole value.
fn brief(error: &serde_json::Error) -> String {
    error.to_string().chars().take(200).collect()
}
