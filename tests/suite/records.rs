use hexboard::{Diagram, Options, Syntax, parse, parse_all, parse_with};

#[cfg(feature = "cli")]
use crate::support::{Folder, Service};
use crate::support::{assert_holds, summary, svg, warning_codes};

/// `options` is like `upto=2 size=5`.
pub fn game(source: &str, options: &str) -> Diagram {
    let pairs = options
        .split_whitespace()
        .map(|pair| pair.split_once('=').unwrap());
    parse_with(
        source,
        &pairs.fold(Options::new(), |options, (name, value)| {
            options.with(name, value).unwrap()
        }),
    )
    .unwrap()
}

#[track_caller]
pub fn check(cases: &[(&str, &str, &str, &str)]) {
    for (source, options, board, warnings) in cases {
        let diagram = game(source, options);
        assert_eq!(
            (&*summary(diagram.board()), &*warning_codes(&diagram)),
            (*board, *warnings),
            "{source} {options}"
        );
    }
}

#[test]
fn an_sgf_swap_is_told_from_who_moves_next() {
    check(&[
        ("(;B[b1];W[swap-pieces];B[c3])", "", "Ba2 Rc3", ""),
        ("(;B[b1];W[swap-pieces];B[resign];W[c3])", "", "Rb1 Bc3", ""),
        ("(;B[b1];W[SWAP];B[c3])", "upto=2", "Ba2", ""),
        ("(;B[b1];W[swap])", "", "Rb1", ""),
        ("(;AP[HexGui:0.9.GIT];B[b1];W[swap-pieces])", "", "Rb1", ""),
        ("(;AP[HexGui:0.10.GIT];B[b1];W[swap-pieces])", "", "Ba2", ""),
        (
            "(;B[b1];W[swap-pieces];W[c3])",
            "swap=pieces",
            "Ba2 Bc3",
            "",
        ),
        ("(;B[b1];W[swap-sides];B[c3])", "swap=pieces", "Rb1 Rc3", ""),
    ]);
    let turned = game("(;SZ[4:2];B[d1];W[swap-pieces];B[b4])", "");
    assert_eq!(
        (turned.board().rows(), &*summary(turned.board())),
        (4, "Ba4 Rb4")
    );
}

#[test]
fn sgf_as_programs_write_it() {
    check(&[
        (
            "A game (mine)\n( ; C[a \\] ;B[a1\\] \\\\] XY[1][2] ; ; BL[3] W [ B2 ] ;w[c3];B[];)",
            "",
            "Bb2 Bc3",
            "",
        ),
        (
            "(;AB[a1:b2][north]AW[]AddEmpty[b2];B[c1]AW[a1])",
            "",
            "Ba1 Rb1 Rc1 Ra2",
            "",
        ),
        (
            "(;AB[a1];B[b1]TR[b1]SL[a1];W[c1]LB[b1:x]MA[d1])",
            "numbers=all",
            "Ra1 Rx:b1 B2:c1 cross:d1",
            "",
        ),
        (
            "(;AB[a1];B[b1]TR[b1]SL[a1];W[c1])",
            "upto=1",
            "Ra1/gray Rtriangle:b1",
            "",
        ),
        ("(;SZ[3];AB[a1];B[b1]AW[c3])", "upto=0", "Ra1", ""),
        ("(;B[a1];W[b", "", "Ra1", "illegal-move unclosed"),
        (
            "(;SZ[13]PB[x\\]PW[[a] b;] c]SO[http://www.littlegolem.com];W[am];B[swap];W[bb];B[resign])",
            "",
            "Bm1 Rb2",
            "",
        ),
        ("(;PB[a (b])]SO[littlegolem];W[aa])", "", "Ra1", ""),
        (
            "Title\n(;B[c3]C[see https://hexworld.org/board/#9,a1])",
            "",
            "Rc3",
            "",
        ),
        ("(;W[ab];B[cc])", "", "Ra2 Bc3", ""),
    ]);
}

#[test]
fn variations() {
    let tree = "(;B[a1](;W[b1])(;W[b2](;B[c1])(;B[c2];W[d1])))";
    check(&[
        (tree, "", "Ra1 Bb1", "longer-line"),
        (tree, "variation=1", "Ra1 Bb1", ""),
        (tree, "variation=2", "Ra1 Rc1 Bb2", ""),
        (tree, "variation=2.2", "Ra1 Bd1 Bb2 Rc2", ""),
        (tree, "variation=3", "Ra1 Bb1", "bad-value"),
    ]);
    assert_holds(
        game(tree, "").warnings()[0].hint().unwrap(),
        &["variation=2.2"],
    );
}

#[test]
fn links_and_lists() {
    check(&[
        (
            "See <https://hexworld.org/board/#5c1%2Cb1%3As:pf1,c3>.",
            "size=6",
            "Bf1 Ba2",
            "",
        ),
        ("#5,a1:S:rwb2,c3d4", "", "Ra1 Bb2", ""),
        ("5n,a1,b2c3", "upto=2", "R1:a1 B2:b2", ""),
        (
            "http://www.trmph.com/hex/board#13,b1b1c3",
            "",
            "Bb1 Rc3",
            "",
        ),
        (
            "Club final\n1.B1 2.Swap 3.pass 4.c3 resign",
            "size=3",
            "Ba2 Bc3",
            "",
        ),
        ("b1swapc3", "size=3 convention=mohex", "Rb1 Bc3", ""),
        ("a1 b12", "", "Ra1 Bb12", "guessed-size"),
        ("a1 b2 c3 oops d4", "size=4", "Ra1 Bb2 Rc3", "illegal-move"),
        ("size=4 game='b2,c3 oops'", "", "Rb2 Bc3", "illegal-move"),
        (
            "1.a1 999.b1 1000.c1",
            "size=4",
            "Ra1 Bb1 Rc1",
            "misnumbered",
        ),
        (
            "See (;B[a1]) and hexworld.org/board/#5,b2",
            "",
            "Rb2",
            "stray-move",
        ),
        (
            "2024.05.01 g1\na1 b2 1-0",
            "size=4",
            "Ra1 Bb2",
            "stray-move",
        ),
        ("a1 b2 a1 c3", "size=4", "Ra1 Bb2", "illegal-move"),
        ("a1 e1", "size=4", "Ra1", "illegal-move"),
        ("a1 b1 swap", "size=4", "Ra1 Bb1", "illegal-move"),
        (
            "<hexboard size=3 game='a1 b2' contents='E *:c3'/>",
            "",
            "Ra1 Bb2 *:c3",
            "",
        ),
        ("```hexboard\n(;B[a1])\n```", "", "Ra1", ""),
    ]);
    let warning = game("(;SZ[3]\n;B[a1]\n;W[a1])", "").warnings()[0].to_string();
    assert_holds(&warning, &[":3:4:", "move 2, `a1`, is on a stone"]);
}

#[test]
fn a_links_wishes_are_the_weakest() {
    assert_eq!(
        svg("#3r9,"),
        svg("size=3 orientation=diamond colors=black-white")
    );
    let options = Options::new().with_default("colors", "v-h").unwrap();
    assert_eq!(
        parse("#3r9c1,").unwrap().to_svg(&options).unwrap().data,
        svg("size=3 orientation=diamond colors=v-h")
    );
}

#[test]
fn numbers_show_on_the_moves_asked_for() {
    let moves = "b1 swap a1 pass c1 d1";
    check(&[
        (moves, "size=4 numbers=all", "R3:a1 R5:c1 B6:d1 BS:a2", ""),
        (moves, "size=4 numbers=last", "Ra1 Rc1 B6:d1 Ba2", ""),
        (moves, "size=4 numbers=last-2 upto=5", "Ra1 R5:c1 Ba2", ""),
        (
            moves,
            "size=4 numbers=3-5 numbers-from=1",
            "R1:a1 R3:c1 Bd1 Ba2",
            "",
        ),
    ]);
}

#[cfg(feature = "png")]
#[test]
fn the_last_move_has_a_dot() {
    let white = |attributes: &str| {
        crate::support::png(&format!("size=2 game='a1 b2' {attributes}"))
            .find([255; 3])
            .len()
    };
    assert!(white("") > 10 && white("last-move=off") == 0 && white("contents='R b2'") == 0);
}

#[test]
fn what_is_not_a_game_of_hex_is_explained() {
    for (source, words) in [
        ("(;GM[1]SZ[19];B[pd])", ["not a game of Hex", "HexWorld"]),
        ("(;SZ[19];B[pd])", ["look like Go's", "Little Golem"]),
        (
            "[Event \"chess\"]\n1. e4 Nf6 2. O-O *",
            ["no diagram", "SGF"],
        ),
        (
            "https://hexworld.org/board/",
            ["no moves", "game=13c1,a3j4"],
        ),
        ("https://playhex.org/games/123", ["no moves", "SGF"]),
        (
            "https://www.littlegolem.net/jsp/game/game.jsp?gid=1",
            ["no moves", ".hsgf"],
        ),
        (
            "(;KM[6.5]SO[littlegolem];B[pd])",
            ["not a game of Hex", "komi"],
        ),
        ("(;SZ[500])", ["500", "128"]),
    ] {
        assert_holds(&parse(source).unwrap_err().to_string(), &words);
    }
}

#[cfg(feature = "cli")]
#[test]
fn games_work_on_the_command_line_and_in_links() {
    let folder = Folder::new();
    let service = Service::start(&[]);
    for source in [
        "1.a1 2.swap",
        "https://hexworld.org/board/#5r3,a1b2",
        "5c1,a1",
        "(;SZ[3]C[<\"&>];B[a1])",
    ] {
        let drawn = folder
            .hexboard(&["render", source, "--numbers", "all"])
            .succeeds()
            .stdout;
        let link = folder
            .hexboard(&[
                "link",
                source,
                "--numbers",
                "all",
                "--format",
                "svg",
                "--base",
                "/",
            ])
            .succeeds()
            .stdout;
        assert_eq!(service.get(link.trim()).text(), drawn);
    }
    folder
        .hexboard(&["render", "a1b2"])
        .fails(1, &["no such file"]);
    assert_eq!(service.get("/board.svg?game=5c1,a1").text(), svg("#5c1,a1"));
    assert_eq!(
        service.get("/board.gif?game=5c1,a1").header("content-type"),
        "image/gif"
    );
}

#[test]
fn deep_trees_and_long_collections_need_no_stack() {
    let deep = format!(
        "(;B[a1]{};W[b2]{}",
        "(;".repeat(100_000),
        ")".repeat(100_001)
    );
    let read = move || summary(parse(&deep).unwrap().board());
    assert_eq!(
        std::thread::Builder::new()
            .stack_size(256 << 10)
            .spawn(read)
            .unwrap()
            .join()
            .unwrap(),
        "Ra1 Bb2"
    );
    let collection = "(;SZ[3]PB[a]b]SO[littlegolem];W[aa])\n\n(;SZ[3]C[\\]];B[a1])".repeat(10_000);
    assert_eq!(
        parse_all(&collection, Syntax::Unknown, &Options::new())
            .filter(|game| summary(game.as_ref().unwrap().board()) == "Ra1")
            .count(),
        20_000
    );
}
