//! What the options come to: typed fields, in four groups.

use super::heat::Decimals;
use super::orientation::Orientation;
use super::words::Words;
use crate::board::{BoardShape, Edges, Interval, Player, Sides, Transform};
use crate::game::{Numbering, Numbers, Swap};
use crate::source::Passage;
use crate::theme::{Color, Colors, HeatPalette, Stones, Theme};

/// Every option's value for one diagram, once precedence has been settled.
#[derive(Clone, Default)]
pub(crate) struct Settled {
    pub board: BoardOptions,
    pub game: GameOptions,
    pub look: Look,
    pub figure: FigureOptions,
}

impl Settled {
    /// Whether there is something to draw even with no source.
    pub fn describes_a_board(&self) -> bool {
        let board = &self.board;
        board.size.is_some()
            || board.values.is_some()
            || board.extends.is_some()
            || self.game.record.is_some()
    }
}

/// What is on the board. Markup stays text here, since its meaning depends on the board's size.
#[derive(Clone, Default)]
pub(crate) struct BoardOptions {
    pub size: Option<GivenSize>,
    pub shape: Option<BoardShape>,
    pub contents: Option<Passage>,
    pub moves: Option<Passage>,
    /// The id of the diagram to start from, whose position becomes the next two.
    pub extends: Option<Passage>,
    pub base_contents: Option<Passage>,
    pub base_moves: Option<Passage>,
    pub lines: Option<Passage>,
    pub arrows: Option<Passage>,
    pub visible: Option<Passage>,
    pub values: Option<Passage>,
    pub highlight: Option<Passage>,
    pub transform: Transform,
    pub coords: Option<Sides>,
    pub edges: Option<Edges>,
}

/// Which game to show, and how much of it.
#[derive(Clone, Default)]
pub(crate) struct GameOptions {
    pub record: Option<Passage>,
    pub variation: Option<Variation>,
    /// What a record's swap means, where the author says so.
    pub swap: Option<Swap>,
    /// What a list's plain `swap` means otherwise.
    pub convention_swap: Swap,
    /// Whether SGF is read as Hex whatever it says it is.
    pub reads_any_game: bool,
    pub upto: Option<usize>,
    pub span: Option<GivenSpan>,
    pub turn: Option<Turn>,
    pub numbers: Numbers,
    pub numbers_from: Option<usize>,
    pub marks_last_move: Option<bool>,
    /// The delay between an animation's frames, in milliseconds.
    pub delay: Option<u16>,
}

/// How the board is drawn.
#[derive(Clone, Default)]
pub(crate) struct Look {
    pub orientation: Orientation,
    /// The players' colours, in place of the theme's.
    pub colors: Option<Colors>,
    pub theme: Theme,
    /// The stones' shape, in place of the theme's.
    pub stones: Option<Stones>,
    /// A heat map's palette, in place of the theme's.
    pub palette: Option<HeatPalette>,
    /// The values at the palette's ends, in place of the least and the greatest.
    pub range: Option<Interval>,
    pub decimals: Decimals,
    /// How many of a heat map's greatest values show their number, if not all do.
    pub top: Option<usize>,
    pub has_legend: Option<bool>,
    pub guides: Guides,
    pub zoom: Zoom,
    /// Whether `zoom` was given as a length on paper.
    pub is_physical: bool,
    /// A PNG's pixels to the inch.
    pub dpi: Option<u32>,
    /// The background, in place of the theme's. `Some(None)` is transparent.
    pub background: Option<Option<Color>>,
    /// Whether only the stones are drawn.
    pub is_bare: bool,
    /// The text above the board. In a diagram, its placeholders are filled.
    pub heading: Option<String>,
    /// Other headings that the picture leaves room for, so that an animation's board stands still.
    pub room_for_headings: Vec<String>,
    pub shows_warnings: bool,
    /// The line under the board that `shows_warnings` asks for. Reading the diagram sets it.
    pub warning: Option<String>,
    /// Whether an SVG file has every shape spelt out.
    pub is_plain_svg: bool,
    pub alt: Option<String>,
    pub words: Words,
    /// ASCII that an SVG or a PNG holds for programs. No option sets it, but only the editor.
    pub metadata: Option<String>,
}

/// How the picture stands in a document.
#[derive(Clone, Default)]
pub(crate) struct FigureOptions {
    pub id: Option<String>,
    pub caption: Option<String>,
    pub float: Option<Float>,
    pub steps: Option<Steps>,
    pub strict: bool,
}

impl GameOptions {
    /// The branch to take at each fork, from 1.
    pub fn branches(&self) -> &[usize] {
        self.variation
            .as_ref()
            .map_or(&[], |chosen| &chosen.branches)
    }

    /// The player that `turn` names.
    pub fn first_player(&self) -> Option<Player> {
        match self.turn? {
            Turn::Of(player) => Some(player),
            Turn::Off | Turn::On => None,
        }
    }

    pub fn numbering(&self) -> Numbering {
        Numbering {
            numbers: self.numbers,
            first_shown_as: self.numbers_from,
            hides_last_move: self.marks_last_move == Some(false),
        }
    }
}

impl Look {
    pub fn colors(&self) -> Colors {
        self.colors.unwrap_or(self.theme.0.colors)
    }

    /// Chooses between the forms of its theme, once all the options are known.
    pub(super) fn settle_theme(&mut self) {
        // A background of its own is the picture's page, and never changes.
        if matches!(self.background, Some(Some(_))) && self.theme.follows_the_page() {
            self.theme = Theme::default();
        }
        if let Some(variant) = self.theme.for_colors(self.colors()) {
            self.theme = variant;
        }
    }

    /// The resolution that a PNG states, if it has a size on paper.
    #[cfg(feature = "png")]
    pub fn png_dpi(&self) -> Option<u32> {
        self.dpi.or(self.is_physical.then_some(PIXELS_PER_INCH))
    }

    /// This look on its theme's paper, with cells of as many pixels as `dpi` calls for. An exact width stays exact.
    #[cfg(feature = "png")]
    pub fn for_png(&self) -> std::borrow::Cow<'_, Self> {
        let mut look = std::borrow::Cow::Borrowed(self);
        if self.background.is_none() && self.theme.0.paper.is_some() {
            look.to_mut().background = Some(self.theme.0.background.or(self.theme.0.paper));
        }
        if let (Zoom::Cell(pixels), Some(dpi)) = (self.zoom, self.dpi) {
            look.to_mut().zoom = Zoom::Cell(pixels * f64::from(dpi) / f64::from(PIXELS_PER_INCH));
        }
        look
    }
}

/// Aids to the eye, under the diagram's own shades.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Guides {
    pub has_dots: bool,
    pub has_rings: bool,
    pub has_three_colors: bool,
    pub has_fifth_rows: bool,
}

/// A size that the limits have yet to allow.
#[derive(Clone)]
pub(crate) struct GivenSize {
    pub rows: u64,
    pub cols: u64,
    pub place: Passage,
}

/// The first and the last of some moves, as `upto` would name them.
#[derive(Clone)]
pub(crate) struct GivenSpan {
    pub first: usize,
    pub last: usize,
    pub place: Passage,
}

/// Whether the picture says whose turn it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Turn {
    Off,
    On,
    /// It does, and this player starts `moves`. With no `moves`, this player is next.
    Of(Player),
}

/// A line through a game's tree.
#[derive(Clone)]
pub(crate) struct Variation {
    /// The branch to take at each fork, from 1.
    pub branches: Vec<usize>,
    pub place: Passage,
}

/// How large to draw, in pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Zoom {
    /// The distance between two cells' centres.
    Cell(f64),
    Width(u32),
}

pub(super) const CELL_AT_SCALE_1: f64 = 40.0;
/// The pixels in an inch, as in CSS.
pub(crate) const PIXELS_PER_INCH: u32 = 96;

impl Default for Zoom {
    fn default() -> Self {
        Self::Cell(CELL_AT_SCALE_1)
    }
}

/// Whether a reader can step through a figure's moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Steps {
    Off,
    On,
    /// The figure stops before its answer, which the reader has to ask for.
    Puzzle,
}

/// A figure's place in a document.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Float {
    Inline,
    Left,
    Right,
    Center,
}

impl Float {
    pub const fn name(self) -> &'static str {
        match self {
            Self::Inline => "inline",
            Self::Left => "left",
            Self::Right => "right",
            Self::Center => "center",
        }
    }
}
