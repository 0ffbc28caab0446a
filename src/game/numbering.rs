//! Which of a record's stones show their move number.

use super::moves::Move;
use crate::board::Label;

#[derive(Clone, Copy, Default)]
pub(crate) struct Numbering {
    pub numbers: Numbers,
    /// What the first numbered move shows in place of its own number.
    pub first_shown_as: Option<usize>,
    /// Whether the last stone goes without its dot.
    pub hides_last_move: bool,
}

#[derive(Clone, Copy)]
pub(crate) enum Numbers {
    All,
    /// That many, up to the position shown.
    Last(usize),
    Between(usize, usize),
}

impl Default for Numbers {
    fn default() -> Self {
        Self::Last(0)
    }
}

impl Numbering {
    /// [`Numbering::shown_for`], as a label.
    pub(super) fn label_for(self, index: usize, played: &[Move]) -> Option<Label> {
        Label::number(self.shown_for(index, played)?.try_into().ok()?)
    }

    /// What the move at `index` shows once all of `played` have been made, if it shows a number.
    pub(super) fn shown_for(self, index: usize, played: &[Move]) -> Option<usize> {
        let number = played[index].number as usize;
        let first = match self.numbers {
            Numbers::All => played[0].number as usize,
            Numbers::Last(how_many) => {
                let first_index = played.len().saturating_sub(how_many);
                played
                    .get(first_index)
                    .filter(|_| index >= first_index)?
                    .number as usize
            }
            Numbers::Between(first, last) => (first..=last).contains(&number).then_some(first)?,
        };
        Some(
            self.first_shown_as
                .map_or(number, |shown_as| (number + shown_as).saturating_sub(first)),
        )
    }
}
