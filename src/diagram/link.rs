//! A diagram as one self-contained tag, with its settings and flags as attributes. Links hold this.

use std::fmt::Write;
use std::path::Path;

use super::description::Base;
use super::resolved::Diagram;
use crate::board::Player;
use crate::notation::markup::write::{Attribute, board_attributes, escaped};
use crate::options::{Entry, Group, OptionId, ValueKind};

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

/// Each with a space before it.
fn on_one_line(attributes: &[Attribute]) -> String {
    let mut written = String::new();
    for (option, value) in attributes {
        _ = write!(written, " {}=\"{value}\"", option.name);
    }
    written
}

impl Diagram {
    /// A tag for the picture alone. It gives away no names, comments or later moves of a game.
    pub(crate) fn picture_source(&self) -> String {
        let hides_moves = self.moves_shown() < self.game.moves().len();
        let has_record = self.reading.record.is_some();
        if !has_record && !hides_moves && !self.game.leads_to_moves() {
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
        let tag = &self.reading.description.tag;
        let options = self.options.flattened(self.reading.suggested(), tag);
        let is_look = |entry: &&Entry| entry.option.group == Group::Look;
        attributes.extend(options.entries().iter().filter(is_look).map(attribute));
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
        let options = self.options_in_effect();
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
