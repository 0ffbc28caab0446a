use crate::support::{Folder, HEXBOARD, assert_holds, project, svg};

fn built(syntax: &str, flags: &[&str], text: &str) -> String {
    Folder::new()
        .pipe(
            HEXBOARD,
            &[&["build", "-", "--syntax", syntax], flags].concat(),
            text.as_bytes(),
        )
        .succeeds()
        .stdout
}

fn html_of(markdown: &str) -> String {
    let mut html = String::new();
    pulldown_cmark::html::push_html(
        &mut html,
        pulldown_cmark::Parser::new_ext(markdown, pulldown_cmark::Options::all()),
    );
    html
}

#[test]
fn diagrams_come_through_markdown_whole_wherever_they_stand() {
    let sample = std::fs::read_to_string(project("examples/sites/mdbook/src/shapes.md")).unwrap();
    let html = format!("<body>{}</body>", html_of(&built("markdown", &[], &sample)));
    let page = roxmltree::Document::parse(&html).unwrap();
    let holders: Vec<&str> = page
        .descendants()
        .filter(|node| node.has_tag_name("svg"))
        .map(|svg| {
            svg.ancestors()
                .map(|node| node.tag_name().name())
                .filter(|name| !["svg", "span", "body", ""].contains(name))
                .last()
                .unwrap()
        })
        .collect();
    assert_eq!(
        holders,
        ["figure", "p", "p", "p", "ul", "ul", "table", "blockquote"]
    );
    assert_holds(
        &html,
        &[
            "Blue: &#42; at a1.\"",
            "<em>sentence</em>",
            "<code>&lt;hexboard size=\"9\"/&gt;</code>",
            "<!-- <hexboard size=\"9\"/> -->",
        ],
    );
    assert_holds(&html, &["id=\"bridge\"", "<figcaption"]);
}

#[test]
fn users_text_stays_text() {
    let text = "*a* [b](c) | `d` &lt;script> {{e}} ''f'' &quot;g www.h.i";
    let markdown = built(
        "markdown",
        &[],
        &format!(
            "| x |\n|---|\n| <hexboard size=1 alt=\"{}\" caption=\"{}\"/> |",
            text.replace('|', "&#124;"),
            text.replace('|', "&#124;")
        ),
    );
    let html = html_of(&markdown);
    let page = roxmltree::Document::parse(&html).unwrap();
    let wanted = text.replace("&lt;", "<").replace("&quot;", "\"");
    assert_eq!(
        page.descendants()
            .filter(|node| {
                node.is_text() && node.text() == Some(&wanted)
                    || node.attribute("aria-label") == Some(&wanted)
            })
            .count(),
        2,
        "{html}"
    );
    assert!(!markdown.contains("{{"));
}

#[test]
fn every_other_byte_stays_in_any_encoding() {
    let (before, tag, after) = ("é\r\n\r\n", "<hexboard size=1\r\n caption=Ω/>", " ü\r\n");
    let figure = built("markdown", &[], &format!("x{tag}"))[1..].to_owned();
    let utf16 = |text: &str| -> Vec<u8> {
        format!("\u{feff}{text}")
            .encode_utf16()
            .flat_map(u16::to_be_bytes)
            .collect()
    };
    let marked = |text: &str| format!("\u{feff}{text}").into_bytes();
    let latin = |text: &str| -> Vec<u8> {
        text.replace('Ω', "&#937;")
            .chars()
            .map(|letter| letter as u8)
            .collect()
    };
    for encode in [&utf16 as &dyn Fn(&str) -> Vec<u8>, &marked, &latin] {
        let run = Folder::new()
            .pipe(
                HEXBOARD,
                &["build", "-"],
                &encode(&format!("{before}{tag}{after}")),
            )
            .succeeds();
        assert!(
            run.bytes == encode(&format!("{before}{figure}{after}")),
            "{}",
            run.stdout
        );
    }
}

#[test]
fn a_folder_is_copied_with_picture_files_and_a_second_run_writes_nothing() {
    let folder = Folder::new()
        .with("docs/a b/page.md", "<hexboard size=2/>\n")
        .with("docs/logo.png", [0, 255])
        .with("docs/index.html", "<p><hexboard size=2/></p>");
    let build = || {
        folder
            .hexboard(&["build", "docs", "-o", "docs/site", "--images", "files"])
            .succeeds()
    };
    build();
    let [name] = &folder.list("docs/site/hexboard")[..] else {
        panic!("equal pictures share a file")
    };
    assert_eq!(
        folder.text(&format!("docs/site/hexboard/{name}")),
        svg("size=2 theme=auto")
    );
    assert_eq!(
        folder.text("docs/site/a b/page.md"),
        format!("![Hex board, 2 by 2.](../hexboard/{name})\n")
    );
    assert_holds(
        &folder.text("docs/site/index.html"),
        &["<p><span", &format!("src=\"hexboard/{name}\"")],
    );
    assert_eq!(folder.bytes("docs/site/logo.png"), [0, 255]);

    let files = ["a b/page.md", "logo.png", &format!("hexboard/{name}")]
        .map(|file| folder.path(&format!("docs/site/{file}")));
    let epoch = std::time::SystemTime::UNIX_EPOCH;
    files.iter().for_each(|file| {
        std::fs::File::options()
            .write(true)
            .open(file)
            .unwrap()
            .set_modified(epoch)
            .unwrap()
    });
    build();
    assert!(
        files
            .iter()
            .all(|file| file.metadata().unwrap().modified().unwrap() == epoch)
    );
    assert_eq!(
        folder.list("docs/site"),
        [
            ".hexboard-output.json",
            "a b",
            "hexboard",
            "index.html",
            "logo.png"
        ]
    );
}

#[test]
fn sources_are_never_overwritten() {
    let folder = Folder::new()
        .with("docs/a.md", "<hexboard size=2/>")
        .with("docs/docs/a.md", "inner");
    folder
        .hexboard(&["build", "docs", "-o", "docs/."])
        .fails(1, &["would overwrite a source"]);
    folder
        .hexboard(&["build", "docs/a.md", "-o", "docs"])
        .fails(1, &["would overwrite a source"]);
    folder
        .hexboard(&["build", "docs", "-o", "."])
        .fails(1, &["would overwrite a source"]);
    folder.hexboard(&["build", "docs"]).fails(2, &["-o DIR"]);
    assert_eq!(folder.text("docs/a.md"), "<hexboard size=2/>");
}

#[test]
fn a_bad_diagram_leaves_a_note_with_its_text_or_fails_under_strict() {
    let folder = Folder::new().with("a.md", "one\n<hexboard size=huge contents='R a1'/> two");
    let run = folder.hexboard(&["build", "a.md"]).succeeds();
    assert_holds(
        &run.stderr,
        &["warning: `huge` is not a valid `size`", "a.md:2:16"],
    );
    assert_holds(
        &html_of(&run.stdout),
        &[
            "one",
            "is not a valid",
            "&lt;hexboard size=huge contents='R a1'/&gt;",
            "two",
        ],
    );
    folder
        .hexboard(&["build", "a.md", "--strict", "-o", "out"])
        .fails(1, &["error: `huge`"]);
    assert!(!folder.path("out").exists());
    folder
        .pipe(
            HEXBOARD,
            &["build", "-"],
            b"<hexboard size=1 contents='R z9' strict/>",
        )
        .fails(1, &["error: `z9`"]);
}

#[test]
fn links_wikitext_and_mdx_have_their_own_forms() {
    let tag = "<hexboard size=2 float=right caption='A|B'/>";
    assert_holds(
        &built("html", &["--images", "links", "--base", "/hex"], tag),
        &["<img src=\"/hex/d/", ".png\"", "float:right"],
    );
    assert_holds(
        &built("wikitext", &[], tag),
        &[
            "[[File:hex-",
            ".png|right|alt=Hex board, 2 by 2.|frame|A&#124;B]]",
        ],
    );
    let folder = Folder::new().with("a.mdx", tag);
    let run = folder
        .hexboard(&[
            "build",
            "a.mdx",
            "--images",
            "files",
            "--image-dir",
            "static/img",
            "--image-url",
            "/img",
        ])
        .succeeds();
    assert_holds(
        &run.stdout,
        &[
            "className=",
            "style={{float:'right',",
            "maxWidth:'100%'",
            "src=\"/img/hex-",
        ],
    );
    assert_eq!(folder.list("static/img").len(), 1);
}

#[test]
fn the_preprocessor_keeps_mdbook_0_4s_keys() {
    let input = r#"[{"root": ".", "config": {"book": {}, "preprocessor": {"hexboard": {"command": "x", "colors": "v-h"}}}},
        {"sections": ["Separator", {"PartTitle": "<hexboard size=1/>"}, {"Chapter": {"content": "", "source_path": null, "sub_items": [
            {"Chapter": {"content": "<hexboard size=1 contents='R a1'/>", "source_path": "a.md", "sub_items": []}}]}}], "__non_exhaustive": null}]"#;
    let run = Folder::new()
        .pipe(HEXBOARD, &["mdbook"], input.as_bytes())
        .succeeds();
    assert_holds(
        &run.stdout,
        &[
            "\"__non_exhaustive\":null",
            "\"PartTitle\":\"<hexboard size=1/>\"",
            "Vertical: a1",
            "\"Separator\"",
        ],
    );
    Folder::new()
        .hexboard(&["mdbook", "supports", "html"])
        .succeeds();
    Folder::new()
        .pipe(HEXBOARD, &["mdbook"], b"[[], 3]")
        .succeeds();
    Folder::new()
        .hexboard(&["mdbook"])
        .fails(1, &["not mdBook's JSON"]);
}

#[test]
fn each_copy_of_a_slip_is_reported_on_its_own_line() {
    let chapter = "<hexboard size=1 contents='R z9'/>\n\n".repeat(3);
    let input = serde_json::json!([
        {"root": ".", "config": {}},
        {"items": [{"Chapter": {"content": chapter, "source_path": "b.md"}}]},
    ]);
    let run = Folder::new()
        .with("src/a.md", &chapter)
        .with("src/b.md", &chapter)
        .pipe(HEXBOARD, &["mdbook"], input.to_string().as_bytes())
        .succeeds();
    assert_holds(&run.stderr, &["b.md:1:", "b.md:3:", "b.md:5:"]);
}
