//! Changes to a game's tree: a new move, a comment, a judgement, and the order of its lines.

use serde::Deserialize;

use super::draft::Draft;
use super::home::Home;
use super::stepping;
use crate::board::Cell;
use crate::diagram::Diagram;
use crate::game::{Action, Move, MoveLabel, NodeId, Quality, Tree};
use crate::source::{Diagnostic, Result};

/// What is to become of the move that is shown.
#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum MoveChange {
    Comment(String),
    /// Gives it a sign such as `!`. An empty one takes its sign away.
    Sign(String),
    /// Makes its line the first at the fork where that begins.
    Promote,
    /// Takes it away, with all that follows it.
    Delete,
}

impl MoveChange {
    pub fn apply(&self, draft: &mut Draft<'_>) -> Result<()> {
        let diagram = draft.diagram()?;
        let home = Home::for_editing(&diagram)?;
        let shown = diagram.game.node_at(diagram.stop);
        let mut tree = diagram.game.tree().clone();
        if tree[shown].played.is_none() || diagram.moves_shown() <= home.moves_before {
            let problem = Diagnostic::new("usage", "no move is shown");
            return Err(problem.with_hint("choose one in the list first"));
        }
        let (tree, shown) = match self {
            Self::Comment(text) => {
                // In `moves`, a brace would end the comment.
                let text = if home.is_record {
                    text.clone()
                } else {
                    text.replace('{', "(").replace('}', ")")
                };
                tree[shown].comment = Some(text.trim().to_owned()).filter(|text| !text.is_empty());
                (tree, shown)
            }
            Self::Sign(sign) => {
                let quality = Quality::with_sign(sign);
                tree[shown]
                    .played
                    .iter_mut()
                    .for_each(|played| played.quality = quality);
                (tree, shown)
            }
            Self::Promote => promoted(&tree, shown),
            Self::Delete => without(&tree, shown),
        };
        home.write(draft, &diagram, &tree)?;
        stepping::show_node(draft, &tree, shown)
    }
}

fn promoted(tree: &Tree, shown: NodeId) -> (Tree, NodeId) {
    let is_side_line = |node: &NodeId| tree.starts_a_branch(*node) && tree.branch_of(*node) > 1;
    let start = tree.line_to(shown).into_iter().rfind(is_side_line);
    tree.rearranged(shown, |children| {
        if let Some(place) = children.iter().position(|child| Some(*child) == start) {
            children[..=place].rotate_right(1);
        }
    })
}

fn without(tree: &Tree, node: NodeId) -> (Tree, NodeId) {
    tree.rearranged(tree.parent(node), |children| {
        children.retain(|child| *child != node)
    })
}

/// Plays on `cells` in turn. A click on the last move of a line takes that back.
pub(super) fn play(draft: &mut Draft<'_>, cells: &[Cell]) -> Result<()> {
    /// Each move writes and reads the whole game.
    const MOST_MOVES: usize = 24;
    if cells.len() > MOST_MOVES {
        let message = format!("one drag can play {MOST_MOVES} moves in a game");
        return Err(Diagnostic::new("usage", message).with_hint("drag in parts"));
    }
    let diagram = draft.diagram()?;
    let (tree, shown) = (diagram.game.tree(), diagram.game.node_at(diagram.stop));
    let last_cell = tree[shown]
        .played
        .as_ref()
        .and_then(|played| played.action.cell());
    if tree.children(shown).is_empty() && last_cell.is_some_and(|last| cells == [last]) {
        return MoveChange::Delete.apply(draft);
    }
    cells.iter().try_for_each(|cell| play_one(draft, *cell))
}

/// Plays from the position that is shown. A move that the game has there already is only followed.
fn play_one(draft: &mut Draft<'_>, cell: Cell) -> Result<()> {
    let diagram = draft.diagram()?;
    let home = Home::for_editing(&diagram)?;
    if diagram.moves_shown() < home.moves_before {
        let problem = Diagnostic::new("usage", "numbered stones in `contents` have no side lines");
        return Err(problem.with_hint("step on to the first of `moves`"));
    }
    let mut tree = diagram.game.tree().clone();
    let mut parent = diagram.game.node_at(diagram.stop);
    let is_on_cell = |node: NodeId| {
        let played = diagram.game.tree()[node].played.as_ref();
        played.is_some_and(|played| played.action == Action::Stone(cell))
    };
    if diagram.unfinished_board().spot(cell).stone.is_some() {
        return Ok(());
    }
    // A record can have nodes with only a comment before its next move.
    while let [only] = tree.children(parent)
        && tree[*only].played.is_none()
        && (!tree[*only].sets_up() || diagram.moves_shown() == diagram.game.moves().len())
    {
        parent = *only;
    }
    let first_move = diagram
        .game
        .tree()
        .first_from_each(|node| node.played.is_some());
    let mut known = tree
        .children(parent)
        .iter()
        .filter_map(|branch| first_move(*branch));
    if let Some(node) = known.find(|node| is_on_cell(*node)) {
        return stepping::show_node(draft, &tree, node);
    }
    let node = tree.add(parent, Some(next_move(&diagram, cell)));
    home.write(draft, &diagram, &tree)?;
    stepping::show_node(draft, &tree, node)
}

/// A side line starts with the colour and the number of the move that it replaces.
fn next_move(diagram: &Diagram, cell: Cell) -> Move {
    let (played, later) = diagram.game.moves().split_at(diagram.moves_shown());
    let (number, label) = match (later.first(), played.last()) {
        (Some(replaced), _) => (replaced.number, replaced.label),
        (None, Some(last)) => (
            last.number.saturating_add(1),
            last.label.map(MoveLabel::next),
        ),
        (None, None) => (1, None),
    };
    Move {
        player: diagram.game.player_after(played.len()),
        action: Action::Stone(cell),
        number,
        comment: None,
        quality: None,
        label,
    }
}
