//! What only raster formats ask of a drawing: cells on whole pixels, its colours, and the parts that sprites can show.

pub(super) mod blends;
pub(super) mod fitting;
mod foreground;
mod snapping;
