//! Builds of random trees of folders, links, hidden files and outputs lose nothing and leak nothing.

use std::collections::BTreeMap;
use std::fs;
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::support::Folder;
use crate::support::strategies::cases;

/// A secret game shows as this text alternative, whatever else of it is kept back.
const SECRETS: [&str; 2] = ["s3cret", "7 by 7"];
const SECRET_GAME: &str = "(;GM[11]SZ[7]PB[s3cret];B[z9])";
const SECRET_PAGE: &str = "s3cret <hexboard size=7 contents='R s3cret'/>";

/// `repo` is the root.
const FOLDERS: &[&str] = &[
    "repo",
    "repo/src",
    "repo/src/sub",
    "repo/src/.hid",
    "repo/out",
    "repo/out/sub",
    "repo/src/out",
    "away",
    "away/sub",
];
const NAMES: &[&str] = &[
    "a.md", "b.md", "g.sgf", "c.txt", ".env", ".d.md", "sub", "hexboard", "out",
];
const OUTPUTS: &[&str] = &[
    "repo/out",
    "repo",
    "repo/src",
    "repo/src/out",
    "repo/src/sub",
    "repo/new",
    "away",
    "repo/out/sub",
];

fn place() -> impl Strategy<Value = String> {
    (select(FOLDERS), select(NAMES)).prop_map(|(folder, name)| format!("{folder}/{name}"))
}

#[derive(Clone, Debug)]
enum Step {
    /// A file, which names another if it is a page.
    Write(String, String),
    Link(String, String),
    Delete(String),
    Build {
        output: &'static str,
        has_files: bool,
        force: bool,
    },
    Render(String, String),
}

fn step() -> impl Strategy<Value = Step> {
    let destination = prop_oneof![place(), select(FOLDERS).prop_map(String::from)];
    prop_oneof![
        8 => (place(), place()).prop_map(|(file, named)| Step::Write(file, named)),
        3 => (place(), destination).prop_map(|(link, to)| Step::Link(link, to)),
        1 => place().prop_map(Step::Delete),
        3 => (select(OUTPUTS), any::<bool>(), proptest::bool::weighted(0.2)).prop_map(|(output, has_files, force)| Step::Build { output, has_files, force }),
        1 => (select(&["repo/src/a.md", "repo/src/sub/b.md"][..]), place()).prop_map(|(page, to)| Step::Render(page.into(), to)),
    ]
}

/// Every ordinary file, without following a link.
fn snapshot(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let mut files = BTreeMap::new();
    for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let kind = entry.file_type().unwrap();
        if kind.is_dir() {
            files.extend(snapshot(&entry.path()));
        } else if kind.is_file() {
            files.insert(entry.path(), fs::read(entry.path()).unwrap());
        }
    }
    files
}

fn has_secret(bytes: &[u8]) -> bool {
    SECRETS
        .iter()
        .any(|secret| String::from_utf8_lossy(bytes).contains(secret))
}

struct Tree {
    folder: Folder,
    top: PathBuf,
    /// The files that a person wrote, each with another content.
    by_hand: BTreeMap<PathBuf, Vec<u8>>,
}

impl Tree {
    /// Where a new entry of that name would lie, if its folder can be made.
    fn free(&mut self, name: &str) -> Option<PathBuf> {
        let path = self.top.join(name);
        fs::create_dir_all(path.parent()?).ok()?;
        let path = dunce::canonicalize(path.parent()?)
            .ok()?
            .join(path.file_name()?);
        _ = fs::remove_file(&path);
        self.by_hand.remove(&path);
        (!path.exists()).then_some(path)
    }

    fn write(&mut self, name: &str, named: &str, number: usize) -> Option<()> {
        let path = self.free(name)?;
        let is_secret = path
            .strip_prefix(self.top.join("repo"))
            .map_or(true, |inside| {
                inside
                    .iter()
                    .any(|part| part.to_string_lossy().starts_with('.'))
            });
        let way_up = "../".repeat(path.strip_prefix(&self.top).ok()?.iter().count() - 1);
        let text = match (name.ends_with(".md"), is_secret) {
            (true, true) => format!("{SECRET_PAGE} {number}"),
            (false, true) => format!("{SECRET_GAME} {number}"),
            (true, false) => format!(
                "Page {number}\n\n<hexboard size=2 contents='R {number}:a1'/>\n\n![]({way_up}{named}){{.hexboard}}\n"
            ),
            (false, false) => format!("(;GM[11]SZ[3]GC[{number}];B[a1])"),
        };
        fs::write(&path, &text).ok()?;
        self.by_hand.insert(path, text.into());
        Some(())
    }

    /// Runs the program. It may replace only those files of a person's for which `may_replace` holds.
    fn run(
        &mut self,
        arguments: &[&str],
        may_replace: impl Fn(&Path) -> bool,
        may_write: impl Fn(&Path) -> bool,
    ) {
        let before = snapshot(&self.top);
        let run = self.folder.hexboard(arguments);
        assert!(run.status <= 1, "{}", run.stderr);
        assert!(
            !has_secret(run.stderr.as_bytes()) && !has_secret(&run.bytes),
            "{}",
            run.stderr
        );
        let after = snapshot(&self.top);
        for path in before
            .keys()
            .chain(after.keys())
            .filter(|path| before.get(*path) != after.get(*path))
        {
            assert!(
                may_write(path),
                "{} lies outside the output",
                path.display()
            );
            assert!(
                self.by_hand.remove(path).is_none() || may_replace(path),
                "{} was written by hand",
                path.display()
            );
            assert!(
                !after.get(path).is_some_and(|bytes| has_secret(bytes)),
                "{} has a secret",
                path.display()
            );
        }
    }

    fn take(&mut self, step: &Step, number: usize) {
        let top = self.top.clone();
        match step {
            Step::Write(name, named) => _ = self.write(name, named, number),
            Step::Link(name, destination) => {
                _ = self
                    .free(name)
                    .map(|link| symlink(top.join(destination), link))
            }
            Step::Delete(name) => _ = self.free(name),
            Step::Build {
                output,
                has_files,
                force,
            } => {
                let mut arguments = vec!["build", "repo/src", "-o", output];
                arguments.extend(has_files.then_some("--images=files"));
                arguments.extend(force.then_some("--force"));
                let is_in_output = |path: &Path| {
                    dunce::canonicalize(top.join(output))
                        .is_ok_and(|output| path.starts_with(output))
                };
                // An output that lies among the sources is no part of them.
                let is_set_apart = dunce::canonicalize(top.join(output))
                    .is_ok_and(|output| !top.join("repo/src").starts_with(output));
                let may_replace = |path: &Path| {
                    *force && (is_set_apart || !path.starts_with(top.join("repo/src")))
                };
                self.run(&arguments, may_replace, is_in_output);
                self.run(&["check", "repo/src"], |_| false, |_| false);
            }
            Step::Render(page, output) => {
                // A file that the user names may lie anywhere, so only a public page is fair.
                let Some(text) = fs::read_to_string(top.join(page))
                    .ok()
                    .filter(|text| text.starts_with("Page"))
                else {
                    return;
                };
                let named = text
                    .split(['(', ')'])
                    .nth(1)
                    .map(|name| top.join(page).with_file_name(name));
                let inputs: Vec<PathBuf> = named
                    .into_iter()
                    .chain([top.join(page)])
                    .flat_map(dunce::canonicalize)
                    .collect();
                self.run(
                    &["render", page, "--index=1", "--format=svg", "-o", output],
                    |path| !inputs.iter().any(|input| input == path),
                    |_| true,
                );
            }
        }
    }
}

#[test]
fn no_file_of_a_persons_is_changed_and_no_secret_gets_out() {
    proptest!(cases(60), |(steps in vec(step(), 10..40))| {
        let folder = Folder::new().with("repo/.git/HEAD", "").with("repo/src/index.md", "Index");
        let top = dunce::canonicalize(folder.path(".")).unwrap();
        let by_hand = snapshot(&top);
        let mut tree = Tree { folder, top, by_hand };
        for (number, step) in steps.iter().enumerate() {
            tree.take(step, number);
        }
    });
}
