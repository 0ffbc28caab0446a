//! HexWorld, PlayHex and TRMPH links, whose part after `#` holds a whole game.

use std::borrow::Cow;

use nom::branch::alt;
use nom::bytes::complete::tag;
use nom::character::complete::{char, digit1, one_of};
use nom::combinator::{consumed, opt, value};
use nom::multi::many0;
use nom::sequence::preceded;
use nom::{IResult, Parser};

use super::list::stone;
use crate::game::{Record, RecordedMove, Step, Swap};
use crate::options::{Level, Options, Orientation};
use crate::source::{Diagnostic, Passage, Result, Warnings, is_blank, quoted};
use crate::theme::Colors;

#[derive(Clone, Copy)]
enum Site {
    HexWorld,
    PlayHex,
    Trmph,
    LittleGolem,
}

const HOSTS: [(&str, Site); 5] = [
    ("hexworld.org", Site::HexWorld),
    ("playhex.org", Site::PlayHex),
    ("trmph.com", Site::Trmph),
    ("littlegolem.net", Site::LittleGolem),
    ("littlegolem.com", Site::LittleGolem),
];

fn site(word: &str) -> Option<Site> {
    let (host, _) = word
        .split_once("://")
        .map_or(word, |(_, rest)| rest)
        .split_once('/')?;
    let host = host.to_ascii_lowercase();
    HOSTS
        .into_iter()
        .find(|(known, _)| host.trim_start_matches("www.") == *known)
        .map(|(_, site)| site)
}

/// Links that hold no moves count only where there is nothing else, so that they can be explained.
pub(super) fn find_links(text: &str) -> Vec<&str> {
    let words = text
        .split(|next| is_blank(next) || "<>()[]\"'`".contains(next))
        .map(|word| word.trim_end_matches(['.', '!', '?', ';']));
    let links = words.filter(|word| site(word).is_some());
    let is_one_word = !text.trim_matches(is_blank).contains(is_blank);
    links
        .filter(|link| is_one_word || link.contains('#'))
        .collect()
}

#[derive(Clone)]
enum Flag<'a> {
    Turn(&'a str),
    Numbers,
    Colors(&'a str),
}

/// Columns and rows, and the flags.
type Header<'a> = (Option<(&'a str, Option<&'a str>)>, Vec<Flag<'a>>);

fn header(input: &str) -> IResult<&str, Header<'_>> {
    let flag = alt((
        preceded(char('r'), digit1).map(Flag::Turn),
        preceded(char('c'), digit1).map(Flag::Colors),
        value(Flag::Numbers, char('n')),
    ));
    (
        opt((digit1, opt(preceded(one_of("xX"), digit1)))),
        many0(flag),
    )
        .parse(input)
}

/// The text, if it is what follows the `#` of a HexWorld link.
pub(super) fn fragment(text: &str) -> Option<&str> {
    let word = text.trim_matches(is_blank);
    let (rest, _) = header(word.strip_prefix('#').unwrap_or(word)).ok()?;
    let ends_header = rest.is_empty()
        || rest.starts_with(',')
        || rest
            .get(..3)
            .is_some_and(|code| code.eq_ignore_ascii_case("%2C"));
    let starts_well =
        word.starts_with(|first: char| first == '#' || first.is_ascii_digit()) && word != "#";
    (starts_well && ends_header && !word.contains(is_blank)).then_some(word)
}

pub(super) fn read_link(link: &Passage, warnings: &mut Warnings) -> Result<(Record, Level)> {
    let link = unescaped(link);
    let hint = match (site(&link), link.split_once('#')) {
        (Some(Site::HexWorld | Site::PlayHex), Some((_, fragment))) => {
            return Ok(read_fragment(&link.part(fragment), warnings));
        }
        (Some(Site::Trmph), Some((_, fragment))) => {
            return Ok((read_trmph(&link.part(fragment), warnings), Level::default()));
        }
        (Some(Site::PlayHex), None) => {
            "download the game as SGF from its page, or copy its HexWorld link"
        }
        (Some(Site::LittleGolem), _) => "download the game's .hsgf file from its page",
        _ => "a browser cuts a link at `#`: give only the part after it, as in game=13c1,a3j4",
    };
    Err(Diagnostic::new("no-moves", "this link holds no moves")
        .with_hint(hint)
        .at(&link))
}

fn unescaped(text: &Passage) -> Passage {
    text.edited(text.match_indices('%').filter_map(|(at, _)| {
        let (_, plain) = [("%2C", ","), ("%3A", ":"), ("%23", "#")]
            .into_iter()
            .find(|(code, _)| {
                text.get(at..at + 3)
                    .is_some_and(|found| found.eq_ignore_ascii_case(code))
            })?;
        Some((at..at + 3, Cow::Borrowed(plain)))
    }))
}

/// `None` for a resignation, which takes no number.
fn token(input: &str) -> IResult<&str, Option<RecordedMove>> {
    alt((
        value(Some(RecordedMove::Swap(Swap::Pieces)), tag(":s")),
        value(Some(RecordedMove::Swap(Swap::Sides)), tag(":S")),
        value(Some(RecordedMove::Pass), tag(":p")),
        value(None, (char(':'), one_of("rf"), one_of("bw"))),
        stone.map(Some),
    ))
    .parse(input)
}

fn push_moves(record: &mut Record, mut input: &str) {
    while let Ok((rest, (written, played))) = consumed(token).parse(input) {
        if let Some(played) = played {
            record.push_move(played, written);
        }
        input = rest;
    }
    if !input.is_empty() {
        record.push_move(RecordedMove::Unreadable, input);
    }
}

/// The record, and the options that its flags ask for.
pub(super) fn read_fragment(text: &Passage, warnings: &mut Warnings) -> (Record, Level) {
    let text = unescaped(text);
    let mut record = Record::new(&text);
    let mut parts = text.trim_start_matches('#').splitn(3, ',');
    let (unknown, (size, flags)) = header(parts.next().unwrap_or_default()).unwrap_or_default();
    if !unknown.is_empty() {
        warnings.push(&text, unknown, || {
            Diagnostic::new("unknown-word", format!("cannot read {}", quoted(unknown)))
                .with_hint("the moves follow the size, its flags r1 to r12, n and c1, and a comma")
        });
    }
    if let Some((cols, rows)) = size {
        record.cols = cols.parse().unwrap_or(u64::MAX);
        record.rows = rows.unwrap_or(cols).parse().unwrap_or(u64::MAX);
    }
    push_moves(&mut record, parts.next().unwrap_or_default());
    // People hide a puzzle's solution in the rest.
    record.cursor = Some(record.move_count());
    push_moves(&mut record, parts.next().unwrap_or_default());
    (record, suggested_by(&flags))
}

fn suggested_by(flags: &[Flag<'_>]) -> Level {
    let mut options = Options::new().with_colors(Colors::BlackWhite);
    for flag in flags {
        options = match flag {
            Flag::Turn(hour) => match hour.parse().ok().and_then(Orientation::from_hour) {
                Some(orientation) => options.with_orientation(orientation),
                None => options,
            },
            Flag::Numbers => options.with_valid("numbers", "all"),
            Flag::Colors("1") => options.with_colors(Colors::RedBlue),
            Flag::Colors(_) => options,
        };
    }
    options.overrides
}

fn read_trmph(text: &Passage, warnings: &mut Warnings) -> Record {
    let (mut record, _) = read_fragment(text, warnings);
    record.cursor = None;
    // TRMPH writes a swap as the first cell twice.
    if let [
        (Step::Move(_, RecordedMove::Stone(first)), _),
        (Step::Move(_, second), _),
        ..,
    ] = &mut record.steps[..]
        && matches!(second, RecordedMove::Stone(place) if place == first)
    {
        *second = RecordedMove::Swap(Swap::InPlace);
    }
    record
}
