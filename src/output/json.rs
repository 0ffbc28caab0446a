//! The visible cells, the lines and the game's details as JSON.

use serde::Serialize;

use crate::board::{Board, BoardShape, Cell, Line, Side};
use crate::game::{Details, Fork, Game, Move};
use crate::source::{Diagnostic, Problem};

#[derive(Serialize)]
struct BoardJson<'a> {
    rows: u32,
    cols: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    shape: Option<String>,
    edges: Vec<String>,
    coords: Vec<&'static str>,
    cells: Vec<CellJson>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    lines: Vec<LineJson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    turn: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    game: Option<GameJson<'a>>,
    warnings: Vec<Problem>,
}

#[derive(Serialize)]
struct CellJson {
    cell: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    stone: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    label: Option<String>,
    /// The number of a move, where it stands under a mark.
    #[serde(skip_serializing_if = "Option::is_none")]
    number: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    shade: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    value: Option<f64>,
}

#[derive(Serialize)]
struct LineJson {
    cells: Vec<String>,
    arrow: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    dashed: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    side: Option<&'static str>,
}

impl LineJson {
    fn of(line: &Line) -> Self {
        Self {
            cells: line.cells.iter().map(Cell::to_string).collect(),
            arrow: line.has_head,
            dashed: line.is_dashed,
            side: line.side.map(Side::name),
        }
    }
}

#[derive(Serialize)]
struct GameJson<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    red: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    blue: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    result: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    event: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    date: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    comment: Option<&'a str>,
    moves: usize,
    shown: usize,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    forks: Vec<ForkJson>,
}

#[derive(Serialize)]
struct ForkJson {
    #[serde(rename = "move")]
    number: u32,
    /// `None` is a branch without a move.
    choices: Vec<Option<String>>,
}

impl ForkJson {
    fn of(fork: &Fork, game: &Game) -> Self {
        let before = game.moves()[..fork.moves_before].last();
        let first = fork.choices.iter().flatten().next();
        let name = |choice: &Option<Move>| choice.as_ref().map(|played| played.action.to_string());
        Self {
            number: first.map_or(
                before.map_or(1, |last| last.number.saturating_add(1)),
                |first| first.number,
            ),
            choices: fork.choices.iter().map(name).collect(),
        }
    }
}

impl<'a> GameJson<'a> {
    /// `None` for a position alone, such as a printed board.
    fn of(game: &'a Game, moves_shown: usize, forks: &[Fork]) -> Option<Self> {
        let details = game.details();
        if game.moves().is_empty() && *details == Details::default() {
            return None;
        }
        Some(Self {
            red: details.red.as_deref(),
            blue: details.blue.as_deref(),
            result: details.result.as_deref(),
            event: details.event.as_deref(),
            date: details.date.as_deref(),
            comment: details.comment.as_deref(),
            moves: game.moves().len(),
            shown: moves_shown,
            forks: forks.iter().map(|fork| ForkJson::of(fork, game)).collect(),
        })
    }
}

/// `board` is the position of `game` after `moves_shown`.
pub(crate) fn write(
    board: &Board,
    game: &Game,
    moves_shown: usize,
    forks: &[Fork],
    warnings: &[Diagnostic],
) -> String {
    let cells = board.visible().map(|(cell, spot)| CellJson {
        cell: cell.to_string(),
        stone: spot.stone.map(|player| player.name()),
        label: spot
            .label
            .map(|label| label.apart().0.without_brackets().to_string()),
        number: spot.label.and_then(|label| label.apart().1),
        shade: spot.shade.map(|shade| shade.to_string()),
        value: board.value(cell),
    });
    let json = BoardJson {
        rows: board.rows(),
        cols: board.cols(),
        shape: (board.shape() != BoardShape::Rhombus).then(|| board.shape().to_string()),
        edges: board.edges.words(),
        coords: board.coords().map(Side::name).collect(),
        cells: cells.collect(),
        lines: board.lines().iter().map(LineJson::of).collect(),
        turn: board.turn.map(|player| player.name()),
        game: GameJson::of(game, moves_shown, forks),
        warnings: warnings.iter().map(without_file).collect(),
    };
    serde_json::to_string(&json).expect("it holds only strings and numbers")
}

/// The output may be published, and is the same whatever its input is called.
fn without_file(warning: &Diagnostic) -> Problem {
    Problem {
        file: None,
        ..warning.into()
    }
}
