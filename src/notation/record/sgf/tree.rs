//! An SGF game tree, flat, since real ones are too deep for recursion; and the choice of a line through it.

use std::ops::Range;

use super::tokens::{Token, Tokens};
use crate::options::Variation;
use crate::source::{Diagnostic, Passage, Warnings, count};

#[derive(Clone, Copy)]
pub(super) struct Property<'a> {
    /// Its first two capitals; older files spell names out, as in `AddBlack`.
    pub name: [u8; 2],
    /// One value. A property with several stands once for each.
    pub value: &'a str,
}

/// For a property that has no name of one or two capitals.
const UNKNOWN_NAME: [u8; 2] = *b"??";
/// For a value that stands first in its node.
const NO_NAME: [u8; 2] = *b"  ";
/// The most forks that a hint spells out.
const MOST_FORKS_IN_HINT: usize = 60;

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

fn short_name(name: &str) -> [u8; 2] {
    let has_capitals = name.bytes().any(|letter| letter.is_ascii_uppercase());
    let mut letters = name
        .bytes()
        .filter(|letter| !has_capitals || letter.is_ascii_uppercase())
        .map(|letter| letter.to_ascii_uppercase());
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
        let mut name = UNKNOWN_NAME;
        // The first property after the latest comment, if that seems to end too soon.
        let mut after_cut_comment = None;
        for token in tokens {
            match token {
                Token::Open => forks.push(current),
                Token::Close => current = forks.pop().unwrap_or(0),
                Token::Node => {
                    current = tree.add_child(current);
                    name = NO_NAME;
                }
                Token::Name(written) => name = short_name(written),
                // Neither is a move in SGF, though both are typed as one.
                Token::Value(value) if name == NO_NAME || name == *b"R " => tree.strays.push(value),
                Token::Value(value) if current == tree.nodes.len() - 1 => {
                    tree.strays.extend(swallowed_move(value));
                    tree.properties.push(Property {
                        name,
                        value: value.trim(),
                    });
                    tree.nodes[current].properties.end += 1;
                    if name == *b"C " {
                        after_cut_comment =
                            has_open_bracket(value).then_some(tree.properties.len());
                    }
                }
                Token::Value(value) if is_move(&Property { name, value }) => {
                    tree.strays.push(value)
                }
                Token::StrayCell(cell) => {
                    tree.strays.push(cell);
                    name = UNKNOWN_NAME;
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

    fn properties(&self, node: usize) -> &[Property<'a>] {
        &self.properties[self.nodes[node].properties.clone()]
    }

    /// Each node's properties along the line that takes `branches` at its forks, and then the first.
    pub fn line(
        &self,
        branches: Option<&Variation>,
        text: &Passage,
        warnings: &mut Warnings,
    ) -> Vec<&[Property<'a>]> {
        let mut choices = branches
            .into_iter()
            .flat_map(|Variation { branches, place }| {
                branches.iter().map(move |branch| (*branch, place))
            });
        let mut line = Vec::new();
        let mut last = 0;
        let mut wanted = 1;
        let mut forks = 0;
        for (index, node) in self.nodes.iter().enumerate().skip(1) {
            if node.parent != last || node.branch != wanted {
                continue;
            }
            line.push(self.properties(index));
            last = index;
            wanted = 1;
            if node.children <= 1 {
                continue;
            }
            forks += 1;
            match choices.next() {
                Some((branch, _)) if branch <= node.children => wanted = branch,
                Some((_, place)) => warnings.push(place, place, || {
                    no_such_line(format!("fork {forks} has only {} branches", node.children))
                }),
                None => {}
            }
        }
        if let Some((_, place)) = choices.find(|(branch, _)| *branch > 1) {
            warnings.push(place, place, || {
                no_such_line(format!("this line has only {}", count(forks, "fork")))
            });
        }
        if branches.is_none() && line.len() + 1 < self.nodes.len() {
            self.mention_longer_line(last, text, warnings);
        }
        line
    }

    /// The first branch can be a stub, with the real game in another.
    fn mention_longer_line(&self, shown: usize, text: &Passage, warnings: &mut Warnings) {
        let moves = self.moves_up_to_each_node();
        // Reversed, since the last of equals wins and the first is wanted.
        let longest = (0..moves.len())
            .rev()
            .max_by_key(|node| moves[*node])
            .unwrap_or(shown);
        if moves[longest] <= moves[shown] {
            return;
        }
        let turns = self.turns_towards(longest);
        let parting = turns.iter().find(|node| self.nodes[**node].branch > 1);
        let first_property = parting.and_then(|node| self.properties(*node).first());
        let place: &str = first_property.map_or(text, |property| property.value);
        warnings.push(text, place, || {
            let shown_moves = count(moves[shown], "move");
            let message = format!(
                "the first line has {shown_moves}, and another has {}",
                moves[longest]
            );
            let variation = self.variation_text(&turns);
            Diagnostic::new("longer-line", message).with_hint(format!(
                "variation={variation} shows that one, and variation=1 this one without a warning"
            ))
        });
    }

    fn moves_up_to_each_node(&self) -> Vec<usize> {
        let mut moves = vec![0; self.nodes.len()];
        for (index, node) in self.nodes.iter().enumerate().skip(1) {
            let own_moves = self
                .properties(index)
                .iter()
                .filter(|property| is_played(property))
                .count();
            moves[index] = moves[node.parent] + own_moves;
        }
        moves
    }

    /// The node taken at each fork on the way to `end`, up to the last one that is not a first branch.
    fn turns_towards(&self, end: usize) -> Vec<usize> {
        let mut turns = Vec::new();
        let mut index = end;
        while index > 0 {
            let node = &self.nodes[index];
            let follows_fork = self.nodes[node.parent].children > 1;
            if follows_fork && (node.branch > 1 || !turns.is_empty()) {
                turns.push(index);
            }
            index = node.parent;
        }
        turns.reverse();
        turns
    }

    /// As `variation` takes it: `1.3.2`.
    fn variation_text(&self, turns: &[usize]) -> String {
        let branches: Vec<String> = turns
            .iter()
            .take(MOST_FORKS_IN_HINT)
            .map(|node| self.nodes[*node].branch.to_string())
            .collect();
        branches.join(".")
    }
}

fn no_such_line(message: String) -> Diagnostic {
    Diagnostic::new("bad-value", message)
        .with_hint("`variation` has the branch to take at each fork, from 1; the first is taken")
}
