//! What other programs write. A text is read where it shows what it is, and is never guessed into a position.

use hexboard::{Options, Syntax, parse, parse_all};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::records::{check, game};
use crate::support::strategies::cases;
use crate::support::{assert_holds, summary, warning_codes};

/// A text, the size that it states, and its stones.
const GAMES: [(&str, u32, &str); 11] = [
    (
        "BoardSize: 4x4\nFirst: H\nSwap: 0\nMoves:\n  1. B1 (3 ms) C2 (41 ms)\n",
        4,
        "Bb1 Rc2",
    ),
    (
        "InitialBoard:\n  A B C\n 1 . . H 1\n  2 V . . 2\n   3 . . . 3\n      A B C\n\nFirst: V\nSwap: 0\nMoves:\n  1. B3 (5 ms)\n",
        3,
        "Bc1 Ra2 Rb3",
    ),
    ("[BoardSize \"4\"]\n\n1. b1 c2 2. d4\n", 4, "Rb1 Bc2 Rd4"),
    ("size=4 b1 # not a1\nc2 // nor a2\n", 4, "Rb1 Bc2"),
    (
        "https://example.org/hex-study/hex.html#4,b1c2,d4",
        4,
        "Rb1 Bc2",
    ),
    (
        "{\n\"boardsize\": 4,\n\"moves\": [\"b1\", \"swap-pieces\", \"d4\"]\n}\n",
        4,
        "Ba2 Rd4",
    ),
    ("size=4 ['b1', 'c2',\n 'd4']", 4, "Rb1 Bc2 Rd4"),
    ("size=4 moves=b1c2d4", 4, "R1:b1 B2:c2 R3:d4"),
    (
        "boardsize 4\nplay-game b1 c2\nplay b d4\n",
        4,
        "Rb1 Bc2 Rd4",
    ),
    (
        "boardsize 4 4\nset_position black b1 white c2\nplay black d4\n",
        4,
        "Rb1 Bc2 Rd4",
    ),
    (
        "  a b c\n 1 V . .\n  2 . H .\n   3 . . V\n",
        3,
        "Ra1 Bb2 Rc3",
    ),
];

fn refusal(text: &str) -> String {
    match parse(text) {
        Ok(diagram) => panic!("{text:?} gave {}", summary(diagram.board())),
        Err(error) => error.to_string(),
    }
}

#[test]
fn each_programs_game_has_its_size_and_stones() {
    for (text, side, stones) in GAMES {
        check(&[(text, "", stones, "")]);
        assert_eq!(game(text, "").board().rows(), side, "{text}");
    }
}

#[test]
fn a_game_that_is_saved_again_is_never_misread_in_silence() {
    for (text, side, stones) in GAMES {
        for other_ends in ["\r\n", " \n"] {
            check(&[(&text.replace('\n', other_ends), "", stones, "")]);
        }
        let copies = [
            text.replace('\n', "\r"),
            text.replace('\n', "\n\n"),
            text.replace(' ', "\t"),
            text.replace(' ', "\u{a0}"),
            text.replace(", ", "; "),
            text.to_uppercase(),
            text.to_lowercase(),
            format!("Club night\n{text}"),
            format!("Final, round 2\n\n{text}"),
        ];
        for copy in copies {
            let Ok(diagram) = parse(&copy) else { continue };
            let board = diagram.board();
            let is_right = summary(board) == stones && board.rows() == side;
            assert!(
                is_right || !warning_codes(&diagram).is_empty(),
                "{copy:?} gave {}",
                summary(board)
            );
        }
    }
}

#[test]
fn playhexs_archive_holds_many_games_with_their_details() {
    let archive = r#"[
        {"boardsize": 3, "moves": "a1 b2", "playerRed": "x", "winner": "blue", "outcome": "resign"},
        {"boardsize": 4, "moves": "d4"}
    ]"#;
    let diagrams = parse_all(archive, Syntax::Unknown, &Options::new());
    let diagrams: Vec<_> = diagrams.map(Result::unwrap).collect();
    let stones: Vec<String> = diagrams.iter().map(|one| summary(one.board())).collect();
    assert_eq!(stones, ["Ra1 Bb2", "Rd4"]);
    let details = diagrams[0].game().unwrap().details();
    assert_eq!(details.red.as_deref(), Some("x"));
    assert_eq!(details.result.as_deref(), Some("W+R"));
}

#[test]
fn sgf_says_who_plays_after_its_set_up() {
    let puzzle = "(;GM[11]SZ[4];AB[a1][b1]AW[c1]PL[W]C[Blue wins.])";
    check(&[
        (puzzle, "moves=a4,b4", "Ra1 Rb1 Bc1 B1:a4 R2:b4", ""),
        ("(;SZ[4]AW[c1]PL[B])", "moves=a4", "Bc1 R1:a4", ""),
    ]);
    let diagram = game(puzzle, "");
    let comment = diagram.game().unwrap().details().comment.as_deref();
    assert_eq!(comment, Some("Blue wins."));
}

#[test]
fn little_golems_game_is_refused_only_as_another_game() {
    let record =
        |event: &str| format!("(;FF[4]EV[{event}]SZ[11]SO[http://www.littlegolem.com];W[ac])");
    for event in ["ut.hex.7.1.1", "hex.ch.40.1.1", "null"] {
        check(&[(&record(event), "", "Ra3", "")]);
    }
    for event in ["go19.ch.1.1.1", "ut.twixt.3.1.1"] {
        refusal(&record(event));
    }
}

#[test]
fn a_printed_board_keeps_all_its_rows() {
    let smallest_y = game("  a b c\n 1 O . @\n  2 . .\n   3 .\n", "");
    assert_eq!(smallest_y.board().rows(), 3);
    assert_holds(&summary(smallest_y.board()), &["Ra1", "Bc1"]);
    let template = "    .   .\n  .   O   .\n.   .   .   .\n  .   .   .   .\n";
    assert_holds(&refusal(template), &["row"]);
}

#[test]
fn a_refusal_says_what_to_bring_instead() {
    for (text, advice) in [
        (
            "game=../Common/res/lud/Hex.lud\nMove=[Move:mover=1,from=60,to=60]",
            "list",
        ),
        (
            "\\begin{hexgame}[5]\n\\hexmove{a}{1}\n\\end{hexgame}",
            "contents",
        ),
        ("https://play.abstractplay.com/move/hex/1/12345", "no moves"),
        ("https://boardgamearena.com/table?table=12345", "no moves"),
        ("info move c3 visits 9 winrate 0.5 pv c3 b4", "values"),
        ("{\"red\": \"a1 b2\", \"blue\": \"c3\"}", "boardsize"),
    ] {
        assert_holds(&refusal(text), &[advice]);
    }
    assert_holds(&refusal("game='no such thing'"), &["SGF"]);
    refusal("PNG\0\0\u{1}(;B[a1]\0x");
    refusal("#board, #hover { fill: none }\n#333, #444\n");
}

#[test]
fn the_text_of_game_needs_no_evidence() {
    check(&[
        (
            "game='X O X\nO X O\nX X O'",
            "",
            "Ra1 Bb1 Rc1 Ba2 Rb2 Bc2 Ra3 Rb3 Bc3",
            "",
        ),
        ("game='boardsize 5\nplay b resign'", "", "", ""),
        ("game='(;AE[a1]C[hi])'", "size=5", "", ""),
        ("game='#a1 b2 c3'", "size=5", "Ra1 Bb2 Rc3", ""),
        ("game='a1 b2 #c3 d4'", "size=5", "Ra1 Bb2", "stray-move"),
        ("game='Event: Cup a1 b2\nc3'", "size=5", "Ra1 Bb2 Rc3", ""),
        ("game='[\"v1\", \"v2\"]'", "size=22", "Rv1 Bv2", ""),
    ]);
}

#[test]
fn a_list_may_have_headers_and_titles() {
    for text in [
        "Event: Club\nSite: Oslo\nRound: 2\nSize: 7\nMoves: d4 c5",
        "Players: Ann, Bob\nComment: a friendly game\nBoard: 7\nd4 c5",
        "size=7\nPlayer: Ann\nd4 c5",
        "Venue: Oslo\nSize: 7 d4 c5",
        "Hex 7x7 d4 c5",
        "[Event \"Group A1\"] [Size \"7\"] d4 c5",
        "[Size \"7\"]\n[Moves \"d4\"]\nc5",
        "size=7 d4/c5",
        "size=7 moves = [\"d4\", \"c5\"]",
        "size=7 ('d4', 'c5')",
    ] {
        check(&[(text, "", "Rd4 Bc5", "")]);
        assert_eq!(game(text, "").board().rows(), 7, "{text}");
    }
    for title in ["Site: LG\n", "Ann vs Bob: ", "Ann vs Bob "] {
        check(&[(
            &format!("{title}a1 b2 c3 d4"),
            "size=5",
            "Ra1 Bb2 Rc3 Bd4",
            "",
        )]);
    }
    for title in [
        "Blue to move\n",
        "Blue starts: ",
        "Blue plays first\n",
        "Puzzle 3: White to play and win\n",
    ] {
        check(&[(&format!("{title}a1 b2"), "size=5", "Ba1 Rb2", "")]);
    }
    check(&[
        ("Round 3x3\na1 b2 g7", "", "Ra1 Bb2 Rg7", "guessed-size"),
        ("# was 5x5 before\na1 b2", "", "Ra1 Bb2", "guessed-size"),
        ("a1 b2 c3\nBlue to move", "size=5", "Ra1 Bb2 Rc3", ""),
        (
            "First: H\nInitialBoard:\n A B\n1 . H 1\n 2 V . 2\nMoves:\n1. A1",
            "",
            "Ba1 Bb1 Ra2",
            "",
        ),
    ]);
}

#[test]
fn what_a_list_states_counts_or_is_warned_of() {
    check(&[
        ("a1 b2\nFirst: Blue", "size=5", "Ra1 Bb2", "stray-text"),
        ("a1 b2\nSize: 7", "size=5", "Ra1 Bb2", "stray-text"),
        ("Size: 5\nSize: 7\na1 b2", "", "Ra1 Bb2", "stray-text"),
        (
            "First: Blue\nFirst: Red\na1 b2",
            "size=5",
            "Ba1 Rb2",
            "stray-text",
        ),
        ("Event: Cup a1\nb2 c3", "size=5", "Rb2 Bc3", "stray-move"),
        ("size=7 a1 b2 /* c3 */ d4", "", "Ra1 Bb2 Rd4", "stray-move"),
        ("size=7 a1 b2/c3 d4", "", "Ra1 Bb2 Rc3 Bd4", "stray-move"),
    ]);
    for (text, key) in [
        ("Event: Cup a1 b2 c3\nd4 e5", "`Event`"),
        ("Result: a1 b2\nc3 d4", "`Result`"),
        ("cells: a1 b2", "`cells`"),
        ("ZONE=1\na1 b2", "`ZONE`"),
    ] {
        assert_holds(&refusal(text), &[key]);
    }
}

#[test]
fn only_what_is_taken_back_is_lost() {
    let script = "boardsize 5\nplay b a1\nplay w b2\nplay b c3\n";
    check(&[
        (&format!("{script}undo 2"), "", "Ra1", ""),
        (&format!("{script}gg-undo 1"), "", "Ra1 Bb2", ""),
        ("hex.html#5,a1:rb(c3,d4)", "", "Ra1 Bc3", ""),
        (". . X\n . O .\n\n  . . X", "", "Rc1 Bb2 Rc3", ""),
    ]);
}

#[test]
fn attributes_may_have_prose_round_them_but_no_code() {
    for text in [
        "size=5 contents=\"R a1\" title=\"x\"\nThis shows the usual ladder escape",
        "Figure [1]\nsize=5 contents=\"R a1\"",
        "size=5 contents=\"R a1\" caption=\"as \\hexmove does\"",
        "Game\n(;GM[11]SZ[5];B[a1]C[see \\hexmove])",
    ] {
        assert_eq!(summary(game(text, "").board()), "Ra1", "{text}");
    }
    refusal("print(\"a size=5 contents='R a1'\")");
    refusal("\"\"\"\nsize=5 contents='R a1'\n\"\"\"\nimport this and that and more");
    refusal("[board]\nsize=5");
}

#[test]
fn names_that_are_like_cells_give_no_position() {
    for text in [
        "- v1\n- v2",
        "game: v1 v2",
        "[\"v1\",\"v2\"]",
        "A4 A5 paper",
        "h1, h2, h3 { }",
        "https://x.org/hex.html#1-intro",
        "11 a1 f6 | g6\n11 a1 | e7\n11 a2 f6 | g6\n11 a2 | c6",
        "(;SZ[19]AP[hexdump];B[pd];W[dd])",
    ] {
        refusal(text);
    }
    check(&[(
        "(;EV[good.game]SZ[11]SO[http://www.littlegolem.com];W[ac])",
        "",
        "Ra3",
        "",
    )]);
}

fn cell_like() -> impl Strategy<Value = String> {
    "[a-mvA-M](1[0-3]|[1-9])"
}

fn key() -> impl Strategy<Value = &'static str> {
    select(
        &[
            "apiVersion",
            "bucket",
            "name",
            "paper",
            "zone",
            "type",
            "next_id",
            "cells",
        ][..],
    )
}

fn pairs() -> impl Strategy<Value = Vec<(&'static str, Vec<String>)>> {
    vec((key(), vec(cell_like(), 1..6)), 1..6)
}

/// Sentences in which up to two words in a row are like cells.
fn prose() -> impl Strategy<Value = String> {
    let words = || {
        let word = select(
            &[
                "the", "vitamin", "paper", "takes", "with", "of", "swap", "road", "is", "red",
            ][..],
        );
        vec(word, 3..7).prop_map(|words| words.join(" "))
    };
    let cells = vec(cell_like(), 1..3).prop_map(|cells| cells.join(" "));
    let sentence = (words(), cells, words(), select(&[". ", ".\n", ",\n"][..]))
        .prop_map(|(before, cells, after, end)| format!("Then {before} {cells} {after}{end}"));
    vec(sentence, 1..6).prop_map(|sentences| sentences.concat())
}

proptest! {
    #![proptest_config(cases(200))]

    #[test]
    fn data_with_keys_gives_no_position(pairs in pairs()) {
        let object = serde_json::Value::from_iter(pairs.clone());
        refusal(&object.to_string());
        refusal(&format!("{object:#}"));
        refusal(&format!("[{object:#}]"));
        let forms: [fn(&str, &[String]) -> String; 5] = [
            |key, cells| format!("{key}: {}\n", cells.join(" ")),
            |key, cells| format!("{key}: [{}]\n", cells.join(", ")),
            |key, cells| format!("{key}:\n  - {}\n", cells.join("\n  - ")),
            |key, cells| format!("{}={}\n", key.to_uppercase(), cells.join(",")),
            |key, cells| format!("{key} = {cells:?}\n"),
        ];
        for form in forms {
            refusal(&pairs.iter().map(|(key, cells)| form(key, cells)).collect::<String>());
        }
    }

    #[test]
    fn prose_gives_no_position(text in prose()) {
        refusal(&text);
    }
}
