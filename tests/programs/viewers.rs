//! The same SVG must look the same everywhere. `tests/suite/formats_agree.rs` holds our PNG against it.

use proptest::prelude::*;
use proptest::sample::select;

use crate::chromium::screenshot;
use crate::support::strategies::{examples, position};
use crate::support::{Folder, Image, painted_by_resvg, svg};

const WIDTH: usize = 400;
/// Between means over 4x4 pixels. The viewers differ by up to 20, and a 6 from an 8 by 44.
const MOST_DIFFERENCE: u8 = 28;

fn sources() -> Vec<String> {
    let positions = (3..7_u32).prop_flat_map(|side| position(side, 8));
    let colors = select(&["red-blue", "black-white", "v-h"]);
    let source = (positions, 1..=12, colors).prop_map(|(position, hour, colors)| {
        let position = position
            .replace("1:", "arrow(2):")
            .replace("contents=\"", "contents=\"S red:a1--c1 E *:c3 ");
        format!("{position} orientation={hour} colors={colors} visible=-b2 background=white width={WIDTH}")
    });
    examples(source, 20)
}

fn by_resvg(source: &str) -> Image {
    Image::decode(&painted_by_resvg(&svg(source)).encode_png().unwrap())
}

#[track_caller]
fn assert_agrees(image: &Image, expected: &Image, source: &str) {
    let difference = image.blurred_difference(expected, 4);
    assert!(difference <= MOST_DIFFERENCE, "{difference}: {source}");
}

#[test]
fn the_comparison_notices_a_wrong_digit() {
    let source = &format!("size=6 contents='B 8:c3' background=white width={WIDTH}");
    let wrong = by_resvg(&source.replace("8:", "6:"));
    assert!(by_resvg(source).blurred_difference(&wrong, 4) > MOST_DIFFERENCE);
}

#[test]
fn rsvg_convert_agrees_with_resvg() {
    for source in sources() {
        let theirs = Image::decode(
            &Folder::new()
                .pipe("rsvg-convert", &[], svg(&source).as_bytes())
                .succeeds()
                .bytes,
        );
        assert_agrees(&theirs, &by_resvg(&source), &source);
    }
}

#[test]
fn inkscape_agrees_with_rsvg_convert() {
    let folder = Folder::new();
    let mut names = Vec::new();
    for (index, source) in sources().iter().enumerate() {
        let name = format!("{index}.svg");
        folder.write(&name, svg(source));
        names.push(name);
    }
    // One run for all, since it is slow to start.
    let mut args = vec!["--export-type=png"];
    args.extend(names.iter().map(String::as_str));
    folder.run("inkscape", &args).succeeds();
    for (name, source) in names.iter().zip(sources()) {
        let exported = Image::open(folder.path(name).with_extension("png"));
        let converted = Image::decode(&folder.run("rsvg-convert", &[name]).succeeds().bytes);
        assert_agrees(&exported, &converted, &source);
    }
}

#[test]
fn twenty_inline_pictures_in_chromium_agree_with_resvg() {
    let place = |index: usize| (index % 5 * WIDTH, index / 5 * 800);
    let figures = sources().into_iter().enumerate().map(|(index, source)| {
        let (left, top) = place(index);
        format!(
            "<div style='position:absolute;left:{left}px;top:{top}px'>{}</div>",
            svg(&source)
        )
    });
    let folder = Folder::new().with(
        "page.html",
        format!("<!doctype html>{}", figures.collect::<String>()),
    );
    let page = screenshot(&folder, "page.html", (5 * WIDTH, 3400));
    for (index, source) in sources().iter().enumerate() {
        let (left, top) = place(index);
        let expected = by_resvg(source);
        let shown = page.crop(left, top, expected.width, expected.height);
        assert_agrees(&shown, &expected, source);
    }
}
