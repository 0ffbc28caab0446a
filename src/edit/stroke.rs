//! What a click or a drag does to a board.

use serde::Deserialize;

use crate::board::{Board, Cell, Label, Player, Shade, Spot};
use crate::source::Result;

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Tool {
    Red,
    Blue,
    Move,
    Mark,
    /// This tool writes a text that the user has typed.
    Label,
    Shade,
    Erase,
    Hide,
}

/// One click or drag.
#[derive(Deserialize)]
pub(super) struct Stroke {
    pub tool: Tool,
    /// The mark, the label's text or the shade.
    pub choice: String,
    pub cells: Vec<String>,
    /// The transform of the picture that it was made on.
    pub transform: Option<Vec<String>>,
}

/// The first cell decides whether the stroke puts things down or takes them away again.
/// `unseen` are the labels that lie off the board, which would show again on a larger one.
pub(super) fn draw(
    board: &mut Board,
    tool: Tool,
    choice: &str,
    cells: &[Cell],
    unseen: &[Label],
) -> Result<()> {
    let Some(&start) = cells.first() else {
        return Ok(());
    };
    let first = *board.spot(start);
    let mut change_each = |change: &dyn Fn(&mut Spot)| {
        for cell in cells {
            change(board.spot_mut(*cell));
        }
    };
    match tool {
        Tool::Move => play(board, cells, unseen),
        Tool::Mark if choice == "letters" => letter(board, cells, unseen),
        Tool::Red | Tool::Blue => {
            let player = if tool == Tool::Red {
                Player::Red
            } else {
                Player::Blue
            };
            let stone = toggled(first.stone, player);
            change_each(&|spot| {
                *spot = Spot {
                    stone,
                    label: None,
                    ..*spot
                }
            });
        }
        Tool::Mark => {
            let label = toggled(first.label, choice.parse::<Label>()?);
            change_each(&|spot| spot.label = label);
        }
        Tool::Label => {
            let label = toggled(first.label, label_showing(choice)?);
            change_each(&|spot| spot.label = label);
        }
        Tool::Shade => {
            let shade = toggled(first.shade, choice.parse::<Shade>()?);
            change_each(&|spot| spot.shade = shade);
        }
        Tool::Erase => change_each(&|spot| {
            *spot = Spot {
                hidden: spot.hidden,
                ..Spot::default()
            }
        }),
        Tool::Hide => change_each(&|spot| spot.hidden = !first.hidden),
    }
    Ok(())
}

/// A label goes in brackets only where it has to, since HexWiki knows none.
fn label_showing(text: &str) -> Result<Label> {
    // A cell's name as a plain label is warned of.
    let is_cell = text.parse::<Cell>().is_ok();
    match text.parse::<Label>() {
        Ok(label) if label.text().is_some() && !is_cell => Ok(label),
        _ => Label::bracketed(text),
    }
}

fn toggled<T: PartialEq>(present: Option<T>, chosen: T) -> Option<T> {
    Some(chosen).filter(|chosen| present.as_ref() != Some(chosen))
}

/// Goes on from the highest numbered stone; a click on that one takes it back.
fn play(board: &mut Board, cells: &[Cell], unseen: &[Label]) {
    let numbered = board
        .cells()
        .filter_map(|(cell, spot)| Some((spot.label?.as_number()?, cell, spot.stone?)));
    let (mut number, mut player) = match numbered.max_by_key(|(number, ..)| *number) {
        Some((_, cell, _)) if cells == [cell] => {
            board.put(cell, None, None);
            return;
        }
        Some((number, _, player)) => (number, player),
        None => {
            let last_mover = board.last_move.and_then(|cell| board.spot(cell).stone);
            (0, last_mover.unwrap_or(Player::Blue))
        }
    };
    let highest = unseen
        .iter()
        .filter_map(|label| label.as_number())
        .fold(number, u32::max);
    if (highest - number) % 2 == 1 {
        player = player.opponent();
    }
    number = highest;
    for cell in cells {
        if board.spot(*cell).stone.is_none() {
            number += 1;
            player = player.opponent();
            board.put(*cell, Some(player), Label::number(number));
        }
    }
}

/// Gives each cell the next free letter; a click on a label takes it away.
fn letter(board: &mut Board, cells: &[Cell], unseen: &[Label]) {
    if let [cell] = cells
        && board.spot_mut(*cell).label.take().is_some()
    {
        return;
    }
    let is_free = |letter: &Label| {
        !unseen.contains(letter) && board.cells().all(|(_, spot)| spot.label != Some(*letter))
    };
    let free: Vec<Label> = ('a'..='z').map(Label::letter).filter(is_free).collect();
    for (cell, letter) in cells.iter().zip(free) {
        board.spot_mut(*cell).label = Some(letter);
    }
}
