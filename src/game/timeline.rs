//! A game: the one timeline behind records, `moves` and numbered stones.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;

use super::change::{Change, Event};
use super::moves::{Action, Details, Move, Swap};
use super::numbering::Numbering;
use super::state::State;
use crate::board::{Board, Overlay, Player, Size, Values};

/// A start and the moves from it, whether they come from a record, from `moves` or from numbered stones.
///
/// ```
/// let diagram = hexboard::parse("(;SZ[5]PB[first];B[c3];W[b4])")?;
/// let game = diagram.game().unwrap();
/// assert_eq!((game.moves().len(), game.details().red.as_deref()), (2, Some("first")));
/// assert_eq!(game.position(1).cells().filter(|(_, spot)| spot.stone.is_some()).count(), 1);
/// # Ok::<(), hexboard::Diagnostic>(())
/// ```
#[derive(Clone)]
pub struct Game {
    pub(super) start: Board,
    pub(super) moves: Vec<Move>,
    pub(super) is_recorded: bool,
    /// How many of the moves, from the first, are a record's.
    pub(super) recorded_moves: usize,
    /// How many of them show a number only where `numbers` asks: a record's, and inherited ones that others follow.
    pub(super) bare_moves: usize,
    pub(super) has_inherited_moves: bool,
    /// Whose turn a record says it is, by the number of moves before that.
    pub(super) stated_turns: BTreeMap<usize, Player>,
    /// In order.
    pub(super) events: Vec<Event>,
    pub(super) details: Details,
    /// A heat map that lies over each position.
    values: Option<Arc<Values>>,
    /// Markup that lies over each of a record's positions: one for each size that the board has.
    pub(crate) overlays: Vec<Overlay>,
    /// Set where each position shows only the rows and columns in use, and any side within this many of them.
    pub(crate) crop_reach: Option<u32>,
}

impl Game {
    /// With no moves yet.
    pub(crate) fn starting_from(start: Board) -> Self {
        Self {
            start,
            moves: Vec::new(),
            is_recorded: false,
            recorded_moves: 0,
            bare_moves: 0,
            has_inherited_moves: false,
            stated_turns: BTreeMap::new(),
            events: Vec::new(),
            details: Details::default(),
            values: None,
            overlays: Vec::new(),
            crop_reach: None,
        }
    }

    /// The moves, up to any that is illegal.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The players, the result and the like.
    pub fn details(&self) -> &Details {
        &self.details
    }

    /// The board after that many moves: 0 gives the start, and any number past the last move the end.
    /// A record's stones have no numbers on it.
    pub fn position(&self, moves: usize) -> Board {
        self.numbered_position(moves, Numbering::default())
    }

    pub(crate) fn numbered_position(&self, moves: usize, numbering: Numbering) -> Board {
        let mut replay = self.replay();
        replay.advance_to(moves);
        replay.into_position(numbering)
    }

    pub(crate) fn replay(&self) -> Replay<'_> {
        Replay {
            game: self,
            state: State::new(self.start.clone()),
            applied: 0,
            played: 0,
        }
    }

    /// How many moves `upto` asks for. A record's are counted, and written ones go by the numbers that they show.
    pub(crate) fn moves_through(&self, upto: usize) -> usize {
        if self.is_recorded {
            return upto;
        }
        let last = self
            .moves
            .iter()
            .rposition(|played| played.number as usize <= upto);
        last.map_or(0, |index| index + 1)
    }

    /// The numbers of moves, below `end`, after which an animation shows the board. Markup's moves get no frame of
    /// their own where they show nothing, or where they share the number of the one before.
    #[cfg(feature = "gif")]
    pub(crate) fn frames_before(&self, end: usize, shown: &Board) -> Vec<usize> {
        let mut frames: Vec<usize> = (0..end.min(self.recorded_moves)).collect();
        let mut last_number = None;
        for (index, next) in self
            .moves
            .iter()
            .enumerate()
            .take(end)
            .skip(self.recorded_moves)
        {
            let is_seen = matches!(next.action, Action::Stone(cell) if !shown.spot(cell).hidden);
            if is_seen && last_number.replace(next.number) != Some(next.number) {
                frames.push(index);
            }
        }
        frames
    }

    /// The board's size after that many moves. Swapping pieces turns rows into columns.
    pub(crate) fn size_after(&self, moves: usize) -> Size {
        let size = self.start.size();
        let mut played = self.moves.iter().take(moves);
        if played.any(|played| played.action == Action::Swap(Swap::Pieces)) {
            size.transposed()
        } else {
            size
        }
    }

    /// Gives every position these values, in place of any that the start has.
    pub(crate) fn set_values(&mut self, values: Option<Values>) {
        self.start.values = None;
        self.values = values.map(Arc::new);
    }

    /// Forgets what comes after that many moves, so that other moves can follow.
    pub(crate) fn end_after(&mut self, moves: usize) {
        self.moves.truncate(moves);
        self.recorded_moves = self.recorded_moves.min(moves);
        self.bare_moves = self.bare_moves.min(moves);
        self.stated_turns.retain(|after, _| *after <= moves);
        self.events.retain(|event| event.from_move <= moves);
        for event in &mut self.events {
            event.from_move = event.from_move.min(self.moves.len());
        }
    }

    /// Adds a change to the position after the latest move.
    pub(super) fn push_change(&mut self, change: Change) {
        self.events.push(Event {
            from_move: self.moves.len(),
            change,
        });
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Game")
            .field("moves", &self.moves)
            .field("details", &self.details)
            .finish_non_exhaustive()
    }
}

/// Goes forward through a game, so that many positions cost one pass.
#[derive(Clone)]
pub(crate) struct Replay<'a> {
    game: &'a Game,
    state: State,
    /// How many of the game's events the state has.
    applied: usize,
    played: usize,
}

impl<'a> Replay<'a> {
    pub fn advance_to(&mut self, moves: usize) {
        let to_come = &self.game.events[self.applied..];
        for event in to_come.iter().take_while(|event| event.from_move <= moves) {
            self.state.apply(event);
            self.applied += 1;
        }
        self.played = moves;
    }

    pub fn into_position(self, numbering: Numbering) -> Board {
        let played = self.bare_moves_played();
        let size = self.state.board.size();
        let overlay = self
            .game
            .overlays
            .iter()
            .find(|overlay| overlay.size() == size);
        let mut board = self.state.into_position(played, numbering, overlay);
        board.values = match &self.game.values {
            Some(values) if values.size() == size => Some(Arc::clone(values)),
            // A swap of pieces has turned the board, and the values turn with its cells.
            Some(values) => Some(values.transposed().into()),
            None => board.values,
        };
        if let Some(reach) = self.game.crop_reach {
            board.crop_to_use(reach);
        }
        board
    }

    fn bare_moves_played(&self) -> &'a [Move] {
        &self.game.moves[..self.played.min(self.game.bare_moves)]
    }
}
