//! A board's values, as the colours of its cells and the numbers on them.

pub(super) mod legend;
mod number_format;

use foldhash::HashSet;

use self::legend::{End, Legend};
use self::number_format::NumberFormat;
use super::geometry::Rect;
use super::ground::Ground;
use super::items::{Item, PlacedItem, Symbol};
use super::lattice::{Lattice, Place};
use super::lines::stretches::{Goal, visible_stretches};
use super::style::Style;
use super::text::Text;
use super::text::typesetting::Lettering;
use crate::board::{Board, Cell, Interval};
use crate::font::CAP_HEIGHT;
use crate::options::{Decimals, Look};
use crate::theme::{Color, HeatPalette, Tint};

// These lengths are fractions of a cell.
/// The height of the digits, where there is room. Labels are larger, and so stand out.
const LARGEST_SIZE: f64 = 0.27;
/// The gap between a number's corners and the grid.
const CLEARANCE: f64 = 0.09;
/// A line that passes nearer than this to a cell's centre runs through its number.
pub(super) const NUMBER_REACH: f64 = 0.4;

/// How many of the values that `top` picks are read aloud.
const MOST_NAMED: usize = 6;

pub(super) struct HeatMap<'a> {
    board: &'a Board,
    look: &'a Look,
    pub palette: HeatPalette,
    /// The interval from the least visible value to the greatest.
    extent: Interval,
    format: NumberFormat,
    /// The cells that a line runs through.
    crossed: HashSet<Cell>,
    are_percentages: bool,
    /// The least value that shows its number.
    least_numbered: f64,
}

impl<'a> HeatMap<'a> {
    /// The board's heat map, or `None` where no visible cell has a value.
    pub fn of(board: &'a Board, look: &'a Look) -> Option<Self> {
        let are_percentages = board.values.as_ref()?.are_percentages;
        let numbers = || board.visible_values().map(|(_, number)| number);
        let extent = Interval::holding(numbers())?;
        Some(Self {
            board,
            look,
            palette: look.palette.unwrap_or(look.theme.0.palette),
            extent,
            format: NumberFormat::new(numbers(), extent, look.decimals, are_percentages),
            crossed: crossed_cells(board, look),
            are_percentages,
            least_numbered: look
                .top
                .map_or(f64::NEG_INFINITY, |count| least_of_top(board, count)),
        })
    }

    /// Colours the cells that have no shade of the diagram's own, on a ground that starts at the cell `first`.
    pub fn tint(&self, ground: &mut Ground, first: Cell) {
        let range = self.look.range.unwrap_or(self.extent);
        for (place, patch) in ground.places().zip(&mut ground.patches) {
            let cell = place.cell(first);
            if let Some(patch) = patch
                && let Some(number) = self.board.value(cell)
                && self.board.spot(cell).shade.is_none()
            {
                patch.tint = Some(Tint {
                    color: self.palette.color(range.share(number)),
                    hatching: None,
                });
            }
        }
    }

    /// Whether the visible `cell` has a number that nothing takes the place of.
    pub fn shows_number(&self, cell: Cell) -> bool {
        let spot = self.board.spot(cell);
        let is_free = spot.stone.is_none() && spot.label.is_none() && !self.crossed.contains(&cell);
        let is_numbered = self
            .board
            .value(cell)
            .is_some_and(|value| value >= self.least_numbered);
        is_free && is_numbered && self.look.decimals != Decimals::NoNumbers
    }

    /// The numbers on the cells, for a ground that starts at the cell `first`.
    pub fn numbers(&self, ground: &Ground, first: Cell, style: &Style) -> Vec<PlacedItem> {
        if self.look.decimals == Decimals::NoNumbers {
            return Vec::new();
        }
        let texts: Vec<(Cell, Lettering)> = self
            .board
            .visible_values()
            .filter(|(_, number)| *number >= self.least_numbered)
            .map(|(cell, number)| (cell, Lettering::new(self.format.text(number), style.font)))
            .collect();
        // Covered numbers count too, so that the size stays as an animation covers them.
        let size = shared_size(texts.iter().map(|(_, text)| *text), style);

        let mut items = Vec::with_capacity(texts.len());
        for (cell, lettering) in texts {
            if !self.shows_number(cell) {
                continue;
            }
            let place = Place::of(cell, first);
            let tint = ground.get(place).and_then(|patch| patch.tint);
            let text = Text {
                lettering,
                size,
                centres_ink: false,
            };
            items.push(PlacedItem {
                at: style.lattice.centre(place),
                item: Item::OnCell {
                    tint,
                    stone: None,
                    symbol: Some(Symbol::Text(text)),
                    symbol_color: Color::clearest_on(tint.map_or(style.cell, |tint| tint.color)),
                },
            });
        }
        items
    }

    /// The legend of a board that is drawn within `ink`.
    pub fn legend(&self, ink: Rect, style: &Style) -> Option<Legend> {
        if self.look.has_legend == Some(false) {
            return None;
        }
        let range = self.look.range.unwrap_or(self.extent);
        let format = match self.look.range {
            Some(range) => NumberFormat::for_range(range, self.are_percentages),
            None => self.format,
        };
        let low = End {
            text: format.text(range.low),
            is_exceeded: self.extent.low < range.low,
        };
        let high = End {
            text: format.text(range.high),
            is_exceeded: self.extent.high > range.high,
        };
        let color_at = |share| {
            let is_flat = range.low == range.high;
            self.palette.color(if is_flat {
                range.share(range.low)
            } else {
                share
            })
        };
        Some(Legend::below(ink, [low, high], color_at, style))
    }

    /// A sentence for the text alternative.
    pub fn description(&self) -> String {
        let end = |end: f64| {
            let mut values = self.board.visible_values();
            let cell = values.find(|(_, number)| *number == end);
            let place = cell.map(|(cell, _)| format!(" at {cell}"));
            self.format.digits(end) + &place.unwrap_or_default()
        };
        let Interval { low, high } = self.extent;
        let mut text = format!(" Heat map from {} to {}.", end(low), end(high));
        if self.look.top.is_some() {
            let best = best_first(self.board);
            let named = best
                .iter()
                .filter(|(_, value)| *value >= self.least_numbered)
                .take(MOST_NAMED)
                .map(|(cell, value)| format!("{} at {cell}", self.format.digits(*value)));
            let list = named.collect::<Vec<_>>().join(", ");
            if !list.is_empty() {
                text += &format!(" Greatest: {list}.");
            }
        }
        text
    }
}

/// The cells that no stone covers, with their values from the greatest down.
fn best_first(board: &Board) -> Vec<(Cell, f64)> {
    let open = board
        .visible_values()
        .filter(|(cell, _)| board.spot(*cell).stone.is_none());
    let mut values: Vec<(Cell, f64)> = open.collect();
    values.sort_unstable_by(|(cell, one), (other_cell, other)| {
        other.total_cmp(one).then(cell.cmp(other_cell))
    });
    values
}

/// The least of the `count` greatest values that no stone covers.
fn least_of_top(board: &Board, count: usize) -> f64 {
    let top = best_first(board).into_iter().take(count).next_back();
    top.map_or(f64::INFINITY, |(_, value)| value)
}

/// The cells between the corners of lines. A line that broke off at each number would read as a row of minus signs.
fn crossed_cells(board: &Board, look: &Look) -> HashSet<Cell> {
    const SAMPLES_PER_CELL: f64 = 8.0;
    let lattice = Lattice::exact(look.orientation);
    let mut crossed = HashSet::default();
    for stretch in visible_stretches(board) {
        let from = stretch.from;
        let is_an_end = |cell: &Cell| *cell == from || stretch.to == Goal::Cell(*cell);
        let whole_way = stretch.to.point(from, &lattice);
        let samples = (whole_way.length() / lattice.units(1.0) * SAMPLES_PER_CELL) as u32;
        for sample in 1..samples {
            let point = whole_way.scaled(f64::from(sample) / f64::from(samples));
            let nearest = lattice.place_near(point);
            let centre = lattice.centre(Place::new(nearest.x, nearest.y));
            if (point - centre).length() < lattice.units(NUMBER_REACH) {
                let cell = from.moved(nearest.x, nearest.y);
                crossed.extend(cell.filter(|cell| !is_an_end(cell)));
            }
        }
    }
    crossed
}

/// The height at which the widest of `texts` fits into a cell, whichever way the cell is turned.
fn shared_size(texts: impl Iterator<Item = Lettering>, style: &Style) -> i32 {
    let lattice = &style.lattice;
    let widest = texts.map(|text| text.ink().size().x).max();
    let diagonal = f64::from(widest.unwrap_or(0)).hypot(CAP_HEIGHT);
    let room = lattice.units(1.0 - 2.0 * CLEARANCE) - f64::from(style.grid_width);
    let fitting = room * CAP_HEIGHT / diagonal;
    style.text_size(fitting.min(lattice.units(LARGEST_SIZE)))
}
