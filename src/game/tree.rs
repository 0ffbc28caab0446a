//! The nodes of a game. They lie in one list, so that no walk through them needs recursion.

use std::ops::{Index, IndexMut, Range};

use super::change::Change;
use super::moves::Move;
use crate::board::Player;

/// A node's place in its tree.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct NodeId(usize);

/// One step of a game: a move, a change that belongs to no move, or both.
#[derive(Clone, Default)]
pub(crate) struct Node {
    parent: NodeId,
    /// The first child goes on with the main line.
    children: Vec<NodeId>,
    /// The move has no comment here, since the node holds that.
    pub played: Option<Move>,
    pub changes: Vec<Change>,
    pub comment: Option<String>,
    /// Who moves next, where a record says so.
    pub turn: Option<Player>,
    /// Where it starts in a record's text.
    pub span: Range<usize>,
}

impl Node {
    pub fn sets_up(&self) -> bool {
        self.changes
            .iter()
            .any(|change| matches!(change, Change::Setup(_, Some(_))))
    }
}

#[derive(Clone)]
pub(crate) struct Tree {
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
            parent,
            played,
            ..Node::default()
        });
        let siblings = &mut self[parent].children;
        // Nearly every node has one child, and a long game has many nodes.
        if siblings.is_empty() {
            siblings.reserve_exact(1);
        }
        siblings.push(child);
        child
    }

    /// Makes room for that many more nodes, which are too large to move cheaply.
    pub fn reserve(&mut self, nodes: usize) {
        self.nodes.reserve(nodes);
    }

    pub fn len(&self) -> usize {
        self.nodes.len()
    }

    pub fn children(&self, node: NodeId) -> &[NodeId] {
        &self[node].children
    }

    pub fn parent(&self, node: NodeId) -> NodeId {
        self[node].parent
    }

    /// The node's place among its parent's children, from 1.
    pub fn branch_of(&self, node: NodeId) -> usize {
        // Children are added in the order of their ids.
        let siblings = self.children(self[node].parent);
        siblings.partition_point(|sibling| sibling.0 <= node.0)
    }

    /// For each node, the first that is `wanted` on its main line, which starts with the node itself.
    pub fn first_from_each(
        &self,
        wanted: impl Fn(&Node) -> bool,
    ) -> impl Fn(NodeId) -> Option<NodeId> {
        let mut found = vec![None; self.len()];
        // A child comes after its parent, so one pass from the back is enough.
        for (index, node) in self.nodes.iter().enumerate().rev() {
            let later = node.children.first().and_then(|child| found[child.0]);
            found[index] = if wanted(node) {
                Some(NodeId(index))
            } else {
                later
            };
        }
        move |node| found[node.0]
    }

    /// Whether the node is the first of a branch at a fork.
    pub fn starts_a_branch(&self, node: NodeId) -> bool {
        node != Self::ROOT && self.children(self[node].parent).len() > 1
    }

    /// The nodes from the root to `end`.
    pub fn line_to(&self, end: NodeId) -> Vec<NodeId> {
        let mut line: Vec<NodeId> = self.ancestry(end).collect();
        line.reverse();
        line
    }

    fn ancestry(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(Some(node), |node| {
            (*node != Self::ROOT).then(|| self[*node].parent)
        })
    }

    /// `start` and all below it, with each line to its end before the lines that part from it.
    pub fn walk(&self, start: NodeId) -> impl Iterator<Item = NodeId> {
        let mut waiting = vec![start];
        std::iter::from_fn(move || {
            let node = waiting.pop()?;
            waiting.extend(self.children(node).iter().rev());
            Some(node)
        })
    }

    /// Numbers the nodes that have a move, from 1 in the order of [`Tree::walk`]. Unlike their ids, these numbers are
    /// the same however the game was written.
    pub fn ranks(&self) -> impl Fn(NodeId) -> usize + use<> {
        let mut ranks = vec![0; self.len()];
        let with_move = self
            .walk(Self::ROOT)
            .filter(|node| self[*node].played.is_some());
        for (node, rank) in with_move.zip(1..) {
            ranks[node.0] = rank;
        }
        move |node| ranks[node.0]
    }

    /// How many moves lie on the lines to `ends`, where a move that they share counts once.
    pub fn moves_on_lines_to(&self, ends: &[NodeId]) -> usize {
        let mut is_seen = vec![false; self.len()];
        let mut moves = 0;
        for end in ends {
            let new = self
                .ancestry(*end)
                .take_while(|node| !std::mem::replace(&mut is_seen[node.0], true));
            moves += new.filter(|node| self[*node].played.is_some()).count();
        }
        moves
    }

    /// This tree with each node's children as `change` leaves them, and the id that `followed` has in it.
    pub fn rearranged(
        &self,
        followed: NodeId,
        change: impl Fn(&mut Vec<NodeId>),
    ) -> (Self, NodeId) {
        let mut tree = Self::new();
        let mut new_id = Self::ROOT;
        let mut waiting = vec![(Self::ROOT, Self::ROOT)];
        while let Some((old, new)) = waiting.pop() {
            tree[new] = Node {
                parent: tree[new].parent,
                children: Vec::new(),
                ..self[old].clone()
            };
            if old == followed {
                new_id = new;
            }
            let mut children = self[old].children.clone();
            change(&mut children);
            waiting.extend(
                children
                    .into_iter()
                    .map(|child| (child, tree.add(new, None))),
            );
        }
        (tree, new_id)
    }

    /// A tree of just the nodes of `line`, which starts at the root, and the last of them.
    pub fn only(&self, line: &[NodeId]) -> (Self, NodeId) {
        let copy = |(index, node): (usize, &NodeId)| Node {
            parent: NodeId(index.saturating_sub(1)),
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
