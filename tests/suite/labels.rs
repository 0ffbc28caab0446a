//! Labels in brackets, and how labels and coordinates look.

use hexboard::{Board, Cell, Diagram, Format, Label, Options, Theme};

use crate::support::image::{Rgb, contrast, distance};
use crate::support::{Image, assert_holds, png, summary, warning_codes};

const INK: Rgb = [0, 255, 0];
/// One cell, 200 pixels wide.
const ONE_CELL: &str = "size=1 coords=none edges=none scale=5";

fn written(diagram: &Diagram, format: Format) -> String {
    String::from_utf8(diagram.render(format, &Options::new()).unwrap().data).unwrap()
}

#[test]
fn brackets_hold_any_short_text() {
    for (contents, expected, warnings) in [
        (
            "E [-0.2]:a1 [53%]:b1 R [x_1]:c1",
            "[-0.2]:a1 [53%]:b1 R[x_1]:c1",
            "",
        ),
        (
            "E [a: b, c]:(a1 b1) [[0,1]]:c1",
            "[a: b, c]:a1 [a: b, c]:b1 [[0,1]]:c1",
            "",
        ),
        ("B [R a1]:b1 [−∞≤αέ]:c1", "B[R a1]:b1 B[−∞≤αέ]:c1", ""),
        (
            "R [far too long]:a1 []:b1 [ ]:c1",
            "Ra1 Rb1 Rc1",
            "bad-label bad-label bad-label",
        ),
        ("R [a\nb]:a1", "Ra1", "bad-label"),
        ("R [a:a1 [b]:b1", "R[a:a1 [b]:b1", "doubtful-label"),
        ("E [囲 1]:a1", "[囲 1]:a1", "missing-glyph"),
    ] {
        let diagram = hexboard::parse(&format!("size=1x3 contents=\"{contents}\"")).unwrap();
        assert_eq!(summary(diagram.board()), expected);
        assert_eq!(warning_codes(&diagram), warnings, "{contents}");
    }
}

#[test]
fn a_number_in_brackets_is_no_move() {
    let diagram = hexboard::parse("size=2 contents='R [1]:a1 B [12345678]:b1'").unwrap();
    assert!(diagram.game().is_none());
    assert_eq!(summary(diagram.board()), "R[1]:a1 B[12345678]:b1");
}

#[test]
fn tags_and_links_read_back() {
    for text in [
        "-0.2", "0.2", "a  b: c", "\"<&>'", "&amp;", "a]", "*", "“x”", "/>", "a=b",
    ] {
        let label: Label = format!("[{text}]").parse().unwrap();
        let mut board = Board::new(2, 2).unwrap();
        board.get_mut(Cell::new(1, 0)).unwrap().label = Some(label);
        let diagram = Diagram::from(board.clone());
        let link = diagram.link("https://example.org", Format::Png);
        for source in [written(&diagram, Format::Tag), link] {
            let again = hexboard::parse(&source).unwrap();
            assert_eq!(again.board(), &board, "{source}");
            assert_eq!(warning_codes(&again), "", "{source}");
        }
        let tag = diagram.render(Format::Tag, &Options::new()).unwrap();
        assert_eq!(tag.warnings[0].code(), "not-on-hexwiki");
    }
}

#[test]
fn json_and_alt_text_have_no_brackets() {
    let diagram = hexboard::parse("size=1 contents='E [x_1 < 2]:a1'").unwrap();
    assert_holds(&written(&diagram, Format::Json), &[r#""label":"x_1 < 2""#]);
    assert_holds(
        &written(&diagram, Format::Svg),
        &["Marked: x_1 &lt; 2 at a1."],
    );
}

#[test]
fn sgf_labels_get_brackets_where_they_need_them() {
    let sgf = "(;SZ[3]LB[a1:A][b1:-0.25][c1:W\n3:1][a2:[x\\]][b2:far too long])";
    let diagram = hexboard::parse(sgf).unwrap();
    assert_eq!(
        summary(diagram.board()),
        "A:a1 [-0.25]:b1 [W 3:1]:c1 [[x]]:a2"
    );
    assert_eq!(warning_codes(&diagram), "bad-label");
}

/// The pixels of a label or of coordinates, measured from the picture's middle.
fn ink(source: &str, more_theme: &str) -> Vec<(f64, f64)> {
    let colors = "label = '#00ff00'\ncoordinates = '#00ff00'\nred.label = '#00ff00'";
    let theme = Theme::from_toml(&format!("{colors}\n{more_theme}")).unwrap();
    let picture = hexboard::to_png(source, &Options::new().with_theme(theme)).unwrap();
    let image = Image::decode(&picture.data);
    let from_middle = |(x, y)| (x - image.width as f64 / 2.0, y - image.height as f64 / 2.0);
    image.find(INK).into_iter().map(from_middle).collect()
}

fn label_ink(contents: &str) -> Vec<(f64, f64)> {
    ink(&format!("{ONE_CELL} contents='{contents}:a1'"), "")
}

fn top_and_bottom<'a>(pixels: impl IntoIterator<Item = &'a (f64, f64)>) -> (f64, f64) {
    let widen = |(top, bottom): (f64, f64), (_, y): &(f64, f64)| (top.min(*y), bottom.max(*y));
    pixels.into_iter().fold((f64::MAX, f64::MIN), widen)
}

fn height(pixels: &[(f64, f64)]) -> f64 {
    let (top, bottom) = top_and_bottom(pixels);
    bottom - top + 1.0
}

fn reach(pixels: &[(f64, f64)]) -> f64 {
    let distances = pixels.iter().map(|pixel| distance(*pixel, (0.0, 0.0)));
    distances.reduce(f64::max).unwrap()
}

#[test]
fn scripts_are_smaller_and_stand_lower_or_higher() {
    for (label, is_lower) in [("[H_H]", true), ("[H^H]", false)] {
        let pixels = label_ink(&format!("E {label}"));
        let (top, bottom) = top_and_bottom(pixels.iter().filter(|(x, _)| *x < -20.0));
        let (script_top, script_bottom) = top_and_bottom(pixels.iter().filter(|(x, _)| *x > 25.0));
        assert!(
            script_bottom - script_top < 0.75 * (bottom - top),
            "{label}"
        );
        assert_eq!(script_bottom > bottom + 5.0, is_lower, "{label}");
        assert_eq!(script_top < top - 5.0, !is_lower, "{label}");
    }
}

#[test]
fn labels_keep_clear_of_a_stones_outline_and_three_digits_stay_tall() {
    const INSIDE_OUTLINE: f64 = 66.5;
    for label in [
        "8",
        "22",
        "44",
        "57",
        "100",
        "247",
        "[WWWWWWWW]",
        "[x_1^2]",
        "[-0.2]",
    ] {
        let gap = INSIDE_OUTLINE - reach(&label_ink(&format!("R {label}")));
        assert!(gap > 5.0, "{label}: {gap}");
    }
    let two = height(&label_ink("R 44"));
    let three = height(&label_ink("R 144"));
    assert!(three >= 48.0 && three > 0.85 * two, "{two} and {three}");
}

#[test]
fn a_theme_sets_the_heights_of_labels_and_coordinates() {
    let label = ink(
        &format!("{ONE_CELL} contents='E H:a1'"),
        "sizes.label = 0.2",
    );
    assert!((height(&label) - 40.0).abs() <= 1.0);
    let coordinate = ink("size=1 coords=left scale=5", "sizes.coordinates = 0.15");
    assert!((height(&coordinate) - 30.0).abs() <= 1.0);
}

#[test]
fn hatching_keeps_away_from_labels() {
    const SHADE: Rgb = [0xa8; 3];
    for size in ["scale=5", "width=241"] {
        for label in ["d", "128", "triangle", "[x_1]"] {
            let image = png(&format!(
                "size=1 coords=none edges=none theme=print {size} contents='S purple:a1 E {label}:a1'"
            ));
            let middle = (image.width as f64 / 2.0, image.height as f64 / 2.0);
            let is_dark_grey = |pixel| (0x60..0x90).contains(&image.at(pixel)[0]);
            // The soft rim of a letter has such greys too, but is too thin to hold a block of them.
            let is_hatching = |(x, y): &(f64, f64)| {
                let block = [(1.0, 0.0), (0.0, 1.0), (-1.0, 0.0), (0.0, -1.0)];
                block
                    .iter()
                    .all(|(right, down)| is_dark_grey((x + right, y + down)))
            };
            let steps = || (-90..90).map(f64::from);
            let around = steps().flat_map(|y| steps().map(move |x| (middle.0 + x, middle.1 + y)));
            let hatching = around.filter(is_hatching);
            let nearest = hatching
                .map(|pixel| distance(pixel, middle))
                .reduce(f64::min)
                .unwrap();
            let black = image
                .find([0; 3])
                .into_iter()
                .map(|pixel| distance(pixel, middle));
            let farthest = black.filter(|far| *far < 85.0).reduce(f64::max).unwrap();
            assert!(
                nearest > farthest + 5.0,
                "{label}: {nearest} and {farthest}"
            );
            assert!(!image.find(SHADE).is_empty());
        }
    }
}

#[test]
fn coordinates_recede_and_read_on_light_and_dark_pages() {
    for theme in ["classic", "dark", "print"] {
        let image = png(&format!(
            "size=1 coords=left scale=5 background=none theme={theme}"
        ));
        let margin = image.crop(0, 0, 60, image.height);
        let [red, green, blue, _] = *margin
            .pixels
            .iter()
            .find(|[.., alpha]| *alpha == 255)
            .unwrap();
        for page in [[255; 3], [0x1e; 3], [0x31, 0x33, 0x38]] {
            let contrast = contrast([red, green, blue], page);
            assert!((3.0..6.0).contains(&contrast), "{theme}: {contrast}");
        }
    }
}
