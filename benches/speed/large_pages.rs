//! Trees, puzzles, references and `POST /page`, at ten times their usual size and just past their limits.

use std::fs;
use std::path::Path;

use fastrand::Rng;
use hexboard::Cell;
use serde_json::json;

use crate::measure::{capped, timed};
use crate::scenes::ELEVEN;
use crate::service::mebibytes;
use crate::support::Service;

const SIDE: u32 = 13;
const MAIN_LINE: u32 = 100;

/// Goes through every cell before it repeats one.
fn cell(index: u32) -> Cell {
    let place = index * 101 % (SIDE * SIDE);
    Cell::new(place % SIDE, place / SIDE)
}

/// A game of 100 moves, with side lines of ten moves that come to `more`.
fn tree(more: u32, steps: &str) -> String {
    let mut moves = String::new();
    for number in 0..MAIN_LINE {
        moves += &format!("{} ", cell(number));
        for line in (number..more / 10).step_by(MAIN_LINE as usize) {
            let first = MAIN_LINE + line / MAIN_LINE;
            let cells: String = (1..10).map(|at| format!("{} ", cell(first + at))).collect();
            moves += &format!("({}? {{No.}} {cells})", cell(first));
        }
    }
    format!("<hexboard size={SIDE} steps={steps} moves=\"{moves}\"/>\n\n")
}

fn references(diagrams: usize, each: usize) -> String {
    let sentence = "After <hexref>40</hexref>, see <hexref>a1--m1</hexref>.\n";
    (tree(200, "off") + &sentence.repeat(each / 2) + "\n").repeat(diagrams)
}

pub fn run(random: &mut Rng, folder: &Path) {
    let nodes = |count: usize| {
        format!(
            "<hexboard size=5 moves=\"a1{}\"/>",
            "(b2)".repeat(count - 1)
        )
    };
    let nested = format!(
        "<hexboard size=5 steps=on moves=\"{}{}\"/>",
        "a1(".repeat(100_000),
        ")".repeat(100_000)
    );
    let lit = |cells: &str| format!("<hexboard size=40/> <hexref>{cells}</hexref>");
    println!("| page | result | s | MB |\n|---|---|--:|--:|");
    for (name, page) in [
        ("steps through 1,990 moves", tree(1890, "on")),
        ("steps through 3,000 moves", tree(2900, "on")),
        ("a puzzle with 180 wrong tries", tree(1800, "puzzle")),
        (
            "100 figures with steps through 300 moves",
            tree(200, "on").repeat(100),
        ),
        ("a tree of 200,000 moves", nodes(200_000)),
        ("a tree of 200,001 moves", nodes(200_001)),
        ("100,000 nested side lines", nested),
        ("100 figures with 10,000 references", references(100, 100)),
        ("a reference to 1,000 cells", lit("area(a1,an1,an25,a25)")),
        (
            "a reference to 1,001 cells",
            lit("area(a1,an1,an25,a25) a26"),
        ),
    ] {
        fs::write(folder.join("page.md"), page).unwrap();
        let outcome = capped(folder, &["build", "page.md", "-o", "site"]);
        let result = match (outcome.refused, outcome.has_warning) {
            (true, _) => "refused",
            (false, true) => "a warning",
            (false, false) => "drawn",
        };
        println!(
            "| {name} | {result} | {:.2} | {:.0} |",
            outcome.seconds, outcome.megabytes
        );
    }

    println!("\n| `POST /page` | status | s | the service's peak, MiB |\n|---|--:|--:|--:|");
    let mut figures = |count| {
        (0..count)
            .map(|_| ELEVEN.markup(random, "") + "\n\n")
            .collect()
    };
    let pages: [(&str, String); 5] = [
        ("1,000 figures", figures(1000)),
        (
            "100 figures with steps through 300 moves",
            tree(200, "on").repeat(100),
        ),
        ("100 figures with 10,000 references", references(100, 100)),
        (
            "over 32 MiB of figures",
            "<hexboard size=128 contents='R 8:all'/>".repeat(100),
        ),
        ("over 1 MiB of text", figures(3000)),
    ];
    for (name, text) in pages {
        let service = Service::start(&[]);
        let request = json!({ "parts": [{ "text": text }] }).to_string();
        let (reply, seconds) = timed(|| service.send("POST", "/page", &[], request.as_bytes()));
        println!(
            "| {name} | {} | {seconds:.2} | {:.0} |",
            reply.status,
            mebibytes(&service, "VmHWM")
        );
    }
}
