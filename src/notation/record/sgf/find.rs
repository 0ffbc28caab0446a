//! Finds SGF in a text.

use super::tokens::{Token, Tokens};
use crate::source::is_blank;

/// Whether a tree starts here: `(;`, then a property or nothing.
pub(crate) fn starts(text: &str) -> bool {
    let Some(inside) = text.trim_start_matches(is_blank).strip_prefix('(') else {
        return false;
    };
    let Some(node) = inside.trim_start_matches(is_blank).strip_prefix(';') else {
        return false;
    };
    let after_name = node
        .trim_start()
        .trim_start_matches(|letter: char| letter.is_ascii_alphabetic());
    // `(;)` in prose is a wink.
    let is_empty_game = inside
        .strip_prefix(";)")
        .is_some_and(|rest| rest.chars().all(is_blank));
    node.trim_start().starts_with([';', '('])
        || after_name.trim_start().starts_with('[')
        || is_empty_game
}

/// Of the tree that `text` starts with, or of all that is left if it never closes.
pub(in crate::notation::record) fn tree_length(text: &str) -> usize {
    let mut tokens = Tokens::new(text);
    let mut depth = 0_usize;
    for token in tokens.by_ref() {
        match token {
            Token::Open => depth += 1,
            Token::Close if depth <= 1 => break,
            Token::Close => depth -= 1,
            _ => {}
        }
    }
    text.len() - tokens.rest.len()
}

/// Each game's text. What stands between them is skipped.
pub(in crate::notation::record) fn trees(mut text: &str) -> Vec<&str> {
    if text.trim_matches(is_blank) == "(;)" {
        return vec![text.trim_matches(is_blank)];
    }
    let mut trees = Vec::new();
    while let Some(start) =
        memchr::memchr_iter(b'(', text.as_bytes()).find(|at| starts(&text[*at..]))
    {
        let (tree, rest) = text[start..].split_at(tree_length(&text[start..]));
        trees.extend(has_a_known_property(tree).then_some(tree));
        text = rest;
    }
    trees
}

/// Programs have `(;;)` and `(;x[0])` too. A tree with no property at all counts only by itself.
fn has_a_known_property(tree: &str) -> bool {
    const KNOWN: [&str; 10] = ["B", "W", "AB", "AW", "SZ", "GM", "FF", "AP", "LB", "PB"];
    let is_known = |name: &str| {
        let capitals: String = name.chars().filter(char::is_ascii_uppercase).collect();
        KNOWN
            .iter()
            .any(|known| *known == capitals || known.eq_ignore_ascii_case(name))
    };
    Tokens::new(tree).any(|token| matches!(token, Token::Name(name) if is_known(name)))
}

/// The first move or set-up, such as `W[b2]`, in a text that is no part of a tree.
pub(in crate::notation::record) fn first_move_in(text: &str) -> Option<&str> {
    memchr::memchr_iter(b'[', text.as_bytes()).find_map(|open| {
        let before_name =
            text[..open].trim_end_matches(|letter: char| letter.is_ascii_alphabetic());
        let is_move = ["B", "W", "AB", "AW"].contains(&&text[before_name.len()..open]);
        let close = text[open..]
            .bytes()
            .take(16)
            .position(|byte| byte == b']')?;
        is_move.then(|| &text[before_name.len()..=open + close])
    })
}

/// What `CA` says that an SGF file's bytes are. It has to be found before they can be read as text, since in some
/// encodings a character's second byte is a backslash or a bracket.
#[cfg(feature = "files")]
pub(crate) fn declared_encoding(bytes: &[u8]) -> Option<&[u8]> {
    use memchr::memmem::find;
    let head = &bytes[..bytes.len().min(4096)];
    let tree = memchr::memchr_iter(b'(', head)
        .find(|at| head[at + 1..].trim_ascii_start().starts_with(b";"))?;
    let value = &head[tree + find(&head[tree..], b"CA[")? + "CA[".len()..];
    Some(&value[..memchr::memchr(b']', value)?])
}
