//! One diagram, drawn for a document.

use super::reference::{Read, Reference};
use super::title::Title;
use crate::diagram::Diagram;
use crate::drawing::Drawing;
use crate::options::{Float, OptionId, Options, PIXELS_PER_INCH, Zoom};
use crate::output::Format;
use crate::output::steps::StepsData;
use crate::source::{Diagnostic, Result};

/// How pictures get into a document.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Images {
    /// Each picture is SVG in the page itself.
    #[default]
    Inline,
    /// Each picture is a file, named by its content.
    Files {
        /// The format of the files.
        format: Format,
        /// What the page has before a file's name, such as `pictures/`.
        url: String,
    },
    /// Each picture is an address at a service.
    Links {
        /// The format of the pictures.
        format: Format,
        /// The service's address.
        base: String,
    },
    /// Each picture is a `data:` address, which needs neither a file nor a service.
    Data {
        /// The format of the pictures.
        format: Format,
    },
}

impl Images {
    /// Whether such pictures can be in a page that runs scripts.
    fn are_for_the_web(&self) -> bool {
        !matches!(self, Self::Files { format, .. } if format.name() == "pdf")
    }

    /// The format of the pictures, unless they are in the page itself.
    fn format(&self) -> Option<Format> {
        match self {
            Self::Inline => None,
            Self::Files { format, .. } | Self::Links { format, .. } | Self::Data { format } => {
                Some(*format)
            }
        }
    }

    fn are_png(&self) -> bool {
        // By name, since the variant needs a feature.
        self.format().is_some_and(|format| format.name() == "png")
    }
}

/// What a page wants of its pictures.
#[derive(Clone)]
pub(crate) struct Pictures {
    /// How the pictures get into the page, or `None` where the diagrams are only read.
    pub images: Option<Images>,
    /// How many pixels a PNG has for each pixel of the page, for print, unless `dpi` is given.
    pub sharpness: u32,
    /// Whether the page runs scripts, so that a reader can step through a figure.
    pub has_steps: bool,
    /// Whether the figures say in words what they show.
    pub has_alt: bool,
}

/// A picture in the form that its page takes.
#[derive(Default)]
pub(crate) enum Image {
    Inline(Box<Drawing>),
    File {
        name: String,
        url: String,
    },
    Address(String),
    /// The diagram was only read, or this is a reference that stays text.
    #[default]
    None,
}

/// A diagram's picture for a page, with what goes round it.
#[derive(Default)]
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
    /// Its text alternative. For a reference with no picture, this is the text to show.
    pub alt: String,
    /// Its anchor.
    pub id: Option<String>,
    /// Plain text to go under it.
    pub caption: Option<String>,
    /// A caption in the page's own markup, of which `caption` is then the plain text.
    pub(crate) title: Option<Title>,
    pub(crate) classes: Vec<String>,
    pub(crate) float: Option<Float>,
    /// The data for the script, where a reader can step through it.
    pub(crate) steps: Option<StepsData>,
    /// What the script needs in order to find the picture and its cells, where prose may point at them.
    pub(crate) landmarks: Option<String>,
    /// Set where this is no diagram, but a stone or some words that stand in a sentence.
    pub(crate) reference: Option<Reference>,
}

impl Figure {
    /// The name of its file, under [`Images::Files`].
    pub fn file(&self) -> Option<&str> {
        match &self.image {
            Image::File { name, .. } => Some(name),
            Image::Inline(_) | Image::Address(_) | Image::None => None,
        }
    }

    /// The value of its option `float`: `inline`, `left`, `right` or `center`.
    pub fn float(&self) -> Option<&'static str> {
        self.float.map(Float::name)
    }

    /// Whether a reader can step through it.
    pub fn has_steps(&self) -> bool {
        self.steps.is_some()
    }

    /// Whether it stands for a `<hexref>`. Its picture, if it has one, should then be as high as the text.
    pub fn is_reference(&self) -> bool {
        self.reference.is_some()
    }

    /// Whether its page needs the script, for its steps or because it points at another figure.
    pub fn needs_script(&self) -> bool {
        let points = |reference: &Reference| reference.picture.is_some();
        self.has_steps() || self.reference.as_ref().is_some_and(points)
    }

    /// Whether the figure can stand among words, as a symbol does, and so needs no room beside it.
    pub(crate) fn is_small(&self) -> bool {
        /// The height of the tallest small figure, in pixels. The LaTeX package has the same number, in points.
        const TALLEST: u32 = 100;
        self.height <= TALLEST && self.caption.is_none() && self.steps.is_none()
    }
}

/// A file's name and its content.
type NamedFile = (String, Vec<u8>);

impl Pictures {
    pub const NONE: Self = Self {
        images: None,
        sharpness: 1,
        has_steps: true,
        has_alt: true,
    };

    pub fn of(images: Images) -> Self {
        Self {
            has_steps: images.are_for_the_web(),
            images: Some(images),
            ..Self::NONE
        }
    }

    #[cfg(feature = "files")]
    pub fn without_steps(self) -> Self {
        Self {
            has_steps: false,
            ..self
        }
    }

    /// Whether the pictures are SVG in a browser, and so can turn dark with their page.
    pub(super) fn can_follow_the_page(&self) -> bool {
        let are_svg = |images: &Images| images.format().is_none_or(|format| format == Format::Svg);
        self.has_steps && self.images.as_ref().is_some_and(are_svg)
    }

    /// The diagram's figure, and its picture's file if it has one. The steps can add to `warnings`.
    pub(super) fn draw(
        &self,
        diagram: &Diagram,
        warnings: &mut Vec<Diagnostic>,
    ) -> Result<(Figure, Option<NamedFile>)> {
        let has_steps = self.has_steps && diagram.has_steps();
        let steps = has_steps
            .then(|| diagram.steps(warnings))
            .transpose()?
            .flatten();
        let (image, [width, height], file) = self.image(diagram)?;
        let is_png = self.images.as_ref().is_some_and(Images::are_png);
        let dpi = diagram.settled.look.dpi.filter(|_| is_png);
        let on_page = |pixels: u32| match dpi {
            Some(dpi) => {
                (u64::from(pixels) * u64::from(PIXELS_PER_INCH)).div_ceil(dpi.into()) as u32
            }
            None => pixels,
        };
        let figure = Figure {
            image,
            width: on_page(width),
            height: on_page(height),
            needs_size: dpi.is_some(),
            has_exact_cells: diagram.is_given(OptionId::CELL),
            alt: if self.has_alt {
                diagram.alt()
            } else {
                String::new()
            },
            id: diagram.id().map(String::from),
            caption: diagram.caption().map(String::from),
            float: diagram.settled.figure.float,
            steps,
            ..Figure::default()
        };
        Ok((figure, file))
    }

    /// The stone of a reference, or else its `text`. A stone that cannot be drawn adds to `warnings`.
    pub(super) fn draw_reference(
        &self,
        read: Read,
        text: &str,
        warnings: &mut Vec<Diagnostic>,
    ) -> (Figure, Option<NamedFile>) {
        let (mut figure, mut file) = (Figure::default(), None);
        figure.alt = text.split_whitespace().collect::<Vec<_>>().join(" ");
        if let Some(stone) = &read.stone {
            match self.draw_stone(stone, warnings) {
                Ok(drawn) => (figure, file) = drawn,
                Err(problem) => warnings.push(problem.into_warning()),
            }
        }
        figure.reference = Some(if self.has_steps {
            read.reference
        } else {
            Reference::default()
        });
        (figure, file)
    }

    fn draw_stone(
        &self,
        stone: &Diagram,
        warnings: &mut Vec<Diagnostic>,
    ) -> Result<(Figure, Option<NamedFile>)> {
        /// A stone is so small that it needs more pixels than a screen has for it.
        const DPI: u32 = 4 * PIXELS_PER_INCH;
        let label = stone
            .board()
            .cells()
            .find_map(|(_, spot)| spot.label?.text());
        let missing = label.and_then(|label| {
            stone
                .settled
                .look
                .theme
                .0
                .font
                .missing_glyph(&label.to_string())
        });
        warnings.extend(missing.map(Diagnostic::into_warning));
        match &self.images {
            Some(Images::Files {
                format: Format::Text,
                ..
            }) => Self::NONE.draw(stone, warnings),
            // A wiki shows a picture at an address with the pixels that it has.
            Some(Images::Links { .. }) => self.draw(stone, warnings),
            _ => self.draw(&*stone.with(&Options::new().with("dpi", DPI)?)?, warnings),
        }
    }

    /// The [landmarks](Figure::landmarks) of the page's diagram with that number, where the page runs scripts.
    pub(super) fn landmarks(&self, number: usize, diagram: &Diagram) -> Result<Option<String>> {
        if !self.has_steps || self.images.is_none() {
            return Ok(None);
        }
        let lattice = diagram
            .layout(Format::Svg, &Options::new())?
            .lattice_in_widths();
        let lengths = lattice
            .as_flattened()
            .iter()
            .map(|length| format!(" {length:.4}"));
        Ok(Some(number.to_string() + &lengths.collect::<String>()))
    }

    /// The picture, its width and height, and its file if it has one.
    fn image(&self, diagram: &Diagram) -> Result<(Image, [u32; 2], Option<NamedFile>)> {
        let Some(images) = &self.images else {
            // An exact width can be too small for any format to draw.
            if let Zoom::Width(_) = diagram.settled.look.zoom {
                diagram.vector_drawing()?;
            }
            return Ok((Image::None, [0, 0], None));
        };
        // Under that feature, the linker can leave out every other format.
        let Some(format) = images.format().filter(|_| !cfg!(feature = "in-browser")) else {
            let drawing = diagram.vector_drawing()?;
            let size = [drawing.canvas.width, drawing.canvas.height];
            return Ok((Image::Inline(Box::new(drawing)), size, None));
        };
        // The figure has the caption, so its picture loses none.
        let picture = diagram.without_caption().render(format, &Options::new())?;
        let size = [picture.width, picture.height];
        // One that is too large to sharpen is large enough as it is.
        let data = self
            .sharpened(diagram, format, picture.width)
            .unwrap_or(picture.data);
        Ok(match images {
            Images::Files { url, .. } => {
                let name = name_by_content(&data, format.extension());
                let image = Image::File {
                    url: format!("{url}{name}"),
                    name: name.clone(),
                };
                (image, size, Some((name, data)))
            }
            Images::Links { base, .. } => (Image::Address(diagram.link(base, format)), size, None),
            _ => (Image::Address(data_address(format, &data)), size, None),
        })
    }

    fn sharpened(&self, diagram: &Diagram, format: Format, width: u32) -> Option<Vec<u8>> {
        if self.sharpness == 1 || diagram.settled.look.dpi.is_some() {
            return None;
        }
        let options = Options::new().with_width(width * self.sharpness).ok()?;
        Some(
            diagram
                .without_caption()
                .render(format, &options)
                .ok()?
                .data,
        )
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
