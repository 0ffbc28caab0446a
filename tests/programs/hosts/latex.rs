//! The package in pdfLaTeX.

use super::samples::{pdflatex, printed_text, released_sample};
use crate::support::{Image, assert_holds};

#[test]
fn latex() {
    let folder = released_sample("latex");
    folder.write(
        "chapter.tex",
        folder.text("chapter.tex").replace('\n', "\r\n"),
    );
    assert_eq!(
        folder.hexboard(&["build", "chapter.tex"]).succeeds().stderr,
        ""
    );
    pdflatex(&folder, "chapter.tex");
    assert_eq!(
        pdflatex(&folder, "chapter.tex")
            .matches("<use hexboard/")
            .count(),
        4
    );
    assert_holds(
        &printed_text(&folder, "chapter.pdf"),
        &["Figure 2 is the ziggurat", "100%", "and the text goes on"],
    );
    folder
        .run("pdftoppm", &["-png", "-singlefile", "chapter.pdf", "page"])
        .succeeds();
    assert!(Image::open(folder.path("page.png")).find([0xd0; 3]).len() > 1000);

    folder.write(
        "chapter.tex",
        folder
            .text("chapter.tex")
            .replace("size=\"1x2\"", "size=\"$_{é\""),
    );
    assert_holds(&pdflatex(&folder, "chapter.tex"), &["not drawn yet"]);
    assert_holds(
        &folder.hexboard(&["build", "chapter.tex"]).succeeds().stderr,
        &["chapter.tex:26:"],
    );
    pdflatex(&folder, "chapter.tex");
    assert_holds(
        &printed_text(&folder, "chapter.pdf"),
        &["is not a valid", "contents="],
    );
}
