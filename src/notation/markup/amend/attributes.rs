//! One attribute among the others.

use std::ops::Range;

use crate::notation::markup::attributes::{
    DOUBLE_QUOTES, Pair, SINGLE_QUOTES, pairs_for, written_value,
};
use crate::options::OptionId;
use crate::source::Passage;

/// `attributes` with that value, which is markup already, for the option. `None` removes it.
pub(crate) fn with_attribute(
    attributes: &Passage,
    option: OptionId,
    value: Option<&str>,
) -> String {
    let present: Vec<Pair<'_>> = pairs_for(attributes, option).collect();
    match (value, present.last()) {
        (Some(value), Some(pair)) => with_value(attributes, pair, value),
        (Some(value), None) => with_new(attributes, option, value),
        (None, _) => {
            let removal = |pair: &Pair<'_>| (with_space(attributes, pair), "".into());
            attributes.edited(present.iter().map(removal)).to_string()
        }
    }
}

/// The bytes of `pair`, with the space before it.
fn with_space(attributes: &Passage, pair: &Pair<'_>) -> Range<usize> {
    let place = attributes.range_of(pair.written);
    attributes[..place.start].trim_end().len()..place.end
}

fn in_quotes(value: &str) -> String {
    format!("\"{}\"", value.replace('"', "&quot;"))
}

/// `attributes` with a new value in `pair`. The author's quotes stay, if they can hold the value.
fn with_value(attributes: &Passage, pair: &Pair<'_>, value: &str) -> String {
    let old = attributes.range_of(pair.value);
    let opening = attributes[..old.start].chars().next_back().unwrap_or('=');
    let has_double_quotes = DOUBLE_QUOTES.contains(&opening);
    let has_single_quotes = SINGLE_QUOTES.contains(&opening);
    let splice = if has_double_quotes || has_single_quotes && !value.contains(SINGLE_QUOTES) {
        (old, value.into())
    } else if has_single_quotes {
        let end = attributes.range_of(pair.written).end;
        (old.start - opening.len_utf8()..end, in_quotes(value).into())
    } else {
        (old, in_quotes(value).into())
    };
    attributes.edited([splice]).to_string()
}

/// `attributes` with one more. It goes last, unless a mistake such as an unclosed quote would swallow it there.
fn with_new(attributes: &str, option: OptionId, value: &str) -> String {
    let space = if attributes.trim_matches('\n').contains('\n') {
        "\n  "
    } else {
        " "
    };
    let new = format!("{}={}", option.name, in_quotes(value));
    let (before, after) = attributes.split_at(attributes.trim_end().len());
    let at_the_end = format!("{before}{space}{new}{after}");
    if written_value(&at_the_end, option).is_some() {
        return at_the_end;
    }
    let (before, after) = attributes.split_at(attributes.len() - attributes.trim_start().len());
    format!("{before}{new}{space}{after}")
}
