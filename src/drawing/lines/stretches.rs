//! The straight parts of a board's lines.

use foldhash::HashSet;

use crate::board::{Board, Boundary, Cell, Landing, Line, Shade, Side};
use crate::drawing::geometry::Point;
use crate::drawing::lattice::{Lattice, Place};

/// A straight part of a line.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Stretch {
    pub from: Cell,
    pub to: Goal,
    pub has_head: bool,
    pub is_dashed: bool,
    pub color: Option<Shade>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Goal {
    Cell(Cell),
    Side(Landing),
}

impl Goal {
    /// The cell that it lies on.
    pub fn cell(self) -> Cell {
        match self {
            Self::Cell(cell) => cell,
            Self::Side(landing) => landing.cell,
        }
    }

    /// Where the goal lies, measured from the centre of `origin`.
    pub(crate) fn point(self, origin: Cell, lattice: &Lattice) -> Point {
        let centre = lattice.centre(Place::of(self.cell(), origin));
        match self {
            Self::Cell(_) => centre,
            Self::Side(landing) => centre + corner(landing, lattice),
        }
    }
}

/// Where a line meets a side, measured from the centre of the cell that it lands on.
fn corner(landing: Landing, lattice: &Lattice) -> Point {
    let Lattice { across, down, .. } = *lattice;
    let (along, two_rows_out) = match landing.boundary {
        Boundary::Side(Side::Top) => (across, across - down * 2),
        Boundary::Side(Side::Bottom) => (across, down * 2 - across),
        Boundary::Side(Side::Left) => (down, down - across * 2),
        Boundary::Side(Side::Right) => (down, across * 2 - down),
        Boundary::FarDiagonal => (down - across, across + down),
        Boundary::NearDiagonal => (down - across, -(across + down)),
    };
    match landing.offset {
        0 => two_rows_out.scaled(1.0 / 3.0),
        offset => two_rows_out.scaled(1.0 / 6.0) + (along * offset).scaled(0.5),
    }
}

/// The stretches in the order of painting, cut to what is visible, and without any that a later one covers exactly.
pub(crate) fn visible_stretches(board: &Board) -> Vec<Stretch> {
    let mut stretches = Vec::new();
    let mut covered = HashSet::default();
    for line in board.lines.iter().rev() {
        let all = stretches_of(line, board).into_iter().rev();
        for stretch in all.filter_map(|stretch| visible_part(stretch, board)) {
            let shape = Stretch {
                color: None,
                ..stretch
            };
            if covered.insert(shape) {
                stretches.push(stretch);
            }
        }
    }
    stretches.reverse();
    stretches
}

/// A stretch that leaves a crop is cut as one that leaves the board is: at the last cell whose centre lies on it.
fn visible_part(stretch: Stretch, board: &Board) -> Option<Stretch> {
    let shows = |cell: &Cell| !board.spot(*cell).hidden;
    let Goal::Cell(to) = stretch.to else {
        return shows(&stretch.from).then_some(stretch);
    };
    let mut cells = board
        .size()
        .segment(stretch.from.into(), to.into())
        .filter(shows);
    Some(Stretch {
        from: cells.next()?,
        to: Goal::Cell(cells.next_back()?),
        ..stretch
    })
}

fn stretches_of(line: &Line, board: &Board) -> Vec<Stretch> {
    let stretch = |from, to, has_head| Stretch {
        from,
        to,
        has_head,
        is_dashed: line.is_dashed,
        color: line.color,
    };
    let mut stretches = Vec::new();
    for &[from, to] in line.cells.array_windows() {
        stretches.push(stretch(from, Goal::Cell(to), false));
    }
    if let (Some(&from), Some(side)) = (line.cells.last(), line.side) {
        let shows = |cell| !board.spot(cell).hidden;
        let landing = Landing::nearest(from, side, board.size(), shows);
        stretches.extend(landing.map(|landing| stretch(from, Goal::Side(landing), line.has_head)));
    } else if let Some(last) = stretches.last_mut() {
        last.has_head = line.has_head;
    }
    stretches
}
