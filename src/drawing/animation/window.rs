//! Windows: the rectangles of pixels in which two drawings differ, and a drawing cut down to one.

use foldhash::HashSet;

use crate::drawing::canvas::Canvas;
use crate::drawing::geometry::{Point, Rect};
use crate::drawing::ground::Ground;
use crate::drawing::items::PlacedItem;
use crate::drawing::lattice::Place;
use crate::drawing::layout::Drawing;
use crate::drawing::lines::LineArea;

// How far a change can show from its cell's centre, as fractions of a cell.
const PATCH_REACH: f64 = 0.85;
/// A line's gap and an arrow's head move with a stone, and reach past it.
const LINE_REACH: f64 = 0.95;

impl Drawing {
    /// The windows that hold all that differs from `old`.
    pub(super) fn changes_from(&self, old: &Self) -> Vec<Rect> {
        let lattice = &self.style.lattice;
        let window = |at: Point, reach: f64| {
            self.canvas
                .pixels_under(Rect::around(at, Point::near(reach, reach)))
        };
        let item_reach = if self.lines.is_empty() && self.heat_palette.is_none() {
            self.style.item_reach()
        } else {
            lattice.units(LINE_REACH)
        };
        let mut windows = Vec::new();
        for at in changed_items(&self.items, &old.items) {
            windows.push(window(at, item_reach));
        }
        for place in self.ground.places() {
            if self.ground.get(place) != old.ground.get(place) {
                windows.push(window(lattice.centre(place), lattice.units(PATCH_REACH)));
            }
        }
        for words in self.inscriptions.iter().chain(&old.inscriptions) {
            if !(self.inscriptions.contains(words) && old.inscriptions.contains(words)) {
                windows.push(self.canvas.pixels_under(words.bounds));
            }
        }
        windows.dedup();
        windows
    }

    /// The same picture in a window, with only the parts that can show there.
    pub(super) fn excerpt(&self, window: Rect) -> Self {
        let lattice = &self.style.lattice;
        let mut canvas = self.canvas.window(window);
        let reach = Point::new(lattice.cell, lattice.cell);
        let near = Rect {
            min: canvas.view.min - reach,
            max: canvas.view.max + reach,
        };
        let corner_places = near.corners().map(|corner| lattice.place_near(corner));
        let places = Rect::holding(corner_places).unwrap_or(window);
        let first = Place::new(places.min.x.max(0), places.min.y.max(0));
        let last = Place::new(places.max.x, places.max.y);

        // A ground's first cell lies at the origin, so all else moves with it.
        let shift = -lattice.centre(first);
        canvas.view = canvas.view.moved(shift);
        let near_items = self.items.iter().filter(|placed| near.holds(placed.at));
        let items = near_items.map(|placed| PlacedItem {
            at: placed.at + shift,
            item: placed.item,
        });
        let inscriptions = self
            .inscriptions
            .iter()
            .filter(|words| words.bounds.overlaps(near));
        let lines = self.lines.iter().map(|area| LineArea {
            stage: area.stage,
            color: area.color,
            path: area.path.moved(shift),
        });
        Self {
            canvas,
            style: self.style,
            heat_palette: self.heat_palette,
            legend: self
                .legend
                .as_ref()
                .and_then(|legend| legend.moved_into(canvas.view, shift)),
            inscriptions: inscriptions.map(|words| words.moved(shift)).collect(),
            ground: block_of(&self.ground, first, last),
            items: items.collect(),
            lines: lines.collect(),
            is_crowded: self.is_crowded,
        }
    }
}

/// Where an item came, went or changed, from top to bottom.
fn changed_items(new: &[PlacedItem], old: &[PlacedItem]) -> Vec<Point> {
    // Both lists are in the board's order, so what they start and end with can be passed over.
    let is_same = |(new, old): &(&PlacedItem, &PlacedItem)| new == old;
    let same_start = new.iter().zip(old).take_while(is_same).count();
    let new = &new[same_start..];
    let old = &old[same_start..];
    let same_end = new
        .iter()
        .rev()
        .zip(old.iter().rev())
        .take_while(is_same)
        .count();
    let new: HashSet<&PlacedItem> = new[..new.len() - same_end].iter().collect();
    let old: HashSet<&PlacedItem> = old[..old.len() - same_end].iter().collect();

    let mut points: Vec<Point> = new
        .symmetric_difference(&old)
        .map(|placed| placed.at)
        .collect();
    points.sort_by_key(|at| (at.y, at.x));
    points.dedup();
    points
}

/// The part of `ground` from `first` to `last`, or to its end.
fn block_of(ground: &Ground, first: Place, last: Place) -> Ground {
    let cols = ((last.col + 1).min(ground.cols) - first.col).max(0);
    let rows = ((last.row + 1).min(ground.rows) - first.row).max(0);
    let mut patches = Vec::with_capacity((cols * rows) as usize);
    for row in 0..rows {
        patches.extend((0..cols).map(|col| ground.get(first + Place::new(col, row))));
    }
    Ground {
        cols,
        rows,
        patches,
    }
}

impl Canvas {
    /// A canvas of `size` pixels with the same middle.
    pub(super) fn grown_to(&self, size: Point) -> Self {
        let growth = size - self.size();
        let min = -Point::new(growth.x / 2, growth.y / 2);
        self.window(Rect {
            min,
            max: min + size,
        })
    }

    fn units_per_pixel(&self) -> f64 {
        f64::from(self.view.size().x) / f64::from(self.width)
    }

    fn window(&self, pixels: Rect) -> Self {
        let in_units = |corner: Point| self.view.min + corner.scaled(self.units_per_pixel());
        Self {
            view: Rect {
                min: in_units(pixels.min),
                max: in_units(pixels.max),
            },
            width: pixels.size().x as u32,
            height: pixels.size().y as u32,
        }
    }

    /// The pixels under `area`, with one to spare all round. The result is never empty.
    fn pixels_under(&self, area: Rect) -> Rect {
        let in_pixels =
            |corner: Point| (corner - self.view.min).scaled(1.0 / self.units_per_pixel());
        let spare = Point::new(1, 1);
        let size = self.size();
        let min = in_pixels(area.min) - spare;
        let min = Point::new(min.x.clamp(0, size.x - 1), min.y.clamp(0, size.y - 1));
        let max = in_pixels(area.max) + spare;
        let max = Point::new(
            max.x.clamp(min.x + 1, size.x),
            max.y.clamp(min.y + 1, size.y),
        );
        Rect { min, max }
    }
}
