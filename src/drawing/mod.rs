//! Lays a board out. This is the only place that knows geometry and colour.
//!
//! A [`Drawing`] is a ground of cells, with items and lines on it. Its [`Scene`] is the same picture as layers of
//! shapes, which is all that a vector format needs.

#[cfg(feature = "gif")]
mod animation;
#[cfg(feature = "png")]
mod blends;
mod canvas;
mod cells;
mod clearance;
mod coordinates;
mod describe;
mod edges;
#[cfg(feature = "png")]
mod fitting;
#[cfg(feature = "png")]
mod foreground;
mod geometry;
mod glyph_shape;
mod grid;
mod ground;
mod guides;
mod hatching;
mod heat_map;
mod item;
mod lattice;
mod layout;
mod legend;
mod lines;
mod marks;
#[cfg(feature = "cli")]
mod notice;
mod number_format;
mod outlines;
mod runs;
mod scene;
mod scripts;
mod shaft;
#[cfg(feature = "png")]
mod snapping;
mod stretches;
mod style;
mod text;
mod typesetting;
#[cfg(feature = "gif")]
mod window;

#[cfg(feature = "gif")]
pub(crate) use animation::{Animation, Frame};
pub(crate) use canvas::Canvas;
pub(crate) use describe::alt_text;
pub(crate) use geometry::{Path, Point, Rect, Segment};
pub(crate) use glyph_shape::PerGlyph;
pub(crate) use lattice::{Lattice, Place};
pub(crate) use layout::Drawing;
pub(crate) use scene::{Ink, Layer, NO_ZOOM, Scene, Shape, Stamp};
#[cfg(feature = "cli")]
pub(crate) use {animation::MOST_WINDOWS, notice::notice, stretches::visible_stretches};
// Sprites are painted from the parts of a drawing.
#[cfg(feature = "png")]
pub(crate) use {
    blends::Blend,
    cells::draw_ground,
    fitting::{Fitting, Phase},
    geometry::UNITS_PER_PIXEL,
    ground::{Ground, Patch},
    hatching::draw_hatching,
    item::Item,
    style::Style,
};
