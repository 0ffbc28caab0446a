//! Markdown's code, in which tags are text, and its `hexboard` fences.

use std::borrow::Cow;
use std::ops::Range;

use nom::Offset;
use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd};

use super::any_case::find_any_case;
use super::syntax::Syntax;
use crate::source::Passage;

pub(super) struct Code {
    pub span: Range<usize>,
    /// The body, if this is a `hexboard` fence.
    pub diagram: Option<Passage>,
}

impl Code {
    pub fn without_diagram(span: Range<usize>) -> Self {
        Self {
            span,
            diagram: None,
        }
    }
}

/// The code spans and blocks of `text`, in order.
pub(super) fn code(text: &Passage, syntax: Syntax) -> Vec<Code> {
    let has_fence = || text.contains('`') || text.contains("~~~");
    match syntax {
        Syntax::Markdown if has_fence() || find_any_case(text, "<hex").is_some() => {
            let mut markdown = with_line_feeds(text);
            let mut code = Vec::new();
            if let Some(end) = front_matter(&markdown) {
                // Blank lines keep the offsets, and open nothing that could run into the page.
                markdown.to_mut().replace_range(..end, &"\n".repeat(end));
                code.push(Code::without_diagram(0..end));
            }
            code.extend(parse(text, &markdown, syntax));
            code
        }
        // With no `<` there are no HTML blocks, inside which backticks would mean nothing.
        Syntax::Unknown if has_fence() => {
            parse(text, &with_line_feeds(text).replace('<', "x"), syntax)
        }
        _ => Vec::new(),
    }
}

/// With LF for each lone CR, which ends a line in Markdown too, though not for pulldown-cmark's
/// fences.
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

fn names_hexboard(info: &str) -> bool {
    let language = info
        .trim_start_matches(['{', '.'])
        .split([' ', ',', '{', '}', '\t'])
        .next();
    language.is_some_and(|language| language.eq_ignore_ascii_case("hexboard"))
}

/// `markdown` has the same offsets as `text`.
fn parse(text: &Passage, markdown: &str, syntax: Syntax) -> Vec<Code> {
    let indentation_is_code = syntax == Syntax::Markdown;
    let mut code = Vec::new();
    // The pieces of a `hexboard` fence's body, between which lie the markers of quotes and lists.
    let mut body: Option<Vec<Range<usize>>> = None;
    let options = Options::ENABLE_TABLES | Options::ENABLE_FOOTNOTES;
    for (event, span) in Parser::new_ext(markdown, options).into_offset_iter() {
        match event {
            Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info))) if names_hexboard(&info) => {
                body = Some(Vec::new())
            }
            Event::Start(Tag::CodeBlock(kind)) if kind.is_fenced() || indentation_is_code => {
                code.push(Code::without_diagram(span));
            }
            Event::Code(_) => code.push(Code::without_diagram(span)),
            Event::Text(_) => {
                if let Some(pieces) = &mut body {
                    pieces.push(span);
                }
            }
            Event::End(TagEnd::CodeBlock) => {
                if let Some(pieces) = body.take() {
                    let diagram = Some(joined(text, &pieces, span.start));
                    code.push(Code {
                        span: span.start..span.start + text[span].trim_end().len(),
                        diagram,
                    });
                }
            }
            _ => {}
        }
    }
    code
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
