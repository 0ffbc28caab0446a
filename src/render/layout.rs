//! Where a picture has its cells.

use crate::board::{Board, Cell};
use crate::diagram::Diagram;
use crate::drawing::{Canvas, Lattice, Place, Point};
use crate::options::Options;
use crate::output::Format;
use crate::source::Result;

/// The places of a picture's cells, in pixels from its top left corner.
///
/// ```
/// use hexboard::{Format, Options};
/// let layout = hexboard::parse("size=5")?.layout(Format::Svg, &Options::new())?;
/// let cell = "c3".parse()?;
/// let (x, y) = layout.center(cell).unwrap();
/// assert_eq!(layout.cell_at(x + 15.0, y), Some(cell));
/// assert_eq!(layout.cell_at(0.0, 0.0), None);
/// # Ok::<(), hexboard::Diagnostic>(())
/// ```
#[derive(Clone, Debug)]
pub struct Layout {
    board: Board,
    canvas: Canvas,
    lattice: Lattice,
    /// How the picture is fitted to its pixels, if its cells lie on whole ones.
    #[cfg(feature = "png")]
    fitting: Option<crate::drawing::Fitting>,
    /// The centre of a1, in drawing units.
    centre_of_a1: Point,
}

impl Diagram {
    /// Where [`Diagram::render`] puts the cells, with the same arguments. Formats that are no picture count as SVG.
    pub fn layout(&self, format: Format, options: &Options) -> Result<Layout> {
        let diagram = self.with(options)?;
        let drawing = match format {
            #[cfg(feature = "png")]
            Format::Png => diagram.raster_drawing()?,
            #[cfg(feature = "gif")]
            Format::Gif => diagram.animation()?.last,
            _ => diagram.vector_drawing()?,
        };
        let centre_of_a1 = drawing.centres(diagram.board()).next().unwrap_or_default();
        Ok(Layout {
            board: diagram.board().clone(),
            canvas: drawing.canvas,
            lattice: drawing.style.lattice,
            #[cfg(feature = "png")]
            fitting: drawing.style.lattice.is_snapped.then(|| drawing.fitting()),
            centre_of_a1,
        })
    }
}

impl Layout {
    /// The centre of `cell`, as x and y. `None` for a cell that is hidden or off the board.
    pub fn center(&self, cell: Cell) -> Option<(f64, f64)> {
        self.shown(cell)?;
        let from_a1 = self.lattice.centre(Place {
            col: cell.col() as i32,
            row: cell.row() as i32,
        });
        let centre = self.centre_of_a1 + from_a1;
        #[cfg(feature = "png")]
        let centre = self
            .fitting
            .map_or(centre, |fitting| fitting.nearest(centre));
        let from_corner = centre - self.canvas.view.min;
        let pixel = self.units_per_pixel();
        Some((
            f64::from(from_corner.x) / pixel,
            f64::from(from_corner.y) / pixel,
        ))
    }

    /// The visible cell whose hexagon holds that point.
    pub fn cell_at(&self, x: f64, y: f64) -> Option<Cell> {
        let is_inside = (0.0..=f64::from(self.canvas.width)).contains(&x)
            && (0.0..=f64::from(self.canvas.height)).contains(&y);
        if !is_inside {
            return None;
        }
        let pixel = self.units_per_pixel();
        let from_a1 = self.canvas.view.min + Point::near(x * pixel, y * pixel) - self.centre_of_a1;
        // Rounding the column and the row apart can miss by one, so the nearest centre round there decides.
        let rough = self.lattice.place_near(from_a1);
        let places = (-1..=1).flat_map(|down| {
            (-1..=1).map(move |across| Place {
                col: rough.x + across,
                row: rough.y + down,
            })
        });
        let Place { col, row } =
            places.min_by_key(|place| (self.lattice.centre(*place) - from_a1).length() as i64)?;
        self.shown(Cell::new(col.try_into().ok()?, row.try_into().ok()?))
    }

    /// The centre of a1 and the steps from there to b1 and to a2, each as x and y in widths of the picture.
    pub(crate) fn lattice_in_widths(&self) -> [[f64; 2]; 3] {
        let width = f64::from(self.canvas.view.size().x);
        let first = self.centre_of_a1 - self.canvas.view.min;
        [first, self.lattice.across, self.lattice.down]
            .map(|way| [way.x, way.y].map(|units| f64::from(units) / width))
    }

    fn shown(&self, cell: Cell) -> Option<Cell> {
        self.board
            .get(cell)
            .filter(|spot| !spot.hidden)
            .and(Some(cell))
    }

    fn units_per_pixel(&self) -> f64 {
        f64::from(self.canvas.view.size().x) / f64::from(self.canvas.width)
    }
}
