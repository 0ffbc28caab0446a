//! GTP scripts, the commands that set a game up in an engine: `boardsize 5`, then `play b a1`.

use super::list;
use crate::board::{Coordinate, Player};
use crate::game::{Block, Record, RecordedMove, Step, Swap};
use crate::source::{Diagnostic, Passage, Warnings, board_side, quoted};

/// Each line's words, without its comment and the prompt or number that may stand before a command.
fn commands(text: &str) -> impl Iterator<Item = Vec<&str>> {
    let lines = text
        .split(['\n', '\r'])
        .map(|line| line.split('#').next().unwrap_or_default());
    let commands = lines.map(|line| {
        let words = line
            .split_whitespace()
            .skip_while(|word| board_side(word).is_some() || *word == ">");
        words.collect::<Vec<_>>()
    });
    commands.filter(|words| !words.is_empty())
}

fn player(word: &str) -> Option<Player> {
    match word.to_ascii_lowercase().as_str() {
        "b" | "black" | "red" => Some(Player::Red),
        "w" | "white" | "blue" => Some(Player::Blue),
        _ => None,
    }
}

pub(super) fn is_script(text: &str) -> bool {
    let is_command = |words: Vec<&str>| match (words[0].to_ascii_lowercase().as_str(), &words[1..])
    {
        ("play", [color, played]) | ("set_position", [color, played, ..]) => {
            player(color).is_some() && list::starts(played)
        }
        ("play-game", [played, ..]) => list::starts(played),
        _ => false,
    };
    commands(text).take(200).any(is_command)
}

/// Whether `text` has a command that sets a game up, even if it puts down no stone.
pub(super) fn has_a_command(text: &str) -> bool {
    commands(text).any(
        |words| match (words[0].to_ascii_lowercase().as_str(), &words[1..]) {
            ("play" | "genmove", [color, ..]) => player(color).is_some(),
            ("boardsize" | "rectangular_boardsize", size) => read_size(size).is_some(),
            (name, _) => name == "clear_board",
        },
    )
}

/// Reads a script's game. `swap` is what a swap means, where the author says so.
pub(super) fn read(text: &Passage, swap: Option<Swap>, warnings: &mut Warnings) -> Record {
    let mut record = Record::new(text);
    let mut size = None;
    let mut commands = commands(text).peekable();
    while let Some(words) = commands.next() {
        let (command, arguments) = (words[0], &words[1..]);
        let mut warn = |message: &str, hint: &str| {
            warnings.push(text, command, || {
                Diagnostic::new("stray-move", format!("{} {message}", quoted(command)))
                    .with_hint(hint)
            });
        };
        match (command.to_ascii_lowercase().as_str(), arguments) {
            ("play-game", moves) => {
                clear(&mut record, &mut warn);
                moves
                    .iter()
                    .for_each(|played| push_move(&mut record, None, played));
            }
            ("set_position", stones) => {
                clear(&mut record, &mut warn);
                stones
                    .chunks(2)
                    .for_each(|pair| push_stone(&mut record, pair));
            }
            (name @ ("boardsize" | "rectangular_boardsize" | "clear_board"), _) => {
                clear(&mut record, &mut warn);
                match read_size(arguments) {
                    Some(given) => size = Some(given),
                    None if name != "clear_board" => {
                        warn("has no size", "give a number, or columns and then rows")
                    }
                    None => {}
                }
            }
            ("play", [color, played]) if player(color).is_some() => {
                match commands.next_if(|words| words[0].starts_with('?')) {
                    Some(_) => warn(
                        "was refused by the engine, so its move is not shown",
                        "remove the line and its answer",
                    ),
                    None => push_move(&mut record, player(color), played),
                }
            }
            ("play", [color, _]) => record.push_move(RecordedMove::Unreadable, color),
            ("play", _) => record.push_move(RecordedMove::Unreadable, command),
            ("undo" | "gg-undo", []) => undo(&mut record, 1),
            ("undo" | "gg-undo", [count, ..]) => match board_side(count) {
                Some(count) => undo(&mut record, count),
                None => warn(
                    "is not followed",
                    "give the number of moves to take back, or nothing for one",
                ),
            },
            // A transcript has the engine's answer on the next line.
            ("genmove", [color]) => {
                match commands.next_if(|words| words[0].starts_with('=') && words.len() == 2) {
                    Some(answer) => push_move(&mut record, player(color), answer[1]),
                    None => warn(
                        "asks the engine for a move, which the script does not hold",
                        "write it in with `play`",
                    ),
                }
            }
            (name, _) if name == "loadsgf" || words.iter().any(|word| list::starts(word)) => {
                warn(
                    "is not followed",
                    "the commands that are read are boardsize, clear_board, play, play-game, set_position and undo",
                );
            }
            _ => {}
        }
    }
    settle_swap(&mut record, swap);
    match size {
        Some((cols, rows)) => {
            record.cols = cols;
            record.rows = rows;
        }
        None => record.guess_size(),
    }
    record
}

fn undo(record: &mut Record, count: u64) {
    for _ in 0..count {
        if record
            .steps
            .pop_if(|(step, _)| matches!(step, Step::Move(..)))
            .is_none()
        {
            break;
        }
    }
}

fn clear(record: &mut Record, warn: &mut impl FnMut(&str, &str)) {
    if !record.steps.is_empty() {
        warn(
            "clears the board, so the moves before it are not shown",
            "give each game a file of its own",
        );
        record.steps.clear();
    }
}

/// Adds a stone of `set_position`. `pair` should be a colour and a cell.
fn push_stone(record: &mut Record, pair: &[&str]) {
    let cell = pair.get(1).and_then(|name| Coordinate::from_name(name));
    match player(pair[0]).zip(cell) {
        Some((player, cell)) => record.push(Step::Setup(Block(cell, cell), Some(player)), pair[1]),
        None => record.push_move(RecordedMove::Unreadable, pair[pair.len() - 1]),
    }
}

/// The columns and the rows that a command's arguments give.
fn read_size(arguments: &[&str]) -> Option<(u64, u64)> {
    Some((
        board_side(arguments.first()?)?,
        board_side(arguments.last()?)?,
    ))
}

fn push_move(record: &mut Record, player: Option<Player>, written: &str) {
    let played = match written.to_ascii_lowercase().as_str() {
        "resign" | "forfeit" => return,
        "pass" => RecordedMove::Pass,
        "swap" | "swap-pieces" => RecordedMove::Swap(Swap::Pieces),
        "swap-sides" => RecordedMove::Swap(Swap::Sides),
        name => Coordinate::from_name(name).map_or(RecordedMove::Unreadable, RecordedMove::Stone),
    };
    record.push(Step::Move(player, played), written);
}

/// Decides what each swap means, unless that is `given`. As in SGF, `swap-pieces` was a swap of sides if the same
/// colour moves next.
fn settle_swap(record: &mut Record, given: Option<Swap>) {
    let mut next_player = None;
    for (step, _) in record.steps.iter_mut().rev() {
        let Step::Move(player, played) = step else {
            continue;
        };
        if let RecordedMove::Swap(kind @ Swap::Pieces) = played {
            *kind = given.unwrap_or(if player.is_some() && *player == next_player {
                Swap::Sides
            } else {
                Swap::Pieces
            });
        }
        next_player = *player;
    }
}
