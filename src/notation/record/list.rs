//! Move lists: `a5 swap d4`, `1.a4 2.swap 3.d10`, `a5d7f3`.

use nom::branch::alt;
use nom::bytes::complete::{tag_no_case, take_while_m_n};
use nom::character::complete::{digit1, one_of};
use nom::combinator::{consumed, map_opt, opt, recognize, value};
use nom::sequence::preceded;
use nom::{IResult, Offset, Parser};

use crate::board::Coordinate;
use crate::game::{Record, RecordedMove, Swap};
use crate::source::{Passage, is_separator};

/// Two letters reach column 702, and keep most words from passing for cells.
pub(super) fn stone(input: &str) -> IResult<&str, RecordedMove> {
    let name = recognize((
        take_while_m_n(1, 2, |letter: char| letter.is_ascii_alphabetic()),
        digit1,
    ));
    map_opt(name, Coordinate::from_name)
        .map(RecordedMove::Stone)
        .parse(input)
}

/// `None` for what takes no number.
fn token(input: &str, plain_swap: Swap) -> IResult<&str, Option<RecordedMove>> {
    let kind = alt((
        value(Swap::Pieces, tag_no_case("pieces")),
        value(Swap::Sides, tag_no_case("sides")),
    ));
    let swap = preceded(tag_no_case("swap"), opt(preceded(opt(one_of("-_ ")), kind)));
    let ending = alt((
        tag_no_case("resigns"),
        tag_no_case("resign"),
        tag_no_case("forfeit"),
        tag_no_case("1-0"),
        tag_no_case("0-1"),
    ));
    let number = recognize((digit1, opt(one_of(".:)"))));
    alt((
        swap.map(|kind| Some(RecordedMove::Swap(kind.unwrap_or(plain_swap)))),
        value(Some(RecordedMove::Pass), tag_no_case("pass")),
        value(None, alt((ending, number))),
        stone.map(Some),
    ))
    .parse(input)
}

/// Each move with its text, up to and with the first that cannot be read.
fn moves(mut input: &str, plain_swap: Swap) -> impl Iterator<Item = (RecordedMove, &str)> {
    std::iter::from_fn(move || {
        loop {
            input =
                input.trim_start_matches(|next| is_separator(next) || matches!(next, ';' | '.'));
            let Ok((rest, (written, played))) =
                consumed(|input| token(input, plain_swap)).parse(input)
            else {
                return std::mem::take(&mut input)
                    .split(is_separator)
                    .next()
                    .filter(|word| !word.is_empty())
                    .map(|word| (RecordedMove::Unreadable, word));
            };
            input = rest;
            if let Some(played) = played {
                return Some((played, written));
            }
        }
    })
}

pub(super) fn starts(text: &str) -> bool {
    moves(text, Swap::Pieces)
        .next()
        .is_some_and(|(first, _)| !matches!(first, RecordedMove::Unreadable))
}

/// From the first line that reads as moves: all of it, or three before a slip. A title may stand above.
pub(super) fn find(text: &str) -> Option<&str> {
    let is_moves = |line: &&str| {
        let start: Vec<RecordedMove> = moves(line, Swap::Pieces)
            .map(|(played, _)| played)
            .take(3)
            .collect();
        let lead = line.split(char::is_alphabetic).next().unwrap_or_default();
        let starts_with_date = lead
            .split(|next: char| !next.is_ascii_digit())
            .any(|digits| digits.len() >= 4);
        !start.is_empty()
            && !starts_with_date
            && !start
                .iter()
                .any(|played| matches!(played, RecordedMove::Unreadable))
    };
    let first = text.split(['\n', '\r']).take(10).find(is_moves)?;
    Some(&text[text.offset(first)..])
}

pub(super) fn read(text: &Passage, plain_swap: Swap) -> Record {
    let mut record = Record::new(text);
    for (played, written) in moves(text, plain_swap) {
        if let RecordedMove::Stone(place) = played {
            record.rows = record.rows.max(place.x.max(place.y) as u64 + 1);
        }
        record.push_move(played, written);
    }
    record.cols = record.rows;
    record.is_size_guessed = true;
    record
}
