//! Drawing lines and arrows, and erasing them.

use serde::Deserialize;

use super::draft::Draft;
use crate::board::{Cell, Line, Size};
use crate::diagram::Diagram;
use crate::notation::markup::amend::{with_line, without_lines};
use crate::options::OptionId;
use crate::source::Result;

/// A line that comes this near to a cell's centre runs through the cell. A line between two cells is 0.5 from each.
const NEAR: f64 = 0.45;

#[derive(Deserialize)]
pub(super) struct NewLine {
    from: String,
    to: String,
    arrow: bool,
    dashed: bool,
    /// An empty colour stands for the theme's own.
    color: String,
    /// The transform of the picture that it was drawn on.
    pub transform: Option<Vec<String>>,
}

impl NewLine {
    pub fn add_to(&self, draft: &mut Draft<'_>) -> Result<()> {
        let diagram = draft.diagram()?;
        let mut board = diagram.board().clone();
        let cells = vec![self.from.parse()?, self.to.parse()?];
        for cell in &cells {
            board.get_mut(*cell)?;
        }
        let color = (!self.color.is_empty()).then(|| self.color.parse());
        board.lines = vec![Line {
            cells,
            color: color.transpose()?,
            has_head: self.arrow,
            is_dashed: self.dashed,
            side: None,
        }];
        // The line is drawn on what is shown, and the markup holds what that is made from.
        let board = board.transformed(diagram.reading.finish.transform);
        let (option, old) = markup(draft, &diagram, self.arrow);
        draft.amend(option, &old, &with_line(&old, &board.lines[0]));
        Ok(())
    }
}

/// The option for arrows, or that for lines, and its markup.
fn markup(draft: &Draft<'_>, diagram: &Diagram, has_head: bool) -> (OptionId, String) {
    let options = &diagram.settled.board;
    let (option, in_effect) = if has_head {
        (OptionId::ARROWS, &options.arrows)
    } else {
        (OptionId::LINES, &options.lines)
    };
    (option, draft.markup(option, in_effect.as_ref()))
}

/// Takes away each line and arrow that `goes`.
pub(super) fn erase(
    draft: &mut Draft<'_>,
    diagram: &Diagram,
    size: Size,
    goes: impl Fn(&Line) -> bool,
) {
    for has_head in [false, true] {
        let (option, old) = markup(draft, diagram, has_head);
        draft.amend(option, &old, &without_lines(&old, size, &goes));
    }
}

/// The cells that a line runs through. Some of them come more than once.
pub(super) fn cells_under(line: &Line, size: Size) -> impl Iterator<Item = Cell> {
    let mut corners = line.cells.clone();
    corners.extend(line.landing(size).map(|landing| landing.cell));
    let stretches: Vec<[Cell; 2]> = corners.array_windows().copied().collect();
    stretches.into_iter().flat_map(|[from, to]| along(from, to))
}

/// Walks from one cell to the other in quarters of a cell.
fn along(from: Cell, to: Cell) -> impl Iterator<Item = Cell> {
    let steps = 4 * Line::length_of(&[from, to]).max(1);
    (0..=steps).filter_map(move |step| {
        let part = step as f64 / steps as f64;
        let between = |from: u32, to: u32| f64::from(from) * (1.0 - part) + f64::from(to) * part;
        let col = between(from.col(), to.col());
        let row = between(from.row(), to.row());
        let across = col - col.round();
        let down = row - row.round();
        // Rows and columns meet at 60 degrees.
        let distance = (across * across + across * down + down * down).sqrt();
        (distance < NEAR).then(|| Cell::new(col.round() as u32, row.round() as u32))
    })
}
