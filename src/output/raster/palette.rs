//! Fits a picture's colours into 256. The result depends on that picture alone.

use std::hash::BuildHasher;
use std::sync::atomic::{AtomicU64, Ordering};

use foldhash::HashMap;
use foldhash::fast::FixedState;

use super::pixels::{Rgba, opaque};
use crate::drawing::{Blend, Drawing};

/// How far a channel of a blended colour may move. It leaves a dozen steps from black to white, which
/// still looks smooth, and makes files smaller and quicker to deflate.
const TOLERANCE: u8 = 12;
/// Each of a heat map's colours blends with the grid and the numbers, and finer steps would not fit.
const HEAT_TOLERANCE: u8 = 20;
const CAPACITY: usize = 256;
/// Entries that the steps between inks leave free, for colours that nobody foresaw.
const SPARE: usize = 48;
/// A full palette can be asked about any number of colours.
#[cfg(feature = "gif")]
const MOST_ANSWERS: usize = 1 << 14;

#[derive(Clone)]
pub(crate) struct Palette {
    pub colors: Vec<Rgba>,
    /// The same colours, channel by channel, so that a search compiles to vector instructions.
    channels: [[u8; CAPACITY]; 4],
    /// What [`Palette::index`] has answered, by the colour's bytes.
    answers: HashMap<u32, u8>,
    tolerance: u8,
}

impl Palette {
    /// The palette of `drawing`. Where the shades are too many they are left out, and their pixels are strays.
    pub fn of(drawing: &Drawing) -> Option<Self> {
        let tolerance = drawing.heat_palette.map_or(TOLERANCE, |_| HEAT_TOLERANCE);
        let with_tints = |tints| Self::of_blends(&drawing.blends(tints), tolerance);
        let tints = drawing.ground.tints();
        with_tints(&tints).or_else(|| with_tints(&[]))
    }

    /// The inks of `blends` exactly, the first one first, and even steps between each pair.
    /// `None` if the inks alone are too many.
    fn of_blends(blends: &[Blend], tolerance: u8) -> Option<Self> {
        let mut palette = Self {
            colors: Vec::new(),
            channels: [[0; CAPACITY]; 4],
            answers: HashMap::default(),
            tolerance,
        };
        let pairs = blends
            .iter()
            .map(|pair| pair.map(|ink| ink.map(opaque).unwrap_or_default()));
        for ink in pairs.clone().flatten() {
            if !palette.colors.contains(&ink) {
                palette.add(ink)?;
            }
        }
        for [from, to] in pairs {
            let steps = u32::from(distance(from, to).div_ceil(2 * tolerance - 1));
            for step in 1..steps {
                let color = mix(from, to, step, steps);
                if palette.colors.len() < CAPACITY - SPARE && !palette.colors.contains(&color) {
                    palette.add(color)?;
                }
            }
        }
        Some(palette)
    }

    /// The nearest entry, if it is near enough.
    fn search(&self, color: Rgba) -> Option<u8> {
        let (index, cost) = self.nearest(color, self.colors.len())?;
        (cost <= self.tolerance).then_some(index)
    }

    /// The nearest of the first `count` entries, and how far it is.
    fn nearest(&self, color: Rgba, count: usize) -> Option<(u8, u8)> {
        // The slices must have one known length, or the loop is not vectorised.
        let length = count.next_multiple_of(32).min(CAPACITY);
        let mut costs = [0; CAPACITY];
        let [.., alpha] = color;
        let [reds, greens, blues, alphas] =
            self.channels.each_ref().map(|channel| &channel[..length]);
        for (at, cost) in costs[..length].iter_mut().enumerate() {
            // What is opaque stays so, or the page would show through the board; and what is not, stays smooth.
            let barrier = u8::from((alpha == 255) != (alphas[at] == 255)) * u8::MAX;
            *cost = distance(color, [reds[at], greens[at], blues[at], alphas[at]]) | barrier;
        }
        let costs = &costs[..count];
        let least = costs.iter().copied().fold(u8::MAX, u8::min);
        Some((memchr::memchr(least, costs)? as u8, least))
    }

    /// An entry near `color`, which is added if there is none. `None` once the palette is full.
    pub fn index(&mut self, color: Rgba) -> Option<u8> {
        if let Some(index) = self.answers.get(&u32::from_ne_bytes(color)) {
            return Some(*index);
        }
        let index = self.search(color).or_else(|| self.add(color))?;
        self.answers.insert(u32::from_ne_bytes(color), index);
        Some(index)
    }

    /// Works as [`Palette::index`] does, but a full palette may answer with an entry that is twice as far off.
    pub(super) fn rough_index(&mut self, color: Rgba) -> Option<u8> {
        let (nearest, cost) = self.nearest(color, self.colors.len())?;
        if cost <= self.tolerance {
            return Some(nearest);
        }
        let near_enough = (cost <= 2 * self.tolerance).then_some(nearest);
        self.add(color).or(near_enough)
    }

    /// Works as [`Palette::index`] does until the entries below `end` are taken, and then gives the nearest of those.
    /// A palette is asked through only one of the two.
    #[cfg(feature = "gif")]
    pub fn index_below(&mut self, color: Rgba, end: u8) -> u8 {
        let key = u32::from_ne_bytes(color);
        if let Some(index) = self.answers.get(&key) {
            return *index;
        }
        let index = if self.colors.len() < end.into() {
            self.search(color).or_else(|| self.add(color))
        } else {
            self.nearest(color, end.into()).map(|(index, _)| index)
        };
        let index = index.unwrap_or_default();
        if self.answers.len() < MOST_ANSWERS {
            self.answers.insert(key, index);
        }
        index
    }

    fn add(&mut self, color: Rgba) -> Option<u8> {
        let index = self.colors.len();
        if index == CAPACITY {
            return None;
        }
        for (channel, value) in self.channels.iter_mut().zip(color) {
            channel[index] = value;
        }
        self.colors.push(color);
        Some(index as u8)
    }
}

/// A palette that no longer grows. It remembers its last answers, since all its sprites ask much the same.
pub(super) struct FixedPalette {
    palette: Palette,
    /// A colour's bytes, then its index plus one or else 0, then a bit that tells the slot is in use.
    /// Their number is a power of two.
    answers: Box<[AtomicU64]>,
}

impl FixedPalette {
    pub fn new(palette: Palette) -> Self {
        // The questions are blends of two entries, and so grow as the square of their number.
        let slots = (palette.colors.len().pow(2) / 4).next_power_of_two();
        Self {
            palette,
            answers: (0..slots).map(|_| AtomicU64::new(0)).collect(),
        }
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&*self.answers) + CAPACITY * size_of::<Rgba>()
    }

    /// A copy that may take more colours.
    pub fn to_growing(&self) -> Palette {
        self.palette.clone()
    }

    /// The nearest entry, if it is near enough.
    #[inline]
    pub fn find(&self, color: Rgba) -> Option<u8> {
        const IN_USE: u64 = 1 << 63;
        let key = u32::from_ne_bytes(color);
        let hash = FixedState::default().hash_one(key) as usize;
        let slot = &self.answers[hash & (self.answers.len() - 1)];
        let mut answer = slot.load(Ordering::Relaxed);
        if answer & IN_USE == 0 || answer as u32 != key {
            let index = self
                .palette
                .search(color)
                .map_or(0, |index| u64::from(index) + 1);
            answer = IN_USE | index << 32 | u64::from(key);
            slot.store(answer, Ordering::Relaxed);
        }
        ((answer >> 32) as u16)
            .checked_sub(1)
            .map(|index| index as u8)
    }
}

/// The colour that lies `step` of `steps` along the way.
fn mix(from: Rgba, to: Rgba, step: u32, steps: u32) -> Rgba {
    std::array::from_fn(|channel| {
        let sum = u32::from(from[channel]) * (steps - step) + u32::from(to[channel]) * step;
        ((sum + steps / 2) / steps) as u8
    })
}

/// The greatest difference in any channel.
#[inline]
fn distance(a: Rgba, b: Rgba) -> u8 {
    let apart = |at: usize| a[at].max(b[at]) - a[at].min(b[at]);
    apart(0).max(apart(1)).max(apart(2)).max(apart(3))
}
