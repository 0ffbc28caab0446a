//! The package in pdfLaTeX.

use super::samples::{pdflatex, printed_text, released_sample, sample};
use crate::support::{Folder, Image, assert_holds, project};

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

const DIAGRAM: &str = "\\begin{hexdiagram} size=2 \\end{hexdiagram}";
const CTAN_PICTURE: &str = "\\begin{hexpicture}\\hexboard{3}\\end{hexpicture}";

fn paper(package: &str, body: &str) -> String {
    format!(
        "\\documentclass{{article}}\n\\usepackage{{{package}}}\n\\begin{{document}}\n{body}\n\\end{{document}}\n"
    )
}

/// Builds it with no warning, and gives pdfLaTeX's log with its lines joined.
#[track_caller]
fn typeset(folder: &Folder, name: &str) -> String {
    assert_eq!(folder.hexboard(&["build", name]).succeeds().stderr, "");
    pdflatex(folder, name);
    pdflatex(folder, name).replace('\n', "")
}

fn pictures_in(log: &str) -> usize {
    log.matches("<use hexboard/").count()
}

#[test]
fn a_paper_in_two_columns_uses_both_packages() {
    let folder = sample("latex");
    let log = typeset(&folder, "paper.tex");
    assert_eq!(pictures_in(&log), 4);
    assert!(
        !log.contains("Overfull") && !log.contains("Warning"),
        "{log}"
    );
    assert!(!folder.path("hexboard.sty").exists());
    assert_holds(
        &printed_text(&folder, "paper.pdf"),
        &[
            "Figure 1 comes from a file, and Figure 2",
            "after [1]",
            "is the centre",
        ],
    );
    assert_eq!(pictures_in(&typeset(&folder, "chapter.tex")), 4);
}

#[test]
fn a_board_shrinks_to_the_page_and_warns_only_of_cell() {
    let body = "\\begin{hexdiagram} size=13 \\end{hexdiagram}\n\
                \\begin{hexdiagram} size=19 orientation=12 \\end{hexdiagram}\n\
                \\begin{hexdiagram}\nsize=19 cell=8mm\n\\end{hexdiagram}\n\
                \\begin{hexdiagram} size=5 cell=8mm \\end{hexdiagram}";
    let folder = Folder::new().with("a.tex", paper("hexdiagram", body));
    let log = typeset(&folder, "a.tex");
    assert!(!log.contains("Overfull"), "{log}");
    assert_eq!(log.matches("does not fit").count(), 1);
    assert_holds(&log, &["asks for on input line 6."]);
}

#[test]
fn no_letter_in_a_caption_stops_pdflatex() {
    let body = "\\begin{hexdiagram} size=2 caption=\"Ω é 棋 « ą 🙂 end\" \\end{hexdiagram}";
    let folder = Folder::new().with("a.tex", paper("hexdiagram", body));
    let log = typeset(&folder, "a.tex");
    assert_eq!(
        log.matches("for the caption on input line 4").count(),
        4,
        "{log}"
    );
    assert_holds(&printed_text(&folder, "a.pdf"), &["? ? ?a ? end"]);
}

#[test]
fn the_first_name_means_whichever_packages_the_paper_uses() {
    let ctans = Folder::new().with("a.tex", paper("hexboard", CTAN_PICTURE));
    typeset(&ctans, "a.tex");
    assert!(!ctans.path("hexboard.sty").exists() && !ctans.path("hexdiagram.sty").exists());

    let ours = Folder::new()
        .with("a.tex", paper("hexboard", "\\input{parts/one}"))
        .with("parts/one.tex", DIAGRAM);
    let log = typeset(&ours, "a.tex");
    assert!(pictures_in(&log) == 1 && !log.contains("tikz"));

    ours.write("parts/one.tex", format!("{DIAGRAM}\n{CTAN_PICTURE}"));
    assert_eq!(pictures_in(&typeset(&ours, "a.tex")), 1);
}

#[test]
fn the_released_package_is_replaced_unless_it_was_changed() {
    let released = std::fs::read_to_string(project("tests/released/latex/hexboard.sty")).unwrap();
    let folder = Folder::new()
        .with("a.tex", paper("hexboard", CTAN_PICTURE))
        .with("hexboard.sty", &released);
    typeset(&folder, "a.tex");

    let changed = released + "% Changed.\n";
    let folder = released_sample("latex").with("hexboard.sty", &changed);
    assert_eq!(pictures_in(&typeset(&folder, "chapter.tex")), 4);
    assert_eq!(folder.text("hexboard.sty"), changed);
}
