//! A game that puts its numbered stones in order only when something asks for its moves.

use std::ops::{Deref, DerefMut};
use std::sync::OnceLock;

use super::moves::Details;
use super::numbering::Numbering;
use super::timeline::Game;
use crate::board::{Board, Size};

/// Most diagrams are drawn just as they are written, and making moves of their stones would take a third of the time
/// that reading does. The methods here answer without that work. All else goes on to the whole [`Game`].
#[derive(Clone)]
pub(crate) struct LazyGame {
    /// The whole game, or else one with no moves yet, whose start has the numbered stones on it.
    given: Game,
    /// Set in the second case. It is filled with the whole game when that is first needed.
    with_moves: Option<OnceLock<Box<Game>>>,
}

impl LazyGame {
    /// For a game with no moves, whose start is the position as it was written.
    pub fn of_numbered_stones(written: Game) -> Self {
        Self {
            given: written,
            with_moves: Some(OnceLock::new()),
        }
    }

    /// As [`Game::numbered_position`]. The end of the game, which is `usize::MAX`, needs no moves.
    pub fn numbered_position(&self, moves: usize, numbering: Numbering) -> Board {
        let game: &Game = if moves == usize::MAX {
            &self.given
        } else {
            self
        };
        game.numbered_position(moves, numbering)
    }

    /// As [`Game::size_after`]. Numbered stones have no swap that could change it.
    pub fn size_after(&self, moves: usize) -> Size {
        self.given.size_after(moves)
    }

    pub fn leads_to_moves(&self) -> bool {
        self.given.leads_to_moves()
    }

    pub fn details(&self) -> &Details {
        self.given.details()
    }
}

impl From<Game> for LazyGame {
    fn from(game: Game) -> Self {
        Self {
            given: game,
            with_moves: None,
        }
    }
}

impl Deref for LazyGame {
    type Target = Game;

    fn deref(&self) -> &Game {
        let Some(with_moves) = &self.with_moves else {
            return &self.given;
        };
        with_moves.get_or_init(|| {
            let mut game = self.given.clone();
            game.make_moves_of_numbered_stones();
            Box::new(game)
        })
    }
}

impl DerefMut for LazyGame {
    fn deref_mut(&mut self) -> &mut Game {
        if self.with_moves.take().is_some() {
            self.given.make_moves_of_numbered_stones();
        }
        &mut self.given
    }
}

#[test]
fn a_diagram_that_is_drawn_as_written_makes_no_moves() {
    let source = "size=4 visible=auto caption=Plain contents='R 2:a1 B 1:b2 E 3:c3'";
    let diagram = crate::parse(source).unwrap();
    diagram.to_svg(&crate::Options::new()).unwrap();
    let with_moves = diagram.game.with_moves.as_ref().unwrap();
    assert!(with_moves.get().is_none());

    let game = diagram.game().unwrap();
    assert_eq!(game.moves().len(), 2);
    assert_eq!(&game.position(2), diagram.board());
}
