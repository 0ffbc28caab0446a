//! One diagram in one format.

use std::str::FromStr;

use hexboard::{Diagram, Limits, Options, Picture, Problem, Theme};
use serde::{Deserialize, Serialize};

use crate::failure::Failure;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Request {
    /// The format's name. The small module has only SVG.
    #[cfg(feature = "full")]
    format: String,
    /// The name and the value of each option.
    options: Vec<(String, String)>,
    theme_text: Option<String>,
    /// Whether a font comes with the request. The small module has only the built-in one.
    #[cfg(feature = "full")]
    has_font: bool,
}

/// What the reply says about the picture's file.
#[derive(Serialize)]
struct Details {
    width: u32,
    height: u32,
    warnings: Vec<Problem>,
}

impl Request {
    pub fn answer(&self, source: &str, font: &[u8]) -> Result<Vec<u8>, Failure> {
        let diagram = self.diagram(source, font)?;
        #[cfg(feature = "full")]
        let picture = diagram.render(self.format.parse()?, &Options::new())?;
        #[cfg(not(feature = "full"))]
        let picture = diagram.to_svg(&Options::new())?;
        reply(picture)
    }

    pub fn diagram(&self, source: &str, font: &[u8]) -> Result<Diagram, Failure> {
        Ok(hexboard::parse_with(source, &self.options(font)?)?)
    }

    fn options(&self, font: &[u8]) -> Result<Options, Failure> {
        let mut options = Options::new();
        let mut limits = Limits::default();
        for (name, value) in &self.options {
            match name.as_str() {
                "max-side" => limits.max_side = limit(value)?,
                "max-pixels" => limits.max_pixels = limit(value)?,
                "max-source" => limits.max_source = limit(value)?,
                _ => options = options.with(name, value)?,
            }
        }
        if let Some(text) = &self.theme_text {
            options = options.with_theme(self.theme(text, font)?);
        }
        Ok(options.with_limits(limits))
    }

    #[cfg(feature = "full")]
    fn theme(&self, text: &str, font: &[u8]) -> hexboard::Result<Theme> {
        let theme = Theme::from_toml(text)?;
        if self.has_font {
            return theme.with_font(font);
        }
        Ok(theme)
    }

    #[cfg(not(feature = "full"))]
    fn theme(&self, text: &str, _font: &[u8]) -> hexboard::Result<Theme> {
        Theme::from_toml(text)
    }
}

fn limit<T: FromStr>(value: &str) -> Result<T, Failure> {
    value.parse().map_err(|_| {
        let message =
            format!("a limit is a whole number that fits in 32 bits, and `{value}` is not");
        Failure::Request {
            code: "bad-value",
            message,
        }
    })
}

fn reply(picture: Picture<impl Into<Vec<u8>>>) -> Result<Vec<u8>, Failure> {
    let details = Details {
        width: picture.width,
        height: picture.height,
        warnings: picture.warnings.iter().map(Problem::from).collect(),
    };
    let mut reply = picture.data.into();
    reply.push(b'\n');
    serde_json::to_writer(&mut reply, &details)?;
    Ok(reply)
}
