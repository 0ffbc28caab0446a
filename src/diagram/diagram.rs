//! A diagram: a board, and how its source wants it drawn.

use std::borrow::Cow;

use super::replay::Replay;
use crate::board::{Board, Size};
use crate::limits::{Limits, Work};
use crate::notation::markup::Painter;
use crate::notation::record::{self, Game, Record};
use crate::options::{Level, Options, Values};
use crate::source::{Diagnostic, Passage, Result, Warnings, count};

/// A board, with the options and warnings of its source.
///
/// It comes from [`parse`](crate::parse), or from a [`Board`] built in code.
#[derive(Clone)]
pub struct Diagram {
    board: Board,
    pub(crate) values: Values,
    warnings: Vec<Diagnostic>,
    pub(crate) recipe: Recipe,
    /// For a game.
    pub(crate) progress: Option<Progress>,
    /// What the game's link asks for.
    wishes: Vec<(&'static str, String)>,
    /// The steps that making the board took.
    pub(super) work: u64,
}

/// In moves.
#[derive(Clone, Copy)]
pub(crate) struct Progress {
    pub shown: usize,
    pub total: usize,
    /// The board before any swap has turned it.
    pub start: Size,
}

/// What a diagram is made from, kept so that later options can make it anew.
#[derive(Clone, Default)]
pub(crate) struct Recipe {
    pub base: Base,
    pub tag: Level,
    pub unknown_attributes: Vec<String>,
    pub options: Options,
    /// Those that no option can change.
    pub warnings: Warnings,
}

/// What `contents` is applied on top of.
#[derive(Clone, Default)]
pub(crate) enum Base {
    #[default]
    Blank,
    Board(Board),
    /// From the older tag, whose text this is.
    Old(Board, Passage),
    Game(Record),
}

impl Diagram {
    /// The position.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The slips that were skipped in reading it.
    pub fn warnings(&self) -> &[Diagnostic] {
        &self.warnings
    }

    /// Its `id`: a stable name for its file and its anchor.
    pub fn id(&self) -> Option<&str> {
        self.values.id.as_deref()
    }

    /// Its `caption`: plain text to go under the figure.
    pub fn caption(&self) -> Option<&str> {
        self.values
            .caption
            .as_deref()
            .filter(|caption| !caption.is_empty())
    }

    pub(super) fn resolve(recipe: Recipe) -> Result<Self> {
        let mut values = recipe.options.settle(&recipe.tag);
        let (mut warnings, mut work) = (recipe.warnings.clone(), recipe.options.limits().work());
        let (board, progress, wishes) = match recipe.game(&values, &mut warnings)? {
            Some(game) => {
                values = recipe.options.granting(&game.wishes).settle(&recipe.tag);
                let board = recipe.board_for(&game, &values, &mut warnings)?;
                let (start, mut replay) = (board.size(), Replay::new(&game, board, &mut work)?);
                replay.advance(
                    values.upto.or(game.cursor).unwrap_or(usize::MAX),
                    &mut warnings,
                );
                (
                    replay.position(&values),
                    Some(Progress {
                        shown: replay.played,
                        total: game.moves(),
                        start,
                    }),
                    game.wishes,
                )
            }
            None => (
                recipe
                    .board(&values)
                    .map_err(|problem| problem.with_related(warnings.clone().finish()))?,
                None,
                Vec::new(),
            ),
        };
        let board = paint(board, &values, &mut warnings, &mut work)?;
        Self {
            board,
            values,
            warnings: warnings.finish(),
            recipe,
            progress,
            wishes,
            work: work.spent,
        }
        .unless_strict()
    }

    /// This diagram with `options` on top of those it was read with.
    pub(crate) fn with(&self, options: &Options) -> Result<Cow<'_, Self>> {
        if options.is_empty() {
            return Ok(Cow::Borrowed(self));
        }
        let recipe = Recipe {
            options: self.recipe.options.under(options),
            ..self.recipe.clone()
        };
        if options.shape_the_board() {
            return Self::resolve(recipe).map(Cow::Owned);
        }
        let values = recipe.options.granting(&self.wishes).settle(&recipe.tag);
        Self {
            values,
            recipe,
            ..self.clone()
        }
        .unless_strict()
        .map(Cow::Owned)
    }

    /// With other limits for drawing than it was read under.
    pub(crate) fn limited_by(mut self, limits: Limits) -> Self {
        self.recipe.options = self.recipe.options.with_limits(limits);
        self
    }

    fn unless_strict(self) -> Result<Self> {
        let error = self
            .values
            .strict
            .then(|| Diagnostic::from_warnings(&self.warnings))
            .flatten();
        error.map_or(Ok(self), Err)
    }
}

impl Recipe {
    /// The `game` option's, or else the source's own.
    pub(super) fn game(&self, values: &Values, warnings: &mut Warnings) -> Result<Option<Game>> {
        let Some(text) = values.game.as_ref().filter(|text| !text.is_empty()) else {
            return if let Base::Game(record) = &self.base {
                record.read(values, warnings).map(Some)
            } else {
                Ok(None)
            };
        };
        let records = record::expected(text);
        match &records[..] {
            [record] => record.read(values, warnings).map(Some),
            _ => {
                let message = format!("`game` holds {}", count(records.len(), "game"));
                Err(Diagnostic::new("bad-value", message)
                    .with_hint(format!("give one, as {}", record::FORMATS))
                    .at(text))
            }
        }
    }

    /// The empty board that `game` starts on.
    pub(super) fn board_for(
        &self,
        game: &Game,
        values: &Values,
        warnings: &mut Warnings,
    ) -> Result<Board> {
        if let Some(board) = self.sized_board(values)? {
            return Ok(board);
        }
        let (rows, cols) = game.size;
        if game.is_size_guessed {
            warnings.push(&game.text, &game.text, || {
                Diagnostic::new(
                    "guessed-size",
                    format!("a list of moves has no size, so {rows} is guessed"),
                )
                .with_hint("give it with `size`")
            });
        }
        Board::within(rows, cols, &self.options.limits()).map_err(|problem| problem.at(&game.text))
    }

    fn sized_board(&self, values: &Values) -> Result<Option<Board>> {
        let sized = |((rows, cols), place): &(_, Passage)| {
            Board::within(*rows, *cols, &self.options.limits()).map_err(|problem| problem.at(place))
        };
        values.size.as_ref().map(sized).transpose()
    }

    fn board(&self, values: &Values) -> Result<Board> {
        match (&self.base, self.sized_board(values)?) {
            (Base::Board(base) | Base::Old(base, _), None) => Ok(base.clone()),
            (Base::Board(base) | Base::Old(base, _), Some(mut board)) => {
                board.copy_from(base);
                Ok(board)
            }
            (_, board) => board.ok_or_else(no_size),
        }
    }
}

/// Applies the attributes that shape a board.
pub(super) fn paint(
    mut board: Board,
    values: &Values,
    warnings: &mut Warnings,
    work: &mut Work,
) -> Result<Board> {
    board.coords = values.coords.unwrap_or(board.coords);
    board.edges = values.edges.unwrap_or(board.edges);
    let last_stone = board.last_move.map(|cell| board.spot(cell).stone);

    let mut painter = Painter {
        board: &mut board,
        warnings,
        work,
    };
    values
        .contents
        .iter()
        .try_for_each(|text| painter.contents(text))?;
    values.moves.iter().for_each(|text| painter.moves(text));
    values
        .lines
        .iter()
        .try_for_each(|text| painter.lines(text, false))?;
    values
        .arrows
        .iter()
        .try_for_each(|text| painter.lines(text, true))?;
    values
        .visible
        .iter()
        .try_for_each(|text| painter.visible(text))?;
    board.last_move = board
        .last_move
        .filter(|cell| Some(board.spot(*cell).stone) == last_stone);
    Ok(board)
}

fn no_size() -> Diagnostic {
    Diagnostic::new("no-size", "the diagram has no size")
        .with_hint("add one, rows then columns, as in size=\"6x5\"")
}

impl From<Board> for Diagram {
    fn from(board: Board) -> Self {
        let recipe = Recipe {
            base: Base::Board(board.clone()),
            ..Recipe::default()
        };
        Self {
            board,
            values: Values::default(),
            warnings: Vec::new(),
            recipe,
            progress: None,
            wishes: Vec::new(),
            work: 0,
        }
    }
}

impl std::fmt::Debug for Diagram {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Diagram")
            .field("board", &self.board)
            .field("warnings", &self.warnings)
            .finish_non_exhaustive()
    }
}
