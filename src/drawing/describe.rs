//! A picture in words, for those who cannot see it.

use std::fmt::Write;

use super::heat_map::HeatMap;
use crate::board::{Board, BoardShape, Cell, Edges, Label, Line, Player, Shade};
use crate::options::Look;

/// A longer list is of no use read aloud.
const LONGEST_LIST: usize = 12;
/// How many runs of a longer list of shades are named. They tell two maps apart that have as many cells of a colour.
const FIRST_RUNS: usize = 4;
const MOST_SHADES: usize = 8;
const MOST_LINES: usize = 6;

/// The `alt` option, or else a description.
pub(crate) fn alt_text(board: &Board, look: &Look) -> String {
    if let Some(alt) = look.alt.as_ref().filter(|alt| !alt.is_empty()) {
        return alt.clone();
    }
    let mut text = String::with_capacity(256);
    if let Some(heading) = &look.heading {
        text.extend([
            heading.as_str(),
            if heading.ends_with(['.', '!', '?']) {
                " "
            } else {
                ". "
            },
        ]);
    }
    let contents = Contents::of(board);
    describe_board(board, contents.is_cropped, &mut text);
    let name_of = |player| look.colors().of(player).name();
    contents
        .red
        .describe(name_of(Player::Red), "stones", &mut text);
    contents
        .blue
        .describe(name_of(Player::Blue), "stones", &mut text);
    let has_dot = |cell: &Cell| !board.spot(*cell).hidden && board.spot(*cell).label.is_none();
    if let Some(cell) = board.last_move.filter(has_dot) {
        _ = write!(text, " Last move: {cell}.");
    }
    if !look.is_bare {
        contents.marked.describe("Marked", "cells", &mut text);
        contents.describe_shades(&mut text);
        describe_lines(board.lines(), &mut text);
        if let Some(heat_map) = HeatMap::of(board, look) {
            text += &heat_map.description();
        }
    }
    if let Some(player) = board.turn {
        text.extend([" ", name_of(player), " to play."]);
    }
    if let Some(warning) = &look.warning {
        text.extend([" Warning: ", warning]);
    }
    text
}

fn describe_board(board: &Board, is_cropped: bool, text: &mut String) {
    let shape = board.shape();
    *text += match (shape, is_cropped) {
        (BoardShape::Rhombus, false) => "Hex board",
        (BoardShape::Rhombus, true) => "Part of a Hex board",
        (BoardShape::Y, false) => "Y board",
        (BoardShape::Y, true) => "Part of a Y board",
        (BoardShape::Hexagon, false) => "Hexagonal board",
        (BoardShape::Hexagon, true) => "Part of a hexagonal board",
    };
    // Formatting would be the slowest part of this.
    let [mut first, mut second] = [itoa::Buffer::new(); 2];
    let side = first.format(shape.side_in(board.rows()));
    match shape {
        BoardShape::Rhombus => text.extend([", ", side, " by ", second.format(board.cols()), "."]),
        _ => text.extend([", ", side, " a side."]),
    }
    if board.edges != Edges::ALL {
        match &board.edges.words()[..] {
            [] => *text += " No edges.",
            words => text.extend([" Edges: ", &words.join(", ").replace(':', " "), "."]),
        }
    }
}

fn describe_lines(lines: &[Line], text: &mut String) {
    for line in lines.iter().take(MOST_LINES) {
        let dashes = line.is_dashed.then(|| "dashed".into());
        let kind = if line.has_head { "arrow" } else { "line" };
        let words = dashes
            .into_iter()
            .chain(line.color.map(|color| color.to_string()));
        let mut name = words.chain([kind.into()]).collect::<Vec<_>>().join(" ");
        name[..1].make_ascii_uppercase();

        let mut places: Vec<String> = line.cells.iter().map(Cell::to_string).collect();
        places.extend(line.side.map(|side| format!("the {} side", side.name())));
        let [first, between @ .., last] = &places[..] else {
            continue;
        };
        _ = match between.len() {
            0 => write!(text, " {name} from {first} to {last}."),
            1..=LONGEST_LIST => write!(
                text,
                " {name} from {first} through {} to {last}.",
                between.join(", ")
            ),
            count => write!(
                text,
                " {name} from {first} through {count} cells to {last}."
            ),
        };
    }
    if lines.len() > MOST_LINES {
        _ = write!(
            text,
            " Other lines and arrows: {}.",
            lines.len() - MOST_LINES
        );
    }
}

/// What the visible cells hold.
#[derive(Default)]
struct Contents {
    red: CellList,
    blue: CellList,
    marked: CellList,
    shades: Vec<(Shade, CellList)>,
    /// How many cells have a shade that did not fit into `shades`.
    otherwise_shaded: usize,
    is_cropped: bool,
}

impl Contents {
    fn of(board: &Board) -> Self {
        let mut contents = Self::default();
        for (cell, spot) in board.cells() {
            if spot.hidden {
                contents.is_cropped |= board.size().contains(cell);
                continue;
            }
            match spot.stone {
                Some(Player::Red) => contents.red.push(cell, spot.label),
                Some(Player::Blue) => contents.blue.push(cell, spot.label),
                None if spot.label.is_some() => contents.marked.push(cell, spot.label),
                None => {}
            }
            if let Some(shade) = spot.shade {
                contents.add_shade(cell, shade);
            }
        }
        contents
    }

    fn add_shade(&mut self, cell: Cell, shade: Shade) {
        if self.shades.len() < MOST_SHADES && self.shades.iter().all(|(known, _)| *known != shade) {
            self.shades.push((shade, CellList::default()));
        }
        match self.shades.iter_mut().find(|(known, _)| *known == shade) {
            Some((_, cells)) => cells.push(cell, None),
            None => self.otherwise_shaded += 1,
        }
    }

    fn describe_shades(&self, text: &mut String) {
        for (shade, cells) in &self.shades {
            let heading = match shade {
                Shade::Gray => "Shaded".into(),
                _ => format!("Shaded {shade}"),
            };
            cells.describe(&heading, "cells", text);
            if cells.is_only_counted() {
                text.pop();
                *text += ", starting with";
                write_runs(&cells.runs[..FIRST_RUNS], text);
            }
        }
        if self.otherwise_shaded > 0 {
            _ = write!(text, " Cells with other shades: {}.", self.otherwise_shaded);
        }
    }
}

/// Neighbours in one row, or one cell with its label.
struct Run {
    first: Cell,
    last: Cell,
    label: Option<Label>,
}

/// Counts cells, and keeps the first few runs of them.
#[derive(Default)]
struct CellList {
    runs: Vec<Run>,
    count: usize,
    /// The first few cells with a label that is no mere number. They are named even among many.
    marked: Vec<(Cell, Label)>,
    /// The highest number with its cell, which is named too.
    highest: Option<(u32, Cell)>,
}

impl CellList {
    fn push(&mut self, cell: Cell, label: Option<Label>) {
        self.count += 1;
        match label.map(|label| (label, label.as_number())) {
            Some((_, Some(number))) if self.highest.is_none_or(|(most, _)| number > most) => {
                self.highest = Some((number, cell));
            }
            Some((label, None)) if self.marked.len() < FIRST_RUNS => {
                self.marked.push((cell, label))
            }
            _ => {}
        }
        if self.is_only_counted() {
            return;
        }
        let joins =
            |run: &&mut Run| run.label.or(label).is_none() && run.last.moved(1, 0) == Some(cell);
        match self.runs.last_mut().filter(joins) {
            Some(run) => run.last = cell,
            None => self.runs.push(Run {
                first: cell,
                last: cell,
                label,
            }),
        }
    }

    fn is_only_counted(&self) -> bool {
        self.runs.len() > LONGEST_LIST
    }

    fn describe(&self, heading: &str, noun: &str, text: &mut String) {
        if self.is_only_counted() {
            text.extend([
                " ",
                heading,
                ": ",
                itoa::Buffer::new().format(self.count),
                " ",
                noun,
            ]);
            let highest = self
                .highest
                .and_then(|(number, cell)| Some((cell, Label::number(number)?)));
            for (index, (cell, label)) in self.marked.iter().chain(&highest).enumerate() {
                let start = if index == 0 { ", with" } else { "," };
                _ = write!(text, "{start} {} at {cell}", label.without_brackets());
            }
            text.push('.');
        } else if self.count > 0 {
            text.extend([" ", heading, ":"]);
            write_runs(&self.runs, text);
        }
    }
}

/// Ends the sentence with them.
fn write_runs(runs: &[Run], text: &mut String) {
    for Run { first, last, label } in runs {
        text.push(' ');
        if let Some(label) = label {
            _ = write!(text, "{} at ", label.without_brackets());
        }
        _ = first.write_name(text);
        if last != first {
            *text += if last.col() == first.col() + 1 {
                ", "
            } else {
                " to "
            };
            _ = last.write_name(text);
        }
        text.push(',');
    }
    // The last comma becomes a full stop.
    text.pop();
    text.push('.');
}
