//! The preprocessor in mdBook.

use super::samples::{
    BAD, MARKDOWN_FIGURES, append, assert_no_id_is_repeated, diagrams_in, released_sample, sample,
    tool, visit,
};
use crate::chromium::screenshot;
use crate::support::{RED, assert_holds, host_cases, project};
use crate::tools;

#[test]
fn mdbook() {
    let (folder, mdbook) = (released_sample("mdbook"), tool("conda/bin/mdbook"));
    assert!(
        !folder
            .run(&mdbook, &["build"])
            .succeeds()
            .stderr
            .contains("warning")
    );
    let page = folder.text("book/shapes.html");
    assert_eq!(diagrams_in(&page), 8);
    assert_holds(&page, &["&lt;hexboard size=", "<em>sentence</em>"]);
    assert!(
        screenshot(&folder, "book/shapes.html", (1000, 1400))
            .find(RED)
            .len()
            > 2000
    );

    folder.write("src/part.md", format!("Included.\n{BAD}"));
    let place = append(
        &folder,
        "src/shapes.md",
        "\n{{#include part.md}}\n\n<hexboard size=2 contents='R z9'/>\n",
    );
    assert_holds(
        &folder.run(&mdbook, &["build"]).succeeds().stderr,
        &["src/part.md:3:", &place],
    );
    assert_holds(&folder.text("book/shapes.html"), &["hexboard-error"]);
    append(&folder, "book.toml", "strict = true\n");
    assert_ne!(folder.run(&mdbook, &["build"]).status, 0);
    let place = append(&folder, "book.toml", "colours = 'v-h'\n");
    assert_holds(
        &folder.run(&mdbook, &["build"]).stderr,
        &[&place, "did you mean `colors`"],
    );
}

#[test]
fn mdbook_joins_chapters_with_the_same_diagram() {
    let chapter = "See <hexboard size=3 contents='R 1:a1 b2'/> here.\n";
    let folder = released_sample("mdbook")
        .with("src/SUMMARY.md", "- [One](one.md)\n- [Two](two.md)\n")
        .with("src/one.md", chapter)
        .with("src/two.md", chapter);
    folder.run(&tool("conda/bin/mdbook"), &["build"]).succeeds();
    let page = folder.text("book/print.html");
    assert_eq!(diagrams_in(&page), 2);
    assert_no_id_is_repeated(&page);
}

#[test]
fn a_chapter_has_captions_files_sources_and_steps() {
    let folder = sample("mdbook");
    append(
        &folder,
        "book.toml",
        "[preprocessor.hexboard.sources]\nwhole = \"src/opening.sgf\"\n",
    );
    append(
        &folder,
        "src/games.md",
        "\n<hexboard extends=whole caption='The whole game'/>\n",
    );
    let mdbook = tool("conda/bin/mdbook");
    let run = folder.run(&mdbook, &["build"]).succeeds();
    assert!(
        !run.stderr.to_lowercase().contains("warn"),
        "{}",
        run.stderr
    );
    let page = folder.text("book/games.html");
    assert_eq!(diagrams_in(&page), 5);
    assert_holds(&page, &MARKDOWN_FIGURES);
    assert_holds(&page, &["The whole game"]);
    visit(&folder, "book", "games.html", 2, "mdbook");

    let place = append(
        &folder,
        "src/games.md",
        "\n![](opening.sgf){.hexboard uptoo=1}\n",
    );
    let run = folder.run(&mdbook, &["build"]).succeeds();
    assert_holds(&run.stderr, &[&place, "did you mean `upto`"]);
    let place = append(&folder, "book.toml", "lost = \"lost.sgf\"\n");
    assert_holds(
        &folder.run(&mdbook, &["build"]).stderr,
        &[&place, "lost.sgf"],
    );
}

/// It leaves screenshots in `target/tmp`.
#[test]
fn figures_follow_mdbooks_switch_and_print_light() {
    let folder = sample("mdbook");
    folder.run(&tool("conda/bin/mdbook"), &["build"]).succeeds();
    let output = folder
        .command("node")
        .current_dir(tools("node"))
        .arg(project("tests/programs/hosts/dark-pages.mjs"))
        .args(["mdbook", env!("CARGO_TARGET_TMPDIR")])
        .arg(folder.path("book"))
        .arg("games.html")
        .output()
        .unwrap();
    let complaint = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "{complaint}");
}

#[test]
fn mdbook_agrees_on_the_table_of_cases() {
    let settings = "[book]\nsrc = '.'\n[build]\nbuild-dir = '../book'\n[preprocessor.hexboard]\ncommand = 'hexboard mdbook'\n";
    for (case, folder) in host_cases::all() {
        let folder = folder
            .with("site/book.toml", settings)
            .with("site/SUMMARY.md", "- [Page](page.md)\n");
        let run = folder
            .run(&tool("conda/bin/mdbook"), &["build", "site"])
            .succeeds();
        case.assert_page(&folder.text("book/page.html"));
        case.assert_problems(&run.stderr);
    }
}
