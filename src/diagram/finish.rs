//! The last touches to a position: its highlights, and then its transform.

use crate::board::{Board, BoardShape, Size, Transform};
use crate::limits::Work;
use crate::notation::markup::{Highlight, read_highlights};
use crate::options::BoardOptions;
use crate::source::{Diagnostic, Result, Warnings};

pub(crate) struct Finish {
    highlights: Vec<Highlight>,
    pub transform: Transform,
}

impl Finish {
    pub(super) fn read(
        options: &BoardOptions,
        size: Size,
        warnings: &mut Warnings,
        work: &mut Work,
    ) -> Result<Self> {
        if options.transform.turns_half && size.shape == BoardShape::Y {
            return Err(Diagnostic::new("bad-value", "a Y board has no half turn")
                .with_hint("to stand it on its head, choose another `orientation`"));
        }
        let highlights = options
            .highlight
            .as_ref()
            .map(|text| read_highlights(text, size, warnings, work));
        Ok(Self {
            highlights: highlights.transpose()?.unwrap_or_default(),
            transform: options.transform,
        })
    }

    pub fn apply(&self, mut board: Board, warnings: &mut Warnings) -> Board {
        for highlight in &self.highlights {
            highlight.apply_to(&mut board, warnings);
        }
        board.transformed(self.transform)
    }
}
