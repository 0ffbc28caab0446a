//! What figures add to a gzipped page.

use std::path::Path;

use fastrand::Rng;
use hexboard::{Cell, Images, Options, Syntax, rewrite};

use crate::measure::medians;

const SCRIPT: &str = concat!(
    include_str!("../../templates/steps.js"),
    include_str!("../../templates/references.js")
);

fn kilobytes(text: &str) -> f64 {
    const GZIP_FRAME: usize = 18;
    let mut buffer = vec![0; text.len()];
    let (deflated, _) = zlib_rs::compress_slice(&mut buffer, text.as_bytes(), Default::default());
    (deflated.len() + GZIP_FRAME) as f64 / 1e3
}

fn built(page: &str) -> f64 {
    let page = rewrite(page, Syntax::Html, &Images::Inline, &Options::new());
    kilobytes(&page.unwrap().text)
}

/// A game of 100 moves on 13x13, with a side line of four at every other move.
fn moves_with_side_lines(random: &mut Rng) -> String {
    let mut cells: Vec<String> = (0..169)
        .map(|index| Cell::new(index % 13, index / 13).to_string())
        .collect();
    random.shuffle(&mut cells);
    let (played, free) = cells.split_at_mut(100);
    let with_side_line = |pair: &[String]| {
        random.shuffle(free);
        format!("{} ({}) ", pair.join(" "), free[..4].join(" "))
    };
    played.chunks(2).map(with_side_line).collect()
}

pub fn run(random: &mut Rng, _: &Path) {
    println!("the script: {:.1} kB", kilobytes(SCRIPT));
    let [steps] = medians(11, || {
        let moves = moves_with_side_lines(random);
        let page = |steps| {
            built(&format!(
                "<hexboard size=13 moves='{moves}' steps={steps} />"
            ))
        };
        [page("on") - page("off")]
    });
    println!("the steps of 300 moves, with the script: {steps:.1} kB");

    let Some(corpus) = std::env::var_os("HEXBOARD_CORPUS") else {
        println!("real figures need HEXBOARD_CORPUS: a file of JSON lines, each with its `input`");
        return;
    };
    let tag_of = |line: &str| {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        case["input"].as_str().unwrap().to_owned()
    };
    let corpus = std::fs::read_to_string(corpus).unwrap();
    let mut tags: Vec<String> = corpus.lines().map(tag_of).collect();
    let [figures] = medians(11, || {
        random.shuffle(&mut tags);
        [built(&tags[..100].join("\n"))]
    });
    println!("100 real figures: {figures:.1} kB");
}
