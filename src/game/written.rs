//! Moves that are written in markup: numbered stones, and the attribute `moves`.

use std::collections::BTreeMap;
use std::ops::Range;

use super::change::{Change, WrittenStone};
use super::moves::{Action, Move, MoveLabel, Quality};
use super::numbering::Numbering;
use super::playing::{Next, Origin, Outcome};
use super::stop::Stop;
use super::timeline::Game;
use super::tree::{Tree, add_comment};
use crate::board::{Cell, Label, Player};
use crate::source::{Diagnostic, Passage, Warnings};

/// What `moves` says.
pub(crate) struct WrittenMoves {
    pub text: Passage,
    /// In the order of the text.
    pub moves: Vec<WrittenMove>,
    /// The comment before the first move, which is about the position.
    pub comment: Option<String>,
}

impl WrittenMoves {
    pub fn has_side_lines(&self) -> bool {
        self.main_line().len() < self.moves.len()
    }

    pub fn main_line(&self) -> Vec<&WrittenMove> {
        let mut line = Vec::new();
        let mut last = None;
        for (index, next) in self.moves.iter().enumerate() {
            if next.after == last {
                last = Some(index);
                line.push(next);
            }
        }
        line
    }
}

#[derive(Clone, Default)]
pub(crate) struct WrittenMove {
    /// The index of the move before it in its line, which is always a lower one.
    pub after: Option<usize>,
    pub comment: Option<String>,
    pub quality: Option<Quality>,
    /// `None` where the player follows from the move before.
    pub player: Option<Player>,
    /// `None` where the label follows from the move before.
    pub label: Option<MoveLabel>,
    /// `None` for a move off the board, which still takes its turn and its number.
    pub action: Option<Action>,
    /// Its bytes in the text. An inherited move has no text.
    pub span: Range<usize>,
}

impl Game {
    /// Takes the visible, numbered stones off the start, and plays them. Those that share a number come together.
    pub(crate) fn make_moves_of_numbered_stones(&mut self) {
        let mut stones: Vec<(u32, WrittenStone)> = Vec::new();
        for (cell, spot) in self.start.cells_mut() {
            if let Some(player) = spot.stone
                && let Some(number) = spot.label.and_then(Label::move_number)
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
        stones.sort_by_cached_key(|(number, _)| *number as usize);

        self.tree.reserve(stones.len());
        let mut node = Tree::ROOT;
        for together in stones.chunk_by(|(one, _), (other, _)| one == other) {
            let (number, first) = together[0];
            let played = Move {
                label: Some(MoveLabel::Number(number)),
                ..Move::new(first.player, Action::Stone(first.cell), number)
            };
            node = self.tree.add(node, Some(played));
            let changes = together.iter().map(|(_, stone)| Change::Written(*stone));
            self.tree[node].changes = changes.collect();
        }
        self.follow_to(node);
    }

    /// Whether `moves` go on from this game, as they do from a record or from inherited moves.
    pub(crate) fn leads_to_moves(&self) -> bool {
        self.is_recorded || self.has_inherited_moves
    }

    /// Plays `written` at `stop`, in place of the later moves. The numbers go on, and so does the turn unless
    /// `first` says who starts.
    pub(crate) fn branch_off(
        &mut self,
        stop: Stop,
        written: &WrittenMoves,
        first: Option<Player>,
        numbering: Numbering,
        warnings: &mut Warnings,
    ) {
        let player = self.turn_at(stop);
        self.end_at(stop);
        self.unlabelled_moves = self.moves.len();
        self.drops_labels = false;
        let label = self.next_label(numbering);
        let (player, label) = self.after_numbered_stones(label).unwrap_or((player, label));
        self.play_from(first.unwrap_or(player), label, written, warnings);
    }

    /// Who moves next and with which label, if the markup over the game has stones whose numbers go on from `next`.
    fn after_numbered_stones(&self, next: MoveLabel) -> Option<(Player, MoveLabel)> {
        let MoveLabel::Number(next) = next else {
            return None;
        };
        let size = self.size_at(Stop::End);
        let overlay = self.overlay_of(size)?;
        let numbered = size.cells().filter_map(|cell| {
            let change = overlay.cell(cell);
            Some((change.label??.move_number()?, change.stone??))
        });
        let players: BTreeMap<u32, Player> = numbered.collect();
        let (last, player) = (next..=u32::MAX)
            .map_while(|number| Some((number, *players.get(&number)?)))
            .last()?;
        Some((player.opponent(), MoveLabel::Number(last).next()))
    }

    /// Plays `written` from the end of the game, from 1. Red starts, unless they or `first` say otherwise.
    pub(crate) fn play_on(
        &mut self,
        written: &WrittenMoves,
        first: Option<Player>,
        warnings: &mut Warnings,
    ) {
        self.play_from(
            first.unwrap_or(Player::Red),
            MoveLabel::FIRST,
            written,
            warnings,
        );
    }

    /// The label after the numbers that `numbering` shows, or else after the last written move's.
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

    fn play_from(
        &mut self,
        player: Player,
        label: MoveLabel,
        written: &WrittenMoves,
        warnings: &mut Warnings,
    ) {
        if let Some(comment) = &written.comment {
            let node = self.last_node();
            add_comment(&mut self.tree[node].comment, comment);
        }
        self.add_moves(
            &written.moves,
            Next { player, label },
            Origin::Own,
            |next, outcome| {
                let Outcome::Stone {
                    cell,
                    number,
                    label,
                    replaces,
                } = outcome
                else {
                    return;
                };
                let name = &written.text[next.span.clone()];
                if replaces {
                    warnings.push(&written.text, name, || occupied(cell, number));
                }
                if label.shown().is_none() {
                    warnings.push(&written.text, name, || no_label(label));
                }
            },
        );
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
    Diagnostic::new("bad-label", message).with_hint("the stone is drawn without a label")
}
