//! Marks, highlights, transforms, captions and split games.

use std::collections::BTreeSet;

use hexboard::{Board, BoardShape, Cell, Diagram, Format, Options, Player, parse, parse_with};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::subsequence;

use crate::records::check;
use crate::support::strategies::{cases, position};
use crate::support::{svg, warning_codes};

/// `board`, with an option applied.
fn with(board: &Board, name: &str, value: &str) -> Diagram {
    let link = Diagram::from(board.clone()).link("https://example.org", Format::Svg);
    parse_with(&link, &Options::new().with(name, value).unwrap()).unwrap()
}

#[test]
fn a_mark_keeps_the_stone() {
    check(&[
        (
            "size=3 game='a1 b1' contents='M x:a1--c1'",
            "",
            "Rx:a1 Bx:b1 x:c1",
            "",
        ),
        (
            "size=3 contents='R x:a1 M a1 M y:b1 B b1'",
            "",
            "Ra1 Bb1",
            "",
        ),
        ("size=13 contents='E M:a1 R m1'", "", "M:a1 Rm1", ""),
    ]);
}

#[test]
fn a_transform_moves_everything_on_the_board() {
    let source = "size=2x3 contents='R arrow(3):a1 S red:b1' arrows=red:a1--c2 visible=-c1 values=b2:1 edges='bottom red:right'";
    for (transform, by_hand) in [
        (
            "half-turn",
            "size=2x3 contents='R arrow(9):c2 S red:b2' arrows=red:c2--a1 visible=-a2 values=b1:1 edges='top red:left'",
        ),
        (
            "transpose invert",
            "size=3x2 contents='B arrow(5):a1 S blue:a2' arrows=blue:a1--b3 visible=-a3 values=b2:1 edges='right blue:bottom'",
        ),
    ] {
        assert_eq!(
            svg(&format!("{source} transform='{transform}'")),
            svg(by_hand)
        );
    }
    assert!(parse("shape=y size=3 transform=half-turn").is_err());
}

#[test]
fn a_transform_applied_twice_changes_nothing() {
    let names = subsequence(vec!["half-turn", "transpose", "invert"], 1..=3);
    proptest!(cases(200), |(stones in position(4, 9), hour in 1..=12, names in names)| {
        let source = format!(
            "size=4x6 contents='{stones} E arrow({hour}):f1 S blue:a2' lines=red:a1--f3--bottom visible=-f2 edges='top red:left' coords=left"
        );
        let board = parse(&source).unwrap().board().clone();
        let once = with(&board, "transform", &names.join(" "));
        let twice = with(once.board(), "transform", &names.join(" "));
        prop_assert_ne!(once.board(), &board);
        prop_assert_eq!(twice.board(), &board);
    });
}

/// Whether some group among `stones` wins for `player`, by a plain flood fill.
fn wins(stones: &BTreeSet<Cell>, player: Player, shape: BoardShape, side: u32) -> bool {
    stones.iter().any(|start| {
        let mut group = BTreeSet::from([*start]);
        let mut open = vec![*start];
        while let Some(cell) = open.pop() {
            open.extend(
                cell.neighbors()
                    .filter(|next| stones.contains(next) && group.insert(*next)),
            );
        }
        let has =
            |measure: fn(&Cell) -> u32, value| group.iter().any(|cell| measure(cell) == value);
        let [row, col]: [fn(&Cell) -> u32; 2] = [|cell| cell.row(), |cell| cell.col()];
        match (shape, player) {
            (BoardShape::Y, _) => {
                has(row, 0) && has(col, 0) && has(|cell| cell.row() + cell.col(), side - 1)
            }
            (_, Player::Red) => has(row, 0) && has(row, side - 1),
            (_, Player::Blue) => has(col, 0) && has(col, side - 1),
        }
    })
}

#[test]
fn the_winning_chain_agrees_with_a_flood_fill() {
    let shapes = prop_oneof![Just(BoardShape::Rhombus), Just(BoardShape::Y)];
    proptest!(cases(300), |(shape in shapes, side in 1..8_u32, colors in vec(any::<bool>(), 49))| {
        let mut board = Board::with_shape(shape, side).unwrap();
        for (index, is_red) in (0..).zip(colors) {
            if let Ok(spot) = board.get_mut(Cell::new(index % 7, index / 7)) {
                spot.stone = Some(if is_red { Player::Red } else { Player::Blue });
            }
        }
        let stones_of = |player| board.cells().filter(|(_, spot)| spot.stone == Some(player)).map(|(cell, _)| cell).collect();
        let winner = if wins(&stones_of(Player::Red), Player::Red, shape, side) { Player::Red } else { Player::Blue };

        let shown = with(&board, "highlight", "winning");
        let chain: BTreeSet<Cell> = shown.board().cells().filter(|(_, spot)| spot.shade.is_some()).map(|(cell, _)| cell).collect();
        prop_assert!(chain.is_subset(&stones_of(winner)) && wins(&chain, winner, shape, side));
        for cell in &chain {
            prop_assert!(!wins(&(&chain - &BTreeSet::from([*cell])), winner, shape, side), "{} is spare", cell);
        }
    });
}

#[test]
fn a_highlight_shades_groups_or_says_why_not() {
    let stones = "size=3 contents='R a1 b1 c3 B a2'";
    check(&[
        (
            stones,
            "highlight=green:a1",
            "Ra1/green Rb1/green Ba2 Rc3",
            "",
        ),
        (stones, "highlight=winning", "Ra1 Rb1 Ba2 Rc3", "no-winner"),
        (stones, "highlight=b2", "Ra1 Rb1 Ba2 Rc3", "no-cells"),
        (
            stones,
            "highlight=wining",
            "Ra1 Rb1 Ba2 Rc3",
            "unknown-word",
        ),
        (
            "size=1 contents='B a1'",
            "highlight=red:winning",
            "Ba1/red",
            "",
        ),
    ]);
}

#[test]
fn a_caption_is_filled_from_the_game() {
    let game = "game='(;PB[{blue}]PW[second]RE[B+R];B[a1];W[b2];B[c3])' upto=2";
    let diagram = parse(&format!(
        "{game} caption='{{red}} v {{blue}}, {{result}}, move {{move}} {{x}} {{date}}'"
    ))
    .unwrap();
    assert_eq!(
        diagram.caption(),
        Some("{blue} v second, B+R, move 2 {x} {date}")
    );
    assert_eq!(warning_codes(&diagram), "no-detail");
}

#[cfg(feature = "cli")]
#[test]
fn a_split_game_numbers_only_each_figures_own_moves() {
    use crate::support::{Folder, assert_holds, summary};
    for source in [
        "size=3 game='a1 b1 c1 a2 b2'",
        "size=3 moves='a1 b1 c1 a2 b2'",
    ] {
        let folder = Folder::new();
        folder
            .hexboard(&[
                "render", source, "--split", "2", "--format", "tag", "-o", "out/{n}",
            ])
            .succeeds();
        let figures: Vec<String> = folder
            .list("out")
            .iter()
            .map(|name| summary(parse(&folder.text(&format!("out/{name}"))).unwrap().board()))
            .collect();
        assert_eq!(
            figures,
            [
                "R1:a1 B2:b1",
                "Ra1 Bb1 R3:c1 B4:a2",
                "Ra1 Bb1 Rc1 Ba2 R5:b2"
            ]
        );
        folder
            .hexboard(&["render", source, "--split", "2", "-o", "one.svg"])
            .fails(2, &["{n}"]);
        let run = folder
            .hexboard(&["render", source, "-o", "{move}.svg"])
            .succeeds();
        assert_holds(&run.stderr, &["`{move}`", "no placeholder"]);
    }
}

#[cfg(feature = "cli")]
#[test]
fn a_split_game_never_loses_a_stone_from_one_figure_to_the_next() {
    use crate::support::{Folder, summary};
    let folder = Folder::new();
    let source = "size=5 contents='R 1:a1 B 2:b2 R 3:c3' moves='d4 e5'";
    folder
        .hexboard(&[
            "render", source, "--split", "2", "--format", "tag", "-o", "out/{n}",
        ])
        .succeeds();
    let stones = |name: &String| {
        let figure = parse(&folder.text(&format!("out/{name}"))).unwrap();
        summary(figure.board()).split(' ').count()
    };
    let counts: Vec<usize> = folder.list("out").iter().map(stones).collect();
    assert_eq!(counts, [2, 4, 5]);
}
