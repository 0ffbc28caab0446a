//! Short sources that ask for much work. Each is drawn rightly with less, or refused.

use hexboard::{Cell, Format, Options, parse};

use crate::support::{Animation, assert_holds, png};

fn drawn(source: &str, format: Format) -> hexboard::Result<Vec<u8>> {
    Ok(parse(source)?.render(format, &Options::new())?.data)
}

#[test]
fn a_line_that_a_later_one_covers_is_not_drawn() {
    let repeated = "red:a1--b2 blue:a1--b2 ".repeat(2000);
    for format in [Format::Svg, Format::Png] {
        let arrows =
            |text: &str| drawn(&format!("size=2 alt=Arrows arrows='{text}'"), format).unwrap();
        assert_eq!(arrows(&repeated), arrows("blue:a1--b2"));
        assert_ne!(arrows("b2--a1 a1--b2"), arrows("a1--b2"));
    }
}

#[test]
fn a_gif_with_more_shades_than_its_palette_comes_near_each() {
    let shades: String = (0..361_u32)
        .map(|at| format!("#{:06x}:{} ", at * 45_131, Cell::new(at % 19, at / 19)))
        .collect();
    let source = format!("size=19 background=white contents='S {shades}' moves='a1 k10'");
    let animation = Animation::decode(&drawn(&source, Format::Gif).unwrap());
    let last = animation.frames.last().unwrap();
    let exact = png(&source);
    assert_eq!(last.pixels.len(), exact.pixels.len());
    let pairs = last
        .pixels
        .as_flattened()
        .iter()
        .zip(exact.pixels.as_flattened());
    let error: usize = pairs
        .map(|(one, other)| usize::from(one.abs_diff(*other)))
        .sum();
    let mean = error / exact.pixels.as_flattened().len();
    assert!(mean < 16, "{mean}");
}

#[test]
fn a_gif_that_repaints_hundreds_of_labels_in_each_of_its_frames_is_refused() {
    let moves: String = (0..900)
        .map(|at| format!("{} ", Cell::new(at % 30, at / 30)))
        .collect();
    let source = format!("size=30 cell=4px numbers=last-600 numbers-from=1 game='{moves}'");
    let refusal = drawn(&source, Format::Gif).unwrap_err();
    assert_holds(&refusal.to_string(), &["steps of work"]);
}
