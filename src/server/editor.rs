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
use super::upload::{Upload, UploadedFile};
use crate::diagram::Diagram;
use crate::edit::{Answer, Export, Question, from_json, question_about, refusal_json};
use crate::limits::OVER_BUDGET;
use crate::options::Options;
use crate::output::Format;
use crate::source::Result;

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
    asset!("patience.js", SCRIPT),
    asset!("reference.js", SCRIPT),
    asset!("session.js", SCRIPT),
    asset!("share.js", SCRIPT),
    asset!("source.js", SCRIPT),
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

async fn show(State(service): State<Arc<Service>>, upload: Upload) -> Result<Response, HttpError> {
    let task = ViewTask {
        length: upload.text.len(),
        question: Question::from_json(&upload.text)?,
    };
    drop(upload.text);
    reply(&service, task, JSON).await
}

async fn open(
    State(service): State<Arc<Service>>,
    file: UploadedFile,
) -> Result<Response, HttpError> {
    reply(&service, OpenTask { file: file.bytes }, JSON).await
}

async fn save(State(service): State<Arc<Service>>, upload: Upload) -> Result<Response, HttpError> {
    let task = SaveTask {
        length: upload.text.len(),
        export: from_json(&upload.text)?,
    };
    drop(upload.text);
    reply(&service, task, "application/octet-stream").await
}

async fn reply(
    service: &Arc<Service>,
    task: impl Task,
    media_type: &'static str,
) -> Result<Response, HttpError> {
    let (body, _) = schedule::run(service, task).await?;
    Ok(([(header::CONTENT_TYPE, media_type)], body).into_response())
}

fn output(data: impl Into<Vec<u8>>) -> Result<Output> {
    Ok(Output {
        data: data.into(),
        warnings: 0,
    })
}

/// Adds the writing of a diagram as markup, for a link or for a saved file. `length` is that of its text, in bytes.
fn add_source(cost: &mut Cost, diagram: &Diagram, length: usize) -> Result<()> {
    let markup = Cost::of(diagram, Format::Tag)?;
    cost.time += markup.time + Duration::from_nanos(100 * length as u64);
    cost.bytes += markup.bytes + 8 * length as u64;
    Ok(())
}

/// What [`Answer::to_json`] costs. `length` is that of its text, in bytes.
fn cost_of(answer: &Answer, length: usize) -> Result<Cost> {
    let mut cost = match &answer.diagram {
        Ok(diagram) => {
            let mut cost = Cost::of(diagram, Format::Svg)?;
            // Besides the picture, the view lists every cell.
            let cells = diagram.board().size().area() as u64;
            cost.time = cost.time * 2 + Duration::from_nanos(1500 * cells);
            cost.bytes += 1024 * cells;
            if answer.has_shares {
                // Once for the links, and once for the wiki tag.
                add_source(&mut cost, diagram, length)?;
                add_source(&mut cost, diagram, length)?;
            }
            cost
        }
        Err(problem) if problem.code() == OVER_BUDGET => return Err(problem.clone()),
        // A bad diagram is what the page is there to show, so it is no failure of the request.
        Err(_) => Cost::default(),
    };
    // It holds the text, a name for each diagram in it, and a number for each move.
    cost.time += Duration::from_nanos(100 * length as u64);
    cost.bytes += 32 * length as u64;
    Ok(cost)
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
        let cost = cost_of(&answer, self.length)?;
        Ok((answer, cost))
    }

    fn finish(&self, answer: Answer, _: Cost, options: &Options) -> Result<Output> {
        output(answer.to_json(options))
    }
}

struct OpenTask {
    file: Vec<u8>,
}

impl Task for OpenTask {
    /// Or else why the file is refused.
    type Read = Result<Answer>;

    fn read(&self, options: &Options) -> Result<(Result<Answer>, Cost)> {
        options.limits().check_source(self.file.len())?;
        match question_about(&self.file, options) {
            Ok(question) => {
                let answer = question.answer(options);
                let cost = cost_of(&answer, answer.source.len())?;
                Ok((Ok(answer), cost))
            }
            Err(problem) if problem.code() == OVER_BUDGET => Err(problem),
            Err(problem) => Ok((Err(problem), Cost::default())),
        }
    }

    fn finish(&self, answer: Result<Answer>, _: Cost, options: &Options) -> Result<Output> {
        match answer {
            Ok(answer) => output(answer.to_json(options)),
            Err(problem) => output(refusal_json(&problem)),
        }
    }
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
        let mut cost = Cost::of(&diagram, self.export.format()?)?;
        add_source(&mut cost, &diagram, self.length)?;
        Ok((diagram, cost))
    }

    fn finish(&self, diagram: Diagram, cost: Cost, _: &Options) -> Result<Output> {
        let diagram = self.export.to_save(diagram)?;
        let drawn = cost.render(&diagram, self.export.format()?)?;
        output(drawn.data)
    }
}
