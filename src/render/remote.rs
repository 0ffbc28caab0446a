//! What the service and its links need of a diagram.

use super::{Format, Picture};
use crate::diagram::Diagram;
use crate::drawing::{Drawing, notice};
use crate::notation::link;
use crate::options::Options;
use crate::output::svg::Units;
use crate::output::{png, svg};
use crate::source::{Diagnostic, Result};

/// An estimate of what drawing takes.
pub(crate) struct Cost {
    /// Of memory, at most.
    pub bytes: u64,
    /// Whether it is over in a few milliseconds.
    pub is_quick: bool,
    /// A PNG has to be laid out to be estimated, and need not be again.
    png: Option<Drawing>,
}

const BYTES_PER_CELL: u64 = 1024;
const BYTES_PER_LETTER: u64 = 12;
const BYTES_PER_PIXEL: u64 = 6;
const QUICK_CELLS: u64 = 1024;
const QUICK_PIXELS_BY_SPRITES: u64 = 1 << 20;

impl Diagram {
    /// Fails where drawing would be refused.
    pub(crate) fn cost(&self, format: Format) -> Result<Cost> {
        let board = self.board();
        let cells = (board.size().area()
            + board
                .lines
                .iter()
                .map(|line| line.cells.len())
                .sum::<usize>()) as u64;
        let alt = self.values.alt.as_ref().map_or(0, String::len) as u64;
        let mut cost = Cost {
            bytes: (cells + 16) * BYTES_PER_CELL + alt * BYTES_PER_LETTER,
            is_quick: cells + alt / 16 <= QUICK_CELLS,
            png: None,
        };
        if format == Format::Png {
            let drawing = self.raster_drawing()?;
            cost.bytes += drawing.canvas.pixels() * BYTES_PER_PIXEL;
            let has_few_sprites =
                drawing.parts_keep_to_their_own_pixels() && drawing.ground.tints().len() <= 8;
            cost.is_quick &= has_few_sprites && drawing.canvas.pixels() <= QUICK_PIXELS_BY_SPRITES;
            cost.png = Some(drawing);
        }
        if format == Format::Gif {
            let pixels = self.raster_drawing()?.canvas.pixels();
            let drawn = pixels
                .saturating_mul(self.frame_count() as u64)
                .min(self.recipe.options.limits().max_pixels);
            cost.bytes += pixels * (BYTES_PER_PIXEL + 3) + drawn / 4;
            cost.is_quick = false;
        }
        Ok(cost)
    }

    /// Draws what `cost` was estimated for.
    pub(crate) fn render_at(&self, cost: Cost, format: Format) -> Result<Picture<Vec<u8>>> {
        cost.png.map_or_else(
            || self.render(format, &Options::new()),
            |drawing| self.png_of(&drawing),
        )
    }

    /// Its address at the service that `base` names.
    pub(crate) fn link(&self, base: &str, format: Format) -> String {
        format!(
            "{}/d/{}.{}",
            base.trim_end_matches('/'),
            link::encode(&self.portable_source()),
            format.extension()
        )
    }
}

/// `problem` as SVG if that is asked for, else as PNG.
pub(crate) fn error_picture(problem: &Diagnostic, format: Format) -> Result<Picture<Vec<u8>>> {
    let (scene, canvas) = notice(problem.message(), problem.hint());
    let data = match format {
        Format::Svg => {
            svg::write(&scene, &canvas, problem.message(), Units::Hundredths).into_bytes()
        }
        _ => png::write_scene(&scene, &canvas)?,
    };
    Ok(Picture {
        data,
        width: canvas.width,
        height: canvas.height,
        warnings: Vec::new(),
    })
}
