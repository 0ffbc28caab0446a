//! Makes a game of a record, as far as its moves are legal.

use std::ops::Range;

use super::change::{Block, Change, NodeMark};
use super::moves::{Action, Move};
use super::record::{Record, RecordedMove, Step};
use super::state::State;
use super::stop::Stop;
use super::timeline::Game;
use super::tree::{NodeId, Tree, add_comment};
use crate::board::{Board, BoardShape, Line, Player, Size, off_board};
use crate::limits::{WORK_PER_LINE_CELL, Work};
use crate::source::{Diagnostic, Passage, Result, Warnings, quoted};

const SWAP_NUMBER: usize = 2;

/// What is wrong in a record. A fault is told only to those who look as far as it.
pub(crate) struct Faults {
    text: Passage,
    faults: Vec<Fault>,
}

struct Fault {
    from_move: usize,
    span: Range<usize>,
    cause: Cause,
}

enum Cause {
    /// A set-up or a mark does not fit a board of this size.
    OffBoard(Size),
    IllegalMove(Diagnostic),
    NotDrawn(String),
}

impl Faults {
    /// Warns of those that bear on the position at `stop`.
    pub fn report(&self, stop: Stop, warnings: &mut Warnings) {
        for fault in self
            .faults
            .iter()
            .take_while(|fault| Stop::After(fault.from_move) <= stop)
        {
            let written = &self.text[fault.span.clone()];
            warnings.push(&self.text, written, || match &fault.cause {
                Cause::OffBoard(size) => off_board(written, *size).with_hint(size_hint(*size)),
                Cause::IllegalMove(problem) => problem.clone(),
                Cause::NotDrawn(message) => Diagnostic::new("not-drawn", message.clone())
                    .with_hint("`contents` can shade or mark the cells instead"),
            });
        }
    }
}

impl Game {
    /// Plays `record` on the empty board `start`. Charges `work` for every block of cells in it.
    pub(crate) fn from_record(
        record: Record,
        start: Board,
        work: &mut Work,
    ) -> Result<(Self, Faults)> {
        charge_for_blocks(&record, start.size(), work)?;
        let mut referee = Referee {
            state: State::new(start.clone()),
            tree: Tree::new(),
            node: Tree::ROOT,
            is_node_open: false,
            moves: 0,
            turn: Player::Red,
            from_move: 0,
            next_number: 1,
            faults: Vec::new(),
        };
        referee.follow(&record);
        let mut game = Self::starting_from(start);
        game.tree = referee.tree;
        game.stated_details = record.details;
        game.is_recorded = true;
        game.follow_main_line();
        Ok((
            game,
            Faults {
                text: record.text,
                faults: referee.faults,
            },
        ))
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

/// Follows a record on a board of its own, to tell whose turn it is and what is illegal.
struct Referee {
    tree: Tree,
    /// The node that takes the next step.
    node: NodeId,
    /// Whether the record has begun that node itself, and has not yet given it a move.
    is_node_open: bool,
    /// How many moves lead to the node.
    moves: usize,
    state: State,
    turn: Player,
    /// The first move whose position has the step that is being read.
    from_move: usize,
    next_number: u32,
    faults: Vec<Fault>,
}

impl Referee {
    fn follow(&mut self, record: &Record) {
        for (index, (step, span)) in record.steps.iter().enumerate() {
            let size = self.state.board.size();
            if block_of(step).is_some_and(|block| !block.fits(size)) {
                self.note_fault(span, Cause::OffBoard(size));
            }
            match step {
                Step::Node => self.start_node(&record.steps[index + 1..]),
                Step::Setup(block, stone) => self.apply(Change::Setup(*block, *stone)),
                Step::Mark(mark) => self.apply(Change::Mark(*mark)),
                Step::Show(block) => self.apply(Change::Show(*block)),
                Step::ShowAll => self.apply(Change::ShowAll),
                Step::NotDrawn(message) => self.note_fault(span, Cause::NotDrawn(message.clone())),
                Step::Number(number) => self.next_number = *number,
                Step::Comment(comment) => add_comment(&mut self.tree[self.node].comment, comment),
                Step::Turn(player) => {
                    self.turn = *player;
                    self.tree[self.node].turn = Some(*player);
                }
                Step::Move(player, recorded) => {
                    self.from_move = self.moves + 1;
                    match self.legal_action(*recorded, &record.text[span.clone()]) {
                        Ok(action) => self.play(player.unwrap_or(self.turn), action),
                        Err(problem) => return self.note_fault(span, Cause::IllegalMove(problem)),
                    }
                }
            }
        }
    }

    /// The nodes before the first move make the start. Any later node belongs to the next move.
    fn start_node(&mut self, following: &[(Step, Range<usize>)]) {
        let steps = following.iter().map(|(step, _)| step);
        let mut own_steps = steps.take_while(|step| !matches!(step, Step::Node));
        let is_start = self.moves == 0 && !own_steps.any(|step| matches!(step, Step::Move(..)));
        self.from_move = if is_start { 0 } else { self.moves + 1 };
        self.node = self.tree.add(self.node, None);
        self.is_node_open = true;
        if self.state.has_marks() {
            self.apply(Change::ClearMarks);
        }
    }

    fn legal_action(&self, recorded: RecordedMove, written: &str) -> Result<Action> {
        let board = &self.state.board;
        let number = self.next_number;
        let may_swap = || {
            !self.state.has_swapped()
                && (self.from_move == SWAP_NUMBER || self.state.lone_stone().is_some())
        };
        let illegal = |cause: &str, hint: &str| {
            let message = format!(
                "move {number}, {}, {cause}, so the game is shown up to there",
                quoted(written)
            );
            Err(Diagnostic::new("illegal-move", message).with_hint(hint))
        };
        match recorded {
            RecordedMove::Pass => Ok(Action::Pass),
            RecordedMove::Unreadable => illegal(
                "cannot be read",
                "a move is a cell such as `c3`, a swap or a pass",
            ),
            RecordedMove::Swap(kind) if may_swap() => Ok(Action::Swap(kind)),
            RecordedMove::Swap(_) => illegal(
                "is a swap",
                "a game has one swap, as move 2 or while there is one stone on the board",
            ),
            RecordedMove::Stone(place) => match board.size().cell_at(place) {
                None => illegal("is off the board", &size_hint(board.size())),
                Some(cell) if board.spot(cell).stone.is_some() => illegal(
                    "is on a stone",
                    "if the game has a swap, `swap` says which kind: pieces or sides",
                ),
                Some(cell) => Ok(Action::Stone(cell)),
            },
        }
    }

    fn play(&mut self, player: Player, action: Action) {
        let number = self.next_number;
        self.next_number = number.saturating_add(1);
        let played = Move {
            player,
            action,
            number,
            comment: None,
            label: None,
        };
        self.turn = played.next_player();
        self.moves += 1;
        if std::mem::take(&mut self.is_node_open) {
            self.tree[self.node].played = Some(played);
        } else {
            self.node = self.tree.add(self.node, Some(played));
        }
        match action {
            Action::Stone(cell) => self.apply(Change::Play(cell, player)),
            Action::Swap(kind) => self.apply(Change::Swap(kind)),
            Action::Pass => {}
        }
    }

    fn apply(&mut self, change: Change) {
        self.state.apply(change, self.moves);
        self.tree[self.node].changes.push(change);
    }

    fn note_fault(&mut self, span: &Range<usize>, cause: Cause) {
        self.faults.push(Fault {
            from_move: self.from_move,
            span: span.clone(),
            cause,
        });
    }
}

fn size_hint(size: Size) -> String {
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
