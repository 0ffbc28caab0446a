//! What the Pandoc filter does for slides, for formats that only name their pictures, and for rows in LaTeX.

use super::samples::{off_centre, pdflatex, sample, tool};
use crate::support::{Folder, Run, assert_holds};

fn pandocs() -> [String; 2] {
    ["pandoc".to_owned(), tool("conda/bin/pandoc")]
}

#[track_caller]
fn convert(folder: &Folder, pandoc: &str, args: &[&str]) -> Run {
    let args = [args, &["-F", "pandoc-hexboard", "--wrap=none"]].concat();
    folder.run(pandoc, &args).succeeds()
}

/// Each slide of `a.pptx` as its number of pictures and its words, such as `1: Title|Caption`.
fn slides(folder: &Folder) -> Vec<String> {
    let unpacked = Folder::new().with("a.pptx", folder.bytes("a.pptx"));
    unpacked
        .run("python3", &["-m", "zipfile", "-e", "a.pptx", "."])
        .succeeds();
    let names = (1..).map(|number| format!("ppt/slides/slide{number}.xml"));
    let describe = |name: String| {
        let xml = unpacked.text(&name);
        let slide = roxmltree::Document::parse(&xml).unwrap();
        let named = |name| {
            slide
                .descendants()
                .filter(move |node| node.has_tag_name(name))
        };
        let words: Vec<&str> = named("t").filter_map(|run| run.text()).collect();
        assert_eq!(
            named("pic").count() > 0,
            xml.contains("Hex board"),
            "{name}"
        );
        assert!(!xml.contains("data:"), "{name}");
        format!("{}: {}", named("pic").count(), words.join("|"))
    };
    names
        .take_while(|name| unpacked.path(name).exists())
        .map(describe)
        .collect()
}

#[test]
fn slides_show_every_board_with_its_caption() {
    for pandoc in pandocs() {
        let folder = sample("pandoc");
        assert_eq!(
            convert(&folder, &pandoc, &["slides.md", "-o", "a.pptx"]).stderr,
            ""
        );
        assert_eq!(
            slides(&folder),
            [
                "0: An opening",
                "1: The centre|It is the strongest start|Blue blocks from afar|The |opening",
                "1: A reply|After Red 3, Blue tries again.",
                "1: A puzzle|Find the best move:|Red to play and win",
            ],
            "{pandoc}"
        );
    }
}

#[test]
fn no_board_on_a_slide_is_lost_or_hides_another() {
    let page = "- A list\n\n<hexboard size=3 />\n\n\
                <hexboard size=3 id=fig:a caption=A />\n\n<hexboard size=3 id=fig:b caption=B />\n\n\
                <hexboard size=3 float=inline caption=C /> <hexboard size=3 float=inline caption=D />\n\n\
                ::: columns\n::: column\n<hexboard size=3 caption=E />\n\nLeft\n:::\n::: column\nRight\n:::\n:::\n\n\
                A <hexboard size=1 alt=cell /> here\n";
    for pandoc in pandocs() {
        let folder = Folder::new().with("a.md", page);
        let run = convert(&folder, &pandoc, &["a.md", "-o", "a.pptx"]);
        assert_holds(&run.stderr, &["a picture among words", "a.md:22:"]);
        assert_eq!(
            slides(&folder),
            [
                "1: A list",
                "1: A",
                "1: B",
                "1: C",
                "1: D",
                "0: Left|Right",
                "1: E",
                "0: A cell here"
            ],
            "{pandoc}"
        );
    }
}

#[test]
fn github_and_a_wiki_get_files_of_a_size_in_pixels() {
    for pandoc in pandocs() {
        let folder = Folder::new().with("a.md", "<hexboard size=3 id=three caption=Three />");
        let text = |format| convert(&folder, &pandoc, &["a.md", "-t", format]).stdout;
        let markdown = text("gfm");
        let name = folder.list("hexboard").remove(0);
        assert_holds(
            &markdown,
            &[
                &format!("src=\"hexboard/{name}\""),
                "width=\"190\"",
                "Three",
            ],
        );
        assert_holds(
            &text("mediawiki"),
            &[
                &format!("[[File:{name}|thumb|"),
                "|190px|",
                "|Three]]",
                "id=\"three\"",
            ],
        );
        assert_holds(&text("rst"), &[&format!("hexboard/{name}")]);
    }
}

#[test]
fn a_caption_stays_text_in_wikitext() {
    let page = "<hexboard size=2 caption=\"{{Delete}} [[Category:X]]\" />\n\nA <hexboard size=2 alt=\"a|link=X ]]\" />.";
    for pandoc in ["pandoc".to_owned(), tool("conda/bin/pandoc")] {
        let folder = Folder::new().with("a.md", page);
        let text = convert(&folder, &pandoc, &["a.md", "-t", "mediawiki"]).stdout;
        assert_holds(&text, &["&#123;&#123;Delete", "a&#124;link&#61;X"]);
        assert_eq!(
            ["[[", "]]", "{{"].map(|sign| text.matches(sign).count()),
            [2, 2, 0],
            "{text}"
        );
    }
}

#[test]
fn the_settings_choose_how_pictures_get_in() {
    let files = "images = 'files'\nimage-dir = 'static'\nimage-url = '/hex'";
    let links = "images = 'links'\nbase = 'https://hex.example'";
    for (settings, format, expected) in [
        (files, "gfm", "src=\"/hex/hex-"),
        (files, "html", "src=\"/hex/hex-"),
        (files, "typst", "image(\"static/hex-"),
        (links, "gfm", "src=\"https://hex.example/"),
        (links, "html", "src=\"https://hex.example/"),
        (links, "mediawiki", "[[File:hex-"),
        ("images = 'inline'", "markdown", "(data:image/png"),
    ] {
        let folder = Folder::new()
            .with("a.md", "<hexboard size=3 />")
            .with("hexboard.toml", settings);
        let run = convert(&folder, &tool("conda/bin/pandoc"), &["a.md", "-t", format]);
        assert_holds(&run.stdout, &[expected]);
        assert_eq!(folder.path("static").exists(), settings == files);
    }
}

#[test]
fn a_row_is_centred_in_latex() {
    let page = "<hexboard size=2 float=inline caption=A1 />\n<hexboard size=2 float=inline caption=A2 />\n\nLater\n";
    let folder = Folder::new().with("a.md", page);
    convert(
        &folder,
        &tool("conda/bin/pandoc"),
        &["a.md", "-s", "-o", "a.tex"],
    );
    pdflatex(&folder, "a.tex");
    let offset = off_centre(&folder, "a.pdf", ["A1", "A2"]);
    assert!(offset.abs() < 3.0, "{offset}");
    assert!(off_centre(&folder, "a.pdf", ["Later", "Later"]) < -100.0);
}
