//! The options from one place, such as a tag or the flags, and how such levels add up.

use std::fmt;

use super::groups::Settled;
use super::id::OptionId;
use super::spec::{Assignment, Written};
use crate::source::{Passage, Result, bad_value, is_blank};
use crate::theme::ThemeNames;

/// One option with its parsed value.
#[derive(Clone)]
pub(crate) struct Entry {
    pub option: OptionId,
    /// The value as it was written, which is what a link holds.
    pub text: Passage,
    assignment: Assignment,
}

impl Entry {
    /// The only place where a value is parsed. The error lists the choices.
    pub fn parse(option: OptionId, text: &Passage, themes: &ThemeNames) -> Result<Self> {
        let text = text.part(text.trim_matches(is_blank));
        let written = Written {
            text: &text,
            themes,
        };
        match (option.setter.parse)(&written) {
            Ok(assignment) => Ok(Self {
                option,
                text,
                assignment,
            }),
            Err(hint) => Err(bad_value(option.name, &text, hint)),
        }
    }

    /// Whether the entry sets anything in the groups from which the board and its game are made.
    pub fn bears_on_the_game(&self) -> bool {
        let is_read = |field: &&str| field.starts_with("board") || field.starts_with("game");
        self.fields().iter().any(is_read)
    }

    fn fields(&self) -> &'static [&'static str] {
        self.option.setter.fields
    }
}

/// Entries in the table's order, at most one for each option.
#[derive(Clone, Default)]
pub(crate) struct Level(Vec<Entry>);

impl Level {
    pub const EMPTY: &Self = &Self(Vec::new());

    pub fn insert(&mut self, entry: Entry) {
        match self
            .0
            .binary_search_by_key(&entry.option, |known| known.option)
        {
            Ok(index) => self.0[index] = entry,
            Err(index) => self.0.insert(index, entry),
        }
    }

    pub fn entries(&self) -> &[Entry] {
        &self.0
    }

    /// One level that does what `levels` do, of which the last is the strongest.
    pub(super) fn stacked(levels: &[&Self]) -> Self {
        let mut all = Self::default();
        for level in levels {
            all.add_stronger(level);
        }
        all
    }

    /// The option's value, as it was written.
    pub fn text_of(&self, option: OptionId) -> Option<&Passage> {
        let entry = self.0.iter().find(|entry| entry.option == option)?;
        Some(&entry.text)
    }

    pub fn has(&self, option: OptionId) -> bool {
        self.text_of(option).is_some()
    }

    pub fn remove(&mut self, option: OptionId) {
        self.retain(|other| other != option);
    }

    pub fn retain(&mut self, stays: impl Fn(OptionId) -> bool) {
        self.0.retain(|entry| stays(entry.option));
    }

    /// Stores each value in its field.
    pub fn apply_to(&self, settled: &mut Settled) {
        for entry in &self.0 {
            (entry.assignment)(settled);
        }
    }

    /// Makes this level do what it and then `stronger` would do.
    pub fn add_stronger(&mut self, stronger: &Self) {
        let is_taken = |field| {
            stronger
                .0
                .iter()
                .any(|entry| entry.fields().contains(field))
        };
        // An entry that has lost all its fields must go, or the table's order could let it win again.
        self.0.retain(|entry| !entry.fields().iter().all(is_taken));
        for entry in &stronger.0 {
            self.insert(entry.clone());
        }
    }
}

impl fmt::Debug for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let pairs = self.0.iter().map(|entry| (entry.option.name, &entry.text));
        f.debug_map().entries(pairs).finish()
    }
}
