//! Where a game has more than one line, and the choice of one of them.

use std::collections::HashSet;

use super::moves::Move;
use super::stop::Stop;
use super::timeline::Game;
use super::tree::{NodeId, Tree};
use crate::source::count;

/// A place on a [`Game`]'s line where other lines part from it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fork {
    /// How many of the line's moves come before it.
    pub moves_before: usize,
    /// The first move of each branch, with the main line's first. A record can have a branch with no move.
    pub choices: Vec<Option<Move>>,
    /// The branch that the line takes, from 1, as `variation` counts.
    pub chosen: usize,
}

/// What `variation` asks for.
#[derive(Clone, Default)]
pub(super) struct Choices {
    /// The branch to take at each fork, from 1.
    branches: Vec<usize>,
    /// How many of them were for forks that have been cut away, because other moves went on from one line.
    spent: usize,
    /// How many of those forks were a record's.
    spent_on_record: usize,
    /// The first choice that cannot be followed: its index, and why.
    mistake: Option<(usize, String)>,
}

impl Game {
    /// The forks along the line, in order.
    ///
    /// ```
    /// let diagram = hexboard::parse("size=5 moves='c3 b4 (d2 c4) c4'")?;
    /// let game = diagram.game().unwrap();
    /// assert_eq!((game.forks()[0].moves_before, game.forks()[0].choices.len()), (1, 2));
    /// assert_eq!(game.with_variation(&[2]).moves()[1].action.to_string(), "d2");
    /// # Ok::<(), hexboard::Diagnostic>(())
    /// ```
    pub fn forks(&self) -> Vec<Fork> {
        if !self.has_forks() {
            return Vec::new();
        }
        let first_move = self.first_moves();
        let mut forks = Vec::new();
        let mut moves_before = 0;
        for pair in self.line.windows(2) {
            moves_before += usize::from(self.tree[pair[0]].played.is_some());
            let branches = self.tree.children(pair[0]);
            if branches.len() > 1 {
                forks.push(Fork {
                    moves_before,
                    choices: branches.iter().map(|node| first_move(*node)).collect(),
                    chosen: self.tree.branch_of(pair[1]),
                });
            }
        }
        forks
    }

    /// The same game along another line, which takes these branches at its forks, from 1.
    /// Where they run out, or where a fork has no such branch, it takes the first.
    pub fn with_variation(&self, branches: &[usize]) -> Self {
        let mut game = self.clone();
        game.choose(branches);
        game.follow_choices(false);
        game
    }

    /// The line that the option `variation` would pick, which also counts the forks that have been cut away.
    pub(crate) fn with_written_variation(&self, branches: &[usize]) -> Self {
        let mut game = self.clone();
        game.choose(branches.get(self.choices.spent..).unwrap_or_default());
        game.follow_choices(true);
        game
    }

    /// Sets the branches that the game will follow as its tree grows.
    pub(crate) fn choose(&mut self, branches: &[usize]) {
        self.choices = Choices {
            branches: branches.into(),
            ..Choices::default()
        };
    }

    /// Follows the choices that are left, once the tree has changed.
    /// They are judged by the latest tree that has a fork, or that `could_fork`.
    pub(super) fn follow_choices(&mut self, could_fork: bool) {
        let Choices {
            branches, spent, ..
        } = &self.choices;
        let mut line = vec![Tree::ROOT];
        let mut forks = *spent;
        let mut mistake = None;
        while let children @ [first, ..] = self.tree.children(line[line.len() - 1]) {
            let mut next = first;
            if children.len() > 1 {
                let wanted = branches.get(forks).copied().unwrap_or(1);
                match children.get(wanted.wrapping_sub(1)) {
                    Some(chosen) => next = chosen,
                    None => {
                        _ = mistake.get_or_insert_with(|| (forks, self.no_branch(forks, children)))
                    }
                }
                forks += 1;
            }
            line.push(*next);
        }
        if branches.iter().skip(forks).any(|branch| *branch > 1) {
            mistake.get_or_insert((
                forks,
                format!("this line has only {}", count(forks, "fork")),
            ));
        }
        let is_judged = forks > *spent || could_fork;
        let earlier = self.choices.mistake.take();
        self.choices.mistake = match earlier {
            Some((fork, _)) if fork < self.choices.spent => earlier,
            _ if is_judged => mistake,
            _ => earlier,
        };
        self.follow(line);
    }

    fn no_branch(&self, fork: usize, branches: &[NodeId]) -> String {
        const MOST_NAMED: usize = 12;
        let first_move = self.first_moves();
        let name = |(node, number): (&NodeId, usize)| match first_move(*node) {
            Some(played) => format!("{number} is {}", played.action),
            None => format!("{number} has no move"),
        };
        let names: Vec<String> = branches.iter().zip(1..=MOST_NAMED).map(name).collect();
        let total = branches.len();
        format!(
            "fork {} has only {total} branches: {}",
            fork + 1,
            names.join(", ")
        )
    }

    /// Takes note that the forks between the first `nodes` of the line are about to go.
    pub(super) fn spend_choices(&mut self, nodes: usize) {
        let passed = self.line[..nodes - 1].iter();
        let forks = passed.filter(|node| self.tree.children(**node).len() > 1);
        self.choices.spent += forks.count();
        if self.is_recorded
            && !self.has_inherited_moves
            && self.recorded_moves() == self.moves.len()
        {
            self.choices.spent_on_record = self.choices.spent;
        }
    }

    /// Why `variation` cannot be followed, if it cannot.
    pub(crate) fn bad_choice(&self) -> Option<&str> {
        self.choices.mistake.as_ref().map(|(_, cause)| &**cause)
    }

    /// The `variation` that picks this line in the tree as it is now.
    pub(crate) fn variation(&self) -> String {
        written(self.choices.branches.iter().skip(self.choices.spent))
    }

    /// The `variation` that picks this line in the whole record and then in the handed moves, if it has to change for that.
    pub(crate) fn handed_variation(&self) -> Option<String> {
        let Choices {
            branches,
            spent,
            spent_on_record,
            ..
        } = &self.choices;
        let of_record = branches.iter().take(*spent_on_record);
        (spent > spent_on_record && !branches.is_empty())
            .then(|| written(of_record.chain(branches.iter().skip(*spent))))
    }

    /// Gives the first move of any branch.
    pub(super) fn first_moves(&self) -> impl Fn(NodeId) -> Option<Move> {
        let first_played = self.tree.first_from_each(|node| node.played.is_some());
        move |branch| {
            let node = &self.tree[first_played(branch)?];
            let comment = node.comment.clone();
            node.played.clone().map(|played| Move { comment, ..played })
        }
    }

    /// The node where the line, before its first move, parts from others that set up positions of their own.
    pub(super) fn fork_of_problems(&self) -> Option<NodeId> {
        let first_step = self
            .tree
            .first_from_each(|node| node.sets_up() || node.played.is_some());
        let sets_up =
            |branch: &NodeId| first_step(*branch).is_some_and(|node| self.tree[node].sets_up());
        let mut start = self
            .line
            .iter()
            .take_while(|node| self.tree[**node].played.is_none());
        start
            .find(|node| {
                let branches = self.tree.children(**node);
                branches.len() > 1 && branches.iter().any(sets_up)
            })
            .copied()
    }

    /// The last node of each line, in order. Other problems in the same file are no lines of this one.
    fn line_ends(&self) -> Vec<NodeId> {
        let after_fork = self.fork_of_problems().and_then(|fork| {
            let mut line = self.line.iter().skip_while(|node| **node != fork);
            line.nth(1).copied()
        });
        let nodes = self.tree.walk(after_fork.unwrap_or(Tree::ROOT));
        nodes
            .filter(|node| self.tree.children(*node).is_empty())
            .collect()
    }

    /// The last node of each line that parts from this one after `start` moves or more, and before move `end` is made.
    /// This line ends at that move.
    pub(crate) fn line_ends_between(&self, start: usize, end: usize) -> Vec<NodeId> {
        let below = |node| self.tree.walk(node).collect::<HashSet<NodeId>>();
        let first = if start == 0 {
            Tree::ROOT
        } else {
            self.node_at(Stop::After(start))
        };
        let last = self.last_node_within(end);
        let (within, beyond) = (below(first), below(last));
        let mut ends = self.line_ends();
        ends.retain(|end| within.contains(end));
        for end in ends.iter_mut().filter(|end| beyond.contains(end)) {
            *end = last;
        }
        ends.dedup();
        ends
    }

    /// The node at which the line ends, if it is cut after that many moves.
    pub(crate) fn last_node_within(&self, moves: usize) -> NodeId {
        if moves < self.moves.len() {
            self.node_at(Stop::After(moves))
        } else {
            self.last_node()
        }
    }

    /// Follows the line that ends there.
    pub(crate) fn follow_to(&mut self, end: NodeId) {
        self.follow(self.tree.line_to(end));
    }

    /// Whether it has a side line.
    pub(crate) fn has_forks(&self) -> bool {
        self.line.len() < self.tree.len()
    }

    /// Whether it says more than its line's stones do: by a side line, a comment or a judged move.
    pub(crate) fn is_annotated(&self) -> bool {
        let says_more = |played: &Move| played.comment.is_some() || played.quality.is_some();
        self.has_forks() || self.details().comment.is_some() || self.moves.iter().any(says_more)
    }
}

/// As `variation` takes them: `1.3.2`.
pub(super) fn written<'a>(branches: impl Iterator<Item = &'a usize>) -> String {
    let numbers: Vec<String> = branches.map(usize::to_string).collect();
    if numbers.is_empty() {
        "1".into()
    } else {
        numbers.join(".")
    }
}
