//! From each node's properties to a record's steps.

use super::root::is_two_letters;
use super::tokens::plain_text;
use super::tree::{Property, is_played};
use crate::board::{Coordinate, Label, Mark, Player};
use crate::game::{Block, NodeMark, Quality, Record, RecordedMove, Step, Swap};
use crate::notation::markup::read_free_label;
use crate::source::{Diagnostic, Warnings, quoted};

/// SGF has no word for `other`, so it is a pass with this property of our own.
pub(super) const OTHER_MOVE: &str = "XO";

/// What a property is for, if it is meant to be seen and we do not draw it.
fn undrawn_purpose(name: [u8; 2]) -> Option<&'static str> {
    Some(match &name {
        b"DD" => "dimmed cells",
        b"TB" | b"TW" => "territory",
        b"L " => "letters in SGF's old form",
        b"M " => "marks in SGF's old form",
        b"RG" => "regions",
        b"SC" => "secure stones",
        b"SE" => "self-test marks",
        _ => return None,
    })
}

pub(super) struct NodeReader<'a> {
    pub record: Record,
    pub warnings: &'a mut Warnings,
    pub is_little_golem: bool,
    /// What `swap` and `swap-pieces` mean.
    pub swap: Swap,
}

pub(super) fn is_swap(value: &str) -> bool {
    value.eq_ignore_ascii_case("swap") || value.eq_ignore_ascii_case("swap-pieces")
}

impl NodeReader<'_> {
    /// Whatever their order in the node: the set-up, then the move, then the marks on the result.
    pub fn read(&mut self, node: &[Property<'_>]) {
        let place = node.first().map_or("", |property| property.value);
        self.record.push(Step::Node, place);
        for property in node {
            self.prepare(property);
        }
        let is_other = node
            .iter()
            .any(|property| property.name == OTHER_MOVE.as_bytes());
        for property in node.iter().filter(|property| is_played(property)) {
            self.play(property, is_other);
        }
        // A node's `VW` replaces the view that it has inherited.
        if node.iter().any(|property| property.name == *b"VW") {
            self.record.push(Step::ShowAll, "");
        }
        for property in node {
            self.annotate(property);
        }
        self.note_undrawn(node);
    }

    /// Once for each name, however many values it has.
    fn note_undrawn(&mut self, node: &[Property<'_>]) {
        let mut noted = Vec::new();
        for &Property { name, value, .. } in node {
            if let Some(purpose) = undrawn_purpose(name)
                && !value.is_empty()
                && !noted.contains(&name)
            {
                noted.push(name);
                let name = String::from_utf8_lossy(&name);
                let message = format!("`{}`, for {purpose}, is not drawn", name.trim());
                self.record.push(Step::NotDrawn(message), value);
            }
        }
    }

    fn prepare(&mut self, &Property { name, value, .. }: &Property<'_>) {
        match &name {
            b"AB" => self.push_setup(value, Some(self.player(true))),
            b"AW" => self.push_setup(value, Some(self.player(false))),
            b"AE" => self.push_setup(value, None),
            b"MN" => match value.parse() {
                Ok(number) => self.record.push(Step::Number(number), value),
                Err(_) => self.warn(
                    "bad-value",
                    value,
                    format!("{} is not a move's number", quoted(value)),
                    "MN is a number, as in MN[41]",
                ),
            },
            _ => {}
        }
    }

    fn push_setup(&mut self, value: &str, stone: Option<Player>) {
        self.push_for_block(value, |block| Step::Setup(block, stone));
    }

    fn play(&mut self, &Property { name, value, .. }: &Property<'_>, is_other: bool) {
        // Go's files pass by naming t20, where there is none.
        let passes_as_in_go = value == "tt" && self.record.rows.max(self.record.cols) < 20;
        let played = match place(value) {
            _ if passes_as_in_go => RecordedMove::Pass,
            Some(cell) => RecordedMove::Stone(cell),
            None if is_other => RecordedMove::Other,
            None if value.is_empty() || value.eq_ignore_ascii_case("pass") => RecordedMove::Pass,
            None if value.eq_ignore_ascii_case("swap-sides") => RecordedMove::Swap(Swap::Sides),
            // SGF has no word for this, so our own links have this one.
            None if value == "swap-in-place" => RecordedMove::Swap(Swap::InPlace),
            None if is_swap(value) => RecordedMove::Swap(self.swap),
            None => RecordedMove::Unreadable,
        };
        self.record
            .push(Step::Move(Some(self.player(name == *b"B ")), played), value);
    }

    fn annotate(&mut self, &Property { name, value, .. }: &Property<'_>) {
        match &name {
            b"SL" => self.push_for_block(value, |block| Step::Mark(NodeMark::Shade(block))),
            b"TR" => self.push_label(value, Label::mark(Mark::Triangle)),
            b"SQ" => self.push_label(value, Label::mark(Mark::Square)),
            b"CR" => self.push_label(value, Label::mark(Mark::Circle)),
            b"MA" => self.push_label(value, Label::mark(Mark::Cross)),
            b"LB" => self.read_text_label(value),
            b"AR" => self.read_line(value, true),
            b"LN" => self.read_line(value, false),
            b"VW" => self.push_for_block(value, Step::Show),
            b"C " => {
                if let Some(text) = plain_text(value, self.is_little_golem) {
                    self.record.push(Step::Comment(text), value);
                }
            }
            b"PL" => self.read_turn(value),
            b"TE" if value == "2" => self.record.push(Step::Quality(Quality::VeryGood), value),
            b"TE" => self.record.push(Step::Quality(Quality::Good), value),
            b"BM" if value == "2" => self.record.push(Step::Quality(Quality::VeryBad), value),
            b"BM" => self.record.push(Step::Quality(Quality::Bad), value),
            b"IT" => self.record.push(Step::Quality(Quality::Interesting), value),
            b"DO" => self.record.push(Step::Quality(Quality::Doubtful), value),
            _ => {}
        }
    }

    fn read_turn(&mut self, value: &str) {
        let is_black = match value.to_ascii_lowercase().as_str() {
            "b" | "black" | "1" => true,
            "w" | "white" | "2" => false,
            "" => return,
            _ => {
                return self.warn(
                    "bad-value",
                    value,
                    format!("{} is not a player", quoted(value)),
                    "write PL[B] or PL[W]",
                );
            }
        };
        self.record.push(Step::Turn(self.player(is_black)), value);
    }

    fn read_text_label(&mut self, value: &str) {
        let Some((cell, written)) = value.split_once(':') else {
            if !value.is_empty() {
                self.warn(
                    "bad-label",
                    value,
                    format!("{} has no label", quoted(value)),
                    "write LB[c3:A]",
                );
            }
            return;
        };
        let Some(plain) = plain_text(written.trim(), self.is_little_golem) else {
            return;
        };
        // SGF shows a line end in a label as a space.
        let plain = plain.replace(['\n', '\t'], " ");
        let written = self.record.text.part(written);
        let text = written.edited([(0..written.len(), plain.into())]);
        if let Some(label) = read_free_label(&text, self.warnings) {
            self.push_label(cell, label);
        }
    }

    fn push_label(&mut self, cells: &str, label: Label) {
        self.push_for_block(cells, |block| Step::Mark(NodeMark::Label(block, label)));
    }

    fn read_line(&mut self, value: &str, has_head: bool) {
        match value
            .split_once(':')
            .map(|(from, to)| (place(from), place(to)))
        {
            Some((Some(from), Some(to))) if from != to => {
                self.record.push(
                    Step::Mark(NodeMark::Line {
                        ends: Block(from, to),
                        has_head,
                    }),
                    value,
                );
            }
            _ if value.is_empty() => {}
            _ => self.warn(
                "bad-cell",
                value,
                format!("{} is not a line", quoted(value)),
                "a line joins two cells, as in `a1:c3`",
            ),
        }
    }

    fn push_for_block(&mut self, value: &str, step: impl FnOnce(Block) -> Step) {
        let (first, last) = value.split_once(':').unwrap_or((value, value));
        match place(first).zip(place(last)) {
            Some((first, last)) => self.record.push(step(Block(first, last)), value),
            // Programs list the edges among the stones.
            None if ["", "north", "south", "east", "west"]
                .iter()
                .any(|word| word.eq_ignore_ascii_case(value)) => {}
            None => self.warn(
                "bad-cell",
                value,
                format!("{} is not a cell", quoted(value)),
                "a cell is like `c3`, and a block like `a1:c3`",
            ),
        }
    }

    /// On Little Golem, White is the first colour.
    fn player(&self, is_black: bool) -> Player {
        if is_black != self.is_little_golem {
            Player::Red
        } else {
            Player::Blue
        }
    }

    fn warn(&mut self, code: &'static str, place: &str, message: String, hint: &str) {
        self.warnings.push(&self.record.text, place, || {
            Diagnostic::new(code, message).with_hint(hint)
        });
    }
}

/// A cell's name, or two letters for its column and its row.
fn place(name: &str) -> Option<Coordinate> {
    let name = name.trim();
    match *name.as_bytes() {
        [column, row] if is_two_letters(name) => {
            let [x, y] = [column, row].map(|letter| i64::from(letter.to_ascii_lowercase() - b'a'));
            Some(Coordinate { x, y })
        }
        _ => Coordinate::from_name(name),
    }
}
