//! Frames on one canvas, each as the few windows in which it differs from the last.

use foldhash::HashSet;

use super::Drawing;
use super::canvas::Canvas;
use super::geometry::{Point, Rect};
use super::ground::Ground;
use super::piece::Piece;
use crate::board::Board;
use crate::options::Values;
use crate::source::Result;
use crate::theme::Color;

/// Past this many changes, one window over all of them is quicker.
const MOST_WINDOWS: usize = 12;
const DARK_PAGE: Color = Color([0x1e; 3]);

pub(crate) struct Frame {
    /// Each with the pixel of its top left corner.
    pub windows: Vec<(Point, Drawing)>,
    /// The pixels that hold them all.
    pub bounds: Rect,
}

pub(crate) struct Animation {
    pub frames: Vec<Frame>,
    /// The whole last frame.
    pub last: Drawing,
    values: Values,
    size: (u32, u32),
}

impl Frame {
    pub fn pixels(&self) -> u64 {
        self.bounds.size().x as u64 * self.bounds.size().y as u64
    }
}

impl Animation {
    /// With no frame yet, on a canvas that holds each of `boards`.
    pub fn new(boards: [&Board; 2], values: &Values) -> Result<Self> {
        // A GIF has no soft edges against a transparent page.
        let look = &values.theme.0;
        let page = if look.cell.contrast(Color::WHITE) > look.cell.contrast(DARK_PAGE) {
            DARK_PAGE
        } else {
            Color::WHITE
        };
        let values = Values {
            background: values.background.or(Some(look.background.or(Some(page)))),
            ..values.clone()
        };
        let (last, other) = (
            Drawing::raster(boards[0], &values)?,
            Drawing::raster(boards[1], &values)?.canvas,
        );
        let size = (
            last.canvas.width.max(other.width),
            last.canvas.height.max(other.height),
        );
        Ok(Self {
            frames: Vec::new(),
            last,
            values,
            size,
        })
    }

    pub fn push(&mut self, board: &Board) -> Result<&Frame> {
        let mut next = Drawing::raster(board, &self.values)?;
        next.canvas = next.canvas.grown_to(self.size);
        let whole = Rect {
            min: Point::ORIGIN,
            max: Point {
                x: self.size.0 as i32,
                y: self.size.1 as i32,
            },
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
        let bounds = windows.iter().copied().reduce(Rect::union).unwrap_or(Rect {
            min: Point::ORIGIN,
            max: Point { x: 1, y: 1 },
        });
        if windows.len() > MOST_WINDOWS {
            windows = vec![bounds];
        }
        let windows = windows
            .into_iter()
            .map(|window| (window.min, next.excerpt(window)))
            .collect();
        self.last = next;
        self.frames.push(Frame { windows, bounds });
        Ok(&self.frames[self.frames.len() - 1])
    }
}

impl Drawing {
    /// In pixels.
    fn changes_from(&self, old: &Self) -> Vec<Rect> {
        let lattice = &self.style.lattice;
        // Both lists are in the board's order, so what they start and end with can be passed over.
        let start = self
            .pieces
            .iter()
            .zip(&old.pieces)
            .take_while(|(new, old)| new == old)
            .count();
        let end = self.pieces[start..]
            .iter()
            .rev()
            .zip(old.pieces[start..].iter().rev())
            .take_while(|(new, old)| new == old)
            .count();
        let [new_pieces, old_pieces]: [HashSet<&(Point, Piece)>; 2] = [self, old].map(|drawing| {
            drawing.pieces[start..drawing.pieces.len() - end]
                .iter()
                .collect()
        });
        let mut pieces: Vec<Point> = new_pieces
            .symmetric_difference(&old_pieces)
            .map(|(at, _)| *at)
            .collect();
        pieces.sort_by_key(|at| (at.y, at.x));
        pieces.dedup();

        // A line's gap and an arrow's head move with a stone, and reach past it.
        let piece_reach = if self.lines.is_empty() {
            self.style.piece_reach()
        } else {
            lattice.units(0.95)
        };
        let patches = self
            .ground
            .places()
            .filter(|place| self.ground.get(*place) != old.ground.get(*place))
            .map(|place| (lattice.centre(place), lattice.units(0.85)));
        let changes = pieces
            .into_iter()
            .map(|at| (at, piece_reach))
            .chain(patches);
        changes
            .map(|(at, reach)| {
                self.canvas
                    .pixels_under(Rect::around(at, Point::near(reach, reach)))
            })
            .collect()
    }

    /// The same picture in a window of pixels, with only the parts that can show there.
    fn excerpt(&self, window: Rect) -> Self {
        let (lattice, mut canvas) = (&self.style.lattice, self.canvas.window(window));
        let reach = Point {
            x: lattice.cell,
            y: lattice.cell,
        };
        let near = Rect {
            min: canvas.view.min - reach,
            max: canvas.view.max + reach,
        };
        let places = Rect::holding(near.corners().map(|corner| lattice.place_near(corner)))
            .unwrap_or(window);
        let first = (places.min.x.max(0), places.min.y.max(0));
        let (cols, rows) = (
            (places.max.x + 1).min(self.ground.cols) - first.0,
            (places.max.y + 1).min(self.ground.rows) - first.1,
        );
        let patches = (0..rows)
            .flat_map(|y| (0..cols).map(move |x| self.ground.get((first.0 + x, first.1 + y))));

        let shift = -lattice.centre(first);
        canvas.view = Rect {
            min: canvas.view.min + shift,
            max: canvas.view.max + shift,
        };
        Self {
            canvas,
            style: self.style,
            ground: Ground {
                cols: cols.max(0),
                rows: rows.max(0),
                patches: patches.collect(),
            },
            pieces: self
                .pieces
                .iter()
                .filter(|(at, _)| near.holds(*at))
                .map(|(at, piece)| (*at + shift, *piece))
                .collect(),
            lines: self
                .lines
                .iter()
                .map(|(color, area)| (*color, area.moved(shift)))
                .collect(),
        }
    }
}

impl Canvas {
    /// Drawing units in a pixel.
    fn pixel(&self) -> f64 {
        f64::from(self.view.size().x) / f64::from(self.width)
    }

    fn window(&self, pixels: Rect) -> Self {
        let [min, max] =
            [pixels.min, pixels.max].map(|corner| self.view.min + corner.scaled(self.pixel()));
        Self {
            view: Rect { min, max },
            width: pixels.size().x as u32,
            height: pixels.size().y as u32,
        }
    }

    fn grown_to(&self, (width, height): (u32, u32)) -> Self {
        let size = Point {
            x: width as i32,
            y: height as i32,
        };
        let min = Point {
            x: (self.width as i32 - size.x) / 2,
            y: (self.height as i32 - size.y) / 2,
        };
        self.window(Rect {
            min,
            max: min + size,
        })
    }

    /// With a pixel to spare, and at least one pixel.
    fn pixels_under(&self, area: Rect) -> Rect {
        let [min, max] =
            [area.min, area.max].map(|corner| (corner - self.view.min).scaled(1.0 / self.pixel()));
        let (width, height) = (self.width as i32, self.height as i32);
        let min = Point {
            x: (min.x - 1).clamp(0, width - 1),
            y: (min.y - 1).clamp(0, height - 1),
        };
        Rect {
            min,
            max: Point {
                x: (max.x + 1).clamp(min.x + 1, width),
                y: (max.y + 1).clamp(min.y + 1, height),
            },
        }
    }
}
