//! Turns a click or a choice into new markup, and leaves the rest of the text as it was typed.

use serde::Deserialize;

use crate::board::{Board, Cell, Label, Player, Shade, Spot};
use crate::diagram::{Base, Diagram, DiagramText, Input, attribute_value};
use crate::notation::markup::with_attributes;
use crate::options::{Options, spec};
use crate::output::tag;
use crate::scan::{Form, Found, Syntax};
use crate::source::{Diagnostic, Passage, Result, is_blank};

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

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Tool {
    Red,
    Blue,
    Move,
    Mark,
    Shade,
    Erase,
    Hide,
}

/// An attribute's name, and its new value as markup or `None`.
type Change = (&'static str, Option<String>);

fn first_source(text: &Passage) -> Result<DiagramText> {
    Input::new(text, Syntax::Unknown).pick(Some(1), "").cloned()
}

pub(super) fn first_diagram(text: &str, options: &Options) -> Result<Diagram> {
    first_source(&Passage::new("source", text))?.read(options)
}

impl Edit {
    pub fn apply(&self, text: &str, options: &Options) -> Result<String> {
        let text = if text.trim().is_empty() {
            "<hexboard size=\"5x5\"\n  />"
        } else {
            text
        };
        let text = editable(text, options)?;
        let changes = match self {
            Self::Option { name, value } => {
                let name = spec(name)?.name;
                vec![(name, (!value.is_empty()).then(|| attribute_value(value)))]
            }
            Self::Stroke {
                tool,
                choice,
                cells,
            } => {
                let mut board = first_diagram(&text, options)?.board().clone();
                let cells = cells
                    .iter()
                    .filter_map(|name| name.parse().ok())
                    .filter(|cell| board.get(*cell).is_some());
                let cells: Vec<Cell> = cells.take(board.size().area()).collect();
                draw(&mut board, *tool, choice, &cells)?;
                if *tool == Tool::Hide {
                    vec![("visible", tag::visible(&board))]
                } else {
                    let bare = first_diagram(
                        &changed(&text, &[("contents", None), ("moves", None)])?,
                        options,
                    )?;
                    vec![
                        ("contents", Some(tag::contents_over(&board, bare.board()))),
                        ("moves", None),
                    ]
                }
            }
        };
        changed(&text, &changes)
    }
}

/// The attributes of the first diagram, where they stand plainly in `text`.
fn attributes_in(text: &Passage) -> Result<Option<Passage>> {
    Ok(match first_source(text)? {
        DiagramText::Attributes(attributes)
        | DiagramText::Found(Found {
            form: Form::Tag { attributes, .. },
            ..
        }) => Some(attributes),
        _ => None,
    }
    .filter(|attributes| text.part(attributes).len() == attributes.len()))
}

/// `text`, with its first diagram as a `<hexboard>` tag if it was anything else.
fn editable(text: &str, options: &Options) -> Result<String> {
    let text = Passage::new("source", text);
    if attributes_in(&text)?.is_some() {
        return Ok(text.to_string());
    }
    let source = first_source(&text)?;
    if text.part(source.text()).len() != source.text().len() {
        return Err(
            Diagnostic::new("escaped", "an HTML-escaped tag cannot be edited in place")
                .with_hint("copy it as a wiki tag, and paste that"),
        );
    }
    let diagram = source.read(options)?;
    let is_game = diagram.progress.is_some();
    let mut attributes = match &diagram.recipe.base {
        Base::Game(record) => vec![("game", attribute_value(&record.text))],
        _ if is_game => Vec::new(),
        _ => tag::board_attributes(diagram.board()),
    };
    let is_on_the_board = |name: &str| {
        matches!(
            name,
            "size" | "contents" | "moves" | "visible" | "coords" | "edges"
        )
    };
    let entries = diagram.recipe.tag.entries().iter();
    let others = entries.filter(|entry| is_game || !is_on_the_board(entry.spec.name));
    attributes.extend(others.map(|entry| (entry.spec.name, attribute_value(&entry.value))));
    let (place, tag) = (text.range_of(source.text()), tag::tag(&attributes));
    let stands_apart = text[..place.start].chars().next_back().is_none_or(is_blank);
    let in_place = Passage::new("source", &*text.edited([(place, tag.trim_end().into())]));
    // A game counts inside code, a comment or an address, where a tag would not. A tag above it wins over it.
    let is_game_in_text = matches!(source, DiagramText::Record(_));
    let is_found = || attributes_in(&in_place).is_ok_and(|attributes| attributes.is_some());
    Ok(if is_game_in_text && !(stands_apart && is_found()) {
        tag + &text
    } else {
        in_place.to_string()
    })
}

fn changed(text: &str, changes: &[Change]) -> Result<String> {
    let text = Passage::new("source", text);
    let edit = attributes_in(&text)?.map(|attributes| {
        (
            text.range_of(&attributes),
            with_attributes(&attributes, changes).into(),
        )
    });
    Ok(text.edited(edit).to_string())
}

/// The first cell decides whether the stroke puts things down or takes them away again.
fn draw(board: &mut Board, tool: Tool, choice: &str, cells: &[Cell]) -> Result<()> {
    let Some(&start) = cells.first() else {
        return Ok(());
    };
    let first = *board.spot(start);
    let change: Box<dyn Fn(&mut Spot)> = match tool {
        Tool::Move => {
            play(board, cells);
            return Ok(());
        }
        Tool::Mark if choice == "letters" => {
            letter(board, cells);
            return Ok(());
        }
        Tool::Red | Tool::Blue => {
            let player = if tool == Tool::Red {
                Player::Red
            } else {
                Player::Blue
            };
            let stone = Some(player).filter(|player| first.stone != Some(*player));
            Box::new(move |spot| (spot.stone, spot.label) = (stone, None))
        }
        Tool::Mark => {
            let label = Some(choice.parse::<Label>()?).filter(|label| first.label != Some(*label));
            Box::new(move |spot| spot.label = label)
        }
        Tool::Shade => {
            let shade = Some(choice.parse::<Shade>()?).filter(|shade| first.shade != Some(*shade));
            Box::new(move |spot| spot.shade = shade)
        }
        Tool::Erase => Box::new(|spot| {
            *spot = Spot {
                hidden: spot.hidden,
                ..Spot::default()
            }
        }),
        Tool::Hide => Box::new(move |spot| spot.hidden = !first.hidden),
    };
    cells.iter().for_each(|cell| change(board.spot_mut(*cell)));
    Ok(())
}

/// Goes on from the highest numbered stone; a click on that one takes it back.
fn play(board: &mut Board, cells: &[Cell]) {
    let numbered = board
        .cells()
        .filter_map(|(cell, spot)| Some((spot.label?.as_number()?, cell, spot.stone?)));
    let last = numbered.max_by_key(|(number, ..)| *number);
    if last.is_some_and(|(_, cell, _)| cells == [cell]) {
        return board.put(cells[0], None, None);
    }
    let last_mover = last
        .map(|(.., player)| player)
        .or_else(|| board.spot(board.last_move?).stone);
    let (mut number, mut player) = (
        last.map_or(0, |(number, ..)| number),
        last_mover.unwrap_or(Player::Blue),
    );
    for cell in cells {
        if board.spot(*cell).stone.is_none() {
            (number, player) = (number + 1, player.opponent());
            board.put(*cell, Some(player), Label::number(number));
        }
    }
}

/// Gives each cell the next free letter; a click on a label takes it away.
fn letter(board: &mut Board, cells: &[Cell]) {
    if let [cell] = cells
        && board.spot_mut(*cell).label.take().is_some()
    {
        return;
    }
    let free: Vec<Label> = ('a'..='z')
        .map(Label::letter)
        .filter(|letter| board.cells().all(|(_, spot)| spot.label != Some(*letter)))
        .collect();
    cells
        .iter()
        .zip(free)
        .for_each(|(cell, letter)| board.spot_mut(*cell).label = Some(letter));
}
