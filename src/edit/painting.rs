//! Writes a click or a drag into the markup, so that the cells under it change and no others do.

use std::collections::HashSet;

use super::draft::Draft;
use super::home::{Home, keep_first_player};
use super::stroke::{self, Stroke, Tool};
use super::{branching, lines};
use crate::board::{Board, Cell, Label, Line, Player, Shade, Spot};
use crate::diagram::Diagram;
use crate::game::{Action, WrittenMoves};
use crate::notation::markup::amend::{self, Clearing, Placement};
use crate::notation::markup::write;
use crate::options::OptionId;
use crate::source::{Diagnostic, Result};

/// A stroke in the markup's terms, which are those from before any transform.
struct Painting<'a> {
    diagram: &'a Diagram,
    cells: Vec<Cell>,
    before: Board,
    wanted: Board,
}

pub(super) fn paint(draft: &mut Draft<'_>, stroke: &Stroke) -> Result<()> {
    let diagram = draft.diagram()?;
    let mut painting = Painting::new(&diagram, stroke)?;
    match stroke.tool {
        Tool::Hide => painting.hide(draft),
        Tool::Move if changes_the_tree(&diagram) => branching::play(draft, &painting.cells),
        Tool::Move if plays_in_moves(&diagram) => painting.play_on(draft),
        Tool::Erase => painting.erase(draft),
        _ => painting.write(draft),
    }
}

/// Whether a move is more than one more word at the end of `moves`.
fn changes_the_tree(diagram: &Diagram) -> bool {
    let is_at_end = diagram.moves_shown() == diagram.game.moves().len();
    Home::of(diagram).is_some_and(|home| home.is_record || !is_at_end || diagram.game.has_forks())
}

/// A position with numbered stones goes on in that way, which HexWiki knows too.
fn plays_in_moves(diagram: &Diagram) -> bool {
    let is_numbered =
        |spot: &Spot| spot.stone.is_some() && spot.label.and_then(Label::move_number).is_some();
    let unseen = unseen_labels(diagram, &diagram.unfinished_board());
    let has_numbers = diagram.board().cells().any(|(_, spot)| is_numbered(spot))
        || unseen.iter().any(|label| label.as_number().is_some());
    diagram.reading.own_moves().is_some() || !has_numbers && diagram.reading.record.is_none()
}

/// Whether a side line of `moves` is shown.
fn is_in_side_line(diagram: &Diagram) -> bool {
    let has_side_lines = diagram
        .reading
        .own_moves()
        .is_some_and(WrittenMoves::has_side_lines);
    has_side_lines && diagram.game.forks().iter().any(|fork| fork.chosen > 1)
}

/// The labels that `contents` gives to cells beyond `board`.
fn unseen_labels(diagram: &Diagram, board: &Board) -> Vec<Label> {
    let contents = diagram
        .settled
        .board
        .contents
        .as_deref()
        .unwrap_or_default();
    let beyond = |word: &str| {
        let (label, cell) = word.split_once(':')?;
        let cell: Cell = cell.trim_start_matches('(').parse().ok()?;
        label.parse().ok().filter(|_| board.get(cell).is_none())
    };
    contents.split_whitespace().filter_map(beyond).collect()
}

impl<'a> Painting<'a> {
    fn new(diagram: &'a Diagram, stroke: &Stroke) -> Result<Self> {
        let transform = diagram.reading.finish.transform;
        let before = diagram.unfinished_board();
        let mut shown = before.clone().transformed(transform);
        let mut seen = HashSet::new();
        let mut cells = Vec::new();
        for name in &stroke.cells {
            if let Ok(cell) = name.parse()
                && shown.get(cell).is_some()
                && seen.insert(cell)
            {
                cells.push(cell);
            }
        }
        stroke::draw(
            &mut shown,
            stroke.tool,
            &stroke.choice,
            &cells,
            &unseen_labels(diagram, &before),
        )?;
        for cell in &mut cells {
            *cell = transform.cell(*cell, shown.size());
        }
        Ok(Self {
            diagram,
            cells,
            before,
            wanted: shown.transformed(transform),
        })
    }

    fn hide(&self, draft: &mut Draft<'_>) -> Result<()> {
        let Some(first) = self.cells.first() else {
            return Ok(());
        };
        let in_effect = self.diagram.settled.board.visible.as_ref();
        let old = draft.markup(OptionId::VISIBLE, in_effect);
        // A crop that follows the stones, or a record's own, has to be spelt out before it can be changed.
        let size = self.before.size();
        let is_cropped = self
            .before
            .cells()
            .any(|(cell, spot)| spot.hidden && size.contains(cell));
        let new = if self.diagram.game.crop_reach.is_some() || in_effect.is_none() && is_cropped {
            write::visible(&self.wanted).unwrap_or_default()
        } else {
            let is_shown = !self.wanted.spot(*first).hidden;
            amend::with_visibility(&old, &self.cells, is_shown, size)
                .ok_or_else(|| mistake_in_the_way("visible"))?
        };
        draft.amend(OptionId::VISIBLE, &old, &new);
        Ok(())
    }

    /// Applies the Move tool to a diagram that has `moves`.
    fn play_on(&mut self, draft: &mut Draft<'_>) -> Result<()> {
        if is_in_side_line(self.diagram) {
            return Err(Diagnostic::new("usage", "a side line of `moves` is shown")
                .with_hint("change it in the text, or remove `variation`"));
        }
        let moves = self.diagram.game.moves();
        let upto_cuts_moves =
            self.diagram.settled.game.upto.is_some() && !self.diagram.reading.game.leads_to_moves();
        // Moves that are off the board would show on a larger board, once `upto` has gone.
        let mut written = self.diagram.reading.moves.iter().flat_map(|own| &own.moves);
        let may_hide_others = upto_cuts_moves && written.any(|next| next.action.is_none());
        if self.diagram.moves_shown() < moves.len() || may_hide_others {
            return Err(Diagnostic::new("usage", "later moves are hidden")
                .with_hint("to play on, step to the last move, or remove `upto` and `steps`"));
        }
        self.wanted = self.before.clone();
        if let [cell] = self.cells[..]
            && moves.last().map(|last| last.action) == Some(Action::Stone(cell))
        {
            self.wanted.put(cell, None, None);
            self.write(draft)?;
            return keep_first_player(draft, self.diagram);
        }
        self.cells
            .retain(|cell| self.before.spot(*cell).stone.is_none());
        let old = draft.markup(OptionId::MOVES, self.diagram.settled.board.moves.as_ref());
        draft.amend(OptionId::MOVES, &old, &amend::with_moves(&old, &self.cells));
        if upto_cuts_moves {
            // `upto` would hide the new moves.
            draft.set(OptionId::UPTO, None);
        }
        Ok(())
    }

    fn erase(&self, draft: &mut Draft<'_>) -> Result<()> {
        let size = self.before.size();
        let untouched = draft.text.clone();
        self.write(draft)?;
        let cells: HashSet<Cell> = self.cells.iter().copied().collect();
        let is_hit = |line: &Line| lines::cells_under(line, size).any(|cell| cells.contains(&cell));
        lines::erase(draft, self.diagram, size, is_hit);
        if draft.text == untouched && self.before.lines.iter().any(is_hit) {
            return Err(Diagnostic::new("usage", "this line is part of the game")
                .with_hint("take its AR or LN out of the game's text"));
        }
        Ok(())
    }

    /// Gives the cells their stones, labels and shades.
    fn write(&self, draft: &mut Draft<'_>) -> Result<()> {
        // Without its last move a game can number its stones otherwise, and then a pass has to stay.
        for may_shorten_moves in [true, false] {
            let mut attempt = draft.clone();
            self.clear(&mut attempt, may_shorten_moves);
            self.fill(&mut attempt)?;
            if self.is_done(&attempt.diagram()?.unfinished_board()) {
                *draft = attempt;
                return Ok(());
            }
        }
        if is_in_side_line(self.diagram) {
            let problem =
                Diagnostic::new("usage", "this stone is a move on the way to a side line");
            return Err(problem.with_hint("choose it in the list of moves, and press Delete"));
        }
        Err(
            Diagnostic::new("usage", "this would not show, or would change other cells").with_hint(
                "`upto` and `steps` go by the stones' numbers: step to the last move first",
            ),
        )
    }

    /// Takes out what the markup says of the cells one by one.
    fn clear(&self, draft: &mut Draft<'_>, may_shorten_moves: bool) {
        let mut clearing = Clearing::default();
        for &cell in &self.cells {
            let before = self.before.spot(cell);
            let wanted = self.wanted.spot(cell);
            if !has_same_piece(before, wanted) {
                clearing.pieces.insert(cell);
            }
            if before.shade != wanted.shade {
                clearing.shades.insert(cell);
                if wanted.shade.is_none() {
                    clearing.unshaded.insert(cell);
                }
            }
        }
        let size = self.before.size();
        let options = &self.diagram.settled.board;
        let old = draft.markup(OptionId::CONTENTS, options.contents.as_ref());
        let new = amend::without_cells(&old, &clearing, size);
        // Even if `contents` is left empty, it keeps its place among the attributes.
        if new != old {
            draft.set(OptionId::CONTENTS, Some(&new));
        }

        // Only the main line's moves can be taken out in place.
        if is_in_side_line(self.diagram) {
            return;
        }
        let unplayed = self.diagram.game.moves().len() - self.diagram.moves_shown();
        let old = draft.markup(OptionId::MOVES, options.moves.as_ref());
        let new = amend::without_moves(&old, &clearing.pieces, size, unplayed, may_shorten_moves);
        draft.amend(OptionId::MOVES, &old, &new);
    }

    /// Adds whatever the cells still lack.
    fn fill(&self, draft: &mut Draft<'_>) -> Result<()> {
        let cleared = draft.diagram()?;
        let board = cleared.unfinished_board();
        let mut placements = Vec::new();
        for &cell in &self.cells {
            let present = board.spot(cell);
            let wanted = self.wanted.spot(cell);
            if !has_same_piece(present, wanted) {
                // A game's stone is not written again, so that it still comes and goes with its move.
                let keeps_stone = cleared.game.leads_to_moves()
                    && wanted.stone.is_some()
                    && present.stone == wanted.stone;
                placements.push(piece(cell, wanted, keeps_stone));
            }
            if present.shade != wanted.shade {
                placements.push(shade(cell, wanted.shade));
            }
        }
        let old = draft.markup(OptionId::CONTENTS, cleared.settled.board.contents.as_ref());
        let new = amend::with_placements(&old, &placements, board.size())
            .ok_or_else(|| mistake_in_the_way("contents"))?;
        draft.amend(OptionId::CONTENTS, &old, &new);
        Ok(())
    }

    /// A crop may follow the stones, so what is hidden does not count.
    fn is_done(&self, board: &Board) -> bool {
        let mut pairs = board.cells().zip(self.wanted.cells());
        pairs.all(|((_, spot), (_, wanted))| {
            has_same_piece(spot, wanted) && spot.shade == wanted.shade
        })
    }
}

fn has_same_piece(one: &Spot, other: &Spot) -> bool {
    one.stone == other.stone && one.label == other.label
}

fn piece(cell: Cell, spot: &Spot, keeps_stone: bool) -> Placement {
    let number = spot.label.and_then(|label| label.as_number());
    Placement {
        keyword: match spot.stone {
            _ if keeps_stone => 'M',
            Some(Player::Red) => 'R',
            Some(Player::Blue) => 'B',
            None => 'E',
        },
        prefix: spot.label.map(|label| label.to_string()),
        cell,
        goes_last: spot.stone.is_some() && number.is_some(),
    }
}

fn shade(cell: Cell, shade: Option<Shade>) -> Placement {
    Placement {
        keyword: 'S',
        prefix: match shade {
            Some(Shade::Gray) => None,
            Some(shade) => Some(shade.to_string()),
            None => Some("none".into()),
        },
        cell,
        goes_last: false,
    }
}

fn mistake_in_the_way(attribute: &str) -> Diagnostic {
    let message = format!("a mistake in `{attribute}` would swallow this change");
    Diagnostic::new("usage", message).with_hint("correct it first")
}
