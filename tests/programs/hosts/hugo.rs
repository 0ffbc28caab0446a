//! `hexboard build` before Hugo.

use super::samples::{BAD, MARKDOWN_FIGURES, append, diagrams_in, sample, tool, visit};
use crate::support::assert_holds;

#[test]
fn the_sample_builds_with_inline_pictures_and_with_files() {
    let files = [
        "--images=files",
        "--image-dir=static/hex",
        "--image-url=/hex",
    ];
    for (flags, name) in [(&[][..], "hugo-inline"), (&files, "hugo-files")] {
        let folder = sample("hugo");
        let build = [&["build", "pages", "-o", "content"], flags].concat();
        assert_eq!(folder.hexboard(&build).succeeds().stderr, "");
        folder
            .run(&tool("hugo/bin/hugo"), &["--panicOnWarning"])
            .succeeds();

        let page = folder.text("public/shapes/index.html");
        assert_eq!(
            diagrams_in(&page) + page.matches("alt=\"Hex board").count(),
            4
        );
        assert_eq!(page.contains("<img src=\"/hex/"), !flags.is_empty());
        assert_holds(&page, &MARKDOWN_FIGURES);
        assert_holds(&page, &["&#34;9&#34;"]);
        assert_holds(&folder.text("public/index.html"), &["/shapes/#opening"]);
        visit(&folder, "public", "shapes/", 2, name);

        let place = append(&folder, "pages/_index.md", BAD);
        assert_holds(&folder.hexboard(&build).succeeds().stderr, &[&place]);
    }
}
