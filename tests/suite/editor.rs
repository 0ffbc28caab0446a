//! The edits behind the editor's clicks.

use serde_json::{Value, json};

use crate::support::{Service, summary};

pub fn view(service: &Service, source: &str, edit: Value) -> Value {
    let question = json!({ "source": source, "edit": edit }).to_string();
    let reply = service.send("POST", "/editor/view", &[], question.as_bytes());
    assert_eq!(reply.status, 200, "{}", reply.text());
    serde_json::from_slice(&reply.body).unwrap()
}

#[test]
fn a_stroke_puts_down_or_takes_away() {
    let service = Service::start(&[]);
    for (source, tool, choice, cells, board) in [
        ("size=3 contents='R a1 b1'", "red", "", "a1 b1 c1", ""),
        (
            "size=3 moves='a1 b1'",
            "move",
            "",
            "c1 a1 c2",
            "R1:a1 B2:b1 R3:c1 B4:c2",
        ),
        ("size=3 moves='a1 b1'", "move", "", "b1", "R1:a1"),
        (
            "size=3 contents='R a1 E a:b1'",
            "mark",
            "letters",
            "a1 c1",
            "Rb:a1 a:b1 c:c1",
        ),
        (
            "size=3 contents='S red:a1 E 4.5:a1'",
            "shade",
            "green",
            "a1 z9",
            "4.5:a1/green",
        ),
        ("(;SZ[3];B[a1];W[b1]SL[b1])", "erase", "", "b1", "Ra1"),
        ("#3,a1", "move", "", "b2", "Ra1 B1:b2"),
        (
            "```hexboard\nsize=2 contents='B a1'\n```",
            "blue",
            "",
            "b2",
            "Ba1 Bb2",
        ),
        ("", "red", "", "a1", "Ra1"),
    ] {
        let stroke = json!({ "stroke": { "tool": tool, "choice": choice, "cells": cells.split(' ').collect::<Vec<_>>() } });
        let edited = view(&service, source, stroke)["source"]
            .as_str()
            .unwrap()
            .to_owned();
        assert_eq!(
            summary(hexboard::parse(&edited).unwrap().board()),
            board,
            "{edited}"
        );
    }
}

#[test]
fn a_choice_changes_one_attribute_and_no_other_text() {
    let service = Service::start(&[]);
    let set = |source: &str, name: &str, value: &str| {
        view(
            &service,
            source,
            json!({ "option": { "name": name, "value": value } }),
        )
    };
    let article = "Text <hexboard  SIZE='9' x=y contents=\"S area(a1,a3,c1) oops\" /> more <hexboard size=9/>";
    assert_eq!(
        set(article, "size", "40x2")["source"],
        article.replace("SIZE='9'", "size=\"40x2\"")
    );
    assert_eq!(
        set("size=2 theme=dark strict", "theme", "")["source"],
        "size=2 strict"
    );
    for (before, game, after) in [
        ("Text\n\n", "```hexboard\n(;B[a1])\n```", "\nmore"),
        ("", "(;B[a1])", "\n(;B[b2])"),
    ] {
        let stepped = format!("{before}<hexboard game=\"(;B[a1])\"\n  upto=\"0\"\n  />{after}");
        assert_eq!(
            set(&format!("{before}{game}{after}"), "upto", "0")["source"],
            stepped
        );
    }
    for text in [
        "`hexworld.org/board/#5,a1`",
        "<!-- hexworld.org/board/#5,a1 -->",
        "[a](hexworld.org/board/#5,a1)",
    ] {
        let above = "<hexboard game=\"hexworld.org/board/#5,a1\"\n  upto=\"0\"\n  />\n";
        assert_eq!(set(text, "upto", "0")["source"], format!("{above}{text}"));
    }
    let turned = set("#5x3,a1:s", "colors", "v-h");
    assert!(turned["rows"] == 3 && turned["cols"] == 5);
    let too_large = set("size=2", "size", "500");
    assert!(
        too_large["source"] == "size=\"500\"" && too_large["problems"][0]["severity"] == "error"
    );
}

#[test]
fn a_stroke_does_not_lose_the_moves_that_upto_hides() {
    let source = "size=3 moves='a1 b2' upto=1";
    let stroke = json!({ "stroke": { "tool": "red", "choice": "", "cells": ["c3"] } });
    let answer = view(&Service::start(&[]), source, stroke);
    assert_eq!(answer["source"], source);
    assert_eq!(
        answer["problems"][0]["message"],
        "`upto` hides some of the moves"
    );
}
