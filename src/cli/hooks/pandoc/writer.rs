//! The nodes that stand for a figure in the format that Pandoc writes.

use serde_json::{Value, json};

use super::html::visible_text;
use super::nodes::{
    FIGURE_PREFIX, figure_node, is_numbered, node, raw_block, raw_inline, space, span, words,
};
use super::target::Target;
use super::{rows, slides, wikitext};
use crate::diagram::DiagramText;
use crate::options::{Float, PIXELS_PER_INCH};
use crate::page::{Figure, Html, Image, figure_style};
use crate::source::{Diagnostic, Result};

/// The height of a stone among words, where it cannot follow the size of the text.
const STONE_PIXELS: &str = "18";

pub(super) struct Writer {
    pub target: Target,
    pub has_figure_nodes: bool,
}

impl Writer {
    /// The blocks for a figure that stands alone. `caption` is in Pandoc's own markup, and takes the place of the
    /// figure's.
    pub fn blocks(&self, figure: &Figure, caption: Option<Vec<Value>>) -> Vec<Value> {
        let blocks = self.unescaped_blocks(figure, caption);
        blocks
            .into_iter()
            .map(|block| self.escaped(block))
            .collect()
    }

    fn escaped(&self, mut node: Value) -> Value {
        if self.target == Target::MediaWiki {
            wikitext::keep_words_plain(&mut node);
        }
        node
    }

    fn unescaped_blocks(&self, figure: &Figure, caption: Option<Vec<Value>>) -> Vec<Value> {
        let id = figure.id.as_deref().unwrap_or_default();
        // Other filters can number it, and see to its caption, only in Pandoc's own nodes.
        let needs_nodes = caption.is_some() || is_numbered(id);
        let caption =
            caption.unwrap_or_else(|| words(figure.caption.as_deref().unwrap_or_default()));
        if self.target == Target::Html {
            return vec![self.html_block(figure, needs_nodes.then_some(caption))];
        }
        if self.target == Target::PowerPoint {
            return vec![node("Para", json!([self.slide_picture(figure, caption)]))];
        }
        let has_caption_below = figure.caption.is_some() && figure.float != Some(Float::Inline);
        let block = if needs_nodes || has_caption_below {
            self.captioned_block(figure, caption)
        } else {
            node("Para", json!([self.inline_figure(figure)]))
        };
        self.aligned(block, figure.float)
    }

    fn html_block(&self, figure: &Figure, caption: Option<Vec<Value>>) -> Value {
        let html = Html {
            is_block: true,
            ..Html::IN_A_PARAGRAPH
        };
        let Some(mut caption) = caption else {
            return raw_block("html", &html.figure(figure));
        };
        let picture = html.picture(figure);
        if self.has_figure_nodes {
            let id = figure.id.as_deref().unwrap_or_default();
            let classes = [&["hexboard".to_owned()], &figure.classes[..]].concat();
            let attributes = json!([id, classes, [["style", figure_style(figure)]]]);
            return figure_node(attributes, caption, raw_inline("html", &picture));
        }
        let frame = html.frame(figure, &picture);
        caption.insert(0, raw_inline("html", &frame.before_caption));
        caption.push(raw_inline("html", &frame.after_caption));
        node("Plain", caption.into())
    }

    fn captioned_block(&self, figure: &Figure, caption: Vec<Value>) -> Value {
        let id = figure.id.as_deref().unwrap_or_default();
        // Pandoc 3 writes the caption of a figure node nowhere in wikitext.
        if self.has_figure_nodes && self.target != Target::MediaWiki {
            return figure_node(
                json!([id, figure.classes, []]),
                caption,
                self.image(figure, ""),
            );
        }
        // An older Pandoc makes a figure only of a lone image. Its LaTeX fits one that has no width to the line.
        let size = match self.target {
            Target::Latex => json!([]),
            _ => self.size(figure),
        };
        let image = json!([[id, [], size], caption, [url(figure), FIGURE_PREFIX]]);
        let block = node("Para", json!([node("Image", image)]));
        // A wiki's image has no anchor of its own.
        if self.target == Target::MediaWiki && !id.is_empty() {
            return node("Div", json!([[id, [], []], [block]]));
        }
        block
    }

    /// `block`, aligned as `float` says. Pandoc's nodes have no alignment, so each format is told in its own language.
    fn aligned(&self, block: Value, float: Option<Float>) -> Vec<Value> {
        let Some(float) = float.filter(|float| *float != Float::Inline) else {
            return vec![block];
        };
        let side = float.name();
        match self.target {
            Target::Epub => {
                let attributes = json!(["", [], [["style", format!("text-align:{side}")]]]);
                vec![node("Div", json!([attributes, [block]]))]
            }
            Target::Latex => {
                let command = match float {
                    Float::Left => r"\raggedright",
                    Float::Right => r"\raggedleft",
                    _ => r"\centering",
                };
                // Pandoc starts each figure with `\centering`.
                let opening = format!(r"\begingroup\let\centering{command}\centering");
                vec![
                    raw_block("latex", &opening),
                    block,
                    raw_block("latex", r"\par\endgroup"),
                ]
            }
            Target::Typst => {
                let opening = format!("#[#set align({side})\n#show figure: set align({side})");
                vec![raw_block("typst", &opening), block, raw_block("typst", "]")]
            }
            _ => vec![block],
        }
    }

    /// The node for a diagram among a paragraph's words.
    pub fn inline(&self, drawn: &Result<Figure>, source: &DiagramText) -> Value {
        self.escaped(match drawn {
            Ok(figure) => self.inline_figure(figure),
            Err(problem) => error_note(problem, source),
        })
    }

    fn inline_figure(&self, figure: &Figure) -> Value {
        if self.target == Target::Html {
            return raw_inline("html", &Html::IN_A_PARAGRAPH.figure(figure));
        }
        if figure.is_reference() {
            return self.reference(figure);
        }
        if self.target == Target::PowerPoint {
            let caption = words(figure.caption.as_deref().unwrap_or_default());
            return self.slide_picture(figure, caption);
        }
        let image = self.image(figure, figure.id.as_deref().unwrap_or_default());
        if self.target == Target::Latex && figure.float == Some(Float::Inline) {
            return rows::latex_figure(figure, image);
        }
        let mut inlines = vec![image];
        if let Some(caption) = &figure.caption {
            inlines.push(space());
            inlines.push(node("Emph", words(caption).into()));
        }
        span("hexboard", inlines)
    }

    /// A slide shows an image's words as its caption, and takes its title for the alt text.
    fn slide_picture(&self, figure: &Figure, caption: Vec<Value>) -> Value {
        let id = figure.id.as_deref().unwrap_or_default();
        let content = json!([
            [id, [], self.size(figure)],
            caption,
            [url(figure), figure.alt]
        ]);
        slides::marked(node("Image", content))
    }

    /// A stone as high as the text, or the words as they were typed.
    fn reference(&self, figure: &Figure) -> Value {
        if matches!(figure.image, Image::None) || self.target == Target::PowerPoint {
            return span("hexboard-reference", words(&figure.alt));
        }
        let height = if self.target.measures_in_pixels() {
            STONE_PIXELS
        } else {
            "1.1em"
        };
        let image = node(
            "Image",
            json!([
                ["", [], [["height", height]]],
                words(&figure.alt),
                [url(figure), ""]
            ]),
        );
        let (format, before, after) = match self.target {
            Target::Latex => ("latex", r"\smash{\raisebox{-.25em}{", "}}"),
            Target::Typst => ("typst", "#box(height: 0.7em, align(horizon)[", "]);"),
            _ => return span("hexboard-reference", vec![image]),
        };
        span(
            "hexboard-reference",
            vec![raw_inline(format, before), image, raw_inline(format, after)],
        )
    }

    /// A reference that stands in a block of raw HTML. Most formats keep only the words of that.
    pub fn reference_in_html(&self, figure: &Figure) -> String {
        if self.target.keeps_raw_html() {
            Html::IN_A_PARAGRAPH.figure(figure)
        } else {
            html_escape::encode_text(&figure.alt).into()
        }
    }

    /// The block for HTML that shares a raw block with a diagram. Most formats would drop it as raw, so they get its
    /// words.
    pub fn surrounding_html(&self, html: &str) -> Option<Value> {
        if self.target.keeps_raw_html() {
            let is_blank = html.trim().is_empty();
            return (!is_blank).then(|| raw_block("html", html));
        }
        let words = words(&visible_text(html));
        (!words.is_empty()).then(|| node("Para", words.into()))
    }

    /// The figure's width, as an image's attributes.
    fn size(&self, figure: &Figure) -> Value {
        if self.target.measures_in_pixels() {
            return json!([["width", figure.width.to_string()]]);
        }
        let inches = f64::from(figure.width) / f64::from(PIXELS_PER_INCH);
        json!([["width", format!("{inches:.4}in")]])
    }

    fn image(&self, figure: &Figure, id: &str) -> Value {
        let content = json!([
            [id, [], self.size(figure)],
            words(&figure.alt),
            [url(figure), ""]
        ]);
        let image = node("Image", content);
        if self.target != Target::Latex {
            return image;
        }
        let shrink = r"\resizebox{\ifdim\width>\linewidth\linewidth\else\width\fi}{!}{";
        span(
            "hexboard-picture",
            vec![raw_inline("latex", shrink), image, raw_inline("latex", "}")],
        )
    }
}

fn url(figure: &Figure) -> &str {
    match &figure.image {
        Image::File { url, .. } | Image::Address(url) => url,
        Image::Inline(_) | Image::None => {
            unreachable!("only HTML gets inline pictures, and it gets no image nodes")
        }
    }
}

pub(super) fn error_note(problem: &Diagnostic, source: &DiagramText) -> Value {
    let sentence = format!("hexboard: {}", problem.sentence());
    let message = node("Strong", words(&sentence).into());
    let written: &str = source.text();
    let code = node("Code", json!([["", [], []], written]));
    span("hexboard-error", vec![message, space(), code])
}
