//! Turns a click or a choice into new markup, and leaves the rest of the text as it was typed.

use serde::Deserialize;

use super::stroke::{self, Tool};
use crate::board::{Board, Cell};
use crate::diagram::{Base, Diagram, DiagramText, Input};
use crate::notation::markup::with_attributes;
use crate::notation::markup::write::{self, Attribute, escaped_on_one_line};
use crate::notation::values::rows_on_one_line;
use crate::options::{Group, OptionId, Options, ValueKind};
use crate::scan::{Form, Found, Syntax};
use crate::source::{Diagnostic, Passage, Result, Warnings, is_blank};

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Edit {
    /// Sets an option, or with an empty value removes it.
    Option { name: String, value: String },
    /// One drag. `choice` is the mark or the shade.
    Stroke {
        tool: Tool,
        choice: String,
        cells: Vec<String>,
    },
}

/// An attribute's name, and its new value as markup or `None`.
type Change = (&'static str, Option<String>);

fn first_source(text: &Passage) -> Result<DiagramText> {
    Input::new(text, Syntax::Unknown).pick(Some(1), "").cloned()
}

pub(super) fn diagram_at(text: &str, index: usize, options: &Options) -> Result<Diagram> {
    let input = Input::new(&Passage::new("source", text), Syntax::Unknown);
    input.pick(Some(index.saturating_add(1)), "")?.read(options)
}

impl Edit {
    pub fn apply(&self, text: &str, options: &Options) -> Result<String> {
        let text = if text.trim().is_empty() {
            "<hexboard size=\"5x5\"\n  />"
        } else {
            text
        };
        let text = Passage::new("source", editable(text, options)?);
        let changes = match self {
            Self::Option { name, value } => {
                let option = OptionId::named(name)?;
                let value = (!value.is_empty()).then(|| on_one_line(option, value));
                vec![(option.name, value)]
            }
            Self::Stroke {
                tool,
                choice,
                cells,
            } => {
                let diagram = first_source(&text)?.read(options)?;
                stroke_changes(&diagram, *tool, choice, cells)?
            }
        };
        let edit = attributes_in(&text)?.map(|attributes| {
            (
                text.range_of(&attributes),
                with_attributes(&attributes, &changes).into(),
            )
        });
        Ok(text.edited(edit).to_string())
    }
}

/// The option's value as markup.
fn on_one_line(option: OptionId, value: &str) -> String {
    match option.kind {
        ValueKind::Grid => escaped_on_one_line(&rows_on_one_line(value)),
        _ => escaped_on_one_line(value),
    }
}

fn stroke_changes(
    diagram: &Diagram,
    tool: Tool,
    choice: &str,
    cells: &[String],
) -> Result<Vec<Change>> {
    let has_record = diagram.reading.record.is_some();
    // Written moves are folded into `contents`, where those that `upto` hides would be lost.
    let hides_moves =
        !has_record && diagram.unfinished_board() != diagram.game.position(usize::MAX);
    if hides_moves && tool != Tool::Hide {
        return Err(Diagnostic::new("usage", "`upto` hides some of the moves")
            .with_hint("remove it to draw on the board"));
    }
    // The stroke is drawn on what is shown, and the markup holds what that is made from.
    let transform = diagram.reading.finish.transform;
    let mut board = diagram.unfinished_board().transformed(transform);
    let on_board = cells
        .iter()
        .filter_map(|name| name.parse().ok())
        .filter(|cell| board.get(*cell).is_some());
    let cells: Vec<Cell> = on_board.take(board.size().area()).collect();
    stroke::draw(&mut board, tool, choice, &cells)?;
    let board = board.transformed(transform);
    if tool == Tool::Hide {
        return Ok(vec![("visible", write::visible(&board))]);
    }

    let mut changes = vec![("moves", None), ("base-contents", None)];
    let base = match diagram.record_position() {
        Some(position) => position,
        None => {
            changes.push(("upto", None));
            changes.push(("base-moves", None));
            Board::new(board.rows(), board.cols())?
        }
    };
    changes.push(("contents", Some(write::contents_over(&board, &base))));
    Ok(changes)
}

/// The attributes of the first diagram, where they stand plainly in `text`.
fn attributes_in(text: &Passage) -> Result<Option<Passage>> {
    Ok(match first_source(text)? {
        DiagramText::Attributes(attributes)
        | DiagramText::Found(Found {
            form: Form::Tag { attributes, .. },
            ..
        }) => stands_in(text, &attributes).then_some(attributes),
        _ => None,
    })
}

/// Whether `part` is a slice of `text` itself, and not of an unescaped copy.
fn stands_in(text: &Passage, part: &Passage) -> bool {
    text.range_of(part).len() == part.len()
}

/// `text`, with its first diagram as a `<hexboard>` tag if it was anything else.
fn editable(text: &str, options: &Options) -> Result<String> {
    let text = Passage::new("source", text);
    if attributes_in(&text)?.is_some() {
        return Ok(text.to_string());
    }
    let source = first_source(&text)?;
    if !stands_in(&text, source.text()) {
        return Err(
            Diagnostic::new("escaped", "an HTML-escaped tag cannot be edited in place")
                .with_hint("copy it as a wiki tag, and paste that"),
        );
    }
    let tag = write::tag(&attributes_of(&source.read(options)?));
    let place = text.range_of(source.text());
    let stands_apart = text[..place.start].chars().next_back().is_none_or(is_blank);
    let in_place = Passage::new("source", &*text.edited([(place, tag.trim_end().into())]));

    // A game or a link counts inside code, a comment or an image, where a tag would not. A tag above it wins over it.
    let is_in_text = matches!(source, DiagramText::Record(_) | DiagramText::Link { .. });
    let is_found = || attributes_in(&in_place).is_ok_and(|attributes| attributes.is_some());
    if is_in_text && !(stands_apart && is_found()) {
        return Ok(tag + &text);
    }
    Ok(in_place.to_string())
}

/// Those of a `<hexboard>` tag that draws as `diagram` does.
fn attributes_of(diagram: &Diagram) -> Vec<Attribute> {
    let description = &diagram.reading.description;
    let mut entries = description.tag.entries().to_vec();
    let mut attributes = match &description.base {
        Base::Record(record) if diagram.settled.game.record.is_none() => {
            let escape = if record.can_be_folded() {
                escaped_on_one_line
            } else {
                write::escaped
            };
            vec![("game", escape(&record.text))]
        }
        Base::OldTag { .. } if diagram.reading.record.is_none() => {
            entries.retain(|entry| entry.option.group != Group::Board);
            let position = diagram.game.position(usize::MAX);
            write::board_attributes(
                &diagram
                    .reading
                    .finish
                    .apply(position, &mut Warnings::default()),
            )
        }
        _ => Vec::new(),
    };
    attributes.extend(
        entries
            .iter()
            .map(|entry| (entry.option.name, on_one_line(entry.option, &entry.text))),
    );
    attributes
}
