//! From a diagram to the steps that a reader can go through.

use std::collections::BTreeSet;

use crate::board::{Board, Player};
use crate::diagram::{Diagram, StepPosition};
use crate::drawing::{Drawing, Scene, alt_text};
use crate::game::{Action, Swap};
use crate::notation::record::{Unread, write_game};
use crate::options::Look;
use crate::output::steps::{Opening, StepFacts, StepsData, StepsWriter, StoneInk, svg_units};
use crate::source::{Diagnostic, Result};

const WORK_PER_SEGMENT: u64 = 4;
const WORK_PER_STAMP: u64 = 20;

impl Diagram {
    /// The data for the script, if there is a move to step through. The steps can add to `warnings`.
    pub(crate) fn steps(&self, warnings: &mut Vec<Diagnostic>) -> Result<Option<StepsData>> {
        if self.game.moves().is_empty() && !self.game.has_forks() {
            return Ok(None);
        }
        // The author's `alt` is about one position.
        let mut look = Look {
            alt: None,
            ..self.settled.look.clone()
        };
        let mut writer = StepsWriter::default();
        let mut work = self.options.limits().work();
        let mut opening = 0;
        let mut spacing = 0.0;
        let shows_next_moves = self.shows_next_moves();
        self.visit_steps(warnings, |step| {
            crate::cancel::check()?;
            // The whole game's crop could give a puzzle away.
            let board = if step.is_shown && shows_next_moves {
                self.board()
            } else {
                &step.board
            };
            look.heading.clone_from(&step.heading);
            let mut facts = self.step_facts(&step, board, &look);
            if step.is_shown {
                opening = writer.len();
                facts.alt = self.alt();
            }
            let drawing = Drawing::exact(board, &look)?;
            spacing = svg_units(drawing.style.lattice.cell);
            let scene = drawing.scene();
            work.charge(writing_work(&scene))?;
            let centres = board.cells().zip(drawing.centres(board));
            let visible = centres.filter(|((_, spot), _)| !spot.hidden);
            let cells = visible.map(|((cell, _), centre)| (cell, centre)).collect();
            writer.push(&scene, &drawing.canvas, cells, stones_of(board), facts);
            Ok(())
        })?;
        let has_answer = writer.has_step_after(opening);
        let colors = [Player::Red, Player::Blue].map(|player| look.colors().of(player));
        let inks = colors.map(|color| look.theme.0.player(color));
        Ok(Some(writer.finish(&Opening {
            opening,
            is_puzzle: self.is_puzzle() && has_answer,
            players: colors.map(|color| look.words.player(color)),
            words: look.words.all().collect(),
            inks: inks.map(|ink| StoneInk {
                stone: ink.stone.css_for_either_page(),
                label: ink.label.css_for_either_page(),
                outline: ink.outline.css_for_either_page(),
            }),
            lettering: look.theme.0.label.css_for_either_page(),
            spacing,
            sgf: write_game(
                &self.game,
                self.stop,
                self.player_to_move(),
                &self.game.details_for_steps(),
                &Unread::default(),
            ),
        })))
    }

    /// Whether the still picture has the cell of each move that can come next, so that a reader can choose it.
    fn shows_next_moves(&self) -> bool {
        let size = self.game.size_at(self.stop);
        let cells = self.game.cells_played_after(self.stop);
        let mut shown = cells.map(|cell| self.reading.finish.transform.cell(cell, size));
        self.game.crop_reach.is_none()
            || shown
                .all(|cell| self.board().size().contains(cell) && !self.board().spot(cell).hidden)
    }

    /// A move is named as the picture shows it.
    fn step_facts(&self, step: &StepPosition<'_>, board: &Board, look: &Look) -> StepFacts {
        let mut facts = StepFacts {
            parent: step.parent,
            rank: step.rank,
            alt: alt_text(board, look),
            size: [board.cols(), board.rows()],
            ..StepFacts::default()
        };
        let Some(played) = step.played else {
            facts.comment.clone_from(&self.game.details().comment);
            return facts;
        };
        let inverts = self.reading.finish.transform.inverts;
        facts.player = u8::from((played.player == Player::Blue) != inverts);
        facts.number = played.number;
        facts.action = match (step.cell, played.action) {
            (Some(cell), _) => cell.to_string(),
            (None, Action::Swap(Swap::Sides)) => "swap-sides".into(),
            (None, action) => action.to_string(),
        };
        facts.sign = played.quality.map(|quality| quality.sign());
        facts.comment.clone_from(&played.comment);
        let has_dot = |cell| board.last_move == Some(cell) && board.spot(cell).label.is_none();
        facts.needs_ring = step.cell.is_some_and(|cell| !has_dot(cell))
            && self.settled.game.marks_last_move != Some(false);
        facts
    }
}

/// Each stone as its player's index and its cell, such as `0c3`.
fn stones_of(board: &Board) -> BTreeSet<String> {
    let stones = board
        .visible()
        .filter_map(|(cell, spot)| Some((cell, spot.stone?)));
    stones
        .map(|(cell, player)| format!("{}{cell}", u8::from(player == Player::Blue)))
        .collect()
}

fn writing_work(scene: &Scene) -> u64 {
    let segments: usize = scene.shapes.iter().map(|shape| shape.0.len()).sum();
    let stamps: usize = scene.layers.iter().map(|layer| layer.stamps.len()).sum();
    segments as u64 * WORK_PER_SEGMENT + stamps as u64 * WORK_PER_STAMP
}
