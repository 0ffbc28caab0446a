//! Finds `<hexboard>`, `<hex>` and `<hexref>` tags outside comments and the elements that keep them as text.

use std::borrow::Cow;

use super::any_case::find_any_case;
use super::element::{find_closing_tag, opens};
use super::found::{Form, Found};
use super::markdown::Code;
use super::mistake::Mistake;
use super::near_miss::{self, starts_like_old_markup};
use super::other_tags::OtherTags;
use super::reference;
use super::syntax::Syntax;
use super::templates::Templates;
use crate::notation::record;
use crate::source::{Passage, is_blank};

fn verbatim_elements(syntax: Syntax) -> &'static [&'static str] {
    match syntax {
        Syntax::Markdown | Syntax::Html => &[
            "nowiki", "pre", "code", "script", "style", "textarea", "title", "xmp",
        ],
        _ => &["nowiki", "pre", "syntaxhighlight", "source"],
    }
}

/// The tags and mistakes of `text` and the diagrams among `code`, in order.
pub(super) fn find(text: &Passage, syntax: Syntax, code: Vec<Code>) -> Vec<Found> {
    let mut scanner = Scanner {
        text,
        syntax,
        never_closed: Vec::new(),
        line: LineStart::default(),
        other_tags: OtherTags::default(),
        templates: Templates::default(),
    };
    let mut found = Vec::new();
    let mut at = 0;
    let end = Code::without_diagram(text.len()..text.len());
    for Code { span, diagram } in code.into_iter().chain([end]) {
        while let Some(offset) = text
            .as_bytes()
            .get(at..span.start)
            .and_then(|bytes| memchr::memchr2(b'<', b'{', bytes))
        {
            let (end, next) = scanner.read(at + offset);
            found.extend(next);
            at = end;
        }
        // Code that starts inside a tag or a comment is not code.
        if at <= span.start {
            at = span.end;
            found.extend(diagram.map(|diagram| *diagram));
        }
    }
    found
}

struct Scanner<'a> {
    text: &'a Passage,
    syntax: Syntax,
    /// Elements with no closing tag ahead, so that the search is made once.
    never_closed: Vec<&'static str>,
    line: LineStart,
    other_tags: OtherTags,
    templates: Templates,
}

/// The block quotes open on the line that was last looked at.
#[derive(Default)]
struct LineStart {
    searched_to: usize,
    quotes: usize,
}

impl Scanner<'_> {
    /// Reads what the `<` or `{` at `start` opens. Gives its end, and the diagram or mistake that it is.
    fn read(&mut self, start: usize) -> (usize, Option<Found>) {
        let rest = &self.text[start..];
        if rest.starts_with('{') {
            let length = match self.syntax {
                Syntax::Wikitext => None,
                _ => self.templates.length(rest),
            };
            return (start + length.unwrap_or(1), None);
        }
        if let Some(comment) = rest.strip_prefix("<!--") {
            let length = self.comment_length(start, comment).unwrap_or(1);
            return (start + length, None);
        }
        if self.syntax == Syntax::Markdown && ends_with_escape(&self.text[..start]) {
            return (start + 1, None);
        }
        let name = ["hexboard", "hex"]
            .into_iter()
            .find(|name| opens(rest, name));
        if let Some((end, form)) = name.and_then(|name| self.diagram(start, name)) {
            let mut found = Found::new(form, self.text.slice(start..end));
            found.mistakes.extend(self.attributes_after(&found, end));
            return (end, Some(found));
        }
        if opens(rest, reference::NAME) {
            let quotes = self.quotes_at(start);
            let unquoted = |part: &str| self.unquoted(part, quotes);
            if let Some((end, found)) = reference::tag(self.text, start, unquoted) {
                return (end, Some(found));
            }
        }
        let verbatim = verbatim_elements(self.syntax)
            .iter()
            .find(|name| opens(rest, name));
        if let Some(length) = verbatim.and_then(|name| self.verbatim_length(rest, name)) {
            return (start + length, None);
        }
        let mistake = near_miss::misspelt_tag(self.text, start);
        let end = self.other_tags.end_of_values(self.text, start, self.syntax);
        (end.unwrap_or(start + 1), mistake.map(Found::from))
    }

    /// The attributes that an early `>` has cut off from `tag`, which runs to `end`.
    fn attributes_after(&self, tag: &Found, end: usize) -> Option<Mistake> {
        if !matches!(tag.form, Form::Tag { body: None, .. }) {
            return None;
        }
        let after = near_miss::up_to_next_tag(&self.text[end..]);
        if after.chars().all(is_blank) {
            return None;
        }
        let is_complete = tag.whole.ends_with("/>") || tag.whole.contains("</");
        near_miss::attributes_after_the_end(&self.unquoted(after, self.line.quotes), is_complete)
    }

    /// The length of the comment at `start`. An unclosed one runs to the end, except in the middle of a line of
    /// Markdown.
    fn comment_length(&mut self, start: usize, comment: &str) -> Option<usize> {
        if !self.never_closed.contains(&"!--") {
            match comment.find("-->") {
                Some(end) => return Some(end + "<!---->".len()),
                None => self.never_closed.push("!--"),
            }
        }
        let starts_line = self.text[..start]
            .trim_end_matches(' ')
            .chars()
            .next_back()
            .is_none_or(|last| last == '\n');
        (self.syntax != Syntax::Markdown || starts_line).then(|| self.text.len() - start)
    }

    fn verbatim_length(&mut self, element: &str, name: &'static str) -> Option<usize> {
        let opening = &element[..1 + element[1..].find(['<', '>'])?];
        if opening.ends_with('/') || self.never_closed.contains(&name) {
            return None;
        }
        let closing = find_closing_tag(element, name);
        if closing.is_none() {
            self.never_closed.push(name);
        }
        Some(closing?.end)
    }

    fn diagram(&mut self, start: usize, name: &'static str) -> Option<(usize, Form)> {
        let after_name = start + 1 + name.len();
        let quotes = self.quotes_at(start);
        // No tag reaches into the next one: that keeps both, and keeps the search linear.
        let reach = &self.text[after_name..after_name + next_opening(&self.text[after_name..])];
        let Some(end) = self.tag_end(reach, quotes) else {
            return reach
                .contains('=')
                .then_some((after_name, Form::Unclosed("/>")));
        };
        let inside = reach[..end].trim_end_matches(is_blank);
        let after = &reach[end + 1..];
        let attributes = self.unquoted(inside.strip_suffix('/').unwrap_or(inside), quotes);
        let opening_end = after_name + end + 1;
        // As in MediaWiki, `/ >` leaves room for an end tag.
        let closing = if reach[..end].ends_with('/') {
            None
        } else {
            find_closing_tag(after, name)
        };
        let body = closing
            .as_ref()
            .map(|closing| self.unquoted(&after[..closing.start], quotes));
        let end = opening_end + closing.map_or(0, |closing| closing.end);

        match (name, body) {
            // Prose about the tags.
            ("hex", Some(body))
                if !body.contains(|letter: char| letter.is_ascii_digit())
                    && body.contains(char::is_lowercase) =>
            {
                None
            }
            ("hexboard", body)
                if inside.is_empty()
                    && body.as_ref().is_none_or(|body| body.chars().all(is_blank)) =>
            {
                None
            }
            ("hex", Some(body)) => Some((end, Form::OldTag { attributes, body })),
            ("hex", None) => {
                starts_like_old_markup(after).then_some((end, Form::Unclosed("</hex>")))
            }
            // Text in the body stays in the document, unless it is the game.
            (_, Some(body)) if !body.chars().all(is_blank) => Some((
                if record::is_a_tags_game(&body) {
                    end
                } else {
                    opening_end
                },
                Form::Tag {
                    attributes,
                    body: Some(body),
                },
            )),
            _ => Some((
                end,
                Form::Tag {
                    attributes,
                    body: None,
                },
            )),
        }
    }

    /// The `>` that ends a tag. MediaWiki takes the first; HTML the first outside quotes.
    fn tag_end(&self, text: &str, quotes: usize) -> Option<usize> {
        let mut markers = quote_markers(text, quotes).peekable();
        let mut first = None;
        let mut quote = None;
        let mut previous = b' ';
        let mut at = 0;
        while let Some(&byte) = text.as_bytes().get(at) {
            match (byte, quote) {
                (b'>', _) if markers.next_if_eq(&at).is_some() => {}
                (b'>', None) => return Some(at),
                (b'>', _)
                    if self.syntax == Syntax::Wikitext
                        || previous == b'/' && ends_line(&text[at + 1..]) =>
                {
                    return Some(at);
                }
                (b'>', _) => first = first.or(Some(at)),
                (b'"' | b'\'', None) if previous == b'=' => quote = Some(byte),
                (_, Some(open)) if byte == open => {
                    // A quote that was never closed pairs with one in the text after the tag.
                    let ends_value = text[at + 1..]
                        .starts_with(|next| is_blank(next) || matches!(next, '/' | '>'));
                    if first.is_some() && !ends_value {
                        return first;
                    }
                    quote = None;
                }
                _ => {}
            }
            if !byte.is_ascii_whitespace() {
                previous = byte;
            }
            at += 1;
            // Most of a tag lies within quotes, where only two bytes matter, and what stands before them.
            if let Some(open) = quote {
                let rest = &text.as_bytes()[at..];
                let skipped = &rest[..memchr::memchr2(open, b'>', rest).unwrap_or(rest.len())];
                previous = skipped.trim_ascii_end().last().copied().unwrap_or(previous);
                at += skipped.len();
            }
        }
        first
    }

    /// How many Markdown block quotes hold the line of `offset`. Offsets only grow.
    fn quotes_at(&mut self, offset: usize) -> usize {
        if !matches!(self.syntax, Syntax::Markdown | Syntax::Unknown) {
            return 0;
        }
        let unseen = &self.text.as_bytes()[self.line.searched_to..offset];
        let line_start =
            memchr::memrchr(b'\n', unseen)
                .map(|end| end + 1)
                .or((self.line.searched_to == 0).then_some(0));
        if let Some(line_start) = line_start {
            let markers = unseen[line_start..]
                .iter()
                .take_while(|byte| b"> \t-*+.)0123456789".contains(byte));
            self.line.quotes = markers.filter(|byte| **byte == b'>').count();
        }
        self.line.searched_to = offset;
        self.line.quotes
    }

    fn unquoted(&self, part: &str, quotes: usize) -> Passage {
        self.text
            .part(part)
            .edited(quote_markers(part, quotes).map(|at| (at..at + 1, Cow::Borrowed(" "))))
    }
}

/// Whether the last character is a backslash that is not itself escaped.
fn ends_with_escape(text: &str) -> bool {
    let backslashes = text.bytes().rev().take_while(|byte| *byte == b'\\');
    backslashes.count() % 2 == 1
}

fn ends_line(text: &str) -> bool {
    text.trim_start_matches([' ', '\t'])
        .chars()
        .next()
        .is_none_or(|next| matches!(next, '\r' | '\n'))
}

/// The offsets of the first `quotes` times `>` on each line of `text` but the first.
fn quote_markers(text: &str, quotes: usize) -> impl Iterator<Item = usize> {
    let bytes = if quotes == 0 { &[] } else { text.as_bytes() };
    memchr::memchr_iter(b'\n', bytes).flat_map(move |end| {
        let lead = (end + 1..bytes.len()).take_while(|at| b"> \t".contains(&bytes[*at]));
        lead.filter(|at| bytes[*at] == b'>').take(quotes)
    })
}

fn next_opening(text: &str) -> usize {
    let mut at = 0;
    while let Some(offset) = find_any_case(&text[at..], "<hex") {
        at += offset;
        if opens(&text[at..], "hexboard") || opens(&text[at..], "hex") {
            return at;
        }
        at += 1;
    }
    text.len()
}
