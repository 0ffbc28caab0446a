//! Which position of its game a diagram shows, and which moves its steps and its animation run through.

use super::reading::Reading;
use crate::game::{Game, Stop};
use crate::options::{GivenSpan, Settled, Steps};
use crate::source::{Diagnostic, Warnings};

/// A stretch of a line, from the position after `start` moves to the one after `end` moves.
#[derive(Clone, Copy)]
pub(crate) struct Span {
    pub start: usize,
    pub end: usize,
}

/// The position to show, and the span if the diagram has one.
pub(super) fn stop_and_span(
    reading: &Reading,
    settled: &Settled,
    warnings: &mut Warnings,
) -> (Stop, Option<Span>) {
    let game = &reading.game;
    let is_puzzle = settled.figure.steps == Some(Steps::Puzzle);
    let given = settled.game.span.as_ref();
    let Some((given, mut span)) =
        given.and_then(|given| Some((given, span_in(game, given, warnings)?)))
    else {
        let is_at_end = game.moves_until(reading.stop) == game.moves().len();
        if is_puzzle && is_at_end {
            return (Stop::After(moves_before_answer(reading, settled)), None);
        }
        return (reading.stop, None);
    };
    if !reading.is_stopped_by_upto(&settled.game) {
        let moves = if is_puzzle { span.start } else { span.end };
        return (stop_after(moves, game), Some(span));
    }
    let shown = game.moves_until(reading.stop);
    if !(span.start..=span.end).contains(&shown) {
        warnings.push(&given.place, &given.place, || {
            Diagnostic::new(
                "bad-value",
                "`upto` lies outside `span`, so the span grows to hold it",
            )
            .with_hint("remove `upto` to show the span's end")
        });
        span.start = span.start.min(shown);
        span.end = span.end.max(shown);
    }
    (reading.stop, Some(span))
}

/// The last move takes with it whatever a record sets up or marks afterwards.
pub(super) fn stop_after(moves: usize, game: &Game) -> Stop {
    if moves == game.moves().len() {
        Stop::End
    } else {
        Stop::After(moves)
    }
}

fn span_in(game: &Game, given: &GivenSpan, warnings: &mut Warnings) -> Option<Span> {
    let [start, end] =
        [given.first - 1, given.last].map(|number| game.moves_until(game.stop_through(number)));
    let last = game.upto_for(game.moves().len());
    if start >= end || given.last > last {
        warnings.push(&given.place, &given.place, || {
            let hint = match game.moves() {
                [] => "give a game, `moves` or numbered stones".into(),
                _ => format!("the last move is {last}"),
            };
            Diagnostic::new("short-game", "the game lacks moves that `span` names").with_hint(hint)
        });
    }
    (start < end).then_some(Span { start, end })
}

/// Where a puzzle opens, unless `upto` or a link has stopped its game early.
fn moves_before_answer(reading: &Reading, settled: &Settled) -> usize {
    let all = reading.game.moves().len();
    match &reading.moves {
        Some(_) => reading.moves_before_own().min(all),
        None if settled.game.upto.is_some() => all,
        None => 0,
    }
}
