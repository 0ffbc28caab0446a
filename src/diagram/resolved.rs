//! A diagram: a board, the game that leads to it, and how it is to be drawn.

use std::borrow::Cow;
use std::fmt;
use std::sync::Arc;

use super::caption::Placeholders;
use super::description::{Base, Description};
use super::reading::{Reading, moves_asked_for};
use crate::board::Board;
use crate::game::{Game, LazyGame};
use crate::options::{Level, OptionId, Options, Settled, Steps};
use crate::source::{Diagnostic, Result};

/// A board, with the game, options and warnings of its source.
///
/// It comes from [`parse`](crate::parse), or from a [`Board`] built in code.
#[derive(Clone)]
pub struct Diagram {
    pub(super) board: Board,
    /// With `moves` played on.
    pub(crate) game: Arc<LazyGame>,
    /// How far into the game the board is. It can be past the end.
    pub(super) moves_asked_for: usize,
    pub(crate) settled: Settled,
    warnings: Vec<Diagnostic>,
    /// Those from outside its text.
    pub(crate) options: Options,
    pub(crate) reading: Arc<Reading>,
}

impl Diagram {
    /// Whether its text, the settings or a flag give the option, and nothing stronger takes its place.
    pub(crate) fn is_given(&self, option: OptionId) -> bool {
        self.options_in_effect().has(option)
    }

    /// The options that are in effect, from its tag and from outside, as they were written.
    pub(super) fn options_in_effect(&self) -> Level {
        let tag = &self.reading.description.tag;
        self.options.flattened(Level::EMPTY, tag)
    }

    /// The position.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The game of its record, its `moves` or its numbered stones, if it has any of them.
    /// It goes on past a position that `upto` picks, unless `moves` branch off from a record there.
    /// It is as it was written: `transform` and `highlight` change only [`Diagram::board`].
    pub fn game(&self) -> Option<&Game> {
        let has_game = self.reading.record.is_some() || !self.game.moves().is_empty();
        has_game.then_some(&self.game)
    }

    /// How many of the game's moves the board has.
    pub(crate) fn moves_shown(&self) -> usize {
        self.moves_asked_for.min(self.game.moves().len())
    }

    /// The slips that were skipped in reading it.
    pub fn warnings(&self) -> &[Diagnostic] {
        &self.warnings
    }

    /// Its `id`: a stable name for its file and its anchor.
    pub fn id(&self) -> Option<&str> {
        self.settled.figure.id.as_deref()
    }

    /// Its `caption`: plain text to go under the figure.
    pub fn caption(&self) -> Option<&str> {
        self.settled
            .figure
            .caption
            .as_deref()
            .filter(|caption| !caption.is_empty())
    }

    /// What the placeholders in a host's own caption stand for, and a warning for each that stands for nothing.
    pub(crate) fn placeholders_in(&self, caption: &str) -> (Placeholders, Vec<Diagnostic>) {
        Placeholders::of(caption, &self.game, self.moves_asked_for)
    }

    /// The position before `highlight` and `transform`.
    pub(crate) fn unfinished_board(&self) -> Board {
        self.game
            .numbered_position(self.moves_shown(), self.settled.game.numbering())
    }

    pub(super) fn read(description: Description, options: Options) -> Result<Self> {
        let mut settled = options.settle(Level::EMPTY, &description.tag);
        let reading = Reading::new(description, &options, &settled)?;
        if reading.record.is_some() {
            settled = options.settle(reading.suggested(), &reading.description.tag);
        }
        Self::showing(Arc::new(reading), options, settled, None)
    }

    /// This diagram with `later` options on top of those it was read with.
    pub(crate) fn with(&self, later: &Options) -> Result<Cow<'_, Self>> {
        if later.is_empty() {
            return Ok(Cow::Borrowed(self));
        }
        if let Some(name) = later.extended_name(Level::EMPTY) {
            let message = "a diagram that has been read cannot extend another";
            return Err(Diagnostic::new("usage", message)
                .with_hint("give `extends` in its source")
                .at(&name));
        }
        let reading = &self.reading;
        let options = self.options.under(later);
        let diagram = if later.changes_reading() || !reading.holds_for_every_move() {
            Self::read(reading.description.clone(), options)?
        } else {
            let settled = options.settle(reading.suggested(), &reading.description.tag);
            Self::showing(Arc::clone(reading), options, settled, None)?
        };
        Ok(Cow::Owned(diagram))
    }

    /// This diagram with its game cut after that many moves, whatever `upto` says.
    #[cfg(feature = "cli")]
    pub(super) fn after(&self, moves: usize) -> Result<Self> {
        let settled = self
            .options
            .settle(self.reading.suggested(), &self.reading.description.tag);
        Self::showing(
            Arc::clone(&self.reading),
            self.options.clone(),
            settled,
            Some(moves),
        )
    }

    /// Picks the position that the options ask for.
    fn showing(
        reading: Arc<Reading>,
        options: Options,
        mut settled: Settled,
        cut: Option<usize>,
    ) -> Result<Self> {
        let mut warnings = reading.warnings.clone();
        let mut game = Arc::clone(&reading.game);
        let mut asked_for =
            cut.unwrap_or_else(|| moves_asked_for(&game, reading.record.as_ref(), &settled));
        if let Some(notes) = &reading.record {
            // What the record has after the place where inherited moves leave it is never shown.
            let reach = match settled.board.base_moves {
                Some(_) => asked_for.min(game.recorded_moves()),
                None => asked_for,
            };
            notes.faults.report(reach, &mut warnings);
        }
        if let Some(written) = reading.own_moves() {
            let longer = Arc::make_mut(&mut game);
            // `upto` cuts a record or inherited moves, and all of `moves` follow. With neither, it cuts `moves`.
            if longer.leads_to_moves() {
                longer.branch_off(asked_for, written, settled.game.numbering(), &mut warnings);
                asked_for = usize::MAX;
            } else {
                longer.play_on(written, &mut warnings);
                asked_for = cut.unwrap_or_else(|| moves_asked_for(longer, None, &settled));
            }
        }

        let font = settled.look.theme.0.font;
        warnings.check_unusual_labels(|label| font.missing_glyph(label));
        if settled.figure.steps == Some(Steps::Puzzle) && asked_for >= game.moves().len() {
            asked_for = moves_before_answer(&reading, &game, &settled);
        }
        let position = game.numbered_position(asked_for, settled.game.numbering());
        if let Some(values) = &reading.values {
            values.check_finite(&position, &mut warnings);
        }
        let board = reading.finish.apply(position, &mut warnings);
        let mut warnings = warnings.finish();
        if let Some(text) = &mut settled.figure.caption {
            let (placeholders, unfilled) = Placeholders::of(text, &game, asked_for);
            *text = placeholders.fill(text, str::to_owned);
            warnings.extend(unfilled);
        }
        if settled.figure.strict
            && let Some(error) = Diagnostic::from_warnings(&warnings)
        {
            return Err(error);
        }
        Ok(Self {
            board,
            moves_asked_for: asked_for,
            game,
            settled,
            warnings,
            options,
            reading,
        })
    }
}

/// Where a puzzle opens, unless `upto` or a link has stopped its game early.
fn moves_before_answer(reading: &Reading, game: &Game, settled: &Settled) -> usize {
    let all = game.moves().len();
    match &reading.moves {
        Some(written) => {
            let played = written.moves.iter().filter(|next| next.action.is_some());
            all.saturating_sub(played.count())
        }
        None if settled.game.upto.is_some() => all,
        None => 0,
    }
}

impl From<Board> for Diagram {
    fn from(board: Board) -> Self {
        let description = Description {
            base: Base::Board(board),
            ..Description::default()
        };
        Self::read(description, Options::new())
            .expect("with no options and no text, nothing can be wrong")
    }
}

impl fmt::Debug for Diagram {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Diagram")
            .field("board", &self.board)
            .field("warnings", &self.warnings)
            .finish_non_exhaustive()
    }
}
