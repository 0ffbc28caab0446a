//! Whether a text of no known kind is a list of moves. Cells' names are everywhere, as in `v1`, `A4` and `u8`, so a list has
//! to show that it is one: by its numbers, or by holding little else than moves.

use super::headers::{Header, Part, cells_in, parts, side_in_title, turn_in_title};
use super::lines::Line;
use super::tokens::{Kind, Token, color_named, is_likely};
use super::{LONGEST_LINE, is_comment};
use crate::board::Coordinate;
use crate::game::{RecordedMove, Swap};
use crate::source::is_blank;

/// The words that announce moves, as in `Moves: a1 b2`.
const ANNOUNCEMENTS: [&str; 14] = [
    "moves",
    "move",
    "game",
    "line",
    "opening",
    "sequence",
    "variation",
    "record",
    "solution",
    "answer",
    "round",
    "match",
    "vs",
    "versus",
];
/// These keys are no sign of data. The reader warns of those that are options.
const HARMLESS_KEYS: [&str; 5] = ["score", "winner", "upto", "numbers", "note"];
/// How many lines may stand before the first move. A text with no move by then is no list, however long it is.
const LONGEST_PREAMBLE: usize = 200;
/// How many words may stand on other lines than the moves', for each move that has no number.
const WORDS_PER_MOVE: usize = 4;

#[derive(Default)]
struct Evidence<'a> {
    /// How many moves would fit an ordinary board, and how many would not.
    likely: usize,
    unlikely: usize,
    /// How many of the likely moves put down a stone.
    stones: usize,
    /// The numbers such as `2.` that each follow the one before.
    numbers_in_order: usize,
    last_number: Option<u64>,
    /// The words on lines with moves, but for an announcement before them.
    words_among_moves: usize,
    words_elsewhere: usize,
    /// Whether a line is a sentence that happens to hold moves.
    has_sentence: bool,
    /// Whether a whole word follows a move on its line, as in `A4 A5 paper`.
    has_word_after_move: bool,
    /// The first key that only data or code has.
    data_key: Option<&'a str>,
    /// The first key that a title could have too, and that cells belong to.
    title_key: Option<&'a str>,
    has_bullet: bool,
    has_brace: bool,
    has_size: bool,
    /// The stones' columns, from 0.
    columns: Vec<i64>,
    /// The bare number that starts the latest line of moves, and how many lines repeated the one before them.
    leading_number: Option<u64>,
    repeated_numbers: usize,
}

pub(in crate::notation::record) fn is_list(text: &str) -> bool {
    Evidence::of(text).is_some_and(|evidence| evidence.is_enough(text))
}

/// The key that makes a text with several cells data, and no list.
pub(in crate::notation::record) fn key_of_data(text: &str) -> Option<&str> {
    Evidence::of(text)
        .filter(|evidence| evidence.stones > 1)?
        .key()
}

/// Whether the cells of `text` are names such as `v1 v2`.
pub(in crate::notation::record) fn looks_like_versions(text: &str) -> bool {
    let columns = cells_in(text).filter_map(|word| Some(Coordinate::from_name(word)?.x));
    is_one_far_column(&columns.collect::<Vec<_>>())
}

/// Whether several stones are all in one column, and that is beyond the largest of the usual boards.
fn is_one_far_column(columns: &[i64]) -> bool {
    const LARGEST_USUAL_SIDE: i64 = 19;
    is_one_column(columns) && columns[0] >= LARGEST_USUAL_SIDE
}

fn is_one_column(columns: &[i64]) -> bool {
    matches!(columns, [first, others @ ..] if !others.is_empty() && others.iter().all(|other| other == first))
}

impl<'a> Evidence<'a> {
    /// What speaks for and against `text`, or `None` if no move comes soon enough.
    fn of(text: &'a str) -> Option<Self> {
        let mut evidence = Self::default();
        let mut last_number = 0;
        let lines = text.split(['\n', '\r']).filter(|line| !line.is_empty());
        for (index, line) in lines.enumerate() {
            if index == LONGEST_PREAMBLE && evidence.likely == 0 {
                return None;
            }
            for part in parts(&line[..line.floor_char_boundary(LONGEST_LINE)]) {
                match part {
                    Part::Header(header, _) => {
                        evidence.has_size |= matches!(header, Header::Size(..))
                    }
                    Part::Text(written) => evidence.add(
                        written,
                        &Line::read(written, Swap::Pieces, &mut last_number),
                    ),
                }
            }
        }
        Some(evidence)
    }

    /// The key that speaks against a list. Numbered moves outweigh one that could be a title.
    fn key(&self) -> Option<&'a str> {
        self.data_key
            .or(self.title_key.filter(|_| self.numbers_in_order < 2))
    }

    fn add(&mut self, written: &'a str, line: &Line<'a>) {
        let start = written.trim_start_matches(is_blank);
        match foreign_key(written) {
            Some(Key::OfData(key)) => _ = self.data_key.get_or_insert(key),
            Some(Key::OfTitle(key)) => _ = self.title_key.get_or_insert(key),
            None => {}
        }
        self.has_bullet |= start.starts_with("- ");
        self.has_brace |= start.contains('{');
        let is_prose = |token: &&Token<'_>| matches!(token.kind, Kind::Prose);
        let Some(first_move) = line
            .0
            .iter()
            .position(|token| matches!(token.kind, Kind::Move(_)))
        else {
            // A comment of another language's counts against a list too.
            self.words_elsewhere += if is_comment(start) {
                start.split_whitespace().count() - 1
            } else {
                line.0.len()
            };
            return;
        };
        let (lead, rest) = line.0.split_at(first_move);
        let lead: Vec<&str> = lead
            .iter()
            .filter(is_prose)
            .map(|token| token.text)
            .collect();
        let moves = line.moves().count();
        let has_colon = written.contains(':');
        let is_announced = is_announcement(&lead) && (has_colon || moves >= 3)
            || lead.len() <= 3
                && lead
                    .last()
                    .is_some_and(|word| side_in_title(word).is_some())
            || lead.len() <= 6 && turn_in_title(line.lead(written)).is_some();
        if !is_announced {
            // One odd word may be a misspelt move.
            self.has_sentence |= !matches!(lead[..], [] | [_])
                || lead
                    .iter()
                    .any(|word| word.chars().count() > 3 || word.ends_with(':'));
            self.words_among_moves += lead.len();
        }
        self.words_among_moves += rest.iter().filter(is_prose).count();
        self.has_word_after_move |= rest
            .iter()
            .filter(is_prose)
            .any(|token| token.text.len() > 4 && token.text.chars().all(char::is_alphabetic));
        let leading_number = match line.0[0].kind {
            Kind::Number(number) if !number.is_marked && number.value > 1 => Some(number.value),
            _ => None,
        };
        self.repeated_numbers +=
            usize::from(leading_number.is_some() && leading_number == self.leading_number);
        self.leading_number = leading_number;
        for token in &line.0 {
            self.add_token(token.kind);
        }
    }

    fn add_token(&mut self, kind: Kind) {
        match kind {
            Kind::Move(played) if is_likely(played) => {
                self.likely += 1;
                if let RecordedMove::Stone(place) = played {
                    self.stones += 1;
                    self.columns.push(place.x);
                }
            }
            Kind::Move(_) => self.unlikely += 1,
            Kind::Number(number) if number.is_marked => {
                let follows = self
                    .last_number
                    .is_none_or(|last| last.checked_add(1) == Some(number.value));
                self.numbers_in_order += usize::from(follows);
                self.last_number = Some(number.value);
            }
            _ => {}
        }
    }

    fn is_enough(&self, text: &str) -> bool {
        let words = self.words_among_moves + self.words_elsewhere;
        if self.stones == 0 {
            // Six writes a file for a game with no move yet.
            return self.has_size && words <= 1 && text.to_ascii_lowercase().contains("moves:");
        }
        // Each line of an engine's opening book starts with the board's side.
        let is_table = self.repeated_numbers > self.numbers_in_order + 2;
        if self.key().is_some() || is_table || self.likely < 2 * self.unlikely {
            return false;
        }
        // Prose may stand round numbered moves, but an article's numbered sections are none.
        if self.numbers_in_order >= 3 || self.numbers_in_order == 2 && words <= 12 * self.likely {
            return true;
        }
        // Versions, a style sheet's headings and sizes of paper are named like cells.
        let are_names = is_one_far_column(&self.columns)
            || is_one_column(&self.columns) && self.has_brace
            || self.likely < 3 && self.has_word_after_move;
        if are_names && !self.has_size && self.last_number.is_none() {
            return false;
        }
        if self.has_bullet || self.likely == 1 && !self.has_size {
            return words == 0;
        }
        !self.has_sentence
            && 2 * self.likely >= 3 * self.words_among_moves
            && self.words_elsewhere <= WORDS_PER_MOVE * self.likely
    }
}

fn is_announcement(words: &[&str]) -> bool {
    let announces = |word: &&str| {
        let word = word.trim_matches(|next: char| !next.is_alphanumeric());
        ANNOUNCEMENTS
            .iter()
            .any(|known| known.eq_ignore_ascii_case(word))
            || side_in_title(word).is_some()
    };
    words.len() <= 6 && words.iter().any(announces)
}

enum Key<'a> {
    /// As in `apiVersion: v1`, `"name": "a1"` and `NAME=a1`.
    OfData(&'a str),
    /// As in `Paper: A4`.
    OfTitle(&'a str),
}

/// The key that `written` starts with, if no list has it. A line such as `Venue: Oslo` is only a title.
fn foreign_key(written: &str) -> Option<Key<'_>> {
    let line = written.trim_start_matches(is_blank);
    let line = line
        .strip_prefix("- ")
        .or(line.strip_prefix("export "))
        .unwrap_or(line);
    let name = line.trim_start_matches(['"', '\'']);
    let after =
        name.trim_start_matches(|next: char| next.is_alphanumeric() || "_-.".contains(next));
    let key = &name[..name.len() - after.len()];
    let is_quoted = name.len() < line.len();
    let after = after.trim_start_matches(['"', '\'']);
    if !key.starts_with(|first: char| first.is_alphabetic() || first == '_') {
        return None;
    }
    // Our own options are blanks by now.
    if after.trim_start().starts_with('=') && key.len() > 1 && !super::starts(key) {
        return Some(Key::OfData(key));
    }
    let value = after
        .strip_prefix(':')
        .filter(|value| value.chars().next().is_none_or(is_blank))?;
    let is_ours = color_named(key).is_some()
        || is_announcement(&[key])
        || HARMLESS_KEYS
            .iter()
            .any(|known| known.eq_ignore_ascii_case(key));
    let is_nested = line.len() < written.len();
    // With no word of its own, a key has the next lines as its value.
    let holds_cells = !value.contains(char::is_alphanumeric) || cells_in(value).next().is_some();
    if is_quoted {
        Some(Key::OfData(key))
    } else if is_ours {
        None
    } else if key.starts_with(char::is_uppercase) {
        holds_cells.then_some(Key::OfTitle(key))
    } else {
        (holds_cells || is_nested).then_some(Key::OfData(key))
    }
}
