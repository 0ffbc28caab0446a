//! Games: a start, a tree of moves and a record's details. No notation and no pixels.

mod change;
mod inherited;
mod moves;
mod numbering;
mod record;
mod replay;
mod rules;
mod state;
mod stop;
mod timeline;
mod tree;
mod written;

pub(crate) use change::{Block, NodeMark};
pub(crate) use inherited::{InheritedContents, InheritedMoves};
pub(crate) use moves::MoveLabel;
pub use moves::{Action, Details, Move, Swap};
pub(crate) use numbering::{Numbering, Numbers};
pub(crate) use record::{Record, RecordedMove, Step};
pub(crate) use replay::Replay;
pub(crate) use rules::Faults;
pub(crate) use stop::Stop;
pub use timeline::Game;
pub(crate) use written::{WrittenMove, WrittenMoves};
