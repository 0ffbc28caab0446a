//! Turning a board half round, mirroring it, and exchanging its colours. Each undoes itself, and their order is free.

use super::cell::Cell;
use super::edges::Edges;
use super::grid::{Board, Spot};
use super::label::{Label, Mark, Sign};
use super::region::Size;
use super::shade::Shade;
use super::side::{Player, Side, Sides};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Transform {
    pub turns_half: bool,
    /// Whether rows become columns.
    pub transposes: bool,
    pub inverts: bool,
}

impl Transform {
    pub fn cell(self, mut cell: Cell, size: Size) -> Cell {
        if self.turns_half {
            cell = Cell::new(size.cols - 1 - cell.col(), size.rows - 1 - cell.row());
        }
        if self.transposes {
            cell = Cell::new(cell.row(), cell.col());
        }
        cell
    }

    pub fn player(self, player: Player) -> Player {
        if self.inverts {
            player.opponent()
        } else {
            player
        }
    }

    fn side(self, side: Side) -> Side {
        // Counted clockwise from the top.
        let turned = (side as usize + if self.turns_half { 2 } else { 0 }) % 4;
        Side::ALL[if self.transposes { 3 - turned } else { turned }]
    }

    fn hour(self, hour: u8) -> u8 {
        let turned = hour + if self.turns_half { 6 } else { 0 };
        // Rows run towards 3 o'clock and columns towards 5, so the mirror lies along 4.
        let mirrored = if self.transposes {
            2 * 4 + 24 - turned
        } else {
            turned
        };
        (mirrored - 1) % 12 + 1
    }

    fn shade(self, shade: Shade) -> Shade {
        match shade {
            Shade::Red if self.inverts => Shade::Blue,
            Shade::Blue if self.inverts => Shade::Red,
            other => other,
        }
    }

    fn spot(self, spot: Spot) -> Spot {
        let label = spot.label.map(|label| match label.0 {
            Sign::Mark(Mark::Arrow(hour)) => Label(Sign::Mark(Mark::Arrow(self.hour(hour)))),
            _ => label,
        });
        Spot {
            stone: spot.stone.map(|player| self.player(player)),
            label,
            shade: spot.shade.map(|shade| self.shade(shade)),
            ..spot
        }
    }

    fn edges(self, edges: Edges) -> Edges {
        let mut moved = Edges {
            sides: Sides::NONE,
            players: [None; 4],
            ..edges
        };
        for side in edges.sides.iter() {
            let player = edges.players[side as usize];
            moved.sides = moved.sides.with(self.side(side));
            // A mirror gives each side the other owner, and a chosen colour goes with that.
            moved.players[self.side(side) as usize] = if self.transposes {
                player.map(Player::opponent)
            } else {
                player
            };
        }
        moved
    }
}

impl Board {
    /// The board after `transform`. A Y cannot be turned half round, since it would not fit its grid.
    pub(crate) fn transformed(self, transform: Transform) -> Self {
        if transform == Transform::default() {
            return self;
        }
        let size = self.size();
        let destination = |cell| transform.cell(cell, size);
        let mut board = self.clone();
        if transform.transposes {
            board.transpose_size();
        }
        for (cell, spot) in self.cells() {
            *board.spot_mut(destination(cell)) = transform.spot(*spot);
        }
        for line in &mut board.lines {
            for cell in &mut line.cells {
                *cell = destination(*cell);
            }
            line.side = line.side.map(|side| transform.side(side));
            line.color = line.color.map(|color| transform.shade(color));
        }
        board.values = self
            .values
            .as_deref()
            .map(|values| values.moved(board.size(), destination).into());
        board.last_move = self.last_move.map(destination);
        board.turn = self.turn.map(|player| transform.player(player));
        board.edges = transform.edges(self.edges);
        // Coordinates name the cells where they now are, so a half turn leaves them where readers look for them.
        let mirror = Transform {
            turns_half: false,
            ..transform
        };
        board.coords = self.coords.iter().map(|side| mirror.side(side)).collect();
        board
    }
}
