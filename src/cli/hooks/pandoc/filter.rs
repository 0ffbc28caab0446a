//! Walks a Pandoc document, and puts figures in place of its diagrams.

use std::path::Path;

use serde_json::{Value, json};

use super::blocks::{BlockDiagram, block_diagram};
use super::diagrams::{Verbatim, inline_diagram};
use super::nodes::{node, plain_text, raw_html};
use super::rows::push_block;
use super::target::Target;
use super::writer::{Writer, error_note};
use crate::cli::hooks::origins::{NO_FILE, Origins};
use crate::cli::report::Failure;
use crate::diagram::{DiagramText, Series, second_caption};
use crate::document::{Figure, FigureMaker, Outcome};
use crate::options::{Float, Options};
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
    has_warned_of_alignment: bool,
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
            has_warned_of_alignment: false,
        }
    }

    /// Reports every diagram's problems, and then fails if one was an error.
    pub fn apply(mut self, document: &mut Value) -> Result<(), Failure> {
        self.walk(document)?;
        if self.has_stepper
            && self.writer.target == Target::Html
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
                self.report_slips(&scan::plain(&Passage::new(NO_FILE, html), Syntax::Html))?;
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
        if let Some(diagram) = block_diagram(block) {
            return Ok(Some(self.draw_block(diagram)?));
        }
        match raw_html(block, "RawBlock") {
            Some(html) => self.raw_block(html),
            None => Ok(None),
        }
    }

    fn raw_block(&mut self, html: &str) -> Result<Option<Vec<Value>>> {
        let text = Passage::new(NO_FILE, html);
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
            blocks.extend(self.draw_block(BlockDiagram {
                source: DiagramText::Found(found),
                caption: None,
                div: None,
            })?);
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

    fn draw_block(&mut self, diagram: BlockDiagram) -> Result<Vec<Value>> {
        let BlockDiagram {
            source,
            caption,
            mut div,
        } = diagram;
        let drawn = self.draw(&source)?;
        // It may hold diagrams of its own.
        let caption = caption
            .map(|mut inlines| self.list(&mut inlines))
            .transpose()?;
        let blocks = match drawn {
            Ok(mut figure) => {
                if let Some(inlines) = &caption {
                    let plain = figure.caption.replace(plain_text(&json!(inlines)));
                    if plain.is_some() {
                        self.warn(&source, second_caption());
                    }
                }
                // The figure takes the div's label, and leaves the div any of its own.
                if let Some(div) = div.as_mut().filter(|div| !div.id.is_empty()) {
                    div.id = figure.id.replace(div.id.clone()).unwrap_or_default();
                }
                self.check_alignment(&source, &figure);
                self.writer.blocks(&figure, caption)
            }
            Err(problem) => {
                let paragraphs = [Some(vec![error_note(&problem, &source)]), caption];
                let paragraphs = paragraphs.into_iter().flatten();
                paragraphs
                    .map(|inlines| node("Para", inlines.into()))
                    .collect()
            }
        };
        Ok(match div.filter(|div| !div.is_empty()) {
            Some(div) => vec![node(
                "Div",
                json!([[div.id, div.classes, div.pairs], blocks]),
            )],
            None => blocks,
        })
    }

    /// Warns once for the whole document.
    fn check_alignment(&mut self, source: &DiagramText, figure: &Figure) {
        let is_aligned = figure.float.is_some_and(|float| float != Float::Inline);
        if is_aligned && !self.writer.target.can_align() && !self.has_warned_of_alignment {
            self.has_warned_of_alignment = true;
            let problem = Diagnostic::new(
                "no-alignment",
                "Pandoc cannot align a figure in this format",
            )
            .with_hint(
                "in a word processor's file, change the style of figures in the reference document",
            );
            self.warn(source, problem);
        }
    }

    /// Of what the diagram itself is not to blame for, so that `strict` does not make it an error.
    fn warn(&self, source: &DiagramText, problem: Diagnostic) {
        let warning = problem.at(source.text()).into_warning();
        self.origins.report(source, &[warning], "", self.options);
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
