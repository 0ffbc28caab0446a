//! What other programs call: mdBook, Pandoc, and the plugins in `integrations/`.

pub(super) mod figure;
mod json;
pub(super) mod mdbook;
mod origins;
pub(super) mod pandoc;
