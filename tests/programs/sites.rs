//! Builds each sample in `examples/sites` with the real program.

use crate::chromium::screenshot;
use crate::support::{Folder, Image, RED, assert_holds, project};
use crate::tools;

const BAD: &str = "\n<hexboard size=\"huge\"/>\n";

/// A copy of the sample.
pub fn sample(name: &str) -> Folder {
    let folder = Folder::new();
    folder
        .run(
            "cp",
            &[
                "-r",
                project(&format!("examples/sites/{name}/."))
                    .to_str()
                    .unwrap(),
                ".",
            ],
        )
        .succeeds();
    folder
}

fn tool(name: &str) -> String {
    tools(name).to_str().unwrap().into()
}

/// Gives the file and the line of the last thing added.
fn append(folder: &Folder, name: &str, text: &str) -> String {
    folder.write(name, folder.text(name) + text);
    format!("{name}:{}", folder.text(name).lines().count())
}

pub fn diagrams_in(html: &str) -> usize {
    html.matches("aria-label=\"Hex board").count()
        + html.matches("aria-label=\"Part of a Hex board").count()
}

#[track_caller]
fn assert_no_id_is_repeated(html: &str) {
    let mut seen = std::collections::HashSet::new();
    for rest in html.split(" id=\"").skip(1) {
        let (id, _) = rest.split_once('"').unwrap();
        assert!(seen.insert(id), "{id} is repeated");
    }
}

#[test]
fn mdbook_joins_chapters_with_the_same_diagram() {
    let chapter = "See <hexboard size=3 contents='R 1:a1 b2'/> here.\n";
    let folder = sample("mdbook")
        .with("src/SUMMARY.md", "- [One](one.md)\n- [Two](two.md)\n")
        .with("src/one.md", chapter)
        .with("src/two.md", chapter);
    folder.run(&tool("conda/bin/mdbook"), &["build"]).succeeds();
    let page = folder.text("book/print.html");
    assert_eq!(diagrams_in(&page), 2);
    assert_no_id_is_repeated(&page);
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
fn mdbook() {
    let (folder, mdbook) = (sample("mdbook"), tool("conda/bin/mdbook"));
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

fn printed_text(folder: &Folder, pdf: &str) -> String {
    folder.run("pdftotext", &[pdf, "-"]).succeeds().stdout
}

fn pdflatex(folder: &Folder, name: &str) -> String {
    folder
        .run(
            "pdflatex",
            &[
                "-no-shell-escape",
                "-interaction=nonstopmode",
                "-halt-on-error",
                name,
            ],
        )
        .succeeds();
    folder.text(&name.replace(".tex", ".log"))
}

#[test]
fn pandoc_2_and_3() {
    for pandoc in ["pandoc".to_owned(), tool("conda/bin/pandoc")] {
        let folder = sample("pandoc");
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
fn pandoc_to_typst() {
    let folder = sample("pandoc");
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
        let folder = sample("mediawiki");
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

#[test]
fn latex() {
    let folder = sample("latex");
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
