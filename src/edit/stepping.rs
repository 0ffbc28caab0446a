//! Going through a diagram's moves with `upto`.

use super::answer::Stops;
use super::draft::Draft;
use crate::diagram::Diagram;
use crate::game::{Game, Stop};
use crate::options::{OptionId, Steps};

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
