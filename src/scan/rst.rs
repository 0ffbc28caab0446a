//! Sphinx's `.. hexboard::` directives in reStructuredText, outside comments and literal text.

use super::directive::Directive;
use super::found::{Form, Found};
use super::mistake::MistakeKind;
use super::plain::plain;
use super::reference::roles_in_rst;
use super::syntax::Syntax;
use crate::source::Passage;

/// The directives whose content is not reStructuredText.
pub(super) const LITERAL_DIRECTIVES: [&str; 11] = [
    "code",
    "code-block",
    "code-cell",
    "sourcecode",
    "parsed-literal",
    "raw",
    "math",
    "doctest",
    "testcode",
    "testoutput",
    "graphviz",
];
const TAB_WIDTH: usize = 8;

/// What a line does to the indented block after it.
enum Opening<'a> {
    /// Our directive, with the rest of its line, where its content may start.
    Diagram(&'a str),
    /// `.. hexboard:`, which Sphinx drops in silence as a comment.
    MissingColon,
    /// A comment, or a directive that holds code.
    Hidden,
    /// Prose that ends with `::`.
    BeforeLiteral,
    Prose,
}

/// The directives, and any tags in the prose between them, in order.
pub(super) fn find(text: &Passage) -> Vec<Found> {
    // Sphinx ends a line at a lone carriage return too.
    let returns = text.match_indices('\r').map(|(at, _)| at);
    let lone_returns = returns.filter(|at| !text[at + 1..].starts_with('\n'));
    let text = &text.edited(lone_returns.map(|at| (at..at + 1, "\n".into())));
    let mut found = Vec::new();
    let mut prose_start = 0;
    let mut at = 0;
    while let Some(line) = text[at..].split_inclusive('\n').next() {
        let words = without_markers(line);
        let words_start = at + line.len() - words.len();
        let column = width(&text[at..words_start]);
        at += line.len();
        let opening = opening(words.trim_end(), &text[at..]);
        let prose_end = match opening {
            Opening::Prose => continue,
            Opening::BeforeLiteral => at,
            _ => words_start,
        };
        found.extend(in_prose(&text.slice(prose_start..prose_end)));
        at += block_length(&text[at..], column);
        prose_start = at;

        let whole = text.part(text[words_start..at].trim_end());
        match opening {
            Opening::Diagram(first_line) => {
                let block = without_indent(&text.slice(text.range_of(first_line).start..at));
                found.push(Directive::in_rst(&block).diagram(whole));
            }
            Opening::MissingColon => found.push(Found::new(Form::Unclosed("::"), whole)),
            _ => {}
        }
    }
    found.extend(in_prose(&text.slice(prose_start..at)));
    found
}

/// The tags, the roles, and the directives that stand in a table's cells.
fn in_prose(prose: &Passage) -> Vec<Found> {
    let mut found = plain(prose, Syntax::Unknown);
    for (at, directive) in prose.match_indices(".. hexboard::") {
        if prose[..at].ends_with("| ") || prose[..at].ends_with("  ") {
            let place = prose.part(directive);
            found.push(Found::new(Form::Mistake(MistakeKind::InTable), place));
        }
    }
    found.extend(roles_in_rst(prose));
    found.sort_by_key(|found| prose.range_of(&found.whole).start);
    found
}

/// `line` from its first word, past the indent and the markers of lists and fields.
fn without_markers(line: &str) -> &str {
    let mut rest = line.trim_start();
    while let Some((first, after)) = rest.split_once([' ', '\t'])
        && is_marker(first)
    {
        rest = after.trim_start();
    }
    rest
}

fn is_marker(word: &str) -> bool {
    let is_counter = |counter: &str| {
        let is_number = counter.bytes().all(|byte| byte.is_ascii_digit());
        let is_letter = counter.len() == 1 && counter != ".";
        !counter.is_empty() && (is_number || is_letter)
    };
    let counter = word.trim_start_matches('(').strip_suffix(['.', ')']);
    let is_field = word.len() > 2 && word.starts_with(':') && word.ends_with(':');
    matches!(word, "-" | "*" | "+" | "•") || is_field || counter.is_some_and(is_counter)
}

fn opening<'a>(words: &'a str, later_lines: &str) -> Opening<'a> {
    let is_before_blank = || later_lines.lines().next().is_none_or(is_blank);
    let Some(markup) = words.strip_prefix(".. ").or(words.strip_prefix("..\t")) else {
        // Two dots and a blank line are an empty comment, which hides nothing.
        if words == ".." && !is_before_blank() {
            return Opening::Hidden;
        }
        if words.ends_with("::") && is_before_blank() {
            return Opening::BeforeLiteral;
        }
        return Opening::Prose;
    };
    let markup = without_substitution(markup.trim_start());
    if markup.eq_ignore_ascii_case("hexboard:") {
        return Opening::MissingColon;
    }
    let is_footnote = markup.starts_with('[');
    if is_footnote {
        return Opening::Prose;
    }
    let Some((name, rest)) = markup.split_once("::") else {
        return Opening::Hidden;
    };
    let name = name.trim_end().to_ascii_lowercase();
    if name == "hexboard" {
        Opening::Diagram(rest)
    } else if name.contains(' ') || LITERAL_DIRECTIVES.contains(&name.as_str()) {
        Opening::Hidden
    } else {
        Opening::Prose
    }
}

/// `markup` without the `|name|` that makes a directive a substitution.
fn without_substitution(markup: &str) -> &str {
    let named = markup
        .strip_prefix('|')
        .and_then(|rest| rest.split_once('|'));
    named.map_or(markup, |(_, directive)| directive.trim_start())
}

/// The length of the lines at the start of `text` that are blank, or indented beyond `column`.
fn block_length(text: &str, column: usize) -> usize {
    text.split_inclusive('\n')
        .take_while(|line| is_blank(line) || width(indent_of(line)) > column)
        .map(str::len)
        .sum()
}

/// `content` without the indent that the lines below the first share.
fn without_indent(content: &Passage) -> Passage {
    let lines = || content.lines().skip(1).filter(|line| !is_blank(line));
    let shared = lines().map(|line| indent_of(line).len()).min();
    let shared = shared.unwrap_or_default();
    let indents = lines().map(|line| content.range_of(&line[..shared]));
    content.edited(indents.map(|indent| (indent, "".into())))
}

fn is_blank(line: &str) -> bool {
    line.trim().is_empty()
}

fn indent_of(line: &str) -> &str {
    &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
}

fn width(text: &str) -> usize {
    text.chars().fold(0, |column, character| match character {
        '\t' => (column + 1).next_multiple_of(TAB_WIDTH),
        _ => column + 1,
    })
}
