//! Makes the game that a diagram's own `moves` go on from: its board, its record, what it inherits and its markup.

use std::borrow::Cow;

use super::description::{Base, Description};
use super::reading::{RecordNotes, stop_asked_for};
use crate::board::{Board, BoardShape, Cell, Overlay, Size};
use crate::game::{Game, InheritedMoves, Record, Stop};
use crate::limits::{Limits, Work, check_nodes};
use crate::notation::markup;
use crate::notation::record::RecordText;
use crate::notation::values::WrittenValues;
use crate::options::{BoardOptions, GameOptions};
use crate::source::{Diagnostic, Result, Warnings, count};

/// It has only the two groups of options that bear on the game, so no change of look can call for a new reading.
pub(super) struct Reader<'a> {
    pub description: &'a Description,
    pub markup: &'a BoardOptions,
    pub play: &'a GameOptions,
    pub limits: Limits,
    pub work: Work,
    pub warnings: Warnings,
    pub values: Option<WrittenValues>,
}

impl<'a> Reader<'a> {
    /// Reads the values only once. The size of the `board`, if it has one yet, settles an unclear table.
    fn read_values(&mut self, board: Option<Size>) -> Result<()> {
        if let (None, Some(text)) = (&self.values, &self.markup.values) {
            let values = WrittenValues::read(text, board, &self.limits, &mut self.warnings)?;
            self.values = Some(values);
        }
        Ok(())
    }

    /// The values are for a board of the size that is shown.
    pub fn add_values(&mut self, game: &mut Game, size: Size) -> Result<()> {
        self.read_values(Some(size))?;
        if let Some(written) = &self.values {
            game.set_values(written.placed(size, &mut self.warnings, &mut self.work)?);
        }
        Ok(())
    }

    /// An empty board, if the values are a grid.
    fn board_for_values(&mut self, shape: BoardShape) -> Result<Option<Board>> {
        self.read_values(None)?;
        let Some(grid) = self.values.as_ref().and_then(|values| values.grid_size) else {
            return Ok(None);
        };
        let [rows, cols] = [grid.rows, grid.cols].map(|length| shape.side_in(length as u32).into());
        empty_board(shape, rows, cols, &self.limits).map(Some)
    }

    fn inherited_moves(&mut self, game: &Game) -> Option<Cow<'a, InheritedMoves>> {
        let Some(text) = &self.markup.base_moves else {
            return self
                .description
                .inherited_moves
                .as_deref()
                .map(Cow::Borrowed);
        };
        let size_at = |stop| game.size_at(stop);
        let read = markup::read_inherited_moves(text, size_at, &mut self.warnings);
        Some(Cow::Owned(read))
    }

    /// Gives whether the diagram inherits any moves.
    fn add_inherited_moves(&mut self, game: &mut Game) -> Result<bool> {
        let Some(inherited) = self.inherited_moves(game) else {
            return Ok(false);
        };
        check_nodes(inherited.moves.len())?;
        let lost = game.inherit(&inherited);
        self.warn_of_lost(&lost);
        Ok(true)
    }

    fn warn_of_lost(&mut self, lost: &[Cell]) {
        let message = match lost {
            [] => return,
            [only] => format!("`{only}`, which the diagram inherits, is off the board"),
            [first, others @ ..] => format!(
                "`{first}` and {}, which the diagram inherits, are off the board",
                count(others.len(), "more cell")
            ),
        };
        let mut problem = Diagnostic::new("off-board", message)
            .with_hint("its size or its shape differs from that of the diagram that it extends");
        if let Some(name) = &self.description.base_name {
            problem = problem.at(name);
        }
        self.warnings.adopt(problem.into_warning());
    }

    /// What the inherited position and the markup put on a board of that size.
    fn overlay(&mut self, size: Size) -> Result<Overlay> {
        let mut overlay = Overlay::new(size);
        if let Some(inherited) = &self.description.inherited_contents
            && self.markup.base_contents.is_none()
        {
            self.work.charge(inherited.cells.len() as u64)?;
            let lost = inherited.copy_to(&mut overlay);
            self.warn_of_lost(&lost);
        }
        markup::read_overlay(self.markup, overlay, &mut self.warnings, &mut self.work)
    }

    /// The markup lies over every position.
    pub fn recorded_game(&mut self, text: &RecordText) -> Result<(Game, RecordNotes)> {
        let (record, suggested) = text.read(self.play, &mut self.warnings)?;
        let start = self.empty_board_for(&record)?;
        let mut cursor = record.cursor.map_or(Stop::End, Stop::After);
        let (mut game, faults) =
            Game::from_record(record, start, self.play.branches(), &mut self.work)?;
        game.crop_reach = markup::crop_reach(self.markup);
        // Inherited moves go on from a place of their own.
        if self.add_inherited_moves(&mut game)? {
            cursor = Stop::End;
        }
        let notes = RecordNotes {
            suggested,
            cursor,
            faults,
        };

        let size = game.size_at(stop_asked_for(&game, Some(&notes), self.play));
        game.overlays.push(self.overlay(size)?);
        // A swap of pieces turns the board. Mistakes count only at the size that is shown.
        for other in [game.size_at(Stop::START), game.size_at(Stop::End)] {
            if other != size {
                let mut silent = Self {
                    work: self.limits.work(),
                    warnings: Warnings::default(),
                    values: None,
                    ..*self
                };
                game.overlays.push(silent.overlay(other)?);
            }
        }
        Ok((game, notes))
    }

    fn empty_board_for(&mut self, record: &Record) -> Result<Board> {
        let shape = self.markup.shape.or(record.shape).unwrap_or_default();
        if let Some(board) = self.sized_board(shape)? {
            return Ok(board);
        }
        if record.is_size_guessed {
            if let Some(board) = self.board_for_values(shape)? {
                return Ok(board);
            }
            self.warnings.push(&record.text, &record.text, || {
                let message = format!("the moves come with no size, so {} is guessed", record.rows);
                Diagnostic::new("guessed-size", message).with_hint("give it with `size`")
            });
        }
        empty_board(shape, record.rows, record.cols, &self.limits)
            .map_err(|problem| problem.at(&record.text))
    }

    /// The markup makes the position, and its numbered stones are the moves.
    pub fn plain_game(&mut self) -> Result<Game> {
        // A missing size is often the result of another mistake, so the warnings are shown with it.
        let mut board = self
            .base_board(&self.description.base)
            .map_err(|problem| problem.with_related(self.warnings.clone().finish()))?;
        let overlay = self.overlay(board.size())?;
        let inherits_moves =
            self.markup.base_moves.is_some() || self.description.inherited_moves.is_some();
        if !inherits_moves {
            overlay.apply_to(&mut board);
        }
        let mut game = Game::starting_from(board);
        game.choose(self.play.branches());
        game.crop_reach = markup::crop_reach(self.markup);
        if self.add_inherited_moves(&mut game)? {
            // Inherited moves lie under the markup, as a record's do.
            game.overlays.push(overlay);
        } else {
            game.make_moves_of_numbered_stones();
        }
        Ok(game)
    }

    fn base_board(&mut self, base: &Base) -> Result<Board> {
        let own = match base {
            Base::Board(board) | Base::OldTag { board, .. } => Some(board),
            Base::Blank | Base::Record(_) => None,
        };
        let shape = self
            .markup
            .shape
            .or(own.map(Board::shape))
            .unwrap_or_default();
        match (self.sized_board(shape)?, own) {
            (Some(mut board), Some(own)) => {
                board.copy_from(own);
                Ok(board)
            }
            (Some(board), None) => Ok(board),
            (None, Some(own)) if own.shape() == shape => Ok(own.clone()),
            (None, Some(own)) => {
                let mut board =
                    empty_board(shape, own.rows().into(), own.cols().into(), &self.limits)?;
                board.copy_from(own);
                Ok(board)
            }
            (None, None) => self.board_for_values(shape)?.ok_or_else(|| {
                Diagnostic::new("no-size", "the diagram has no size")
                    .with_hint("add one, rows then columns, as in size=\"6x5\"")
            }),
        }
    }

    /// An empty board, if the options give a size.
    fn sized_board(&self, shape: BoardShape) -> Result<Option<Board>> {
        let Some(size) = &self.markup.size else {
            return Ok(None);
        };
        let board = empty_board(shape, size.rows, size.cols, &self.limits);
        board.map(Some).map_err(|problem| problem.at(&size.place))
    }
}

fn empty_board(shape: BoardShape, rows: u64, cols: u64, limits: &Limits) -> Result<Board> {
    match shape {
        BoardShape::Rhombus => Board::within(rows, cols, limits),
        _ if rows == cols => Board::shaped_within(shape, rows, limits),
        _ => Err(Diagnostic::new(
            "bad-value",
            format!("the shape `{shape}` cannot be {rows}x{cols}"),
        )
        .with_hint("give `size` one number: the cells along a side")),
    }
}
