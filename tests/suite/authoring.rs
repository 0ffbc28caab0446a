//! Moves, lines, cropping and tags.

use hexboard::{Format, Options, parse};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::support::strategies::cases;
#[cfg(feature = "png")]
use crate::support::{RED, image::distance, png};
use crate::support::{assert_holds, summary, warning_codes};

#[test]
fn moves_alternate_and_count_until_told_otherwise() {
    for (moves, board, warnings) in [
        ("a1 b1 c1", "R1:a1 B2:b1 R3:c1 Bc3", ""),
        ("B 8:a1, b1 pass c1", "B8:a1 R9:b1 R11:c1 Bc3", ""),
        ("a1 r b1 20: c1 5.a2", "R1:a1 R2:b1 B20:c1 R5:a2 Bc3", ""),
        ("a1 z9 what b1", "R1:a1 R3:b1 Bc3", "off-board unknown-word"),
        ("1... a1 b1 7…c1", "B1:a1 R2:b1 B7:c1 Bc3", ""),
        ("a1 B 2.", "R1:a1 Bc3", "no-cells no-cells"),
        ("R B 3 4 a1", "B4:a1 Bc3", "no-cells no-cells"),
        ("a1 swap", "R1:a1 Bc3", "unknown-word"),
        ("c3", "R1:c3", "occupied"),
        ("99999:a1 b1", "R99999:a1 Bb1 Bc3", "bad-label"),
    ] {
        let diagram = parse(&format!("size=3 moves='{moves}' contents='B c3'")).unwrap();
        assert_eq!(
            (&*summary(diagram.board()), &*warning_codes(&diagram)),
            (board, warnings),
            "{moves}"
        );
    }
}

#[test]
fn auto_shows_the_rows_and_columns_in_use_and_one_more() {
    for (attributes, same_as) in [
        ("contents='R d4 S e6'", "area(c3,f3,f7,c7)"),
        ("contents='E *:a1'", "area(a1,b1,b2,a2)"),
        ("moves=i9 arrows=g8--h8", "area(f7,i7,i9,f9)"),
        ("", "all"),
    ] {
        let board = |visible: &str| {
            parse(&format!("size=9 visible={visible} {attributes}"))
                .unwrap()
                .board()
                .clone()
        };
        assert_eq!(board("auto"), board(same_as), "{attributes}");
    }
}

#[cfg(feature = "png")]
const INK: [u8; 3] = [255, 0, 255];

#[cfg(feature = "png")]
#[test]
fn a_line_joins_centres_and_leaves_labels_alone() {
    let board =
        "size=3x5 coords=none edges=none scale=2 contents='R 88:c2 E W:d2 S #00ff00:a2 #00ffff:e2'";
    let (bare, lined) = (png(board), png(&format!("{board} lines=#ff00ff:a2--e2")));
    let (from, to) = (bare.centre_of([0, 255, 0]), bare.centre_of([0, 255, 255]));
    let ink = lined.find(INK);
    assert!(ink.iter().all(|pixel| (pixel.1 - from.1).abs() < 4.0
        && pixel.0 > from.0 - 4.0
        && pixel.0 < to.0 + 4.0));
    assert!([from, to].iter().all(|end| lined.at(*end) == INK));
    for x in [from.0 + 160.0, from.0 + 240.0] {
        assert!(ink.iter().all(|pixel| distance(*pixel, (x, from.1)) > 21.0));
    }
    assert!(lined.find(RED).len().abs_diff(bare.find(RED).len()) < 10);
}

#[cfg(feature = "png")]
#[test]
fn an_arrow_has_its_head_at_the_last_cell() {
    for (arrow, points_right) in [("a1--d1", true), ("d1--c1--a1", false)] {
        let image = png(&format!(
            "size=1x4 coords=none edges=none scale=2 arrows=#ff00ff:{arrow}"
        ));
        let wide = image
            .find(INK)
            .into_iter()
            .filter(|pixel| (pixel.1 - image.height as f64 / 2.0).abs() > 6.0);
        let sides: Vec<bool> = wide
            .map(|pixel| pixel.0 > image.width as f64 / 2.0)
            .collect();
        assert!(
            sides.len() > 5 && sides.iter().all(|is_right| *is_right == points_right),
            "{arrow}"
        );
    }
}

#[test]
fn a_line_that_leaves_the_board_is_clipped() {
    for (written, same_as) in [
        ("arrows=a1--h1", "arrows=a1--e1"),
        ("arrows=red:b9--b2", "arrows=red:b5--b2"),
        ("lines=g1--a7", "lines=e3--c5"),
        ("arrows=a1--i5", "arrows=a1--e3"),
        ("arrows=a1--a2--g2--c6", "lines=a1--a2--e2 arrows=e4--d5"),
        ("lines=x1--x9", ""),
        ("lines=a1--a99999999999999999999", ""),
    ] {
        let clipped = parse(&format!("size=5 {written}")).unwrap();
        let expected = parse(&format!("size=5 {same_as}")).unwrap();
        assert_eq!(clipped.board(), expected.board(), "{written}");
        assert!(
            warning_codes(&clipped).starts_with("off-board"),
            "{written}"
        );
    }
}

#[test]
fn bad_lines_and_ids_are_explained() {
    let diagram = parse("size=3 lines='a1 a1--a1 pink:a1--b1 a1--z9' id=../x").unwrap();
    assert_eq!(
        warning_codes(&diagram),
        "unknown-word unknown-word bad-colour off-board bad-value"
    );
    let named = parse("size=3 id=fig-1.2 caption='A  <b>\n bridge'").unwrap();
    assert_eq!(
        (named.id(), named.caption()),
        (Some("fig-1.2"), Some("A <b> bridge"))
    );
}

fn tag(source: &str) -> (String, String) {
    let picture = parse(source)
        .unwrap()
        .render(Format::Tag, &Options::new())
        .unwrap();
    (
        String::from_utf8(picture.data).unwrap(),
        picture
            .warnings
            .iter()
            .map(|warning| format!("{warning}\n"))
            .collect(),
    )
}

#[test]
fn a_tag_is_tidy() {
    let source = "size=4 edges=bottom coords=hide float=inline visible=area(c1,a3,a4,d4,d1) moves='c2 b3' \
                  contents='B a4--d4 R ↑:c1 E *:(d1 d2) S red:c3 d3'";
    let expected = r#"<hexboard size="4x4"
  float="inline"
  coords="none"
  edges="bottom"
  visible="-a1 b1 a2"
  contents="S red:c3 d3
            R arrow(12):c1 B a4--d4
            R 1:c2 B 2:b3
            E *:(d1 d2)"
  />
"#;
    assert_eq!(tag(source), (expected.into(), String::new()));
    assert_eq!(
        tag("<hex>R2 C3 Q1 Vb1</hex>").0,
        "<hexboard size=\"2x3\"\n  contents=\"R b1\"\n  />\n"
    );
}

#[test]
fn a_tag_names_cells_in_few_words() {
    for attribute in [
        r#"contents="R all""#,
        r#"contents="R all B b2 c3""#,
        r#"contents="R a1--a5 B g1--c5""#,
        r#"contents="S area(d2,g2,g5,a5)-d4""#,
        r#"contents="S red:all blue:area(b2,e2,b5)""#,
        r#"contents="S red:(all-b1 f3 b6)""#,
        r#"contents="E *:(area(a1,d1,a4) area(g2,g5,d5))""#,
        r#"visible="area(e1,f1,g2,g4,a4,c2)""#,
        r#"visible="-c3""#,
        r#"visible="-all""#,
    ] {
        let (text, _) = tag(&format!("size=7 {attribute}"));
        assert_holds(&text, &[attribute]);
    }
}

#[test]
fn a_tag_of_overlapping_shapes_reads_back() {
    let cell = || (b'a'..=b'l', 1..=12).prop_map(|(col, row)| format!("{}{row}", char::from(col)));
    let shape = || vec(cell(), 1..7).prop_map(|corners| format!("area({})", corners.join(",")));
    let starts = [
        "R ", "B ", "E ", "E -:", "R 1:", "S ", "S red:", "S blue:", "S none:",
    ];
    let item =
        (select(starts.to_vec()), shape()).prop_map(|(start, shape)| format!("{start}{shape}"));
    proptest!(cases(400), |(items in vec(item, 0..10), shown in vec(shape(), 0..3), hidden in shape())| {
        let contents = items.join(" ");
        let shown = shown.join(" ");
        assert_tag_reads_back(&format!("size=12 contents='{contents}' visible='{shown}-{hidden}'"));
    });
}

#[test]
fn a_tag_warns_of_what_hexwiki_would_not_take() {
    let (text, warnings) =
        tag("size=2x27 theme=dark lines=a1--b1 contents='R dot:a1 4.5:b1 S green:a2'");
    assert_eq!(summary(parse(&text).unwrap().board()), "Ra1 Rb1 a2/gray");
    assert_holds(
        &warnings,
        &[
            "label on a1, b1",
            "gray shade on a2",
            "lines and arrows",
            "`theme`",
            "over 26",
        ],
    );
}

/// `TAG_CORPUS` names files of JSON lines, each with a diagram as its `input`.
#[test]
fn a_tag_reads_back_as_the_same_board() {
    let paths = std::env::var_os("TAG_CORPUS")
        .map(|paths| std::env::split_paths(&paths).collect::<Vec<_>>())
        .unwrap_or_default();
    let lines: String = paths
        .iter()
        .map(|path| std::fs::read_to_string(path).unwrap())
        .collect();
    for line in lines.lines() {
        let entry: serde_json::Value = serde_json::from_str(line).unwrap();
        let source = entry["input"].as_str().unwrap();
        if parse(source).is_ok() {
            assert_tag_reads_back(source);
        }
    }

    const WORDS: &[&str] = &[
        "R",
        "B",
        "E",
        "S",
        "R 7:a1",
        "B B:b2",
        "E -:c1",
        "E arrow(4):(a2 b4)",
        "S red:a1--d1",
        "S blue:c3",
        "area(a1,d2,b4)",
        "all",
        "a3--d3",
    ];
    proptest!(cases(200), |(
        words in vec(select(WORDS), 0..12),
        visible in select(&["all", "none", "-a1 b2--d2", "auto"]),
        edges in select(&["none", "left", "all"]),
    )| {
        let contents = words.join(" ");
        assert_tag_reads_back(&format!("size=4 visible='{visible}' edges={edges} contents='R {contents}'"));
    });
}

fn assert_tag_reads_back(source: &str) {
    let (written, _) = tag(source);
    let again = parse(&written).unwrap();
    assert_eq!(again.board(), parse(source).unwrap().board(), "{source}");
    assert_eq!(again.warnings(), [], "{source}");
}
