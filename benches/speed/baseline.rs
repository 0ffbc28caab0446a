//! What a competent user would write: a polygon for each cell, circles and text, then usvg, resvg and
//! `Pixmap::encode_png`, with the font already loaded. It is given the parsed board for free.

use std::fmt::Write;

use hexboard::{Board, BoardShape, Cell, Player, Shade, Side, Spot};
use resvg::{tiny_skia, usvg};

pub struct Baseline {
    fonts: usvg::FontdbResolver,
}

impl Baseline {
    pub fn new() -> Self {
        use usvg::fontdb::{Database, FaceInfo, ID, Language, Source, Weight};

        let file = include_bytes!("../../fonts/Inter-Bold-subset.otf");
        let mut fonts = Database::new();
        // The subset has no PostScript name, so loading it the usual way drops it without a word.
        fonts.push_face_info(FaceInfo {
            id: ID::dummy(),
            source: Source::Binary(std::sync::Arc::new(file)),
            index: 0,
            families: vec![("Inter".into(), Language::English_UnitedStates)],
            post_script_name: "Inter-Bold".into(),
            style: Default::default(),
            weight: Weight::BOLD,
            stretch: Default::default(),
            monospaced: false,
        });
        Self {
            fonts: usvg::FontdbResolver::new(|| fonts),
        }
    }

    /// With no font, so that it leaves out all labels and coordinates. That is a harder mark to beat.
    pub fn without_text() -> Self {
        Self {
            fonts: usvg::FontdbResolver::default(),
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

/// How a position is to look.
#[derive(Clone, Copy)]
pub struct Look {
    pub is_diamond: bool,
    /// Black and white on a white page, with hatching for shades.
    pub is_print: bool,
    pub scale: f64,
}

type Point = (f64, f64);

impl Look {
    fn color(self, player: Player) -> &'static str {
        match (player, self.is_print) {
            (Player::Red, false) => "#d92121",
            (Player::Blue, false) => "#1f5fd6",
            (Player::Red, true) => "black",
            (Player::Blue, true) => "white",
        }
    }

    fn toward(self, degrees: f64, length: f64) -> Point {
        let turn = if self.is_diamond { -30.0 } else { 0.0 };
        let (sin, cos) = (degrees + turn).to_radians().sin_cos();
        (length * cos, length * sin)
    }

    fn centre(self, col: f64, row: f64) -> Point {
        let across = self.toward(0.0, 40.0 * col);
        let down = self.toward(60.0, 40.0 * row);
        (across.0 + down.0, across.1 + down.1)
    }

    fn centre_of(self, cell: Cell) -> Point {
        self.centre(cell.col().into(), cell.row().into())
    }

    fn corners(self, (x, y): Point, radius: f64, which: std::ops::Range<i32>) -> String {
        let points = which.map(|corner| self.toward(f64::from(30 + 60 * corner), radius));
        points
            .map(|(dx, dy)| format!("{:.2},{:.2}", x + dx, y + dy))
            .collect::<Vec<_>>()
            .join(" ")
    }
}

fn text((x, y): Point, size: f64, fill: &str, text: &str) -> String {
    format!(
        r#"<text x="{x:.2}" y="{:.2}" font-size="{size}" fill="{fill}">{text}</text>"#,
        y + size * 0.36
    )
}

/// For a value from 0 to 1.
fn heat(value: f64) -> String {
    format!(
        "#{:x}",
        colorous::RED_BLUE.eval_continuous(0.82 - 0.64 * value)
    )
}

fn fill(spot: &Spot, value: Option<f64>, look: Look) -> String {
    let color = match (spot.shade, value) {
        (None, Some(value)) => return heat(value),
        (None, None) if look.is_print => "white",
        (None, None) => "#f6f6f6",
        (Some(Shade::Red), _) => "#f9c0c0",
        (Some(Shade::Blue), _) => "#bcd2f9",
        (Some(_), _) => "#c9c9c9",
    };
    color.into()
}

/// Plain lines, which resvg draws faster than a pattern.
fn hatching(shade: Shade, (x, y): Point) -> String {
    let directions: &[f64] = match shade {
        Shade::Yellow => &[0.0],
        Shade::Orange => &[45.0],
        Shade::Cyan => &[90.0],
        Shade::Green => &[135.0],
        _ => &[45.0, 135.0],
    };
    let mut lines = String::new();
    for degrees in directions {
        let (sin, cos) = degrees.to_radians().sin_cos();
        for line in -3..=3 {
            let aside = f64::from(line) * 40.0 / 7.0;
            let half = (20.0 * 20.0 - aside * aside).sqrt();
            let start_x = x - aside * sin - half * cos;
            let start_y = y + aside * cos - half * sin;
            let run = 2.0 * half * cos;
            let rise = 2.0 * half * sin;
            write!(lines, "M{start_x:.2} {start_y:.2}l{run:.2} {rise:.2}").unwrap();
        }
    }
    format!(r##"<path d="{lines}" stroke="#909090" stroke-width="1.1"/>"##)
}

fn edges_of(cell: Cell, board: &Board, look: Look) -> String {
    let is_y = board.shape() == BoardShape::Y;
    let is_last_row = if is_y {
        cell.col() + cell.row() + 1 == board.rows()
    } else {
        cell.row() + 1 == board.rows()
    };
    let mut edges = String::new();
    for (side, first, player, is_on) in [
        (Side::Top, 3, Player::Red, cell.row() == 0),
        (Side::Right, 4, Player::Blue, cell.col() + 1 == board.cols()),
        (
            Side::Bottom,
            if is_y { 5 } else { 0 },
            Player::Red,
            is_last_row,
        ),
        (Side::Left, 1, Player::Blue, cell.col() == 0),
    ] {
        if is_on && (is_y || board.edges().any(|edge| edge == side)) {
            let points = look.corners(look.centre_of(cell), 26.2, first..first + 3);
            let color = if is_y { "#8c8c8c" } else { look.color(player) };
            write!(edges, r#"<polyline points="{points}" stroke="{color}"/>"#).unwrap();
        }
    }
    edges
}

/// The stone and the label, or else the value.
fn pieces_of(spot: &Spot, value: Option<f64>, at @ (x, y): Point, look: Look) -> String {
    let mut pieces = String::new();
    let stone = spot.stone.map(|player| look.color(player));
    if let Some(color) = stone {
        write!(
            pieces,
            r#"<circle cx="{x:.2}" cy="{y:.2}" r="14" fill="{color}" stroke="black"/>"#
        )
        .unwrap();
    }
    if let Some(label) = spot.label.map(|label| label.to_string()) {
        let is_on_dark = stone.is_some_and(|color| color != "white");
        let color = if is_on_dark { "white" } else { "black" };
        pieces += &text(at, [18.5, 16.0, 11.5][label.len() - 1], color, &label);
    } else if let (None, Some(value)) = (stone, value) {
        pieces += &text(at, 13.0, "black", &format!("{value:.2}"));
    }
    pieces
}

fn arrow((x, y): Point, (end_x, end_y): Point) -> String {
    let length = (end_x - x).hypot(end_y - y);
    let degrees = (end_y - y).atan2(end_x - x).to_degrees();
    let neck = length - 9.0;
    format!(
        r#"<path transform="translate({x:.2} {y:.2}) rotate({degrees:.2})" d="M0 -1.6H{neck:.2}v-4l12 5.6l-12 5.6v-4H0z"/>"#
    )
}

/// A colour bar with its middle at that point.
fn legend((x, y): Point) -> String {
    let stop = |value: f64| format!(r#"<stop offset="{value}" stop-color="{}"/>"#, heat(value));
    let stops = [0.0, 0.25, 0.5, 0.75, 1.0].map(stop).concat();
    let left = x - 120.0;
    let top = y - 7.0;
    format!(
        r##"<linearGradient id="bar">{stops}</linearGradient><rect x="{left:.2}" y="{top:.2}" width="240" height="14" fill="url(#bar)" stroke="#787878"/>{}{}"##,
        text((x - 143.0, y), 14.0, "#787878", "0.00"),
        text((x + 143.0, y), 14.0, "#787878", "1.00"),
    )
}

/// The least and the greatest corner of the box round `points`.
fn bounds(points: &[Point]) -> [Point; 2] {
    let corner = |pick: fn(f64, f64) -> f64| {
        let picked = |a: Point, b: Point| (pick(a.0, b.0), pick(a.1, b.1));
        points.iter().copied().reduce(picked).unwrap()
    };
    [corner(f64::min), corner(f64::max)]
}

/// The same position at the same size in pixels.
pub fn svg(board: &Board, look: Look, (width, height): (u32, u32)) -> String {
    let mut edges = String::new();
    let mut cells = String::new();
    let mut pieces = String::new();
    // Points that the view must hold.
    let mut used = Vec::new();
    for line in board.lines() {
        for [from, to] in line.cells.array_windows() {
            pieces += &arrow(look.centre_of(*from), look.centre_of(*to));
        }
    }
    for (cell, spot) in board.cells().filter(|(_, spot)| !spot.hidden) {
        let at @ (x, y) = look.centre_of(cell);
        used.extend([(x - 27.0, y - 27.0), (x + 27.0, y + 27.0)]);
        let points = look.corners(at, 23.09, 0..6);
        let fill = fill(spot, board.value(cell), look);
        write!(cells, r#"<polygon points="{points}" fill="{fill}"/>"#).unwrap();
        if let Some(shade) = spot.shade.filter(|_| look.is_print) {
            cells += &hatching(shade, at);
        }
        edges += &edges_of(cell, board, look);
        pieces += &pieces_of(spot, board.value(cell), at, look);

        let above = || look.centre(cell.col().into(), -1.0);
        let beside = || look.centre(-1.0, cell.row().into());
        let letter = (cell.row() == 0).then(|| (above(), cell.to_string()[..1].to_owned()));
        let number = (cell.col() == 0).then(|| (beside(), (cell.row() + 1).to_string()));
        for ((x, y), name) in letter
            .into_iter()
            .chain(number)
            .filter(|_| board.coords().count() > 0)
        {
            pieces += &text((x, y), 16.0, "#787878", &name);
            used.push((x - 6.0, y - 6.0));
        }
    }
    if board.value(Cell::new(0, 0)).is_some() {
        let [(left, _), (right, bottom)] = bounds(&used);
        let middle = left.midpoint(right);
        pieces += &legend((middle, bottom + 22.0));
        used.push((middle, bottom + 30.0));
    }
    let [min, max] = bounds(&used);
    let view_width = f64::from(width) / look.scale;
    let view_height = f64::from(height) / look.scale;
    let left = min.0.midpoint(max.0) - view_width / 2.0;
    let top = min.1.midpoint(max.1) - view_height / 2.0;
    let page = if look.is_print {
        format!(r#"<rect x="{left:.2}" y="{top:.2}" width="100%" height="100%" fill="white"/>"#)
    } else {
        String::new()
    };
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="{left:.2} {top:.2} {view_width} {view_height}" stroke-width="1.4" font-family="Inter" font-weight="bold" text-anchor="middle">{page}<g fill="none" stroke-width="4">{edges}</g><g stroke="black">{cells}</g>{pieces}</svg>"#
    )
}
