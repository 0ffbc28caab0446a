//! What holds for any input.

use hexboard::{Cell, Options, parse};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::support::strategies::{cases, text_of};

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
    let point = |cell: &Cell| (i64::from(cell.col()), i64::from(cell.row()));
    let corner = (0..13_u32, 0..13_u32).prop_map(|(col, row)| Cell::new(col, row));
    proptest!(cases(1000), |(corners in vec(corner, 1..9))| {
        let names: Vec<String> = corners.iter().map(Cell::to_string).collect();
        let polygon: Vec<(i64, i64)> = corners.iter().map(point).collect();
        let source = format!("size=9x10 contents='R area({})'", names.join(","));
        for (cell, spot) in parse(&source).unwrap().board().cells() {
            let is_inside = is_in_polygon(point(&cell), &polygon);
            prop_assert_eq!(spot.stone.is_some(), is_inside, "{} in {}", cell, source);
        }
    });
}

const CONTENTS: &[&str] = &[
    "R ",
    "B ",
    "E ",
    "S ",
    "a1",
    "b3",
    "d2",
    "all",
    " ",
    " ",
    "--",
    "-",
    ",",
    "(",
    ")",
    "area(a1,d2,b4)",
    "7:",
    "B:",
    "-:",
    "é':",
    "dot:",
    "↘:",
    "green:",
    "#123456:",
    "none:",
    "&lt;",
    "&amp;",
    "\u{0}",
    "囲:",
];

#[test]
fn every_svg_is_well_formed() {
    proptest!(cases(400), |(
        contents in text_of(CONTENTS, 30),
        visible in text_of(CONTENTS, 4),
        lines in text_of(CONTENTS, 5),
        alt in text_of(CONTENTS, 6),
        theme in select(&["classic", "dark", "print"]),
    )| {
        let source = format!(
            "<hexboard size=4 theme={theme} contents=\"R {contents}\" visible=\"{visible}\" \
             arrows=\"a1--d3 {lines}\" alt=\"{alt}\"/>"
        );
        let svg = hexboard::to_svg(&source, &Options::new()).unwrap().data;
        prop_assert!(roxmltree::Document::parse(&svg).is_ok(), "{source}");
        prop_assert!(!svg.contains("NaN"), "{source}");
    });
}

/// A diagram is drawn as it is written, and its game is made apart from that.
#[test]
fn numbered_stones_played_out_give_the_board_as_written() {
    proptest!(cases(300), |(
        contents in text_of(CONTENTS, 40),
        visible in select(&["all", "auto", "-a1", "area(a1,d2,b4)"]),
    )| {
        let source = format!("size=4 visible='{visible}' contents=\"B 2:c2 R 1:b3 {contents}\"");
        let diagram = parse(&source).unwrap();
        if let Some(game) = diagram.game() {
            prop_assert_eq!(&game.position(game.moves().len()), diagram.board(), "{}", source);
        }
    });
}

/// The link of a board that has no source holds it in full, with every label and shade.
#[test]
fn a_board_written_as_markup_reads_back_the_same() {
    proptest!(cases(200), |(contents in text_of(CONTENTS, 60))| {
        let source = format!("<hexboard size=4 contents=\"R {contents}\"/>");
        let board = parse(&source).unwrap().board().clone();
        let link = hexboard::Diagram::from(board.clone()).link(".", hexboard::Format::Svg);
        prop_assert_eq!(parse(&link).unwrap().board().clone(), board);
    });
}

#[cfg(feature = "cli")]
#[test]
fn a_document_without_diagrams_is_unchanged() {
    use hexboard::{Syntax, parse_all};

    use crate::support::Folder;

    const PROSE: &[&str] = &[
        "text ",
        "\n",
        "\r\n",
        "\r",
        "\t",
        "é",
        "\u{feff}",
        "<",
        ">",
        "<hexagon>",
        "<hex ",
        "&lt;hexboard size=2/&gt;",
        "<!--",
        "-->",
        "<pre>",
        "`",
        "```\n",
        "> ",
        "\\",
        "%",
        "|",
        "<!-- <hexboard size=2/> -->",
    ];
    const KINDS: &[(&str, Syntax)] = &[
        ("md", Syntax::Markdown),
        ("wiki", Syntax::Wikitext),
        ("html", Syntax::Html),
        ("tex", Syntax::Latex),
    ];
    const WINDOWS_1252_E_ACUTE: u8 = 0xe9;

    proptest!(cases(300), |(
        (extension, syntax) in select(KINDS),
        text in text_of(PROSE, 40),
        is_windows_1252 in prop::bool::weighted(0.3),
    )| {
        // Chance can free a tag from its comment.
        prop_assume!(parse_all(&text.replace("&lt;", "x"), syntax, &Options::new()).len() == 0);
        let mut bytes = text.into_bytes();
        if is_windows_1252 {
            bytes.push(WINDOWS_1252_E_ACUTE);
        }
        let folder = Folder::new().with(&format!("in/page.{extension}"), &bytes);
        folder.hexboard(&["build", "in", "-o", "out"]).succeeds();
        prop_assert_eq!(folder.bytes(&format!("out/page.{extension}")), bytes);
    });
}
