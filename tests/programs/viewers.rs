//! The same SVG must look the same everywhere.

use proptest::prelude::*;
use proptest::sample::select;

use crate::chromium::screenshot;
use crate::support::strategies::{examples, position};
use crate::support::{Folder, Image, painted_by_resvg, png, svg};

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

/// Our PNG moves its cells onto whole pixels, so it agrees only over larger blocks. resvg moves nothing.
#[track_caller]
fn assert_shows(image: &Image, source: &str) {
    let in_detail = image.blurred_difference(&by_resvg(source), 4);
    assert!(in_detail <= MOST_DIFFERENCE, "{in_detail}: {source}");
    let from_ours = image.blurred_difference(&png(source), 16);
    assert!(from_ours <= MOST_DIFFERENCE, "{from_ours}: {source}");
}

#[test]
fn the_comparison_notices_a_wrong_digit() {
    let source = &format!("size=6 contents='B 8:c3' background=white width={WIDTH}");
    let wrong = by_resvg(&source.replace("8:", "6:"));
    assert!(by_resvg(source).blurred_difference(&wrong, 4) > MOST_DIFFERENCE);
}

#[test]
fn rsvg_convert_agrees_with_our_png() {
    for source in sources() {
        let theirs = Image::decode(
            &Folder::new()
                .pipe("rsvg-convert", &[], svg(&source).as_bytes())
                .succeeds()
                .bytes,
        );
        assert_shows(&theirs, &source);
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
        let difference = exported.blurred_difference(&converted, 4);
        assert!(difference <= MOST_DIFFERENCE, "{difference}: {source}");
    }
}

#[test]
fn twenty_inline_pictures_in_chromium_agree_with_our_png() {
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
        let (ours, (left, top)) = (png(source), place(index));
        assert_shows(&page.crop(left, top, ours.width, ours.height), source);
    }
}
