//! Lays a board out. This is the only place that knows geometry and colour.

#[cfg(feature = "gif")]
mod animation;
mod blends;
mod canvas;
mod coordinates;
mod describe;
mod edges;
mod geometry;
mod ground;
mod hatching;
mod lattice;
mod lines;
mod marks;
mod notice;
mod piece;
mod scene;
mod style;
mod text;

#[cfg(feature = "gif")]
pub(crate) use animation::{Animation, Frame};
pub(crate) use blends::Blend;
pub(crate) use canvas::Canvas;
pub(crate) use describe::alt_text;
pub(crate) use geometry::{Path, Point, Rect, Segment, UNITS_PER_PIXEL};
pub(crate) use ground::{Ground, Patch};
pub(crate) use lattice::Lattice;
pub(crate) use notice::notice;
pub(crate) use piece::{Piece, Symbol};
pub(crate) use scene::{Ink, Layer, NO_ZOOM, Scene, Shape};
pub(crate) use style::Style;

use crate::board::{Board, Cell, Side, Sides, extent};
use crate::options::{Values, Zoom};
use crate::source::Result;
use crate::theme::{Color, Tint};

/// A picture with every decision made.
pub(crate) struct Drawing {
    pub canvas: Canvas,
    pub style: Style,
    pub ground: Ground,
    /// Stones, labels and coordinates. None touches another.
    pub pieces: Vec<(Point, Piece)>,
    /// The areas of lines and arrows.
    lines: Vec<(Color, Path)>,
}

impl Drawing {
    /// For vector formats.
    pub fn exact(board: &Board, values: &Values) -> Result<Self> {
        Self::new(board, values, Lattice::exact(values.orientation))
    }

    /// For raster formats: snapped to whole pixels where that is invisible.
    #[cfg(feature = "png")]
    pub fn raster(board: &Board, values: &Values) -> Result<Self> {
        /// Beyond this, `f32` no longer holds every drawing unit.
        const FARTHEST_PIXEL: f64 = (1 << 17) as f64;
        let snapped = match values.zoom {
            Zoom::Cell(pixels)
                if pixels * f64::from(board.rows() + board.cols() + 8) < FARTHEST_PIXEL =>
            {
                Lattice::snapped(values.orientation, pixels)
            }
            _ => None,
        };
        Self::new(
            board,
            values,
            snapped.unwrap_or_else(|| Lattice::exact(values.orientation)),
        )
    }

    fn new(board: &Board, values: &Values, lattice: Lattice) -> Result<Self> {
        let style = Style::new(values, lattice);
        let (mut ground, mut pieces, mut lines) = (Ground::default(), Vec::new(), Vec::new());
        if let Some((first, last)) = extent(board.visible().map(|(cell, _)| cell)) {
            ground = Ground {
                cols: (last.col() - first.col() + 1) as i32,
                rows: (last.row() - first.row() + 1) as i32,
                patches: Vec::with_capacity(board.size().area()),
            };
            pieces.reserve(64);
            for (x, y) in ground.places() {
                let cell = Cell::new(first.col() + x as u32, first.row() + y as u32);
                let patch = patch(board, cell, values);
                let spot = board.spot(cell);
                if let Some(patch) = patch.filter(|_| spot.stone.is_some() || spot.label.is_some())
                {
                    let piece =
                        Piece::on_cell(spot, board.last_move == Some(cell), patch, values, &style);
                    pieces.push((lattice.centre((x, y)), piece));
                }
                ground.patches.push(patch);
            }
            lines = lines::areas(board, first, values, &style);
            pieces.extend(coordinates::place(&ground, first, board.coords, &style));
        }
        let canvas = Canvas::around(ink_bounds(&ground, &pieces, &style), values.zoom, &style)?;
        Ok(Self {
            canvas,
            style,
            ground,
            pieces,
            lines,
        })
    }

    /// Whether no pixel is shared by a piece and the grid, or by a cell's edge and a cell that it does not touch.
    pub fn parts_keep_to_their_own_pixels(&self) -> bool {
        let Style {
            lattice,
            grid_width,
            edge_reach,
            ..
        } = self.style;
        let diagonal = f64::from(UNITS_PER_PIXEL) * 2_f64.sqrt();

        let round_pieces = f64::from(lattice.cell - grid_width) / 2.0 - self.style.piece_reach();
        let round_edges = (lattice.units(0.5) - 2.0 * f64::from(edge_reach)) / 3_f64.sqrt();
        lattice.is_snapped
            && self.lines.is_empty()
            && round_pieces
                .min(round_edges)
                .min(lattice.units(coordinates::GAP))
                > 1.5 * diagonal
    }

    /// The inks that can meet in it, if it has these `tints`. The first is the background.
    pub fn blends(&self, tints: &[Tint]) -> Vec<Blend> {
        let lines = self
            .lines
            .iter()
            .take(16)
            .map(|(color, _)| [Some(self.style.cell), Some(*color)]);
        blends::of(&self.style, tints)
            .into_iter()
            .chain(lines)
            .collect()
    }

    /// The centre of each cell of the board that this draws, hidden ones too, row by row.
    pub fn centres(&self, board: &Board) -> impl Iterator<Item = Point> {
        let first = extent(board.visible().map(|(cell, _)| cell))
            .map_or(Cell::new(0, 0), |(first, _)| first);
        board
            .size()
            .cells()
            .map(move |cell| self.style.lattice.centre(ground::place_of(cell, first)))
    }

    pub fn scene(&self) -> Scene {
        let mut scene = Scene::roomy();
        if let Some(background) = self.style.background {
            let mut page = Path::default();
            page.polygon(self.canvas.view.corners());
            scene.path(scene::Stage::Ground, Ink::fill(background), page);
        }
        self.ground.draw(&self.style, &mut scene);
        self.lines.iter().for_each(|(color, area)| {
            scene.path(scene::Stage::Lines, Ink::fill(*color), area.clone())
        });
        self.pieces
            .iter()
            .for_each(|(at, piece)| piece.draw(*at, &self.style, &mut scene));
        scene
    }
}

fn patch(board: &Board, cell: Cell, values: &Values) -> Option<Patch> {
    let spot = board.spot(cell);
    let lies_on = [
        cell.row() == 0,
        cell.col() == board.cols() - 1,
        cell.row() == board.rows() - 1,
        cell.col() == 0,
    ];
    let tint = spot.shade.map(|shade| values.theme.0.tint(shade));
    (!spot.hidden).then(|| Patch {
        tint,
        edges: board.edges.among(lies_on),
    })
}

/// The box round all that is drawn.
fn ink_bounds(ground: &Ground, pieces: &[(Point, Piece)], style: &Style) -> Rect {
    let point = |at: Point| Rect::around(at, Point::ORIGIN);
    let plain = style
        .lattice
        .grown_corners(f64::from(style.grid_width) / 2.0)
        .map(point)
        .into_iter()
        .fold(point(Point::ORIGIN), Rect::union);
    let banded = style.lattice.grown_corners(style.edge_reach.into());
    let bands = Side::ALL.map(|side| {
        (0..3)
            .map(|step| point(banded[(edges::first_corner(side) + step) % 6]))
            .fold(plain, Rect::union)
    });
    let cells = ground.visible().map(|(place, patch)| {
        let Rect { min, max } = match patch.edges {
            Sides::NONE => plain,
            edges => edges
                .iter()
                .map(|side| bands[side as usize])
                .fold(plain, Rect::union),
        };
        let centre = style.lattice.centre(place);
        Rect {
            min: centre + min,
            max: centre + max,
        }
    });
    let coordinates = pieces.iter().filter_map(|(at, piece)| match piece {
        Piece {
            on: None,
            symbol: Some((Symbol::Text(text), _)),
            ..
        } => Some(text.bounds(*at)),
        _ => None,
    });
    cells
        .chain(coordinates)
        .reduce(Rect::union)
        .unwrap_or(point(Point::ORIGIN))
}
