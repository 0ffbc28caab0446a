//! How much one diagram may ask for. Each limit is checked before the work is done.

use crate::source::{Diagnostic, Result};

/// The code of every refusal made here.
pub(crate) const LIMIT: &str = "limit";
pub(crate) const MAX_NESTING: usize = 32;

/// Whatever `max_side` says: beyond these, coordinates overflow and memory runs out.
const LONGEST_SIDE: u64 = 100_000;
const MOST_CELLS: u64 = 4_000_000;
const DEFAULT_SIDE: u32 = 128;
const DEFAULT_WORK: u64 = 20_000_000;

/// The limits that can be changed. A refusal names the flag for each: `--max-side` is `max_side`.
///
/// ```
/// let mut limits = hexboard::Limits::default();
/// limits.max_side = 200;
/// let options = hexboard::Options::new().with_limits(limits);
/// assert!(hexboard::parse_with("size=2x200", &options).is_ok());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Limits {
    /// Rows, and columns, of a board: 128. The work allowed for one diagram grows with it.
    pub max_side: u32,
    /// Pixels in a PNG, or drawn by all of a GIF's frames: 50 million.
    pub max_pixels: u64,
    /// Bytes in one diagram's source: 1 MiB.
    pub max_source: usize,
    /// In place of what `max_side` allows.
    pub(crate) max_work: Option<u64>,
}

impl Default for Limits {
    fn default() -> Self {
        Self::DEFAULT
    }
}

impl Limits {
    pub(crate) const DEFAULT: Self = Self {
        max_side: DEFAULT_SIDE,
        max_pixels: 50_000_000,
        max_source: 1 << 20,
        max_work: None,
    };

    /// These limits, tightened so that reading a diagram takes little.
    #[cfg(feature = "cli")]
    pub(crate) fn tightened(self, side: u32, source: usize, work: u64) -> Self {
        Self {
            max_side: self.max_side.min(side),
            max_source: self.max_source.min(source),
            max_work: Some(work),
            ..self
        }
    }

    /// The cells of the largest board allowed.
    #[cfg(feature = "cli")]
    pub(crate) fn most_cells(&self) -> u64 {
        u64::from(self.max_side).pow(2).min(MOST_CELLS)
    }

    pub(crate) fn check_size(&self, rows: u64, cols: u64) -> Result<()> {
        for (given, what) in [(rows, "rows"), (cols, "columns")] {
            let amount = || {
                if given == u64::MAX {
                    format!("over 10^19 {what}")
                } else {
                    format!("{given} {what}")
                }
            };
            if given > self.max_side.into() {
                return Err(over_limit(
                    &format!("the board has {}", amount()),
                    self.max_side.into(),
                    "--max-side",
                ));
            }
            if given > LONGEST_SIDE {
                return Err(over_fixed_limit(
                    &format!("the board has {}", amount()),
                    LONGEST_SIDE,
                ));
            }
        }
        if rows * cols > MOST_CELLS {
            return Err(over_fixed_limit(
                &format!("the board has {} cells", rows * cols),
                MOST_CELLS,
            ));
        }
        Ok(())
    }

    pub(crate) fn check_source(&self, bytes: usize) -> Result<()> {
        if bytes <= self.max_source {
            return Ok(());
        }
        Err(over_limit(
            &format!("the diagram's source has {bytes} bytes"),
            self.max_source as u64,
            "--max-source",
        ))
    }

    #[cfg(feature = "png")]
    pub(crate) fn check_pixels(&self, pixels: u64) -> Result<()> {
        if pixels <= self.max_pixels {
            return Ok(());
        }
        Err(over_limit(
            &format!("the picture has {pixels} pixels"),
            self.max_pixels,
            "--max-pixels",
        ))
    }

    pub(crate) fn work(&self) -> Work {
        let side = u64::from(self.max_side).clamp(DEFAULT_SIDE.into(), LONGEST_SIDE);
        Work {
            spent: 0,
            allowed: self
                .max_work
                .unwrap_or(DEFAULT_WORK * side / u64::from(DEFAULT_SIDE)),
        }
    }
}

/// The account of one diagram's work, in cells visited.
pub(crate) struct Work {
    pub spent: u64,
    allowed: u64,
}

impl Work {
    pub fn charge(&mut self, steps: u64) -> Result<()> {
        self.spent = self.spent.saturating_add(steps);
        if self.spent <= self.allowed {
            return Ok(());
        }
        Err(over_limit(
            &format!("the diagram needs {} steps of work", self.spent),
            self.allowed,
            "--max-side",
        ))
    }
}

#[cfg(feature = "gif")]
pub(crate) fn check_frames(frames: usize) -> Result<()> {
    const MOST_FRAMES: usize = 2000;
    if frames <= MOST_FRAMES {
        return Ok(());
    }
    Err(over_fixed_limit(
        &format!("the animation has {frames} frames"),
        MOST_FRAMES as u64,
    )
    .with_hint("`upto` stops it earlier"))
}

pub(crate) fn over_limit(asked: &str, limit: u64, flag: &str) -> Diagnostic {
    over_fixed_limit(asked, limit).with_hint(format!("{flag} raises this limit"))
}

pub(crate) fn over_fixed_limit(asked: &str, limit: u64) -> Diagnostic {
    Diagnostic::new(LIMIT, format!("{asked}, over the limit of {limit}"))
        .with_hint("no flag raises this limit")
}
