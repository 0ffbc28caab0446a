//! SGF's tokens, in the standard form and in Little Golem's, which escapes nothing.

use nom::branch::alt;
use nom::character::complete::{alpha1, char};
use nom::combinator::value;
use nom::{IResult, Parser};

use crate::source::is_blank;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Token<'a> {
    Open,
    Close,
    Node,
    Name(&'a str),
    /// Between its brackets, with any escapes.
    Value(&'a str),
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
        let closes = |at: &usize| match self.is_little_golem {
            true => {
                let next = inside[at + 1..].trim_start_matches(is_blank);
                // `)]` and `;]` are still in a name, since no `]` can stand outside a value.
                let after_marks = next.trim_start_matches([';', '(', ')']);
                let starts_property = next
                    .trim_start_matches(|letter: char| letter.is_ascii_alphabetic())
                    .starts_with('[');
                next.is_empty()
                    || starts_property
                    || after_marks.len() < next.len() && !after_marks.starts_with(']')
            }
            false => {
                inside[..*at]
                    .bytes()
                    .rev()
                    .take_while(|byte| *byte == b'\\')
                    .count()
                    % 2
                    == 0
            }
        };
        memchr::memchr_iter(b']', inside.as_bytes())
            .find(closes)
            .unwrap_or(inside.len())
    }
}

fn plain_token(input: &str) -> IResult<&str, Token<'_>> {
    alt((
        value(Token::Open, char('(')),
        value(Token::Close, char(')')),
        value(Token::Node, char(';')),
        alpha1.map(Token::Name),
    ))
    .parse(input)
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        let input = self.rest.trim_start_matches(is_blank);
        let mut characters = input.chars();
        let (first, inside) = (characters.next()?, characters.as_str());
        let token;
        (self.rest, token) = match first {
            '[' => {
                let (value, rest) = inside.split_at(self.value_length(inside));
                (rest.get(1..).unwrap_or(rest), Token::Value(value))
            }
            _ => plain_token(input).unwrap_or((inside, Token::Other)),
        };
        Some(token)
    }
}

/// Told from the text before the first move, since the tokens depend on it.
fn is_little_golem(tree: &str) -> bool {
    const LONGEST_HEAD: usize = 4096;
    let window = &tree[..tree.floor_char_boundary(LONGEST_HEAD)];
    let mut nodes = window
        .match_indices(';')
        .map(|(at, _)| (at, window[at + 1..].trim_start()));
    let first_close = window.find(')').unwrap_or(window.len());
    let first_move = nodes.find(|(at, node)| {
        let starts_next_tree =
            *at > first_close && window[..*at].trim_end_matches(is_blank).ends_with('(');
        starts_next_tree
            || node.get(..2).is_some_and(|start| {
                ["B[", "W["]
                    .iter()
                    .any(|name| name.eq_ignore_ascii_case(start))
            })
    });
    let (head, first_move) = first_move.map_or((window, ""), |(at, node)| (&window[..at], node));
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
        _ => head.split("so[").skip(1).any(|source| {
            source
                .split(']')
                .next()
                .is_some_and(|source| source.contains("littlegolem"))
        }),
    }
}
