//! What an SGF file says that a game has no place for, such as ranks and times. A file written from it keeps that.

use std::collections::HashMap;

use super::nodes::OTHER_MOVE;
use super::tokens::{escaped, plain_text};
use super::tree::{Property, Tree, is_move, is_played};
use crate::game::Node;
use crate::source::Passage;

/// The properties that are written anew from the game. `AP` is left out too, since it names the file's writer.
const REWRITTEN: [&str; 25] = [
    "FF", "GM", "CA", "SZ", "AP", "MN", "TE", "BM", "IT", "DO", "AB", "AW", "AE", "SL", "TR", "SQ",
    "CR", "MA", "LB", "AR", "LN", "VW", "C", "PL", OTHER_MOVE,
];
/// These are read only from the first node.
const DETAILS: [&str; 6] = ["PB", "PW", "RE", "EV", "DT", "GC"];

/// The properties as SGF, by where their node starts in the text.
#[derive(Default)]
pub(crate) struct Unread(HashMap<usize, String>);

impl Unread {
    /// A record that is not SGF has none.
    pub fn in_record(text: &Passage) -> Self {
        if !super::starts(text) {
            return Self::default();
        }
        let tree = Tree::parse(text);
        let mut unread = HashMap::new();
        for (index, node) in tree.nodes().iter().enumerate() {
            let Some(first) = node.properties.first() else {
                continue;
            };
            let mut sgf = String::new();
            let mut previous_name = String::new();
            for property in node.properties {
                let Some(name) = kept_name(property, index == 0, tree.is_little_golem) else {
                    continue;
                };
                // The values of one property follow each other.
                if name != previous_name {
                    sgf += &name;
                    previous_name = name;
                }
                let value = plain_text(property.value, tree.is_little_golem);
                sgf.extend(["[", &escaped(&value.unwrap_or_default()), "]"]);
            }
            unread.insert(text.range_of(first.value).start, sgf);
        }
        Self(unread)
    }

    pub(super) fn of(&self, node: &Node) -> &str {
        self.0.get(&node.span.start).map_or("", String::as_str)
    }
}

/// The name to write a property under, unless the game holds it.
fn kept_name(property: &Property<'_>, is_in_root: bool, is_little_golem: bool) -> Option<String> {
    if is_move(property) {
        // This is a resignation. On Little Golem, White is the first colour.
        let is_first_player = (property.name == *b"B ") != is_little_golem;
        return (!is_played(property)).then(|| if is_first_player { "B" } else { "W" }.into());
    }
    let name: String = property.capitals().map(char::from).collect();
    let is_held = REWRITTEN.contains(&&*name) || is_in_root && DETAILS.contains(&&*name);
    (!is_held && !name.is_empty()).then_some(name)
}
