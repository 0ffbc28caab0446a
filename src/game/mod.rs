//! Games: a start, moves and a record's details. No notation and no pixels.

mod change;
mod inherited;
mod lazy;
mod moves;
mod numbering;
mod record;
mod rules;
mod state;
mod timeline;
mod written;

pub(crate) use change::{Block, NodeMark};
pub(crate) use inherited::{HandedContents, HandedMove, InheritedMoves};
pub(crate) use lazy::LazyGame;
pub(crate) use moves::MoveLabel;
pub use moves::{Action, Details, Move, Swap};
pub(crate) use numbering::{Numbering, Numbers};
pub(crate) use record::{Record, RecordedMove, Step};
pub(crate) use rules::Faults;
pub use timeline::Game;
pub(crate) use written::{WrittenMove, WrittenMoves};
