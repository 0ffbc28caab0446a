//! Frames on one canvas, each as the few windows in which it differs from the last.

mod window;

use super::geometry::{Point, Rect};
use super::layout::Drawing;
use crate::board::Board;
use crate::options::Look;
use crate::source::Result;
use crate::theme::Color;

/// Past this many changes, one window over all of them is quicker.
pub(crate) const MOST_WINDOWS: usize = 12;
const WORK_PER_CELL: u64 = 12;
const WORK_PER_SHADED_CELL: u64 = 40;
const WORK_PER_ITEM: u64 = 120;
const DARK_PAGE: Color = Color::new([0x1e; 3]);

/// A part of a frame.
pub(crate) struct Window {
    /// The pixel of its top left corner.
    pub corner: Point,
    pub drawing: Drawing,
}

pub(crate) struct Frame {
    pub windows: Vec<Window>,
    /// The pixels that hold them all.
    pub bounds: Rect,
}

pub(crate) struct Animation {
    pub frames: Vec<Frame>,
    /// The whole last frame.
    pub last: Drawing,
    look: Look,
    /// In pixels.
    size: Point,
}

impl Frame {
    pub fn pixels(&self) -> u64 {
        area(self.bounds)
    }

    /// What painting it costs besides its pixels, in steps of work. It tells where cells are tiny.
    pub fn work(&self) -> u64 {
        self.windows
            .iter()
            .map(|window| window.drawing.painting_work())
            .sum()
    }
}

impl Drawing {
    /// As [`Frame::work`], for one window.
    pub fn painting_work(&self) -> u64 {
        let mut work = self.items.len() as u64 * WORK_PER_ITEM;
        for (_, patch) in self.ground.visible() {
            work += patch.tint.map_or(WORK_PER_CELL, |_| WORK_PER_SHADED_CELL);
        }
        work
    }
}

fn area(pixels: Rect) -> u64 {
    pixels.size().x as u64 * pixels.size().y as u64
}

impl Animation {
    /// With no frame yet, on a canvas that holds each of `boards`.
    pub fn new(boards: [&Board; 2], look: &Look) -> Result<Self> {
        let look = Look {
            background: look.background.or(Some(Some(page_color(look)))),
            ..look.clone()
        };
        let [one, other] = boards;
        let last = Drawing::raster(one, &look)?;
        let one_size = last.canvas.size();
        let other_size = Drawing::raster(other, &look)?.canvas.size();
        let size = Point::new(one_size.x.max(other_size.x), one_size.y.max(other_size.y));
        Ok(Self {
            frames: Vec::new(),
            last,
            look,
            size,
        })
    }

    pub fn push(&mut self, board: &Board, heading: Option<String>) -> Result<&Frame> {
        self.look.heading = heading;
        let mut next = Drawing::raster(board, &self.look)?;
        next.canvas = next.canvas.grown_to(self.size);
        let whole = Rect {
            min: Point::ORIGIN,
            max: self.size,
        };
        let is_fresh = self.frames.is_empty()
            || next.canvas.view != self.last.canvas.view
            || next.ground.cols != self.last.ground.cols;
        let mut windows = if is_fresh {
            vec![whole]
        } else {
            next.changes_from(&self.last)
        };
        // A pass changes nothing, and a frame cannot be empty.
        let one_pixel = Rect {
            min: Point::ORIGIN,
            max: Point::new(1, 1),
        };
        let bounds = windows
            .iter()
            .copied()
            .reduce(Rect::union)
            .unwrap_or(one_pixel);
        let painted: u64 = windows.iter().copied().map(area).sum();
        if windows.len() > MOST_WINDOWS || painted > area(bounds) {
            windows = vec![bounds];
        }
        let windows = windows
            .into_iter()
            .map(|window| Window {
                corner: window.min,
                drawing: next.excerpt(window),
            })
            .collect();
        self.last = next;
        self.frames.push(Frame { windows, bounds });
        Ok(&self.frames[self.frames.len() - 1])
    }
}

/// The background where none is asked for, since a GIF has no soft edges against a transparent page.
fn page_color(look: &Look) -> Color {
    let theme = &look.theme.0;
    let has_dark_cells = theme.cell.contrast(Color::WHITE) > theme.cell.contrast(DARK_PAGE);
    let plain = if has_dark_cells {
        DARK_PAGE
    } else {
        Color::WHITE
    };
    theme.background.or(theme.paper).unwrap_or(plain)
}
