//! A diagram as one self-contained tag, with its settings and flags as attributes. A link holds such a tag, with what its
//! format shows and no more.

use std::fmt::Write;
use std::path::Path;

use super::description::Base;
use super::shown::Diagram;
use crate::board::{BoardShape, Player};
use crate::game::{Details, Game, Stop};
use crate::notation::markup::write::{Attribute, board_attributes, escaped};
use crate::notation::markup::{inherited_contents_markup, inherited_moves_markup};
use crate::notation::record::write_record;
use crate::notation::values::{grid_markup, is_markup};
use crate::options::{Entry, Group, Inheritance, Level, OptionId, Steps, ValueKind};
use crate::output::Format;
use crate::source::Diagnostic;

/// How far into its game a format goes.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Reach {
    /// To the position shown.
    Shown,
    /// Through every move of every line, with the comments.
    End,
}

/// A service knows a theme file by its name without the extension.
pub(crate) fn theme_name(path: &Path) -> String {
    path.file_stem()
        .unwrap_or_default()
        .to_string_lossy()
        .into_owned()
}

fn attribute(entry: &Entry) -> Attribute {
    let value = match entry.option.kind {
        ValueKind::Theme => escaped(&theme_name(Path::new(&*entry.text))),
        _ => escaped(&entry.text),
    };
    (entry.option, value)
}

/// Writes each attribute with a space before it.
fn on_one_line(attributes: &[Attribute]) -> String {
    let mut written = String::new();
    for (option, value) in attributes {
        _ = write!(written, " {}=\"{value}\"", option.name);
    }
    written
}

impl Diagram {
    /// Of a table or an analysis a link holds only the numbers, and no title or other column.
    fn attribute(&self, entry: &Entry) -> Attribute {
        // Most links leave out the details that fill a heading.
        if let Some(heading) = self
            .heading_for_any_move()
            .filter(|_| entry.option == OptionId::HEADING)
        {
            return (entry.option, escaped(&heading));
        }
        if entry.option == OptionId::VALUES
            && !is_markup(&entry.text)
            && let Some(values) = self.game.position(self.moves_shown()).values
        {
            return (entry.option, escaped(&grid_markup(&values)));
        }
        attribute(entry)
    }

    /// Its own options, and what it inherits as `base-contents` and `base-moves`.
    pub(crate) fn tag_in_full(&self) -> Level {
        let size = self.game.size_at(self.stop);
        self.reading.description.tag_in_full(size)
    }

    /// The tag for a link in that format.
    pub(crate) fn source_for(&self, format: Format) -> String {
        let details = self.game.details();
        match format {
            Format::Html if self.settled.figure.steps != Some(Steps::Off) => {
                self.game_source(Reach::End, &self.game.details_for_steps())
            }
            Format::Sgf => self.game_source(Reach::End, self.game.stated_details()),
            Format::Json => self.game_source(Reach::Shown, details),
            #[cfg(feature = "gif")]
            Format::Gif => self
                .at_last_frame()
                .game_source(Reach::Shown, &Details::default()),
            Format::HexWorld if self.is_puzzle() => {
                self.game_source(Reach::Shown, &Details::default())
            }
            Format::HexWorld => self.game_source(Reach::End, &Details::default()),
            _ => self.picture_source(),
        }
    }

    /// A tag with the moves of the line that is shown, and with no other `details` of a record than these.
    fn game_source(&self, reach: Reach, details: &Details) -> String {
        let is_cut = reach == Reach::Shown && self.holds_more_than_is_shown();
        if !is_cut && !self.game.leads_to_moves() {
            return self.self_contained_source();
        }
        let mut game = Game::clone(&self.game);
        let options = self
            .options
            .flattened(self.reading.suggested(), &self.tag_in_full());
        let is_settled =
            |option| [OptionId::GAME, OptionId::VARIATION, OptionId::SWAP].contains(&option);
        let entries = options.entries().iter();
        let kept = entries.filter(|entry| entry.option.is_in_links && !is_settled(entry.option));
        let mut attributes: Vec<Attribute> = kept.map(|entry| self.attribute(entry)).collect();
        if is_cut {
            game.end_at(self.stop);
            game.forget_annotations();
            self.leave_out_later_moves(&game, &mut attributes);
        } else {
            self.leave_out_abandoned_moves(&mut attributes);
            if reach == Reach::Shown {
                game.end_at(self.stop);
            } else if game.has_forks() && options.has(OptionId::VARIATION) {
                attributes.push((OptionId::VARIATION, game.variation()));
            }
        }
        if let Some(notes) = &self.reading.record {
            // `moves` can add a comment to the record's last move, and the link has that in `moves` already.
            if !is_cut
                && self
                    .reading
                    .moves
                    .as_ref()
                    .is_some_and(|own| own.comment.is_some())
            {
                game = Game::clone(&self.reading.base_game);
                game.end_at(self.reading.own_start);
            }
            attributes.push((OptionId::GAME, escaped(&write_record(&game, details))));
            attributes.push((OptionId::SWAP, "pieces".into()));
            let shape = self.board().shape();
            if shape != BoardShape::Rhombus && !options.has(OptionId::SHAPE) {
                attributes.push((OptionId::SHAPE, shape.to_string()));
            }
            // A site's link can stop short of its game's end.
            let goes_on = !is_cut && self.reading.own_moves().is_none();
            let cursor = game.moves_until(notes.cursor);
            if goes_on && cursor < game.moves().len() && !options.has(OptionId::UPTO) {
                attributes.push((OptionId::UPTO, cursor.to_string()));
            }
        }
        format!("<hexboard{}/>", on_one_line(&attributes))
    }

    /// Whether its game has later moves, side lines or comments.
    fn holds_more_than_is_shown(&self) -> bool {
        self.moves_shown() < self.game.moves().len() || self.game.is_annotated()
    }

    /// Where `moves` branch off, makes what they go on from end there.
    fn leave_out_abandoned_moves(&self, attributes: &mut Vec<Attribute>) {
        let Some(own) = self.reading.own_moves() else {
            return;
        };
        let branch = self.reading.moves_before_own();
        let mut base = Game::clone(&self.reading.base_game);
        // The game that is left may no longer tell whose turn it is.
        let first_line = self.game.with_variation(&[]);
        let first = first_line
            .moves()
            .get(branch)
            .filter(|_| own.moves[0].action.is_some());
        let player = first.map_or_else(|| base.turn_at(Stop::After(branch)), |first| first.player);
        let turn = match (own.moves[0].player, player) {
            (Some(_), _) => "",
            (None, Player::Red) => "R ",
            (None, Player::Blue) => "B ",
        };
        base.end_at(Stop::After(branch));
        attributes.retain(|(option, _)| *option != OptionId::UPTO);
        for (option, value) in attributes {
            match *option {
                OptionId::MOVES => value.insert_str(0, turn),
                OptionId::BASE_MOVES => *value = inherited_moves_markup(&base.handed_moves()),
                _ => {}
            }
        }
    }

    /// Makes `attributes` describe `game`, which ends at the position shown.
    fn leave_out_later_moves(&self, game: &Game, attributes: &mut Vec<Attribute>) {
        let stops_early = [
            OptionId::UPTO,
            OptionId::STEPS,
            OptionId::MOVES,
            OptionId::BASE_MOVES,
        ];
        attributes.retain(|(option, _)| !stops_early.contains(option));
        if self.span.is_none_or(|span| span.end != self.moves_shown()) {
            attributes.retain(|(option, _)| *option != OptionId::SPAN);
        }
        if self.board.turn.is_some() {
            attributes.retain(|(option, _)| *option != OptionId::TURN);
            attributes.push((OptionId::TURN, self.player_to_move().name().into()));
        }
        let has_record = self.reading.record.is_some();
        let written_moves = game.handed_moves();
        if has_record && written_moves.moves.is_empty() {
            return;
        }
        // Numbered stones in `contents` are moves too, so it is written anew.
        attributes.retain(|(option, _)| option.inheritance != Inheritance::InPosition);
        if !has_record {
            let is_of_the_board = |option| {
                [
                    OptionId::SIZE,
                    OptionId::SHAPE,
                    OptionId::EDGES,
                    OptionId::COORDS,
                ]
                .contains(&option)
            };
            attributes.retain(|(option, _)| !is_of_the_board(*option));
            let of_the_board = board_attributes(&game.position(0)).into_iter();
            attributes.extend(of_the_board.filter(|(option, _)| is_of_the_board(*option)));
        }
        let contents =
            inherited_contents_markup(&game.handed_contents(Stop::End), game.size_at(Stop::End));
        attributes.push((OptionId::BASE_CONTENTS, contents));
        attributes.push((OptionId::BASE_MOVES, inherited_moves_markup(&written_moves)));
    }

    /// A tag for the picture alone. It gives away no names, comments or later moves of a game.
    pub(crate) fn picture_source(&self) -> String {
        let hides_moves = self.holds_more_than_is_shown();
        let has_record = self.reading.record.is_some();
        let mut cells = self.board().cells();
        let hides_contents =
            cells.any(|(_, spot)| spot.hidden && (spot.stone.is_some() || spot.label.is_some()));
        // What was skipped in a file that may be no diagram stays out of the link too.
        let has_private_text = self.warnings().iter().any(Diagnostic::is_in_private_text);
        let shows_all = !hides_moves && !hides_contents && !has_private_text;
        if shows_all && !has_record && !self.game.leads_to_moves() {
            return self.self_contained_source();
        }
        let mut board = self.board().clone();
        for (cell, _) in self.board().cells().filter(|(_, spot)| spot.hidden) {
            board.put(cell, None, None);
        }
        let mut attributes = board_attributes(&board);
        // Markup has no word for the last move's dot, so a game of that one move lies under the stones.
        if let Some(cell) = board.last_move
            && let Some(player) = board.spot(cell).stone
        {
            let color = if player == Player::Red { 'B' } else { 'W' };
            attributes.push((OptionId::GAME, format!("(;{color}[{cell}])")));
        }
        attributes.extend(
            board
                .turn
                .map(|player| (OptionId::TURN, player.name().into())),
        );
        let tag = &self.reading.description.tag;
        let options = self.options.flattened(self.reading.suggested(), tag);
        let is_look =
            |entry: &&Entry| entry.option.group == Group::Look && entry.option != OptionId::HEADING;
        attributes.extend(options.entries().iter().filter(is_look).map(attribute));
        let heading = self.settled.look.heading.as_deref();
        attributes.extend(heading.map(|heading| (OptionId::HEADING, escaped(heading))));
        format!("<hexboard{}/>", on_one_line(&attributes))
    }

    /// The name or the path that its theme was chosen by, if one was.
    pub(crate) fn chosen_theme(&self) -> Option<String> {
        let options = self.options_in_effect();
        let entry = options
            .entries()
            .iter()
            .find(|entry| entry.option.kind == ValueKind::Theme)?;
        Some(entry.text.to_string())
    }

    pub(crate) fn self_contained_source(&self) -> String {
        let tag = self.tag_in_full();
        let options = self.options.flattened(Level::EMPTY, &tag);
        let entries = options
            .entries()
            .iter()
            .filter(|entry| entry.option.is_in_links);
        let base = &self.reading.description.base;
        // The option `game` replaces any base.
        let base = if self.settled.game.record.is_some() {
            &Base::Blank
        } else {
            base
        };
        let attribute = |entry| self.attribute(entry);
        let attributes: Vec<Attribute> = match base {
            Base::Blank | Base::OldTag { .. } => entries.map(attribute).collect(),
            // Of two `game` attributes the last counts, so this one beats an empty one.
            Base::Record(record) => entries
                .map(attribute)
                .chain([(OptionId::GAME, escaped(&record.text))])
                .collect(),
            Base::Board(_) => {
                let others = entries.filter(|entry| entry.option.group != Group::Board);
                board_attributes(self.board())
                    .into_iter()
                    .chain(others.map(attribute))
                    .collect()
            }
        };
        let written = on_one_line(&attributes);
        match base {
            Base::OldTag { body, .. } => format!("<hex{written}>{}</hex>", escaped(body)),
            _ => format!("<hexboard{written}/>"),
        }
    }
}
