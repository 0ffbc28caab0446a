//! From text to diagrams, or straight to a picture.

use std::ops::Range;

use super::picture::Picture;
use crate::diagram::{Diagram, Input, Resolving, Series};
use crate::options::{Level, Options};
use crate::scan::Syntax;
use crate::source::Result;

/// Reads the one diagram in `source`: a tag, its attributes alone, a document that holds one, a link that
/// [`Diagram::link`] made, or a game as SGF, a site's link or a list of moves.
pub fn parse(source: &str) -> Result<Diagram> {
    parse_with(source, &Options::new())
}

/// As [`parse`], with options that the diagram keeps. Limits, and a `size` that the source lacks, go here.
/// The source may be empty, where `size`, `values` or `game` says what to draw.
pub fn parse_with(source: &str, options: &Options) -> Result<Diagram> {
    let is_all_in_options = source.is_empty()
        && options
            .settle(Level::EMPTY, Level::EMPTY)
            .describes_a_board();
    let input = if is_all_in_options {
        Input::without_text()
    } else {
        Input::of_any_text(&options.passage(source))
    };
    input
        .pick_resolved(
            None,
            "`parse_all` reads them all",
            Series::default(),
            options,
        )?
        .read(options)
}

/// Reads every diagram in a document, in order. A bad one does not stop the rest. One can extend an earlier one.
pub fn parse_all(text: &str, syntax: Syntax, options: &Options) -> Diagrams {
    let input = Input::new(&options.passage(text), syntax);
    Diagrams(input.resolved(options))
}

/// Draws the one diagram in `source` as SVG.
pub fn to_svg(source: &str, options: &Options) -> Result<Picture<String>> {
    parse_with(source, options)?.to_svg(&Options::new())
}

/// Draws the one diagram in `source` as PNG.
#[cfg(feature = "png")]
pub fn to_png(source: &str, options: &Options) -> Result<Picture<Vec<u8>>> {
    parse_with(source, options)?.to_png(&Options::new())
}

/// A document's diagrams, from [`parse_all`]. Each is read when its turn comes.
pub struct Diagrams(Resolving);

impl Diagrams {
    /// Each diagram, bad ones too, with the bytes of the document that it takes up.
    ///
    /// ```
    /// use hexboard::{Options, Syntax};
    /// let page = "Before <hexboard size=2/> after";
    /// let (span, _) = hexboard::parse_all(page, Syntax::Wikitext, &Options::new()).with_spans().next().unwrap();
    /// assert_eq!(&page[span], "<hexboard size=2/>");
    /// ```
    pub fn with_spans(self) -> impl ExactSizeIterator<Item = (Range<usize>, Result<Diagram>)> {
        let options = self.0.options.clone();
        self.0
            .map(move |resolved| (resolved.text.span(), resolved.read(&options)))
    }
}

impl Iterator for Diagrams {
    type Item = Result<Diagram>;

    fn next(&mut self) -> Option<Self::Item> {
        Some(self.0.next()?.read(&self.0.options))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.0.size_hint()
    }
}

impl ExactSizeIterator for Diagrams {}
