//! What a list's headers and titles settle: the size, the first player and the game's details.

use super::headers::{Header, cells_in, side_in_title, turn_in_title};
use super::tokens::Color;
use crate::board::Player;
use crate::game::{Details, Record, RecordedMove, Step};
use crate::source::{Diagnostic, Passage, Warnings, quoted};

#[derive(Default)]
pub(super) struct Settings<'a> {
    /// The columns and the rows that a header states.
    size: Option<(u64, u64)>,
    /// The side that a title suggests.
    possible_side: Option<u64>,
    /// The first player, and the words that say so.
    first: Option<(Player, &'a str)>,
    details: Details,
    /// How many moves stand before the line that is being read.
    pub moves_before: usize,
}

impl<'a> Settings<'a> {
    pub fn take_header(
        &mut self,
        header: Header<'_>,
        written: &'a str,
        text: &Passage,
        warnings: &mut Warnings,
    ) {
        let mut problem = None;
        match header {
            Header::Size(cols, rows) => problem = self.set_size((cols, rows)),
            Header::PossibleSide(side) => _ = self.possible_side.get_or_insert(side),
            Header::First(Color::BlackOrBlue) | Header::Unreadable => {
                problem = Some("is not understood")
            }
            Header::First(color) => problem = self.set_first(player(color), written),
            Header::Name(Color::First, name) => self.details.red = Some(name.into()),
            Header::Name(Color::Second, name) => self.details.blue = Some(name.into()),
            Header::Event(event) => self.details.event = Some(event.into()),
            Header::Date(date) => self.details.date = Some(date.into()),
            Header::Result(result) => self.details.result = Some(result.into()),
            Header::Name(Color::BlackOrBlue, _) | Header::Other => {}
        }
        // Between quotes, one word like a cell is a name, as in `[Event "Group A1"]`.
        let harmless_cells = usize::from(written.starts_with('['));
        if let Some(problem) = problem {
            warnings.push(text, written, || does_not_count(written, problem));
        } else if cells_in(written).nth(harmless_cells).is_some() {
            warnings.push(text, written, || {
                Diagnostic::new(
                    "stray-move",
                    format!(
                        "what looks like a move in {} is not played",
                        quoted(written)
                    ),
                )
                .with_hint("a move in a header does not count; put it in the list if it should")
            });
        }
    }

    /// Takes what a line that is no header says. `lead` is the part of it before any move.
    pub fn take_title(
        &mut self,
        line: &str,
        lead: &'a str,
        text: &Passage,
        warnings: &mut Warnings,
    ) {
        if self.moves_before == 0 && self.possible_side.is_none() {
            self.possible_side = side_in_title(line);
        }
        let Some((color, clause)) = turn_in_title(lead) else {
            return;
        };
        // After some moves, `Blue to move` may just say who is next.
        let is_first_players_turn = self.moves_before.is_multiple_of(2);
        let names_next_player = self.moves_before > 0
            && clause
                .split_whitespace()
                .any(|word| word.eq_ignore_ascii_case("to"))
            && is_first_players_turn == (player(color) == self.first_player());
        if !names_next_player && let Some(problem) = self.set_first(player(color), clause) {
            warnings.push(text, clause, || does_not_count(clause, problem));
        }
    }

    fn first_player(&self) -> Player {
        self.first.map_or(Player::Red, |(player, _)| player)
    }

    /// Sets the size, or gives the reason not to.
    fn set_size(&mut self, size: (u64, u64)) -> Option<&'static str> {
        match self.size {
            Some(earlier) => (earlier != size).then_some("contradicts an earlier size"),
            None if self.moves_before > 0 => Some("stands after the first move"),
            None => {
                self.size = Some(size);
                None
            }
        }
    }

    /// Sets the first player, or gives the reason not to.
    fn set_first(&mut self, player: Player, written: &'a str) -> Option<&'static str> {
        let differs = player != self.first_player();
        match self.first {
            _ if self.moves_before > 0 => differs.then_some("stands after the first move"),
            Some(_) => differs.then_some("contradicts an earlier line"),
            None => {
                self.first = Some((player, written));
                None
            }
        }
    }

    /// Gives a record with no moves yet its details and its first player.
    pub fn begin(&mut self, record: &mut Record) {
        record.details = std::mem::take(&mut self.details);
        if let Some((player, written)) = self.first {
            record.push(Step::Turn(player), written);
        }
    }

    /// Gives a record with all its moves its size. A title's numbers may mean something else, so they must fit the moves.
    pub fn finish(&self, record: &mut Record) {
        let fits = |side: &u64| {
            record.steps.iter().all(|(step, _)| match step {
                Step::Move(_, RecordedMove::Stone(place)) => (place.x.max(place.y) as u64) < *side,
                _ => true,
            })
        };
        let from_title = self.possible_side.filter(fits).map(|side| (side, side));
        match self.size.or(from_title) {
            Some(size) => (record.cols, record.rows) = size,
            None => record.guess_size(),
        }
    }
}

fn player(color: Color) -> Player {
    if color == Color::First {
        Player::Red
    } else {
        Player::Blue
    }
}

fn does_not_count(written: &str, problem: &str) -> Diagnostic {
    Diagnostic::new("stray-text", format!("{} {problem}, and does not count", quoted(written.trim())))
        .with_hint("write size=ROWSxCOLUMNS for the size, and `First: Red` or `First: Blue` before the moves for the turn")
}
