//! SGF for Hex, and Little Golem's dialect of it.

mod tokens;
mod tree;

use self::tokens::{Token, Tokens};
use self::tree::{Property, Tree, is_ending, is_move};
use super::{FORMATS, Game};
use crate::board::{Block, Coordinate, Label, Mark, Move, Player, Step, Swap};
use crate::notation::markup::read_label;
use crate::options::Values;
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

pub(super) fn read(text: &Passage, values: &Values, warnings: &mut Warnings) -> Result<Game> {
    let tree = Tree::parse(text);
    let line = tree.line(values.variation.as_ref(), text, warnings);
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
    let mut game = Game::new(text);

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
        game.size = read_size(size).ok_or_else(|| {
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

    let mut reader = Reader {
        game,
        warnings,
        is_little_golem: tree.is_little_golem,
    };
    let swap = values.swap.unwrap_or_else(|| {
        infer_swap(
            moves().skip_while(|played| !is_swap(played.value)),
            root(b"AP").unwrap_or_default(),
        )
    });
    for node in &line {
        reader.game.push(Step::Node, text);
        // Whatever their order in the node: the set-up, then the move, then the marks on the result.
        node.iter().for_each(|property| reader.setup(property));
        node.iter()
            .filter(|property| is_move(property) && !is_ending(property.value))
            .for_each(|property| reader.play(property, swap));
        node.iter().for_each(|property| reader.mark(property));
    }
    Ok(reader.game)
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
    game: Game,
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
            "" | "pass" => Move::Pass,
            "swap-sides" => Move::Swap(Swap::Sides),
            word if is_swap(word) => Move::Swap(if self.is_little_golem {
                Swap::Pieces
            } else {
                swap
            }),
            _ => self.place(value).map_or(Move::Unreadable, Move::Stone),
        };
        self.game
            .push(Step::Move(Some(self.player(name[0])), played), value);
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
            b"SL" => return self.on_block(value, Step::Shade),
            b"TR" => (value, Some(Label::mark(Mark::Triangle))),
            b"SQ" => (value, Some(Label::mark(Mark::Square))),
            b"CR" => (value, Some(Label::mark(Mark::Circle))),
            b"MA" => (value, Some(Label::mark(Mark::Cross))),
            b"LB" => match value.split_once(':').filter(|(_, text)| !text.is_empty()) {
                Some((cell, text)) => (
                    cell,
                    read_label(
                        &self.game.text,
                        text.trim().trim_start_matches('\\'),
                        self.warnings,
                    ),
                ),
                None => return,
            },
            _ => return,
        };
        label
            .into_iter()
            .for_each(|label| self.on_block(cells, |block| Step::Label(block, label)));
    }

    fn on_block(&mut self, value: &str, step: impl FnOnce(Block) -> Step) {
        let (first, last) = value.split_once(':').unwrap_or((value, value));
        match self.place(first).zip(self.place(last)) {
            Some((first, last)) => self.game.push(step([first, last]), value),
            // Programs list the edges among the stones.
            None if ["", "north", "south", "east", "west"]
                .iter()
                .any(|word| word.eq_ignore_ascii_case(value)) => {}
            None => self.warnings.push(&self.game.text, value, || {
                Diagnostic::new("bad-cell", format!("{} is not a cell", quoted(value)))
                    .with_hint("a cell is like `c3`, and a block like `a1:c3`")
            }),
        }
    }
}
