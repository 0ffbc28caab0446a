//! What clicks and drags make of the text.

use serde_json::json;

use super::asking::{ask, edited, stroke, view};
use crate::support::summary;

#[test]
fn a_stroke_puts_down_or_takes_away() {
    for (source, words, board) in [
        ("size=3 contents='R a1 b1'", "red a1 b1 c1", ""),
        (
            "size=3 moves='a1 b1'",
            "move c1 a1 c2",
            "R1:a1 B2:b1 R3:c1 B4:c2",
        ),
        ("size=3 moves='a1 b1'", "move b1", "R1:a1"),
        (
            "size=3 contents='R a1 E a:b1'",
            "mark=letters a1 c1",
            "Rb:a1 a:b1 c:c1",
        ),
        (
            "size=3 contents='S red:a1 E 4.5:a1'",
            "shade=green a1 z9",
            "4.5:a1/green",
        ),
        ("size=3 contents='R a1'", "label=A' a1", "RA':a1"),
        ("size=3", "label=<x_1\" a1", "[<x_1\"]:a1"),
        ("size=3", "label=dot a1", "[dot]:a1"),
        ("(;SZ[3];B[a1];W[b1]SL[b1])", "erase b1", "Ra1"),
        ("#3,a1", "move b2", "Ra1 Bb2"),
        ("<hex>R2 C2 Vb2</hex>", "red a1", "Ra1 Rb2"),
        (
            "size=2x3 transform='half-turn transpose invert'",
            "red b1",
            "Rb1",
        ),
        ("", "red a1", "Ra1"),
    ] {
        let text = edited(source, stroke(words));
        assert_eq!(
            summary(hexboard::parse(&text).unwrap().board()),
            board,
            "{text}"
        );
    }
}

/// Each row is a value, a stroke, and the value after it.
#[track_caller]
fn assert_amends(attribute: &str, rows: &[[&str; 3]]) {
    let tag = |value| format!("<hexboard size=\"5\" {attribute}=\"{value}\" note=mine/>");
    for [before, words, after] in rows {
        assert_eq!(edited(&tag(before), stroke(words)), tag(after), "{words}");
    }
}

#[test]
fn contents_keeps_its_runs_areas_order_lines_and_slips() {
    assert_amends(
        "contents",
        &[
            [
                "R a1--a4 Bb4 S area(c1,e1,e3)",
                "red e5",
                "R a1--a4 Bb4 R e5 S area(c1,e1,e3)",
            ],
            ["R g7 f6", "blue c3", "R g7 f6 B c3"],
            ["R a1--a4", "erase a2", "R a1--a4 E a2"],
            ["R a1--a4 E a2", "red a2", "R a1--a4"],
            ["R a1 B a2--a4", "red a3", "R a1 B a2--a4 R a3"],
            [
                "R a1 b1\n   B c1\n   E *:d1",
                "erase b1",
                "R a1\n   B c1\n   E *:d1",
            ],
            [
                "R a1 b1\n   B c1\n   E *:d1",
                "erase c1",
                "R a1 b1\n   E *:d1",
            ],
            ["E *:(a1 b1 c1) +:a2,b2", "erase b1 a2", "E *:(a1 c1) +:b2"],
            ["S area(a1,a7,g1)", "shade=gray b2", "S area(a1,a7,g1)-b2"],
            ["S red:all R a1", "erase a1 b1", "S red:all-(a1 b1)"],
            ["R 1:a1 B 2:b1", "move c1 d1", "R 1:a1 B 2:b1 R 3:c1 B 4:d1"],
            [
                "E [&lt;]:a1 b1 [&gt;]:c1",
                "red d1",
                "E [&lt;]:a1 b1 [&gt;]:c1 R d1",
            ],
            ["R a1 b1--", "red c3", "R a1 b1-- R c3"],
            ["R (a1 b1", "red c3", "R (a1 b1 R c3"],
        ],
    );
}

#[test]
fn moves_keep_their_colours_and_numbers() {
    assert_amends(
        "moves",
        &[
            ["B 8:a1 b1 c1", "erase b1", "B 8:a1 pass c1"],
            ["a1 R 5:b1", "erase b1", "a1"],
            ["a1 oops b1", "erase b1", "a1 oops pass"],
            ["a1 g7", "move b1", "a1 g7 b1"],
        ],
    );
    assert_eq!(
        edited("size=3 moves='a1 b2' upto=1", stroke("red c3")),
        "size=3 moves='a1 b2' upto=1 contents=\"R c3\""
    );
}

#[test]
fn visible_keeps_its_areas() {
    assert_amends(
        "visible",
        &[
            ["area(a1,a7,g1)", "hide b2", "area(a1,a7,g1) -b2"],
            ["area(a1,a7,g1) -b2", "hide b2", "area(a1,a7,g1)"],
            ["area(a1,a7,g1) -b2", "hide e5", "e5 area(a1,a7,g1) -b2"],
            ["-g7 a1", "hide b1", "-g7 a1 b1"],
            ["-a1--a5", "hide a2", "(-a1--a5) a2"],
            ["oops", "hide a2", "all oops -a2"],
        ],
    );
    assert_eq!(edited("size=3 visible=-a1", stroke("hide a1")), "size=3");
}

#[test]
fn a_diagram_is_edited_in_the_form_that_it_has() {
    for (before, after) in [
        ("size=3 contents=R a1", "size=3 contents=\"R a1 b2\""),
        ("size=3 contents=“R a1”", "size=3 contents=“R a1 b2”"),
        ("size=3 contents='R a1", "size=3 contents='R a1 b2"),
        ("size=3 alt='open", "contents=\"R b2\" size=3 alt='open"),
        (
            "```hexboard\nsize=3 x=y\n```",
            "```hexboard\nsize=3 x=y contents=\"R b2\"\n```",
        ),
        (
            "<hex>R3 C3 oops</hex>",
            "<hex contents=\"R b2\">R3 C3 oops</hex>",
        ),
    ] {
        assert_eq!(edited(before, stroke("red b2")), after);
    }
}

#[test]
fn lines_are_drawn_and_erased() {
    let line = |arrow: bool, color: &str| json!({ "line": { "from": "a1", "to": "c1", "arrow": arrow, "dashed": arrow, "color": color } });
    assert_eq!(
        edited("size=3 lines=b2--b3", line(false, "")),
        "size=3 lines=\"b2--b3 a1--c1\""
    );
    assert_eq!(
        edited("size=3 transform='transpose invert'", line(true, "red")),
        "size=3 transform='transpose invert' arrows=\"dashed:blue:a1--a3\""
    );
    assert_amends(
        "arrows",
        &[
            ["a1--e1 oops red:a2--e2", "erase c1", "oops red:a2--e2"],
            ["a1--b2 c3--bottom", "erase b1", "a1--b2 c3--bottom"],
            ["a1--b2 c3--bottom", "erase b5", "a1--b2"],
        ],
    );
}

#[test]
fn a_click_that_cannot_be_made_says_why_and_keeps_the_picture() {
    for (source, words, message) in [
        (
            "size=3 moves='a1 g7' upto=1",
            "move c3",
            "later moves are hidden",
        ),
        ("size=3", "label=much_too_long c3", "is not a label"),
        ("game=(;SZ[3]AR[a1:c1])", "erase b1", "part of the game"),
        ("&lt;hexboard size=3/&gt;", "red a1", "HTML-escaped"),
    ] {
        let answer = view(source, stroke(words));
        assert_eq!(answer["source"], source);
        let refusal = answer["refusal"]["message"].as_str().unwrap();
        assert!(refusal.contains(message), "{refusal}");
        assert!(answer["picture"].is_object());
    }
}

#[test]
fn every_diagram_in_the_text_can_be_chosen_and_edited() {
    let source = "é <hexboard id=one size=3 contents='R a1' lines=a1--c1/>\nRed plays a1, and then b2 or c3.\n\
                  <hexboard extends=one/>\n(;SZ[4];B[d4])\n";
    let alt = |answer: &serde_json::Value| answer["picture"]["alt"].as_str().unwrap().to_owned();
    assert_eq!(
        view(source, json!(null))["diagrams"],
        json!(["one on line 1", "a tag on line 3", "a game on line 4"])
    );
    let typed = ask(json!({ "source": source, "caret": source.encode_utf16().count() }));
    assert!(typed["index"] == 2 && alt(&typed).contains("Red: d4"));

    let second = ask(json!({ "source": source, "index": 1, "edit": stroke("erase a1") }));
    assert_eq!(
        second["source"],
        source.replace("extends=one", "extends=one contents=\"E a1\" lines=\"\"")
    );
    let third = ask(json!({ "source": source, "index": 2, "edit": stroke("blue a1") }));
    assert!(third["index"] == 2 && alt(&third).contains("Red: d4. Blue: a1"));
    assert_eq!(third["diagrams"].as_array().unwrap().len(), 3);
}

#[test]
fn an_unclosed_tag_is_one_diagram() {
    let source = "<hexboard size=3 contents='R a1'";
    let answer = ask(json!({ "source": source, "caret": source.len() }));
    assert_eq!(answer["diagrams"], json!(["a diagram on line 1"]));
    assert_eq!(
        answer["problems"][0]["message"],
        "this diagram is never closed"
    );
}

#[test]
fn a_click_keeps_its_meaning_when_the_board_grows_or_a_word_is_corrected() {
    assert_eq!(
        edited("size=3", stroke("hide a1 b1 a2")),
        "size=3 visible=\"-a1 b1 a2\""
    );
    assert_amends(
        "contents",
        &[
            ["R 1:a1 B 2:g7", "move b1", "R 1:a1 B 2:g7 R 3:b1"],
            ["E a:g7", "mark=letters b1", "E a:g7 b:b1"],
        ],
    );
    let line = json!({ "line": { "from": "a1", "to": "c1", "arrow": true, "dashed": false, "color": "" } });
    let edge = json!({ "switch": { "name": "edges", "word": "top", "on": false } });
    for (name, edit) in [
        ("content", stroke("red a1")),
        ("visibel", stroke("hide a1")),
        ("arrow", line),
        ("edge", edge),
    ] {
        let source = format!("size=3 {name}=b2");
        let answer = view(&source, edit);
        assert_eq!(answer["source"], source);
        assert_eq!(answer["refusal"]["code"], "misspelt-attribute");
    }
}

#[test]
fn a_collections_menu_names_the_players() {
    let names = view("(;PB[One]PW[Two];B[a1])\n(;B[b2])", json!(null))["diagrams"].clone();
    assert_eq!(names, json!(["One v Two on line 1", "a game on line 2"]));
}
