//! The colour that markup asks for under a cell.

use std::fmt;
use std::str::FromStr;

use crate::source::{Diagnostic, Result, choices, quoted};

/// A cell's shade. The theme decides what the named ones look like.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Shade {
    /// `gray`, which `S` gives by itself.
    Gray,
    /// `red`.
    Red,
    /// `blue`.
    Blue,
    /// `green`.
    Green,
    /// `yellow`.
    Yellow,
    /// `orange`.
    Orange,
    /// `purple`.
    Purple,
    /// `cyan`.
    Cyan,
    /// `#rrggbb`, the same in every theme.
    Rgb([u8; 3]),
}

impl Shade {
    pub(crate) const NAMED: [(&str, Self); 8] = [
        ("gray", Self::Gray),
        ("red", Self::Red),
        ("blue", Self::Blue),
        ("green", Self::Green),
        ("yellow", Self::Yellow),
        ("orange", Self::Orange),
        ("purple", Self::Purple),
        ("cyan", Self::Cyan),
    ];

    /// The shade's index in [`Shade::NAMED`], or else its red, green and blue.
    pub(crate) fn named_index(self) -> Result<usize, [u8; 3]> {
        match self {
            Self::Rgb(rgb) => Err(rgb),
            _ => Ok(Self::NAMED
                .iter()
                .take_while(|(_, shade)| *shade != self)
                .count()),
        }
    }
}

/// Reads `rrggbb`.
pub(crate) fn hex_rgb(digits: &str) -> Option<[u8; 3]> {
    if digits.len() != 6 || !digits.bytes().all(|byte| byte.is_ascii_hexdigit()) {
        return None;
    }
    let [_, rgb @ ..] = u32::from_str_radix(digits, 16).ok()?.to_be_bytes();
    Some(rgb)
}

impl FromStr for Shade {
    type Err = Diagnostic;

    fn from_str(name: &str) -> Result<Self> {
        let spelt = if name.eq_ignore_ascii_case("grey") {
            "gray"
        } else {
            name
        };
        let named = Self::NAMED
            .iter()
            .find(|(known, _)| known.eq_ignore_ascii_case(spelt));
        if let Some((_, shade)) = named {
            return Ok(*shade);
        }
        if let Some(rgb) = name.strip_prefix('#').and_then(hex_rgb) {
            return Ok(Self::Rgb(rgb));
        }
        let names = Self::NAMED.map(|(name, _)| name);
        let hint = choices(name, names.into_iter().chain(["#rrggbb", "none"]));
        let message = format!("{} is not a colour", quoted(name));
        Err(Diagnostic::new("bad-colour", message).with_hint(hint))
    }
}

impl fmt::Display for Shade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.named_index() {
            Ok(index) => {
                let (name, _) = Self::NAMED[index];
                f.write_str(name)
            }
            Err([red, green, blue]) => write!(f, "#{red:02x}{green:02x}{blue:02x}"),
        }
    }
}
