//! The positions that a reader can step through.

use std::borrow::Cow;

use super::shown::Diagram;
use crate::options::Options;
use crate::source::Result;

impl Diagram {
    /// This diagram at the end of its game, which `upto` or a puzzle may have stopped short of.
    pub(crate) fn played_out(&self) -> Result<Cow<'_, Self>> {
        let is_at_end = |diagram: &Self| diagram.moves_shown() == diagram.game.moves().len();
        if is_at_end(self) {
            return Ok(Cow::Borrowed(self));
        }
        // `upto` has to stay where `moves` branch off from it.
        let solved = Options::new().with("steps", "on")?;
        let diagram = self.with(&solved)?.into_owned();
        if is_at_end(&diagram) {
            return Ok(Cow::Owned(diagram));
        }
        let moves = self.game.moves();
        let numbers = moves.iter().map(|played| played.number as usize);
        let last = numbers.fold(moves.len(), usize::max);
        // One more, so that an illegal move that ends the game is reported.
        let to_end = solved.with("upto", last + 1)?;
        Ok(Cow::Owned(self.with(&to_end)?.into_owned()))
    }

    /// How many moves each step has, in order. One player's moves that share a number make one step.
    pub(crate) fn moves_of_steps(&self) -> Vec<usize> {
        let moves = self.game.moves();
        let splits_a_move = |count: usize| match (moves[..count].last(), moves.get(count)) {
            (Some(last), Some(next)) => last.number == next.number && last.player == next.player,
            _ => false,
        };
        (0..=moves.len())
            .filter(|&count| count == self.moves_shown() || !splits_a_move(count))
            .collect()
    }
}
