//! `span` and `turn`, and the formats that follow a line: HexWorld's link, a GIF and a PDF of several pages.

use hexboard::{Diagram, Format, Options, Syntax};

use crate::support::{Folder, assert_holds};

const GAME: &str = "game='(;SZ[5];B[a1];W[b1];B[c1];W[d1];B[e1];W[a2])'";

fn read(source: &str) -> Diagram {
    hexboard::parse(source).unwrap()
}

fn last_of(page: &str) -> Diagram {
    hexboard::parse_all(page, Syntax::Html, &Options::new())
        .last()
        .unwrap()
        .unwrap()
}

fn stones(diagram: &Diagram) -> usize {
    diagram
        .board()
        .cells()
        .filter(|(_, spot)| spot.stone.is_some())
        .count()
}

/// The text, and the messages of the warnings.
fn written(source: &str, format: Format) -> (String, Vec<String>) {
    let picture = read(source).render(format, &Options::new()).unwrap();
    let messages = picture
        .warnings
        .iter()
        .map(|warning| warning.message().into());
    (String::from_utf8(picture.data).unwrap(), messages.collect())
}

#[test]
fn a_still_picture_shows_the_end_of_its_span() {
    for (source, shown, warnings) in [
        (format!("{GAME} span=2-4"), 4, 0),
        (format!("{GAME} span=2–4 upto=1"), 1, 0),
        (format!("{GAME} span=3-4 upto=1"), 1, 1),
        (format!("{GAME} span=5-99"), 6, 1),
        (format!("{GAME} span=7-9"), 6, 1),
        (format!("{GAME} span=4-2"), 6, 1),
        (format!("{GAME} span=3-4 steps=puzzle"), 2, 0),
        (format!("{GAME} upto=2 moves='a5 b5 c5' span=3-4"), 4, 0),
        ("size=5 moves='14:a1 b1 c1 d1' span=15-16".into(), 3, 0),
    ] {
        let diagram = read(&source);
        assert_eq!(
            (stones(&diagram), diagram.warnings().len()),
            (shown, warnings),
            "{source}"
        );
    }
}

#[test]
fn a_diagram_goes_on_from_the_position_that_a_span_has_picked() {
    for base in [GAME, "size=5 moves='a1 b1 c1 d1 e1 a2'"] {
        let after = |own: &str| {
            stones(&last_of(&format!(
                "<hexboard id=a {base} span=1-2 /><hexboard extends=a {own} />"
            )))
        };
        assert_eq!(
            [after(""), after("moves=e5"), after("span=3-5")],
            [2, 3, 5],
            "{base}"
        );
    }
}

#[test]
fn the_turn_is_marked_where_it_is_asked_for() {
    for (source, turn) in [
        ("size=3 moves=a1", None),
        ("size=3 moves=a1 turn=on", Some("blue")),
        ("size=2 moves='a1 b1 a2' turn=on", None),
        ("size=3 contents='R a1' turn=blue", Some("blue")),
        ("size=3 moves='a1 b1 c1' turn=blue", Some("red")),
        ("size=3 moves='B a1 b1' steps=puzzle", Some("blue")),
        ("size=3 moves='a1 b1' steps=puzzle turn=off", None),
        ("size=3 moves=a1 turn=on transform=invert", Some("red")),
        ("game='(;SZ[3]AB[a1]PL[W])' turn=on", Some("blue")),
    ] {
        let diagram = read(source);
        let turn_of = |diagram: &Diagram| {
            let json = diagram.render(Format::Json, &Options::new()).unwrap().data;
            serde_json::from_slice::<serde_json::Value>(&json).unwrap()["turn"]
                .as_str()
                .map(String::from)
        };
        assert_eq!(turn_of(&diagram).as_deref(), turn, "{source}");
        assert_eq!(
            diagram.alt().ends_with("to play."),
            turn.is_some(),
            "{source}"
        );
        for format in [Format::Svg, Format::Json, Format::Html] {
            let linked = read(&diagram.link("https://example.org", format));
            assert_eq!(turn_of(&linked).as_deref(), turn, "{source} {format:?}");
        }
    }
    assert_eq!(
        read("size=3 moves=a1 convention=hexgui caption='{turn} wins'").caption(),
        Some("White wins")
    );
}

#[test]
fn the_turn_goes_on_in_a_series() {
    let page = "<hexboard id=a size=3 turn=blue /><hexboard id=b extends=a moves=a1 /><hexboard extends=b moves=b2 />";
    assert_eq!(
        last_of(page).alt(),
        "Hex board, 3 by 3. Red: 2 at b2. Blue: a1. Blue to play."
    );
}

#[test]
fn a_hexworld_link_holds_the_line() {
    for link in ["9c1,e5d7,c6", "5x7r9n,a2:sc3:pd4", "11,a1:Sb2"] {
        let link = format!("https://hexworld.org/board/#{link}");
        assert_eq!(
            written(&link, Format::HexWorld),
            (format!("{link}\n"), vec![])
        );
    }
    for (source, fragment, loss) in [
        ("size=3 moves='B a1 b2'", "3c1,:pa1b2", None),
        ("size=3 moves='a1 b2' steps=puzzle", "3c1,", None),
        (
            "size=3 moves='a1 b2 (c3)' variation=2",
            "3c1,a1c3",
            Some("side lines"),
        ),
        (
            "size=3 contents='R a1 a2' moves='B b2'",
            "3c1,a1:pa2b2",
            Some("set-up stones"),
        ),
        (
            "size=3 moves=a1 transform=half-turn",
            "3c1,c3",
            Some("position alone"),
        ),
        ("size=3 contents='S a1'", "3c1,", Some("shades")),
    ] {
        let (link, warnings) = written(source, Format::HexWorld);
        assert_eq!(link.trim_end().split_once('#').unwrap().1, fragment);
        assert_eq!(warnings.len(), usize::from(loss.is_some()), "{source}");
        assert_holds(&warnings.concat(), loss.as_slice());
    }
}

#[test]
fn a_gif_runs_through_its_span_and_each_part_through_its_own_moves() {
    let folder = Folder::new().with("game.txt", GAME);
    let frames = |name: &str| {
        let data = std::fs::read(folder.path(name)).unwrap();
        gif::DecodeOptions::new()
            .read_info(&data[..])
            .unwrap()
            .into_iter()
            .count()
    };
    let render = |flags: &str| {
        let args: Vec<&str> = ["render", "game.txt"]
            .into_iter()
            .chain(flags.split(' '))
            .collect();
        assert_eq!(folder.hexboard(&args).succeeds().stderr, "");
    };
    render("--span 3-5 -o span.gif");
    render("--span 3-5 --upto 2 -o upto.gif");
    assert_eq!([frames("span.gif"), frames("upto.gif")], [4, 4]);
    render("--split 4 -o part-{n}.gif");
    assert_eq!([frames("part-1.gif"), frames("part-2.gif")], [5, 3]);
    render("--split 2 --span 2-4 -o some-{n}.gif");
    assert_eq!([frames("some-1.gif"), frames("some-2.gif")], [3, 2]);

    let diagram = read(&format!("{GAME} span=3-5 upto=2 turn=on"));
    let gif = |diagram: &Diagram| diagram.render(Format::Gif, &Options::new()).unwrap().data;
    assert!(gif(&diagram) == gif(&read(&diagram.link("https://example.org", Format::Gif))));
}

#[test]
fn several_figures_give_one_pdf_a_page_each() {
    let folder = Folder::new()
        .with("game.txt", GAME)
        .with("page.md", "<hexboard size=2/> <hexboard size=3/>")
        .with("bad.md", "<hexboard size=2/> <hexboard size=huge/>");
    let pages = |name: &str| {
        hayro_syntax::Pdf::new(std::fs::read(folder.path(name)).unwrap())
            .unwrap()
            .pages()
            .len()
    };
    folder
        .hexboard(&["render", "page.md", "-o", "page.pdf"])
        .succeeds();
    folder
        .hexboard(&["render", "game.txt", "--split", "2", "-o", "game.pdf"])
        .succeeds();
    assert_eq!([pages("page.pdf"), pages("game.pdf")], [2, 3]);
    assert_ne!(
        folder
            .hexboard(&["render", "bad.md", "-o", "bad.pdf"])
            .status,
        0
    );
    assert!(!folder.path("bad.pdf").exists());
}

#[test]
fn the_settings_replace_the_words() {
    let folder = Folder::new()
        .with("hexboard.toml", "[words]\nblue = 'Blau'\n")
        .with(
            "page.md",
            "<hexboard size=3 moves=a1 caption='{turn}' /> <hexref>B 4</hexref>",
        );
    assert_holds(
        &folder.hexboard(&["build", "page.md"]).succeeds().stdout,
        &[">Blau<", "\"Blau 4\""],
    );
    folder.write("hexboard.toml", "[words]\nhnit = 'Tipp'\n");
    assert_holds(
        &folder.hexboard(&["build", "page.md"]).stderr,
        &["hexboard.toml:2", "did you mean `hint`"],
    );
}

#[test]
fn a_puzzles_span_stays_out_of_its_gif_and_its_link() {
    let puzzle = read("size=5 moves='c3 b4 c4 a1 a2' steps=puzzle span=3-4");
    let gif = puzzle.render(Format::Gif, &Options::new()).unwrap().data;
    assert_eq!(crate::support::Animation::decode(&gif).frames.len(), 1);
    let linked = read(&puzzle.link("https://example.org", Format::Gif));
    assert_eq!(stones(&linked), 2);
    assert!(linked.game().is_none_or(|game| game.moves().len() <= 2));
}

#[test]
fn other_programs_learn_whose_turn_it_is() {
    let position = "size=5 contents='R a1 B b2' turn=blue";
    assert_holds(&written(position, Format::Sgf).0, &["PL[W]"]);
    for source in [
        position.into(),
        format!("{position} moves='c3 d4' steps=puzzle"),
    ] {
        let (link, _) = written(&source, Format::HexWorld);
        assert_eq!(link, "https://hexworld.org/board/#5c1,a1b2:p\n");
    }
}

#[test]
fn a_pdf_of_several_pages_warns_of_a_caption() {
    let folder = Folder::new()
        .with("two.md", "<hexboard size=2/> <hexboard size=3/>")
        .with("game.txt", GAME);
    for input in [&["two.md"][..], &["game.txt", "--split", "2"]] {
        let args = [&["render", "--caption", "Lost", "-o", "all.pdf"], input].concat();
        assert_holds(
            &folder.hexboard(&args).succeeds().stderr,
            &["has no caption"],
        );
        assert_eq!(
            folder.hexboard(&[&args[..], &["--strict"]].concat()).status,
            1
        );
    }
}

#[test]
fn a_game_can_be_the_body_of_its_tag() {
    let page = "<hexboard upto=1>\n(;SZ[3];B[a1]C[1 > 0]\n;W[b2])\n</hexboard> After.";
    let images = hexboard::Images::Inline;
    let built = hexboard::rewrite(page, Syntax::Html, &images, &Options::new()).unwrap();
    assert_eq!(built.warnings, []);
    assert_holds(&built.text, &["3 by 3. Red: a1. Last move", "> After."]);
    assert!(!built.text.contains("SZ["));
}
