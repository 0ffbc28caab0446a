//! Takes lines out of `lines` or `arrows`, and puts them in.

use super::value::{Value, Word, removals};
use crate::board::{Line, Size};
use crate::notation::markup::grammar::{next_word, skip_separators};
use crate::notation::markup::lines::{WrittenLine, written_line};
use crate::notation::markup::write;

/// Each line or mistake with its text.
fn entries(text: &str) -> Vec<(&str, Option<WrittenLine<'_>>)> {
    let mut entries = Vec::new();
    let mut input = skip_separators(text);
    while !input.is_empty() {
        let (line, rest) = match written_line(input) {
            Some((line, rest)) => (Some(line), rest),
            None => (None, next_word(input).1),
        };
        entries.push((&input[..input.len() - rest.len()], line));
        input = skip_separators(rest);
    }
    entries
}

/// `written` with one more line. It goes last, unless a mistake such as `a1--` would join it there.
pub(crate) fn with_line(written: &str, line: &Line) -> String {
    let value = Value::new(written);
    let markup = write::line(line);
    let insertion = value.insertion(value.end(), std::slice::from_ref(&markup));
    let at_the_end = value.spliced(vec![insertion]);
    if entries(&Value::new(&at_the_end).text).len() == entries(&value.text).len() + 1 {
        at_the_end
    } else {
        format!("{markup} {written}")
    }
}

/// `written` without the lines that have a part on the board which `goes`.
pub(crate) fn without_lines(written: &str, size: Size, goes: impl Fn(&Line) -> bool) -> String {
    let value = Value::new(written);
    let word = |(text, line): (&str, Option<WrittenLine<'_>>)| Word {
        place: value.text.range_of(text),
        goes: line.is_some_and(|line| line.parts(None, false, size).iter().any(&goes)),
    };
    let words: Vec<Word> = entries(&value.text).into_iter().map(word).collect();
    value.spliced(removals(&value.text, &words))
}
