//! What a `<hexref>` stands for in a diagram, and the stone that shows in its place.

use std::borrow::Cow;

use super::description::{Base, Description};
use super::shown::Diagram;
use crate::board::{Board, Cell, Label, Player};
use crate::game::{Game, NodeId, Stop};
use crate::notation::markup::read_cells;
use crate::options::{Level, OptionId, Options, Settled};
use crate::source::{Diagnostic, Passage, Result, Warnings, quoted, words};

/// A few words can name a whole board, and the page has to list each cell.
const MOST_CELLS: usize = 1000;

#[derive(Default)]
pub(crate) struct Referent {
    /// The stone that stands in place of the text, with its label.
    pub stone: Option<(Player, Option<Label>)>,
    /// The cells to light.
    pub cells: Vec<Cell>,
    /// The move that the diagram's steps go to.
    pub node: Option<NodeId>,
}

impl Diagram {
    /// What `text` names: a move on the line that `variation` picks, some cells, or a label in the picture.
    pub(crate) fn referent(
        &self,
        text: &Passage,
        variation: Option<&Passage>,
        warnings: &mut Warnings,
    ) -> Result<Referent> {
        let line = self.line_of(variation)?;
        let label: Option<Label> = text.parse().ok();
        if let Some(number) = label.and_then(Label::as_number) {
            let numbered = label.filter(|_| variation.is_none());
            let in_picture = numbered.and_then(|label| self.labelled(label));
            if let Some(in_picture) = in_picture {
                return Ok(in_picture);
            }
            let played = self.move_numbered(number, &line, variation.is_some())?;
            let cells = self.visible_among(played.cells, text, warnings)?.cells;
            return Ok(Referent { cells, ..played });
        }
        let size = self.board().size();
        let mut work = self.options.limits().work();
        let named = read_cells(text, size, warnings, &mut work)?;
        let is_a_cell = named.as_ref().is_some_and(|cells| !cells.is_empty());
        if let Some(labelled) = label
            .filter(|_| !is_a_cell)
            .and_then(|label| self.labelled(label))
        {
            // A label such as `x1` also reads as a cell that is off the board.
            *warnings = Warnings::default();
            return Ok(labelled);
        }
        let cells = named.ok_or_else(|| {
            Diagnostic::new(
                "bad-reference",
                format!("the diagram has no move, cell or label {}", quoted(text)),
            )
            .with_hint(
                "a reference is a move such as `14`, cells such as `g9`, or a stone such as `B 4`",
            )
        })?;
        self.visible_among(cells, text, warnings)
    }

    fn line_of(&self, variation: Option<&Passage>) -> Result<Cow<'_, Game>> {
        let Some(variation) = variation else {
            return Ok(Cow::Borrowed(&self.game));
        };
        let mut level = Level::default();
        level.insert(self.options.entry(OptionId::VARIATION, variation)?);
        let mut chosen = Settled::default();
        level.apply_to(&mut chosen);
        let line = self.game.with_written_variation(chosen.game.branches());
        if let Some(cause) = line.bad_choice() {
            return Err(Diagnostic::new("bad-value", cause)
                .with_hint("`variation` has the branch to take at each fork, from 1")
                .at(variation));
        }
        Ok(Cow::Owned(line))
    }

    /// The cells that show `label`. Numbers in the picture come before those of the game, since the reader sees them.
    fn labelled(&self, label: Label) -> Option<Referent> {
        let visible = self.board().visible();
        let cells: Vec<Cell> = visible
            .filter(|(_, spot)| spot.label == Some(label))
            .map(|(cell, _)| cell)
            .take(MOST_CELLS)
            .collect();
        let stone = self.board().spot(*cells.first()?).stone;
        let is_played_there = |moves: &usize| {
            self.cell_of_move(&self.game, *moves)
                .is_some_and(|cell| cells.contains(&cell))
        };
        let moves = (1..=self.moves_shown()).rev().find(is_played_there);
        Some(Referent {
            stone: stone.map(|player| (player, Some(label))),
            node: moves.map(|moves| self.game.node_at(Stop::After(moves))),
            cells,
        })
    }

    /// An author who names another line knows that a still picture does not show it.
    fn move_numbered(&self, number: u32, line: &Game, is_line_named: bool) -> Result<Referent> {
        let lacking = |message: String, hint: String| {
            Err(Diagnostic::new("bad-reference", message).with_hint(hint))
        };
        let Some(index) = line
            .moves()
            .iter()
            .rposition(|played| played.number == number)
        else {
            let hint = match line.moves() {
                [] => {
                    format!("it has no moves; for a bare stone write `R {number}` or `B {number}`")
                }
                [first, .., last] => {
                    format!("its moves go from {} to {}", first.number, last.number)
                }
                [only] => format!("its only move is {}", only.number),
            };
            return lacking(format!("the diagram has no move {number}"), hint);
        };
        let moves = index + 1;
        let node = line.node_at(Stop::After(moves));
        let is_on_own_line =
            moves <= self.game.moves().len() && node == self.game.node_at(Stop::After(moves));
        let is_in_picture = is_on_own_line && moves <= self.moves_shown();
        let is_in_steps = self.steps_reach(line, moves);
        if !(is_in_picture || is_in_steps || is_line_named && !is_on_own_line && !self.has_steps())
        {
            return lacking(
                format!("the diagram does not show move {number}"),
                format!(
                    "name another diagram with `of`, or write `R {number}` or `B {number}` for a bare stone"
                ),
            );
        }
        let player = self
            .reading
            .finish
            .transform
            .player(line.moves()[index].player);
        let cell = self.cell_of_move(line, moves).filter(|_| is_in_picture);
        Ok(Referent {
            stone: Some((player, Label::number(number))),
            cells: cell.into_iter().collect(),
            node: is_in_steps.then_some(node),
        })
    }

    /// Whether the reader can step to the position after that many `moves` of `line`.
    fn steps_reach(&self, line: &Game, moves: usize) -> bool {
        let Some(span) = self.span.filter(|_| self.has_steps()) else {
            return self.has_steps();
        };
        let shares = |moves: usize| {
            let stop = Stop::After(moves);
            moves == 0 || line.node_at(stop) == self.game.node_at(stop)
        };
        moves >= span.start && shares(span.start) && (moves <= span.end || !shares(span.end))
    }

    /// The cell of the last of that many `moves`, as the picture names it.
    fn cell_of_move(&self, line: &Game, moves: usize) -> Option<Cell> {
        let cell = line.cell_of_stone(moves)?;
        let size = line.size_at(Stop::After(moves.max(self.moves_shown())));
        size.contains(cell)
            .then(|| self.reading.finish.transform.cell(cell, size))
    }

    fn visible_among(
        &self,
        mut cells: Vec<Cell>,
        text: &Passage,
        warnings: &mut Warnings,
    ) -> Result<Referent> {
        if cells.len() > MOST_CELLS {
            let message = format!(
                "a reference can light {MOST_CELLS} cells, and this names {}",
                cells.len()
            );
            return Err(Diagnostic::new("bad-reference", message)
                .with_hint("shade them in the diagram instead"));
        }
        // Steps can show more than their still picture does, where the crop follows the stones.
        if !(self.has_steps() && self.game.crop_reach.is_some()) {
            let is_hidden = |cell: &Cell| self.board().get(*cell).is_some_and(|spot| spot.hidden);
            let names_hidden = |word: &&str| word.parse().is_ok_and(|cell| is_hidden(&cell));
            let all_hidden = (!cells.is_empty() && cells.iter().all(is_hidden)).then_some(&**text);
            if let Some(name) = words(text).find(names_hidden).or(all_hidden) {
                warnings.push(text, name, || {
                    Diagnostic::new(
                        "bad-reference",
                        format!("the diagram does not show {}", quoted(name)),
                    )
                    .with_hint("`visible` leaves it out")
                });
            }
            cells.retain(|cell| !is_hidden(cell));
        }
        Ok(Referent {
            cells,
            ..Referent::default()
        })
    }

    /// A diagram of one bare stone, in the colours of `like`, or else in those of `options`.
    pub(crate) fn bare_stone(
        player: Player,
        label: Option<Label>,
        like: Option<&Self>,
        options: &Options,
    ) -> Result<Self> {
        let mut look = match like {
            Some(like) => like
                .options
                .flattened(like.reading.suggested(), &like.reading.description.tag),
            None => options.flattened(Level::EMPTY, Level::EMPTY),
        };
        let for_stones = [
            OptionId::CONVENTION,
            OptionId::ORIENTATION,
            OptionId::COLORS,
            OptionId::THEME,
            OptionId::STONES,
        ];
        look.retain(|option| for_stones.contains(&option));
        let mut own = options.clone();
        own.defaults = look;
        own.overrides = Level::default();

        let look = own.settle(Level::EMPTY, Level::EMPTY).look;
        let color = look.words.player(look.colors().of(player));
        let alt = label.map_or_else(
            || color.into(),
            |label| format!("{color} {}", label.without_brackets()),
        );
        let own = own
            .with("bare", "on")?
            .with("background", "transparent")?
            .with("cell", "24px")?
            .with("alt", alt)?;
        let mut board = Board::new(1, 1)?;
        board.put(Cell::new(0, 0), Some(player), label);
        let description = Description {
            base: Base::Board(board),
            ..Description::default()
        };
        Self::read(description, own)
    }
}
