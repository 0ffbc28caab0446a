//! The editor page, and the routes under `/editor/` that read and draw for it. They are not promised.

use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::extract::State;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};

use super::cost::Cost;
use super::error::HttpError;
use super::schedule::{self, Output, Task};
use super::state::Service;
use super::upload::Upload;
use crate::diagram::Diagram;
use crate::edit::{Answer, Export, Question, from_json};
use crate::limits::OVER_BUDGET;
use crate::options::Options;
use crate::output::Format;
use crate::source::Result;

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

const FILES: [(&str, &str, &str); 9] = [
    (
        "/",
        "text/html; charset=utf-8",
        include_str!("../../templates/editor/index.html"),
    ),
    asset!("editor.css", "text/css; charset=utf-8"),
    asset!("icon.svg", "image/svg+xml"),
    asset!("editor.js", SCRIPT),
    asset!("backend.js", SCRIPT),
    asset!("board.js", SCRIPT),
    asset!("history.js", SCRIPT),
    asset!("share.js", SCRIPT),
    asset!("source.js", SCRIPT),
];

pub(super) fn router() -> Router<Arc<Service>> {
    let router = Router::new()
        .route("/editor/view", post(show))
        .route("/editor/open", post(open))
        .route("/editor/save", post(save));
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

async fn show(State(service): State<Arc<Service>>, upload: Upload) -> Result<Response, HttpError> {
    let task = ViewTask {
        length: upload.text.len(),
        question: Question::from_json(&upload.text)?,
    };
    drop(upload.text);
    let (json, _) = schedule::run(&service, task).await?;
    Ok(([(header::CONTENT_TYPE, "application/json")], json).into_response())
}

async fn open(State(service): State<Arc<Service>>, upload: Upload) -> Result<Response, HttpError> {
    let task = ViewTask {
        length: upload.text.len(),
        question: Question::about(upload.text),
    };
    let (json, _) = schedule::run(&service, task).await?;
    Ok(([(header::CONTENT_TYPE, "application/json")], json).into_response())
}

async fn save(State(service): State<Arc<Service>>, upload: Upload) -> Result<Response, HttpError> {
    let task = SaveTask {
        length: upload.text.len(),
        export: from_json(&upload.text)?,
    };
    drop(upload.text);
    let (file, _) = schedule::run(&service, task).await?;
    Ok(([(header::CONTENT_TYPE, "application/octet-stream")], file).into_response())
}

struct SaveTask {
    export: Export,
    /// Of the request, in bytes.
    length: usize,
}

impl Task for SaveTask {
    type Read = Diagram;

    fn read(&self, options: &Options) -> Result<(Diagram, Cost)> {
        options.limits().check_source(self.length)?;
        let diagram = self.export.diagram(options)?;
        let cost = Cost::of(&diagram, self.export.format()?)?;
        Ok((diagram, cost))
    }

    fn finish(&self, diagram: Diagram, cost: Cost, _: &Options) -> Result<Output> {
        Ok(Output {
            data: cost.render(&diagram, self.export.format()?)?.data,
            warnings: 0,
        })
    }
}

struct ViewTask {
    question: Question,
    /// Of the request, in bytes.
    length: usize,
}

impl Task for ViewTask {
    type Read = Answer;

    fn read(&self, options: &Options) -> Result<(Answer, Cost)> {
        // The text round the diagram is searched too.
        options.limits().check_source(self.length)?;
        let answer = self.question.answer(options);
        let mut cost = match &answer.diagram {
            Ok(diagram) => Cost::of(diagram, Format::Svg)?,
            Err(problem) if problem.code() == OVER_BUDGET => return Err(problem.clone()),
            // A bad diagram is what the page is there to show, so it is no failure of the request.
            Err(_) => Cost::default(),
        };
        let cells = answer
            .diagram
            .as_ref()
            .map_or(0, |diagram| diagram.board().size().area()) as u64;
        // Besides the picture, the view lists every cell and holds the text twice: as it is, and in a link.
        cost.time = cost.time * 2 + Duration::from_nanos(1500 * cells + 100 * self.length as u64);
        cost.bytes += 1024 * cells + 16 * self.length as u64;
        Ok((answer, cost))
    }

    fn finish(&self, answer: Answer, _: Cost, options: &Options) -> Result<Output> {
        Ok(Output {
            data: answer.to_json(options).into_bytes(),
            warnings: 0,
        })
    }
}
