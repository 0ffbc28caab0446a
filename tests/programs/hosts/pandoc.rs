//! The filter in Pandoc 2 and 3.

use super::samples::{
    BAD, REFERENCE, append, assert_no_id_is_repeated, diagrams_in, pdflatex, printed_text,
    released_sample, sample, tool, visit,
};
use crate::support::{Folder, assert_holds, host_cases};

#[test]
fn pandoc_2_and_3() {
    for pandoc in ["pandoc".to_owned(), tool("conda/bin/pandoc")] {
        let folder = released_sample("pandoc");
        let convert = |flags: &[&str]| {
            folder.run(
                &pandoc,
                &[&["article.md", "--filter", "pandoc-hexboard"], flags].concat(),
            )
        };
        for reader in ["markdown", "gfm+yaml_metadata_block"] {
            let run = convert(&["-f", reader, "-t", "html"]).succeeds();
            assert_eq!(
                (diagrams_in(&run.stdout), &*run.stderr),
                (3, ""),
                "{pandoc} {reader}"
            );
            assert_holds(
                &run.stdout,
                &[
                    "Marked: &#42; at b1, &#42; at a2.",
                    "the same",
                    "<figcaption",
                ],
            );
        }
        for (file, picture) in [("a.epub", ".svg"), ("a.docx", ".png")] {
            assert_eq!(convert(&["-o", file]).succeeds().stderr, "");
            assert_eq!(
                folder
                    .run("python3", &["-m", "zipfile", "-l", file])
                    .stdout
                    .matches(picture)
                    .count(),
                3,
                "{pandoc} {file}"
            );
        }
        let body = convert(&["-t", "latex"]).succeeds().stdout;
        folder.write("a.tex", format!("\\documentclass{{article}}\\usepackage{{graphicx,hyperref}}\\begin{{document}}{body}\\end{{document}}"));
        assert_eq!(
            pdflatex(&folder, "a.tex").matches("<use hexboard/").count(),
            3
        );
        assert_holds(
            &printed_text(&folder, "a.pdf"),
            &["Figure 1: If White takes one *"],
        );

        let pipe = |reader: &str, text: &str| {
            folder
                .pipe(
                    &pandoc,
                    &["-f", reader, "-t", "plain", "--filter", "pandoc-hexboard"],
                    text.as_bytes(),
                )
                .succeeds()
        };
        assert_holds(
            &pipe(
                "gfm",
                "<hexboard size=\"2\" />\nRed &amp; <b>Blue</b> if n < 5.",
            )
            .stdout,
            &["Red & Blue if n < 5."],
        );
        let html = "<div>\n<hexboard size=3/>\n<style>p{}</style><p>o<b>n</b>e</p><p>two</p><img alt='a>b'>\n</div>";
        assert!(pipe("gfm", html).stdout.ends_with("\none two\n"));
        assert_holds(
            &pipe("markdown", "<hex>\nR2 C2\n\nVa1\n</hex>").stderr,
            &["never closed"],
        );

        let place = append(&folder, "article.md", BAD);
        let run = convert(&["-t", "plain"]).succeeds();
        assert_holds(&run.stderr, &[&place]);
        assert_holds(&run.stdout, &["is not a valid", "size=\"huge\""]);
        folder.write("hexboard.toml", "strict = true");
        assert_ne!(convert(&["-t", "html"]).status, 0);
    }
}

#[test]
fn pandoc_keeps_built_and_filtered_pictures_whole() {
    let tag = "<hexboard size=\"3\" contents=\"R 1:a1 b2 E *:c3\" />";
    let captioned = tag.replace("/>", "caption=\"A *star*\" />");
    let page = format!(
        "Before {tag} between {tag} after.\n\n{tag}\n\n{captioned}\n\n- In {tag} a list.\n"
    );
    let folder = Folder::new().with("page.md", page);
    folder.write(
        "built.md",
        folder.hexboard(&["build", "page.md"]).succeeds().stdout,
    );
    for pandoc in ["pandoc".to_owned(), tool("conda/bin/pandoc")] {
        for reader in ["markdown", "gfm"] {
            for input in [
                &["built.md"][..],
                &["page.md", "--filter", "pandoc-hexboard"],
            ] {
                let args = [input, &["--wrap=none", "-f", reader]].concat();
                let html = folder.run(&pandoc, &args).succeeds().stdout;
                assert_eq!(diagrams_in(&html), 5, "{pandoc} {args:?}");
                assert_no_id_is_repeated(&html);

                let body = format!("<body>{html}</body>");
                let document = roxmltree::Document::parse(&body).unwrap();
                let sentence = document.root_element().first_element_child().unwrap();
                let texts = sentence.descendants().filter(|node| node.is_text());
                let words: String = texts.filter_map(|node| node.text()).collect();
                assert_eq!(words, "Before  between  after.", "{pandoc} {args:?}");
                for svg in document
                    .descendants()
                    .filter(|node| node.has_tag_name("svg"))
                {
                    for element in svg.descendants().filter(|node| node.is_element()) {
                        let name = element.tag_name().name();
                        assert!(
                            ["svg", "g", "path"].contains(&name),
                            "{name}: {pandoc} {args:?}"
                        );
                    }
                }
            }
        }
    }
}

#[test]
fn pandoc_to_typst() {
    let folder = released_sample("pandoc");
    folder
        .run(
            &tool("conda/bin/pandoc"),
            &["article.md", "--filter", "pandoc-hexboard", "-o", "a.typ"],
        )
        .succeeds();
    assert_eq!(folder.text("a.typ").matches("<svg").count(), 3);
    folder
        .run(
            &tool("python/bin/python"),
            &["-c", "import typst; typst.compile('a.typ', output='a.pdf')"],
        )
        .succeeds();
    assert_holds(&printed_text(&folder, "a.pdf"), &["If White takes one *"]);
}

#[test]
fn pandoc_from_wikitext() {
    for pandoc in ["pandoc".to_owned(), tool("conda/bin/pandoc")] {
        let folder = released_sample("mediawiki");
        folder
            .hexboard(&["build", "Bridge.wiki", "-o", "built", "--format", "png"])
            .succeeds();
        let run = folder.run(
            &pandoc,
            &[
                "-f",
                "mediawiki",
                "built/Bridge.wiki",
                "--resource-path",
                "built/hexboard",
                "-o",
                "a.docx",
            ],
        );
        assert_eq!(run.succeeds().stderr, "");
        assert_eq!(
            folder
                .run("python3", &["-m", "zipfile", "-l", "a.docx"])
                .stdout
                .matches(".png")
                .count(),
            4
        );
    }
}

const FIGURES: [&str; 3] = ["figures.md", "--filter", "pandoc-hexboard"];

#[test]
fn pandocs_own_attributes_captions_and_files_count() {
    for (pandoc, name) in [
        ("pandoc".to_owned(), "pandoc-2"),
        (tool("conda/bin/pandoc"), "pandoc-3"),
    ] {
        let folder = sample("pandoc");
        let convert = |flags: &[&str]| folder.run(&pandoc, &[&FIGURES, flags].concat()).succeeds();
        assert_eq!(convert(&["-s", "--wrap=none", "-o", "a.html"]).stderr, "");
        let page = folder.text("a.html");
        assert_eq!(diagrams_in(&page), 6);
        assert_no_id_is_repeated(&page);
        assert_holds(
            &page,
            &[
                "id=\"fig:one\"",
                "id=\"fig:game\"",
                "id=\"fig:reply\"",
                "A plain *caption*",
                "The <em>opening</em> on <",
                "A <strong>reply</strong>",
                "margin:1em auto",
                "float:right",
                REFERENCE,
            ],
        );
        visit(&folder, "", "a.html", 2, name);

        assert_eq!(convert(&["-s", "-o", "a.tex"]).stderr, "");
        let log = pdflatex(&folder, "a.tex");
        assert!(!log.contains("Overfull"), "{log}");
        assert_holds(
            &folder.text("a.tex"),
            &["\\label{fig:game}", "\\raggedleft"],
        );
        assert_holds(
            &printed_text(&folder, "a.pdf"),
            &[
                "Figure 2: The opening on 7",
                "Red needs b6",
                "Red to play and win",
            ],
        );

        assert_eq!(convert(&["-o", "a.epub"]).stderr, "");
        assert_holds(
            &convert(&["-o", "a.docx"]).stderr,
            &["cannot align", "figures.md:13:"],
        );
    }
}

#[test]
fn what_pandocs_attributes_get_wrong_is_reported_at_its_line() {
    let page = "```{#a .hexboard}\nsize=2\n```\n\n\
                ```{#b .hexboard .wide uptoo=1}\nsize=2\n```\n\n\
                ![Lost](lost.sgf){.hexboard}\n\n\
                ::: figure\n```{.hexboard width=half caption=One}\nsize=2\n```\n\nTwo\n:::\n";
    let folder = Folder::new().with("page.md", page);
    let places = ["page.md:5:24", "page.md:9:9", "page.md:12:21"];
    assert_holds(&folder.hexboard(&["check", "page.md"]).stderr, &places);
    for pandoc in ["pandoc".to_owned(), tool("conda/bin/pandoc")] {
        let run = folder
            .run(&pandoc, &["page.md", "-F", "pandoc-hexboard"])
            .succeeds();
        assert_holds(&run.stderr, &places);
        assert_holds(&run.stderr, &["the figure has another"]);
        assert!(!run.stderr.contains("<pandoc>"), "{}", run.stderr);
        assert_holds(&run.stdout, &["Lost", "Two"]);

        let gfm = folder.run(&pandoc, &["page.md", "-f", "gfm", "-F", "pandoc-hexboard"]);
        assert_holds(&gfm.succeeds().stderr, &["page.md:", "does not count here"]);
    }
}

#[test]
fn the_metadata_can_name_sources() {
    let page = "---\nhexboard:\n  sources:\n    my_game: opening.sgf\n---\n\n<hexboard extends=my_game upto=1 />\n";
    let folder = sample("pandoc").with("page.md", page);
    for pandoc in ["pandoc".to_owned(), tool("conda/bin/pandoc")] {
        let run = folder
            .run(&pandoc, &["page.md", "-F", "pandoc-hexboard"])
            .succeeds();
        assert_eq!(run.stderr, "");
        assert_holds(&run.stdout, &["7 by 7", "d4"]);
    }
}

#[test]
fn pandoc_crossref_numbers_the_figures() {
    let folder = sample("pandoc");
    let crossref = tool("crossref/bin/pandoc-crossref");
    let convert = |format: &str| {
        let flags = [
            "--filter",
            &crossref,
            "--wrap=none",
            "--mathml",
            "-t",
            format,
        ];
        let run = folder.run(
            &tool("crossref/bin/pandoc"),
            &[&FIGURES[..], &flags].concat(),
        );
        assert!(!run.stderr.contains("Undefined"), "{}", run.stderr);
        run.succeeds().stdout
    };
    let page = convert("html");
    assert_eq!(diagrams_in(&page), 6);
    assert_holds(
        &page,
        &["fig.\u{a0}2 comes from", "Figure 3: A <strong>reply"],
    );
    assert_holds(
        &convert("latex"),
        &["\\ref{fig:reply}", "\\label{fig:reply}"],
    );
}

#[test]
fn typst_takes_pandocs_labels_and_alignment() {
    let folder = sample("pandoc");
    let flags = [&FIGURES[..], &["-s", "-o", "a.typ"]].concat();
    folder.run(&tool("conda/bin/pandoc"), &flags).succeeds();
    let compile = "import typst; typst.compile('a.typ', output='a.pdf')";
    folder
        .run(&tool("python/bin/python"), &["-c", compile])
        .succeeds();
    assert_holds(
        &printed_text(&folder, "a.pdf"),
        &["comes from a file", "A reply"],
    );
    assert_holds(&folder.text("a.typ"), &["<fig:game>", "align(right)"]);
}

#[test]
fn pandoc_agrees_on_the_table_of_cases() {
    for pandoc in ["pandoc".to_owned(), tool("conda/bin/pandoc")] {
        for (case, folder) in host_cases::all() {
            let command = format!("cd site && '{pandoc}' page.md --wrap=none -F pandoc-hexboard");
            let run = folder.run("sh", &["-c", &command]).succeeds();
            case.assert_page(&run.stdout);
            case.assert_problems(&run.stderr);
        }
        let without_braces = b"```hexboard upto=1\nsize=2\n```\n";
        let run = Folder::new().pipe(&pandoc, &["-F", "pandoc-hexboard"], without_braces);
        assert_holds(&run.stderr, &["in braces"]);
    }
}
