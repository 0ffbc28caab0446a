//! What a diagram takes over from the one that it extends: moves, and the rest of the position.

use std::collections::HashSet;

use super::change::{Change, WrittenStone};
use super::moves::{Action, MoveLabel};
use super::numbering::Numbering;
use super::state::State;
use super::stop::Stop;
use super::timeline::Game;
use super::written::WrittenMove;
use crate::board::{Board, Cell, CellChange, Overlay};

/// However small the board, this many written moves are handed on.
const FEWEST_HANDED_ON: usize = 200;

/// The moves that follow a record's, if there is one, and come before a diagram's own.
#[derive(Clone)]
pub(crate) struct InheritedMoves {
    /// After how many of a record's moves they follow.
    pub branch_point: Option<usize>,
    /// Stones that share a number are a move each here.
    pub moves: Vec<WrittenMove>,
    /// How many of them, from the first, show a number only where `numbers` asks. The rest keep their labels.
    pub unlabelled: usize,
}

/// What a position has besides its record and its [`InheritedMoves`].
pub(crate) struct InheritedContents {
    pub cells: Vec<(Cell, CellChange)>,
}

impl InheritedContents {
    /// Gives the cells whose stone or label is lost, because the overlay's board lacks them.
    pub fn copy_to(&self, overlay: &mut Overlay) -> Vec<Cell> {
        let mut lost = Vec::new();
        for &(cell, change) in &self.cells {
            if overlay.size().contains(cell) {
                *overlay.cell_mut(cell) = change;
            } else if change.stone.flatten().is_some() || change.label.flatten().is_some() {
                lost.push(cell);
            }
        }
        lost
    }
}

impl Game {
    /// Plays `inherited` from its branch point. Like a record's, their stones lie under the markup.
    /// Gives the cells among them that this board lacks.
    pub(crate) fn inherit(&mut self, inherited: &InheritedMoves) -> Vec<Cell> {
        let mut node = self.end_at(inherited.branch_point.map_or(Stop::End, Stop::After));
        let size = self.size_at(Stop::End);
        let mut player = self.turn_at(Stop::End);
        let mut label = MoveLabel::FIRST;
        let mut number = self.moves.last().map_or(0, |last| last.number);
        let mut lost = Vec::new();
        self.unlabelled_moves = self.moves.len();
        for (index, next) in inherited.moves.iter().enumerate() {
            player = next.player.unwrap_or(player);
            label = next.label.unwrap_or(label);
            match next.action {
                Some(Action::Stone(cell)) if !size.contains(cell) => {
                    lost.push(cell);
                }
                Some(action) => {
                    // After a record, `upto` and `numbers` count on from its moves, whatever the labels say.
                    number = match label {
                        MoveLabel::Number(own) if !self.is_recorded => own,
                        _ => number.saturating_add(1),
                    };
                    node = self.add_written_move(node, player, action, number, label);
                    if let Action::Stone(cell) = action {
                        self.tree[node]
                            .changes
                            .push(Change::Inherited(WrittenStone {
                                cell,
                                player,
                                label: label.shown(),
                            }));
                    }
                    self.unlabelled_moves += usize::from(index < inherited.unlabelled);
                }
                None => {}
            }
            player = player.opponent();
            label = label.next();
        }
        self.has_inherited_moves = true;
        self.follow_main_line();
        lost
    }

    /// The index of the first written move that is handed on. Older ones become part of the position, so that a long
    /// chain of diagrams does not carry an ever longer list. No game without replaced stones is long enough for that.
    fn first_handed_on(&self) -> usize {
        let most = FEWEST_HANDED_ON.max(2 * self.start.size().area());
        self.recorded_moves()
            .max(self.moves.len().saturating_sub(most))
    }

    /// The moves after the record's, for a diagram that extends this game's.
    pub(crate) fn handed_moves(&self) -> InheritedMoves {
        let mut handed = InheritedMoves {
            branch_point: self.is_recorded.then(|| self.recorded_moves()),
            moves: Vec::new(),
            unlabelled: 0,
        };
        for (index, played) in self.moves.iter().enumerate().skip(self.first_handed_on()) {
            let node = &self.tree[self.node_of_move(index)];
            let stones = node.changes.iter().filter_map(|change| change.written());
            let stones = stones.map(|stone| (stone.player, Action::Stone(stone.cell)));
            let pass = (played.action == Action::Pass).then_some((played.player, Action::Pass));
            for (player, action) in pass.into_iter().chain(stones) {
                handed.moves.push(WrittenMove {
                    player: Some(player),
                    label: played.label,
                    action: Some(action),
                    span: 0..0,
                });
                handed.unlabelled += usize::from(index < self.unlabelled_moves);
            }
        }
        handed
    }

    /// The rest of the position at `stop`.
    pub(crate) fn handed_contents(&self, stop: Stop) -> InheritedContents {
        let board = self.position_at(stop);
        let under = self.position_of_handed_moves(stop);
        let overlay = self.overlay_of(board.size());
        let nodes = self.line[..self.nodes_until(stop)].iter();
        let changes = nodes.flat_map(|node| &self.tree[*node].changes);
        let covered: HashSet<Cell> = changes
            .filter_map(|change| match change {
                Change::Written(stone) => Some(stone.cell),
                _ => None,
            })
            .collect();
        let mut cells = Vec::new();
        for ((cell, spot), (_, old)) in board.cells().zip(under.cells()) {
            // Markup that changes nothing in this position is kept too, since it may hide a number or a later stone.
            let markup = overlay.map(|overlay| overlay.cell(cell));
            let markup = markup.filter(|_| !covered.contains(&cell));
            let markup = markup.unwrap_or_default();
            let mut change = CellChange {
                label: markup.label,
                shade: (spot.shade != old.shade).then_some(spot.shade),
                ..CellChange::default()
            };
            let has_other_label = spot.label != old.label && markup.label.is_none();
            if markup.stone.is_some() || spot.stone != old.stone || has_other_label {
                change.stone = Some(spot.stone);
                change.label = Some(spot.label);
            }
            if change.label.is_some() || change.shade.is_some() {
                cells.push((cell, change));
            }
        }
        InheritedContents { cells }
    }

    /// The board at `stop` with only what the record and the [handed moves](Game::handed_moves) put there.
    fn position_of_handed_moves(&self, stop: Stop) -> Board {
        let mut empty = self.start.clone();
        for cell in empty.size().cells() {
            empty.put(cell, None, None);
            empty.spot_mut(cell).shade = None;
        }
        let first_handed_on = self.first_handed_on();
        let mut state = State::new(empty);
        let mut moves = 0;
        for node in &self.line[..self.nodes_until(stop)] {
            let node = &self.tree[*node];
            moves += usize::from(node.played.is_some());
            for &change in &node.changes {
                if change.written().is_none() || moves > first_handed_on {
                    state.apply(change, moves);
                }
            }
        }
        let unlabelled = &self.moves[..moves.min(self.unlabelled_moves())];
        state.into_position(unlabelled, Numbering::default(), None)
    }
}
