//! `highlight`: shades that follow from the position.

use super::contents::{read_shade, within_nesting};
use super::grammar::{self, Item};
use crate::board::{Board, Cell, Shade, Size};
use crate::limits::Work;
use crate::source::{Diagnostic, Passage, Result, Warnings, quoted};

/// Searching a board costs about as much as writing each cell this many times.
const WORK_PER_CELL: u64 = 30;

pub(crate) struct Highlight {
    written: Passage,
    shade: Option<Shade>,
    target: Target,
}

enum Target {
    WinningChain,
    GroupsOf(Vec<Cell>),
}

/// Reads `highlight`, for a board of that size.
pub(crate) fn read_highlights(
    text: &Passage,
    size: Size,
    warnings: &mut Warnings,
    work: &mut Work,
) -> Result<Vec<Highlight>> {
    let mut highlights = Vec::new();
    let mut input = grammar::skip_separators(text);
    if input.eq_ignore_ascii_case("none") {
        return Ok(highlights);
    }
    while !input.is_empty() {
        work.charge(size.area() as u64 * WORK_PER_CELL)
            .map_err(|error| error.at(text))?;
        let (word, after_word) = grammar::next_word(input);
        let (word_prefix, name) = word
            .split_once(':')
            .map_or((None, word), |(prefix, name)| (Some(prefix), name));
        let (rest, prefix, target) = if name.eq_ignore_ascii_case("winning") {
            (after_word, word_prefix, Some(Target::WinningChain))
        } else {
            match within_nesting(text, grammar::item(input))? {
                (rest, Item::Placement { prefix, cells }) if !cells.is_all_mistakes() => {
                    work.charge(cells.work(size))
                        .map_err(|error| error.at(text))?;
                    cells.warn(size, text, warnings);
                    let mut named = Vec::new();
                    cells.visit(size, &mut |cell| named.push(cell));
                    (rest, prefix, Some(Target::GroupsOf(named)))
                }
                (rest, _) => (rest, None, None),
            }
        };
        let written = &input[..input.len() - rest.len()];
        input = grammar::skip_separators(rest);
        match target {
            Some(target) => highlights.push(Highlight {
                written: text.part(written),
                shade: prefix.map_or(Some(Shade::Yellow), |name| read_shade(text, name, warnings)),
                target,
            }),
            None => warnings.push(text, written, || {
                Diagnostic::new("unknown-word", format!("cannot read {}", quoted(written)))
                    .with_hint("write `winning` or cells, perhaps after a colour, as in `green:c3`")
            }),
        }
    }
    Ok(highlights)
}

impl Highlight {
    pub fn apply_to(&self, board: &mut Board, warnings: &mut Warnings) {
        let cells = match &self.target {
            Target::WinningChain => board.winning_chain().unwrap_or_default(),
            Target::GroupsOf(cells) => board.groups_of(cells),
        };
        if cells.is_empty() {
            warnings.push(&self.written, &self.written, || self.nothing_found());
        }
        for cell in cells {
            board.spot_mut(cell).shade = self.shade;
        }
    }

    fn nothing_found(&self) -> Diagnostic {
        match self.target {
            Target::WinningChain => Diagnostic::new(
                "no-winner",
                "nobody has won, so there is no chain to highlight",
            )
            .with_hint(
                "a game that was resigned has no whole chain; name a cell to highlight its group",
            ),
            Target::GroupsOf(_) => Diagnostic::new(
                "no-cells",
                format!("{} has no stone to highlight", quoted(&self.written)),
            )
            .with_hint("shade empty cells with `S` in `contents`"),
        }
    }
}
