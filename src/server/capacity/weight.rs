//! A coarse measure of a request, from what the limits count. It errs on the heavy side.

use crate::Usage;

// These put the other counts into steps of work, of which a core does about a million in 10 ms.
const STEPS_PER_SOURCE_BYTE: u64 = 24;
const STEPS_PER_CELL: u64 = 500;
const STEPS_PER_FRAME: u64 = 5000;
const PIXELS_PER_STEP: u64 = 2;
const STEPS_PER_SLOW_PIXEL: u64 = 8;
/// Light work ends at about 40 kB of source, a board of 44 by 44, 200 frames or two million pixels.
const MOST_LIGHT_STEPS: u64 = 1_000_000;

// A request holds this much once it has been read.
const THREAD_BYTES: u64 = 64 << 10;
const BYTES_PER_SOURCE_BYTE: u64 = 96;
const BYTES_PER_CELL: u64 = 400;
const BYTES_PER_STEP: u64 = 2;

// Drawing it and writing its file take this much more.
const WRITER_BYTES: u64 = 2 << 20;
const BYTES_PER_DRAWN_CELL: u64 = 2000;
const BYTES_PER_PIXEL: u64 = 2;
/// Painting in full colour needs buffers too, but works on only a part of a large picture at a time.
const BYTES_PER_PAINTED_PIXEL: u64 = 12;
const MOST_PAINTED_PIXELS: u64 = 2 << 20;

#[derive(Clone, Copy, Default)]
pub(in crate::server) struct Weight {
    /// Whether the request takes so long that others should not wait behind it.
    pub is_heavy: bool,
    /// The most memory that it needs while it runs.
    pub bytes: u64,
}

impl Weight {
    pub(super) fn of(usage: Usage) -> Self {
        let steps = total([
            (usage.steps, 1),
            (usage.source_bytes, STEPS_PER_SOURCE_BYTE),
            (usage.cells, STEPS_PER_CELL),
            (usage.frames, STEPS_PER_FRAME),
            (usage.pixels / PIXELS_PER_STEP, 1),
            (usage.slow_pixels, STEPS_PER_SLOW_PIXEL),
        ]);
        let painted_pixels = usage.pixels.min(MOST_PAINTED_PIXELS);
        let bytes = total([
            (bytes_held(usage), 1),
            (WRITER_BYTES, 1),
            (usage.cells, BYTES_PER_DRAWN_CELL),
            (usage.pixels, BYTES_PER_PIXEL),
            (painted_pixels, BYTES_PER_PAINTED_PIXEL),
        ]);
        Self {
            is_heavy: steps > MOST_LIGHT_STEPS,
            bytes,
        }
    }

    pub(super) fn at_least(self, other: Self) -> Self {
        Self {
            is_heavy: self.is_heavy || other.is_heavy,
            bytes: self.bytes.max(other.bytes),
        }
    }
}

/// The memory that a request keeps if it has to wait after this much work.
pub(super) fn bytes_held(usage: Usage) -> u64 {
    total([
        (THREAD_BYTES, 1),
        (usage.source_bytes, BYTES_PER_SOURCE_BYTE),
        (usage.cells, BYTES_PER_CELL),
        // An animation counts its steps again for each frame, but holds what they make only once.
        (usage.steps / usage.frames.max(1), BYTES_PER_STEP),
    ])
}

/// Adds up counts times their rates. It saturates, since the limits can be raised without bound.
fn total<const N: usize>(terms: [(u64, u64); N]) -> u64 {
    let products = terms.map(|(count, rate)| count.saturating_mul(rate));
    products.into_iter().fold(0, u64::saturating_add)
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;
    use std::ops::ControlFlow;
    use std::rc::Rc;

    use super::*;
    use crate::{Format, Options};

    /// Drawing stops as soon as the answer is known.
    fn is_heavy(source: &str, format: Format) -> bool {
        let is_heavy = Rc::new(Cell::new(false));
        let seen = Rc::clone(&is_heavy);
        let watcher = move |usage| {
            seen.set(Weight::of(usage).is_heavy);
            match seen.get() {
                true => ControlFlow::Break(()),
                false => ControlFlow::Continue(()),
            }
        };
        let draw = || crate::parse(source)?.render(format, &Options::new());
        let drawn = crate::watched(watcher, draw);
        assert_eq!(drawn.is_err(), is_heavy.get(), "{source}");
        is_heavy.get()
    }

    #[test]
    fn everyday_diagrams_are_light() {
        for (more, format) in [
            ("scale=2", Format::Png),
            ("scale=2 orientation=diamond", Format::Png),
            ("arrows=a1--k11", Format::Png),
            ("lines='a1--k11 a2--k2 c1--c9'", Format::Svg),
            ("moves='a1 k11 f6'", Format::Gif),
            ("moves='a1 k11 f6'", Format::Html),
        ] {
            let source = format!("size=11 contents='R 1:a2--k4' {more}");
            assert!(!is_heavy(&source, format), "{source}");
        }
    }

    #[test]
    fn each_count_can_make_a_request_heavy() {
        let long_alt = format!("size=2 alt={}", "a".repeat(50_000));
        let many_arrows = format!("size=2 arrows='{}'", "a1--b2 ".repeat(300));
        let many_frames = format!("size=2 game='a1 {}'", "pass ".repeat(300));
        for (source, format) in [
            (long_alt.as_str(), Format::Svg),
            ("size=64", Format::Svg),
            (&many_arrows, Format::Svg),
            (&many_frames, Format::Gif),
            ("size=2 scale=50", Format::Png),
        ] {
            assert!(is_heavy(source, format), "{source:.40}");
        }
    }
}
