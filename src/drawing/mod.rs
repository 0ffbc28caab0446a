//! Lays a board out. This is the only place that knows geometry and colour.
//!
//! A [`Drawing`] is a ground of cells, with items and lines on it. Its [`Scene`] is the same picture as layers of
//! shapes, which is all that a vector format needs.
//!
//! `layout` puts a drawing together from the parts in `ground/`, `items/`, `lines/` and `heat_map/`, which set their
//! words with `text/`. Each part draws itself into a `scene/`. `raster/` and `animation/` take a finished drawing on
//! towards PNG and GIF.

#[cfg(feature = "gif")]
mod animation;
mod canvas;
mod describe;
mod geometry;
mod ground;
mod heat_map;
mod inscription;
mod items;
mod lattice;
mod layout;
mod lines;
mod notice;
#[cfg(feature = "png")]
mod raster;
mod scene;
mod style;
mod text;

#[cfg(feature = "gif")]
pub(crate) use animation::{Animation, Frame};
pub(crate) use canvas::Canvas;
pub(crate) use describe::alt_text;
pub(crate) use geometry::{Path, Point, Rect, Segment};
pub(crate) use lattice::{Lattice, Place};
pub(crate) use layout::Drawing;
pub(crate) use notice::notice;
pub(crate) use scene::glyph_shape::PerGlyph;
pub(crate) use scene::{Ink, Layer, NO_ZOOM, Scene, Shape, Stamp};
// Sprites are painted from the parts of a drawing.
#[cfg(feature = "png")]
pub(crate) use {
    geometry::UNITS_PER_PIXEL,
    ground::cells::draw_ground,
    ground::hatching::draw_hatching,
    ground::{Ground, Patch},
    items::{Item, PlacedItem},
    raster::blends::Blend,
    raster::fitting::{Fitting, Phase},
    style::Style,
};
