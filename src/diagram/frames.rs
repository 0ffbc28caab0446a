//! The boards of an animation: the start, and the position after each move shown.

use super::shown::Diagram;
use crate::board::Board;
use crate::game::{Replay, Stop};
use crate::limits::check_frames;
use crate::source::{Result, Warnings};

/// Laying a cell out for one frame costs about as much as writing this many.
const WORK_PER_CELL: u64 = 8;

impl Diagram {
    #[cfg(feature = "gif")]
    fn earlier_frames(&self) -> Vec<usize> {
        self.game
            .frames_before(self.moves_shown(), &self.unfinished_board())
    }

    /// Fails where they are over a limit. The last is the diagram's own board.
    #[cfg(feature = "gif")]
    pub(crate) fn frames(&self) -> Result<impl Iterator<Item = Board>> {
        self.frames_after(self.earlier_frames())
    }

    /// The board after each of those rising numbers of moves, and then the diagram's own.
    pub(crate) fn frames_after(&self, counts: Vec<usize>) -> Result<impl Iterator<Item = Board>> {
        let frame_count = counts.len() + 1;
        let last = self.board();
        check_frames(frame_count)?;
        let work_per_frame = last.size().area() as u64 * WORK_PER_CELL + self.reading.work;
        self.options
            .limits()
            .work()
            .charge(work_per_frame.saturating_mul(frame_count as u64))?;

        let mut replay = Replay::new(&self.game);
        let earlier = counts.into_iter().map(move |moves| {
            replay.advance_to(Stop::After(moves));
            let position = replay.clone().into_position(self.settled.game.numbering());
            let mut board = self
                .reading
                .finish
                .apply(position, &mut Warnings::default());
            // A crop that followed the stones would make the picture jump.
            if board.size() == last.size() {
                board.hide_where(|cell| last.spot(cell).hidden);
            }
            board
        });
        Ok(earlier.chain([last.clone()]))
    }
}
