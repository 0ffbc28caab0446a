//! For any markup and any click, the board differs only in that cell: at its size, and at a larger one.

use hexboard::{Cell, Diagram, Label, Options, Player, Shade, Spot};
use proptest::prelude::*;
use proptest::sample::select;

use super::asking::{stroke, view};
use crate::support::strategies::{cases, text_of};

#[rustfmt::skip]
const CONTENTS: &[&str] = &[
    "R ", "R ", "B ", "B ", "E ", "S ", "S ", "M ", "a1 ", "b2 ", "b2", "c3 ", "a2 ", "f6 ", "a1--a6 ", "a1--f1", "b1--b3 ",
    "area(a1,a6,f1) ", "area(a1,", "all ", "all-b2 ", "(a1 b2) ", "a1,b2,c1 ", "1:", "2:", "*:", "red:", "none:", "[&lt;]:",
    "[x", "(", ")", "-", "--", ",", "\n  ", "Bb2 ", "oops ",
];
#[rustfmt::skip]
const MOVES: &[&str] = &["a1 ", "b2 ", "c3 ", "c1 ", "f6 ", "pass ", "B ", "7:", "a:", "oops ", "\n"];
#[rustfmt::skip]
const VISIBLE: &[&str] = &[
    "all ", "a1 ", "b2 ", "c3", "f6 ", "area(a1,a6,f1) ", "b1--b6 ", "-", " - ", "--", "(", ")", ",", "oops ",
];
#[rustfmt::skip]
const OTHERS: &[&str] = &[
    "", "", "", "", "game=\"3,a1b2c1\"", "game=\"3,a1b2c1\" numbers=all upto=2", "base-contents=\"R a1--a5 S b1--b5\"",
    "base-moves=\"a1 b2\"", "transform=\"transpose invert\"", "upto=2",
];
#[rustfmt::skip]
const TOOLS: &[&str] = &["red", "blue", "move", "mark=*", "label=x_1", "shade=gray", "shade=red", "erase", "hide"];

fn at_size(source: &str, side: u32) -> Diagram {
    hexboard::parse_with(source, &Options::new().with("size", side).unwrap()).unwrap()
}

fn toggled<T: PartialEq>(present: Option<T>, chosen: T) -> Option<T> {
    Some(chosen).filter(|chosen| present.as_ref() != Some(chosen))
}

/// What the tool is to make of a spot. `None` for a move, whose colour and number depend on the rest.
fn expected(tool: &str, mut spot: Spot) -> Option<Spot> {
    let label = |name: &str| name.parse::<Label>().unwrap();
    match tool {
        "red" | "blue" => {
            let player = if tool == "red" {
                Player::Red
            } else {
                Player::Blue
            };
            spot.stone = toggled(spot.stone, player);
            spot.label = None;
        }
        "mark=*" => spot.label = toggled(spot.label, label("*")),
        "label=x_1" => spot.label = toggled(spot.label, label("[x_1]")),
        "shade=gray" => spot.shade = toggled(spot.shade, Shade::Gray),
        "shade=red" => spot.shade = toggled(spot.shade, Shade::Red),
        "hide" => spot.hidden = !spot.hidden,
        "erase" => {
            spot.stone = None;
            spot.label = None;
            spot.shade = None;
        }
        _ => return None,
    }
    Some(spot)
}

fn markup() -> impl Strategy<Value = String> {
    let parts = (
        text_of(CONTENTS, 14),
        text_of(MOVES, 5),
        text_of(VISIBLE, 5),
        select(OTHERS),
    );
    parts.prop_map(|(contents, moves, visible, others)| {
        format!("<hexboard size=4 contents=\"{contents}\" moves=\"{moves}\" visible=\"{visible}\" {others}/>")
    })
}

#[test]
fn a_click_changes_only_its_cell() {
    let clicks = std::cell::Cell::new(0);
    let refusals = std::cell::Cell::new(0);
    proptest!(cases(1500), |(source in markup(), tool in select(TOOLS), col in 0..3_u32, row in 0..3_u32)| {
        let clicked = Cell::new(col, row);
        let before = *at_size(&source, 4).board().get(clicked).unwrap();
        // The page lets only Hide reach a hidden cell.
        let tool = if before.hidden { "hide" } else { tool };
        let answer = view(&source, stroke(&format!("{tool} {clicked}")));
        let text = answer["source"].as_str().unwrap();
        clicks.set(clicks.get() + 1);
        if answer["refusal"].is_object() {
            refusals.set(refusals.get() + 1);
            prop_assert_eq!(text, &source);
            let has_slips = answer["problems"][0].is_object();
            prop_assert!(has_slips || source.contains("upto"), "{}", answer["refusal"]);
            return Ok(());
        }

        if let Some(spot) = expected(tool, before) {
            prop_assert_eq!(*at_size(text, 4).board().get(clicked).unwrap(), spot, "{}", text);
        }
        for side in [4, 7] {
            let old = at_size(&source, side);
            let new = at_size(text, side);
            for (cell, spot) in old.board().cells().filter(|(cell, _)| *cell != clicked) {
                prop_assert_eq!(new.board().get(cell), Some(spot), "{} of {} in {}", cell, side, text);
            }
        }
        for slip in ["oops", "Bb2", "f6"] {
            prop_assert_eq!(text.matches(slip).count(), source.matches(slip).count(), "{}", text);
        }
    });
    assert!(
        refusals.get() * 20 < clicks.get(),
        "{refusals:?} of {clicks:?} were refused"
    );
}

#[test]
fn showing_a_cell_does_not_turn_a_slip_into_a_cell() {
    // The first word is one slip, but inside parentheses it would end at its first comma.
    let source = "<hexboard size=4 visible=\"c3area(a1,a6,f1) a1 -\"/>";
    let answer = view(source, stroke("hide a2"));
    let text = answer["source"].as_str().unwrap();
    let is_hidden = |name: &str| {
        let diagram = at_size(text, 7);
        diagram.board().get(name.parse().unwrap()).unwrap().hidden
    };
    assert!(is_hidden("f1"), "{text}");
    assert!(!is_hidden("a2"), "{text}");
}

#[test]
fn hiding_a_cell_does_not_wake_what_a_slip_keeps_from_counting() {
    for visible in ["oops -f6", ") - f6", "oops -b2"] {
        let source = format!("<hexboard size=4 visible=\"{visible}\"/>");
        let answer = view(&source, stroke("hide a1"));
        assert_eq!(answer["source"], source);
        assert_eq!(
            answer["refusal"]["message"],
            "a mistake in `visible` would swallow this change"
        );
    }
}
