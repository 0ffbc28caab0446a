//! Lines and arrows. They break off round stones and labels, so that those stay readable.
//!
//! Each lies on a casing in the cells' colour, which parts it from the grid.

mod shaft;
pub(super) mod stretches;

use std::collections::BTreeSet;
use std::ops::Range;

use self::shaft::{Head, Shaft};
use self::stretches::{Goal, Stretch, visible_stretches};
use super::geometry::{Path, Point};
use super::heat_map::{HeatMap, NUMBER_REACH};
use super::lattice::Place;
use super::scene::Stage;
use super::style::Style;
use crate::board::{Board, Cell, Landing};
use crate::options::Look;
use crate::theme::Color;

/// The length of an arrow's head, in line widths.
const HEAD_LENGTH: f64 = 3.8;
// These lengths are fractions of a cell.
const CASING: f64 = 0.045;
const DASH_SPACING: f64 = 0.25;
/// A stone's neighbour, and a side from the second row, are nearer than this.
const NEAR: f64 = 1.2;

/// What lines of one colour cover.
pub(super) struct LineArea {
    pub stage: Stage,
    pub color: Color,
    pub path: Path,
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
        look,
        style,
        heat_map,
        width: style.lattice.units(theme.sizes.line),
        casing: style.lattice.units(CASING),
    };
    // All casings come first, so that none cuts into another line.
    let mut casings = Vec::new();
    let mut inks = Vec::new();
    for stretch in visible_stretches(board) {
        let Outlines { stage, ink, casing } = pen.outlines(&stretch);
        add(&mut casings, stage, style.cell, casing);
        add(&mut inks, stage, theme.line_color(stretch.color), ink);
    }
    casings.extend(inks);
    casings
}

/// Joins `path` to the last area if that is alike.
fn add(areas: &mut Vec<LineArea>, stage: Stage, color: Color, path: Path) {
    match areas.last_mut() {
        Some(last) if last.stage == stage && last.color == color => last.path.0.extend(path.0),
        _ => areas.push(LineArea { stage, color, path }),
    }
}

/// What one stretch covers.
struct Outlines {
    stage: Stage,
    ink: Path,
    casing: Path,
}

impl Outlines {
    fn new(stage: Stage) -> Self {
        Self {
            stage,
            ink: Path::default(),
            casing: Path::default(),
        }
    }
}

struct Pen<'a> {
    board: &'a Board,
    first: Cell,
    look: &'a Look,
    style: &'a Style,
    heat_map: Option<&'a HeatMap<'a>>,
    width: f64,
    /// How far the casing reaches past the line.
    casing: f64,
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

    /// The radius that even a short arrow leaves free.
    fn least_clearance(&self, cell: Cell) -> f64 {
        let spot = self.board.spot(cell);
        let Some(player) = spot.stone else {
            return self.clearance(cell).unwrap_or(0.0);
        };
        if spot.label.is_some() || self.look.colors().of(player).letter().is_some() {
            self.style.label_reach(true)
        } else {
            f64::from(self.style.stone_radius) * 0.5
        }
    }

    fn outlines(&self, stretch: &Stretch) -> Outlines {
        let end = stretch.to.point(self.first, &self.style.lattice);
        let shaft = Shaft::new(self.centre(stretch.from), end);
        if !stretch.has_head {
            return self.between_pieces(stretch, shaft, None);
        }
        let short_of_end = match stretch.to {
            Goal::Cell(cell) if self.board.spot(cell).stone.is_some() => self.style.stone_reach(),
            Goal::Cell(cell) => self
                .clearance(cell)
                .map_or(-self.width, |free| free + self.casing),
            Goal::Side(_) => 0.0,
        };
        let head = Head {
            tip: shaft.length - short_of_end,
            length: HEAD_LENGTH * self.width,
        };
        let length_before_head =
            head.tip - head.length - self.clearance(stretch.from).unwrap_or(0.0);
        if shaft.length < self.style.lattice.units(NEAR) && length_before_head < 2.0 * self.width {
            self.short_arrow(stretch, shaft)
        } else {
            self.between_pieces(stretch, shaft, Some(head))
        }
    }

    /// A stretch that stops at each stone and label.
    fn between_pieces(&self, stretch: &Stretch, shaft: Shaft, head: Option<Head>) -> Outlines {
        let mut outlines = Outlines::new(Stage::Lines);
        let cased_width = self.width + 2.0 * self.casing;
        // The casing stops short of a side, or it would bite into the edge.
        let casing_end = match stretch.to {
            Goal::Cell(_) => f64::INFINITY,
            Goal::Side(Landing { offset: 0, .. }) => shaft.length - cased_width / 2.0,
            Goal::Side(_) => shaft.length - f64::from(self.style.grid_width) * 0.6,
        };
        for part in self.free_parts(stretch, shaft, head.map_or(shaft.length, Head::neck)) {
            let cased = part.start..part.end.min(casing_end);
            shaft.bar(cased, cased_width, &mut outlines.casing);
            self.bar(stretch, shaft, part, self.width, &mut outlines.ink);
        }
        self.round_end(stretch.from, &mut outlines);
        match (head, stretch.to) {
            (Some(head), _) => self.head(stretch, shaft, head, self.casing, &mut outlines),
            (None, Goal::Cell(cell)) => self.round_end(cell, &mut outlines),
            (None, Goal::Side(_)) => outlines
                .ink
                .circle(shaft.at(shaft.length, 0.0), self.width / 2.0),
        }
        outlines
    }

    /// An arrow with no room for a shaft between its stones. It lies over their rims, and shrinks if it must.
    fn short_arrow(&self, stretch: &Stretch, shaft: Shaft) -> Outlines {
        /// The most that the head takes of the arrow's length.
        const LONGEST_HEAD: f64 = 0.5;
        let start = self.least_clearance(stretch.from);
        let tip = match stretch.to {
            Goal::Cell(cell) => shaft.length - self.least_clearance(cell),
            Goal::Side(_) => shaft.length,
        };
        let length = (HEAD_LENGTH * self.width).min(LONGEST_HEAD * (tip - start));
        let head = Head { tip, length };
        let width = length / HEAD_LENGTH;
        let casing = self.casing * 0.6;
        let mut outlines = Outlines::new(Stage::ShortArrows);
        let cased = start - casing..head.neck();
        shaft.bar(cased, width + 2.0 * casing, &mut outlines.casing);
        self.bar(stretch, shaft, start..head.neck(), width, &mut outlines.ink);
        self.head(stretch, shaft, head, casing, &mut outlines);
        outlines
    }

    fn bar(&self, stretch: &Stretch, shaft: Shaft, part: Range<f64>, width: f64, path: &mut Path) {
        if stretch.is_dashed {
            // An arrow that has shrunk has shorter dashes.
            let spacing = self.style.lattice.units(DASH_SPACING) * (width / self.width).max(0.5);
            shaft.dashes(part, width, spacing, path);
        } else {
            shaft.bar(part, width, path);
        }
    }

    fn head(
        &self,
        stretch: &Stretch,
        shaft: Shaft,
        head: Head,
        casing: f64,
        outlines: &mut Outlines,
    ) {
        let beyond = match stretch.to {
            Goal::Cell(_) => casing,
            Goal::Side(_) => -casing - f64::from(self.style.grid_width) * 1.3,
        };
        shaft.head_casing(head, casing, beyond, &mut outlines.casing);
        shaft.head(head, &mut outlines.ink);
    }

    fn round_end(&self, cell: Cell, outlines: &mut Outlines) {
        if self.clearance(cell).is_none() {
            let radius = self.width / 2.0;
            outlines.ink.circle(self.centre(cell), radius);
            outlines
                .casing
                .circle(self.centre(cell), radius + self.casing);
        }
    }

    /// The parts of `shaft`, up to `end`, that no stone or label keeps free.
    fn free_parts(&self, stretch: &Stretch, shaft: Shaft, end: f64) -> Vec<Range<f64>> {
        let gap_at = |cell| shaft.within(self.centre(cell), self.clearance(cell)?);
        let near = cells_near(stretch.from, stretch.to.cell());
        let mut gaps: Vec<Range<f64>> = near.into_iter().filter_map(gap_at).collect();
        gaps.sort_by(|a, b| a.start.total_cmp(&b.start));
        gaps.push(end..end);
        let mut parts = Vec::new();
        let mut reached = 0.0;
        for gap in gaps {
            let stop = gap.start.min(end);
            if stop > reached {
                parts.push(reached..stop);
            }
            reached = gap.end.max(reached);
        }
        parts
    }
}

/// The cells that a segment passes through, and perhaps some beside them.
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
