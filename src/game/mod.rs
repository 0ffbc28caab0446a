//! Games: a start, a tree of moves and a record's details. No notation and no pixels.

mod change;
mod faults;
mod forks;
mod inherited;
mod moves;
mod numbering;
mod playing;
mod record;
mod replay;
mod rules;
mod state;
mod stones;
mod stop;
mod timeline;
mod tree;
mod written;

pub(crate) use change::{Block, Change, NodeMark};
pub(crate) use faults::Faults;
pub use forks::Fork;
pub(crate) use inherited::{InheritedContents, InheritedMoves};
pub(crate) use moves::MoveLabel;
pub use moves::{Action, Details, Move, Quality, Swap};
pub(crate) use numbering::{Numbering, Numbers};
pub(crate) use record::{Record, RecordedMove, Step};
pub(crate) use replay::Replay;
pub(crate) use stop::Stop;
pub use timeline::Game;
pub(crate) use tree::{Node, NodeId, Tree};
pub(crate) use written::{WrittenMove, WrittenMoves};
