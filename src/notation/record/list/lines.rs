//! Tells a line's moves from its prose.

use nom::Offset;

use super::tokens::{Kind, Token, tokens};
use crate::game::{RecordedMove, Swap};

/// A line's tokens. Whatever only looked like a move, a number or a colour has become prose.
pub(super) struct Line<'a>(pub Vec<Token<'a>>);

impl<'a> Line<'a> {
    /// Reads one line. `last_number` is the latest move number of the lines before, and is brought up to date.
    pub fn read(text: &'a str, plain_swap: Swap, last_number: &mut u64) -> Self {
        let mut tokens = tokens(text, plain_swap);
        let mut start = 0;
        // Each stretch without prose is judged by itself.
        while start < tokens.len() {
            let length = tokens[start..]
                .iter()
                .take_while(|token| !matches!(token.kind, Kind::Prose))
                .count();
            let ends_line = start + length == tokens.len();
            let (before, rest) = tokens.split_at_mut(start);
            let stretch = &mut rest[..length];
            demote_strays(stretch);
            let first_played = match before.last() {
                None => ends_line_or_opens_list(stretch, ends_line).then_some(0),
                Some(prose) => start_after_prose(stretch, prose.text, ends_line, *last_number),
            };
            let (unplayed, played) = stretch.split_at_mut(first_played.unwrap_or(length));
            unplayed.iter_mut().for_each(demote);
            for token in played {
                if let Kind::Number(number) = token.kind {
                    *last_number = number.value;
                }
            }
            start += length + 1;
        }
        Self(tokens)
    }

    pub fn moves(&self) -> impl Iterator<Item = RecordedMove> {
        self.0.iter().filter_map(|token| match token.kind {
            Kind::Move(played) => Some(played),
            _ => None,
        })
    }

    /// What stands before the first move in `written`, which is the text that this line was read from.
    pub fn lead(&self, written: &'a str) -> &'a str {
        let first = self.0.iter().find(|token| is_move(token));
        first.map_or(written, |token| &written[..written.offset(token.text)])
    }

    pub fn numbers(&self) -> usize {
        self.0
            .iter()
            .filter(|token| matches!(token.kind, Kind::Number(_)))
            .count()
    }

    pub fn has_prose(&self) -> bool {
        self.0.iter().any(|token| matches!(token.kind, Kind::Prose))
    }

    /// The words that end the line, if they give the game's result, as `1-0` and `Red wins` do. A sentence gives none.
    pub fn result(&self) -> Option<String> {
        if self.has_prose() {
            return None;
        }
        let after_moves = self.0.rsplit(is_move).next()?;
        let words: Vec<&str> = after_moves
            .iter()
            .filter(|token| matches!(token.kind, Kind::Result))
            .map(|token| token.text)
            .filter(|word| !is_move_number(word))
            .collect();
        (!words.is_empty()).then(|| words.join(" "))
    }
}

fn is_move(token: &Token<'_>) -> bool {
    matches!(token.kind, Kind::Move(_))
}

/// Whether `word` is a move's number, as the first is in `23. resigns`.
fn is_move_number(word: &str) -> bool {
    let digits = word.trim_end_matches(|last: char| !last.is_alphanumeric());
    digits.parse::<u64>().is_ok()
}

fn demote(token: &mut Token<'_>) {
    if !matches!(token.kind, Kind::Comment | Kind::Result) {
        token.kind = Kind::Prose;
    }
}

/// Demotes each number and colour that stands before no move.
fn demote_strays(stretch: &mut [Token<'_>]) {
    let mut next = Kind::Prose;
    for token in stretch.iter_mut().rev() {
        match (token.kind, next) {
            (Kind::Comment, _) => continue,
            (Kind::Color(_) | Kind::Number(_), Kind::Result) => token.kind = Kind::Result,
            (Kind::Color(_), Kind::Move(_)) | (Kind::Number(_), Kind::Move(_) | Kind::Color(_)) => {
            }
            // As in `3.` at the end of a line, with its move on the next.
            (Kind::Number(number), Kind::Prose) if number.is_marked => token.kind = Kind::Comment,
            (Kind::Color(_) | Kind::Number(_), _) => token.kind = Kind::Prose,
            _ => {}
        }
        next = token.kind;
    }
}

/// Whether a line starts with moves. A sentence can start with a cell too, or with `Swap` or an initial.
fn ends_line_or_opens_list(stretch: &[Token<'_>], ends_line: bool) -> bool {
    let is_numbered = stretch
        .iter()
        .any(|token| matches!(token.kind, Kind::Number(_)));
    ends_line || is_numbered || stretch.iter().filter(|token| is_move(token)).count() > 1
}

/// Where moves take up again after `prose`: at a new number, after a colon, or where several end the line.
fn start_after_prose(
    stretch: &[Token<'_>],
    prose: &str,
    ends_line: bool,
    last_number: u64,
) -> Option<usize> {
    let first_number = stretch
        .iter()
        .enumerate()
        .find_map(|(index, token)| match token.kind {
            Kind::Number(number) => Some((index, number)),
            _ => None,
        });
    if let Some((index, number)) = first_number.filter(|(_, number)| number.is_marked) {
        // An earlier number starts a variation.
        let is_new = number.value > last_number || number.is_second && number.value == last_number;
        return is_new.then_some(index);
    }
    let moves = stretch.iter().filter(|token| is_move(token)).count();
    let follows_colon = prose.ends_with(':')
        || stretch
            .first()
            .is_some_and(|token| token.text.ends_with(':'));
    // In a numbered list, moves without a number are the comment's own.
    let is_list = last_number == 0 && (follows_colon && moves > 0 || ends_line && moves > 1);
    // In `Game 2: a1 b2` the number is the title's.
    let title_number = matches!(first_number, Some((0, number)) if number.value != 1 || moves == stretch.len() - 1);
    is_list.then_some(usize::from(title_number))
}
