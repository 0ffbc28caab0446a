//! The option `values`, as it is read and written.

use hexboard::{Board, Diagram, Format, Options, parse, parse_with};

use crate::support::{assert_holds, svg, warning_codes};

/// The cells that have a value, row by row: `a1:0.5 b1:2`.
pub fn listed(board: &Board) -> String {
    let words: Vec<String> = board
        .cells()
        .filter_map(|(cell, _)| Some(format!("{cell}:{}", board.value(cell)?)))
        .collect();
    words.join(" ")
}

#[test]
fn lists_and_grids_read_alike() {
    for source in [
        "size=2 values='a1:0.5 b1:-2 b2:1e3'",
        "size=2 values='A1: .5,b1:−2; a2:_ b2:+1000'",
        "values='0.5 -2 / _ 1000'",
        "values=0.5 -2 / _ 1000 scale=2",
        "values='\n  0.5\t-2 /\r\n\n  _ 1000\n'",
        "values='0.5,-2/_,1000'",
        "values='[[0.5, -2],\n [_,\n 1000.]]'",
        "<hexboard values='50e-2% -2% / _ 1000%'/>",
    ] {
        let diagram = parse(source).unwrap();
        assert_eq!(listed(diagram.board()), "a1:0.5 b1:-2 b2:1000", "{source}");
        assert_eq!(warning_codes(&diagram), "", "{source}");
        assert_eq!((diagram.board().rows(), diagram.board().cols()), (2, 2));
    }
}

#[test]
fn a_bad_value_is_warned_of_at_its_place() {
    for (more, code, place) in [
        ("values='a1:1 b1:2 a2:NaN b2:inf'", "bad-number", "a2:NaN"),
        ("values='1 2 / 1e999 4'", "bad-number", "1e999"),
        ("values='1 2 / x 4'", "bad-number", "x"),
        ("values='a1:1 b1:2 a2:0,5'", "bad-number", "a2:0,5"),
        ("values='a1:1 b1:2 a2:'", "bad-number", "a2:"),
        ("values='a1:1 b1:2 7'", "bad-value", "7"),
        ("values='a1:1 b1:2 a1:3'", "repeated-value", "a1:3"),
        ("values='a1:1 b1:2 z9:3'", "off-board", "z9"),
        ("values='1 2 / 3 4' visible=-a2", "hidden-value", "3"),
        ("values='1% 2% / 0 4'", "mixed-percentages", "4"),
        ("values='1 1 / 1 1'", "flat-values", "1 1 / 1 1"),
        (
            "values='a1:5% b1:9%' range=0..1",
            "flat-values",
            "a1:5% b1:9%",
        ),
        ("values='1 2 / 3 4' range=1..0", "bad-value", "1..0"),
        ("values='1 2 / 3 4' range=1..1", "bad-value", "1..1"),
        ("values='1 2 / 3 4' range=0...1", "bad-value", "0...1"),
        ("values='1 2 / 3 4' range=0..inf", "bad-value", "0..inf"),
        ("values='1 2 / 3 4' decimals=5", "bad-value", "5"),
    ] {
        let source = format!("size=2 {more}");
        let diagram = parse(&source).unwrap();
        assert_eq!(warning_codes(&diagram), code, "{source}");
        assert_eq!(&source[diagram.warnings()[0].span().unwrap()], place);
        diagram.to_svg(&Options::new()).unwrap();
    }
}

#[test]
fn a_grid_with_no_clear_shape_is_an_error() {
    let too_wide = format!("values='{}'", "1 ".repeat(129));
    for (source, words) in [
        (
            "size=3 values='1 2 3 / 4 5 6'",
            "is 2x3, but the board is 3x3",
        ),
        (
            "values='1 2 3 / 4 5'",
            "row 2 has 2 values, but row 1 has 3",
        ),
        (
            "values='0,5 0,7 / 0,1 0,2'",
            "`0,5` could be one number or two",
        ),
        (&too_wide, "129 columns"),
    ] {
        let error = parse(source).unwrap_err();
        assert_holds(error.message(), &[words]);
        assert!(error.span().unwrap().len() < source.len());
    }
}

#[test]
fn the_other_options_do_nothing_without_values() {
    let options = "palette=viridis range=0..1 decimals=2 legend=on strict";
    assert_eq!(svg(&format!("size=3 {options}")), svg("size=3"));
    assert_eq!(svg(&format!("values='_ _ / _ _' {options}")), svg("size=2"));
}

#[test]
fn numbers_have_the_decimals_that_fit_and_tell_them_apart() {
    for (more, ends) in [
        ("values='1 20'", "1 at a1 to 20 at b1"),
        ("values='0.1234 0.9876'", "0.12 at a1 to 0.99 at b1"),
        ("values='0.5012 0.5089'", "0.501 at a1 to 0.509 at b1"),
        ("values='12.34% 87.6%'", "12% at a1 to 88% at b1"),
        ("values='-0.001 0.9'", "0.00 at a1 to 0.90 at b1"),
        ("values='0.5 2.5' decimals=0", "1 at a1 to 3 at b1"),
        (
            "values='1 123456' decimals=4",
            "1.0 at a1 to 123456.0 at b1",
        ),
        ("values='0 2500000'", "0 at a1 to 2.5e6 at b1"),
        ("values='1000001 1000002'", "1000001 at a1 to 1000002 at b1"),
        (
            "values='-1000002 -1000001'",
            "-1000002 at a1 to -1000001 at b1",
        ),
        ("values='1000000 1100000'", "1.0e6 at a1 to 1.1e6 at b1"),
        (
            "values='2010000000 2020000000'",
            "2.01e9 at a1 to 2.02e9 at b1",
        ),
        ("values='0.50001 0.50002'", "0.50001 at a1 to 0.50002 at b1"),
        (
            "values='0.000501 0.000502'",
            "5.01e-4 at a1 to 5.02e-4 at b1",
        ),
        ("values='1e-7 4e-5'", "1.0e-7 at a1 to 4.0e-5 at b1"),
        (
            "values='-1.7e308 1.7e308'",
            "-1.7e308 at a1 to 1.7e308 at b1",
        ),
    ] {
        assert_holds(&parse(more).unwrap().alt(), &[&format!("from {ends}.")]);
    }
}

#[test]
fn values_turn_with_a_board_that_a_swap_turns() {
    let diagram = parse("size=2x3 game='a1 swap-pieces' values='1 2 / 3 4 / 5 6'").unwrap();
    assert_eq!(listed(diagram.board()), "a1:1 b1:2 a2:3 b2:4 a3:5 b3:6");
    let start = diagram.game().unwrap().position(0);
    assert_eq!(listed(&start), "a1:1 b1:3 c1:5 a2:2 b2:4 c2:6");
}

#[test]
fn an_automatic_crop_keeps_the_values() {
    let diagram = parse("size=9 contents='R a1' values='d4:1 e4:2' visible=auto").unwrap();
    let is_hidden = |name: &str| diagram.board().get(name.parse().unwrap()).unwrap().hidden;
    assert!(!is_hidden("e4") && is_hidden("g4"));
}

#[test]
fn json_tags_and_links_hold_the_values() {
    let written = |diagram: &Diagram, format| diagram.render(format, &Options::new()).unwrap();
    for source in ["values='0.125% _ / -3% 1e-9%'", "size=5 values='b2:1 c3:2'"] {
        let diagram = parse(source).unwrap();
        let tag = written(&diagram, Format::Tag);
        assert_holds(tag.warnings[0].message(), &["`values`"]);
        let link =
            Diagram::from(diagram.board().clone()).link("https://hex.example.org", Format::Svg);
        for text in [String::from_utf8(tag.data).unwrap(), link] {
            assert_eq!(parse(&text).unwrap().board(), diagram.board(), "{text}");
        }
    }
    let json = written(&parse("values='0.125 _ 2'").unwrap(), Format::Json).data;
    assert_holds(
        &String::from_utf8(json).unwrap(),
        &[r#"{"cell":"a1","value":0.125},{"cell":"b1"}"#],
    );
}

#[test]
fn a_board_built_in_code_takes_values() {
    let mut board = Board::new(1, 2).unwrap();
    let [a1, b1, c1] = ["a1", "b1", "c1"].map(|name| name.parse().unwrap());
    board.set_value(a1, 1.0).unwrap();
    board.set_value(b1, 2.0).unwrap();
    assert_eq!(board.set_value(c1, 3.0).unwrap_err().code(), "off-board");
    assert_eq!(
        board.set_value(a1, f64::NAN).unwrap_err().code(),
        "bad-number"
    );
    assert_eq!(&board, parse("values='1 2'").unwrap().board());
    let larger = Options::new().with("size", 3).unwrap();
    assert_eq!(
        Diagram::from(board).to_svg(&larger).unwrap().data,
        svg("size=3 values='a1:1 b1:2'")
    );
}

#[test]
fn values_from_an_option_count_against_the_limit_on_source() {
    let mut limits = hexboard::Limits::default();
    limits.max_source = 10;
    let options = Options::new().with_limits(limits);
    let options = options.with("values", "1 2 3 / 4 5 6").unwrap();
    assert_eq!(
        parse_with("size=2x3", &options).unwrap_err().code(),
        "limit"
    );
}
