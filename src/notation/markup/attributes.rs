//! A tag's `name="value"` pairs, as people type and paste them.

use nom::bytes::complete::{take_while, take_while1};
use nom::character::complete::char;
use nom::combinator::opt;
use nom::{IResult, Offset, Parser};

use super::strays::{borrowed_attribute, is_meant, misplaced_contents, names_contents, stray};
use crate::options::{Level, OptionId, Options, ValueKind};
use crate::source::{Diagnostic, Passage, Result, Warnings, is_blank, quoted, starts_line};

pub(super) const DOUBLE_QUOTES: [char; 5] = ['"', '“', '”', '„', '″'];
pub(super) const SINGLE_QUOTES: [char; 4] = ['\'', '‘', '’', '‚'];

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
    let is_switch = |option: OptionId| option.kind == ValueKind::Switch;
    name(input).is_ok_and(|(_, (name, has_value))| {
        has_value || OptionId::find(name).is_some_and(is_switch)
    })
}

/// Where the first `name=` of a known option starts, in text with no tag.
pub(crate) fn first_attribute(text: &str) -> Option<usize> {
    text.match_indices('=').find_map(|(equals, _)| {
        let before = text[..equals].trim_end_matches(is_blank);
        let lead =
            before.trim_end_matches(|letter: char| letter.is_ascii_alphabetic() || letter == '-');
        let starts_word = lead.is_empty() || lead.ends_with(is_blank);
        (starts_word && OptionId::find(&before[lead.len()..]).is_some()).then_some(lead.len())
    })
}

/// The value at the start of `input` and the rest, which is `None` if a quote is never closed.
fn value(input: &str, goes_on: fn(&str) -> bool) -> (&str, Option<&str>) {
    let mut characters = input.chars();
    let open = characters.next().unwrap_or(' ');
    let inside = characters.as_str();
    let Some(quotes) = [&DOUBLE_QUOTES[..], &SINGLE_QUOTES]
        .into_iter()
        .find(|quotes| quotes.contains(&open))
    else {
        let (value, rest) = unquoted_value(input, goes_on);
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
    // Every curly quote starts with this byte, and bytes are much quicker to search than characters.
    const CURLY: u8 = 0xe2;
    for offset in memchr::memchr2_iter(quotes[0] as u8, CURLY, inside.as_bytes()) {
        let close = &inside[offset..inside.ceil_char_boundary(offset + 1)];
        if !close.starts_with(quotes) {
            continue;
        }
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
fn continuation(option: Option<OptionId>) -> fn(&str) -> bool {
    match option.map(|option| option.kind) {
        Some(ValueKind::Words | ValueKind::Markup | ValueKind::Grid | ValueKind::Record) => {
            |_| true
        }
        Some(ValueKind::Size) => {
            |text| text.starts_with(|next: char| next.is_ascii_digit() || "xX×".contains(next))
        }
        _ => |_| false,
    }
}

fn unquoted_value(input: &str, goes_on: fn(&str) -> bool) -> (&str, &str) {
    let mut rest = input.trim_start_matches(|next| !is_blank(next));
    loop {
        let next = rest.trim_start_matches(is_blank);
        if !goes_on(next) || next.is_empty() || starts_with_attribute(next) {
            return input.split_at(input.len() - rest.len());
        }
        rest = next.trim_start_matches(|next| !is_blank(next));
    }
}

pub(super) struct Pair<'a> {
    pub name: &'a str,
    option: Option<OptionId>,
    pub has_value: bool,
    pub value: &'a str,
    is_closed: bool,
    /// The attribute's text, from its name to its closing quote.
    pub written: &'a str,
}

pub(super) fn pairs(mut input: &str) -> impl Iterator<Item = Pair<'_>> {
    std::iter::from_fn(move || {
        let start = input
            .trim_start_matches(|next| is_blank(next) || matches!(next, '=' | ',' | ';' | '/'));
        let (rest, (name, has_value)) = name(start).ok()?;
        let option = OptionId::find(name);
        let (value, rest) = if has_value {
            value(rest.trim_start_matches(is_blank), continuation(option))
        } else {
            (&rest[..0], Some(rest))
        };
        input = rest.unwrap_or_default();
        Some(Pair {
            name,
            option,
            has_value,
            value,
            is_closed: rest.is_some(),
            written: &start[..start.len() - input.len()],
        })
    })
}

/// The options among the attributes in `text`, with their values as written.
pub(crate) fn option_values(text: &str) -> Vec<(OptionId, &str)> {
    pairs(text)
        .filter_map(|pair| Some((pair.option?, pair.value)))
        .collect()
}

/// The value of the last attribute for `option` in `text`, as written.
pub(crate) fn written_value(text: &str, option: OptionId) -> Option<&str> {
    pairs_for(text, option).last().map(|pair| pair.value)
}

/// The attributes in `text` that give `option` a value.
pub(super) fn pairs_for(text: &str, option: OptionId) -> impl Iterator<Item = Pair<'_>> {
    pairs(text).filter(move |pair| pair.has_value && pair.option == Some(option))
}

/// Reads `text`, which is what stands between a tag's name and its end.
pub(crate) fn read_attributes(
    text: &Passage,
    options: &Options,
    warnings: &mut Warnings,
) -> Result<Attributes> {
    let mut known: Vec<(OptionId, &str)> = Vec::new();
    let mut unknown: Vec<Pair<'_>> = Vec::new();
    // Unquoted words in a row are one mistake.
    let mut is_after_stray = false;
    for pair in pairs(text) {
        let name = pair.name;
        is_after_stray &= !pair.has_value;
        if !pair.is_closed {
            warnings.push(text, name, || unclosed_quote(name));
        }
        match pair.option {
            Some(option) if !pair.has_value && option.kind != ValueKind::Switch => {
                warnings.push(text, name, || stray(name));
                is_after_stray = true;
            }
            None if !pair.has_value && is_after_stray => {}
            None if !pair.has_value
                && (name.contains(DOUBLE_QUOTES) || is_meant(text, name, options)) =>
            {
                warnings.push(text, name, || stray(name));
                is_after_stray = true;
            }
            Some(option) => {
                if let Some(index) = known.iter().position(|(earlier, _)| *earlier == option) {
                    let (_, replaced) = known.remove(index);
                    if overrules(option, replaced, pair.value) {
                        warnings.push(text, name, || repeated(option));
                    }
                }
                known.push((option, pair.value));
            }
            None => unknown.push(pair),
        }
    }

    let mut attributes = Attributes::default();
    let is_given = |option: OptionId| known.iter().any(|(given, _)| *given == option);
    for Pair {
        name, has_value, ..
    } in unknown
    {
        if has_value {
            attributes.unknown.push(name.to_lowercase());
        }
        if let Some(problem) = borrowed_attribute(name).filter(|_| has_value) {
            warnings.push(text, name, || problem);
        } else if let Some(problem) = meant_as_an_option(name, is_given) {
            warnings.push(text, name, || problem);
        }
    }
    for (option, value) in known {
        match options.entry(option, &text.part(value).unescaped()) {
            Ok(entry) => attributes.level.insert(entry),
            Err(problem) if option.is_essential => return Err(problem),
            Err(problem) => warnings.push(text, value, || problem),
        }
    }
    Ok(attributes)
}

/// A warning, if a `name` that is no option was most likely meant as one that `is_given` does not have.
pub(crate) fn meant_as_an_option(
    name: &str,
    is_given: impl Fn(OptionId) -> bool,
) -> Option<Diagnostic> {
    let meant =
        OptionId::all().find(|option| is_near_miss(name, option.name) && !is_given(*option));
    match meant {
        Some(meant) => Some(misspelt(name, meant.name)),
        None => names_contents(name).then(|| misplaced_contents(name)),
    }
}

/// A warning, if `name` is a misspelling of one of the `known` names.
pub(crate) fn meant_as_one_of(name: &str, known: &[&str]) -> Option<Diagnostic> {
    let meant = known
        .iter()
        .find(|known| name != **known && is_near_miss(name, known))?;
    Some(misspelt(name, meant))
}

/// Whether `text` is mostly a diagram's attributes. Prose and other programs' settings can have a `size=` too.
pub(crate) fn is_mostly_attributes(text: &str) -> bool {
    outweigh_the_rest(text) || before_caption(text).is_some_and(outweigh_the_rest)
}

/// The lines of attributes, if they say what is on the board and only prose follows them.
fn before_caption(text: &str) -> Option<&str> {
    let valued = || pairs(text).take(1000).filter(|pair| pair.has_value);
    let has_markup = valued()
        .filter_map(|pair| pair.option)
        .any(|option| matches!(option.kind, ValueKind::Markup | ValueKind::Record));
    let last = valued().last()?.written;
    let end = text.offset(last) + last.len();
    let (attributes, caption) = text.split_at(end + text[end..].find(['\n', '\r'])?);
    // A string in a program ends with a quote, and code follows it.
    let is_code = |line: &str| {
        line.contains(['{', '}', '<', '`', '=', '_'])
            || line.starts_with(['"', '\'', ')'])
            || line.ends_with(';')
            || line.contains("()")
    };
    let ends_cleanly = attributes[end..].chars().all(is_blank);
    (has_markup && ends_cleanly && !caption.lines().map(str::trim).any(is_code))
        .then_some(attributes)
}

/// Whether the options in `text` outweigh its other keys and its words.
fn outweigh_the_rest(text: &str) -> bool {
    let (mut ours, mut keys, mut words) = (0, 0, 0);
    for pair in pairs(text).take(1000) {
        let is_first = starts_line(&text[..text.offset(pair.name)]);
        let is_ours = pair.option.is_some() || meant_as_an_option(pair.name, |_| false).is_some();
        match (pair.has_value, is_ours) {
            (true, true) => ours += 1,
            (true, false) => keys += usize::from(is_first || pair.name.contains(['(', '.', '_'])),
            // Cells and keywords that have lost their quotes are no prose.
            (false, _) => {
                words += usize::from(
                    pair.name
                        .chars()
                        .filter(|next| next.is_alphabetic())
                        .count()
                        > 2,
                )
            }
        }
    }
    ours > keys && 2 * ours >= words
}

/// Whether `later` drops anything. Only markup has labels, whose case matters.
fn overrules(option: OptionId, earlier: &str, later: &str) -> bool {
    match option.kind {
        _ if earlier.is_empty() => false,
        ValueKind::Markup => earlier != later,
        _ => !earlier.trim().eq_ignore_ascii_case(later.trim()),
    }
}

fn unclosed_quote(name: &str) -> Diagnostic {
    Diagnostic::new(
        "unclosed",
        format!("the quote after {} is never closed", quoted(name)),
    )
    .with_hint("add the closing quote; in a value, write `>` as `&gt;`")
}

fn repeated(option: OptionId) -> Diagnostic {
    Diagnostic::new(
        "repeated-attribute",
        format!("only the last `{}` counts", option.name),
    )
    .with_hint(match option.kind {
        ValueKind::Markup => "join them in one",
        _ => "remove the one that you do not mean",
    })
}

fn misspelt(name: &str, meant: &str) -> Diagnostic {
    Diagnostic::new(
        "misspelt-attribute",
        format!("there is no attribute {}", quoted(name)),
    )
    .with_hint(format!("did you mean `{meant}`?"))
}

fn is_near_miss(name: &str, known: &str) -> bool {
    if name.len() < 3 || name.len().abs_diff(known.len()) > 5 {
        return false;
    }
    // People bring the dashes along from the command line.
    let name = name.trim_start_matches('-').to_ascii_lowercase();
    // The first letter must agree, or `name=` would pass for `game=`.
    let is_mistake = name.bytes().next() == known.bytes().next()
        && strsim::osa_distance(&name, known) <= 1 + known.len() / 8;
    is_mistake
        || matches!(
            (name.as_str(), known),
            ("coordinates", "coords") | ("colour", "colors")
        )
}
