//! What a row of the options table says.

use std::ops::Deref;
use std::panic::RefUnwindSafe;
use std::sync::Arc;

use super::groups::Settled;
use crate::source::{Hinted, Passage};
use crate::theme::ThemeNames;

/// One option.
pub(crate) struct Spec {
    pub name: &'static str,
    /// What `--help` calls the value.
    pub value_name: &'static str,
    pub help: &'static str,
    pub(super) setter: Setter,
    pub group: Group,
    pub kind: ValueKind,
    /// Whether a bad value in a tag stops the diagram, where others only warn.
    pub is_essential: bool,
    pub is_in_links: bool,
    pub inheritance: Inheritance,
    /// Whether a tag for HexWiki loses something by leaving it out.
    pub is_lost_on_hexwiki: fn(&Settled) -> bool,
}

/// What an option bears on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Group {
    Board,
    Game,
    Look,
    Figure,
}

/// Whether a diagram takes an option from the one that it extends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Inheritance {
    Always,
    /// The option names or describes one figure.
    Never,
    /// The option is part of the position, which is handed on as stones and moves.
    InPosition,
    /// The option chooses a game or a place in one, so it is left behind where the new diagram has a game of its own.
    WithGame,
}

/// How a value is written. Readers of tags and flags need this to tell where one ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ValueKind {
    Word,
    /// Often several words.
    Words,
    /// Several words that an author might expect to add up, if the option is given twice.
    Markup,
    /// Several words, in which the end of a line ends a row.
    Grid,
    /// A game, in several words or lines.
    Record,
    /// Two numbers, perhaps with spaces round their `x`.
    Size,
    /// On or off. The name alone means on.
    Switch,
    /// A theme's name. Flags and settings can give a file's path.
    Theme,
}

/// A value as it was written, with what it may refer to.
pub(super) struct Written<'a> {
    pub text: &'a Passage,
    pub themes: &'a ThemeNames,
}

/// Most parsers need only the text, and so take a `&str`.
impl Deref for Written<'_> {
    type Target = Passage;

    fn deref(&self) -> &Passage {
        self.text
    }
}

/// A parsed value, ready to be stored in its field.
pub(super) type Assignment = Arc<dyn Fn(&mut Settled) + Send + Sync + RefUnwindSafe>;

/// Ties an option to its parser and its fields. [`sets!`] makes one.
#[derive(Clone, Copy)]
pub(super) struct Setter {
    /// The fields that the option sets. Options that share a field compete for it.
    pub fields: &'static [&'static str],
    pub parse: fn(&Written<'_>) -> Hinted<Assignment>,
}

/// `sets!(look.dpi = parse::dpi)` parses a value with that function, for that field of [`Settled`].
/// For several fields, the function gives a tuple.
macro_rules! sets {
    ($($group:ident . $field:ident),+ = $parse:path) => {
        $crate::options::spec::Setter {
            fields: &[$(stringify!($group.$field)),+],
            parse: |written| {
                let value = $parse(written)?;
                Ok(std::sync::Arc::new(move |settled| {
                    ($(settled.$group.$field),+) = Clone::clone(&value).into();
                }))
            },
        }
    };
}
pub(super) use sets;
