//! Walks a Pandoc document, and puts figures in place of its diagrams.

use std::path::Path;

use serde_json::Value;

use super::diagrams::{DOCUMENT_NAME, Verbatim, block_diagram, inline_diagram};
use super::nodes::raw_html;
use super::rows::push_block;
use super::writer::Writer;
use crate::cli::hooks::origins::Origins;
use crate::cli::report::Failure;
use crate::diagram::{DiagramText, Series};
use crate::document::{Figure, FigureMaker, Outcome};
use crate::options::Options;
use crate::scan::{self, Found, Syntax};
use crate::source::{Diagnostic, Passage, Result};

pub(super) struct Filter<'a> {
    maker: &'a FigureMaker<'a>,
    options: &'a Options,
    writer: Writer,
    origins: Origins,
    series: Series,
    has_failed: bool,
    has_stepper: bool,
}

impl<'a> Filter<'a> {
    pub fn new(maker: &'a FigureMaker<'a>, options: &'a Options, writer: Writer) -> Self {
        Self {
            maker,
            options,
            writer,
            origins: Origins::under(Path::new(".")),
            series: Series::default(),
            has_failed: false,
            has_stepper: false,
        }
    }

    /// Reports every diagram's problems, and then fails if one was an error.
    pub fn apply(mut self, document: &mut Value) -> Result<(), Failure> {
        self.walk(document)?;
        if self.has_stepper
            && self.writer.is_html
            && let Some(blocks) = document["blocks"].as_array_mut()
        {
            blocks.extend(self.writer.surrounding_html(&self.maker.script()?));
        }
        if self.has_failed {
            return Err(Failure::Reported);
        }
        Ok(())
    }

    fn walk(&mut self, value: &mut Value) -> Result<()> {
        match value {
            Value::Object(fields) => {
                for field in fields.values_mut() {
                    self.walk(field)?;
                }
            }
            Value::Array(items) => *items = self.list(items)?,
            _ => {}
        }
        Ok(())
    }

    /// What replaces a list of blocks, of inlines, or of anything else.
    fn list(&mut self, items: &mut [Value]) -> Result<Vec<Value>> {
        let mut replaced = Vec::with_capacity(items.len());
        let mut verbatim = Verbatim::default();
        let mut at = 0;
        while at < items.len() {
            verbatim.advance(&items[at]);
            if !verbatim.is_open()
                && let Some(diagram) = inline_diagram(&items[at..])
            {
                let figure = self.draw(&diagram.source)?;
                replaced.push(self.writer.inline(&figure, &diagram.source));
                at += diagram.length;
                continue;
            }
            if !verbatim.is_open()
                && let Some(html) = raw_html(&items[at], "RawInline")
            {
                self.report_slips(&scan::plain(
                    &Passage::new(DOCUMENT_NAME, html),
                    Syntax::Html,
                ))?;
            }
            if let Some(blocks) = self.block(&items[at])? {
                for block in blocks {
                    push_block(&mut replaced, block);
                }
            } else {
                self.walk(&mut items[at])?;
                replaced.push(items[at].take());
            }
            at += 1;
        }
        Ok(replaced)
    }

    /// What replaces `block`, if it is a diagram or raw HTML that holds any.
    fn block(&mut self, block: &Value) -> Result<Option<Vec<Value>>> {
        if let Some(source) = block_diagram(block) {
            return Ok(Some(vec![self.draw_block(&source)?]));
        }
        match raw_html(block, "RawBlock") {
            Some(html) => self.raw_block(html),
            None => Ok(None),
        }
    }

    fn raw_block(&mut self, html: &str) -> Result<Option<Vec<Value>>> {
        let text = Passage::new(DOCUMENT_NAME, html);
        let mut diagrams = scan::plain(&text, Syntax::Html);
        self.report_slips(&diagrams)?;
        diagrams.retain(Found::is_diagram);
        if diagrams.is_empty() {
            return Ok(None);
        }
        let mut blocks = Vec::new();
        let mut copied = 0;
        for found in diagrams {
            let span = text.range_of(&found.whole);
            blocks.extend(self.writer.surrounding_html(&html[copied..span.start]));
            blocks.push(self.draw_block(&DiagramText::Found(found))?);
            copied = span.end;
        }
        blocks.extend(self.writer.surrounding_html(&html[copied..]));
        Ok(Some(blocks))
    }

    fn report_slips(&mut self, found: &[Found]) -> Result<()> {
        for slip in found.iter().filter(|found| !found.is_diagram()) {
            // A slip gives no figure, and its text stays.
            _ = self.draw(&DiagramText::Found(slip.clone()))?;
        }
        Ok(())
    }

    fn draw_block(&mut self, source: &DiagramText) -> Result<Value> {
        let figure = self.draw(source)?;
        Ok(self.writer.block(&figure, source))
    }

    /// The outer error is a picture that cannot be stored. The inner one is a bad diagram, which the page shows.
    fn draw(&mut self, source: &DiagramText) -> Result<Result<Figure>> {
        let resolved = source.resolved(&mut self.series, self.options);
        let Outcome { figure, problems } = self.maker.make(&resolved, self.options)?;
        if !problems.is_empty() {
            self.origins.report(source, &problems, "", self.options);
        }
        self.has_failed |= problems.iter().any(Diagnostic::is_error);
        self.has_stepper |= figure.as_ref().is_ok_and(|figure| figure.steps.is_some());
        Ok(figure)
    }
}
