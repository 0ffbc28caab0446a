//! What the fields, menus, check boxes and the slider make of the text.

use proptest::prelude::*;
use proptest::sample::select;
use serde_json::{Value, json};

use super::asking::{edited, option, view};
use crate::support::strategies::cases;

#[test]
fn a_choice_changes_one_attribute_and_no_other_text() {
    let article = "Text <hexboard  SIZE='9' x=y contents=\"S area(a1,a3,c1) oops\" /> more <hexboard size=9/>";
    assert_eq!(
        edited(article, option("size", "40x2")),
        article.replace("'9'", "'40x2'")
    );
    assert_eq!(
        edited("size=2 theme=dark strict", option("theme", "")),
        "size=2 strict"
    );
}

#[test]
fn a_game_becomes_a_tag_where_it_stands_or_else_on_top() {
    for (before, game, after) in [
        ("Text\n\n", "```hexboard\n(;B[a1])\n```", "\nmore"),
        ("", "(;B[a1])", "\n(;B[b2])"),
    ] {
        let stepped = format!("{before}<hexboard game=\"(;B[a1])\"\n  upto=\"0\"\n  />{after}");
        assert_eq!(
            edited(&format!("{before}{game}{after}"), option("upto", "0")),
            stepped
        );
    }
    for text in [
        "`hexworld.org/board/#5,a1`",
        "<!-- hexworld.org/board/#5,a1 -->",
        "[a](hexworld.org/board/#5,a1)",
    ] {
        let above = "<hexboard game=\"hexworld.org/board/#5,a1\"\n  upto=\"0\"\n  />\n";
        assert_eq!(edited(text, option("upto", "0")), format!("{above}{text}"));
    }
}

#[test]
fn rows_and_columns_change_one_at_a_time() {
    let too_large = view("size=7x5", json!({ "rows": 500 }));
    assert!(
        too_large["source"] == "size=\"500x5\"" && too_large["problems"][0]["severity"] == "error"
    );
    assert_eq!(edited("size=500x5", json!({ "rows": 9 })), "size=\"9x5\"");
    assert_eq!(edited("size=4", json!({ "cols": 9 })), "size=\"4x9\"");
    assert_eq!(
        edited("size=4 shape=y", json!({ "rows": 9 })),
        "size=\"9\" shape=y"
    );
    assert_eq!(
        edited("size=4x6", json!({ "shape": "y" })),
        "size=\"4\" shape=\"y\""
    );
    assert_eq!(
        edited("size=4 shape=y", json!({ "shape": "rhombus" })),
        "size=4"
    );
    let turned = &view("#5x3,a1:s", option("colors", "v-h"))["settings"];
    assert!(turned["rows"] == 3 && turned["cols"] == 5);
}

#[test]
fn a_check_box_changes_one_word() {
    for (before, name, word, on, after) in [
        ("", "edges", "top", false, " edges=\"right bottom left\""),
        (
            " edges='red:right bottom'",
            "edges",
            "outline",
            true,
            " edges='red:right bottom outline'",
        ),
        (
            " edges='red:right'",
            "edges",
            "right",
            false,
            " edges='none'",
        ),
        (" coords=top", "coords", "left", true, ""),
        (
            " transform=invert",
            "transform",
            "transpose",
            true,
            " transform=\"invert transpose\"",
        ),
        (
            " highlight='a1 red:winning'",
            "highlight",
            "winning",
            false,
            " highlight='a1'",
        ),
        (
            " game=3n,a1",
            "numbers",
            "all",
            false,
            " game=3n,a1 numbers=\"none\"",
        ),
    ] {
        let switch = json!({ "switch": { "name": name, "word": word, "on": on } });
        assert_eq!(
            edited(&format!("size=3{before}"), switch),
            format!("size=3{after}")
        );
    }
}

#[test]
fn the_slider_steps_through_records_and_moves() {
    let stops = |source: &str| view(source, Value::Null)["stops"].clone();
    assert_eq!(stops("size=3 contents='R 1:a1'"), Value::Null);
    assert_eq!(
        stops("size=3 moves='8:a1 b1 c1' upto=9"),
        json!({ "numbers": [0, 8, 9, 10], "shown": 2 })
    );
    assert_eq!(
        stops("game=3,a1b1 upto=1 moves='c1 c2'"),
        json!({ "numbers": [0, 1, 2], "shown": 1 })
    );
    let step = |source: &str, upto: usize| edited(source, json!({ "step": upto }));
    assert_eq!(
        step("size=3 moves='a1 b1'", 1),
        "size=3 moves='a1 b1' upto=\"1\""
    );
    assert_eq!(
        step("size=3 upto=0 moves='a1 b1'", 1),
        "size=3 upto=\"1\" moves='a1 b1'"
    );
    assert_eq!(
        step("size=3 moves='a1 b1' upto=1", 2),
        "size=3 moves='a1 b1'"
    );
    assert_eq!(
        stops("size=3 moves='a1 b1' steps=puzzle"),
        json!({ "numbers": [0, 1], "shown": 0 })
    );
}

/// Each control's edit, with the one that the page sends to set it back.
fn controls_and_their_ways_back(answer: &Value) -> Vec<[Value; 2]> {
    let settings = &answer["settings"];
    let mut pairs = vec![[json!({ "rows": 3 }), json!({ "rows": settings["rows"] })]];
    if settings["shape"] == "rhombus" {
        pairs.push([json!({ "cols": 2 }), json!({ "cols": settings["cols"] })]);
        pairs.extend(["y", "hexagon"].map(|shape| {
            [
                json!({ "shape": shape }),
                json!({ "rhombus": settings["cols"] }),
            ]
        }));
    } else {
        pairs.push([
            json!({ "shape": "rhombus" }),
            json!({ "shape": settings["shape"] }),
        ]);
    }
    for (name, value) in [("orientation", "3"), ("colors", "v-h"), ("theme", "wood")] {
        pairs.push([value, settings[name].as_str().unwrap()].map(|value| option(name, value)));
    }
    for (name, value) in [
        ("stones", "hexagons"),
        ("heading", "Hm"),
        ("turn", "blue"),
        ("steps", "puzzle"),
    ] {
        pairs.push(
            [value, settings["texts"][name].as_str().unwrap()].map(|value| option(name, value)),
        );
    }
    let boxes = "edges:top edges:outline coords:left coords:right transform:half-turn transform:transpose \
                 transform:invert guides:dots guides:rings highlight:winning";
    for (name, word) in boxes.split(' ').filter_map(|both| both.split_once(':')) {
        let is_on = settings["switches"][name]
            .as_array()
            .unwrap()
            .contains(&json!(word));
        pairs.push(
            [!is_on, is_on].map(|on| json!({ "switch": { "name": name, "word": word, "on": on } })),
        );
    }
    if let Some(shown) = answer["stops"]["shown"].as_u64() {
        pairs.push([
            json!({ "step": 0 }),
            json!({ "step": answer["stops"]["numbers"][shown as usize] }),
        ]);
    }
    pairs
}

#[test]
fn any_control_that_is_set_and_set_back_gives_the_same_picture() {
    let boards = select(&[
        "size=5",
        "size=5x9",
        "size=6 shape=y",
        "size=4 shape=hexagon",
        "game=5x6r9,a1b2c3",
        "game=5,a2:sc3",
    ]);
    let things = select(&[
        "",
        "contents='R a1--a5 B 1:e3 S all'",
        "moves='b1 c2 (d1) c1' upto=2",
        "visible=-a1 arrows=b1--b4",
    ]);
    let looks = select(&[
        "",
        "transform='transpose invert'",
        "edges='bottom left' coords=none",
        "convention=hexgui turn=on",
    ]);
    proptest!(cases(60), |(board in boards, things in things, look in looks)| {
        let source = format!("<hexboard {board} {things} {look}/>");
        let before = view(&source, Value::Null);
        for [set, back] in controls_and_their_ways_back(&before) {
            let changed = view(&source, set.clone());
            let after = view(changed["source"].as_str().unwrap(), back);
            prop_assert!(after["picture"]["svg"] == before["picture"]["svg"], "{} after {} on {}", after["source"], set, source);
        }
    });
}
