//! From a diagram to a finished file in each format.

use crate::diagram::Diagram;
use crate::drawing::{Canvas, Drawing, alt_text};
use crate::notation::link;
use crate::options::{OptionId, Options, Steps};
use crate::output::page::{Page, PageLinks};
use crate::output::svg::Units;
use crate::output::{Format, json, svg, text};
use crate::source::{Diagnostic, Result};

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
    /// The mistakes that were skipped.
    pub warnings: Vec<Diagnostic>,
}

impl Diagram {
    /// Draws it as SVG. `options` win over those of its source.
    pub fn to_svg(&self, options: &Options) -> Result<Picture<String>> {
        let diagram = self.with(options)?;
        let (svg, canvas) = diagram.svg()?;
        diagram.bare_picture(svg, canvas)
    }

    fn svg(&self) -> Result<(String, Canvas)> {
        let drawing = self.vector_drawing()?;
        crate::cancel::check()?;
        let file = svg::File {
            title: &self.alt(),
            metadata: self.settled.look.metadata.as_deref(),
            is_plain: self.settled.look.is_plain_svg,
        };
        Ok((
            svg::write(&drawing.scene(), &drawing.canvas, file, Units::Hundredths),
            drawing.canvas,
        ))
    }

    /// Draws it as PNG. `options` win over those of its source.
    #[cfg(feature = "png")]
    pub fn to_png(&self, options: &Options) -> Result<Picture<Vec<u8>>> {
        self.render(Format::Png, options)
    }

    /// Writes it in any format. `options` win over those of its source.
    pub fn render(&self, format: Format, options: &Options) -> Result<Picture<Vec<u8>>> {
        let diagram = self.with(options)?;
        match format {
            Format::Svg => {
                let (svg, canvas) = diagram.svg()?;
                diagram.bare_picture(svg.into_bytes(), canvas)
            }
            #[cfg(feature = "png")]
            Format::Png => diagram.png(),
            #[cfg(feature = "pdf")]
            Format::Pdf => {
                let mut pdf = crate::output::pdf::Document::new();
                let page = diagram.add_page_to(&mut pdf)?;
                Ok(Picture {
                    data: pdf.finish(&diagram.alt()),
                    width: page.width,
                    height: page.height,
                    warnings: page.warnings,
                })
            }
            #[cfg(feature = "gif")]
            Format::Gif => {
                const USUAL_DELAY: u16 = 600;
                let animation = diagram.animation()?;
                let delay = diagram.settled.game.delay.unwrap_or(USUAL_DELAY);
                let gif = crate::output::gif::write(&animation, delay)?;
                diagram.bare_picture(gif, animation.last.canvas)
            }
            Format::Html => diagram.to_page(&PageLinks::default()),
            Format::Tag => diagram.to_tag(),
            Format::Sgf => diagram.to_sgf(),
            Format::HexWorld => diagram.to_hexworld(),
            Format::Text => {
                let text = text::write(diagram.board(), None)?;
                Ok(diagram.picture(text.into_bytes(), None))
            }
            Format::Json => {
                let mut forks = diagram.game.forks();
                if diagram.is_puzzle() {
                    // The later ones would give the answer away.
                    forks.retain(|fork| fork.moves_before < diagram.moves_shown());
                }
                let json = json::write(
                    diagram.board(),
                    &diagram.game,
                    diagram.moves_shown(),
                    &forks,
                    diagram.warnings(),
                );
                Ok(diagram.picture(json.into_bytes(), None))
            }
        }
    }

    /// The text alternative: the `alt` option, or else the position in words.
    pub fn alt(&self) -> String {
        alt_text(self.board(), &self.settled.look)
    }

    /// Its address in that format at the service that `base` names. [`parse`](crate::parse) reads it back.
    ///
    /// The link holds what its format shows and no more. So a picture's link gives away no names, comments or later moves.
    ///
    /// ```
    /// let diagram = hexboard::parse("size=3 contents='R b2'")?;
    /// let link = diagram.link("https://hex.example.org", hexboard::Format::Svg);
    /// assert_eq!(hexboard::parse(&link)?.board(), diagram.board());
    /// # Ok::<(), hexboard::Diagnostic>(())
    /// ```
    pub fn link(&self, base: &str, format: Format) -> String {
        link::code::address(base, &self.source_for(format), format.extension())
    }

    pub(crate) fn vector_drawing(&self) -> Result<Drawing> {
        Drawing::exact(self.board(), &self.settled.look)
    }

    #[cfg(feature = "pdf")]
    pub(crate) fn add_page_to(
        &self,
        pdf: &mut crate::output::pdf::Document,
    ) -> Result<Picture<()>> {
        let drawing = self.vector_drawing()?;
        pdf.add_page(&drawing.scene(), &drawing.canvas)?;
        self.bare_picture((), drawing.canvas)
    }

    #[cfg(feature = "png")]
    pub(crate) fn raster_drawing(&self) -> Result<Drawing> {
        let drawing = Drawing::raster(self.board(), &self.settled.look.for_png())?;
        self.options
            .limits()
            .check_pixels(drawing.canvas.pixels())?;
        Ok(drawing)
    }

    #[cfg(feature = "png")]
    fn png(&self) -> Result<Picture<Vec<u8>>> {
        use crate::output::png;
        let drawing = self.raster_drawing()?;
        let notes = png::Notes {
            dpi: self.settled.look.png_dpi(),
            comment: self.settled.look.metadata.as_deref(),
        };
        let png = png::write(&drawing, notes)?;
        self.bare_picture(png, drawing.canvas)
    }

    #[cfg(feature = "gif")]
    pub(super) fn animation(&self) -> Result<crate::drawing::Animation> {
        let ending = self.at_last_frame();
        let mut frames = ending.frames()?.peekable();
        // A swap can turn the board, so the canvas holds the first and the last.
        let first = frames.peek().map_or(ending.board(), |(board, _)| board);
        let mut look = ending.settled.look.clone();
        look.room_for_headings = ending.longest_headings();
        let mut animation = crate::drawing::Animation::new([ending.board(), first], &look)?;
        let mut pixels = 0;
        let mut work = self.options.limits().work();
        for (board, heading) in frames {
            crate::cancel::check()?;
            let frame = animation.push(&board, heading)?;
            pixels += frame.pixels();
            self.options.limits().check_pixels(pixels)?;
            work.charge(frame.work())?;
        }
        Ok(animation)
    }

    /// As [`Format::Html`], with those `links`.
    pub(crate) fn to_page(&self, links: &PageLinks) -> Result<Picture<Vec<u8>>> {
        let mut for_the_web = self.with(&self.options.theme_for_the_web())?;
        // No option holds this, so it does not outlast the change of options.
        if let Some(metadata) = &self.settled.look.metadata {
            for_the_web.to_mut().settled.look.metadata = Some(metadata.clone());
        }
        for_the_web.page(links)
    }

    fn page(&self, links: &PageLinks) -> Result<Picture<Vec<u8>>> {
        let (svg, canvas) = self.svg()?;
        let mut svg = self.picture(svg, Some(canvas));
        let steps = match self.settled.figure.steps {
            Some(Steps::Off) => None,
            _ => self.steps(&mut svg.warnings)?,
        };
        let page = Page {
            svg: &svg.data,
            width: svg.width,
            cell: self.settled.look.theme.0.cell,
            caption: self.caption(),
            steps: steps.as_ref(),
            alt: &self.alt(),
            links,
        };
        Ok(Picture {
            data: page.write().into_bytes(),
            width: svg.width,
            height: svg.height,
            warnings: svg.warnings,
        })
    }

    /// A picture has no place for a caption. One in a tag is meant for the tag's page, but one from outside would be lost.
    fn bare_picture<T>(&self, data: T, canvas: Canvas) -> Result<Picture<T>> {
        let mut picture = self.picture(data, Some(canvas));
        if let Some(caption) = self
            .options
            .overrides
            .text_of(OptionId::CAPTION)
            .filter(|text| !text.is_empty())
        {
            let loss = Diagnostic::new("no-caption", "a picture by itself has no caption")
                .with_hint("`heading` puts text inside the picture");
            self.add_losses(&mut picture, vec![loss.at(caption).into_warning()])?;
        }
        Ok(picture)
    }

    /// `losses` are warnings of what the format has left out.
    pub(super) fn add_losses<T>(
        &self,
        picture: &mut Picture<T>,
        losses: Vec<Diagnostic>,
    ) -> Result<()> {
        if let Some(error) =
            Diagnostic::from_warnings(&losses).filter(|_| self.settled.figure.strict)
        {
            return Err(error);
        }
        picture.warnings.extend(losses);
        Ok(())
    }

    pub(super) fn picture<T>(&self, data: T, canvas: Option<Canvas>) -> Picture<T> {
        Picture {
            data,
            width: canvas.map_or(0, |canvas| canvas.width),
            height: canvas.map_or(0, |canvas| canvas.height),
            warnings: self.warnings().to_vec(),
        }
    }
}
