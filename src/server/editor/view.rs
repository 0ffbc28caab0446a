//! All that the page shows of a source.

use serde_json::{Value, json};

use crate::diagram::Diagram;
use crate::drawing::{Drawing, Point, Rect};
use crate::options::Options;
use crate::render::Format;
use crate::source::{Diagnostic, Result};
use crate::theme::scheme_name;

pub(super) fn json(source: &str, diagram: Result<Diagram>, options: &Options) -> String {
    let mut view = diagram
        .and_then(|diagram| picture(&diagram))
        .unwrap_or_else(
            |error| json!({ "problems": error.and_related().map(problem).collect::<Value>() }),
        );
    view["source"] = source.into();
    view["themes"] = options.theme_names().collect();
    view.to_string()
}

fn problem(problem: &Diagnostic) -> Value {
    let (severity, message, hint) = (problem.severity(), problem.message(), problem.hint());
    json!({ "severity": severity, "message": message, "hint": hint, "line": problem.line(), "column": problem.column(), "length": problem.length() })
}

fn picture(diagram: &Diagram) -> Result<Value> {
    let (board, values) = (diagram.board(), &diagram.values);
    let drawing = Drawing::exact(board, values)?;
    let pair = |point: Point| json!([point.x, point.y]);
    let frame = |area: Rect| json!([area.min.x, area.min.y, area.size().x, area.size().y]);
    let corners = drawing.style.lattice.corners();
    let centres: Vec<Point> = drawing.centres(board).collect();
    // Room for any coordinates, so that hiding cells does not move the board under the pointer.
    let reach = (Point { x: 1, y: 1 } * drawing.style.lattice.cell).scaled(1.6);
    let whole = centres
        .iter()
        .map(|centre| Rect::around(*centre, reach))
        .fold(drawing.canvas.view, Rect::union);
    let cells = board.cells().zip(&centres).map(
        |((cell, spot), at)| json!({ "name": cell.to_string(), "at": pair(*at), "hidden": spot.hidden }),
    );
    let size = diagram
        .progress
        .map_or(board.size(), |progress| progress.start);
    let turn = values.orientation;
    Ok(json!({
        "problems": diagram.warnings().iter().map(problem).collect::<Value>(),
        "svg": diagram.to_svg(&Options::new())?.data,
        "alt": diagram.alt(),
        "frame": frame(drawing.canvas.view),
        "wholeFrame": frame(whole),
        "corners": corners.map(pair),
        "cells": cells.collect::<Value>(),
        "rows": size.rows,
        "cols": size.cols,
        "orientation": format!("{}{}", if turn.negative { "negative-" } else { "" }, turn.hour),
        "colors": scheme_name(values.colors.unwrap_or(values.theme.0.colors)),
        "theme": diagram.given("theme").unwrap_or("classic").to_lowercase(),
        "game": diagram.progress.map(|progress| json!({ "shown": progress.shown, "total": progress.total })),
        "link": diagram.link(".", Format::Png),
    }))
}
