//! A game's tree as the page lists it.

use super::answer::ListedMove;
use super::home::Home;
use super::stepping::variation_to;
use crate::diagram::Diagram;
use crate::game::{NodeId, Quality, Tree};

/// A longer list would slow every answer, and nobody would read it.
const MOST_NODES: usize = 2000;

enum Task {
    /// A node to list, with its depth in side lines and the number of moves before it.
    Node(NodeId, usize, usize),
    /// All that follows a node, with its depth and the number of moves through it.
    After(NodeId, usize, usize),
}

/// Each side line follows the move that it replaces. The list is empty where the tree cannot be edited.
pub(super) fn of(diagram: &Diagram) -> Vec<ListedMove> {
    let tree = diagram.game.tree();
    let Some(home) = Home::for_editing(diagram)
        .ok()
        .filter(|_| tree.len() <= MOST_NODES)
    else {
        return Vec::new();
    };
    let shown = diagram.game.node_at(diagram.stop);
    let through = |node: NodeId, before: usize| before + usize::from(tree[node].played.is_some());
    let mut list = Vec::new();
    let mut starts_line = false;
    let mut tasks = vec![Task::After(Tree::ROOT, 0, 0)];
    while let Some(task) = tasks.pop() {
        match task {
            Task::After(node, depth, moves) => {
                let [main, others @ ..] = tree.children(node) else {
                    starts_line = true;
                    continue;
                };
                tasks.push(Task::After(*main, depth, through(*main, moves)));
                for &other in others.iter().rev() {
                    tasks.push(Task::After(other, depth + 1, through(other, moves)));
                    tasks.push(Task::Node(other, depth + 1, moves));
                }
                tasks.push(Task::Node(*main, depth, moves));
            }
            Task::Node(node, depth, before) => {
                let Some(played) = tree[node]
                    .played
                    .as_ref()
                    .filter(|_| before >= home.moves_before)
                else {
                    continue;
                };
                let goes_on = list
                    .last()
                    .is_some_and(|last: &ListedMove| last.depth == depth);
                list.push(ListedMove {
                    name: format!("{}. {}", played.number, played.action),
                    sign: played.quality.map_or("", Quality::sign).into(),
                    comment: tree[node].comment.clone().unwrap_or_default(),
                    depth,
                    starts_row: std::mem::take(&mut starts_line) || !goes_on,
                    is_shown: node == shown,
                    variation: variation_to(tree, node),
                    upto: if home.is_record {
                        before + 1
                    } else {
                        played.number as usize
                    },
                });
            }
        }
    }
    list
}
