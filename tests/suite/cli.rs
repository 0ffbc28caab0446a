use crate::support::{Folder, HEXBOARD, Image, assert_holds, svg};

const TAG: &str = "<hexboard size=\"3\" contents=\"R é:b2\"/>";

#[test]
fn input_is_a_file_a_pipe_the_source_or_flags() {
    let folder = Folder::new().with("my board.txt", TAG);
    let runs = [
        folder.hexboard(&["render", "my board.txt"]),
        folder.pipe(HEXBOARD, &["render", "-"], TAG.as_bytes()),
        folder.hexboard(&["render", TAG]),
        folder.hexboard(&["render", "--size", "3", "--contents", "R é:b2"]),
    ];
    runs.into_iter()
        .for_each(|run| assert_eq!(run.succeeds().stdout, svg(TAG)));
    folder
        .hexboard(&["render", "board"])
        .fails(1, &["board: no such file"]);
    folder
        .hexboard(&["render", "my bored.txt"])
        .fails(1, &["no such file"]);
}

#[test]
fn files_in_any_common_encoding_give_the_same_picture() {
    let utf16 = |to_bytes: fn(u16) -> [u8; 2], mark: &str| {
        format!("{mark}{TAG}")
            .encode_utf16()
            .flat_map(to_bytes)
            .collect()
    };
    let latin: Vec<u8> = TAG.chars().map(|letter| letter as u8).collect();
    let marked = format!("\u{feff}{TAG}").into_bytes();
    for bytes in [
        latin,
        marked,
        utf16(u16::to_le_bytes, "\u{feff}"),
        utf16(u16::to_be_bytes, "\u{feff}"),
    ] {
        assert_eq!(
            Folder::new()
                .pipe(HEXBOARD, &["render", "-"], &bytes)
                .succeeds()
                .stdout,
            svg(TAG)
        );
    }
}

#[test]
fn the_format_follows_the_extension_and_folders_are_made() {
    let folder = Folder::new();
    folder
        .hexboard(&["render", TAG, "-o", "a/b/board.PNG", "--visible", "-a1"])
        .succeeds();
    assert!(Image::open(folder.path("a/b/board.PNG")).width > 100);
    assert_eq!(folder.list("a/b"), ["board.PNG"]);
    folder
        .hexboard(&["render", TAG, "-o", "board.jpg"])
        .fails(2, &["`jpg` is not a format", "svg, png"]);
}

#[test]
fn a_bad_diagram_keeps_its_number_and_the_rest_are_written() {
    let folder = Folder::new().with(
        "page.wiki",
        format!("{TAG}\n<hexboard size=500/>\n<hex>R2 C2 Vz9</hex>"),
    );
    folder
        .hexboard(&["render", "page.wiki"])
        .fails(1, &["3 diagrams", "--index", "{n}"]);
    folder
        .hexboard(&["render", "page.wiki", "-o", "out/{n}.svg"])
        .fails(1, &["page.wiki:2:16", "page.wiki:3:13", "1 of 3"]);
    assert_eq!(folder.list("out"), ["1.svg", "3.svg"]);
    assert_eq!(
        folder
            .hexboard(&["render", "page.wiki", "--index", "1"])
            .succeeds()
            .stdout,
        svg(TAG)
    );
    folder
        .hexboard(&["render", "page.wiki", "--index", "4"])
        .fails(1, &["1 to 3"]);
}

#[test]
fn a_refusal_leaves_the_old_output_and_the_input_alone() {
    let folder = Folder::new().with("board.svg", "old").with("tag.svg", TAG);
    folder
        .hexboard(&[
            "render",
            "size=3 contents='R z9'",
            "--strict",
            "-o",
            "board.svg",
        ])
        .fails(1, &["z9"]);
    folder
        .hexboard(&["render", "tag.svg", "-o", "./tag.svg"])
        .fails(1, &["is the input"]);
    assert_eq!(
        (folder.text("board.svg"), folder.text("tag.svg")),
        ("old".into(), TAG.into())
    );
}

#[test]
fn a_bad_flag_value_lists_the_choices() {
    Folder::new()
        .hexboard(&["render", TAG, "--orientation", "round"])
        .fails(2, &["--orientation", "flat, diamond"]);
}

#[test]
fn warnings_go_to_standard_error_and_do_not_fail() {
    let run = Folder::new()
        .hexboard(&["render", "--size", "2", "--contents", "R a1 c9"])
        .succeeds();
    assert_holds(
        &run.stderr,
        &["warning: `c9` is off the board", "--contents:1:6"],
    );
    assert!(run.stdout.starts_with("<svg"));
}

#[cfg(unix)]
#[test]
fn a_closed_pipe_is_quiet() {
    let run = Folder::new()
        .run(
            "sh",
            &["-c", "hexboard render --size 128 --format json | head -c 1"],
        )
        .succeeds();
    assert_eq!((&*run.stdout, &*run.stderr), ("{", ""));
}

#[test]
fn help_has_examples_with_their_braces() {
    for args in [&["--help"][..], &["render", "--help"]] {
        assert_holds(
            &Folder::new().hexboard(args).succeeds().stdout,
            &["Examples:", "'figures/{n}."],
        );
    }
}

#[test]
fn ids_name_files_and_two_diagrams_never_share_one() {
    let folder = Folder::new().with(
        "a.md",
        "<hexboard id=bridge size=1/><hexboard size=2/><hexboard id=Bridge size=3/>",
    );
    folder
        .hexboard(&["render", "a.md", "-o", "out/{id}.svg"])
        .fails(1, &["diagrams 1 and 3"]);
    assert_eq!(folder.list("out"), ["2.svg", "bridge.svg"]);
    assert_eq!(folder.text("out/bridge.svg"), svg("size=1"));
}

#[cfg(unix)]
#[test]
fn a_write_that_fails_halfway_leaves_the_old_file_and_no_draft() {
    let folder = Folder::new().with("out/board.svg", "old").with("file", "");
    // To the program, a limit on file size is a full disk.
    let script = "trap '' XFSZ; ulimit -f 1; hexboard render --size 19 -o out/board.svg";
    folder
        .run("sh", &["-c", script])
        .fails(1, &["cannot write out/board.svg"]);
    assert_eq!(
        (folder.list("out").len(), folder.text("out/board.svg")),
        (1, "old".into())
    );
    folder
        .hexboard(&["render", TAG, "-o", "file/board.svg"])
        .fails(1, &["cannot write file/board.svg"]);
}

#[cfg(unix)]
#[test]
fn an_interrupt_leaves_only_whole_files() {
    let folder = Folder::new().with("many.wiki", "<hexboard size=1/>".repeat(100_000));
    let script = "hexboard render many.wiki -o 'out/{n}.svg' & while [ ! -f out/20.svg ]; do sleep 0.01; done; kill $!; wait $!";
    assert_eq!(folder.run("sh", &["-c", script]).status, 128 + 15);
    assert!(
        folder
            .list("out")
            .iter()
            .all(|name| !name.starts_with('.')
                && folder.text(&format!("out/{name}")) == svg("size=1"))
    );
}

#[test]
fn a_limit_is_told_by_its_flag() {
    let folder = Folder::new();
    folder
        .hexboard(&["render", "size=129"])
        .fails(1, &["--max-side raises"]);
    folder
        .hexboard(&["render", "size=11 scale=20", "-o", "a.png"])
        .fails(1, &["--max-pixels raises"]);
}
