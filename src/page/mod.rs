//! From a page to its figures. Every host goes this way, so that all draw a page alike.
//!
//! A plugin sends a `Request` with the parts of one page, and places the figures of the `Reply`. Both need the feature
//! `files`, and `docs/plugins.md` describes their JSON.

mod core;
mod figure;
mod figures;
mod html;
mod latex;
#[cfg(feature = "files")]
mod part;
mod reference;
#[cfg(feature = "files")]
mod reply;
#[cfg(feature = "files")]
mod request;
mod rewrite;
mod script;
mod surroundings;
mod title;
mod wikitext;

pub use self::core::PageFigure;
pub use figure::{Figure, Images};
pub use figures::Figures;
pub use rewrite::{Rewritten, rewrite};
pub(crate) use {
    self::core::Page,
    figure::{Image, Pictures},
    html::{Dialect, Html, figure_style, inert},
    latex::{LatexFigure, latex_files},
    rewrite::Edits,
};
#[cfg(feature = "files")]
pub use {
    part::{Part, Pick, Placement, Text},
    reply::{PartProblem, Reply, ReplyFigure, ReplyFile},
    request::{Medium, Request, Stage},
};
