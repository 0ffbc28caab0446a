//! Lines and arrows: dashes, sides, and how they look.

use hexboard::{Diagram, Format, Options, Side};

use crate::support::image::{Rgb, centroid, distance};
use crate::support::{Animation, Image, orientations, png, warning_codes};

const INK: Rgb = [0, 255, 0];
const CELL: Rgb = [0xf6; 3];
/// In pixels, at `scale=5`.
const CELL_WIDTH: f64 = 200.0;

type Pixel = (f64, f64);

struct Drawn {
    image: Image,
    layout: hexboard::Layout,
}

impl Drawn {
    fn new(source: &str) -> Self {
        let diagram = hexboard::parse(source).unwrap();
        assert_eq!(warning_codes(&diagram), "", "{source}");
        Self {
            image: png(source),
            layout: diagram.layout(Format::Png, &Options::new()).unwrap(),
        }
    }

    fn centre(&self, cell: &str) -> Pixel {
        self.layout.center(cell.parse().unwrap()).unwrap()
    }
}

fn toward(from: Pixel, to: Pixel, part: f64) -> Pixel {
    (
        from.0 + (to.0 - from.0) * part,
        from.1 + (to.1 - from.1) * part,
    )
}

#[test]
fn prefixes_come_in_any_order_and_a_side_comes_last() {
    for (text, expected, warnings) in [
        ("dashed:red:c2--bottom", "dashed Red c2 Bottom", ""),
        ("red: DASHED: a1--c2 – Left", "dashed Red a1 c2 Left", ""),
        ("dashed:a1--b1", "dashed a1 b1", ""),
        ("dashd:a1--b1", "a1 b1", "bad-colour"),
        ("a1--a9--top", "a1 a3", "off-board"),
        ("a9--top", "", "off-board"),
        ("top--a1", "", "unknown-word"),
        ("a1--middle", "", "unknown-word"),
        ("a1--top--b2", "a1 Top", "unknown-word"),
        ("red:blue:a1--b1", "", "unknown-word"),
    ] {
        let diagram = hexboard::parse(&format!("size=3 lines='{text}'")).unwrap();
        let mut words = Vec::new();
        for line in diagram.board().lines() {
            words.extend(line.is_dashed.then(|| "dashed".to_owned()));
            words.extend(line.color.map(|color| format!("{color:?}")));
            words.extend(line.cells.iter().map(ToString::to_string));
            words.extend(line.side.map(|side: Side| format!("{side:?}")));
        }
        assert_eq!(words.join(" "), expected, "{text}");
        assert_eq!(warning_codes(&diagram), warnings, "{text}");
    }
}

#[test]
fn a_boards_link_and_json_keep_dashes_and_sides() {
    let source = "size=3 lines='dashed:red:c2--bottom' arrows='a1--b2--right dashed:a3--c3'";
    let board = hexboard::parse(source).unwrap().board().clone();
    let link = Diagram::from(board.clone()).link("https://example.org", Format::Png);
    assert_eq!(hexboard::parse(&link).unwrap().board(), &board);
    let json = Diagram::from(board).render(Format::Json, &Options::new());
    let json = String::from_utf8(json.unwrap().data).unwrap();
    assert!(json.contains(r#"{"cells":["c2"],"arrow":false,"dashed":true,"side":"bottom"}"#));
}

#[test]
fn a_line_goes_straight_to_its_side_in_every_orientation() {
    for (orientation, ..) in orientations() {
        // From the second row, it ends in the notch between two cells.
        for (side, one, other) in [
            ("top", "b1", "c1"),
            ("bottom", "a3", "b3"),
            ("left", "a2", "a3"),
            ("right", "c1", "c2"),
        ] {
            let drawn = Drawn::new(&format!(
                "size=3 orientation={orientation} lines='#00ff00:b2--{side}'"
            ));
            let start = drawn.centre("b2");
            let between = centroid(&[drawn.centre(one), drawn.centre(other)]);
            let notch = toward(start, between, 4.0 / 3.0);
            let pixels = drawn.image.find(INK).into_iter();
            let end = pixels.max_by(|a, b| distance(*a, start).total_cmp(&distance(*b, start)));
            assert!(distance(end.unwrap(), notch) < 2.5, "{orientation} {side}");
        }
    }
}

#[test]
fn a_line_to_a_side_keeps_to_what_is_visible_and_widens_a_crop() {
    let drawn = Drawn::new("size=3 visible='-a3 b3' lines='#00ff00:b2--bottom'");
    let near_c3 = |pixel: &Pixel| distance(*pixel, drawn.centre("c3")) < 25.0;
    assert!(drawn.image.find(INK).iter().any(near_c3));
    let hidden = png("size=3 visible='-a3--c3' arrows='#00ff00:b1--b2--bottom'");
    let plain = png("size=3 visible='-a3--c3' lines='#00ff00:b1--b2'");
    assert!(hidden == plain);
    let cropped = hexboard::parse("size=9 visible=auto lines=e5--bottom").unwrap();
    assert!(!cropped.board().get("c9".parse().unwrap()).unwrap().hidden);
}

#[test]
fn a_line_that_leaves_a_crop_keeps_its_visible_part() {
    let cropped = |arrows: &str| png(&format!("size=5 visible='-a2 e2' arrows='{arrows}'"));
    assert!(cropped("a2--e2") == cropped("b2--d2"));
    assert!(cropped("a2--e2") != cropped(""));
    for (arrow, warnings) in [
        ("a1--d3", 1),
        ("b2--bottom", 1),
        ("a1--e1", 0),
        ("e4--e5", 0),
    ] {
        let source = format!("size=5 visible='area(a1,a3,c3,c1)' arrows={arrow}");
        assert_eq!(
            hexboard::parse(&source).unwrap().warnings().len(),
            warnings,
            "{arrow}"
        );
    }
}

#[test]
fn dashes_have_gaps() {
    let runs_of_ink = |prefix: &str| {
        let drawn = Drawn::new(&format!("size=1x3 scale=5 lines='{prefix}#00ff00:a1--c1'"));
        let along = |step| {
            toward(
                drawn.centre("a1"),
                drawn.centre("c1"),
                f64::from(step) / 400.0,
            )
        };
        let is_inked: Vec<bool> = (0..=400)
            .map(|step| drawn.image.at(along(step)) == INK)
            .collect();
        is_inked.chunk_by(bool::eq).filter(|run| run[0]).count()
    };
    assert_eq!(runs_of_ink(""), 1);
    assert_eq!(runs_of_ink("dashed:"), 9);
}

#[test]
fn a_bridges_line_does_not_touch_the_grid() {
    let drawn = Drawn::new("size=2 scale=5 contents='R a1 b2' lines='#00ff00:a1--b2'");
    let middle = centroid(&[drawn.centre("a1"), drawn.centre("b2")]);
    // The grid forks within this reach, and the stones lie beyond it.
    let is_near = |pixel: &Pixel| distance(*pixel, middle) < 0.42 * CELL_WIDTH;
    let grid: Vec<Pixel> = drawn
        .image
        .find([0; 3])
        .into_iter()
        .filter(is_near)
        .collect();
    assert!(!grid.is_empty());
    for pixel in drawn.image.find(INK) {
        assert!(grid.iter().all(|other| distance(pixel, *other) > 6.0));
    }
    assert_eq!(
        drawn.image.at(toward(middle, drawn.centre("b1"), 0.12)),
        CELL
    );
}

#[test]
fn an_arrow_between_neighbours_has_a_shaft_and_a_head() {
    for contents in ["R a1 b1", "R 12:a1 B 128:b1", "E 100:a1 88:b1"] {
        let drawn = Drawn::new(&format!(
            "size=1x2 scale=5 contents='{contents}' arrows='#00ff00:a1--b1'"
        ));
        let pixels = drawn.image.find(INK);
        let columns = || pixels.iter().map(|(x, _)| *x as usize);
        let width_at = |x| columns().filter(|column| *column == x).count();
        let first = columns().min().unwrap();
        let last = columns().max().unwrap();
        let widths: Vec<usize> = (first + 1..=last).map(width_at).collect();
        let shaft = widths
            .iter()
            .take_while(|width| **width <= widths[0] + 1)
            .count();
        assert!(shaft * 5 > widths.len() * 2, "{contents}: {widths:?}");
        assert!(
            *widths.iter().max().unwrap() > 2 * widths[0],
            "{contents}: {widths:?}"
        );
    }
}

#[test]
fn an_animation_ends_as_the_still_picture_does() {
    let source = "size=4 background=white moves='b2 c2 b4 a1' contents='E [x_1]:d1' \
                  arrows='b2--c2 b4--bottom' lines='dashed:a1--d1 dashed:a2--d2--right'";
    let gif = hexboard::parse(source)
        .unwrap()
        .render(Format::Gif, &Options::new());
    let frames = Animation::decode(&gif.unwrap().data).frames;
    assert!(frames.last().unwrap().blurred_difference(&png(source), 2) <= 40);
}
