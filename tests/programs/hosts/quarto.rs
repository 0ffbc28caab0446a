//! The extension in Quarto.

use super::samples::{
    BAD, REFERENCE, append, assert_no_id_is_repeated, diagrams_in, printed_text, sample, tool,
    visit,
};
use crate::support::{Folder, Run, assert_holds, project};

/// Runs conda-forge's Quarto, which finds its parts only by the variables of its environment.
fn quarto(folder: &Folder, args: &[&str]) -> Run {
    // The package's own script names this library at the place where it was built.
    let script = r#". "$0/etc/conda/activate.d/quarto.sh"
        QUARTO_DENO_DOM=$0/lib/deno_dom.so exec "$0/bin/quarto" "$@""#;
    folder.run("sh", &[&["-c", script, &tool("quarto")], args].concat())
}

#[test]
fn quarto_numbers_the_figures_of_the_sample() {
    let (folder, extension) = (sample("quarto"), project("integrations/quarto"));
    quarto(
        &folder,
        &["add", extension.to_str().unwrap(), "--no-prompt"],
    )
    .succeeds();
    let log = quarto(&folder, &["render", "article.qmd"])
        .succeeds()
        .stderr;
    assert!(!log.to_lowercase().contains("warn"), "{log}");

    let page = folder.text("article.html");
    assert_eq!(diagrams_in(&page), 5);
    // Quarto gives its own light and dark style sheets the same ids.
    assert_no_id_is_repeated(page.split_once("<body").unwrap().1);
    assert_holds(
        &page,
        &[
            "Figure&nbsp;2</a> goes on",
            "Figure&nbsp;1: The <em>opening</em>",
            "Figure&nbsp;2: A <em>reply</em>",
            "Figure&nbsp;3: Red to play and <strong>win</strong>",
            "(b) Row 3",
            "hexboard.css",
            REFERENCE,
        ],
    );
    visit(&folder, "", "article.html", 2, "quarto");
    assert_holds(
        &printed_text(&folder, "article.pdf"),
        &[
            "Figure 2 goes on",
            "Figure 2: A reply",
            "Red needs b6",
            "Figure 3: Red to play",
            "Figure 4b is",
        ],
    );

    let place = append(&folder, "article.qmd", BAD);
    folder.write("hexboard.toml", "strict = true");
    let run = quarto(&folder, &["render", "article.qmd", "--to", "html"]).fails(1, &[&place]);
    assert!(!run.stderr.contains("traceback"), "{}", run.stderr);
}

#[test]
fn a_books_pdf_has_the_figures_of_a_chapter_in_a_folder() {
    let settings = "project: {type: book}\nbook: {title: Hex, chapters: [index.qmd, part/games.qmd]}\n\
                    filters: [hexboard]\nformat: {pdf: {pdf-engine: pdflatex, latex-auto-install: false}}\n";
    let chapter = "# Games\n\n![First](near.sgf){.hexboard #fig-a}\n\n\
                   ```{.hexboard #fig-b file=near.sgf fig-cap='*Second*'}\nupto=0\n```\n\n\
                   ![Third](opening.sgf){.hexboard #fig-c}\n";
    let folder = sample("quarto")
        .with("_quarto.yml", settings)
        .with("index.qmd", "# Preface\n\nSee @fig-b.\n")
        .with("part/games.qmd", chapter)
        .with("part/near.sgf", "(;GM[11]SZ[3];B[a1])")
        .with("hexboard.toml", "strict = true");
    let extension = project("integrations/quarto/_extensions");
    folder
        .run("cp", &["-r", extension.to_str().unwrap(), "."])
        .succeeds();
    quarto(&folder, &["render"]).succeeds();
    assert_holds(
        &printed_text(&folder, "_book/Hex.pdf"),
        &["See Figure 2.2", "2.1: First", "2.2: Second", "2.3: Third"],
    );
}
