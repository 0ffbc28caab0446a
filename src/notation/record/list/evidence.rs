//! Whether a text of no known kind is a list of moves. Cells' names are everywhere, as in `v1`, `A4` and `u8`, so a list has
//! to show that it is one: by its numbers, or by holding little else than moves.

use super::headers::{Header, side_in_title};
use super::lines::Line;
use super::tokens::{Kind, Token, color_named, is_likely};
use super::{LONGEST_LINE, is_comment};
use crate::game::{RecordedMove, Swap};
use crate::source::is_blank;

/// The words that announce moves, as in `Moves: a1 b2`.
const ANNOUNCEMENTS: [&str; 12] = [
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
];
/// These keys are no sign of data. The reader warns of those that are options.
const HARMLESS_KEYS: [&str; 5] = ["score", "winner", "upto", "numbers", "note"];
/// How many lines may stand before the first move. A text with no move by then is no list, however long it is.
const LONGEST_PREAMBLE: usize = 200;
/// How many words may stand on other lines than the moves', for each move that has no number.
const WORDS_PER_MOVE: usize = 4;

#[derive(Default)]
struct Evidence {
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
    /// Whether a line has a key, as in YAML or in `KEY=value`.
    has_key: bool,
    has_bullet: bool,
    has_size: bool,
}

pub(in crate::notation::record) fn is_list(text: &str) -> bool {
    let mut evidence = Evidence::default();
    let mut last_number = 0;
    for (index, written) in text
        .split(['\n', '\r'])
        .filter(|line| !line.is_empty())
        .enumerate()
    {
        if index == LONGEST_PREAMBLE && evidence.likely == 0 {
            return false;
        }
        let written = &written[..written.floor_char_boundary(LONGEST_LINE)];
        match Header::read(written) {
            Some(header) => evidence.has_size |= matches!(header, Header::Size(..)),
            None => evidence.add(
                written,
                &Line::read(written, Swap::Pieces, &mut last_number),
            ),
        }
    }
    evidence.is_enough(text)
}

impl Evidence {
    fn add(&mut self, written: &str, line: &Line<'_>) {
        let start = written.trim_start_matches(is_blank);
        self.has_key |= has_foreign_key(start);
        self.has_bullet |= start.starts_with("- ");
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
        if !is_announcement(&lead) || !has_colon && moves < 3 {
            // One odd word may be a misspelt move.
            self.has_sentence |= !matches!(lead[..], [] | [_])
                || lead
                    .iter()
                    .any(|word| word.chars().count() > 3 || word.ends_with(':'));
            self.words_among_moves += lead.len();
        }
        self.words_among_moves += rest.iter().filter(is_prose).count();
        for token in &line.0 {
            self.add_token(token.kind);
        }
    }

    fn add_token(&mut self, kind: Kind) {
        match kind {
            Kind::Move(played) if is_likely(played) => {
                self.likely += 1;
                self.stones += usize::from(matches!(played, RecordedMove::Stone(_)));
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
        if self.has_key || self.likely < 2 * self.unlikely {
            return false;
        }
        // Prose may stand round numbered moves, but an article's numbered sections are none.
        if self.numbers_in_order >= 3 || self.numbers_in_order == 2 && words <= 12 * self.likely {
            return true;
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

/// Whether `line` starts with a key that no list has, as `apiVersion: v1` and `"name": "a1"` do.
fn has_foreign_key(line: &str) -> bool {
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
    let has_colon = after
        .strip_prefix(':')
        .is_some_and(|value| value.chars().next().is_none_or(is_blank));
    if !key.starts_with(|first: char| first.is_alphabetic() || first == '_') {
        return false;
    }
    let is_ours = color_named(key).is_some()
        || is_announcement(&[key])
        || HARMLESS_KEYS
            .iter()
            .any(|known| known.eq_ignore_ascii_case(key));
    // Our own options are blanks by now.
    after.trim_start().starts_with('=') && key.len() > 1 && !super::starts(key)
        || has_colon && (is_quoted || !is_ours)
}
