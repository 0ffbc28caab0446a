//! The option `steps`, and the format `html`.

use hexboard::{Cell, Format, Images, Options, Syntax, parse, rewrite};

fn page(source: &str) -> String {
    let picture = parse(source).unwrap().render(Format::Html, &Options::new());
    String::from_utf8(picture.unwrap().data).unwrap()
}

fn hundred_moves() -> String {
    let cells = (0..100).map(|at| at * 37 % 169);
    let names = cells.map(|at| format!("{} ", Cell::new(at % 13, at / 13)));
    names.collect()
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
        ("game='5,a1b2c3'", "size=5"),
        ("game='5,a1b2c3' upto=2 moves='d4 e5'", "game='5,a1b2'"),
    ] {
        let puzzle = parse(&format!("{puzzle} steps=puzzle")).unwrap();
        let opening = parse(opening).unwrap();
        assert_eq!(puzzle.board(), opening.board());
        assert_eq!(puzzle.alt(), opening.alt());
    }
}

#[test]
fn a_long_game_and_the_script_are_small() {
    let moves = hundred_moves();
    let page = page(&format!("size=13 moves='{moves}'"));
    assert!(page.len() < 40_000, "{}", page.len());
    assert!(page.contains(include_str!("../../templates/steps.js")));

    let tag = format!("<hexboard size=13 game='{moves}' steps=on />");
    let built = rewrite(&tag, Syntax::Html, &Images::Inline, &Options::new()).unwrap();
    assert!(built.text.len() < 40_000, "{}", built.text.len());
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

#[test]
fn a_move_is_named_as_the_picture_shows_it() {
    use base64::Engine;
    let page = page("size=3x4 moves='d1 pass' transform='transpose invert'");
    let (_, rest) = page.split_once("data-hexboard-steps=\"").unwrap();
    let (packed, _) = rest.split_once('"').unwrap();
    let deflated = base64::engine::general_purpose::STANDARD
        .decode(packed)
        .unwrap();
    let mut buffer = vec![0; 1 << 16];
    let (json, _) = zlib_rs::decompress_slice(&mut buffer, &deflated, Default::default());
    let data: serde_json::Value = serde_json::from_slice(json).unwrap();
    assert_eq!(data["steps"][1]["move"], "Move 1: Blue a4");
    assert_eq!(data["steps"][2]["move"], "Move 2: Red passes");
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
