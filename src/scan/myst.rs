//! Markdown as Sphinx reads it, in which a fence such as `{note}` holds more Markdown.

use super::found::Found;
use super::reference::role_in_myst;
use super::rst::LITERAL_DIRECTIVES;
use super::syntax::Syntax;
use super::{markdown, tags};
use crate::source::Passage;

pub(super) fn find(text: &Passage) -> Vec<Found> {
    let mut code = markdown::code_in_page(text, |myst| as_commonmark(&myst).into());
    for span in code.iter_mut().filter(|code| code.diagram.is_none()) {
        span.diagram = role_in_myst(text, span.span.clone()).map(Box::new);
    }
    tags::find(text, Syntax::Markdown, code)
}

/// A fence that has not been closed yet.
struct Open<'a> {
    marker: &'a str,
    holds_markdown: bool,
}

/// CommonMark with blanks for the fences that hold Markdown, and tildes for the colons of the others.
fn as_commonmark(myst: &str) -> String {
    let mut markdown = String::with_capacity(myst.len());
    let mut open: Vec<Open<'_>> = Vec::new();
    for line in myst.split_inclusive('\n') {
        let Some((marker, info)) = fence(line) else {
            markdown += line;
            continue;
        };
        let holds_markdown = match open.last() {
            Some(last) if info.is_empty() && marker.starts_with(last.marker) => {
                open.pop().is_some_and(|closed| closed.holds_markdown)
            }
            Some(last) if !last.holds_markdown => {
                markdown += line;
                continue;
            }
            _ => {
                let holds_markdown = holds_markdown(marker, info);
                open.push(Open {
                    marker,
                    holds_markdown,
                });
                holds_markdown
            }
        };
        if holds_markdown {
            markdown.extend(
                line.bytes()
                    .map(|byte| if byte == b'\n' { '\n' } else { ' ' }),
            );
        } else {
            markdown += &line.replacen(marker, &marker.replace(':', "~"), 1);
        }
    }
    markdown
}

/// The marker of the fence that `line` opens or closes, and what follows it.
fn fence(line: &str) -> Option<(&str, &str)> {
    let words = line.trim();
    let sign = words
        .chars()
        .next()
        .filter(|first| "`~:".contains(*first))?;
    let info = words.trim_start_matches(sign);
    let marker = &words[..words.len() - info.len()];
    (marker.len() >= 3 && !info.contains("```")).then_some((marker, info.trim_start()))
}

fn holds_markdown(marker: &str, info: &str) -> bool {
    match info.strip_prefix('{').and_then(|rest| rest.split_once('}')) {
        Some((name, _)) => {
            let is_directive = name
                .chars()
                .all(|letter| letter.is_alphanumeric() || "-_:".contains(letter));
            let is_literal =
                ["hexboard", "eval-rst"].contains(&name) || LITERAL_DIRECTIVES.contains(&name);
            is_directive && !is_literal
        }
        None => marker.starts_with(':'),
    }
}
