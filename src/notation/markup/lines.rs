//! `lines` and `arrows`: strokes from cell to cell.

use nom::Parser;
use nom::combinator::opt;
use nom::sequence::terminated;

use super::Painter;
use super::grammar::{blanks, chain, next_word, prefix, skip_separators};
use crate::board::{Cell, Line};
use crate::source::{Diagnostic, Passage, Result, quoted};

/// Drawing a line across one large cell costs about as much as writing this many cells.
const WORK_PER_CELL: u64 = 4000;

impl Painter<'_> {
    pub fn lines(&mut self, text: &Passage, has_head: bool) -> Result<()> {
        let mut input = skip_separators(text);
        while !input.is_empty() {
            let parsed = (opt(terminated(prefix, blanks)), chain).parse(input);
            let Some((rest, (color, (first, others)))) = parsed
                .ok()
                .filter(|(_, (_, (_, others)))| !others.is_empty())
            else {
                let (word, after_word) = next_word(input);
                self.warnings.push(text, word, || not_a_line(word));
                input = skip_separators(after_word);
                continue;
            };
            let word = &input[..input.len() - rest.len()];
            input = skip_separators(rest);
            let color = color.filter(|name| !name.is_empty()).and_then(|name| {
                name.parse()
                    .map_err(|problem| self.warnings.push(text, name, || problem))
                    .ok()
            });
            let cells = [first]
                .into_iter()
                .chain(others)
                .map(|cell| self.on_board(text, cell.name, cell.place));
            let Some(mut cells) = cells.collect::<Option<Vec<Cell>>>() else {
                continue;
            };
            cells.dedup();
            if cells.len() < 2 {
                self.warnings.push(text, word, || not_a_line(word));
                continue;
            }
            let length = |pair: &[Cell]| {
                pair[0]
                    .col()
                    .abs_diff(pair[1].col())
                    .max(pair[0].row().abs_diff(pair[1].row()))
            };
            let work = cells
                .windows(2)
                .map(|pair| u64::from(length(pair)) * WORK_PER_CELL)
                .sum();
            self.work
                .charge(work)
                .map_err(|error| error.at(&text.part(word)))?;
            self.board.lines.push(Line {
                cells,
                color,
                has_head,
            });
        }
        Ok(())
    }
}

fn not_a_line(word: &str) -> Diagnostic {
    Diagnostic::new("unknown-word", format!("{} is not a line", quoted(word)))
        .with_hint("a line joins two or more cells, as in `c3--d4` or `red:a1--b1--b3`")
}
