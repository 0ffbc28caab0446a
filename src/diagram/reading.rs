//! A description read with its options: the game, and how far into it the diagram goes.

use std::sync::Arc;

use super::description::{Base, Description};
use super::finish::Finish;
use super::reader::Reader;
use crate::game::{Faults, Game, Stop, WrittenMoves};
use crate::limits::check_nodes;
use crate::notation::markup;
use crate::notation::record::{self, RecordText, Unread};
use crate::notation::values::WrittenValues;
use crate::options::{GameOptions, Level, Options};
use crate::source::{Diagnostic, Passage, Result, Warnings, quoted};

pub(crate) struct Reading {
    /// Links are written from this, and so is a reading with other options for the game.
    pub description: Description,
    /// What `moves` go on from: all of the record and the inherited moves, or else the numbered stones.
    pub base_game: Arc<Game>,
    pub moves: Option<WrittenMoves>,
    /// The game with `moves` played on.
    pub game: Arc<Game>,
    /// Where in `base_game` the diagram's own `moves` begin.
    pub own_start: Stop,
    pub stop: Stop,
    pub record: Option<RecordNotes>,
    pub values: Option<WrittenValues>,
    pub finish: Finish,
    pub warnings: Warnings,
    /// The steps of work that it took.
    pub work: u64,
}

/// What a record says besides its game.
pub(crate) struct RecordNotes {
    /// The options that its link asks for.
    pub suggested: Level,
    /// Where to stop if `upto` does not say.
    pub cursor: Stop,
    pub faults: Faults,
}

impl Reading {
    /// `cut` takes the place of `upto`.
    pub(super) fn new(
        description: Description,
        options: &Options,
        cut: Option<Stop>,
    ) -> Result<Self> {
        let limits = options.limits();
        let settled = options.settle(Level::EMPTY, &description.tag);
        let mut reader = Reader {
            description: &description,
            markup: &settled.board,
            play: &settled.game,
            limits,
            work: limits.work(),
            warnings: description.warnings.clone(),
            values: None,
        };
        let given = settled.game.record.as_ref();
        let (mut game, record) = match record_text(&description.base, given, &mut reader.warnings)?
        {
            Some(text) => {
                let (game, notes) = reader.recorded_game(&text)?;
                (game, Some(notes))
            }
            None => (reader.plain_game()?, None),
        };
        let stop = cut.unwrap_or_else(|| stop_asked_for(&game, record.as_ref(), &settled.game));
        let size = game.size_at(stop);
        reader.add_values(&mut game, size)?;

        let Reader {
            mut warnings,
            mut work,
            values,
            ..
        } = reader;
        let moves = settled.board.moves.as_ref();
        let moves = moves.map(|text| markup::read_moves(text, size, &mut warnings));
        check_nodes(moves.as_ref().map_or(0, |own| own.moves.len()))?;
        let finish = Finish::read(&settled.board, size, &mut warnings, &mut work)?;
        if record.is_none() && matches!(description.base, Base::Blank) {
            markup::suggest_turning(&settled.board, size, &mut warnings);
        }
        if let Some(notes) = &record {
            notes
                .faults
                .report(game.stop_in_record(stop), &mut warnings);
        }
        let game = Arc::new(game);
        let mut reading = Self {
            description,
            base_game: Arc::clone(&game),
            moves,
            own_start: Stop::End,
            game,
            stop,
            record,
            values,
            finish,
            warnings,
            work: work.spent,
        };
        reading.play_own_moves(options, cut);
        if let (Some(cause), Some(chosen)) = (reading.game.bad_choice(), &settled.game.variation) {
            reading.warnings.push(&chosen.place, &chosen.place, || {
                Diagnostic::new("bad-value", cause).with_hint(
                    "`variation` has the branch to take at each fork, from 1; the first is taken",
                )
            });
        }
        Ok(reading)
    }

    /// `upto` cuts a record or inherited moves, and all of `moves` follow. With neither, it cuts `moves`.
    fn play_own_moves(&mut self, options: &Options, cut: Option<Stop>) {
        let Some(written) = self
            .moves
            .as_ref()
            .filter(|own| !own.moves.is_empty() || own.comment.is_some())
        else {
            return;
        };
        let play = options.settle(self.suggested(), &self.description.tag).game;
        let game = Arc::make_mut(&mut self.game);
        if game.leads_to_moves() {
            self.own_start = self.stop;
            game.branch_off(
                self.stop,
                written,
                play.first_player(),
                play.numbering(),
                &mut self.warnings,
            );
            self.stop = Stop::End;
        } else {
            game.play_on(written, play.first_player(), &mut self.warnings);
            self.stop = cut.unwrap_or_else(|| stop_asked_for(game, None, &play));
        }
    }

    /// Whether `upto` says which position is shown, and not only where `moves` branch off.
    pub(super) fn is_stopped_by_upto(&self, play: &GameOptions) -> bool {
        let branches_off = self.own_moves().is_some() && self.base_game.leads_to_moves();
        play.upto.is_some() && !branches_off
    }

    pub(crate) fn moves_before_own(&self) -> usize {
        self.base_game.moves_until(self.own_start)
    }

    /// `None` where `moves` is missing or names no move.
    pub(crate) fn own_moves(&self) -> Option<&WrittenMoves> {
        let written = self.moves.as_ref();
        written.filter(|written| !written.moves.is_empty())
    }

    /// What its record says that the game has no place for.
    pub(crate) fn unread(&self) -> Unread {
        let text = self.record.as_ref().map(|notes| &notes.faults.text);
        text.map(Unread::in_record).unwrap_or_default()
    }

    pub(crate) fn suggested(&self) -> &Level {
        self.record
            .as_ref()
            .map_or(Level::EMPTY, |notes| &notes.suggested)
    }
}

/// How far into `game` the options look.
pub(super) fn stop_asked_for(
    game: &Game,
    record: Option<&RecordNotes>,
    play: &GameOptions,
) -> Stop {
    match play.upto {
        Some(upto) => game.stop_through(upto),
        None => record.map_or(Stop::End, |notes| notes.cursor),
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
