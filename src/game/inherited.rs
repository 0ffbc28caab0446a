//! The moves that a diagram takes over from the one that it extends, and what it hands on in turn.

use std::collections::HashSet;

use super::change::{Change, WrittenStone};
use super::moves::{Action, MoveLabel};
use super::numbering::Numbering;
use super::state::State;
use super::timeline::Game;
use super::written::WrittenMoves;
use crate::board::{Board, Cell, Label, Player};

/// However small the board, this many written moves are handed on.
const FEWEST_HANDED_ON: usize = 200;

/// What `base-moves` says.
pub(crate) struct InheritedMoves {
    /// They show a number only where `numbers` asks.
    pub bare: WrittenMoves,
    /// These follow, and keep their labels until other moves follow them.
    pub labelled: WrittenMoves,
}

/// A written move, in full. Stones that share a number are a move each.
pub(crate) struct HandedMove {
    pub player: Player,
    pub label: MoveLabel,
    /// `None` for a pass.
    pub cell: Option<Cell>,
    pub is_bare: bool,
}

/// What a position has besides its record and its handed moves.
pub(crate) struct HandedContents {
    pub board: Board,
    /// It differs from `board` in just the cells that have to be written.
    pub under: Board,
    /// Labels that go on whatever stone their cell has.
    pub labels: Vec<(Cell, Option<Label>)>,
}

impl Game {
    /// Plays `inherited` from the end of the game. Like a record's, their stones lie under the markup.
    pub(crate) fn inherit(&mut self, inherited: &InheritedMoves) {
        let mut player = self.turn_after(self.moves.len());
        let mut label = MoveLabel::FIRST;
        for (written, is_bare) in [(&inherited.bare, true), (&inherited.labelled, false)] {
            for next in &written.moves {
                player = next.player.unwrap_or(player);
                label = next.label.unwrap_or(label);
                if let Some(action) = next.action {
                    self.push_inherited_move(player, action, label);
                }
                player = player.opponent();
                label = label.next();
            }
            if is_bare {
                self.bare_moves = self.moves.len();
            }
        }
        self.has_inherited_moves = true;
    }

    fn push_inherited_move(&mut self, player: Player, action: Action, label: MoveLabel) {
        // After a record, `upto` and `numbers` count on from its moves, whatever the labels say.
        let number = match label {
            MoveLabel::Number(number) if !self.is_recorded => number,
            _ => self.next_number(),
        };
        self.push_written_move(player, action, number, label);
        if let Action::Stone(cell) = action {
            self.push_change(Change::Inherited(WrittenStone {
                cell,
                player,
                label: label.shown(),
            }));
        }
    }

    /// How many of the moves, from the first, are a record's.
    pub(crate) fn recorded_moves(&self) -> usize {
        self.recorded_moves
    }

    /// The index of the first written move that is handed on. Older ones become part of the position, so that a long
    /// chain of diagrams does not carry an ever longer list. No game without replaced stones is long enough for that.
    fn first_handed_on(&self) -> usize {
        let most = FEWEST_HANDED_ON.max(2 * self.start.size().area());
        self.recorded_moves
            .max(self.moves.len().saturating_sub(most))
    }

    /// The moves after the record's, for a diagram that extends this game's.
    pub(crate) fn handed_moves(&self) -> Vec<HandedMove> {
        let mut handed = Vec::new();
        for (index, played) in self.moves.iter().enumerate().skip(self.first_handed_on()) {
            let mut hand_on = |player, cell| {
                handed.push(HandedMove {
                    player,
                    label: played.label.unwrap_or(MoveLabel::Number(played.number)),
                    cell,
                    is_bare: index < self.bare_moves,
                });
            };
            if played.action == Action::Pass {
                hand_on(played.player, None);
            }
            let first_event = self
                .events
                .partition_point(|event| event.from_move <= index);
            let events = self.events[first_event..].iter();
            for event in events.take_while(|event| event.from_move == index + 1) {
                if let Change::Written(stone) | Change::Inherited(stone) = event.change {
                    hand_on(stone.player, Some(stone.cell));
                }
            }
        }
        handed
    }

    /// For the position after that many moves.
    pub(crate) fn handed_contents(&self, moves: usize) -> HandedContents {
        let mut handed = HandedContents {
            board: self.position(moves),
            under: self.position_of_handed_moves(moves),
            labels: Vec::new(),
        };
        let size = handed.board.size();
        let Some(overlay) = self.overlays.iter().find(|overlay| overlay.size() == size) else {
            return handed;
        };
        let played = self.events.iter().filter(|event| event.from_move <= moves);
        let covered: HashSet<Cell> = played
            .filter_map(|event| match event.change {
                Change::Written(stone) => Some(stone.cell),
                _ => None,
            })
            .collect();
        // Markup that changes nothing in this position is kept too, since it may hide a number or a later stone.
        for cell in size.cells().filter(|cell| !covered.contains(cell)) {
            let change = overlay.cell(cell);
            let stone = handed.board.spot(cell).stone;
            let under = *handed.under.spot(cell);
            if change.stone.is_some() {
                let other = stone.map_or(Player::Red, Player::opponent);
                handed.under.put(cell, Some(other), None);
            } else if let Some(label) = change.label {
                handed.board.put(cell, stone, under.label);
                handed.labels.push((cell, label));
            }
        }
        handed
    }

    /// The board after that many moves with only what the record and the [handed moves](Game::handed_moves) put there.
    fn position_of_handed_moves(&self, moves: usize) -> Board {
        let mut empty = self.start.clone();
        for cell in empty.size().cells() {
            empty.put(cell, None, None);
            empty.spot_mut(cell).shade = None;
        }
        let first_handed_on = self.first_handed_on();
        let mut state = State::new(empty);
        for event in self.events.iter().filter(|event| event.from_move <= moves) {
            let is_written = matches!(event.change, Change::Written(_) | Change::Inherited(_));
            if !is_written || event.from_move > first_handed_on {
                state.apply(event);
            }
        }
        let bare = &self.moves[..moves.min(self.bare_moves)];
        state.into_position(bare, Numbering::default(), None)
    }
}
