//! Writes a game's tree as SGF.

use std::fmt::Write;

use super::nodes::OTHER_MOVE;
use super::tokens::escaped;
use super::unread::Unread;
use crate::board::{Board, Cell, Coordinate, Label, Mark, Player, Size};
use crate::game::{
    Action, Block, Change, Details, Game, Move, Node, NodeId, NodeMark, Quality, Stop, Swap, Tree,
};

/// The record that `game` starts with, without the moves from markup. Its swap reads back rightly under `swap=pieces`.
pub(crate) fn write_record(game: &Game, details: &Details) -> String {
    write_tree(
        game.tree(),
        game.size_at(Stop::START),
        details,
        &Unread::default(),
    )
}

/// As [`write_record`], for a game that starts on a board of that size.
pub(crate) fn write_tree(tree: &Tree, size: Size, details: &Details, unread: &Unread) -> String {
    let mut writer = Writer::new(size, details, unread);
    let is_recorded = |node: &Node| node.played.as_ref().is_none_or(Move::is_recorded);
    writer.tree(tree, is_recorded, |_, _| {});
    writer.sgf
}

/// All of `game`. The stones of its markup are set up at the start, and the marks stand at `shown`,
/// where `turn` is to play.
pub(crate) fn write_game(
    game: &Game,
    shown: Stop,
    turn: Player,
    details: &Details,
    unread: &Unread,
) -> String {
    let mut writer = Writer::new(game.size_at(Stop::START), details, unread);
    let markup = game.markup_alone();
    for (cell, spot) in markup.cells() {
        if spot.stone.is_some() {
            writer.change(Change::Setup(Block::of(cell), spot.stone));
        }
    }
    if markup.cells().any(|(_, spot)| spot.hidden) {
        for (cell, _) in markup.visible() {
            writer.change(Change::Show(Block::of(cell)));
        }
    }
    let marked = game.node_at(shown);
    writer.tree(
        game.tree(),
        |_| true,
        |writer, node| {
            // A move from markup may replace a stone, which SGF has to take away first.
            let cell = game.tree()[node]
                .played
                .as_ref()
                .and_then(|played| played.action.cell());
            let has_stone =
                |cell: &Cell| markup.size().contains(*cell) && markup.spot(*cell).stone.is_some();
            if let Some(cell) = cell.filter(has_stone) {
                writer.change(Change::Setup(Block::of(cell), None));
            }
            if node == marked {
                let marks = marks_of(&markup).chain(marks_of_written_moves(game, marked));
                marks.for_each(|mark| writer.change(Change::Mark(mark)));
                if turn != game.player_after(game.moves_until(shown)) {
                    writer.properties.retain(|(name, _)| *name != "PL");
                    writer.add("PL", color(turn));
                }
            }
        },
    );
    writer.sgf + "\n"
}

/// The marks of stones such as `12+triangle` on the line to `end`.
fn marks_of_written_moves(game: &Game, end: NodeId) -> impl Iterator<Item = NodeMark> {
    let line = game.tree().line_to(end).into_iter();
    let changes = line.flat_map(|node| &game.tree()[node].changes);
    changes.filter_map(|change| {
        let stone = change.written()?;
        let (mark, number) = stone.label?.apart();
        number.map(|_| NodeMark::Label(Block::of(stone.cell), mark))
    })
}

fn marks_of(board: &Board) -> impl Iterator<Item = NodeMark> {
    let on_cells = board.cells().flat_map(|(cell, spot)| {
        let label = spot
            .label
            .map(|label| NodeMark::Label(Block::of(cell), label));
        let shade = spot.shade.map(|_| NodeMark::Shade(Block::of(cell)));
        label.into_iter().chain(shade)
    });
    // SGF's lines are straight, so each stretch is one, and only the last has the head.
    let lines = board.lines().iter().flat_map(|line| {
        let stretches = line.cells.windows(2).zip(2..);
        stretches.map(|(pair, reached)| NodeMark::Line {
            ends: Block(Block::of(pair[0]).0, Block::of(pair[1]).0),
            has_head: line.has_head && reached == line.cells.len(),
        })
    });
    on_cells.chain(lines)
}

struct Writer<'a> {
    sgf: String,
    unread: &'a Unread,
    /// The properties of the node that is being written, each with its values. SGF allows each name once in a node.
    properties: Vec<(&'static str, String)>,
    /// Its unread properties, which come last.
    kept: String,
}

impl<'a> Writer<'a> {
    fn new(size: Size, details: &Details, unread: &'a Unread) -> Self {
        let mut writer = Self {
            sgf: "(".into(),
            unread,
            properties: Vec::new(),
            kept: String::new(),
        };
        writer.add("FF", "4");
        writer.add("GM", "11");
        writer.add("CA", "UTF-8");
        match size {
            Size { cols, rows, .. } if cols == rows => writer.add("SZ", &cols.to_string()),
            Size { cols, rows, .. } => writer.add("SZ", &format!("{cols}:{rows}")),
        }
        for (name, value) in [
            ("PB", &details.red),
            ("PW", &details.blue),
            ("RE", &details.result),
            ("EV", &details.event),
            ("DT", &details.date),
            ("GC", &details.comment),
        ] {
            if let Some(value) = value {
                writer.add(name, &escaped(value));
            }
        }
        writer
    }

    /// Writes the nodes that are `wanted`. `add_more` can give each further properties.
    fn tree(
        &mut self,
        tree: &Tree,
        wanted: impl Fn(&Node) -> bool,
        add_more: impl Fn(&mut Self, NodeId),
    ) {
        enum Task {
            /// A node, and the number of the move before it.
            Node(NodeId, u32),
            Bracket(char),
        }
        let mut tasks = vec![Task::Bracket(')'), Task::Node(Tree::ROOT, 0)];
        while let Some(task) = tasks.pop() {
            let (id, last_number) = match task {
                Task::Node(id, last_number) => (id, last_number),
                Task::Bracket(bracket) => {
                    self.sgf.push(bracket);
                    continue;
                }
            };
            let node = &tree[id];
            self.node(node, last_number);
            add_more(self, id);
            let number = node
                .played
                .as_ref()
                .map_or(last_number, |played| played.number);
            let children = tree
                .children(id)
                .iter()
                .filter(|child| wanted(&tree[**child]));
            let children: Vec<NodeId> = children.copied().collect();
            // A record's own first node goes on in the root, so that a file does not grow each time that it is saved.
            let goes_on = matches!(children[..], [only] if tree[only].played.is_none());
            if !(id == Tree::ROOT && goes_on) {
                self.end_node();
            }
            match children[..] {
                [only] => tasks.push(Task::Node(only, number)),
                _ => tasks.extend(children.iter().rev().flat_map(|child| {
                    [
                        Task::Bracket(')'),
                        Task::Node(*child, number),
                        Task::Bracket('('),
                    ]
                })),
            }
        }
    }

    fn node(&mut self, node: &Node, last_number: u32) {
        let is_move = |change: &Change| {
            matches!(change, Change::Play(..) | Change::Swap(_)) || change.written().is_some()
        };
        let (before, after) = match node.changes.iter().position(is_move) {
            Some(index) => (&node.changes[..index], &node.changes[index + 1..]),
            None => node.changes.split_at(0),
        };
        before.iter().for_each(|change| self.change(*change));
        if let Some(played) = &node.played {
            self.play(played, last_number);
        }
        if let Some(comment) = &node.comment {
            self.add("C", &escaped(comment));
        }
        self.kept += self.unread.of(node);
        let mut has_move = node.played.is_some();
        for (index, change) in after.iter().enumerate() {
            // SGF sets a node's stones up before its move, and drops marks only between nodes.
            let is_set_up = matches!(change, Change::Setup(..)) || change.written().is_some();
            let clears = matches!(change, Change::ClearMarks)
                && (index > 0 || after.len() < node.changes.len());
            if is_set_up && has_move || clears {
                self.end_node();
                has_move = false;
            }
            self.change(*change);
        }
        if let Some(player) = node.turn {
            self.add("PL", color(player));
        }
    }

    fn play(&mut self, played: &Move, last_number: u32) {
        let value = match played.action {
            Action::Stone(cell) => &cell.to_string(),
            Action::Swap(Swap::Pieces) => "swap-pieces",
            Action::Swap(Swap::Sides) => "swap-sides",
            Action::Swap(Swap::InPlace) => "swap-in-place",
            Action::Pass | Action::Other => "pass",
        };
        self.add(color(played.player), value);
        if played.action == Action::Other {
            self.add(OTHER_MOVE, "");
        }
        if played.number != last_number.saturating_add(1) {
            self.add("MN", &played.number.to_string());
        }
        if let Some(quality) = played.quality {
            let (name, value) = match quality {
                Quality::Good => ("TE", "1"),
                Quality::VeryGood => ("TE", "2"),
                Quality::Bad => ("BM", "1"),
                Quality::VeryBad => ("BM", "2"),
                Quality::Interesting => ("IT", ""),
                Quality::Doubtful => ("DO", ""),
            };
            self.add(name, value);
        }
    }

    fn change(&mut self, change: Change) {
        let set_up = |stone| match stone {
            Some(Player::Red) => "AB",
            Some(Player::Blue) => "AW",
            None => "AE",
        };
        let (name, value) = match change {
            Change::Setup(cells, stone) => (set_up(stone), block(cells)),
            // A stone that shares its number with a move is no move of its own.
            Change::Written(stone) | Change::Inherited(stone) => {
                (set_up(Some(stone.player)), stone.cell.to_string())
            }
            Change::Mark(mark) => node_mark(mark),
            Change::Show(cells) => ("VW", block(cells)),
            Change::ShowAll => {
                self.properties.retain(|(name, _)| *name != "VW");
                ("VW", String::new())
            }
            Change::Play(..) | Change::Swap(_) | Change::ClearMarks => return,
        };
        self.add(name, &value);
    }

    fn add(&mut self, name: &'static str, value: &str) {
        match self.properties.iter_mut().find(|(known, _)| *known == name) {
            // An empty view shows all, so it gives way to the first block.
            Some((_, values)) if values == "[]" => *values = format!("[{value}]"),
            Some((_, values)) => _ = write!(values, "[{value}]"),
            None => self.properties.push((name, format!("[{value}]"))),
        }
    }

    fn end_node(&mut self) {
        self.sgf.push(';');
        for (name, values) in self.properties.drain(..) {
            self.sgf.extend([name, &values]);
        }
        self.sgf.extend(self.kept.drain(..));
    }
}

fn color(player: Player) -> &'static str {
    match player {
        Player::Red => "B",
        Player::Blue => "W",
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
            match SIGNS
                .iter()
                .find(|(_, sign)| Label::mark(*sign) == label.apart().0)
            {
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
