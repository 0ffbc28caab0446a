//! A page's figures for the script that draws in the reader's browser.

use hexboard::{Figures, Images, Options, PageFigure, Problem, Syntax};
use serde::{Deserialize, Serialize};

use crate::failure::Failure;
use crate::options::options_of;

/// A few short tags can make so much HTML that the reader's browser would stand still.
const MOST_BYTES: usize = 16 << 20;

#[derive(Deserialize)]
pub struct Request {
    settings: Vec<(String, String)>,
    parts: Vec<Part>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Part {
    /// A tag, or any other source of one diagram.
    text: String,
    is_tag: bool,
    /// Whether a block may stand in its place.
    is_block: bool,
}

#[derive(Default, Serialize)]
struct Drawn {
    /// `None` for a tag that is no diagram, such as one with no attributes.
    html: Option<String>,
    problems: Vec<Problem>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Reply {
    figures: Vec<Drawn>,
    bad_settings: Vec<Failure>,
}

impl Request {
    pub fn answer(mut self) -> Result<Reply, Failure> {
        // A script's tag may have attributes for other programs, and these must not cost the page its boards.
        let mut bad_settings = Vec::new();
        self.settings.retain(|setting| {
            let outcome = options_of(std::slice::from_ref(setting), with_setting);
            outcome
                .map_err(|failure| bad_settings.push(failure))
                .is_ok()
        });
        let mut page = Figures::new(&Images::Inline, &options_of(&self.settings, with_setting)?);
        let mut bytes = 0;
        let within_limit = |part: &Part| {
            let drawn = (bytes <= MOST_BYTES).then(|| part.draw(&mut page));
            let html = drawn.as_ref().and_then(|drawn| drawn.html.as_ref());
            bytes += html.map_or(0, String::len);
            drawn
                .filter(|_| bytes <= MOST_BYTES)
                .unwrap_or_else(too_large)
        };
        let figures = self.parts.iter().map(within_limit).collect();
        Ok(Reply {
            figures,
            bad_settings,
        })
    }
}

fn too_large() -> Drawn {
    let note = "<span class=\"hexboard-error\">hexboard: this page's diagrams are too large to show</span>";
    Drawn {
        html: Some(note.into()),
        problems: Vec::new(),
    }
}

fn with_setting(options: Options, name: &str, value: &str) -> hexboard::Result<Options> {
    match name.strip_prefix("words.") {
        Some(word) => options.with_word(word, value),
        None => options.with_default(name, value),
    }
}

impl Part {
    fn draw(&self, figures: &mut Figures) -> Drawn {
        let found = if self.is_tag {
            figures.draw_all(&self.text, Syntax::Html)
        } else {
            vec![(Some(0..self.text.len()), figures.draw(&self.text, &[]))]
        };
        let mut drawn = Drawn::default();
        for (span, figure) in found {
            drawn
                .problems
                .extend(figure.problems().iter().map(Problem::from));
            if span.is_some() {
                drawn
                    .html
                    .get_or_insert_default()
                    .push_str(&self.html_of(&figure));
            }
        }
        drawn
    }

    fn html_of(&self, figure: &PageFigure) -> String {
        if self.is_block {
            figure.block_html()
        } else {
            figure.inline_html()
        }
    }
}
