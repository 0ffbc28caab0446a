//! Any legal game, written in each kind of record, reads back as the position worked out here.

use hexboard::{Board, Cell, Format, Options, Player, parse, parse_with};
use proptest::prelude::*;
use proptest::sample::Index;

use crate::support::strategies::cases;
use crate::support::summary;

#[derive(Clone, Copy, Debug)]
enum Move {
    Stone(Cell),
    SwapPieces,
}

#[derive(Debug)]
struct Game {
    side: u32,
    moves: Vec<Move>,
    /// The last position's summary.
    position: String,
}

fn mirrored(cell: Cell) -> Cell {
    Cell::new(cell.row(), cell.col())
}

/// Each choice picks one of the cells that are still empty, so the game stays legal as it shrinks.
fn play(side: u32, swaps: bool, choices: &[Index]) -> Game {
    let mut board = Board::new(side, side).unwrap();
    let mut moves = Vec::new();
    for (turn, choice) in choices.iter().enumerate() {
        if swaps && let [Move::Stone(first)] = moves[..] {
            board.get_mut(first).unwrap().stone = None;
            board.get_mut(mirrored(first)).unwrap().stone = Some(Player::Blue);
            moves.push(Move::SwapPieces);
            continue;
        }
        let empty: Vec<Cell> = board
            .cells()
            .filter(|(_, spot)| spot.stone.is_none())
            .map(|(cell, _)| cell)
            .collect();
        let cell = *choice.get(&empty);
        board.get_mut(cell).unwrap().stone = Some([Player::Red, Player::Blue][turn % 2]);
        moves.push(Move::Stone(cell));
    }
    Game {
        side,
        moves,
        position: summary(&board),
    }
}

fn games() -> impl Strategy<Value = Game> {
    (2..14_u32, any::<bool>()).prop_flat_map(|(side, swaps)| {
        let cells = (side * side) as usize;
        prop::collection::vec(any::<Index>(), 0..=cells)
            .prop_map(move |choices| play(side, swaps, &choices))
    })
}

impl Game {
    fn words(&self, name: fn(Cell) -> String, swap: &str) -> Vec<String> {
        let word = |played: &Move| match played {
            Move::Stone(cell) => name(*cell),
            Move::SwapPieces => swap.to_owned(),
        };
        self.moves.iter().map(word).collect()
    }

    fn records(&self) -> [String; 6] {
        let side = self.side;
        let name = |cell: Cell| cell.to_string();
        let sgf = sgf_nodes(&self.words(name, "swap-pieces"), ["B", "W"]);
        let little_golem = sgf_nodes(&self.words(two_letters, "swap"), ["W", "B"]);
        let hexworld = self.words(name, ":s").concat();

        let list = self.words(name, "swap");
        let numbered: String = (1..)
            .zip(&list)
            .map(|(number, word)| format!("{number}.{word} "))
            .collect();

        // TRMPH's swap leaves the stone in place, so its first move is the mirror image.
        let mut trmph = list.clone();
        if let [Move::Stone(first), Move::SwapPieces, ..] = self.moves[..] {
            trmph[..2].fill(name(mirrored(first)));
        }
        [
            format!("(;GM[11]SZ[{side}]{sgf})"),
            format!("(;SZ[{side}]SO[littlegolem]{little_golem})"),
            format!("https://hexworld.org/board/#{side}c1,{hexworld}"),
            format!("https://trmph.com/hex/board#{side},{}", trmph.concat()),
            format!("size={side} game='{numbered}'"),
            format!("size={side} game='{}'", list.concat()),
        ]
    }
}

fn sgf_nodes(words: &[String], players: [&str; 2]) -> String {
    let turns = words.iter().zip(players.iter().cycle());
    turns
        .map(|(word, player)| format!(";{player}[{word}]"))
        .collect()
}

fn two_letters(cell: Cell) -> String {
    let letter = |index: u32| char::from(b'a' + index as u8);
    format!("{}{}", letter(cell.col()), letter(cell.row()))
}

#[test]
fn a_random_game_reads_back_from_every_format_and_from_its_tag() {
    let plain = Options::new().with("last-move", "off").unwrap();
    let with_numbers = plain.clone().with("numbers", "all").unwrap();
    let strict = Options::new().with("strict", "on").unwrap();
    proptest!(cases(150), |(game in games())| {
        for record in game.records() {
            let diagram = parse_with(&record, &plain).unwrap();
            prop_assert_eq!(&summary(diagram.board()), &game.position, "{}", record);
            prop_assert_eq!(diagram.warnings(), [], "{}", record);

            let numbered = parse_with(&record, &with_numbers).unwrap();
            let tag = numbered.render(Format::Tag, &strict).unwrap().data;
            let again = parse(str::from_utf8(&tag).unwrap()).unwrap();
            prop_assert_eq!(again.board(), numbered.board(), "{}", record);
        }
    });
}
