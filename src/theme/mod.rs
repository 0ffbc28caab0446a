//! Themes: every colour and proportion of a picture, read from TOML.

mod built_in;
mod color;
mod data;
mod heat_palette;
mod keys;
mod players;

use std::sync::Arc;

pub(crate) use color::Color;
pub(crate) use data::{Hatching, PlayerLook, Stones, ThemeData, Tint};
pub(crate) use heat_palette::HeatPalette;
pub use players::Colors;
pub(crate) use players::PlayerColor;

use self::built_in::{BUILT_IN, CLASSIC};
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
        let font = Font::read(font)?;
        let data = Arc::make_mut(&mut self.0);
        data.font = font;
        if let Some(variant) = &mut data.for_black_and_white {
            Arc::make_mut(variant).font = font;
        }
        Ok(self)
    }

    /// The theme as it is for stones of these colours.
    pub(crate) fn for_colors(&self, colors: Colors) -> Option<Self> {
        let variant = self.0.for_black_and_white.as_ref();
        variant
            .filter(|_| !colors.are_red_and_blue())
            .map(|data| Self(Arc::clone(data)))
    }

    /// Whether its colours change on a dark page.
    pub(crate) fn follows_the_page(&self) -> bool {
        self.0.cell.on_dark().is_some()
    }

    /// `read_font` gives the bytes of the file that `font` names.
    pub(crate) fn read(
        file: &Passage,
        read_font: impl FnOnce(&str) -> Result<Vec<u8>>,
    ) -> Result<Self> {
        let entries = toml_entries(file)?;
        // Each colour of a file holds on every page, so a file cannot extend `auto`.
        let fixed: Vec<_> = BUILT_IN
            .into_iter()
            .filter(|(name, _)| *name != "auto")
            .collect();
        let base = match entries.iter().find(|entry| entry.key == keys::EXTENDS) {
            Some(entry) => named(&entry.value, &fixed)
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

    #[cfg(feature = "cli")]
    pub fn rename(&mut self, new_name: impl Fn(&str) -> String) {
        for (name, _) in &mut self.0 {
            *name = new_name(name);
        }
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        let built_in = BUILT_IN.iter().map(|(name, _)| *name);
        // A file can take the place of a built-in theme.
        let own = self.0.iter().map(|(name, _)| name.as_str());
        built_in.chain(own.filter(|name| named(name, &BUILT_IN).is_err()))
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
