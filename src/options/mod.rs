//! Options: their table, their values, and which level wins.

mod convention;
mod orientation;
mod parse;
mod settled;
mod table;

pub(crate) use orientation::Orientation;
pub(crate) use settled::{Float, Values, Zoom};
pub(crate) use table::{OPTIONS, Spec, Topic};

use crate::limits::Limits;
use crate::source::{Diagnostic, Passage, Result, bad_value, choices, is_blank, quoted};
use crate::theme::Theme;

/// One option and its value as written, known to be valid.
#[derive(Clone)]
pub(crate) struct Entry {
    pub spec: &'static Spec,
    pub value: Passage,
}

/// The options from one source, such as a tag or the flags, in the table's order.
#[derive(Clone, Default)]
pub(crate) struct Level(Vec<Entry>);

impl Level {
    pub fn insert(&mut self, entry: Entry) {
        match self
            .0
            .binary_search_by_key(&std::ptr::from_ref(entry.spec), |known| known.spec)
        {
            Ok(index) => self.0[index] = entry,
            Err(index) => self.0.insert(index, entry),
        }
    }

    pub fn entries(&self) -> &[Entry] {
        &self.0
    }
}

impl std::fmt::Debug for Level {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_map()
            .entries(self.0.iter().map(|entry| (entry.spec.name, &entry.value)))
            .finish()
    }
}

/// Options for reading and drawing, by the names and values of `docs/options.md`.
///
/// ```
/// let options = hexboard::Options::new().with("orientation", "diamond")?.with("scale", 2)?;
/// assert!(options.with("colors", "pink").is_err());
/// # Ok::<(), hexboard::Diagnostic>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// Weaker than a tag, weakest first.
    defaults: Vec<Level>,
    /// Stronger than a tag, weakest first.
    overrides: Vec<Level>,
    themes: Vec<(String, Theme)>,
    limits: Option<Limits>,
}

impl Options {
    /// No options: each diagram is drawn as its source says.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets an option, over what a diagram's source says. The error lists the choices.
    pub fn with(mut self, name: &str, value: impl ToString) -> Result<Self> {
        self.set(spec(name)?, &Passage::new(name, value.to_string()))?;
        Ok(self)
    }

    /// Sets an option for diagrams whose source does not.
    pub fn with_default(mut self, name: &str, value: impl ToString) -> Result<Self> {
        self.set_default(spec(name)?, &Passage::new(name, value.to_string()))?;
        Ok(self)
    }

    /// Draws with a theme of your own.
    pub fn with_theme(mut self, theme: Theme) -> Self {
        const NAME: &str = "custom";
        self.add_theme(NAME, theme);
        let entry = Spec::named("theme").map(|spec| Entry {
            spec,
            value: Passage::new("theme", NAME),
        });
        entry
            .into_iter()
            .for_each(|entry| strongest(&mut self.overrides).insert(entry));
        self
    }

    /// Changes the limits.
    pub fn with_limits(mut self, limits: Limits) -> Self {
        self.limits = Some(limits);
        self
    }

    pub(crate) fn limits(&self) -> Limits {
        self.limits.unwrap_or_default()
    }

    /// Lets tags and requests ask for `theme` by `name`.
    pub(crate) fn add_theme(&mut self, name: &str, theme: Theme) {
        self.themes.push((name.into(), theme));
    }

    pub(crate) fn theme_names(&self) -> impl Iterator<Item = &str> {
        table::theme_names(&self.themes)
    }

    pub(crate) fn set(&mut self, spec: &'static Spec, value: &Passage) -> Result<()> {
        let entry = self.checked(spec, value)?;
        strongest(&mut self.overrides).insert(entry);
        Ok(())
    }

    pub(crate) fn set_default(&mut self, spec: &'static Spec, value: &Passage) -> Result<()> {
        let entry = self.checked(spec, value)?;
        strongest(&mut self.defaults).insert(entry);
        Ok(())
    }

    /// Defaults set from now on beat the earlier ones as a level, so that `scale` can beat `width`.
    pub(crate) fn start_stronger_defaults(&mut self) {
        self.defaults.push(Level::default());
    }

    pub(crate) fn checked(&self, spec: &'static Spec, value: &Passage) -> Result<Entry> {
        let value = value.part(value.trim_matches(is_blank));
        match (spec.apply)(&mut Values::default(), &value, &self.themes) {
            Ok(()) => Ok(Entry { spec, value }),
            Err(hint) => Err(bad_value(spec.name, &value, hint)),
        }
    }

    pub(crate) fn overrides(&self) -> &[Level] {
        &self.overrides
    }

    /// These options over what a game's link asks for. A wish that is no valid value is dropped.
    pub(crate) fn granting(&self, wishes: &[(&str, String)]) -> Self {
        let (mut options, mut level) = (self.clone(), Level::default());
        let entries = wishes.iter().filter_map(|(name, value)| {
            self.checked(Spec::named(name)?, &Passage::new(*name, value))
                .ok()
        });
        entries.for_each(|entry| level.insert(entry));
        options.defaults.insert(0, level);
        options
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.defaults.is_empty() && self.overrides.is_empty() && self.limits.is_none()
    }

    pub(crate) fn shape_the_board(&self) -> bool {
        let mut entries = self
            .defaults
            .iter()
            .chain(&self.overrides)
            .flat_map(Level::entries);
        entries.any(|entry| {
            matches!(entry.spec.topic, Topic::Board | Topic::Game)
                || entry.spec.name == "convention"
        })
    }

    /// These options with `stronger` on top.
    pub(crate) fn under(&self, stronger: &Self) -> Self {
        Self {
            defaults: [&self.defaults[..], &stronger.defaults].concat(),
            overrides: [&self.overrides[..], &stronger.overrides].concat(),
            themes: [&self.themes[..], &stronger.themes].concat(),
            limits: stronger.limits.or(self.limits),
        }
    }

    /// Every level that bears on a diagram with this `tag`, weakest first.
    pub(crate) fn levels<'a>(&'a self, tag: &'a Level) -> impl Iterator<Item = &'a Level> {
        self.defaults.iter().chain([tag]).chain(&self.overrides)
    }

    pub(crate) fn settle(&self, tag: &Level) -> Values {
        let mut values = Values::default();
        for entry in self.levels(tag).flat_map(Level::entries) {
            let outcome = (entry.spec.apply)(&mut values, &entry.value, &self.themes);
            debug_assert!(outcome.is_ok(), "entries are checked when they are made");
        }
        values
    }
}

fn strongest(levels: &mut Vec<Level>) -> &mut Level {
    if levels.is_empty() {
        levels.push(Level::default());
    }
    let last = levels.len() - 1;
    &mut levels[last]
}

pub(crate) fn spec(name: &str) -> Result<&'static Spec> {
    Spec::named(name).ok_or_else(|| {
        Diagnostic::new(
            "unknown-key",
            format!("there is no option {}", quoted(name)),
        )
        .with_hint(choices(name, OPTIONS.iter().map(|spec| spec.name)))
    })
}
