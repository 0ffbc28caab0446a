//! What prose says in a `<hexref>`: a bare stone, some cells, or the diagram and the line that it means.

use super::attributes::pairs;
use super::contents::within_nesting;
use super::grammar;
use crate::board::{Cell, Label, Player, Size};
use crate::limits::Work;
use crate::source::{Diagnostic, Passage, Result, Warnings, choices, is_blank, quoted};

#[derive(Default)]
pub(crate) struct ReferenceAttributes {
    /// The id of the diagram.
    pub of: Option<Passage>,
    pub variation: Option<Passage>,
}

/// A word by itself is the id, as in Sphinx's `14 <game>`.
pub(crate) fn read_reference_attributes(
    text: &Passage,
    warnings: &mut Warnings,
) -> ReferenceAttributes {
    let mut attributes = ReferenceAttributes::default();
    for pair in pairs(text) {
        let (slot, value) = match pair.name.to_ascii_lowercase().as_str() {
            _ if !pair.has_value => (&mut attributes.of, pair.name),
            "of" => (&mut attributes.of, pair.value),
            "variation" => (&mut attributes.variation, pair.value),
            _ => {
                warnings.push(text, pair.name, || {
                    let message = format!("a reference has no attribute {}", quoted(pair.name));
                    Diagnostic::new("unknown-key", message)
                        .with_hint(choices(pair.name, ["of", "variation"]))
                });
                continue;
            }
        };
        if slot.is_some() {
            warnings.push(text, pair.written, || {
                Diagnostic::new(
                    "repeated-attribute",
                    format!("{} is one too many", quoted(pair.written)),
                )
                .with_hint("a reference has one `of` and one `variation`")
            });
            continue;
        }
        *slot = Some(text.part(value.trim_matches(is_blank)));
    }
    attributes
}

/// The stone that `R` or `B 4` stands for, with its label. `None` for any other text.
pub(crate) fn read_bare_stone(text: &Passage) -> Option<Result<(Player, Option<Label>)>> {
    let (keyword, label) = grammar::next_word(text);
    let label = label.trim_matches(is_blank);
    let player = match keyword {
        "R" => Player::Red,
        "B" => Player::Blue,
        // Alone, these are the labels of cells.
        "r" if !label.is_empty() => Player::Red,
        "b" if !label.is_empty() => Player::Blue,
        _ => return None,
    };
    let label = (!label.is_empty()).then(|| {
        label
            .parse()
            .map_err(|problem: Diagnostic| problem.at(&text.part(label)))
    });
    Some(label.transpose().map(|label| (player, label)))
}

/// The cells of a set, row by row, or `None` if nothing in `text` is a cell.
pub(crate) fn read_cells(
    text: &Passage,
    size: Size,
    warnings: &mut Warnings,
    work: &mut Work,
) -> Result<Option<Vec<Cell>>> {
    let (_, set) = within_nesting(text, grammar::set(text, 0))?;
    if set.is_all_mistakes() {
        return Ok(None);
    }
    work.charge(set.work(size))
        .map_err(|error| error.at(text))?;
    set.warn(size, text, warnings);
    let mut is_named = vec![false; size.area()];
    set.visit(size, &mut |cell| is_named[size.index(cell)] = true);
    Ok(Some(
        size.cells()
            .filter(|cell| is_named[size.index(*cell)])
            .collect(),
    ))
}
