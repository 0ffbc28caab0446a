//! The positions that a reader can step through: the start, and one after each move of each line.

use std::collections::HashMap;

use super::shown::Diagram;
use super::span::Span;
use crate::board::{Board, Cell};
use crate::game::{Game, Move, NodeId, Replay, Stop};
use crate::source::{Diagnostic, Result, Warnings};

const WORK_PER_NODE: u64 = 4;

pub(crate) struct StepPosition<'a> {
    /// The index of the step before it. Only the start has none.
    pub parent: Option<usize>,
    /// The number by which prose points at it.
    pub rank: usize,
    pub played: Option<&'a Move>,
    /// The move's cell, as the picture shows it.
    pub cell: Option<Cell>,
    pub board: Board,
    pub heading: Option<String>,
    /// Whether it is the position of the still picture.
    pub is_shown: bool,
}

impl Diagram {
    /// Calls `visit` for each step, a parent before its children and a main line before its side lines.
    /// The steps go past the position shown, so the mistakes that they meet there are added to `warnings`.
    pub(crate) fn visit_steps(
        &self,
        warnings: &mut Vec<Diagnostic>,
        mut visit: impl FnMut(StepPosition<'_>) -> Result<()>,
    ) -> Result<()> {
        self.add_later_faults(warnings);
        let ends = self.ends_within_limits(warnings)?;
        let mut game = Game::clone(&self.game);
        let crop = self.crop_of_all(&mut game, &ends);
        let shown = self.game.node_at(self.stop);
        let mut known: HashMap<NodeId, usize> = HashMap::new();
        let rank_of = self.game.tree().ranks();
        let first = self.span.map_or(0, |span| span.start);
        for end in ends {
            crate::cancel::check()?;
            game.follow_to(end);
            let last =
                self.finished(game.numbered_position(Stop::End, self.settled.game.numbering()));
            let mut replay = Replay::new(&game);
            let mut parent = None;
            for count in first..=game.moves().len() {
                let node = game.node_at(Stop::After(count));
                let is_shown = count == self.moves_shown() && (count == first || node == shown);
                if !is_shown && count > first && splits_a_move(game.moves(), count) {
                    continue;
                }
                // Every line has the same start, though its last node may differ.
                let earlier = known
                    .get(&node)
                    .copied()
                    .or((count == first && !known.is_empty()).then_some(0));
                let index = earlier.unwrap_or(known.len());
                if earlier.is_none() {
                    known.insert(node, index);
                    let is_last = count == game.moves().len();
                    replay.advance_to(if is_last {
                        Stop::End
                    } else {
                        Stop::After(count)
                    });
                    let position = replay.clone().into_position(self.settled.game.numbering());
                    let played = game.moves()[..count].last();
                    let cell = played.and_then(|played| played.action.cell());
                    let cell =
                        cell.map(|cell| self.reading.finish.transform.cell(cell, position.size()));
                    let mut board = self.step_board(position, &game, count);
                    if is_shown {
                        board.turn = self.board.turn;
                    }
                    // A crop that followed the stones would make the picture jump.
                    let steady = crop.as_ref().unwrap_or(&last);
                    if board.size() == steady.size() {
                        board.hide_where(|cell| steady.spot(cell).hidden);
                    }
                    visit(StepPosition {
                        parent,
                        rank: rank_of(node),
                        played,
                        cell,
                        board,
                        heading: self.step_heading(&game, count),
                        is_shown,
                    })?;
                }
                parent = Some(index);
            }
        }
        Ok(())
    }

    fn add_later_faults(&self, warnings: &mut Vec<Diagnostic>) {
        let Some(notes) = self
            .reading
            .record
            .as_ref()
            .filter(|_| self.reading.own_moves().is_none())
        else {
            return;
        };
        let mut later = Warnings::default();
        notes
            .faults
            .report(self.game.stop_in_record(Stop::End), &mut later);
        let known: Vec<String> = warnings.iter().map(Diagnostic::sentence).collect();
        warnings.extend(
            later
                .finish()
                .into_iter()
                .filter(|warning| !known.contains(&warning.sentence())),
        );
    }

    /// The last node of each line to step through. A tree that is over a limit gives just the line that is shown.
    fn ends_within_limits(&self, warnings: &mut Vec<Diagnostic>) -> Result<Vec<NodeId>> {
        let moves = self.game.moves().len();
        let Span { start, end } = self.span.unwrap_or(Span {
            start: 0,
            end: moves,
        });
        self.check_frames(end - start + 1)?;
        let own_end = self.game.last_node_within(end);
        if !self.game.has_forks() {
            return Ok(vec![own_end]);
        }
        let ends = self.game.line_ends_between(start, end);
        let steps = self.game.tree().moves_on_lines_to(&ends) + 1 - start;
        // Each line is replayed from the start.
        let replays = self
            .options
            .limits()
            .work()
            .charge((ends.len() * self.game.tree().len()) as u64 * WORK_PER_NODE);
        if replays.is_ok() && self.check_frames(steps.max(ends.len())).is_ok() {
            return Ok(ends);
        }
        let message = format!(
            "the game's {steps} positions are too many to step through, so its side lines are left out"
        );
        let problem = Diagnostic::new("too-many-steps", message)
            .with_hint("delete the lines that the reader does not need");
        warnings.push(problem.into_warning());
        Ok(vec![own_end])
    }

    /// Where the crop follows the stones, a board that is cropped to what all the lines use.
    fn crop_of_all(&self, game: &mut Game, ends: &[NodeId]) -> Option<Board> {
        game.crop_reach?;
        let mut all: Option<Board> = None;
        for end in ends {
            game.follow_to(*end);
            let board = self.finished(game.position_at(Stop::End));
            match &mut all {
                Some(all) if all.size() == board.size() => {
                    for (cell, _) in board.visible() {
                        all.spot_mut(cell).hidden = false;
                    }
                }
                _ => all = Some(board),
            }
        }
        let mut all = all?;
        let (first, last) = all.visible_extent()?;
        let (cols, rows) = (first.col()..=last.col(), first.row()..=last.row());
        all.hide_where(|cell| !cols.contains(&cell.col()) || !rows.contains(&cell.row()));
        Some(all)
    }
}

/// One player's moves that share a number make one step.
fn splits_a_move(moves: &[Move], count: usize) -> bool {
    match (moves[..count].last(), moves.get(count)) {
        (Some(last), Some(next)) => last.number == next.number && last.player == next.player,
        _ => false,
    }
}
