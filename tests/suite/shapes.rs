//! Shapes, edges, guides and the places of coordinates, read back from the pixels.

use hexboard::{Board, BoardShape, Cell, Format, Layout, Options, Theme, parse};

use crate::support::image::{Image, Rgb, distance, is_near};
use crate::support::{
    BLUE_EDGE, RED_EDGE, assert_holds, orientations, summary, svg, warning_codes,
};

const NEUTRAL: Rgb = [0x8c; 3];
const WHITE: Rgb = [255; 3];
const CELL: f64 = 80.0;
const STEPS: [(i32, i32); 6] = [(1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1)];

struct Drawn {
    board: Board,
    image: Image,
    layout: Layout,
    /// From a cell to the next in its row, and in its column.
    axes: [(f64, f64); 2],
}

fn draw(source: &str, options: &Options) -> Drawn {
    let diagram = parse(&format!("scale=2 background=white {source}")).unwrap();
    assert_eq!(warning_codes(&diagram), "", "{source}");
    let whole = options
        .clone()
        .with("visible", "all")
        .unwrap()
        .with("shape", "rhombus")
        .unwrap();
    let whole = diagram.layout(Format::Png, &whole).unwrap();
    let [a1, b1, a2] = ["a1", "b1", "a2"].map(|name| whole.center(name.parse().unwrap()).unwrap());
    Drawn {
        board: diagram.board().clone(),
        image: Image::decode(&diagram.to_png(options).unwrap().data),
        layout: diagram.layout(Format::Png, options).unwrap(),
        axes: [b1, a2].map(|next| (next.0 - a1.0, next.1 - a1.1)),
    }
}

impl Drawn {
    fn cells(&self) -> impl Iterator<Item = Cell> {
        self.board
            .cells()
            .filter(|(_, spot)| !spot.hidden)
            .map(|(cell, _)| cell)
    }

    /// That many columns and rows from the centre of `cell`.
    fn beside(&self, cell: Cell, cols: f64, rows: f64) -> (f64, f64) {
        let (x, y) = self.layout.center(cell).unwrap();
        let [across, down] = self.axes;
        (
            x + cols * across.0 + rows * down.0,
            y + cols * across.1 + rows * down.1,
        )
    }

    /// The colour just outside each face that no visible cell shares.
    fn outer_faces(&self) -> Vec<Rgb> {
        let mut colors = Vec::new();
        for cell in self.cells() {
            for (cols, rows) in STEPS.map(|(cols, rows)| (f64::from(cols), f64::from(rows))) {
                let (x, y) = self.beside(cell, cols, rows);
                if self.layout.cell_at(x, y).is_none() {
                    colors.push(self.image.at(self.beside(cell, cols * 0.57, rows * 0.57)));
                }
            }
        }
        colors
    }
}

#[test]
fn shapes_have_their_cells() {
    for (shape, name, count, first, last) in [
        (BoardShape::Y, "y", 10, "a1", "a4"),
        (BoardShape::Hexagon, "hexagon", 37, "d1", "d7"),
    ] {
        let diagram = parse(&format!("shape={name} size=4 contents='R all' visible=all")).unwrap();
        let stones = summary(diagram.board());
        assert_eq!(stones.split(' ').count(), count);
        assert!(
            stones.starts_with(&format!("R{first}")) && stones.ends_with(last),
            "{stones}"
        );
        let empty = parse(&format!("shape={name} size=4")).unwrap();
        assert_eq!(*empty.board(), Board::with_shape(shape, 4).unwrap());
        let json = empty.render(Format::Json, &Options::new()).unwrap().data;
        assert_holds(
            &String::from_utf8(json).unwrap(),
            &[&format!("\"shape\":\"{name}\"")],
        );
    }
}

#[test]
fn what_lies_outside_a_shape_is_off_the_board() {
    for (source, stones, warnings) in [
        ("contents='R a1 c3'", "Ra1", "off-board"),
        ("contents='R a2--c2'", "Ra2 Rb2", "off-board"),
        ("moves='a1 c3'", "R1:a1", "off-board"),
        ("game='a1 c3'", "Ra1", "illegal-move"),
        ("game='b1 swap'", "Ba2", ""),
    ] {
        let diagram = parse(&format!("shape=y size=3 {source}")).unwrap();
        assert_eq!(
            (&*summary(diagram.board()), &*warning_codes(&diagram)),
            (stones, warnings)
        );
    }
    assert_holds(
        parse("shape=y size=3x4").unwrap_err().message(),
        &["cannot be 3x4"],
    );
    assert_eq!(parse("shape=hexagon size=65").unwrap_err().code(), "limit");
}

#[test]
fn a_y_and_a_hexagon_are_bordered_on_every_side_in_every_orientation() {
    for (orientation, ..) in orientations() {
        for (source, faces) in [
            ("shape=y size=4", 24),
            ("shape=hexagon size=3", 30),
            ("size=4 visible=-b2 edges=outline", 36),
        ] {
            let drawn = draw(
                &format!("{source} orientation={orientation}"),
                &Options::new(),
            );
            assert_eq!(
                drawn.outer_faces(),
                vec![NEUTRAL; faces],
                "{source} {orientation}"
            );
        }
    }
}

#[test]
fn a_side_takes_the_colour_that_it_is_given() {
    let count = |source: &str| {
        let faces = draw(source, &Options::new()).outer_faces();
        [RED_EDGE, BLUE_EDGE, NEUTRAL]
            .map(|color| faces.iter().filter(|face| is_near(**face, color)).count())
    };
    assert_eq!(count("size=3 edges='bottom red:right'"), [12, 0, 0]);
    assert_eq!(count("size=3 edges='blue:top outline'"), [0, 6, 16]);
    assert_eq!(count("size=3 shape=y edges='red:top'"), [6, 0, 0]);
}

#[test]
fn a_line_to_the_bottom_of_a_y_meets_its_third_side() {
    let drawn = draw("shape=y size=5 lines=#00ff00:a1--bottom", &Options::new());
    let on_third_side = drawn.beside("c3".parse().unwrap(), 0.2, 0.2);
    assert_eq!(drawn.image.at(on_third_side), [0, 255, 0]);
}

#[test]
fn a_partial_edge_ends_flush_with_its_last_cell() {
    let drawn = draw(
        "size=3x4 visible='area(c1,a3,d3,d1)' edges=bottom coords=none",
        &Options::new(),
    );
    let [first, last] =
        ["a3", "d3"].map(|name| drawn.layout.center(name.parse().unwrap()).unwrap().0);
    let reach = CELL / 2.0 + 2.0;
    let band = drawn.image.find(RED_EDGE);
    assert!(
        band.iter()
            .all(|(x, _)| (first - reach..last + reach).contains(x))
    );
    assert!(band.iter().any(|(x, _)| *x < first - reach + 3.0));
}

#[test]
fn a_black_edge_has_an_outline_only_where_the_page_would_hide_it() {
    let grey_pixels = |page: &str| {
        let source = format!("size=2 colors=black-white coords=none scale=7 background={page}");
        let picture = parse(&source).unwrap().to_png(&Options::new()).unwrap();
        Image::decode(&picture.data).find(NEUTRAL).len()
    };
    assert!(grey_pixels("1e1e1e") > 10 * grey_pixels("white"));
}

#[test]
fn each_coordinate_stands_beside_the_first_cell_of_its_row_or_column() {
    const INK: Rgb = [200, 0, 200];
    let options = Options::new().with_theme(Theme::from_toml("coordinates = '#c800c8'").unwrap());
    for (orientation, ..) in orientations() {
        for crop in [
            "size=5x9 visible='area(e1,a5,i5,i3,g1)' edges=bottom",
            "shape=hexagon size=4",
        ] {
            let source = format!("{crop} orientation={orientation}");
            let mut ink_apart = 0;
            for (side, cols, rows) in [("top", 0.0, -1.0), ("left", -1.0, 0.0)] {
                let drawn = draw(&format!("{source} coords={side}"), &options);
                let mut unclaimed = drawn.image.find(INK);
                ink_apart += unclaimed.len();
                for cell in drawn.cells() {
                    let (x, y) = drawn.beside(cell, cols, rows);
                    if drawn.layout.cell_at(x, y).is_none() {
                        let before = unclaimed.len();
                        unclaimed.retain(|pixel| distance(*pixel, (x, y)) > CELL * 0.45);
                        assert!(unclaimed.len() < before, "{source}: {side} of {cell}");
                    }
                }
                assert_eq!(unclaimed, [], "{source}");
            }

            // Together, none covers another or a cell.
            let drawn = draw(&source, &options);
            let ink = drawn.image.find(INK);
            assert!(ink.len().abs_diff(ink_apart) < ink_apart / 50, "{source}");
            assert!(
                ink.iter()
                    .all(|(x, y)| drawn.layout.cell_at(*x, *y).is_none()),
                "{source}"
            );
        }
    }
}

#[test]
fn guides_tint_the_cells_that_they_name_and_lie_under_shades() {
    let marked = |guides: &str| {
        let drawn = draw(
            &format!("size=11 theme=print guides={guides}"),
            &Options::new(),
        );
        let is_marked = |cell: &Cell| drawn.image.at(drawn.beside(*cell, 0.0, 0.0)) != WHITE;
        drawn
            .cells()
            .filter(is_marked)
            .map(|cell| cell.to_string())
            .collect::<Vec<_>>()
    };
    assert_eq!(marked("dots"), ["d4", "h4", "d8", "h8"]);
    assert_eq!(marked("rings").len(), 32 + 16 + 1);
    assert_eq!(marked("fifth-row").len(), 4 * 11 - 4);

    let drawn = draw(
        "size=4 guides=three-color contents='S #00ff00:b1'",
        &Options::new(),
    );
    let color = |cell| drawn.image.at(drawn.beside(cell, 0.0, 0.0));
    assert_eq!(color(Cell::new(1, 0)), [0, 255, 0]);
    for cell in drawn.cells() {
        let mut neighbours = cell
            .neighbors()
            .filter(|other| drawn.board.get(*other).is_some());
        assert!(
            neighbours.all(|other| color(other) != color(cell)),
            "{cell}"
        );
    }
}

#[test]
fn a_near_crop_reaches_the_edges_within_three_cells() {
    for (stones, crop) in [
        ("R d16 B e15 R c15", "area(a14,a19,f19,f14)"),
        ("R e15", "area(a14,a19,f19,f14)"),
        ("R f14", "area(e13,e15,g15,g13)"),
    ] {
        let source = format!("size=19 contents='{stones}'");
        assert_eq!(
            svg(&format!("{source} visible=near")),
            svg(&format!("{source} visible={crop}"))
        );
    }
}

#[test]
fn a_tag_keeps_a_shapes_cells_and_a_link_keeps_all_of_it() {
    let mut board = Board::with_shape(BoardShape::Hexagon, 3).unwrap();
    board.get_mut(Cell::new(2, 2)).unwrap().hidden = true;
    assert!(board.get_mut(Cell::new(0, 0)).is_err());
    let diagram = hexboard::Diagram::from(board.clone());
    assert_eq!(
        *parse(&diagram.link("https://example.org", Format::Svg))
            .unwrap()
            .board(),
        board
    );

    let tag = diagram.render(Format::Tag, &Options::new()).unwrap();
    assert_holds(tag.warnings[0].message(), &["neutral"]);
    let read_back = parse(str::from_utf8(&tag.data).unwrap()).unwrap();
    assert!(read_back.board().cells().eq(board.cells()));
    assert_eq!(read_back.board().edges().count(), 0);
}
