//! Games with side lines, in markup and in SGF.

use std::collections::BTreeSet;

use hexboard::{Cell, Diagram, Format, Game, Options, Quality, Syntax, parse, parse_all};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::records::{check, game};
use crate::steps::{page, steps_of};
use crate::support::strategies::cases;
use crate::support::{assert_holds, summary, warning_codes};

const TREE: &str = "size=5 moves='{Start.} c3 b4 (d2? c4 {Through.} (a1)) (e5) c4! {Only.}'";

fn text(diagram: &Diagram, format: Format) -> String {
    String::from_utf8(diagram.render(format, &Options::new()).unwrap().data).unwrap()
}

/// The `variation` of each line.
fn variations(game: &Game) -> Vec<Vec<usize>> {
    let mut all = Vec::new();
    let mut waiting = vec![Vec::new()];
    while let Some(branches) = waiting.pop() {
        match game.with_variation(&branches).forks().get(branches.len()) {
            Some(fork) => {
                let longer = (1..=fork.choices.len()).map(|next| [&branches[..], &[next]].concat());
                waiting.extend(longer.rev());
            }
            None => all.push(branches),
        }
    }
    all
}

/// Each line, with all that is said of its moves.
fn lines(diagram: &Diagram) -> Vec<String> {
    let game = diagram.game().unwrap();
    let line = |branches: &Vec<usize>| {
        let game = game.with_variation(branches);
        let mut line = game.details().comment.clone().unwrap_or_default();
        for played in game.moves() {
            let sign = played.quality.map_or("", Quality::sign);
            let comment = played.comment.as_deref().unwrap_or_default();
            line += &format!(
                " {:?}{}:{}{sign}{comment}",
                played.player, played.number, played.action
            );
        }
        line
    };
    variations(game).iter().map(line).collect()
}

fn last_of(page: &str) -> Diagram {
    parse_all(page, Syntax::Wikitext, &Options::new())
        .last()
        .unwrap()
        .unwrap()
}

#[test]
fn brackets_hold_a_line_in_place_of_the_move_before_them() {
    assert_eq!(
        lines(&parse(TREE).unwrap()),
        [
            "Start. Red1:c3 Blue2:b4 Red3:c4!Only.",
            "Start. Red1:c3 Blue2:d2? Red3:c4Through.",
            "Start. Red1:c3 Blue2:d2? Red3:a1",
            "Start. Red1:c3 Blue2:e5",
        ]
    );
    check(&[
        (TREE, "", "R1:c3 B2:b4 R3:c4", ""),
        (TREE, "variation=2.2", "R3:a1 B2:d2 R1:c3", ""),
        (TREE, "variation=2 upto=2", "B2:d2 R1:c3", ""),
        (
            "size=3 moves='B 7:a1 (b2 c3)'",
            "variation=2",
            "B7:b2 R8:c3",
            "",
        ),
        ("size=3 moves='a1 (other a1)'", "variation=2", "B2:a1", ""),
    ]);
}

#[test]
fn a_broken_tree_is_warned_of_and_the_rest_drawn() {
    check(&[
        ("size=3 moves='a1 b1 (b2 c3'", "", "R1:a1 B2:b1", "unclosed"),
        ("(;SZ[0](;)(;))", "", "", ""),
        ("size=3 moves='a1) b1'", "", "R1:a1 B2:b1", "unknown-word"),
        ("size=3 moves='(c3 (c2)) a1'", "", "R1:a1", "stray-move"),
        ("size=3 moves='a1 {good b1'", "", "R1:a1", "unclosed"),
        (
            "size=3 moves='a1 (oops) b1'",
            "",
            "R1:a1 B2:b1",
            "unknown-word",
        ),
        (
            "size=3 moves='a1 other b1'",
            "",
            "R1:a1 B2:b1",
            "unknown-word",
        ),
        ("size=3 moves='! a1'", "", "R1:a1", "no-cells"),
        ("size=3 moves='a1 b1 (a1)'", "", "R1:a1 B2:b1", "occupied"),
        (
            "size=3 moves='a1 z9 (b2) c1'",
            "",
            "R1:a1 R3:c1",
            "off-board",
        ),
        (
            "(;SZ[3];B[a1](;W[b1];B[c1])(;W[a1]))",
            "",
            "Ra1 Bb1 Rc1",
            "illegal-move",
        ),
    ]);
}

#[test]
fn a_variation_that_is_not_there_lists_the_choices() {
    let diagram = game(TREE, "variation=4");
    assert_holds(
        diagram.warnings()[0].message(),
        &["1 is b4, 2 is d2, 3 is e5"],
    );
    assert_eq!(warning_codes(&game("size=3 moves=a1", "variation=2")), "");
}

#[test]
fn a_record_of_several_problems_says_so_and_steps_through_one() {
    let record = "(;SZ[3](;AB[a1]PL[W];W[b2])(;AB[c3]PL[B]C[Second.];B[b1]))";
    check(&[
        (record, "", "Ra1 Bb2", "several-problems"),
        (record, "variation=2 upto=0 moves=a2", "R1:a2 Rc3", ""),
    ]);
    let steps = steps_of(&page(&format!("{record} variation=2")))["steps"].clone();
    assert_eq!(steps.as_array().unwrap().len(), 2);
    assert_eq!(
        (&steps[0]["comment"], &steps[1]["action"]),
        (&"Second.".into(), &"b1".into())
    );
}

#[test]
fn json_lists_the_forks_of_its_line() {
    let json = text(&game(TREE, "variation=2"), Format::Json);
    let forks =
        r#""forks":[{"move":2,"choices":["b4","d2","e5"]},{"move":3,"choices":["c4","a1"]}]"#;
    assert_holds(&json, &[forks]);
}

#[test]
fn a_puzzle_keeps_its_answer_to_itself() {
    let record = "(;SZ[5]AB[a1]C[Win.](;C[Right.];B[b1]TE[1])(;C[Wrong.];B[b2])) steps=puzzle";
    let steps = steps_of(&page(record))["steps"].clone();
    let comments: Vec<_> = (0..3).map(|index| &steps[index]["comment"]).collect();
    assert_eq!(comments, ["Win.", "Right.", "Wrong."]);
    let json = text(&parse(record).unwrap(), Format::Json);
    assert!(!json.contains("forks") && !json.contains("Right"), "{json}");
}

#[test]
fn a_fault_leaves_the_other_lines_as_they_are() {
    check(&[("size=5 moves='c3 z9 (d2 d3)'", "", "R1:c3", "off-board")]);
    let diagram = game("(;SZ[5];B[a1](;W[b1])(;W[a1]))", "");
    assert_holds(
        diagram.warnings()[0].message(),
        &["its side line ends there"],
    );
}

#[test]
fn a_link_holds_an_opening_comment_once() {
    let diagram = parse("game='(;SZ[5];B[a1];W[b1])' moves='{Here.} c3'").unwrap();
    let again = parse(&diagram.link("https://example.org", Format::Html)).unwrap();
    assert_eq!(lines(&again), lines(&diagram));
}

#[test]
fn sgf_keeps_a_replaced_stone_and_warns_of_markup_over_moves() {
    let diagram = parse("size=5 contents='B c3' moves='b2 (c3)'").unwrap();
    let sgf = text(&diagram, Format::Sgf);
    check(&[(&sgf, "", "Rb2 Bc3", ""), (&sgf, "variation=2", "Rc3", "")]);
    for source in [
        "game='5,a2:s' contents='R c4'",
        "game='5,a1b1' contents='E a1'",
    ] {
        let picture = parse(source).unwrap().render(Format::Sgf, &Options::new());
        assert_eq!(picture.unwrap().warnings[0].code(), "not-in-sgf");
    }
}

#[test]
fn a_pictures_link_holds_no_side_line_or_comment() {
    let record = "(;SZ[5]C[Start.];B[c3](;W[b4]C[Only.])(;W[d2]))";
    for source in [TREE, record] {
        let diagram = parse(source).unwrap();
        for format in [Format::Svg, Format::Json] {
            let again = parse(&diagram.link("https://example.org", format)).unwrap();
            assert_eq!(summary(again.board()), summary(diagram.board()));
            let all = text(&again, Format::Sgf);
            assert!(!all.contains("d2") && !all.contains("Only"), "{all}");
        }
    }
}

#[test]
fn moves_go_on_from_the_chosen_line_of_a_base() {
    let page = format!(
        "<hexboard id=a {TREE} /><hexboard id=b extends=a variation=3.2 moves='a5 (b5)' /><hexboard extends=b />"
    );
    let last = last_of(&page);
    assert_eq!(
        (summary(last.board()), warning_codes(&last)),
        ("Rc3 R3:b5 Be5".into(), "".into())
    );
    let again = parse(&last.link("https://example.org", Format::Html)).unwrap();
    assert_eq!((again.board(), lines(&again)), (last.board(), lines(&last)));
}

#[test]
fn sgf_holds_the_stones_and_marks_of_markup() {
    let diagram =
        parse("size=3x4 contents='R a1 B T:b1 E [x\\y]:d3 S c1' arrows=a2--a3 moves=b2").unwrap();
    let again = parse(&text(&diagram, Format::Sgf)).unwrap();
    let numbered = summary(diagram.board()).replace("R1:b2", "Rb2");
    assert_eq!(summary(again.board()), numbered);
    assert_eq!(again.board().lines(), diagram.board().lines());
    let lost = parse("size=3 shape=y")
        .unwrap()
        .render(Format::Sgf, &Options::new());
    assert_eq!(lost.unwrap().warnings[0].code(), "not-in-sgf");
}

#[test]
fn deep_and_large_trees_need_no_recursion() {
    let depth = 20_000;
    let nested = format!(
        "size=3 moves='{}{}'",
        "pass pass (".repeat(depth),
        ")".repeat(depth)
    );
    let diagram = parse(&nested).unwrap();
    let again = parse(&format!("{} variation=1", text(&diagram, Format::Sgf))).unwrap();
    assert_eq!(again.game().unwrap().forks().len(), 1);
    let endless = format!("(;SZ[3]{})", ";".repeat(200_001));
    assert_eq!(parse(&endless).unwrap_err().code(), "limit");
}

/// A legal tree on 6x6, as `moves` has it. No cell comes twice.
fn random_moves() -> impl Strategy<Value = String> {
    let signs = select(&["", "", "!", "!!", "?", "??", "!?", "?!"][..]);
    let comments = select(&["", "", " {Good.}", " {a ] \\ [b] | &lt;i&gt;(c3) &amp; é}"][..]);
    vec((0..4, signs, comments), 1..30).prop_map(|moves| {
        let mut text = String::new();
        let mut depth = 0;
        for (index, (turn, sign, comment)) in (0..).zip(moves) {
            if turn == 0 && depth > 0 {
                text += ")";
                depth -= 1;
            }
            if turn < 2 && index > 0 && (turn == 1 || index % 2 == 0) {
                text += " (";
                depth += 1;
            }
            text += &format!(" {}{sign}{comment}", Cell::new(index % 6, index / 6));
        }
        text + &")".repeat(depth)
    })
}

proptest! {
    #![proptest_config(cases(32))]

    #[test]
    fn sgf_links_and_extends_keep_a_tree(moves in random_moves()) {
        let tag = format!("<hexboard id=a size=6 moves='{{First.}} {moves}' />");
        let diagram = parse(&tag).unwrap();
        prop_assert_eq!(warning_codes(&diagram), "");
        let sgf = text(&diagram, Format::Sgf);
        let record = parse(&sgf).unwrap();
        prop_assert_eq!(text(&record, Format::Sgf), sgf);
        let extended = last_of(&format!("{tag}<hexboard extends=a />"));
        for copy in [&diagram, &record, &extended] {
            prop_assert_eq!(lines(copy), lines(&diagram));
            let linked = parse(&copy.link("https://example.org", Format::Html)).unwrap();
            prop_assert_eq!(lines(&linked), lines(&diagram));
        }
    }

    #[test]
    fn each_step_has_the_stones_of_its_variation(moves in random_moves()) {
        let source = format!("size=6 moves='{moves}'");
        let data = steps_of(&page(&source));
        let mut positions: Vec<BTreeSet<String>> = Vec::new();
        for step in data["steps"].as_array().unwrap() {
            let before = step["parent"].as_u64().map(|parent| positions[parent as usize].clone());
            let changes = serde_json::from_value(step["stones"].clone()).unwrap();
            positions.push(&before.unwrap_or_default() ^ &changes);
        }
        let diagram = parse(&source).unwrap();
        let mut expected = BTreeSet::new();
        for branches in variations(diagram.game().unwrap()) {
            let line = diagram.game().unwrap().with_variation(&branches);
            for upto in 0..=line.moves().len() {
                let board = line.position(upto);
                let stones = board.cells().filter_map(|(cell, spot)| Some(format!("{}{cell}", spot.stone? as u8)));
                expected.insert(BTreeSet::from_iter(stones));
            }
        }
        prop_assert_eq!(positions.len(), expected.len());
        prop_assert_eq!(BTreeSet::from_iter(positions), expected);
    }
}

#[test]
fn sgf_keeps_a_lists_judgements_and_warns_of_side_lines_that_it_loses() {
    let as_sgf = |source: &str| {
        let diagram = hexboard::parse(source).unwrap();
        diagram
            .render(hexboard::Format::Sgf, &hexboard::Options::new())
            .unwrap()
    };
    let list = String::from_utf8(as_sgf("size=4 1. a1! b2?? 2. c3").data).unwrap();
    assert!(list.ends_with(";B[a1]TE[1];W[b2]BM[2];B[c3])\n"), "{list}");
    let branched = as_sgf("game='(;SZ[4];B[a1](;W[b2])(;W[c3]))' moves=d1");
    assert!(branched.warnings[0].message().contains("side lines"));
}
