//! Game records: SGF, Little Golem, HexWorld and TRMPH links, and move lists.

mod list;
mod sgf;
mod sites;

use std::ops::Range;

use crate::board::{Move, Step};
use crate::options::Values;
use crate::source::{Passage, Result, Warnings};

pub(crate) const FORMATS: &str =
    "SGF, Little Golem's .hsgf, a HexWorld or TRMPH link, or a list of moves";

/// One game's text, not yet read.
#[derive(Clone)]
pub(crate) struct Record {
    kind: Kind,
    pub text: Passage,
}

#[derive(Clone, Copy)]
enum Kind {
    Sgf,
    Link,
    Fragment,
    List,
}

pub(crate) struct Game {
    /// Rows, then columns.
    pub size: (u64, u64),
    pub is_size_guessed: bool,
    /// Each with its bytes in `text`.
    pub steps: Vec<(Step, Range<usize>)>,
    pub text: Passage,
    /// How many moves to show, if not all.
    pub cursor: Option<usize>,
    /// Options that a link asks for.
    pub wishes: Vec<(&'static str, String)>,
}

/// HexWorld's and SGF's, and the least for a move list.
const USUAL_SIDE: u64 = 11;

impl Game {
    fn new(text: &Passage) -> Self {
        Self {
            size: (USUAL_SIDE, USUAL_SIDE),
            is_size_guessed: false,
            steps: Vec::new(),
            text: text.clone(),
            cursor: None,
            wishes: Vec::new(),
        }
    }

    /// `written` is a slice of the game's text.
    fn push(&mut self, step: Step, written: &str) {
        self.steps.push((step, self.text.range_of(written)));
    }

    fn push_move(&mut self, played: Move, written: &str) {
        self.push(Step::Move(None, played), written);
    }

    pub fn moves(&self) -> usize {
        self.steps
            .iter()
            .filter(|(step, _)| matches!(step, Step::Move(..)))
            .count()
    }
}

impl Record {
    pub fn read(&self, values: &Values, warnings: &mut Warnings) -> Result<Game> {
        match self.kind {
            Kind::Sgf => sgf::read(&self.text, values, warnings),
            Kind::Link => sites::read_link(&self.text, warnings),
            Kind::Fragment => Ok(sites::read_fragment(&self.text, warnings)),
            Kind::List => Ok(list::read(&self.text, values.list_swap)),
        }
    }
}

fn records<'a>(
    kind: Kind,
    text: &Passage,
    parts: impl IntoIterator<Item = &'a str>,
) -> Vec<Record> {
    parts
        .into_iter()
        .map(|part| Record {
            kind,
            text: text.part(part),
        })
        .collect()
}

/// The games of a text that starts as SGF.
pub(crate) fn leading_sgf(text: &Passage) -> Vec<Record> {
    records(
        Kind::Sgf,
        text,
        sgf::starts(text)
            .then(|| sgf::trees(text))
            .into_iter()
            .flatten(),
    )
}

/// The games of any other text: the first kind that it holds.
pub(crate) fn find(text: &Passage) -> Vec<Record> {
    type Finder = fn(&str) -> Vec<&str>;
    let kinds: [(Kind, Finder); 4] = [
        (Kind::Link, links_outside_games),
        (Kind::Sgf, sgf::trees),
        (Kind::Fragment, |text| {
            sites::fragment(text).into_iter().collect()
        }),
        (Kind::List, |text| list::find(text).into_iter().collect()),
    ];
    kinds
        .into_iter()
        .map(|(kind, find)| records(kind, text, find(text)))
        .find(|found| !found.is_empty())
        .unwrap_or_default()
}

/// A link in a game's comment is no second game.
fn links_outside_games(text: &str) -> Vec<&str> {
    let mut links = sites::find_links(text);
    let trees = if links.is_empty() {
        Vec::new()
    } else {
        sgf::trees(text)
    };
    links.retain(|link| {
        let begun = &trees[..trees.partition_point(|tree| tree.as_ptr() <= link.as_ptr())];
        !begun
            .last()
            .is_some_and(|tree| tree.as_bytes().as_ptr_range().contains(&link.as_ptr()))
    });
    links
}

/// The games of a text that is known to be meant as one, so that a single move is enough to make it a list.
pub(crate) fn expected(text: &Passage) -> Vec<Record> {
    let kinds: [fn(&Passage) -> Vec<Record>; 3] = [leading_sgf, find, |text| {
        records(Kind::List, text, list::starts(text).then_some(&**text))
    }];
    kinds
        .into_iter()
        .map(|find| find(text))
        .find(|found| !found.is_empty())
        .unwrap_or_default()
}

/// Whether one word is a link, or the part of one after its `#`.
pub(crate) fn is_link(word: &str) -> bool {
    word.contains("://")
        || !sites::find_links(word).is_empty()
        || word.contains([',', '#']) && sites::fragment(word).is_some()
}
