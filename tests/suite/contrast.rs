//! Every part of a picture stands out from what lies next to it, on the pages that its theme is made for.

use hexboard::{Cell, Format, Layout, Options};

use crate::support::Image;
use crate::support::image::{Rgb, contrast};

const WHITE: Rgb = [255; 3];
const DARK_PAGES: [Rgb; 2] = [[0x0d, 0x11, 0x17], [0x31, 0x33, 0x38]];
const CELL: f64 = 100.0;
const SHADES: [&str; 9] = [
    "none", "gray", "red", "blue", "green", "yellow", "orange", "purple", "cyan",
];

struct Picture {
    image: Image,
    layout: Layout,
    look: String,
}

impl Picture {
    fn new(board: &str, look: &str) -> Self {
        let diagram = hexboard::parse(&format!("{board} {look} cell={CELL}px strict")).unwrap();
        Self {
            image: Image::decode(&diagram.to_png(&Options::new()).unwrap().data),
            layout: diagram.layout(Format::Png, &Options::new()).unwrap(),
            look: look.into(),
        }
    }

    /// The colour on `page`, so many cells to the right of a cell's centre and below it.
    fn color(&self, cell: Cell, (right, down): (f64, f64), page: Rgb) -> Rgb {
        let (x, y) = self.layout.center(cell).unwrap();
        let (x, y) = ((x + right * CELL) as usize, (y + down * CELL) as usize);
        let pixel = self.image.pixels[y * self.image.width + x];
        let alpha = u32::from(pixel[3]);
        [0, 1, 2].map(|channel| {
            ((u32::from(pixel[channel]) * alpha + u32::from(page[channel]) * (255 - alpha)) / 255)
                as u8
        })
    }

    /// Asserts that some pixel between two distances from a cell's centre, along `way`, stands out from `ground`.
    fn assert_shows(
        &self,
        what: &str,
        cell: Cell,
        way: (f64, f64),
        [from, to]: [f64; 2],
        ground: Rgb,
        page: Rgb,
    ) {
        let steps = (from * CELL) as u32..=(to * CELL) as u32;
        let at = |step: u32| {
            (
                way.0 * f64::from(step) / CELL,
                way.1 * f64::from(step) / CELL,
            )
        };
        let best = steps
            .map(|step| contrast(self.color(cell, at(step), page), ground))
            .fold(0.0, f64::max);
        assert!(
            best >= 3.0,
            "{}: the {what} at {cell} has {best:.2} on {page:?}",
            self.look
        );
    }
}

const EAST: (f64, f64) = (1.0, 0.0);
const WEST: (f64, f64) = (-1.0, 0.0);
const NORTH_WEST: (f64, f64) = (-0.5, -0.866);

/// Each column has a shade, with stones, labels and a line of that colour.
fn check_cells(look: &str, page: Rgb) {
    let mut board = "size=7x9 contents='R a1--i1 +:a3--i3 B a2--i2 +:a4--i4 E +:a5--i5".to_owned();
    let mut lines = String::new();
    for (shade, column) in SHADES.into_iter().zip('a'..) {
        board += &format!(" S {shade}:{column}1--{column}7");
        lines += &format!(
            " {}{column}6--{column}7",
            format!("{shade}:").replace("none:", "")
        );
    }
    let picture = Picture::new(&format!("{board}' lines='{lines}'"), look);
    for col in 0..9 {
        let cell = |row| Cell::new(col, row);
        let ground = picture.color(cell(4), (0.15, 0.15), page);
        let fills_its_cell = col == 0 && look.contains("hexagons");
        for row in [0, 1] {
            let reach = if fills_its_cell { 0.51 } else { 0.45 };
            picture.assert_shows("stone", cell(row), EAST, [0.3, reach], ground, page);
        }
        for row in [2, 3, 4] {
            let ground = picture.color(cell(row), (0.15, 0.15), page);
            picture.assert_shows("label", cell(row), EAST, [0.0, 0.0], ground, page);
        }
        let casing = picture.color(cell(5), (-0.06, 0.0), page);
        picture.assert_shows("line", cell(5), EAST, [0.0, 0.0], casing, page);
    }
}

fn check_margins(look: &str, page: Rgb) {
    let middle = |col, row| Cell::new(col, row);
    let picture = Picture::new("size=3 coords=none", look);
    picture.assert_shows("edge", middle(1, 0), NORTH_WEST, [0.53, 0.72], page, page);
    picture.assert_shows("edge", middle(0, 1), WEST, [0.53, 0.72], page, page);
    let picture = Picture::new("size=3 coords=none edges=outline", look);
    picture.assert_shows("border", middle(0, 1), WEST, [0.53, 0.72], page, page);
    let picture = Picture::new("size=3 edges=none", look);
    picture.assert_shows("coordinate", middle(0, 1), WEST, [0.6, 1.1], page, page);
}

fn check(theme: &str, pages: &[Rgb]) {
    for colors in [
        "red-blue",
        "blue-red",
        "black-white",
        "white-black",
        "v-h",
        "h-v",
    ] {
        let look = format!("theme={theme} colors={colors}");
        // The cells are opaque, so one page serves for them.
        check_cells(&look, pages[0]);
        check_cells(&format!("{look} stones=hexagons"), pages[0]);
        pages.iter().for_each(|page| check_margins(&look, *page));
    }
}

#[test]
fn classic_and_wood_suit_any_page() {
    for theme in ["classic", "wood"] {
        check(theme, &[WHITE, DARK_PAGES[0], DARK_PAGES[1]]);
    }
}

#[test]
fn dark_suits_dark_pages() {
    check("dark", &DARK_PAGES);
}

#[test]
fn the_themes_for_print_suit_paper() {
    check("print", &[WHITE]);
    check("print-gray", &[WHITE]);
}
