//! Writes one line of a game as SGF, with only what is asked for.

use std::fmt::Write;

use crate::board::{Coordinate, Label, Mark, Player};
use crate::game::{Action, Block, Details, Move, NodeMark, Record, Step, Swap};

/// What the SGF is to hold.
pub(crate) struct Extent<'a> {
    /// The record's moves that it holds, as they were played.
    pub moves: &'a [Move],
    /// Whether it holds the nodes between the last of them and any next move.
    pub has_later_nodes: bool,
    pub has_comments: bool,
    pub details: &'a Details,
}

/// A swap of pieces reads back as one under `swap=pieces`.
pub(crate) fn write(record: &Record, extent: &Extent<'_>) -> String {
    let mut sgf = format!("(;GM[11]SZ[{}:{}]", record.cols, record.rows);
    let details = extent.details;
    for (name, value) in [
        ("PB", &details.red),
        ("PW", &details.blue),
        ("RE", &details.result),
        ("EV", &details.event),
        ("DT", &details.date),
        ("GC", &details.comment),
    ] {
        if let Some(value) = value {
            _ = write!(sgf, "{name}[{}]", escaped(value));
        }
    }
    let mut moves = extent.moves.iter();
    let mut has_passed_a_move = false;
    for node in nodes(record) {
        let has_move = node.iter().any(|step| matches!(step, Step::Move(..)));
        let is_past_the_end =
            moves.len() == 0 && (has_move || has_passed_a_move && !extent.has_later_nodes);
        if is_past_the_end {
            break;
        }
        sgf.push(';');
        let played = has_move.then(|| moves.next()).flatten();
        has_passed_a_move |= has_move;
        // A comment before the first move is among the details.
        for step in node {
            write_step(
                &mut sgf,
                step,
                played,
                extent.has_comments && has_passed_a_move,
            );
        }
    }
    sgf + ")"
}

/// Only SGF has nodes of its own. In other records each move is one, and so is each run of stones that are set up.
fn nodes(record: &Record) -> Vec<Vec<&Step>> {
    let mut nodes = vec![Vec::new()];
    let mut has_move = false;
    for (step, _) in &record.steps {
        let precedes_a_move = matches!(step, Step::Move(..) | Step::Setup(..) | Step::Number(_));
        let is_own_node =
            matches!(step, Step::Move(..)) && !matches!(record.steps[0].0, Step::Node);
        if matches!(step, Step::Node) || has_move && precedes_a_move || is_own_node {
            nodes.push(Vec::new());
            has_move = false;
        }
        has_move |= matches!(step, Step::Move(..));
        nodes
            .last_mut()
            .expect("there is one from the start")
            .push(step);
    }
    nodes.retain(|node| !node.is_empty());
    nodes
}

fn write_step(sgf: &mut String, step: &Step, played: Option<&Move>, has_comments: bool) {
    let (name, value) = match (step, played) {
        (Step::Move(..), Some(played)) => (color(played.player), action(played.action)),
        (Step::Comment(text), _) if has_comments => ("C", escaped(text)),
        (Step::Turn(player), _) => ("PL", color(*player).into()),
        (Step::Number(number), _) => ("MN", number.to_string()),
        (Step::Show(cells), _) => ("VW", block(*cells)),
        (Step::ShowAll, _) => ("VW", String::new()),
        (Step::Setup(cells, None), _) => ("AE", block(*cells)),
        (Step::Setup(cells, Some(Player::Red)), _) => ("AB", block(*cells)),
        (Step::Setup(cells, Some(Player::Blue)), _) => ("AW", block(*cells)),
        (Step::Mark(mark), _) => node_mark(*mark),
        _ => return,
    };
    _ = write!(sgf, "{name}[{value}]");
}

fn color(player: Player) -> &'static str {
    match player {
        Player::Red => "B",
        Player::Blue => "W",
    }
}

fn action(action: Action) -> String {
    match action {
        Action::Stone(cell) => cell.to_string(),
        Action::Swap(Swap::Pieces) => "swap-pieces".into(),
        Action::Swap(Swap::Sides) => "swap-sides".into(),
        Action::Swap(Swap::InPlace) => "swap-in-place".into(),
        Action::Pass => "pass".into(),
    }
}

fn node_mark(mark: NodeMark) -> (&'static str, String) {
    const SIGNS: [(&str, Mark); 4] = [
        ("TR", Mark::Triangle),
        ("SQ", Mark::Square),
        ("CR", Mark::Circle),
        ("MA", Mark::Cross),
    ];
    match mark {
        NodeMark::Shade(cells) => ("SL", block(cells)),
        NodeMark::Line { ends, has_head } => (if has_head { "AR" } else { "LN" }, block(ends)),
        NodeMark::Label(cells, label) => {
            match SIGNS.iter().find(|(_, sign)| Label::mark(*sign) == label) {
                Some((name, _)) => (name, block(cells)),
                None => (
                    "LB",
                    format!(
                        "{}:{}",
                        point(cells.0),
                        escaped(&label.without_brackets().to_string())
                    ),
                ),
            }
        }
    }
}

fn block(Block(first, last): Block) -> String {
    if first == last {
        point(first)
    } else {
        format!("{}:{}", point(first), point(last))
    }
}

fn point(place: Coordinate) -> String {
    place
        .cell()
        .map(|cell| cell.to_string())
        .unwrap_or_default()
}

fn escaped(text: &str) -> String {
    text.replace('\\', "\\\\").replace(']', "\\]")
}
