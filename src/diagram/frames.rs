//! The boards of an animation: a game move by move, or a diagram's numbered stones in order.

use std::collections::BTreeSet;

use super::Diagram;
use super::diagram::paint;
use super::replay::Replay;
use crate::board::{Board, Spot};
use crate::limits::check_frames;
use crate::source::{Result, Warnings};

/// Laying a cell out for one frame costs about as much as writing this many.
const WORK_PER_CELL: u64 = 8;

fn move_number(spot: &Spot) -> Option<u32> {
    spot.label
        .filter(|_| spot.stone.is_some() && !spot.hidden)?
        .as_number()
}

impl Diagram {
    pub(crate) fn frame_count(&self) -> usize {
        1 + self
            .progress
            .map_or_else(|| self.move_numbers().len(), |progress| progress.shown)
    }

    fn move_numbers(&self) -> BTreeSet<u32> {
        self.board()
            .cells()
            .filter_map(|(_, spot)| move_number(spot))
            .collect()
    }

    /// The first board is that before any move, and the last is the diagram's own.
    pub(crate) fn each_frame(&self, visit: &mut dyn FnMut(&Board) -> Result<()>) -> Result<()> {
        let (frames, last) = (self.frame_count(), self.board());
        check_frames(frames)?;
        let limits = self.recipe.options.limits();
        let mut work = limits.work();
        work.charge(
            (frames as u64).saturating_mul(last.size().area() as u64 * WORK_PER_CELL + self.work),
        )?;

        // Reading has told of every slip already.
        let unheard = &mut Warnings::default();
        if let Some(game) = self.recipe.game(&self.values, unheard)? {
            let mut replay = Replay::new(
                &game,
                self.recipe.board_for(&game, &self.values, unheard)?,
                &mut limits.work(),
            )?;
            for upto in 0..frames - 1 {
                replay.advance(upto, unheard);
                let mut board = paint(
                    replay.position(&self.values),
                    &self.values,
                    unheard,
                    &mut limits.work(),
                )?;
                // A crop that followed the stones would make the picture jump.
                if board.size() == last.size() {
                    board.hide_where(|cell| last.spot(cell).hidden);
                }
                visit(&board)?;
            }
        } else {
            for next in self.move_numbers() {
                let mut board = last.clone();
                let to_come = last
                    .cells()
                    .filter(|(_, spot)| move_number(spot).is_some_and(|number| number >= next));
                to_come.for_each(|(cell, _)| board.put(cell, None, None));
                visit(&board)?;
            }
        }
        visit(last)
    }
}
