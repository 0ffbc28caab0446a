//! What a cell set comes to on a board: its cells, its cost and its mistakes.

use super::grammar::{Cells, Mistake, Named};
use crate::board::{Cell, Coordinate, Size, off_board};
use crate::source::{Diagnostic, Passage, Warnings, closest, quoted};

/// The segments from each cell to the next. A lone cell is a segment to itself.
fn segments<'a>(cells: &'a [Named<'_>]) -> impl Iterator<Item = (Coordinate, Coordinate)> + 'a {
    let ends = cells.iter().skip(usize::from(cells.len() > 1));
    cells
        .iter()
        .zip(ends)
        .map(|(from, to)| (from.place, to.place))
}

impl Cells<'_> {
    /// The steps that [`Cells::visit`] takes.
    pub fn work(&self, size: Size) -> u64 {
        match self {
            Self::One(_) | Self::Mistake(..) => 1,
            Self::Chain(cells) => segments(cells)
                .map(|(from, to)| size.segment(from, to).len() as u64)
                .sum(),
            Self::Area(corners, _) => size.polygon_work(corners),
            Self::All => size.area() as u64,
            Self::Union(parts) => parts.iter().map(|part| part.work(size)).sum(),
            Self::Difference { kept, removed } => {
                let area = size.area() as u64;
                let marking = kept.work(size);
                let visiting = marking.min(area) + area / 64;
                marking + removed.work(size) + visiting
            }
        }
    }

    /// Visits the cells that lie on the board, some perhaps twice.
    pub fn visit(&self, size: Size, visit: &mut dyn FnMut(Cell)) {
        match self {
            Self::One(named) => {
                if let Some(cell) = size.cell_at(named.place) {
                    visit(cell);
                }
            }
            Self::Chain(cells) => {
                for (from, to) in segments(cells) {
                    size.segment(from, to).for_each(&mut *visit);
                }
            }
            Self::Area(corners, _) => size.polygon(corners, visit),
            Self::All => size.cells().for_each(visit),
            Self::Union(parts) => {
                for part in parts {
                    part.visit(size, visit);
                }
            }
            Self::Difference { kept, removed } => visit_difference(kept, removed, size, visit),
            Self::Mistake(..) => {}
        }
    }

    /// Whether nothing in the set could be read.
    pub fn is_all_mistakes(&self) -> bool {
        match self {
            Self::Union(parts) => !parts.is_empty() && parts.iter().all(Self::is_all_mistakes),
            Self::Difference { kept, .. } => kept.is_all_mistakes(),
            other => matches!(other, Self::Mistake(..)),
        }
    }

    /// The set's cells, if each is named on its own.
    fn single_cells(&self) -> Option<Vec<Named<'_>>> {
        let parts = match self {
            Self::Union(parts) => parts,
            other => std::slice::from_ref(other),
        };
        let cells = parts.iter().map(|part| match part {
            Self::One(cell) => Some(*cell),
            _ => None,
        });
        cells.collect()
    }

    /// The set's cell, if it is just one on the board. Nearly every set is, and so is spared the general routines.
    #[inline]
    pub fn lone_cell(&self, size: Size) -> Option<Cell> {
        match self {
            Self::One(named) => size.cell_at(named.place),
            _ => None,
        }
    }

    /// Warns of the set's mistakes, and of the cells that it names off the board.
    pub fn warn(&self, size: Size, text: &Passage, warnings: &mut Warnings) {
        let mut check = |cell: &Named<'_>| {
            if size.cell_at(cell.place).is_none() {
                warnings.push(text, cell.name, || misplaced(cell.name, size));
            }
        };
        match self {
            Self::One(cell) => check(cell),
            Self::Chain(cells) => cells.iter().for_each(check),
            Self::Area(corners, first) => {
                if misses_board(corners, size) {
                    warnings.push(text, first, || off_board(first, size));
                }
            }
            Self::All => {}
            Self::Union(parts) => {
                for part in parts {
                    part.warn(size, text, warnings);
                }
            }
            Self::Difference { kept, removed } => {
                if let Some(listed) = kept.single_cells()
                    && let Some(kept) = listed.last()
                    && let Self::Union(removed) = &**removed
                    && let [Self::One(removed), ..] = &removed[..]
                    && listed.iter().all(|cell| cell.place != removed.place)
                {
                    warnings.push(text, removed.name, || {
                        doubtful_minus(kept.name, removed.name)
                    });
                }
                kept.warn(size, text, warnings);
                removed.warn(size, text, warnings);
            }
            Self::Mistake(mistake, part) => warnings.push(text, part, || explain(*mistake, part)),
        }
    }
}

/// Whether an area holds no cell of the board.
fn misses_board(corners: &[Coordinate], size: Size) -> bool {
    if corners.iter().any(|corner| size.cell_at(*corner).is_some()) {
        return false;
    }
    let mut is_empty = true;
    size.polygon(corners, &mut |_| is_empty = false);
    is_empty
}

fn visit_difference(
    kept: &Cells<'_>,
    removed: &Cells<'_>,
    size: Size,
    visit: &mut dyn FnMut(Cell),
) {
    // One bit for each cell of the board.
    let mut members = vec![0_u64; size.area().div_ceil(64)];
    kept.visit(size, &mut |cell| {
        let index = size.index(cell);
        members[index / 64] |= 1 << (index % 64);
    });
    removed.visit(size, &mut |cell| {
        let index = size.index(cell);
        members[index / 64] &= !(1 << (index % 64));
    });
    for (word, mut bits) in (0_u32..).zip(members) {
        while bits != 0 {
            let index = word * 64 + bits.trailing_zeros();
            visit(Cell::new(index % size.cols, index / size.cols));
            // Clears the lowest bit that is set.
            bits &= bits - 1;
        }
    }
}

/// The warning for `a1-a3`, which is valid, but is nearly always a run that lost a dash.
fn doubtful_minus(kept: &str, removed: &str) -> Diagnostic {
    let message = format!("one dash only takes `{removed}` away from `{kept}`");
    Diagnostic::new("doubtful-minus", message)
        .with_hint(format!("did you mean the run `{kept}--{removed}`?"))
}

/// The warning for a cell off the board. `Bb4` reads as a far column, but is a keyword that lost its space.
fn misplaced(name: &str, size: Size) -> Diagnostic {
    let problem = off_board(name, size);
    let (keyword, rest) = name.split_at(1);
    if "RBESrbes".contains(keyword) && rest.parse().is_ok_and(|cell| size.contains(cell)) {
        return problem.with_hint(format!("did you mean `{keyword} {rest}`?"));
    }
    problem
}

pub(super) fn explain(mistake: Mistake, text: &str) -> Diagnostic {
    match mistake {
        Mistake::TooFar => Diagnostic::new(
            "off-board",
            format!("{} reaches past a million rows or columns", quoted(text)),
        )
        .with_hint("a cell is column letters, then a row from 1, as in `c3`"),
        Mistake::Unclosed => Diagnostic::new("unclosed", "this `(` is never closed")
            .with_hint("add `)` after its last cell; keywords and labels stand outside"),
        Mistake::UnknownWord => {
            Diagnostic::new("unknown-word", format!("cannot read {}", quoted(text)))
                .with_hint(unknown_word_hint(text))
        }
    }
}

fn unknown_word_hint(word: &str) -> String {
    let after_prefix = word.rsplit_once(':').map_or(word, |(_, after)| after);
    let call_name = after_prefix
        .split_once('(')
        .map_or(after_prefix, |(before, _)| before);
    let keywords = [("red", 'R'), ("blue", 'B'), ("empty", 'E'), ("shade", 'S')];
    if let Some((_, keyword)) = keywords
        .iter()
        .find(|(name, _)| name.eq_ignore_ascii_case(word))
    {
        return format!(
            "did you mean the keyword `{keyword}`? A shade's colour takes a colon, as in `S red:a1`"
        );
    }
    match closest(call_name, ["area", "line", "all", "none"]) {
        Some(name @ ("area" | "line")) => {
            format!("write `{name}(a1,a3,c1)`: cells with commas between, then `)`")
        }
        Some(name) => format!("did you mean `{name}`?"),
        None if word.contains(':') => {
            "cells must follow the colon, as in `1:c3` or `*:(a1 b2)`".into()
        }
        None if word.starts_with(['-', '–', '—']) => {
            "a dash stands between cells, as in `a1--a3` or `all-b2`".into()
        }
        None if word.starts_with(')') => "no `(` is open here".into(),
        None => "expected cells, as in `c3`, `a1--a3` or `area(a1,a3,c1)`".into(),
    }
}
