//! Themes: every colour and proportion of a picture, read from TOML.

mod color;

pub(crate) use color::{
    BLACK_WHITE, Color, PlayerColor, RED_BLUE, SCHEMES, Scheme, WHITE_BLACK, scheme_name,
};

use std::sync::{Arc, LazyLock};

use crate::board::Shade;
use crate::source::{
    Diagnostic, Hinted, Passage, Result, TomlEntry, bad_value, choices, named, number, quoted,
    toml_entries,
};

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

#[derive(Clone, Debug)]
pub(crate) struct ThemeData {
    pub colors: Scheme,
    pub background: Option<Color>,
    pub cell: Color,
    pub grid: Color,
    pub label: Color,
    pub coordinates: Color,
    pub sizes: Sizes,
    /// Red, blue, black, white.
    players: [PlayerLook; 4],
    /// In the order of [`Shade::NAMED`].
    shades: [Tint; 8],
    line: Color,
    /// Likewise.
    lines: [Color; 8],
}

/// As fractions of the distance between two cells' centres.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Sizes {
    pub grid: f64,
    pub stone: f64,
    pub outline: f64,
    pub edge: f64,
    pub line: f64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct PlayerLook {
    pub stone: Color,
    pub outline: Color,
    pub label: Color,
    pub edge: Color,
    pub edge_outline: Option<Color>,
}

/// How a shade is painted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Tint {
    pub color: Color,
    pub hatching: Option<Hatching>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) enum Hatching {
    Horizontal,
    Vertical,
    Rising,
    Falling,
    Crossed,
}

const HATCHINGS: [(&str, Option<Hatching>); 6] = [
    ("horizontal", Some(Hatching::Horizontal)),
    ("vertical", Some(Hatching::Vertical)),
    ("rising", Some(Hatching::Rising)),
    ("falling", Some(Hatching::Falling)),
    ("crossed", Some(Hatching::Crossed)),
    ("none", None),
];

const PLAYERS: [(&str, usize); 4] = [("red", 0), ("blue", 1), ("black", 2), ("white", 3)];

static CLASSIC: LazyLock<Theme> = LazyLock::new(|| {
    let blank = ThemeData {
        colors: RED_BLUE,
        background: None,
        cell: Color::WHITE,
        grid: Color::BLACK,
        label: Color::BLACK,
        coordinates: Color::BLACK,
        sizes: Sizes::default(),
        players: Default::default(),
        shades: Default::default(),
        line: Color::BLACK,
        lines: Default::default(),
    };
    built_in(include_str!("../../templates/themes/classic.toml"), blank)
});

static DARK: LazyLock<Theme> = LazyLock::new(|| {
    built_in(
        include_str!("../../templates/themes/dark.toml"),
        ThemeData::clone(&CLASSIC.0),
    )
});
static PRINT: LazyLock<Theme> = LazyLock::new(|| {
    built_in(
        include_str!("../../templates/themes/print.toml"),
        ThemeData::clone(&CLASSIC.0),
    )
});

pub(crate) static BUILT_IN: [(&str, &LazyLock<Theme>); 3] =
    [("classic", &CLASSIC), ("dark", &DARK), ("print", &PRINT)];

fn built_in(text: &str, base: ThemeData) -> Theme {
    let theme = toml_entries(&Passage::new("theme", text)).and_then(|lines| base.changed(&lines));
    theme.expect("the embedded themes are valid")
}

impl Default for Theme {
    fn default() -> Self {
        CLASSIC.clone()
    }
}

impl Theme {
    /// Reads a theme file's text. What it leaves out comes from the theme it `extends`, or from `classic`.
    pub fn from_toml(text: &str) -> Result<Self> {
        Self::read(&Passage::new("<theme>", text))
    }

    pub(crate) fn read(file: &Passage) -> Result<Self> {
        let lines = toml_entries(file)?;
        let base = match lines.iter().find(|line| line.key == "extends") {
            Some(TomlEntry { value, .. }) => {
                named(value, &BUILT_IN).map_err(|hint| bad_value("extends", value, hint))?
            }
            None => &CLASSIC,
        };
        ThemeData::clone(&base.0).changed(&lines)
    }
}

impl ThemeData {
    pub fn player(&self, color: PlayerColor) -> PlayerLook {
        self.players[match color {
            PlayerColor::Red => 0,
            PlayerColor::Blue => 1,
            PlayerColor::Black | PlayerColor::Vertical => 2,
            PlayerColor::White | PlayerColor::Horizontal => 3,
        }]
    }

    pub fn tint(&self, shade: Shade) -> Tint {
        shade.named_index().map_or_else(
            |rgb| Tint {
                color: Color(rgb),
                hatching: None,
            },
            |index| self.shades[index],
        )
    }

    pub fn line_color(&self, color: Option<Shade>) -> Color {
        color.map_or(self.line, |color| {
            color
                .named_index()
                .map_or_else(Color, |index| self.lines[index])
        })
    }

    fn changed(mut self, lines: &[TomlEntry]) -> Result<Theme> {
        for line in lines.iter().filter(|line| line.key != "extends") {
            let unknown = |hint: String| {
                let message = format!("a theme has no key {}", quoted(&line.key));
                Diagnostic::new("unknown-key", message)
                    .with_hint(hint)
                    .at(&line.key_place)
            };
            self.set(&line.key, &line.value)
                .map_err(unknown)?
                .map_err(|hint| bad_value(&line.key, &line.value, hint))?;
        }
        Ok(Theme(Arc::new(self)))
    }

    /// The outer error is about the key, the inner one about the value.
    fn set(&mut self, key: &str, value: &str) -> Hinted<Hinted<()>> {
        let color =
            || Color::from_name(value).ok_or_else(|| format!("the choices are {}", Color::CHOICES));
        let optional_color = || Color::background(value);
        let shade = |name: &str| {
            named(name, &Shade::NAMED).map(|shade| shade.named_index().unwrap_or_default())
        };
        let sizes = &mut self.sizes;
        Ok(match key.split_once('.') {
            None => match key {
                "colors" => named(value, &SCHEMES).map(|scheme| self.colors = scheme),
                "background" => optional_color().map(|color| self.background = color),
                "cell" => color().map(|color| self.cell = color),
                "grid" => color().map(|color| self.grid = color),
                "label" => color().map(|color| self.label = color),
                "coordinates" => color().map(|color| self.coordinates = color),
                _ => {
                    let keys = [
                        "extends",
                        "colors",
                        "background",
                        "cell",
                        "grid",
                        "label",
                        "coordinates",
                    ];
                    return Err(choices(key, keys));
                }
            },
            Some(("sizes", size)) => match size {
                "grid" => number(value, 0.005..=0.1).map(|size| sizes.grid = size),
                "stone" => number(value, 0.5..=0.9).map(|size| sizes.stone = size),
                "outline" => number(value, 0.0..=0.08).map(|size| sizes.outline = size),
                "edge" => number(value, 0.04..=0.2).map(|size| sizes.edge = size),
                "line" => number(value, 0.02..=0.12).map(|size| sizes.line = size),
                _ => return Err(choices(size, ["grid", "stone", "outline", "edge", "line"])),
            },
            Some(("shades", name)) => {
                let tint = &mut self.shades[shade(name)?];
                color().map(|color| tint.color = color)
            }
            Some(("hatching", name)) => {
                let tint = &mut self.shades[shade(name)?];
                named(value, &HATCHINGS).map(|hatching| tint.hatching = hatching)
            }
            Some(("lines", name)) => {
                let line = if name == "default" {
                    &mut self.line
                } else {
                    &mut self.lines[shade(name)?]
                };
                color().map(|color| *line = color)
            }
            Some((table, part)) => {
                let tables = PLAYERS
                    .map(|(name, _)| name)
                    .into_iter()
                    .chain(["sizes", "shades", "hatching", "lines"]);
                let player = &mut self.players
                    [named(table, &PLAYERS).map_err(|_| choices(table, tables))?];
                match part {
                    "stone" => color().map(|color| player.stone = color),
                    "outline" => color().map(|color| player.outline = color),
                    "label" => color().map(|color| player.label = color),
                    "edge" => color().map(|color| player.edge = color),
                    "edge-outline" => optional_color().map(|color| player.edge_outline = color),
                    _ => {
                        return Err(choices(
                            part,
                            ["stone", "outline", "label", "edge", "edge-outline"],
                        ));
                    }
                }
            }
        })
    }
}
