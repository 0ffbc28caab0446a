//! The lines and the game in the JSON format.

use hexboard::{Format, Options, parse};
use serde_json::{Value, json};

fn json_of(source: &str) -> Value {
    let picture = parse(source).unwrap().render(Format::Json, &Options::new());
    serde_json::from_slice(&picture.unwrap().data).unwrap()
}

#[test]
fn a_bare_position_has_neither_lines_nor_a_game() {
    for source in ["size=3 contents='R a1'", "  a b\n1 X .\n 2 . O\n"] {
        let json = json_of(source);
        assert_eq!((json.get("lines"), json.get("game")), (None, None));
    }
}

#[test]
fn lines_and_arrows_are_listed() {
    let expected = json!([
        {"cells": ["a1", "b1", "b3"], "arrow": false},
        {"cells": ["a1", "c3"], "arrow": true},
    ]);
    assert_eq!(
        json_of("size=3 lines=a1--b1--b3 arrows=a1--c3")["lines"],
        expected
    );
}

#[test]
fn a_game_has_its_details_and_counts() {
    let sgf = "(;GM[11]SZ[5]PB[\"one\"]PW[two]RE[B+R]EV[Open]DT[2024-05-01]GC[Close];B[c3];W[b4];B[a1]) upto=2";
    let expected = json!({
        "red": "\"one\"", "blue": "two", "result": "B+R", "event": "Open", "date": "2024-05-01", "comment": "Close",
        "moves": 3, "shown": 2,
    });
    assert_eq!(json_of(sgf)["game"], expected);

    let little_golem =
        "(;FF[4]EV[null]PB[one]PW[two]SZ[13]SO[http://www.littlegolem.com];W[ac];B[swap])";
    let expected = json!({"red": "one", "blue": "two", "moves": 2, "shown": 2});
    assert_eq!(json_of(little_golem)["game"], expected);

    let expected = json!({"moves": 3, "shown": 1});
    assert_eq!(json_of("size=3 moves='a1 b2 c3' upto=1")["game"], expected);
}

#[test]
fn lists_and_links_keep_their_result() {
    for (source, result) in [
        ("a1 b2 c3 1-0", Some("1-0")),
        ("1. a1 2. b2 3. resigns", Some("resigns")),
        ("1. a1 b2 2. c3 Blue resigns 1-0", Some("Blue resigns 1-0")),
        ("a1 b2 c3\nRed wins", Some("Red wins")),
        ("a1 b2 c3 W+Resign", Some("W+Resign")),
        ("a1 b2 c3", None),
        ("1. a1 b2 2. c3\nWith a ladder, Red wins", None),
        ("https://hexworld.org/board/#5,a1b2:rb", Some("W+R")),
        ("https://hexworld.org/board/#5,a1b2:rbc3", None),
    ] {
        assert_eq!(
            json_of(source)["game"]["result"].as_str(),
            result,
            "{source}"
        );
    }
}
