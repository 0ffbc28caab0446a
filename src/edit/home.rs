//! The attribute that holds a diagram's tree of moves, and writing a changed tree back into it.

use super::draft::{Draft, on_one_line};
use crate::board::{BoardShape, Player};
use crate::diagram::Diagram;
use crate::game::{InheritedMoves, Move, MoveLabel, NodeId, Stop, Tree, WrittenMove};
use crate::notation::markup::write::escaped;
use crate::notation::markup::{inherited_moves_markup, read_moves};
use crate::notation::record::write_tree;
use crate::options::OptionId;
use crate::source::{Diagnostic, Result, Warnings};

pub(super) struct Home {
    /// Whether it is `game`, and not `moves`.
    pub is_record: bool,
    /// How many of the game's moves are numbered stones, which it does not hold.
    pub moves_before: usize,
}

/// A picture's link marks its last move by a game of that one move, under the stones. That is no game to its user.
pub(super) fn only_marks_a_move(diagram: &Diagram) -> bool {
    let game = &diagram.reading.base_game;
    diagram.reading.record.is_some() && game.moves().len() == 1 && game.has_markup_over_moves()
}

/// Where `moves` had Blue start and its last move has gone, `turn` has to say who starts.
pub(super) fn keep_first_player(draft: &mut Draft<'_>, before: &Diagram) -> Result<()> {
    let first = before
        .reading
        .own_moves()
        .and_then(|own| own.moves[0].player);
    if first == Some(Player::Blue) && draft.diagram()?.reading.own_moves().is_none() {
        draft.set(OptionId::TURN, Some("blue"));
    }
    Ok(())
}

impl Home {
    /// `None` where the diagram has no moves, or has them from more than one place.
    pub fn of(diagram: &Diagram) -> Option<Self> {
        let reading = &diagram.reading;
        let base = &reading.base_game;
        let is_record = reading.own_moves().is_none();
        let has_one_home = if is_record {
            reading.record.is_some()
                && reading
                    .moves
                    .as_ref()
                    .is_none_or(|own| own.comment.is_none())
                && base.recorded_moves() == base.moves().len()
                && !only_marks_a_move(diagram)
        } else {
            !base.leads_to_moves()
        };
        has_one_home.then(|| Self {
            is_record,
            moves_before: if is_record { 0 } else { base.moves().len() },
        })
    }

    pub fn for_editing(diagram: &Diagram) -> Result<Self> {
        if diagram.is_puzzle() {
            let problem = Diagnostic::new("usage", "a puzzle hides its moves");
            return Err(problem.with_hint("set Steps to another choice while you change them"));
        }
        Self::of(diagram).ok_or_else(|| {
            Diagnostic::new("usage", "these moves go on from another game")
                .with_hint("change them in the text")
        })
    }

    /// Writes the attribute anew, unless that would lose a mistake and so what its author meant by it.
    pub fn write(&self, draft: &mut Draft<'_>, diagram: &Diagram, tree: &Tree) -> Result<()> {
        if self.has_mistakes(diagram) {
            let name = if self.is_record { "game" } else { "moves" };
            let message = format!("this change would lose a mistake in `{name}`");
            return Err(Diagnostic::new("usage", message).with_hint("correct it first"));
        }
        if self.is_record {
            write_record(draft, diagram, tree);
            return Ok(());
        }
        let markup = self.moves_markup(diagram, tree);
        let old = draft.markup(OptionId::MOVES, diagram.settled.board.moves.as_ref());
        draft.amend(OptionId::MOVES, &old, &markup);
        keep_first_player(draft, diagram)
    }

    fn has_mistakes(&self, diagram: &Diagram) -> bool {
        let mut warnings = Warnings::default();
        match (&diagram.reading.record, &diagram.reading.moves) {
            (Some(notes), _) => {
                notes.faults.report(Stop::End, &mut warnings);
                let text = diagram.settled.game.record.as_ref().map(|text| text.span());
                let is_in_text = |told: &Diagnostic| {
                    told.span()
                        .zip(text.clone())
                        .is_some_and(|(own, text)| text.contains(&own.start))
                };
                if diagram
                    .warnings()
                    .iter()
                    .any(|told| is_in_text(told) && !told.is_harmless())
                {
                    return true;
                }
            }
            (None, Some(own)) => {
                _ = read_moves(&own.text, diagram.game.size_at(Stop::End), &mut warnings)
            }
            (None, None) => {}
        }
        warnings.finish().iter().any(|told| !told.is_harmless())
    }

    fn moves_markup(&self, diagram: &Diagram, tree: &Tree) -> String {
        let own = diagram
            .reading
            .own_moves()
            .map(|own| (&own.moves[0], own.comment.clone()));
        let (first_written, comment) = own.unzip();
        let first = diagram
            .game
            .with_variation(&[])
            .moves()
            .get(self.moves_before)
            .cloned();
        // What the first move gets where it says nothing is known only if it did say nothing.
        let usual_first = Usual {
            player: first
                .as_ref()
                .map(|first| first.player)
                .filter(|_| first_written.is_some_and(|own| own.player.is_none())),
            label: first
                .and_then(|first| first.label)
                .filter(|_| first_written.is_some_and(|own| own.label.is_none())),
        };
        let root = (0..self.moves_before).fold(Tree::ROOT, |node, _| tree.children(node)[0]);
        let mut moves = Vec::new();
        let mut waiting = vec![(root, None, usual_first)];
        while let Some((node, index, usual)) = waiting.pop() {
            let children = tree.children(node).iter();
            let branches: Vec<(NodeId, &Move)> = children
                .filter_map(|child| Some((*child, tree[*child].played.as_ref()?)))
                .collect();
            // A side line takes what the move before its bracket says, so all say it or none does.
            let names_players = branches
                .iter()
                .any(|(_, next)| Some(next.player) != usual.player);
            let names_labels = branches.iter().any(|(_, next)| next.label != usual.label);
            for (child, next) in branches {
                waiting.push((child, Some(moves.len()), Usual::after(next)));
                moves.push(WrittenMove {
                    after: index,
                    comment: tree[child].comment.clone(),
                    quality: next.quality,
                    player: names_players.then_some(next.player),
                    label: next.label.filter(|_| names_labels),
                    action: Some(next.action),
                    ..WrittenMove::default()
                });
            }
        }
        let markup = inherited_moves_markup(&InheritedMoves {
            branch_point: None,
            unlabelled: 0,
            drops_labels: false,
            comment: comment.flatten(),
            moves,
        });
        markup.trim_end().into()
    }
}

/// What a move gets unless it says otherwise.
#[derive(Clone, Copy)]
struct Usual {
    player: Option<Player>,
    label: Option<MoveLabel>,
}

impl Usual {
    fn after(played: &Move) -> Self {
        Self {
            player: Some(played.player.opponent()),
            label: played.label.map(MoveLabel::next),
        }
    }
}

/// Only SGF can hold a tree. What a site's link said of the look becomes attributes.
fn write_record(draft: &mut Draft<'_>, diagram: &Diagram, tree: &Tree) {
    let game = &diagram.game;
    let size = game.size_at(Stop::START);
    let sgf = write_tree(tree, size, game.stated_details(), &diagram.reading.unread());
    draft.set(OptionId::GAME, Some(&escaped(&sgf)));
    if diagram.is_given(OptionId::SWAP) {
        draft.set(OptionId::SWAP, Some("pieces"));
    }
    let shape = diagram.board().shape();
    if shape != BoardShape::Rhombus && !diagram.is_given(OptionId::SHAPE) {
        draft.set(OptionId::SHAPE, Some(&shape.to_string()));
    }
    for entry in diagram.reading.suggested().entries() {
        if !diagram.is_given(entry.option) {
            draft.set(entry.option, Some(&on_one_line(entry.option, &entry.text)));
        }
    }
}
