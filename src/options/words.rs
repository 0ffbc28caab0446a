//! The few words that a reader sees in a figure. The settings can replace them, for other languages.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::source::{Diagnostic, Result, choices, quoted};
use crate::theme::PlayerColor;

/// Each word's key under `[words]`, and its English. `templates/steps.js` fills in the braces.
const ENGLISH: [(&str, &str); 34] = [
    ("red", "Red"),
    ("blue", "Blue"),
    ("black", "Black"),
    ("white", "White"),
    ("vertical", "Vertical"),
    ("horizontal", "Horizontal"),
    ("to-play", "to play"),
    ("move", "Move {number}: {player} {move}"),
    ("swap", "swaps"),
    ("swap-sides", "swaps sides"),
    ("pass", "passes"),
    ("other", "plays elsewhere"),
    ("side-line", "(side line)"),
    ("start", "Start"),
    ("previous", "Previous move"),
    ("next", "Next move"),
    ("end", "End"),
    ("leave", "Back to the fork"),
    ("more", "More"),
    ("close", "Close the menu"),
    ("hexworld", "Open in HexWorld"),
    ("save", "Save SGF"),
    ("enlarge", "Enlarge the board"),
    ("moves", "Moves"),
    ("lines", "All the lines"),
    (
        "puzzle",
        "Puzzle. The arrow keys choose a cell, and Enter plays it.",
    ),
    ("hint", "Hint"),
    ("look-at", "Look at {cell}."),
    ("wrong", "{player} {cell} is wrong."),
    ("take-back", "Take back"),
    ("answer", "Show the answer"),
    ("solved", "Solved!"),
    ("other-defence", "Other defence"),
    ("again", "Again"),
];

/// The words that replace the English ones.
#[derive(Clone, Debug, Default)]
pub(crate) struct Words(Option<Arc<BTreeMap<&'static str, String>>>);

impl Words {
    /// Replaces one word. The error lists the keys.
    pub fn set(&mut self, key: &str, text: &str) -> Result<()> {
        let keys = ENGLISH.map(|(key, _)| key);
        let Some(key) = keys.into_iter().find(|known| *known == key) else {
            let message = format!("there is no word {}", quoted(key));
            return Err(Diagnostic::new("unknown-key", message).with_hint(choices(key, keys)));
        };
        let text = super::parse::plain_text(text).map_err(|hint| {
            let message = format!("the word `{key}` is not plain text");
            Diagnostic::new("bad-value", message).with_hint(hint)
        })?;
        Arc::make_mut(self.0.get_or_insert_default()).insert(key, text);
        Ok(())
    }

    pub fn are_english(&self) -> bool {
        self.0.is_none()
    }

    /// Every key with its word.
    pub fn all(&self) -> impl Iterator<Item = (&'static str, &str)> {
        ENGLISH.into_iter().map(|(key, english)| {
            let replaced = self.0.as_ref().and_then(|words| words.get(key));
            (key, replaced.map_or(english, String::as_str))
        })
    }

    /// What follows a stone to say that it is that colour's turn.
    pub fn to_play(&self) -> &str {
        self.get("to-play")
    }

    pub fn player(&self, color: PlayerColor) -> &str {
        self.get(color.name())
    }

    fn get(&self, wanted: &str) -> &str {
        let found = self.all().find(|(key, _)| key.eq_ignore_ascii_case(wanted));
        found.map_or("", |(_, word)| word)
    }
}
