//! Themes: every colour and proportion of a picture, read from TOML.

mod color;
mod data;
mod heat_palette;
mod keys;
mod players;

use std::sync::{Arc, LazyLock};

pub(crate) use color::Color;
pub(crate) use data::{Hatching, PlayerLook, ThemeData, Tint};
pub(crate) use heat_palette::HeatPalette;
pub use players::Colors;
pub(crate) use players::PlayerColor;

use crate::font::Font;
use crate::source::{Diagnostic, Hinted, Passage, Result, bad_value, choices, named, toml_entries};

/// The look of a picture. `docs/themes.md` describes the file.
///
/// ```
/// let theme = hexboard::Theme::from_toml("cell = \"#fff3d6\"")?;
/// let options = hexboard::Options::new().with_theme(theme);
/// assert!(hexboard::to_svg("size=2", &options)?.data.contains("#fff3d6"));
/// # Ok::<(), hexboard::Diagnostic>(())
/// ```
#[derive(Clone, Debug)]
pub struct Theme(pub(crate) Arc<ThemeData>);

static CLASSIC: LazyLock<Theme> = LazyLock::new(|| {
    built_in(
        include_str!("../../templates/themes/classic.toml"),
        &ThemeData::blank(),
    )
});
static DARK: LazyLock<Theme> =
    LazyLock::new(|| built_in(include_str!("../../templates/themes/dark.toml"), &CLASSIC.0));
static PRINT: LazyLock<Theme> = LazyLock::new(|| {
    built_in(
        include_str!("../../templates/themes/print.toml"),
        &CLASSIC.0,
    )
});

static BUILT_IN: [(&str, &LazyLock<Theme>); 3] =
    [("classic", &CLASSIC), ("dark", &DARK), ("print", &PRINT)];

fn built_in(text: &str, base: &ThemeData) -> Theme {
    let entries = toml_entries(&Passage::new("theme", text));
    let data = entries.and_then(|entries| keys::changed(base.clone(), &entries));
    // `expect` would link the long form of a report into every program.
    let data = data.unwrap_or_else(|problem| panic!("an embedded theme is bad: {problem}"));
    Theme(Arc::new(data))
}

impl Default for Theme {
    fn default() -> Self {
        CLASSIC.clone()
    }
}

impl Theme {
    /// Reads a theme file's text. What it leaves out comes from the theme it `extends`, or from `classic`.
    ///
    /// It opens no file, so the key `font` is an error. [`Theme::with_font`] takes its place.
    pub fn from_toml(text: &str) -> Result<Self> {
        Self::read(&Passage::new("<theme>", text), |_| {
            Err(
                Diagnostic::new("bad-value", "a theme given as text cannot name a file")
                    .with_hint("remove `font`, and give the file's bytes to `Theme::with_font`"),
            )
        })
    }

    /// This theme with the bytes of a TTF or OTF file as its font. The built-in font fills its gaps.
    ///
    /// One copy of each different font stays in memory until the program ends.
    pub fn with_font(mut self, font: &[u8]) -> Result<Self> {
        Arc::make_mut(&mut self.0).font = Font::read(font)?;
        Ok(self)
    }

    /// `read_font` gives the bytes of the file that `font` names.
    pub(crate) fn read(
        file: &Passage,
        read_font: impl FnOnce(&str) -> Result<Vec<u8>>,
    ) -> Result<Self> {
        let entries = toml_entries(file)?;
        let base = match entries.iter().find(|entry| entry.key == keys::EXTENDS) {
            Some(entry) => named(&entry.value, &BUILT_IN)
                .map_err(|hint| bad_value(keys::EXTENDS, &entry.value, hint))?,
            None => &CLASSIC,
        };
        let data = keys::changed(ThemeData::clone(&base.0), &entries)?;
        let theme = Self(Arc::new(data));
        let Some(font) = entries.iter().find(|entry| entry.key == keys::FONT) else {
            return Ok(theme);
        };
        read_font(&font.value)
            .and_then(|bytes| theme.with_font(&bytes))
            .map_err(|problem| problem.at(&font.value))
    }
}

/// The themes that a tag or a request can name: the built-in ones, and those added here.
#[derive(Clone, Debug, Default)]
pub(crate) struct ThemeNames(Vec<(String, Theme)>);

impl ThemeNames {
    pub fn add(&mut self, name: &str, theme: Theme) {
        self.0.push((name.into(), theme));
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        let built_in = BUILT_IN.iter().map(|(name, _)| *name);
        built_in.chain(self.0.iter().map(|(name, _)| name.as_str()))
    }

    /// The theme with that name. Of several, the last that was added wins.
    pub fn get(&self, name: &str) -> Hinted<Theme> {
        if let Some((_, theme)) = self
            .0
            .iter()
            .rfind(|(known, _)| known.eq_ignore_ascii_case(name))
        {
            return Ok(theme.clone());
        }
        match named(name, &BUILT_IN) {
            Ok(theme) => Ok(Theme::clone(theme)),
            Err(_) => Err(choices(name, self.names())),
        }
    }
}
