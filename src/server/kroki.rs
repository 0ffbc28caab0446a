//! Kroki's API, so that its clients can draw Hex.

use std::sync::Arc;

use axum::Router;
use axum::extract::{Path, State};
use axum::http::request::Parts;
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::Response;
use axum::routing::{get, post};
use headers::{ContentType, HeaderMapExt, Mime};
use headers_accept::Accept;
use mediatype::MediaType;
use serde::Deserialize;
use serde_json::{Map, Value};
use tower_http::set_header::SetResponseHeaderLayer;

use super::draw;
use super::error::HttpError;
use super::request::DrawRequest;
use super::state::Service;
use super::upload::Upload;
use crate::notation::link::{Address, AddressSource};
use crate::options::OPTIONS;
use crate::output::Format;
use crate::source::quoted;

pub(super) fn router() -> Router<Arc<Service>> {
    // A shared cache must know that headers can change the picture.
    let names: Vec<String> = OPTIONS
        .iter()
        .map(|spec| format!("Kroki-Diagram-Options-{}", spec.name))
        .collect();
    let names = HeaderValue::try_from(names.join(", ")).expect("the options' names are plain");
    let vary = SetResponseHeaderLayer::appending(header::VARY, names);
    Router::new()
        .route("/hexboard/{format}/{code}", get(encoded).layer(vary))
        .route("/hexboard/{format}", post(posted))
        .route("/hexboard", post(posted))
        .route("/", post(posted_to_root))
}

#[derive(Default, Deserialize)]
struct PostedDiagram {
    diagram_source: String,
    diagram_type: Option<String>,
    output_format: Option<String>,
    diagram_options: Option<Map<String, Value>>,
}

async fn encoded(
    State(service): State<Arc<Service>>,
    Path((format, code)): Path<(String, String)>,
    head: Parts,
) -> Result<Response, HttpError> {
    let request = DrawRequest {
        editor: None,
        format: format.parse()?,
        address: address(AddressSource::Code(code), &head),
    };
    draw::reply(&service, request, &head.method, &head.headers).await
}

async fn posted(
    State(service): State<Arc<Service>>,
    in_path: Option<Path<String>>,
    head: Parts,
    upload: Upload,
) -> Result<Response, HttpError> {
    let content_type = head.headers.typed_get::<ContentType>().map(Mime::from);
    let diagram = if content_type.is_some_and(|mime| mime.essence_str() == "application/json") {
        PostedDiagram::from_json(upload.text)?
    } else {
        PostedDiagram {
            diagram_source: upload.text,
            ..PostedDiagram::default()
        }
    };
    let name = in_path
        .map(|Path(name)| name)
        .or_else(|| diagram.format_name(&head));
    let format = match name {
        Some(name) => name.parse()?,
        None => accepted_format(&head).ok_or_else(no_format)?,
    };
    draw::reply(
        &service,
        diagram.into_request(format, &head),
        &head.method,
        &head.headers,
    )
    .await
}

/// The body is JSON whatever its Content-Type, and has to say what it is.
async fn posted_to_root(
    State(service): State<Arc<Service>>,
    head: Parts,
    upload: Upload,
) -> Result<Response, HttpError> {
    let diagram = PostedDiagram::from_json(upload.text)?;
    let kind = diagram.diagram_type.as_deref().unwrap_or_default();
    if !kind.eq_ignore_ascii_case("hexboard") {
        return Err(bad_request(format!(
            "the `diagram_type` is {}, and this service draws only `hexboard`",
            quoted(kind)
        )));
    }
    let format = diagram.format_name(&head).ok_or_else(no_format)?.parse()?;
    draw::reply(
        &service,
        diagram.into_request(format, &head),
        &head.method,
        &head.headers,
    )
    .await
}

impl PostedDiagram {
    fn from_json(text: String) -> Result<Self, HttpError> {
        serde_json::from_str(&text).map_err(|error| {
            // serde's messages can quote a whole value.
            let cause: String = error.to_string().chars().take(200).collect();
            bad_request(format!("cannot read the JSON: {cause}"))
        })
    }

    /// The format is named in the JSON, or else in the query.
    fn format_name(&self, head: &Parts) -> Option<String> {
        let mut query = form_urlencoded::parse(head.uri.query().unwrap_or_default().as_bytes());
        let in_query = query
            .find(|(name, _)| name == "output_format")
            .map(|(_, value)| value.into_owned());
        self.output_format.clone().or(in_query)
    }

    /// Options in the JSON beat all others.
    fn into_request(self, format: Format, head: &Parts) -> DrawRequest {
        let mut address = address(AddressSource::Text(self.diagram_source), head);
        for (name, value) in self.diagram_options.into_iter().flatten() {
            match value {
                Value::Null => {}
                Value::String(text) => address.set(&name, text),
                other => address.set(&name, other.to_string()),
            }
        }
        DrawRequest {
            editor: None,
            format,
            address,
        }
    }
}

/// Options in headers beat those in the query.
fn address(source: AddressSource, head: &Parts) -> Address {
    let mut address = Address::new(source, head.uri.query().unwrap_or_default());
    for (name, value) in &head.headers {
        if let Some(option) = name.as_str().strip_prefix("kroki-diagram-options-") {
            address.set(
                option,
                String::from_utf8_lossy(value.as_bytes()).into_owned(),
            );
        }
    }
    address
}

fn accepted_format(head: &Parts) -> Option<Format> {
    // A browser accepts HTML above all, whatever it asks for.
    let mut formats = Format::ALL.to_vec();
    formats.retain(|format| *format != Format::Html);
    let offers: Vec<MediaType<'_>> = formats
        .iter()
        .map(|format| MediaType::parse(format.media_type()).ok())
        .collect::<Option<_>>()?;
    let best = head.headers.typed_get::<Accept>()?.negotiate(&offers)?;
    let index = offers.iter().position(|offer| offer == best)?;
    Some(formats[index])
}

fn no_format() -> HttpError {
    bad_request("the `output_format` is missing".into())
}

fn bad_request(message: String) -> HttpError {
    let hint =
        r#"send {"diagram_source": "...", "diagram_type": "hexboard", "output_format": "svg"}"#;
    HttpError::new(StatusCode::BAD_REQUEST, message, hint)
}
