//! The public calls: from text to a diagram, and from a diagram to each format.

mod format;
#[cfg(feature = "cli")]
mod remote;

pub use format::Format;
#[cfg(feature = "cli")]
pub(crate) use remote::error_picture;

use crate::diagram::{Diagram, Input};
use crate::drawing::{Canvas, Drawing, alt_text};
use crate::options::{Level, Options, Topic, Zoom};
use crate::output::svg::Units;
use crate::output::{json, svg, tag};
use crate::scan::Syntax;
use crate::source::{Diagnostic, Passage, Result};

/// What diagnostics call text that was given to the library.
const INPUT: &str = "<input>";

/// Reads the one diagram in `source`: a tag, its attributes alone, a document that holds one, or a game as SGF,
/// a link or a list of moves.
pub fn parse(source: &str) -> Result<Diagram> {
    parse_with(source, &Options::new())
}

/// As [`parse`], with options that the diagram keeps. Limits, and a `size` that the source lacks, go here.
pub fn parse_with(source: &str, options: &Options) -> Result<Diagram> {
    let document = Input::new(&Passage::new(INPUT, source), Syntax::Unknown);
    document
        .pick(None, "`parse_all` reads them all")?
        .read(options)
}

/// Reads every diagram in a document, in order. A bad one does not stop the rest.
pub fn parse_all(
    text: &str,
    syntax: Syntax,
    options: &Options,
) -> impl ExactSizeIterator<Item = Result<Diagram>> + use<> {
    let options = options.clone();
    Input::new(&Passage::new(INPUT, text), syntax)
        .sources
        .into_iter()
        .map(move |source| source.read(&options))
}

/// Draws the one diagram in `source` as SVG.
pub fn to_svg(source: &str, options: &Options) -> Result<Picture<String>> {
    parse_with(source, options)?.to_svg(&Options::new())
}

/// Draws the one diagram in `source` as PNG.
#[cfg(feature = "png")]
pub fn to_png(source: &str, options: &Options) -> Result<Picture<Vec<u8>>> {
    parse_with(source, options)?.to_png(&Options::new())
}

/// A finished file.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Picture<T> {
    /// Its contents.
    pub data: T,
    /// In pixels; 0 for a format that is no picture.
    pub width: u32,
    /// In pixels; 0 for a format that is no picture.
    pub height: u32,
    /// The slips that were skipped.
    pub warnings: Vec<Diagnostic>,
}

impl Diagram {
    /// Draws it as SVG. `options` win over those of its source.
    pub fn to_svg(&self, options: &Options) -> Result<Picture<String>> {
        let diagram = self.with(options)?;
        let drawing = Drawing::exact(diagram.board(), &diagram.values)?;
        let svg = svg::write(
            &drawing.scene(),
            &drawing.canvas,
            &diagram.alt(),
            Units::Hundredths,
        );
        Ok(diagram.picture(svg, Some(drawing.canvas)))
    }

    /// Draws it as PNG. `options` win over those of its source.
    #[cfg(feature = "png")]
    pub fn to_png(&self, options: &Options) -> Result<Picture<Vec<u8>>> {
        self.render(Format::Png, options)
    }

    /// Writes it in any format. `options` win over those of its source.
    pub fn render(&self, format: Format, options: &Options) -> Result<Picture<Vec<u8>>> {
        let diagram = self.with(options)?;
        let board = diagram.board();
        match format {
            Format::Svg => {
                let Picture {
                    data,
                    width,
                    height,
                    warnings,
                } = diagram.to_svg(&Options::new())?;
                Ok(Picture {
                    data: data.into_bytes(),
                    width,
                    height,
                    warnings,
                })
            }
            #[cfg(feature = "png")]
            Format::Png => diagram.png_of(&diagram.raster_drawing()?),
            #[cfg(feature = "pdf")]
            Format::Pdf => {
                let drawing = Drawing::exact(board, &diagram.values)?;
                let pdf =
                    crate::output::pdf::write(&drawing.scene(), &drawing.canvas, &diagram.alt());
                Ok(diagram.picture(pdf, Some(drawing.canvas)))
            }
            #[cfg(feature = "gif")]
            Format::Gif => diagram.to_gif(),
            Format::Tag => diagram.to_tag(),
            Format::Json => {
                Ok(diagram.picture(json::write(board, diagram.warnings()).into_bytes(), None))
            }
        }
    }

    /// The text alternative: the `alt` option, or else the position in words.
    pub fn alt(&self) -> String {
        alt_text(self.board(), &self.values)
    }

    #[cfg(feature = "png")]
    fn raster_drawing(&self) -> Result<Drawing> {
        let drawing = Drawing::raster(self.board(), &self.values)?;
        self.recipe
            .options
            .limits()
            .check_pixels(drawing.canvas.pixels())
            .map(|()| drawing)
    }

    #[cfg(feature = "png")]
    fn png_of(&self, drawing: &Drawing) -> Result<Picture<Vec<u8>>> {
        Ok(self.picture(crate::output::png::write(drawing)?, Some(drawing.canvas)))
    }

    /// Fails where no format could draw it, without drawing it.
    pub(crate) fn check_size(&self) -> Result<()> {
        match self.values.zoom {
            Zoom::Width(_) => Drawing::exact(self.board(), &self.values).map(drop),
            Zoom::Cell(_) => Ok(()),
        }
    }

    #[cfg(feature = "gif")]
    fn to_gif(&self) -> Result<Picture<Vec<u8>>> {
        const USUAL_DELAY: u16 = 600;
        let (limits, mut animation, mut pixels) = (self.recipe.options.limits(), None, 0);
        self.each_frame(&mut |board| {
            // A swap can turn the board, so the canvas holds the first and the last.
            let animation = match &mut animation {
                Some(animation) => animation,
                none => none.insert(crate::drawing::Animation::new(
                    [self.board(), board],
                    &self.values,
                )?),
            };
            pixels += animation.push(board)?.pixels();
            limits.check_pixels(pixels)
        })?;
        let animation = animation.expect("there is always the diagram's own frame");
        let gif = crate::output::gif::write(&animation, self.values.delay.unwrap_or(USUAL_DELAY))?;
        Ok(self.picture(gif, Some(animation.last.canvas)))
    }

    fn to_tag(&self) -> Result<Picture<Vec<u8>>> {
        // Settings are no part of a diagram, so it loses nothing with them.
        let levels = [&self.recipe.tag]
            .into_iter()
            .chain(self.recipe.options.overrides());
        let specs = levels.flat_map(Level::entries).map(|entry| entry.spec);
        let given: Vec<&str> = specs
            .filter(|spec| !matches!(spec.topic, Topic::Board | Topic::Game))
            .map(|spec| spec.name)
            .collect();
        let (text, lacking) = tag::write(self.board(), &self.values, &given);
        if let Some(error) = Diagnostic::from_warnings(&lacking).filter(|_| self.values.strict) {
            return Err(error);
        }
        let mut picture = self.picture(text.into_bytes(), None);
        picture.warnings.extend(lacking);
        Ok(picture)
    }

    fn picture<T>(&self, data: T, canvas: Option<Canvas>) -> Picture<T> {
        let (width, height) = canvas.map_or((0, 0), |canvas| (canvas.width, canvas.height));
        Picture {
            data,
            width,
            height,
            warnings: self.warnings().to_vec(),
        }
    }
}
