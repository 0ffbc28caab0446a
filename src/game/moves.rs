//! A move, and what a record says about its game.

use std::fmt;

use crate::board::{Cell, Label, Player};

/// One move of a [`Game`](crate::Game).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Move {
    /// Who makes it.
    pub player: Player,
    /// What it does.
    pub action: Action,
    /// The number that it goes by. Markup can start from any.
    pub number: u32,
    /// What the record or the markup says about it.
    pub comment: Option<String>,
    /// How good its author thinks it.
    pub quality: Option<Quality>,
    /// What markup calls it. A record's moves have none.
    pub(crate) label: Option<MoveLabel>,
}

/// An author's judgement of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Quality {
    /// `!`
    Good,
    /// `!!`
    VeryGood,
    /// `?`
    Bad,
    /// `??`
    VeryBad,
    /// `!?`, which judges nothing in a puzzle.
    Interesting,
    /// `?!`, which judges nothing in a puzzle.
    Doubtful,
}

impl Quality {
    pub(crate) fn with_sign(sign: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|known| known.sign() == sign)
    }

    pub(crate) const ALL: [Self; 6] = [
        Self::VeryGood,
        Self::VeryBad,
        Self::Interesting,
        Self::Doubtful,
        Self::Good,
        Self::Bad,
    ];

    /// The sign that follows the move, such as `!`.
    pub fn sign(self) -> &'static str {
        match self {
            Self::Good => "!",
            Self::VeryGood => "!!",
            Self::Bad => "?",
            Self::VeryBad => "??",
            Self::Interesting => "!?",
            Self::Doubtful => "?!",
        }
    }
}

impl Move {
    pub(super) fn new(player: Player, action: Action, number: u32) -> Self {
        Self {
            player,
            action,
            number,
            comment: None,
            quality: None,
            label: None,
        }
    }

    /// Whether it comes from a record, and not from markup.
    pub(crate) fn is_recorded(&self) -> bool {
        self.label.is_none()
    }

    pub(super) fn next_player(&self) -> Player {
        // After a swap of sides, the other person plays the same colour.
        match self.action {
            Action::Swap(Swap::Sides) => self.player,
            _ => self.player.opponent(),
        }
    }
}

/// What a written move shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MoveLabel {
    Number(u32),
    Letter(char),
    /// The letters have run out.
    AfterZ,
}

impl MoveLabel {
    pub const FIRST: Self = Self::Number(1);

    pub fn next(self) -> Self {
        match self {
            Self::Number(number) => Self::Number(number.saturating_add(1)),
            Self::Letter('z' | 'Z') | Self::AfterZ => Self::AfterZ,
            Self::Letter(letter) => Self::Letter(char::from(letter as u8 + 1)),
        }
    }

    /// `None` where no label can show it.
    pub fn shown(self) -> Option<Label> {
        match self {
            Self::Number(number) => Label::number(number),
            Self::Letter(letter) => Some(Label::letter(letter)),
            Self::AfterZ => None,
        }
    }
}

impl fmt::Display for MoveLabel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Letter(letter) => letter.fmt(f),
            // This number is too long to show, so it reads back as a stone without a label too.
            Self::AfterZ => u32::MAX.fmt(f),
        }
    }
}

/// What a move does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Action {
    /// Puts a stone on that cell.
    Stone(Cell),
    /// Takes the opening move over.
    Swap(Swap),
    /// Leaves the board as it is.
    Pass,
    /// Stands for any move that a puzzle does not list. It puts no stone down.
    Other,
}

impl Action {
    pub(crate) fn cell(self) -> Option<Cell> {
        match self {
            Self::Stone(cell) => Some(cell),
            _ => None,
        }
    }
}

/// Shows the cell's name, or `swap`, `pass` or `other`.
impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Stone(cell) => cell.fmt(f),
            Self::Swap(_) => f.write_str("swap"),
            Self::Pass => f.write_str("pass"),
            Self::Other => f.write_str("other"),
        }
    }
}

/// The ways to take the opening move over.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Swap {
    /// Each stone is mirrored and changes colour.
    #[default]
    Pieces,
    /// The players change colour, and the board stays.
    Sides,
    /// The stone changes colour where it is.
    InPlace,
}

/// What a record says about its game, as it is written there.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Details {
    /// The name of the player who moves first.
    pub red: Option<String>,
    /// The other player's name.
    pub blue: Option<String>,
    /// Such as `B+R`.
    pub result: Option<String>,
    /// The tournament or the match.
    pub event: Option<String>,
    /// When it was played.
    pub date: Option<String>,
    /// About the game as a whole, and about the position that it starts from.
    pub comment: Option<String>,
}
