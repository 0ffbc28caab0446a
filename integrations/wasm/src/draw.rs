//! One diagram in one format.

use hexboard::{Diagram, Options, Picture, Problem, Theme};
use serde::{Deserialize, Serialize};

use crate::failure::Failure;
use crate::options::options_of;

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
        let mut options = options_of(&self.options, |options, name, value| {
            options.with(name, value)
        })?;
        if let Some(text) = &self.theme_text {
            options = options.with_theme(self.theme(text, font)?);
        }
        Ok(options)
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
