//! All the diagrams in the editor's text, of whatever kinds.

use crate::diagram::{Diagram, DiagramText, Input, Series};
use crate::notation::markup::written_value;
use crate::options::{OptionId, Options};
use crate::scan::Form;
use crate::source::{Passage, Result};

/// An input gives only its first kind of diagram. These are the kinds: SGF, tags, other games, and our links.
const KINDS: usize = 4;
/// What an empty text is drawn as, and what the first click makes of it.
const EMPTY_BOARD: &str = "<hexboard size=\"7x7\"\n  />";

pub(super) struct Diagrams {
    pub text: Passage,
    input: Input,
}

impl Diagrams {
    pub fn new(text: &str) -> Self {
        let is_empty = text.trim().is_empty();
        let text = Passage::new("source", if is_empty { EMPTY_BOARD } else { text });
        let found = Input::of_any_text(&text).sources;
        Self {
            input: Input {
                sources: with_those_between(&text, found, KINDS - 1),
            },
            text,
        }
    }

    /// The diagrams come in the order of the text.
    pub fn all(&self) -> &[DiagramText] {
        &self.input.sources
    }

    /// Gives `index`, or that of the last diagram if the text has lost diagrams since it was chosen.
    pub fn nearest(&self, index: usize) -> usize {
        index.min(self.all().len().saturating_sub(1))
    }

    /// The diagram that holds the byte at `offset`, or that only white space parts from it.
    pub fn index_at(&self, offset: usize) -> Option<usize> {
        let starts_by_then = |source: &DiagramText| source.text().span().start <= offset;
        let index = self.all().iter().rposition(starts_by_then)?;
        let end = self.all()[index].text().span().end;
        let between = self.text.get(end..offset).unwrap_or_default();
        between.trim().is_empty().then_some(index)
    }

    pub fn get(&self, index: usize) -> Result<&DiagramText> {
        self.input.pick(Some(self.nearest(index) + 1), "")
    }

    /// Reads one diagram, with what it takes from those before it.
    pub fn read(&self, index: usize, options: &Options) -> Result<Diagram> {
        let number = Some(self.nearest(index) + 1);
        let series = Series::with_shared_work(options);
        let resolved = self.input.pick_resolved(number, "", series, options)?;
        resolved.read(options)
    }
}

/// Adds to `found` whatever diagrams stand in the rest of `text`.
fn with_those_between(text: &Passage, found: Vec<DiagramText>, depth: usize) -> Vec<DiagramText> {
    if depth == 0 || found.is_empty() {
        return found;
    }
    let search = |start: usize, end: usize| {
        let Some(gap) = text.get(start..end).filter(|gap| !gap.trim().is_empty()) else {
            return Vec::new();
        };
        let gap = text.part(gap);
        let mut sources = Input::of_any_text(&gap).sources;
        sources.retain(stands_alone);
        with_those_between(&gap, sources, depth - 1)
    };
    let start_of_text = text.span().start;
    let mut all = Vec::new();
    let mut reached = 0;
    for source in found {
        let place = source.text().span();
        if !ends_unclosed(&all) {
            all.extend(search(reached, place.start - start_of_text));
        }
        reached = reached.max(place.end - start_of_text);
        all.push(source);
    }
    if !ends_unclosed(&all) {
        all.extend(search(reached, text.len()));
    }
    all
}

/// What follows a tag that is never closed is its attributes, and no diagram of its own.
fn ends_unclosed(sources: &[DiagramText]) -> bool {
    matches!(sources.last(), Some(DiagramText::Found(found)) if matches!(found.form, Form::Unclosed(_)))
}

/// Options that are typed beside a game do not stand alone, nor do mistyped tags that another diagram already warns of.
fn stands_alone(source: &DiagramText) -> bool {
    match source {
        DiagramText::Attributes(text) => [OptionId::SIZE, OptionId::CONTENTS]
            .into_iter()
            .all(|option| written_value(text, option).is_some()),
        DiagramText::Found(found) => found.is_diagram(),
        _ => true,
    }
}
