//! The option `steps`, and the format `html`.

use hexboard::{Cell, Format, Images, Options, Syntax, parse, rewrite};

pub fn page(source: &str) -> String {
    let picture = parse(source).unwrap().render(Format::Html, &Options::new());
    String::from_utf8(picture.unwrap().data).unwrap()
}

#[test]
fn a_puzzle_shows_its_opening_position() {
    for (puzzle, opening) in [
        (
            "size=5 contents='R a1' moves='b2 c3'",
            "size=5 contents='R a1'",
        ),
        ("size=5 moves='b2 c3' upto=1", "size=5 moves=b2"),
        (
            "size=5 contents='R a1 1:b2 B 2:c3'",
            "size=5 contents='R a1'",
        ),
        ("game='5,a1b2c3'", "size=5 colors=black-white"),
        ("game='5,a1b2c3' upto=2 moves='d4 e5'", "game='5,a1b2'"),
    ] {
        let puzzle = parse(&format!("{puzzle} steps=puzzle")).unwrap();
        let opening = parse(&format!("{opening} turn=on")).unwrap();
        assert_eq!(puzzle.board(), opening.board());
        assert_eq!(puzzle.alt(), opening.alt());
    }
}

fn deflated_length(text: &str) -> usize {
    let mut buffer = vec![0; text.len()];
    let (deflated, _) = zlib_rs::compress_slice(&mut buffer, text.as_bytes(), Default::default());
    deflated.len()
}

#[test]
fn a_long_game_with_side_lines_and_the_script_are_small() {
    let script = concat!(
        include_str!("../../templates/steps.js"),
        include_str!("../../templates/references.js")
    );
    assert!(deflated_length(script) <= 10_000);

    let name = |at: u32| Cell::new(at * 37 % 169 % 13, at * 37 % 169 / 13);
    let side_line = |at: u32| {
        (0..4)
            .map(|step| format!("{} ", name(100 + (at + step) % 69)))
            .collect::<String>()
    };
    let with_side_line = |at: u32| match at % 2 {
        0 => format!("{} ", name(at)),
        _ => format!("{} ({}) ", name(at), side_line(at)),
    };
    let moves: String = (0..100).map(with_side_line).collect();
    let built = |steps: &str| {
        let tag = format!("<hexboard size=13 moves='{moves}' steps={steps} />");
        rewrite(&tag, Syntax::Html, &Images::Inline, &Options::new())
            .unwrap()
            .text
    };
    let with_steps = built("on");
    assert!(with_steps.contains(script));
    assert_eq!(
        steps_of(&with_steps)["steps"].as_array().unwrap().len(),
        301
    );
    let added = deflated_length(&with_steps) - deflated_length(&built("off"));
    assert!(added <= 30_000, "{added}");
}

#[test]
fn a_page_gets_the_script_once_and_only_for_steps() {
    for syntax in [Syntax::Html, Syntax::Markdown] {
        for (steps, scripts) in [("on", 1), ("puzzle", 1), ("off", 0)] {
            let text = format!("<hexboard size=3 moves=a1 steps={steps} />\n\n").repeat(2);
            let built = rewrite(&text, syntax, &Images::Inline, &Options::new()).unwrap();
            assert_eq!(built.text.matches("<script").count(), scripts);
            assert!(!built.text.contains(" id="));
        }
    }
    assert!(!page("size=3 moves=a1 steps=off").contains("<script"));
    assert!(!page("size=3").contains("<script"));
}

/// What the script gets for the figure of `page`.
pub fn steps_of(page: &str) -> serde_json::Value {
    use base64::Engine;
    let (_, rest) = page.split_once("data-hexboard-steps=\"").unwrap();
    let (packed, _) = rest.split_once('"').unwrap();
    let deflated = base64::engine::general_purpose::STANDARD
        .decode(packed)
        .unwrap();
    let mut buffer = vec![0; 1 << 20];
    let (json, _) = zlib_rs::decompress_slice(&mut buffer, &deflated, Default::default());
    serde_json::from_slice(json).unwrap()
}

#[test]
fn a_move_is_named_as_the_picture_shows_it() {
    let data = steps_of(&page(
        "size=3x4 moves='d1 pass' transform='transpose invert'",
    ));
    let named = |index: usize| {
        format!(
            "{} {}",
            data["steps"][index]["player"], data["steps"][index]["action"]
        )
    };
    assert_eq!([named(1), named(2)], [r#"1 "a4""#, r#"0 "pass""#]);
}

#[test]
fn comments_are_text_in_the_page_unless_they_answer_a_puzzle() {
    let source = "size=3 moves='b2 {Wins &lt;b>here.} (a1 {Loses.})'";
    assert!(page(source).contains("Wins &lt;b&gt;here. Loses."));
    let puzzle = page(&format!("{source} steps=puzzle"));
    assert!(!puzzle.contains("Loses") && !puzzle.contains("Wins"));
}

#[test]
fn the_steps_hold_no_names() {
    let data = steps_of(&page("(;SZ[3]PB[Private];B[a1])"));
    assert!(data["sgf"].as_str().unwrap().contains("B[a1]"));
    assert!(!data.to_string().contains("Private"));
}

#[test]
fn a_tree_too_large_for_steps_keeps_its_line() {
    let replies: String = (1..50).map(|row| format!("(c{row}) ")).collect();
    let tries: String = (1..50)
        .map(|row| format!("(a{row} b1 {replies}) "))
        .collect();
    let diagram = parse(&format!("size=50x3 moves='a50 {tries}'")).unwrap();
    let picture = diagram.render(Format::Html, &Options::new()).unwrap();
    assert_eq!(picture.warnings[0].code(), "too-many-steps");
    let data = steps_of(&String::from_utf8(picture.data).unwrap());
    assert_eq!(data["steps"].as_array().unwrap().len(), 2);
}

#[test]
fn a_caption_stays_text() {
    let page = page("size=3 caption='&lt;/title>&lt;script>'");
    assert!(page.contains("<figcaption>&lt;/title&gt;&lt;script&gt;</figcaption>"));
    assert!(!page.contains("<script"));
}

#[test]
fn a_fault_past_the_position_shown_is_reported_with_the_steps() {
    let diagram = parse("game='5,a1b2b2' upto=1").unwrap();
    let warnings = |format| diagram.render(format, &Options::new()).unwrap().warnings;
    assert_eq!(warnings(Format::Html).len(), 1);
}

#[test]
fn steps_are_within_the_limits() {
    let cells = (0..2100).map(|at| format!("{} ", Cell::new(at % 50, at / 50)));
    let diagram = parse(&format!("size=50 moves='{}'", cells.collect::<String>())).unwrap();
    let refusal = diagram.render(Format::Html, &Options::new()).unwrap_err();
    assert!(refusal.to_string().contains("2101 frames"), "{refusal}");
}
