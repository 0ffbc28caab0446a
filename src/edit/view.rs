//! Fills in what the page shows of a diagram.

use std::path::Path;

use super::answer::{self, Answer, Frame, Ground, Palette, Picture, Settings, Shares, WikiTag};
use super::diagrams::Diagrams;
use super::draft::attributes_of;
use super::home::only_marks_a_move;
use super::{move_list, stepping, switches};
use crate::board::{Player, Shade};
use crate::diagram::{Diagram, DiagramText, theme_name};
use crate::drawing::{Point, Rect};
use crate::notation::link;
use crate::notation::markup::{write, written_value};
use crate::notation::record::RecordText;
use crate::options::{GameOptions, Look, OptionId, Options};
use crate::output::Format;
use crate::output::page::suits_dark_page;
use crate::scan::{Form, Found};
use crate::source::{Diagnostic, Problem, Result, Warnings};
use crate::theme::Color;

/// Coordinates lie at most this many cells from a cell's centre.
const REACH: f64 = 1.6;
/// What the picture stands on when the page is dark.
const DARK_CARD: Color = Color::new([0x1e, 0x1f, 0x23]);
/// The least contrast at which coordinates can be read.
const LEGIBLE: f64 = 3.0;

const FURTHER_OPTIONS: [OptionId; 4] = [
    OptionId::STONES,
    OptionId::HEADING,
    OptionId::TURN,
    OptionId::STEPS,
];

pub(super) fn of_error(error: &Diagnostic) -> Answer {
    Answer {
        problems: error.and_related().map(Problem::from).collect(),
        ..Answer::default()
    }
}

pub(super) fn of_diagram(diagram: &Diagram, has_shares: bool) -> Result<Answer> {
    Ok(Answer {
        problems: diagram.warnings().iter().map(Problem::from).collect(),
        title: Some(title(diagram)),
        picture: Some(picture(diagram)?),
        settings: Some(settings(diagram)),
        palette: Some(palette(&diagram.settled.look)),
        stops: stepping::stops(diagram),
        moves: move_list::of(diagram),
        shares: has_shares.then(|| shares(diagram)),
        ..Answer::default()
    })
}

/// A name for each diagram, to choose it by.
pub(super) fn names(diagrams: &Diagrams) -> Vec<String> {
    let mut names = Vec::new();
    let mut line = 1;
    let mut counted = 0;
    for source in diagrams.all() {
        let start = source.text().span().start.max(counted);
        line += diagrams.text[counted..start].matches('\n').count();
        counted = start;
        let players;
        let name = match source {
            // A single game has no menu, so it is not read twice.
            DiagramText::Record(record) if diagrams.all().len() > 1 => {
                players = players_of(record);
                players.as_deref().unwrap_or("a game")
            }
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
    names
}

fn players_of(record: &RecordText) -> Option<String> {
    let (record, _) = record
        .read(&GameOptions::default(), &mut Warnings::default())
        .ok()?;
    Some(format!(
        "{} v {}",
        record.details.red?, record.details.blue?
    ))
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

fn point(point: Point) -> answer::Point {
    answer::Point(point.x, point.y)
}

fn frame(area: Rect) -> Frame {
    Frame(area.min.x, area.min.y, area.size().x, area.size().y)
}

fn picture(diagram: &Diagram) -> Result<Picture> {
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
            cells.push(answer::Cell {
                name: cell.to_string(),
                at: point(centre),
                hidden: spot.hidden,
            });
        }
    }
    Ok(Picture {
        svg: diagram.to_svg(&Options::new())?.data,
        alt: diagram.alt(),
        frame: frame(drawing.canvas.view),
        whole_frame: frame(whole),
        corners: lattice.corners().map(point).into(),
        cells,
        ground: ground(&diagram.settled.look),
        transform: switches::words(diagram, OptionId::TRANSFORM),
    })
}

fn ground(look: &Look) -> Ground {
    let theme = &look.theme.0;
    if suits_dark_page(theme.cell) {
        Ground::Dark
    } else if theme.background.or(theme.paper).is_some()
        || theme.coordinates.contrast(DARK_CARD) < LEGIBLE
    {
        Ground::Light
    } else {
        Ground::Any
    }
}

fn settings(diagram: &Diagram) -> Settings {
    let look = &diagram.settled.look;
    // The option `size` is that of the board before any swap has turned it.
    let size = diagram.game.position(0).size();
    let words = |option: OptionId| (option.name.into(), switches::words(diagram, option));
    let in_effect = diagram.options_in_effect();
    let text = |option: OptionId| {
        let given = in_effect.text_of(option).map(|text| text.to_string());
        (option.name.into(), given.unwrap_or_default())
    };
    let theme = diagram
        .chosen_theme()
        .map(|name| theme_name(Path::new(&name)).to_lowercase());
    Settings {
        rows: size.shape.side_in(size.rows),
        cols: size.shape.side_in(size.cols),
        shape: size.shape.to_string(),
        orientation: look.orientation.to_string(),
        colors: look.colors().to_string(),
        theme: theme.unwrap_or_else(|| "classic".into()),
        switches: switches::OPTIONS.into_iter().map(words).collect(),
        texts: FURTHER_OPTIONS.into_iter().map(text).collect(),
        has_record: diagram.reading.record.is_some() && !only_marks_a_move(diagram),
    }
}

fn palette(look: &Look) -> Palette {
    let theme = &look.theme.0;
    let player = |player: Player| {
        let color = look.colors().of(player);
        let name = color.letter().map_or(color.name().into(), String::from);
        answer::Player {
            name,
            color: theme.player(color).stone.css(),
        }
    };
    let shade = |(name, shade): (&str, Shade)| (name.into(), theme.tint(shade).color.css());
    Palette {
        red: player(Player::Red),
        blue: player(Player::Blue),
        shades: Shade::NAMED.into_iter().map(shade).collect(),
    }
}

fn shares(diagram: &Diagram) -> Shares {
    let source = diagram.picture_source();
    Shares {
        link: link::code::address(".", &source, Format::FOR_LINKS.extension()),
        source,
        page: diagram.link(".", Format::Html),
        tag: wiki_tag(diagram),
        full_tag: write::tag(&attributes_of(diagram)),
    }
}

fn wiki_tag(diagram: &Diagram) -> WikiTag {
    match diagram.render(Format::Tag, &Options::new()) {
        Ok(tag) => {
            // The diagram's own warnings come first, and the page shows those elsewhere.
            let mut losses = tag.warnings[diagram.warnings().len()..].to_vec();
            if diagram.game.is_annotated() {
                let message = "the tag has only this position, with no side lines or comments";
                losses.push(Diagnostic::new("not-on-hexwiki", message).into_warning());
            }
            WikiTag {
                text: Some(String::from_utf8_lossy(&tag.data).into()),
                losses: losses.iter().map(Problem::from).collect(),
            }
        }
        Err(error) => WikiTag {
            text: None,
            losses: vec![Problem::from(&error)],
        },
    }
}
