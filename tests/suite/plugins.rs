//! What the library gives a plugin for a documentation tool.

use hexboard::{Figures, Format, Images, Options, PageFigure, Syntax};

fn files() -> Images {
    Images::Files {
        format: Format::Svg,
        url: "pictures/".into(),
    }
}

fn svg_of(source: &str) -> Vec<u8> {
    hexboard::to_svg(source, &Options::new())
        .unwrap()
        .data
        .into_bytes()
}

fn file_of(figures: &mut Figures, drawn: &PageFigure) -> Vec<u8> {
    let name = drawn.figure().unwrap().file().unwrap();
    figures.take_files().remove(name).unwrap()
}

#[test]
fn attributes_from_the_host_count_as_a_diagrams_own() {
    let mut figures = Figures::new(&files(), &Options::new());
    let given = [("id", "fig:one"), ("orientation", "diamond"), ("upto", "1")];
    let first = figures.draw("size=3 moves='a1 b2' orientation=flat", &given);
    assert_eq!(first.figure().unwrap().id.as_deref(), Some("fig:one"));
    let expected = svg_of("size=3 moves=a1 orientation=diamond theme=auto");
    assert_eq!(file_of(&mut figures, &first), expected);

    let second = figures.draw("\n", &[("extends", "fig:one")]);
    assert_eq!(file_of(&mut figures, &second), expected);
}

#[test]
fn a_problem_with_an_attribute_names_it() {
    let mut figures = Figures::new(&Images::Inline, &Options::new());
    let unknown = figures.draw("size=3", &[("colours", "v-h")]);
    assert!(unknown.figure().is_ok());
    assert_eq!(unknown.problems()[0].file(), Some("colours"));
    assert!(unknown.problems()[0].hint().unwrap().contains("`colors`"));

    let warned = figures.draw("size=3", &[("scale", "<b>")]);
    assert!(warned.figure().is_ok() && warned.problems()[0].file() == Some("scale"));

    let bad = figures.draw("size=3", &[("id", "a"), ("size", "<b>")]);
    assert_eq!(bad.problems()[0].file(), Some("size"));
    assert!(!bad.problems()[0].is_error());
    assert!(bad.block_html().contains("hexboard-error") && !bad.block_html().contains("<b>"));
    assert_eq!(
        figures.draw("extends=a", &[]).problems()[0].code(),
        "bad-base"
    );
}

#[test]
fn every_problem_is_an_error_under_strict() {
    let strict = Options::new().with_default("strict", true).unwrap();
    let drawn = Figures::new(&Images::Inline, &strict).draw("size=2 contents='R z8 z9'", &[]);
    assert_eq!(drawn.problems().len(), 2);
    assert!(drawn.problems().iter().all(|problem| problem.is_error()));
}

#[test]
fn parts_of_a_page_share_their_ids() {
    let mut figures = Figures::new(&Images::Inline, &Options::new());
    figures.draw("size=3 id=a", &[]);
    let text = "See <hexboard extends=a moves=b2 steps=on caption=Next/> and <hexbord size=2/>.";
    let [(span, drawn), (nothing, slip)] = &figures.draw_all(text, Syntax::Markdown)[..] else {
        panic!("a diagram and a slip");
    };
    assert!(text[span.clone().unwrap()].ends_with("Next/>"));
    assert!(drawn.figure().unwrap().has_steps() && figures.script().starts_with("<script>"));
    assert!(drawn.inline_html().contains(">Next<") && !drawn.picture_html().contains(">Next<"));
    assert_eq!((nothing, slip.problems().len()), (&None, 1));
}

#[test]
fn options_alone_can_describe_a_board() {
    let options = Options::new().with("size", 3).unwrap();
    assert_eq!(
        hexboard::to_svg("", &options).unwrap().data.as_bytes(),
        svg_of("size=3")
    );
    assert_eq!(hexboard::parse("").unwrap_err().code(), "no-diagram");
}

#[cfg(feature = "files")]
#[test]
fn settings_can_be_read_where_there_is_no_disk() {
    use std::path::Path;
    let mut settings = hexboard::Settings::reading_with(|path| {
        match &*path.to_string_lossy().replace('\\', "/") {
            "book/hexboard.toml" => Ok("width = 50\n[sources]\nfinal = 'final.sgf'".into()),
            "book/final.sgf" => Ok("(;GM[11]SZ[3];B[b2])".into()),
            _ => Err(std::io::ErrorKind::NotFound.into()),
        }
    });
    let book = Path::new("book");
    settings.add_file(&book.join("hexboard.toml")).unwrap();
    settings.set("scale", "2", book).unwrap();
    settings.insist("orientation", "diamond", book).unwrap();
    let picture = hexboard::to_svg("extends=final orientation=flat", settings.options()).unwrap();
    let expected = svg_of("game='(;GM[11]SZ[3];B[b2])' scale=2 orientation=diamond");
    assert_eq!(picture.data.as_bytes(), expected);
    assert_eq!(settings.files().len(), 2);

    let missing = settings.set("theme", "mine.toml", book).unwrap_err();
    assert_eq!(
        missing.message(),
        crate::support::native("cannot read book/mine.toml: no such file")
    );
}
