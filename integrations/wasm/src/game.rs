//! One line of a game, in the shape that index.d.ts gives to a `Game`.

use hexboard::{Action, Diagram, Player, Problem, Quality, Swap};
use serde::Serialize;

#[derive(Serialize)]
pub struct Line {
    moves: Vec<Move>,
    forks: Vec<Fork>,
    details: Details,
    warnings: Vec<Problem>,
}

impl Line {
    /// The line that takes `branches`, or else the one that the diagram shows.
    pub fn of(diagram: &Diagram, branches: Option<&[usize]>) -> Option<Self> {
        let shown = diagram.game()?;
        let chosen = branches.map(|branches| shown.with_variation(branches));
        let game = chosen.as_ref().unwrap_or(shown);
        Some(Self {
            moves: game.moves().iter().map(Move::of).collect(),
            forks: game.forks().iter().map(Fork::of).collect(),
            details: Details::of(game.details()),
            warnings: diagram.warnings().iter().map(Problem::from).collect(),
        })
    }
}

#[derive(Serialize)]
struct Move {
    player: &'static str,
    action: String,
    number: u32,
    comment: Option<String>,
    quality: Option<&'static str>,
}

impl Move {
    fn of(played: &hexboard::Move) -> Self {
        Self {
            player: match played.player {
                Player::Red => "red",
                Player::Blue => "blue",
            },
            action: match played.action {
                Action::Swap(Swap::Sides) => "swap-sides".into(),
                other => other.to_string(),
            },
            number: played.number,
            comment: played.comment.clone(),
            quality: played.quality.map(Quality::sign),
        }
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Fork {
    moves_before: usize,
    choices: Vec<Option<Move>>,
    chosen: usize,
}

impl Fork {
    fn of(fork: &hexboard::Fork) -> Self {
        let choices = fork.choices.iter();
        Self {
            moves_before: fork.moves_before,
            choices: choices.map(|first| first.as_ref().map(Move::of)).collect(),
            chosen: fork.chosen,
        }
    }
}

#[derive(Serialize)]
struct Details {
    red: Option<String>,
    blue: Option<String>,
    result: Option<String>,
    event: Option<String>,
    date: Option<String>,
    comment: Option<String>,
}

impl Details {
    fn of(details: &hexboard::Details) -> Self {
        let details = details.clone();
        Self {
            red: details.red,
            blue: details.blue,
            result: details.result,
            event: details.event,
            date: details.date,
            comment: details.comment,
        }
    }
}
