//! What the chapter in `examples/book` says about Hex, proved by exhaustive play.

use std::collections::HashMap;

use hexboard::{
    Action, Board, Cell, Game, Move, Options, Player, Quality, Syntax, parse, parse_all,
};

const CHAPTER: &str = include_str!("../../examples/book/src/chapter.md");
const RECORD: &str = include_str!("../../examples/book/src/game.sgf");

/// A set of cells, with eight bits for each row. The eighth keeps the rows apart.
type Cells = u64;

fn each(mut cells: Cells) -> impl Iterator<Item = Cells> {
    std::iter::from_fn(move || {
        let first = 1u64.checked_shl(cells.trailing_zeros())?;
        cells ^= first;
        Some(first)
    })
}

/// The cells of `start`, and those beside any chain of `stones` that begins there.
fn reach(start: Cells, stones: Cells) -> Cells {
    let mut reached = start;
    loop {
        let chain = reached & stones;
        let more =
            reached | chain << 1 | chain >> 1 | chain << 7 | chain >> 7 | chain << 8 | chain >> 8;
        if more == reached {
            return reached;
        }
        reached = more;
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Position {
    red: Cells,
    empty: Cells,
    red_to_play: bool,
}

impl Position {
    fn after(self, cell: Cells) -> Self {
        Self {
            red: if self.red_to_play {
                self.red | cell
            } else {
                self.red
            },
            empty: self.empty & !cell,
            red_to_play: !self.red_to_play,
        }
    }
}

/// Who wins, and the empty cells that the winner needs.
#[derive(Clone, Copy)]
struct Proof {
    red_wins: bool,
    needs: Cells,
}

/// Plays out the game in which Red must join `from` to `to`, and Blue must prevent it.
struct Solver {
    from: Cells,
    to: Cells,
    random: u64,
    known: HashMap<Position, Proof>,
}

impl Solver {
    fn new(from: Cells, to: Cells) -> Self {
        Self {
            from,
            to,
            random: 0x9e37_79b9_7f4a_7c15,
            known: HashMap::new(),
        }
    }

    fn joins(&self, stones: Cells) -> bool {
        reach(self.from, stones) & stones & self.to != 0
    }

    fn solve(&mut self, position: Position) -> Proof {
        let red_wins = self.joins(position.red);
        if red_wins || !self.joins(position.red | position.empty) {
            return Proof { red_wins, needs: 0 };
        }
        if let Some(&proof) = self.known.get(&position) {
            return proof;
        }
        let proof = self.try_moves(position);
        self.known.insert(position, proof);
        proof
    }

    /// A move outside the cells that one refutation needs loses to that same refutation, so it is not tried.
    fn try_moves(&mut self, position: Position) -> Proof {
        let (mut untried, mut needs) = (position.empty, 0);
        let merit = self.merit(position);
        while let Some(cell) = each(untried).max_by_key(|cell| merit[cell.ilog2() as usize]) {
            let proof = self.solve(position.after(cell));
            if proof.red_wins == position.red_to_play {
                return Proof {
                    needs: proof.needs | cell,
                    ..proof
                };
            }
            untried &= proof.needs;
            needs |= proof.needs;
        }
        Proof {
            red_wins: !position.red_to_play,
            needs,
        }
    }

    /// How often each cell decides a board that is filled at random. It orders the moves, and so changes only the speed.
    fn merit(&mut self, position: Position) -> [u32; 64] {
        let mut merit = [0; 64];
        for _ in 0..position.empty.count_ones().pow(2) / 4 {
            self.random ^= self.random << 13;
            self.random ^= self.random >> 7;
            self.random ^= self.random << 17;
            let red = position.red | position.empty & self.random;
            let mut deciding = reach(self.from, red) & reach(self.to, red);
            if deciding & red == 0 {
                while deciding != 0 {
                    merit[deciding.trailing_zeros() as usize] += 1;
                    deciding &= deciding - 1;
                }
            }
        }
        merit
    }

    fn wins(&mut self, position: Position, cell: Cells) -> bool {
        self.solve(position.after(cell)).red_wins == position.red_to_play
    }

    fn winning_moves(&mut self, position: Position) -> Cells {
        each(position.empty)
            .filter(|&cell| self.wins(position, cell))
            .sum()
    }
}

fn bit(cell: Cell) -> Cells {
    1 << (cell.row() * 8 + cell.col())
}

fn row(board: &Board, index: u32) -> Cells {
    (0..board.cols())
        .map(|col| bit(Cell::new(col, index)))
        .sum()
}

fn names(cells: Cells) -> String {
    let name = |at: u32| Cell::new(at % 8, at / 8).to_string();
    each(cells)
        .map(|cell| name(cell.ilog2()))
        .collect::<Vec<_>>()
        .join(" ")
}

/// The cell of a move, or no cell for `other`.
fn cell_of(played: &Move) -> Cells {
    match played.action {
        Action::Stone(cell) => bit(cell),
        Action::Other => 0,
        _ => panic!("the chapter has no swap and no pass"),
    }
}

fn is_good(played: &Move) -> bool {
    matches!(played.quality, Some(Quality::Good | Quality::VeryGood))
}

fn is_bad(played: &Move) -> bool {
    matches!(played.quality, Some(Quality::Bad | Quality::VeryBad))
}

fn start_of(game: &Game) -> Position {
    let board = game.position(0);
    assert!(board.cols() < 8 && board.rows() < 8);
    let cells_with = |stone| {
        let cells = board
            .cells()
            .filter(|(_, spot)| !spot.hidden && spot.stone == stone);
        cells.map(|(cell, _)| bit(cell)).sum()
    };
    Position {
        red: cells_with(Some(Player::Red)),
        empty: cells_with(None),
        red_to_play: game.moves()[0].player == Player::Red,
    }
}

fn solver_for(game: &Game) -> Solver {
    let board = game.position(0);
    Solver::new(row(&board, 0), row(&board, board.rows() - 1))
}

fn game_named(id: &str) -> Game {
    let mut diagrams = parse_all(CHAPTER, Syntax::Markdown, &Options::new()).flatten();
    let diagram = diagrams.find(|diagram| diagram.id() == Some(id)).unwrap();
    assert!(diagram.warnings().is_empty(), "{:?}", diagram.warnings());
    diagram.game().unwrap().clone()
}

/// A move, with all that can follow it.
struct Node {
    played: Move,
    next: Vec<Node>,
}

/// The choices after `depth` moves of the line that `branches` picks.
fn tree(game: &Game, branches: &[usize], depth: usize) -> Vec<Node> {
    let node = |branches: &[usize]| {
        Some(Node {
            played: game.with_variation(branches).moves().get(depth)?.clone(),
            next: tree(game, branches, depth + 1),
        })
    };
    let forks = game.with_variation(branches).forks();
    match forks.iter().find(|fork| fork.moves_before == depth) {
        Some(fork) => (1..=fork.choices.len())
            .filter_map(|choice| node(&[branches, &[choice]].concat()))
            .collect(),
        None => node(branches).into_iter().collect(),
    }
}

/// Checks that a move is marked bad just when it throws a win away, and that a good one wins. It counts the moves.
fn check_marks(solver: &mut Solver, position: Position, choices: &[Node]) -> usize {
    let mut count = choices.len();
    for Node { played, next } in choices {
        let cell = cell_of(played);
        assert_ne!(position.empty & cell, 0, "{played:?} is illegal");
        let wins = solver.wins(position, cell);
        let throws_away = !wins && solver.solve(position).red_wins == position.red_to_play;
        assert_eq!(is_bad(played), throws_away, "{played:?}");
        assert!(wins || !is_good(played), "{played:?} loses");
        count += check_marks(solver, position.after(cell), next);
    }
    count
}

/// Checks one of Red's turns in a puzzle, and all that follow. It counts the lines that solve the puzzle.
fn check_turn(solver: &mut Solver, position: Position, choices: &[Node]) -> usize {
    let (right, wrong): (Vec<_>, Vec<_>) = choices.iter().partition(|node| is_good(&node.played));
    let accepted = right.iter().map(|node| cell_of(&node.played)).sum();
    assert_eq!(names(accepted), names(solver.winning_moves(position)));

    let listed: Cells = choices.iter().map(|node| cell_of(&node.played)).sum();
    for Node { played, next } in wrong {
        let tries = match cell_of(played) {
            0 => position.empty & !listed,
            cell => cell,
        };
        assert!(!next.is_empty(), "{played:?} has no refutation");
        for tried in each(tries) {
            check_marks(solver, position.after(tried), next);
        }
    }

    let mut lines = 0;
    for Node { played, next } in right {
        lines += usize::from(next.is_empty());
        let position = position.after(cell_of(played));
        for defence in next {
            lines += check_turn(
                solver,
                position.after(cell_of(&defence.played)),
                &defence.next,
            );
        }
    }
    lines
}

fn check_puzzle(id: &str, lines: usize) {
    let game = game_named(id);
    let (mut solver, start) = (solver_for(&game), start_of(&game));
    assert!(start.red_to_play);
    assert_eq!(solver.winning_moves(start).count_ones(), 1);
    assert_eq!(check_turn(&mut solver, start, &tree(&game, &[], 0)), lines);
}

#[test]
fn the_solver_finds_the_known_openings_of_small_boards() {
    for (size, openings) in [(3, "c1 a2 b2 c2 a3"), (4, "d1 c2 b3 a4")] {
        let diagram = parse(&format!("size={size} moves=a1")).unwrap();
        let game = diagram.game().unwrap();
        assert_eq!(
            names(solver_for(game).winning_moves(start_of(game))),
            openings
        );
    }
}

#[test]
fn the_ziggurat_answers_every_intrusion_and_has_no_spare_cell() {
    let game = game_named("ziggurat");
    let (start, intrusions) = (start_of(&game), tree(&game, &[], 0));
    let mut solver = Solver::new(start.red, row(&game.position(0), 2));
    assert!(!start.red_to_play && solver.solve(start).red_wins);

    let listed = intrusions.iter().map(|node| cell_of(&node.played)).sum();
    assert_eq!(names(listed), names(start.empty));
    assert!(intrusions.iter().all(|node| is_good(&node.next[0].played)));
    assert_eq!(check_marks(&mut solver, start, &intrusions), 20);

    for cell in each(start.empty) {
        let smaller = Position {
            empty: start.empty & !cell,
            ..start
        };
        assert!(!solver.solve(smaller).red_wins, "{} is spare", names(cell));
    }
}

#[test]
fn the_game_marks_every_mistake_and_nothing_else() {
    let diagram = parse(RECORD).unwrap();
    let game = diagram.game().unwrap();
    let (mut solver, start) = (solver_for(game), start_of(game));
    assert_eq!(check_marks(&mut solver, start, &tree(game, &[], 0)), 26);

    let after = |count| {
        game.moves()[..count]
            .iter()
            .map(cell_of)
            .fold(start, Position::after)
    };
    assert_eq!(names(solver.winning_moves(after(7))), "b1 b2");
    assert!(!solver.joins(after(12).red | after(12).empty));
}

#[test]
fn the_first_puzzle_accepts_just_the_winning_moves() {
    check_puzzle("gap", 3);
}

#[test]
fn the_second_puzzle_accepts_just_the_winning_moves() {
    check_puzzle("leap", 4);
}

#[test]
fn the_third_puzzle_accepts_just_the_winning_moves() {
    check_puzzle("jobs", 3);
}
