use hexboard::{Side, parse};

use crate::support::{summary, warning_codes};

/// Each case is `contents` on a 4x5 board, the board that it gives, and its warnings' codes.
#[track_caller]
fn check_contents(cases: &[(&str, &str, &str)]) {
    for (contents, board, warnings) in cases {
        let diagram = parse(&format!("<hexboard size=\"4x5\" contents=\"{contents}\"/>")).unwrap();
        assert_eq!(
            (&*summary(diagram.board()), &*warning_codes(&diagram)),
            (*board, *warnings),
            "{contents}"
        );
    }
}

#[test]
fn keywords_hold_until_the_next_and_a_prefix_covers_one_term() {
    check_contents(&[
        ("R a1 e4 B b2", "Ra1 Bb2 Re4", ""),
        ("r 7:A1 b1 b B2", "R7:a1 Rb1 Bb2", ""),
        (
            "E *:(a1 b1) +:c1,d1 x:e1, a2",
            "*:a1 *:b1 +:c1 +:d1 x:e1",
            "",
        ),
        ("R B:a1 :b1 E -:c1", "RB:a1 Rb1 -:c1", ""),
        ("R 1:a1 2:b1 B a1 E b1", "Ba1", ""),
        (
            "R a1 S a1 blue:b1 GREY:c1 #A0b0C0:d1 red:b1 e1 none:e1",
            "Ra1/gray b1/red c1/gray d1/#a0b0c0",
            "",
        ),
        ("R A':a1 B':b1 e.g.:c1 d1", "RA':a1 RB':b1 Re.g.:c1 Rd1", ""),
        ("R(a1 b1)B(c1)", "Ra1 Rb1 Bc1", ""),
    ]);
}

#[test]
fn labels_and_marks() {
    check_contents(&[
        (
            "E 99999:a1 49.5:b1 A':c1 é!:d1 Ω:e1",
            "99999:a1 49.5:b1 A':c1 é!:d1 Ω:e1",
            "",
        ),
        (
            "E ↙:a1 Arrow(7):b1 CROSS:c1 Dot:d1",
            "arrow(8):a1 arrow(7):b1 cross:c1 dot:d1",
            "",
        ),
        (
            "R abcde:a1 100000:b1 arrow(0):c1 a&b:d1",
            "Ra1 Rb1 Rc1 Rd1",
            "bad-label bad-label bad-label bad-label",
        ),
        ("R 囲:a1", "R囲:a1", "missing-glyph"),
        (
            "R B: a1 a2:c3",
            "RB:a1 Ra2:c3",
            "doubtful-label doubtful-label",
        ),
    ]);
}

#[test]
fn runs_areas_and_differences() {
    check_contents(&[
        ("R a1--e3", "Ra1 Rc2 Re3", ""),
        ("R c1--a3 – a4", "Rc1 Rb2 Ra3 Ra4", ""),
        ("R line(b2) line(d1, e1)", "Rd1 Re1 Rb2", ""),
        ("R area(a1,c1,a3)", "Ra1 Rb1 Rc1 Ra2 Rb2 Ra3", ""),
        (
            "R area(a1,e1,e3,c1,a3)",
            "Ra1 Rb1 Rc1 Rd1 Re1 Ra2 Rb2 Rd2 Re2 Ra3 Re3",
            "",
        ),
        ("R area(d3,z3,z99,d99)", "Rd3 Re3 Rd4 Re4", ""),
        ("R a1--e1 - b1 -d1 a2", "Ra1 Rc1 Re1 Ra2", ""),
        ("R (a1--e1 - b1 d1) none", "Ra1 Rc1 Re1", ""),
        ("E a1--c1 -:b1 c1-:d1", "-:b1 -:d1", ""),
    ]);
}

#[test]
fn a_slip_is_skipped_and_the_rest_drawn() {
    check_contents(&[
        ("a1 R b1", "Rb1", "no-keyword"),
        ("R a5 f1 a0 b1", "Rb1", "off-board off-board off-board"),
        ("R d1--h1", "Rd1 Re1", "off-board"),
        (
            "R a1--a1000001 b1,c99999999999999999999 d1",
            "Rd1",
            "off-board off-board",
        ),
        (
            "R oops a1 1:x b1 ) c1",
            "Ra1 Rb1 Rc1",
            "unknown-word unknown-word unknown-word",
        ),
        ("E *:(a1 oops b1)", "*:a1 *:b1", "unknown-word"),
        ("E *:(a1 b1 B c1", "*:a1 *:b1 Bc1", "unclosed"),
        ("R ( B c1", "Bc1", "unclosed"),
        (
            "R area(a1, a3, x) b1 aera(a1, c3 B c1",
            "Rb1 Bc1",
            "unknown-word unknown-word",
        ),
        ("R a1-a3", "Ra1", "doubtful-minus"),
        ("R (b1 a1-a3)", "Ra1 Rb1", "doubtful-minus"),
        ("R (a1 -)", "Ra1", "unknown-word"),
        ("R B a1 S", "Ba1", ""),
        ("R c1 b3 B E *:c2", "Rc1 *:c2 Rb3", ""),
        ("R a1 2: B b1", "Ra1 Bb1", "unknown-word"),
        ("R area(x1,z1,z3) a1", "Ra1", "off-board"),
        ("E x1:a1 a9:b1", "x1:a1 a9:b1", ""),
        ("S pink:a1", "a1/gray", "bad-colour"),
    ]);
}

#[test]
fn visible_is_a_set_whose_minus_binds_loosely() {
    let cases = [
        ("-a1 b2", "Rb1 Ra2"),
        ("a1 b1-b1", "Ra1"),
        ("none", ""),
        ("", "Ra1 Rb1 Ra2 Rb2"),
        ("oops", "Ra1 Rb1 Ra2 Rb2"),
        ("oops -a1", "Ra1 Rb1 Ra2 Rb2"),
    ];
    for (visible, shown) in cases {
        let diagram = parse(&format!("size=2 contents='R all' visible='{visible}'")).unwrap();
        assert_eq!(summary(diagram.board()), shown, "{visible}");
        assert_eq!(
            diagram.warnings().len(),
            usize::from(visible.contains("oops"))
        );
    }
}

#[test]
fn sides() {
    let board = |attributes: &str| {
        parse(&format!("size=2 {attributes}"))
            .unwrap()
            .board()
            .clone()
    };
    assert!(
        board("coords='Left, bottom'")
            .coords()
            .eq([Side::Bottom, Side::Left])
    );
    assert!(board("coords=show").coords().eq([Side::Top, Side::Left]));
    assert!(board("edges=show").edges().eq(Side::ALL));
    assert_eq!(board("edges=hide").edges().count(), 0);
    assert!(board("edges='top upper'").edges().eq(Side::ALL));
}

#[test]
fn attributes_as_people_type_them() {
    for source in [
        "<HexBoard SIZE = '2 × 3'contents='R a1 B c2'>",
        "<hexboard size=„2x3“ contents=\"R a1 B c2” alt=”x”/>",
        "<hexboard size=2 x 3, contents='R a1 B c2'/>",
        "<hexboard size=2x3 contents=R a1 B c2 strict/>",
        "<hexboard size=2X3 size=\"2x3\" contents=\"R&#32;a1&nbsp;B\u{200b} c2\" / >",
        "<hexboard alt=\"a > b\" size=\"2x3\" contents=\"R a1 B c2\" name=x class=\"y\" />",
        "Figure 1: a size that fits\r\nsize=2x3\r\ncontents=\"R a1 B c2\"",
    ] {
        let diagram = parse(source).unwrap();
        assert_eq!(
            (
                &*summary(diagram.board()),
                diagram.board().cols(),
                diagram.warnings()
            ),
            ("Ra1 Bc2", 3, &[][..]),
            "{source}"
        );
    }
}

#[test]
fn attributes_that_draw_with_a_warning() {
    for (source, code) in [
        (
            "<hexboard size=2 contents=\"R a1 />\nand \"more\" <b>text</b>",
            "unclosed",
        ),
        ("<hexboard size=2 contents=\"R a1\" B b2\" />", "stray-text"),
        (
            "<hexboard size=2 contents='R a1' B 1:b2 b1 />",
            "stray-text",
        ),
        ("<hexboard size=2 contents='R a1' diamond />", "stray-text"),
        (
            "<hexboard size=2 contents='R a1' theme:dark />",
            "stray-text",
        ),
        (
            "<hexboard size=2 contents='R a1' blue=b2 />",
            "misspelt-attribute",
        ),
        (
            "<hexboard size=2 contents='R a1' --theme=dark />",
            "misspelt-attribute",
        ),
        (
            "<hexboard size=9 contents='R a1' size=2 />",
            "repeated-attribute",
        ),
        (
            "<hexboard size=2 contents='B b2' contents='R a1' />",
            "repeated-attribute",
        ),
        (
            "<hexboard size=2 contents='R a1' coord=none />",
            "misspelt-attribute",
        ),
        (
            "<hexboard size=2 contents='R a1' orientation=13 />",
            "bad-value",
        ),
        (
            "<hexboard size=2 contents='R a1'>B b2</hexboard>",
            "stray-text",
        ),
    ] {
        let diagram = parse(source).unwrap();
        assert_eq!(
            (&*summary(diagram.board()), &*warning_codes(&diagram)),
            ("Ra1", code),
            "{source}"
        );
    }
}

#[test]
fn the_older_tag() {
    for (body, board, warnings) in [
        (
            "Va1, Hb1 Rc1 B12a2 Sb2 +c2",
            "Ra1 Bb1 Rc1 B12:a2 *:b2 +:c2",
            "",
        ),
        ("Ra1 Sa1", "*:a1", ""),
        ("Ma1 Mb1 MH Mc1 MR Ma2", "R1:a1 B2:b1 B3:c1 R4:a2", ""),
        ("Va1 N:on Hb1 Hc1 N:off Va2", "Ra1 B1:b1 B2:c1 Ra2", ""),
        ("2:R_P 3:BBBB", "Ra2 +:c2 Ba3 Bb3 Bc3", "off-board"),
        (
            "border play c1 c2 b1 blue numbered a3 c3",
            "Rb1 Rc1 Bc2 B1:a3 B2:c3",
            "",
        ),
        ("play A1 B2 C2", "Ra1 Bb2 Rc2", ""),
        ("Va1 MH", "Ra1", "no-cells"),
        ("Va1 c2 C3", "Ra1", "repeated-attribute"),
        ("Vd1 what Ha1", "Ba1", "off-board unknown-word"),
    ] {
        let diagram = parse(&format!("<hex>C3 R3 {body}</hex>")).unwrap();
        assert_eq!(
            (&*summary(diagram.board()), &*warning_codes(&diagram)),
            (board, warnings),
            "{body}"
        );
        assert_eq!(
            (
                diagram.board().rows(),
                diagram.board().cols(),
                diagram.board().coords().count()
            ),
            (3, 3, 0)
        );
    }
    assert_eq!(
        parse("<hex>R1 C1 Q1</hex>")
            .unwrap()
            .board()
            .coords()
            .count(),
        2
    );
    assert!(
        parse("<hex>C5</hex>")
            .unwrap_err()
            .message()
            .contains("rows")
    );
}

#[test]
fn swapping_rows_and_columns_is_suggested_only_where_everything_then_fits() {
    for (source, is_suggested) in [
        ("size=2x4 contents='R a4 d1:b3 S #a0b0c0:a1'", true),
        ("size=2x4 moves=1.a4 arrows=a1--b3 visible=-b1", true),
        ("size=2x4 contents='R a4 d1'", false),
        ("size=2x4 contents='R a4 a5'", false),
        ("size=2x4 contents='R a4' moves=1:d1", false),
        ("size=2x4 contents='R a4' lines=a1--d1", false),
        ("size=2x4 moves=a4 arrows=red:d1--a1", false),
        ("size=2x4 contents='R a4' visible=area(a1,d1,a2)", false),
        ("<hex>R2 C4 Va4 Hb1</hex>", true),
        ("<hex>R2 C4 Va4 Hd1</hex>", false),
    ] {
        let diagram = parse(source).unwrap();
        let warning = diagram
            .warnings()
            .iter()
            .find(|warning| warning.code() == "off-board");
        let hint = warning.unwrap().hint().unwrap();
        let suggests = hint.contains("4x2") || hint.contains("R4 C2");
        assert_eq!(suggests, is_suggested, "{source}");
    }
}
