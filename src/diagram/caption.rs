//! Fills the placeholders of a caption or a heading from its game.

use super::shown::{Diagram, name_of};
use crate::game::{Game, Stop};
use crate::options::LONGEST_HEADING;
use crate::source::Diagnostic;

/// A record's own text can be of any length.
const LONGEST_DETAIL: usize = 200;

/// The placeholders of one caption, each with what it stands for.
pub(crate) struct Placeholders(pub Vec<(&'static str, String)>);

impl Placeholders {
    /// The ones that change from move to move.
    const OF_THE_POSITION: [&str; 2] = ["{move}", "{turn}"];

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

impl Diagram {
    /// Its heading as it was written, with what the game's details stand for. The rest changes from move to move.
    pub(super) fn heading_for_any_move(&self) -> Option<String> {
        let written = self.written_heading.as_ref()?;
        let (mut placeholders, _) = Placeholders::of(written, &self.game, self.stop, "");
        placeholders
            .0
            .retain(|(name, _)| !Placeholders::OF_THE_POSITION.contains(name));
        Some(shortened(placeholders.fill(written, str::to_owned)))
    }

    /// Its heading after that many `moves` of `line`.
    pub(super) fn step_heading(&self, line: &Game, moves: usize) -> Option<String> {
        let heading = self.heading_for_any_move()?;
        let turn = name_of(line.player_after(moves), &self.reading, &self.settled);
        let (mut placeholders, _) = Placeholders::of(&heading, line, Stop::After(moves), turn);
        placeholders
            .0
            .retain(|(name, _)| Placeholders::OF_THE_POSITION.contains(name));
        Some(shortened(placeholders.fill(&heading, str::to_owned)))
    }

    /// Headings that are at least as long as that of any move, if it changes from move to move.
    #[cfg(feature = "gif")]
    pub(crate) fn longest_headings(&self) -> Vec<String> {
        use crate::board::Player;
        let changes = |heading: &String| {
            Placeholders::OF_THE_POSITION
                .iter()
                .any(|name| heading.contains(name))
        };
        let Some(heading) = self.heading_for_any_move().filter(changes) else {
            return Vec::new();
        };
        let numbers = self.game.moves().iter().map(|played| played.number);
        // No digit is wider than this letter.
        let widest_number = "M".repeat(numbers.max().unwrap_or(0).to_string().len());
        let with_turn = |player| {
            let turn = name_of(player, &self.reading, &self.settled);
            shortened(
                heading
                    .replace("{move}", &widest_number)
                    .replace("{turn}", turn),
            )
        };
        [Player::Red, Player::Blue].map(with_turn).into()
    }
}

/// A record's details can make a heading longer than one that is written may be.
pub(super) fn shortened(heading: String) -> String {
    const END: &str = "...";
    if heading.chars().nth(LONGEST_HEADING).is_none() {
        return heading;
    }
    heading
        .chars()
        .take(LONGEST_HEADING - END.len())
        .chain(END.chars())
        .collect()
}

pub(super) fn long_heading() -> Diagnostic {
    let message =
        format!("the filled heading has over {LONGEST_HEADING} characters, and is cut short");
    Diagnostic::new("long-heading", message)
        .with_hint("leave out a placeholder")
        .into_warning()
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
        .with_hint("write it out")
        .into_warning()
}
