//! What the targets in `fuzz/` run: each parser, through to the picture. Only fuzzers build this.

use crate::notation::file_text;
use crate::notation::link::{Address, AddressSource, code};
use crate::page::{Edits, Images, Page, Pictures, Reply, Request};
use crate::settings::{Author, Settings};
use crate::source::{Decoded, Passage, Result, splice};
use crate::{Diagram, Format, Limits, Options, Syntax};

/// Small, so that the time goes into parsing.
fn limits() -> Limits {
    Limits {
        max_pixels: 150_000,
        max_side: 14,
        max_source: 1 << 14,
        ..Limits::DEFAULT
    }
}

fn decode(bytes: Vec<u8>) -> String {
    Decoded::new(bytes).text
}

fn options() -> Options {
    Options::new().with_limits(limits())
}

/// Raster formats are slow, so the input's length picks one now and then.
fn draw(diagram: Result<Diagram>, length: usize) {
    let formats = [
        Format::Png,
        Format::Gif,
        Format::Pdf,
        Format::Json,
        Format::Tag,
        Format::Text,
        Format::Html,
        Format::Sgf,
    ];
    let format = formats.get(length % 16).copied().unwrap_or(Format::Svg);
    match diagram.and_then(|diagram| diagram.render(format, &Options::new())) {
        Ok(picture) => picture
            .warnings
            .iter()
            .take(2)
            .for_each(|warning| drop(warning.report())),
        Err(error) => drop(error.report()),
    }
}

fn source(text: &str) {
    crate::parse_all(text, Syntax::Unknown, &options())
        .take(3)
        .for_each(|diagram| draw(diagram, text.len()));
}

/// A tag's attributes.
pub fn markup(data: &[u8]) {
    source(&format!("<hexboard size=4x5 {}/>", decode(data.into())));
}

/// The older tag's body.
pub fn old_markup(data: &[u8]) {
    source(&format!("<hex>{}</hex>", decode(data.into())));
}

/// A game, and after a NUL its options.
pub fn records(data: &[u8]) {
    let text = file_text::decode(data.into());
    match text.split_once('\0') {
        Some((game, attributes)) => source(&format!("{attributes} game=\"{game}\"")),
        None => source(&text),
    }
}

/// Values of any kind, as a file and as the option, with a size and without.
pub fn spreadsheets(data: &[u8]) {
    let text = decode(data.into());
    let as_file = options().with_values_file("values.csv", &text);
    let as_option = options().with("values", &text);
    for options in [as_file, as_option].into_iter().flatten() {
        for source in ["", "size=2x3 contents='R a1'"] {
            draw(crate::parse_with(source, &options), data.len());
        }
    }
}

/// A document in each syntax, read and rewritten.
pub fn documents(data: &[u8]) {
    let text = Passage::new("document", decode(data.into()));
    source(&text);
    for syntax in [
        Syntax::Markdown,
        Syntax::Mdx,
        Syntax::MkDocs,
        Syntax::Myst,
        Syntax::Rst,
        Syntax::Wikitext,
        Syntax::Html,
        Syntax::Latex,
    ] {
        let mut page = Page::new(&options(), Pictures::of(Images::Inline));
        let edits = Edits::new(&mut page, &text, syntax).replacements;
        assert!(splice(data, &text, &edits) == data || !edits.is_empty());
    }
}

fn open(source: AddressSource, query: &str) -> Result<Diagram> {
    Diagram::at_address(&Address::new(source, query), &options())
}

/// A query string.
pub fn queries(data: &[u8]) {
    draw(
        open(AddressSource::None, &String::from_utf8_lossy(data)),
        data.len(),
    );
}

/// The data as a link's code, and as a source that must come back from its link as the same picture.
pub fn links(data: &[u8]) {
    let opened = |code: String| open(AddressSource::Code(code), "");
    let text = decode(data.into());
    draw(opened(text.clone()), data.len());
    if let Ok(diagram) = crate::parse_with(&text, &options()) {
        let again = opened(code::encode(&diagram.self_contained_source())).expect("a link opens");
        let [before, after] = [diagram, again].map(|diagram| {
            diagram
                .to_svg(&Options::new())
                .ok()
                .map(|picture| picture.data)
        });
        assert!(before == after);
    }
}

/// A host's request for a page, as JSON.
pub fn pages(data: &[u8]) {
    let Ok(request) = serde_json::from_slice::<Request>(data) else {
        return;
    };
    let mut settings = Settings::reading_with(|_| Err(std::io::ErrorKind::NotFound.into()));
    settings.options = options();
    if request
        .apply_settings(&mut settings, Author::Visitor)
        .is_ok()
    {
        _ = request.draw(&settings, None, &mut Reply::default(), 1 << 20);
    }
}

/// A text, and after a NUL an edit to make in it. A game that is changed is written and read again.
pub fn edits(data: &[u8]) {
    let text = decode(data.into());
    let (source, edit) = text.split_once('\0').unwrap_or((&text, "null"));
    let source = serde_json::Value::from(source);
    let question = format!(r#"{{"source": {source}, "share": true, "edit": {edit}}}"#);
    _ = crate::edit::ask(&question, &options());
}
