//! Animated GIF, with one palette. A frame holds only the pixels that change.

use std::borrow::Cow;

use gif::{DisposalMethod, Encoder, Repeat};
use salzweg::encoder::GifStyleEncoder;

use super::raster::{self, Palette, Pixels, Rgba, failure, straight};
use crate::drawing::{Animation, Drawing, Frame, Point, Rect};
use crate::source::Result;

/// The index for "as it was". The palette's own follow it.
const UNCHANGED: u8 = 0;
/// In hundredths of a second.
const SHORTEST_REST: u16 = 250;

pub(crate) fn write(animation: &Animation, delay_milliseconds: u16) -> Result<Vec<u8>> {
    let canvas = &animation.last.canvas;
    let size = u16::try_from(canvas.width)
        .ok()
        .zip(u16::try_from(canvas.height).ok());
    let (width, height) = size.ok_or_else(|| failure("a GIF has at most 65535 pixels a side"))?;
    let mut palette = raster::palette(&animation.last)
        .ok_or_else(|| failure("the theme has too many colours"))?;
    let mut screen = Screen {
        indices: vec![UNCHANGED; canvas.pixels() as usize],
        width: width.into(),
    };

    // The palette is complete only after the last frame, so frames are packed first and written after.
    let (mut frames, delay) = (
        Vec::<gif::Frame<'_>>::new(),
        delay_milliseconds.div_ceil(10),
    );
    let is_transparent = animation.last.style.background.is_none();
    for (index, frame) in animation.frames.iter().enumerate() {
        let mut changes = screen.show(frame, &mut palette)?;
        let mut bounds = frame.bounds;
        // Only disposing of a whole frame makes pixels transparent again, as a board that turns needs.
        let wipes = is_transparent
            && animation
                .frames
                .get(index + 1)
                .is_some_and(|next| next.pixels() == canvas.pixels());
        if wipes {
            (changes, bounds) = (screen.wipe(), animation.frames[0].bounds);
        }
        frames.push(gif::Frame {
            left: bounds.min.x as u16,
            top: bounds.min.y as u16,
            width: bounds.size().x as u16,
            height: bounds.size().y as u16,
            delay: if index + 1 == animation.frames.len() {
                (4 * delay).max(SHORTEST_REST)
            } else {
                delay
            },
            dispose: if wipes {
                DisposalMethod::Background
            } else {
                DisposalMethod::Keep
            },
            transparent: Some(UNCHANGED),
            buffer: Cow::Owned(packed(&changes)?),
            ..gif::Frame::default()
        });
    }

    let colors = [[0; 4]]
        .iter()
        .chain(&palette.colors)
        .take(256)
        .flat_map(|color| straight(*color).into_iter().take(3));
    let mut encoder =
        Encoder::new(Vec::new(), width, height, &colors.collect::<Vec<u8>>()).map_err(failure)?;
    encoder.set_repeat(Repeat::Infinite).map_err(failure)?;
    frames
        .iter()
        .try_for_each(|frame| encoder.write_lzw_pre_encoded_frame(frame))
        .map_err(failure)?;
    encoder.into_inner().map_err(failure)
}

/// The size of the codes, then the LZW stream.
fn packed(indices: &[u8]) -> Result<Vec<u8>> {
    let bits = indices.iter().fold(3, |all, index| all | index).ilog2() as u8 + 1;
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
        let offset = |bounds: Rect, at: Point| {
            ((at.y - bounds.min.y) * bounds.size().x + at.x - bounds.min.x) as usize
        };
        for (corner, window) in &frame.windows {
            for (y, row) in
                (corner.y..).zip(indexed(window, palette)?.chunks(window.canvas.width as usize))
            {
                let shown = &mut self.indices[y as usize * self.width + corner.x as usize..];
                let changed = &mut changes[offset(frame.bounds, Point { x: corner.x, y })..];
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
        if color[3] < 128 {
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
            table
                .iter_mut()
                .zip(own)
                .for_each(|(entry, color)| *entry = index(color));
            let mut indices = Vec::with_capacity(rows.len());
            rows.chunks(window.canvas.width as usize + 1)
                .for_each(|row| {
                    indices.extend(row[1..].iter().map(|own| table[usize::from(*own)]))
                });
            indices
        }
    })
}

#[test]
fn a_strict_decoder_finds_the_end_of_every_frame() {
    let mut random = fastrand::Rng::with_seed(1);
    for width in (1..600).cycle().take(3000) {
        let most = random.u8(..) >> random.u8(0..7);
        let indices: Vec<u8> = (0..width).map(|_| random.u8(..=most)).collect();
        let stream = packed(&indices).unwrap();
        let mut decoder = weezl::decode::Decoder::new(weezl::BitOrder::Lsb, stream[0]);
        assert_eq!(decoder.decode(&stream[1..]).unwrap(), indices);
    }
}
