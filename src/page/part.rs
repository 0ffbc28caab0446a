//! One part of a page, as a host hands it over.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::surroundings::stands_alone;
use crate::diagram::DiagramText;
use crate::scan::{self, Directive, Found, Header, HostAttribute, Syntax, fence_diagram};
use crate::source::{Diagnostic, Passage, Result, Start};

/// A place on a page that may hold diagrams. It has a `source`, a `file`, a `reference` or a `text`.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Part {
    /// Any source of one diagram.
    pub source: Option<Text>,
    /// The name of a file that holds one diagram.
    pub file: Option<Text>,
    /// What a role `hexref` holds, such as `14` or `14 <of=game>`.
    pub reference: Option<Text>,
    /// Text to be searched.
    pub text: Option<Text>,
    /// The language of `text`, if it is not Markdown.
    pub syntax: Option<Syntax>,
    /// Some of the diagrams in `text`, if not all are wanted.
    pub only: Option<Vec<Pick>>,
    /// A fence's first line after its backticks, or the braces after an image.
    pub header: Option<Text>,
    /// Names and values, which mean what they would in braces.
    pub attributes: Vec<(String, Text)>,
    /// A caption in the host's own markup.
    pub title: Option<Text>,
    /// The argument of a Sphinx directive, whose options are `attributes`.
    pub directive: Option<Text>,
    /// The HTML that is wanted.
    #[serde(rename = "as")]
    pub placement: Option<Placement>,
}

/// One of the diagrams in a part's text.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pick {
    /// The first byte of its span.
    pub start: usize,
    /// The HTML that is wanted for it.
    #[serde(rename = "as")]
    pub placement: Option<Placement>,
}

/// Where a figure's HTML will stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Placement {
    /// The figure stands between paragraphs.
    Block,
    /// The figure stands in a paragraph.
    Inline,
    /// The picture stands inside the host's own figure, which has the anchor and the caption.
    Picture,
}

/// Some of a page's text.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(
    untagged,
    deny_unknown_fields,
    expecting = "a text is a string, or has `text` and perhaps `line`, `column`, `indent` and `file`"
)]
pub enum Text {
    /// Text whose place is not known.
    Plain(String),
    /// Text with its place, so that problems have the author's own line.
    Placed {
        /// The text itself.
        text: String,
        /// The line of its first character, from 1.
        line: Option<u32>,
        /// The column of its first character, from 1.
        column: Option<u32>,
        /// How many characters each later line has lost at its start.
        indent: Option<u32>,
        /// Its file, if that is not the page.
        file: Option<String>,
    },
}

impl From<&str> for Text {
    fn from(text: &str) -> Self {
        Self::Plain(text.into())
    }
}

impl Text {
    fn as_str(&self) -> &str {
        let (Self::Plain(text) | Self::Placed { text, .. }) = self;
        text
    }

    fn line(&self) -> Option<u32> {
        match self {
            Self::Plain(_) => None,
            Self::Placed { line, .. } => *line,
        }
    }

    fn passage(&self, page: &str) -> Passage {
        self.in_its_place(page, self.as_str())
    }

    /// `text`, as if it stood where this does.
    fn in_its_place(&self, page: &str, text: &str) -> Passage {
        let Self::Placed {
            line,
            column,
            indent,
            file,
            ..
        } = self
        else {
            return Passage::new(page, text);
        };
        let start = Start {
            line: line.unwrap_or(1).max(1) as usize,
            column: column.unwrap_or(1).max(1) as usize,
            indent: indent.unwrap_or(0) as usize,
        };
        Passage::starting_at(start, file.as_deref().unwrap_or(page), text)
    }

    /// This text with `later` below it, on its own line if that is known.
    fn followed_by(&self, later: &Self, page: &str) -> Passage {
        const MOST_LINES_BETWEEN: u32 = 1000;
        let between = self
            .line()
            .zip(later.line())
            .map_or(0, |(first, then)| then.saturating_sub(first));
        let own_line_ends = self.as_str().matches('\n').count();
        let line_ends = (between.min(MOST_LINES_BETWEEN) as usize).saturating_sub(own_line_ends);
        let both = [
            self.as_str(),
            &"\n".repeat(line_ends.max(1)),
            later.as_str(),
        ]
        .concat();
        self.in_its_place(page, &both)
    }
}

/// A diagram of a part, or a mistake near one.
pub(super) struct InPart {
    pub source: DiagramText,
    /// The bytes that it replaces in the part's text.
    pub span: Option<Range<usize>>,
    pub placement: Placement,
}

impl Part {
    /// The part's diagrams. `page` is what messages call the page.
    pub(super) fn diagrams(&self, page: &str) -> Result<Vec<InPart>> {
        let is_single = self.source.is_some() || self.file.is_some() || self.directive.is_some();
        let has_header =
            self.header.is_some() || self.title.is_some() || !self.attributes.is_empty();
        let alone = |source| InPart {
            source,
            span: None,
            placement: self.placement.unwrap_or(Placement::Block),
        };
        match (&self.text, &self.reference, is_single || has_header) {
            (Some(text), None, false) => Ok(self.in_text(&text.passage(page))),
            (None, Some(content), false) => {
                let content = content.passage(page);
                Ok(vec![alone(DiagramText::Found(scan::role(
                    &content,
                    content.clone(),
                )))])
            }
            (None, None, true) => Ok(self.single(page).map(alone).into_iter().collect()),
            _ => Err(Diagnostic::new(
                "usage",
                "a part is one diagram, one reference or a text to be searched",
            )
            .with_hint(
                "give it `source` or `file`, with any header; or `reference` or `text` alone",
            )),
        }
    }

    fn in_text(&self, text: &Passage) -> Vec<InPart> {
        let syntax = self.syntax.unwrap_or(Syntax::Markdown);
        let mut picks = self.only.clone();
        if let Some(picks) = &mut picks {
            picks.sort_by_key(|pick| pick.start);
        }
        let in_part = |found: Found| {
            let span = text.range_of(&found.whole);
            let mut placement = self.placement;
            if let Some(picks) = picks.as_ref().filter(|_| !found.is_mistake()) {
                let index = picks
                    .binary_search_by_key(&span.start, |pick| pick.start)
                    .ok()?;
                placement = picks[index].placement.or(placement);
            }
            let is_alone = !found.is_reference()
                && stands_alone(syntax, &text[..span.start], &text[span.end..]);
            Some(InPart {
                span: (!found.is_mistake()).then_some(span),
                source: DiagramText::Found(found),
                placement: placement.unwrap_or(if is_alone {
                    Placement::Block
                } else {
                    Placement::Inline
                }),
            })
        };
        scan::plain(text, syntax)
            .into_iter()
            .filter_map(in_part)
            .collect()
    }

    /// The part's one diagram, or `None` if its header is not ours.
    fn single(&self, page: &str) -> Option<DiagramText> {
        let no_source = Text::from("");
        let source = self.source.as_ref().unwrap_or(&no_source);
        let body = source.passage(page);
        let attributes = self.attributes.iter().map(|(name, value)| {
            // A value with no place is called by its attribute's name.
            let origin = if value.line().is_some() { page } else { name };
            HostAttribute {
                name: value.in_its_place(origin, name),
                value: value.passage(origin),
            }
        });
        if let Some(argument) = &self.directive {
            let whole = argument.followed_by(source, page);
            let both = match (argument.as_str(), source.as_str()) {
                ("", _) => body.clone(),
                _ => whole.clone(),
            };
            let directive = Directive {
                argument: argument.passage(page),
                options: attributes.collect(),
                content: body,
                both,
            };
            return Some(DiagramText::Found(directive.diagram(whole)));
        }

        let mut found = match (&self.header, &self.file) {
            (Some(header), None) => fence_diagram(
                header.followed_by(source, page),
                &header.passage(page),
                body,
            )?,
            (None, None) if self.attributes.is_empty() && self.title.is_none() => {
                return Some(DiagramText::block(body));
            }
            (None, None) => Found::with_header(body.clone(), body, Header::default()),
            (braces, Some(file)) => {
                let braces = braces
                    .as_ref()
                    .map(|braces| Header::read(&braces.passage(page)));
                if braces.as_ref().is_some_and(|header| !header.is_ours) {
                    return None;
                }
                let mut header = braces.unwrap_or_default();
                header
                    .strays
                    .extend(header.file.replace(file.passage(page)));
                Found::with_header(body, file.passage(page), header)
            }
        };
        found.change_header(|header| {
            attributes.for_each(|given| header.add_attribute(given.name, given.value));
            if let Some(title) = &self.title {
                header
                    .strays
                    .extend(header.caption.replace(title.passage(page)));
            }
        });
        Some(DiagramText::Found(found))
    }
}
