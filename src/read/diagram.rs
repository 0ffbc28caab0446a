//! A diagram: a board, and how its source wants it drawn.

use std::borrow::Cow;

use crate::board::Board;
use crate::diagnostic::{Diagnostic, Passage, Result, Warnings};
use crate::markup::Painter;
use crate::options::{Level, Options, Values};

/// A board, with the options and warnings of its source.
///
/// It comes from [`parse`](crate::parse), or from a [`Board`] built in code.
#[derive(Clone)]
pub struct Diagram {
    board: Board,
    pub(crate) values: Values,
    warnings: Vec<Diagnostic>,
    pub(crate) recipe: Recipe,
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
        self.values.caption.as_deref().filter(|caption| !caption.is_empty())
    }

    pub(super) fn cook(recipe: Recipe) -> Result<Self> {
        let values = recipe.options.settle(&recipe.tag);
        let limits = recipe.options.limits();
        let mut warnings = recipe.warnings.clone();

        let sized = values.size.as_ref().map(|((rows, cols), place)| {
            Board::within(*rows, *cols, &limits).map_err(|problem| problem.at(place))
        });
        let mut board = match (&recipe.base, sized.transpose()?) {
            (Base::Blank, None) => return Err(no_size().with_related(warnings.finish())),
            (Base::Blank, Some(board)) => board,
            (Base::Board(base) | Base::Old(base, _), None) => base.clone(),
            (Base::Board(base) | Base::Old(base, _), Some(mut board)) => {
                board.copy_from(base);
                board
            }
        };
        board.coords = values.coords.unwrap_or(board.coords);
        board.edges = values.edges.unwrap_or(board.edges);

        let mut painter = Painter { board: &mut board, warnings: &mut warnings, work: limits.work() };
        values.contents.iter().try_for_each(|text| painter.contents(text))?;
        values.moves.iter().for_each(|text| painter.moves(text));
        values.lines.iter().try_for_each(|text| painter.lines(text, false))?;
        values.arrows.iter().try_for_each(|text| painter.lines(text, true))?;
        values.visible.iter().try_for_each(|text| painter.visible(text))?;
        Self { board, values, warnings: warnings.finish(), recipe }.unless_strict()
    }

    /// This diagram with `options` on top of those it was read with.
    pub(crate) fn with(&self, options: &Options) -> Result<Cow<'_, Self>> {
        if options.is_empty() {
            return Ok(Cow::Borrowed(self));
        }
        let recipe = Recipe { options: self.recipe.options.under(options), ..self.recipe.clone() };
        if options.shape_the_board() {
            return Self::cook(recipe).map(Cow::Owned);
        }
        let values = recipe.options.settle(&recipe.tag);
        Self { board: self.board.clone(), values, warnings: self.warnings.clone(), recipe }
            .unless_strict()
            .map(Cow::Owned)
    }

    fn unless_strict(self) -> Result<Self> {
        let error = self.values.strict.then(|| Diagnostic::from_warnings(&self.warnings)).flatten();
        error.map_or(Ok(self), Err)
    }
}

fn no_size() -> Diagnostic {
    Diagnostic::new("no-size", "the diagram has no size")
        .with_hint("add one, rows then columns, as in size=\"6x5\"")
}

impl From<Board> for Diagram {
    fn from(board: Board) -> Self {
        let recipe = Recipe { base: Base::Board(board.clone()), ..Recipe::default() };
        Self { board, values: Values::default(), warnings: Vec::new(), recipe }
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
