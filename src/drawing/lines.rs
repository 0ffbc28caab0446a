//! Lines and arrows. They break off round stones and labels, so that those stay readable.

use std::collections::BTreeSet;

use super::geometry::{Path, Point};
use super::ground::place_of;
use super::style::Style;
use crate::board::{Board, Cell, Line};
use crate::options::Values;
use crate::theme::Color;

// In line widths.
const HEAD_LENGTH: f64 = 3.4;
const HEAD_HALF_WIDTH: f64 = 1.9;

/// The areas that the board's lines cover, for a ground that starts at the cell `first`.
pub(super) fn areas(
    board: &Board,
    first: Cell,
    values: &Values,
    style: &Style,
) -> Vec<(Color, Path)> {
    let look = &values.theme.0;
    let pen = Pen {
        board,
        first,
        style,
        width: style.lattice.units(look.sizes.line),
    };
    let mut areas: Vec<(Color, Path)> = Vec::new();
    for line in &board.lines {
        let (color, path) = (look.line_color(line.color), pen.line(line));
        match areas.last_mut().filter(|(last, _)| *last == color) {
            Some((_, area)) => area.0.extend(path.0),
            None => areas.push((color, path)),
        }
    }
    areas
}

struct Pen<'a> {
    board: &'a Board,
    first: Cell,
    style: &'a Style,
    width: f64,
}

impl Pen<'_> {
    fn centre(&self, cell: Cell) -> Point {
        self.style.lattice.centre(place_of(cell, self.first))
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
            (None, None) => None,
        }
    }

    /// Every part winds the same way, so that they add up to one area.
    fn line(&self, line: &Line) -> Path {
        let mut path = Path::default();
        for (index, pair) in line.cells.windows(2).enumerate() {
            let (from, to) = (pair[0], pair[1]);
            if self.board.spot(from).hidden || self.board.spot(to).hidden {
                continue;
            }
            let has_head = line.has_head && index + 2 == line.cells.len();
            self.segment(from, to, has_head, &mut path);
            for end in [from, to]
                .into_iter()
                .take(if has_head { 1 } else { 2 })
                .filter(|end| self.clearance(*end).is_none())
            {
                path.circle(self.centre(end), self.width / 2.0);
            }
        }
        path
    }

    fn segment(&self, from: Cell, to: Cell, has_head: bool, path: &mut Path) {
        let (start, step) = (self.centre(from), self.centre(to) - self.centre(from));
        let length = step.length();
        let (x, y) = (f64::from(step.x) / length, f64::from(step.y) / length);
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
        let mut gaps: Vec<(f64, f64)> = cells_near(from, to)
            .filter_map(|cell| {
                let (radius, offset) = (self.clearance(cell)?, self.centre(cell) - start);
                let along = offset.dot(step) / length;
                let half_chord = radius * radius - (offset.dot(offset) - along * along);
                (half_chord > 0.0).then(|| (along - half_chord.sqrt(), along + half_chord.sqrt()))
            })
            .collect();
        gaps.sort_by(|a, b| a.0.total_cmp(&b.0));

        let (mut reached, half) = (0.0, self.width / 2.0);
        for (gap_start, gap_end) in gaps.into_iter().chain([(end, end)]) {
            let stop = gap_start.min(end);
            if stop > reached {
                path.polygon([
                    at(reached, -half),
                    at(stop, -half),
                    at(stop, half),
                    at(reached, half),
                ]);
            }
            reached = gap_end.max(reached);
        }
    }
}

/// At least the cells that a segment passes through.
fn cells_near(from: Cell, to: Cell) -> impl Iterator<Item = Cell> {
    let steps = 2 * u64::from(
        from.col()
            .abs_diff(to.col())
            .max(from.row().abs_diff(to.row())),
    )
    .max(1);
    let between = |from: u32, to: u32, step: u64| {
        ((u64::from(from) * (steps - step) + u64::from(to) * step) / steps) as u32
    };
    let mut cells = BTreeSet::new();
    for step in 0..=steps {
        let (col, row) = (
            between(from.col(), to.col(), step),
            between(from.row(), to.row(), step),
        );
        cells.extend(
            [(0, 0), (1, 0), (0, 1), (1, 1)]
                .map(|(right, down)| Cell::new(col + right, row + down)),
        );
    }
    cells.into_iter()
}
