//! Plays a game's steps on a board.

use std::ops::RangeInclusive;

use crate::board::{
    Block, Board, Cell, Label, Move, Player, Shade, Size, Spot, Step, Swap, off_board,
};
use crate::limits::Work;
use crate::notation::record::Game;
use crate::options::Values;
use crate::source::{Diagnostic, Result, Warnings, quoted};

const SWAP_NUMBER: usize = 2;

pub(super) struct Replay<'a> {
    game: &'a Game,
    board: Board,
    /// The move that put each cell's stone there; 0 for none, or for a set-up.
    numbers: Vec<usize>,
    /// The current node's labels and shades.
    marks: Vec<Step>,
    next_step: usize,
    pub played: usize,
    turn: Player,
    has_swapped: bool,
}

impl<'a> Replay<'a> {
    /// Charges `work` for every block of cells in the game.
    pub fn new(game: &'a Game, board: Board, work: &mut Work) -> Result<Self> {
        // A swap may turn the board, so either side may be the longer.
        let side = board.rows().max(board.cols());
        for (step, span) in &game.steps {
            if let Step::Setup(block, _) | Step::Label(block, _) | Step::Shade(block) = step {
                let [cols, rows] = clipped(
                    *block,
                    Size {
                        rows: side,
                        cols: side,
                    },
                )
                .map(|range| range.count() as u64);
                work.charge(cols * rows)
                    .map_err(|error| error.at(&game.text.slice(span.clone())))?;
            }
        }
        let numbers = vec![0; board.size().area()];
        Ok(Self {
            game,
            board,
            numbers,
            marks: Vec::new(),
            next_step: 0,
            played: 0,
            turn: Player::Red,
            has_swapped: false,
        })
    }

    /// Plays on to the end of the node with move `upto`; for 0, up to the node with the first move.
    pub fn advance(&mut self, upto: usize, warnings: &mut Warnings) {
        let steps = &self.game.steps;
        while let Some((step, span)) = steps.get(self.next_step) {
            let has_move = || {
                steps[self.next_step + 1..]
                    .iter()
                    .take_while(|(step, _)| !matches!(step, Step::Node))
                    .any(|(step, _)| matches!(step, Step::Move(..)))
            };
            let (written, size) = (&self.game.text[span.clone()], self.board.size());
            match *step {
                Step::Node if self.played >= upto && (upto > 0 || has_move()) => return,
                Step::Move(..) if self.played >= upto => return,
                Step::Node => self.marks.clear(),
                Step::Move(player, played) => {
                    if let Err(problem) = self.play(player.unwrap_or(self.turn), played, written) {
                        warnings.push(&self.game.text, written, || problem);
                        return self.next_step = steps.len();
                    }
                }
                Step::Setup(block, _) | Step::Label(block, _) | Step::Shade(block) => {
                    if block.iter().any(|corner| size.cell_at(*corner).is_none()) {
                        warnings.push(&self.game.text, written, || {
                            off_board(written, size).with_hint(board_hint(size))
                        });
                    }
                    match *step {
                        Step::Setup(_, stone) => {
                            cells(block, size).for_each(|cell| self.set(cell, stone, 0))
                        }
                        mark => self.marks.push(mark),
                    }
                }
            }
            self.next_step += 1;
        }
    }

    fn set(&mut self, cell: Cell, stone: Option<Player>, number: usize) {
        self.board.put(cell, stone, None);
        self.numbers[self.board.size().index(cell)] = number;
    }

    fn play(&mut self, player: Player, played: Move, written: &str) -> Result<()> {
        let (number, size) = (self.played + 1, self.board.size());
        let illegal = |cause: &str, hint: String| {
            Diagnostic::new(
                "illegal-move",
                format!(
                    "move {number}, {}, {cause}, so the game is shown up to there",
                    quoted(written)
                ),
            )
            .with_hint(hint)
        };
        self.turn = player.opponent();
        match played {
            Move::Pass => {}
            Move::Unreadable => {
                return Err(illegal(
                    "cannot be read",
                    "a move is a cell such as `c3`, a swap or a pass".into(),
                ));
            }
            Move::Stone(place) => {
                let cell = size
                    .cell_at(place)
                    .ok_or_else(|| illegal("is off the board", board_hint(size)))?;
                if self.board.spot(cell).stone.is_some() {
                    return Err(illegal(
                        "is on a stone",
                        "if the game has a swap, `swap` says which kind: pieces or sides".into(),
                    ));
                }
                self.set(cell, Some(player), number);
                self.board.last_move = Some(cell);
            }
            Move::Swap(_) if number != SWAP_NUMBER => {
                return Err(illegal("is a swap", "only move 2 can be a swap".into()));
            }
            Move::Swap(kind) => self.swap(kind, player),
        }
        self.played = number;
        Ok(())
    }

    fn swap(&mut self, kind: Swap, player: Player) {
        self.has_swapped = true;
        if kind == Swap::Sides {
            return self.turn = player;
        }
        let stones = self
            .board
            .cells()
            .zip(&self.numbers)
            .filter_map(|((cell, spot), number)| Some((cell, spot.stone?, *number)));
        let stones: Vec<(Cell, Player, usize)> = stones.collect();
        let moved = |cell: Cell| {
            if kind == Swap::Pieces {
                Cell::new(cell.row(), cell.col())
            } else {
                cell
            }
        };
        stones
            .iter()
            .for_each(|(cell, ..)| self.set(*cell, None, 0));
        if kind == Swap::Pieces {
            self.board.transpose_size();
        }
        stones.into_iter().for_each(|(cell, stone, number)| {
            self.set(moved(cell), Some(stone.opponent()), number)
        });
        self.board.last_move = self.board.last_move.map(moved);
    }

    /// The board so far, with the numbers and the dot that `values` ask for.
    pub fn position(&self, values: &Values) -> Board {
        let (mut board, size) = (self.board.clone(), self.board.size());
        let shown = values.numbers.among(self.played);
        for (cell, number) in size
            .cells()
            .zip(&self.numbers)
            .filter(|(_, number)| **number > 0)
        {
            board.spot_mut(cell).label = match *number {
                1 if self.has_swapped => {
                    (shown.contains(&1) || shown.contains(&SWAP_NUMBER)).then(|| Label::letter('S'))
                }
                number if shown.contains(&number) => {
                    let first = values.numbers_from.unwrap_or(*shown.start());
                    Label::number((number - shown.start() + first) as u32)
                }
                _ => None,
            };
        }
        let mut mark = |block: &Block, change: &dyn Fn(&mut Spot)| {
            cells(*block, size).for_each(|cell| change(board.spot_mut(cell)))
        };
        for step in &self.marks {
            match step {
                Step::Label(block, label) => mark(block, &|spot| spot.label = Some(*label)),
                Step::Shade(block) => mark(block, &|spot| spot.shade = Some(Shade::Gray)),
                _ => {}
            }
        }
        // A later set-up may have taken the last move's stone away.
        board.last_move = board
            .last_move
            .filter(|cell| !values.hides_last_move && self.numbers[size.index(*cell)] > 0);
        board
    }
}

fn board_hint(size: Size) -> String {
    format!(
        "the board's size is {}x{}, rows then columns; `size` sets another",
        size.rows, size.cols
    )
}

/// The block's columns and rows that are on the board.
fn clipped([a, b]: Block, size: Size) -> [RangeInclusive<i64>; 2] {
    [(a.x, b.x, size.cols), (a.y, b.y, size.rows)]
        .map(|(a, b, length)| a.min(b).max(0)..=a.max(b).min(i64::from(length) - 1))
}

fn cells(block: Block, size: Size) -> impl Iterator<Item = Cell> {
    let [cols, rows] = clipped(block, size);
    let rows = rows.take(if cols.is_empty() { 0 } else { usize::MAX });
    rows.flat_map(move |row| {
        cols.clone()
            .map(move |col| Cell::new(col as u32, row as u32))
    })
}
