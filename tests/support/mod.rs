//! What both test programs and the benchmark share. Each uses a part of it.
#![allow(dead_code, unused_imports)]

#[cfg(feature = "gif")]
mod animation;
#[cfg(feature = "cli")]
pub mod host_cases;
pub mod image;
#[cfg(feature = "cli")]
pub mod nginx;
#[cfg(feature = "cli")]
mod program;
#[cfg(feature = "cli")]
pub mod service;
pub mod strategies;
pub mod wiki_tags;

use std::path::{Path, PathBuf};

#[cfg(feature = "gif")]
pub use animation::Animation;
use hexboard::{Board, Cell, Diagram, Options, Player};
pub use image::Image;
#[cfg(feature = "cli")]
pub use program::{Folder, HEXBOARD, Run};
#[cfg(feature = "cli")]
pub use service::Service;

pub const RED: image::Rgb = [0xd9, 0x21, 0x21];
pub const BLUE: image::Rgb = [0x1f, 0x5f, 0xd6];
pub const RED_EDGE: image::Rgb = [0xea, 0x3b, 0x3b];
pub const BLUE_EDGE: image::Rgb = [0x3a, 0x7b, 0xea];

/// As resvg paints it.
pub fn painted_by_resvg(svg: &str) -> tiny_skia::Pixmap {
    let tree = resvg::usvg::Tree::from_str(svg, &Default::default(), &Default::default()).unwrap();
    let size = tree.size().to_int_size();
    let mut pixmap = tiny_skia::Pixmap::new(size.width(), size.height()).unwrap();
    resvg::render(&tree, Default::default(), &mut pixmap.as_mut());
    pixmap
}

pub fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// The text with this system's separator for each slash, as in a path that the program has joined.
pub fn native(text: &str) -> String {
    text.replace('/', std::path::MAIN_SEPARATOR_STR)
}

/// Whether tests are to rewrite the files that they compare with.
pub fn updating() -> bool {
    std::env::var_os("UPDATE_PICTURES").is_some()
}

#[cfg(feature = "png")]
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
    let mut words = Vec::new();
    for (cell, spot) in board.cells() {
        let is_empty = spot.stone.is_none() && spot.label.is_none() && spot.shade.is_none();
        if spot.hidden || is_empty {
            continue;
        }
        let mut word = String::new();
        if let Some(player) = spot.stone {
            word += if player == Player::Red { "R" } else { "B" };
        }
        if let Some(label) = spot.label {
            word += &format!("{label}:");
        }
        word += &cell.to_string();
        if let Some(shade) = spot.shade {
            word += &format!("/{shade}");
        }
        words.push(word);
    }
    words.join(" ")
}

pub fn warning_codes(diagram: &Diagram) -> String {
    diagram
        .warnings()
        .iter()
        .map(|warning| warning.code())
        .collect::<Vec<_>>()
        .join(" ")
}

#[track_caller]
pub fn assert_holds(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "{part:?} is missing from:\n{text}");
    }
}

/// Fails unless `holds` comes true within a minute.
#[track_caller]
pub fn eventually(what: &str, mut holds: impl FnMut() -> bool) {
    let holds_soon = |_| {
        std::thread::sleep(std::time::Duration::from_millis(50));
        holds()
    };
    assert!((0..1200).any(holds_soon), "never {what}");
}
