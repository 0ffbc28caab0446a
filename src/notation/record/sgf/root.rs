//! What a game's first node says: which game it is, its size and its details.

use super::tokens::plain_text;
use super::tree::{Property, is_move, is_played};
use crate::game::Details;
use crate::notation::record::formats::FORMATS;
use crate::source::{Diagnostic, Passage, Result, board_side, quoted};

/// The words by which `AP` shows a program for Hex.
const HEX_PROGRAMS: [&str; 9] = [
    "hex", "hexgui", "hexworld", "hexboard", "hexy", "playhex", "mohex", "katahex", "benzene",
];

/// The names of Little Golem's other games. A number may follow, as in `go19`.
const OTHER_GAMES: [&str; 17] = [
    "amazon",
    "amazons",
    "breakthrough",
    "catchup",
    "chess",
    "connect",
    "dots",
    "dvonn",
    "einstein",
    "fir",
    "go",
    "havannah",
    "loa",
    "reversi",
    "shogi",
    "slither",
    "twixt",
];

pub(super) struct Root<'a> {
    pub properties: &'a [Property<'a>],
    pub is_little_golem: bool,
}

/// Whether `value` names a point as Go's files do.
pub(super) fn is_two_letters(value: &str) -> bool {
    value.len() == 2 && value.bytes().all(|letter| letter.is_ascii_alphabetic())
}

impl<'a> Root<'a> {
    pub fn get(&self, name: &[u8; 2]) -> Option<&'a str> {
        let property = self
            .properties
            .iter()
            .find(|property| property.name == *name)?;
        Some(property.value)
    }

    /// Fails on another game.
    pub fn check_is_hex(&self, nodes: &[&[Property<'a>]], text: &Passage) -> Result<()> {
        let Some((place, cause)) = self.sign_of_another_game(nodes) else {
            return Ok(());
        };
        let hint = format!(
            "if it is Hex after all, `any-game` reads it as such; games of Hex are read from {FORMATS}"
        );
        Err(
            Diagnostic::new("other-game", format!("this is not a game of Hex: {cause}"))
                .with_hint(hint)
                .at(&text.part(place)),
        )
    }

    fn sign_of_another_game(&self, nodes: &[&[Property<'a>]]) -> Option<(&'a str, String)> {
        if let Some(game) = self.get(b"GM").filter(|game| !game.is_empty()) {
            let is_hex = game == "11" || game.eq_ignore_ascii_case("hex");
            return (!is_hex).then(|| (game, format!("GM is {}, and Hex is 11", quoted(game))));
        }
        // Little Golem names its tournaments like `hex.ch.23.1.1`, and those that users set up like `ut.hex.7.1.1`.
        let event = self.get(b"EV").unwrap_or_default();
        let tournament = event
            .strip_prefix("ut.")
            .unwrap_or(event)
            .split_once('.')
            .map(|(game, _)| game);
        let program = self.get(b"AP").unwrap_or_default().to_ascii_lowercase();
        let game_name =
            tournament.map(|game| game.trim_end_matches(|last: char| last.is_ascii_digit()));
        let mut program_words = program.split(|next: char| !next.is_ascii_alphabetic());
        if game_name == Some("hex") || program_words.any(|word| HEX_PROGRAMS.contains(&word)) {
            return None;
        }
        let mut properties = nodes.iter().copied().flatten();
        let first_move = properties.clone().find(|property| is_move(property));
        let is_from_little_golem = self.is_little_golem
            || self
                .get(b"SO")
                .is_some_and(|source| source.contains("littlegolem"));
        if !is_from_little_golem {
            let like_go = first_move.filter(|first| is_two_letters(first.value))?;
            return Some((
                like_go.value,
                "it has no GM[11], and its moves look like Go's".into(),
            ));
        }
        if let Some(game) = game_name.filter(|game| OTHER_GAMES.contains(game)) {
            return Some((event, format!("its tournament is for {}", quoted(game))));
        }
        if let Some(komi) = self
            .get(b"KM")
            .filter(|komi| komi.parse::<f64>().is_ok_and(|points| points != 0.0))
        {
            return Some((komi, "it has a komi".into()));
        }
        if let Some(red) = properties.find(|property| property.name == *b"R ") {
            return Some((red.value, "it has moves by R".into()));
        }
        let first = first_move
            .filter(|first| self.is_little_golem && is_played(first) && !first.value.is_empty())?;
        let is_like_hex = first.name == *b"W " && is_two_letters(first.value);
        (!is_like_hex).then(|| {
            (
                first.value,
                "its first move is not written as Little Golem writes Hex's".into(),
            )
        })
    }

    /// Columns, then rows.
    pub fn size(&self, text: &Passage) -> Result<Option<(u64, u64)>> {
        let Some(size) = self.get(b"SZ") else {
            return Ok(None);
        };
        let (cols, rows) = size.split_once(':').unwrap_or((size, size));
        match board_side(cols).zip(board_side(rows)) {
            Some(size) => Ok(Some(size)),
            None => Err(
                Diagnostic::new("bad-value", format!("{} is not a size", quoted(size)))
                    .with_hint("SZ is a number, or columns:rows")
                    .at(&text.part(size)),
            ),
        }
    }

    pub fn details(&self) -> Details {
        let detail = |name| plain_text(self.get(name)?, self.is_little_golem);
        Details {
            // On Little Golem too, although its first player's moves are `W`.
            red: detail(b"PB"),
            blue: detail(b"PW"),
            result: detail(b"RE"),
            // Little Golem has this for a game outside any tournament.
            event: detail(b"EV").filter(|event| event != "null"),
            date: detail(b"DT"),
            comment: detail(b"GC"),
        }
    }
}
