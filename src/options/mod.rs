//! Options: their table, their typed values, and which of several wins.

mod convention;
mod groups;
mod heat;
mod id;
mod level;
mod orientation;
mod parse;
mod spec;
mod table;
mod words;

pub(crate) use groups::{
    BoardOptions, Float, GameOptions, GivenSpan, Guides, Look, PIXELS_PER_INCH, Settled, Steps,
    Turn, Zoom,
};
pub(crate) use heat::Decimals;
pub(crate) use id::OptionId;
pub(crate) use level::{Entry, Level};
pub use orientation::Orientation;
pub(crate) use parse::LONGEST_HEADING;
pub(crate) use spec::{Group, Inheritance, ValueKind};
#[cfg(feature = "files")]
pub(crate) use table::OPTIONS;
pub(crate) use words::Words;

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::limits::Limits;
use crate::source::{Passage, Result};
use crate::theme::{Color, Colors, Theme, ThemeNames};

/// Options for reading and drawing, by the names and values of `docs/options.md`.
///
/// ```
/// use hexboard::{Options, Orientation};
/// let options = Options::new().with_orientation(Orientation::DIAMOND).with("cell", "6mm")?;
/// assert!(options.with("colors", "pink").is_err());
/// # Ok::<(), hexboard::Diagnostic>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// The options that a tag beats.
    pub(crate) defaults: Level,
    /// The options that beat a tag.
    pub(crate) overrides: Level,
    pub(crate) themes: ThemeNames,
    pub(crate) words: Words,
    /// The texts that `extends` can name besides a document's diagrams, by their names in lower case.
    sources: Option<Arc<BTreeMap<String, Passage>>>,
    limits: Option<Limits>,
    file_name: Option<String>,
}

impl Options {
    /// No options: each diagram is drawn as its source says.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets an option, over what a diagram's source says. The error lists the choices.
    pub fn with(mut self, name: &str, value: impl ToString) -> Result<Self> {
        let entry = self.entry(
            OptionId::named(name)?,
            &Passage::new(name, value.to_string()),
        )?;
        self.overrides.insert(entry);
        Ok(self)
    }

    /// Sets an option for diagrams whose source does not.
    pub fn with_default(mut self, name: &str, value: impl ToString) -> Result<Self> {
        let entry = self.entry(
            OptionId::named(name)?,
            &Passage::new(name, value.to_string()),
        )?;
        self.defaults.insert(entry);
        Ok(self)
    }

    /// Replaces one of the words that a reader sees, as the settings' table `[words]` does.
    pub fn with_word(mut self, key: &str, text: &str) -> Result<Self> {
        self.words.set(key, text)?;
        Ok(self)
    }

    /// Sets `orientation`.
    pub fn with_orientation(self, orientation: Orientation) -> Self {
        self.with_valid("orientation", orientation)
    }

    /// Sets `colors`.
    pub fn with_colors(self, colors: Colors) -> Self {
        self.with_valid("colors", colors)
    }

    /// Sets `scale`. Fails outside 0.1 to 100.
    pub fn with_scale(self, scale: f64) -> Result<Self> {
        self.with("scale", scale)
    }

    /// Sets `width`, in pixels. Fails outside 1 to a million.
    pub fn with_width(self, pixels: u32) -> Result<Self> {
        self.with("width", pixels)
    }

    /// Sets `background` to red, green and blue, or with `None` makes it transparent.
    pub fn with_background(self, rgb: Option<[u8; 3]>) -> Self {
        let name = rgb.map(Color::new).map_or("transparent".into(), Color::css);
        self.with_valid("background", name)
    }

    /// Draws with a theme of your own. A link calls it `custom`.
    pub fn with_theme(mut self, theme: Theme) -> Self {
        self.themes.add("custom", theme);
        self.with_valid("theme", "custom")
    }

    /// Changes the limits.
    pub fn with_limits(mut self, limits: Limits) -> Self {
        self.limits = Some(limits);
        self
    }

    /// Sets what warnings and errors call the text that is read, in place of `<input>`.
    pub fn with_file_name(mut self, name: impl Into<String>) -> Self {
        self.file_name = Some(name.into());
        self
    }

    /// Sets an option to a typed value. That goes in by its name too, so that a link can hold it.
    pub(crate) fn with_valid(self, name: &str, value: impl ToString) -> Self {
        // `expect` would link the long form of a report into every program.
        self.with(name, value)
            .unwrap_or_else(|problem| panic!("a typed value's name must parse: {problem}"))
    }

    /// What to put on top of these options for a web page: the theme `auto`, as a default where they have none.
    pub(crate) fn theme_for_the_web(&self) -> Self {
        let mut more = Self::new();
        if !self.defaults.has(OptionId::THEME) {
            more.defaults = Self::new().with_valid("theme", "auto").overrides;
        }
        more
    }

    pub(crate) fn limits(&self) -> Limits {
        self.limits.unwrap_or_default()
    }

    /// Text that was given to the library, under its name.
    pub(crate) fn passage(&self, text: &str) -> Passage {
        Passage::new(self.file_name.as_deref().unwrap_or("<input>"), text)
    }

    /// Parses a value, which may name one of these options' themes.
    pub(crate) fn entry(&self, option: OptionId, text: &Passage) -> Result<Entry> {
        Entry::parse(option, text, &self.themes)
    }

    pub(crate) fn source(&self, name: &str) -> Option<&Passage> {
        self.sources.as_ref()?.get(&name.to_ascii_lowercase())
    }

    pub(crate) fn source_names(&self) -> impl Iterator<Item = &String> + Clone {
        self.sources.iter().flat_map(|sources| sources.keys())
    }

    #[cfg(feature = "files")]
    pub(crate) fn add_source(&mut self, name: &str, text: Passage) {
        let sources = self.sources.get_or_insert_default();
        Arc::make_mut(sources).insert(name.to_ascii_lowercase(), text);
    }

    /// What a diagram with these options of its own extends. An empty value names nothing.
    pub(crate) fn extended_name(&self, tag: &Level) -> Option<Passage> {
        let mut strongest_first = self.levels(Level::EMPTY, tag).into_iter().rev();
        let name = strongest_first.find_map(|level| level.text_of(OptionId::EXTENDS))?;
        (!name.is_empty()).then(|| name.clone())
    }

    /// These options as they hold for the diagram that is extended. Flags that say what to put on the board are meant
    /// for the diagram that is drawn, and not for its base too.
    pub(crate) fn for_base(&self) -> Self {
        let mut options = self.without_extends();
        let for_drawn_one = [
            OptionId::CONTENTS,
            OptionId::MOVES,
            OptionId::UPTO,
            OptionId::SPAN,
        ];
        options
            .overrides
            .retain(|option| !for_drawn_one.contains(&option));
        options
    }

    pub(crate) fn without_extends(&self) -> Self {
        let mut options = self.clone();
        options.defaults.remove(OptionId::EXTENDS);
        options.overrides.remove(OptionId::EXTENDS);
        options
    }

    /// Whether drawing with these options is the same as drawing with none.
    pub(crate) fn is_empty(&self) -> bool {
        self.entries().next().is_none() && self.limits.is_none() && self.words.are_english()
    }

    /// Whether these options ask for another board or game, and not only for another look.
    pub(crate) fn bear_on_the_game(&self) -> bool {
        self.entries().any(Entry::bears_on_the_game)
    }

    fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.defaults
            .entries()
            .iter()
            .chain(self.overrides.entries())
    }

    /// These options with `stronger` on top.
    pub(crate) fn under(&self, stronger: &Self) -> Self {
        let mut both = self.clone();
        both.defaults.add_stronger(&stronger.defaults);
        both.overrides.add_stronger(&stronger.overrides);
        both.limits = stronger.limits.or(self.limits);
        if !stronger.words.are_english() {
            both.words = stronger.words.clone();
        }
        both
    }

    /// The order of precedence, weakest first. `suggested` is what a game's link asks for.
    fn levels<'a>(&'a self, suggested: &'a Level, tag: &'a Level) -> [&'a Level; 4] {
        [suggested, &self.defaults, tag, &self.overrides]
    }

    /// Every option's value, for a diagram with these options of its own.
    pub(crate) fn settle(&self, suggested: &Level, tag: &Level) -> Settled {
        let mut settled = Settled::default();
        settled.look.words = self.words.clone();
        for level in self.levels(suggested, tag) {
            level.apply_to(&mut settled);
        }
        settled.look.settle_theme();
        settled
    }

    /// One level that settles as these options, `suggested` and `tag` do together.
    pub(crate) fn flattened(&self, suggested: &Level, tag: &Level) -> Level {
        Level::stacked(&self.levels(suggested, tag))
    }

    /// One level with only what was asked of this diagram in particular: its tag and the overrides.
    pub(crate) fn asked_of(&self, tag: &Level) -> Level {
        let [_suggested, _defaults, particular @ ..] = self.levels(Level::EMPTY, tag);
        Level::stacked(&particular)
    }
}
