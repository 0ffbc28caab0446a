//! Finds room for each column's letter and each row's number, beside its cell.

use std::cell::OnceCell;

use super::clearance::Clearance;
use super::names::{self, Name};
use super::{Item, PlacedItem};
use crate::board::{Border, Cell, Side, Sides};
use crate::drawing::geometry::{Point, Rect, UNITS_PER_PIXEL};
use crate::drawing::ground::Ground;
use crate::drawing::lattice::Place;
use crate::drawing::style::Style;
use crate::drawing::text::Text;
use crate::drawing::text::typesetting::Lettering;
use crate::font::CAP_HEIGHT;

// These lengths are fractions of a cell.
const WIDEST: f64 = 0.76;
pub(crate) const GAP: f64 = 0.12;
const FARTHEST: f64 = 1.48;

#[derive(Default)]
pub(crate) struct Coordinates {
    pub items: Vec<PlacedItem>,
    /// Whether one of them comes closer to a cell or to another than it should.
    pub is_crowded: bool,
    /// The box round each coordinate, with a gap.
    boxes: Vec<Rect>,
}

/// The coordinates of `sides`, for a ground that starts at the cell `first`.
pub(crate) fn place(ground: &Ground, first: Cell, sides: Sides, style: &Style) -> Coordinates {
    let names_by_side = names::by_side(ground, first, sides);
    let lettering_of = |name: &Name| Lettering::new(name.text, style.font);
    let all_names = || names_by_side.iter().flat_map(|(_, names)| names);
    let size = shared_size(all_names().map(lettering_of), style);
    let text_of = |name: &Name| Text {
        lettering: lettering_of(name),
        size: style.text_size(size),
        centres_ink: false,
    };
    let is_whole_block = ground.patches.iter().all(Option::is_some);

    let mut coordinates = Coordinates::default();
    coordinates.items.reserve(all_names().count());
    for (side, names) in &names_by_side {
        // The size is not rounded to pixels here, so that a PNG finds the places that an SVG finds.
        let exact = |name| Text {
            size: size.round() as i32,
            ..text_of(name)
        };
        let boxes = names.iter().map(|name| exact(name).bounds(Point::ORIGIN));
        let Some(bounds) = boxes.reduce(Rect::union) else {
            continue;
        };
        let room = Room::new(*side, bounds, ground, style);
        // Along a straight side they stand in one line, and what suits the middle one suits them all.
        let shared =
            is_whole_block.then(|| room.beside_straight_side(names[names.len() / 2].place));
        for name in names {
            let text = text_of(name);
            let centre = style.lattice.centre(name.place);
            let offset = shared.unwrap_or_else(|| coordinates.find_room(name.place, text, &room));
            coordinates.items.push(PlacedItem {
                at: centre + on_pixels(offset, text, style),
                item: Item::Coordinate(text),
            });
        }
    }
    coordinates
}

impl Coordinates {
    /// The offset from its cell to the nearest point that is clear of the cells and of the coordinates so far.
    fn find_room(&mut self, place: Place, text: Text, room: &Room<'_>) -> Point {
        let lattice = &room.style.lattice;
        let centre = lattice.centre(place);
        let own = text.bounds(centre);
        let reach = Point::new(2 * lattice.cell, 2 * lattice.cell);
        let around = Rect::around(centre, reach);
        let near: Vec<Rect> = self
            .boxes
            .iter()
            .copied()
            .filter(|other| other.overlaps(around))
            .collect();
        let is_free = |offset: &Point| !near.iter().any(|other| other.overlaps(own.moved(*offset)));

        let roomy = room
            .offsets()
            .filter(is_free)
            .find(|offset| room.clears_cells(place, *offset));
        self.is_crowded |= roomy.is_none();
        let tight = || {
            room.offsets()
                .filter(is_free)
                .find(|offset| offset.length() >= lattice.units(0.99))
        };
        let offset = roomy.or_else(tight).unwrap_or(room.outward);

        let gap = Point::near(lattice.units(GAP), lattice.units(GAP));
        let taken = own.moved(offset);
        self.boxes.push(Rect {
            min: taken.min - gap,
            max: taken.max + gap,
        });
        offset
    }
}

/// Whether an offset must be rounded to pixels before it is tried, since rounding it afterwards could close its gap.
fn has_narrow_gaps(style: &Style) -> bool {
    style.lattice.units(GAP) < f64::from(4 * UNITS_PER_PIXEL)
}

/// The whole pixels that bring `text` nearest to `offset`. A text rounds its own corner too, and the two errors must not add up.
fn on_pixels(offset: Point, text: Text, style: &Style) -> Point {
    if has_narrow_gaps(style) {
        return style.in_whole_pixels(offset);
    }
    let corner = Point::new(text.bounds(Point::ORIGIN).min.x, text.size / 2);
    style.in_whole_pixels(offset + corner - style.on_pixel_corner(corner))
}

/// The size at which the widest name fits.
fn shared_size(names: impl Iterator<Item = Lettering>, style: &Style) -> f64 {
    let widest = names.map(|name| name.ink().size().x).max();
    let fitting = WIDEST * CAP_HEIGHT / f64::from(widest.unwrap_or(1));
    style
        .lattice
        .units(fitting)
        .min(style.coordinate_size.into())
}

/// Where the coordinates of one side can stand.
struct Room<'a> {
    ground: &'a Ground,
    style: &'a Style,
    /// The face of a cell that looks at its coordinate.
    face: usize,
    /// The step from a cell to the next one out.
    outward: Point,
    /// The step from a cell to the next one along the side.
    along: Point,
    /// A box that would hold any of the side's names.
    bounds: Rect,
    /// Each clearance is worked out when it is first needed.
    past_plain_cell: OnceCell<Clearance>,
    past_band: OnceCell<Clearance>,
}

impl<'a> Room<'a> {
    fn new(side: Side, bounds: Rect, ground: &'a Ground, style: &'a Style) -> Self {
        let lattice = &style.lattice;
        let face = names::face_towards(side);
        let along = match side {
            Side::Top | Side::Bottom => lattice.across,
            Side::Left | Side::Right => lattice.down,
        };
        Self {
            ground,
            style,
            face,
            outward: lattice.centre(Place::across_face(face)),
            along,
            bounds,
            past_plain_cell: OnceCell::new(),
            past_band: OnceCell::new(),
        }
    }

    fn clearance(&self, has_band: bool) -> &Clearance {
        let (kept, border) = if has_band {
            (&self.past_band, self.style.edge_reach)
        } else {
            (&self.past_plain_cell, self.style.grid_width / 2)
        };
        let lattice = &self.style.lattice;
        kept.get_or_init(|| {
            Clearance::new(self.bounds, f64::from(border) + lattice.units(GAP), lattice)
        })
    }

    /// The offsets to try from a cell: out along its row or column, and then a little to either side of that.
    fn offsets(&self) -> impl Iterator<Item = Point> {
        let lattice = &self.style.lattice;
        let sideways = Point::new(-self.outward.y, self.outward.x);
        let lines = [0.0, 0.1, -0.1, 0.2, -0.2, 0.3, -0.3]
            .into_iter()
            .flat_map(move |aside| {
                let aside = sideways.scaled(aside);
                (44..100)
                    .map(move |fiftieths| self.outward.scaled(f64::from(fiftieths) / 50.0) + aside)
            });
        let is_narrow = has_narrow_gaps(self.style);
        let rounded = lines.map(move |at| {
            if is_narrow {
                self.style.in_whole_pixels(at)
            } else {
                at
            }
        });
        rounded.filter(|at| at.length() <= lattice.units(FARTHEST))
    }

    fn beside_straight_side(&self, place: Place) -> Point {
        let has_band = self
            .ground
            .get(place)
            .is_some_and(|patch| patch.border.covers(self.face));
        let clearance = self.clearance(has_band);
        // The name must clear its own cell, and two more each way.
        let clears_side =
            |at: &Point| (-2..=2).all(|cells| clearance.allows(*at + self.along * cells));
        self.offsets()
            .find(clears_side)
            .unwrap_or(self.outward.scaled(FARTHEST))
    }

    /// Whether a name at that `offset` from the cell at `place` keeps its distance from every visible cell.
    fn clears_cells(&self, place: Place, offset: Point) -> bool {
        let steps = (-2..=2).flat_map(|row| (-2..=2).map(move |col| Place::new(col, row)));
        let mut cells = steps.filter_map(|step| Some((step, self.ground.get(place + step)?)));
        cells.all(|(step, patch)| {
            let clearance = self.clearance(patch.border != Border::NONE);
            clearance.allows(offset - self.style.lattice.centre(step))
        })
    }
}
