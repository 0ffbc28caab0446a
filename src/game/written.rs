//! Moves that are written in markup: numbered stones, and the attribute `moves`.

use std::ops::Range;

use super::change::{Change, WrittenStone};
use super::moves::{Action, Move};
use super::timeline::Game;
use crate::board::{Board, Cell, Label, Player};
use crate::source::{Diagnostic, Passage, Warnings};

/// What `moves` says.
pub(crate) struct WrittenMoves {
    pub text: Passage,
    pub moves: Vec<WrittenMove>,
}

pub(crate) struct WrittenMove {
    /// Where it does not follow from the move before.
    pub player: Option<Player>,
    /// Likewise.
    pub number: Option<u32>,
    /// `None` for a move off the board, which still takes its turn and its number.
    pub action: Option<Action>,
    /// In bytes of the text.
    pub span: Range<usize>,
}

impl Game {
    /// The game that the visible, numbered stones of `board` tell. Those that share a number come together.
    pub(crate) fn from_numbered_stones(mut board: Board) -> Self {
        let numbered = board.visible().filter_map(|(cell, spot)| {
            let stone = WrittenStone {
                cell,
                player: spot.stone?,
                label: spot.label,
            };
            Some((spot.label?.as_number()?, stone))
        });
        let mut stones: Vec<(u32, WrittenStone)> = numbered.collect();
        stones.sort_unstable_by_key(|(number, stone)| (*number, stone.cell));
        for (_, stone) in &stones {
            board.put(stone.cell, None, None);
        }

        let mut game = Self::starting_from(board);
        game.moves.reserve(stones.len());
        game.events.reserve(stones.len());
        for (number, stone) in stones {
            if game.moves.last().is_none_or(|last| last.number != number) {
                game.push_written_move(stone.player, Action::Stone(stone.cell), number);
            }
            game.push_change(Change::Written(stone));
        }
        game
    }

    /// Plays `written` from the end of the game, with Red and 1 first unless they say otherwise.
    pub(crate) fn play_on(&mut self, written: &WrittenMoves, warnings: &mut Warnings) {
        let mut board = self.position(self.moves.len());
        let mut player = Player::Red;
        let mut number: u32 = 1;
        for next in &written.moves {
            player = next.player.unwrap_or(player);
            number = next.number.unwrap_or(number);
            if let Some(action) = next.action {
                self.push_written_move(player, action, number);
            }
            if let Some(Action::Stone(cell)) = next.action {
                let name = &written.text[next.span.clone()];
                let label = Label::number(number);
                if board.spot(cell).stone.is_some() {
                    warnings.push(&written.text, name, || occupied(cell, number));
                }
                if label.is_none() {
                    warnings.push(&written.text, name, number_too_long);
                }
                board.put(cell, Some(player), label);
                self.push_change(Change::Written(WrittenStone {
                    cell,
                    player,
                    label,
                }));
            }
            player = player.opponent();
            number = number.saturating_add(1);
        }
    }

    fn push_written_move(&mut self, player: Player, action: Action, number: u32) {
        self.moves.push(Move {
            player,
            action,
            number,
            comment: None,
        });
    }
}

fn occupied(cell: Cell, number: u32) -> Diagnostic {
    Diagnostic::new(
        "occupied",
        format!("move {number} replaces the stone on {cell}"),
    )
    .with_hint("to replace a stone on purpose, do so in `contents`")
}

fn number_too_long() -> Diagnostic {
    Diagnostic::new("bad-label", "this move's number has over five digits")
        .with_hint("the stone is drawn bare")
}
