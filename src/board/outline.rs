//! Polygons that go round a set of cells.

use foldhash::HashSet;

use super::cell::{Cell, Coordinate, NEIGHBOUR_STEPS};
use super::region::gcd;

/// A step from a cell to one that touches it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Step {
    from: Cell,
    /// An index into [`NEIGHBOUR_STEPS`].
    direction: usize,
}

impl Step {
    fn end(self) -> Option<Cell> {
        let (across, down) = NEIGHBOUR_STEPS[self.direction];
        self.from.moved(across, down)
    }

    fn turned_clockwise(self, sixths: isize) -> Self {
        let direction = (self.direction as isize + sixths).rem_euclid(6) as usize;
        Self { direction, ..self }
    }

    fn ends_in(self, members: &HashSet<Cell>) -> bool {
        self.end().is_some_and(|end| members.contains(&end))
    }

    /// Whether this step joins two members, with a third on its right and none on its left.
    fn is_on_border(self, members: &HashSet<Cell>) -> bool {
        !self.turned_clockwise(-1).ends_in(members)
            && self.ends_in(members)
            && self.turned_clockwise(1).ends_in(members)
    }

    /// The step along the border after this one.
    fn next_on_border(self, members: &HashSet<Cell>) -> Option<Self> {
        let straight_on = Self {
            from: self.end()?,
            ..self
        };
        // It starts towards the member on the right, and swings left as far as the members go.
        let mut next = straight_on.turned_clockwise(2);
        while next.turned_clockwise(-1).ends_in(members) {
            next = next.turned_clockwise(-1);
        }
        Some(next)
    }
}

/// The cells along the outer border of each patch of `cells`, clockwise. A patch is made of
/// triangles of touching cells, so lone cells and thin lines belong to none.
pub(crate) fn borders(cells: &[Cell]) -> Vec<Vec<Cell>> {
    let members: HashSet<Cell> = cells.iter().copied().collect();
    let mut walked = HashSet::default();
    let mut borders = Vec::new();
    for &from in cells {
        for direction in 0..NEIGHBOUR_STEPS.len() {
            let first = Step { from, direction };
            if !first.is_on_border(&members) {
                continue;
            }
            let steps = std::iter::successors(Some(first), |step| step.next_on_border(&members));
            let border: Vec<Cell> = steps
                .take_while(|step| walked.insert(*step))
                .map(|step| step.from)
                .collect();
            // The border of a hole runs the other way round.
            if twice_the_area(&border) > 0 {
                borders.push(border);
            }
        }
    }
    borders
}

/// Few corners that enclose the same cells as `border`. `None` if it touches itself.
pub(crate) fn corners(border: &[Cell]) -> Option<Vec<Cell>> {
    let distinct: HashSet<&Cell> = border.iter().collect();
    if distinct.len() < border.len() {
        return None;
    }
    // Round the polygon and back to the first cell.
    let round = border.iter().chain(border.first()).copied();
    let turns = without_corners(round, |from, corner, to| bend(from, corner, to) == 0);
    let mut corners = without_corners(turns.into_iter(), is_needless);
    corners.pop();
    Some(corners)
}

/// The corners of the smallest convex polygon that holds `cells`, clockwise.
pub(crate) fn hull(cells: &[Cell]) -> Vec<Cell> {
    let mut sorted = cells.to_vec();
    sorted.sort_unstable();
    let is_dent = |from, corner, to| bend(from, corner, to) <= 0;
    let mut right_side = without_corners(sorted.iter().copied(), is_dent);
    let mut left_side = without_corners(sorted.iter().rev().copied(), is_dent);
    // Each side ends where the other starts.
    right_side.pop();
    left_side.pop();
    [right_side, left_side].concat()
}

/// `path` without the corners that `is_dropped`, given the corners before and after.
fn without_corners(
    path: impl Iterator<Item = Cell>,
    is_dropped: impl Fn(Cell, Cell, Cell) -> bool,
) -> Vec<Cell> {
    let mut kept = Vec::new();
    for next in path {
        while matches!(kept[..], [.., from, corner] if is_dropped(from, corner, next)) {
            kept.pop();
        }
        kept.push(next);
    }
    kept
}

/// Whether a side straight from `from` to `to` would neither lose a cell nor gain one.
fn is_needless(from: Cell, corner: Cell, to: Cell) -> bool {
    let steps = |from: Cell, to: Cell| {
        let across = from.col().abs_diff(to.col());
        let down = from.row().abs_diff(to.row());
        gcd(across.into(), down.into())
    };
    // By Pick's theorem, a dent of this area has no cell but those on its two sides.
    let empty_dent = 1 - steps(from, corner) - steps(corner, to);
    [0, empty_dent].contains(&bend(from, corner, to))
}

/// Twice the area of the triangle: positive where the path turns clockwise at `corner`.
fn bend(from: Cell, corner: Cell, to: Cell) -> i64 {
    let [from, corner, to] = [from, corner, to].map(Coordinate::from);
    (corner.x - from.x) * (to.y - from.y) - (corner.y - from.y) * (to.x - from.x)
}

/// Twice the polygon's area, which is positive if it runs clockwise.
fn twice_the_area(polygon: &[Cell]) -> i64 {
    let sides = polygon.array_windows();
    sides.map(|&[from, to]| bend(polygon[0], from, to)).sum()
}

/// How many cells lie on or inside one of [`borders`], by Pick's theorem.
pub(crate) fn cells_within(border: &[Cell]) -> usize {
    (twice_the_area(border) as usize + border.len()) / 2 + 1
}
