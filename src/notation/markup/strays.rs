//! What stands among a tag's attributes, is no option, and was still meant to be drawn.

use crate::board::Coordinate;
use crate::options::{OptionId, Options};
use crate::source::{Diagnostic, Passage, quoted};

/// The options whose values people write alone, as in `<hexboard size=5 diamond/>`.
const OPTIONS_WITH_CHOICES: [OptionId; 4] = [
    OptionId::ORIENTATION,
    OptionId::THEME,
    OptionId::COORDS,
    OptionId::FLOAT,
];

/// Words for what belongs in `contents` or `moves`.
const CONTENT_WORDS: [&str; 16] = [
    "r", "b", "e", "s", "red", "blue", "black", "white", "empty", "shade", "stone", "stones",
    "label", "labels", "pass", "swap",
];

/// Whether an attribute of this name, as in `red="a1"` or `a1=R`, is meant to place something.
pub(super) fn names_contents(name: &str) -> bool {
    let is_name = |word: &&str| word.eq_ignore_ascii_case(name);
    // Longer names with a number, such as `contents2`, are how editors park text.
    let letters = name.bytes().take_while(u8::is_ascii_alphabetic).count();
    CONTENT_WORDS.iter().any(is_name) || letters == 1 && Coordinate::from_name(name).is_some()
}

/// Whether `word`, a part of `text` with no `=`, looks like a stone, a move, a size or an option.
pub(super) fn is_meant(text: &Passage, word: &str, options: &Options) -> bool {
    let before_colon = word.split(':').next().unwrap_or(word);
    let is_choice = || {
        let mut choosers = OPTIONS_WITH_CHOICES.into_iter();
        choosers.any(|option| options.entry(option, &text.part(word)).is_ok())
    };
    word.contains(|next: char| next.is_ascii_digit())
        || names_contents(before_colon)
        || OptionId::find(before_colon).is_some()
        || is_choice()
}

/// The warning for an attribute that other tags have, such as `align`, and that we spell otherwise.
pub(super) fn borrowed_attribute(name: &str) -> Option<Diagnostic> {
    let hint = match name.to_ascii_lowercase().as_str() {
        "align" => "write float=\"left\", \"right\" or \"center\"",
        "title" => "write caption=\"…\", or heading=\"…\" for words inside the picture",
        "src" | "file" => {
            "a tag names no file: give it a name under [sources] in hexboard.toml, and write extends=\"NAME\""
        }
        _ => return None,
    };
    let message = format!("there is no attribute {}", quoted(name));
    Some(Diagnostic::new("misspelt-attribute", message).with_hint(hint))
}

pub(super) fn stray(word: &str) -> Diagnostic {
    Diagnostic::new(
        "stray-text",
        format!("{} is no part of an attribute", quoted(word)),
    )
    .with_hint("an attribute is name=\"value\": look for a missing `=` or a stray quote")
}

pub(super) fn misplaced_contents(name: &str) -> Diagnostic {
    Diagnostic::new(
        "misspelt-attribute",
        format!("there is no attribute {}", quoted(name)),
    )
    .with_hint("stones, labels and shades go in `contents`, as in contents=\"R a1 B 2:b2 S c3\"")
}
