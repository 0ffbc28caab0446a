//! Adds written moves, with their side lines, to a game's tree.

use super::change::{Change, WrittenStone};
use super::moves::{Action, Move, MoveLabel};
use super::stones::Stones;
use super::stop::Stop;
use super::timeline::Game;
use super::tree::{NodeId, add_comment};
use super::written::WrittenMove;
use crate::board::{Cell, Player};

/// What the next move gets, unless it says otherwise.
#[derive(Clone, Copy)]
pub(super) struct Next {
    pub player: Player,
    pub label: MoveLabel,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Origin {
    Own,
    Inherited,
}

/// What a move has come to.
pub(super) enum Outcome {
    /// It puts a stone with that number and label on the cell, perhaps in place of another.
    Stone {
        cell: Cell,
        number: u32,
        label: MoveLabel,
        replaces: bool,
    },
    /// The board lacks its cell.
    Lost(Cell),
}

/// A move on the way from the start to the one that is being added.
struct Played {
    index: Option<usize>,
    node: NodeId,
    number: u32,
    next: Next,
    /// The cell that it has filled, which is empty again in other lines.
    filled: Option<Cell>,
}

impl Game {
    /// Adds `moves` at the end of the line. `tell` hears what becomes of each stone.
    pub(super) fn add_moves(
        &mut self,
        moves: &[WrittenMove],
        first: Next,
        origin: Origin,
        mut tell: impl FnMut(&WrittenMove, Outcome),
    ) {
        let board = self.position_at(Stop::End);
        let mut stones = Stones::none(board.size());
        for (cell, spot) in board.cells() {
            stones.set(cell, spot.stone.is_some());
        }
        // After a record, `upto` and `numbers` count inherited moves on from its own, whatever their labels say.
        let counts_on = origin == Origin::Inherited && self.is_recorded;
        let mut path = vec![Played {
            index: None,
            node: self.last_node(),
            number: self.moves.last().map_or(0, |last| last.number),
            next: first,
            filled: None,
        }];
        for index in main_lines_first(moves) {
            let written = &moves[index];
            while let Some(left) = path.pop_if(|last| last.index != written.after) {
                left.filled
                    .into_iter()
                    .for_each(|cell| stones.set(cell, false));
            }
            let before = &path[path.len() - 1];
            let player = written.player.unwrap_or(before.next.player);
            let label = written.label.unwrap_or(before.next.label);
            let mut now = Played {
                index: Some(index),
                next: Next {
                    player: player.opponent(),
                    label: label.next(),
                },
                filled: None,
                ..*before
            };
            match written.action {
                Some(Action::Stone(cell)) if !stones.size.contains(cell) => {
                    tell(written, Outcome::Lost(cell))
                }
                Some(action) => {
                    now.number = match label {
                        MoveLabel::Number(own) if !counts_on => own,
                        _ => now.number.saturating_add(1),
                    };
                    let played = Move {
                        quality: written.quality,
                        label: Some(label),
                        ..Move::new(player, action, now.number)
                    };
                    now.node = self.tree.add(now.node, Some(played));
                    if let Action::Stone(cell) = action {
                        let replaces = stones.has(cell);
                        tell(
                            written,
                            Outcome::Stone {
                                cell,
                                number: now.number,
                                label,
                                replaces,
                            },
                        );
                        stones.set(cell, true);
                        now.filled = (!replaces).then_some(cell);
                        let stone = WrittenStone {
                            cell,
                            player,
                            label: label.shown(),
                        };
                        self.tree[now.node].changes = vec![match origin {
                            Origin::Own => Change::Written(stone),
                            Origin::Inherited => Change::Inherited(stone),
                        }];
                    }
                }
                // It keeps its place at a fork, or its side line would become the main line.
                None => now.node = self.tree.add(now.node, None),
            }
            if let Some(comment) = &written.comment {
                add_comment(&mut self.tree[now.node].comment, comment);
            }
            path.push(now);
        }
        self.follow_choices(false);
    }
}

/// The indexes of `moves`, with each line to its end before the lines that part from it.
fn main_lines_first(moves: &[WrittenMove]) -> Vec<usize> {
    let mut by_parent: Vec<usize> = (0..moves.len()).collect();
    by_parent.sort_by_cached_key(|index| moves[*index].after.map_or(0, |before| before + 1));
    let following = |parent: Option<usize>| {
        let start = by_parent.partition_point(|index| moves[*index].after < parent);
        let end = by_parent.partition_point(|index| moves[*index].after <= parent);
        by_parent[start..end].iter().rev().copied()
    };
    let mut order = Vec::with_capacity(moves.len());
    let mut waiting: Vec<usize> = following(None).collect();
    while let Some(index) = waiting.pop() {
        order.push(index);
        waiting.extend(following(Some(index)));
    }
    order
}
