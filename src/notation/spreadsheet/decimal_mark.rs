//! Tells whether a file writes one and a half as `1.5` or as `1,5`.

use super::field::Field;
use crate::source::{Diagnostic, Passage, Quantity, Result, quoted};

#[derive(Clone, Copy)]
pub(super) enum DecimalMark {
    Point,
    Comma,
}

impl DecimalMark {
    /// The decimal mark that all of `fields` agree on. A number that reads in only one way, such as `0,5`, settles it.
    pub fn of<'a>(
        fields: impl Iterator<Item = &'a Field> + Clone,
        delimiter: u8,
        file: &Passage,
    ) -> Result<Self> {
        let needing = |mark: Self, other: Self| {
            let needs = |field: &&Field| {
                mark.read(&field.text).is_some() && other.read(&field.text).is_none()
            };
            fields.clone().find(needs)
        };
        let with_point = needing(Self::Point, Self::Comma);
        let with_comma = needing(Self::Comma, Self::Point);
        match (with_point, with_comma) {
            (Some(point), Some(comma)) => Err(mixed(point, comma).at(&comma.place(file))),
            (Some(_), None) => Ok(Self::Point),
            (None, Some(_)) => Ok(Self::Comma),
            (None, None) => {
                // Spreadsheets write semicolons where the comma is the decimal mark.
                let usual = if delimiter == b';' {
                    Self::Comma
                } else {
                    Self::Point
                };
                let is_unclear = |field: &&Field| {
                    field.text.contains(usual.group_mark()) && usual.read(&field.text).is_some()
                };
                match fields.clone().find(is_unclear) {
                    Some(field) => Err(unclear(field).at(&field.place(file))),
                    None => Ok(usual),
                }
            }
        }
    }

    pub fn read(self, text: &str) -> Option<Quantity> {
        let decimal_mark = match self {
            Self::Point => '.',
            Self::Comma => ',',
        };
        let (whole, fraction) = text.split_at(text.find(decimal_mark).unwrap_or(text.len()));
        let group_mark = self.group_mark();
        if fraction.contains(group_mark) || !has_groups_of_three(whole, group_mark) {
            return None;
        }
        Quantity::parse(&text.replace(group_mark, "").replace(decimal_mark, "."))
    }

    /// What stands between thousands.
    fn group_mark(self) -> char {
        match self {
            Self::Point => ',',
            Self::Comma => '.',
        }
    }
}

/// Whether any `mark` in `whole` stands where one between thousands would.
fn has_groups_of_three(whole: &str, mark: char) -> bool {
    let digits = whole
        .trim_start_matches(['+', '-', '−', '–'])
        .trim_end_matches(['%', ' ']);
    let Some((first, rest)) = digits.split_once(mark) else {
        return true;
    };
    let is_group =
        |group: &str| group.len() == 3 && group.bytes().all(|byte| byte.is_ascii_digit());
    (1..=3).contains(&first.len()) && !first.starts_with('0') && rest.split(mark).all(is_group)
}

fn mixed(point: &Field, comma: &Field) -> Diagnostic {
    let message = format!(
        "{} has a decimal comma, but {} has a decimal point",
        quoted(&comma.text),
        quoted(&point.text)
    );
    Diagnostic::new("unclear-number", message).with_hint("use one of them in the whole table")
}

fn unclear(field: &Field) -> Diagnostic {
    let message = format!("{} could have decimals or thousands", quoted(&field.text));
    Diagnostic::new("unclear-number", message)
        .with_hint("save the table with no mark between thousands, or with a fourth decimal")
}
