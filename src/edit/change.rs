//! What a click or a control does to the text.

use serde::Deserialize;

use super::branching::MoveChange;
use super::draft::{Draft, on_one_line};
use super::lines::NewLine;
use super::stroke::Stroke;
use super::switches::Switch;
use super::{painting, stepping, switches};
use crate::board::BoardShape;
use crate::options::OptionId;
use crate::source::{Diagnostic, Result};

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Change {
    /// Sets an option, or with an empty value removes it.
    Option {
        name: String,
        value: String,
    },
    Switch(Switch),
    Rows(u32),
    Cols(u32),
    Shape(String),
    /// Goes to the position that this `upto` shows.
    Step(usize),
    /// Makes the board a rhombus again, with the columns that it had.
    Rhombus(u32),
    Stroke(Stroke),
    Line(NewLine),
    /// Goes to a move in the list.
    Go {
        variation: String,
        upto: usize,
    },
    Move(MoveChange),
    /// Makes the diagram a puzzle that starts before its `moves`, or at the position that its game shows.
    Puzzle,
}

impl Change {
    fn apply(&self, draft: &mut Draft<'_>) -> Result<()> {
        match self {
            Self::Option { name, value } => {
                let option = OptionId::named(name)?;
                let markup = (!value.is_empty()).then(|| on_one_line(option, value));
                draft.set(option, markup.as_deref());
            }
            Self::Switch(switch) => switch.apply(draft)?,
            Self::Rows(rows) => resize(draft, Some(*rows), None),
            Self::Cols(cols) => resize(draft, None, Some(*cols)),
            Self::Shape(shape) => reshape(draft, shape),
            Self::Rhombus(cols) => {
                reshape(draft, "rhombus");
                resize(draft, None, Some(*cols));
            }
            Self::Step(upto) => stepping::go_to(draft, *upto),
            Self::Stroke(stroke) => as_seen(draft, stroke.transform.as_deref(), |draft| {
                painting::paint(draft, stroke)
            })?,
            Self::Line(line) => {
                as_seen(draft, line.transform.as_deref(), |draft| line.add_to(draft))?
            }
            Self::Go { variation, upto } => {
                stepping::follow(draft, &on_one_line(OptionId::VARIATION, variation));
                stepping::go_to(draft, *upto);
            }
            Self::Move(change) => change.apply(draft)?,
            Self::Puzzle => {
                if !draft.diagram()?.game.leads_to_moves() {
                    draft.set(OptionId::UPTO, None);
                    stepping::follow(draft, "");
                }
                draft.set(OptionId::STEPS, Some("puzzle"));
            }
        }
        Ok(())
    }

    /// Applies it, unless it would leave the user worse off than they can see.
    pub fn apply_with_care(&self, draft: &mut Draft<'_>) -> Result<()> {
        let before = draft.diagram();
        self.apply(draft)?;
        let Ok(before) = before else {
            return Ok(());
        };
        let after = match (draft.diagram(), self) {
            (Ok(after), _) => after,
            // With no diagram, a box or a menu could not take its choice back. A size is typed through bad values.
            (Err(error), Self::Switch(_) | Self::Shape(_)) => return Err(error),
            (Err(_), _) => return Ok(()),
        };
        // The attribute that was meant would silence the warning, and replace what was typed once that is corrected.
        let is_silenced = |warning: &&Diagnostic| {
            let mut still_told = after.warnings().iter();
            warning.code() == "misspelt-attribute"
                && !still_told.any(|told| told.message() == warning.message())
        };
        match before.warnings().iter().find(is_silenced) {
            Some(warning) => Err(warning.clone()),
            None => Ok(()),
        }
    }
}

/// Makes a click under the `transform` of the picture that it was made on, which a later choice may have changed.
fn as_seen(
    draft: &mut Draft<'_>,
    transform: Option<&[String]>,
    click: impl FnOnce(&mut Draft<'_>) -> Result<()>,
) -> Result<()> {
    let now = switches::words(&draft.diagram()?, OptionId::TRANSFORM);
    let Some(seen) = transform.filter(|seen| **seen != now) else {
        return click(draft);
    };
    let written = draft.get(OptionId::TRANSFORM).map(String::from);
    let words = if seen.is_empty() {
        "none".into()
    } else {
        seen.join(" ")
    };
    draft.set(
        OptionId::TRANSFORM,
        Some(&on_one_line(OptionId::TRANSFORM, &words)),
    );
    click(draft)?;
    draft.set(OptionId::TRANSFORM, written.as_deref());
    Ok(())
}

/// The two numbers of `size`.
struct Sides {
    rows: String,
    cols: String,
}

/// The text comes first, since a size that is too large leaves no diagram to ask.
fn sides(draft: &Draft<'_>) -> Option<Sides> {
    if let Some(size) = draft.get(OptionId::SIZE) {
        let (rows, cols) = size.split_once(['x', 'X', '×']).unwrap_or((size, size));
        return Some(Sides {
            rows: rows.trim().into(),
            cols: cols.trim().into(),
        });
    }
    let size = draft.diagram().ok()?.game.position(0).size();
    Some(Sides {
        rows: size.shape.side_in(size.rows).to_string(),
        cols: size.shape.side_in(size.cols).to_string(),
    })
}

fn is_rhombus(draft: &Draft<'_>) -> bool {
    match draft.get(OptionId::SHAPE) {
        Some(shape) => shape.trim().eq_ignore_ascii_case("rhombus"),
        None => draft.diagram().map_or(true, |diagram| {
            diagram.board().shape() == BoardShape::Rhombus
        }),
    }
}

/// One of `rows` and `cols` is given. The other stays, unless the shape has only one size.
fn resize(draft: &mut Draft<'_>, rows: Option<u32>, cols: Option<u32>) {
    let size = match (rows, cols, sides(draft).filter(|_| is_rhombus(draft))) {
        (Some(rows), _, Some(old)) => format!("{rows}x{}", old.cols),
        (_, Some(cols), Some(old)) => format!("{}x{cols}", old.rows),
        _ => rows.or(cols).unwrap_or_default().to_string(),
    };
    draft.set(OptionId::SIZE, Some(&size));
}

fn reshape(draft: &mut Draft<'_>, shape: &str) {
    if let Some(Sides { rows, cols }) = sides(draft)
        && rows != cols
        && shape != "rhombus"
    {
        draft.set(OptionId::SIZE, Some(&rows));
    }
    let is_default = shape == "rhombus" && draft.get(OptionId::EXTENDS).is_none();
    let markup = on_one_line(OptionId::SHAPE, shape);
    draft.set(OptionId::SHAPE, Some(&*markup).filter(|_| !is_default));
}
