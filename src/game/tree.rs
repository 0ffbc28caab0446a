//! The nodes of a game. They lie in one list, so that no walk through them needs recursion.

use std::ops::{Index, IndexMut};

use super::change::Change;
use super::moves::Move;
use crate::board::Player;

/// A node's place in its tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct NodeId(usize);

/// One step of a game: a move, a change that belongs to no move, or both.
#[derive(Clone, Default)]
pub(super) struct Node {
    /// The first child goes on with the main line.
    children: Vec<NodeId>,
    /// The move has no comment here, since the node holds that.
    pub played: Option<Move>,
    pub changes: Vec<Change>,
    pub comment: Option<String>,
    /// Who moves next, where a record says so.
    pub turn: Option<Player>,
}

#[derive(Clone)]
pub(super) struct Tree {
    nodes: Vec<Node>,
}

impl Tree {
    /// The root never has a move.
    pub const ROOT: NodeId = NodeId(0);

    pub fn new() -> Self {
        Self {
            nodes: vec![Node::default()],
        }
    }

    /// Gives `parent` a new, last child.
    pub fn add(&mut self, parent: NodeId, played: Option<Move>) -> NodeId {
        let child = NodeId(self.nodes.len());
        self.nodes.push(Node {
            played,
            ..Node::default()
        });
        self[parent].children.push(child);
        child
    }

    /// The nodes from the root to a leaf, by the first child of each.
    pub fn main_line(&self) -> Vec<NodeId> {
        let first_child = |node: &NodeId| self[*node].children.first().copied();
        std::iter::successors(Some(Self::ROOT), first_child).collect()
    }

    /// A tree of just the nodes of `line`, which starts at the root, and the last of them.
    pub fn only(&self, line: &[NodeId]) -> (Self, NodeId) {
        let copy = |(index, node): (usize, &NodeId)| Node {
            children: Vec::from_iter((index + 1 < line.len()).then_some(NodeId(index + 1))),
            ..self[*node].clone()
        };
        let nodes = line.iter().enumerate().map(copy).collect();
        (Self { nodes }, NodeId(line.len() - 1))
    }
}

impl Index<NodeId> for Tree {
    type Output = Node;

    fn index(&self, node: NodeId) -> &Node {
        &self.nodes[node.0]
    }
}

impl IndexMut<NodeId> for Tree {
    fn index_mut(&mut self, node: NodeId) -> &mut Node {
        &mut self.nodes[node.0]
    }
}

/// Adds a paragraph to a comment.
pub(super) fn add_comment(comment: &mut Option<String>, paragraph: &str) {
    match comment {
        Some(earlier) => *earlier += &format!("\n\n{paragraph}"),
        None => *comment = Some(paragraph.into()),
    }
}
