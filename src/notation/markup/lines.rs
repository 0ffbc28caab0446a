//! `lines` and `arrows`: strokes from cell to cell.

use nom::Parser;
use nom::character::complete::alpha1;
use nom::combinator::{map_opt, opt};
use nom::multi::many_m_n;
use nom::sequence::{delimited, terminated};

use super::grammar::{
    Named, Parsed, blanks, chain, dash, next_word, prefix, skip_separators, word_end,
};
use super::reader::{Reader, cell_on_board};
use crate::board::{Cell, Line, Shade, Side, Size};
use crate::limits::WORK_PER_LINE_CELL;
use crate::source::{Diagnostic, Passage, Result, closest, quoted};

const DASHED: &str = "dashed";

pub(super) struct WrittenLine<'a> {
    is_dashed: bool,
    color: Option<&'a str>,
    cells: Vec<Named<'a>>,
    side: Option<Side>,
}

/// The end of a line that goes on to a side, as in `--bottom`.
fn to_side(input: &str) -> Parsed<'_, Side> {
    let named = |name: &str| {
        let mut sides = Side::ALL.into_iter();
        sides.find(|side| side.name().eq_ignore_ascii_case(name))
    };
    delimited(dash, map_opt(alpha1, named), word_end).parse(input)
}

/// The line that `input` starts with, and the rest.
pub(super) fn written_line(input: &str) -> Option<(WrittenLine<'_>, &str)> {
    let (input, prefixes) = many_m_n(0, 2, terminated(prefix, blanks))
        .parse(input)
        .ok()?;
    let (input, (first, mut cells)) = chain(input).ok()?;
    let (rest, side) = opt(to_side).parse(input).ok()?;
    cells.insert(0, first);
    let is_style = |name: &&str| name.eq_ignore_ascii_case(DASHED);
    let mut colors = prefixes
        .iter()
        .filter(|name| !name.is_empty() && !is_style(name));
    let line = WrittenLine {
        is_dashed: prefixes.iter().any(is_style),
        color: colors.next().copied(),
        cells,
        side,
    };
    let has_two_ends = line.cells.len() > 1 || side.is_some();
    (has_two_ends && colors.next().is_none()).then_some((line, rest))
}

impl WrittenLine<'_> {
    /// The line's unbroken parts on a board of that size. The last has the head, and goes on to the side.
    pub fn parts(&self, color: Option<Shade>, has_head: bool, size: Size) -> Vec<Line> {
        let part = |cells| Line {
            cells,
            color,
            has_head: false,
            is_dashed: self.is_dashed,
            side: None,
        };
        let mut parts = parts_on_board(&self.cells, size);
        let last_cell = self.cells.last().and_then(|cell| size.cell_at(cell.place));
        let side = self.side.filter(|_| last_cell.is_some());
        let end = parts.last().and_then(|cells| cells.last().copied());
        if side.is_some() && end != last_cell {
            parts.push(Vec::from_iter(last_cell));
        }
        let mut parts: Vec<Line> = parts.into_iter().map(part).collect();
        if let Some(last) = parts.last_mut() {
            last.has_head = has_head;
            last.side = side;
        }
        parts
    }
}

impl Reader<'_> {
    pub fn lines(&mut self, text: &Passage, has_head: bool) -> Result<()> {
        let mut input = skip_separators(text);
        while !input.is_empty() {
            let Some((line, rest)) = written_line(input) else {
                let (word, rest) = next_word(input);
                self.warnings.push(text, word, || not_a_line(word));
                input = skip_separators(rest);
                continue;
            };
            let written = &input[..input.len() - rest.len()];
            input = skip_separators(rest);

            let color = line.color.and_then(|name| self.line_color(text, name));
            let size = self.overlay.size();
            for cell in &line.cells {
                cell_on_board(size, text, cell.name, cell.place, self.warnings);
            }
            let goes_nowhere = |[from, to]: &[Named<'_>; 2]| from.place == to.place;
            if line.side.is_none() && line.cells.array_windows().all(goes_nowhere) {
                self.warnings.push(text, written, || not_a_line(written));
            }
            for part in line.parts(color, has_head, size) {
                self.work
                    .charge(part.work(size) * WORK_PER_LINE_CELL)
                    .map_err(|error| error.at(&text.part(written)))?;
                self.overlay.lines.push(part);
            }
        }
        Ok(())
    }

    fn line_color(&mut self, text: &Passage, name: &str) -> Option<Shade> {
        match name.parse::<Shade>() {
            Ok(color) => Some(color),
            Err(problem) => {
                self.warnings
                    .push(text, name, || match closest(name, [DASHED]) {
                        Some(_) => problem.with_hint(format!("did you mean `{DASHED}`?")),
                        None => problem,
                    });
                None
            }
        }
    }
}

/// The unbroken parts of a line. Each stretch is clipped as a run is, which keeps its direction.
fn parts_on_board(corners: &[Named<'_>], size: Size) -> Vec<Vec<Cell>> {
    let mut parts: Vec<Vec<Cell>> = Vec::new();
    for [from, to] in corners.array_windows() {
        if from.place.is_too_far() || to.place.is_too_far() {
            continue;
        }
        let mut cells = size.segment(from.place, to.place);
        let (Some(first), Some(last)) = (cells.next(), cells.next_back()) else {
            continue;
        };
        match parts.last_mut() {
            Some(part) if part.last() == Some(&first) => part.push(last),
            _ => parts.push(vec![first, last]),
        }
    }
    parts
}

fn not_a_line(word: &str) -> Diagnostic {
    Diagnostic::new("unknown-word", format!("{} is not a line", quoted(word))).with_hint(
        "a line joins cells and may end at a side, as in `c3--d4` or `dashed:red:a1--b2--bottom`",
    )
}
