//! A board in the middle of a game, with what it takes to number its stones.

use super::change::{Change, Event, NodeMark, WrittenStone};
use super::moves::Swap;
use super::numbering::Numbering;
use crate::board::{Board, Cell, Label, Overlay, Player, Shade};

#[derive(Clone)]
pub(super) struct State {
    /// With the record's stones, and no labels of theirs.
    pub board: Board,
    /// For each cell, the record's move that put its stone there, from 1.
    placed_by: Vec<Option<usize>>,
    /// The move that was a swap, once it has been made.
    swapped_at: Option<usize>,
    marks: Vec<NodeMark>,
    written: Vec<WrittenStone>,
}

impl State {
    pub fn new(start: Board) -> Self {
        Self {
            board: start,
            placed_by: Vec::new(),
            swapped_at: None,
            marks: Vec::new(),
            written: Vec::new(),
        }
    }

    pub fn apply(&mut self, event: &Event) {
        match event.change {
            Change::Play(cell, player) => {
                self.set(cell, Some(player), Some(event.from_move));
                self.board.last_move = Some(cell);
            }
            Change::Swap(kind) => {
                self.swapped_at = Some(event.from_move);
                self.swap(kind);
            }
            Change::Setup(block, stone) => {
                for cell in block.cells(self.board.size()) {
                    self.set(cell, stone, None);
                }
            }
            Change::Mark(mark) => self.marks.push(mark),
            Change::ClearMarks => self.marks.clear(),
            Change::Written(stone) => self.written.push(stone),
        }
    }

    fn set(&mut self, cell: Cell, stone: Option<Player>, placed_by: Option<usize>) {
        let size = self.board.size();
        // Only records need the table, and most diagrams have none.
        self.placed_by.resize(size.area(), None);
        self.placed_by[size.index(cell)] = placed_by;
        self.board.put(cell, stone, None);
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

    /// The board to draw after `played` of the record's moves. Later layers cover earlier ones: the record's
    /// numbers, its marks, the `overlay`, and the stones from markup.
    pub fn into_position(
        mut self,
        played: usize,
        numbering: Numbering,
        overlay: Option<&Overlay>,
    ) -> Board {
        self.number_stones(played, numbering);
        self.show_marks();
        // A later set-up may have taken the last move's stone away.
        let last_move = self
            .board
            .last_move
            .filter(|cell| !numbering.hides_last_move && self.placed_by(*cell).is_some());
        let last_mover = last_move.and_then(|cell| self.board.spot(cell).stone);

        let mut board = self.board;
        if let Some(overlay) = overlay {
            overlay.apply_to(&mut board);
        }
        for stone in self.written {
            board.put(stone.cell, Some(stone.player), stone.label);
        }
        board.last_move = last_move.filter(|cell| board.spot(*cell).stone == last_mover);
        board
    }

    fn number_stones(&mut self, played: usize, numbering: Numbering) {
        let numbered = numbering.numbers.among(played);
        let first_shown_as = numbering.first_shown_as.unwrap_or(*numbered.start());
        for (cell, placed_by) in self.board.size().cells().zip(&self.placed_by) {
            let Some(own) = *placed_by else { continue };
            let swap = self.swapped_at.filter(|swap| own < *swap);
            self.board.spot_mut(cell).label = match swap {
                Some(swap) => (numbered.contains(&own) || numbered.contains(&swap))
                    .then(|| Label::letter('S')),
                None if numbered.contains(&own) => {
                    Label::number((own - numbered.start() + first_shown_as) as u32)
                }
                None => None,
            };
        }
    }

    fn show_marks(&mut self) {
        let size = self.board.size();
        for mark in &self.marks {
            match *mark {
                NodeMark::Label(block, label) => {
                    for cell in block.cells(size) {
                        self.board.spot_mut(cell).label = Some(label);
                    }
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
