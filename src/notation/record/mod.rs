//! Game records: SGF, Little Golem, HexWorld and TRMPH links, and move lists.

mod formats;
mod list;
mod sgf;
mod sites;

pub(crate) use formats::FORMATS;

use crate::game::Record;
use crate::options::{GameOptions, Level};
use crate::source::{Passage, Result, Warnings};

/// One game's text, not yet read.
#[derive(Clone)]
pub(crate) struct RecordText {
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

impl RecordText {
    /// The record, and the options that its link asks for.
    pub fn read(&self, options: &GameOptions, warnings: &mut Warnings) -> Result<(Record, Level)> {
        let record = match self.kind {
            Kind::Link => return sites::read_link(&self.text, warnings),
            Kind::Fragment => return Ok(sites::read_fragment(&self.text, warnings)),
            Kind::Sgf => sgf::read(&self.text, options, warnings)?,
            Kind::List => list::read(&self.text, options.swap.unwrap_or(options.convention_swap)),
        };
        Ok((record, Level::default()))
    }
}

fn records<'a>(
    kind: Kind,
    text: &Passage,
    parts: impl IntoIterator<Item = &'a str>,
) -> Vec<RecordText> {
    parts
        .into_iter()
        .map(|part| RecordText {
            kind,
            text: text.part(part),
        })
        .collect()
}

/// The games of a text that starts as SGF.
pub(crate) fn leading_sgf(text: &Passage) -> Vec<RecordText> {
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
pub(crate) fn find(text: &Passage) -> Vec<RecordText> {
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
pub(crate) fn expected(text: &Passage) -> Vec<RecordText> {
    let kinds: [fn(&Passage) -> Vec<RecordText>; 3] = [leading_sgf, find, |text| {
        records(Kind::List, text, list::starts(text).then_some(&**text))
    }];
    kinds
        .into_iter()
        .map(|find| find(text))
        .find(|found| !found.is_empty())
        .unwrap_or_default()
}

/// Whether one word is a link, or the part of one after its `#`.
#[cfg(feature = "cli")]
pub(crate) fn is_link(word: &str) -> bool {
    word.contains("://")
        || !sites::find_links(word).is_empty()
        || word.contains([',', '#']) && sites::fragment(word).is_some()
}
