//! All the figures of one page, for remark and typst.

use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use hexboard::{Diagnostic, Figure, Figures, Format, Images, PageFigure, Settings, Syntax};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::files::{Files, Listed};
use crate::problem::Problem;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Request {
    medium: Medium,
    files: Vec<Listed>,
    settings_file: Option<PathBuf>,
    /// Keys and values, which beat the file's.
    settings: Vec<(String, String)>,
    parts: Vec<Part>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "camelCase")]
enum Medium {
    /// Each figure is HTML.
    Web,
    /// Each figure is an SVG file, and the host frames it.
    Print,
}

/// A place on the page that may hold diagrams.
#[derive(Deserialize)]
struct Part {
    content: Content,
    /// The options that the host gives a single diagram.
    #[serde(default)]
    attributes: Vec<(String, String)>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum Content {
    /// The source of one diagram.
    Source(String),
    /// The bytes of a file that holds such a source.
    File(Vec<u8>),
    /// HTML with any number of tags.
    Html(String),
}

impl Request {
    /// An object with the `parts`, or with the path of a file that is `needed` first, or with the settings' `error`.
    pub fn answer(&self, contents: &[u8]) -> Value {
        let files = Arc::new(Files::new(&self.files, contents));
        let outcome = self
            .settings(Arc::clone(&files))
            .and_then(|settings| self.draw(&settings));
        match (outcome, files.needed()) {
            (Ok(page), _) => page,
            (Err(_), Some(path)) => json!({ "needed": path }),
            (Err(error), None) => json!({ "error": told(&error) }),
        }
    }

    fn settings(&self, files: Arc<Files>) -> hexboard::Result<Settings> {
        let mut settings = Settings::reading_with(move |path| files.read(path));
        if let Some(path) = &self.settings_file {
            settings.add_file(path)?;
        }
        for (key, value) in &self.settings {
            settings.set(key, value, Path::new("."))?;
        }
        Ok(settings)
    }

    fn draw(&self, settings: &Settings) -> hexboard::Result<Value> {
        let mut wants_files = false;
        let images = match self.medium {
            Medium::Print => Images::Files {
                format: Format::Svg,
                url: String::new(),
            },
            Medium::Web => match settings.images(None, "")? {
                Images::Files { .. } => {
                    wants_files = true;
                    Images::Inline
                }
                images => images,
            },
        };
        let mut figures = Figures::new(&images, settings.options());
        let parts: Vec<Value> = self
            .parts
            .iter()
            .map(|part| self.draw_part(part, &mut figures))
            .collect();
        Ok(json!({ "parts": parts, "script": figures.script(), "wantsFiles": wants_files }))
    }

    /// A list of the part's figures.
    fn draw_part(&self, part: &Part, figures: &mut Figures) -> Value {
        let attributes: Vec<(&str, &str)> = part
            .attributes
            .iter()
            .map(|(name, value)| (name.as_str(), value.as_str()))
            .collect();
        let drawn = match &part.content {
            Content::Source(source) => figures.draw(source, &attributes),
            Content::File(bytes) => figures.draw(&hexboard::decode(bytes.clone()), &attributes),
            Content::Html(html) => {
                let all = figures.draw_all(html, Syntax::Html).into_iter();
                return all.map(|(span, drawn)| for_web(&drawn, span)).collect();
            }
        };
        match self.medium {
            Medium::Web => json!([for_web(&drawn, None)]),
            Medium::Print => json!([for_print(&drawn, figures)]),
        }
    }
}

/// `span` is the bytes of a part's HTML that the figure replaces.
fn for_web(drawn: &PageFigure, span: Option<Range<usize>>) -> Value {
    json!({
        "span": span,
        "problems": drawn.problems().iter().map(told).collect::<Value>(),
        "blockHtml": drawn.block_html(),
        "inlineHtml": drawn.inline_html(),
        "hasSteps": drawn.figure().is_ok_and(Figure::has_steps),
    })
}

fn for_print(drawn: &PageFigure, figures: &mut Figures) -> Value {
    let figure = match drawn.figure() {
        Ok(figure) => figure,
        Err(error) => return json!({ "error": told(error) }),
    };
    let svg = figures
        .take_files()
        .into_values()
        .next()
        .unwrap_or_default();
    json!({
        "problems": drawn.problems().iter().map(told).collect::<Value>(),
        "svg": String::from_utf8_lossy(&svg),
        "alt": figure.alt,
        "id": figure.id,
        "caption": figure.caption,
        "float": figure.float(),
    })
}

fn told(problem: &Diagnostic) -> Value {
    let mut json = json!(Problem::from(problem));
    json["isError"] = problem.is_error().into();
    json["report"] = problem.report().into();
    json
}
