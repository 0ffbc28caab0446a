//! Going through a diagram's moves with `upto`.

use super::answer::Stops;
use super::draft::Draft;
use super::home::only_marks_a_move;
use crate::diagram::Diagram;
use crate::game::{Game, NodeId, Stop, Tree};
use crate::options::{OptionId, Steps};
use crate::source::{Diagnostic, Result};

/// The game that `upto` cuts: a record or inherited moves, or else `moves`.
fn cut_game(diagram: &Diagram) -> &Game {
    if diagram.reading.base_game.leads_to_moves() {
        &diagram.reading.base_game
    } else {
        &diagram.game
    }
}

/// How many of that game's moves the diagram shows.
fn moves_shown(diagram: &Diagram) -> usize {
    if diagram.game.leads_to_moves() {
        diagram
            .moves_shown()
            .min(diagram.reading.moves_before_own())
    } else {
        diagram.moves_shown()
    }
}

/// A diagram that is a position has no stops, even if some of its stones have numbers.
pub(super) fn stops(diagram: &Diagram) -> Option<Stops> {
    let game = cut_game(diagram);
    let has_moves = game.leads_to_moves() || diagram.reading.own_moves().is_some();
    if only_marks_a_move(diagram) && diagram.reading.own_moves().is_none() {
        return None;
    }
    if game.moves().is_empty() || !has_moves && diagram.settled.game.upto.is_none() {
        return None;
    }
    let mut numbers = Vec::new();
    if diagram.reading.record.is_some() {
        numbers.extend(0..=game.moves().len());
    } else {
        // `upto` stops after the last move whose number is low enough, so a later, lower number hides a stop.
        let written = game.moves().iter().map(|played| played.number as usize);
        for number in written.rev().chain([0]) {
            if numbers.last().is_none_or(|later| number < *later) {
                numbers.push(number);
            }
        }
        numbers.reverse();
        // A puzzle never shows the whole of its answer: asked for that, it goes back to its opening.
        let is_puzzle = diagram.settled.figure.steps == Some(Steps::Puzzle);
        if is_puzzle && !game.leads_to_moves() && diagram.reading.own_moves().is_some() {
            numbers.truncate(numbers.len().max(2) - 1);
        }
    }
    let moves = moves_shown(diagram);
    let passed = numbers.partition_point(|number| game.stop_through(*number) <= Stop::After(moves));
    Some(Stops {
        numbers,
        shown: passed.saturating_sub(1),
    })
}

/// Where the diagram stops there by itself, it needs no `upto`.
pub(super) fn go_to(draft: &mut Draft<'_>, upto: usize) {
    let mut without = draft.clone();
    without.set(OptionId::UPTO, None);
    let usual = without.diagram().ok().and_then(|diagram| stops(&diagram));
    if usual.is_some_and(|stops| stops.numbers[stops.shown] == upto) {
        *draft = without;
    } else {
        draft.set(OptionId::UPTO, Some(&upto.to_string()));
    }
}

/// The `variation` of a line through `node`. It is empty for the main line.
pub(super) fn variation_to(tree: &Tree, node: NodeId) -> String {
    let forks = tree
        .line_to(node)
        .into_iter()
        .filter(|node| tree.starts_a_branch(*node));
    let mut branches: Vec<usize> = forks.map(|node| tree.branch_of(node)).collect();
    while branches.pop_if(|branch| *branch == 1).is_some() {}
    let numbers: Vec<String> = branches.iter().map(usize::to_string).collect();
    numbers.join(".")
}

pub(super) fn follow(draft: &mut Draft<'_>, variation: &str) {
    let old = draft
        .get(OptionId::VARIATION)
        .unwrap_or_default()
        .to_owned();
    // A line that is inherited has to be overruled.
    let main = if draft.get(OptionId::EXTENDS).is_some() {
        "1"
    } else {
        ""
    };
    let new = if variation.is_empty() {
        main
    } else {
        variation
    };
    draft.amend(OptionId::VARIATION, &old, new);
}

/// Shows the position at `node` of `tree`, which is the one that the draft now has.
pub(super) fn show_node(draft: &mut Draft<'_>, tree: &Tree, node: NodeId) -> Result<()> {
    follow(draft, &variation_to(tree, node));
    let line = tree.line_to(node).into_iter();
    let moves = line.filter(|node| tree[*node].played.is_some()).count();
    draft.set(OptionId::UPTO, None);
    let whole = draft.diagram()?;
    if whole.moves_shown() != moves && moves <= whole.game.moves().len() {
        draft.set(
            OptionId::UPTO,
            Some(&whole.game.upto_for(moves).to_string()),
        );
    }
    if draft.diagram()?.moves_shown() == moves {
        return Ok(());
    }
    Err(Diagnostic::new("usage", "`upto` cannot stop at that move")
        .with_hint("it goes by the moves' numbers, so number them in order"))
}
