//! The lines of a list that say something of its game: `BoardSize: 7`, `[Red "Ann"]`, or a title with `9x9` in it.

use super::tokens::{Color, Kind, color_named, is_likely, tokens};
use super::{before_comment, starts};
use crate::game::{RecordedMove, Swap};
use crate::source::{board_side, is_blank};

/// The keys of the usual headers that change nothing that we draw.
const IDLE_KEYS: [&str; 10] = [
    "site", "place", "round", "board", "player", "players", "comment", "title", "source", "time",
];

pub(super) enum Header<'a> {
    /// The board's columns, and then its rows.
    Size(u64, u64),
    /// `Board: 7`, which is either the board's side or its number in a match.
    PossibleSide(u64),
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

/// A stretch of a line.
pub(super) enum Part<'a> {
    /// A header, and how it is written.
    Header(Header<'a>, &'a str),
    /// Moves or prose.
    Text(&'a str),
}

/// How a header is written.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Form {
    /// `[Size "7"]`
    Brackets,
    /// `Size: 7`
    Colon,
    /// `size 7`
    Space,
}

/// Splits a line into its headers and the rest, in order.
pub(super) fn parts(line: &str) -> Vec<Part<'_>> {
    let mut parts = Vec::new();
    let (mut taken, mut searched) = (0, 0);
    while let Some(open) = line[searched..].find('[').map(|at| searched + at) {
        if before_comment(&line[searched..open]).len() < open - searched {
            break;
        }
        searched = open + 1;
        let after_key = line[searched..].trim_start_matches(|next: char| {
            next.is_ascii_alphanumeric() || is_blank(next) || "-_".contains(next)
        });
        let key = line[searched..line.len() - after_key.len()].trim();
        let Some(inside) = after_key.strip_prefix('"').filter(|_| !key.is_empty()) else {
            continue;
        };
        let Some((value, rest)) = inside.split_once("\"]") else {
            break;
        };
        push_plain(&line[taken..open], &mut parts);
        searched = line.len() - rest.len();
        taken = searched;
        parts.push(match Header::new(key, value, Form::Brackets) {
            Some(header) => Part::Header(header, &line[open..taken]),
            None => Part::Text(value),
        });
    }
    push_plain(&line[taken..], &mut parts);
    parts
}

/// Adds a stretch that has no header in brackets.
fn push_plain<'a>(text: &'a str, parts: &mut Vec<Part<'a>>) {
    let written = text.trim_matches(is_blank);
    if written.is_empty() {
        return;
    }
    let (key, value, form) = match (written.split_once(':'), written.rsplit_once(is_blank)) {
        (Some((key, value)), _) => (key, value.trim_matches(is_blank), Form::Colon),
        (None, Some((key, size))) if sides(size).is_some() => (key, size, Form::Space),
        _ => return parts.push(Part::Text(text)),
    };
    // A size or a colour is one word, so moves can follow it.
    if let Some((word, moves)) = value.split_once(is_blank)
        && starts(moves)
        && let Some(header @ (Header::Size(..) | Header::First(_))) = Header::new(key, word, form)
    {
        parts.push(Part::Header(
            header,
            &written[..written.len() - moves.len()],
        ));
        parts.push(Part::Text(moves));
        return;
    }
    parts.push(match Header::new(key, value, form) {
        Some(header) => Part::Header(header, written),
        None => Part::Text(text),
    });
}

/// The words of `text` that start with a cell of an ordinary board, and hold nothing but moves.
pub(super) fn cells_in(text: &str) -> impl Iterator<Item = &str> {
    let words = text.split(|next: char| !next.is_alphanumeric());
    words.filter(|word| {
        let first = tokens(word, Swap::Pieces).first().map(|token| token.kind);
        matches!(first, Some(Kind::Move(played @ RecordedMove::Stone(_))) if is_likely(played))
    })
}

impl<'a> Header<'a> {
    /// The header, or `None` if `value` is to be read as moves or as prose.
    fn new(key: &str, value: &'a str, form: Form) -> Option<Self> {
        // In YAML, the value of such a key is on the next lines.
        if value.is_empty() && form == Form::Colon && key.starts_with(char::is_lowercase) {
            return None;
        }
        let letters = key
            .chars()
            .filter(|next| !is_blank(*next) && !"-_".contains(*next));
        let key = letters.take(20).collect::<String>().to_ascii_lowercase();
        let header = match key.as_str() {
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
            "moves" => return None,
            "board" if form != Form::Space => match sides(value) {
                Some((cols, rows)) if cols == rows => Self::PossibleSide(cols),
                _ => Self::Other,
            },
            _ if form == Form::Brackets => {
                color_named(&key).map_or(Self::Other, |color| Self::Name(color, value))
            }
            key if form == Form::Colon && IDLE_KEYS.contains(&key) => Self::Other,
            _ => return None,
        };
        // Without brackets, nothing shows where the value ends and the game starts.
        let runs_into_moves =
            form != Form::Brackets && key != "comment" && cells_in(value).nth(1).is_some();
        (!runs_into_moves).then_some(header)
    }
}

fn sides(text: &str) -> Option<(u64, u64)> {
    let (cols, rows) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    board_side(cols).zip(board_side(rows))
}

/// The side of the square board that a title names, as in `Final, 9x9`.
pub(super) fn side_in_title(line: &str) -> Option<u64> {
    let words = before_comment(line).split(|next: char| !next.is_alphanumeric() && next != '×');
    let mut sizes = words
        .filter(|word| word.contains(['x', 'X', '×']))
        .filter_map(sides);
    sizes
        .find(|(cols, rows)| cols == rows)
        .map(|(side, _)| side)
}

/// The player whose turn a title says it is, as in `Puzzle 3: Blue to move`, and the clause that says so.
pub(super) fn turn_in_title(line: &str) -> Option<(Color, &str)> {
    const PHRASES: [&str; 9] = [
        "to move",
        "to play",
        "to start",
        "starts",
        "begins",
        "first",
        "plays first",
        "moves first",
        "goes first",
    ];
    let mut clauses = before_comment(line).split(|next| ",.:;!()-–—".contains(next));
    clauses.find_map(|clause| {
        let clause = clause.trim_matches(is_blank);
        let (name, rest) = clause.split_once(is_blank)?;
        // One letter is more likely an initial.
        let color = color_named(name).filter(|_| name.len() > 1)?;
        // The clause may go on with `and win`, or with the first move's number.
        let words: Vec<&str> = rest
            .split_whitespace()
            .take_while(|word| !word.eq_ignore_ascii_case("and") && board_side(word).is_none())
            .collect();
        let phrase = words.join(" ").to_ascii_lowercase();
        PHRASES
            .contains(&phrase.as_str())
            .then_some((color, clause))
    })
}
