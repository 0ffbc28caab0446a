//! What is wrong in a record, and what a reader of only its first line would miss.

use std::collections::HashSet;
use std::ops::Range;

use super::forks::written;
use super::stop::Stop;
use super::timeline::Game;
use super::tree::{NodeId, Tree};
use crate::board::{BoardShape, Size, off_board};
use crate::source::{Diagnostic, Passage, Warnings, count};

/// The most forks that a hint spells out.
const MOST_FORKS_IN_HINT: usize = 60;

/// A fault is told only to those who look as far as it.
pub(crate) struct Faults {
    /// The record's text.
    pub text: Passage,
    faults: Vec<Fault>,
    /// A warning for a diagram whose `variation` is not given.
    pub several_problems: Option<Diagnostic>,
    /// The same, for a still picture only. With steps, the reader gets to the longer line.
    pub longer_line: Option<Diagnostic>,
}

pub(super) struct Fault {
    pub node: NodeId,
    /// The first move whose position has it.
    pub from_move: usize,
    pub span: Range<usize>,
    pub cause: Cause,
}

pub(super) enum Cause {
    /// A set-up or a mark does not fit a board of this size.
    OffBoard(Size),
    IllegalMove(IllegalMove),
    NotDrawn(String),
}

pub(super) struct IllegalMove {
    /// Such as "move 3, `a1`, is on a stone".
    pub fault: String,
    pub hint: String,
    pub is_in_side_line: bool,
}

impl IllegalMove {
    fn warning(&self) -> Diagnostic {
        let outcome = if self.is_in_side_line {
            "its side line ends there"
        } else {
            "the game is shown up to there"
        };
        Diagnostic::new("illegal-move", format!("{}, so {outcome}", self.fault))
            .with_hint(&self.hint)
    }
}

impl Faults {
    /// A side line's illegal move counts, since that line is lost from there on. Its marks matter only where it is shown.
    pub(super) fn new(game: &Game, text: Passage, mut faults: Vec<Fault>) -> Self {
        if !faults.is_empty() {
            let line: HashSet<&NodeId> = game.line.iter().collect();
            faults.retain_mut(|fault| {
                let is_on_line = line.contains(&fault.node);
                let Cause::IllegalMove(illegal) = &mut fault.cause else {
                    return is_on_line;
                };
                illegal.is_in_side_line = !is_on_line;
                true
            });
        }
        let (mut problems, mut longer) = (None, None);
        if game.has_forks() {
            problems = several_problems(game, &text);
            longer = longer_line(game, &text).filter(|_| problems.is_none());
        }
        Self {
            several_problems: problems.map(Diagnostic::into_warning),
            longer_line: longer.map(Diagnostic::into_warning),
            text,
            faults,
        }
    }

    /// Warns of those that come before `stop`.
    pub fn report(&self, stop: Stop, warnings: &mut Warnings) {
        for fault in self
            .faults
            .iter()
            .filter(|fault| Stop::After(fault.from_move) <= stop)
        {
            let written = &self.text[fault.span.clone()];
            warnings.push(&self.text, written, || match &fault.cause {
                Cause::OffBoard(size) => off_board(written, *size).with_hint(size_hint(*size)),
                Cause::IllegalMove(illegal) => illegal.warning(),
                Cause::NotDrawn(message) => Diagnostic::new("not-drawn", message.clone())
                    .with_hint("`contents` can shade or mark the cells instead"),
            });
        }
    }
}

fn several_problems(game: &Game, text: &Passage) -> Option<Diagnostic> {
    let branches = game.tree.children(game.fork_of_problems()?);
    let message = format!(
        "the record starts with {} positions, and the first is shown",
        branches.len()
    );
    let problem = Diagnostic::new("several-problems", message)
        .with_hint("variation=2 shows the second, and variation=1 this one without a warning");
    Some(problem.at(&text.slice(game.tree[branches[1]].span.clone())))
}

/// The first branch can be a stub, with the real game in another.
fn longer_line(game: &Game, text: &Passage) -> Option<Diagnostic> {
    let tree = &game.tree;
    let shown = game.moves.len();
    let (mut longest, mut most) = (Tree::ROOT, shown);
    let mut waiting = vec![(Tree::ROOT, 0)];
    while let Some((node, before)) = waiting.pop() {
        let moves = before + usize::from(tree[node].played.is_some());
        if moves > most {
            (longest, most) = (node, moves);
        }
        waiting.extend(
            tree.children(node)
                .iter()
                .rev()
                .map(|child| (*child, moves)),
        );
    }
    let line = tree.line_to(longest);
    let forks = line
        .windows(2)
        .filter(|pair| tree.children(pair[0]).len() > 1);
    let turns: Vec<(NodeId, usize)> = forks
        .map(|pair| (pair[1], tree.branch_of(pair[1])))
        .collect();
    let (parting, _) = turns.iter().find(|(_, branch)| *branch > 1)?;
    let needed = turns.iter().rposition(|(_, branch)| *branch > 1)? + 1;
    let branches = turns[..needed.min(MOST_FORKS_IN_HINT)].iter();
    let variation = written(branches.map(|(_, branch)| branch));
    let message = format!(
        "the first line has {}, and another has {most}",
        count(shown, "move")
    );
    let hint =
        format!("variation={variation} shows that one, and variation=1 this one without a warning");
    let problem = Diagnostic::new("longer-line", message).with_hint(hint);
    Some(problem.at(&text.slice(tree[*parting].span.clone())))
}

pub(super) fn size_hint(size: Size) -> String {
    let written = size.written();
    match size.shape {
        BoardShape::Rhombus => {
            format!("the board's size is {written}, rows then columns; `size` sets another")
        }
        shape => {
            format!("the board's shape is {shape} and its size {written}; `size` sets another")
        }
    }
}
