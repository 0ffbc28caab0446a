//! `moves`: numbered stones of alternating colour.

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::tag_no_case;
use nom::character::complete::{char, digit1, one_of};
use nom::combinator::{opt, value};
use nom::sequence::terminated;

use super::grammar::{Named, Parsed, cell, next_word, skip_separators, word_end};
use super::reader::cell_on_board;
use crate::board::{Player, Size};
use crate::game::{Action, WrittenMove, WrittenMoves};
use crate::source::{Diagnostic, Passage, Warnings, quoted};

#[derive(Clone, Copy)]
enum Token<'a> {
    Turn(Player),
    Number(u32),
    Move(Named<'a>),
    Pass,
}

fn token(input: &str) -> Parsed<'_, Token<'_>> {
    let player = alt((
        value(Player::Red, one_of("Rr")),
        value(Player::Blue, one_of("Bb")),
    ));
    let number = terminated(digit1, opt(alt((char(':'), char('.')))));
    alt((
        cell.map(Token::Move),
        terminated(player, word_end).map(Token::Turn),
        number.map(|digits: &str| Token::Number(digits.parse().unwrap_or(u32::MAX))),
        value(Token::Pass, terminated(tag_no_case("pass"), word_end)),
    ))
    .parse(input)
}

/// Reads `moves`, for a board of that size.
pub(crate) fn read_moves(text: &Passage, size: Size, warnings: &mut Warnings) -> WrittenMoves {
    let mut moves = Vec::new();
    let mut input = skip_separators(text);
    let mut player = None;
    let mut number = None;
    while !input.is_empty() {
        let Ok((rest, token)) = token(input) else {
            let (word, rest) = next_word(input);
            warnings.push(text, word, || not_a_move(word));
            input = skip_separators(rest);
            continue;
        };
        let span = text.range_of(&input[..input.len() - rest.len()]);
        input = skip_separators(rest);
        let action = match token {
            Token::Turn(next) => {
                player = Some(next);
                continue;
            }
            Token::Number(next) => {
                number = Some(next);
                continue;
            }
            Token::Move(Named { name, place }) => {
                cell_on_board(size, text, name, place, warnings).map(Action::Stone)
            }
            Token::Pass => Some(Action::Pass),
        };
        moves.push(WrittenMove {
            player: player.take(),
            number: number.take(),
            action,
            span,
        });
    }
    WrittenMoves {
        text: text.clone(),
        moves,
    }
}

fn not_a_move(word: &str) -> Diagnostic {
    Diagnostic::new("unknown-word", format!("{} is not a move", quoted(word))).with_hint(
        "a move is a cell or `pass`; R, B or a number before it says whose and which it is",
    )
}
