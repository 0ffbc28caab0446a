//! Game records and animations.

use std::path::Path;

use fastrand::Rng;
use hexboard::{Cell, Format, Options, Syntax, parse, parse_all, to_png};

use crate::measure::{medians, timed};

fn sgf(random: &mut Rng, moves: usize) -> String {
    let mut cells: Vec<Cell> = (0..169)
        .map(|index| Cell::new(index % 13, index / 13))
        .collect();
    random.shuffle(&mut cells);
    let nodes = cells
        .iter()
        .take(moves)
        .enumerate()
        .map(|(turn, cell)| format!(";{}[{cell}]", ["B", "W"][turn % 2]));
    format!("(;GM[11]SZ[13]{})\n", nodes.collect::<String>())
}

pub fn run(random: &mut Rng, _: &Path) {
    let options = Options::new();
    let [time, kilobytes, stills] = medians(21, || {
        let game = sgf(random, 100);
        let (gif, time) = timed(|| parse(&game).unwrap().render(Format::Gif, &options).unwrap());
        let (_, still_time) = timed(|| to_png(&game, &options).unwrap());
        [time * 1e3, gif.data.len() as f64 / 1e3, time / still_time]
    });
    println!(
        "a GIF of 100 moves on 13x13: {time:.0} ms, as long as {stills:.0} PNGs of it, and {kilobytes:.0} kB"
    );

    let nested = |depth: usize| {
        format!(
            "(;B[a1]{}{}",
            "(;C[])(;".repeat(depth),
            ")".repeat(depth + 1)
        )
    };
    let games = |number: usize| sgf(&mut Rng::with_seed(1), 60).repeat(number);
    for (name, texts) in [
        ("90,000 nested variations", [9_000, 90_000].map(nested)),
        ("20,000 games", [2_000, 20_000].map(games)),
    ] {
        let [time, ratio] = medians(7, || {
            let [small, large] = texts.each_ref().map(|text| {
                let (_, seconds) = timed(|| {
                    for game in parse_all(text, Syntax::Unknown, &options) {
                        drop(game.unwrap());
                    }
                });
                seconds
            });
            [large * 1e3, large / small]
        });
        println!("{name}: {time:.0} ms, {ratio:.1}x the time of a tenth as many");
    }
}
