//! Mistakes between a document's diagrams, and those that only MediaWiki minds.

use hexboard::{Images, Options, Syntax, parse, parse_all, rewrite};

use crate::support::Folder;
use crate::support::wiki_tags::{READ_ALIKE, READ_OTHERWISE};

const MISSPELT: [&str; 11] = [
    "<hexbord size=3/>",
    "< hexboard size=3/>",
    "<HexBaord\n size=\"3\"></HexBaord>",
    "<hxboard size=3/>",
    "<hex-board size=3/>",
    "<hex board size=3/>",
    "<hex size=3/>",
    "<hexboardsize=3/>",
    "</hexboard size=3/>",
    "< hex>R3 C3</hex>",
    "<hxe>R3 C3</hxe>",
];

fn warning_codes(text: &str) -> Vec<String> {
    let diagram = parse(text).unwrap();
    let warnings = diagram.warnings().iter();
    warnings.map(|warning| warning.code().into()).collect()
}

fn export_of(wikitext: &str) -> String {
    let text = wikitext.replace('&', "&amp;").replace('<', "&lt;");
    format!(
        "<mediawiki><page><title>A</title><revision><text>{text}</text></revision></page></mediawiki>"
    )
}

#[test]
fn a_misspelt_tag_alone_is_an_error_with_a_place() {
    for tag in MISSPELT {
        let error = parse(&format!("A\n  {tag}")).unwrap_err();
        assert_eq!(error.code(), "misspelt-tag", "{tag}");
        assert_eq!((error.line(), error.column()), (Some(2), Some(3)));
        assert!(error.hint().unwrap().starts_with("did you mean `<hex"));
        assert_eq!(parse(&export_of(tag)).unwrap_err().page(), Some("A"));
    }
}

#[test]
fn a_misspelt_tag_among_diagrams_is_a_warning_and_stays() {
    for tag in MISSPELT {
        let text = format!("{tag}\n\n<hexboard size=2/>\n\n{tag}");
        assert_eq!(warning_codes(&text), ["misspelt-tag"; 2], "{tag}");
        for syntax in [Syntax::Markdown, Syntax::Html, Syntax::Wikitext] {
            assert_eq!(parse_all(&text, syntax, &Options::new()).len(), 1);
            let page = rewrite(&text, syntax, &Images::Inline, &Options::new()).unwrap();
            assert!(page.text.starts_with(tag) && page.text.ends_with(tag));
            assert_eq!(page.warnings.len(), 2, "{tag}");
        }
    }
}

#[test]
fn prose_and_other_elements_are_no_slips() {
    for text in [
        "<hexagon size=3/>",
        "<keyboard size=3/>",
        "the <hexbord> tag",
        "if a < hexboard and size=3 > b",
        "<h1>Q1</h1><hr size=3>",
        "size=2 is the least",
        "`<hexbord size=3/>`",
    ] {
        let text = format!("<hexboard size=2/> {text}");
        assert_eq!(warning_codes(&text), [""; 0], "{text}");
    }
}

#[test]
fn attributes_after_an_early_end_get_a_warning() {
    for text in [
        "<hexboard size=3> arrows=\"a1--c3\"/>",
        "<hexboard size=3/>\n  contents=\"R a1\">",
        "<hexboard size=3 contents=\"R a1\"> B b2\" />",
        "<hexboard size=3> contents=\"R a1\"",
        "> <hexboard size=3>\n> contents=\"R a1\"\n> />",
    ] {
        assert_eq!(warning_codes(text), ["stray-text"], "{text}");
    }
}

#[test]
fn an_export_that_is_cut_short_says_so() {
    let export = export_of("<hexboard size=2/> é");
    assert_eq!(warning_codes(&export), [""; 0]);
    for cut in export.find("</text>").unwrap()..export.len() {
        assert_eq!(warning_codes(&export[..cut]), ["cut-short"], "{cut}");
    }
    assert_eq!(parse("<mediawiki><page>").unwrap_err().code(), "cut-short");
}

#[test]
fn check_reports_a_slip_beside_a_bad_diagram() {
    let folder = Folder::new().with("a.md", "<hexboard size=x/> <hexbord size=2/>");
    let run = folder
        .hexboard(&["check", "a.md"])
        .fails(1, &["`<hexbord`"]);
    assert!(
        run.stdout
            .starts_with("1 diagram in 1 file: 1 error, 1 warning")
    );
}

#[test]
fn check_alone_reports_what_mediawiki_reads_otherwise() {
    for tag in READ_OTHERWISE {
        let folder = Folder::new()
            .with("a.wiki", tag)
            .with("a.xml", export_of(tag))
            .with("a.html", tag);
        folder
            .hexboard(&["check", "a.wiki"])
            .fails(1, &["MediaWiki will"]);
        folder
            .hexboard(&["check", "a.xml"])
            .fails(1, &["MediaWiki will"]);
        folder.hexboard(&["check", "a.html"]).succeeds();
        let render = ["render", "a.wiki", "--strict", "-o", "a.svg"];
        folder.hexboard(&render).succeeds();
    }
    let folder = Folder::new()
        .with("a.wiki", READ_ALIKE.join("\n"))
        .with("b.wiki", "&lt;hexboard size=2/&gt;");
    folder.hexboard(&["check", "a.wiki"]).succeeds();
    folder
        .hexboard(&["check", "b.wiki"])
        .fails(1, &["their entities"]);
}

#[test]
fn a_wish_for_no_border_is_not_dropped_in_silence() {
    let diagram = hexboard::parse("<hex>R2 C2 B:off</hex>").unwrap();
    assert_eq!(diagram.warnings().len(), 1);
}
