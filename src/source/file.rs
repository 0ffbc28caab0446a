//! A named text, and the line and column of an offset in it.

use std::ops::Range;
use std::sync::{Arc, OnceLock};

use super::wording::printable;

/// Bytes between remembered positions, so that no look-up costs more, even on one endless line.
const CHECKPOINT_BYTES: usize = 1024;
const EXCERPT_CHARS: usize = 200;
const EXCERPT_CHARS_BEFORE: usize = 80;

/// A place in a file, with enough of its line to show.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct Location {
    pub file: String,
    pub page: Option<Arc<str>>,
    /// The place's bytes in the file's text.
    pub span: Range<usize>,
    pub line: usize,
    pub column: usize,
    pub excerpt: String,
    /// The bytes of the excerpt to underline.
    pub underline: Range<usize>,
    /// Whether no message may show the text there.
    pub is_private: bool,
}

/// Where a text that a host has cut out of a file stood in it.
#[derive(Clone, Copy)]
pub(crate) struct Start {
    pub line: usize,
    pub column: usize,
    /// The characters that each later line has lost at its start.
    pub indent: usize,
}

impl Start {
    pub const TOP: Self = Self {
        line: 1,
        column: 1,
        indent: 0,
    };

    /// Where the text that follows `text` starts, if `text` starts here.
    pub fn after(self, text: &str) -> Self {
        let bytes = text.as_bytes();
        let is_alone = |at: &usize| bytes.get(at + 1) != Some(&b'\n');
        let lone_returns = memchr::memchr_iter(b'\r', bytes).filter(is_alone).count();
        let (first_column, last_line) = match memchr::memrchr2(b'\n', b'\r', bytes) {
            Some(end) => (1 + self.indent, &text[end + 1..]),
            None => (self.column, text),
        };
        Self {
            line: self.line + memchr::memchr_iter(b'\n', bytes).count() + lone_returns,
            column: first_column + last_line.chars().count(),
            ..self
        }
    }
}

pub(super) struct SourceFile {
    pub name: String,
    pub text: String,
    pub start: Start,
    checkpoints: OnceLock<Vec<Position>>,
}

#[derive(Clone, Copy)]
struct Position {
    line: usize,
    column: usize,
}

impl SourceFile {
    pub fn new(name: String, text: String, start: Start) -> Self {
        Self {
            name,
            text,
            start,
            checkpoints: OnceLock::new(),
        }
    }

    pub fn locate(&self, span: Range<usize>) -> Location {
        let start = self.text.floor_char_boundary(span.start);
        let Position { line, column } = self.position(start);
        let in_line = |character: &char| !matches!(character, '\n' | '\r');

        let before: Vec<char> = self.text[..start]
            .chars()
            .rev()
            .take_while(in_line)
            .take(EXCERPT_CHARS_BEFORE)
            .collect();
        let mut excerpt: String = before.iter().rev().copied().map(printable).collect();
        let mut underline = excerpt.len()..excerpt.len();
        let after = self.text[start..]
            .char_indices()
            .take_while(|(_, character)| in_line(character));
        for (offset, character) in after.take(EXCERPT_CHARS - before.len()) {
            excerpt.push(printable(character));
            if start + offset < span.end {
                underline.end = excerpt.len();
            }
        }
        Location {
            file: self.name.clone(),
            page: None,
            span: start..self.text.ceil_char_boundary(span.end.max(start)),
            line: self.start.line + line - 1,
            column: match line {
                1 => self.start.column + column - 1,
                _ => self.start.indent + column,
            },
            excerpt,
            underline,
            is_private: false,
        }
    }

    fn position(&self, offset: usize) -> Position {
        let checkpoints = self.checkpoints.get_or_init(|| {
            let mut all = vec![Position { line: 1, column: 1 }];
            for block in 0..self.text.len() / CHECKPOINT_BYTES {
                all.push(self.advance(
                    all[block],
                    block * CHECKPOINT_BYTES..(block + 1) * CHECKPOINT_BYTES,
                ));
            }
            all
        });
        let block = offset / CHECKPOINT_BYTES;
        self.advance(checkpoints[block], block * CHECKPOINT_BYTES..offset)
    }

    fn advance(&self, mut position: Position, over: Range<usize>) -> Position {
        let bytes = self.text.as_bytes();
        for offset in over {
            match bytes[offset] {
                b'\r' if bytes.get(offset + 1) == Some(&b'\n') => {}
                b'\n' | b'\r' => {
                    position = Position {
                        line: position.line + 1,
                        column: 1,
                    }
                }
                _ => position.column += usize::from(self.text.is_char_boundary(offset)),
            }
        }
        position
    }
}
