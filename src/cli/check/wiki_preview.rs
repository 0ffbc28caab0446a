//! Where MediaWiki, which finds tags and splits their attributes for our extension, forgives less than we do.

use crate::notation::markup::option_values;
use crate::options::{OptionId, Options};
use crate::scan::{Form, Found, Syntax};
use crate::source::{Diagnostic, Passage, is_blank, quoted};

/// A file that MediaWiki is to read.
pub(super) struct WikiPreview<'a> {
    file: &'a str,
    is_export: bool,
}

impl<'a> WikiPreview<'a> {
    /// The preview of `file`, if it is wikitext or a wiki's export.
    pub fn of(file: &'a str, syntax: Syntax, is_export: bool) -> Option<Self> {
        (is_export || syntax == Syntax::Wikitext).then_some(Self { file, is_export })
    }

    /// What the extension will not draw of `found`, or will draw otherwise.
    pub fn differences(&self, found: &Found) -> Vec<Diagnostic> {
        let (Form::Tag { attributes, .. } | Form::OldTag { attributes, .. }) = &found.form else {
            return Vec::new();
        };
        let is_escaped = !self.is_export && !self.file[found.whole.span()].starts_with('<');
        let mut problems = Vec::new();
        if let Some(hint) = why_not_a_tag(found, attributes, is_escaped) {
            let problem = Diagnostic::new("wiki-tag", "MediaWiki will not draw this tag");
            problems.push(problem.with_hint(hint).at(&found.whole));
        }
        problems.extend(misread_attributes(attributes));
        problems
    }
}

/// A hint, if MediaWiki takes the tag for text.
fn why_not_a_tag(found: &Found, attributes: &str, is_escaped: bool) -> Option<&'static str> {
    if is_escaped {
        return Some("write `<` and `>` in place of their entities");
    }
    if attributes.starts_with(|next| !is_space(next)) {
        return Some("put a plain space after the tag's name");
    }
    let (opening, after_opening) = found.whole.split_once('>')?;
    if let Some((_, end_tag)) = after_opening.rsplit_once("</") {
        let is_plain = end_tag.is_ascii();
        return (!is_plain).then_some("remove the special space from its end tag");
    }
    let has_body = matches!(found.form, Form::Tag { body: Some(_), .. });
    if has_body || opening.ends_with('/') {
        None
    } else if opening.trim_end_matches(is_blank).ends_with('/') {
        Some("write `/>` with no space in it")
    } else {
        Some("end it with `/>`")
    }
}

fn misread_attributes(attributes: &Passage) -> Vec<Diagnostic> {
    let ours = option_values(attributes);
    let theirs = wiki_values(attributes);
    let mut problems = Vec::new();
    for option in OptionId::all() {
        let our_value = last_value(&ours, option);
        let their_value = last_value(&theirs, option);
        let (message, place) = match (our_value, their_value) {
            (None, None) => continue,
            (Some(our_value), Some(their_value)) if has_same_words(our_value, their_value) => {
                let size = last_value(&theirs, OptionId::SIZE);
                let problem = joined_lines(option, their_value, size)
                    .or_else(|| dropped_by_old_wikis(option, their_value, attributes));
                problems.extend(problem.map(|problem| problem.at(&attributes.part(their_value))));
                continue;
            }
            (Some(value), None) => (format!("MediaWiki will not see `{}`", option.name), value),
            (_, Some(value)) => (
                format!("MediaWiki will read `{}` as {}", option.name, quoted(value)),
                value,
            ),
        };
        let problem = Diagnostic::new("wiki-attribute", message).with_hint(
            "write each attribute as name=\"value\", with straight quotes and only plain spaces between them",
        );
        problems.push(problem.at(&attributes.part(place)));
    }
    problems.sort_by_key(|problem| (problem.line(), problem.column()));
    problems
}

/// A problem, if `value` draws otherwise once MediaWiki has turned its line ends into spaces.
fn joined_lines(option: OptionId, value: &str, size: Option<&str>) -> Option<Diagnostic> {
    let hint = match option {
        OptionId::VALUES => "write `/` between the rows of a grid, or `&#10;` for each line end",
        OptionId::GAME => "write `&#10;` for each line end",
        _ => return None,
    };
    let joined = value.split_ascii_whitespace().collect::<Vec<_>>().join(" ");
    let picture = |value: &str| {
        let size = size.map_or_else(String::new, |size| format!("size=\"{size}\""));
        let value = value.replace('"', "&quot;");
        let tag = format!("<hexboard {size} {}=\"{value}\"/>", option.name);
        Some(crate::to_svg(&tag, &Options::new()).ok()?.data)
    };
    let has_lines = value.trim().contains(['\n', '\r']);
    (has_lines && picture(value) != picture(&joined)).then(|| {
        let message = format!("MediaWiki will join the lines of `{}`", option.name);
        Diagnostic::new("wiki-attribute", message).with_hint(hint)
    })
}

/// A problem, if MediaWiki 1.23, which HexWiki runs, drops the attribute. Its `value` is a part of `attributes`.
fn dropped_by_old_wikis(option: OptionId, value: &str, attributes: &Passage) -> Option<Diagnostic> {
    let span = attributes.range_of(&attributes.part(value));
    let (before, after) = (&attributes[..span.start], &attributes[span.end..]);
    let is_quote = |character| matches!(character, '"' | '\'');
    let needs_quotes = |next: char| !next.is_ascii() || is_quote(next) || matches!(next, '+' | '=');
    let hint = if !before.ends_with(is_quote) {
        value
            .contains(needs_quotes)
            .then_some("put the value in quotes")?
    } else if value.contains('<') {
        "write `&lt;` for `<`"
    } else {
        let after_quote = after.strip_prefix(is_quote);
        let is_parted = |rest: &str| rest.is_empty() || rest == "/" || rest.starts_with(is_space);
        (!after_quote.is_some_and(is_parted)).then_some("end the value with a quote and a space")?
    };
    let message = format!("MediaWiki 1.23 will not see `{}`", option.name);
    Some(Diagnostic::new("wiki-attribute", message).with_hint(hint))
}

fn last_value<'a>(values: &[(OptionId, &'a str)], option: OptionId) -> Option<&'a str> {
    let (_, value) = values.iter().rfind(|(given, _)| *given == option)?;
    Some(value)
}

fn has_same_words(one: &str, other: &str) -> bool {
    one.split_whitespace().eq(other.split_whitespace())
}

/// The options among `attributes`, as MediaWiki's `Sanitizer::decodeTagAttributes` splits them.
fn wiki_values(attributes: &str) -> Vec<(OptionId, &str)> {
    let parts_names = |next| is_space(next) || next == '/';
    let mut values = Vec::new();
    let mut rest = attributes.trim_start_matches(parts_names);
    while !rest.is_empty() {
        // A name's first character may be `=`.
        let first_length = rest.ceil_char_boundary(1);
        let name_length = rest[first_length..]
            .find(|next| parts_names(next) || next == '=')
            .map_or(rest.len(), |length| first_length + length);
        let (name, after_name) = rest.split_at(name_length);
        let (value, after) = match after_name.trim_start_matches(is_space).strip_prefix('=') {
            Some(after_equals) => wiki_value(after_equals.trim_start_matches(is_space)),
            None => after_name.split_at(0),
        };
        if let Some(option) = OptionId::find(name) {
            values.push((option, value));
        }
        rest = after.trim_start_matches(parts_names);
    }
    values
}

/// The value that `text` starts with, and the rest.
fn wiki_value(text: &str) -> (&str, &str) {
    for quote in ['"', '\''] {
        if let Some(inside) = text.strip_prefix(quote) {
            return inside.split_once(quote).unwrap_or((inside, ""));
        }
    }
    text.split_once(is_space).unwrap_or((text, ""))
}

fn is_space(character: char) -> bool {
    character.is_ascii_whitespace()
}
