//! Tests the sprites against resvg's rendering of the same drawing.

use std::sync::Arc;

use super::sprite_layout::SpriteLayout;
use super::sprite_set::SpriteSet;
use super::{Pixels, Rgba, whole};
use crate::board::Cell;
use crate::drawing::Drawing;
use crate::output::png;

fn random_source(seed: u64) -> String {
    let mut random = fastrand::Rng::with_seed(seed);
    let (rows, cols) = (random.u32(1..7), random.u32(1..7));
    let mut pick = |choices: &str| {
        random
            .choice(choices.split(' ').collect::<Vec<_>>())
            .unwrap()
            .to_owned()
    };
    let (mut contents, mut hidden) = (String::new(), String::new());
    for cell in (0..rows * cols).map(|index| Cell::new(index % cols, index / cols)) {
        let label = pick(
            "     7 48 365 2048 WWWW g Ж 囲 * + - arrow(1) arrow(6) triangle square circle cross dot",
        );
        let shade = pick(
            "none none none none gray red blue green yellow orange purple cyan #102040 #ff00ff",
        );
        contents += &format!("{} {label}:{cell} S {shade}:{cell} ", pick("R B E E"));
        hidden += &pick("y n n n n")
            .replace('n', "")
            .replace('y', &format!("{cell} "));
    }
    let mut sides = || {
        format!(
            "{} {}",
            pick("all none top right"),
            pick("none bottom left")
        )
    };
    let (edges, coords) = (sides(), sides());
    format!(
        "size={rows}x{cols} contents='{contents}' visible='all - {hidden} none' edges='{edges}' coords='{coords}' \
         orientation={}{} colors={} theme={} scale={} background={}",
        pick("positive- negative-"),
        seed % 12 + 1,
        pick("red-blue blue-red black-white white-black v-h"),
        pick("classic dark print"),
        pick("1 1 1 2 3 4 0.7 1.5"),
        pick("transparent transparent white #203040"),
    )
}

fn drawing(source: &str) -> Drawing {
    let diagram = crate::parse(source).unwrap();
    Drawing::raster(diagram.board(), &diagram.values).unwrap()
}

/// As a viewer sees the file.
fn decoded(pixels: &Pixels, drawing: &Drawing) -> Vec<Rgba> {
    let file = png::encode(pixels, &drawing.canvas).unwrap();
    let mut decoder = ::png::Decoder::new(std::io::Cursor::new(file));
    decoder.set_transformations(::png::Transformations::ALPHA);
    let mut reader = decoder.read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut bytes).unwrap();
    let premultiplied = |pixel: &[u8]| {
        [pixel[0], pixel[1], pixel[2], 255]
            .map(|channel| ((u32::from(channel) * u32::from(pixel[3]) + 127) / 255) as u8)
    };
    bytes.chunks(4).map(premultiplied).collect()
}

/// Gives whether the picture has a palette.
fn check(source: &str) -> bool {
    let drawing = drawing(source);
    let pixels = SpriteLayout::of(&drawing)
        .unwrap_or_else(|| panic!("no sprites for {source}"))
        .pixels();
    let (ours, theirs) = (
        decoded(&pixels, &drawing),
        whole::render(&drawing.scene(), &drawing.canvas).unwrap(),
    );
    assert_eq!(ours.as_flattened().len(), theirs.data().len());
    let differences = ours
        .as_flattened()
        .iter()
        .zip(theirs.data())
        .map(|(ours, theirs)| ours.abs_diff(*theirs));
    let (worst, at) = differences.zip(0_u32..).max().unwrap();
    let (x, y) = (at / 4 % drawing.canvas.width, at / 4 / drawing.canvas.width);
    assert!(worst <= 16, "off by {worst} at {x},{y}: {source}");

    let uncached =
        SpriteLayout::from_set(&drawing, |drawing| SpriteSet::new(drawing).map(Arc::new)).unwrap();
    let [warm, cold] =
        [&pixels, &uncached.pixels()].map(|pixels| png::encode(pixels, &drawing.canvas).unwrap());
    assert!(warm == cold, "the cache changes {source}");
    assert!(
        std::thread::spawn(move || png::write(&drawing).unwrap())
            .join()
            .unwrap()
            == warm,
        "a new thread changes {source}"
    );
    matches!(pixels, Pixels::Indexed { .. })
}

#[test]
fn sprites_agree_with_resvg_whatever_was_drawn_before() {
    let cases = std::env::var("ORACLE_CASES").map_or(72, |cases| cases.parse().unwrap());
    let indexed = (0..cases)
        .filter(|seed| check(&random_source(*seed)))
        .count();
    assert!(indexed as u64 > cases / 2);
}

#[test]
fn too_many_colours_keep_the_sprites_and_lose_the_palette() {
    let shades: String = (0..289_u32)
        .map(|index| {
            format!(
                "#{:06x}:{} ",
                index * 57_131,
                Cell::new(index % 17, index / 17)
            )
        })
        .collect();
    assert!(!check(&format!("size=17 contents='S {shades} R 1:a1'")));
}

#[test]
fn other_sizes_and_lines_go_through_resvg() {
    for zoom in ["scale=0.5", "cell=41px", "width=300", "lines=a1--c3"] {
        assert!(
            SpriteLayout::of(&drawing(&format!("size=3 {zoom}"))).is_none(),
            "{zoom}"
        );
    }
}

/// `ORACLE_CORPUS` names a file of JSON lines, each with a diagram as its `input`.
#[test]
fn everyday_diagrams_take_the_sprite_path() {
    let corpus = std::env::var("ORACLE_CORPUS")
        .map(|path| std::fs::read_to_string(path).unwrap())
        .unwrap_or_default();
    let inputs = corpus.lines().map(|line| {
        serde_json::from_str::<serde_json::Value>(line).unwrap()["input"]
            .as_str()
            .unwrap()
            .to_owned()
    });
    let own = include_str!("../../../examples/opening.wiki").to_owned();
    for source in inputs
        .chain([own])
        .filter(|source| crate::parse(source).is_ok())
    {
        assert!(check(&source), "no palette for {source}");
    }
}
