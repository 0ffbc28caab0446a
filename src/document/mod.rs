//! Replaces a document's diagrams with pictures. Every documentation hook is built on this.

mod figure;
mod figures;
mod html;
mod latex;
mod page;
mod script;
mod surroundings;
mod wikitext;

pub use figure::{Figure, Images};
#[cfg(feature = "cli")]
pub(crate) use figure::{FigureMaker, Image, Outcome};
pub use figures::{Figures, PageFigure};
#[cfg(feature = "cli")]
pub(crate) use html::{Dialect, Html, figure_style};
#[cfg(feature = "cli")]
pub(crate) use latex::md5;
#[cfg(feature = "cli")]
pub(crate) use page::PageEdits;
pub use page::{Rewritten, rewrite};
