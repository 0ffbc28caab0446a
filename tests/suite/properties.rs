//! Seeded property tests.

use fastrand::Rng;
use hexboard::{Cell, Options, Syntax, parse, parse_all};

use crate::editor::view;
use crate::support::{Folder, Service, summary};

fn soup(random: &mut Rng, pieces: &str, most: usize) -> String {
    let pieces: Vec<&str> = pieces.split('¦').collect();
    (0..random.usize(..most))
        .map(|_| *random.choice(&pieces).unwrap())
        .collect()
}

/// On a side, or inside by the crossings of a ray whose slope lets it meet no corner.
fn is_in_polygon((x, y): (i64, i64), corners: &[(i64, i64)]) -> bool {
    let sides = || {
        corners
            .iter()
            .zip(corners.iter().cycle().skip(1))
            .map(|(a, b)| ((a.0 - x, a.1 - y), (b.0 - x, b.1 - y)))
    };
    let cross = |a: (i64, i64), b: (i64, i64)| a.0 * b.1 - a.1 * b.0;
    let ray = (1, 1009);
    let crosses = |(a, b): &((i64, i64), (i64, i64))| {
        (cross(ray, *a) > 0) != (cross(ray, *b) > 0) && (cross(*a, *b) > 0) == (cross(ray, *b) > 0)
    };
    sides().any(|(a, b)| cross(a, b) == 0 && a.0 * b.0 + a.1 * b.1 <= 0)
        || sides().filter(crosses).count() % 2 == 1
}

#[test]
fn area_agrees_with_its_definition() {
    for seed in 0..1000 {
        let mut random = Rng::with_seed(seed);
        let corners: Vec<Cell> = (0..random.usize(1..9))
            .map(|_| Cell::new(random.u32(..13), random.u32(..13)))
            .collect();
        let names: Vec<String> = corners.iter().map(Cell::to_string).collect();
        let point = |cell: &Cell| (i64::from(cell.col()), i64::from(cell.row()));
        let corners: Vec<(i64, i64)> = corners.iter().map(point).collect();
        for (cell, spot) in parse(&format!("size=9x10 contents='R area({})'", names.join(",")))
            .unwrap()
            .board()
            .cells()
        {
            assert_eq!(
                spot.stone.is_some(),
                is_in_polygon(point(&cell), &corners),
                "{cell} in {names:?}"
            );
        }
    }
}

const CONTENTS: &str = "R ¦B ¦E ¦S ¦a1¦b3¦d2¦all¦ ¦ ¦--¦-¦,¦(¦)¦area(a1,d2,b4)¦7:¦B:¦-:¦é':¦dot:¦↘:¦green:¦#123456:¦none:¦&lt;¦&amp;¦\u{0}¦囲:";

#[test]
fn every_svg_is_well_formed() {
    for seed in 0..400 {
        let mut random = Rng::with_seed(seed);
        let [contents, visible, lines, alt] =
            [30, 4, 5, 6].map(|most| soup(&mut random, CONTENTS, most));
        let theme = random.choice(["classic", "dark", "print"]).unwrap();
        let source = format!(
            "<hexboard size=4 theme={theme} contents=\"R {contents}\" visible=\"{visible}\" arrows=\"a1--d3 {lines}\" alt=\"{alt}\"/>"
        );
        let svg = hexboard::to_svg(&source, &Options::new()).unwrap().data;
        assert!(
            roxmltree::Document::parse(&svg).is_ok() && !svg.contains("NaN"),
            "{source}"
        );
    }
}

/// The editor writes a board in full, with every label and shade.
#[test]
fn a_board_written_as_markup_reads_back_the_same() {
    let service = Service::start(&[]);
    for seed in 0..200 {
        let source = format!(
            "<hexboard size=4 contents=\"R {}\"/>",
            soup(&mut Rng::with_seed(seed), CONTENTS, 60)
        );
        let no_cells =
            serde_json::json!({ "stroke": { "tool": "red", "choice": "", "cells": [] } });
        let edited = view(&service, &source, no_cells);
        let written = edited["source"].as_str().unwrap();
        assert_eq!(
            summary(parse(written).unwrap().board()),
            summary(parse(&source).unwrap().board()),
            "{source}\n{written}"
        );
    }
}

#[test]
fn a_document_without_diagrams_is_unchanged() {
    const PROSE: &str = "text ¦\n¦\r\n¦\r¦\t¦é¦\u{feff}¦<¦>¦<hexagon>¦<hex ¦&lt;hexboard size=2/&gt;¦<!--¦-->¦<pre>¦`¦```\n¦> ¦\\¦%¦|¦<!-- <hexboard size=2/> -->";
    let (folder, mut names) = (Folder::new(), Vec::new());
    for seed in 0..400 {
        let (extension, syntax) = [
            ("md", Syntax::Markdown),
            ("wiki", Syntax::Wikitext),
            ("html", Syntax::Html),
            ("tex", Syntax::Latex),
        ][seed % 4];
        let text = soup(&mut Rng::with_seed(seed as u64), PROSE, 40);
        // Chance can free a tag from its comment.
        if parse_all(&text.replace("&lt;", "x"), syntax, &Options::new()).len() == 0 {
            let name = format!("{seed}.{extension}");
            folder.write(
                &format!("in/{name}"),
                [text.as_bytes(), &[0xe9][..seed % 3 % 2]].concat(),
            );
            names.push(name);
        }
    }
    assert!(names.len() > 250);
    folder.hexboard(&["build", "in", "-o", "out"]).succeeds();
    names.iter().for_each(|name| {
        assert!(
            folder.bytes(&format!("in/{name}")) == folder.bytes(&format!("out/{name}")),
            "{name}"
        )
    });
}
