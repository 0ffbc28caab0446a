use hexboard::{Limits, Options, parse, parse_with, to_svg};

use crate::support::assert_holds;

#[test]
fn a_report_underlines_the_place_and_gives_a_hint() {
    let diagram =
        parse("Zoë's ladder\r\n<hexboard size=\"3x6\"\r\n  contents=\"R é:a1 b5\"/>").unwrap();
    let expected = "\
warning: `b5` is off the board
 --> <input>:3:20
  |
3 |   contents=\"R é:a1 b5\"/>
  |                    ^^
  |
  = help: size is rows x columns: did you mean size=\"6x3\"?";
    assert_eq!(diagram.warnings()[0].report(), expected);
}

#[test]
fn hints_name_what_was_probably_meant() {
    for (attributes, hint) in [
        ("contents='R a1 Bb2'", "`B b2`"),
        ("contents='Red a1'", "`R`"),
        ("contents='R aera(a1,b2,a2)'", "area(a1,a3,c1)"),
        ("contents='E triangel:a1'", "`triangle`"),
        ("contents='S gren:a1'", "`green`"),
        ("edges=rigth", "`right`"),
        ("colours=v-h", "`colors`"),
        ("colors=pink", "red-blue, blue-red, black-white"),
    ] {
        assert_holds(
            parse(&format!("size=3 {attributes}")).unwrap().warnings()[0]
                .hint()
                .unwrap(),
            &[hint],
        );
    }
}

#[test]
fn a_long_line_is_cut_but_its_columns_stay_true() {
    let diagram = parse(&format!(
        "size=3 contents='R {}oops {}'",
        "a1 ".repeat(1000),
        "a1 ".repeat(1000)
    ))
    .unwrap();
    let report = diagram.warnings()[0].report();
    assert_holds(&report, &["<input>:1:3020", "oops", "^^^^"]);
    assert!(report.lines().all(|line| line.len() < 210), "{report}");
}

#[test]
fn control_characters_do_not_reach_the_terminal() {
    let report = parse("size=3 contents='R \u{1b}[2J'").unwrap().warnings()[0].report();
    assert!(!report.contains('\u{1b}'), "{report}");
}

#[test]
fn a_hundred_warnings_are_kept_and_the_rest_counted() {
    let diagram = parse(&format!("size=3 contents='R {}'", "x ".repeat(250))).unwrap();
    assert_eq!(diagram.warnings().len(), 101);
    assert_eq!(
        diagram.warnings()[100].message(),
        "150 more warnings not shown"
    );
}

#[test]
fn strict_makes_errors_of_all_warnings() {
    let error = parse("size=3 strict contents='R a7 a8'").unwrap_err();
    assert!(error.is_error());
    assert_holds(&error.report(), &["error: `a7`", "error: `a8`"]);
    let lenient = parse("size=3 contents='R a7'").unwrap();
    assert!(
        lenient
            .to_svg(&Options::new().with("strict", "on").unwrap())
            .is_err()
    );
}

#[cfg(feature = "png")]
#[test]
fn a_refusal_names_the_value_the_limit_and_its_field() {
    let nested = |depth: usize| {
        format!(
            "size=3 contents='R {}a1{}'",
            "(".repeat(depth),
            ")".repeat(depth)
        )
    };
    for (source, words) in [
        (
            "size=3x129".to_owned(),
            ["129 columns", "128", "Limits::max_side"],
        ),
        (
            "<hex>R500 C2</hex>".to_owned(),
            ["500 rows", "128", "Limits::max_side"],
        ),
        (
            "size=11 scale=20".to_owned(),
            ["pixels", "50000000", "Limits::max_pixels"],
        ),
        (
            format!("size=3 alt='{}'", "x".repeat(1 << 20)),
            ["1048589 bytes", "1048576", "Limits::max_source"],
        ),
        (
            format!("size=128 contents='R {}'", "all ".repeat(1221)),
            ["20004864 steps", "20000000", "Limits::max_side"],
        ),
        (nested(33), ["33 deep", "32", "cannot be raised"]),
    ] {
        let error = hexboard::to_png(&source, &Options::new()).unwrap_err();
        assert_eq!(error.code(), "limit");
        assert_holds(&error.to_string(), &words);
    }
    assert!(parse(&nested(32)).is_ok());
    assert_holds(
        &to_svg("size=11 width=60", &Options::new())
            .unwrap_err()
            .to_string(),
        &["under 4 pixels", "or more"],
    );
}

#[test]
fn a_raised_limit_still_ends_where_memory_would() {
    let mut limits = Limits::default();
    limits.max_side = u32::MAX;
    let options = Options::new().with_limits(limits);
    assert!(to_svg("size=10x10000", &options).unwrap().width > 400_000);
    assert_eq!(
        parse_with("size=99999", &options).unwrap_err().code(),
        "limit"
    );
}
