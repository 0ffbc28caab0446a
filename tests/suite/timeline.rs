//! Records, `moves` and numbered stones are one kind of game.

use hexboard::{Action, Options, Player, Swap, parse, parse_with};

use crate::support::{summary, warning_codes};

#[test]
fn upto_cuts_a_record_or_else_the_written_moves() {
    for (source, board) in [
        ("moves='a1 b2 c3' upto=1", "R1:a1"),
        ("moves='a1 pass c3' upto=2", "R1:a1"),
        ("contents='B a3' moves='a1 b2' upto=0", "Ba3"),
        (
            "contents='R 1:a1 3:c3 B 2:b2,b3 E 4:a2' upto=2",
            "R1:a1 4:a2 B2:b2 B2:b3",
        ),
        ("contents='R 1:a1' moves='B 2:b2 c3' upto=2", "R1:a1 B2:b2"),
        // By the numbers that the stones show.
        ("moves='8:a1 b2 c3' upto=9", "R8:a1 B9:b2"),
        ("moves='8:a1 b2 c3' upto=7", ""),
        ("contents='R 1:a1 5:c3' upto=3", "R1:a1"),
        ("game='a1 b2 c3' upto=1 moves='B c1 c2'", "Ra1 B1:c1 R2:c2"),
    ] {
        let diagram = parse(&format!("size=3 {source}")).unwrap();
        assert_eq!(summary(diagram.board()), board, "{source}");
        assert_eq!(warning_codes(&diagram), "", "{source}");
    }
}

#[test]
fn a_position_is_what_upto_shows_whenever_that_is_given() {
    for source in [
        "size=3 moves='a1 b2 c3' visible=auto",
        "size=3 contents='R 1:a1 B 2:b2 S c1' lines=a1--c1",
        "size=2x3 game='c1 swap a1' contents='S all' visible='a1 b1'",
        "game='(;SZ[3]AB[a3];B[a1]TR[a3];W[b2]AE[a3];B[c3])' contents='E *:b2'",
    ] {
        let whole = parse(source).unwrap();
        for moves in 0..3 {
            let upto = Options::new().with("upto", moves).unwrap();
            let early = parse_with(source, &upto).unwrap();
            let drawn_later = whole.to_svg(&upto).unwrap();
            assert_eq!(
                drawn_later.data,
                early.to_svg(&Options::new()).unwrap().data,
                "{source} {moves}"
            );
            assert_eq!(drawn_later.warnings, early.warnings());
            assert_eq!(&whole.game().unwrap().position(moves), early.board());
        }
    }
}

#[test]
fn a_fault_is_told_only_to_those_who_look_as_far() {
    for (upto, codes) in [(1, ""), (2, "off-board"), (3, "off-board illegal-move")] {
        let source = format!("game='(;SZ[3];B[a1];W[b2]TR[z9];B[a1])' upto={upto}");
        assert_eq!(warning_codes(&parse(&source).unwrap()), codes);
    }
}

#[test]
fn a_games_moves_have_their_players_numbers_and_comments() {
    let record = r"(;SZ[5]PB[a\]b]PW[c]RE[W+R]C[About it];B[a2]C[First\
 move];W[swap-sides];W[pass];B[resign]C[Over])";
    let diagram = parse(record).unwrap();
    let game = diagram.game().unwrap();
    let moves: Vec<_> = game
        .moves()
        .iter()
        .map(|played| {
            (
                played.number,
                played.player,
                played.action,
                played.comment.as_deref(),
            )
        })
        .collect();
    assert_eq!(
        moves,
        [
            (
                1,
                Player::Red,
                Action::Stone("a2".parse().unwrap()),
                Some("First move")
            ),
            (2, Player::Blue, Action::Swap(Swap::Sides), None),
            (3, Player::Blue, Action::Pass, Some("Over")),
        ]
    );
    let details = game.details();
    let told = [
        &details.red,
        &details.blue,
        &details.result,
        &details.comment,
        &details.date,
    ];
    assert_eq!(
        told.map(Option::as_deref),
        [Some("a]b"), Some("c"), Some("W+R"), Some("About it"), None]
    );
    assert!(
        parse("size=3 contents='R a1 E 1:b1'")
            .unwrap()
            .game()
            .is_none()
    );
}

#[cfg(feature = "gif")]
#[test]
fn written_moves_get_a_frame_only_for_a_new_number_that_shows() {
    let gif = |source: &str| {
        parse(source)
            .unwrap()
            .render(hexboard::Format::Gif, &Options::new())
            .unwrap()
            .data
    };
    let by_moves = gif("size=3 visible=-b2 moves='a1 b2 pass c3 4:a3'");
    assert!(by_moves == gif("size=3 visible=-b2 contents='R 1:a1 4:a3 B 4:c3'"));
}
