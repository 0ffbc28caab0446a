//! Pandoc writes an image's words into `[[File:…]]` as they are, where a wiki would obey any markup in them.

use serde_json::Value;

use super::nodes::{kind, raw_inline};
use crate::page::inert;

/// The signs that start a link, a template, an option, emphasis, a signature or a magic word.
const MARKUP: [&str; 8] = ["[", "]", "{", "}", "|", "''", "~~~", "__"];
/// A caption such as `link=X` is an option.
const OPTION_SIGN: char = '=';

/// Makes every word under `node` plain text for a wiki.
pub(super) fn keep_words_plain(node: &mut Value) {
    if kind(node) == "Str" {
        let word = node["c"].as_str().unwrap_or_default();
        if word.contains(OPTION_SIGN) || MARKUP.iter().any(|sign| word.contains(sign)) {
            *node = raw_inline("mediawiki", &inert(word));
        }
        return;
    }
    match node {
        Value::Array(items) => items.iter_mut().for_each(keep_words_plain),
        Value::Object(fields) => fields.values_mut().for_each(keep_words_plain),
        _ => {}
    }
}
