//! The chapter in `examples/book`, built by the two commands of its README.

use crate::hosts::samples::{
    assert_no_id_is_repeated, diagrams_in, pdflatex, printed_text, tool, visit,
};
use crate::support::{Folder, assert_holds, project};

const DIAGRAMS: usize = 7;

/// A copy of the book's sources, without anything that was built from them.
fn book() -> Folder {
    let files = [
        "book.toml",
        "hexboard.toml",
        "src/SUMMARY.md",
        "src/chapter.md",
        "src/game.sgf",
    ];
    let folder = Folder::new();
    for name in files {
        let text = std::fs::read_to_string(project("examples/book").join(name)).unwrap();
        folder.write(name, text);
    }
    folder
}

#[test]
fn mdbook_makes_a_site_of_the_chapter() {
    let folder = book();
    let run = folder.run(&tool("conda/bin/mdbook"), &["build"]).succeeds();
    assert!(
        !run.stderr.to_lowercase().contains("warn"),
        "{}",
        run.stderr
    );

    let page = folder.text("book/chapter.html");
    assert_eq!(diagrams_in(&page), DIAGRAMS);
    assert_no_id_is_repeated(&page);
    assert!(!page.contains("</hexref>"));
    assert_holds(
        &page,
        &["aria-label=\"Blue 12\"", "This returns the favour."],
    );
    visit(&folder, "book", "chapter.html", DIAGRAMS, "book");
}

#[test]
fn pandoc_makes_a_pdf_of_the_chapter() {
    for pandoc in ["pandoc".to_owned(), tool("conda/bin/pandoc")] {
        let folder = book();
        let convert = |output: &str| {
            let args = [
                "src/chapter.md",
                "--filter",
                "pandoc-hexboard",
                "-s",
                "-o",
                output,
            ];
            assert_eq!(folder.run(&pandoc, &args).succeeds().stderr, "");
        };

        convert("chapter.pdf");
        let text = printed_text(&folder, "chapter.pdf");
        assert_holds(&text, &["Figure 1: The ziggurat.", "Red wedges in at c2"]);
        assert!(!text.contains("hexref"), "{text}");

        // Pandoc hides LaTeX's log, which tells what was placed and whether it fits.
        convert("chapter.tex");
        let log = pdflatex(&folder, "chapter.tex");
        assert!(!log.contains("Overfull"), "{log}");
        let stones_in_sentences = 21;
        assert_eq!(
            log.matches("<use hexboard/").count(),
            DIAGRAMS + stones_in_sentences
        );
    }
}
