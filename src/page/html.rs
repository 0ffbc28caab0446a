//! Figures as HTML on one line, which Markdown and wikitext leave alone.

use std::fmt::Write;

use super::figure::{Figure, Image};
use super::reference::Reference;
use super::script::JSX_STARTER;
use crate::board::Cell;
use crate::diagram::DiagramText;
use crate::options::Float;
use crate::output::page::LEAST_STEPPER_WIDTH;
use crate::output::svg;
use crate::source::Diagnostic;

/// Keeps a dark page's pictures light on paper. `if()` takes no media type, and only paper has `update:none`.
/// Firefox lacks `if()`.
const LIGHT_IN_PRINT: &str = ";color-scheme:if(media(update:none):light)";

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Dialect {
    Html,
    /// MDX, whose attributes are React's.
    Jsx,
}

#[derive(Clone, Copy)]
pub(crate) struct Html {
    pub dialect: Dialect,
    /// Whether `<figure>` may stand here. In a paragraph only `<span>` may.
    pub is_block: bool,
}

/// A figure's HTML, with room for the words of its caption.
pub(crate) struct Frame {
    pub before_caption: String,
    pub after_caption: String,
}

/// The style that gives a figure its place and its width.
pub(crate) fn figure_style(figure: &Figure) -> String {
    let place = match figure.float {
        None => "display:block;margin:1em 0",
        // A column stands on its first line, so pictures stay level whatever hangs below them.
        Some(Float::Inline) if figure.is_small() => {
            "display:inline-flex;flex-direction:column;margin:.15em 0"
        }
        Some(Float::Inline) => "display:inline-flex;flex-direction:column;margin:.4em .6em",
        Some(Float::Left) => "float:left;margin:.25em 1.5em .5em 0",
        Some(Float::Right) => "float:right;margin:.25em 0 .5em 1.5em",
        Some(Float::Center) => "display:block;margin:1em auto",
    };
    // A caption wraps at the picture's width, unless that is very small.
    let mut width = figure.width.max(
        figure
            .caption
            .as_ref()
            .map_or(0, |caption| 8 * caption.len().min(30) as u32),
    );
    if figure.steps.is_some() {
        width = width.max(LEAST_STEPPER_WIDTH);
    }
    let mut style = format!("{place};width:{width}px;max-width:100%;text-align:center");
    if matches!(figure.float, Some(Float::Left | Float::Right)) {
        // Where it would leave the text less than 10em, as on a phone, it takes the whole line.
        _ = write!(style, ";min-width:min(100%,({width}px + 10em - 100%)*999)");
    }
    style
}

/// Text that means nothing to HTML, Markdown, wikitext or a template engine, in any encoding that has it.
pub(crate) fn inert(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    let mut characters = text.chars().peekable();
    while let Some(character) = characters.next() {
        let ends_phrase = matches!(character, '.' | ',' | ':')
            && characters.peek().is_none_or(|next| *next == ' ');
        match character {
            _ if character.is_control() => escaped.push(' '),
            _ if character.is_ascii_punctuation() && !ends_phrase => {
                _ = write!(escaped, "&#{};", u32::from(character))
            }
            _ => escaped.push(character),
        }
    }
    escaped
}

impl Html {
    pub const IN_A_PARAGRAPH: Self = Self {
        dialect: Dialect::Html,
        is_block: false,
    };

    pub fn figure(self, figure: &Figure) -> String {
        self.framed(figure, &self.picture(figure))
    }

    /// A stone as high as the text, or the words as they were typed.
    fn reference(self, figure: &Figure, reference: &Reference) -> String {
        // The margins keep the stone from spreading the lines.
        let fitted =
            "display:inline;width:1.25em;height:1.25em;margin:-.3em 0;vertical-align:baseline";
        let style = self.style(&[fitted, LIGHT_IN_PRINT].concat());
        let content = match figure.image {
            Image::None => inert(&figure.alt),
            _ => self.image(figure, &style),
        };
        let mut attributes = self.class("hexboard-reference");
        if let Some(number) = reference.picture {
            let cells: Vec<String> = reference.cells.iter().map(Cell::to_string).collect();
            _ = write!(
                attributes,
                " data-hexboard-of=\"{number}\" data-hexboard-cells=\"{}\"",
                cells.join(" ")
            );
            if let Some(rank) = reference.rank {
                _ = write!(attributes, " data-hexboard-rank=\"{rank}\"");
            }
        }
        self.started(figure, format!("<span{attributes}>{content}</span>"))
    }

    /// In MDX, a figure starts the script whenever React has put it on the page.
    fn started(self, figure: &Figure, html: String) -> String {
        if self.dialect == Dialect::Jsx && figure.needs_script() {
            return format!("<span ref={{{JSX_STARTER}}}>{html}</span>");
        }
        html
    }

    /// The figure's picture with its steps, and with no anchor or caption.
    pub fn picture(self, figure: &Figure) -> String {
        self.picture_with_width(figure, "max-width:100%")
    }

    /// The HTML of [`Html::picture`], as wide as what holds it.
    pub(super) fn stretched_picture(self, figure: &Figure) -> String {
        self.picture_with_width(figure, "width:100%")
    }

    fn picture_with_width(self, figure: &Figure, width_rule: &str) -> String {
        if let Some(reference) = &figure.reference {
            return self.reference(figure, reference);
        }
        let alignment = match figure.float {
            Some(Float::Inline) => ";vertical-align:middle",
            _ => "",
        };
        // Many sites make a block of each picture, which would then leave the middle of its figure.
        let mut attributes = self.style(
            &[
                width_rule,
                ";height:auto;display:inline",
                alignment,
                LIGHT_IN_PRINT,
            ]
            .concat(),
        );
        if let Some(landmarks) = &figure.landmarks {
            _ = write!(attributes, " data-hexboard-picture=\"{landmarks}\"");
        }
        let picture = self.image(figure, &attributes);
        match &figure.steps {
            Some(steps) => self.started(figure, steps.around(&picture, inert)),
            None => picture,
        }
    }

    /// An `<svg>` or an `<img>` with those `attributes`, which start with a space.
    fn image(self, figure: &Figure, attributes: &str) -> String {
        match &figure.image {
            Image::Inline(drawing) => svg::write_in_page(
                &drawing.scene(),
                &drawing.canvas,
                attributes,
                &inert(&figure.alt),
                |css| self.style(css),
            ),
            Image::None => String::new(),
            Image::File { url, .. } | Image::Address(url) => {
                // GitHub drops styles, and keeps this.
                let align = match figure.float.filter(|_| figure.caption.is_none()) {
                    Some(Float::Left) => " align=\"left\"",
                    Some(Float::Right) => " align=\"right\"",
                    _ => "",
                };
                let url = html_escape::encode_double_quoted_attribute(url);
                let Figure { width, height, .. } = figure;
                format!(
                    "<img src=\"{url}\" alt=\"{}\" width=\"{width}\" height=\"{height}\"{align}{attributes} />",
                    inert(&figure.alt)
                )
            }
        }
    }

    /// The figure for Markdown. It is Markdown's own image where that says it all, since every site generator takes
    /// that.
    pub(super) fn markdown_figure(self, figure: &Figure) -> String {
        let is_scripted = figure.has_steps() || figure.landmarks.is_some() || figure.is_reference();
        match (&figure.image, &figure.id, &figure.caption, figure.float) {
            (Image::File { url, .. } | Image::Address(url), None, None, None)
                if !figure.needs_size && !is_scripted && figure.classes.is_empty() =>
            {
                format!("![{}]({url})", inert(&figure.alt))
            }
            _ => self.figure(figure),
        }
    }

    /// `picture` with the figure's place, anchor and caption.
    pub(super) fn framed(self, figure: &Figure, picture: &str) -> String {
        let frame = self.frame(figure, picture);
        let caption = inert(figure.caption.as_deref().unwrap_or_default());
        [frame.before_caption, caption, frame.after_caption].concat()
    }

    /// The HTML round a caption in the host's markup. The caption of `figure` gives only its length.
    pub fn frame(self, figure: &Figure, picture: &str) -> Frame {
        if figure.is_reference() {
            return Frame {
                before_caption: picture.into(),
                after_caption: String::new(),
            };
        }
        let is_block = self.is_block && figure.float != Some(Float::Inline);
        let (outer, inner, role) = if is_block {
            ("figure", "figcaption", "")
        } else {
            ("span", "span", " role=\"figure\"")
        };
        let picture = match figure.float {
            Some(Float::Inline) => &format!("<span>{picture}</span>"),
            _ => picture,
        };
        let style = self.style(&figure_style(figure));
        let id = figure
            .id
            .as_ref()
            .map(|id| format!(" id=\"{id}\""))
            .unwrap_or_default();
        let classes = ["hexboard"]
            .into_iter()
            .chain(figure.classes.iter().map(String::as_str));
        let class = self.class(&classes.collect::<Vec<_>>().join(" "));
        let mut frame = Frame {
            before_caption: format!("<{outer}{class}{id}{role}{style}>{picture}"),
            after_caption: format!("</{outer}>"),
        };
        if figure.caption.is_some() {
            let class = self.class("hexboard-caption");
            let style = self.style("display:block;font-size:.9em");
            frame.before_caption += &format!("<{inner}{class}{style}>");
            frame.after_caption.insert_str(0, &format!("</{inner}>"));
        }
        frame
    }

    /// What stands in place of a bad diagram: the message, and all of its text.
    pub fn note(self, problem: &Diagnostic, source: &DiagramText) -> String {
        let style = self.style("display:block;margin:1em 0;padding:.5em;border:2px solid #d92121");
        let message = inert(&problem.sentence());
        let text = inert(source.text());
        let mono = self.style("display:block;font-family:monospace");
        format!(
            "<span{}{style}>hexboard: {message} <span{mono}>{text}</span></span>",
            self.class("hexboard-error")
        )
    }

    fn class(self, name: &str) -> String {
        format!(
            " {}=\"{name}\"",
            if self.dialect == Dialect::Jsx {
                "className"
            } else {
                "class"
            }
        )
    }

    fn style(self, css: &str) -> String {
        if self.dialect == Dialect::Html {
            return format!(" style=\"{css}\"");
        }
        let properties =
            css.split(';')
                .filter_map(|rule| rule.split_once(':'))
                .map(|(name, value)| match name.split_once('-') {
                    Some((first, second)) => {
                        format!(
                            "{first}{}{}:'{value}'",
                            second[..1].to_uppercase(),
                            &second[1..]
                        )
                    }
                    None => format!("{name}:'{value}'"),
                });
        format!(
            " style={{{{{}}}}}",
            properties.collect::<Vec<_>>().join(",")
        )
    }
}
