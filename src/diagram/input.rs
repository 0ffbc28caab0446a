//! An input, and the diagrams that it holds.

use crate::board::Coordinate;
use crate::notation::link;
use crate::notation::markup::{first_attribute, is_mostly_attributes};
use crate::notation::record::{self, RecordText, Search};
use crate::scan::{self, Found, Header, Mistake, Syntax};
use crate::source::{Diagnostic, Passage, Result, is_blank};

/// An input's diagrams, found but not yet read.
pub(crate) struct Input {
    pub sources: Vec<DiagramText>,
}

/// One diagram's text.
#[derive(Clone)]
pub(crate) enum DiagramText {
    Found(Found),
    /// Attributes with no tag round them.
    Attributes(Passage),
    Record(RecordText),
    /// One of our own.
    Link {
        link: Passage,
        options: Vec<Passage>,
    },
}

impl Input {
    pub fn new(text: &Passage, syntax: Syntax) -> Self {
        Self {
            sources: diagram_texts(text, syntax, false, scan::plain),
        }
    }

    /// For a text in no language that is known.
    pub fn of_any_text(text: &Passage) -> Self {
        Self {
            sources: diagram_texts(text, Syntax::Unknown, false, scan::tags_and_fences),
        }
    }

    /// The diagrams of a page, with the references between them.
    pub fn with_references(text: &Passage, syntax: Syntax) -> Self {
        Self {
            sources: diagram_texts(text, syntax, true, scan::plain),
        }
    }

    /// For a diagram that the options alone describe.
    pub fn without_text() -> Self {
        Self {
            sources: vec![DiagramText::Attributes(Passage::new("", ""))],
        }
    }

    /// The diagram with that number, from 1, or the only one. `how_to_choose` is the hint where there are several.
    pub fn pick(&self, number: Option<usize>, how_to_choose: &str) -> Result<&DiagramText> {
        let total = self.sources.len();
        match (number, &self.sources[..]) {
            (_, []) => Err(no_diagram()),
            (None, [only]) => Ok(only),
            (None, _) => Err(Diagnostic::new(
                "several-diagrams",
                format!("the input holds {total} diagrams"),
            )
            .with_hint(how_to_choose)),
            (Some(number), all) => all.get(number.wrapping_sub(1)).ok_or_else(|| {
                Diagnostic::new("bad-value", format!("there is no diagram {number}")).with_hint(
                    format!("the input's diagrams are numbered from 1 to {total}"),
                )
            }),
        }
    }
}

/// Those of the first kind that `text` holds.
fn diagram_texts(
    text: &Passage,
    syntax: Syntax,
    wants_references: bool,
    plain: scan::Finder,
) -> Vec<DiagramText> {
    // A tag in an SGF comment is no diagram of the file's.
    let games = record::leading_sgf(text);
    if !games.is_empty() {
        return games.into_iter().map(DiagramText::Record).collect();
    }
    let found = scan::all(text, syntax, wants_references, plain);
    if !found.is_empty() {
        return found.into_iter().map(DiagramText::Found).collect();
    }
    // An article that mentions a game is not that game.
    let is_article = syntax != Syntax::Unknown && text.trim().contains('\n');
    // Among the bytes of a picture or a program, some will spell the start of a game.
    let is_binary = text.trim_matches('\0').contains('\0');
    let games = if is_article || is_binary {
        Vec::new()
    } else {
        games_and_links(text)
    };
    if !games.is_empty() {
        return games;
    }
    attributes_alone(text, syntax)
        .map(DiagramText::Attributes)
        .into_iter()
        .collect()
}

/// Those that stand in `text` by themselves, perhaps with options beside them.
fn games_and_links(text: &Passage) -> Vec<DiagramText> {
    let search = Search::new(text);
    let records = search.records();
    if !records.is_empty() {
        return records.into_iter().map(DiagramText::Record).collect();
    }
    let links = link::find(&search.rest).into_iter();
    let spans: Vec<_> = links.map(|link| search.rest.range_of(link)).collect();
    if spans.is_empty() {
        return search.list().map(DiagramText::Record).into_iter().collect();
    }
    let link = |index: usize| DiagramText::Link {
        link: text.slice(spans[index].clone()),
        options: search.options_for(&spans, index),
    };
    (0..spans.len()).map(link).collect()
}

/// Attributes with at most a title before them, as against those in a comment, in code or in another tag.
fn attributes_alone(text: &Passage, syntax: Syntax) -> Option<Passage> {
    let (lead, attributes) = text.split_at(first_attribute(text)?);
    let is_title = syntax == Syntax::Unknown && is_title(lead);
    // Stones before the first attribute are no title, and are warned of with the attributes' other mistakes.
    let has_cell = lead
        .split_whitespace()
        .any(|word| Coordinate::from_name(word).is_some_and(|place| place.x < 26));
    let start = if has_cell { text } else { attributes };
    ((is_title || lead.chars().all(is_blank)) && is_mostly_attributes(attributes))
        .then(|| text.part(start))
}

/// Whether `text` is a few words, with no sign of code or of other settings.
fn is_title(text: &str) -> bool {
    const MOST_WORDS: usize = 20;
    // A title may cite, as in `Figure [1]`. Other brackets hold a program's list, or name a section of its settings.
    let is_citation = |after: &str| {
        let inside = after.split_once(']').map(|(inside, _)| inside);
        inside.is_some_and(|inside| inside.starts_with(|first: char| first.is_ascii_digit()))
    };
    let has_code = text.contains(['<', '`', '=', '{', ';'])
        || ["~~~", "(\"", "('"].iter().any(|sign| text.contains(sign))
        || !text.split('[').skip(1).all(is_citation);
    !has_code && text.split_whitespace().nth(MOST_WORDS).is_none()
}

pub(crate) fn no_diagram() -> Diagnostic {
    Diagnostic::new("no-diagram", "no diagram found").with_hint(format!(
        "expected a tag such as <hexboard size=\"5x5\" contents=\"R c3\"/>, its attributes alone, an older <hex> tag, \
         a `hexboard` fence, {}. Tags in comments, <nowiki>, <pre> and code do not count",
        record::FORMATS
    ))
}

impl DiagramText {
    /// The content of a fence, a directive or the like, which is any source of one diagram.
    /// It may be blank, where the host's attributes say it all.
    pub fn block(content: Passage) -> Self {
        if content.chars().all(is_blank) {
            return Self::Attributes(content);
        }
        Self::Found(Found::block(content))
    }

    pub fn text(&self) -> &Passage {
        match self {
            Self::Found(found) => &found.whole,
            Self::Attributes(text) | Self::Link { link: text, .. } => text,
            Self::Record(record) => &record.whole,
        }
    }

    /// What its page says of it outside its text.
    pub fn header(&self) -> Option<&Header> {
        match self {
            Self::Found(found) => found.header.as_deref(),
            _ => None,
        }
    }

    /// The mistakes that stand beside it.
    pub fn mistakes(&self) -> &[Mistake] {
        match self {
            Self::Found(found) => &found.mistakes,
            _ => &[],
        }
    }

    /// Whether it is only a mistake, such as a misspelt tag.
    pub fn is_mistake(&self) -> bool {
        matches!(self, Self::Found(found) if found.is_mistake())
    }

    pub fn is_reference(&self) -> bool {
        matches!(self, Self::Found(found) if found.is_reference())
    }

    /// Points a problem that has no place yet at this diagram.
    pub fn blame(&self, problem: Diagnostic) -> Diagnostic {
        blame(self.text(), problem)
    }
}

/// A diagram that the options alone describe has no text to point at.
pub(super) fn blame(text: &Passage, problem: Diagnostic) -> Diagnostic {
    if text.is_empty() {
        problem
    } else {
        problem.at(text)
    }
}
