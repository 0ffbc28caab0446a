//! An estimate of what drawing a diagram takes.

use std::time::Duration;

use crate::diagram::Diagram;
use crate::drawing::Drawing;
use crate::options::Options;
use crate::output::Format;
use crate::render::Picture;
use crate::source::Result;

const BYTES_PER_CELL: u64 = 1024;
const BYTES_PER_LETTER: u64 = 12;
const BYTES_PER_PIXEL: u64 = 6;
#[derive(Default)]
pub(super) struct Cost {
    /// Of memory, at most.
    pub bytes: u64,
    /// On one core.
    pub time: Duration,
    /// A PNG has to be laid out to be estimated, and need not be again.
    png: Option<Drawing>,
}

impl Cost {
    /// Fails where drawing would be refused.
    pub fn of(diagram: &Diagram, format: Format) -> Result<Self> {
        let board = diagram.board();
        let corners: usize = board.lines.iter().map(|line| line.cells.len()).sum();
        let cells = (board.size().area() + corners) as u64;
        let alt = diagram.settled.look.alt.as_ref().map_or(0, String::len) as u64;
        let mut cost = Self {
            bytes: (cells + 16) * BYTES_PER_CELL + alt * BYTES_PER_LETTER,
            time: Duration::from_micros(cells + alt / 16),
            png: None,
        };
        if format == Format::Png {
            let drawing = diagram.raster_drawing()?;
            cost.bytes += drawing.canvas.pixels() * BYTES_PER_PIXEL;
            let has_few_sprites =
                drawing.parts_keep_to_their_own_pixels() && drawing.ground.tints().len() <= 8;
            let per_pixel = if has_few_sprites { 2 } else { 40 };
            cost.time += Duration::from_nanos(drawing.canvas.pixels() * per_pixel);
            cost.png = Some(drawing);
        }
        if format == Format::Gif {
            let pixels = diagram.raster_drawing()?.canvas.pixels();
            let drawn = pixels
                .saturating_mul(diagram.frame_count() as u64)
                .min(diagram.options.limits().max_pixels);
            cost.bytes += pixels * (BYTES_PER_PIXEL + 3) + drawn / 4;
            cost.time += Duration::from_nanos(drawn * 10);
        }
        Ok(cost)
    }

    /// Draws what this was estimated for.
    pub fn render(self, diagram: &Diagram, format: Format) -> Result<Picture<Vec<u8>>> {
        match self.png {
            Some(drawing) => diagram.png_of(&drawing),
            None => diagram.render(format, &Options::new()),
        }
    }
}
