//! An attribute's value, and taking words out of it.

use std::ops::Range;

use crate::notation::markup::grammar::{Cells, Named};
use crate::source::{Passage, is_separator};

/// A line that has reached this many bytes is full.
const FULL_LINE: usize = 72;
/// The indent that puts a line under the first of `contents`, in a tag that has an attribute on each line.
const USUAL_INDENT: &str = "            ";

/// Markup that takes the place of some bytes of a value's text.
pub(super) type Splice = (Range<usize>, String);

pub(super) struct Value {
    written: Passage,
    /// The value with its entities decoded.
    pub text: Passage,
}

impl Value {
    pub fn new(written: &str) -> Self {
        let written = Passage::new("", written);
        Self {
            text: written.unescaped(),
            written,
        }
    }

    /// The value as it is written, with `splices` made. They do not overlap.
    pub fn spliced(&self, mut splices: Vec<Splice>) -> String {
        splices.sort_by_key(|(place, _)| (place.start, place.end));
        let edits = splices
            .into_iter()
            .map(|(place, markup)| (self.text.slice(place).span(), markup.into()));
        self.written.edited(edits).to_string()
    }

    /// Where the value's last word ends.
    pub fn end(&self) -> usize {
        self.text.trim_end_matches(is_separator).len()
    }

    /// Puts `words` at `offset`, where a word ends, and starts a new line where one is full.
    pub fn insertion(&self, offset: usize, words: &[String]) -> Splice {
        let (line, indent) = match self.text[..offset].rsplit_once('\n') {
            Some((_, line)) => (line, &line[..line.len() - line.trim_ascii_start().len()]),
            None => (&self.text[..offset], USUAL_INDENT),
        };
        // A long indent would be repeated on every new line.
        let indent = &indent[..indent.len().min(FULL_LINE / 2)];
        let mut length = line.len();
        let mut markup = String::new();
        for word in words {
            if length >= FULL_LINE {
                markup += &format!("\n{indent}");
                length = indent.len();
            } else if offset > 0 || !markup.is_empty() {
                markup.push(' ');
            }
            markup += word;
            length += word.len() + 1;
        }
        (offset..offset, markup)
    }
}

/// A word of a text, and whether it is to go.
pub(super) struct Word {
    pub place: Range<usize>,
    pub goes: bool,
}

/// Takes out the words that go, each with the space on one side. A line break stays between the words that it parted.
pub(super) fn removals(text: &str, words: &[Word]) -> Vec<Splice> {
    let mut splices = Vec::new();
    let mut passed = 0;
    for run in words.chunk_by(|word, next| word.goes == next.goes) {
        let previous = words[..passed].last();
        passed += run.len();
        let next = words.get(passed);
        if !run[0].goes {
            continue;
        }
        let start = run[0].place.start;
        let end = run[run.len() - 1].place.end;
        let place = match (previous, next) {
            (None, None) => start..end,
            (None, Some(next)) => start..next.place.start,
            (Some(previous), None) => previous.place.end..end,
            (Some(previous), Some(next)) => {
                let space_before = &text[previous.place.end..start];
                let space_after = &text[end..next.place.start];
                if space_before.is_empty() || space_after.contains('\n') {
                    previous.place.end..end
                } else {
                    start..next.place.start
                }
            }
        };
        splices.push((place, String::new()));
    }
    splices
}

/// The cells of a set that does nothing but list them, such as `a1`, `a1,b2` or `(a1 b2)`.
pub(super) fn listed<'a>(cells: &Cells<'a>) -> Option<Vec<Named<'a>>> {
    let single = |part: &Cells<'a>| match part {
        Cells::One(cell) => Some(*cell),
        _ => None,
    };
    match cells {
        Cells::Union(parts) => match &parts[..] {
            [only] => listed(only),
            [] => None,
            several => several.iter().map(single).collect(),
        },
        other => Some(vec![single(other)?]),
    }
}
