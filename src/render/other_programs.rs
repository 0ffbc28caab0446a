//! A diagram in the formats of other programs, each with warnings of what it cannot hold.

use super::picture::Picture;
use crate::board::{Board, BoardShape, Label, Shade};
use crate::diagram::Diagram;
use crate::game::{Numbers, Stop};
use crate::notation::record::{HexWorldLook, line_link, position_link, write_game};
use crate::options::{OptionId, Options};
use crate::output::tag;
use crate::source::{Diagnostic, Result};
use crate::theme::Colors;

impl Diagram {
    pub(super) fn to_tag(&self) -> Result<Picture<Vec<u8>>> {
        // Settings are no part of a diagram, so it loses nothing with them.
        let asked = self.options.asked_of(&self.reading.description.tag);
        let given = asked.entries().iter().map(|entry| entry.option);
        let lost: Vec<&str> = given
            .filter(|option| (option.is_lost_on_hexwiki)(&self.settled))
            .map(|option| option.name)
            .collect();
        let (text, losses) = tag::write(self.board(), self.settled.figure.float, &lost);
        self.text_with_losses(text, losses)
    }

    pub(super) fn to_sgf(&self) -> Result<Picture<Vec<u8>>> {
        let board = self.board();
        let has_colored_shade = board
            .cells()
            .any(|(_, spot)| spot.shade.is_some_and(|shade| shade != Shade::Gray));
        let unheld = [
            ("the board's shape", board.shape() != BoardShape::Rhombus),
            (
                "`contents` on top of moves",
                self.game.has_markup_over_moves(),
            ),
            ("`values`", board.values.is_some()),
            ("`transform`", self.is_given(OptionId::TRANSFORM)),
            ("`highlight`", self.is_given(OptionId::HIGHLIGHT)),
            ("the colours of shades", has_colored_shade),
        ];
        let mut lost = losses("not-in-sgf", "SGF", &unheld);
        let base = &self.reading.base_game;
        if self.reading.own_moves().is_some() && base.leads_to_moves() && base.has_forks() {
            let message = "the side lines of the game that `moves` go on from are left out";
            let problem = Diagnostic::new("not-in-sgf", message)
                .with_hint("save the game without `moves` to keep them");
            lost.push(problem.into_warning());
        }
        self.text_with_losses(
            write_game(
                &self.game,
                self.stop,
                self.player_to_move(),
                self.game.stated_details(),
                &self.reading.unread(),
            ),
            lost,
        )
    }

    pub(super) fn to_hexworld(&self) -> Result<Picture<Vec<u8>>> {
        let (board, look) = (self.board(), &self.settled.look);
        let site_look = HexWorldLook {
            orientation: look.orientation,
            is_red_and_blue: look.colors().are_red_and_blue(),
            has_numbers: matches!(self.settled.game.numbers, Numbers::All),
        };
        // A puzzle's later moves would give it away.
        let end = if self.is_puzzle() {
            self.stop
        } else {
            Stop::End
        };
        let mut link = line_link(&self.game, self.stop, end, board.turn, &site_look);
        // Set-ups between moves, a transform and the like make another position than the moves do.
        let limits = Options::new().with_limits(self.options.limits());
        let read_back = super::parse_with(&link, &limits);
        let has_moves = read_back.is_ok_and(|read| has_same_stones(read.board(), board));
        if !has_moves {
            link = position_link(board, &site_look);
        }

        let spots = || board.cells().map(|(_, spot)| spot);
        let has_setup = self
            .game
            .position(0)
            .cells()
            .any(|(_, spot)| spot.stone.is_some());
        let is_of_a_move =
            |label: Label| label.as_number().is_some() || label == Label::letter('S');
        let has_label = spots().any(|spot| match spot.label {
            Some(label) => spot.stone.is_none() || !is_of_a_move(label),
            None => false,
        });
        let is_rhombus = board.shape() == BoardShape::Rhombus;
        let unheld = [
            ("the board's shape", !is_rhombus),
            ("these moves, so it gets the position alone", !has_moves),
            (
                "set-up stones, so they become moves",
                has_moves && has_setup,
            ),
            (
                "side lines, comments and judgements",
                self.game.is_annotated(),
            ),
            ("labels", has_label),
            ("shades", spots().any(|spot| spot.shade.is_some())),
            ("lines and arrows", !board.lines().is_empty()),
            ("`values`", board.values.is_some()),
            ("a crop", is_rhombus && spots().any(|spot| spot.hidden)),
            ("a mirrored orientation", look.orientation.hour().is_none()),
            (
                "these colours",
                !matches!(look.colors(), Colors::RedBlue | Colors::BlackWhite),
            ),
        ];
        self.text_with_losses(
            link + "\n",
            losses("not-on-hexworld", "a HexWorld link", &unheld),
        )
    }

    fn text_with_losses(&self, text: String, losses: Vec<Diagnostic>) -> Result<Picture<Vec<u8>>> {
        let mut picture = self.picture(text.into_bytes(), None);
        self.add_losses(&mut picture, losses)?;
        Ok(picture)
    }
}

/// A warning for each of the things that the diagram has, and that `format` cannot hold.
fn losses(code: &'static str, format: &str, unheld: &[(&str, bool)]) -> Vec<Diagnostic> {
    let loss = |(name, _): &(&str, bool)| {
        Diagnostic::new(code, format!("{format} cannot hold {name}"))
            .with_hint("a link to the diagram holds all of it")
            .into_warning()
    };
    unheld
        .iter()
        .filter(|(_, is_lost)| *is_lost)
        .map(loss)
        .collect()
}

fn has_same_stones(one: &Board, other: &Board) -> bool {
    let stones = |board: &Board| {
        board
            .cells()
            .map(|(cell, spot)| (cell, spot.stone))
            .collect::<Vec<_>>()
    };
    stones(one) == stones(other)
}
