//! `lines` and `arrows`: strokes from cell to cell.

use nom::Parser;
use nom::combinator::opt;
use nom::sequence::terminated;

use super::grammar::{Named, blanks, chain, next_word, prefix, skip_separators};
use super::reader::{Reader, cell_on_board};
use crate::board::{Cell, Line, Shade, Size};
use crate::limits::WORK_PER_LINE_CELL;
use crate::source::{Diagnostic, Passage, Result, quoted};

struct WrittenLine<'a> {
    color: Option<&'a str>,
    cells: Vec<Named<'a>>,
}

/// The line that `input` starts with, and the rest.
fn written_line(input: &str) -> Option<(WrittenLine<'_>, &str)> {
    let (input, color) = opt(terminated(prefix, blanks)).parse(input).ok()?;
    let (rest, (first, mut cells)) = chain(input).ok()?;
    cells.insert(0, first);
    let color = color.filter(|name| !name.is_empty());
    (cells.len() > 1).then_some((WrittenLine { color, cells }, rest))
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
            if line.cells.array_windows().all(goes_nowhere) {
                self.warnings.push(text, written, || not_a_line(written));
            }
            let mut parts = parts_on_board(&line.cells, size).into_iter().peekable();
            while let Some(cells) = parts.next() {
                let part = Line {
                    cells,
                    color,
                    has_head: has_head && parts.peek().is_none(),
                };
                self.work
                    .charge_for_drawing(part.length() * WORK_PER_LINE_CELL)
                    .map_err(|error| error.at(&text.part(written)))?;
                self.overlay.lines.push(part);
            }
        }
        Ok(())
    }

    fn line_color(&mut self, text: &Passage, name: &str) -> Option<Shade> {
        match name.parse() {
            Ok(color) => Some(color),
            Err(problem) => {
                self.warnings.push(text, name, || problem);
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
    Diagnostic::new("unknown-word", format!("{} is not a line", quoted(word)))
        .with_hint("a line joins two or more cells, as in `c3--d4` or `red:a1--b1--b3`")
}
