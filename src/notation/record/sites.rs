//! HexWorld, PlayHex, TRMPH and study links, whose part after `#` holds a whole game.

use std::borrow::Cow;

use nom::branch::alt;
use nom::bytes::complete::tag;
use nom::character::complete::{char, digit1, one_of, satisfy};
use nom::combinator::{consumed, opt, recognize, value};
use nom::multi::many0;
use nom::sequence::preceded;
use nom::{IResult, Parser};

use super::list::stone;
use crate::board::BoardShape;
use crate::game::{Record, RecordedMove, Step, Swap};
use crate::limits::MAX_NESTING;
use crate::options::{Level, Options, Orientation};
use crate::source::{Diagnostic, Passage, Result, Warnings, is_blank, quoted};
use crate::theme::Colors;

#[derive(Clone, Copy)]
enum Site {
    HexWorld,
    PlayHex,
    Trmph,
    LittleGolem,
    /// A study board, at any host. Its page's name gives the shape.
    Study(BoardShape),
    /// A site whose links name a game that only it holds.
    WithoutMoves,
}

const HOSTS: [(&str, Site); 7] = [
    ("hexworld.org", Site::HexWorld),
    ("playhex.org", Site::PlayHex),
    ("trmph.com", Site::Trmph),
    ("littlegolem.net", Site::LittleGolem),
    ("littlegolem.com", Site::LittleGolem),
    ("abstractplay.com", Site::WithoutMoves),
    ("boardgamearena.com", Site::WithoutMoves),
];

fn site(word: &str) -> Option<Site> {
    for (page, shape) in [
        ("hex.html#", BoardShape::Rhombus),
        ("y.html#", BoardShape::Y),
    ] {
        // Any site may have a page of that name, with an anchor on it.
        let parts = word.split_once(page);
        if parts.is_some_and(|(folder, rest)| {
            (folder.is_empty() || folder.ends_with('/')) && is_study_fragment(rest)
        }) {
            return Some(Site::Study(shape));
        }
    }
    let (host, _) = word
        .split_once("://")
        .map_or(word, |(_, rest)| rest)
        .split_once('/')?;
    let host = host.to_ascii_lowercase();
    let is_at = |known: &str| {
        host.strip_suffix(known)
            .is_some_and(|lead| lead.is_empty() || lead.ends_with('.'))
    };
    HOSTS
        .into_iter()
        .find(|(known, _)| is_at(known))
        .map(|(_, site)| site)
}

/// Whether what follows a page's `#` starts with a board's size, and is no anchor such as `1-intro`.
fn is_study_fragment(fragment: &str) -> bool {
    let has_comma = header(fragment).is_ok_and(|(rest, _)| rest.starts_with(','));
    fragment.starts_with(|first: char| first.is_ascii_digit())
        && (has_comma || is_size_alone(fragment) || is_fragment(fragment))
}

/// The words of `text`. Round brackets part them, but for those of a side line after a link's `#`.
fn words(text: &str) -> impl Iterator<Item = &str> {
    let mut is_in_fragment = false;
    let mut depth = 0_usize;
    text.split(move |next| {
        let ends_word = match next {
            '(' if is_in_fragment => {
                depth += 1;
                false
            }
            ')' if depth > 0 => {
                depth -= 1;
                false
            }
            _ => is_blank(next) || "<>()[]\"'`".contains(next),
        };
        is_in_fragment = !ends_word && (is_in_fragment || next == '#');
        depth = if ends_word { 0 } else { depth };
        ends_word
    })
}

/// The sites' links in `text`. Links that hold no moves count only where there is nothing else, so that they can be
/// explained.
pub(super) fn find_links(text: &str) -> Vec<&str> {
    let words = words(text).map(|word| word.trim_end_matches(['.', '!', '?', ';']));
    let links = words.filter(|word| site(word).is_some());
    let is_one_word = !text.trim_matches(is_blank).contains(is_blank);
    links
        .filter(|link| is_one_word || link.contains('#'))
        .collect()
}

/// What stands before a fragment's first comma.
#[derive(Default)]
struct Header<'a> {
    /// Columns, and rows if they differ.
    size: Option<(&'a str, Option<&'a str>)>,
    /// The flags. Each is a letter, perhaps with a number.
    flags: Vec<&'a str>,
}

fn header(input: &str) -> IResult<&str, Header<'_>> {
    let size = opt((digit1, opt(preceded(one_of("xX"), digit1))));
    // At the end of the input, nom 8.0's `digit0` makes `recognize` lose its text.
    let flag = recognize((satisfy(|letter| letter.is_ascii_alphabetic()), opt(digit1)));
    (size, many0(flag))
        .map(|(size, flags)| Header { size, flags })
        .parse(input)
}

/// Whether `word` is what follows the `#` of a link.
fn is_fragment(word: &str) -> bool {
    let Ok((rest, header)) = header(word.strip_prefix('#').unwrap_or(word)) else {
        return false;
    };
    let has_comma = rest.starts_with(',')
        || rest
            .get(..3)
            .is_some_and(|code| code.eq_ignore_ascii_case("%2C"));
    // Anything else would let `1a1,2b2` or `#hashtag` pass.
    let is_usual = |flag: &&str| *flag == "n" || flag.len() > 1 && flag.starts_with(['r', 'c']);
    let is_sure = word.starts_with('#') && header.size.is_some() && has_comma;
    let has_good_flags = is_sure
        || header
            .flags
            .iter()
            .all(|flag| is_usual(flag) || has_comma && flag.len() == 1);
    let starts_well =
        word.starts_with(|first: char| first == '#' || first.is_ascii_digit()) && word != "#";
    let moves = rest
        .trim_start_matches(',')
        .trim_start_matches("%2C")
        .trim_start_matches("%2c");
    let has_moves =
        has_comma && (moves.is_empty() || moves.starts_with('%') || token(moves).is_ok());
    // A number alone could be anything.
    let has_flags_alone = rest.is_empty() && header.size.is_some() && !header.flags.is_empty();
    let is_board = header.size.is_none_or(|(cols, _)| cols.len() <= 3);
    starts_well
        && has_good_flags
        && is_board
        && (has_moves || has_flags_alone)
        && !word.contains(is_blank)
}

/// Whether `text` is a fragment with nothing but a size, which counts only where a game is expected.
pub(super) fn is_size_alone(text: &str) -> bool {
    let header = header(text.strip_prefix('#').unwrap_or(text));
    header.is_ok_and(|(rest, header)| {
        rest.is_empty()
            && header.flags.is_empty()
            && header.size.is_some_and(|(cols, _)| cols.len() <= 3)
    })
}

/// The text if it is a fragment, or else its lines that start with one and have moves.
pub(super) fn fragments(text: &str) -> Vec<&str> {
    let whole = text.trim_matches(is_blank);
    if is_fragment(whole) {
        return vec![whole];
    }
    let first_words = text
        .split(['\n', '\r'])
        .filter_map(|line| line.split_whitespace().next());
    // A style sheet's lines start with `#name,` too.
    let has_moves = |word: &str| word.trim_end_matches(',').contains(',');
    first_words
        .filter(|word| word.starts_with('#') && has_moves(word) && is_fragment(word))
        .collect()
}

/// Lines such as `#13,c4g7e9 r`, in which data sets keep TRMPH games. Each includes its winner.
pub(super) fn fragments_with_winner(text: &str) -> Vec<&str> {
    let has_winner = |line: &&str| {
        let Some((fragment, winner)) = line.split_once(is_blank) else {
            return false;
        };
        let is_winner = ["r", "b", "w", "1", "2"]
            .iter()
            .any(|name| name.eq_ignore_ascii_case(winner.trim_start()));
        is_winner && fragment.contains(',') && is_fragment(fragment)
    };
    let lines: Vec<&str> = text
        .split(['\n', '\r'])
        .map(str::trim)
        .filter(has_winner)
        .collect();
    // Where some games have no winner, none may go missing.
    if lines.len() < fragments(text).len() {
        Vec::new()
    } else {
        lines
    }
}

pub(super) fn read_link(link: &Passage, warnings: &mut Warnings) -> Result<(Record, Level)> {
    let link = unescaped(link);
    let hint = match (site(&link), link.split_once('#')) {
        (Some(Site::HexWorld | Site::PlayHex), Some((_, fragment))) => {
            return Ok(read_fragment(&link.part(fragment), warnings));
        }
        (Some(Site::Study(shape)), Some((_, fragment))) => {
            let (mut record, suggested) = read_fragment(&link.part(fragment), warnings);
            record.shape = Some(shape);
            return Ok((record, suggested));
        }
        (Some(Site::WithoutMoves), _) => {
            "copy the moves from the game's page, and give them as a list, as in `size=11 a2 f6 c7`"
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
        let (_, plain) = [
            ("%2C", ","),
            ("%3A", ":"),
            ("%23", "#"),
            ("%28", "("),
            ("%29", ")"),
        ]
        .into_iter()
        .find(|(code, _)| {
            text.get(at..at + 3)
                .is_some_and(|found| found.eq_ignore_ascii_case(code))
        })?;
        Some((at..at + 3, Cow::Borrowed(plain)))
    }))
}

/// One move of a fragment, or `None` for a resignation, which takes no number.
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

/// What a resignation or a forfeit comes to, as SGF writes it.
fn result_of(token: &str) -> Option<&'static str> {
    match token {
        ":rb" => Some("W+R"),
        ":rw" => Some("B+R"),
        ":fb" => Some("W+F"),
        ":fw" => Some("B+F"),
        _ => None,
    }
}

/// Reads the line that the cursor, a comma, stands in. A bracket holds another line in place of the move before it.
fn push_moves(record: &mut Record, moves: &str, warnings: &mut Warnings) {
    let mut input = moves;
    // A side line can stand in place of a resignation too, which is no step.
    let mut follows_move = false;
    while let Some(next) = input.chars().next() {
        input = match next {
            // People hide a puzzle's solution after the cursor.
            ',' if record.cursor.is_none() => {
                record.cursor = Some(record.steps.len());
                &input[1..]
            }
            '(' => match side_line(input) {
                SideLine::HasCursor => {
                    if std::mem::take(&mut follows_move) {
                        record.steps.pop();
                    }
                    record.details.result = None;
                    &input[1..]
                }
                SideLine::Passed(line) => {
                    warnings.push(&record.text, line, side_line_not_shown);
                    &input[line.len()..]
                }
                SideLine::Unclosed => break,
            },
            ')' if is_in_side_line(&moves[..moves.len() - input.len()]) => return,
            _ => {
                let Ok((rest, (written, played))) = consumed(token).parse(input) else {
                    break;
                };
                follows_move = played.is_some();
                if let Some(played) = played {
                    record.push_move(played, written);
                }
                // Play may go on after a resignation, which then is no result.
                record.details.result = result_of(written).map(String::from);
                rest
            }
        };
    }
    if !input.is_empty() {
        record.push_move(RecordedMove::Unreadable, input);
    }
}

enum SideLine<'a> {
    HasCursor,
    /// A side line without the cursor: all of its text, with its brackets.
    Passed(&'a str),
    Unclosed,
}

/// The side line that `text` starts with.
fn side_line(text: &str) -> SideLine<'_> {
    let mut depth = 0;
    for (at, next) in text.char_indices() {
        match next {
            '(' if depth == MAX_NESTING => break,
            '(' => depth += 1,
            ')' if depth == 1 => return SideLine::Passed(&text[..=at]),
            ')' => depth -= 1,
            ',' => return SideLine::HasCursor,
            _ => {}
        }
    }
    SideLine::Unclosed
}

fn is_in_side_line(before: &str) -> bool {
    before.matches('(').count() > before.matches(')').count()
}

fn side_line_not_shown() -> Diagnostic {
    Diagnostic::new("side-line", "this side line is not shown")
        .with_hint("a comma inside it, after the move to stop at, shows it")
        .into_note()
}

/// The record, and the options that its flags ask for.
pub(super) fn read_fragment(text: &Passage, warnings: &mut Warnings) -> (Record, Level) {
    let text = unescaped(text);
    let mut record = Record::new(&text);
    let mut parts = text.trim_start_matches('#').splitn(2, ',');
    let (unknown, Header { size, flags }) =
        header(parts.next().unwrap_or_default()).unwrap_or_default();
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
    push_moves(&mut record, parts.next().unwrap_or_default(), warnings);
    (record, suggested_by(&flags, &text, warnings))
}

fn suggested_by(flags: &[&str], text: &Passage, warnings: &mut Warnings) -> Level {
    let mut options = Options::new().with_colors(Colors::BlackWhite);
    for flag in flags {
        let turn = flag
            .strip_prefix('r')
            .and_then(|hour| Orientation::from_hour(hour.parse().ok()?));
        match (*flag, turn) {
            (_, Some(orientation)) => options = options.with_orientation(orientation),
            ("n", _) => options = options.with_valid("numbers", "all"),
            ("c1", _) => options = options.with_colors(Colors::RedBlue),
            ("c0", _) => {}
            // The site has flags for its own display. One with a number may be a move that has lost its comma.
            _ if flag.len() == 1 => {}
            _ => warnings.push(text, flag, || {
                Diagnostic::new(
                    "unknown-word",
                    format!("the flag {} is not known, and is skipped", quoted(flag)),
                )
                .with_hint("the moves follow the size, its flags r1 to r12, n and c1, and a comma")
            }),
        }
    }
    options.overrides
}

/// Reads a TRMPH fragment, which may have the winner after it.
pub(super) fn read_trmph(text: &Passage, warnings: &mut Warnings) -> Record {
    let text = &text.part(text.split(is_blank).next().unwrap_or_default());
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
