//! What a competent user would write: a polygon for each cell, circles and text, then usvg, resvg and
//! `Pixmap::encode_png`, with the font already loaded. It is given the parsed board for free.

use std::fmt::Write;

use hexboard::{Board, Player, Shade, Side};
use resvg::{tiny_skia, usvg};

pub struct Baseline {
    fonts: usvg::FontdbResolver,
}

impl Baseline {
    pub fn new() -> Self {
        let mut fonts = usvg::fontdb::Database::new();
        fonts.load_font_data(include_bytes!("../../fonts/Inter-Bold-subset.otf").to_vec());
        Self {
            fonts: usvg::FontdbResolver::new(|| fonts),
        }
    }

    pub fn png(&self, svg: &str) -> Vec<u8> {
        let resolvers = usvg::Resolvers {
            font: &self.fonts,
            ..usvg::Resolvers::default()
        };
        let tree = usvg::Tree::from_str(svg, &usvg::Options::default(), &resolvers).unwrap();
        let size = tree.size().to_int_size();
        let mut pixmap = tiny_skia::Pixmap::new(size.width(), size.height()).unwrap();
        resvg::render(
            &tree,
            tiny_skia::Transform::identity(),
            &mut pixmap.as_mut(),
        );
        pixmap.encode_png().unwrap()
    }
}

fn color(player: Player) -> &'static str {
    if player == Player::Red {
        "#d92121"
    } else {
        "#1f5fd6"
    }
}

/// The same position at the same size in pixels.
pub fn svg(board: &Board, is_diamond: bool, scale: u32, (width, height): (u32, u32)) -> String {
    let turn = if is_diamond { -30.0 } else { 0.0 };
    let toward = |degrees: f64, length: f64| {
        let (sin, cos) = (degrees + turn).to_radians().sin_cos();
        (length * cos, length * sin)
    };
    let centre = |col: f64, row: f64| {
        let across = toward(0.0, 40.0 * col);
        let down = toward(60.0, 40.0 * row);
        (across.0 + down.0, across.1 + down.1)
    };
    let corners = |(x, y): (f64, f64), radius: f64, which: std::ops::Range<i32>| {
        let points = which.map(|corner| toward(f64::from(30 + 60 * corner), radius));
        points
            .map(|(dx, dy)| format!("{:.2},{:.2}", x + dx, y + dy))
            .collect::<Vec<_>>()
            .join(" ")
    };
    let text = |(x, y): (f64, f64), size: f64, fill: &str, text: &str| {
        format!(
            r#"<text x="{x:.2}" y="{:.2}" font-size="{size}" fill="{fill}">{text}</text>"#,
            y + size * 0.36
        )
    };

    let mut edges = String::new();
    let mut cells = String::new();
    let mut pieces = String::new();
    // Points that the view must hold.
    let mut used = Vec::new();
    for (cell, spot) in board.cells().filter(|(_, spot)| !spot.hidden) {
        let (col, row) = (f64::from(cell.col()), f64::from(cell.row()));
        let at @ (x, y) = centre(col, row);
        used.extend([(x - 27.0, y - 27.0), (x + 27.0, y + 27.0)]);
        let fill = match spot.shade {
            None => "#f6f6f6",
            Some(Shade::Red) => "#f9c0c0",
            Some(Shade::Blue) => "#bcd2f9",
            Some(_) => "#c9c9c9",
        };
        write!(
            cells,
            r#"<polygon points="{}" fill="{fill}"/>"#,
            corners(at, 23.09, 0..6)
        )
        .unwrap();
        for (side, first, player, is_on) in [
            (Side::Top, 3, Player::Red, cell.row() == 0),
            (Side::Right, 4, Player::Blue, cell.col() + 1 == board.cols()),
            (Side::Bottom, 0, Player::Red, cell.row() + 1 == board.rows()),
            (Side::Left, 1, Player::Blue, cell.col() == 0),
        ] {
            if is_on && board.edges().any(|edge| edge == side) {
                write!(
                    edges,
                    r#"<polyline points="{}" stroke="{}"/>"#,
                    corners(at, 26.2, first..first + 3),
                    color(player)
                )
                .unwrap();
            }
        }
        if let Some(player) = spot.stone {
            write!(
                pieces,
                r#"<circle cx="{x:.2}" cy="{y:.2}" r="14" fill="{}" stroke="black"/>"#,
                color(player)
            )
            .unwrap();
        }
        if let Some(label) = spot.label.map(|label| label.to_string()) {
            pieces += &text(
                at,
                [18.5, 16.0, 11.5][label.len() - 1],
                if spot.stone.is_some() {
                    "white"
                } else {
                    "black"
                },
                &label,
            );
        }
        let letter =
            (cell.row() == 0).then(|| (centre(col, -1.0), cell.to_string()[..1].to_owned()));
        let number = (cell.col() == 0).then(|| (centre(-1.0, row), (cell.row() + 1).to_string()));
        for ((x, y), name) in letter
            .into_iter()
            .chain(number)
            .filter(|_| board.coords().count() > 0)
        {
            pieces += &text((x, y), 16.0, "#787878", &name);
            used.push((x - 6.0, y - 6.0));
        }
    }
    let middle = |axis: fn(&(f64, f64)) -> f64| {
        (used.iter().map(axis).fold(f64::MAX, f64::min)
            + used.iter().map(axis).fold(f64::MIN, f64::max))
            / 2.0
    };
    let view_width = f64::from(width) / f64::from(scale);
    let view_height = f64::from(height) / f64::from(scale);
    let left = middle(|point| point.0) - view_width / 2.0;
    let top = middle(|point| point.1) - view_height / 2.0;
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="{left:.2} {top:.2} {view_width} {view_height}" stroke-width="1.4" font-family="Inter" font-weight="bold" text-anchor="middle"><g fill="none" stroke-width="4">{edges}</g><g stroke="black">{cells}</g>{pieces}</svg>"#
    )
}
