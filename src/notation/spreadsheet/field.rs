//! One field of a CSV file.

use std::ops::Range;

use crate::source::{Passage, Quantity, is_blank};

/// What programs write for no value.
const MISSING: [&str; 9] = ["", "_", "-", "--", "na", "n/a", "#n/a", "null", "none"];

pub(super) type Row = Vec<Field>;

#[derive(Clone)]
pub(super) struct Field {
    /// The field's text, without its quotes and the blanks round it.
    pub text: String,
    /// The field's bytes in the file.
    pub span: Range<usize>,
}

impl Field {
    pub fn place(&self, file: &Passage) -> Passage {
        file.slice(self.span.clone())
    }

    pub fn is_empty(&self) -> bool {
        self.text.is_empty()
    }

    pub fn is_missing(&self) -> bool {
        MISSING
            .iter()
            .any(|word| word.eq_ignore_ascii_case(&self.text))
    }

    /// Whether the field is a number, with either decimal mark.
    pub fn is_number(&self) -> bool {
        Quantity::parse(&self.text.replace([',', '.'], "")).is_some()
    }

    pub fn is_text(&self) -> bool {
        !self.is_missing() && !self.is_number()
    }

    pub fn has_decimals(&self) -> bool {
        self.is_number() && self.text.contains(['.', ',', '%'])
    }

    pub fn whole_number(&self) -> Option<usize> {
        self.text.parse().ok()
    }
}

pub(super) fn is_empty(row: &Row) -> bool {
    row.iter().all(Field::is_empty)
}

pub(super) fn filled(row: &Row) -> usize {
    row.iter().filter(|field| !field.is_empty()).count()
}

/// The words of `row`, whichever delimiters stand between them. Each has the span of its whole field.
pub(super) fn words_in(row: &Row) -> Row {
    let is_delimiter = |next: char| is_blank(next) || matches!(next, ',' | ';' | '|' | '"');
    let mut words = Vec::new();
    for field in row {
        let texts = field
            .text
            .split(is_delimiter)
            .filter(|text| !text.is_empty());
        words.extend(texts.map(|text| Field {
            text: text.into(),
            span: field.span.clone(),
        }));
    }
    words
}

/// Whether `fields` are 0, 1, 2 and so on, or 1, 2, 3.
pub(super) fn counts_up<'a>(fields: impl Iterator<Item = &'a Field> + Clone) -> bool {
    [0, 1].into_iter().any(|first| {
        let mut numbered = fields.clone().zip(first..);
        numbered.all(|(field, number)| field.whole_number() == Some(number))
    })
}
