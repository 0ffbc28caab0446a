//! The boards of an animation: the start, and the position after each move shown.

use super::shown::Diagram;
use crate::board::Board;
use crate::game::{Replay, Stop};
use crate::limits::check_frames;
use crate::source::Result;

/// Laying a cell out for one frame costs about as much as writing this many.
const WORK_PER_CELL: u64 = 8;

impl Diagram {
    /// Fails where that many boards are over a limit.
    pub(super) fn check_frames(&self, count: usize) -> Result<()> {
        check_frames(count)?;
        let work_per_frame = self.board().size().area() as u64 * WORK_PER_CELL + self.reading.work;
        let mut work = self.options.limits().work();
        work.charge(work_per_frame.saturating_mul(count as u64))
    }

    /// The diagram as its animation ends. That is at the end of any span, whatever a still picture shows.
    #[cfg(feature = "gif")]
    pub(crate) fn at_last_frame(&self) -> std::borrow::Cow<'_, Self> {
        let mut diagram = std::borrow::Cow::Borrowed(self);
        // A puzzle's span is its answer.
        let goes_on =
            |span: &super::span::Span| span.end != self.moves_shown() && !self.is_puzzle();
        if let Some(span) = self.span.filter(goes_on) {
            let stop = super::span::stop_after(span.end, &self.game);
            let position = self
                .game
                .numbered_position(stop, self.settled.game.numbering());
            diagram.to_mut().board = self.step_board(position, &self.game, span.end);
            diagram.to_mut().stop = stop;
            diagram.to_mut().settled.look.heading = self.step_heading(&self.game, span.end);
        }
        diagram
    }

    /// Each board with its heading. Fails where they are over a limit. The last is the diagram's own board.
    #[cfg(feature = "gif")]
    pub(crate) fn frames(&self) -> Result<impl Iterator<Item = (Board, Option<String>)>> {
        let start = self.span.map_or(0, |span| span.start);
        let counts = self
            .game
            .frames_before(start, self.moves_shown(), &self.unfinished_board());
        self.check_frames(counts.len() + 1)?;
        let last = self.board();
        let mut replay = Replay::new(&self.game);
        let earlier = counts.into_iter().map(move |moves| {
            replay.advance_to(Stop::After(moves));
            let position = replay.clone().into_position(self.settled.game.numbering());
            let mut board = self.step_board(position, &self.game, moves);
            // A crop that followed the stones would make the picture jump.
            if board.size() == last.size() {
                board.hide_where(|cell| last.spot(cell).hidden);
            }
            (board, self.step_heading(&self.game, moves))
        });
        Ok(earlier.chain([(last.clone(), self.settled.look.heading.clone())]))
    }
}
