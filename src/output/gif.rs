//! Animated GIF, with one palette. A frame holds only the pixels that change.

use std::borrow::Cow;

use gif::{DisposalMethod, Encoder, Repeat};

use super::raster::{self, Palette, Pixels, Rgba, SpriteSource, failure, straight};
use crate::cancel;
use crate::drawing::{Animation, Frame, Point};
use crate::source::Result;

/// The index for "as it was". The palette's own follow it.
const UNCHANGED: u8 = 0;
/// The last frame stays for at least this many hundredths of a second.
const SHORTEST_REST: u16 = 250;

pub(crate) fn write(animation: &Animation, delay_milliseconds: u16) -> Result<Vec<u8>> {
    let canvas = &animation.last.canvas;
    let (Ok(width), Ok(height)) = (u16::try_from(canvas.width), u16::try_from(canvas.height))
    else {
        return Err(failure("a GIF has at most 65535 pixels a side"));
    };
    let mut palette =
        Palette::of(&animation.last).ok_or_else(|| failure("the theme has too many colours"))?;
    // The palette is complete only after the last frame, so frames are packed first and written after.
    let frames = packed_frames(animation, delay_milliseconds.div_ceil(10), &mut palette)?;

    let mut encoder =
        Encoder::new(Vec::new(), width, height, &color_table(&palette)).map_err(failure)?;
    encoder.set_repeat(Repeat::Infinite).map_err(failure)?;
    for frame in frames {
        encoder
            .write_lzw_pre_encoded_frame(&frame)
            .map_err(failure)?;
    }
    encoder.into_inner().map_err(failure)
}

/// `delay` is in hundredths of a second.
fn packed_frames(
    animation: &Animation,
    delay: u16,
    palette: &mut Palette,
) -> Result<Vec<gif::Frame<'static>>> {
    let canvas = &animation.last.canvas;
    let is_transparent = animation.last.style.background.is_none();
    let final_rest = (4 * delay).max(SHORTEST_REST);
    let mut screen = Screen {
        indices: vec![UNCHANGED; canvas.pixels() as usize],
        width: canvas.width as usize,
    };
    let sprites = SpriteSource::for_animation(&animation.last);
    let mut frames = Vec::new();
    for (index, frame) in animation.frames.iter().enumerate() {
        cancel::check()?;
        let next = animation.frames.get(index + 1);
        let mut changes = screen.show(frame, &sprites, palette)?;
        let mut bounds = frame.bounds;
        let mut dispose = DisposalMethod::Keep;
        // Only disposing of a whole frame makes pixels transparent again, as a board that turns needs.
        if is_transparent
            && let Some(next) = next
            && next.pixels() == canvas.pixels()
        {
            changes = screen.wipe();
            bounds = next.bounds;
            dispose = DisposalMethod::Background;
        }
        let mut packed = gif::Frame {
            left: bounds.min.x as u16,
            top: bounds.min.y as u16,
            width: bounds.size().x as u16,
            height: bounds.size().y as u16,
            delay: if next.is_some() { delay } else { final_rest },
            dispose,
            transparent: Some(UNCHANGED),
            buffer: Cow::Owned(changes),
            ..gif::Frame::default()
        };
        packed.make_lzw_pre_encoded();
        // The packer reserves half a byte for each pixel, and needs far less.
        packed.buffer.to_mut().shrink_to_fit();
        frames.push(packed);
    }
    Ok(frames)
}

/// Black for [`UNCHANGED`], then as much of the palette as fits.
fn color_table(palette: &Palette) -> Vec<u8> {
    let mut table = vec![0, 0, 0];
    for color in palette.colors.iter().take(u8::MAX.into()) {
        let [red, green, blue, _] = straight(*color);
        table.extend([red, green, blue]);
    }
    table
}

/// What a viewer shows.
struct Screen {
    indices: Vec<u8>,
    width: usize,
}

impl Screen {
    /// Gives the frame's pixels, with those that are on the screen already left unchanged.
    fn show(
        &mut self,
        frame: &Frame,
        sprites: &SpriteSource,
        palette: &mut Palette,
    ) -> Result<Vec<u8>> {
        let mut changes = vec![UNCHANGED; frame.pixels() as usize];
        let offset_in_frame = |at: Point| {
            let at = at - frame.bounds.min;
            (at.y * frame.bounds.size().x + at.x) as usize
        };
        for window in &frame.windows {
            let Point { x, mut y } = window.corner;
            let width = window.drawing.canvas.width as usize;
            let pixels = raster::paint(&window.drawing, sprites)?;
            for_each_row(pixels, width, palette, |row| {
                let shown = &mut self.indices[y as usize * self.width + x as usize..];
                let changed = &mut changes[offset_in_frame(Point::new(x, y))..];
                for ((new, shown), changed) in row.iter().zip(shown).zip(changed) {
                    *changed = if new == shown { *changed } else { *new };
                    *shown = *new;
                }
                y += 1;
            })?;
        }
        Ok(changes)
    }

    /// Gives all that was shown.
    fn wipe(&mut self) -> Vec<u8> {
        let blank = vec![UNCHANGED; self.indices.len()];
        std::mem::replace(&mut self.indices, blank)
    }
}

/// Visits the rows of `pixels`, as the file's indices.
fn for_each_row(
    pixels: Pixels,
    width: usize,
    palette: &mut Palette,
    mut visit: impl FnMut(&[u8]),
) -> Result<()> {
    // A pixel is either there or not.
    let mut index = |color: Rgba| {
        let [.., alpha] = color;
        if alpha < 128 {
            UNCHANGED
        } else {
            palette.index_below(color, u8::MAX) + 1
        }
    };
    let mut indices = Vec::with_capacity(width);
    match pixels {
        Pixels::Direct(bands) => {
            for band in bands {
                for row in band?.chunks(width) {
                    indices.clear();
                    for run in row.chunk_by(Rgba::eq) {
                        indices.resize(indices.len() + run.len(), index(run[0]));
                    }
                    visit(&indices);
                }
            }
        }
        Pixels::Indexed { palette: own, rows } => {
            let mut table = [UNCHANGED; 256];
            for (entry, color) in table.iter_mut().zip(own) {
                *entry = index(color);
            }
            for row in rows.chunks(width + 1) {
                cancel::check()?;
                let after_filter = &row[1..];
                indices.clear();
                indices.extend(after_filter.iter().map(|own| table[usize::from(*own)]));
                visit(&indices);
            }
        }
    }
    Ok(())
}
