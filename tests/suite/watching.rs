//! `hexboard build --watch`.

use std::process::{Child, Stdio};

use crate::support::{Folder, HEXBOARD, eventually};

struct Watcher(Child);

impl Drop for Watcher {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

#[test]
fn every_change_to_an_input_is_built() {
    let folder = Folder::new()
        .with("hexboard.toml", "")
        .with("pages/one.md", "![](../game.sgf){.hexboard}")
        .with("game.sgf", "(;SZ[3];B[a1])");
    let log = std::fs::File::create(folder.path("pages/log")).unwrap();
    let mut command = folder.command(HEXBOARD);
    command.args(["build", "pages", "-o", "pages/site", "--watch"]);
    let _watcher = Watcher(command.stderr(Stdio::from(log)).spawn().unwrap());
    let built = |builds: usize, page: &str, words: &str| {
        let count = || {
            folder
                .text("pages/log")
                .matches("waiting for changes")
                .count()
        };
        eventually(&format!("{words} in {page}"), || {
            let text = std::fs::read_to_string(folder.path(&format!("pages/site/{page}")));
            count() >= builds && text.is_ok_and(|text| text.contains(words))
        });
    };
    built(1, "one.md", "Red: a1");
    folder.write("game.sgf", "(;SZ[3];B[c3];W[a1])");
    built(2, "one.md", "Red: c3");
    folder.write("hexboard.toml", "colors = ");
    eventually("a failure", || {
        folder.text("pages/log").contains("failed; waiting")
    });
    folder.write("hexboard.toml", "colors = 'black-white'");
    built(4, "one.md", "Black: c3");
    folder.write("pages/new/two.md", "<hexboard size=2/>");
    built(5, "new/two.md", "<svg");

    // Neither its output nor its log counts as a change, so it comes to rest.
    #[cfg(target_os = "linux")]
    eventually("a rest", || {
        let before = folder.text("pages/log");
        std::thread::sleep(std::time::Duration::from_secs(1));
        folder.text("pages/log") == before
    });
}

#[test]
fn there_is_no_watching_of_streams() {
    let folder = Folder::new().with("page.md", "");
    for args in [&["-", "-o", "site"][..], &["page.md"]] {
        let run = folder.hexboard(&[&["build", "--watch"], args].concat());
        run.fails(2, &["-o DIR"]);
    }
}
