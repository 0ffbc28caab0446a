//! Fills a caption's placeholders from its game.

use crate::game::{Game, Stop};
use crate::source::Diagnostic;

/// A record's own text can be of any length.
const LONGEST_DETAIL: usize = 200;

/// The placeholders of one caption, each with what it stands for.
pub(crate) struct Placeholders(pub Vec<(&'static str, String)>);

impl Placeholders {
    /// Those in `caption`, and a warning for each that the game cannot fill. Braces round any other word are the caption's own.
    pub(super) fn of(
        caption: &str,
        game: &Game,
        stop: Stop,
        turn: &str,
    ) -> (Self, Vec<Diagnostic>) {
        let details = game.details();
        let last_move = game.moves()[..game.moves_until(stop)].last();
        let move_number = Some(last_move.map_or(0, |played| played.number).to_string());
        let all = [
            ("{red}", &details.red),
            ("{blue}", &details.blue),
            ("{result}", &details.result),
            ("{event}", &details.event),
            ("{date}", &details.date),
            ("{move}", &move_number),
            ("{turn}", &Some(turn.to_owned())),
        ];
        let mut filled = Vec::new();
        let mut warnings = Vec::new();
        for (name, value) in all.into_iter().filter(|(name, _)| caption.contains(name)) {
            match value {
                Some(value) => filled.push((name, on_one_line(value))),
                None => warnings.push(unfilled(name)),
            }
        }
        (Self(filled), warnings)
    }

    /// `escape` makes a value mere text in the caption's markup.
    pub fn fill(&self, caption: &str, escape: fn(&str) -> String) -> String {
        let fill_end = |piece: &str| {
            let mut known = self.0.iter();
            known.find_map(|(name, value)| {
                Some(piece.strip_suffix(name)?.to_owned() + &escape(value))
            })
        };
        let pieces = caption.split_inclusive('}');
        pieces
            .map(|piece| fill_end(piece).unwrap_or_else(|| piece.into()))
            .collect()
    }
}

fn on_one_line(value: &str) -> String {
    let is_gap = |next: char| next.is_control() || matches!(next, '\u{fffe}' | '\u{ffff}');
    let characters = value.chars().take(LONGEST_DETAIL);
    characters
        .map(|next| if is_gap(next) { ' ' } else { next })
        .collect()
}

fn unfilled(name: &str) -> Diagnostic {
    let message = format!("the diagram has no game that says what `{name}` is");
    Diagnostic::new("no-detail", message)
        .with_hint("write it out in the caption")
        .into_warning()
}
