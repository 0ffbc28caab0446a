//! Games as people type and paste them. Whatever looks like a move is played or warned about.

use hexboard::{Cell, Options, Syntax, parse, parse_all};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::records::{check, game};
use crate::support::strategies::{cases, different_cells};
use crate::support::{assert_holds, summary, svg};

#[test]
fn a_list_is_read_through_what_stands_round_its_moves() {
    for source in [
        "a1! b2?? c3",
        "a1!?\nb2 $4 c3.",
        "Moves: a1 b2 c3",
        "Game 2: a1, b2, c3",
        "a1-b2-c3",
        "1. a1 b2 2. c3 1-0",
        "1) a1 2) b2 3) c3 Blue resigns",
        "1. a1 is weak, so 2. b2 takes the centre.\nThen 3. c3 wins.",
        "1. a1 {a weak start} 2. b2 (the centre) 3. c3",
        "Red a1 Blue b2 Red c3",
        "Black: a1 c3\nWhite: b2",
        "Final, 11x11, 2nd round\ra1 b2\rc3",
    ] {
        check(&[(source, "size=5", "Ra1 Bb2 Rc3", "")]);
    }
    check(&[
        ("b1 S c3", "size=5", "Ba2 Rc3", ""),
        ("b1 swap-sides c3", "size=5", "Rb1 Bc3", ""),
        ("1... b2 2. c3 d4", "size=5", "Bb2 Rc3 Bd4", ""),
        ("#5,a1a1c3 b", "", "Ba1 Rc3", ""),
    ]);
}

#[test]
fn what_may_be_a_lost_move_is_warned_of() {
    check(&[
        // The first letter is Cyrillic.
        ("а1 b2 c3 d4", "size=5", "Rb2 Bc3 Rd4", "stray-move"),
        ("Board B2\na1 b2", "size=5", "Ra1 Bb2", "stray-move"),
        (
            "1. a1 2. b2 (2. c3 is better)",
            "size=5",
            "Ra1 Bb2",
            "stray-move",
        ),
        ("1. a1 3. b2 4. c3", "size=5", "Ra1 Bb2 Rc3", "misnumbered"),
        ("1. b1 Sx 2. c3", "size=5", "Rb1 Bc3", "stray-move"),
        ("cl d4 e5", "size=5", "Rd4 Be5", "stray-move"),
        ("1. c3 2. d4 3. e 5", "size=5", "Rc3 Bd4", "stray-move"),
        ("upto: 1\na1 b2", "size=5", "Ra1 Bb2", "stray-text"),
        ("size=5 a1 b2 first=blue", "", "Ra1 Bb2", "stray-text"),
        ("size=9 a1\n\nsize=7 b2", "", "Ra1 Bb2", "stray-text"),
        ("(;B[a1];[b2];B[c3])", "", "Ra1 Rc3", "stray-move"),
        ("(;R[a1];B[b2])", "", "Rb2", "stray-move"),
        ("(;B[a1]C[hi;W[b2];B[c3])", "", "Ra1 Rc3", "stray-move"),
        (
            "boardsize 5\nplay red a1\nplay w b2\n? illegal move",
            "",
            "Ra1",
            "stray-move",
        ),
        ("Stones R a1 size=3 contents=E", "", "", "stray-text"),
        ("2. a1 3. b2", "size=5", "Ra1 Bb2", "misnumbered"),
        ("size=5 a1 b2 cc c3", "", "Ra1 Bb2", "illegal-move"),
        ("size=5 a1 b2 c3x d4", "", "Ra1 Bb2", "illegal-move"),
        ("B a1 b2 c3", "size=5", "Ra1 Bb2 Rc3", "doubtful-colour"),
        (
            "https://hexworld.org/board/#5c1,a1\nb2c3",
            "",
            "Ra1",
            "stray-move",
        ),
    ]);
}

#[test]
fn a_file_of_one_game_a_line_is_named_as_that() {
    for source in [
        "a1 b2 c3\nd4 b2 a2\n",
        "1. a1 b2\n1. c3 d4\n",
        "a1 b2 1-0\nc3 d4 0-1",
    ] {
        let diagram = game(source, "size=5");
        assert_holds(diagram.warnings()[0].message(), &["one game a line"]);
    }
    assert_eq!(
        parse_all("#5,a1b2 r\n#5,c3 b\n", Syntax::Unknown, &Options::new()).count(),
        2
    );
}

#[test]
fn options_count_before_and_after_every_kind_of_game() {
    for record in [
        "a1 b2 c3",
        "(;B[a1];W[b2];B[c3])",
        "https://hexworld.org/board/#9c1,a1b2c3",
        "play b a1\nplay w b2\nplay b c3\n",
    ] {
        let wanted = summary(game(record, "size=4 upto=2 numbers=all").board());
        assert_eq!(wanted, "R1:a1 B2:b2");
        for source in [
            format!("size=4 upto=2 numbers=all\n{record}"),
            format!("{record} size=4 upto=\"2\" numbers = all"),
            format!("size=4\n{record}\nupto=2\nnumbers='all'"),
        ] {
            check(&[(&source, "", &wanted, "")]);
            assert_eq!(parse(&source).unwrap().board().rows(), 4, "{source}");
        }
    }
    check(&[
        ("(;B[a1](;W[b2])(;W[c3])) variation=2", "", "Ra1 Bc3", ""),
        ("a1 b2 size=4 uptoo=1", "", "Ra1 Bb2", "misspelt-attribute"),
    ]);
}

#[test]
fn sgf_has_more_than_one_way_to_say_things() {
    check(&[
        ("(;GM[Hex]SZ[5];B[aa];W[bc])", "", "Ra1 Bb3", ""),
        ("(;GM[1]SZ[5];B[aa])", "any-game=on", "Ra1", ""),
        ("(;SZ[5]AB[b1];W[swap-pieces])", "", "Ba2", ""),
        ("(;SZ[5]LB[a1:1\\.5][b2:x\\\ny])", "", "1.5:a1 xy:b2", ""),
        (
            "(;SZ[5];B[a1]MN[7];W[b2])",
            "numbers=all",
            "R7:a1 B8:b2",
            "",
        ),
        ("(;SZ[5];B[a1]DD[b2])", "", "Ra1", "not-drawn"),
        ("(;SZ[5];B[a1];W[b2]TB[c3])", "upto=1", "Ra1", ""),
        (
            "(;SZ[5];B[a1];W[b2]TB[c3][d4])",
            "upto=2",
            "Ra1 Bb2",
            "not-drawn",
        ),
        (
            "(;SZ[5];B[a1]C[try B[c3] W[b2] here])",
            "",
            "Ra1 Bb2",
            "stray-move",
        ),
        (
            "(;SZ[5];B[a1]C[Ann [5k]: or W[b2]])",
            "",
            "Ra1 Bb2",
            "stray-move",
        ),
        ("(;SZ[5];B[a1]C[Ann [5k]: hello];W[b2])", "", "Ra1 Bb2", ""),
        (
            "(;SZ[5];B[a1]C[Ann [5k\\]: hello];W[b2]])",
            "",
            "Ra1 Bb2",
            "",
        ),
        ("(;SZ[5];B[a1]C[hello; B[", "", "Ra1", "unclosed"),
        ("(;SZ[5];B[a1]);W[b2];B[c3])", "", "Ra1", "stray-move"),
        ("https://hexworld.org/board/#5zc1,a1", "", "Ra1", ""),
    ]);
    assert_eq!(
        svg("(;SZ[4]LN[a2:b4]AR[a1:c3]VW[a1:c4])"),
        svg("size=4 arrows='a1--c3' lines='a2--b4' visible='-d1--d4'")
    );
    let twixt = parse("(;FF[4]EV[twixt.ch.1]SO[http://www.littlegolem.com]SZ[24];b[ab])");
    assert_holds(
        twixt.unwrap_err().message(),
        &["not a game of Hex", "twixt"],
    );
}

#[cfg(feature = "cli")]
#[test]
fn an_sgf_file_names_its_own_encoding() {
    // The second byte of this Shift JIS letter is a backslash, which would swallow the bracket.
    let folder = crate::support::Folder::new()
        .with("russian.sgf", b"(;CA[KOI8-R]SZ[3]LB[a1:\xf0])")
        .with("japanese.sgf", b"(;CA[Shift_JIS]SZ[3]C[\x95\x5c];B[b2])")
        .with("resaved.sgf", "(;CA[KOI8-R]SZ[3]LB[a1:П])");
    for (file, wanted) in [
        ("russian.sgf", "П"),
        ("japanese.sgf", "red"),
        ("resaved.sgf", "П"),
    ] {
        let run = folder.hexboard(&["render", file, "--format", "json", "-o", "-"]);
        assert_holds(&run.succeeds().stdout, &[wanted]);
    }
}

#[test]
fn printed_boards_and_gtp_scripts_are_read() {
    for source in [
        "  a  b  c\n 1\\.  B  .\\1\n  2\\.  .  W\\2\n   3\\.  .  .\\3\n      a  b  c",
        "MoveNum: 2 HASH: ABC12\n   A B C\n 1 . X1.\n  2 . . O2\n   3 . . .\nNext player: Black",
        ". y . \n . . q \n  . . . \n",
        "boardsize 3\nclear_board\nplay b b1\nplay w a1\nundo\nplay white c2\nshowboard\n",
        "boardsize 3\nplay b b1\n= \ngenmove w\n= c2\n",
    ] {
        check(&[(source, "", "Rb1 Bc2", "")]);
        let board = parse(source).unwrap().board().clone();
        assert_eq!((board.rows(), board.cols()), (3, 3), "{source}");
    }
    check(&[(
        "boardsize 3\nplay b b1\ngenmove w\n",
        "",
        "Rb1",
        "stray-move",
    )]);
    for spoilt in [
        "X . *\n . O .\n  . . .",
        "X . .\n . O .\n  . * X",
        "= X . .\n . O .\n  . . .",
        "a b c\n1 X . *\n2 . O .\n3 . . .",
    ] {
        assert_eq!(parse(spoilt).unwrap_err().code(), "bad-board", "{spoilt}");
    }
    let log = "X . .\n . O .\n  . . X\n\nX . .\n . O O\n  . . X";
    assert_eq!(parse_all(log, Syntax::Unknown, &Options::new()).count(), 2);
    let short_row = parse("   A B C\n 1 . X .\n  2 . O\n   3 . . .\n").unwrap_err();
    assert_holds(&short_row.to_string(), &[":3:", "2 cells", "3 columns"]);
}

const TITLES: &[&str] = &[
    "",
    "",
    "",
    "Club final\n",
    "Game 3\n",
    "Moves: ",
    "Game 12: ",
    "Round 2, board B4\n",
    "2024-05-01\n",
    "[Event \"Open\"]\n",
    "The game went ",
    "Swap rule on\n",
    "Black to win\n",
    "A1 league\n",
    "# Notes\n\n",
    "11x11: ",
    "Red won. ",
];
const AFTER_A_MOVE: &[&str] = &[
    "",
    "",
    "",
    "",
    "",
    "",
    "",
    "",
    "",
    "",
    "",
    "",
    "!",
    "??",
    "!?",
    "?!",
    ".",
    ",",
    ";",
    " !",
    " $1",
    "*",
    "+",
    " (forced)",
    " {the only move}",
    " is best",
    " (not e9)",
    " – a mistake",
    "x",
    "'",
    " and then",
    " (12s)",
    " wins",
];
const BETWEEN_MOVES: &[&str] = &[
    " ", " ", " ", " ", " ", "\n", "\r\n", "\n\n", "\t", "\u{a0}", "  ",
];
const ENDINGS: &[&str] = &[
    "",
    "",
    " 1-0",
    "\n0-1",
    " resign",
    " Blue resigns",
    "\nRed wins.",
    " B+R",
];

#[derive(Clone, Copy, Debug)]
enum Numbering {
    None,
    Each(&'static str),
    Pairs(&'static str),
}

impl Numbering {
    fn before(self, index: usize) -> String {
        match self {
            Self::Each(mark) => format!("{}{mark}", index + 1),
            Self::Pairs(mark) if index.is_multiple_of(2) => format!("{}{mark}", index / 2 + 1),
            _ => String::new(),
        }
    }
}

fn numbering() -> impl Strategy<Value = Numbering> {
    let mark = || select(&[".", ". ", ") ", ": ", " "][..]);
    prop_oneof![
        Just(Numbering::None),
        mark().prop_map(Numbering::Each),
        mark().prop_map(Numbering::Pairs)
    ]
}

/// The stones that `cells` leave, worked out without the reader.
fn position(cells: &[Cell], has_swap: bool) -> String {
    let mut stones: Vec<(Cell, char)> = Vec::new();
    for (index, cell) in cells.iter().enumerate() {
        stones.push(match (has_swap, index) {
            (true, 0) => (Cell::new(cell.row(), cell.col()), 'B'),
            _ if (index + usize::from(has_swap)) % 2 == 0 => (*cell, 'R'),
            _ => (*cell, 'B'),
        });
    }
    stones.sort_by_key(|(cell, _)| (cell.row(), cell.col()));
    let names: Vec<String> = stones
        .iter()
        .map(|(cell, color)| format!("{color}{cell}"))
        .collect();
    names.join(" ")
}

#[test]
fn a_typed_game_gives_its_position_or_a_warning() {
    let clean_readings = std::cell::Cell::new(0);
    let decorations = vec(
        (select(AFTER_A_MOVE), select(BETWEEN_MOVES), any::<bool>()),
        13,
    );
    let swap = prop_oneof![3 => Just(None), 1 => select(&["swap", "S", "Swap", "swap-pieces"][..]).prop_map(Some)];
    proptest!(cases(5000), |(
        cells in (2..12_usize).prop_flat_map(|count| different_cells(9, count)),
        swap in swap,
        numbering in numbering(),
        decorations in decorations,
        title in select(TITLES),
        ending in select(ENDINGS),
    )| {
        let mut moves: Vec<String> = cells.iter().map(Cell::to_string).collect();
        moves.splice(1..1, swap.map(String::from));
        let mut source = title.to_string();
        for (index, (played, (after, between, is_capital))) in moves.iter().zip(decorations).enumerate() {
            let played = if is_capital { played.to_uppercase() } else { played.clone() };
            source += &format!("{}{played}{after}{between}", numbering.before(index));
        }
        source += ending;

        let options = Options::new().with("size", "9").unwrap();
        if let Ok(diagram) = hexboard::parse_with(&source, &options)
            && diagram.warnings().is_empty()
        {
            prop_assert_eq!(summary(diagram.board()), position(&cells, swap.is_some()), "{:?}", source);
            clean_readings.set(clean_readings.get() + 1);
        }
    });
    // Warning of everything would pass too.
    assert!(clean_readings.get() > 1000, "{}", clean_readings.get());
}

#[test]
fn a_swap_in_brackets_after_move_two_is_warned_of() {
    let warnings = |list: &str| hexboard::parse(list).unwrap().warnings().len();
    assert_eq!(warnings("size=5 1. a2 2. b1 (swap) 3. c3"), 1);
    assert_eq!(warnings("size=5 1. a2 2. S (swap) 3. c3"), 0);
}
