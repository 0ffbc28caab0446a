//! Moves that are written in markup: numbered stones, and the attribute `moves`.

use std::collections::BTreeMap;
use std::ops::Range;

use super::change::{Change, WrittenStone};
use super::moves::{Action, Move, MoveLabel, Swap};
use super::numbering::Numbering;
use super::timeline::Game;
use crate::board::{Cell, Label, Player};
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
    pub label: Option<MoveLabel>,
    /// `None` for a move off the board, which still takes its turn and its number.
    pub action: Option<Action>,
    /// In bytes of the text.
    pub span: Range<usize>,
}

impl Game {
    /// Takes the visible, numbered stones off the start, and plays them. Those that share a number come together.
    pub(super) fn make_moves_of_numbered_stones(&mut self) {
        let mut stones: Vec<(u32, WrittenStone)> = Vec::new();
        for (cell, spot) in self.start.cells_mut() {
            if let Some(player) = spot.stone
                && let Some(number) = spot.label.and_then(Label::as_number)
                && !spot.hidden
            {
                let label = spot.label.take();
                spot.stone = None;
                stones.push((
                    number,
                    WrittenStone {
                        cell,
                        player,
                        label,
                    },
                ));
            }
        }
        stones.sort_by_key(|(number, _)| *number);

        for (number, stone) in stones {
            if self.moves.last().is_none_or(|last| last.number != number) {
                let label = MoveLabel::Number(number);
                self.push_written_move(stone.player, Action::Stone(stone.cell), number, label);
            }
            self.push_change(Change::Written(stone));
        }
    }

    /// Whether `moves` go on from this game, as they do from a record or from inherited moves.
    pub(crate) fn leads_to_moves(&self) -> bool {
        self.is_recorded || self.has_inherited_moves
    }

    /// Plays `written` after that many moves, in place of the later ones. The turn and the numbers go on.
    pub(crate) fn branch_off(
        &mut self,
        moves: usize,
        written: &WrittenMoves,
        numbering: Numbering,
        warnings: &mut Warnings,
    ) {
        let player = self.turn_after(moves);
        self.end_after(moves);
        self.bare_moves = self.moves.len();
        let label = self.next_label(numbering);
        let (player, label) = self.after_numbered_stones(label).unwrap_or((player, label));
        self.play_from(player, label, written, warnings);
    }

    /// Who moves next and with which label, if the markup over the game has stones whose numbers go on from `next`.
    fn after_numbered_stones(&self, next: MoveLabel) -> Option<(Player, MoveLabel)> {
        let MoveLabel::Number(next) = next else {
            return None;
        };
        let size = self.size_after(self.moves.len());
        let overlay = self
            .overlays
            .iter()
            .find(|overlay| overlay.size() == size)?;
        let numbered = size.cells().filter_map(|cell| {
            let change = overlay.cell(cell);
            Some((change.label??.as_number()?, change.stone??))
        });
        let players: BTreeMap<u32, Player> = numbered.collect();
        let (last, player) = (next..=u32::MAX)
            .map_while(|number| Some((number, *players.get(&number)?)))
            .last()?;
        Some((player.opponent(), MoveLabel::Number(last).next()))
    }

    /// Plays `written` from the end of the game, with Red and 1 first unless they say otherwise.
    pub(crate) fn play_on(&mut self, written: &WrittenMoves, warnings: &mut Warnings) {
        self.play_from(Player::Red, MoveLabel::FIRST, written, warnings);
    }

    pub(crate) fn turn_after(&self, moves: usize) -> Player {
        let played = &self.moves[..moves.min(self.moves.len())];
        let stated = self.stated_turns.get(&played.len()).copied();
        match played.last() {
            None => self
                .moves
                .first()
                .map(|first| first.player)
                .or(stated)
                .unwrap_or(Player::Red),
            Some(_) if let Some(stated) = stated => stated,
            // After a swap of sides, the other person plays the same colour.
            Some(last) if last.action == Action::Swap(Swap::Sides) => last.player,
            Some(last) => last.player.opponent(),
        }
    }

    /// The one after the numbers that `numbering` shows, or else after the last written move's.
    fn next_label(&self, numbering: Numbering) -> MoveLabel {
        let mut latest_first = (0..self.moves.len()).rev();
        let numbered =
            latest_first.find_map(|index| Some((index, numbering.shown_for(index, &self.moves)?)));
        if let Some((index, number)) = numbered {
            let next = number + (self.moves.len() - index);
            return MoveLabel::Number(next.try_into().unwrap_or(u32::MAX));
        }
        let last = self.moves.last().and_then(|last| last.label);
        last.map_or(MoveLabel::FIRST, MoveLabel::next)
    }

    pub(super) fn next_number(&self) -> u32 {
        let last = self.moves.last();
        last.map_or(1, |last| last.number.saturating_add(1))
    }

    fn play_from(
        &mut self,
        mut player: Player,
        mut label: MoveLabel,
        written: &WrittenMoves,
        warnings: &mut Warnings,
    ) {
        let mut board = self.position(self.moves.len());
        for next in &written.moves {
            player = next.player.unwrap_or(player);
            label = next.label.unwrap_or(label);
            let number = match label {
                MoveLabel::Number(number) => number,
                MoveLabel::Letter(_) | MoveLabel::AfterZ => self.next_number(),
            };
            if let Some(action) = next.action {
                self.push_written_move(player, action, number, label);
            }
            if let Some(Action::Stone(cell)) = next.action {
                let name = &written.text[next.span.clone()];
                let shown = label.shown();
                if board.spot(cell).stone.is_some() {
                    warnings.push(&written.text, name, || occupied(cell, number));
                }
                if shown.is_none() {
                    warnings.push(&written.text, name, || no_label(label));
                }
                board.put(cell, Some(player), shown);
                self.push_change(Change::Written(WrittenStone {
                    cell,
                    player,
                    label: shown,
                }));
            }
            player = player.opponent();
            label = label.next();
        }
    }

    pub(super) fn push_written_move(
        &mut self,
        player: Player,
        action: Action,
        number: u32,
        label: MoveLabel,
    ) {
        self.moves.push(Move {
            player,
            action,
            number,
            comment: None,
            label: Some(label),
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

fn no_label(label: MoveLabel) -> Diagnostic {
    let message = match label {
        MoveLabel::AfterZ => "the letters end at z, before this move",
        _ => "this move's number has over five digits",
    };
    Diagnostic::new("bad-label", message).with_hint("the stone is drawn bare")
}
