//! A record: what a file or a link says happened, before the rules have been applied to it.

use std::ops::Range;

use super::change::{Block, NodeMark};
use super::moves::{Details, Quality, Swap};
use crate::board::{BoardShape, Coordinate, Player};
use crate::source::Passage;

pub(crate) struct Record {
    pub text: Passage,
    pub rows: u64,
    pub cols: u64,
    pub is_size_guessed: bool,
    /// Where the record says that it is no rhombus.
    pub shape: Option<BoardShape>,
    /// Each with its bytes in `text`.
    pub steps: Vec<(Step, Range<usize>)>,
    /// How many moves to show, if not all.
    pub cursor: Option<usize>,
    pub details: Details,
}

#[derive(Clone, Debug)]
pub(crate) enum Step {
    /// The next node of a tree starts.
    Node,
    /// A branch starts, and another will follow it from the same node.
    Open,
    /// The branch ends, and the game is back where it was opened.
    Close,
    /// It judges the move before it.
    Quality(Quality),
    /// By that player, or else by the one whose turn it is.
    Move(Option<Player>, RecordedMove),
    /// That player moves next.
    Turn(Player),
    /// About the move before it, or else about the game.
    Comment(String),
    /// Of the next move. Later ones count on from it.
    Number(u32),
    /// From here on, only the blocks that are named are drawn.
    Show(Block),
    /// Forgets those blocks.
    ShowAll,
    Setup(Block, Option<Player>),
    Mark(NodeMark),
    /// Something that is meant to be seen and that we do not draw, with the words that say so.
    NotDrawn(String),
}

/// What takes a move's number.
#[derive(Clone, Copy, Debug)]
pub(crate) enum RecordedMove {
    Stone(Coordinate),
    Swap(Swap),
    Pass,
    Other,
    Unreadable,
}

impl Record {
    /// The size where a record gives none, and the least that is guessed.
    pub const USUAL_SIDE: u64 = 11;

    pub fn new(text: &Passage) -> Self {
        Self {
            text: text.clone(),
            rows: Self::USUAL_SIDE,
            cols: Self::USUAL_SIDE,
            is_size_guessed: false,
            shape: None,
            steps: Vec::new(),
            cursor: None,
            details: Details::default(),
        }
    }

    /// `written` is a slice of the record's text.
    pub fn push(&mut self, step: Step, written: &str) {
        self.steps.push((step, self.text.range_of(written)));
    }

    /// A move by the player whose turn it is.
    pub fn push_move(&mut self, played: RecordedMove, written: &str) {
        self.push(Step::Move(None, played), written);
    }

    /// The least square that holds its moves, and no less than the usual one. A move far beyond any board that people use
    /// is more likely a mistake, and is left to be reported as off the board.
    pub fn guess_size(&mut self) {
        const LONGEST_GUESS: i64 = 64;
        for (step, _) in &self.steps {
            if let Step::Move(_, RecordedMove::Stone(place)) | Step::Setup(Block(_, place), _) =
                step
                && place.x.max(place.y) < LONGEST_GUESS
            {
                self.rows = self.rows.max(place.x.max(place.y) as u64 + 1);
            }
        }
        self.cols = self.rows;
        self.is_size_guessed = true;
    }
}
