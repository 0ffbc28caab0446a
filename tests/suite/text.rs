//! The text format, and reading it back.

use hexboard::{Board, Diagram, Format, Options, Player, parse};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::support::strategies::cases;
use crate::support::{summary, warning_codes};

fn text_of(diagram: &Diagram) -> String {
    String::from_utf8(diagram.render(Format::Text, &Options::new()).unwrap().data).unwrap()
}

fn text(source: &str) -> String {
    text_of(&parse(source).unwrap())
}

#[test]
fn a_plain_position_is_only_a_grid() {
    let expected = "  a b c\n 1 . X . 1\n  2 . . O 2\n";
    assert_eq!(text("size=2x3 contents='R b1 B c2'"), expected);
}

#[test]
fn what_the_grid_cannot_show_is_listed_below() {
    let source = "size=11 visible='area(c9,d9,d10,c10)' edges=none contents='R 7:c9 B d10 k11' arrows=c9--d10";
    let expected = [
        "   c d",
        "  9 X . 9",
        "  10 . O 10",
        "size=\"11x11\"",
        "edges=\"none\"",
        "contents=\"R 7:c9\"",
        "arrows=\"c9--d10\"",
    ];
    assert_eq!(text(source).lines().collect::<Vec<_>>(), expected);
}

#[test]
fn a_board_with_nothing_visible_reads_back() {
    let diagram = parse("size=2 visible='-a1 b1 a2 b2'").unwrap();
    assert_eq!(parse(&text_of(&diagram)).unwrap().board(), diagram.board());
}

#[test]
fn a_text_of_endless_indents_is_refused() {
    let diagram = Diagram::from(Board::new(100_000, 1).unwrap());
    let problem = diagram.render(Format::Text, &Options::new()).unwrap_err();
    assert_eq!(problem.code(), "limit");
}

/// Boards with a crop, holes in it, stones, labels and shades.
fn boards() -> impl Strategy<Value = Board> {
    let stones = select(&[None, None, Some(Player::Red), Some(Player::Blue)]);
    let labels = select(&["7", "12", "a", "X", "*", "+", "4.5", "triangle", "arrow(3)"]);
    let spots = (stones, prop::option::weighted(0.1, labels), 0..10, 0..10);
    let sizes = (1..13_u32, prop_oneof![1..6_u32, 13..32_u32]);
    let margins = prop::array::uniform4(select(&[0, 0, 0, 1, 3, 14_u32]));
    let hole_tenths = select(&[0, 0, 2, 8]);
    (sizes, margins, hole_tenths, vec(spots, 12 * 31)).prop_map(
        |((rows, cols), [top, right, bottom, left], hole_tenths, spots)| {
            let mut board = Board::new(top + rows + bottom, left + cols + right).unwrap();
            let cells: Vec<_> = board.cells().map(|(cell, _)| cell).collect();
            for (cell, (stone, label, hole, shade)) in cells.into_iter().zip(spots.iter().cycle()) {
                let is_in_crop = (top..top + rows).contains(&cell.row())
                    && (left..left + cols).contains(&cell.col());
                let spot = board.get_mut(cell).unwrap();
                spot.hidden = !is_in_crop || *hole < hole_tenths;
                spot.stone = *stone;
                spot.label = label.map(|name| name.parse().unwrap());
                spot.shade = (*shade == 0).then(|| "red".parse().unwrap());
            }
            board
        },
    )
}

#[test]
fn a_text_reads_back_as_the_same_position() {
    let hidden = |board: &Board| {
        board
            .cells()
            .map(|(_, spot)| spot.hidden)
            .collect::<Vec<_>>()
    };
    proptest!(cases(300), |(board in boards())| {
        let text = text_of(&Diagram::from(board.clone()));
        let diagram = parse(&text).unwrap();
        let read = diagram.board();
        prop_assert_eq!(warning_codes(&diagram), "", "{}", text);
        prop_assert_eq!((read.rows(), read.cols()), (board.rows(), board.cols()), "{}", text);
        prop_assert_eq!(summary(read), summary(&board), "{}", text);
        prop_assert_eq!(hidden(read), hidden(&board), "{}", text);
    });
}

#[cfg(feature = "cli")]
#[test]
fn a_txt_file_is_written_and_read() {
    let folder = crate::support::Folder::new();
    let source = "size=3 contents='R 1:a1 B c2'";
    folder
        .hexboard(&["render", source, "-o", "a.txt"])
        .succeeds();
    assert_eq!(folder.text("a.txt"), text(source));
    let again = folder.hexboard(&["render", "a.txt", "--format", "text", "--strict"]);
    assert_eq!(again.succeeds().stdout, text(source));
}
