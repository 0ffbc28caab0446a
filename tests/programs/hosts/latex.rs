//! The package in pdfLaTeX.

use super::samples::{off_centre, pdflatex, printed_text, released_sample, sample};
use crate::support::{Folder, Image, assert_holds};

#[test]
fn latex() {
    let folder = released_sample("latex");
    folder.write(
        "chapter.tex",
        folder
            .text("chapter.tex")
            .replace('\n', "\r\n")
            .replace("usepackage{hexboard}", "usepackage{hexdiagram}"),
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
    assert_eq!(pictures_in(&log), 6);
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
            "Black needs b6",
            "Figure 3: Black to play",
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
fn options_need_no_space_after_a_comma() {
    let body = "\\includehexdiagram[upto=3,numbers=all]{opening.sgf}\n\
                \\includehexdiagram[upto=3, numbers=all]{opening.sgf}\n\
                \\includehexdiagram[upto=3]{opening.sgf}";
    let folder = sample("latex").with("a.tex", paper("hexdiagram", body));
    let log = typeset(&folder, "a.tex");
    let uses = log.split("<use hexboard/").skip(1);
    let files: Vec<&str> = uses.map(|rest| rest.split('>').next().unwrap()).collect();
    assert_eq!(files[0], files[1]);
    assert_ne!(files[0], files[2]);
}

#[test]
fn a_row_is_centred_unless_it_has_words_or_is_set_flush() {
    // Each caption loses its number, so that the middle of two is the middle of their row.
    let row = |names: [&str; 2]| {
        let figure = |name| {
            format!(
                "\\begin{{hexdiagram}} size=2 float=inline caption={name} \\end{{hexdiagram}}\n"
            )
        };
        names.map(figure).concat()
    };
    let body = format!(
        "\\def\\figurename#1: {{}}\n{}\n{}and words\n\n\
         \\begin{{flushleft}}{}\\end{{flushleft}}\nLater words",
        row(["A1", "A2"]),
        row(["B1", "B2"]),
        row(["C1", "C2"]),
    );
    let folder = Folder::new().with("a.tex", paper("hexdiagram", &body));
    typeset(&folder, "a.tex");
    let offset = |words| off_centre(&folder, "a.pdf", words);
    assert!(offset(["A1", "A2"]).abs() < 3.0, "{}", offset(["A1", "A2"]));
    for words in [["B1", "B2"], ["C1", "C2"], ["Later", "Later"]] {
        assert!(offset(words) < -40.0, "{words:?}: {}", offset(words));
    }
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

/// The sizes of the pictures in a log, in order.
fn sizes_in(log: &str) -> Vec<&str> {
    let uses = log.split(".pdf, id=").skip(1);
    uses.map(|rest| rest.split(['>', ',']).nth(1).unwrap())
        .collect()
}

#[test]
fn equal_words_are_different_figures_in_other_files_or_lines() {
    let diagram = |text: &str| format!("\\begin{{hexdiagram}}\n{text}\n\\end{{hexdiagram}}\n");
    let grids = diagram("values=\"1 2 \t\n  3 4\"") + &diagram("values=\"1 2 3 4\"");
    let folder = Folder::new().with(
        "a.tex",
        paper(
            "hexdiagram",
            &format!("{grids}\\input{{./one/text}}\\include{{two/text}}"),
        ),
    );
    for (chapter, size) in [("one", 3), ("two", 5)] {
        folder.write(&format!("{chapter}/text.tex"), diagram("extends=\"final\""));
        folder.write(
            &format!("{chapter}/final.sgf"),
            format!("(;GM[11]SZ[{size}];B[a1])"),
        );
        folder.write(
            &format!("{chapter}/hexboard.toml"),
            "[sources]\nfinal = 'final.sgf'",
        );
    }
    typeset(&folder, "a.tex");
    let log = folder.text("a.log").replace('\n', "");
    let sizes = sizes_in(&log);
    assert_eq!(
        (
            sizes.len(),
            std::collections::HashSet::<_>::from_iter(&sizes).len()
        ),
        (4, 4),
        "{log}"
    );

    // Under another name, TeX falls back on the words, and says so where they are not enough.
    folder.write("b.tex", folder.text("a.tex"));
    assert_eq!(pictures_in(&pdflatex(&folder, "b.tex")), 2);
    assert_eq!(
        printed_text(&folder, "b.pdf")
            .matches("several diagrams")
            .count(),
        2
    );
}

#[test]
fn words_alone_find_a_figure_that_no_other_shares() {
    let body = "\\begin{hexdiagram}\n  size=2\n\n  contents=\"R  a1 E é:b1\"\n\\end{hexdiagram}";
    let folder = Folder::new()
        .with("a.tex", paper("hexdiagram", body))
        .with("b.tex", paper("hexdiagram", body));
    typeset(&folder, "a.tex");
    assert_eq!(pictures_in(&pdflatex(&folder, "b.tex")), 1);
}

#[test]
fn a_package_that_the_author_changed_stays() {
    let folder = Folder::new().with(
        "a.tex",
        paper("hexdiagram", "\\begin{hexdiagram} size=2 \\end{hexdiagram}"),
    );
    typeset(&folder, "a.tex");
    let changed = folder.text("hexdiagram.sty") + "% Changed.\n";
    folder.write("hexdiagram.sty", &changed);
    assert_eq!(pictures_in(&typeset(&folder, "a.tex")), 1);
    assert_eq!(folder.text("hexdiagram.sty"), changed);
}
