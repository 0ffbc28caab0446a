//! What a click or a control does to the text.

use serde::Deserialize;

use super::draft::{Draft, on_one_line};
use super::lines::NewLine;
use super::stroke::Stroke;
use super::switches::Switch;
use super::{painting, stepping};
use crate::board::BoardShape;
use crate::options::OptionId;
use crate::source::Result;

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
    Stroke(Stroke),
    Line(NewLine),
}

impl Change {
    pub fn apply(&self, draft: &mut Draft<'_>) -> Result<()> {
        match self {
            Self::Option { name, value } => {
                let option = OptionId::named(name)?;
                let markup = (!value.is_empty()).then(|| on_one_line(option, value));
                draft.set(option, markup.as_deref());
            }
            Self::Switch(switch) => switch.apply(draft)?,
            Self::Rows(rows) => resize(draft, Some(*rows), None),
            Self::Cols(cols) => resize(draft, None, Some(*cols)),
            Self::Shape(shape) => reshape(draft, shape)?,
            Self::Step(upto) => stepping::go_to(draft, *upto),
            Self::Stroke(stroke) => painting::paint(draft, stroke)?,
            Self::Line(line) => line.add_to(draft)?,
        }
        Ok(())
    }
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

fn reshape(draft: &mut Draft<'_>, shape: &str) -> Result<()> {
    if let Some(Sides { rows, cols }) = sides(draft)
        && rows != cols
        && shape != "rhombus"
    {
        draft.set(OptionId::SIZE, Some(&rows));
    }
    let is_default = shape == "rhombus" && draft.get(OptionId::EXTENDS).is_none();
    let markup = on_one_line(OptionId::SHAPE, shape);
    draft.set(OptionId::SHAPE, Some(&*markup).filter(|_| !is_default));
    Ok(())
}
