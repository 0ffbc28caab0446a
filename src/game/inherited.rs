//! What a diagram takes over from the one that it extends: moves, and the rest of the position.

use std::collections::HashSet;

use super::change::Change;
use super::moves::{Action, MoveLabel};
use super::numbering::Numbering;
use super::playing::{Next, Origin, Outcome};
use super::state::State;
use super::stop::Stop;
use super::timeline::Game;
use super::tree::{NodeId, add_comment};
use super::written::WrittenMove;
use crate::board::{Board, Cell, CellChange, Overlay};

/// However small the board, this many written moves are handed on.
const FEWEST_HANDED_ON: usize = 200;

/// The moves that follow a record's, if there is one, and come before a diagram's own.
#[derive(Clone)]
pub(crate) struct InheritedMoves {
    /// After how many of a record's moves they follow.
    pub branch_point: Option<usize>,
    /// The comment before the first move.
    pub comment: Option<String>,
    /// Each line comes to its end before those that part from it. Stones that share a number are a move each here.
    pub moves: Vec<WrittenMove>,
    /// How many of them, from the first, show a number only where `numbers` asks. The rest keep their labels.
    /// No side line parts from these.
    pub unlabelled: usize,
    /// Whether none of them keeps its label, as when the new diagram gives `numbers`.
    pub drops_labels: bool,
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
        self.end_at(inherited.branch_point.map_or(Stop::End, Stop::After));
        let first = Next {
            player: self.turn_at(Stop::End),
            label: MoveLabel::FIRST,
        };
        let size = self.size_at(Stop::End);
        let unlabelled = inherited.moves[..inherited.unlabelled]
            .iter()
            .filter_map(|next| next.action);
        let played =
            unlabelled.filter(|action| action.cell().is_none_or(|cell| size.contains(cell)));
        self.unlabelled_moves = self.moves.len() + played.count();
        self.drops_labels = inherited.drops_labels;
        self.has_inherited_moves = true;
        if let Some(comment) = &inherited.comment {
            let node = self.last_node();
            add_comment(&mut self.tree[node].comment, comment);
        }
        let mut lost = Vec::new();
        self.add_moves(&inherited.moves, first, Origin::Inherited, |_, outcome| {
            if let Outcome::Lost(cell) = outcome {
                lost.push(cell);
            }
        });
        lost
    }

    /// The index of the first written move that is handed on. Older ones become part of the position, so that a long
    /// chain of diagrams does not carry an ever longer list. No game without replaced stones is long enough for that.
    fn first_handed_on(&self) -> usize {
        let most = FEWEST_HANDED_ON.max(2 * self.start.size().area());
        let oldest = self.moves.len().saturating_sub(most);
        // A side line needs the moves that lead to it.
        let first_fork = self.has_forks().then(|| self.forks()[0].moves_before);
        self.recorded_moves()
            .max(oldest.min(first_fork.unwrap_or(oldest)))
    }

    /// The moves after the record's, with their side lines, for a diagram that extends this game's.
    pub(crate) fn handed_moves(&self) -> InheritedMoves {
        let first = self.first_handed_on();
        let start = self.node_at(Stop::After(first));
        let mut handed = InheritedMoves {
            branch_point: self.is_recorded.then(|| self.recorded_moves()),
            // A record is inherited with its own comments.
            comment: self.tree[start]
                .comment
                .clone()
                .filter(|_| !self.is_recorded && first == 0),
            moves: Vec::new(),
            unlabelled: 0,
            drops_labels: self.drops_labels,
        };
        if self.is_recorded && !self.has_written_moves() {
            return handed;
        }
        // Each has a node, the handed move before it, and the count of the game's moves before it.
        let mut waiting: Vec<(NodeId, Option<usize>, usize)> = Vec::new();
        waiting.extend(
            self.tree
                .children(start)
                .iter()
                .rev()
                .map(|child| (*child, None, first)),
        );
        while let Some((id, mut after, index)) = waiting.pop() {
            let node = &self.tree[id];
            let children = self.tree.children(id).iter().rev();
            let Some(played) = &node.played else {
                waiting.extend(children.map(|child| (*child, after, index)));
                continue;
            };
            let stones = node.changes.iter().filter_map(|change| change.written());
            let stones = stones.map(|stone| (stone.player, Action::Stone(stone.cell)));
            let stoneless = played
                .action
                .cell()
                .is_none()
                .then_some((played.player, played.action));
            let mut comment = node.comment.clone();
            for (player, action) in stoneless.into_iter().chain(stones) {
                handed.moves.push(WrittenMove {
                    after: after.replace(handed.moves.len()),
                    player: Some(player),
                    label: played.label,
                    action: Some(action),
                    comment: comment.take(),
                    quality: played.quality,
                    span: 0..0,
                });
                handed.unlabelled += usize::from(index < self.unlabelled_moves);
            }
            waiting.extend(children.map(|child| (*child, after, index + 1)));
        }
        handed
    }

    fn has_written_moves(&self) -> bool {
        self.recorded_moves() < self.moves.len()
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
