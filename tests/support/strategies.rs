//! Random inputs for property tests. `PROPTEST_RNG_SEED` fixes them, and `PROPTEST_CASES` asks for more.

use hexboard::Cell;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

/// Runs that many cases. A failure is printed, and no file is written.
pub fn cases(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// The same values on every run, for tests that need varied input but cannot afford to shrink it.
pub fn examples<S: Strategy>(strategy: S, count: usize) -> Vec<S::Value> {
    let mut runner = TestRunner::deterministic();
    (0..count)
        .map(|_| strategy.new_tree(&mut runner).unwrap().current())
        .collect()
}

/// Fewer than `limit` of the pieces, run together.
pub fn text_of(pieces: &'static [&'static str], limit: usize) -> impl Strategy<Value = String> {
    vec(select(pieces), 0..limit).prop_map(|chosen| chosen.concat())
}

/// Different cells of a square board, in any order.
pub fn different_cells(side: u32, count: usize) -> impl Strategy<Value = Vec<Cell>> {
    let all: Vec<Cell> = (0..side * side)
        .map(|index| Cell::new(index % side, index / side))
        .collect();
    subsequence(all, count).prop_shuffle()
}

/// The markup of a square board with numbered stones of alternating colour.
pub fn position(side: u32, stones: usize) -> impl Strategy<Value = String> {
    different_cells(side, stones).prop_map(move |cells| {
        let moves: Vec<String> = cells
            .iter()
            .enumerate()
            .map(|(turn, cell)| format!("{} {}:{cell}", ["R", "B"][turn % 2], turn + 1))
            .collect();
        format!("size={side} contents=\"{}\"", moves.join(" "))
    })
}
