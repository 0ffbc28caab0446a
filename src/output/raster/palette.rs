//! Fits a picture's colours into 256. The result depends on that picture alone.

use foldhash::{HashMap, HashMapExt};

use super::Rgba;

/// How far a channel of a blended colour may move: the first that fits is used.
const TOLERANCES: [u8; 2] = [6, 12];
const CAPACITY: usize = 256;

pub(super) struct Palette {
    pub colors: Vec<Rgba>,
    /// By a colour's bytes as one number, which hashes faster.
    known: HashMap<u32, u8>,
    tolerance: u8,
}

impl Palette {
    /// Runs `index_all` with a palette that holds the `flat` colours exactly, until one does not overflow.
    pub fn fit<T>(
        flat: impl Iterator<Item = Rgba> + Clone,
        mut index_all: impl FnMut(&mut Self) -> Option<T>,
    ) -> Option<(Vec<Rgba>, T)> {
        TOLERANCES.into_iter().find_map(|tolerance| {
            let mut palette = Self {
                colors: Vec::with_capacity(CAPACITY),
                known: HashMap::with_capacity(2 * CAPACITY),
                tolerance: 0,
            };
            flat.clone().try_for_each(|color| palette.index(color).map(drop))?;
            palette.tolerance = tolerance;
            index_all(&mut palette).map(|indexed| (palette.colors, indexed))
        })
    }

    /// `None` once the palette is full.
    #[inline]
    pub fn index(&mut self, color: Rgba) -> Option<u8> {
        self.known.get(&u32::from_ne_bytes(color)).copied().or_else(|| self.add(color))
    }

    fn add(&mut self, color: Rgba) -> Option<u8> {
        // What is opaque stays so: a page must not show through the board.
        let alpha_tolerance = if color[3] == 255 { 0 } else { self.tolerance };
        let limits = [self.tolerance, self.tolerance, self.tolerance, alpha_tolerance];
        let is_near =
            |other: &Rgba| (0..4).fold(true, |near, at| near & (color[at].abs_diff(other[at]) <= limits[at]));
        // Testing a block at a time, with no early exit inside it, compiles to vector instructions.
        let block = self
            .colors
            .chunks(16)
            .position(|block| block.iter().fold(false, |any, other| any | is_near(other)));
        let index = match block {
            Some(block) => block * 16 + self.colors[block * 16..].iter().position(is_near)?,
            None => {
                self.colors.push(color);
                self.colors.len() - 1
            }
        };
        let index = u8::try_from(index).ok()?;
        self.known.insert(u32::from_ne_bytes(color), index);
        Some(index)
    }
}
