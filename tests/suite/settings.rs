//! Flags, theme files and `hexboard.toml`, and which of them wins.

use crate::support::{Folder, assert_holds, svg};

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
    assert!(run.stdout == svg("size=2") && run.stderr.contains("classic, dark, auto, wood, print"));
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
