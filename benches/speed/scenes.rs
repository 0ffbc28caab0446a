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
    /// A cropped edge template, with shades and marks.
    pub is_template: bool,
}

impl Scene {
    pub const fn square(name: &'static str, side: u32, stones: usize, numbered: bool) -> Self {
        Self {
            name,
            rows: side,
            cols: side,
            stones,
            numbered,
            is_template: false,
        }
    }

    pub fn markup(self, random: &mut fastrand::Rng, options: &str) -> String {
        let Self { rows, cols, .. } = self;
        let in_template =
            |cell: &Cell| cell.col() + cell.row() >= 5 && cell.col() <= cell.row() + 8;
        let cells = (0..rows * cols).map(|index| Cell::new(index % cols, index / cols));
        let mut cells: Vec<Cell> = cells
            .filter(|cell| !self.is_template || in_template(cell))
            .collect();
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
        let mut crop = "";
        if self.is_template {
            crop = r#"edges="bottom" coords="none" visible="area(f1,a6,k6,k3,i1)""#;
            for (cell, mark) in cells[self.stones..]
                .iter()
                .zip(["*", "*", "+", "+", "a", "b"])
            {
                write!(contents, "E {mark}:{cell} ").unwrap();
            }
            for (corners, shade) in cells.rchunks(3).zip(["gray", "red", "blue"]) {
                write!(
                    contents,
                    "S {shade}:area({},{},{}) ",
                    corners[0], corners[1], corners[2]
                )
                .unwrap();
            }
        }
        format!(r#"<hexboard size="{rows}x{cols}" {crop} {options} contents="{contents}"/>"#)
    }
}

pub const ELEVEN: Scene = Scene::square("11x11, 40 stones", 11, 40, true);
pub const NINETEEN: Scene = Scene::square("19x19, 150 stones", 19, 150, true);

pub const SCENES: [Scene; 4] = [
    Scene::square("5x5, 6 stones", 5, 6, false),
    ELEVEN,
    NINETEEN,
    Scene {
        name: "edge template",
        rows: 6,
        cols: 11,
        stones: 5,
        numbered: true,
        is_template: true,
    },
];
