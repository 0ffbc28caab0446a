//! Texts that we can name but do not read, each with what to bring instead.

use super::json;
use crate::source::{Diagnostic, is_blank, quoted};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Foreign {
    Ludii,
    CtanGame,
    Analysis,
    Json,
    /// Data with a key, such as YAML. The record's text is that key.
    Keyed,
}

impl Foreign {
    /// Recognises the formats whose parts could pass for a game or for options, and which are therefore looked for
    /// first. `outside_options` is the text without its `name=value` pairs, whose values may mention anything.
    pub fn of_any(text: &str, outside_options: &str) -> Option<Self> {
        let start = text.trim_start_matches(is_blank);
        if start.starts_with("game=") && start.lines().next()?.contains(".lud")
            || text.contains("Move=[Move:mover=")
        {
            return Some(Self::Ludii);
        }
        let is_ctans = ["\\begin{hexgame}", "\\begin{hexpicture}", "\\hexmove"]
            .iter()
            .any(|sign| outside_options.contains(sign));
        is_ctans.then_some(Self::CtanGame)
    }

    /// Recognises the formats that could hold a game that we do read, and which are therefore looked for last.
    pub fn of_the_rest(text: &str) -> Option<Self> {
        if text.contains("info move ") && text.contains(" visits ") {
            return Some(Self::Analysis);
        }
        let start = text.trim_start_matches(is_blank);
        let inside = start.trim_start_matches(|next| is_blank(next) || next == '[');
        // JSON that is cut short, and Python's way to write it, count too.
        let has_key = inside
            .strip_prefix('{')
            .is_some_and(|key| key.trim_start().starts_with(['"', '\'']));
        (has_key || json::length(start) == Some(start.trim_end().len())).then_some(Self::Json)
    }

    pub fn refusal(self, text: &str) -> Diagnostic {
        let about_key;
        let (message, hint) = match self {
            Self::Keyed => {
                about_key = format!(
                    "no diagram found: the key {} makes this data, and no list of moves",
                    quoted(text)
                );
                (
                    about_key.as_str(),
                    "if it is a game, remove the key, or put the moves after `Moves:` on a line of their own",
                )
            }
            Self::Ludii => (
                "a Ludii trial numbers its cells in its own way, and is not read",
                "type its moves as a list, as in `size=11 a2 f6 c7`",
            ),
            Self::CtanGame => (
                "the commands of CTAN's package hexboard are not read",
                "give the cells as a list, as in `size=11 a2 f6 c7`, or as `contents`",
            ),
            Self::Analysis => (
                "this is an engine's analysis, which holds no diagram",
                "for a heat map of its win rates, give it as `values` or --values-file; for the position, give the game",
            ),
            Self::Json => (
                "this JSON holds no diagram that we know",
                "JSON is read as PlayHex writes a game, with `boardsize` and `moves`, or as a plain array of moves",
            ),
        };
        Diagnostic::new("no-diagram", message).with_hint(hint)
    }
}
