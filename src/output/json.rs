//! The visible cells as JSON.

use serde::Serialize;

use crate::board::{Board, Side};
use crate::source::Diagnostic;

#[derive(Serialize)]
struct BoardRecord<'a> {
    rows: u32,
    cols: u32,
    edges: Vec<&'static str>,
    coords: Vec<&'static str>,
    cells: Vec<CellRecord>,
    warnings: Vec<ProblemRecord<'a>>,
}

#[derive(Serialize)]
struct CellRecord {
    cell: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    stone: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    label: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    shade: Option<String>,
}

#[derive(Serialize)]
pub(crate) struct ProblemRecord<'a> {
    message: &'a str,
    hint: Option<&'a str>,
    line: Option<usize>,
    column: Option<usize>,
}

impl<'a> From<&'a Diagnostic> for ProblemRecord<'a> {
    fn from(problem: &'a Diagnostic) -> Self {
        Self {
            message: problem.message(),
            hint: problem.hint(),
            line: problem.line(),
            column: problem.column(),
        }
    }
}

pub(crate) fn write(board: &Board, warnings: &[Diagnostic]) -> String {
    let cells = board.visible().map(|(cell, spot)| CellRecord {
        cell: cell.to_string(),
        stone: spot.stone.map(|player| player.name()),
        label: spot.label.map(|label| label.to_string()),
        shade: spot.shade.map(|shade| shade.to_string()),
    });
    let record = BoardRecord {
        rows: board.rows(),
        cols: board.cols(),
        edges: board.edges().map(Side::name).collect(),
        coords: board.coords().map(Side::name).collect(),
        cells: cells.collect(),
        warnings: warnings.iter().map(ProblemRecord::from).collect(),
    };
    serde_json::to_string(&record).expect("these records hold only strings and numbers")
}
