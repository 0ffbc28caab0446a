//! The visible cells as JSON.

use serde::Serialize;

use crate::board::{Board, Side};
use crate::source::{Diagnostic, DiagnosticJson};

#[derive(Serialize)]
struct BoardJson<'a> {
    rows: u32,
    cols: u32,
    edges: Vec<&'static str>,
    coords: Vec<&'static str>,
    cells: Vec<CellJson>,
    warnings: Vec<DiagnosticJson<'a>>,
}

#[derive(Serialize)]
struct CellJson {
    cell: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    stone: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    label: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    shade: Option<String>,
}

pub(crate) fn write(board: &Board, warnings: &[Diagnostic]) -> String {
    let cells = board.visible().map(|(cell, spot)| CellJson {
        cell: cell.to_string(),
        stone: spot.stone.map(|player| player.name()),
        label: spot.label.map(|label| label.to_string()),
        shade: spot.shade.map(|shade| shade.to_string()),
    });
    let json = BoardJson {
        rows: board.rows(),
        cols: board.cols(),
        edges: board.edges().map(Side::name).collect(),
        coords: board.coords().map(Side::name).collect(),
        cells: cells.collect(),
        warnings: warnings
            .iter()
            .map(|warning| warning.json(Diagnostic::BRIEF_KEYS))
            .collect(),
    };
    serde_json::to_string(&json).expect("it holds only strings and numbers")
}
