//! Hides cells in `visible`, and shows them again.

use std::collections::HashSet;

use super::value::{Value, Word, removals};
use crate::board::{Cell, Size};
use crate::cancel;
use crate::notation::markup::grammar::{self, Cells};
use crate::source::is_separator;

/// What a value of `visible` comes to.
#[derive(PartialEq)]
struct Outcome {
    /// Whether each cell is shown, row by row.
    is_shown: Vec<bool>,
    /// The texts of the mistakes, since a mistake that ends elsewhere can free the name of a cell beyond the board.
    mistakes: Vec<String>,
}

impl Outcome {
    fn of(written: &str, size: Size) -> Option<Self> {
        cancel::check().ok()?;
        let text = Value::new(written).text;
        let (_, cells) = grammar::set(&text, 0).ok()?;
        // The `-f6` of `oops -f6` has no effect, and mending the set would give it one.
        if cells.is_all_mistakes() && names_cells(&cells) {
            return None;
        }
        let mut is_shown = vec![cells.is_all_mistakes(); size.area()];
        cells.visit(size, &mut |cell| is_shown[size.index(cell)] = true);
        Some(Self {
            is_shown,
            mistakes: mistakes(&cells),
        })
    }

    fn with(mut self, cells: &[Cell], is_shown: bool, size: Size) -> Self {
        for cell in cells {
            self.is_shown[size.index(*cell)] = is_shown;
        }
        self
    }
}

fn mistakes(cells: &Cells<'_>) -> Vec<String> {
    match cells {
        Cells::Mistake(_, text) => vec![text.to_string()],
        Cells::Union(parts) => parts.iter().flat_map(mistakes).collect(),
        Cells::Difference { kept, removed } => [mistakes(kept), mistakes(removed)].concat(),
        _ => Vec::new(),
    }
}

fn names_cells(cells: &Cells<'_>) -> bool {
    match cells {
        Cells::Mistake(..) => false,
        Cells::Union(parts) => parts.iter().any(names_cells),
        Cells::Difference { kept, removed } => names_cells(kept) || names_cells(removed),
        _ => true,
    }
}

/// `written`, changed for `cells` alone. `None` if a mistake stands in the way.
pub(crate) fn with_visibility(
    written: &str,
    cells: &[Cell],
    is_shown: bool,
    size: Size,
) -> Option<String> {
    // One more row and column tell `all` from an area that merely fills the board.
    let size = Size::rhombus(size.rows + 1, size.cols + 1);
    let wanted = Outcome::of(written, size)?.with(cells, is_shown, size);

    for start in [&without_names(written, cells, size), written] {
        let Some(outcome) = Outcome::of(start, size) else {
            continue;
        };
        let is_wrong = |cell: &&Cell| outcome.is_shown[size.index(**cell)] != is_shown;
        let names: Vec<String> = cells.iter().filter(is_wrong).map(Cell::to_string).collect();
        let mut ways = ways_to_add(start.trim(), &names.join(" ")).into_iter();
        let found = ways.find(|way| Outcome::of(way, size).as_ref() == Some(&wanted));
        if let Some(way) = found {
            return Some(way.trim().into());
        }
    }
    None
}

/// The ways to write `names` into `set`, the plainest first. Whether a name adds a cell or takes it away depends on
/// whether a minus stands before it.
fn ways_to_add(set: &str, names: &str) -> Vec<String> {
    if names.is_empty() {
        return vec![set.into()];
    }
    vec![
        format!("{set} {names}"),
        format!("{set} -{names}"),
        format!("{names} {set}"),
        format!("({set}) {names}"),
        // A set in which nothing can be read shows every cell.
        format!("all {set} {names}"),
        format!("all {set} -{names}"),
    ]
}

/// `written` without the places where those cells are named one by one, outside any parentheses.
fn without_names(written: &str, cells: &[Cell], size: Size) -> String {
    let value = Value::new(written);
    let Ok((_, set)) = grammar::set(&value.text, 0) else {
        return written.into();
    };
    let sides = match &set {
        Cells::Difference { kept, removed } => vec![&**kept, &**removed],
        all_kept => vec![all_kept],
    };
    let cells: HashSet<Cell> = cells.iter().copied().collect();
    let mut named = Vec::new();
    for side in sides {
        let Cells::Union(terms) = side else { continue };
        for term in terms {
            if let Cells::One(one) = term
                && let Some(cell) = size.cell_at(one.place)
                && cells.contains(&cell)
            {
                named.push(value.text.range_of(one.name));
            }
        }
    }

    // Whatever stands between two names counts as a word that stays.
    let mut words = Vec::new();
    let mut reached = 0;
    let end = value.text.len();
    for place in named.into_iter().chain(std::iter::once(end..end)) {
        let between = value.text[reached..place.start].trim_matches(is_separator);
        if !between.is_empty() {
            words.push(Word {
                place: value.text.range_of(between),
                goes: false,
            });
        }
        reached = place.end;
        if !place.is_empty() {
            words.push(Word { place, goes: true });
        }
    }
    let shortened = value.spliced(removals(&value.text, &words));
    let shortened = shortened.trim_end();
    shortened.strip_suffix('-').unwrap_or(shortened).into()
}
