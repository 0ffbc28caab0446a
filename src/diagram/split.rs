//! A game as a series of figures, as a book prints it.

use std::num::NonZeroUsize;

use super::reading::stop_asked_for;
use super::shown::Diagram;
use super::span::Span;
use crate::board::Board;
use crate::game::{Move, Stop};
use crate::options::Options;
use crate::source::{Diagnostic, Result};

impl Diagram {
    /// One figure for every `length` of the moves shown, with only those numbered. Its steps and its animation
    /// run through just those.
    pub(crate) fn split(&self, length: NonZeroUsize) -> Result<impl Iterator<Item = Result<Self>>> {
        let reading = &self.reading;
        // `upto` cannot cut the `moves` that follow a record or inherited moves.
        let total = if reading.base_game.leads_to_moves() {
            let game = &reading.base_game;
            game.moves_until(stop_asked_for(
                game,
                reading.record.as_ref(),
                &self.settled.game,
            ))
        } else {
            self.moves_shown()
        };
        let Span { start: first, end } = self.span.unwrap_or(Span {
            start: 0,
            end: total,
        });
        let total = total.min(end);
        if total <= first {
            return Err(
                Diagnostic::new("no-moves", "the diagram has no moves to split")
                    .with_hint("give a game, `moves` or numbered stones"),
            );
        }
        let starts = (first..total).step_by(length.get());
        Ok(starts.map(move |start| {
            let end = total.min(start.saturating_add(length.get()));
            let mut part = self.part(start, end, total)?;
            let end = part.moves_shown();
            part.span = Some(Span {
                start: start.min(end),
                end,
            });
            Ok(part)
        }))
    }

    /// The position after `end` moves, with no numbers on the first `start` of them.
    fn part(&self, start: usize, end: usize, total: usize) -> Result<Self> {
        let leads_to_moves = self.reading.base_game.leads_to_moves();
        let mut options = Options::new().with("span", "")?;
        // `moves` go on from the last position only.
        if leads_to_moves && end < total && self.reading.moves.is_some() {
            options = options.with("moves", "")?;
        }
        if leads_to_moves {
            options = options.with(
                "numbers",
                span_of_numbers(&self.reading.base_game.moves()[start..end]),
            )?;
        }
        if self.reading.record.is_some() {
            return Ok(self.with(&options.with("upto", end)?)?.into_owned());
        }
        // Written moves can have any numbers, even the same one twice, so `upto` cannot count them.
        let mut part = self.with(&options)?.after(end)?;
        let [first, earlier] = [0, start].map(|moves| part.finished_position(moves));
        for (cell, spot) in part.board.cells_mut() {
            let then = earlier.spot(cell);
            let was_played =
                (then.stone, then.label) != (first.spot(cell).stone, first.spot(cell).label);
            if was_played && (then.stone, then.label) == (spot.stone, spot.label) {
                spot.label = None;
            }
        }
        Ok(part)
    }

    fn finished_position(&self, moves: usize) -> Board {
        let position = self
            .game
            .numbered_position(Stop::After(moves), self.settled.game.numbering());
        self.finished(position)
    }
}

/// From the lowest to the highest, since `MN` can give a record's moves any numbers.
fn span_of_numbers(moves: &[Move]) -> String {
    let numbers = moves.iter().map(|played| played.number.max(1));
    let lowest = numbers.clone().min().unwrap_or(1);
    let highest = numbers.max().unwrap_or(1);
    format!("{lowest}-{highest}")
}
