//! Writes boards as markup.

use std::fmt::Write;
use std::hash::Hash;

use crate::board::{Board, Cell, Label, Line, Player, Shade, Side, Sides, Spot};

const LINE_LENGTH: usize = 90;

/// A name, and a value that needs no more escaping.
pub(crate) type Attribute = (&'static str, String);

/// A tag for people to read, with an attribute on each line.
pub(crate) fn tag(attributes: &[Attribute]) -> String {
    let mut text = String::from("<hexboard");
    for (index, (name, value)) in attributes.iter().enumerate() {
        text += if index == 0 { " " } else { "\n  " };
        text += &attribute(name, value);
    }
    text + "\n  />\n"
}

/// `name="value"`, with a value's later lines under its first.
pub(super) fn attribute(name: &str, value: &str) -> String {
    let indent = " ".repeat(name.len() + "  =\"".len());
    format!("{name}=\"{}\"", value.replace('\n', &format!("\n{indent}")))
}

/// Text that reads back as itself between double quotes.
pub(crate) fn escaped(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for character in text.chars() {
        match character {
            '&' | '<' | '>' | '"' | '“' | '”' | '„' | '″' | '\n' | '\r' => {
                _ = write!(escaped, "&#{};", u32::from(character))
            }
            _ => escaped.push(character),
        }
    }
    escaped
}

/// As [`escaped`], with each run of white space as one space, for a tag that people read.
pub(crate) fn escaped_on_one_line(text: &str) -> String {
    escaped(&text.split_ascii_whitespace().collect::<Vec<_>>().join(" "))
}

/// The attributes that make `board`, without those at their default.
pub(crate) fn board_attributes(board: &Board) -> Vec<Attribute> {
    let mut attributes = vec![("size", format!("{}x{}", board.rows(), board.cols()))];
    if board.coords != Sides::TOP_LEFT {
        attributes.push(("coords", sides(board.coords)));
    }
    if board.edges != Sides::ALL {
        attributes.push(("edges", sides(board.edges)));
    }
    if let Some(visible) = visible(board) {
        attributes.push(("visible", visible));
    }
    attributes.push(("contents", contents(board)));
    for (name, has_head) in [("lines", false), ("arrows", true)] {
        let lines: Vec<String> = board
            .lines
            .iter()
            .filter(|line| line.has_head == has_head)
            .map(line)
            .collect();
        if !lines.is_empty() {
            attributes.push((name, wrapped(&lines)));
        }
    }
    attributes
}

fn sides(sides: Sides) -> String {
    if sides == Sides::NONE {
        return "none".into();
    }
    sides.iter().map(Side::name).collect::<Vec<_>>().join(" ")
}

fn line(line: &Line) -> String {
    let cells: Vec<String> = line.cells.iter().map(Cell::to_string).collect();
    let prefix = line.color.map(|color| format!("{color}:"));
    prefix.unwrap_or_default() + &cells.join("--")
}

/// `None` where every cell is.
pub(crate) fn visible(board: &Board) -> Option<String> {
    let (_, hidden) = terms_by(board, |spot| spot.hidden.then_some(())).pop()?;
    Some(format!("-{}", wrapped(&hidden)))
}

/// The `contents` that make `board` of `base`, which has the same size.
pub(crate) fn contents_over(board: &Board, base: &Board) -> String {
    let mut added = board.clone();
    let mut emptied = Vec::new();
    let mut unshaded = Vec::new();
    for ((cell, spot), (_, old)) in board.cells().zip(base.cells()) {
        if spot.stone == old.stone && spot.label == old.label {
            added.put(cell, None, None);
        } else if spot.stone.is_none() && spot.label.is_none() {
            emptied.push(cell.to_string());
        }
        if spot.shade == old.shade {
            added.spot_mut(cell).shade = None;
        } else if spot.shade.is_none() {
            unshaded.push(format!("none:{cell}"));
        }
    }
    let mut lines = vec![contents(&added)];
    for (keyword, terms) in [("E", emptied), ("S", unshaded)] {
        if !terms.is_empty() {
            lines.push(format!("{keyword} {}", wrapped(&terms)));
        }
    }
    lines.retain(|line| !line.is_empty());
    lines.join("\n")
}

/// The parts of `contents`, in order. Each starts a line.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Paragraph {
    Shades,
    Stones,
    NumberedStones,
    Labels,
}

/// A stone, a label or both.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Piece {
    stone: Option<Player>,
    label: Option<Label>,
}

impl Piece {
    fn on(spot: &Spot) -> Option<Self> {
        (spot.stone.is_some() || spot.label.is_some()).then_some(Self {
            stone: spot.stone,
            label: spot.label,
        })
    }

    fn number(self) -> Option<u32> {
        self.label?.as_number()
    }

    fn paragraph(self) -> Paragraph {
        match (self.stone, self.number()) {
            (Some(_), Some(_)) => Paragraph::NumberedStones,
            (Some(_), None) => Paragraph::Stones,
            (None, _) => Paragraph::Labels,
        }
    }

    fn keyword(self) -> &'static str {
        match self.stone {
            Some(Player::Red) => "R",
            Some(Player::Blue) => "B",
            None => "E",
        }
    }
}

/// Cells that share a keyword and a prefix.
struct Item {
    paragraph: Paragraph,
    keyword: &'static str,
    terms: Vec<String>,
}

fn contents(board: &Board) -> String {
    let mut items = Vec::new();
    for (shade, terms) in terms_by(board, |spot| spot.shade) {
        let prefix = (shade != Shade::Gray).then(|| shade.to_string());
        items.push(Item {
            paragraph: Paragraph::Shades,
            keyword: "S",
            terms: prefixed(prefix, terms),
        });
    }
    let mut pieces = terms_by(board, Piece::on);
    pieces.sort_by_cached_key(|(piece, _)| {
        let is_blue = piece.stone == Some(Player::Blue);
        (
            piece.paragraph(),
            piece.number(),
            is_blue,
            piece.label.map(|label| label.to_string()),
        )
    });
    for (piece, terms) in pieces {
        let terms = prefixed(piece.label.map(|label| label.to_string()), terms);
        items.push(Item {
            paragraph: piece.paragraph(),
            keyword: piece.keyword(),
            terms,
        });
    }
    let paragraphs = items.chunk_by(|a, b| a.paragraph == b.paragraph);
    paragraphs.map(paragraph).collect::<Vec<_>>().join("\n")
}

/// A keyword is written only where it changes, and stays on the line of its first term.
fn paragraph(items: &[Item]) -> String {
    let mut words = Vec::new();
    let mut keyword = "";
    for item in items {
        for term in &item.terms {
            words.push(if item.keyword == keyword {
                term.clone()
            } else {
                format!("{} {term}", item.keyword)
            });
            keyword = item.keyword;
        }
    }
    wrapped(&words)
}

/// One prefix covers several terms in parentheses.
fn prefixed(prefix: Option<String>, mut terms: Vec<String>) -> Vec<String> {
    match (prefix, &mut terms[..]) {
        (Some(prefix), [only]) => *only = format!("{prefix}:{only}"),
        (Some(prefix), [first, .., last]) => {
            *first = format!("{prefix}:({first}");
            last.push(')');
        }
        _ => {}
    }
    terms
}

/// For each key, in the order of first use, its cells: three or more in a row as a run.
fn terms_by<K: Copy + Eq + Hash>(
    board: &Board,
    key_of: impl Fn(&Spot) -> Option<K>,
) -> Vec<(K, Vec<String>)> {
    let cells: Vec<(Cell, K)> = board
        .cells()
        .filter_map(|(cell, spot)| Some((cell, key_of(spot)?)))
        .collect();
    let goes_on = |(left, key): &(Cell, K), next: &(Cell, K)| {
        *next == (Cell::new(left.col() + 1, left.row()), *key)
    };
    let mut groups: Vec<(K, Vec<String>)> = Vec::new();
    let mut places = foldhash::HashMap::default();
    for run in cells.chunk_by(goes_on) {
        let (_, key) = run[0];
        let place = *places.entry(key).or_insert(groups.len());
        if place == groups.len() {
            groups.push((key, Vec::new()));
        }
        let (_, terms) = &mut groups[place];
        match run {
            [(first, _), _, .., (last, _)] => terms.push(format!("{first}--{last}")),
            _ => terms.extend(run.iter().map(|(cell, _)| cell.to_string())),
        }
    }
    groups
}

fn wrapped(words: &[String]) -> String {
    let mut text = String::new();
    let mut line_start = 0;
    for word in words {
        if text.len() - line_start + word.len() >= LINE_LENGTH {
            text.push('\n');
            line_start = text.len();
        } else if !text.is_empty() {
            text.push(' ');
        }
        text += word;
    }
    text
}
