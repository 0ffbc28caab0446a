//! A diagram: a board, the game that leads to it, and how it is to be drawn.

use std::borrow::Cow;
use std::fmt;
use std::sync::Arc;

use super::caption::{Placeholders, long_heading, shortened};
use super::description::{Base, Description};
use super::omissions;
use super::reading::Reading;
use super::span::{Span, stop_and_span};
use crate::board::{Board, Player};
use crate::game::{Game, Stop};
use crate::options::{Level, OptionId, Options, Settled, Steps, Turn};
use crate::source::{Diagnostic, Result, Warnings};

/// A board, with the game, options and warnings of its source.
///
/// It comes from [`parse`](crate::parse), or from a [`Board`] built in code.
#[derive(Clone)]
pub struct Diagram {
    pub(super) board: Board,
    pub(crate) game: Arc<Game>,
    /// How far into the game the board is.
    pub(crate) stop: Stop,
    /// The moves that its steps and its animation run through, if not all.
    pub(super) span: Option<Span>,
    /// Its `heading` with the placeholders still in it.
    pub(super) written_heading: Option<String>,
    pub(crate) settled: Settled,
    warnings: Vec<Diagnostic>,
    /// The options from outside its text.
    pub(crate) options: Options,
    pub(crate) reading: Arc<Reading>,
}

impl Diagram {
    /// Whether its text, the settings or a flag give the option, and nothing stronger takes its place.
    pub(crate) fn is_given(&self, option: OptionId) -> bool {
        self.options_in_effect().has(option)
    }

    /// The options that are in effect, from its tag and from outside, as they were written.
    pub(crate) fn options_in_effect(&self) -> Level {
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
        let has_game = self.reading.record.is_some()
            || !self.game.moves().is_empty()
            || self.game.is_annotated();
        has_game.then_some(&self.game)
    }

    /// How many of the game's moves the board has.
    pub(crate) fn moves_shown(&self) -> usize {
        self.game.moves_until(self.stop)
    }

    /// The mistakes that were skipped in reading it.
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

    /// The diagram for a picture whose caption is shown in another way.
    pub(crate) fn without_caption(&self) -> Cow<'_, Self> {
        let mut diagram = Cow::Borrowed(self);
        if self.options.overrides.has(OptionId::CAPTION) {
            diagram.to_mut().options.overrides.remove(OptionId::CAPTION);
        }
        diagram
    }

    /// What the placeholders in a host's own caption stand for, and a warning for each that stands for nothing.
    pub(crate) fn placeholders_in(&self, caption: &str) -> (Placeholders, Vec<Diagnostic>) {
        let turn = name_of(self.player_to_move(), &self.reading, &self.settled);
        Placeholders::of(caption, &self.game, self.stop, turn)
    }

    /// Who is next in the position that is shown, before any `transform`.
    pub(crate) fn player_to_move(&self) -> Player {
        player_to_move(&self.reading, &self.settled, self.stop)
    }

    /// Whether its figure on a web page has steps, if there is a move to step through.
    pub(crate) fn has_steps(&self) -> bool {
        matches!(self.settled.figure.steps, Some(Steps::On | Steps::Puzzle))
    }

    pub(crate) fn is_puzzle(&self) -> bool {
        self.settled.figure.steps == Some(Steps::Puzzle)
    }

    /// The board that a reader sees after that many `moves` of `line`, which have made `position`.
    pub(super) fn step_board(&self, mut position: Board, line: &Game, moves: usize) -> Board {
        let is_solved = self.is_puzzle() && moves == line.moves().len();
        let has_turn = !is_solved && marks_turn(&self.settled, &position);
        position.turn = has_turn.then(|| line.player_after(moves));
        self.finished(position)
    }

    /// `position` with the diagram's `highlight` and `transform`.
    pub(super) fn finished(&self, position: Board) -> Board {
        self.reading
            .finish
            .apply(position, &mut Warnings::default())
    }

    /// The position before `highlight` and `transform`.
    pub(crate) fn unfinished_board(&self) -> Board {
        self.game.numbered_position(
            Stop::After(self.moves_shown()),
            self.settled.game.numbering(),
        )
    }

    pub(super) fn read(description: Description, options: Options) -> Result<Self> {
        let reading = Reading::new(description, &options, None)?;
        Self::showing(Arc::new(reading), options)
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
        let diagram = if later.bear_on_the_game() {
            Self::read(reading.description.clone(), options)?
        } else {
            Self::showing(Arc::clone(reading), options)?
        };
        Ok(Cow::Owned(diagram))
    }

    /// This diagram with its game cut after that many moves, whatever `upto` says.
    pub(super) fn after(&self, moves: usize) -> Result<Self> {
        let description = self.reading.description.clone();
        let reading = Reading::new(description, &self.options, Some(Stop::After(moves)))?;
        Self::showing(Arc::new(reading), self.options.clone())
    }

    /// Makes the position that the reading stops at, and checks it against its look.
    fn showing(reading: Arc<Reading>, options: Options) -> Result<Self> {
        let mut settled = options.settle(reading.suggested(), &reading.description.tag);
        let mut warnings = reading.warnings.clone();
        let game = Arc::clone(&reading.game);
        let font = settled.look.theme.0.font;
        warnings.check_unusual_labels(|label| font.missing_glyph(label));
        if let Some(notes) = reading
            .record
            .as_ref()
            .filter(|_| settled.game.variation.is_none())
        {
            let is_still = matches!(settled.figure.steps, None | Some(Steps::Off));
            let longer_line = notes.faults.longer_line.as_ref().filter(|_| is_still);
            for warning in notes.faults.several_problems.iter().chain(longer_line) {
                warnings.adopt(warning.clone());
            }
        }
        let (stop, span) = stop_and_span(&reading, &settled, &mut warnings);
        let mut position = game.numbered_position(stop, settled.game.numbering());
        let next_player = player_to_move(&reading, &settled, stop);
        position.turn = marks_turn(&settled, &position).then_some(next_player);
        if let Some(values) = &reading.values {
            values.check_finite(&position, &mut warnings);
            values.check_shown(&position, settled.look.range, &mut warnings);
        }
        omissions::check_lines(&position, &settled.board, &mut warnings);
        let board = reading.finish.apply(position, &mut warnings);
        let mut warnings = warnings.finish();
        let turn = name_of(next_player, &reading, &settled).to_owned();
        let mut fill = |text: &str| {
            let (placeholders, unfilled) = Placeholders::of(text, &game, stop, &turn);
            warnings.extend(unfilled);
            placeholders.fill(text, str::to_owned)
        };
        settled.figure.caption = settled.figure.caption.as_deref().map(&mut fill);
        let written_heading = settled.look.heading.take();
        let heading = written_heading.as_deref().map(fill);
        settled.look.heading = heading.clone().map(shortened);
        if settled.look.heading != heading {
            warnings.push(long_heading());
        }
        let to_play = board.turn.map(|_| settled.look.words.to_play());
        for words in settled.look.heading.as_deref().into_iter().chain(to_play) {
            warnings.extend(font.missing_glyph(words).map(Diagnostic::into_warning));
        }
        if settled.look.shows_warnings {
            settled.look.warning = omissions::summary(&warnings);
        }
        if settled.figure.strict
            && let Some(error) = Diagnostic::from_warnings(&warnings)
        {
            return Err(error);
        }
        Ok(Self {
            board,
            stop,
            span,
            written_heading,
            game,
            settled,
            warnings,
            options,
            reading,
        })
    }
}

/// Who is next in the position that is shown, before any `transform`.
fn player_to_move(reading: &Reading, settled: &Settled, stop: Stop) -> Player {
    let stated = settled
        .game
        .first_player()
        .filter(|_| reading.own_moves().is_none());
    stated.unwrap_or_else(|| reading.game.player_after(reading.game.moves_until(stop)))
}

/// What the reader calls `player`, whose colour a `transform` may have changed.
pub(super) fn name_of<'a>(player: Player, reading: &Reading, settled: &'a Settled) -> &'a str {
    let shown = reading.finish.transform.player(player);
    settled.look.words.player(settled.look.colors().of(shown))
}

fn marks_turn(settled: &Settled, position: &Board) -> bool {
    let is_asked_for = match settled.game.turn {
        Some(turn) => turn != Turn::Off,
        None => settled.figure.steps == Some(Steps::Puzzle),
    };
    is_asked_for && position.winning_chain().is_none()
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
