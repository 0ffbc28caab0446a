//! Fills a caption's placeholders from its game.

use crate::game::LazyGame;
use crate::source::Diagnostic;

/// A record's own text can be of any length.
const LONGEST_DETAIL: usize = 200;

/// Braces round any other word are the caption's own. A placeholder that the game cannot fill stays, with a warning.
pub(super) fn filled(
    caption: &str,
    game: &LazyGame,
    moves_asked_for: usize,
    warnings: &mut Vec<Diagnostic>,
) -> String {
    let details = game.details();
    // Only a caption that asks for it needs the game's moves.
    let move_number = caption.contains("{move}").then(|| {
        let last_move = game.moves().iter().take(moves_asked_for).next_back();
        last_move.map_or(0, |played| played.number).to_string()
    });
    let placeholders = [
        ("{red}", details.red.as_deref()),
        ("{blue}", details.blue.as_deref()),
        ("{result}", details.result.as_deref()),
        ("{event}", details.event.as_deref()),
        ("{date}", details.date.as_deref()),
        ("{move}", move_number.as_deref()),
    ];
    for (name, value) in placeholders {
        if value.is_none() && caption.contains(name) {
            let problem = Diagnostic::new(
                "no-detail",
                format!("the diagram has no game that says what `{name}` is"),
            );
            warnings.push(
                problem
                    .with_hint("write it out in the caption")
                    .into_warning(),
            );
        }
    }

    let mut filled = String::new();
    for piece in caption.split_inclusive('}') {
        let found = placeholders
            .iter()
            .find_map(|(name, value)| Some((piece.strip_suffix(name)?, (*value)?)));
        let (text, value) = found.unwrap_or((piece, ""));
        filled += text;
        let on_one_line = value.chars().map(|next| {
            if next.is_control() || matches!(next, '\u{fffe}' | '\u{ffff}') {
                ' '
            } else {
                next
            }
        });
        filled.extend(on_one_line.take(LONGEST_DETAIL));
    }
    filled
}
