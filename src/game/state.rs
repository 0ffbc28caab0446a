//! A board in the middle of a game, with what it takes to number its stones.

use super::change::{Block, Change, NodeMark, WrittenStone};
use super::moves::{Move, Swap};
use super::numbering::Numbering;
use crate::board::{Board, Cell, Label, Line, Overlay, Player, Shade};

#[derive(Clone)]
pub(super) struct State {
    /// With the record's stones, and no labels of theirs.
    pub board: Board,
    /// For each cell, the record's move that put its stone there, from 1.
    placed_by: Vec<Option<usize>>,
    /// The move that was a swap, once it has been made.
    swapped_at: Option<usize>,
    marks: Vec<NodeMark>,
    /// The cells that are drawn, if not all.
    view: Vec<Block>,
    /// Each with its move, from 1.
    inherited: Vec<(usize, WrittenStone)>,
    written: Vec<WrittenStone>,
}

impl State {
    pub fn new(start: Board) -> Self {
        Self {
            board: start,
            placed_by: Vec::new(),
            swapped_at: None,
            marks: Vec::new(),
            view: Vec::new(),
            inherited: Vec::new(),
            written: Vec::new(),
        }
    }

    /// `moves` is how many moves the game has had, with any that `change` is part of.
    pub fn apply(&mut self, change: Change, moves: usize) {
        match change {
            Change::Play(cell, player) => {
                self.set(cell, Some(player), Some(moves));
                self.board.last_move = Some(cell);
            }
            Change::Swap(kind) => {
                self.swapped_at = Some(moves);
                // A lone stone that was set up has no move of its own to be numbered by.
                if let Some(cell) = self.lone_stone()
                    && self.placed_by(cell).is_none()
                {
                    self.set(cell, self.board.spot(cell).stone, Some(moves));
                }
                self.swap(kind);
            }
            Change::Setup(block, stone) => {
                for cell in block.cells(self.board.size()) {
                    self.set(cell, stone, None);
                }
            }
            Change::Mark(mark) => self.marks.push(mark),
            Change::ClearMarks => self.marks.clear(),
            Change::Show(block) => self.view.push(block),
            Change::ShowAll => self.view.clear(),
            Change::Inherited(stone) => self.inherited.push((moves, stone)),
            Change::Written(stone) => self.written.push(stone),
        }
    }

    fn set(&mut self, cell: Cell, stone: Option<Player>, placed_by: Option<usize>) {
        let size = self.board.size();
        // Only records need the table, and most diagrams have none.
        if self.placed_by.is_empty() {
            self.placed_by = vec![None; size.area()];
        }
        self.placed_by[size.index(cell)] = placed_by;
        self.board.put(cell, stone, None);
    }

    /// The cell of the only stone, if there is exactly one.
    fn lone_stone(&self) -> Option<Cell> {
        let mut stones = self.board.cells().filter(|(_, spot)| spot.stone.is_some());
        let (cell, _) = stones.next()?;
        stones.next().is_none().then_some(cell)
    }

    fn placed_by(&self, cell: Cell) -> Option<usize> {
        *self.placed_by.get(self.board.size().index(cell))?
    }

    fn swap(&mut self, kind: Swap) {
        let moved = match kind {
            Swap::Sides => return,
            Swap::Pieces => |cell: Cell| Cell::new(cell.row(), cell.col()),
            Swap::InPlace => |cell: Cell| cell,
        };
        let stones: Vec<(Cell, Player, Option<usize>)> = self
            .board
            .cells()
            .filter_map(|(cell, spot)| Some((cell, spot.stone?, self.placed_by(cell))))
            .collect();
        for (cell, ..) in &stones {
            self.set(*cell, None, None);
        }
        if kind == Swap::Pieces {
            self.board.transpose_size();
        }
        for (cell, player, placed_by) in stones {
            self.set(moved(cell), Some(player.opponent()), placed_by);
        }
        self.board.last_move = self.board.last_move.map(moved);
    }

    /// The board to draw after the moves without labels that are `played`. Later layers cover earlier ones: the record's
    /// numbers, its marks, inherited stones, the `overlay`, and the stones from markup.
    pub fn into_position(
        mut self,
        played: &[Move],
        numbering: Numbering,
        overlay: Option<&Overlay>,
    ) -> Board {
        self.number_stones(played, numbering);
        self.show_marks();
        self.crop_to_view();
        // A later set-up may have taken the last move's stone away.
        let last_move = self
            .board
            .last_move
            .filter(|cell| !numbering.hides_last_move && self.placed_by(*cell).is_some());
        let last_mover = last_move.and_then(|cell| self.board.spot(cell).stone);

        let mut board = self.board;
        for (move_from_1, stone) in self.inherited {
            let label = if move_from_1 <= played.len() {
                numbering.label_for(move_from_1 - 1, played)
            } else {
                stone.label
            };
            board.put(stone.cell, Some(stone.player), label);
        }
        if let Some(overlay) = overlay {
            overlay.apply_to(&mut board);
        }
        for stone in self.written {
            board.put(stone.cell, Some(stone.player), stone.label);
        }
        board.last_move = last_move.filter(|cell| board.spot(*cell).stone == last_mover);
        board
    }

    fn number_stones(&mut self, played: &[Move], numbering: Numbering) {
        let shown_for = |move_from_1: usize| numbering.shown_for(move_from_1 - 1, played);
        for (cell, placed_by) in self.board.size().cells().zip(&self.placed_by) {
            let Some(own) = *placed_by else { continue };
            self.board.spot_mut(cell).label = match self.swapped_at {
                Some(swap) if own <= swap => shown_for(own)
                    .or(shown_for(swap))
                    .map(|_| Label::letter('S')),
                _ => numbering.label_for(own - 1, played),
            };
        }
    }

    fn crop_to_view(&mut self) {
        if self.view.is_empty() {
            return;
        }
        let size = self.board.size();
        self.board.hide_where(|_| true);
        for cell in self.view.iter().flat_map(|block| block.cells(size)) {
            self.board.spot_mut(cell).hidden = false;
        }
    }

    fn show_marks(&mut self) {
        let size = self.board.size();
        for mark in &self.marks {
            match *mark {
                NodeMark::Label(block, label) => {
                    for cell in block.cells(size) {
                        let spot = self.board.spot_mut(cell);
                        spot.label = Some(label.over(spot.label.filter(|_| spot.stone.is_some())));
                    }
                }
                NodeMark::Line { ends, has_head } => {
                    let line = ends.corners(size).map(|cells| Line {
                        cells,
                        color: None,
                        has_head,
                        is_dashed: false,
                        side: None,
                    });
                    self.board.lines.extend(line);
                }
                NodeMark::Shade(block) => {
                    for cell in block.cells(size) {
                        self.board.spot_mut(cell).shade = Some(Shade::Gray);
                    }
                }
            }
        }
    }
}
