//! Geometry, read back from the pixels.

use crate::support::image::{Rgb, centroid, contrast, distance, hour};
use crate::support::{BLUE_EDGE, RED, RED_EDGE, orientations, png};

const A1: Rgb = [0, 255, 0];
const B1: Rgb = [255, 0, 255];
const A2: Rgb = [0, 255, 255];
const COORDINATES: Rgb = [0x80; 3];
const PROBES: &str = "S #00ff00:a1 #ff00ff:b1 #00ffff:a2";

#[test]
fn a1_lies_at_its_hour_and_the_board_turns_the_right_way() {
    for (name, expected_hour, negative) in orientations() {
        let image = png(&format!(
            "size=5 coords=none orientation={name} contents='{PROBES}'"
        ));
        let [a1, b1, a2] = [A1, B1, A2].map(|color| image.centre_of(color));
        assert_eq!(
            hour((image.width as f64 / 2.0, image.height as f64 / 2.0), a1),
            expected_hour,
            "{name}"
        );
        let is_clockwise = (b1.0 - a1.0) * (a2.1 - a1.1) - (b1.1 - a1.1) * (a2.0 - a1.0) > 0.0;
        assert_eq!(is_clockwise, !negative, "{name}");
        for (from, to) in [(a1, b1), (a1, a2), (b1, a2)] {
            assert!((distance(from, to) - 40.0).abs() < 0.6, "{name}");
        }
    }
}

#[test]
fn red_edges_lie_along_the_first_and_last_rows_and_blue_along_the_columns() {
    for (name, ..) in orientations() {
        let image = png(&format!(
            "size=4x6 coords=none orientation={name} contents='{PROBES}'"
        ));
        let [a1, b1, a2] = [A1, B1, A2].map(|color| image.centre_of(color));
        let (across, down) = ((b1.0 - a1.0, b1.1 - a1.1), (a2.0 - a1.0, a2.1 - a1.1));
        let cross = |a: (f64, f64), b: (f64, f64)| a.0 * b.1 - a.1 * b.0;
        // A pixel's row or column, counted from a1.
        let along = |pixel: &(f64, f64), step, other| {
            cross((pixel.0 - a1.0, pixel.1 - a1.1), other) / cross(step, other)
        };
        for (color, step, other, last) in [
            (RED_EDGE, down, across, 3.0),
            (BLUE_EDGE, across, down, 5.0),
        ] {
            let places: Vec<f64> = image
                .find(color)
                .iter()
                .map(|pixel| along(pixel, step, other))
                .collect();
            let before = places.iter().filter(|place| **place < -0.25).count();
            let after = places.iter().filter(|place| **place > last + 0.25).count();
            assert!(
                before > 300 && after > 300 && before + after == places.len(),
                "{name}: {before}, {after} of {}",
                places.len()
            );
        }
    }
}

#[test]
fn arrows_turn_and_mirror_with_the_board() {
    for (name, ..) in orientations() {
        for (arrow, target) in [(3, B1), (5, A2)] {
            let source = format!(
                "size=2 coords=none edges=none scale=3 orientation={name} contents='{PROBES} R arrow({arrow}):a1'"
            );
            let image = png(&source);
            // The head is heavier than the tail, so the arrow's weight lies ahead of the cell's centre.
            let ink = image.find([255; 3]);
            let centre = image.centre_of(A1);
            let tip = ink
                .iter()
                .copied()
                .max_by(|a, b| distance(*a, centre).total_cmp(&distance(*b, centre)))
                .unwrap();
            let toward = hour(centre, image.centre_of(target));
            assert_eq!(hour(centre, tip) % 6, toward % 6, "{name}");
            assert!(
                distance(centroid(&ink), image.centre_of(target))
                    < distance(centre, image.centre_of(target)) - 1.0,
                "{name}"
            );
        }
    }
}

#[test]
fn text_stays_upright_and_unmirrored() {
    let label = |orientation: &str| {
        let image = png(&format!(
            "size=1 coords=none edges=none scale=2 orientation={orientation} contents='R F7:a1'"
        ));
        let (x, y) = image.centre_of([0xf6; 3]);
        image.crop(x.round() as usize - 19, y.round() as usize - 19, 38, 38)
    };
    let flat = label("flat");
    orientations()
        .for_each(|(name, ..)| assert!(label(&name).blurred_difference(&flat, 2) < 100, "{name}"));
}

#[test]
fn coordinates_keep_clear_of_the_board_and_show_on_any_page() {
    for (name, ..) in orientations() {
        let board = "size=120 visible='area(cz118,da118,da120,cz120)' colors=red-blue";
        let image = png(&format!("{board} coords=all orientation={name}"));
        let ink = [[0; 3], RED, RED_EDGE]
            .map(|color| image.find(color))
            .concat();
        let is_solid = |pixel: &&(f64, f64)| {
            [(1.0, 0.0), (0.0, 1.0)]
                .iter()
                .all(|step| image.at((pixel.0 + step.0, pixel.1 + step.1)) == COORDINATES)
        };
        let letters = image.find(COORDINATES);
        let gap = letters
            .iter()
            .filter(is_solid)
            .flat_map(|letter| ink.iter().map(|pixel| distance(*letter, *pixel)))
            .reduce(f64::min);
        assert!(gap.unwrap() > 4.0, "{name}: {gap:?}");
    }
    assert!(contrast(COORDINATES, [255; 3]) >= 3.0 && contrast(COORDINATES, [0x1e; 3]) >= 3.0);
    assert!(
        png("size=2 edges=none background=8a8a8a visible=a1")
            .find(COORDINATES)
            .len()
            < 40
    );
}

#[test]
fn only_rows_and_columns_with_a_visible_cell_are_named() {
    let named = |visible: &str| {
        png(&format!(
            "size=1x3 edges=none coords=top scale=2 visible='{visible}'"
        ))
        .find(COORDINATES)
        .len()
    };
    assert!(named("a1 c1") + 100 < named("all"));
}

#[test]
fn the_picture_is_cropped_with_an_even_margin_and_has_no_seams() {
    let image = png(
        "size=9 coords=none edges=none visible='area(d4,f4,f6,d6)' contents='S red:d4 blue:e4'",
    );
    let drawn: Vec<usize> = (0..image.pixels.len())
        .filter(|index| image.pixels[*index][3] > 0)
        .collect();
    let xs = || drawn.iter().map(|index| index % image.width);
    let (top, bottom) = (drawn[0] / image.width, drawn[drawn.len() - 1] / image.width);
    for margin in [
        xs().min().unwrap(),
        image.width - 1 - xs().max().unwrap(),
        top,
        image.height - 1 - bottom,
    ] {
        assert!((3..=5).contains(&margin), "{margin}");
    }
    let middle = image.crop(image.width / 2 - 35, image.height / 2 - 35, 70, 70);
    assert!(middle.pixels.iter().all(|pixel| pixel[3] == 255));
}

#[test]
fn scale_cell_width_and_background() {
    let spacing = |option: &str| {
        let image = png(&format!("size=2 contents='{PROBES}' {option}"));
        distance(image.centre_of(A1), image.centre_of(B1))
    };
    for (option, pixels) in [
        ("scale=2", 80.0),
        ("scale=0.75", 30.0),
        ("cell=33px", 33.0),
        ("cell=10mm", 37.8),
        ("cell=36pt", 48.0),
    ] {
        assert!((spacing(option) - pixels).abs() < 0.4, "{option}");
    }
    assert_eq!(png("size=7x3 width=333 scale=5").width, 333);
    assert_eq!(png("size=2").pixels[0][3], 0);
    let page = png("size=2 background=#102030 width=101");
    assert!(page.pixels[0] == [16, 32, 48, 255] && page.pixels.iter().all(|pixel| pixel[3] == 255));
    assert!(png("size=0").pixels.iter().all(|pixel| pixel[3] == 0));
}
