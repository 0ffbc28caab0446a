//! `moves`: numbered or lettered stones of alternating colour.

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::{tag, tag_no_case, take_while_m_n};
use nom::character::complete::{char, digit1, one_of, satisfy};
use nom::combinator::{map_opt, opt, peek, recognize, value};
use nom::sequence::terminated;

use super::grammar::{Named, Parsed, cell, next_word, skip_separators, word_end};
use super::reader::{applies_to_nothing, cell_on_board};
use crate::board::{Coordinate, Player, Size};
use crate::game::{Action, MoveLabel, WrittenMove, WrittenMoves};
use crate::source::{Diagnostic, Passage, Warnings, quoted};

#[derive(Clone, Copy)]
enum Token<'a> {
    Turn(Player),
    Label(MoveLabel),
    /// `3...`, which gives the move to the second player.
    BlueNumber(MoveLabel),
    Move(Named<'a>),
    Pass,
}

fn token(input: &str) -> Parsed<'_, Token<'_>> {
    let player = alt((
        value(Player::Red, one_of("Rr")),
        value(Player::Blue, one_of("Bb")),
    ));
    let number =
        || digit1.map(|digits: &str| MoveLabel::Number(digits.parse().unwrap_or(u32::MAX)));
    // Whoever writes `R:a1` or `B:a1` means a colour.
    let letter = satisfy(|next| next.is_ascii_alphabetic() && !matches!(next, 'R' | 'B'));
    let dots = alt((tag("..."), tag("…")));
    alt((
        cell.map(Token::Move),
        cell_before_another.map(Token::Move),
        terminated(letter, char(':')).map(|letter| Token::Label(MoveLabel::Letter(letter))),
        terminated(player, word_end).map(Token::Turn),
        terminated(number(), dots).map(Token::BlueNumber),
        terminated(number(), opt(one_of(":."))).map(Token::Label),
        value(Token::Pass, terminated(tag_no_case("pass"), word_end)),
    ))
    .parse(input)
}

/// The first of moves that are run together, as in `a1c3d2`.
fn cell_before_another(input: &str) -> Parsed<'_, Named<'_>> {
    let name = || {
        recognize((
            take_while_m_n(1, 2, |letter: char| letter.is_ascii_alphabetic()),
            digit1,
        ))
    };
    let named = |name| {
        Some(Named {
            name,
            place: Coordinate::from_name(name)?,
        })
    };
    map_opt(terminated(name(), peek(name())), named).parse(input)
}

/// A player or a label that waits for its move.
struct Waiting<'a, T> {
    value: T,
    written: &'a str,
}

fn warn_of_unused<T>(unused: Option<Waiting<'_, T>>, text: &Passage, warnings: &mut Warnings) {
    if let Some(Waiting { written, .. }) = unused {
        warnings.push(text, written, || applies_to_nothing(written));
    }
}

/// Reads `moves`, for a board of that size.
pub(crate) fn read_moves(text: &Passage, size: Size, warnings: &mut Warnings) -> WrittenMoves {
    let mut moves = Vec::new();
    let mut input = skip_separators(text);
    let mut player = None;
    let mut label = None;
    let mut is_blue_number = false;
    while !input.is_empty() {
        let Ok((rest, token)) = token(input) else {
            let (word, rest) = next_word(input);
            warnings.push(text, word, || not_a_move(word));
            input = skip_separators(rest);
            continue;
        };
        let written = &input[..input.len() - rest.len()];
        input = skip_separators(rest);
        let action = match token {
            Token::Turn(value) => {
                warn_of_unused(player.replace(Waiting { value, written }), text, warnings);
                continue;
            }
            Token::Label(value) | Token::BlueNumber(value) => {
                warn_of_unused(label.replace(Waiting { value, written }), text, warnings);
                is_blue_number = matches!(token, Token::BlueNumber(_));
                continue;
            }
            Token::Move(Named { name, place }) => {
                cell_on_board(size, text, name, place, warnings).map(Action::Stone)
            }
            Token::Pass => Some(Action::Pass),
        };
        let named_player = player.take().map(|player| player.value);
        moves.push(WrittenMove {
            player: named_player.or(is_blue_number.then_some(Player::Blue)),
            label: label.take().map(|label| label.value),
            action,
            span: text.range_of(written),
        });
        is_blue_number = false;
    }
    warn_of_unused(player, text, warnings);
    warn_of_unused(label, text, warnings);
    WrittenMoves {
        text: text.clone(),
        moves,
    }
}

fn not_a_move(word: &str) -> Diagnostic {
    if word.to_ascii_lowercase().starts_with("swap") {
        return Diagnostic::new("unknown-word", "`moves` cannot swap")
            .with_hint("give the list as `game`, as in game=\"a2 swap c3\"");
    }
    Diagnostic::new("unknown-word", format!("{} is not a move", quoted(word))).with_hint(
        "a move is a cell or `pass`; R, B or a number before it says whose and which it is",
    )
}
