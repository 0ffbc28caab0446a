//! Animated GIF, with one palette. A frame holds only the pixels that change.

use std::borrow::Cow;

use gif::{DisposalMethod, Encoder, Repeat};
use salzweg::encoder::GifStyleEncoder;

use super::raster::{self, Palette, Pixels, Rgba, failure, straight};
use crate::drawing::{Animation, Drawing, Frame, Point};
use crate::source::Result;

/// The index for "as it was". The palette's own follow it.
const UNCHANGED: u8 = 0;
/// In hundredths of a second.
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
    for frame in &frames {
        encoder
            .write_lzw_pre_encoded_frame(frame)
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
    let mut frames = Vec::new();
    for (index, frame) in animation.frames.iter().enumerate() {
        let next = animation.frames.get(index + 1);
        let mut changes = screen.show(frame, palette)?;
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
        frames.push(gif::Frame {
            left: bounds.min.x as u16,
            top: bounds.min.y as u16,
            width: bounds.size().x as u16,
            height: bounds.size().y as u16,
            delay: if next.is_some() { delay } else { final_rest },
            dispose,
            transparent: Some(UNCHANGED),
            buffer: Cow::Owned(packed(&changes)?),
            ..gif::Frame::default()
        });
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

/// The size of the codes, then the LZW stream.
fn packed(indices: &[u8]) -> Result<Vec<u8>> {
    // GIF's codes have at least two bits.
    let used_bits = indices.iter().fold(0b11, |all, index| all | index);
    let bits = used_bits.ilog2() as u8 + 1;
    let mut stream = vec![bits];
    GifStyleEncoder::encode(indices, &mut stream, bits).map_err(failure)?;
    // salzweg can write the end code one bit too narrow. This supplies that bit, and is ignored otherwise.
    stream.push(0);
    Ok(stream)
}

/// What a viewer shows.
struct Screen {
    indices: Vec<u8>,
    width: usize,
}

impl Screen {
    /// Gives the frame's pixels, with those that are on the screen already left unchanged.
    fn show(&mut self, frame: &Frame, palette: &mut Palette) -> Result<Vec<u8>> {
        let mut changes = vec![UNCHANGED; frame.pixels() as usize];
        let offset_in_frame = |at: Point| {
            let at = at - frame.bounds.min;
            (at.y * frame.bounds.size().x + at.x) as usize
        };
        for window in &frame.windows {
            let Point { x, y: top } = window.corner;
            let indices = indexed(&window.drawing, palette)?;
            let rows = indices.chunks(window.drawing.canvas.width as usize);
            for (y, row) in (top..).zip(rows) {
                let shown = &mut self.indices[y as usize * self.width + x as usize..];
                let changed = &mut changes[offset_in_frame(Point::new(x, y))..];
                for ((new, shown), changed) in row.iter().zip(shown).zip(changed) {
                    *changed = if new == shown { *changed } else { *new };
                    *shown = *new;
                }
            }
        }
        Ok(changes)
    }

    /// Gives all that was shown.
    fn wipe(&mut self) -> Vec<u8> {
        let blank = vec![UNCHANGED; self.indices.len()];
        std::mem::replace(&mut self.indices, blank)
    }
}

fn indexed(window: &Drawing, palette: &mut Palette) -> Result<Vec<u8>> {
    // A pixel is either there or not.
    let mut index = |color: Rgba| {
        let [.., alpha] = color;
        if alpha < 128 {
            UNCHANGED
        } else {
            palette.index_below(color, u8::MAX) + 1
        }
    };
    Ok(match raster::pixels(window)? {
        Pixels::Direct(bytes) => bytes
            .as_chunks()
            .0
            .iter()
            .map(|color| index(*color))
            .collect(),
        Pixels::Indexed { palette: own, rows } => {
            let mut table = [UNCHANGED; 256];
            for (entry, color) in table.iter_mut().zip(own) {
                *entry = index(color);
            }
            let mut indices = Vec::with_capacity(rows.len());
            for row in rows.chunks(window.canvas.width as usize + 1) {
                let after_filter = &row[1..];
                indices.extend(after_filter.iter().map(|own| table[usize::from(*own)]));
            }
            indices
        }
    })
}

#[test]
fn a_strict_decoder_finds_the_end_of_every_frame() {
    use proptest::prelude::*;

    // The highest index sets the width of the codes, so low ones are made common.
    let frames = (any::<u8>(), 0..7_u8)
        .prop_flat_map(|(highest, shift)| prop::collection::vec(0..=highest >> shift, 1..600));
    let config = ProptestConfig {
        cases: 3000,
        failure_persistence: None,
        ..ProptestConfig::default()
    };
    proptest!(config, |(indices in frames)| {
        let stream = packed(&indices).unwrap();
        let (code_size, codes) = stream.split_first().unwrap();
        let mut decoder = weezl::decode::Decoder::new(weezl::BitOrder::Lsb, *code_size);
        prop_assert_eq!(decoder.decode(codes).unwrap(), indices);
    });
}
