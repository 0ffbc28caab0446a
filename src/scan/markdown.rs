//! The parts of Markdown in which tags are text, such as code and a link's title, and its `hexboard` fences.

use std::borrow::Cow;
use std::ops::Range;

use nom::Offset;
use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd};

use super::fence::{fence_diagram, image_diagram};
use super::found::Found;
use super::near_miss::{may_hold_a_tag, may_name_a_diagram};
use super::syntax::Syntax;
use crate::source::Passage;

/// Code, or any other part in which no tag counts.
pub(super) struct Code {
    pub span: Range<usize>,
    /// The diagram, if this is a fence or an image of ours.
    pub diagram: Option<Box<Found>>,
}

impl Code {
    pub fn without_diagram(span: Range<usize>) -> Self {
        Self {
            span,
            diagram: None,
        }
    }

    fn with_diagram(text: &Passage, diagram: Found) -> Self {
        Self {
            span: text.range_of(&diagram.whole),
            diagram: Some(Box::new(diagram)),
        }
    }
}

/// The parts of `text` in which no tag counts, in order.
pub(super) fn code(text: &Passage, syntax: Syntax) -> Vec<Code> {
    let has_fence = || text.contains('`') || text.contains("~~~");
    match syntax {
        Syntax::Markdown if has_fence() || may_hold_a_tag(text) || text.contains(".hexboard") => {
            code_in_page(text, |markdown| markdown)
        }
        // With no `<` there are no HTML blocks, inside which backticks would mean nothing.
        Syntax::Unknown if has_fence() => {
            parse(text, &with_line_feeds(text).replace('<', "x"), syntax)
        }
        _ => Vec::new(),
    }
}

/// The parts of a page in which no tag counts. `translate` gives CommonMark with the same offsets, for what follows the
/// front matter.
pub(super) fn code_in_page(
    text: &Passage,
    translate: fn(Cow<'_, str>) -> Cow<'_, str>,
) -> Vec<Code> {
    let mut markdown = with_line_feeds(text);
    let mut code = Vec::new();
    if let Some(end) = front_matter(&markdown) {
        // Blank lines keep the offsets, and open nothing that could run into the page.
        markdown.to_mut().replace_range(..end, &"\n".repeat(end));
        code.push(Code::without_diagram(0..end));
    }
    code.extend(parse(text, &translate(markdown), Syntax::Markdown));
    code
}

/// `text` with LF for each lone CR, which ends a line in Markdown too, though not for pulldown-cmark's fences.
fn with_line_feeds(text: &str) -> Cow<'_, str> {
    let has_lone_return =
        memchr::memchr_iter(b'\r', text.as_bytes()).any(|at| !text[at + 1..].starts_with('\n'));
    if !has_lone_return {
        return text.into();
    }
    text.split("\r\n")
        .map(|part| part.replace('\r', "\n"))
        .collect::<Vec<_>>()
        .join("\r\n")
        .into()
}

/// The length of the YAML or TOML that a page starts with. HTML in it would break its quoting.
fn front_matter(text: &str) -> Option<usize> {
    let mut lines = text.split_inclusive('\n').peekable();
    let fence = lines.next()?.trim_end();
    if !matches!(fence, "---" | "+++") {
        return None;
    }
    // With a blank line or a tag after it, `---` is a rule.
    let second_line = lines.peek()?;
    if second_line.trim().is_empty() || second_line.starts_with('<') {
        return None;
    }
    let closing = lines.find(|line| line.trim_end() == fence || line.trim_end() == "...")?;
    Some(text.offset(closing) + closing.len())
}

/// Finds the code of `text` by parsing `markdown`, which has the same offsets.
fn parse(text: &Passage, markdown: &str, syntax: Syntax) -> Vec<Code> {
    let indentation_is_code = syntax == Syntax::Markdown;
    let mut code = Vec::new();
    // The pieces of the open fence's body. Between them lie the markers of quotes and lists.
    let mut fence: Option<Vec<Range<usize>>> = None;
    let mut shown = Shown::default();
    let options = Options::ENABLE_TABLES | Options::ENABLE_FOOTNOTES;
    for (event, span) in Parser::new_ext(markdown, options).into_offset_iter() {
        if syntax == Syntax::Markdown {
            code.extend(shown.gap_before(&event, &span, markdown));
        }
        match event {
            Event::Start(Tag::Image { dest_url, .. }) if syntax == Syntax::Markdown => {
                code.push(match image_diagram(text, &text[span.clone()], &dest_url) {
                    Some(diagram) => Code::with_diagram(text, diagram),
                    None => Code::without_diagram(span),
                });
            }
            Event::InlineHtml(html) if is_other_tag_round_a_tag(&html) => {
                code.push(Code::without_diagram(span));
            }
            Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(_))) => fence = Some(Vec::new()),
            Event::Start(Tag::CodeBlock(CodeBlockKind::Indented)) if indentation_is_code => {
                code.push(Code::without_diagram(span));
            }
            Event::Code(_) => code.push(Code::without_diagram(span)),
            Event::Text(_) => {
                if let Some(pieces) = &mut fence {
                    pieces.push(span);
                }
            }
            Event::End(TagEnd::CodeBlock) => {
                if let Some(pieces) = fence.take() {
                    code.push(fenced(text, span, &pieces));
                }
            }
            _ => {}
        }
    }
    code.extend(shown.gap_up_to(markdown.len(), markdown));
    code
}

fn fenced(text: &Passage, span: Range<usize>, pieces: &[Range<usize>]) -> Code {
    let whole = text.part(text[span.clone()].trim_end());
    let first_line = whole.split(['\n', '\r']).next().unwrap_or_default();
    let info = text.part(first_line.trim_start().trim_start_matches(['`', '~', ':']));
    match fence_diagram(whole.clone(), &info, joined(text, pieces, span.start)) {
        Some(diagram) => Code::with_diagram(text, diagram),
        None => Code::without_diagram(span),
    }
}

/// Whether `html` is another element's tag with one of ours inside it. The parser sees through the markers of a block
/// quote, which an HTML tokenizer takes for a tag's end.
fn is_other_tag_round_a_tag(html: &str) -> bool {
    let after_bracket = &html[1..];
    after_bracket.starts_with(|next: char| next.is_ascii_alphabetic())
        && !may_name_a_diagram(after_bracket)
        && may_hold_a_tag(after_bracket)
}

/// Follows the text that a page shows. In its gaps lie links' destinations, titles and reference definitions.
#[derive(Default)]
struct Shown {
    end: usize,
}

impl Shown {
    fn gap_before(
        &mut self,
        event: &Event<'_>,
        span: &Range<usize>,
        markdown: &str,
    ) -> Option<Code> {
        let shown = match event {
            // The parser drops a row's extra cells, which other readers show.
            Event::End(TagEnd::TableRow) => self.end..span.end,
            Event::End(_) => span.end..span.end,
            Event::Start(Tag::CodeBlock(_) | Tag::Image { .. }) => span.clone(),
            Event::Start(_) => span.start..span.start,
            _ => span.clone(),
        };
        let gap = self.gap_up_to(shown.start, markdown);
        self.end = self.end.max(shown.end);
        gap
    }

    /// The gap, if a tag may start in it.
    fn gap_up_to(&self, end: usize, markdown: &str) -> Option<Code> {
        let gap = markdown.get(self.end..end)?;
        gap.contains('<')
            .then(|| Code::without_diagram(self.end..end))
    }
}

/// A fence's body without what lies between its `pieces`.
fn joined(text: &Passage, pieces: &[Range<usize>], fence_start: usize) -> Passage {
    let (Some(first), Some(last)) = (pieces.first(), pieces.last()) else {
        return text.slice(fence_start..fence_start);
    };
    let removals = pieces
        .array_windows()
        .map(|[before, after]| before.end - first.start..after.start - first.start)
        .filter(|gap| !gap.is_empty())
        .map(|gap| (gap, Cow::Borrowed("")));
    text.slice(first.start..last.end).edited(removals)
}
