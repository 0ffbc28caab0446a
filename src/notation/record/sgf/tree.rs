//! An SGF game tree, flat, since real ones are too deep for recursion; and the choice of a line through it.

use std::ops::Range;

use super::tokens::{Token, Tokens};
use crate::source::{Diagnostic, Passage, Warnings, count};

#[derive(Clone, Copy)]
pub(super) struct Property<'a> {
    /// Its first two capitals; older files spell names out, as in `AddBlack`.
    pub name: [u8; 2],
    /// One value. A property with several stands once for each.
    pub value: &'a str,
}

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
}

fn short_name(name: &str) -> [u8; 2] {
    let has_capitals = name.bytes().any(|letter| letter.is_ascii_uppercase());
    let mut letters = name
        .bytes()
        .filter(|letter| !has_capitals || letter.is_ascii_uppercase())
        .map(|letter| letter.to_ascii_uppercase());
    let short = [(); 2].map(|()| letters.next().unwrap_or(b' '));
    if letters.next().is_some() {
        *b"??"
    } else {
        short
    }
}

pub(super) fn is_move(property: &Property<'_>) -> bool {
    matches!(&property.name, b"B " | b"W ")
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
        };
        let (mut forks, mut current, mut name) = (Vec::new(), 0, *b"??");
        for token in tokens {
            match token {
                Token::Open => forks.push(current),
                Token::Close => current = forks.pop().unwrap_or(0),
                Token::Node => {
                    tree.nodes[current].children += 1;
                    let (branch, end) = (tree.nodes[current].children, tree.properties.len());
                    tree.nodes.push(Node {
                        parent: current,
                        branch,
                        children: 0,
                        properties: end..end,
                    });
                    current = tree.nodes.len() - 1;
                }
                Token::Name(written) => name = short_name(written),
                Token::Value(value) if current == tree.nodes.len() - 1 => {
                    tree.properties.push(Property {
                        name,
                        value: value.trim(),
                    });
                    tree.nodes[current].properties.end += 1;
                }
                Token::Value(_) | Token::Other => {}
            }
        }
        Self {
            is_closed: forks.is_empty(),
            ..tree
        }
    }

    fn properties(&self, node: usize) -> &[Property<'a>] {
        &self.properties[self.nodes[node].properties.clone()]
    }

    /// Each node's properties along the line that takes `branches` at its forks, and then the first.
    pub fn line(
        &self,
        branches: Option<&(Vec<usize>, Passage)>,
        text: &Passage,
        warnings: &mut Warnings,
    ) -> Vec<&[Property<'a>]> {
        let mut choices = branches
            .into_iter()
            .flat_map(|(branches, place)| branches.iter().map(move |branch| (*branch, place)));
        let (mut line, mut last, mut wanted, mut forks) = (Vec::new(), 0, 1, 0);
        for (index, node) in self.nodes.iter().enumerate().skip(1) {
            if node.parent != last || node.branch != wanted {
                continue;
            }
            line.push(self.properties(index));
            (last, wanted) = (index, 1);
            forks += usize::from(node.children > 1);
            match (node.children > 1).then(|| choices.next()).flatten() {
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
        if branches.is_none() {
            self.mention_longer_line(last, text, warnings);
        }
        line
    }

    /// The first branch can be a stub, with the real game in another.
    fn mention_longer_line(&self, shown: usize, text: &Passage, warnings: &mut Warnings) {
        let mut moves = vec![0; self.nodes.len()];
        for (index, node) in self.nodes.iter().enumerate().skip(1) {
            let is_numbered =
                |property: &&Property<'_>| is_move(property) && !super::is_ending(property.value);
            moves[index] =
                moves[node.parent] + self.properties(index).iter().filter(is_numbered).count();
        }
        let Some(longest) = (0..moves.len())
            .rev()
            .max_by_key(|node| moves[*node])
            .filter(|node| moves[*node] > moves[shown])
        else {
            return;
        };
        let ancestors = std::iter::successors(Some(longest), |node| {
            Some(self.nodes[*node].parent).filter(|parent| *parent > 0)
        });
        let turns = ancestors.filter(|node| self.nodes[self.nodes[*node].parent].children > 1);
        let mut turns: Vec<usize> = turns
            .skip_while(|node| self.nodes[*node].branch == 1)
            .collect();
        turns.reverse();
        let parting = turns
            .iter()
            .find(|node| self.nodes[**node].branch > 1)
            .and_then(|node| self.properties(*node).first());
        warnings.push(
            text,
            parting.map_or(text, |property| property.value),
            || {
                let path: Vec<String> = turns
                    .iter()
                    .take(60)
                    .map(|node| self.nodes[*node].branch.to_string())
                    .collect();
                Diagnostic::new(
                    "longer-line",
                    format!(
                        "the first line has {}, and another has {}",
                        count(moves[shown], "move"),
                        moves[longest]
                    ),
                )
                .with_hint(format!(
                    "variation={} shows that one, and variation=1 this one without a warning",
                    path.join(".")
                ))
            },
        );
    }
}

fn no_such_line(message: String) -> Diagnostic {
    Diagnostic::new("bad-value", message)
        .with_hint("`variation` has the branch to take at each fork, from 1; the first is taken")
}
