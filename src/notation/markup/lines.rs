//! `lines` and `arrows`: strokes from cell to cell.

use nom::Parser;
use nom::combinator::opt;
use nom::sequence::terminated;

use super::grammar::{Named, blanks, chain, next_word, prefix, skip_separators};
use super::reader::{Reader, cell_on_board};
use crate::board::{Cell, Line, Shade};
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
            let cells = line
                .cells
                .iter()
                .map(|cell| cell_on_board(size, text, cell.name, cell.place, self.warnings));
            let Some(mut cells) = cells.collect::<Option<Vec<Cell>>>() else {
                continue;
            };
            cells.dedup();
            if cells.len() < 2 {
                self.warnings.push(text, written, || not_a_line(written));
                continue;
            }
            let line = Line {
                cells,
                color,
                has_head,
            };
            self.work
                .charge_for_drawing(line.length() * WORK_PER_LINE_CELL)
                .map_err(|error| error.at(&text.part(written)))?;
            self.overlay.lines.push(line);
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

fn not_a_line(word: &str) -> Diagnostic {
    Diagnostic::new("unknown-word", format!("{} is not a line", quoted(word)))
        .with_hint("a line joins two or more cells, as in `c3--d4` or `red:a1--b1--b3`")
}
