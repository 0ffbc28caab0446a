//! A page's figures one by one, for a plugin in Rust that puts them into its host's own tree.

use std::collections::BTreeMap;
use std::ops::Range;

use super::core::{Page, PageFigure};
use super::figure::{Images, Pictures};
use crate::diagram::DiagramText;
use crate::options::Options;
use crate::scan::{self, Found, Header, Syntax};
use crate::source::Passage;

/// Draws the diagrams of one page, in order, so that each can extend those before it.
///
/// ```
/// use hexboard::{Figures, Images, Options};
/// let mut figures = Figures::new(&Images::Inline, &Options::new());
/// figures.draw("size=3 contents='R b2'", &[("id", "start")]);
/// let next = figures.draw("contents='B a1'", &[("extends", "start")]);
/// assert!(next.problems().is_empty() && next.block_html().starts_with("<figure"));
/// ```
pub struct Figures {
    options: Options,
    page: Page,
}

impl Figures {
    /// Starts a page that has no diagram yet.
    pub fn new(images: &Images, options: &Options) -> Self {
        let mut page = Page::new(options, Pictures::of(images.clone()));
        // What comes later is not known yet.
        page.expect_references();
        Self {
            options: options.clone(),
            page,
        }
    }

    /// Draws any source of one diagram. `attributes` are options that the host gives it, which count as its own.
    ///
    /// A problem with an attribute has that attribute's name as its [`file`](crate::Diagnostic::file).
    pub fn draw(&mut self, source: &str, attributes: &[(&str, &str)]) -> PageFigure {
        let source = self.options.passage(source);
        if attributes.is_empty() {
            return self.page.add(DiagramText::block(source));
        }
        let mut header = Header::default();
        for &(name, value) in attributes {
            header.add_attribute(Passage::new(name, name), Passage::new(name, value));
        }
        let found = Found::with_header(source.clone(), source, header);
        self.page.add(DiagramText::Found(found))
    }

    /// Draws each tag, fence and `<hexref>` in a part of the page, and gives the bytes of `text` that it replaces.
    ///
    /// A mistake that is no diagram, such as a misspelt tag, has no bytes to replace but only a problem to tell.
    pub fn draw_all(
        &mut self,
        text: &str,
        syntax: Syntax,
    ) -> Vec<(Option<Range<usize>>, PageFigure)> {
        let text = self.options.passage(text);
        let draw = |found: Found| {
            let span = (!found.is_mistake()).then(|| text.range_of(&found.whole));
            (span, self.page.add(DiagramText::Found(found)))
        };
        scan::plain(&text, syntax).into_iter().map(draw).collect()
    }

    /// The `<script>` element that a page needs once, after its last figure that [needs it](crate::Figure::needs_script).
    pub fn script(&mut self) -> String {
        self.page.script()
    }

    /// The files that have been made since the last call, by name. Only [`Images::Files`] makes any.
    pub fn take_files(&mut self) -> BTreeMap<String, Vec<u8>> {
        std::mem::take(&mut self.page.files)
    }
}
