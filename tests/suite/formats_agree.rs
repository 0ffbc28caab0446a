//! A PNG shows what resvg makes of the same diagram's SVG.

use hexboard::{Cell, Format, Options, parse};
use proptest::prelude::*;
use proptest::sample::select;
use tiny_skia::{Pixmap, Transform};

use crate::support::strategies::{examples, position};
use crate::support::{Animation, Image, painted_by_resvg, png, svg};

/// At this size the rows of an SVG are a whole 90 pixels apart, so a PNG has its cells in the same places.
const LOOK: &str = "cell=104px background=white";
/// A coordinate's place and its height are both rounded, so its outline can lie a quarter of a pixel farther aside.
/// That is a quarter of its grey. A palette's rounding, of 12 at most, is less.
const ROUNDING: u8 = 128 / 4;

fn centre(source: &str, format: Format, cell: Cell) -> (f64, f64) {
    let layout = parse(source).unwrap().layout(format, &Options::new());
    layout.unwrap().center(cell).unwrap()
}

/// The SVG on a white page of the size of `image`, moved by so many pixels.
fn svg_on_page_of(image: &Image, source: &str, (right, down): (f64, f64)) -> Image {
    let tree = resvg::usvg::Tree::from_str(&svg(source), &Default::default(), &Default::default());
    let mut pixmap = Pixmap::new(image.width as u32, image.height as u32).unwrap();
    pixmap.fill(tiny_skia::Color::WHITE);
    let shift = Transform::from_translate(right as f32, down as f32);
    resvg::render(&tree.unwrap(), shift, &mut pixmap.as_mut());
    Image {
        width: image.width,
        height: image.height,
        pixels: pixmap.data().as_chunks().0.to_vec(),
    }
}

/// The move that puts the cells of the SVG on those of the PNG, whose margin is rounded to whole pixels.
fn shift_to_png(source: &str) -> (f64, f64) {
    let in_svg = centre(source, Format::Svg, Cell::new(0, 0));
    let in_png = centre(source, Format::Png, Cell::new(0, 0));
    (in_png.0 - in_svg.0, in_png.1 - in_svg.1)
}

/// A pixel of `image` that is no blend of the nine pixels round its place in `other`.
/// A PNG puts glyphs and the sides of lines on whole pixels, so an outline may lie one pixel aside, but never two.
fn unexplained_pixel(image: &Image, other: &Image) -> Option<(usize, usize)> {
    let width = image.width;
    let is_explained = |x: usize, y: usize, channel: usize| {
        let own = image.pixels[y * width + x][channel];
        let rows = y.saturating_sub(1)..image.height.min(y + 2);
        let near = rows.flat_map(|y| {
            let columns = x.saturating_sub(1)..width.min(x + 2);
            columns.map(move |x| other.pixels[y * width + x][channel])
        });
        let least = near.clone().min().unwrap().saturating_sub(ROUNDING);
        let most = near.max().unwrap().saturating_add(ROUNDING);
        (least..=most).contains(&own)
    };
    (0..image.pixels.len())
        .filter(|index| image.pixels[*index] != other.pixels[*index])
        .map(|index| (index % width, index / width))
        .find(|&(x, y)| !(0..4).all(|channel| is_explained(x, y, channel)))
}

fn disagreement(one: &Image, other: &Image) -> Option<(usize, usize)> {
    unexplained_pixel(one, other).or_else(|| unexplained_pixel(other, one))
}

#[test]
fn a_png_has_every_outline_within_a_pixel_of_the_svgs() {
    let positions = (3..7_u32).prop_flat_map(|side| position(side, 8));
    let colors = select(&["red-blue", "black-white", "v-h"]);
    for (position, hour, colors) in examples((positions, 1..=12, colors), 20) {
        let position = position
            .replace("1:", "arrow(2):")
            .replace("contents=\"", "contents=\"S red:a1--c1 E *:c3 ");
        let source = format!("{position} orientation={hour} colors={colors} visible=-b2 {LOOK}");
        let ours = png(&source);
        let theirs = svg_on_page_of(&ours, &source, shift_to_png(&source));
        assert_eq!(disagreement(&ours, &theirs), None, "{source}");
    }
}

#[test]
fn the_comparison_notices_a_wrong_digit_a_missing_edge_and_two_pixels() {
    let source = format!("size=3 edges=all contents='B 8:b2' {LOOK}");
    let ours = png(&source);
    let (right, down) = shift_to_png(&source);
    let agrees = |source: &str, aside: f64| {
        let theirs = svg_on_page_of(&ours, source, (right + aside, down));
        disagreement(&ours, &theirs).is_none()
    };
    assert!(agrees(&source, 0.0));
    assert!(!agrees(&source, 2.0));
    assert!(!agrees(&source.replace("8:", "6:"), 0.0));
    assert!(!agrees(&source.replace("all", "'top left right'"), 0.0));
}

#[test]
fn each_cell_of_a_heat_map_has_exactly_the_colour_of_its_value() {
    /// The palettes have this many steps, so each value here has a colour of its own.
    const STEPS: u32 = 64;
    let cell_of = |value: u32| Cell::new(value % 13, value / 13);
    let values: String = (0..=STEPS)
        .map(|value| format!("{}:{value} ", cell_of(value)))
        .collect();
    for (palette, gradient, low, high) in [
        ("red-blue", colorous::RED_BLUE, 0.82, 0.18),
        ("viridis", colorous::VIRIDIS, 0.0, 1.0),
        ("gray", colorous::GREYS, 0.1, 0.7),
    ] {
        // The cells are all alike at the first size, fitted at the second, and painted whole at the third.
        for size in ["scale=1", "width=555", "cell=9px"] {
            let source =
                format!("size=5x13 values='{values}' decimals=none palette={palette} {size}");
            let still = png(&source);
            let gif = parse(&source).unwrap().render(Format::Gif, &Options::new());
            let last_frame = Animation::decode(&gif.unwrap().data).frames.pop().unwrap();
            for (format, image) in [
                (Format::Svg, svg_on_page_of(&still, &source, (0.0, 0.0))),
                (Format::Png, still),
                (Format::Gif, last_frame),
            ] {
                let layout = parse(&source).unwrap().layout(format, &Options::new());
                let layout = layout.unwrap();
                for value in 0..=STEPS {
                    let share = f64::from(value) / f64::from(STEPS);
                    let expected = gradient.eval_continuous(low + (high - low) * share);
                    let shown = image.at(layout.center(cell_of(value)).unwrap());
                    let case = format!("{value} in {format:?}, {palette}, {size}");
                    assert_eq!(shown, expected.as_array(), "{case}");
                }
            }
        }
    }
}

#[test]
fn an_error_has_the_same_picture_in_both_formats() {
    let error = parse("size=huge").unwrap_err();
    let as_svg = error.to_svg();
    let as_png = error.to_png().unwrap();
    assert_eq!((as_svg.width, as_svg.height), (as_png.width, as_png.height));
    let theirs = Image::decode(&painted_by_resvg(&as_svg.data).encode_png().unwrap());
    assert_eq!(disagreement(&Image::decode(&as_png.data), &theirs), None);
}
