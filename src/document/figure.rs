//! One diagram, drawn for a document.

use crate::diagram::{Diagram, DiagramText};
use crate::options::{Float, Level, Options};
use crate::render::Format;
use crate::source::{Diagnostic, Result};

/// How pictures get into a document.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Images {
    Inline,
    Files,
    Links,
}

impl Images {
    pub const NAMES: [(&str, Self); 3] = [
        ("inline", Self::Inline),
        ("files", Self::Files),
        ("links", Self::Links),
    ];
}

/// Keeps bytes under a file name.
type Store<'a> = &'a (dyn Fn(&str, &[u8]) -> Result<()> + Sync);

pub(crate) struct Pictures<'a> {
    pub images: Images,
    pub format: Format,
    /// The service's address, or what goes before a file's name.
    pub url: String,
    /// Pixels of a PNG to one of the page, for print.
    pub sharpness: u32,
    pub store: Store<'a>,
}

pub(crate) enum Picture {
    /// In [`Pictures::format`].
    Data(Vec<u8>),
    File {
        name: String,
        url: String,
    },
    Link(String),
}

pub(crate) struct Figure {
    pub picture: Picture,
    /// In the page's pixels.
    pub width: u32,
    pub height: u32,
    pub alt: String,
    pub id: Option<String>,
    pub caption: Option<String>,
    pub float: Option<Float>,
}

pub(crate) struct Outcome {
    pub figure: Result<Figure>,
    /// To tell the author. A bad diagram's error is a warning here, unless `strict` holds.
    pub problems: Vec<Diagnostic>,
}

impl Pictures<'_> {
    /// Fails only where the picture cannot be stored.
    pub fn draw(&self, source: &DiagramText, options: &Options) -> Result<Outcome> {
        let drawn = source
            .read(options)
            .and_then(|diagram| Ok((self.render(&diagram)?, diagram)));
        let ((data, width, height), diagram) = match drawn.map_err(|problem| source.blame(problem))
        {
            Ok(drawn) => drawn,
            Err(problem) => {
                let is_fatal = problem.is_strict() || options.settle(&Level::default()).strict;
                let told = if is_fatal {
                    problem.clone()
                } else {
                    problem.clone().into_warning()
                };
                return Ok(Outcome {
                    figure: Err(problem),
                    problems: vec![told],
                });
            }
        };
        let picture = match self.images {
            Images::Inline => Picture::Data(data),
            Images::Links => Picture::Link(diagram.link(&self.url, self.format)),
            Images::Files => {
                let name = format!(
                    "hex-{:016x}.{}",
                    xxhash_rust::xxh3::xxh3_64(&data),
                    self.format.extension()
                );
                (self.store)(&name, &data)?;
                Picture::File {
                    url: format!("{}{name}", self.url),
                    name,
                }
            }
        };
        let (id, caption) = (
            diagram.id().map(String::from),
            diagram.caption().map(String::from),
        );
        let figure = Figure {
            picture,
            width,
            height,
            alt: diagram.alt(),
            id,
            caption,
            float: diagram.values.float,
        };
        Ok(Outcome {
            figure: Ok(figure),
            problems: diagram.warnings().to_vec(),
        })
    }

    fn render(&self, diagram: &Diagram) -> Result<(Vec<u8>, u32, u32)> {
        let plain = diagram.render(self.format, &Options::new())?;
        // One that is too large to sharpen is large enough as it is.
        let sharp = (self.sharpness > 1).then(|| {
            diagram.render(
                self.format,
                &Options::new().with("width", plain.width * self.sharpness)?,
            )
        });
        Ok((
            sharp
                .and_then(Result::ok)
                .map_or(plain.data, |sharp| sharp.data),
            plain.width,
            plain.height,
        ))
    }
}
