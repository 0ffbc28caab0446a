//! A game as a series of figures, as a book prints it.

use std::num::NonZeroUsize;

use super::resolved::Diagram;
use crate::options::Options;
use crate::source::{Diagnostic, Result};

impl Diagram {
    /// One figure for every `length` of the moves shown, with only those numbered.
    pub(crate) fn split(&self, length: NonZeroUsize) -> Result<impl Iterator<Item = Result<Self>>> {
        let total = self.record_moves_shown().unwrap_or(self.moves_shown);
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
            let mut options = Options::new()
                .with("upto", end.to_string())?
                .with("numbers", format!("{}-{end}", start + 1))?;
            // `moves` go on from the last position only.
            if end < total && self.reading.moves.is_some() {
                options = options.with("moves", "")?;
            }
            return Ok(self.with(&options)?.into_owned());
        }
        let moves = self.game.moves();
        let options = Options::new().with("upto", moves[end - 1].number.to_string())?;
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
