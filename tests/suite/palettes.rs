//! The colours of conventions and of the built-in themes, read from pixels.

use crate::support::image::{Rgb, contrast, hour};
use crate::support::{BLUE, RED, png};

#[test]
fn each_convention_gives_its_colours_and_orientation() {
    let (black, white) = ([0; 3], [255; 3]);
    let rows = [
        (
            "hexwiki abstractplay board-game-arena iggamecenter",
            [RED, BLUE],
            10,
            false,
        ),
        ("playhex hexy", [RED, BLUE], 9, false),
        (
            "hexgui hexworld little-golem playok trmph mohex",
            [black, white],
            10,
            false,
        ),
        ("seymour browne hayward-toft", [black, white], 9, false),
        ("berge", [white, black], 8, true),
    ];
    for (names, colors, a1_hour, negative) in rows {
        for name in names.split(' ') {
            let image = png(&format!(
                "size=5 coords=none convention={name} contents='R a1 B b1 S #00ff00:a1 #ff00ff:b1'"
            ));
            let [a1, b1] = [[0, 255, 0], [255, 0, 255]].map(|shade| image.centre_of(shade));
            assert_eq!([image.at(a1), image.at(b1)], colors, "{name}");
            assert_eq!(
                hour((image.width as f64 / 2.0, image.height as f64 / 2.0), a1),
                a1_hour,
                "{name}"
            );
            assert_eq!(
                hour(a1, b1),
                (a1_hour + if negative { 7 } else { 5 }) % 12,
                "{name}"
            );
        }
    }
}

/// A dot's colour, and the colours close round it.
fn dot_and_ground(attributes: &str) -> (Rgb, Vec<Rgb>) {
    let image = png(&format!(
        "size=1 coords=none edges=none scale=4 {attributes}"
    ));
    let (x, y) = (image.width as f64 / 2.0, image.height as f64 / 2.0);
    let round = (0..90)
        .map(|step| f64::from(step * 4).to_radians().sin_cos())
        .map(|(sin, cos)| image.at((x + 35.0 * cos, y + 35.0 * sin)));
    (image.at((x, y)), round.collect())
}

const SHADES: [&str; 9] = [
    "none", "gray", "red", "blue", "green", "yellow", "orange", "purple", "cyan",
];

#[test]
fn labels_have_a_contrast_of_four_on_every_stone_and_shade() {
    let stones = ["red-blue", "black-white"].into_iter().flat_map(|colors| {
        ["R", "B"].map(|stone| format!("colors={colors} contents='{stone} dot:a1'"))
    });
    let shades = SHADES
        .into_iter()
        .chain(["#000080", "#808080", "#ffff00"])
        .map(|shade| format!("contents='E dot:a1 S {shade}:a1'"));
    for case in stones.chain(shades) {
        for theme in ["classic", "dark", "print"] {
            let (label, ground) = dot_and_ground(&format!("theme={theme} {case}"));
            assert!(
                ground.iter().all(|color| contrast(label, *color) >= 4.0),
                "{theme} {case}"
            );
        }
    }
}

#[test]
fn print_is_grey_and_its_shades_differ_in_tone_or_hatching() {
    let all = png("size=3 theme=print contents='R a1 B b1 S red:a2 green:b2' lines=blue:a3--c3");
    assert!(
        all.pixels
            .iter()
            .all(|[red, green, blue, alpha]| red == green && green == blue && *alpha == 255)
    );
    let rings =
        SHADES.map(|shade| dot_and_ground(&format!("theme=print contents='S {shade}:a1'")).1);
    for (index, ring) in rings.iter().enumerate() {
        for other in &rings[..index] {
            assert!(
                ring.iter()
                    .zip(other)
                    .filter(|(a, b)| a[0].abs_diff(b[0]) >= 24)
                    .count()
                    >= 10,
                "{}",
                SHADES[index]
            );
        }
    }
}

#[test]
fn flat_colours_are_exact_however_many_shades_there_are() {
    let shades = "contents='S a1 red:b1 blue:c1 green:d1 yellow:e1 orange:f1 purple:g1 cyan:h1'";
    for extra in ["", "lines=purple:a2--h2"] {
        let image = png(&format!("size=2x8 theme=dark {shades} {extra}"));
        let exact = |color: Rgb| {
            image
                .pixels
                .iter()
                .filter(|pixel| pixel[..3] == color)
                .count()
        };
        assert!(exact([0x2e, 0x61, 0x39]) > 1000 && exact([0x1f, 0x63, 0x69]) > 1000);
    }
}
