//! Puts written values on a board, and warns of those that will not show as their author expects.

use super::written::WrittenValues;
use crate::board::{Board, Cell, Interval, Size, Values, off_board};
use crate::limits::Work;
use crate::notation::value_list::{GridSize, WrittenValue};
use crate::source::{Diagnostic, Result, Warnings, count, quoted};

/// Laying one value out costs about as much as writing this many cells.
const WORK_PER_VALUE: u64 = 32;

impl WrittenValues {
    /// The values for a board of that size, if any is left.
    pub fn placed(
        &self,
        size: Size,
        warnings: &mut Warnings,
        work: &mut Work,
    ) -> Result<Option<Values>> {
        if let Some(grid) = self.grid_size
            && grid != size.into()
        {
            return Err(misfit(grid, size.into()).at(&self.whole));
        }
        work.charge(self.values.len() as u64 * WORK_PER_VALUE)?;
        let mut values = Values::new(size);
        for value in &self.values {
            let word = self.word(value);
            let Some(cell) = size.cell_at(value.place) else {
                let name = &self.text[value.name.clone()];
                warnings.push(&self.text, name, || off_board(name, size));
                continue;
            };
            if values.get(cell).is_some() {
                warnings.push(&self.text, word, || repeated(cell));
            }
            values.set(cell, value.quantity.number);
        }
        values.are_percentages = self.are_percentages(warnings);
        let has_any = values.iter().next().is_some();
        Ok(has_any.then_some(values))
    }

    /// Warns of what `board`, which holds these values, does not show. `range` is that option.
    pub fn check_shown(&self, board: &Board, range: Option<Interval>, warnings: &mut Warnings) {
        let mut hidden = self.values.iter().filter_map(|value| {
            let cell = board.size().cell_at(value.place)?;
            board.spot(cell).hidden.then_some((cell, value))
        });
        if let Some((cell, first)) = hidden.next() {
            let problem = || on_hidden_cells(cell, hidden.count());
            warnings.push(&self.text, self.word(first), problem);
        }

        let numbers = board.visible_values().map(|(_, number)| number);
        let Some(shown) = Interval::holding(numbers) else {
            return;
        };
        match range {
            None if shown.low == shown.high => warnings.push(&self.whole, &self.whole, all_equal),
            Some(range) if shown.high < range.low || shown.low > range.high => {
                warnings.push(&self.whole, &self.whole, all_out_of_range);
            }
            _ => {}
        }
    }

    /// Programs put NaN or an infinity where no move is possible, so only one on an empty cell is a mistake.
    /// They write them by the dozen, so all share one warning.
    pub fn check_finite(&self, position: &Board, warnings: &mut Warnings) {
        let is_playable = |value: &&WrittenValue| {
            let cell = position.size().cell_at(value.place);
            let spot = cell.map(|cell| position.spot(cell));
            spot.is_none_or(|spot| spot.stone.is_none() && !spot.hidden)
        };
        let mut mistakes = self.non_finite.iter().filter(is_playable);
        if let Some(first) = mistakes.next() {
            let word = self.word(first);
            warnings.push(&self.text, word, || not_finite(word, mistakes.count()));
        }
    }

    fn word(&self, value: &WrittenValue) -> &str {
        &self.text[value.span.clone()]
    }

    /// Whether the values are percentages, with a warning if only some are. Zero is the same with `%` and without.
    fn are_percentages(&self, warnings: &mut Warnings) -> bool {
        let has_sign = |value: &WrittenValue| value.quantity.is_percentage;
        if !self.values.iter().any(has_sign) {
            return false;
        }
        let lacks_sign = |value: &&WrittenValue| !has_sign(value) && value.quantity.number != 0.0;
        let without_sign = self.values.iter().find(lacks_sign);
        if let Some(without_sign) = without_sign {
            warnings.push(&self.text, self.word(without_sign), mixed_percentages);
        }
        without_sign.is_none()
    }
}

fn misfit(grid: GridSize, board: GridSize) -> Diagnostic {
    let message = format!(
        "the grid of values is {}x{}, but the board is {}x{}",
        grid.rows, grid.cols, board.rows, board.cols
    );
    let hint = if grid.rows == board.cols && grid.cols == board.rows {
        "both are rows x columns: is the grid transposed?"
    } else if grid.rows == 1 {
        "both are rows x columns; put `/` between the rows"
    } else {
        "both are rows x columns; without `size`, the grid gives it"
    };
    Diagnostic::new("grid-size", message).with_hint(hint)
}

fn not_finite(word: &str, others: usize) -> Diagnostic {
    let mut message = format!("{} is not a finite number", quoted(word));
    if others > 0 {
        message += &format!(", like {}", count(others, "other value"));
    }
    Diagnostic::new("bad-number", message)
        .with_hint("such a cell is drawn with no value; `_` says so on purpose")
}

fn repeated(cell: Cell) -> Diagnostic {
    Diagnostic::new("repeated-value", format!("{cell} has a value already"))
        .with_hint("the last one counts; remove the other")
}

fn on_hidden_cells(first: Cell, others: usize) -> Diagnostic {
    let mut message = format!("the value of {first} is on a hidden cell");
    if others > 0 {
        message += &format!(", like {}", count(others, "other"));
    }
    Diagnostic::new("hidden-value", message)
        .with_hint("such a value is not drawn, and does not count for the range")
}

fn all_equal() -> Diagnostic {
    Diagnostic::new(
        "flat-values",
        "all the values are equal, so they have one colour",
    )
    .with_hint("give the palette's ends with `range`, as in range=\"0..1\"")
}

fn all_out_of_range() -> Diagnostic {
    Diagnostic::new(
        "flat-values",
        "no value lies in `range`, so they have one colour",
    )
    .with_hint("`53%` is the number 53, so percentages need a range such as `0..100`")
}

fn mixed_percentages() -> Diagnostic {
    Diagnostic::new(
        "mixed-percentages",
        "this value has no `%`, but others have",
    )
    .with_hint("`53%` is the number 53; write the sign on all values or on none")
}
