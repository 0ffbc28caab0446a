//! The plugin in MkDocs.

use super::samples::{BAD, append, diagrams_in, sample, tool};
use crate::support::assert_holds;

#[test]
fn mkdocs() {
    let (folder, mkdocs) = (sample("mkdocs"), tool("python/bin/mkdocs"));
    folder.run(&mkdocs, &["build", "--strict"]).succeeds();
    assert_eq!(diagrams_in(&folder.text("site/index.html")), 2);

    let place = append(&folder, "docs/index.md", BAD);
    assert_holds(
        &folder.run(&mkdocs, &["build"]).succeeds().stderr,
        &[place.trim_start_matches("docs/")],
    );
    assert_holds(&folder.text("site/index.html"), &["hexboard-error"]);
    append(&folder, "mkdocs.yml", "        strict: true\n");
    assert_ne!(folder.run(&mkdocs, &["build"]).status, 0);
}
