//! Lines and arrows. They break off round stones and labels, so that those stay readable.

use std::collections::BTreeSet;
use std::ops::Range;

use foldhash::HashSet;

use super::geometry::{Path, Point};
use super::heat_map::{HeatMap, NUMBER_REACH};
use super::lattice::Place;
use super::style::Style;
use crate::board::{Board, Cell, Shade};
use crate::options::Look;
use crate::theme::Color;

// In line widths.
const HEAD_LENGTH: f64 = 3.4;
const HEAD_HALF_WIDTH: f64 = 1.9;

/// What lines of one colour cover.
pub(super) struct LineArea {
    pub color: Color,
    pub path: Path,
}

/// A straight part of a line.
pub(crate) struct Stretch {
    pub from: Cell,
    pub to: Cell,
    pub has_head: bool,
    color: Option<Shade>,
}

/// In the order of painting, without those that are hidden or that a later one covers exactly.
pub(crate) fn visible_stretches(board: &Board) -> Vec<Stretch> {
    let mut stretches = Vec::new();
    let mut covered = HashSet::default();
    for line in board.lines.iter().rev() {
        for (from_end, &[from, to]) in line.cells.array_windows().rev().enumerate() {
            let has_head = line.has_head && from_end == 0;
            let is_hidden = board.spot(from).hidden || board.spot(to).hidden;
            if !is_hidden && covered.insert((from, to, has_head)) {
                stretches.push(Stretch {
                    from,
                    to,
                    has_head,
                    color: line.color,
                });
            }
        }
    }
    stretches.reverse();
    stretches
}

/// The areas that the board's lines cover, for a ground that starts at the cell `first`.
pub(super) fn areas(
    board: &Board,
    first: Cell,
    heat_map: Option<&HeatMap<'_>>,
    look: &Look,
    style: &Style,
) -> Vec<LineArea> {
    let theme = &look.theme.0;
    let pen = Pen {
        board,
        first,
        style,
        heat_map,
        width: style.lattice.units(theme.sizes.line),
    };
    let mut areas: Vec<LineArea> = Vec::new();
    for stretch in visible_stretches(board) {
        let color = theme.line_color(stretch.color);
        let path = pen.stretch(&stretch);
        match areas.last_mut() {
            Some(last) if last.color == color => last.path.0.extend(path.0),
            _ => areas.push(LineArea { color, path }),
        }
    }
    areas
}

struct Pen<'a> {
    board: &'a Board,
    first: Cell,
    style: &'a Style,
    heat_map: Option<&'a HeatMap<'a>>,
    width: f64,
}

impl Pen<'_> {
    fn centre(&self, cell: Cell) -> Point {
        self.style.lattice.centre(Place::of(cell, self.first))
    }

    /// The radius that lines leave free on a cell.
    fn clearance(&self, cell: Cell) -> Option<f64> {
        let spot = self.board.get(cell).filter(|spot| !spot.hidden)?;
        match (spot.stone, spot.label) {
            (Some(_), _) => Some(f64::from(self.style.stone_radius) - self.width / 8.0),
            (None, Some(label)) if label.text().is_some_and(|text| text.chars().count() > 1) => {
                Some(self.style.label_reach(false))
            }
            (None, Some(_)) => Some(f64::from(self.style.stone_radius) * 0.85),
            (None, None) if self.heat_map.is_some_and(|map| map.shows_number(cell)) => {
                Some(self.style.lattice.units(NUMBER_REACH))
            }
            (None, None) => None,
        }
    }

    /// Every part winds the same way, so that they add up to one area.
    fn stretch(&self, stretch: &Stretch) -> Path {
        let mut path = Path::default();
        self.segment(stretch.from, stretch.to, stretch.has_head, &mut path);
        self.round_end(stretch.from, &mut path);
        if !stretch.has_head {
            self.round_end(stretch.to, &mut path);
        }
        path
    }

    fn round_end(&self, cell: Cell, path: &mut Path) {
        if self.clearance(cell).is_none() {
            path.circle(self.centre(cell), self.width / 2.0);
        }
    }

    fn segment(&self, from: Cell, to: Cell, has_head: bool, path: &mut Path) {
        let start = self.centre(from);
        let step = self.centre(to) - start;
        let length = step.length();
        let x = f64::from(step.x) / length;
        let y = f64::from(step.y) / length;
        let at = |along: f64, aside: f64| {
            start + Point::near(x * along - y * aside, y * along + x * aside)
        };

        let mut end = length;
        if has_head {
            let on_stone = self.board.spot(to).stone.map(|_| self.style.stone_reach());
            let tip = length - on_stone.or(self.clearance(to)).unwrap_or(-self.width);
            let base = tip - HEAD_LENGTH * self.width;
            let half_width = HEAD_HALF_WIDTH * self.width;
            path.polygon([at(base, -half_width), at(tip, 0.0), at(base, half_width)]);
            end = base + self.width;
        }

        let half = self.width / 2.0;
        let mut gaps = self.gaps(from, to);
        gaps.push(end..end);
        let mut reached = 0.0;
        for gap in gaps {
            let stop = gap.start.min(end);
            if stop > reached {
                path.polygon([
                    at(reached, -half),
                    at(stop, -half),
                    at(stop, half),
                    at(reached, half),
                ]);
            }
            reached = gap.end.max(reached);
        }
    }

    /// The stretches of a segment that stones and labels keep free, as distances from its start, in order.
    fn gaps(&self, from: Cell, to: Cell) -> Vec<Range<f64>> {
        let start = self.centre(from);
        let step = self.centre(to) - start;
        let length = step.length();
        let mut gaps = Vec::new();
        for cell in cells_near(from, to) {
            let Some(radius) = self.clearance(cell) else {
                continue;
            };
            let offset = self.centre(cell) - start;
            let along = offset.dot(step) / length;
            let aside_squared = offset.dot(offset) - along * along;
            let half_chord_squared = radius * radius - aside_squared;
            if half_chord_squared > 0.0 {
                let half_chord = half_chord_squared.sqrt();
                gaps.push(along - half_chord..along + half_chord);
            }
        }
        gaps.sort_by(|a, b| a.start.total_cmp(&b.start));
        gaps
    }
}

/// At least the cells that a segment passes through.
fn cells_near(from: Cell, to: Cell) -> BTreeSet<Cell> {
    let cols = from.col().abs_diff(to.col());
    let rows = from.row().abs_diff(to.row());
    let steps = 2 * u64::from(cols.max(rows).max(1));
    let between = |from: u32, to: u32, step: u64| {
        ((u64::from(from) * (steps - step) + u64::from(to) * step) / steps) as u32
    };
    let mut cells = BTreeSet::new();
    for step in 0..=steps {
        let col = between(from.col(), to.col(), step);
        let row = between(from.row(), to.row(), step);
        for (right, down) in [(0, 0), (1, 0), (0, 1), (1, 1)] {
            cells.insert(Cell::new(col + right, row + down));
        }
    }
    cells
}
