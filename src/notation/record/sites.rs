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
use super::{Game, USUAL_SIDE};
use crate::board::{Move, Step, Swap};
use crate::source::{Diagnostic, Passage, Result, Warnings, is_blank, quoted};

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

pub(super) fn read_link(link: &Passage, warnings: &mut Warnings) -> Result<Game> {
    let link = unescaped(link);
    let hint = match (site(&link), link.split_once('#')) {
        (Some(Site::HexWorld | Site::PlayHex), Some((_, fragment))) => {
            return Ok(read_fragment(&link.part(fragment), warnings));
        }
        (Some(Site::Trmph), Some((_, fragment))) => {
            return Ok(read_trmph(&link.part(fragment), warnings));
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
fn token(input: &str) -> IResult<&str, Option<Move>> {
    alt((
        value(Some(Move::Swap(Swap::Pieces)), tag(":s")),
        value(Some(Move::Swap(Swap::Sides)), tag(":S")),
        value(Some(Move::Pass), tag(":p")),
        value(None, (char(':'), one_of("rf"), one_of("bw"))),
        stone.map(Some),
    ))
    .parse(input)
}

fn push_moves(game: &mut Game, mut input: &str) {
    while let Ok((rest, (written, played))) = consumed(token).parse(input) {
        played
            .into_iter()
            .for_each(|played| game.push_move(played, written));
        input = rest;
    }
    if !input.is_empty() {
        game.push_move(Move::Unreadable, input);
    }
}

pub(super) fn read_fragment(text: &Passage, warnings: &mut Warnings) -> Game {
    let text = unescaped(text);
    let (mut game, mut parts) = (
        Game::new(&text),
        text.trim_start_matches('#').splitn(3, ','),
    );
    let (unknown, (size, flags)) = header(parts.next().unwrap_or_default()).unwrap_or_default();
    if !unknown.is_empty() {
        warnings.push(&text, unknown, || {
            Diagnostic::new("unknown-word", format!("cannot read {}", quoted(unknown)))
                .with_hint("the moves follow the size, its flags r1 to r12, n and c1, and a comma")
        });
    }
    let side = |digits: &str| digits.parse().unwrap_or(u64::MAX);
    game.size = size.map_or((USUAL_SIDE, USUAL_SIDE), |(cols, rows)| {
        (side(rows.unwrap_or(cols)), side(cols))
    });
    game.wishes.push(("colors", "black-white".into()));
    game.wishes
        .extend(flags.into_iter().filter_map(|flag| match flag {
            Flag::Turn(hour) => Some(("orientation", hour.into())),
            Flag::Numbers => Some(("numbers", "all".into())),
            Flag::Colors(scheme) => (scheme == "1").then(|| ("colors", "red-blue".into())),
        }));
    push_moves(&mut game, parts.next().unwrap_or_default());
    // People hide a puzzle's solution in the rest.
    game.cursor = Some(game.moves());
    push_moves(&mut game, parts.next().unwrap_or_default());
    game
}

fn read_trmph(text: &Passage, warnings: &mut Warnings) -> Game {
    let mut game = Game {
        cursor: None,
        wishes: Vec::new(),
        ..read_fragment(text, warnings)
    };
    if let [
        (Step::Move(_, Move::Stone(first)), _),
        (Step::Move(_, second), _),
        ..,
    ] = &mut game.steps[..]
        && matches!(second, Move::Stone(place) if place == first)
    {
        *second = Move::Swap(Swap::InPlace);
    }
    game
}
