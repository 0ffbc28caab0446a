//! The keys of a theme file.

use std::sync::Arc;

use super::color::Color;
use super::data::{Hatching, PlayerLook, Sizes, Stones, ThemeData};
use super::heat_palette::HeatPalette;
use super::players::Colors;
use crate::board::Shade;
use crate::source::{
    Diagnostic, Hinted, Result, TomlEntry, bad_value, choices, named, number, quoted,
};

/// The key that names the theme to start from.
pub(super) const EXTENDS: &str = "extends";
/// The key that names a font's file.
pub(super) const FONT: &str = "font";

/// What starts the keys that hold only for black and white stones.
const BLACK_AND_WHITE: &str = "black-and-white.";

const HATCHINGS: [(&str, Option<Hatching>); 6] = [
    ("horizontal", Some(Hatching::Horizontal)),
    ("vertical", Some(Hatching::Vertical)),
    ("rising", Some(Hatching::Rising)),
    ("falling", Some(Hatching::Falling)),
    ("crossed", Some(Hatching::Crossed)),
    ("none", None),
];

/// What is wrong with a line, with a hint.
enum Mistake {
    Key(String),
    Value(String),
}

/// The readers of values give only a hint.
impl From<String> for Mistake {
    fn from(hint: String) -> Self {
        Self::Value(hint)
    }
}

/// `base` with a file's `entries` applied, but for those that name another theme or a file.
pub(super) fn changed(mut base: ThemeData, entries: &[TomlEntry]) -> Result<ThemeData> {
    let values = entries
        .iter()
        .filter(|entry| entry.key != EXTENDS && entry.key != FONT);
    let (special, general): (Vec<_>, Vec<_>) =
        values.partition(|entry| entry.key.starts_with(BLACK_AND_WHITE));
    // The base's colours for black and white stones suit each other, and may not suit those of the file.
    // So a file that colours the board gets only their keyline.
    let colors_the_board = |entry: &&TomlEntry| {
        let table = entry.key.split('.').next().unwrap_or_default();
        ["cell", "grid", "label", "shades", "lines"].contains(&table)
    };
    let mut inherited = base.for_black_and_white.take();
    if general.iter().any(colors_the_board)
        && let Some(variant) = &mut inherited
    {
        *variant = Arc::new(ThemeData {
            keyline: variant.keyline,
            ..base.clone()
        });
    }
    if inherited.is_some() || !special.is_empty() {
        let mut variant = inherited.map_or_else(|| base.clone(), Arc::unwrap_or_clone);
        set_all(&mut variant, &general)?;
        set_all(&mut variant, &special)?;
        base.for_black_and_white = Some(Arc::new(variant));
    }
    set_all(&mut base, &general)?;
    Ok(base)
}

fn set_all(theme: &mut ThemeData, entries: &[&TomlEntry]) -> Result<()> {
    // A file that asks for a transparent background means it for every format, unless it has `paper` too.
    if entries.iter().any(|entry| entry.key == "background") {
        theme.paper = None;
    }
    for entry in entries {
        let key = entry
            .key
            .strip_prefix(BLACK_AND_WHITE)
            .unwrap_or(&entry.key);
        set(theme, key, &entry.value).map_err(|mistake| match mistake {
            Mistake::Value(hint) => bad_value(&entry.key, &entry.value, hint),
            Mistake::Key(hint) => {
                let message = format!("a theme has no key {}", quoted(&entry.key));
                Diagnostic::new("unknown-key", message)
                    .with_hint(hint)
                    .at(&entry.key_place)
            }
        })?;
    }
    Ok(())
}

fn set(theme: &mut ThemeData, key: &str, value: &str) -> Result<(), Mistake> {
    match key.split_once('.') {
        None => set_top_level(theme, key, value)?,
        Some(("sizes", key)) => set_size(&mut theme.sizes, key, value)?,
        Some(("red", key)) => set_player(&mut theme.red, key, value)?,
        Some(("blue", key)) => set_player(&mut theme.blue, key, value)?,
        Some(("black", key)) => set_player(&mut theme.black, key, value)?,
        Some(("white", key)) => set_player(&mut theme.white, key, value)?,
        Some(("shades", name)) => {
            let tint = &mut theme.shades[shade_index(name)?];
            tint.color = color(value)?;
        }
        Some(("hatching", name)) => {
            let tint = &mut theme.shades[shade_index(name)?];
            tint.hatching = named(value, &HATCHINGS)?;
        }
        Some(("lines", "default")) => theme.default_line = color(value)?,
        Some(("lines", name)) => {
            let line = &mut theme.lines[shade_index(name)?];
            *line = color(value)?;
        }
        Some((table, _)) => {
            let tables = [
                "red",
                "blue",
                "black",
                "white",
                "sizes",
                "shades",
                "hatching",
                "lines",
                "black-and-white",
            ];
            return Err(Mistake::Key(choices(table, tables)));
        }
    }
    Ok(())
}

fn set_top_level(theme: &mut ThemeData, key: &str, value: &str) -> Result<(), Mistake> {
    match key {
        "colors" => theme.colors = named(value, &Colors::NAMED)?,
        "palette" => theme.palette = named(value, &HeatPalette::NAMED)?,
        "stones" => theme.stones = named(value, &Stones::NAMED)?,
        "background" => theme.background = Color::background(value)?,
        "paper" => theme.paper = Color::background(value)?,
        "cell" => theme.cell = color(value)?,
        "grid" => theme.grid = color(value)?,
        "border" => theme.border = color(value)?,
        "keyline" => theme.keyline = Color::background(value)?,
        "label" => theme.label = color(value)?,
        "coordinates" => theme.coordinates = color(value)?,
        _ => {
            let keys = [
                EXTENDS,
                FONT,
                "colors",
                "palette",
                "stones",
                "background",
                "paper",
                "cell",
                "grid",
                "border",
                "keyline",
                "label",
                "coordinates",
            ];
            if keys.contains(&key) {
                return Err(Mistake::Key(
                    "it holds for the whole theme, so give it at the top".into(),
                ));
            }
            return Err(Mistake::Key(choices(key, keys)));
        }
    }
    Ok(())
}

fn set_size(sizes: &mut Sizes, key: &str, value: &str) -> Result<(), Mistake> {
    match key {
        "grid" => sizes.grid = number(value, 0.005..=0.1)?,
        "stone" => sizes.stone = number(value, 0.5..=0.9)?,
        "outline" => sizes.outline = number(value, 0.0..=0.08)?,
        "edge" => sizes.edge = number(value, 0.04..=0.2)?,
        "line" => sizes.line = number(value, 0.02..=0.12)?,
        "label" => sizes.label = Some(number(value, 0.1..=0.5)?),
        "coordinates" => sizes.coordinates = number(value, 0.1..=0.4)?,
        _ => {
            return Err(Mistake::Key(choices(
                key,
                [
                    "grid",
                    "stone",
                    "outline",
                    "edge",
                    "line",
                    "label",
                    "coordinates",
                ],
            )));
        }
    }
    Ok(())
}

fn set_player(player: &mut PlayerLook, key: &str, value: &str) -> Result<(), Mistake> {
    match key {
        "stone" => player.stone = color(value)?,
        "outline" => player.outline = color(value)?,
        "label" => player.label = color(value)?,
        "edge" => player.edge = color(value)?,
        "edge-outline" => player.edge_outline = Color::background(value)?,
        _ => {
            return Err(Mistake::Key(choices(
                key,
                ["stone", "outline", "label", "edge", "edge-outline"],
            )));
        }
    }
    Ok(())
}

fn color(value: &str) -> Hinted<Color> {
    Color::from_name(value).ok_or_else(|| format!("the choices are {}", Color::CHOICES))
}

fn shade_index(name: &str) -> Result<usize, Mistake> {
    let shade = named(name, &Shade::NAMED).map_err(Mistake::Key)?;
    Ok(shade.named_index().unwrap_or_default())
}
