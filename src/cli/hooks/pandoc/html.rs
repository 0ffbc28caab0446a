//! The words of raw HTML, for the formats that cannot hold it.

use html5gum::{DefaultEmitter, Token, Tokenizer};

/// The elements whose tags do not part two words.
const WITHIN_A_LINE: [&[u8]; 12] = [
    b"a", b"b", b"i", b"u", b"s", b"em", b"strong", b"span", b"code", b"sub", b"sup", b"small",
];
const UNSEEN: [&[u8]; 2] = [b"style", b"script"];

/// HTML without its tags, comments, styles and scripts.
pub(super) fn visible_text(html: &str) -> String {
    let mut emitter = DefaultEmitter::default();
    // Without this, a `<` in a script would start a tag.
    emitter.naively_switch_states(true);
    let mut text = String::new();
    let mut is_unseen = false;
    for Ok(token) in Tokenizer::new_with_emitter(html, emitter) {
        match token {
            Token::StartTag(tag) => {
                is_unseen = UNSEEN.contains(&tag.name.as_slice());
                text += gap_at(&tag.name);
            }
            Token::EndTag(tag) => {
                is_unseen = false;
                text += gap_at(&tag.name);
            }
            Token::String(words) if !is_unseen => text += &String::from_utf8_lossy(&words),
            Token::Comment(_) => text.push(' '),
            _ => {}
        }
    }
    text
}

fn gap_at(element: &[u8]) -> &'static str {
    if WITHIN_A_LINE.contains(&element) {
        ""
    } else {
        " "
    }
}
