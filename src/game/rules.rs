//! Makes a game of a record, as far as its moves are legal.

use std::ops::Range;

use super::change::{Block, Change, NodeMark};
use super::faults::{Cause, Fault, Faults, IllegalMove, size_hint};
use super::moves::{Action, Move};
use super::record::{Record, RecordedMove, Step};
use super::stones::Stones;
use super::timeline::Game;
use super::tree::{NodeId, Tree, add_comment};
use crate::board::{Board, Line, Player, Size};
use crate::limits::{WORK_PER_LINE_CELL, Work, check_nodes, over_fixed_limit};
use crate::source::{Result, quoted};

const SWAP_NUMBER: usize = 2;
/// Each open branch keeps a byte for each cell. This bounds them all together.
const MOST_KEPT_CELLS: usize = 32 << 20;

impl Game {
    /// Plays `record` on the empty board `start`, and follows `branches` through it.
    /// Charges `work` for every block of cells in it.
    pub(crate) fn from_record(
        record: Record,
        start: Board,
        branches: &[usize],
        work: &mut Work,
    ) -> Result<(Self, Faults)> {
        charge_for_blocks(&record, start.size(), work)?;
        let mut referee = Referee {
            tree: Tree::new(),
            at: Place {
                node: Tree::ROOT,
                stones: Stones::none(start.size()),
                moves: 0,
                turn: Player::Red,
                next_number: 1,
                has_marks: false,
                is_lost: false,
            },
            is_node_open: false,
            from_move: 0,
            faults: Vec::new(),
        };
        referee
            .follow(&record)
            .map_err(|problem| problem.at(&record.text))?;
        let mut game = Self::starting_from(start);
        game.tree = referee.tree;
        game.stated_details = record.details;
        game.is_recorded = true;
        game.choose(branches);
        // Only SGF can have forks, so `variation` is no mistake beside another record.
        game.follow_choices(matches!(record.steps.first(), Some((Step::Node, _))));
        let faults = Faults::new(&game, record.text, referee.faults);
        Ok((game, faults))
    }
}

fn block_of(step: &Step) -> Option<Block> {
    match step {
        Step::Setup(block, _)
        | Step::Show(block)
        | Step::Mark(
            NodeMark::Label(block, _) | NodeMark::Shade(block) | NodeMark::Line { ends: block, .. },
        ) => Some(*block),
        _ => None,
    }
}

fn charge_for_blocks(record: &Record, size: Size, work: &mut Work) -> Result<()> {
    // A swap may turn the board, so either side may be the longer.
    let side = size.rows.max(size.cols);
    let square = Size::rhombus(side, side);
    // Only one node's lines are drawn at a time, so the node with the most stands for all.
    let mut node_lines = 0;
    let mut lines_charged = 0;
    for (step, span) in &record.steps {
        let charged = match step {
            Step::Node => {
                node_lines = 0;
                Ok(())
            }
            Step::Mark(NodeMark::Line { ends, .. }) => {
                node_lines +=
                    Line::length_of(&ends.corners(square).unwrap_or_default()) * WORK_PER_LINE_CELL;
                let more = node_lines.saturating_sub(lines_charged);
                lines_charged += more;
                work.charge(more)
            }
            _ => work.charge(block_of(step).map_or(0, |block| block.area(square))),
        };
        charged.map_err(|error| error.at(&record.text.slice(span.clone())))?;
    }
    Ok(())
}

/// How things stand at one node.
#[derive(Clone)]
struct Place {
    /// The node that takes the next step.
    node: NodeId,
    stones: Stones,
    /// How many moves lead to the node.
    moves: usize,
    turn: Player,
    next_number: u32,
    has_marks: bool,
    /// Whether an illegal move has ended this line.
    is_lost: bool,
}

/// Follows a record through all its lines, to tell whose turn it is and what is illegal.
struct Referee {
    tree: Tree,
    at: Place,
    /// Whether the record has begun the node itself, and has not yet given it a move.
    is_node_open: bool,
    /// The first move whose position has the step that is being read.
    from_move: usize,
    faults: Vec<Fault>,
}

impl Referee {
    fn follow(&mut self, record: &Record) -> Result<()> {
        let mut forks = Vec::new();
        let deepest = MOST_KEPT_CELLS / self.at.stones.size.area().max(1);
        for (index, (step, span)) in record.steps.iter().enumerate() {
            match step {
                Step::Open if forks.len() == deepest => {
                    let asked = format!("a line passes {} forks", deepest + 1);
                    return Err(over_fixed_limit(&asked, deepest as u64));
                }
                Step::Open => forks.push(self.at.clone()),
                Step::Close => self.at = forks.pop().expect("each branch was opened"),
                _ if self.at.is_lost => {}
                Step::Node => self.start_node(span, &record.steps[index + 1..]),
                _ => self.take(step, span, &record.text),
            }
            check_nodes(self.tree.len())?;
        }
        Ok(())
    }

    fn take(&mut self, step: &Step, span: &Range<usize>, text: &str) {
        let size = self.at.stones.size;
        if block_of(step).is_some_and(|block| !block.fits(size)) {
            self.note_fault(span, Cause::OffBoard(size));
        }
        let node = &mut self.tree[self.at.node];
        match step {
            Step::Setup(block, stone) => {
                self.at.stones.set_block(*block, stone.is_some());
                node.changes.push(Change::Setup(*block, *stone));
            }
            Step::Mark(mark) => {
                self.at.has_marks = true;
                node.changes.push(Change::Mark(*mark));
            }
            Step::Show(block) => node.changes.push(Change::Show(*block)),
            Step::ShowAll => node.changes.push(Change::ShowAll),
            Step::NotDrawn(message) => self.note_fault(span, Cause::NotDrawn(message.clone())),
            Step::Number(number) => self.at.next_number = *number,
            Step::Comment(comment) => add_comment(&mut node.comment, comment),
            Step::Quality(quality) => {
                if let Some(played) = &mut node.played {
                    played.quality = Some(*quality);
                }
            }
            Step::Turn(player) => {
                self.at.turn = *player;
                node.turn = Some(*player);
            }
            Step::Move(player, recorded) => {
                self.from_move = self.at.moves + 1;
                match self.legal_action(*recorded, &text[span.clone()]) {
                    Ok(action) => self.play(player.unwrap_or(self.at.turn), action),
                    Err(problem) => {
                        self.note_fault(span, Cause::IllegalMove(problem));
                        self.at.is_lost = true;
                    }
                }
            }
            Step::Node | Step::Open | Step::Close => {}
        }
    }

    /// The nodes before the first move make the start. Any later node belongs to the next move.
    fn start_node(&mut self, span: &Range<usize>, following: &[(Step, Range<usize>)]) {
        let steps = following.iter().map(|(step, _)| step);
        let mut own_steps = steps.take_while(|step| !matches!(step, Step::Node));
        let is_start = self.at.moves == 0 && !own_steps.any(|step| matches!(step, Step::Move(..)));
        self.from_move = if is_start { 0 } else { self.at.moves + 1 };
        self.at.node = self.tree.add(self.at.node, None);
        self.is_node_open = true;
        let node = &mut self.tree[self.at.node];
        node.span = span.clone();
        if std::mem::take(&mut self.at.has_marks) {
            node.changes.push(Change::ClearMarks);
        }
    }

    fn legal_action(&self, recorded: RecordedMove, written: &str) -> Result<Action, IllegalMove> {
        let stones = &self.at.stones;
        let number = self.at.next_number;
        let may_swap =
            || !stones.has_swapped && (self.from_move == SWAP_NUMBER || stones.count() == 1);
        let illegal = |cause: &str, hint: &str| {
            Err(IllegalMove {
                fault: format!("move {number}, {}, {cause}", quoted(written)),
                hint: hint.into(),
                is_in_side_line: false,
            })
        };
        match recorded {
            RecordedMove::Pass => Ok(Action::Pass),
            RecordedMove::Other => Ok(Action::Other),
            RecordedMove::Unreadable => illegal(
                "cannot be read",
                "a move is a cell such as `c3`, a swap or a pass",
            ),
            RecordedMove::Swap(kind) if may_swap() => Ok(Action::Swap(kind)),
            RecordedMove::Swap(_) => illegal(
                "is a swap",
                "a game has one swap, as move 2 or while there is one stone on the board",
            ),
            RecordedMove::Stone(place) => match stones.size.cell_at(place) {
                None => illegal("is off the board", &size_hint(stones.size)),
                Some(cell) if stones.has(cell) => illegal(
                    "is on a stone",
                    "if the game has a swap, `swap` says which kind: pieces or sides",
                ),
                Some(cell) => Ok(Action::Stone(cell)),
            },
        }
    }

    fn play(&mut self, player: Player, action: Action) {
        let at = &mut self.at;
        let played = Move::new(player, action, at.next_number);
        at.next_number = at.next_number.saturating_add(1);
        at.turn = played.next_player();
        at.moves += 1;
        if std::mem::take(&mut self.is_node_open) {
            self.tree[at.node].played = Some(played);
        } else {
            at.node = self.tree.add(at.node, Some(played));
        }
        let change = match action {
            Action::Stone(cell) => {
                at.stones.set(cell, true);
                Change::Play(cell, player)
            }
            Action::Swap(kind) => {
                at.stones.swap(kind);
                Change::Swap(kind)
            }
            Action::Pass | Action::Other => return,
        };
        let changes = &mut self.tree[at.node].changes;
        // Most nodes have no other change.
        changes.reserve_exact(1);
        changes.push(change);
    }

    fn note_fault(&mut self, span: &Range<usize>, cause: Cause) {
        self.faults.push(Fault {
            node: self.at.node,
            from_move: self.from_move,
            span: span.clone(),
            cause,
        });
    }
}
