//! Games as JSON: PlayHex's, one or a whole archive, and a list of moves in brackets as JSON or Python has it.

use serde::Deserialize;
use serde_json::value::RawValue;

use super::list;
use crate::game::{Details, Record, RecordedMove, Swap};
use crate::source::{Diagnostic, Passage, Result, is_blank};

/// The keys of a PlayHex game that we use. The site has many more.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct PlayHexGame<'a> {
    boardsize: u64,
    /// An array of moves, or one string of them.
    #[serde(borrow)]
    moves: &'a RawValue,
    player_red: Option<String>,
    player_blue: Option<String>,
    /// The winner: a colour in the archive, and 0 or 1 on the site's own pages.
    winner: Option<serde_json::Value>,
    outcome: Option<String>,
    started_at: Option<String>,
}

/// The length of the JSON object or array that `text` starts with.
pub(super) fn length(text: &str) -> Option<usize> {
    let mut values = serde_json::Deserializer::from_str(text).into_iter::<&RawValue>();
    (text.starts_with(['{', '[']) && values.next()?.is_ok()).then(|| values.byte_offset())
}

/// Each game, if `text` holds PlayHex's games and nothing else.
pub(super) fn games(text: &str) -> Vec<&str> {
    let text = text.trim_matches(is_blank);
    let values: serde_json::Result<Vec<&RawValue>> = match text.chars().next() {
        Some('[') => serde_json::from_str(text),
        Some('{') => serde_json::Deserializer::from_str(text)
            .into_iter()
            .collect(),
        _ => return Vec::new(),
    };
    let games: Vec<&str> = values
        .unwrap_or_default()
        .into_iter()
        .map(RawValue::get)
        .collect();
    let is_game = |game: &&str| {
        game.starts_with('{') && serde_json::from_str::<PlayHexGame<'_>>(game).is_ok()
    };
    if games.iter().all(is_game) {
        games
    } else {
        Vec::new()
    }
}

pub(super) fn read_game(text: &Passage) -> Result<Record> {
    let game: PlayHexGame<'_> = serde_json::from_str(text)
        .map_err(|error| Diagnostic::new("bad-value", error.to_string()).at(text))?;
    let mut record = Record::new(text);
    (record.rows, record.cols) = (game.boardsize, game.boardsize);
    push_items(&mut record, game.moves.get(), Swap::Pieces);
    record.details = Details {
        result: result(&game),
        red: game.player_red,
        blue: game.player_blue,
        date: game
            .started_at
            .map(|time| time.split('T').next().unwrap_or_default().into()),
        ..Details::default()
    };
    Ok(record)
}

/// The game's result, as SGF writes it.
fn result(game: &PlayHexGame<'_>) -> Option<String> {
    let winner = match game.winner.as_ref()? {
        winner if winner == "red" || winner == 0 => "B",
        winner if winner == "blue" || winner == 1 => "W",
        _ => return None,
    };
    let how = match game.outcome.as_deref() {
        Some("resign") => "R",
        Some("time") => "T",
        Some("forfeit") => "F",
        _ => "",
    };
    Some(format!("{winner}+{how}"))
}

/// The text, if it is one list in brackets and every item of it is a move.
pub(super) fn bracketed_list(text: &str) -> Vec<&str> {
    let text = text.trim_matches(is_blank);
    let inside = text
        .strip_prefix('[')
        .and_then(|rest| rest.strip_suffix(']'))
        // A tuple has quotes, which a remark in round brackets lacks.
        .or_else(|| {
            text.strip_prefix('(')?
                .strip_suffix(')')
                .filter(|inside| inside.contains(['"', '\'']))
        });
    // Lists in a list may be pairs of moves, or each player's stones.
    let is_list = inside.is_some_and(|inside| {
        let mut moves = items(inside)
            .filter(|item| !list::is_ending(item))
            .peekable();
        let is_move = |item| list::lone_move(item, Swap::Pieces).is_some_and(list::is_likely);
        !inside.contains('[') && moves.peek().is_some() && moves.all(is_move)
    });
    Vec::from_iter(is_list.then_some(text))
}

pub(super) fn read_list(text: &Passage, plain_swap: Swap) -> Record {
    let mut record = Record::new(text);
    push_items(&mut record, text.trim_matches(['(', ')']), plain_swap);
    record.guess_size();
    record
}

fn items(list: &str) -> impl Iterator<Item = &str> {
    let is_between = |next| is_blank(next) || "[],\"'“”‘’".contains(next);
    list.split(is_between).filter(|item| !item.is_empty())
}

/// Adds the moves in `list`, which is a slice of the record's text.
fn push_items(record: &mut Record, list: &str, plain_swap: Swap) {
    for item in items(list).filter(|item| !list::is_ending(item)) {
        record.push_move(
            list::lone_move(item, plain_swap).unwrap_or(RecordedMove::Unreadable),
            item,
        );
    }
}
