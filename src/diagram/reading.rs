//! A description read with its options: all the parsing that a diagram needs, done once.

use std::sync::Arc;

use super::description::{Base, Description};
use super::finish::Finish;
use crate::board::{Board, BoardShape, Size};
use crate::game::{Faults, Game, LazyGame, Record, WrittenMoves};
use crate::limits::{Limits, Work};
use crate::notation::markup;
use crate::notation::record::{self, RecordText};
use crate::notation::values::WrittenValues;
use crate::options::{Level, Options, Settled};
use crate::source::{Diagnostic, Passage, Result, Warnings, quoted};

pub(crate) struct Reading {
    /// A link holds this, and later options that change its meaning need it.
    pub description: Description,
    /// All of the record, or else the numbered stones.
    pub game: Arc<LazyGame>,
    /// They go on from wherever `upto` leaves a record.
    pub moves: Option<WrittenMoves>,
    pub record: Option<RecordNotes>,
    pub values: Option<WrittenValues>,
    pub finish: Finish,
    /// Those that hold for every position of the game.
    pub warnings: Warnings,
    /// The steps that it took.
    pub work: u64,
}

/// What a record says besides its game.
pub(crate) struct RecordNotes {
    pub text: RecordText,
    /// The options that its link asks for.
    pub suggested: Level,
    /// How many moves to show where `upto` does not say.
    pub cursor: usize,
    pub faults: Faults,
}

impl Reading {
    /// `settled` is what `options` and the description's tag come to.
    pub(super) fn new(
        description: Description,
        options: &Options,
        settled: &Settled,
    ) -> Result<Self> {
        let limits = options.limits();
        let mut reader = Reader {
            settled,
            limits,
            work: limits.work(),
            warnings: description.warnings.clone(),
            values: None,
        };
        let (mut game, record) = match record_text(
            &description.base,
            settled.game.record.as_ref(),
            &mut reader.warnings,
        )? {
            Some(text) => {
                let (game, notes) = reader.recorded_game(&text)?;
                (game, Some(notes))
            }
            None => (reader.plain_game(&description.base)?, None),
        };

        let size = game.size_after(moves_asked_for(&game, record.as_ref(), settled));
        reader.add_values(&mut game, record.as_ref())?;
        let moves = settled
            .board
            .moves
            .as_ref()
            .map(|text| markup::read_moves(text, size, &mut reader.warnings));
        let finish = Finish::read(&settled.board, size, &mut reader.warnings, &mut reader.work)?;
        if record.is_none() && matches!(description.base, Base::Blank) {
            markup::suggest_turning(&settled.board, size, &mut reader.warnings);
        }
        Ok(Self {
            description,
            game: Arc::new(game),
            moves,
            record,
            values: reader.values,
            finish,
            warnings: reader.warnings,
            work: reader.work.spent,
        })
    }

    /// `None` where `moves` is missing or names no move.
    pub(crate) fn own_moves(&self) -> Option<&WrittenMoves> {
        let written = self.moves.as_ref();
        written.filter(|written| !written.moves.is_empty())
    }

    pub(super) fn suggested(&self) -> &Level {
        self.record
            .as_ref()
            .map_or(Level::EMPTY, |notes| &notes.suggested)
    }

    /// Warnings and `moves` are for one size, and a swap of pieces gives a board that is not square another.
    pub(super) fn holds_for_every_move(&self) -> bool {
        self.game.size_after(0) == self.game.size_after(usize::MAX)
    }
}

/// How far into `game` the options look. It can be past the end.
pub(super) fn moves_asked_for(
    game: &LazyGame,
    record: Option<&RecordNotes>,
    settled: &Settled,
) -> usize {
    match settled.game.upto {
        Some(upto) => game.moves_through(upto),
        None => record.map_or(usize::MAX, |notes| notes.cursor),
    }
}

/// The `game` option's, or else the source's own.
fn record_text(
    base: &Base,
    option: Option<&Passage>,
    warnings: &mut Warnings,
) -> Result<Option<RecordText>> {
    match (option, base) {
        (Some(text), _) if names_a_file(text) => Err(Diagnostic::new(
            "bad-value",
            format!(
                "{} looks like a file, and a tag or an option cannot name one",
                quoted(text)
            ),
        )
        .with_hint("put the game's own text in `game`, or give the file itself as the input")
        .at(text)),
        (Some(text), _) => match &record::expected(text)[..] {
            [only] => {
                for typed in &only.options {
                    warnings.push(typed, typed, || {
                        Diagnostic::new(
                            "stray-text",
                            format!(
                                "{} is inside `game`, where it does not count",
                                quoted(typed)
                            ),
                        )
                        .with_hint("write it outside the quotes")
                    });
                }
                Ok(Some(only.clone()))
            }
            found => {
                let (message, hint) = match found.len() {
                    0 => (
                        format!("{} is no game that we can read", quoted(text)),
                        format!("give {}", record::FORMATS),
                    ),
                    several => (
                        format!("`game` holds {several} games"),
                        "give only one of them".into(),
                    ),
                };
                Err(Diagnostic::new("bad-value", message)
                    .with_hint(hint)
                    .at(text))
            }
        },
        (None, Base::Record(text)) => Ok(Some(text.clone())),
        (None, _) => Ok(None),
    }
}

fn names_a_file(text: &str) -> bool {
    let extension = text.rsplit_once('.').map_or("", |(_, extension)| extension);
    ["sgf", "hsgf", "sgfs", "txt", "gtp"]
        .iter()
        .any(|known| known.eq_ignore_ascii_case(extension))
        && !text.contains(['\n', '['])
}

struct Reader<'a> {
    settled: &'a Settled,
    limits: Limits,
    work: Work,
    warnings: Warnings,
    values: Option<WrittenValues>,
}

impl Reader<'_> {
    /// Reads them only once. The size of the `board`, if it has one yet, settles an unclear table.
    fn read_values(&mut self, board: Option<Size>) -> Result<()> {
        if let (None, Some(text)) = (&self.values, &self.settled.board.values) {
            self.values = Some(WrittenValues::read(
                text,
                board,
                &self.limits,
                &mut self.warnings,
            )?);
        }
        Ok(())
    }

    /// They are for the board as the position that is shown has it.
    fn add_values(&mut self, game: &mut LazyGame, record: Option<&RecordNotes>) -> Result<()> {
        if self.settled.board.values.is_none() {
            return Ok(());
        }
        let moves = moves_asked_for(game, record, self.settled);
        let size = game.size_after(moves);
        self.read_values(Some(size))?;
        let Some(written) = &self.values else {
            return Ok(());
        };
        game.set_values(written.placed(size, &mut self.warnings, &mut self.work)?);
        let range = self.settled.look.range;
        written.check_shown(&game.position(moves), range, &mut self.warnings);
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

    fn add_inherited_moves(&mut self, game: &mut Game) {
        let Some(text) = &self.settled.board.base_moves else {
            return;
        };
        let (branch_point, moves) = markup::branch_point(text);
        game.end_after(branch_point.unwrap_or(usize::MAX));
        let size = game.size_after(usize::MAX);
        game.inherit(&markup::read_inherited_moves(
            &moves,
            size,
            &mut self.warnings,
        ));
    }

    /// The markup lies over every position.
    fn recorded_game(&mut self, text: &RecordText) -> Result<(LazyGame, RecordNotes)> {
        let (record, suggested) = text.read(&self.settled.game, &mut self.warnings)?;
        let start = self.empty_board_for(&record)?;
        // Inherited moves go on from a place of their own.
        let has_inherited_moves = self.settled.board.base_moves.is_some();
        let cursor = record.cursor.filter(|_| !has_inherited_moves);
        let (mut game, faults) = Game::from_record(record, start, &mut self.work)?;
        game.crop_reach = markup::crop_reach(&self.settled.board);
        self.add_inherited_moves(&mut game);
        let mut game = LazyGame::from(game);
        let notes = RecordNotes {
            text: text.clone(),
            suggested,
            cursor: cursor.unwrap_or(usize::MAX),
            faults,
        };

        let size = game.size_after(moves_asked_for(&game, Some(&notes), self.settled));
        let markup = &self.settled.board;
        let overlay = markup::read_overlay(markup, size, &mut self.warnings, &mut self.work)?;
        game.overlays.push(overlay);
        // A swap of pieces turns the board. Slips count only at the size that is shown.
        for other in [game.size_after(0), game.size_after(usize::MAX)] {
            if other != size {
                let overlay = markup::read_overlay(
                    markup,
                    other,
                    &mut Warnings::default(),
                    &mut self.limits.work(),
                )?;
                game.overlays.push(overlay);
            }
        }
        Ok((game, notes))
    }

    fn empty_board_for(&mut self, record: &Record) -> Result<Board> {
        let shape = self
            .settled
            .board
            .shape
            .or(record.shape)
            .unwrap_or_default();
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
    fn plain_game(&mut self, base: &Base) -> Result<LazyGame> {
        // A missing size is often the result of a slip, so the slips are shown with it.
        let mut board = self
            .base_board(base)
            .map_err(|problem| problem.with_related(self.warnings.clone().finish()))?;
        let overlay = markup::read_overlay(
            &self.settled.board,
            board.size(),
            &mut self.warnings,
            &mut self.work,
        )?;
        if self.settled.board.base_moves.is_none() {
            overlay.apply_to(&mut board);
            return Ok(LazyGame::of_numbered_stones(self.game_from(board)));
        }
        let mut game = self.game_from(board);
        // Inherited moves lie under the markup, as a record's do.
        self.add_inherited_moves(&mut game);
        game.overlays.push(overlay);
        Ok(game.into())
    }

    fn game_from(&self, start: Board) -> Game {
        let mut game = Game::starting_from(start);
        game.crop_reach = markup::crop_reach(&self.settled.board);
        game
    }

    fn base_board(&mut self, base: &Base) -> Result<Board> {
        let own = match base {
            Base::Board(board) | Base::OldTag { board, .. } => Some(board),
            Base::Blank | Base::Record(_) => None,
        };
        let shape = self
            .settled
            .board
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
        let Some(size) = &self.settled.board.size else {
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
