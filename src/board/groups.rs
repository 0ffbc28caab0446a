//! Groups of touching stones, and the chain that wins.

use std::collections::VecDeque;

use super::cell::Cell;
use super::grid::Board;
use super::shape::{BoardShape, Boundary};
use super::side::{Player, Side};

/// For each cell of the grid, the fewest steps to it through one player's stones.
type Steps = Vec<Option<u32>>;

impl Board {
    /// The stones that are joined to any on `cells`, with those themselves.
    pub(crate) fn groups_of(&self, cells: &[Cell]) -> Vec<Cell> {
        let mut members = Vec::new();
        for player in [Player::Red, Player::Blue] {
            let steps = self.steps_from(cells.iter().copied(), player);
            members.extend(
                self.size()
                    .cells()
                    .zip(steps)
                    .filter_map(|(cell, steps)| steps.map(|_| cell)),
            );
        }
        members
    }

    /// A smallest set of stones that joins a player's two edges, or the three sides of a Y.
    pub(crate) fn winning_chain(&self) -> Option<Vec<Cell>> {
        let chain_of = |player: Player| match self.shape() {
            BoardShape::Rhombus => {
                let own = Side::ALL.into_iter().filter(|side| side.owner() == player);
                self.chain_joining(&own.map(Boundary::Side).collect::<Vec<_>>(), player)
            }
            BoardShape::Y => self.chain_joining(BoardShape::Y.boundaries(), player),
            // The games that are played on it are won in different ways.
            BoardShape::Hexagon => None,
        };
        chain_of(Player::Red).or_else(|| chain_of(Player::Blue))
    }

    /// A smallest set of `player`'s stones that joins all of `goals`. Up to three shortest paths meet at one stone, so
    /// the stone with the least sum of distances gives the chain.
    fn chain_joining(&self, goals: &[Boundary], player: Player) -> Option<Vec<Cell>> {
        let size = self.size();
        let steps_to = |goal: &Boundary| {
            let along = size
                .cells()
                .filter(|cell| size.distance(*goal, (*cell).into()) == 0);
            self.steps_from(along, player)
        };
        let steps_by_goal: Vec<Steps> = goals.iter().map(steps_to).collect();
        let total = |cell: Cell| {
            steps_by_goal
                .iter()
                .map(|steps| steps[size.index(cell)])
                .sum::<Option<u32>>()
        };
        let (_, fork) = size
            .cells()
            .filter_map(|cell| Some((total(cell)?, cell)))
            .min()?;

        let mut chain = Vec::new();
        for steps in &steps_by_goal {
            let nearer = |cell: &Cell| {
                let wanted = steps[size.index(*cell)]?.checked_sub(1)?;
                cell.neighbors()
                    .find(|next| size.contains(*next) && steps[size.index(*next)] == Some(wanted))
            };
            chain.extend(std::iter::successors(Some(fork), nearer));
        }
        Some(chain)
    }

    fn steps_from(&self, starts: impl Iterator<Item = Cell>, player: Player) -> Steps {
        let size = self.size();
        let mut steps = vec![None; size.area()];
        let mut queue: VecDeque<(Cell, u32)> = starts.map(|cell| (cell, 0)).collect();
        while let Some((cell, count)) = queue.pop_front() {
            let is_own = self
                .get(cell)
                .is_some_and(|spot| spot.stone == Some(player));
            if is_own && steps[size.index(cell)].is_none() {
                steps[size.index(cell)] = Some(count);
                queue.extend(cell.neighbors().map(|next| (next, count + 1)));
            }
        }
        steps
    }
}
