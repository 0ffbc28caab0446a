//! All that the page shows of a text. `templates/editor/types.js` describes the same fields.

use serde_json::{Map, Value, json};

use super::diagrams::Diagrams;
use super::{stepping, switches};
use crate::board::{Player, Shade};
use crate::diagram::{Diagram, DiagramText};
use crate::drawing::{Point, Rect};
use crate::notation::link;
use crate::notation::markup::written_value;
use crate::options::{Look, OptionId, Options};
use crate::output::Format;
use crate::output::page::suits_dark_page;
use crate::scan::{Form, Found};
use crate::source::{Diagnostic, Problem, Result};
use crate::theme::Color;

/// From a cell's centre, as a fraction of a cell: room for any coordinates.
const REACH: f64 = 1.6;
/// What the picture stands on when the page is dark.
const DARK_CARD: Color = Color([0x1e, 0x1f, 0x23]);
/// The least contrast at which coordinates can be read.
const LEGIBLE: f64 = 3.0;

pub(super) fn problem(problem: &Diagnostic) -> Value {
    json!(Problem::from(problem))
}

pub(super) fn of_error(error: &Diagnostic) -> Value {
    json!({ "problems": error.and_related().map(problem).collect::<Value>() })
}

pub(super) fn of_diagram(diagram: &Diagram, has_shares: bool) -> Result<Value> {
    Ok(json!({
        "problems": diagram.warnings().iter().map(problem).collect::<Value>(),
        "title": title(diagram),
        "picture": picture(diagram)?,
        "settings": settings(diagram),
        "palette": palette(&diagram.settled.look),
        "stops": stepping::stops(diagram),
        "shares": has_shares.then(|| shares(diagram)),
    }))
}

/// A name for each diagram, to choose it by.
pub(super) fn contents(diagrams: &Diagrams) -> Value {
    let mut names = Vec::new();
    let mut line = 1;
    let mut counted = 0;
    for source in diagrams.all() {
        let start = source.text().span().start.max(counted);
        line += diagrams.text[counted..start].matches('\n').count();
        counted = start;
        let name = match source {
            DiagramText::Record(_) => "a game",
            DiagramText::Link { .. } => "a link",
            DiagramText::Found(Found {
                form: Form::Tag { attributes, .. },
                ..
            }) => written_value(attributes, OptionId::ID).unwrap_or("a tag"),
            _ => "a diagram",
        };
        names.push(format!("{name} on line {line}"));
    }
    names.into()
}

fn title(diagram: &Diagram) -> String {
    if let Some(name) = diagram.caption().or(diagram.id()) {
        return name.into();
    }
    let details = diagram.game.details();
    if let (Some(red), Some(blue)) = (&details.red, &details.blue) {
        return format!("{red} v {blue}");
    }
    format!("Hex {}", diagram.board().size().written())
}

fn pair(point: Point) -> Value {
    json!([point.x, point.y])
}

fn frame(area: Rect) -> Value {
    json!([area.min.x, area.min.y, area.size().x, area.size().y])
}

fn picture(diagram: &Diagram) -> Result<Value> {
    let board = diagram.board();
    let drawing = diagram.vector_drawing()?;
    let lattice = drawing.style.lattice;
    let reach = Point::near(lattice.units(REACH), lattice.units(REACH));
    // Hidden cells count too, so that hiding them does not move the board under the pointer.
    let mut whole = drawing.canvas.view;
    let mut cells = Vec::new();
    for ((cell, spot), centre) in board.cells().zip(drawing.centres(board)) {
        if board.size().contains(cell) {
            whole = whole.union(Rect::around(centre, reach));
            cells.push(
                json!({ "name": cell.to_string(), "at": pair(centre), "hidden": spot.hidden }),
            );
        }
    }
    Ok(json!({
        "svg": diagram.to_svg(&Options::new())?.data,
        "alt": diagram.alt(),
        "frame": frame(drawing.canvas.view),
        "wholeFrame": frame(whole),
        "corners": lattice.corners().map(pair),
        "cells": cells,
        "ground": ground(&diagram.settled.look),
    }))
}

/// The page that the theme is made for.
fn ground(look: &Look) -> &'static str {
    let theme = &look.theme.0;
    if suits_dark_page(theme.cell) {
        "dark"
    } else if theme.background.is_some() || theme.coordinates.contrast(DARK_CARD) < LEGIBLE {
        "light"
    } else {
        "any"
    }
}

/// What the controls show.
fn settings(diagram: &Diagram) -> Value {
    let look = &diagram.settled.look;
    // The option `size` is that of the board before any swap has turned it.
    let size = diagram.game.position(0).size();
    let words = |option: OptionId| (option.name.into(), switches::words(diagram, option).into());
    json!({
        "rows": size.shape.side_in(size.rows),
        "cols": size.shape.side_in(size.cols),
        "shape": size.shape.to_string(),
        "orientation": look.orientation.to_string(),
        "colors": look.colors().to_string(),
        "theme": diagram.chosen_theme().map_or("classic".into(), |name| name.to_lowercase()),
        "switches": switches::OPTIONS.into_iter().map(words).collect::<Map<_, _>>(),
        "hasRecord": diagram.reading.record.is_some(),
    })
}

fn css(Color([red, green, blue]): Color) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

/// The colours that the tools put down.
fn palette(look: &Look) -> Value {
    let theme = &look.theme.0;
    let player = |player: Player| {
        let color = look.colors().of(player);
        let name = color.letter().map_or(color.name().into(), String::from);
        json!({ "name": name, "color": css(theme.player(color).stone) })
    };
    let shade = |(name, shade): (&str, Shade)| (name.into(), css(theme.tint(shade).color).into());
    json!({
        "red": player(Player::Red),
        "blue": player(Player::Blue),
        "shades": Shade::NAMED.into_iter().map(shade).collect::<Map<_, _>>(),
    })
}

/// What can be copied.
fn shares(diagram: &Diagram) -> Value {
    let source = diagram.picture_source();
    let tag = match diagram.render(Format::Tag, &Options::new()) {
        Ok(tag) => json!({
            "text": String::from_utf8_lossy(&tag.data),
            "losses": tag.warnings[diagram.warnings().len()..].iter().map(problem).collect::<Value>(),
        }),
        Err(error) => json!({ "losses": [problem(&error)] }),
    };
    json!({
        "link": link::code::address(".", &source, Format::FOR_LINKS.extension()),
        "source": source,
        "page": diagram.link(".", Format::Html),
        "tag": tag,
    })
}
