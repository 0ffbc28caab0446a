//! `moves`: numbered stones of alternating colour.

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::tag_no_case;
use nom::character::complete::{char, digit1, one_of};
use nom::combinator::{opt, value};
use nom::sequence::terminated;

use super::Painter;
use super::grammar::{Named, Parsed, cell, next_word, skip_separators, word_end};
use crate::board::{Label, Player};
use crate::source::{Diagnostic, Passage, quoted};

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

impl Painter<'_> {
    pub fn moves(&mut self, text: &Passage) {
        let (mut input, mut player, mut number) = (skip_separators(text), Player::Red, 1_u32);
        while !input.is_empty() {
            let Ok((rest, token)) = token(input) else {
                let (word, rest) = next_word(input);
                self.warnings.push(text, word, || {
                    Diagnostic::new("unknown-word", format!("{} is not a move", quoted(word))).with_hint(
                        "a move is a cell or `pass`; R, B or a number before it says whose and which it is",
                    )
                });
                input = skip_separators(rest);
                continue;
            };
            input = skip_separators(rest);
            match token {
                Token::Turn(next) => player = next,
                Token::Number(next) => number = next,
                Token::Move(cell) => self.play(text, cell, player, number),
                Token::Pass => {}
            }
            if matches!(token, Token::Move(_) | Token::Pass) {
                (player, number) = (player.opponent(), number.saturating_add(1));
            }
        }
    }

    fn play(
        &mut self,
        text: &Passage,
        Named { name, place }: Named<'_>,
        player: Player,
        number: u32,
    ) {
        let Some(cell) = self.on_board(text, name, place) else {
            return;
        };
        if self.board.spot(cell).stone.is_some() {
            self.warnings.push(text, name, || {
                Diagnostic::new(
                    "occupied",
                    format!("move {number} replaces the stone on {cell}"),
                )
                .with_hint("to replace a stone on purpose, do so in `contents`")
            });
        }
        let label = Label::number(number);
        if label.is_none() {
            self.warnings.push(text, name, || {
                Diagnostic::new("bad-label", "this move's number has over five digits")
                    .with_hint("the stone is drawn bare")
            });
        }
        self.board.put(cell, Some(player), label);
    }
}
