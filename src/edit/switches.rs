//! Options that are lists of words, each of which has a check box.

use serde::Deserialize;

use super::draft::Draft;
use crate::diagram::Diagram;
use crate::game::Numbers;
use crate::notation::markup::write::escaped;
use crate::options::OptionId;
use crate::source::Result;

pub(super) const OPTIONS: [OptionId; 6] = [
    OptionId::EDGES,
    OptionId::COORDS,
    OptionId::TRANSFORM,
    OptionId::GUIDES,
    OptionId::HIGHLIGHT,
    OptionId::NUMBERS,
];

/// Turns one word of an option on or off.
#[derive(Deserialize)]
pub(super) struct Switch {
    name: String,
    word: String,
    on: bool,
}

/// The words that are on, wherever they come from. One may have a colour before it, as in `red:right`.
pub(super) fn words(diagram: &Diagram, option: OptionId) -> Vec<String> {
    let settled = &diagram.settled;
    let transform = settled.board.transform;
    // The markup names the sides as they are before the transform.
    let board = || diagram.board().clone().transformed(transform);
    let guides = settled.look.guides;
    match option {
        OptionId::EDGES => board().edges.words(),
        OptionId::COORDS => board().coords().map(|side| side.name().into()).collect(),
        OptionId::TRANSFORM => those_on(&[
            ("half-turn", transform.turns_half),
            ("transpose", transform.transposes),
            ("invert", transform.inverts),
        ]),
        OptionId::GUIDES => those_on(&[
            ("dots", guides.has_dots),
            ("rings", guides.has_rings),
            ("three-color", guides.has_three_colors),
            ("fifth-row", guides.has_fifth_rows),
        ]),
        OptionId::NUMBERS => those_on(&[("all", matches!(settled.game.numbers, Numbers::All))]),
        OptionId::HIGHLIGHT => {
            let text = settled.board.highlight.as_deref().unwrap_or_default();
            let words = text.split_whitespace().filter(|word| *word != "none");
            words.map(String::from).collect()
        }
        _ => Vec::new(),
    }
}

fn those_on(switches: &[(&str, bool)]) -> Vec<String> {
    let on = switches.iter().filter(|(_, is_on)| *is_on);
    on.map(|(word, _)| word.to_string()).collect()
}

impl Switch {
    pub fn apply(&self, draft: &mut Draft<'_>) -> Result<()> {
        let option = OptionId::named(&self.name)?;
        let mut wanted = words(&draft.diagram()?, option);
        let is_its_word = |word: &String| {
            let without_color = word.rsplit(':').next().unwrap_or(word);
            without_color.eq_ignore_ascii_case(&self.word)
        };
        if wanted.iter().any(is_its_word) == self.on {
            return Ok(());
        }
        wanted.retain(|word| !is_its_word(word));
        if self.on {
            wanted.push(self.word.clone());
        }

        // An attribute that says what holds anyway is left out.
        let mut without = draft.clone();
        without.set(option, None);
        let is_default = without.diagram().is_ok_and(|diagram| {
            let usual = words(&diagram, option);
            usual.len() == wanted.len() && usual.iter().all(|word| wanted.contains(word))
        });
        if is_default {
            *draft = without;
        } else if wanted.is_empty() {
            draft.set(option, Some("none"));
        } else {
            draft.set(option, Some(&escaped(&wanted.join(" "))));
        }
        Ok(())
    }
}
