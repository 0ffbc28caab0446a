//! An SGF game tree. It is flat, since real ones are too deep for recursion.

use std::ops::Range;

use super::tokens::{Token, Tokens};

#[derive(Clone, Copy)]
pub(super) struct Property<'a> {
    /// Its first two capitals; older files spell names out, as in `AddBlack`.
    pub name: [u8; 2],
    written_name: &'a str,
    /// One value. A property with several stands once for each.
    pub value: &'a str,
}

impl<'a> Property<'a> {
    fn named(written_name: &'a str) -> Self {
        Self {
            name: short_name(written_name),
            written_name,
            value: "",
        }
    }

    /// Its whole name, as SGF has it today.
    pub fn capitals(&self) -> impl Iterator<Item = u8> {
        capitals(self.written_name)
    }
}

/// For a property that has no name of one or two capitals.
const UNKNOWN_NAME: [u8; 2] = *b"??";
/// For a value that stands first in its node.
const NO_NAME: [u8; 2] = *b"  ";

struct Node {
    parent: usize,
    /// Its place among its parent's children, from 1.
    branch: usize,
    children: usize,
    properties: Range<usize>,
}

pub(super) struct Tree<'a> {
    /// Node 0 stands before the root. Every node comes after its parent.
    nodes: Vec<Node>,
    properties: Vec<Property<'a>>,
    pub is_little_golem: bool,
    pub is_closed: bool,
    /// What looks like a move, but belongs to no node.
    pub strays: Vec<&'a str>,
    /// Moves that stand between a comment that seems to end too soon and a `]` that would end it: the first of each run.
    pub maybe_quoted: Vec<&'a str>,
}

fn capitals(name: &str) -> impl Iterator<Item = u8> {
    let has_capitals = name.bytes().any(|letter| letter.is_ascii_uppercase());
    name.bytes()
        .filter(move |letter| !has_capitals || letter.is_ascii_uppercase())
        .map(|letter| letter.to_ascii_uppercase())
}

fn short_name(name: &str) -> [u8; 2] {
    let mut letters = capitals(name);
    let first = letters.next().unwrap_or(b' ');
    let second = letters.next().unwrap_or(b' ');
    if letters.next().is_some() {
        UNKNOWN_NAME
    } else {
        [first, second]
    }
}

/// The move that a value ends with, where the value has lost its own `]`.
fn swallowed_move(value: &str) -> Option<&str> {
    // Most values are two letters, for which a search that has to be set up is slow.
    let last_node = value.bytes().rposition(|byte| byte == b';')?;
    let played = value[last_node + 1..]
        .trim_start()
        .strip_prefix(['B', 'W'])?
        .strip_prefix('[')?;
    played.chars().all(char::is_alphanumeric).then_some(played)
}

/// Whether the `]` that ends a value may have been meant to close a bracket in it.
fn has_open_bracket(value: &str) -> bool {
    value.rfind('[') > value.rfind(']')
}

pub(super) fn is_move(property: &Property<'_>) -> bool {
    matches!(&property.name, b"B " | b"W ")
}

/// A move that takes a number, as against a resignation.
pub(super) fn is_played(property: &Property<'_>) -> bool {
    let ends_game = ["resign", "forfeit"]
        .iter()
        .any(|word| word.eq_ignore_ascii_case(property.value));
    is_move(property) && !ends_game
}

impl<'a> Tree<'a> {
    pub fn parse(text: &'a str) -> Self {
        let tokens = Tokens::new(text);
        let start = Node {
            parent: 0,
            branch: 1,
            children: 0,
            properties: 0..0,
        };
        let mut tree = Self {
            nodes: vec![start],
            properties: Vec::new(),
            is_little_golem: tokens.is_little_golem,
            is_closed: false,
            strays: Vec::new(),
            maybe_quoted: Vec::new(),
        };
        let mut forks = Vec::new();
        let mut current = 0;
        let unknown = Property {
            name: UNKNOWN_NAME,
            ..Property::named("")
        };
        // The property that the next value belongs to.
        let mut open = unknown;
        // The first property after the latest comment, if that seems to end too soon.
        let mut after_cut_comment = None;
        for token in tokens {
            match token {
                Token::Open => forks.push(current),
                Token::Close => current = forks.pop().unwrap_or(0),
                Token::Node => {
                    current = tree.add_child(current);
                    open = Property::named("");
                }
                Token::Name(written) => open = Property::named(written),
                // Neither is a move in SGF, though both are typed as one.
                Token::Value(value) if open.name == NO_NAME || open.name == *b"R " => {
                    tree.strays.push(value)
                }
                Token::Value(value) if current == tree.nodes.len() - 1 => {
                    tree.strays.extend(swallowed_move(value));
                    tree.properties.push(Property {
                        value: value.trim(),
                        ..open
                    });
                    tree.nodes[current].properties.end += 1;
                    if open.name == *b"C " {
                        after_cut_comment =
                            has_open_bracket(value).then_some(tree.properties.len());
                    }
                }
                Token::Value(value) if is_move(&open) => tree.strays.push(value),
                Token::StrayCell(cell) => {
                    tree.strays.push(cell);
                    open = unknown;
                }
                Token::StrayBracket => {
                    if let Some(first) = after_cut_comment.take() {
                        let played = tree.properties[first..].iter().find(|next| is_played(next));
                        tree.maybe_quoted.extend(played.map(|played| played.value));
                    }
                }
                Token::Value(_) | Token::Other => {}
            }
        }
        tree.is_closed = forks.is_empty();
        tree
    }

    /// Gives the new node's index.
    fn add_child(&mut self, parent: usize) -> usize {
        self.nodes[parent].children += 1;
        let end = self.properties.len();
        self.nodes.push(Node {
            parent,
            branch: self.nodes[parent].children,
            children: 0,
            properties: end..end,
        });
        self.nodes.len() - 1
    }

    /// Every node in the order of the text, which is each line to its end before the lines that part from it.
    pub fn nodes(&self) -> Vec<Visit<'_, 'a>> {
        let visit = |node: &Node| Visit {
            properties: &self.properties[node.properties.clone()],
            follows_a_branch: node.branch > 1,
            precedes_a_branch: node.branch < self.nodes[node.parent].children,
        };
        self.nodes[1..].iter().map(visit).collect()
    }
}

pub(super) struct Visit<'t, 'a> {
    pub properties: &'t [Property<'a>],
    /// Whether an earlier branch starts from its parent.
    pub follows_a_branch: bool,
    /// Whether a later branch starts from its parent.
    pub precedes_a_branch: bool,
}
