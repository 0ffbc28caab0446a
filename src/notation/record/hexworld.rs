//! Writes a line of a game as a HexWorld link, which holds only moves that alternate.

use crate::board::{Board, Cell, Player};
use crate::game::{Action, Game, Stop, Swap};
use crate::options::Orientation;

const ADDRESS: &str = "https://hexworld.org/board/#";

/// How HexWorld is to show the board.
pub(crate) struct HexWorldLook {
    pub orientation: Orientation,
    pub is_red_and_blue: bool,
    pub has_numbers: bool,
}

/// The moves of a link so far.
struct Moves {
    text: String,
    turn: Player,
}

impl Moves {
    fn setting_up(board: &Board) -> Self {
        let mut moves = Self {
            text: String::new(),
            turn: Player::Red,
        };
        let cells_of = |player| {
            let stones = board
                .cells()
                .filter(move |(_, spot)| spot.stone == Some(player));
            stones.map(|(cell, _)| cell)
        };
        let (mut reds, mut blues) = (cells_of(Player::Red), cells_of(Player::Blue));
        loop {
            let round: [Option<Cell>; 2] = [reds.next(), blues.next()];
            if round == [None; 2] {
                return moves;
            }
            for (cell, player) in round.into_iter().zip([Player::Red, Player::Blue]) {
                if let Some(cell) = cell {
                    moves.push(player, Action::Stone(cell));
                }
            }
        }
    }

    /// The other player passes, if it is not yet the turn of `player`.
    fn hand_to(&mut self, player: Option<Player>) {
        if let Some(player) = player.filter(|player| *player != self.turn) {
            self.text += ":p";
            self.turn = player;
        }
    }

    fn push(&mut self, player: Player, action: Action) {
        self.hand_to(Some(player));
        self.turn = player.opponent();
        match action {
            Action::Stone(cell) => self.text += &cell.to_string(),
            Action::Swap(Swap::Sides) => {
                self.text += ":S";
                self.turn = player;
            }
            Action::Swap(_) => self.text += ":s",
            Action::Pass | Action::Other => self.text += ":p",
        }
    }
}

/// The link to the line of `game`, which opens at `stop` with any `turn`, and ends at `end`.
pub(crate) fn line_link(
    game: &Game,
    stop: Stop,
    end: Stop,
    turn: Option<Player>,
    look: &HexWorldLook,
) -> String {
    let start = game.position(0);
    let mut moves = Moves::setting_up(&start);
    let line = &game.moves()[..game.moves_until(end)];
    for (index, played) in line.iter().enumerate() {
        if index == game.moves_until(stop) {
            moves.hand_to(turn);
            moves.text.push(',');
        }
        moves.push(played.player, played.action);
    }
    moves.hand_to(turn.filter(|_| line.len() == game.moves_until(stop)));
    link(&start, &moves, look)
}

/// The link to the stones of `board`, played in no order that means anything.
pub(crate) fn position_link(board: &Board, look: &HexWorldLook) -> String {
    let mut moves = Moves::setting_up(board);
    moves.hand_to(board.turn);
    link(board, &moves, look)
}

fn link(board: &Board, moves: &Moves, look: &HexWorldLook) -> String {
    let mut link = format!("{ADDRESS}{}", board.cols());
    if board.rows() != board.cols() {
        link += &format!("x{}", board.rows());
    }
    if let Some(hour) = look
        .orientation
        .hour()
        .filter(|_| look.orientation != Orientation::FLAT)
    {
        link += &format!("r{hour}");
    }
    if look.is_red_and_blue {
        link += "c1";
    }
    if look.has_numbers {
        link += "n";
    }
    format!("{link},{}", moves.text)
}
