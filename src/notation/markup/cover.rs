//! Finds a short way to name a set of cells, in constructs that HexWiki accepts.

use std::fmt;

use foldhash::HashSet;

use crate::board::{Cell, Coordinate, Size, column_letters, outline};

/// The steps that a run can take, in columns and rows: along a row, a column and the grid's diagonal.
const RUN_STEPS: [(i32, i32); 3] = [(1, 0), (0, 1), (-1, 1)];
/// The fewest cells in a run. Fewer are shorter one by one.
const FEWEST_IN_RUN: usize = 3;
/// The most corners of an area. Nobody can picture one with more.
const MOST_CORNERS: usize = 24;
/// A shape is tried only if that takes at most so many steps for each cell that it is to name,
/// which keeps the time linear in the board however many sets there are.
const STEPS_PER_CELL: u64 = 16;

#[derive(Clone, PartialEq)]
pub(super) enum Term {
    One(Cell),
    Run(Cell, Cell),
    Area(Vec<Cell>),
    All,
}

impl Term {
    /// The term's length in characters, with the space that follows.
    fn length(&self) -> usize {
        match self {
            Self::One(cell) => listed_length(*cell),
            Self::Run(from, to) => listed_length(*from) + "-".len() + listed_length(*to),
            Self::Area(corners) => {
                "area()".len() + corners.iter().copied().map(listed_length).sum::<usize>()
            }
            Self::All => "all ".len(),
        }
    }

    fn first_cell(&self) -> Option<Cell> {
        match self {
            Self::One(cell) | Self::Run(cell, _) => Some(*cell),
            Self::Area(corners) => corners.first().copied(),
            Self::All => None,
        }
    }
}

impl fmt::Display for Term {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::One(cell) => write!(f, "{cell}"),
            Self::Run(from, to) => write!(f, "{from}--{to}"),
            Self::Area(corners) => {
                let names: Vec<String> = corners.iter().map(Cell::to_string).collect();
                write!(f, "area({})", names.join(","))
            }
            Self::All => f.write_str("all"),
        }
    }
}

/// The length of a cell's name, and of the space or comma after it.
fn listed_length(cell: Cell) -> usize {
    let digits = (cell.row() + 1).ilog10() as usize + 1;
    column_letters(cell.col()).count() + digits + 1
}

fn length(terms: &[Term]) -> usize {
    terms.iter().map(Term::length).sum()
}

/// The cells of `kept` that are not in `removed`.
#[derive(Default)]
pub(super) struct Cover {
    pub kept: Vec<Term>,
    pub removed: Vec<Term>,
}

impl Cover {
    /// A cover for `cells`, which come row by row. It may also hold cells that are `free`.
    pub fn new(cells: &[Cell], size: Size, free: &dyn Fn(Cell) -> bool) -> Self {
        let search = Search {
            size,
            free,
            may_remove: true,
        };
        search.shortest(cells)
    }

    /// The whole board but for `cells`, which come row by row.
    pub fn all_but(cells: &[Cell], size: Size) -> Self {
        Self {
            kept: vec![Term::All],
            removed: union(cells, size),
        }
    }

    /// The cover's length in characters, with no parentheses.
    pub fn length(&self) -> usize {
        length(&self.kept) + length(&self.removed)
    }

    /// The length by which covers are compared. A difference is harder to read, so it has to save more than its
    /// parentheses.
    fn cost(&self) -> usize {
        let parentheses = if self.removed.is_empty() { "" } else { "()" };
        self.length() + parentheses.len()
    }

    fn of_runs(cells: &[Cell]) -> Self {
        Self {
            kept: runs(cells),
            removed: Vec::new(),
        }
    }
}

/// Terms for exactly `cells`, with no difference, since differences do not nest.
fn union(cells: &[Cell], size: Size) -> Vec<Term> {
    let search = Search {
        size,
        free: &|_| false,
        may_remove: false,
    };
    search.shortest(cells).kept
}

struct Search<'a> {
    size: Size,
    free: &'a dyn Fn(Cell) -> bool,
    may_remove: bool,
}

/// An area or `all`, laid over a set.
struct Fit {
    cover: Cover,
    /// The members of the set that the shape holds, row by row.
    held: Vec<Cell>,
}

impl Search<'_> {
    /// Tries runs alone, one shape round everything, and a shape for each patch.
    fn shortest(&self, cells: &[Cell]) -> Cover {
        let plain = Cover::of_runs(cells);
        if cells.len() < FEWEST_IN_RUN {
            return plain;
        }
        let members: HashSet<Cell> = cells.iter().copied().collect();
        let borders = outline::borders(cells);
        let in_patches: usize = borders
            .iter()
            .map(|border| outline::cells_within(border))
            .sum();
        // An area that happens to fit scattered cells would be a riddle.
        let is_compact = 2 * in_patches > cells.len();
        let hull = is_compact.then(|| Term::Area(outline::hull(cells)));
        let whole = [Term::All]
            .into_iter()
            .chain(hull)
            .filter_map(|shape| self.fit(shape, &members, cells.len()))
            .map(|fit| fit.cover);
        let mut best = whole
            .chain([self.by_patches(cells, &members, &borders)])
            .min_by_key(Cover::cost)
            .filter(|cover| cover.cost() < plain.cost())
            .unwrap_or(plain);
        best.kept.sort_by_key(Term::first_cell);
        best.removed.sort_by_key(Term::first_cell);
        best
    }

    /// An area for each patch where that is shorter, and runs for the rest.
    fn by_patches(&self, cells: &[Cell], members: &HashSet<Cell>, borders: &[Vec<Cell>]) -> Cover {
        let mut cover = Cover::default();
        let mut unnamed = members.clone();
        for border in borders {
            if !border.iter().any(|cell| unnamed.contains(cell)) {
                continue;
            }
            let enclosed = outline::cells_within(border);
            let saving = |fit: &Fit| length(&runs(&fit.held)).saturating_sub(fit.cover.cost());
            let best = [Some(outline::hull(border)), outline::corners(border)]
                .into_iter()
                .flatten()
                .filter_map(|corners| self.fit(Term::Area(corners), members, enclosed))
                .map(|fit| (saving(&fit), fit))
                .max_by_key(|(saving, _)| *saving);
            if let Some((1.., fit)) = best {
                for cell in &fit.held {
                    unnamed.remove(cell);
                }
                cover.kept.extend(fit.cover.kept);
                cover.removed.extend(fit.cover.removed);
            }
        }
        let mut rest = cells.to_vec();
        rest.retain(|cell| unnamed.contains(cell));
        cover.kept.extend(runs(&rest));
        cover
    }

    /// `shape` less the cells that it must not hold, if it is worth trying for `wanted` cells.
    fn fit(&self, shape: Term, members: &HashSet<Cell>, wanted: usize) -> Option<Fit> {
        let (held, mut others): (Vec<Cell>, Vec<Cell>) = self
            .cells_of(&shape, wanted as u64 * STEPS_PER_CELL)?
            .into_iter()
            .partition(|cell| members.contains(cell));
        others.retain(|cell| !(self.free)(*cell));
        if !self.may_remove && !others.is_empty() {
            return None;
        }
        let cover = Cover {
            kept: vec![shape],
            removed: union(&others, self.size),
        };
        Some(Fit { cover, held })
    }

    /// The cells of `shape`, row by row, unless finding them takes more than `most_steps`.
    fn cells_of(&self, shape: &Term, most_steps: u64) -> Option<Vec<Cell>> {
        let Term::Area(corners) = shape else {
            return (self.size.area() as u64 <= most_steps).then(|| self.size.cells().collect());
        };
        let corners: Vec<Coordinate> = corners.iter().copied().map(Coordinate::from).collect();
        if !(3..=MOST_CORNERS).contains(&corners.len())
            || self.size.polygon_work(&corners) > most_steps
        {
            return None;
        }
        let mut cells = Vec::new();
        self.size.polygon(&corners, &mut |cell| cells.push(cell));
        cells.sort_unstable();
        cells.dedup();
        Some(cells)
    }
}

/// Runs and single cells for exactly `cells`. The longest runs are taken first.
fn runs(cells: &[Cell]) -> Vec<Term> {
    if cells.len() < FEWEST_IN_RUN {
        return cells.iter().copied().map(Term::One).collect();
    }
    let mut unnamed: HashSet<Cell> = cells.iter().copied().collect();
    let mut lines = straight_lines(cells, &unnamed);
    lines.sort_by_cached_key(|line| usize::MAX - line.len());
    let mut terms = Vec::new();
    for mut line in lines {
        line.retain(|cell| unnamed.contains(cell));
        if let [first, _, .., last] = line[..] {
            terms.push(Term::Run(first, last));
            for cell in &line {
                unnamed.remove(cell);
            }
        }
    }
    let single = cells.iter().filter(|cell| unnamed.contains(cell));
    terms.extend(single.copied().map(Term::One));
    terms
}

/// Each unbroken line of members that is long enough for a run.
fn straight_lines(cells: &[Cell], members: &HashSet<Cell>) -> Vec<Vec<Cell>> {
    let member = |cell: Option<Cell>| cell.filter(|cell| members.contains(cell));
    let mut lines = Vec::new();
    for (across, down) in RUN_STEPS {
        for &first in cells {
            if member(first.moved(-across, -down)).is_some() {
                continue;
            }
            let line = std::iter::successors(Some(first), |cell| member(cell.moved(across, down)));
            if line.clone().nth(FEWEST_IN_RUN - 1).is_some() {
                lines.push(line.collect());
            }
        }
    }
    lines
}
