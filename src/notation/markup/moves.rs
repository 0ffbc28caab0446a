//! `moves`: numbered or lettered stones of alternating colour, with side lines and comments.

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::{tag, tag_no_case, take_till, take_while_m_n};
use nom::character::complete::{char, digit1, one_of, satisfy};
use nom::combinator::{map_opt, opt, peek, recognize, value};
use nom::sequence::{preceded, terminated};

use super::grammar::{Named, Parsed, cell, next_word, skip_separators, word_end};
use super::reader::{applies_to_nothing, cell_on_board};
use crate::board::{Coordinate, Player, Size};
use crate::game::{Action, MoveLabel, Quality, WrittenMove, WrittenMoves};
use crate::source::{Diagnostic, Passage, Warnings, quoted};

#[derive(Clone, Copy)]
enum Token<'a> {
    Turn(Player),
    Label(MoveLabel),
    /// `3...`, which gives the move to the second player.
    BlueNumber(MoveLabel),
    Move(Named<'a>),
    Pass,
    Other,
    Quality(Quality),
    /// The text, and whether its brace is closed.
    Comment(&'a str, bool),
    Open,
    Close,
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
        value(Token::Other, terminated(tag_no_case("other"), word_end)),
        quality.map(Token::Quality),
        (
            preceded(char('{'), take_till(|next| next == '}')),
            opt(char('}')),
        )
            .map(|(text, end)| Token::Comment(text, end.is_some())),
        value(Token::Open, char('(')),
        value(Token::Close, char(')')),
    ))
    .parse(input)
}

fn quality(input: &str) -> Parsed<'_, Quality> {
    let signs = recognize(take_while_m_n(1, 2, |next| matches!(next, '!' | '?')));
    map_opt(signs, Quality::with_sign).parse(input)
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

/// A player, a label or a comment that waits for its move.
struct Waiting<'a, T> {
    value: T,
    written: &'a str,
}

/// A line that is being read.
struct Line<'a> {
    /// The index of its latest move.
    last: Option<usize>,
    /// The move that its first one follows.
    start: Option<usize>,
    /// The bracket that opened it. The main line has none.
    bracket: &'a str,
    /// Whether it is a side line with no move to stand in place of, so that its moves are left out.
    is_skipped: bool,
}

struct MovesReader<'a> {
    text: &'a Passage,
    size: Size,
    warnings: &'a mut Warnings,
    moves: Vec<WrittenMove>,
    line: Line<'a>,
    /// The lines that the open brackets have interrupted.
    outer_lines: Vec<Line<'a>>,
    player: Option<Waiting<'a, Player>>,
    label: Option<Waiting<'a, MoveLabel>>,
    is_blue_number: bool,
    opening_comment: Option<String>,
    /// A comment at the start of a side line, which goes to its first move.
    early_comment: Option<Waiting<'a, String>>,
}

/// Reads `moves`, for a board of that size.
pub(crate) fn read_moves(text: &Passage, size: Size, warnings: &mut Warnings) -> WrittenMoves {
    let mut reader = MovesReader {
        text,
        size,
        warnings,
        moves: Vec::new(),
        line: Line {
            last: None,
            start: None,
            bracket: "",
            is_skipped: false,
        },
        outer_lines: Vec::new(),
        player: None,
        label: None,
        is_blue_number: false,
        opening_comment: None,
        early_comment: None,
    };
    let mut input = skip_separators(text);
    while !input.is_empty() {
        let rest = match token(input) {
            Ok((rest, token)) => {
                reader.take(token, &input[..input.len() - rest.len()]);
                rest
            }
            Err(_) => {
                // A bracket or a comment still counts where it touches an unknown word.
                let (word, _) = next_word(input);
                let mut signs = word.match_indices(['(', ')', '{']).map(|(at, _)| at);
                let (word, rest) = input.split_at(signs.find(|at| *at > 0).unwrap_or(word.len()));
                reader.warn(word, || not_a_move(word));
                rest
            }
        };
        input = skip_separators(rest);
    }
    reader.finish()
}

impl<'a> MovesReader<'a> {
    fn take(&mut self, token: Token<'a>, written: &'a str) {
        match token {
            Token::Open => self.open(written),
            Token::Close => self.close(written),
            Token::Comment(_, false) => self.warn(&written[..1], || {
                Diagnostic::new(
                    "unclosed",
                    "this `{` is never closed, so all that follows is skipped",
                )
                .with_hint("end the comment with `}`")
            }),
            _ if self.line.is_skipped => {}
            Token::Turn(value) => {
                let unused = self.player.replace(Waiting { value, written });
                self.warn_of_unused(unused);
            }
            Token::Label(value) | Token::BlueNumber(value) => {
                let unused = self.label.replace(Waiting { value, written });
                self.warn_of_unused(unused);
                self.is_blue_number = matches!(token, Token::BlueNumber(_));
            }
            Token::Move(Named { name, place }) => {
                let cell = cell_on_board(self.size, self.text, name, place, self.warnings);
                self.play(cell.map(Action::Stone), written);
            }
            Token::Pass => self.play(Some(Action::Pass), written),
            Token::Other if self.line.last.is_none() && !self.outer_lines.is_empty() => {
                self.play(Some(Action::Other), written)
            }
            Token::Other => self.warn(written, || {
                Diagnostic::new(
                    "unknown-word",
                    "`other` can only be the first move in brackets",
                )
                .with_hint("write it as in `b3! (other a4)`")
            }),
            Token::Quality(quality) => match self.line.last.map(|last| &mut self.moves[last]) {
                Some(last) if last.quality.is_none() => last.quality = Some(quality),
                _ => self.warn(written, || applies_to_nothing(written)),
            },
            Token::Comment(comment, true) => self.comment(comment, written),
        }
    }

    fn play(&mut self, action: Option<Action>, written: &str) {
        let named_player = self.player.take().map(|player| player.value);
        let is_blue_number = std::mem::take(&mut self.is_blue_number);
        let mut player = named_player.or(is_blue_number.then_some(Player::Blue));
        let mut label = self.label.take().map(|label| label.value);
        // A side line starts with the colour and the number of the move that it replaces.
        if self.line.last.is_none()
            && let Some(replaced) = self.outer_lines.last().and_then(|outer| outer.last)
        {
            player = player.or(self.moves[replaced].player);
            label = label.or(self.moves[replaced].label);
        }
        self.moves.push(WrittenMove {
            after: self.line.last.or(self.line.start),
            player,
            label,
            action,
            comment: self.early_comment.take().map(|comment| comment.value),
            quality: None,
            span: self.text.range_of(written),
        });
        self.line.last = Some(self.moves.len() - 1);
    }

    fn comment(&mut self, comment: &str, written: &'a str) {
        let words: Vec<&str> = comment.split_whitespace().collect();
        let text = match self.line.last {
            _ if words.is_empty() => return,
            Some(last) => self.moves[last].comment.get_or_insert_default(),
            None if self.outer_lines.is_empty() => self.opening_comment.get_or_insert_default(),
            None => {
                &mut self
                    .early_comment
                    .get_or_insert(Waiting {
                        value: String::new(),
                        written,
                    })
                    .value
            }
        };
        if !text.is_empty() {
            text.push(' ');
        }
        *text += &words.join(" ");
    }

    fn open(&mut self, bracket: &'a str) {
        self.drop_waiting();
        if self.line.last.is_none() && !self.line.is_skipped {
            self.warn(bracket, || {
                Diagnostic::new(
                    "stray-move",
                    "this side line follows no move, and is skipped",
                )
                .with_hint("a side line stands after the move that it replaces, as in `c3 b4 (d2)`")
            });
        }
        let side_line = Line {
            last: None,
            start: self.line.last.and_then(|last| self.moves[last].after),
            bracket,
            is_skipped: self.line.last.is_none(),
        };
        self.outer_lines
            .push(std::mem::replace(&mut self.line, side_line));
    }

    fn close(&mut self, bracket: &'a str) {
        self.drop_waiting();
        match self.outer_lines.pop() {
            Some(outer) => self.line = outer,
            None => self.warn(bracket, || {
                Diagnostic::new("unknown-word", "this `)` closes no side line")
                    .with_hint("remove it, or add its `(`")
            }),
        }
    }

    fn finish(mut self) -> WrittenMoves {
        self.drop_waiting();
        while let Some(outer) = self.outer_lines.pop() {
            let unclosed = std::mem::replace(&mut self.line, outer);
            self.warn(unclosed.bracket, || {
                Diagnostic::new("unclosed", "this `(` is never closed")
                    .with_hint("end the side line with `)`")
            });
        }
        WrittenMoves {
            text: self.text.clone(),
            moves: self.moves,
            comment: self.opening_comment,
        }
    }

    /// Warns of whatever still waits for a move, since its line has no more.
    fn drop_waiting(&mut self) {
        let (player, label, comment) = (
            self.player.take(),
            self.label.take(),
            self.early_comment.take(),
        );
        self.warn_of_unused(player);
        self.warn_of_unused(label);
        self.warn_of_unused(comment);
        self.is_blue_number = false;
    }

    fn warn_of_unused<T>(&mut self, unused: Option<Waiting<'_, T>>) {
        if let Some(Waiting { written, .. }) = unused {
            self.warn(written, || applies_to_nothing(written));
        }
    }

    fn warn(&mut self, place: &str, problem: impl FnOnce() -> Diagnostic) {
        self.warnings.push(self.text, place, problem);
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
