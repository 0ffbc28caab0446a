//! The extension in Sphinx.

use super::samples::{append, diagrams_in, sample, tool};
use crate::support::assert_holds;

#[test]
fn sphinx() {
    let (folder, sphinx) = (sample("sphinx"), tool("python/bin/sphinx-build"));
    folder
        .run(&sphinx, &["-W", "-b", "html", ".", "_html"])
        .succeeds();
    assert_eq!(diagrams_in(&folder.text("_html/index.html")), 2);
    folder
        .run(&sphinx, &["-W", "-b", "latex", ".", "_latex"])
        .succeeds();
    assert_eq!(
        folder
            .list("_latex")
            .iter()
            .filter(|name| name.starts_with("hex-") && name.ends_with(".pdf"))
            .count(),
        2
    );
    assert_holds(
        &folder.text("_latex/shapes.tex"),
        &["\\caption{If Blue takes one *"],
    );

    let place = append(
        &folder,
        "index.rst",
        "\n.. hexboard::\n\n   contents=\"R a1\"\n   size=huge\n",
    );
    assert_holds(
        &folder
            .run(&sphinx, &["-b", "html", ".", "_html"])
            .succeeds()
            .stderr,
        &[&format!("{place}: WARNING")],
    );
    assert_holds(&folder.text("_html/index.html"), &["hexboard-error"]);
    append(&folder, "conf.py", "hexboard_options['strict'] = True\n");
    assert_ne!(folder.run(&sphinx, &["-b", "html", ".", "_html"]).status, 0);
}
