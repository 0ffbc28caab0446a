//! The position: cells, sides, stones, labels and shades. No markup and no pixels.

mod cell;
mod edges;
mod grid;
mod groups;
mod label;
mod line;
pub(crate) mod outline;
mod overlay;
mod region;
mod shade;
mod shape;
mod side;
mod transform;
mod values;

pub use cell::Cell;
pub(crate) use cell::{Coordinate, NEIGHBOUR_STEPS, column_letters};
pub(crate) use edges::{Band, Border, Borders, Edges};
pub use grid::{Board, Spot};
pub(crate) use grid::{extent, off_board};
pub use label::Label;
pub(crate) use label::{Mark, ShortText, Sign};
pub(crate) use line::Landing;
pub use line::Line;
pub(crate) use overlay::{CellChange, Overlay};
pub(crate) use region::Size;
pub use shade::Shade;
pub(crate) use shade::hex_rgb;
pub use shape::BoardShape;
pub(crate) use shape::Boundary;
pub(crate) use side::Sides;
pub use side::{Player, Side};
pub(crate) use transform::Transform;
pub(crate) use values::{Interval, Values};
