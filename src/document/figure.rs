//! One diagram, drawn for a document.

use std::cell::RefCell;
use std::collections::BTreeMap;

use crate::diagram::{Diagram, DiagramText};
use crate::drawing::Drawing;
use crate::options::{Float, Level, OptionId, Options, PIXELS_PER_INCH, Steps};
use crate::output::Format;
use crate::source::{Diagnostic, Result};

/// How pictures get into a document.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Images {
    /// As SVG in the page itself.
    #[default]
    Inline,
    /// As files, each named by its content.
    Files {
        /// Of the files.
        format: Format,
        /// What the page has before a file's name, such as `pictures/`.
        url: String,
    },
    /// As addresses at a service.
    Links {
        /// Of the pictures.
        format: Format,
        /// The service's address.
        base: String,
    },
    /// As `data:` addresses, which need neither a file nor a service.
    Data {
        /// Of the pictures.
        format: Format,
    },
}

impl Images {
    /// Whether they can be in a page that runs scripts.
    fn are_for_the_web(&self) -> bool {
        !matches!(self, Self::Files { format, .. } if format.name() == "pdf")
    }

    fn are_png(&self) -> bool {
        match self {
            Self::Inline => false,
            Self::Files { format, .. } | Self::Links { format, .. } | Self::Data { format } => {
                // By name, since the variant needs a feature.
                format.name() == "png"
            }
        }
    }
}

/// Keeps bytes under a file name.
pub(crate) type Store<'a> = &'a dyn Fn(&str, &[u8]) -> Result<()>;

/// Makes figures of diagrams.
pub(crate) struct FigureMaker<'a> {
    pub images: Images,
    /// Pixels of a PNG to one of the page, for print, unless `dpi` is given.
    pub sharpness: u32,
    pub store: Store<'a>,
}

/// A picture in the form that its page takes.
pub(crate) enum Image {
    Inline(Box<Drawing>),
    File { name: String, url: String },
    Address(String),
}

/// A diagram's picture for a page, with what goes round it.
#[non_exhaustive]
pub struct Figure {
    pub(crate) image: Image,
    /// Its width in the page's pixels.
    pub width: u32,
    /// Its height in the page's pixels.
    pub height: u32,
    /// Whether `dpi` gives its file another size in pixels, so that the page has to state this one.
    pub(crate) needs_size: bool,
    /// Whether the author gave `cell`, and so wants to know if the picture has to shrink.
    pub(crate) has_exact_cells: bool,
    /// Its text alternative.
    pub alt: String,
    /// Its anchor.
    pub id: Option<String>,
    /// Plain text to go under it.
    pub caption: Option<String>,
    pub(crate) float: Option<Float>,
    /// The data for the script, where a reader can step through it.
    pub(crate) steps: Option<String>,
}

impl Figure {
    /// The name of its file, under [`Images::Files`].
    pub fn file(&self) -> Option<&str> {
        match &self.image {
            Image::File { name, .. } => Some(name),
            Image::Inline(_) | Image::Address(_) => None,
        }
    }

    /// The value of its option `float`: `inline`, `left`, `right` or `center`.
    pub fn float(&self) -> Option<&'static str> {
        self.float.map(Float::name)
    }

    /// Whether a reader can step through it, so that its page needs the script.
    pub fn has_steps(&self) -> bool {
        self.steps.is_some()
    }

    /// Whether it can stand among words, as a symbol does, and so needs no room beside it.
    pub(crate) fn is_small(&self) -> bool {
        /// In pixels. The LaTeX package has the same figure, in points.
        const TALLEST: u32 = 100;
        self.height <= TALLEST && self.caption.is_none() && self.steps.is_none()
    }
}

pub(crate) struct Outcome {
    pub figure: Result<Figure>,
    /// To tell the author. A bad diagram's error is a warning here, unless `strict` holds.
    pub problems: Vec<Diagnostic>,
}

/// A figure, and the contents of its file if it has one.
struct Drawn {
    figure: Figure,
    data: Vec<u8>,
    warnings: Vec<Diagnostic>,
}

impl FigureMaker<'_> {
    /// Lends `work` a maker that adds its files to `files`.
    pub fn in_memory<T>(
        images: &Images,
        files: &mut BTreeMap<String, Vec<u8>>,
        work: impl FnOnce(&FigureMaker<'_>) -> Result<T>,
    ) -> T {
        let files = RefCell::new(files);
        let store = |name: &str, data: &[u8]| {
            files.borrow_mut().insert(name.to_owned(), data.to_vec());
            Ok(())
        };
        let maker = FigureMaker {
            images: images.clone(),
            sharpness: 1,
            store: &store,
        };
        work(&maker).expect("only storing a file can fail, and memory takes any")
    }

    /// Fails only where the picture cannot be stored.
    pub fn make(&self, source: &DiagramText, options: &Options) -> Result<Outcome> {
        match source.read(options).and_then(|diagram| self.draw(&diagram)) {
            Ok(Drawn {
                figure,
                data,
                warnings,
            }) => {
                if let Image::File { name, .. } = &figure.image {
                    (self.store)(name, &data)?;
                }
                Ok(Outcome {
                    figure: Ok(figure),
                    problems: warnings,
                })
            }
            Err(problem) => {
                let problem = source.blame(problem);
                let is_fatal =
                    problem.is_strict() || options.settle(Level::EMPTY, Level::EMPTY).figure.strict;
                let told = if is_fatal {
                    problem.clone()
                } else {
                    problem.clone().into_warning()
                };
                Ok(Outcome {
                    figure: Err(problem),
                    problems: vec![told],
                })
            }
        }
    }

    fn draw(&self, diagram: &Diagram) -> Result<Drawn> {
        let dpi = diagram.settled.look.dpi.filter(|_| self.images.are_png());
        let on_page = |pixels: u32| match dpi {
            Some(dpi) => {
                (u64::from(pixels) * u64::from(PIXELS_PER_INCH)).div_ceil(dpi.into()) as u32
            }
            None => pixels,
        };
        let mut warnings = diagram.warnings().to_vec();
        let steps = match diagram.settled.figure.steps {
            Some(Steps::On | Steps::Puzzle) if self.images.are_for_the_web() => {
                diagram.steps(&mut warnings)?
            }
            _ => None,
        };
        let drawn = |image, width, height, data| Drawn {
            figure: Figure {
                image,
                width: on_page(width),
                height: on_page(height),
                needs_size: dpi.is_some(),
                has_exact_cells: diagram.is_given(OptionId::CELL),
                alt: diagram.alt(),
                id: diagram.id().map(String::from),
                caption: diagram.caption().map(String::from),
                float: diagram.settled.figure.float,
                steps,
            },
            data,
            warnings,
        };
        let (Images::Files { format, .. } | Images::Links { format, .. } | Images::Data { format }) =
            self.images
        else {
            let drawing = diagram.vector_drawing()?;
            let canvas = drawing.canvas;
            return Ok(drawn(
                Image::Inline(Box::new(drawing)),
                canvas.width,
                canvas.height,
                Vec::new(),
            ));
        };
        let picture = diagram.render(format, &Options::new())?;
        // One that is too large to sharpen is large enough as it is.
        let data = self
            .sharpened(diagram, format, picture.width)
            .unwrap_or(picture.data);
        let image = match &self.images {
            Images::Files { url, .. } => {
                let name = name_by_content(&data, format.extension());
                Image::File {
                    url: format!("{url}{name}"),
                    name,
                }
            }
            Images::Links { base, .. } => Image::Address(diagram.link(base, format)),
            _ => Image::Address(data_address(format, &data)),
        };
        Ok(drawn(image, picture.width, picture.height, data))
    }

    fn sharpened(&self, diagram: &Diagram, format: Format, width: u32) -> Option<Vec<u8>> {
        if self.sharpness == 1 || diagram.settled.look.dpi.is_some() {
            return None;
        }
        let options = Options::new().with_width(width * self.sharpness).ok()?;
        Some(diagram.render(format, &options).ok()?.data)
    }
}

pub(super) fn name_by_content(data: &[u8], extension: &str) -> String {
    format!("hex-{:016x}.{extension}", xxhash_rust::xxh3::xxh3_64(data))
}

fn data_address(format: Format, data: &[u8]) -> String {
    use base64::Engine;
    let encoded = base64::engine::general_purpose::STANDARD.encode(data);
    format!("data:{};base64,{encoded}", format.media_type())
}
