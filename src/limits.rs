//! How much one diagram may ask for. Each limit is checked before the work is done, and its count goes to the
//! thread's [watcher](crate::watched).

use crate::cancel;
use crate::source::{Diagnostic, Result};

/// The code of every error about a limit.
pub(crate) const LIMIT: &str = "limit";
pub(crate) const MAX_NESTING: usize = 32;
pub(crate) const MAX_FONT_BYTES: u64 = 32 << 20;
/// Drawing a line across one large cell costs about as much as writing this many cells.
pub(crate) const WORK_PER_LINE_CELL: u64 = 4000;

/// Whatever `max_side` says: beyond these, coordinates overflow and memory runs out.
const LONGEST_SIDE: u64 = 100_000;
const MOST_CELLS: u64 = 4_000_000;
const DEFAULT_SIDE: u32 = 128;
const DEFAULT_WORK: u64 = 20_000_000;

/// The limits that can be changed.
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
    /// Who reads the errors about these limits: [`Audience::Library`].
    pub audience: Audience,
}

/// Who reads an error about a limit. Its hint tells them how they can raise the limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Audience {
    /// A programmer, who can set a field of [`Limits`].
    Library,
    /// An author, who can change a setting.
    Settings,
    /// A user of the program, who can give a flag.
    CommandLine,
    /// A visitor to a service, who can only ask for less.
    Web,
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
        audience: Audience::Library,
    };

    pub(crate) fn check_size(&self, rows: u64, cols: u64) -> Result<()> {
        for (given, what) in [(rows, "rows"), (cols, "columns")] {
            let asked = || match given {
                u64::MAX => format!("the board has over 10^19 {what}"),
                _ => format!("the board has {given} {what}"),
            };
            if given > self.max_side.into() {
                return Err(self.over_limit(&asked(), self.max_side.into(), "max_side"));
            }
            if given > LONGEST_SIDE {
                return Err(over_fixed_limit(&asked(), LONGEST_SIDE));
            }
        }
        let cells = rows * cols;
        if cells > MOST_CELLS {
            return Err(over_fixed_limit(
                &format!("the board has {cells} cells"),
                MOST_CELLS,
            ));
        }
        cancel::count(|usage| usage.cells = usage.cells.max(cells))
    }

    pub(crate) fn check_source(&self, bytes: usize) -> Result<()> {
        self.check_bytes(bytes, || format!("the diagram's source has {bytes} bytes"))
    }

    /// Checks a link that has come to `bytes` so far.
    pub(crate) fn check_inflated(&self, bytes: usize) -> Result<()> {
        self.check_bytes(bytes, || {
            format!("the link inflates to {bytes} bytes or more")
        })
    }

    fn check_bytes(&self, bytes: usize, asked: impl FnOnce() -> String) -> Result<()> {
        if bytes > self.max_source {
            return Err(self.over_limit(&asked(), self.max_source as u64, "max_source"));
        }
        cancel::count(|usage| usage.source_bytes = usage.source_bytes.max(bytes as u64))
    }

    #[cfg(feature = "png")]
    pub(crate) fn check_pixels(&self, pixels: u64) -> Result<()> {
        if pixels > self.max_pixels {
            let asked = format!("the picture has {pixels} pixels");
            return Err(self.over_limit(&asked, self.max_pixels, "max_pixels"));
        }
        cancel::count(|usage| usage.pixels = usage.pixels.max(pixels))
    }

    pub(crate) fn work(&self) -> Work {
        Work {
            spent: 0,
            limits: *self,
        }
    }

    fn most_work(&self) -> u64 {
        let side = u64::from(self.max_side).clamp(DEFAULT_SIDE.into(), LONGEST_SIDE);
        DEFAULT_WORK * side / u64::from(DEFAULT_SIDE)
    }

    /// `field` is the one that raises the limit.
    fn over_limit(&self, asked: &str, limit: u64, field: &str) -> Diagnostic {
        let hint = match self.audience {
            Audience::Library if !cfg!(feature = "in-browser") => {
                format!("`Limits::{field}` raises this limit")
            }
            Audience::Library | Audience::Settings => {
                format!("the setting {} raises this limit", field.replace('_', "-"))
            }
            Audience::CommandLine => format!("--{} raises this limit", field.replace('_', "-")),
            Audience::Web => {
                "ask for less; only whoever runs this service can raise the limit".into()
            }
        };
        over_fixed_limit(asked, limit).with_hint(hint)
    }
}

/// The account of one diagram's work, in cells visited.
pub(crate) struct Work {
    pub spent: u64,
    limits: Limits,
}

impl Work {
    /// Counts steps that reading or drawing is about to take.
    pub fn charge(&mut self, steps: u64) -> Result<()> {
        self.spent = self.spent.saturating_add(steps);
        let allowed = self.limits.most_work();
        if self.spent > allowed {
            let asked = format!("the diagram needs {} steps of work", self.spent);
            return Err(self.limits.over_limit(&asked, allowed, "max_side"));
        }
        cancel::count(|usage| usage.steps = usage.steps.saturating_add(steps))
    }
}

const MOST_FRAMES: usize = 2000;

/// A game's tree has a node for each move of each line.
pub(crate) fn check_nodes(nodes: usize) -> Result<()> {
    const MOST_NODES: usize = 200_000;
    if nodes > MOST_NODES {
        return Err(over_fixed_limit(
            &format!("the game has {nodes} nodes or more"),
            MOST_NODES as u64,
        ));
    }
    Ok(())
}

pub(crate) fn check_frames(frames: usize) -> Result<()> {
    if frames > MOST_FRAMES {
        let problem = over_fixed_limit(
            &format!("the animation has {frames} frames"),
            MOST_FRAMES as u64,
        );
        return Err(problem.with_hint("`upto` stops it earlier"));
    }
    cancel::count(|usage| usage.frames = usage.frames.max(frames as u64))
}

pub(crate) fn over_fixed_limit(asked: &str, limit: u64) -> Diagnostic {
    Diagnostic::new(LIMIT, format!("{asked}, over the limit of {limit}"))
        .with_hint("this limit cannot be raised")
}
