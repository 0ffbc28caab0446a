//! From a diagram to the steps that a reader can go through.

use crate::board::Board;
use crate::diagram::Diagram;
use crate::drawing::{Drawing, Scene, alt_text};
use crate::game::{Action, Stop, Swap};
use crate::options::{Look, Steps};
use crate::output::steps::{StepText, StepsWriter};
use crate::source::{Diagnostic, Result};

const WORK_PER_SEGMENT: u64 = 4;
const WORK_PER_STAMP: u64 = 20;

impl Diagram {
    /// The data for the script, if there is a move to step through.
    /// The steps can go past the position shown, so the mistakes that they meet there are added to `warnings`.
    pub(crate) fn steps(&self, warnings: &mut Vec<Diagnostic>) -> Result<Option<String>> {
        if self.game.moves().is_empty() {
            return Ok(None);
        }
        let whole = self.played_out()?;
        let known: Vec<String> = warnings.iter().map(Diagnostic::sentence).collect();
        let is_new = |warning: &&Diagnostic| !known.contains(&warning.sentence());
        warnings.extend(whole.warnings().iter().filter(is_new).cloned());

        // The author's `alt` is about one position.
        let look = Look {
            alt: None,
            ..self.settled.look.clone()
        };
        let counts = self.moves_of_steps();
        let opening = counts.partition_point(|&count| count < self.moves_shown());
        let earlier = counts[..counts.len() - 1].to_vec();
        let mut writer = StepsWriter::default();
        let mut work = self.options.limits().work();
        for (count, board) in counts.into_iter().zip(whole.frames_after(earlier)?) {
            crate::cancel::check()?;
            let mut text = self.step_text(count, &board, &look);
            let drawing = if count == self.moves_shown() {
                // The whole game's crop could give a puzzle away.
                text.alt = self.alt();
                self.vector_drawing()?
            } else {
                Drawing::exact(&board, &look)?
            };
            let scene = drawing.scene();
            work.charge(writing_work(&scene))?;
            writer.push(&scene, &drawing.canvas, text);
        }
        let has_answer = self.moves_shown() < self.game.moves().len();
        let is_puzzle = self.settled.figure.steps == Some(Steps::Puzzle) && has_answer;
        Ok(Some(writer.finish(opening, is_puzzle)))
    }

    /// For `board`, the position after `count` moves.
    fn step_text(&self, count: usize, board: &Board, look: &Look) -> StepText {
        let alt = alt_text(board, look);
        let Some(played) = self.game.moves()[..count].last() else {
            return StepText {
                title: "Start".into(),
                comment: self.game.details().comment.clone().unwrap_or_default(),
                alt,
            };
        };
        // A move is named as the picture shows it.
        let transform = self.reading.finish.transform;
        let player = if transform.inverts {
            played.player.opponent()
        } else {
            played.player
        };
        let player = look.colors().of(player).name();
        let action = match played.action {
            Action::Stone(cell) => transform
                .cell(cell, self.game.size_at(Stop::After(count)))
                .to_string(),
            Action::Swap(Swap::Sides) => "swaps sides".into(),
            Action::Swap(_) => "swaps".into(),
            Action::Pass => "passes".into(),
        };
        StepText {
            title: format!("Move {}: {player} {action}", played.number),
            comment: played.comment.clone().unwrap_or_default(),
            alt,
        }
    }
}

fn writing_work(scene: &Scene) -> u64 {
    let segments: usize = scene.shapes.iter().map(|shape| shape.0.len()).sum();
    let stamps: usize = scene.layers.iter().map(|layer| layer.stamps.len()).sum();
    segments as u64 * WORK_PER_SEGMENT + stamps as u64 * WORK_PER_STAMP
}
