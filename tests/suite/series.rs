//! Diagrams that extend others, and `moves` that go on from a game.

use hexboard::{Diagram, Format, Images, Options, Syntax};
use proptest::prelude::*;

#[cfg(feature = "cli")]
use crate::support::Folder;
use crate::support::{assert_holds, summary, warning_codes};

fn page(diagrams: &[&str]) -> String {
    let tags = diagrams.iter().map(|text| format!("<hexboard {text} />\n"));
    tags.collect()
}

fn read(diagrams: &[&str]) -> Vec<Result<Diagram, hexboard::Diagnostic>> {
    hexboard::parse_all(&page(diagrams), Syntax::Wikitext, &Options::new()).collect()
}

#[track_caller]
fn last(diagrams: &[&str]) -> Diagram {
    read(diagrams).pop().unwrap().unwrap()
}

#[track_caller]
fn assert_last(diagrams: &[&str], expected: &str) {
    let diagram = last(diagrams);
    assert_eq!(summary(diagram.board()), expected);
    assert_eq!(warning_codes(&diagram), "");
}

fn svg(diagram: &Diagram) -> String {
    diagram.to_svg(&Options::new()).unwrap().data
}

fn through_its_link(diagram: &Diagram) -> Diagram {
    hexboard::parse(&diagram.link("https://example.org", Format::Svg)).unwrap()
}

#[test]
fn moves_after_a_game_follow_the_turn() {
    assert_last(&["game='5,a1b2c3' moves=e1"], "Ra1 B1:e1 Bb2 Rc3");
    assert_last(&["game='5,a1b2c3' moves='R e1'"], "Ra1 R1:e1 Bb2 Rc3");
    assert_last(&["game='5,a1b2c3' upto=2 moves=e1"], "Ra1 R1:e1 Bb2");
    assert_last(
        &["game='(;SZ[5];B[b1];W[swap-sides])' moves=e1"],
        "Rb1 B1:e1",
    );
    assert_last(
        &["game='(;SZ[5];B[b1];W[swap-pieces])' moves=e1"],
        "R1:e1 Ba2",
    );
}

#[test]
fn numbers_go_on_from_those_that_a_game_shows() {
    assert_last(&["game='5,a1b2' numbers=all moves=e1"], "R1:a1 R3:e1 B2:b2");
    assert_last(
        &["game='5,a1b2' numbers=last numbers-from=7 moves=e1"],
        "Ra1 R8:e1 B7:b2",
    );
}

#[test]
fn letters_run_on_as_numbers_do() {
    assert_last(
        &["size=5 moves='a:a1 b1 pass c1 X:d1 7:e1'"],
        "Ra:a1 Bb:b1 Bd:c1 RX:d1 B7:e1",
    );
    assert_last(&["size=5 moves='a:a1 b1 c1' upto=2"], "Ra:a1 Bb:b1");
    let past_the_end = last(&["size=5 moves='z:a1 b1'"]);
    assert_eq!(summary(past_the_end.board()), "Rz:a1 Bb1");
    assert_eq!(warning_codes(&past_the_end), "bad-label");
}

#[test]
fn attributes_are_inherited_but_for_those_of_one_figure() {
    let base = "id=a caption=One alt=Words size=3x4 edges=bottom orientation=diamond contents='R a1 b1 S c1'";
    let diagram = last(&[base, "extends=a edges=top contents='E b1 B a2'"]);
    let whole = "size=3x4 edges=top orientation=diamond contents='R a1 S c1 B a2'";
    assert_eq!(svg(&diagram), svg(&last(&[whole])));
    assert_eq!((diagram.id(), diagram.caption()), (None, None));
}

#[test]
fn inherited_moves_go_bare_once_others_follow() {
    let base = "id=a size=5 contents='B e5' moves='a1 b1 c1'";
    assert_last(&[base, "extends=a"], "R1:a1 B2:b1 R3:c1 Be5");
    assert_last(&[base, "extends=a moves=d1"], "Ra1 Bb1 Rc1 B4:d1 Be5");
    assert_last(&[base, "extends=a upto=2 moves=d1"], "Ra1 Bb1 R3:d1 Be5");
    assert_last(
        &[base, "extends=a numbers=last moves=d1"],
        "Ra1 Bb1 R3:c1 B4:d1 Be5",
    );
    assert_last(
        &[base, "extends=a numbers=none contents='E b1'"],
        "Ra1 Rc1 Be5",
    );
    assert_last(
        &[base, "id=b extends=a moves=d1", "extends=b contents='R a5'"],
        "Ra1 Bb1 Rc1 B4:d1 Ra5 Be5",
    );
    assert_last(
        &["id=a size=5 contents='B 1:a1 R 2:b1'", "extends=a moves=c1"],
        "Ba1 Rb1 B3:c1",
    );
}

#[test]
fn figures_and_variations_share_one_record() {
    let game = "id=game game='5,a1b1c1d1e1' upto=2";
    let variation = "id=v extends=game upto=3 moves='a:a3 b3'";
    assert_last(
        &[game, "extends=game upto=4 numbers=3-4"],
        "Ra1 Bb1 R3:c1 B4:d1",
    );
    assert_last(&[game, variation], "Ra1 Bb1 Rc1 Ba:a3 Rb:b3");
    assert_last(&[game, variation, "extends=v upto=4"], "Ra1 Bb1 Rc1 Ba:a3");
    assert_last(
        &[game, variation, "extends=v moves=c3"],
        "Ra1 Bb1 Rc1 Ba3 Rb3 Bc:c3",
    );
}

#[test]
fn an_inherited_mark_brings_no_stone_with_it() {
    let marked = "id=a game='5,a1b1' contents='M *:b1'";
    assert_last(&[marked, "id=b extends=a", "extends=b upto=1"], "Ra1 *:b1");
    let bracketed = "id=a game='5,a1b1' contents='M [a&amp;b]:b1 R [c d]:c1'";
    assert_eq!(
        svg(&last(&[bracketed, "extends=a"])),
        svg(&last(&[&bracketed[5..]]))
    );
}

#[test]
fn latex_keeps_equal_texts_with_different_bases_apart() {
    let files_for = |file: &str, base: &str| {
        let text = format!(
            "\\begin{{hexdiagram}}id=a {base}\\end{{hexdiagram}}\n\\begin{{hexdiagram}}extends=a moves=a1\\end{{hexdiagram}}"
        );
        let images = Images::Files {
            format: Format::Svg,
            url: String::new(),
        };
        let options = Options::new().with_file_name(file);
        hexboard::rewrite(&text, Syntax::Latex, &images, &options)
            .unwrap()
            .files
    };
    let small = files_for("small.tex", "size=2");
    let large = files_for("large.tex", "size=3");
    // They share only the name that TeX falls back on, and each has its figure under a name of its own too.
    let shared: Vec<&String> = small
        .keys()
        .filter(|name| large.contains_key(*name))
        .collect();
    assert_eq!(shared.len(), 1);
    for files in [&small, &large] {
        assert_eq!(
            files
                .values()
                .filter(|command| **command == files[shared[0]])
                .count(),
            2
        );
    }
}

#[test]
fn a_puzzle_opens_after_the_inherited_moves() {
    assert_last(
        &[
            "id=a size=4 moves='a1 b1'",
            "extends=a moves=c1 steps=puzzle",
        ],
        "Ra1 Bb1",
    );
}

#[test]
fn an_older_tag_can_be_extended() {
    let text = "<hex id=a>R2 C3 Va1</hex> <hexboard extends=a contents='B c2'/>";
    let diagram = hexboard::parse_all(text, Syntax::Wikitext, &Options::new()).last();
    assert_eq!(summary(diagram.unwrap().unwrap().board()), "Ra1 Bc2");
}

#[test]
fn a_base_that_is_unknown_later_or_bad_is_an_error() {
    let results = read(&[
        "extends=ladder",
        "id=ladder size=3",
        "extends=lader",
        "id=bad size=x",
        "id=worse extends=bad",
        "extends=worse",
        "id=sizeless contents='R a1'",
        "extends=sizeless",
    ]);
    let error = |index: usize| results[index].as_ref().unwrap_err();
    assert_eq!(error(0).code(), "unknown-id");
    assert_holds(error(2).hint().unwrap(), &["did you mean `ladder`?"]);
    assert_holds(error(5).hint().unwrap(), &["correct `bad` first"]);
    assert_eq!((error(7).code(), error(7).line()), ("bad-base", Some(8)));
    let alone = hexboard::parse("extends=a").unwrap_err();
    assert_holds(alone.hint().unwrap(), &["same document"]);
}

#[test]
fn a_long_chain_does_not_carry_its_whole_past() {
    let mut diagrams = vec!["id=0 size=2 contents='B b2'".to_owned()];
    diagrams.extend((1..=1500).map(|id| format!("id={id} extends={} moves=pass", id - 1)));
    diagrams.push("extends=1500 moves=a1".into());
    let diagram = last(&diagrams.iter().map(String::as_str).collect::<Vec<_>>());
    assert_eq!(summary(diagram.board()), "R1501:a1 Bb2");
    assert_eq!(diagram.game().unwrap().moves().len(), 201);
}

#[test]
fn a_rewritten_page_and_an_address_with_several_diagrams_extend() {
    let text = page(&["id=a size=3 moves=a1", "extends=a moves=b2"]);
    let rewritten =
        hexboard::rewrite(&text, Syntax::Html, &Images::Inline, &Options::new()).unwrap();
    assert!(rewritten.warnings.is_empty());
    assert_eq!(rewritten.text.matches("<svg").count(), 2);

    let source: String = text.bytes().map(|byte| format!("%{byte:02X}")).collect();
    let link = format!("https://example.org/board.svg?index=2&source={source}");
    assert_eq!(
        summary(hexboard::parse(&link).unwrap().board()),
        "Ra1 B2:b2"
    );
}

#[cfg(feature = "cli")]
#[test]
fn the_commands_extend_diagrams_and_sources() {
    let folder = Folder::new()
        .with("hexboard.toml", "[sources]\nFinal_1 = 'games/final.sgf'\n")
        .with("games/final.sgf", "(;SZ[3];B[a1];W[b2];B[c3])")
        .with(
            "a.md",
            page(&["id=a extends=Final_1 upto=1", "id=b extends=a moves=c1"]),
        );
    let expected = svg(&last(&[
        "game='(;SZ[3];B[a1];W[b2];B[c3])' upto=1 moves=c1",
    ]));
    let run = folder
        .hexboard(&["render", "a.md", "--index", "2"])
        .succeeds();
    assert_eq!(run.stdout, expected);
    folder
        .hexboard(&["render", "a.md", "-o", "{id}.svg"])
        .succeeds();
    assert_eq!(folder.text("b.svg"), expected);
    folder.hexboard(&["check", "a.md"]).succeeds();
    let link = folder.hexboard(&[
        "link",
        "a.md",
        "--index",
        "2",
        "--base",
        "https://example.org",
    ]);
    assert_eq!(
        svg(&hexboard::parse(&link.succeeds().stdout).unwrap()),
        expected
    );

    let over_the_source = [
        "render",
        "extends=final_1",
        "--format",
        "svg",
        "-o",
        "games/final.sgf",
    ];
    folder
        .hexboard(&over_the_source)
        .fails(1, &["is the input"]);
    folder.write("games/final.sgf", "\n<hexboard size=x/>");
    folder
        .hexboard(&["render", "extends=final_1"])
        .fails(1, &["final.sgf:2"]);
    folder.write("hexboard.toml", "[sources]\nfinal = 'lost.sgf'\n");
    folder
        .hexboard(&["render", "extends=final"])
        .fails(1, &["lost.sgf", "hexboard.toml:2"]);
}

#[cfg(feature = "cli")]
#[test]
fn inherited_moves_can_be_split() {
    let text = page(&["id=a size=4 moves='a1 b1 c1'", "extends=a moves=d1"]);
    let folder = Folder::new().with("a.md", text);
    folder
        .hexboard(&[
            "render", "a.md", "--index", "2", "--split", "2", "-o", "{n}.tag", "--format", "tag",
        ])
        .succeeds();
    let stones = |name| summary(hexboard::parse(&folder.text(name)).unwrap().board());
    assert_eq!(stones("1.tag"), "R1:a1 B2:b1");
    assert_eq!(stones("2.tag"), "Ra1 Bb1 R3:c1 B4:d1");
}

/// Some attributes of a diagram on a board of 4 by 4 or more.
fn attributes() -> impl Strategy<Value = String> {
    let choices = [
        "contents='([RBESM] ([1-9A*]:)?[a-d][1-4] ){1,4}'",
        "moves='([RB] )?([1-9ax]:)?(([a-d][1-4]|pass) ){1,4}'",
        "upto=[0-6]",
        "transform=(invert|transpose)",
        "numbers=(all|none|last-2|2-3)",
        "lines=a1--[b-d][1-4]",
        "visible=(auto|-[a-d][1-4])",
    ];
    let each =
        choices.map(|choice| proptest::string::string_regex(&format!("({choice})?")).unwrap());
    each.prop_map(|attributes| attributes.join(" "))
}

fn chain() -> impl Strategy<Value = Vec<String>> {
    let start = "size=4|size=4x5|size=4 shape=hexagon|game='4,a1b2c3d4'|game='\\(;SZ\\[4:5\\];B\\[b1\\];W\\[swap-pieces\\];B\\[c3\\]\\)'";
    (start, prop::collection::vec(attributes(), 1..5)).prop_map(|(start, all)| {
        let diagram = |(id, own): (usize, &String)| match id {
            0 => format!("id=0 {start} {own}"),
            _ => format!("id={id} extends={} {own}", id - 1),
        };
        all.iter().enumerate().map(diagram).collect()
    })
}

proptest! {
    #[test]
    fn a_diagram_that_extends_another_draws_as_its_link_does(chain in chain()) {
        let diagram = last(&chain.iter().map(String::as_str).collect::<Vec<_>>());
        let whole = hexboard::parse(&diagram.link("https://example.org", Format::Html)).unwrap();
        prop_assert_eq!(whole.board(), diagram.board());
        prop_assert_eq!(svg(&through_its_link(&diagram)), svg(&diagram));
    }

    #[test]
    fn a_diagram_that_adds_nothing_is_its_base(mut chain in chain()) {
        chain.push(format!("extends={}", chain.len() - 1));
        let mut diagrams = read(&chain.iter().map(String::as_str).collect::<Vec<_>>());
        let copy = diagrams.pop().unwrap().unwrap();
        let base = diagrams.pop().unwrap().unwrap();
        prop_assert_eq!(summary(copy.board()), summary(base.board()));
        prop_assert_eq!(copy.board(), base.board());
    }
}

#[cfg(feature = "cli")]
#[test]
fn the_samples_have_no_slips() {
    let pages = [
        "examples/annotated-game/game.md",
        "examples/template/template.md",
    ]
    .map(crate::support::project);
    let [game, template] = pages.each_ref().map(|page| page.to_str().unwrap());
    let run = crate::support::Folder::new()
        .hexboard(&["check", "--strict", game, template])
        .succeeds();
    crate::support::assert_holds(&(run.stdout + &run.stderr), &["14 diagrams in 2 files"]);
}

#[test]
fn moves_go_on_from_a_diagrams_own_numbered_stones() {
    assert_last(
        &[
            "id=n size=5 contents='R 1:a1 B 2:b2 R 3:c3'",
            "extends=n contents='B 4:d4' moves=e5",
        ],
        "Ra1 Bb2 Rc3 B4:d4 R5:e5",
    );
}

#[test]
fn a_board_of_another_size_inherits_the_cells_that_it_has() {
    let base = "id=a size=3 contents='S all R c3 c2'";
    let larger = last(&[base, "extends=a size=4"]);
    let shaded = larger
        .board()
        .cells()
        .filter(|(_, spot)| spot.shade.is_some());
    assert_eq!(shaded.count(), 9);
    assert_eq!(through_its_link(&larger).board(), larger.board());

    let smaller = last(&[base, "extends=a size=2"]);
    let [warning] = smaller.warnings() else {
        panic!("{smaller:?}")
    };
    assert_holds(warning.message(), &["`c2` and 1 more cell"]);
    assert_eq!(warning.line(), Some(2));
    assert_eq!(
        warning_codes(&last(&["id=a size=3 contents='S all'", "extends=a size=2"])),
        ""
    );
}
