use hexboard::Theme;

use crate::support::image::{Rgb, contrast, hour};
use crate::support::{BLUE, Folder, RED, assert_holds, png, svg};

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

#[test]
fn colors_and_orientation_beat_a_convention_only_at_its_own_level() {
    assert_eq!(
        svg("size=2 colors=v-h convention=seymour"),
        svg("size=2 colors=v-h orientation=diamond")
    );
    let run = Folder::new()
        .hexboard(&[
            "render",
            "size=2 colors=v-h orientation=3",
            "--convention",
            "hexy",
        ])
        .succeeds();
    assert_eq!(run.stdout, svg("size=2 orientation=diamond"));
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

#[test]
fn a_bad_theme_is_explained_with_its_place() {
    for (text, line, words) in [
        ("cell = '#fff'", 1, "#rrggbb"),
        ("\n[red]\nstoen = 'white'", 3, "did you mean `stone`"),
        ("[sizes]\nstone = 7", 2, "0.5 to 0.9"),
        ("[shade]\nred = 'white'", 2, "did you mean `shades`"),
        ("extends = 'drak'", 1, "classic, dark, print"),
        ("cell = \n", 1, "not valid TOML"),
    ] {
        let error = Theme::from_toml(text).unwrap_err();
        assert_eq!(error.line(), Some(line), "{text}");
        assert_holds(&error.to_string(), &[words]);
    }
}

#[test]
fn a_theme_file_comes_from_a_flag_or_settings_and_never_from_a_tag() {
    let folder = Folder::new()
        .with("book/wood.toml", "extends = 'print'\ncell = '#eecc88'")
        .with("book/part/a.txt", "size=2");
    assert_holds(
        &folder
            .hexboard(&["render", "size=2", "--theme", "book/wood.toml"])
            .succeeds()
            .stdout,
        &["#eecc88"],
    );
    let run = folder
        .hexboard(&["render", "size=2 theme=book/wood.toml"])
        .succeeds();
    assert!(run.stdout == svg("size=2") && run.stderr.contains("classic, dark, print"));
    folder.write("book/hexboard.toml", "theme = 'wood.toml'");
    assert_holds(
        &folder
            .hexboard(&["render", "book/part/a.txt"])
            .succeeds()
            .stdout,
        &["#eecc88"],
    );
    folder
        .hexboard(&["render", "size=2", "--theme", "lost.toml"])
        .fails(1, &["lost.toml: no such file"]);
}

#[test]
fn the_nearest_settings_lie_under_tags_and_flags() {
    let folder = Folder::new()
        .with("hexboard.toml", "colors = 'blue-red'")
        .with(
            "book/hexboard.toml",
            "orientation = 3\nscale = 2\ncoords = ['top', 'right']\nstrict = true\nmax-side = 200",
        )
        .with("book/a.txt", "size=1x200 orientation=4 edges=none");
    let run = folder
        .hexboard(&["render", "book/a.txt", "--edges", "top", "--size", "3"])
        .succeeds();
    assert_eq!(
        run.stdout,
        svg("size=3 orientation=4 scale=2 edges=top coords='top right'")
    );
    folder.hexboard(&["render", "book/a.txt"]).succeeds();
    folder.write("hexboard.toml", "\ncolours = 'v-h'");
    folder
        .hexboard(&["render", "size=2"])
        .fails(1, &["hexboard.toml:2:1", "did you mean `colors`"]);
    folder.write("hexboard.toml", "cell = '6'");
    folder
        .hexboard(&["render", "size=2"])
        .fails(1, &["hexboard.toml:1:9", "mm"]);
}
