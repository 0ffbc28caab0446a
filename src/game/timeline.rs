//! A game: the one tree behind records, `moves` and numbered stones, and the line through it that is followed.

use std::collections::HashSet;
use std::fmt;
use std::sync::Arc;

use super::change::Change;
use super::forks::Choices;
use super::moves::{Action, Details, Move, Swap};
use super::numbering::Numbering;
use super::replay::Replay;
use super::stop::Stop;
use super::tree::{NodeId, Tree, add_comment};
use crate::board::{Board, Cell, Overlay, Player, Size, Values};

/// A start and the moves from it, whether they come from a record, from `moves` or from numbered stones.
/// Where it has side lines, it follows one of them, and [`Game::forks`] leads to the others.
///
/// ```
/// let diagram = hexboard::parse("(;SZ[5]PB[first];B[c3];W[b4])")?;
/// let game = diagram.game().unwrap();
/// assert_eq!((game.moves().len(), game.details().red.as_deref()), (2, Some("first")));
/// assert_eq!(game.position(1).cells().filter(|(_, spot)| spot.stone.is_some()).count(), 1);
/// # Ok::<(), hexboard::Diagnostic>(())
/// ```
#[derive(Clone)]
pub struct Game {
    pub(super) start: Board,
    pub(super) tree: Tree,
    /// The nodes that are followed, from the root to a leaf.
    pub(super) line: Vec<NodeId>,
    /// The line's moves. Each has the comments of its own node and of those up to the next move.
    pub(super) moves: Vec<Move>,
    /// Each move's index in `line`.
    move_places: Vec<usize>,
    /// The details as the record states them.
    pub(super) stated_details: Details,
    /// The same, with the comments that the line has before its first move.
    details: Details,
    pub(super) choices: Choices,
    pub(super) is_recorded: bool,
    /// How many moves, from the first, have lost their labels because others follow them.
    pub(super) unlabelled_moves: usize,
    /// Whether no inherited move keeps its label, in any line.
    pub(super) drops_labels: bool,
    pub(super) has_inherited_moves: bool,
    /// A heat map that lies over each position.
    pub(super) values: Option<Arc<Values>>,
    /// Markup that lies over each of a record's positions: one for each size that the board has.
    pub(crate) overlays: Vec<Overlay>,
    /// Set where each position shows only the rows and columns in use, and any side within this many of them.
    pub(crate) crop_reach: Option<u32>,
}

impl Game {
    /// A game with no moves yet.
    pub(crate) fn starting_from(start: Board) -> Self {
        Self {
            start,
            tree: Tree::new(),
            line: vec![Tree::ROOT],
            moves: Vec::new(),
            move_places: Vec::new(),
            choices: Choices::default(),
            is_recorded: false,
            unlabelled_moves: 0,
            drops_labels: false,
            has_inherited_moves: false,
            stated_details: Details::default(),
            details: Details::default(),
            values: None,
            overlays: Vec::new(),
            crop_reach: None,
        }
    }

    /// The moves of the line that it follows, up to any that is illegal.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The players, the result and the like.
    pub fn details(&self) -> &Details {
        &self.details
    }

    /// The board after that many moves: 0 gives the start, and any number past the last move the end.
    /// A record's stones have no numbers on it.
    pub fn position(&self, moves: usize) -> Board {
        self.position_at(Stop::After(moves))
    }

    pub(crate) fn position_at(&self, stop: Stop) -> Board {
        self.numbered_position(stop, Numbering::default())
    }

    pub(crate) fn numbered_position(&self, stop: Stop, numbering: Numbering) -> Board {
        let mut replay = Replay::new(self);
        replay.advance_to(stop);
        replay.into_position(numbering)
    }

    pub(crate) fn tree(&self) -> &Tree {
        &self.tree
    }

    /// The details without the comments of any node.
    pub(crate) fn stated_details(&self) -> &Details {
        &self.stated_details
    }

    /// What a figure with steps may publish of the details. It shows no names, so it holds none.
    pub(crate) fn details_for_steps(&self) -> Details {
        Details {
            comment: self.stated_details.comment.clone(),
            ..Details::default()
        }
    }

    /// The start with only what the markup puts on it.
    pub(crate) fn markup_alone(&self) -> Board {
        let mut board = self.start.clone();
        if let Some(overlay) = self.overlay_of(board.size()) {
            overlay.apply_to(&mut board);
        }
        board
    }

    /// Whether the markup's stones would not stay as they are, if they were set up before the moves.
    pub(crate) fn has_markup_over_moves(&self) -> bool {
        let changes = self
            .tree
            .walk(Tree::ROOT)
            .flat_map(|node| &self.tree[node].changes);
        let mut touched = HashSet::new();
        let mut moves_all = false;
        for change in changes {
            match *change {
                Change::Play(cell, _) => _ = touched.insert(cell),
                Change::Inherited(stone) => _ = touched.insert(stone.cell),
                Change::Setup(block, _) => touched.extend(block.cells(self.start.size())),
                Change::Swap(Swap::Pieces | Swap::InPlace) => moves_all = true,
                _ => {}
            }
        }
        let covers = |overlay: &Overlay| {
            let mut cells = overlay
                .size()
                .cells()
                .filter(|cell| moves_all || touched.contains(cell));
            cells.any(|cell| overlay.cell(cell).stone.is_some())
        };
        self.overlays.iter().any(covers)
    }

    /// Makes `line`, which leads from the root to a leaf, the one that is followed.
    pub(super) fn follow(&mut self, line: Vec<NodeId>) {
        self.line = line;
        self.moves.clear();
        self.moves.reserve(self.line.len() - 1);
        self.move_places.clear();
        self.details = self.stated_details.clone();
        // A comment between a fork and a move is about that move, and must not show before the reader has chosen it.
        let mut waiting = Vec::new();
        let mut is_waiting = false;
        for (place, id) in self.line.iter().enumerate() {
            let node = &self.tree[*id];
            let starts_a_problem = self.moves.is_empty() && node.sets_up();
            is_waiting |= self.tree.starts_a_branch(*id);
            is_waiting &= node.played.is_none() && !starts_a_problem && place + 1 < self.line.len();
            if let Some(played) = &node.played {
                self.moves.push(played.clone());
                self.move_places.push(place);
            }
            waiting.extend(&node.comment);
            if !is_waiting {
                let comment = match self.moves.last_mut() {
                    Some(last) => &mut last.comment,
                    None => &mut self.details.comment,
                };
                waiting
                    .drain(..)
                    .for_each(|paragraph| add_comment(comment, paragraph));
            }
        }
    }

    /// How many of the line's nodes the position at `stop` has. Those before the first move make the start.
    /// Any later node without a move counts with the next move.
    pub(super) fn nodes_until(&self, stop: Stop) -> usize {
        let until = match stop {
            Stop::START => self.move_places.first().copied(),
            Stop::After(moves) => self.move_places.get(moves - 1).map(|place| place + 1),
            Stop::End => None,
        };
        until.unwrap_or(self.line.len())
    }

    /// The node of the last move before `stop`, or else the last node of the start.
    pub(crate) fn node_at(&self, stop: Stop) -> NodeId {
        self.line[self.nodes_until(Stop::After(self.moves_until(stop))) - 1]
    }

    pub(crate) fn last_node(&self) -> NodeId {
        self.line[self.line.len() - 1]
    }

    /// The cell of each move that can directly follow `stop`.
    pub(crate) fn cells_played_after(&self, stop: Stop) -> impl Iterator<Item = Cell> {
        let branches = self.tree.children(self.node_at(stop)).iter();
        let first_move = self.first_moves();
        branches.filter_map(move |branch| first_move(*branch)?.action.cell())
    }

    /// Where the stone of the last of that many moves stands. A swap that follows it may have mirrored it.
    pub(crate) fn cell_of_stone(&self, moves: usize) -> Option<Cell> {
        let action = |moves: usize| Some(self.moves.get(moves.checked_sub(1)?)?.action);
        let mirrored = |cell: Cell| Cell::new(cell.row(), cell.col());
        match (action(moves)?, action(moves + 1)) {
            (Action::Swap(Swap::Pieces), _) => action(moves - 1)?.cell().map(mirrored),
            (Action::Swap(_), _) => action(moves - 1)?.cell(),
            (own, Some(Action::Swap(Swap::Pieces))) => own.cell().map(mirrored),
            (own, _) => own.cell(),
        }
    }

    /// How many moves come before `stop`.
    pub(crate) fn moves_until(&self, stop: Stop) -> usize {
        stop.moves_of(self.moves.len())
    }

    /// How many of the moves, from the first, are a record's.
    pub(crate) fn recorded_moves(&self) -> usize {
        self.moves.partition_point(Move::is_recorded)
    }

    /// How many of the moves, from the first, show a number only where `numbers` asks.
    pub(super) fn unlabelled_moves(&self) -> usize {
        if self.drops_labels {
            return self.moves.len();
        }
        self.unlabelled_moves.max(self.recorded_moves())
    }

    pub(super) fn overlay_of(&self, size: Size) -> Option<&Overlay> {
        self.overlays.iter().find(|overlay| overlay.size() == size)
    }

    /// Where `upto` stops. A record's moves are counted, and written ones go by the numbers that they show.
    pub(crate) fn stop_through(&self, upto: usize) -> Stop {
        if self.is_recorded {
            return Stop::After(upto);
        }
        let last = self
            .moves
            .iter()
            .rposition(|played| played.number as usize <= upto);
        Stop::After(last.map_or(0, |index| index + 1))
    }

    /// The `upto` that stops after that many moves.
    pub(crate) fn upto_for(&self, moves: usize) -> usize {
        match self.moves[..moves].last() {
            Some(last) if !self.is_recorded => last.number as usize,
            _ => moves,
        }
    }

    /// How far into its record the position at `stop` goes. Inherited moves leave the rest of a record unseen.
    pub(crate) fn stop_in_record(&self, stop: Stop) -> Stop {
        if self.has_inherited_moves {
            stop.min(Stop::After(self.recorded_moves()))
        } else {
            stop
        }
    }

    /// Who moves next at `stop`.
    pub(crate) fn turn_at(&self, stop: Stop) -> Player {
        let moves = self.moves_until(stop);
        let stated = self.stated_turn(moves);
        match self.moves[..moves].last() {
            None => {
                let first = self.moves.first().map(|first| first.player);
                first.or(stated).unwrap_or(Player::Red)
            }
            Some(last) => stated.unwrap_or(last.next_player()),
        }
    }

    /// Who makes the line's next move after that many, or whose turn it is at the line's end.
    pub(crate) fn player_after(&self, moves: usize) -> Player {
        let next = self.moves.get(moves);
        next.map_or_else(|| self.turn_at(Stop::End), |next| next.player)
    }

    /// Whose turn a record says it is, between that many moves and the next.
    fn stated_turn(&self, moves: usize) -> Option<Player> {
        let first = moves
            .checked_sub(1)
            .map_or(0, |last| self.move_places[last]);
        let end = self.move_places.get(moves).copied();
        let between = &self.line[first..end.unwrap_or(self.line.len())];
        between.iter().rev().find_map(|node| self.tree[*node].turn)
    }

    /// The numbers of moves, from `start` and below `end`, after which an animation shows the board. Markup's moves get no frame of
    /// their own where they show nothing, or where they share the number of the one before.
    #[cfg(feature = "gif")]
    pub(crate) fn frames_before(&self, start: usize, end: usize, shown: &Board) -> Vec<usize> {
        let recorded = self.recorded_moves();
        let mut frames: Vec<usize> = (start..end.min(recorded)).collect();
        let mut last_number = None;
        for (index, next) in self
            .moves
            .iter()
            .enumerate()
            .take(end)
            .skip(recorded.max(start))
        {
            let is_seen = matches!(next.action, Action::Stone(cell) if !shown.spot(cell).hidden);
            if is_seen && last_number.replace(next.number) != Some(next.number) {
                frames.push(index);
            }
        }
        frames
    }

    /// The board's size at `stop`. Swapping pieces turns rows into columns.
    pub(crate) fn size_at(&self, stop: Stop) -> Size {
        let size = self.start.size();
        let mut played = self.moves[..self.moves_until(stop)].iter();
        if played.any(|played| played.action == Action::Swap(Swap::Pieces)) {
            size.transposed()
        } else {
            size
        }
    }

    /// Gives every position these values, in place of any that the start has.
    pub(crate) fn set_values(&mut self, values: Option<Values>) {
        self.start.values = None;
        self.values = values.map(Arc::new);
    }

    /// Forgets all but the line up to `stop`, so that other moves can follow.
    pub(crate) fn end_at(&mut self, stop: Stop) {
        let moves = self.moves_until(stop);
        let kept = self.nodes_until(Stop::After(moves));
        let (mut tree, last) = self.tree.only(&self.line[..kept]);
        // The nodes after the last move would count with the next one, so the last move takes over what they say.
        for later in &self.line[kept..self.nodes_until(stop)] {
            tree[last].changes.extend(&self.tree[*later].changes);
        }
        tree[last].turn = self.stated_turn(moves);
        let before_next_move = self.line[kept..].iter().take_while(|later| {
            self.tree[**later].played.is_none() && !self.tree.starts_a_branch(**later)
        });
        for paragraph in before_next_move.filter_map(|later| self.tree[*later].comment.as_ref()) {
            add_comment(&mut tree[last].comment, paragraph);
        }
        self.spend_choices(kept);
        self.tree = tree;
        self.unlabelled_moves = self.unlabelled_moves.min(moves);
        self.follow_to(last);
    }

    /// Forgets the comments and the judgements along the line.
    pub(crate) fn forget_annotations(&mut self) {
        for node in &self.line {
            let node = &mut self.tree[*node];
            node.comment = None;
            if let Some(played) = &mut node.played {
                played.quality = None;
            }
        }
        self.follow_to(self.last_node());
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Game")
            .field("moves", &self.moves)
            .field("details", &self.details)
            .finish_non_exhaustive()
    }
}
