//! The nodes that stand for a figure in the format that Pandoc writes.

use serde_json::{Value, json};

use super::html::visible_text;
use super::nodes::{node, space, span, words};
use super::rows;
use crate::diagram::DiagramText;
use crate::document::{Figure, Html, Image};
use crate::options::{Float, PIXELS_PER_INCH};

use crate::source::{Diagnostic, Result};

pub(super) struct Writer {
    pub is_html: bool,
    pub is_latex: bool,
    pub keeps_raw_html: bool,
    pub has_figure_nodes: bool,
}

impl Writer {
    /// For a diagram that stands alone.
    pub fn block(&self, drawn: &Result<Figure>, source: &DiagramText) -> Value {
        if let Ok(figure) = drawn {
            if self.is_html {
                let html = Html {
                    is_block: true,
                    ..Html::IN_A_PARAGRAPH
                };
                return node("RawBlock", json!(["html", html.figure(figure)]));
            }
            if let Some(caption) = &figure.caption
                && figure.float != Some(Float::Inline)
            {
                return self.captioned_block(figure, caption);
            }
        }
        node("Para", json!([self.inline(drawn, source)]))
    }

    fn captioned_block(&self, figure: &Figure, caption: &str) -> Value {
        let id = figure.id.as_deref().unwrap_or_default();
        if !self.has_figure_nodes {
            // An older Pandoc makes a figure of a lone image with this title.
            return node("Para", json!([self.image(figure, id, caption, "fig:")]));
        }
        let caption = node("Plain", words(caption).into());
        let image = node("Plain", json!([self.image(figure, "", &figure.alt, "")]));
        node("Figure", json!([[id, [], []], [null, [caption]], [image]]))
    }

    /// For a diagram among a paragraph's words.
    pub fn inline(&self, drawn: &Result<Figure>, source: &DiagramText) -> Value {
        let figure = match drawn {
            Ok(figure) => figure,
            Err(problem) => return error_note(problem, source),
        };
        if self.is_html {
            let html = Html::IN_A_PARAGRAPH.figure(figure);
            return node("RawInline", json!(["html", html]));
        }
        let id = figure.id.as_deref().unwrap_or_default();
        let image = self.image(figure, id, &figure.alt, "");
        if self.is_latex && figure.float == Some(Float::Inline) {
            return rows::latex_figure(figure, image);
        }
        let mut inlines = vec![image];
        if let Some(caption) = &figure.caption {
            inlines.push(space());
            inlines.push(node("Emph", words(caption).into()));
        }
        span("hexboard", inlines)
    }

    /// For what shares a raw block with a diagram. Most formats would drop it as raw, so they get its words.
    pub fn surrounding_html(&self, html: &str) -> Option<Value> {
        if self.keeps_raw_html {
            let is_blank = html.trim().is_empty();
            return (!is_blank).then(|| node("RawBlock", json!(["html", html])));
        }
        let words = words(&visible_text(html));
        (!words.is_empty()).then(|| node("Para", words.into()))
    }

    fn image(&self, figure: &Figure, id: &str, description: &str, title: &str) -> Value {
        let url = match &figure.image {
            Image::File { url, .. } | Image::Address(url) => url,
            Image::Inline(_) => {
                unreachable!("only HTML gets inline pictures, and it gets no image nodes")
            }
        };
        let width = format!(
            "{:.4}in",
            f64::from(figure.width) / f64::from(PIXELS_PER_INCH)
        );
        let attributes = json!([id, [], [["width", width]]]);
        node(
            "Image",
            json!([attributes, words(description), [url, title]]),
        )
    }
}

fn error_note(problem: &Diagnostic, source: &DiagramText) -> Value {
    let sentence = format!("hexboard: {}", problem.sentence());
    let message = node("Strong", words(&sentence).into());
    let written: &str = source.text();
    let code = node("Code", json!([["", [], []], written]));
    span("hexboard-error", vec![message, space(), code])
}
