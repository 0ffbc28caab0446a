//! The positions that are timed. Each round draws a new one, so no cache of results can help.

use std::fmt::Write;

use hexboard::Cell;

#[derive(Clone, Copy)]
pub struct Scene {
    pub name: &'static str,
    pub rows: u32,
    pub cols: u32,
    pub stones: usize,
    pub numbered: bool,
    pub kind: Kind,
}

/// What a scene has besides its stones.
#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Plain,
    /// A cropped edge template, with shades and marks.
    Template,
    /// From a stone to any other cell.
    Arrow,
    /// A value on every cell.
    HeatMap,
    Y,
    /// The theme `print`, with hatched shades on a quarter of the cells.
    Hatching,
}

/// The shades that `print` hatches.
const HATCHED: [&str; 5] = ["yellow", "green", "cyan", "orange", "purple"];

impl Scene {
    pub const fn square(name: &'static str, side: u32, stones: usize, numbered: bool) -> Self {
        Self {
            name,
            rows: side,
            cols: side,
            stones,
            numbered,
            kind: Kind::Plain,
        }
    }

    const fn with(self, kind: Kind) -> Self {
        Self { kind, ..self }
    }

    fn shows(self, cell: Cell) -> bool {
        match self.kind {
            Kind::Template => cell.col() + cell.row() >= 5 && cell.col() <= cell.row() + 8,
            Kind::Y => cell.col() + cell.row() < self.rows,
            _ => true,
        }
    }

    pub fn markup(self, random: &mut fastrand::Rng, options: &str) -> String {
        let Self { rows, cols, .. } = self;
        let cells = (0..rows * cols).map(|index| Cell::new(index % cols, index / cols));
        let mut cells: Vec<Cell> = cells.filter(|cell| self.shows(*cell)).collect();
        random.shuffle(&mut cells);

        let mut contents = String::new();
        for (turn, cell) in cells[..self.stones].iter().enumerate() {
            let label = if self.numbered {
                format!("{}:", turn + 1)
            } else {
                String::new()
            };
            write!(contents, "{} {label}{cell} ", ["R", "B"][turn % 2]).unwrap();
        }
        let mut size = format!("{rows}x{cols}");
        let mut more = String::new();
        match self.kind {
            Kind::Plain => {}
            Kind::Template => {
                more += r#"edges="bottom" coords="none" visible="area(f1,a6,k6,k3,i1)""#;
                self.annotate_template(&cells, &mut contents);
            }
            Kind::Arrow => more = format!(r#"arrows="{}--{}""#, cells[0], cells[self.stones]),
            Kind::HeatMap => {
                let value = |cell| format!("{cell}:{:.2} ", random.f64());
                let values: String = cells.iter().map(value).collect();
                more = format!(r#"values="{values}""#);
            }
            Kind::Y => {
                size = rows.to_string();
                more += r#"shape="y""#;
            }
            Kind::Hatching => {
                more += r#"theme="print""#;
                for (cell, shade) in cells.iter().step_by(4).zip(HATCHED.iter().cycle()) {
                    write!(contents, "S {shade}:{cell} ").unwrap();
                }
            }
        }
        format!(r#"<hexboard size="{size}" {more} {options} contents="{contents}"/>"#)
    }

    /// The stones are on the first of `cells`.
    fn annotate_template(self, cells: &[Cell], contents: &mut String) {
        let marks = ["*", "*", "+", "+", "a", "b"];
        for (cell, mark) in cells[self.stones..].iter().zip(marks) {
            write!(contents, "E {mark}:{cell} ").unwrap();
        }
        let (triangles, _) = cells.as_chunks();
        for ([a, b, c], shade) in triangles.iter().rev().zip(["gray", "red", "blue"]) {
            write!(contents, "S {shade}:area({a},{b},{c}) ").unwrap();
        }
    }
}

pub const ELEVEN: Scene = Scene::square("11x11, 40 stones", 11, 40, true);
pub const NINETEEN: Scene = Scene::square("19x19, 150 stones", 19, 150, true);
const TEMPLATE: Scene = Scene {
    name: "edge template",
    rows: 6,
    cols: 11,
    stones: 5,
    numbered: true,
    kind: Kind::Template,
};

const BOTH_SCALES: &[&str] = &["scale=1", "scale=2"];
const USUAL_SCALE: &[&str] = &["scale=1"];

/// Each scene, with the sizes at which it is timed.
pub const SCENES: [(Scene, &[&str]); 9] = [
    (Scene::square("5x5, 6 stones", 5, 6, false), BOTH_SCALES),
    (ELEVEN, BOTH_SCALES),
    (NINETEEN, BOTH_SCALES),
    (TEMPLATE, BOTH_SCALES),
    (ELEVEN, &["scale=0.5", "cell=6mm", "width=600", "width=250"]),
    (
        Scene::square("11x11, 40 stones, one arrow", 11, 40, true).with(Kind::Arrow),
        USUAL_SCALE,
    ),
    (
        Scene::square("11x11 heat map, 10 stones", 11, 10, true).with(Kind::HeatMap),
        USUAL_SCALE,
    ),
    (
        Scene::square("Y of 13, 30 stones", 13, 30, true).with(Kind::Y),
        USUAL_SCALE,
    ),
    (
        Scene::square("11x11, 40 stones, hatched", 11, 40, true).with(Kind::Hatching),
        USUAL_SCALE,
    ),
];
