//! One game's text, found but not yet read.

use super::foreign::Foreign;
use super::{gtp, json, list, printed, sgf, sites, six};
use crate::game::Record;
use crate::options::{GameOptions, Level};
use crate::source::{Diagnostic, Passage, Result, Warnings, quoted};

#[derive(Clone)]
pub(crate) struct RecordText {
    pub(super) kind: Kind,
    /// The game's place in the input.
    pub whole: Passage,
    /// The game's text, without any options that are typed in it.
    pub text: Passage,
    /// The options that are typed in the game or beside it.
    pub options: Vec<Passage>,
    /// What stands before the game, if it is the first, and what stands after it.
    pub(super) before: Passage,
    pub(super) after: Passage,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Sgf,
    /// A site's link.
    Link,
    /// What follows the `#` of a HexWorld link.
    Fragment,
    /// What follows the `#` of a TRMPH link, with the winner after it.
    TrmphFragment,
    Gtp,
    Printed,
    List,
    /// A list as JSON or Python writes it.
    BracketedList,
    PlayHex,
    /// A file of Six that starts from a position. Its other files are lists.
    Six,
    /// A format that we can name but do not read.
    Foreign(Foreign),
}

impl RecordText {
    /// Whether the game's text means the same on one line.
    pub fn can_be_folded(&self) -> bool {
        self.kind == Kind::Sgf || !self.text.contains(['\n', '\r'])
    }

    /// The record, and the options that its link asks for.
    pub fn read(&self, options: &GameOptions, warnings: &mut Warnings) -> Result<(Record, Level)> {
        self.warn_of_leftovers(warnings);
        let text = &self.text;
        let plain_swap = options.swap.unwrap_or(options.convention_swap);
        let record = match self.kind {
            Kind::Link => return sites::read_link(text, warnings),
            Kind::Fragment => return Ok(sites::read_fragment(text, warnings)),
            Kind::TrmphFragment => sites::read_trmph(text, warnings),
            Kind::Sgf => sgf::read(text, options, warnings)?,
            Kind::Gtp => gtp::read(text, options.swap, warnings),
            Kind::Printed => printed::read(text)?,
            Kind::List => list::read(text, plain_swap, warnings),
            Kind::BracketedList => json::read_list(text, plain_swap),
            Kind::PlayHex => json::read_game(text)?,
            Kind::Six => six::read(text, plain_swap, warnings)?,
            Kind::Foreign(foreign) => return Err(foreign.refusal(text).at(text)),
        };
        Ok((record, Level::default()))
    }

    fn warn_of_leftovers(&self, warnings: &mut Warnings) {
        for outside in [&self.before, &self.after] {
            if let Some(node) = sgf::first_move_in(outside) {
                warnings.push(outside, node, || {
                    Diagnostic::new("stray-move", format!("{} stands outside the game, and is not played", quoted(node)))
                        .with_hint("look for a `)` too many, or for a `]` in a comment, which SGF writes as `\\]`")
                });
            } else if let Some(line) = first_moves_in(outside) {
                warnings.push(outside, line, || {
                    Diagnostic::new(
                        "stray-move",
                        format!(
                            "{} stands outside the game, and is not played",
                            quoted(line)
                        ),
                    )
                    .with_hint(match self.kind {
                        Kind::Link | Kind::Fragment | Kind::TrmphFragment => {
                            "a link cannot hold a space or a line end; `moves=` plays on from a game"
                        }
                        _ => "`moves=` plays on from a game or a position",
                    })
                });
            }
        }
    }
}

/// A line that is nothing but moves. Prose round a game may well mention cells.
fn first_moves_in(text: &str) -> Option<&str> {
    let lines = text.split(['\n', '\r']).map(str::trim);
    lines
        .filter(|line| line.contains(|next: char| next.is_ascii_digit()))
        .find(|line| list::is_moves_alone(line))
}
