//! Theme files, as the library reads them.

use hexboard::Theme;

use crate::support::assert_holds;

#[test]
fn a_bad_theme_is_explained_with_its_place() {
    for (text, line, words) in [
        ("cell = '#fff'", 1, "#rrggbb"),
        ("\n[red]\nstoen = 'white'", 3, "did you mean `stone`"),
        ("[sizes]\nstone = 7", 2, "0.5 to 0.9"),
        ("[shade]\nred = 'white'", 2, "did you mean `shades`"),
        ("extends = 'drak'", 1, "classic, dark, wood, print"),
        ("cell = \n", 1, "not valid TOML"),
    ] {
        let error = Theme::from_toml(text).unwrap_err();
        assert_eq!(error.line(), Some(line), "{text}");
        assert_holds(&error.to_string(), &[words]);
    }
}

/// The colours are compared in `released`. This also covers sizes and hatching.
#[cfg(feature = "png")]
#[test]
fn every_key_of_a_released_theme_changes_the_picture() {
    use crate::support::project;
    use hexboard::{Options, to_png, to_svg};

    let read =
        |name: &str| std::fs::read_to_string(project("tests/released/themes").join(name)).unwrap();
    let board = read("board.txt");
    let draw = |lines: &[&str]| {
        let theme = Theme::from_toml(&lines.join("\n")).unwrap();
        let options = Options::new().with_theme(theme);
        // Only a PNG has the paper that a transparent `background` takes away.
        let png = to_png(&board, &options).unwrap().data;
        (to_svg(&board, &options).unwrap().data, png)
    };
    for name in ["garden.toml", "slate.toml"] {
        let text = read(name);
        let lines: Vec<&str> = text.lines().collect();
        let whole = draw(&lines);
        for (index, line) in lines.iter().enumerate() {
            if line.contains('=') {
                let mut others = lines.clone();
                others.remove(index);
                assert!(draw(&others) != whole, "{name}: `{line}` has no effect");
            }
        }
    }
}
