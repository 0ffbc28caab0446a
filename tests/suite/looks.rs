//! The theme `auto`, the words in a picture's margin, and what a picture says of itself.

use std::collections::BTreeSet;

use hexboard::{Format, Images, Options, Syntax, Theme, parse, rewrite};

use crate::support::{Animation, Folder, Image, Service, assert_holds, painted_by_resvg, png, svg};

const BOARD: &str = "size=3 contents='R 1:a1 B b2 E x:c1 S red:c3' arrows=green:a2--a3";

fn in_a_page(source: &str, images: &Images) -> hexboard::Rewritten {
    rewrite(
        &format!("<hexboard {source}/>"),
        Syntax::Html,
        images,
        &Options::new(),
    )
    .unwrap()
}

fn matches(pattern: &str, text: &str) -> BTreeSet<String> {
    let pattern = regex_lite::Regex::new(pattern).unwrap();
    pattern
        .captures_iter(text)
        .map(|found| found[1].to_owned())
        .collect()
}

#[test]
fn auto_is_classic_for_a_viewer_that_knows_no_css_and_in_other_formats() {
    for colors in ["red-blue", "black-white"] {
        let [auto, classic] =
            ["auto", "classic"].map(|theme| format!("{BOARD} colors={colors} theme={theme}"));
        assert!(painted_by_resvg(&svg(&auto)) == painted_by_resvg(&svg(&classic)));
        assert!(png(&auto) == png(&classic));
    }
    assert_eq!(
        svg(&format!("{BOARD} theme=auto background=white")),
        svg(&format!("{BOARD} background=white"))
    );
}

#[test]
fn auto_has_the_colours_of_dark_on_a_dark_page() {
    for colors in ["red-blue", "black-white"] {
        let source = format!("{BOARD} colors={colors}");
        let dark = matches(
            r#"(?:fill|stroke)="(#\w+)""#,
            &svg(&format!("{source} theme=dark")),
        );
        let in_file = matches(r"\{\w+:(#\w+)\}", &svg(&format!("{source} theme=auto")));
        let in_page = matches(
            r"light-dark\(#\w+,(#\w+)\)",
            &in_a_page(&source, &Images::Inline).text,
        );
        assert_eq!(in_file, in_page);
        assert!(
            in_page.len() > 6 && in_page.is_subset(&dark),
            "{in_page:?} {dark:?}"
        );
    }
}

#[test]
fn only_a_figure_with_no_theme_of_its_own_follows_its_page() {
    assert!(!svg(BOARD).contains("<style"));
    assert!(
        !in_a_page(&format!("{BOARD} theme=classic"), &Images::Inline)
            .text
            .contains("light-dark")
    );
    let files = Images::Files {
        format: Format::Svg,
        url: String::new(),
    };
    let (_, file) = in_a_page(BOARD, &files).files.pop_first().unwrap();
    assert_holds(
        &String::from_utf8(file).unwrap(),
        &["prefers-color-scheme:dark"],
    );
}

#[test]
fn a_theme_with_cells_of_its_own_keeps_them_for_black_and_white_stones() {
    let draw = |theme: &str| {
        let options = Options::new().with_theme(Theme::from_toml(theme).unwrap());
        hexboard::to_svg("size=2 colors=black-white", &options)
            .unwrap()
            .data
    };
    assert_holds(&draw("cell = '#123456'"), &["#123456"]);
    assert_holds(&draw("shades.gray = '#dddddd'"), &["#f6f6f6"]);
    assert_holds(&draw("black.edge = '#123456'"), &["#123456", "#dadada"]);
    assert_holds(
        &draw("cell = '#123456'\n[black-and-white]\ncell = '#654321'"),
        &["#654321"],
    );
}

#[test]
fn print_has_paper_only_in_a_raster() {
    let source = "size=2 theme=print";
    assert_eq!(painted_by_resvg(&svg(source)).pixels()[0].alpha(), 0);
    assert_eq!(png(source).pixels[0], [255; 4]);
    assert_eq!(
        png(&format!("{source} background=transparent")).pixels[0][3],
        0
    );
}

#[test]
fn plain_svg_has_no_use_and_looks_the_same() {
    let plain = svg(&format!("{BOARD} plain-svg"));
    assert!(!plain.contains("<use") && plain.contains("<title>"));
    let [plain, usual] = [plain, svg(BOARD)].map(|text| painted_by_resvg(&text).take());
    // Rounding can move an outline by one of the rasteriser's four samples.
    assert!(
        plain
            .iter()
            .zip(&usual)
            .all(|(one, other)| one.abs_diff(*other) <= 64)
    );
}

#[test]
fn the_text_alternative_says_all_and_stays_short() {
    let alt = |source: &str| parse(source).unwrap().alt();
    assert_eq!(
        alt(
            "size=5 edges=bottom contents='R a1--e1 S red:a2 b2 blue:a3' lines=a1--c3 arrows=dashed:red:a1--b2--bottom heading=Why?"
        ),
        "Why? Hex board, 5 by 5. Edges: bottom. Red: a1 to e1. Shaded red: a2. Shaded: b2. Shaded blue: a3. \
         Line from a1 to c3. Dashed red arrow from a1 through b2 to the bottom side."
    );
    let cells: Vec<String> = (0..361)
        .map(|index| hexboard::Cell::new(index % 19, index / 19).to_string())
        .collect();
    let chequered = |even: &str, odd: &str| {
        let filled = cells.iter().skip(1).zip([even, odd].into_iter().cycle());
        alt(&format!(
            "size=19 contents='{}'",
            filled
                .map(|(cell, word)| format!("{word}{cell} "))
                .collect::<String>()
        ))
    };
    assert_ne!(
        chequered("S red:", "S blue:"),
        chequered("S blue:", "S red:")
    );
    assert!(chequered("S red:", "S blue:").len() < 150 && chequered("R ", "B ").len() < 80);
}

#[test]
fn a_mark_shares_its_stone_with_the_number() {
    let diagram = parse("(;SZ[3];B[a1];W[b2]TR[a1]LB[b2:x]SQ[c3]) numbers=all").unwrap();
    assert_eq!(
        diagram.alt(),
        "Hex board, 3 by 3. Red: 1+triangle at a1. Blue: x at b2. Marked: square at c3."
    );
    let json = diagram.render(Format::Json, &Options::new()).unwrap().data;
    assert_holds(
        &String::from_utf8(json).unwrap(),
        &[r#""label":"triangle","number":1"#],
    );
    let linked = parse(&diagram.link("https://example.org", Format::Png)).unwrap();
    assert_eq!(linked.board(), diagram.board());
    let [both, mark, number] = ["1+triangle", "triangle", "1"]
        .map(|label| png(&format!("size=1 contents='R {label}:a1'")));
    assert!(both != mark && both != number);
}

#[test]
fn a_heading_is_filled_for_each_move_and_its_link_keeps_the_names() {
    let source = "game='(;SZ[3]PB[First];B[a1];W[b2])' heading='{red}: move {move}'";
    let diagram = parse(source).unwrap();
    assert!(diagram.alt().starts_with("First: move 2. Hex board"));
    for format in [Format::Png, Format::Gif, Format::Html] {
        let linked = parse(&diagram.link("https://example.org", format)).unwrap();
        assert_eq!((linked.alt(), linked.warnings().len()), (diagram.alt(), 0));
    }
    let frames =
        Animation::decode(&diagram.render(Format::Gif, &Options::new()).unwrap().data).frames;
    for (frame, moves) in frames.iter().zip(0..) {
        let still = png(&format!("{source} upto={moves} background=white"));
        assert!(frame.difference(&still) <= 32, "after {moves} moves");
    }
}

#[test]
fn a_long_heading_wraps_within_the_picture() {
    let short = png("size=7 heading=Short");
    let long = png(&format!(
        "size=7 heading='{}'",
        "many words and a long line ".repeat(5)
    ));
    assert!(long.width == short.width && long.height > short.height + 40);
    assert!(long.pixels.chunks(long.width).all(|row| row[0][3] == 0));
}

#[test]
fn top_numbers_only_the_greatest_values() {
    let numbered = |more: &str| {
        let source = format!("values='1 2 3 / 4 5 6' legend=off {more}");
        let layout = parse(&source)
            .unwrap()
            .layout(Format::Png, &Options::new())
            .unwrap();
        let [own, bare] = [png(&source), png(&format!("{source} decimals=none"))];
        let has_number = |name: &&str| {
            let (x, y) = layout.center(name.parse().unwrap()).unwrap();
            let middle = |image: &Image| image.crop(x as usize - 6, y as usize - 6, 12, 12);
            middle(&own).difference(&middle(&bare)) > 64
        };
        ["a1", "b1", "c1", "a2", "b2", "c2"]
            .into_iter()
            .filter(has_number)
            .collect::<Vec<_>>()
    };
    assert_eq!(numbered("top=2"), ["b2", "c2"]);
    assert_eq!(numbered("top=2 contents='R c2'"), ["a2", "b2"]);
}

#[test]
fn a_picture_from_the_service_says_what_it_lacks() {
    let service = Service::start(&[]);
    let title = |query: &str| {
        matches(
            "<title>(.*)</title>",
            &service.get(&format!("/board.svg?{query}")).text(),
        )
        .pop_first()
        .unwrap()
    };
    assert!(
        title("size=3&contents=R+Bb2+z9")
            .ends_with("Warning: 'Bb2' is off the board: did you mean 'B b2'? (and 1 more)")
    );
    assert_holds(&title("size=3&content=R+b2"), &["did you mean 'contents'?"]);
    for harmless in ["size=3&contents=R+z9&warnings=off", "game=a1+b2"] {
        assert!(!title(harmless).contains("Warning"), "{harmless}");
    }
    let height = |query: &str| {
        Image::decode(&service.get(&format!("/board.png?size=3&{query}")).body).height
    };
    assert!(height("contents=R+z9") > height("contents=R+a1") + 20);
    assert!(!svg("size=3 contents='R z9'").contains("Warning"));
}

#[test]
fn a_caption_for_a_bare_picture_gets_a_warning() {
    let folder = Folder::new().with("page.md", "<hexboard size=2 caption=Own />");
    let told = |args: &str| {
        folder
            .hexboard(&args.split(' ').collect::<Vec<_>>())
            .succeeds()
            .stderr
    };
    assert_holds(
        &told("render --size 2 --caption Lost -o a.png"),
        &["has no caption", "`heading`"],
    );
    for args in [
        "render page.md -o a.png",
        "render page.md --caption Kept -o a.html",
        "build page.md --caption Kept --images files --strict",
    ] {
        assert_eq!(told(args), "", "{args}");
    }
}

#[test]
fn a_board_stands_still_under_a_heading_that_changes() {
    // At one of these lengths, only the longer name wraps.
    for length in 8..24 {
        let heading = "i".repeat(length) + " a long heading {turn} {move}";
        let source = format!("size=3 moves='a1 b2 c1' contents='S #00ff00:c3' heading='{heading}'");
        let gif = parse(&source).unwrap().render(Format::Gif, &Options::new());
        let frames = Animation::decode(&gif.unwrap().data).frames;
        let place = |frame: &Image| frame.centre_of([0, 255, 0]);
        assert!(
            frames.iter().all(|frame| place(frame) == place(&frames[0])),
            "{source}"
        );
    }
}

#[test]
fn a_filled_heading_is_cut_to_a_length_that_its_link_can_hold() {
    let source = format!(
        "game='(;SZ[3]PB[{}];B[a1])' heading='{{red}} {{red}}'",
        "x".repeat(200)
    );
    let diagram = parse(&source).unwrap();
    assert_eq!(diagram.warnings()[0].code(), "long-heading");
    let linked = parse(&diagram.link("https://example.org", Format::Svg)).unwrap();
    assert_eq!(linked.warnings(), []);
    assert_eq!(linked.alt(), diagram.alt());
    assert_holds(&diagram.alt(), &["x... Hex board"]);
}

#[test]
fn a_marked_number_is_still_a_move() {
    let diagram = parse("size=3 contents='R 1:a1 B 2+triangle:b2 R 3:c1'").unwrap();
    let text =
        |format| String::from_utf8(diagram.render(format, &Options::new()).unwrap().data).unwrap();
    assert_holds(&text(Format::Sgf), &[";B[a1];W[b2];B[c1]TR[b2]"]);
    assert_holds(&text(Format::Tag), &["2:b2"]);
}

#[test]
fn the_text_alternative_names_what_stands_out_among_many() {
    let alt = |source: &str| parse(source).unwrap().alt();
    let crowded = "size=15 contents='R a1--a15 4:a2 9:a3 triangle:a7'";
    assert_holds(
        &alt(crowded),
        &["Red: 15 stones, with triangle at a7, 9 at a3."],
    );
    assert_holds(
        &alt("values='1 4 / 3 2' top=2"),
        &["Greatest: 4 at b1, 3 at a2."],
    );
    assert!(!alt("size=3 bare=on lines=a1--c3").contains("Line"));
}

#[test]
fn black_hexagons_do_not_run_together() {
    let source = "size=2 stones=hexagons colors=black-white contents='R a1 b1' scale=3";
    let layout = parse(source)
        .unwrap()
        .layout(Format::Png, &Options::new())
        .unwrap();
    let [(left, y), (right, _)] =
        ["a1", "b1"].map(|name| layout.center(name.parse().unwrap()).unwrap());
    let image = png(source);
    assert!((left as u32..right as u32).any(|x| image.at((x.into(), y)) == [0xda; 3]));
}
