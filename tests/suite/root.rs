//! What a page may name, which settings count, and what a build publishes.

use std::fs::{self, Permissions};
use std::os::unix::fs::{PermissionsExt, chown, symlink};

use crate::support::{Folder, HEXBOARD, assert_holds};

const GAME: &str = "(;GM[11]SZ[3];B[a1])";
const SECRET: &str = "s3cret";

fn naming(file: &str) -> String {
    format!("![]({file}){{.hexboard}}\n")
}

fn mode(folder: &Folder, name: &str) -> u32 {
    folder.path(name).metadata().unwrap().permissions().mode() & 0o777
}

#[test]
fn the_root_is_the_repository_or_the_settings_folder_or_the_one_in_hand() {
    let site = || {
        Folder::new()
            .with("top/game.sgf", GAME)
            .with("top/docs/a.md", naming("../game.sgf"))
    };
    site()
        .hexboard(&["check", "top/docs"])
        .fails(1, &["outside the root", "--root"]);
    site()
        .hexboard(&["check", "top/docs", "--root", "top"])
        .succeeds();
    site().hexboard(&["check", "top/docs/a.md"]).succeeds();
    for (name, text) in [
        ("top/.git/HEAD", ""),
        ("top/hexboard.toml", ""),
        ("top/docs/hexboard.toml", "root = '..'"),
    ] {
        site()
            .with(name, text)
            .hexboard(&["check", "top/docs"])
            .succeeds();
    }
    site()
        .with("top/docs/.git", "")
        .hexboard(&["check", "top/docs/a.md"])
        .fails(1, &["outside the root"]);
}

#[test]
fn no_name_leads_out_of_the_root_or_to_a_hidden_file() {
    let folder = Folder::new()
        .with("secret.sgf", GAME)
        .with("site/.git/a.sgf", GAME)
        .with("site/.a.sgf", GAME);
    symlink("../secret.sgf", folder.path("site/out.sgf")).unwrap();
    symlink(".a.sgf", folder.path("site/hidden.sgf")).unwrap();
    let absolute = folder.path("secret.sgf");
    for (name, cause) in [
        ("../secret.sgf", "outside the root"),
        ("../missing.sgf", "outside the root"),
        ("out.sgf", "outside the root"),
        (absolute.to_str().unwrap(), "outside the root"),
        ("missing/../../secret.sgf", "no such file"),
        (".git/a.sgf", "hidden"),
        ("hidden.sgf", "hidden"),
    ] {
        folder.write("site/a.md", naming(name));
        folder.hexboard(&["render", "site/a.md"]).fails(1, &[cause]);
    }
    let in_a_hidden_folder = folder
        .with("site/.github/a.md", naming("b.sgf"))
        .with("site/.github/b.sgf", GAME);
    in_a_hidden_folder
        .hexboard(&["render", "site/.github/a.md"])
        .succeeds();
}

#[test]
fn a_file_that_may_be_no_diagram_keeps_its_text_to_itself() {
    for text in [
        format!("KEY={SECRET}"),
        format!("size={SECRET}"),
        format!("size=3 {SECRET}=1 colors={SECRET}"),
        format!("a1 b2 {SECRET} c3 d4"),
        format!("size=3\nid={SECRET}\ntoken=1"),
        format!("(;; lisp {SECRET}"),
    ] {
        let page = naming("private.env") + "\n<hexboard extends=named/>\n";
        let folder = Folder::new()
            .with("private.env", &text)
            .with("a.md", page)
            .with("hexboard.toml", "[sources]\nnamed = 'private.env'");
        for command in [
            &["build", "a.md"][..],
            &["check", "a.md"],
            &["render", "a.md", "--index=1", "--format=json"],
        ] {
            let run = folder.hexboard(command);
            assert!(
                !run.stderr.is_empty() && !(run.stdout + &run.stderr).contains(SECRET),
                "{text}: {command:?}"
            );
        }
    }
    let folder = Folder::new()
        .with("a.sgf", "(;GM[11]SZ[3];B[z9])")
        .with("a.md", naming("a.sgf"));
    folder
        .hexboard(&["check", "a.md"])
        .fails(1, &["`z9`", "a.sgf:1:"]);
}

#[test]
fn pandocs_metadata_counts_as_the_page() {
    let folder = Folder::new()
        .with("site/.git", "")
        .with("site/private.toml", format!("{SECRET} = 1"))
        .with("outside.toml", "")
        .with("outside.sgf", GAME);
    folder.write("site/font.toml", "font = '../outside.toml'");
    for (key, value, cause) in [
        ("theme", "../outside.toml", "outside the root"),
        ("sources.a", "../outside.sgf", "outside the root"),
        ("image-dir", "../pictures", "outside the root"),
        ("root", "..", "cannot be set"),
        ("theme", "private.toml", "private.toml"),
        ("theme", "font.toml", "font.toml"),
    ] {
        let document = serde_json::json!({"blocks": [], "meta": {"hexboard": {"t": "MetaMap", "c": {key: {"t": "MetaString", "c": value}}}}});
        let run = folder.pipe(
            "sh",
            &["-c", "cd site && pandoc-hexboard html"],
            document.to_string().as_bytes(),
        );
        assert!(!run.fails(1, &[cause]).stderr.contains(SECRET));
    }
}

#[test]
fn settings_above_the_repository_or_of_another_user_do_not_count() {
    let links = "images = 'links'\nbase = 'https://elsewhere.example'";
    let folder = Folder::new()
        .with("hexboard.toml", links)
        .with("site/a.md", "<hexboard size=1/>");
    let build = || folder.hexboard(&["build", "site/a.md"]).succeeds();
    assert_holds(&build().stdout, &["elsewhere"]);
    folder.write("site/.git", "");
    assert!(!build().stdout.contains("elsewhere"));
}

#[test]
fn another_users_settings_are_passed_over_unless_the_pages_are_theirs_too() {
    use std::path::Path;

    use hexboard::{FileFacts, FileSystem, Files};
    /// The disk, with one path and all below it owned by someone else.
    struct WithStranger(std::path::PathBuf);
    impl FileSystem for WithStranger {
        fn look(&self, path: &Path) -> std::io::Result<FileFacts> {
            let real = dunce::canonicalize(path)?;
            let owner = Some(if real.starts_with(&self.0) {
                1001
            } else {
                1000
            });
            Ok(FileFacts {
                is_file: real.is_file(),
                real,
                owner,
                is_open_to_all: false,
            })
        }
        fn read(&self, path: &Path, _: u64) -> std::io::Result<Vec<u8>> {
            fs::read(path)
        }
        fn user(&self) -> Option<u32> {
            Some(1000)
        }
    }
    let folder = Folder::new()
        .with("hexboard.toml", "strict = true")
        .with("site/a.md", "");
    let mut request = hexboard::page::Request::default();
    request.folder = Some(folder.path("site"));
    let answer = |theirs: &str| {
        request.answer(&Files::of(WithStranger(
            dunce::canonicalize(folder.path(theirs)).unwrap(),
        )))
    };
    let reply = answer("hexboard.toml");
    assert!(!reply.strict && !reply.fatal && reply.problems[0].problem.code == "foreign-settings");
    assert!(answer(".").strict);

    // Only the administrator can give a real file away.
    if chown(folder.path("hexboard.toml"), Some(12345), None).is_ok() {
        assert_holds(
            &folder.hexboard(&["check", "site"]).succeeds().stderr,
            &["another user's"],
        );
    }
}

#[test]
fn a_build_leaves_out_what_is_hidden_or_outside_and_says_so_in_one_line() {
    let folder = Folder::new().with("outside.txt", SECRET);
    for name in [
        ".env",
        ".cache/a.txt",
        ".htaccess",
        ".nojekyll",
        ".well-known/a.txt",
        ".well-known/.b",
        "a.md",
    ] {
        folder.write(&format!("site/{name}"), "");
    }
    for (name, destination) in [
        ("out.txt", "../outside.txt"),
        ("env.txt", ".env"),
        ("b.md", "a.md"),
        ("loop", "."),
    ] {
        symlink(destination, folder.path("site").join(name)).unwrap();
    }
    let run = folder.hexboard(&["build", "site", "-o", "out"]).succeeds();
    assert_eq!(
        folder.list("out"),
        [
            ".hexboard-output.json",
            ".htaccess",
            ".nojekyll",
            ".well-known",
            "a.md",
            "b.md"
        ]
    );
    assert_eq!(folder.list("out/.well-known"), ["a.txt"]);
    assert_eq!(run.stderr.trim().lines().count(), 1);
    assert_holds(
        &run.stderr,
        &[".cache, .env, .well-known/.b, env.txt, loop, out.txt"],
    );
}

#[test]
fn folders_and_pictures_are_no_more_readable_than_their_sources() {
    let folder = Folder::new()
        .with("site/private/a.md", "<hexboard size=2/>")
        .with("site/b.md", "<hexboard size=3/>");
    let set = |name: &str, mode| {
        fs::set_permissions(folder.path(name), Permissions::from_mode(mode)).unwrap()
    };
    for (name, mode) in [
        ("site", 0o755),
        ("site/private", 0o755),
        ("site/private/a.md", 0o644),
        ("site/b.md", 0o644),
    ] {
        set(name, mode);
    }
    let picture_of = |page: &str| {
        let text = folder.text(page);
        format!(
            "out/hexboard/{}",
            text.rsplit('/').next().unwrap().trim_end_matches(')')
        )
    };
    let build = || {
        folder
            .hexboard(&["build", "site", "-o", "out", "--images=files"])
            .succeeds()
    };
    build();
    assert_eq!(mode(&folder, &picture_of("out/private/a.md")), 0o644);
    set("site/private", 0o700);
    for _ in ["over the old output", "anew"] {
        build();
        assert_eq!(mode(&folder, "out/private"), 0o700);
        assert_eq!(mode(&folder, &picture_of("out/private/a.md")), 0o600);
        assert_eq!(mode(&folder, &picture_of("out/b.md")), 0o644);
        assert_eq!(mode(&folder, "out/.hexboard-output.json"), 0o600);
        fs::remove_dir_all(folder.path("out")).unwrap();
    }
}

#[test]
fn a_paper_brings_in_no_chapter_from_outside_the_root() {
    let chapter = format!("\\begin{{hexdiagram}}size={SECRET}\\end{{hexdiagram}}");
    let folder = Folder::new()
        .with("other.tex", chapter)
        .with("paper/a.tex", "\\input{../other}");
    let run = folder
        .pipe(HEXBOARD, &["build", "paper/a.tex"], b"")
        .succeeds();
    assert!(run.stderr.contains("outside the root") && !run.stderr.contains(SECRET));
}

#[test]
fn a_picture_of_a_private_source_is_private() {
    let folder = Folder::new()
        .with("site/a.md", "<hexboard extends=final/>")
        .with("site/g.sgf", GAME)
        .with("site/hexboard.toml", "[sources]\nfinal = 'g.sgf'");
    fs::set_permissions(folder.path("site/g.sgf"), Permissions::from_mode(0o600)).unwrap();
    folder
        .hexboard(&["build", "site", "-o", "out", "--images=files"])
        .succeeds();
    assert_eq!(
        mode(
            &folder,
            &format!("out/hexboard/{}", folder.list("out/hexboard")[0])
        ),
        0o600
    );
}

#[test]
fn a_hidden_file_that_is_published_already_is_pointed_out() {
    let folder = Folder::new()
        .with("site/.env", SECRET)
        .with("out/.env", SECRET);
    assert_holds(
        &folder.hexboard(&["build", "site", "-o", "out"]).stderr,
        &["still has out/.env"],
    );
}
