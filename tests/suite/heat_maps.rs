//! Heat maps, read back from their pixels.

use hexboard::{Cell, Format, Layout, Options, parse};

use crate::support::image::{Rgb, contrast};
use crate::support::{Animation, Image, orientations, png};

struct Map {
    image: Image,
    layout: Layout,
}

impl Map {
    /// Cells are 80 pixels apart.
    fn new(source: &str, format: Format) -> Self {
        let diagram = parse(&format!("{source} scale=2")).unwrap();
        let data = diagram.render(format, &Options::new()).unwrap().data;
        let image = match format {
            Format::Gif => Animation::decode(&data).frames.pop().unwrap(),
            _ => Image::decode(&data),
        };
        let layout = diagram.layout(format, &Options::new()).unwrap();
        Self { image, layout }
    }

    /// Above any number or stone.
    fn color(&self, cell: Cell) -> Rgb {
        let (x, y) = self.layout.center(cell).unwrap();
        self.image.at((x, y - 34.0))
    }

    /// The rows of pixels that a number could cover.
    fn middle(&self, cell: Cell) -> Vec<Vec<Rgb>> {
        let (x, y) = self.layout.center(cell).unwrap();
        let pixel =
            |across: i32, down: i32| self.image.at((x + f64::from(across), y + f64::from(down)));
        (-14..=14)
            .map(|down| (-32..=32).map(|across| pixel(across, down)).collect())
            .collect()
    }
}

fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

fn rgb(gradient: colorous::Gradient, at: f64) -> Rgb {
    gradient.eval_continuous(at).as_array()
}

#[test]
fn the_least_and_greatest_values_take_the_palettes_ends() {
    let red_blue = [rgb(colorous::RED_BLUE, 0.82), rgb(colorous::RED_BLUE, 0.18)];
    let gray = [rgb(colorous::GREYS, 0.1), rgb(colorous::GREYS, 0.7)];
    let viridis = [[0x44, 0x01, 0x54], [0xfd, 0xe7, 0x25]];
    for (orientation, ..) in orientations() {
        for (look, ends, format) in [
            ("theme=classic", red_blue, Format::Png),
            ("theme=print", gray, Format::Png),
            ("theme=dark palette=viridis", viridis, Format::Gif),
        ] {
            let source = format!("values='3 -7 / 12 5' orientation={orientation} {look}");
            let map = Map::new(&source, format);
            assert_eq!(
                [map.color(cell("b1")), map.color(cell("a2"))],
                ends,
                "{source}"
            );
        }
    }
}

#[test]
fn the_legend_runs_from_end_to_end_under_the_board() {
    let source = "values='0.4 0.6' range=0..1 palette=viridis";
    let with = Map::new(source, Format::Png);
    let without = Map::new(&format!("{source} legend=off"), Format::Png);
    let (low_x, low_y) = with.image.centre_of([0x44, 0x01, 0x54]);
    let (high_x, high_y) = with.image.centre_of([0xfd, 0xe7, 0x25]);
    assert!(low_x + 100.0 < high_x && (low_y - high_y).abs() < 1.0);
    assert!(low_y > without.image.height as f64);
    assert!(without.image.find([0xfd, 0xe7, 0x25]).is_empty());
}

#[test]
fn every_number_has_one_size_and_a_contrast_of_four() {
    let rows: Vec<String> = (0..9)
        .map(|row| {
            (0..9)
                .map(|col| format!("{} ", 2 * (9 * row + col)))
                .collect()
        })
        .collect();
    for theme in ["classic", "dark", "print"] {
        for (palette, format) in [
            ("red-blue", Format::Png),
            ("viridis", Format::Png),
            ("gray", Format::Png),
            ("viridis", Format::Gif),
        ] {
            let look = format!("theme={theme} palette={palette} contents='S red:b2 #777777:c2'");
            let map = Map::new(&format!("values='{}' {look}", rows.join("/")), format);
            let mut heights = Vec::new();
            for cell in (0..81).map(|at| Cell::new(at % 9, at / 9)) {
                let is_ink = |pixel: &Rgb| contrast(*pixel, map.color(cell)) >= 4.0;
                let rows = map.middle(cell);
                heights.push(rows.iter().filter(|row| row.iter().any(is_ink)).count());
            }
            let least = *heights.iter().min().unwrap();
            let most = *heights.iter().max().unwrap();
            assert!(least >= 18 && most - least <= 2, "{look}: {heights:?}");
        }
    }
}

#[test]
fn stones_labels_and_shades_cover_their_part_of_a_value() {
    let values = "values='1 2 3 4'";
    let bare = Map::new(values, Format::Png);
    let contents = "contents='R a1 E *:b1 S #00ff00:c1'";
    let covered = Map::new(&format!("{values} {contents}"), Format::Png);
    let numberless = Map::new(&format!("{values} {contents} decimals=none"), Format::Png);
    for cell in [cell("a1"), cell("b1")] {
        assert_eq!(covered.color(cell), bare.color(cell));
        assert!(covered.middle(cell) == numberless.middle(cell));
    }
    assert_eq!(covered.color(cell("c1")), [0, 255, 0]);
    assert!(covered.middle(cell("c1")) != numberless.middle(cell("c1")));
}

#[test]
fn a_line_takes_the_place_of_the_numbers_between_its_ends() {
    let source = "values='1 2 3' lines=a1--c1";
    let map = Map::new(source, Format::Png);
    let numberless = Map::new(&format!("{source} decimals=none"), Format::Png);
    let lineless = Map::new("values='1 2 3'", Format::Png);
    assert!(map.middle(cell("b1")) == numberless.middle(cell("b1")));
    for (row, bare) in map
        .middle(cell("a1"))
        .iter()
        .zip(lineless.middle(cell("a1")))
    {
        let around_number = 8..56;
        let mut pairs = row[around_number.clone()].iter().zip(&bare[around_number]);
        assert!(pairs.all(|(one, other)| contrast(*one, *other) < 1.5));
    }
}

#[test]
fn an_animation_ends_as_the_still_picture() {
    let source =
        "values='-0.125 0.5 0.75 / 0.25 -0.875 1' decimals=3 background=white moves='a1 b2 c2'";
    let gif = parse(source).unwrap().render(Format::Gif, &Options::new());
    let frames = Animation::decode(&gif.unwrap().data).frames;
    assert_eq!(frames.len(), 4);
    // A GIF has too few colours for every soft edge, so single pixels differ.
    assert!(frames[3].blurred_difference(&png(source), 4) <= 12);
}
