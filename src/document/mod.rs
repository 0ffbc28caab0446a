//! Replaces a document's diagrams with pictures. Every documentation hook is built on this.

mod figure;
mod html;
mod latex;
mod page;
mod script;
mod surroundings;
mod wikitext;

pub use figure::Images;
#[cfg(feature = "cli")]
pub(crate) use figure::{Figure, FigureMaker, Image, Outcome};
#[cfg(feature = "cli")]
pub(crate) use html::{Dialect, Html};
#[cfg(feature = "cli")]
pub(crate) use page::PageEdits;
pub use page::{Rewritten, rewrite};
