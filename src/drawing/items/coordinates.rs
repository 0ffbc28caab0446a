//! Column letters and row numbers, each beside the first visible cell of its column or row.

use std::cell::OnceCell;

use super::clearance::Clearance;
use super::{Item, PlacedItem};
use crate::board::{Border, Cell, ShortText, Side, Sides, column_letters};
use crate::drawing::geometry::{Point, Rect};
use crate::drawing::ground::Ground;
use crate::drawing::lattice::{EAST, NORTH_WEST, Place, SOUTH_EAST, WEST};
use crate::drawing::style::Style;
use crate::drawing::text::Text;
use crate::drawing::text::typesetting::Lettering;
use crate::font::CAP_HEIGHT;

// These lengths are fractions of a cell.
const WIDEST: f64 = 0.76;
pub(crate) const GAP: f64 = 0.12;
const FARTHEST: f64 = 1.48;

/// The name of a row or column, and its outermost visible cell on one side.
struct Name {
    place: Place,
    lettering: Lettering,
}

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
    // Letters come first, so that the numbers give way wherever both want one place.
    let order = [Side::Top, Side::Bottom, Side::Left, Side::Right];
    let sides = order.into_iter().filter(|side| sides.has(*side));
    let names_by_side: Vec<Vec<Name>> = sides
        .clone()
        .map(|side| names(ground, first, side, style))
        .collect();
    let size = shared_size(names_by_side.iter().flatten(), style);
    let text_of = |name: &Name| Text {
        lettering: name.lettering,
        size,
        centres_ink: false,
    };
    let is_whole_block = ground.patches.iter().all(Option::is_some);

    let mut coordinates = Coordinates::default();
    let name_count = names_by_side.iter().map(Vec::len).sum();
    coordinates.items.reserve(name_count);
    for (side, names) in sides.zip(&names_by_side) {
        let boxes = names.iter().map(|name| text_of(name).bounds(Point::ORIGIN));
        let Some(bounds) = boxes.reduce(Rect::union) else {
            continue;
        };
        let room = Room::new(side, bounds, ground, style);
        // Along a straight side they stand in one line, and what suits the middle one suits them all.
        let shared =
            is_whole_block.then(|| room.beside_straight_side(names[names.len() / 2].place));
        for name in names {
            let text = text_of(name);
            let at = match shared {
                Some(offset) => style.lattice.centre(name.place) + offset,
                None => coordinates.find_room(name.place, text, &room),
            };
            coordinates.items.push(PlacedItem {
                at,
                item: Item::Coordinate(text),
            });
        }
    }
    coordinates
}

impl Coordinates {
    /// The nearest point that is clear of the cells and of the coordinates so far.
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
        centre + offset
    }
}

/// The size at which the widest name fits.
fn shared_size<'a>(names: impl Iterator<Item = &'a Name>, style: &Style) -> i32 {
    let widest = names.map(|name| name.lettering.ink().size().x).max();
    let fitting = WIDEST * CAP_HEIGHT / f64::from(widest.unwrap_or(1));
    style.text_size(
        style
            .lattice
            .units(fitting)
            .min(style.coordinate_size.into()),
    )
}

/// The name of each row or column that has a visible cell.
fn names(ground: &Ground, first: Cell, side: Side, style: &Style) -> Vec<Name> {
    let is_visible = |place: &Place| ground.get(*place).is_some();
    let letters = |col: i32| {
        let mut places = (0..ground.rows)
            .map(|row| Place::new(col, row))
            .filter(is_visible);
        let place = if side == Side::Top {
            places.next()
        } else {
            places.next_back()
        }?;
        let text = ShortText::new(column_letters(first.col() + col as u32));
        Some(Name {
            place,
            lettering: Lettering::new(text, style.font),
        })
    };
    let number = |row: i32| {
        let mut places = (0..ground.cols)
            .map(|col| Place::new(col, row))
            .filter(is_visible);
        let place = if side == Side::Left {
            places.next()
        } else {
            places.next_back()
        }?;
        let text = ShortText::number(first.row() + row as u32 + 1);
        Some(Name {
            place,
            lettering: Lettering::new(text, style.font),
        })
    };
    let mut names = Vec::with_capacity(ground.cols.max(ground.rows) as usize);
    match side {
        Side::Top | Side::Bottom => names.extend((0..ground.cols).filter_map(letters)),
        Side::Left | Side::Right => names.extend((0..ground.rows).filter_map(number)),
    }
    names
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
        let (face, along) = match side {
            Side::Top => (NORTH_WEST, lattice.across),
            Side::Right => (EAST, lattice.down),
            Side::Bottom => (SOUTH_EAST, lattice.across),
            Side::Left => (WEST, lattice.down),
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
        let rounded = lines.map(|at| {
            if lattice.is_snapped {
                at.in_whole_pixels()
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
