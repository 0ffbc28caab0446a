//! A game as a series of figures, as a book prints it.

use std::num::NonZeroUsize;

use super::reading::moves_asked_for;
use super::resolved::Diagram;
use crate::options::Options;
use crate::source::{Diagnostic, Result};

impl Diagram {
    /// One figure for every `length` of the moves shown, with only those numbered.
    pub(crate) fn split(&self, length: NonZeroUsize) -> Result<impl Iterator<Item = Result<Self>>> {
        let reading = &self.reading;
        // `upto` cannot cut the `moves` that follow a record or inherited moves.
        let total = if reading.game.leads_to_moves() {
            moves_asked_for(&reading.game, reading.record.as_ref(), &self.settled)
                .min(reading.game.moves().len())
        } else {
            self.moves_shown
        };
        if total == 0 {
            return Err(
                Diagnostic::new("no-moves", "the diagram has no moves to split")
                    .with_hint("give a game, `moves` or numbered stones"),
            );
        }
        let starts = (0..total).step_by(length.get());
        Ok(starts.map(move |start| {
            self.part(start, total.min(start.saturating_add(length.get())), total)
        }))
    }

    /// After `end` moves, with the first `start` of them bare.
    fn part(&self, start: usize, end: usize, total: usize) -> Result<Self> {
        if self.reading.record.is_some() {
            // `MN` can give the moves other numbers than their count.
            let numbers = self.reading.game.moves()[start..end]
                .iter()
                .map(|played| played.number.max(1));
            let first = numbers.clone().min().unwrap_or(1);
            let last = numbers.max().unwrap_or(1);
            let mut options = Options::new()
                .with("upto", end.to_string())?
                .with("numbers", format!("{first}-{last}"))?;
            // `moves` go on from the last position only.
            if end < total && self.reading.moves.is_some() {
                options = options.with("moves", "")?;
            }
            return Ok(self.with(&options)?.into_owned());
        }
        let moves = self.game.moves();
        let last = moves[end - 1].number;
        let mut options = Options::new().with("upto", last)?;
        if self.reading.game.leads_to_moves() {
            let first = moves[start].number.min(last);
            options = options.with("numbers", format!("{first}-{last}"))?;
            if end < total {
                options = options.with("moves", "")?;
            }
        }
        let mut part = self.with(&options)?.into_owned();
        for cell in part.board.size().cells() {
            let spot = part.board.spot_mut(cell);
            let number = spot
                .stone
                .and(spot.label)
                .and_then(|label| label.as_number());
            if number.is_some_and(|number| number < moves[start].number) {
                spot.label = None;
            }
        }
        Ok(part)
    }
}
