//! SGF's tokens, in the standard form and in Little Golem's, which escapes nothing.

use crate::source::is_blank;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Token<'a> {
    Open,
    Close,
    Node,
    Name(&'a str),
    /// Between its brackets, with any escapes.
    Value(&'a str),
    /// A cell's name, outside any value.
    StrayCell(&'a str),
    /// A `]` that closes no value.
    StrayBracket,
    Other,
}

pub(super) struct Tokens<'a> {
    pub rest: &'a str,
    pub is_little_golem: bool,
}

impl<'a> Tokens<'a> {
    /// For the tree that `text` starts with.
    pub fn new(text: &'a str) -> Self {
        Self {
            rest: text,
            is_little_golem: is_little_golem(text),
        }
    }

    /// The length of the value that `inside` starts with, or of all that is left.
    fn value_length(&self, inside: &str) -> usize {
        let closes = |at: &usize| {
            if self.is_little_golem {
                follows_little_golem_value(&inside[at + 1..])
            } else {
                !ends_in_escape(&inside[..*at])
            }
        };
        memchr::memchr_iter(b']', inside.as_bytes())
            .find(closes)
            .unwrap_or(inside.len())
    }
}

fn ends_in_escape(text: &str) -> bool {
    let backslashes = text.bytes().rev().take_while(|byte| *byte == b'\\').count();
    backslashes % 2 == 1
}

/// Little Golem leaves a `]` in a player's name unescaped, so only what comes next tells whether one ends the value.
fn follows_little_golem_value(text: &str) -> bool {
    let next = text.trim_start_matches(is_blank);
    let after_name = next.trim_start_matches(|letter: char| letter.is_ascii_alphabetic());
    let starts_property = after_name.starts_with('[');
    // `)]` and `;]` are still in a name, since no `]` can stand outside a value.
    let after_marks = next.trim_start_matches([';', '(', ')']);
    let starts_with_marks = after_marks.len() < next.len() && !after_marks.starts_with(']');
    next.is_empty() || starts_property || starts_with_marks
}

/// The token that `input` starts with, which is a letter, and what follows it.
fn word(input: &str) -> (&str, Token<'_>) {
    let letters = input.bytes().take_while(u8::is_ascii_alphabetic).count();
    let digits = input[letters..]
        .bytes()
        .take_while(u8::is_ascii_digit)
        .count();
    let (word, rest) = input.split_at(letters + digits);
    match digits {
        0 => (rest, Token::Name(word)),
        _ => (rest, Token::StrayCell(word)),
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        let mut characters = self.rest.char_indices();
        let (start, first) = characters.find(|(_, character)| !is_blank(*character))?;
        let after_first = characters.as_str();
        let (rest, token) = match first {
            '(' => (after_first, Token::Open),
            ')' => (after_first, Token::Close),
            ';' => (after_first, Token::Node),
            '[' => {
                let (value, rest) = after_first.split_at(self.value_length(after_first));
                (rest.get(1..).unwrap_or(rest), Token::Value(value))
            }
            ']' => (after_first, Token::StrayBracket),
            'a'..='z' | 'A'..='Z' => word(&self.rest[start..]),
            _ => (after_first, Token::Other),
        };
        self.rest = rest;
        Some(token)
    }
}

/// Told from the text before the first move, since the tokens depend on it.
fn is_little_golem(tree: &str) -> bool {
    let (head, first_move) = split_at_first_move(tree);
    let head = head.to_ascii_lowercase();
    match first_move.as_bytes() {
        // A Little Golem game that another program has saved.
        [_, b'[', _, b'0'..=b'9', ..] => false,
        [b'W' | b'w', b'[', column, row, b']', ..]
            if column.is_ascii_alphabetic()
                && row.is_ascii_alphabetic()
                && !head.contains("gm[") =>
        {
            true
        }
        _ => has_little_golem_source(&head),
    }
}

/// The text before the first move or the next tree, and the node that starts there.
fn split_at_first_move(tree: &str) -> (&str, &str) {
    const LONGEST_HEAD: usize = 4096;
    let window = &tree[..tree.floor_char_boundary(LONGEST_HEAD)];
    let first_close = window.find(')').unwrap_or(window.len());
    for (at, _) in window.match_indices(';') {
        let head = &window[..at];
        let node = window[at + 1..].trim_start();
        let starts_next_tree = at > first_close && head.trim_end_matches(is_blank).ends_with('(');
        let is_move = matches!(node.as_bytes(), [b'B' | b'b' | b'W' | b'w', b'[', ..]);
        if starts_next_tree || is_move {
            return (head, node);
        }
    }
    (window, "")
}

/// Whether an `SO` property of `head`, which is in lower case, names the site.
fn has_little_golem_source(head: &str) -> bool {
    head.split("so[").skip(1).any(|rest| {
        let source = rest.split(']').next().unwrap_or_default();
        source.contains("littlegolem")
    })
}

/// A value without its escapes, or `None` if it is empty. Little Golem escapes nothing.
pub(super) fn plain_text(value: &str, is_little_golem: bool) -> Option<String> {
    let mut text = String::with_capacity(value.len());
    let mut characters = value.chars().filter(|character| *character != '\r');
    while let Some(character) = characters.next() {
        match character {
            // An escaped line end is no part of the text.
            '\\' if !is_little_golem => text.extend(characters.next().filter(|next| *next != '\n')),
            _ => text.push(character),
        }
    }
    (!text.is_empty()).then_some(text)
}

/// Plain text as a value.
pub(super) fn escaped(text: &str) -> String {
    text.replace('\\', "\\\\").replace(']', "\\]")
}
