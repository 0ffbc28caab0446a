//! Our own links, made and read by the library.

use hexboard::{Board, Diagram, Format, Options, Player, parse, parse_with};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::support::strategies::cases;
use crate::support::summary;

const BASE: &str = "https://hex.example.org/tools";

/// Each option that a link holds, with values that compete with other options'.
const SETTINGS: &[(&str, &[&str])] = &[
    ("size", &["3", "4x3"]),
    ("contents", &["", "R 1:a3 S b1", "E *:b1"]),
    ("moves", &["", "B c2 c3"]),
    ("lines", &["a1--b2"]),
    ("arrows", &["red:b2--c1"]),
    ("values", &["", "a1:1 b2:2.5", "a1:53% c1:10% b2:-4%"]),
    ("palette", &["viridis", "gray"]),
    ("range", &["auto", "0..2"]),
    ("decimals", &["2", "none"]),
    ("legend", &["off", "on"]),
    ("visible", &["auto", "-a1"]),
    ("coords", &["none", "all"]),
    ("edges", &["top", "", "outline red:left"]),
    ("guides", &["rings dots", "none"]),
    ("shape", &["rhombus"]),
    ("transform", &["half-turn", "transpose invert"]),
    ("highlight", &["winning", "green:b1"]),
    ("convention", &["seymour", "mohex", "berge"]),
    ("orientation", &["diamond", "negative-3"]),
    ("colors", &["v-h", "blue-red"]),
    ("theme", &["print", "dark"]),
    ("scale", &["0.5", "2"]),
    ("cell", &["6mm"]),
    ("width", &["300"]),
    ("dpi", &["192"]),
    ("background", &["white", "transparent"]),
    ("alt", &["", "a & b"]),
    (
        "game",
        &[
            "",
            "b1 swap c2",
            "3r9n,b1:Sa2,c3",
            "(;SZ[3];B[b1];W[swap](;B[c1])(;B[c2]))",
        ],
    ),
    ("upto", &["0", "1", "2"]),
    ("numbers", &["all", "last"]),
    ("numbers-from", &["7"]),
    ("last-move", &["off", "on"]),
    ("variation", &["1", "2"]),
    ("any-game", &["on"]),
    ("swap", &["sides", "pieces"]),
];

fn level() -> impl Strategy<Value = Vec<(&'static str, &'static str)>> {
    vec(
        select(SETTINGS).prop_flat_map(|(name, values)| (Just(name), select(values))),
        0..8,
    )
}

#[test]
fn a_link_draws_as_its_diagram_does_under_any_options() {
    let forms = [
        "<hexboard size=3 {}/>",
        "<hexboard size=3 game='b1 swap' {}/>",
        "<hex {}>R3 C3 Mb1 Ma2</hex>",
        "b1 swap c2",
    ];
    proptest!(cases(600), |(form in select(forms.to_vec()), defaults in level(), tag in level(), flags in level())| {
        let mut options = Options::new();
        for (name, value) in defaults {
            options = options.with_default(name, value).unwrap();
        }
        for (name, value) in flags {
            options = options.with(name, value).unwrap();
        }
        let attributes: String = tag.iter().map(|(name, value)| format!("{name}='{value}' ")).collect();
        let diagram = parse_with(&form.replace("{}", &attributes), &options).unwrap();
        for format in [Format::Svg, Format::Html] {
            let linked = parse(&diagram.link(BASE, format)).unwrap();
            let [own, by_link] = [&diagram, &linked].map(|diagram| diagram.render(format, &Options::new()).unwrap().data);
            prop_assert!(own == by_link, "{format:?}");
        }
        let cut = parse(&diagram.link(BASE, Format::Json)).unwrap();
        prop_assert_eq!(cut.board(), diagram.board());
    });
}

/// The text that a link holds.
#[cfg(all(feature = "gif", feature = "pdf"))]
fn source_in(link: &str) -> String {
    use base64::Engine;
    let code = link.rsplit('/').next().unwrap().split('.').next().unwrap();
    let packed = base64::engine::general_purpose::URL_SAFE_NO_PAD
        .decode(code)
        .unwrap();
    let mut text = vec![0; 1 << 16];
    let (text, _) = zlib_rs::decompress_slice(&mut text, &packed, Default::default());
    String::from_utf8(text.to_vec()).unwrap()
}

#[cfg(all(feature = "gif", feature = "pdf"))]
#[test]
fn a_link_holds_what_its_format_shows_and_no_more() {
    let sgf = "(;GM[11]SZ[5]PB[Ann]GC[opening]XX[private];B[a1]C[first]LB[e1:x](;W[b2]C[answer];AB[e4];B[c3])(;W[d4]))";
    let game = parse(&format!("game='{sgf}' upto=1")).unwrap();
    let all = [
        "Ann", "opening", "private", "first", "b2", "answer", "e4", "d4",
    ];
    for (format, held) in [
        (Format::Png, ""),
        (Format::Svg, ""),
        (Format::Pdf, ""),
        (Format::Text, ""),
        (Format::Tag, ""),
        (Format::Gif, ""),
        (Format::Json, "Ann opening"),
        (Format::Html, "opening first b2 answer e4 d4"),
    ] {
        let source = source_in(&game.link(BASE, format));
        let found: Vec<&str> = all
            .into_iter()
            .filter(|word| source.contains(word))
            .collect();
        assert_eq!(found.join(" "), held, "{format:?}: {source}");
    }
    let cropped = parse("size=5 contents='R a1 d4' visible=a1--b1").unwrap();
    assert!(!source_in(&cropped.link(BASE, Format::Png)).contains("d4"));
    for puzzle in [
        "size=5 moves='a1 b1 d4' upto=2",
        "size=5 contents='R 1:a1 B 2:b1 R 3:d4 S e5' upto=2",
        "game='5,a1b1c1' upto=2 moves=d4 steps=puzzle",
        "game='(;GM[11]SZ[5]AB[e5];B[b1]TR[e5];W[swap-pieces];B[d4])' upto=2 numbers=all",
        "<hex upto=2>R5 C5 Ma1 Mb1 Md4</hex>",
        "https://hexworld.org/board/#5c1,a1b1,d4",
    ] {
        let diagram = parse(puzzle).unwrap();
        for format in [Format::Png, Format::Gif] {
            let link = diagram.link(BASE, format);
            assert!(!source_in(&link).contains("d4"), "{puzzle}");
            let [own, by_link] = [&diagram, &parse(&link).unwrap()]
                .map(|diagram| diagram.render(format, &Options::new()).unwrap().data);
            assert!(own == by_link, "{puzzle} as {format:?}");
        }
    }
}

#[test]
fn swap_beats_a_stronger_convention() {
    let options = Options::new().with("convention", "seymour").unwrap();
    let diagram = parse_with("<hexboard size=3 game='b1 swap' swap=sides/>", &options).unwrap();
    assert_eq!(summary(diagram.board()), "Rb1");
    assert_eq!(
        summary(parse(&diagram.link(BASE, Format::Svg)).unwrap().board()),
        "Rb1"
    );
}

#[test]
fn a_board_built_in_code_has_a_link() {
    let mut board = parse("size=2x3 edges=top visible=-a1 arrows=red:b1--c2")
        .unwrap()
        .board()
        .clone();
    board.get_mut("b2".parse().unwrap()).unwrap().stone = Some(Player::Blue);
    for board in [board, Board::new(1, 1).unwrap()] {
        let link = Diagram::from(board.clone()).link(BASE, Format::Json);
        assert_eq!(parse(&link).unwrap().board(), &board);
    }
}

#[test]
fn a_link_is_read_wherever_it_was_pasted_from() {
    let link = parse("size=3 moves='a1 b2'")
        .unwrap()
        .link(BASE, Format::Svg);
    let code = link.rsplit('/').next().unwrap().trim_end_matches(".svg");
    for (text, board) in [
        (format!("{link}?upto=1"), "R1:a1"),
        (format!("See {link}.\n"), "R1:a1 B2:b2"),
        (
            format!("![Hex board, 3 by 3. Red: 1 at a1.]({link})"),
            "R1:a1 B2:b2",
        ),
        (
            format!("<img src=\"{link}?x=1&amp;upto=0\" width=\"90\">"),
            "",
        ),
        (format!("{BASE}/hexboard/svg/{code}"), "R1:a1 B2:b2"),
        (
            format!("![]({BASE}/board.png?size=2&contents=R+area(a1,b1)+E+%2B:a2)"),
            "Ra1 Rb1 +:a2",
        ),
    ] {
        assert_eq!(summary(parse(&text).unwrap().board()), board, "{text}");
    }
    let cut_short = format!("{BASE}/d/{}.svg", &code[..20]);
    assert_eq!(parse(&cut_short).unwrap_err().code(), "bad-link");
    let nested = format!("{BASE}/board.svg?source={link}");
    assert_eq!(parse(&nested).unwrap_err().code(), "bad-link");
}
