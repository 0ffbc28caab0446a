//! All that the page shows of a source.

use serde_json::{Value, json};

use crate::diagram::Diagram;
use crate::drawing::{Point, Rect};
use crate::options::Options;
use crate::output::Format;
use crate::source::{Diagnostic, Result};

/// From a cell's centre, as a fraction of a cell: room for any coordinates.
const REACH: f64 = 1.6;

pub(super) fn json(
    source: &str,
    diagram: Result<&Diagram, &Diagnostic>,
    options: &Options,
) -> String {
    let mut view = match diagram.map_err(Diagnostic::clone).and_then(picture) {
        Ok(view) => view,
        Err(error) => json!({ "problems": problems(error.and_related()) }),
    };
    view["source"] = source.into();
    view["themes"] = options.themes.names().collect();
    view.to_string()
}

fn problems<'a>(all: impl Iterator<Item = &'a Diagnostic>) -> Value {
    const KEYS: &[&str] = &["severity", "message", "hint", "line", "column", "length"];
    all.map(|problem| json!(problem.json(KEYS))).collect()
}

fn pair(point: Point) -> Value {
    json!([point.x, point.y])
}

fn frame(area: Rect) -> Value {
    json!([area.min.x, area.min.y, area.size().x, area.size().y])
}

fn picture(diagram: &Diagram) -> Result<Value> {
    let board = diagram.board();
    let look = &diagram.settled.look;
    let drawing = diagram.vector_drawing()?;
    let lattice = drawing.style.lattice;
    let centres: Vec<Point> = drawing.centres(board).collect();
    // Hidden cells count too, so that hiding them does not move the board under the pointer.
    let reach = Point::near(lattice.units(REACH), lattice.units(REACH));
    let whole = centres
        .iter()
        .map(|centre| Rect::around(*centre, reach))
        .fold(drawing.canvas.view, Rect::union);
    let cells = board.cells().zip(&centres).filter(|((cell, _), _)| board.size().contains(*cell)).map(|((cell, spot), at)| json!({ "name": cell.to_string(), "at": pair(*at), "hidden": spot.hidden }));
    // The option `size` is that of the board before any swap has turned it.
    let size = diagram.game.size_after(0);
    let progress = diagram
        .record_moves_shown()
        .map(|shown| json!({ "shown": shown, "total": diagram.reading.game.moves().len() }));
    Ok(json!({
        "problems": problems(diagram.warnings().iter()),
        "svg": diagram.to_svg(&Options::new())?.data,
        "alt": diagram.alt(),
        "frame": frame(drawing.canvas.view),
        "wholeFrame": frame(whole),
        "corners": lattice.corners().map(pair),
        "cells": cells.collect::<Value>(),
        "rows": size.shape.side_in(size.rows),
        "cols": size.shape.side_in(size.cols),
        "orientation": look.orientation.to_string(),
        "colors": look.colors().to_string(),
        "theme": diagram.chosen_theme().map_or("classic".into(), |name| name.to_lowercase()),
        "game": progress,
        "link": diagram.link(".", Format::FOR_LINKS),
    }))
}
