//! Goes forward along a game's line, so that many positions cost one pass.

use std::sync::Arc;

use super::numbering::Numbering;
use super::state::State;
use super::stop::Stop;
use super::timeline::Game;
use crate::board::Board;

#[derive(Clone)]
pub(crate) struct Replay<'a> {
    game: &'a Game,
    state: State,
    /// How many of the line's nodes the state has.
    nodes: usize,
    /// How many of those nodes have a move.
    moves: usize,
}

impl<'a> Replay<'a> {
    pub fn new(game: &'a Game) -> Self {
        Self {
            game,
            state: State::new(game.start.clone()),
            nodes: 0,
            moves: 0,
        }
    }

    pub fn advance_to(&mut self, stop: Stop) {
        let until = self.game.nodes_until(stop);
        for node in self.game.line[..until].iter().skip(self.nodes) {
            let node = &self.game.tree[*node];
            self.nodes += 1;
            self.moves += usize::from(node.played.is_some());
            for change in &node.changes {
                self.state.apply(*change, self.moves);
            }
        }
    }

    pub fn into_position(self, numbering: Numbering) -> Board {
        let game = self.game;
        let unlabelled = &game.moves[..self.moves.min(game.unlabelled_moves())];
        let size = self.state.board.size();
        let overlay = game.overlay_of(size);
        let mut board = self.state.into_position(unlabelled, numbering, overlay);
        board.values = match &game.values {
            Some(values) if values.size() == size => Some(Arc::clone(values)),
            // A swap of pieces has turned the board, and the values turn with its cells.
            Some(values) => Some(values.transposed().into()),
            None => board.values,
        };
        if let Some(reach) = game.crop_reach {
            board.crop_to_use(reach);
        }
        board
    }
}
