//! Side lines, comments and judgements that are made by playing.

use serde_json::{Value, json};

use super::asking::{ask, edited, stroke, view};

fn to_move(change: Value) -> Value {
    json!({ "move": change })
}

#[test]
fn going_back_and_playing_starts_a_side_line() {
    for [before, words, after] in [
        ["", "move c3", " moves=\"c3\""],
        [
            " moves='c3 b4 c4' upto=1",
            "move d2 a1",
            " moves='c3 b4 (d2 a1) c4' variation=\"2\"",
        ],
        [
            " moves='c3 b4 (d2) c4' upto=1",
            "move d2",
            " moves='c3 b4 (d2) c4' variation=\"2\"",
        ],
        [
            " moves='c3 b4 (d2) c4' variation=2",
            "move d2",
            " moves='c3 b4 c4' upto=\"1\"",
        ],
        [
            " moves='{Hm.} B 7:c3 b4' upto=0",
            "move a1",
            " moves='{Hm.} B 7:c3 (a1) b4' variation=\"2\"",
        ],
    ] {
        let text = edited(&format!("size=5{before}"), stroke(words));
        assert_eq!(text, format!("size=5{after}"));
    }
}

#[test]
fn the_shown_move_is_annotated_promoted_or_deleted() {
    let source = "size=5 moves='c3 b4 (d2 a1) c4' variation=2 upto=2";
    for (change, after) in [
        (
            json!({ "comment": " A <b> \"x\" " }),
            "moves='c3 b4 (d2 {A &#60;b&#62; &#34;x&#34;} a1) c4' variation=2 upto=\"2\"",
        ),
        (
            json!({ "sign": "?" }),
            "moves='c3 b4 (d2? a1) c4' variation=2 upto=\"2\"",
        ),
        (json!("promote"), "moves='c3 d2 (b4 c4) a1' upto=\"2\""),
        (json!("delete"), "moves='c3 b4 c4' upto=\"1\""),
    ] {
        assert_eq!(edited(source, to_move(change)), format!("size=5 {after}"));
    }
}

#[test]
fn each_listed_move_leads_to_its_position() {
    for source in [
        "size=5 moves='c3 b4! (d2 {Hm.} a1 (a2)) (e1) c4'",
        "(;SZ[5];B[c3](;W[b4]TE[1];B[c4])(;C[];W[d2]C[Hm.](;B[a1])(;B[a2]))(;W[e1]))",
    ] {
        let listed = view(source, Value::Null)["moves"]
            .as_array()
            .unwrap()
            .clone();
        let name = |listed: &Value| {
            let indent = if listed["startsRow"] == true {
                "|".repeat(1 + listed["depth"].as_u64().unwrap() as usize)
            } else {
                String::new()
            };
            indent + listed["name"].as_str().unwrap() + listed["sign"].as_str().unwrap()
        };
        let names: Vec<String> = listed.iter().map(name).collect();
        assert_eq!(
            names.join(" "),
            "|1. c3 2. b4! ||2. d2 3. a1 |||3. a2 ||2. e1 |3. c4"
        );
        for (index, wanted) in listed.iter().enumerate() {
            let answer = view(
                source,
                json!({ "go": { "variation": wanted["variation"], "upto": wanted["upto"] } }),
            );
            assert_eq!(
                answer["moves"][index]["isShown"], true,
                "{}",
                answer["source"]
            );
        }
    }
}

#[test]
fn a_move_on_a_link_joins_its_game_and_keeps_its_look() {
    let link = "https://hexworld.org/board/#5r9nc1,b1:sc3";
    let text = edited(link, stroke("move a5"));
    let [before, after] = [link, &text].map(|source| view(source, Value::Null));
    assert_eq!(after["settings"], before["settings"]);
    assert_eq!(after["stops"]["numbers"], json!([0, 1, 2, 3, 4]));
    assert_eq!(
        view(&text, json!({ "step": 3 }))["picture"],
        before["picture"]
    );
}

#[test]
fn a_change_that_would_lose_something_is_refused() {
    for (source, change, cause) in [
        (
            "size=5 moves='c3 oops b4' upto=1",
            stroke("move a1"),
            "would lose a mistake",
        ),
        (
            "(;SZ[5];B[c3];W[c3];B[a1])",
            stroke("move e5"),
            "would lose a mistake",
        ),
        (
            "size=5 moves='c3 b4' steps=puzzle",
            stroke("move a1"),
            "a puzzle hides",
        ),
    ] {
        let answer = view(source, change);
        assert_eq!(answer["source"], source);
        crate::support::assert_holds(answer["refusal"]["message"].as_str().unwrap(), &[cause]);
    }
}

#[test]
fn a_puzzle_starts_before_its_moves() {
    let source = "size=5 id=one moves='c3 (a1? b2) b4' variation=2 upto=1";
    let answer = ask(json!({ "source": source, "edit": "puzzle", "share": true }));
    let tag = "<hexboard size=\"5\"\n  moves=\"c3 (a1? b2) b4\"\n  id=\"one\"\n  steps=\"puzzle\"\n  />\n";
    assert_eq!(answer["shares"]["fullTag"], tag);
}

#[test]
fn nothing_is_taken_back_or_cut_short_unasked() {
    let dragged = edited("(;SZ[5];B[c3];W[b4]C[note])", stroke("move b4 b5"));
    assert!(dragged.contains("W[b4]C[note];B[b5]"), "{dragged}");
    let clicked = edited("(;SZ[5];B[c3];W[b4];C[final]AB[a1])", stroke("move b4"));
    assert!(clicked.contains("W[b4];C[final]AB[a1]"), "{clicked}");
    let braces = to_move(json!({ "comment": "a {b} c" }));
    assert_eq!(
        edited("size=5 moves=c3", braces),
        "size=5 moves=\"c3 {a (b) c}\""
    );
    assert_eq!(
        edited("size=5 contents='R 1:g7'", stroke("move a1")),
        "size=5 contents='R 1:g7 B 2:a1'"
    );
    let shares =
        &ask(json!({ "source": "size=5 moves='c3 (a1)' variation=2", "share": true }))["shares"];
    assert!(
        shares["fullTag"]
            .as_str()
            .unwrap()
            .contains("variation=\"2\"")
    );
    assert!(
        shares["tag"]["losses"]
            .to_string()
            .contains("no side lines")
    );
}

#[test]
fn taking_back_the_only_move_keeps_who_starts() {
    for change in [stroke("move c3"), to_move(json!("delete"))] {
        let text = edited("size=5 moves='B c3'", change);
        assert_eq!(text, "size=5 turn=\"blue\"");
        let answer = view(&text, stroke("move a1"));
        crate::support::assert_holds(
            answer["picture"]["alt"].as_str().unwrap(),
            &["Blue: 1 at a1"],
        );
    }
}

#[test]
fn a_changed_game_keeps_what_we_do_not_read() {
    for (game, kept) in [
        (
            r"(;FF[4]GM[11]AP[x]SZ[5]BR[2d]KGSDE[a\]b]PlaCe[Here];B[c3]BL[9.5]N[a];W[b4]WL[8]PB[late];B[resign])",
            r"(;FF[4]GM[11]CA[UTF-8]SZ[5]BR[2d]KGSDE[a\]b]PC[Here];B[c3]BL[9.5]N[a];W[b4]C[Hm.]WL[8]PB[late];B[resign])",
        ),
        (
            "(;FF[4]EV[hex.1]SZ[5]SO[http://www.littlegolem.com];W[cc];B[bd];W[resign])",
            "(;FF[4]GM[11]CA[UTF-8]SZ[5]EV[hex.1]SO[http://www.littlegolem.com];B[c3];W[b4]C[Hm.];B[resign])",
        ),
    ] {
        let text = edited(game, to_move(json!({ "comment": "Hm." })));
        crate::support::assert_holds(&text, &[kept]);
        let request = json!({ "source": text, "format": "sgf" }).to_string();
        let saved = hexboard::edit::save(&request, &hexboard::Options::new()).unwrap();
        assert_eq!(String::from_utf8(saved).unwrap().trim_end(), kept);
    }
}
