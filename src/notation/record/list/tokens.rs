//! The words of a move list, each as what it could be. What it is depends on its neighbours.

use nom::branch::alt;
use nom::bytes::complete::{tag, tag_no_case, take_while_m_n, take_while1};
use nom::character::complete::{char, digit1, one_of, satisfy};
use nom::combinator::{consumed, map_opt, not, opt, recognize, value};
use nom::sequence::{preceded, terminated};
use nom::{IResult, Parser};

use super::is_comment;
use crate::board::Coordinate;
use crate::game::{RecordedMove, Swap};
use crate::source::is_blank;

#[derive(Clone, Copy)]
pub(super) struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
}

#[derive(Clone, Copy)]
pub(super) enum Kind {
    Move(RecordedMove),
    Number(Number),
    Color(Color),
    /// A game's result, such as `1-0` or `resigns`.
    Result,
    /// A word in brackets.
    Comment,
    Prose,
}

#[derive(Clone, Copy)]
pub(super) struct Number {
    pub value: u64,
    /// Whether it is written as `1.` or `1)`, which prose seldom has.
    pub is_marked: bool,
    /// Whether it is written as `1...`, for the second move of a pair.
    pub is_second: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Color {
    First,
    Second,
    /// `B`: Black beside White, and Blue beside Red.
    BlackOrBlue,
}

/// A move that names a cell. Its two letters at most reach column 702, and keep most words from passing for cells.
pub(in crate::notation::record) fn stone(input: &str) -> IResult<&str, RecordedMove> {
    let letters = take_while_m_n(1, 2, |letter: char| letter.is_ascii_alphabetic());
    map_opt(recognize((letters, digit1)), Coordinate::from_name)
        .map(RecordedMove::Stone)
        .parse(input)
}

/// Whether a move would fit a board that people play on. Beyond that, it is more likely a word such as `x86`.
pub(in crate::notation::record) fn is_likely(played: RecordedMove) -> bool {
    const LONGEST_SIDE: i64 = 30;
    !matches!(played, RecordedMove::Stone(place) if place.x.max(place.y) >= LONGEST_SIDE)
}

/// The move that is all of `word`.
pub(in crate::notation::record) fn lone_move(word: &str, plain_swap: Swap) -> Option<RecordedMove> {
    let (rest, played) = played(word, plain_swap).ok()?;
    rest.is_empty().then_some(played)
}

/// Whether all of `word` ends a game, as `resign` does.
pub(in crate::notation::record) fn is_ending(word: &str) -> bool {
    result(word).is_ok_and(|(rest, _)| rest.is_empty())
}

/// The colour that is all of `word`. Six calls the players vertical and horizontal.
pub(super) fn color_named(word: &str) -> Option<Color> {
    match word.to_ascii_lowercase().as_str() {
        "v" | "vertical" => Some(Color::First),
        "h" | "horizontal" => Some(Color::Second),
        _ => color(word)
            .ok()
            .filter(|(rest, _)| rest.is_empty())
            .map(|(_, color)| color),
    }
}

fn word_end(input: &str) -> IResult<&str, ()> {
    not(satisfy(char::is_alphanumeric)).parse(input)
}

fn played(input: &str, plain_swap: Swap) -> IResult<&str, RecordedMove> {
    let kind = alt((
        value(Swap::Pieces, tag_no_case("pieces")),
        value(Swap::Sides, tag_no_case("sides")),
    ));
    let swap = preceded(tag_no_case("swap"), opt(preceded(opt(one_of("-_ ")), kind)));
    alt((
        swap.map(|kind| RecordedMove::Swap(kind.unwrap_or(plain_swap))),
        value(RecordedMove::Pass, tag_no_case("pass")),
        stone,
        // As HexWorld writes them.
        value(RecordedMove::Swap(Swap::Pieces), tag(":s")),
        value(RecordedMove::Swap(Swap::Sides), tag(":S")),
        value(RecordedMove::Pass, tag(":p")),
        value(RecordedMove::Swap(plain_swap), (one_of("Ss"), word_end)),
    ))
    .parse(input)
}

fn result(input: &str) -> IResult<&str, &str> {
    let words = [
        "resigned", "resigns", "resign", "forfeits", "forfeit", "wins", "won", "1-0", "0-1", "1–0",
        "0–1",
    ];
    let word = words
        .into_iter()
        .find_map(|word| tag_no_case::<_, _, ()>(word)(input).ok());
    match word {
        Some(found) => Ok(found),
        // As SGF writes them: `B+`, `W+Resign`.
        None => recognize((
            one_of("BWR"),
            char('+'),
            opt(take_while1(char::is_alphabetic)),
        ))
        .parse(input),
    }
}

fn number(input: &str) -> IResult<&str, Number> {
    let dots = alt((recognize((tag(".."), opt(char('.')))), tag("…")));
    // `1. ... c4` and `1. - c4` leave the first move of a pair out too.
    let gap = (
        char('.'),
        take_while1(is_blank),
        alt((
            tag("..."),
            tag("…"),
            terminated(tag("-"), satisfy(is_blank)),
        )),
    );
    let mark = alt((
        value((true, true), alt((dots, recognize(gap)))),
        value((true, false), one_of(".)")),
        value((false, false), opt(char(':'))),
    ));
    let (rest, (digits, (is_marked, is_second))) = (digit1, mark).parse(input)?;
    // Digits after it make it a date or a time.
    not(digit1).parse(rest)?;
    Ok((
        rest,
        Number {
            value: digits.parse().unwrap_or(u64::MAX),
            is_marked,
            is_second,
        },
    ))
}

fn color(input: &str) -> IResult<&str, Color> {
    let name = alt((
        value(
            Color::First,
            alt((tag_no_case("black"), tag_no_case("red"), tag_no_case("r"))),
        ),
        value(
            Color::Second,
            alt((tag_no_case("white"), tag_no_case("blue"), tag_no_case("w"))),
        ),
        value(Color::BlackOrBlue, tag_no_case("b")),
    ));
    terminated(name, (word_end, opt(char(':')))).parse(input)
}

fn kind(input: &str, plain_swap: Swap) -> IResult<&str, Kind> {
    let played = |input| played(input, plain_swap);
    alt((
        // Nearly every word is a stone, and no other kind of word starts as one does.
        stone.map(Kind::Move),
        value(Kind::Result, result),
        // A board's size, such as `11x11`.
        value(Kind::Prose, (digit1, one_of("xX"), digit1)),
        played.map(Kind::Move),
        number.map(Kind::Number),
        color.map(Kind::Color),
    ))
    .parse(input)
}

fn ends_word(next: char) -> bool {
    is_blank(next) || ",;|([{".contains(next)
}

/// Skips annotations such as `!?` and `$1`, and punctuation between moves.
fn skip_marks(input: &str) -> &str {
    let rest = input.trim_start_matches(|next| ".…!?‼⁉⁈⁇*+#=-–—→>/_`\"".contains(next));
    match rest.strip_prefix('$') {
        Some(code) => code.trim_start_matches(|next: char| next.is_ascii_digit()),
        None => rest,
    }
}

/// Adds the tokens of the word that `input` starts with, and gives the rest. `None` if any of it cannot be read.
fn read_word<'a>(
    mut input: &'a str,
    plain_swap: Swap,
    tokens: &mut Vec<Token<'a>>,
) -> Option<&'a str> {
    loop {
        let rest = skip_marks(input);
        // `a1--a3` is a run of markup, and not two moves.
        if input.starts_with("--") && rest.starts_with(char::is_alphanumeric) {
            return None;
        }
        // This ends a comment from an earlier line, whose words may have been played.
        if input.starts_with("*/") {
            return None;
        }
        if rest.chars().next().is_none_or(ends_word) {
            return Some(rest);
        }
        let (rest, (text, kind)) = consumed(|input| kind(input, plain_swap)).parse(rest).ok()?;
        tokens.push(Token { kind, text });
        input = rest;
    }
}

pub(super) fn tokens(line: &str, plain_swap: Swap) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    let mut input = line;
    while let Some(first) = input.chars().next() {
        if is_comment(input) {
            tokens.extend(move_behind_sign(input));
            break;
        } else if let Some((inside, close)) = bracket(input) {
            let (comment, rest) = inside.split_once(close).unwrap_or((inside, ""));
            tokens.extend(
                comment
                    .split(ends_word)
                    .filter(|text| !text.is_empty())
                    .map(|text| Token {
                        kind: Kind::Comment,
                        text,
                    }),
            );
            input = rest;
        } else if ends_word(first) {
            input = &input[first.len_utf8()..];
        } else {
            let before = tokens.len();
            input = read_word(input, plain_swap, &mut tokens).unwrap_or_else(|| {
                let (text, rest) = input.split_at(input.find(ends_word).unwrap_or(input.len()));
                tokens.truncate(before);
                tokens.push(Token {
                    kind: Kind::Prose,
                    text,
                });
                rest
            });
        }
    }
    tokens
}

/// The move that directly follows a comment's `#`, as in `#c3`. It may not have been meant as a comment.
fn move_behind_sign(comment: &str) -> Option<Token<'_>> {
    let mut word = Vec::new();
    read_word(comment.strip_prefix('#')?, Swap::Pieces, &mut word)?;
    let first = word
        .first()
        .filter(|first| matches!(first.kind, Kind::Move(_)))?;
    Some(Token {
        kind: Kind::Comment,
        text: first.text,
    })
}

/// What follows the opening bracket that `input` starts with, and the bracket that closes it.
fn bracket(input: &str) -> Option<(&str, &'static str)> {
    [("(", ")"), ("[", "]"), ("{", "}"), ("/*", "*/")]
        .into_iter()
        .find_map(|(open, close)| Some((input.strip_prefix(open)?, close)))
}
