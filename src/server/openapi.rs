//! The OpenAPI description, made from the tables of options and formats.

use serde_json::{Map, Value, json};

use crate::options::OPTIONS;
use crate::output::Format;

fn parameter(name: &str, place: &str, description: &str) -> Value {
    json!({ "name": name, "in": place, "required": place == "path", "description": description, "schema": { "type": "string" } })
}

fn drawing(summary: &str, own_parameters: &[&Value], body: Option<&Value>) -> Value {
    let options = OPTIONS.iter().map(|spec| spec.name).chain(["index"]);
    let shared = options.map(|name| json!({ "$ref": format!("#/components/parameters/{name}") }));
    let error = json!({ "$ref": "#/components/responses/error" });
    let mut operation = json!({
        "summary": summary,
        "parameters": own_parameters.iter().copied().cloned().chain(shared).collect::<Vec<_>>(),
        "responses": {
            "200": { "$ref": "#/components/responses/diagram" },
            "304": { "description": "The ETag in If-None-Match is current" },
            "400": error, "408": error, "413": error, "414": { "description": "The URL is over 64 KiB" }, "503": error,
        },
    });
    if let Some(body) = body {
        operation["requestBody"] = json!({ "content": body });
    }
    operation
}

pub(super) fn description(has_metrics: bool) -> String {
    let mut format = parameter("format", "path", "The file format");
    format["schema"]["enum"] = Format::ALL
        .iter()
        .map(|format| format.extension())
        .collect();
    let code = parameter("code", "path", "The source, zlib-compressed, in base64url");
    let source = parameter("source", "query", "A whole tag, or any other source");
    let text = json!({ "text/plain": { "schema": { "type": "string" } } });
    let kroki = json!({ "application/json": { "schema": {
        "type": "object",
        "required": ["diagram_source"],
        "properties": {
            "diagram_source": { "type": "string" },
            "diagram_type": { "const": "hexboard" },
            "output_format": format["schema"],
            "diagram_options": { "type": "object" },
        },
    }}});
    let either =
        json!({ "text/plain": text["text/plain"], "application/json": kroki["application/json"] });
    let plain = |summary: &str| json!({ "get": { "summary": summary, "responses": { "200": { "description": summary } } } });
    let options = OPTIONS
        .iter()
        .map(|spec| (spec.name, spec.help))
        .chain([("index", "Which of the source's diagrams, from 1")]);
    let error = json!({ "type": "object", "properties": { "code": { "type": "integer" }, "message": { "type": "string" } } });

    let mut description = json!({
        "openapi": "3.1.0",
        "info": { "title": "hexboard", "version": env!("CARGO_PKG_VERSION"), "description": env!("CARGO_PKG_DESCRIPTION") },
        // The address is relative, so that it holds under any prefix.
        "servers": [{ "url": "." }],
        "paths": {
            "/board.{format}": {
                "get": drawing("Draw the diagram in the query", &[&format, &source], None),
                "post": drawing("Draw the diagram in the body", &[&format], Some(&text)),
            },
            "/d/{code}.{format}": { "get": drawing("Draw a link's diagram", &[&code, &format], None) },
            "/hexboard/{format}/{code}": { "get": drawing("Kroki: draw an encoded diagram", &[&format, &code], None) },
            "/hexboard/{format}": { "post": drawing("Kroki: draw the body", &[&format], Some(&either)) },
            "/hexboard": { "post": drawing("Kroki: draw the body, in the format of Accept", &[], Some(&either)) },
            "/": { "post": drawing("Kroki: draw a JSON request", &[], Some(&kroki)) },
            "/page": { "post": {
                "summary": "Draw all the figures of one page",
                "requestBody": { "content": { "application/json": { "schema": { "type": "object" } } } },
                "responses": {
                    "200": { "description": "The figures and their problems", "content": { "application/json": {} } },
                    "default": { "$ref": "#/components/responses/error" },
                },
            }},
            "/healthz": plain("Health and version"),
            "/steps.js": plain("The script that steps through figures"),
            "/openapi.json": plain("This description"),
        },
        "components": {
            "parameters": options.map(|(name, help)| (name.into(), parameter(name, "query", help))).collect::<Map<_, _>>(),
            "responses": {
                "diagram": {
                    "description": "The diagram",
                    "headers": { "Hexboard-Warnings": { "description": "How many warnings there are", "schema": { "type": "integer" } } },
                    "content": Format::ALL.iter().map(|format| (format.media_type().into(), json!({}))).collect::<Map<_, _>>(),
                },
                "error": {
                    "description": "The message, in the form that Accept asks for",
                    "content": {
                        "text/plain": {}, "image/png": {}, "image/svg+xml": {},
                        "application/json": { "schema": { "type": "object", "properties": { "error": error } } },
                    },
                },
            },
        },
    });
    if has_metrics {
        description["paths"]["/metrics"] = plain("Prometheus metrics");
    }
    description.to_string()
}
