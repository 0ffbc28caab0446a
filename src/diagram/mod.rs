//! From text to diagrams. Each stage leads to the next and never back:
//!
//! 1. An [`Input`] finds each diagram's [`DiagramText`].
//! 2. The text gives a `Description`: its options and its base, with nothing worked out yet.
//! 3. A [`Series`] adds what the description inherits, which makes it [`Resolved`].
//! 4. A `Reading` makes the board and its game from that.
//! 5. The [`Diagram`] is the position that is shown, with its look.

mod address;
mod caption;
mod describing;
mod description;
mod extending;
mod finish;
mod frames;
mod input;
mod link;
mod omissions;
mod reader;
mod reading;
mod reference;
mod resolved;
mod series;
mod shown;
mod span;
mod split;
mod steps;

pub(crate) use caption::Placeholders;
pub(crate) use description::Base;
pub(crate) use input::{DiagramText, Input, no_diagram};
pub(crate) use link::theme_name;
pub(crate) use reference::Referent;
pub(crate) use resolved::{Resolved, Resolving};
pub(crate) use series::Series;
pub use shown::Diagram;
pub(crate) use steps::StepPosition;
