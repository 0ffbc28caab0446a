//! `contents` and `visible`.

use super::grammar::{self, Cells, Item, Parsed};
use super::reader::{Reader, read_label};
use crate::board::{CellChange, Coordinate, Label, Player, Shade};
use crate::cancel;
use crate::limits::{MAX_NESTING, over_fixed_limit};
use crate::source::{Diagnostic, Passage, Result, Warnings, is_blank, quoted};

enum Change {
    Piece(Option<Player>, Option<Label>),
    Label(Option<Label>),
    Shade(Option<Shade>),
}

impl Change {
    fn apply_to(&self, cell: &mut CellChange) {
        match *self {
            Self::Piece(stone, label) => {
                cell.stone = Some(stone);
                cell.label = Some(label);
            }
            Self::Label(label) => cell.label = Some(label),
            Self::Shade(shade) => cell.shade = Some(shade),
        }
    }
}

#[inline]
pub(super) fn within_nesting<'a, T>(text: &Passage, step: Parsed<'a, T>) -> Result<(&'a str, T)> {
    step.map_err(|failure| too_deep(text, &failure))
}

#[cold]
fn too_deep(text: &Passage, failure: &nom::Err<nom::error::Error<&str>>) -> Diagnostic {
    let problem = over_fixed_limit(
        &format!("parentheses nest {} deep", MAX_NESTING + 1),
        MAX_NESTING as u64,
    );
    match failure {
        nom::Err::Error(at) | nom::Err::Failure(at) => problem.at(&text.part(at.input)),
        nom::Err::Incomplete(_) => problem.at(text),
    }
}

impl Reader<'_> {
    pub fn contents(&mut self, text: &Passage) -> Result<()> {
        let size = self.overlay.size();
        let mut input = grammar::skip_separators(text);
        let mut keyword = None;
        // A set of many cells waits, so that a refusal comes before any of the work.
        let mut waiting = Vec::new();
        while !input.is_empty() {
            let (rest, item) = within_nesting(text, grammar::item(input))?;
            let written = &input[..input.len() - rest.len()];
            input = grammar::skip_separators(rest);
            match (item, keyword) {
                // Editors leave keywords with no cell after them, and nothing is lost by that.
                (Item::Keyword(next), _) => keyword = Some(next),
                (
                    Item::Placement {
                        cells: mistake @ Cells::Mistake(..),
                        ..
                    },
                    _,
                ) => mistake.warn(size, text, self.warnings),
                (Item::Placement { .. }, None) => {
                    self.warnings.push(text, written, || no_keyword(written))
                }
                (Item::Placement { prefix, cells }, Some(keyword)) => {
                    self.work
                        .charge(cells.work(size))
                        .map_err(|error| error.at(&text.part(written)))?;
                    let change = self.change(
                        text,
                        keyword,
                        prefix.filter(|prefix| !prefix.is_empty()),
                        written,
                    );
                    // A later item must win, so it cannot pass one that waits.
                    if let Some(cell) = cells.lone_cell(size).filter(|_| waiting.is_empty()) {
                        change.apply_to(self.overlay.cell_mut(cell));
                    } else {
                        cells.warn(size, text, self.warnings);
                        waiting.push((cells, change));
                    }
                }
            }
        }
        for (cells, change) in &waiting {
            cancel::check()?;
            cells.visit(size, &mut |cell| {
                change.apply_to(self.overlay.cell_mut(cell))
            });
        }
        Ok(())
    }

    pub fn visible(&mut self, text: &Passage) -> Result<()> {
        let size = self.overlay.size();
        let (_, cells) = within_nesting(text, grammar::set(text, 0))?;
        self.work
            .charge(cells.work(size))
            .map_err(|error| error.at(text))?;
        cells.warn(size, text, self.warnings);
        if !cells.is_all_mistakes() {
            for cell in size.cells() {
                self.overlay.cell_mut(cell).hidden = Some(true);
            }
            cells.visit(size, &mut |cell| {
                self.overlay.cell_mut(cell).hidden = Some(false)
            });
        }
        Ok(())
    }

    fn change(
        &mut self,
        text: &Passage,
        keyword: char,
        prefix: Option<&str>,
        written: &str,
    ) -> Change {
        let stone = match keyword {
            'R' => Some(Player::Red),
            'B' => Some(Player::Blue),
            'E' | 'M' => None,
            _ => {
                return Change::Shade(prefix.map_or(Some(Shade::Gray), |name| {
                    read_shade(text, name, self.warnings)
                }));
            }
        };
        let label = prefix.and_then(|name| Some((name, read_label(text, name, self.warnings)?)));
        if let Some((name, _)) = label {
            self.doubt_label(text, name, &written[name.len() + 1..]);
        }
        let label = label.map(|(_, label)| label);
        if keyword == 'M' {
            Change::Label(label)
        } else {
            Change::Piece(stone, label)
        }
    }

    /// Warns of a valid label that was probably meant as something else.
    fn doubt_label(&mut self, text: &Passage, name: &str, after_colon: &str) {
        let doubt = |hint: String| {
            Diagnostic::new("doubtful-label", format!("`{name}` is read as a label"))
                .with_hint(hint)
        };
        if matches!(name, "R" | "B" | "E" | "S") && after_colon.starts_with(is_blank) {
            let hint = || {
                format!(
                    "for the keyword, drop the colon; for the label, drop the space after `{name}:`"
                )
            };
            self.warnings.push(text, name, || doubt(hint()));
        } else if name.starts_with('[')
            && name.contains(':')
            && name.matches('[').count() > name.matches(']').count()
        {
            let hint = "an earlier label may lack its `]`";
            self.warnings.push(text, name, || doubt(hint.into()));
        } else if name.starts_with(char::is_alphabetic)
            && Coordinate::from_name(name)
                .is_some_and(|place| self.overlay.size().cell_at(place).is_some())
        {
            self.warnings.push(text, name, || {
                doubt(format!(
                    "for a run of cells, write `{name}--` in place of `{name}:`"
                ))
            });
        }
    }
}

/// The shade that `name`, a part of `text`, stands for; gray and a warning if it is none.
pub(super) fn read_shade(text: &Passage, name: &str, warnings: &mut Warnings) -> Option<Shade> {
    if name.eq_ignore_ascii_case("none") {
        return None;
    }
    Some(name.parse().unwrap_or_else(|problem| {
        warnings.push(text, name, || problem);
        Shade::Gray
    }))
}

fn no_keyword(written: &str) -> Diagnostic {
    Diagnostic::new(
        "no-keyword",
        format!("{} comes before any keyword", quoted(written)),
    )
    .with_hint("start with R (red), B (blue), E (empty), M (mark) or S (shade), then a space")
}
