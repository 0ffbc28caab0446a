//! What both test programs share. Each uses a part of it.
#![allow(dead_code, unused_imports)]

pub mod image;
mod program;
pub mod service;

use std::path::{Path, PathBuf};

use hexboard::{Board, Cell, Diagram, Options, Player};
pub use image::Image;
pub use program::{Folder, HEXBOARD, Run};
pub use service::Service;

pub const RED: image::Rgb = [0xd9, 0x21, 0x21];
pub const BLUE: image::Rgb = [0x1f, 0x5f, 0xd6];

pub fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// Whether tests are to rewrite the files that they compare with.
pub fn updating() -> bool {
    std::env::var_os("UPDATE_PICTURES").is_some()
}

pub fn png(source: &str) -> Image {
    Image::decode(&hexboard::to_png(source, &Options::new()).unwrap().data)
}

pub fn svg(source: &str) -> String {
    hexboard::to_svg(source, &Options::new()).unwrap().data
}

pub fn orientations() -> impl Iterator<Item = (String, u32, bool)> {
    [("positive", false), ("negative", true)]
        .into_iter()
        .flat_map(|(sign, negative)| {
            (1..=12).map(move |hour| (format!("{sign}-{hour}"), hour, negative))
        })
}

/// The visible cells that hold anything, row by row: `Ra1 B7:b1 *:c1 a2/gray`.
pub fn summary(board: &Board) -> String {
    let described = board
        .cells()
        .filter(|(_, spot)| !spot.hidden)
        .filter_map(|(cell, spot)| {
            let stone = spot
                .stone
                .map_or("", |player| if player == Player::Red { "R" } else { "B" });
            let label = spot
                .label
                .map(|label| format!("{label}:"))
                .unwrap_or_default();
            let shade = spot
                .shade
                .map(|shade| format!("/{shade}"))
                .unwrap_or_default();
            (stone.len() + label.len() + shade.len() > 0)
                .then(|| format!("{stone}{label}{cell}{shade}"))
        });
    described.collect::<Vec<_>>().join(" ")
}

pub fn warning_codes(diagram: &Diagram) -> String {
    diagram
        .warnings()
        .iter()
        .map(|warning| warning.code())
        .collect::<Vec<_>>()
        .join(" ")
}

/// Different cells of a square board, in random order.
pub fn random_cells(random: &mut fastrand::Rng, side: u32, how_many: usize) -> Vec<Cell> {
    let mut cells: Vec<Cell> = (0..side * side)
        .map(|index| Cell::new(index % side, index / side))
        .collect();
    random.shuffle(&mut cells);
    cells.truncate(how_many);
    cells
}

/// A square board with numbered stones of alternating colour.
pub fn random_position(seed: u64, side: u32, stones: usize) -> String {
    let cells = random_cells(&mut fastrand::Rng::with_seed(seed), side, stones);
    let moves: Vec<String> = cells
        .iter()
        .enumerate()
        .map(|(turn, cell)| format!("{} {}:{cell}", ["R", "B"][turn % 2], turn + 1))
        .collect();
    format!("size={side} contents=\"{}\"", moves.join(" "))
}

#[track_caller]
pub fn assert_holds(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "{part:?} is missing from:\n{text}");
    }
}
