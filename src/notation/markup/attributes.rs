//! A tag's `name="value"` pairs, as people type and paste them.

use nom::bytes::complete::{take_while, take_while1};
use nom::character::complete::char;
use nom::combinator::opt;
use nom::{IResult, Parser};

use crate::options::{Level, OPTIONS, Options, Spec};
use crate::source::{Diagnostic, Passage, Result, Warnings, is_blank, quoted};

const DOUBLE_QUOTES: [char; 5] = ['"', '“', '”', '„', '″'];
const SINGLE_QUOTES: [char; 4] = ['\'', '‘', '’', '‚'];

#[derive(Default)]
pub(crate) struct Attributes {
    pub level: Level,
    /// The names with a value that are no option, in lower case.
    pub unknown: Vec<String>,
}

/// A name, and whether `=` follows.
fn name(input: &str) -> IResult<&str, (&str, bool)> {
    let name = take_while1(|next| !is_blank(next) && next != '=');
    (name, opt((take_while(is_blank), char('='))))
        .map(|(name, equals)| (name, equals.is_some()))
        .parse(input)
}

fn starts_with_attribute(input: &str) -> bool {
    name(input).is_ok_and(|(_, (name, has_value))| {
        has_value || Spec::named(name).is_some_and(Spec::is_switch)
    })
}

/// Where the first `name=` of a known option starts, in text with no tag.
pub(crate) fn first_attribute(text: &str) -> Option<usize> {
    text.match_indices('=').find_map(|(equals, _)| {
        let before = text[..equals].trim_end_matches(is_blank);
        let lead =
            before.trim_end_matches(|letter: char| letter.is_ascii_alphabetic() || letter == '-');
        let starts_word = lead.is_empty() || lead.ends_with(is_blank);
        (starts_word && Spec::named(&before[lead.len()..]).is_some()).then_some(lead.len())
    })
}

/// The value at the start of `input` and the rest, which is `None` if a quote is never closed.
fn value(input: &str, goes_on: fn(&str) -> bool) -> (&str, Option<&str>) {
    let mut characters = input.chars();
    let (open, inside) = (characters.next().unwrap_or(' '), characters.as_str());
    let Some(quotes) = [&DOUBLE_QUOTES[..], &SINGLE_QUOTES]
        .into_iter()
        .find(|quotes| quotes.contains(&open))
    else {
        let (value, rest) = bare_value(input, goes_on);
        // A semicolon may be the end of an entity.
        let separators: &[char] = if value.contains('&') {
            &[',']
        } else {
            &[',', ';']
        };
        return (value.trim_end_matches(separators), Some(rest));
    };
    // Autocorrect curls some quotes and not others; one that is not followed by an attribute is text.
    let mut inner_is_open = false;
    for (offset, close) in inside.match_indices(quotes) {
        let rest = &inside[offset + close.len()..];
        let is_straight = open.is_ascii() && close.is_ascii();
        let next = rest.trim_start_matches(|next| is_blank(next) || next == ',');
        let ends_value = || {
            let soon = &next[..next.floor_char_boundary(64)];
            next.is_empty() || starts_with_attribute(soon)
        };
        if is_straight || !inner_is_open && ends_value() {
            return (&inside[..offset], Some(rest));
        }
        inner_is_open = matches!(close, "“" | "‘" | "„") && !inner_is_open;
    }
    (inside, None)
}

/// Whether an unquoted value goes on with the word that a text starts with: `contents=R a1`, `size=3 x 4`.
fn continuation(spec: Option<&Spec>) -> fn(&str) -> bool {
    match spec {
        Some(spec) if spec.takes_words() => |_| true,
        Some(spec) if spec.name == "size" => {
            |text| text.starts_with(|next: char| next.is_ascii_digit() || "xX×".contains(next))
        }
        _ => |_| false,
    }
}

fn bare_value(input: &str, goes_on: fn(&str) -> bool) -> (&str, &str) {
    let mut rest = input.trim_start_matches(|next| !is_blank(next));
    loop {
        let next = rest.trim_start_matches(is_blank);
        if !goes_on(next) || next.is_empty() || starts_with_attribute(next) {
            return input.split_at(input.len() - rest.len());
        }
        rest = next.trim_start_matches(|next| !is_blank(next));
    }
}

struct Pair<'a> {
    name: &'a str,
    spec: Option<&'static Spec>,
    has_value: bool,
    value: &'a str,
    is_closed: bool,
    /// From the name to the closing quote.
    written: &'a str,
}

fn pairs(mut input: &str) -> impl Iterator<Item = Pair<'_>> {
    std::iter::from_fn(move || {
        let start = input.trim_start_matches(|next| is_blank(next) || "=,;/".contains(next));
        let (rest, (name, has_value)) = name(start).ok()?;
        let spec = Spec::named(name);
        let (value, rest) = if has_value {
            value(rest.trim_start_matches(is_blank), continuation(spec))
        } else {
            (&rest[..0], Some(rest))
        };
        input = rest.unwrap_or_default();
        Some(Pair {
            name,
            spec,
            has_value,
            value,
            is_closed: rest.is_some(),
            written: &start[..start.len() - input.len()],
        })
    })
}

/// `name="value"`, with a value's later lines under its first.
pub(crate) fn attribute(name: &str, value: &str) -> String {
    format!(
        "{name}=\"{}\"",
        value.replace('\n', &format!("\n{}", " ".repeat(name.len() + 4)))
    )
}

/// `text` with each named attribute set to a value that is markup already, or removed. The rest stays as written.
pub(crate) fn with_attributes(text: &Passage, changes: &[(&str, Option<String>)]) -> String {
    let (mut edits, mut unwritten) = (Vec::new(), changes.to_vec());
    for Pair { name, written, .. } in pairs(text).filter(|pair| {
        changes
            .iter()
            .any(|(name, _)| name.eq_ignore_ascii_case(pair.name))
    }) {
        let (place, change) = (
            text.range_of(written),
            unwritten
                .iter()
                .position(|(known, _)| known.eq_ignore_ascii_case(name)),
        );
        edits.push(match change.map(|index| unwritten.remove(index)) {
            Some((name, Some(value))) => (place, attribute(name, &value).into()),
            _ => (text[..place.start].trim_end().len()..place.end, "".into()),
        });
    }
    let added = unwritten
        .into_iter()
        .filter_map(|(name, value)| Some(format!("\n  {}", attribute(name, &value?))));
    let end = text
        .trim_end()
        .len()
        .max(edits.last().map_or(0, |(place, _)| place.end));
    edits.push((end..end, added.collect::<String>().into()));
    text.edited(edits).to_string()
}

/// Reads `text`, which is what stands between a tag's name and its end.
pub(crate) fn read_attributes(
    text: &Passage,
    options: &Options,
    warnings: &mut Warnings,
) -> Result<Attributes> {
    let (mut known, mut unknown) = (Vec::<(&'static Spec, &str)>::new(), Vec::new());
    for Pair {
        name,
        spec,
        has_value,
        value,
        is_closed,
        ..
    } in pairs(text)
    {
        if !is_closed {
            warnings.push(text, name, || {
                Diagnostic::new(
                    "unclosed",
                    format!("the quote after {} is never closed", quoted(name)),
                )
                .with_hint("add the closing quote; in a value, write `>` as `&gt;`")
            });
        }
        match spec {
            Some(spec) if !has_value && !spec.is_switch() => {
                warnings.push(text, name, || stray(name))
            }
            None if !has_value && name.contains(DOUBLE_QUOTES) => {
                warnings.push(text, name, || stray(name))
            }
            Some(spec) => {
                if known.iter().any(|(earlier, lost)| {
                    earlier.name == spec.name && spec.value_name == "MARKUP" && *lost != value
                }) {
                    warnings.push(text, name, || {
                        Diagnostic::new(
                            "repeated-attribute",
                            format!("only the last `{}` counts", spec.name),
                        )
                        .with_hint("join them in one")
                    });
                }
                known.retain(|(earlier, _)| earlier.name != spec.name);
                known.push((spec, value));
            }
            None => unknown.push((name, has_value)),
        }
    }

    let mut attributes = Attributes::default();
    for (name, has_value) in unknown {
        attributes
            .unknown
            .extend(has_value.then(|| name.to_lowercase()));
        let is_given = |spec: &Spec| known.iter().any(|(given, _)| given.name == spec.name);
        if let Some(meant) = OPTIONS
            .iter()
            .find(|spec| is_near_miss(name, spec.name) && !is_given(spec))
        {
            warnings.push(text, name, || {
                Diagnostic::new(
                    "misspelt-attribute",
                    format!("there is no attribute {}", quoted(name)),
                )
                .with_hint(format!("did you mean `{}`?", meant.name))
            });
        }
    }
    for (spec, value) in known {
        match options.checked(spec, &text.part(value).unescaped()) {
            Ok(entry) => attributes.level.insert(entry),
            Err(problem) if spec.name == "size" => return Err(problem),
            Err(problem) => warnings.push(text, value, || problem),
        }
    }
    Ok(attributes)
}

fn stray(word: &str) -> Diagnostic {
    Diagnostic::new(
        "stray-text",
        format!("{} is no part of an attribute", quoted(word)),
    )
    .with_hint("an attribute is name=\"value\": look for a missing `=` or a stray quote")
}

fn is_near_miss(name: &str, known: &str) -> bool {
    if name.len() < 3 || name.len().abs_diff(known.len()) > 5 {
        return false;
    }
    let name = name.to_ascii_lowercase();
    // The first letter must agree, or `name=` would pass for `game=`.
    let is_slip = name.as_bytes()[0] == known.as_bytes()[0]
        && strsim::osa_distance(&name, known) <= 1 + known.len() / 8;
    is_slip
        || matches!(
            (name.as_str(), known),
            ("coordinates", "coords") | ("colour", "colors")
        )
}
