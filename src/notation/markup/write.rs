//! Writes boards as markup.

use std::cmp::Reverse;
use std::fmt::Write;
use std::hash::Hash;

use super::cover::{Cover, Term};
use crate::board::{
    Board, BoardShape, Cell, CellChange, Edges, Label, Line, Player, Shade, Side, Sides, Size,
    Spot, extent,
};
use crate::notation::values::values_markup;
use crate::options::OptionId;

const LINE_LENGTH: usize = 90;

/// An option, and a value that needs no more escaping.
pub(crate) type Attribute = (OptionId, String);

/// A tag for people to read, with an attribute on each line.
pub(crate) fn tag(attributes: &[Attribute]) -> String {
    let mut text = String::from("<hexboard");
    for (index, (option, value)) in attributes.iter().enumerate() {
        text += if index == 0 { " " } else { "\n  " };
        text += &attribute(option.name, value);
    }
    text + "\n  />\n"
}

/// `name="value"`, with a value's later lines under its first.
pub(crate) fn attribute(name: &str, value: &str) -> String {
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

/// `text` [`escaped`], with each run of white space as one space, for a tag that people read.
pub(crate) fn escaped_on_one_line(text: &str) -> String {
    escaped(&text.split_ascii_whitespace().collect::<Vec<_>>().join(" "))
}

/// The attributes that make `board`, without those at their default.
pub(crate) fn board_attributes(board: &Board) -> Vec<Attribute> {
    let mut attributes = vec![(OptionId::SIZE, board.size().written())];
    if board.shape() != BoardShape::Rhombus {
        attributes.push((OptionId::SHAPE, board.shape().to_string()));
    }
    if board.coords != Sides::TOP_LEFT {
        attributes.push((OptionId::COORDS, sides(board.coords)));
    }
    if board.edges == Edges::NONE {
        attributes.push((OptionId::EDGES, "none".into()));
    } else if board.edges != Edges::ALL {
        attributes.push((OptionId::EDGES, board.edges.words().join(" ")));
    }
    if let Some(visible) = visible(board) {
        attributes.push((OptionId::VISIBLE, visible));
    }
    attributes.push((OptionId::CONTENTS, contents(board)));
    if let Some(values) = &board.values {
        attributes.push((OptionId::VALUES, values_markup(values)));
    }
    for (option, has_head) in [(OptionId::LINES, false), (OptionId::ARROWS, true)] {
        let lines: Vec<String> = board
            .lines
            .iter()
            .filter(|line| line.has_head == has_head)
            .map(line)
            .collect();
        if !lines.is_empty() {
            attributes.push((option, wrapped(&lines)));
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

pub(super) fn line(line: &Line) -> String {
    let mut points: Vec<String> = line.cells.iter().map(Cell::to_string).collect();
    points.extend(line.side.map(|side| side.name().into()));
    let style = if line.is_dashed { "dashed:" } else { "" };
    let color = line.color.map(|color| format!("{color}:"));
    format!("{style}{}{}", color.unwrap_or_default(), points.join("--"))
}

/// The value of `visible`, or `None` where every cell is visible.
pub(crate) fn visible(board: &Board) -> Option<String> {
    let (_, mut hidden) = cells_by(board, |spot| spot.hidden.then_some(())).pop()?;
    hidden.retain(|cell| board.size().contains(*cell));
    if hidden.is_empty() {
        return None;
    }
    let shown: Vec<Cell> = board.visible().map(|(cell, _)| cell).collect();
    let by_hidden = Cover::all_but(&hidden, board.size());
    let by_shown = Cover::new(&shown, board.size(), &|_| false);
    let without_all = by_hidden.length() - "all".len();
    let is_shorter = !shown.is_empty() && by_shown.length() <= without_all;
    let cover = if is_shorter { by_shown } else { by_hidden };
    let text = wrapped(&words(&cover));
    // A set that starts with a minus takes from the whole board.
    Some(text.strip_prefix("all").unwrap_or(&text).into())
}

/// The `contents` that makes these changes of stones and shades on a board of that size.
pub(crate) fn changed_contents(size: Size, changes: &[(Cell, CellChange)]) -> String {
    let mut added = Board::blank(size);
    let mut emptied = Vec::new();
    let mut unshaded = Vec::new();
    for &(cell, change) in changes {
        match (change.stone, change.label.flatten()) {
            (Some(None), None) => emptied.push(cell),
            (Some(stone), label) => added.put(cell, stone, label),
            (None, _) => {}
        }
        match change.shade {
            Some(None) => unshaded.push(cell),
            shade => added.spot_mut(cell).shade = shade.flatten(),
        }
    }
    let mut lines = vec![contents(&added)];
    for (keyword, prefix, cells) in [("E", None, emptied), ("S", Some("none".into()), unshaded)] {
        if !cells.is_empty() {
            let cover = Cover::new(&cells, size, &|_| false);
            lines.push(format!("{keyword} {}", wrapped(&prefixed(prefix, &cover))));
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

/// The items that shade the board. The widest shade comes first, so that it can run under the others.
fn shades(board: &Board) -> Vec<Item> {
    let mut shades = cells_by(board, |spot| spot.shade);
    shades.sort_by_cached_key(|(_, cells)| Reverse(spread(cells)));
    let item = |(shade, cover): (Shade, Cover)| Item {
        paragraph: Paragraph::Shades,
        keyword: "S",
        terms: prefixed((shade != Shade::Gray).then(|| shade.to_string()), &cover),
    };
    layered(board, shades, |spot| spot.shade)
        .map(item)
        .collect()
}

/// A cover for each group. It may run under the groups that follow, since they replace it.
fn layered<K: Copy + Eq + Hash>(
    board: &Board,
    groups: Vec<(K, Vec<Cell>)>,
    key_of: fn(&Spot) -> Option<K>,
) -> impl Iterator<Item = (K, Cover)> {
    let mut written = foldhash::HashSet::default();
    groups.into_iter().map(move |(key, cells)| {
        written.insert(key);
        let is_replaced =
            |cell| key_of(board.spot(cell)).is_some_and(|key| !written.contains(&key));
        (key, Cover::new(&cells, board.size(), &is_replaced))
    })
}

/// How many rows and columns lie between the outermost of `cells`.
fn spread(cells: &[Cell]) -> u32 {
    extent(cells.iter().copied()).map_or(0, |(first, last)| {
        (last.col() - first.col()) + (last.row() - first.row())
    })
}

fn contents(board: &Board) -> String {
    let mut items = shades(board);
    let mut pieces = cells_by(board, Piece::on);
    pieces.sort_by_cached_key(|(piece, _)| {
        let is_blue = piece.stone == Some(Player::Blue);
        (
            piece.paragraph(),
            piece.number(),
            is_blue,
            piece.label.map(|label| label.to_string()),
        )
    });
    for (piece, cover) in layered(board, pieces, Piece::on) {
        let prefix = piece.label.map(|label| escaped(&label.to_string()));
        let terms = prefixed(prefix, &cover);
        items.push(Item {
            paragraph: piece.paragraph(),
            keyword: piece.keyword(),
            terms,
        });
    }
    let paragraphs = items.chunk_by(|a, b| a.paragraph == b.paragraph);
    paragraphs.map(paragraph).collect::<Vec<_>>().join("\n")
}

/// One paragraph of `contents`. A keyword is written only where it changes, and stays on the line of its first term.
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

/// The words of a set. A minus has no space round it.
fn words(cover: &Cover) -> Vec<String> {
    let mut words: Vec<String> = cover.kept.iter().map(Term::to_string).collect();
    let mut removed = cover.removed.iter().map(Term::to_string);
    if let (Some(last_kept), Some(first_removed)) = (words.last_mut(), removed.next()) {
        *last_kept += &format!("-{first_removed}");
    }
    words.extend(removed);
    words
}

/// The words of an item of `contents`. A prefix or a minus needs parentheses to cover several terms.
fn prefixed(prefix: Option<String>, cover: &Cover) -> Vec<String> {
    let mut words = words(cover);
    let is_difference = !cover.removed.is_empty();
    let needs_parentheses = match prefix {
        Some(_) => is_difference || words.len() > 1,
        None => is_difference && words.len() > 1,
    };
    if needs_parentheses {
        words[0].insert(0, '(');
        let last = words.len() - 1;
        words[last].push(')');
    }
    if let (Some(prefix), Some(first)) = (prefix, words.first_mut()) {
        *first = format!("{prefix}:{first}");
    }
    words
}

/// For each key, in the order of first use, its cells row by row.
fn cells_by<K: Copy + Eq + Hash>(
    board: &Board,
    key_of: impl Fn(&Spot) -> Option<K>,
) -> Vec<(K, Vec<Cell>)> {
    let mut groups: Vec<(K, Vec<Cell>)> = Vec::new();
    let mut places = foldhash::HashMap::default();
    for (cell, spot) in board.cells() {
        let Some(key) = key_of(spot) else {
            continue;
        };
        let place = *places.entry(key).or_insert(groups.len());
        if place == groups.len() {
            groups.push((key, Vec::new()));
        }
        let (_, cells) = &mut groups[place];
        cells.push(cell);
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
