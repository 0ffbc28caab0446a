//! Walks a Pandoc document, and puts figures in place of its diagrams.

use serde_json::{Value, json};

use super::attributed::fence_without_braces;
use super::blocks::{BlockDiagram, block_diagram};
use super::diagrams::{Verbatim, has_reference, inline_diagram};
use super::nodes::{kind, node, plain_text, raw_html, span, words};
use super::rows::{centre_rows, push_block};
use super::target::Target;
use super::writer::{Writer, error_note};
use super::{slides, title};
use crate::cli::hooks::origins::{NO_FILE, Origins};
use crate::cli::report::Failure;
use crate::diagram::DiagramText;
use crate::options::Float;
use crate::page::{Dialect, Figure, Page};
use crate::scan::{self, Found, Syntax};
use crate::source::{Diagnostic, Passage, Result};

pub(super) struct Filter<'a> {
    page: &'a mut Page,
    writer: Writer,
    origins: Origins,
    has_failed: bool,
    has_warned_of_alignment: bool,
}

impl<'a> Filter<'a> {
    pub fn new(page: &'a mut Page, writer: Writer, origins: Origins) -> Self {
        Self {
            page,
            writer,
            origins,
            has_failed: false,
            has_warned_of_alignment: false,
        }
    }

    /// Reports every diagram's problems, and then fails if one was an error.
    pub fn apply(mut self, document: &mut Value) -> Result<(), Failure> {
        if has_reference(document) {
            self.page.expect_references();
        }
        self.walk(document);
        if self.writer.target == Target::PowerPoint
            && let Some(blocks) = document["blocks"].as_array_mut()
        {
            let has_figure_nodes = self.writer.has_figure_nodes;
            *blocks = slides::with_pictures_lifted(std::mem::take(blocks), has_figure_nodes);
        }
        if self.page.needs_script()
            && let Some(blocks) = document["blocks"].as_array_mut()
        {
            blocks.extend(self.writer.surrounding_html(&self.page.script()));
        }
        if self.has_failed {
            return Err(Failure::Reported);
        }
        Ok(())
    }

    fn walk(&mut self, value: &mut Value) {
        match value {
            Value::Object(fields) => fields.values_mut().for_each(|field| self.walk(field)),
            Value::Array(items) => *items = self.list(items),
            _ => {}
        }
    }

    /// What replaces a list of blocks, of inlines, or of anything else.
    fn list(&mut self, items: &mut [Value]) -> Vec<Value> {
        let mut replaced = Vec::with_capacity(items.len());
        let mut verbatim = Verbatim::default();
        let has_words = items.iter().any(|item| kind(item) == "Str");
        let mut at = 0;
        while at < items.len() {
            verbatim.advance(&items[at]);
            if !verbatim.is_open()
                && let Some(diagram) = inline_diagram(&items[at..])
            {
                replaced.push(self.draw_inline(&diagram.source, has_words));
                at += diagram.length;
                continue;
            }
            if !verbatim.is_open()
                && let Some(html) = raw_html(&items[at], "RawInline")
            {
                self.report_mistakes(&scan::plain(&Passage::new(NO_FILE, html), Syntax::Html));
            }
            if let Some(blocks) = self.block(&items[at]) {
                for block in blocks {
                    push_block(&mut replaced, block);
                }
            } else {
                self.walk(&mut items[at]);
                replaced.push(items[at].take());
            }
            at += 1;
        }
        centre_rows(&mut replaced);
        replaced
    }

    fn draw_inline(&mut self, source: &DiagramText, is_among_words: bool) -> Value {
        let drawn = self.draw(source);
        // A small picture serves as a word, so its sentence would break if it moved to a slide of its own.
        if self.writer.target == Target::PowerPoint
            && is_among_words
            && let Ok(figure) = &drawn
            && figure.is_small()
            && !figure.is_reference()
        {
            let problem = Diagnostic::new(
                "no-inline-picture",
                "a slide cannot have a picture among words, so it shows the alt text",
            )
            .with_hint(
                "give the diagram an `alt` that fits the sentence, or a paragraph of its own",
            );
            self.warn(source, problem);
            return span("hexboard", words(&figure.alt));
        }
        self.writer.inline(&drawn, source)
    }

    /// What replaces `block`, if it is a diagram or raw HTML that holds any.
    fn block(&mut self, block: &Value) -> Option<Vec<Value>> {
        if let Some(diagram) = block_diagram(block) {
            return Some(self.draw_block(diagram));
        }
        if let Some((source, problem)) = fence_without_braces(block) {
            self.warn(&source, problem);
        }
        self.raw_block(raw_html(block, "RawBlock")?)
    }

    fn raw_block(&mut self, html: &str) -> Option<Vec<Value>> {
        let text = Passage::new(NO_FILE, html);
        let mut diagrams = scan::plain(&text, Syntax::Html);
        self.report_mistakes(&diagrams);
        diagrams.retain(|found| !found.is_mistake());
        if diagrams.is_empty() {
            return None;
        }
        let mut blocks = Vec::new();
        let mut copied = 0;
        // A reference stays in the HTML round it, since a new block would break its sentence.
        let mut prose = String::new();
        for found in diagrams {
            let span = text.range_of(&found.whole);
            prose += &html[std::mem::replace(&mut copied, span.end)..span.start];
            if found.is_reference() {
                let drawn = self.draw(&DiagramText::Found(found));
                prose.extend(drawn.map(|figure| self.writer.reference_in_html(&figure)));
                continue;
            }
            blocks.extend(self.writer.surrounding_html(&std::mem::take(&mut prose)));
            blocks.extend(self.draw_block(BlockDiagram {
                source: DiagramText::Found(found),
                caption: None,
                div: None,
            }));
        }
        blocks.extend(self.writer.surrounding_html(&(prose + &html[copied..])));
        Some(blocks)
    }

    fn report_mistakes(&mut self, found: &[Found]) {
        for mistake in found.iter().filter(|found| found.is_mistake()) {
            // A mistake gives no figure, and its text stays.
            _ = self.draw(&DiagramText::Found(mistake.clone()));
        }
    }

    fn draw_block(&mut self, diagram: BlockDiagram) -> Vec<Value> {
        let BlockDiagram {
            mut source,
            caption,
            mut div,
        } = diagram;
        if let (DiagramText::Found(found), Some(inlines)) = (&mut source, &caption) {
            let words = Passage::new(NO_FILE, plain_text(&json!(inlines)));
            found.change_header(|header| header.strays.extend(header.caption.replace(words)));
        }
        let drawn = self.draw(&source);
        // It may hold diagrams of its own.
        let mut caption = caption.map(|mut inlines| self.list(&mut inlines));
        let blocks = match drawn {
            Ok(mut figure) => {
                match (&figure.title, &mut caption) {
                    (Some(title), Some(inlines)) => {
                        inlines
                            .iter_mut()
                            .for_each(|inline| title::fill(inline, &title.placeholders));
                    }
                    (Some(title), None) => {
                        caption = Some(title::inlines_of_markdown(&title.markdown(Dialect::Html)))
                    }
                    (None, _) => {}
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
        match div.filter(|div| !div.is_empty()) {
            Some(div) => vec![node(
                "Div",
                json!([[div.id, div.classes, div.pairs], blocks]),
            )],
            None => blocks,
        }
    }

    /// Warns, once for the whole document, if the format cannot align `figure`.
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

    /// Warns of something that the diagram itself is not to blame for, so `strict` does not make it an error.
    fn warn(&self, source: &DiagramText, problem: Diagnostic) {
        let warning = problem.at(source.text()).into_warning();
        self.origins.report(source, &[warning], "");
    }

    /// Draws a diagram and reports its problems. An error says why the diagram is bad, which the page then shows.
    fn draw(&mut self, source: &DiagramText) -> Result<Figure> {
        let drawn = self.page.add(source.clone());
        if !drawn.problems.is_empty() {
            self.origins.report(source, &drawn.problems, "");
        }
        self.has_failed |= drawn.problems.iter().any(Diagnostic::is_error);
        drawn.figure
    }
}
