//! No spelling of a path, link or nesting loses a file, and copies keep their permissions.

use std::fs::{self, Permissions};
use std::os::unix::fs::{PermissionsExt, symlink};

use crate::support::{Folder, assert_holds};

const PAGE: &str = "Text\n\n<hexboard id=a size=2/>\n\nand <hexboard id=b size=3 caption=c/>.\n";
const LEDGER: &str = ".hexboard-output.json";

fn site() -> Folder {
    Folder::new()
        .with("src/a.txt", "copied")
        .with("src/index.md", PAGE)
}

fn link(folder: &Folder, name: &str, destination: &str) {
    let path = folder.path(name);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    symlink(destination, path).unwrap();
}

#[test]
fn no_spelling_of_the_source_is_an_output() {
    let folder = site();
    link(&folder, "alias", "src");
    link(&folder, "dangling", "new/../src");
    let absolute = folder.path("new/../src");
    for output in [
        "new/../src",
        "src/new/..",
        "./src/",
        "alias",
        "new/../alias/.",
        "dangling",
        absolute.to_str().unwrap(),
    ] {
        folder
            .hexboard(&["build", "src", "-o", output])
            .fails(1, &["would overwrite a source"]);
        let file = format!("{output}/index.md");
        folder
            .hexboard(&[
                "render",
                "src/index.md",
                "--index=1",
                "--format=svg",
                "-o",
                &file,
            ])
            .fails(1, &["is the input"]);
    }
    assert_eq!(folder.text("src/index.md"), PAGE);
    assert_eq!(folder.list("."), ["alias", "dangling", "src"]);
}

#[test]
fn a_pattern_is_refused_before_any_file_is_written() {
    let folder = Folder::new()
        .with("b.md", PAGE)
        .with("2.toml", "")
        .with("hexboard.toml", "theme = '2.toml'");
    for pattern in [
        "{id}.md",
        "{n}.toml",
        "{n}/../hexboard.toml",
        "{n}/../one.svg",
    ] {
        folder
            .hexboard(&["render", "b.md", "--format=svg", "-o", pattern])
            .fails(1, &["choose another output"]);
    }
    assert_eq!(folder.list("."), ["2.toml", "b.md", "hexboard.toml"]);
}

#[test]
fn links_in_the_output_lead_to_no_source_theme_or_other_page() {
    for destination in ["../src/a.txt", "../src/new.md", "../wood.toml", "a.txt"] {
        let folder = site().with("wood.toml", "");
        link(&folder, "out/index.md", destination);
        folder
            .hexboard(&["build", "src", "-o", "out", "--theme", "wood.toml"])
            .fails(1, &["would"]);
        assert_eq!(folder.list("out"), ["index.md"]);
    }
}

#[test]
fn a_hard_link_in_the_output_leaves_the_source_alone() {
    let folder = site().with("out/other", "");
    fs::hard_link(folder.path("src/index.md"), folder.path("out/index.md")).unwrap();
    folder
        .hexboard(&["build", "src", "-o", "out", "--force"])
        .succeeds();
    assert_eq!(folder.text("src/index.md"), PAGE);
}

#[test]
fn among_the_sources_only_our_own_output_is_replaced() {
    for source in ["src", "src/index.md"] {
        let folder = site().with("src/guide/index.md", "By hand");
        let build = || folder.hexboard(&["build", source, "-o", "src/guide"]);
        build().fails(1, &["src/guide/index.md", "delete it"]);
        assert_eq!(folder.list("src/guide"), ["index.md"]);

        fs::remove_file(folder.path("src/guide/index.md")).unwrap();
        build().succeeds();
        folder.write("src/index.md", "Changed");
        build().succeeds();
        assert_eq!(folder.text("src/guide/index.md"), "Changed");

        folder.write("src/guide/index.md", "Changed by hand");
        build().fails(1, &["written by hand"]);
    }
}

#[test]
fn unlisted_output_is_known_by_differing_only_in_figures() {
    for images in ["inline", "files", "links"] {
        let folder = site()
            .with("src/b.wiki", PAGE)
            .with("src/c.mdx", "<hexboard size=1/>\n\n<hexboard size=x/>");
        let build = || {
            folder.hexboard(&[
                "build",
                "src",
                "-o",
                "src/site",
                "--base=/hex",
                "--images",
                images,
            ])
        };
        let forget = || fs::remove_file(folder.path(&format!("src/site/{LEDGER}"))).unwrap();
        build().succeeds();
        forget();
        folder.write("src/index.md", PAGE.replace("size=2", "size=4"));
        build().succeeds();
        assert_holds(&folder.text("src/site/index.md"), &["4 by 4"]);

        forget();
        folder.write(
            "src/site/index.md",
            folder.text("src/site/index.md") + "More",
        );
        build().fails(1, &["src/site/index.md"]);
    }
}

#[test]
fn a_picture_replaces_no_file_of_the_authors() {
    let folder = site();
    let build = |output| {
        folder.hexboard(&[
            "build",
            "src",
            "-o",
            output,
            "--images=files",
            "--image-dir=src/img",
        ])
    };
    build("out").succeeds();
    build("out").succeeds();
    let picture = format!("src/img/{}", folder.list("src/img")[1]);
    folder.write(&picture, "Retouched");
    build("other").fails(1, &[&picture]);
    assert!(!folder.path("other").exists());
}

#[test]
fn a_link_to_the_output_nests_no_copy() {
    for destination in ["../../public", "../../public/out", "../../public/out/deep"] {
        let folder = site().with("src/deep/b.txt", "");
        link(&folder, "src/deep/link", destination);
        for text in ["one", "two", "three"] {
            folder.write("src/deep/b.txt", text);
            folder
                .hexboard(&["build", "src", "-o", "public/out"])
                .succeeds();
        }
        assert_eq!(folder.list("public/out/deep"), ["b.txt"]);
    }
}

#[test]
fn output_in_a_linked_folder_is_rebuilt() {
    let folder = site().with(".git", "").with("shared/logo.txt", "");
    link(&folder, "src/shared", "../shared");
    for text in ["one", "two"] {
        folder.write("src/index.md", text);
        folder
            .hexboard(&["build", "src", "-o", "shared/out"])
            .succeeds();
        assert_eq!(folder.text("shared/out/index.md"), text);
    }
    assert_eq!(folder.list("shared/out/shared"), ["logo.txt"]);
}

#[test]
fn a_linked_folder_is_among_the_sources() {
    let folder = site().with("shared/index.md", "By hand");
    link(&folder, "src/shared", "../shared");
    folder
        .hexboard(&["build", "src", "-o", "shared"])
        .fails(1, &["written by hand"]);
}

#[test]
fn copies_and_pages_follow_their_sources_permissions() {
    let folder = site();
    for mode in [0o600, 0o755, 0o444, 0o640] {
        for name in ["a.txt", "index.md"] {
            fs::set_permissions(folder.path("src").join(name), Permissions::from_mode(mode))
                .unwrap();
        }
        folder.hexboard(&["build", "src", "-o", "out"]).succeeds();
        for name in ["a.txt", "index.md"] {
            let copy = folder.path("out").join(name).metadata().unwrap();
            assert_eq!(copy.permissions().mode() & 0o7777, mode, "{name}");
        }
    }
}

#[test]
fn in_any_output_only_our_own_files_are_replaced_unless_forced() {
    let folder = Folder::new()
        .with("docs/README.md", PAGE)
        .with("README.md", "By hand");
    folder
        .hexboard(&["build", "docs", "-o", "."])
        .fails(1, &["README.md", "--force"]);
    assert_eq!(folder.list("."), ["README.md", "docs"]);
    folder
        .hexboard(&["build", "docs", "-o", ".", "--force"])
        .succeeds();
    assert_holds(&folder.text("README.md"), &["<svg"]);

    let backwards = site();
    backwards
        .hexboard(&["build", "src", "-o", "site"])
        .succeeds();
    backwards
        .hexboard(&["build", "site", "-o", "src"])
        .fails(1, &["src/index.md"]);
    assert_eq!(backwards.text("src/index.md"), PAGE);
}

#[test]
fn a_file_that_a_page_names_is_an_input() {
    let game = "(;GM[11]SZ[3];B[a1])";
    let folder = Folder::new()
        .with(".git", "")
        .with("out/d.txt", game)
        .with("src/d.txt", "")
        .with("src/p.md", "![x](../out/d.txt){.hexboard}");
    folder
        .hexboard(&["render", "src/p.md", "-o", "out/d.txt"])
        .fails(1, &["is the input"]);
    folder
        .hexboard(&["build", "src", "-o", "out", "--force"])
        .fails(1, &["would overwrite a source"]);
    assert_eq!(folder.text("out/d.txt"), game);
}

#[test]
fn no_link_leads_a_build_out_of_its_output() {
    for name in ["out/deep", "out/hexboard"] {
        let folder = site().with("src/deep/b.txt", "").with("elsewhere/mine", "");
        link(&folder, name, "../elsewhere");
        folder
            .hexboard(&["build", "src", "-o", "out", "--images=files", "--force"])
            .fails(1, &["leaves the output"]);
        assert_eq!(folder.list("elsewhere"), ["mine"]);
    }
}

#[test]
fn our_unchanged_output_goes_when_its_source_has_gone() {
    let folder = site()
        .with("src/drafts/draft.md", "<hexboard size=4/>")
        .with("src/edited.md", "")
        .with("other/extra.md", "<hexboard size=2/>");
    let build = |input| {
        folder
            .hexboard(&["build", input, "-o", "out", "--images=files"])
            .succeeds()
    };
    build("src");
    build("other");
    assert_eq!(folder.list("out/hexboard").len(), 3);
    folder.write("out/edited.md", "Changed by hand");
    fs::remove_dir_all(folder.path("src/drafts")).unwrap();
    fs::remove_file(folder.path("src/edited.md")).unwrap();
    folder.write("src/index.md", "No diagram");
    build("src");
    assert_eq!(
        folder.list("out"),
        [
            LEDGER,
            "a.txt",
            "edited.md",
            "extra.md",
            "hexboard",
            "index.md"
        ]
    );
    assert_holds(
        &folder.text("out/extra.md"),
        &[&folder.list("out/hexboard").concat()],
    );
}

#[test]
fn a_page_that_fails_keeps_its_earlier_files() {
    let folder = site();
    let build = || folder.hexboard(&["build", "src", "-o", "out", "--images=files", "--strict"]);
    build().succeeds();
    folder.write("src/index.md", "<hexboard size=x/>");
    build().fails(1, &["`x`"]);
    assert!(folder.path("out/index.md").exists() && folder.list("out/hexboard").len() == 2);
}

#[test]
fn a_file_that_was_only_found_in_place_does_not_become_ours() {
    let folder = site().with("out/a.txt", "copied");
    for _ in 0..2 {
        folder.hexboard(&["build", "src", "-o", "out"]).succeeds();
    }
    folder.write("src/a.txt", "changed");
    folder
        .hexboard(&["build", "src", "-o", "out"])
        .fails(1, &["out/a.txt"]);
    fs::remove_file(folder.path("src/a.txt")).unwrap();
    folder.hexboard(&["build", "src", "-o", "out"]).succeeds();
    assert_eq!(folder.text("out/a.txt"), "copied");
}

#[test]
fn outputs_that_share_their_pictures_keep_each_others() {
    let folder = Folder::new().with("src/a.md", "<hexboard size=2/>");
    let build = |more: &[&str]| {
        folder
            .hexboard(&[&["build", "--images=files", "--image-dir=img"], more].concat())
            .succeeds()
    };
    build(&["src", "-o", "light"]);
    build(&["src", "-o", "dark", "--theme=dark"]);
    assert_eq!(folder.list("img").len(), 3);
    build(&["src/a.md"]);
    folder.write("src/a.md", "No diagram");
    build(&["src", "-o", "light"]);
    build(&["src", "-o", "dark"]);
    // The list, and the picture of the page that went to standard output.
    assert_eq!(folder.list("img").len(), 2);
}

#[test]
fn the_output_of_the_release_is_built_again() {
    let folder = Folder::new();
    let stored = crate::support::project("tests/released/builds/.");
    folder
        .run("cp", &["-r", stored.to_str().unwrap(), "."])
        .succeeds();
    folder
        .hexboard(&["build", "pages", "-o", "apart", "--theme=dark"])
        .succeeds();
    assert_holds(&folder.text("apart/index.md"), &["<svg"]);

    folder.write("inside/index.md", "Changed");
    fs::remove_file(folder.path("inside/notes/draft.md")).unwrap();
    folder
        .hexboard(&["build", "inside", "-o", "inside/site"])
        .succeeds();
    assert_eq!(folder.text("inside/site/index.md"), "Changed");
    assert!(!folder.path("inside/site/notes").exists());
}

#[test]
fn a_paper_of_the_release_is_built_again_by_file_and_by_folder() {
    let folder = Folder::new();
    let stored = crate::support::project("tests/released/builds/paper/.");
    folder
        .run("cp", &["-r", stored.to_str().unwrap(), "."])
        .succeeds();
    for input in [&["."][..], &["paper.tex"], &["."], &[".", "-o", "out"]] {
        folder.hexboard(&[&["build"], input].concat()).succeeds();
        assert_holds(&folder.text("hexdiagram.sty"), &["hexboard@lookup"]);
    }
}

#[test]
fn the_pages_of_a_renamed_folder_go_too() {
    let folder = site();
    folder.hexboard(&["build", "src", "-o", "out"]).succeeds();
    fs::rename(folder.path("src"), folder.path("pages")).unwrap();
    fs::remove_file(folder.path("pages/index.md")).unwrap();
    folder.hexboard(&["build", "pages", "-o", "out"]).succeeds();
    assert_eq!(folder.list("out"), [LEDGER, "a.txt"]);
}

#[test]
fn a_figure_of_someone_elses_is_no_earlier_output() {
    for figure in [
        "![Mine](photos/hex-board.jpg)",
        "<figure class=\"hexboard\"><img src=\"mine.png\"></figure>",
    ] {
        let folder = Folder::new()
            .with("src/a.md", "<hexboard size=2/>")
            .with("out/a.md", figure);
        folder
            .hexboard(&["build", "src", "-o", "out"])
            .fails(1, &["written by hand"]);
    }
}

#[test]
fn building_a_part_deletes_nothing_of_the_whole() {
    let folder = site().with("src/deep/b.md", PAGE);
    for input in ["src", "src/deep/b.md", "src/deep"] {
        folder.hexboard(&["build", input, "-o", "out"]).succeeds();
        assert!(folder.path("out/deep/b.md").exists());
    }
}
