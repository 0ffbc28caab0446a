//! The lines of a list that say something of its game: `BoardSize: 7`, `[Red "Ann"]`, or a title with `9x9` in it.

use super::tokens::{Color, color_named};
use crate::source::{board_side, is_blank};

pub(super) enum Header<'a> {
    /// The board's columns, and then its rows.
    Size(u64, u64),
    First(Color),
    Name(Color, &'a str),
    Event(&'a str),
    Date(&'a str),
    Result(&'a str),
    /// A header that changes nothing that we draw.
    Other,
    /// A header about the board or the turn, whose value cannot be read.
    Unreadable,
}

/// The key and the value of `Key: value` or `[Key "value"]`, and whether it has the brackets.
fn key_and_value(line: &str) -> Option<(&str, &str, bool)> {
    let line = line.trim_matches(is_blank);
    if let Some(inside) = line
        .strip_prefix('[')
        .and_then(|rest| rest.strip_suffix("\"]"))
    {
        let (key, value) = inside.split_once('"')?;
        return Some((key, value, true));
    }
    // `size 7` needs no colon.
    let (key, value) = line.split_once(':').or_else(|| {
        line.rsplit_once(is_blank)
            .filter(|(_, size)| sides(size).is_some())
    })?;
    Some((key, value.trim_matches(is_blank), false))
}

impl<'a> Header<'a> {
    pub fn read(line: &'a str) -> Option<Self> {
        let (key, value, has_brackets) = key_and_value(line)?;
        let letters = key
            .chars()
            .filter(|next| !is_blank(*next) && !"-_".contains(*next));
        let key = letters.take(20).collect::<String>().to_ascii_lowercase();
        Some(match key.as_str() {
            "boardsize" | "size" => match sides(value) {
                // Six has the columns first. Elsewhere nobody says which is which.
                Some((cols, rows)) if cols == rows || key == "boardsize" => Self::Size(cols, rows),
                _ => Self::Unreadable,
            },
            "first" | "firstplayer" | "toplay" | "tomove" => {
                color_named(value).map_or(Self::Unreadable, Self::First)
            }
            "swap" | "swaprule"
                if ["0", "1", "on", "off", "yes", "no"]
                    .iter()
                    .any(|word| word.eq_ignore_ascii_case(value)) =>
            {
                Self::Other
            }
            "event" => Self::Event(value),
            "date" => Self::Date(value),
            "result" => Self::Result(value),
            _ if !has_brackets => return None,
            _ => color_named(&key).map_or(Self::Other, |color| Self::Name(color, value)),
        })
    }
}

fn sides(text: &str) -> Option<(u64, u64)> {
    let (cols, rows) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    board_side(cols).zip(board_side(rows))
}

/// The side of the square board that a title names, as in `Final, 9x9`.
pub(super) fn side_in_title(line: &str) -> Option<u64> {
    let words = line.split(|next: char| !next.is_alphanumeric() && next != '×');
    let mut sizes = words
        .filter(|word| word.contains(['x', 'X', '×']))
        .filter_map(sides);
    sizes
        .find(|(cols, rows)| cols == rows)
        .map(|(side, _)| side)
}
