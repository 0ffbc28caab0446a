//! Long series, games, heat maps and fonts, with memory capped at 1 GiB.

use std::fs;
use std::path::Path;

use fastrand::Rng;
use hexboard::Cell;

use crate::measure::capped;
use crate::support::project;

const LARGEST_FONT: usize = 32 << 20;

/// Goes through every cell of a board whose area shares no factor with the stride.
fn scattered(index: u32, side: u32) -> Cell {
    let place = index * 101 % (side * side);
    Cell::new(place % side, place / side)
}

fn chain(side: u32, length: u32) -> String {
    let link = |index| {
        let cell = scattered(index, side);
        format!(
            "<hexboard id=d{} extends=d{index} moves={cell} />\n",
            index + 1
        )
    };
    format!("<hexboard id=d0 size={side} />\n") + &(0..length - 1).map(link).collect::<String>()
}

fn game(side: u32, moves: u32) -> String {
    let cells: String = (0..moves)
        .map(|index| format!("{} ", scattered(index, side)))
        .collect();
    format!("size={side} game='{cells}'")
}

fn heat_map(random: &mut Rng) -> String {
    let mut row = |_| {
        (0..128)
            .map(|_| format!("{} ", random.f64()))
            .collect::<String>()
    };
    let rows: Vec<String> = (0..128).map(&mut row).collect();
    format!("values='{}'", rows.join("/ "))
}

fn write_large_font(folder: &Path) {
    let mut font = fs::read(project("fonts/Inter-Bold-subset.otf")).unwrap();
    font.resize(LARGEST_FONT, 0);
    fs::write(folder.join("large.otf"), font).unwrap();
    fs::write(folder.join("large.toml"), "font = 'large.otf'").unwrap();
}

pub fn long_inputs(random: &mut Rng, folder: &Path) {
    write_large_font(folder);
    let values = heat_map(random);
    let cases = [
        (
            "the last of 5,000 diagrams that extend each other, 19x19",
            chain(19, 5000),
            "--index 5000 -o out.png",
        ),
        ("all of them as SVG", chain(19, 5000), "-o out/{n}.svg"),
        (
            "the last of 500 on 128x128",
            chain(128, 500),
            "--index 500 -o out.png",
        ),
        ("16,384 values, as PNG", values.clone(), "-o out.png"),
        ("the same as PDF", values, "-o out.pdf"),
        (
            "a stepper of 1,999 moves, 5x5",
            format!("size=5 game='a1 {}'", "pass ".repeat(1998)),
            "-o out.html",
        ),
        (
            "a stepper of 1,000 moves, 45x45",
            game(45, 1000),
            "-o out.html",
        ),
        (
            "a stepper of 2,000 moves, 45x45",
            game(45, 2000),
            "-o out.html",
        ),
        (
            "a font of 32 MiB",
            game(19, 361),
            "--numbers all --theme large.toml -o out.png",
        ),
        (
            "`--split 1` of 361 moves, as PNG",
            game(19, 361),
            "--split 1 -o out/{n}.png",
        ),
        (
            "`--split 1` of 2,000 moves, as SVG",
            game(45, 2000),
            "--split 1 -o out/{n}.svg",
        ),
    ];
    println!("| input | result | s | MB |\n|---|---|--:|--:|");
    for (name, source, flags) in cases {
        fs::write(folder.join("input"), source).unwrap();
        let args: Vec<&str> = ["render", "input"]
            .into_iter()
            .chain(flags.split(' '))
            .collect();
        let outcome = capped(folder, &args);
        let result = if outcome.refused { "refused" } else { "drawn" };
        println!(
            "| {name} | {result} | {:.2} | {:.0} |",
            outcome.seconds, outcome.megabytes
        );
    }
}
