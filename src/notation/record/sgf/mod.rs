//! SGF for Hex, and Little Golem's dialect of it.

mod tokens;
mod tree;

use self::tokens::{Token, Tokens};
use self::tree::{Property, Tree, is_ending, is_move};
use super::formats::FORMATS;
use crate::board::{Coordinate, Label, Mark, Player};
use crate::game::{Block, Details, NodeMark, Record, RecordedMove, Step, Swap};
use crate::notation::markup::read_label;
use crate::options::GameOptions;
use crate::source::{Diagnostic, Passage, Result, Warnings, board_side, is_blank, quoted};

/// Whether a tree starts here: `(;`, then a property or nothing.
pub(super) fn starts(text: &str) -> bool {
    let text = text.trim_start_matches(is_blank);
    let node = text
        .strip_prefix('(')
        .and_then(|rest| rest.trim_start_matches(is_blank).strip_prefix(';'));
    node.map(str::trim_start).is_some_and(|node| {
        node.starts_with([';', '('])
            || node
                .trim_start_matches(|letter: char| letter.is_ascii_alphabetic())
                .trim_start()
                .starts_with('[')
    }) || text
        .strip_prefix("(;)")
        .is_some_and(|rest| rest.chars().all(is_blank))
}

fn first_tree(text: &str) -> Option<usize> {
    text.match_indices('(')
        .map(|(at, _)| at)
        .find(|at| starts(&text[*at..]))
}

/// Each game's text. What stands between them is skipped.
pub(super) fn trees(mut text: &str) -> Vec<&str> {
    let mut trees = Vec::new();
    while let Some(start) = first_tree(text) {
        let (mut tokens, mut depth) = (Tokens::new(&text[start..]), 0_usize);
        tokens.find(|token| {
            depth =
                depth + usize::from(*token == Token::Open) - usize::from(*token == Token::Close);
            depth == 0
        });
        trees.push(&text[start..text.len() - tokens.rest.len()]);
        text = tokens.rest;
    }
    trees
}

pub(super) fn read(
    text: &Passage,
    options: &GameOptions,
    warnings: &mut Warnings,
) -> Result<Record> {
    let tree = Tree::parse(text);
    let line = tree.line(options.variation.as_ref(), text, warnings);
    let root = |name: &[u8; 2]| {
        line.first()?
            .iter()
            .find(|property| property.name == *name)
            .map(|property| property.value)
    };
    let moves = || {
        line.iter()
            .copied()
            .flatten()
            .filter(|property| is_move(property) && !is_ending(property.value))
    };
    let mut record = Record::new(text);

    let is_two_letters =
        |value: &&str| value.len() == 2 && value.bytes().all(|letter| letter.is_ascii_alphabetic());
    let other_game = match root(b"GM") {
        Some(number) => {
            (number != "11").then(|| (number, format!("GM is {}, and Hex is 11", quoted(number))))
        }
        None if tree.is_little_golem => root(b"KM").map(|komi| (komi, "it has a komi".into())),
        None => moves()
            .next()
            .map(|first| first.value)
            .filter(is_two_letters)
            .map(|first| {
                (
                    first,
                    "it has no GM[11], and its moves look like Go's".into(),
                )
            }),
    };
    if let Some((place, cause)) = other_game {
        let problem = Diagnostic::new("other-game", format!("this is not a game of Hex: {cause}"));
        return Err(problem
            .with_hint(format!("games of Hex are read from {FORMATS}"))
            .at(&text.part(place)));
    }
    if let Some(size) = root(b"SZ") {
        (record.rows, record.cols) = read_size(size).ok_or_else(|| {
            Diagnostic::new("bad-value", format!("{} is not a size", quoted(size)))
                .with_hint("SZ is a number, or columns:rows")
                .at(&text.part(size))
        })?;
    }
    if !tree.is_closed {
        warnings.push(text, &text[text.len()..], || {
            Diagnostic::new("unclosed", "the game ends before its last `)`")
                .with_hint("the file may be cut short")
        });
    }

    let is_little_golem = tree.is_little_golem;
    let detail = |name: &[u8; 2]| plain_text(root(name)?, is_little_golem);
    record.details = Details {
        // On Little Golem too, although its first player's moves are `W`.
        red: detail(b"PB"),
        blue: detail(b"PW"),
        result: detail(b"RE"),
        // Little Golem has this for a game outside any tournament.
        event: detail(b"EV").filter(|event| event != "null"),
        date: detail(b"DT"),
        comment: detail(b"GC").or_else(|| detail(b"C ").filter(|_| !line[0].iter().any(is_move))),
    };

    let mut reader = Reader {
        record,
        warnings,
        is_little_golem: tree.is_little_golem,
    };
    let swap = options.swap.unwrap_or_else(|| {
        infer_swap(
            moves().skip_while(|played| !is_swap(played.value)),
            root(b"AP").unwrap_or_default(),
        )
    });
    for node in &line {
        reader.record.push(Step::Node, text);
        // Whatever their order in the node: the set-up, then the move, then the marks on the result.
        node.iter().for_each(|property| reader.setup(property));
        node.iter()
            .filter(|property| is_move(property) && !is_ending(property.value))
            .for_each(|property| reader.play(property, swap));
        node.iter().for_each(|property| reader.mark(property));
        reader.comment(node);
    }
    Ok(reader.record)
}

/// A value without its escapes, or `None` if it is empty. Little Golem escapes nothing.
fn plain_text(value: &str, is_little_golem: bool) -> Option<String> {
    let mut text = String::with_capacity(value.len());
    let mut characters = value.chars().filter(|character| *character != '\r');
    while let Some(character) = characters.next() {
        match character {
            // An escaped line end is no part of the text.
            '\\' if !is_little_golem => text.extend(characters.next().filter(|next| *next != '\n')),
            _ => text.push(character),
        }
    }
    (!text.is_empty()).then_some(text)
}

/// Rows, then columns.
fn read_size(value: &str) -> Option<(u64, u64)> {
    let (cols, rows) = value.split_once(':').unwrap_or((value, value));
    board_side(rows).zip(board_side(cols))
}

fn is_swap(value: &str) -> bool {
    ["swap", "swap-pieces"]
        .iter()
        .any(|word| word.eq_ignore_ascii_case(value))
}

/// Older programs wrote `swap-pieces` for a swap of sides, so it is told from who moves next.
fn infer_swap<'a, 'b: 'a>(
    mut from_swap: impl Iterator<Item = &'a Property<'b>>,
    program: &str,
) -> Swap {
    let is_sides = match (from_swap.next(), from_swap.next()) {
        (Some(swap), Some(next)) => swap.name == next.name,
        (swap, _) => {
            let minor = program
                .strip_prefix("HexGui:0.")
                .map(|rest| rest.bytes().take_while(u8::is_ascii_digit).count());
            let is_old = minor == Some(1)
                || program.starts_with("HexGui:1.0.")
                || program.starts_with("Hex-benzene");
            is_old || swap.is_some_and(|swap| swap.value.eq_ignore_ascii_case("swap"))
        }
    };
    if is_sides { Swap::Sides } else { Swap::Pieces }
}

struct Reader<'a> {
    record: Record,
    warnings: &'a mut Warnings,
    is_little_golem: bool,
}

impl Reader<'_> {
    /// On Little Golem, White is the first colour.
    fn player(&self, letter: u8) -> Player {
        if (letter == b'B') != self.is_little_golem {
            Player::Red
        } else {
            Player::Blue
        }
    }

    fn place(&self, name: &str) -> Option<Coordinate> {
        match name.as_bytes() {
            [column, row]
                if self.is_little_golem
                    && column.is_ascii_alphabetic()
                    && row.is_ascii_alphabetic() =>
            {
                let [x, y] =
                    [column, row].map(|letter| i64::from(letter.to_ascii_lowercase() - b'a'));
                Some(Coordinate { x, y })
            }
            _ => Coordinate::from_name(name.trim()),
        }
    }

    fn play(&mut self, &Property { name, value }: &Property<'_>, swap: Swap) {
        let played = match value.to_ascii_lowercase().as_str() {
            "" | "pass" => RecordedMove::Pass,
            "swap-sides" => RecordedMove::Swap(Swap::Sides),
            word if is_swap(word) => RecordedMove::Swap(if self.is_little_golem {
                Swap::Pieces
            } else {
                swap
            }),
            _ => self
                .place(value)
                .map_or(RecordedMove::Unreadable, RecordedMove::Stone),
        };
        self.record
            .push(Step::Move(Some(self.player(name[0])), played), value);
    }

    fn comment(&mut self, node: &[Property<'_>]) {
        let has_move = node
            .iter()
            .any(|property| is_move(property) && !is_ending(property.value));
        if let Some(comment) = node
            .iter()
            .find(|property| has_move && property.name == *b"C ")
            && let Some(text) = plain_text(comment.value, self.is_little_golem)
        {
            self.record.push(Step::Comment(text), comment.value);
        }
    }

    fn setup(&mut self, &Property { name, value }: &Property<'_>) {
        let stone = match &name {
            b"AB" | b"AW" => Some(self.player(name[1])),
            b"AE" => None,
            _ => return,
        };
        self.on_block(value, |block| Step::Setup(block, stone));
    }

    fn mark(&mut self, &Property { name, value }: &Property<'_>) {
        let (cells, label) = match &name {
            b"SL" => return self.on_block(value, |block| Step::Mark(NodeMark::Shade(block))),
            b"TR" => (value, Some(Label::mark(Mark::Triangle))),
            b"SQ" => (value, Some(Label::mark(Mark::Square))),
            b"CR" => (value, Some(Label::mark(Mark::Circle))),
            b"MA" => (value, Some(Label::mark(Mark::Cross))),
            b"LB" => match value.split_once(':').filter(|(_, text)| !text.is_empty()) {
                Some((cell, text)) => (
                    cell,
                    read_label(
                        &self.record.text,
                        text.trim().trim_start_matches('\\'),
                        self.warnings,
                    ),
                ),
                None => return,
            },
            _ => return,
        };
        label.into_iter().for_each(|label| {
            self.on_block(cells, |block| Step::Mark(NodeMark::Label(block, label)))
        });
    }

    fn on_block(&mut self, value: &str, step: impl FnOnce(Block) -> Step) {
        let (first, last) = value.split_once(':').unwrap_or((value, value));
        match self.place(first).zip(self.place(last)) {
            Some((first, last)) => self.record.push(step(Block(first, last)), value),
            // Programs list the edges among the stones.
            None if ["", "north", "south", "east", "west"]
                .iter()
                .any(|word| word.eq_ignore_ascii_case(value)) => {}
            None => self.warnings.push(&self.record.text, value, || {
                Diagnostic::new("bad-cell", format!("{} is not a cell", quoted(value)))
                    .with_hint("a cell is like `c3`, and a block like `a1:c3`")
            }),
        }
    }
}
