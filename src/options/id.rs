//! Which option is meant. A name is looked up once, where it comes in.

use super::spec::Spec;
use super::table::OPTIONS;
use crate::source::{Diagnostic, Result, choices, quoted};

/// A row of the options table. Ids compare by their order in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct OptionId(usize);

impl OptionId {
    // The options that code has to write or to ask for by themselves.
    pub const SIZE: Self = Self::known("size");
    pub const SHAPE: Self = Self::known("shape");
    pub const CONTENTS: Self = Self::known("contents");
    pub const MOVES: Self = Self::known("moves");
    pub const EXTENDS: Self = Self::known("extends");
    pub const BASE_CONTENTS: Self = Self::known("base-contents");
    pub const BASE_MOVES: Self = Self::known("base-moves");
    pub const LINES: Self = Self::known("lines");
    pub const ARROWS: Self = Self::known("arrows");
    pub const VALUES: Self = Self::known("values");
    pub const VISIBLE: Self = Self::known("visible");
    pub const HIGHLIGHT: Self = Self::known("highlight");
    pub const TRANSFORM: Self = Self::known("transform");
    pub const COORDS: Self = Self::known("coords");
    pub const EDGES: Self = Self::known("edges");
    pub const GUIDES: Self = Self::known("guides");
    pub const CELL: Self = Self::known("cell");
    pub const SCALE: Self = Self::known("scale");
    pub const WIDTH: Self = Self::known("width");
    pub const ORIENTATION: Self = Self::known("orientation");
    pub const CONVENTION: Self = Self::known("convention");
    pub const COLORS: Self = Self::known("colors");
    pub const THEME: Self = Self::known("theme");
    pub const STONES: Self = Self::known("stones");
    pub const HEADING: Self = Self::known("heading");
    pub const CAPTION: Self = Self::known("caption");
    pub const ALT: Self = Self::known("alt");
    pub const GAME: Self = Self::known("game");
    pub const UPTO: Self = Self::known("upto");
    pub const SPAN: Self = Self::known("span");
    pub const TURN: Self = Self::known("turn");
    pub const VARIATION: Self = Self::known("variation");
    pub const SWAP: Self = Self::known("swap");
    pub const STEPS: Self = Self::known("steps");
    pub const NUMBERS: Self = Self::known("numbers");
    pub const WARNINGS: Self = Self::known("warnings");
    pub const ID: Self = Self::known("id");
    pub const FLOAT: Self = Self::known("float");

    /// The option with that name, for a constant. A misspelt name stops the compiler.
    const fn known(name: &str) -> Self {
        let mut row = 0;
        while !OPTIONS[row].name.eq_ignore_ascii_case(name) {
            row += 1;
        }
        Self(row)
    }

    pub fn name(self) -> &'static str {
        OPTIONS[self.0].name
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (0..OPTIONS.len()).map(Self)
    }

    /// The option with that name, in any letter case.
    pub fn find(name: &str) -> Option<Self> {
        Self::all().find(|option| option.name.eq_ignore_ascii_case(name))
    }

    /// The option with that name, or an error that lists the options.
    pub fn named(name: &str) -> Result<Self> {
        Self::find(name).ok_or_else(|| {
            Diagnostic::new(
                "unknown-key",
                format!("there is no option {}", quoted(name)),
            )
            .with_hint(choices(name, OPTIONS.iter().map(|spec| spec.name)))
        })
    }
}

impl std::ops::Deref for OptionId {
    type Target = Spec;

    fn deref(&self) -> &Spec {
        &OPTIONS[self.0]
    }
}
