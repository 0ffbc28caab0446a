//! Tests the sprites and the painter against resvg's rendering of the same drawing.

use std::sync::Arc;

use proptest::prelude::*;
use proptest::sample::select;

use super::sprite_layout::SpriteLayout;
use super::sprite_set::SpriteSet;
use super::{Pixels, Rgba, SpritePlan, whole};
use crate::board::Cell;
use crate::drawing::Drawing;
use crate::output::{png, svg};

/// One of the words. A repeated word is more likely, and shrinking leads to the first.
fn one_of(words: &'static str) -> impl Strategy<Value = &'static str> {
    select(words.split(' ').collect::<Vec<_>>())
}

#[derive(Debug)]
struct Filling {
    stone: &'static str,
    label: &'static str,
    shade: &'static str,
    hidden: bool,
}

prop_compose! {
    fn filling()(
        stone in one_of("E E R B"),
        label in prop::option::weighted(0.8, one_of(
            "7 48 365 2048 WWWW g Ж 囲 * + - arrow(1) arrow(6) triangle square circle cross dot"
        )),
        shade in one_of("none none none none gray red blue green yellow orange purple cyan #102040 #ff00ff"),
        hidden in prop::bool::weighted(0.2),
    ) -> Filling {
        Filling { stone, label: label.unwrap_or_default(), shade, hidden }
    }
}

prop_compose! {
    fn board()(
        rows in 1..=6_u32,
        cols in 1..=6_u32,
        fillings in prop::collection::vec(filling(), 36),
    ) -> String {
        let mut contents = String::new();
        let mut hidden_cells = String::new();
        for (index, Filling { stone, label, shade, hidden }) in (0..rows * cols).zip(fillings) {
            let cell = Cell::new(index % cols, index / cols);
            contents += &format!("{stone} {label}:{cell} S {shade}:{cell} ");
            if hidden {
                hidden_cells += &format!("{cell} ");
            }
        }
        format!("size={rows}x{cols} contents='{contents}' visible='all - {hidden_cells} none'")
    }
}

prop_compose! {
    fn sides()(first in one_of("none all top right"), second in one_of("none bottom left")) -> String {
        format!("{first} {second}")
    }
}

prop_compose! {
    fn look()(
        edges in sides(),
        coords in sides(),
        sign in one_of("positive negative"),
        hour in 1..=12,
        colors in one_of("red-blue blue-red black-white white-black v-h"),
        theme in one_of("classic dark print"),
        scale in one_of("1 1 1 2 3 4 0.7 1.5"),
        background in one_of("transparent transparent white #203040"),
    ) -> String {
        format!(
            "edges='{edges}' coords='{coords}' orientation={sign}-{hour} colors={colors} \
             theme={theme} scale={scale} background={background}"
        )
    }
}

fn drawing(source: &str) -> Drawing {
    let diagram = crate::parse(source).unwrap();
    Drawing::raster(diagram.board(), &diagram.settled.look).unwrap()
}

fn by_resvg(drawing: &Drawing) -> tiny_skia::Pixmap {
    use resvg::usvg::{Options, Resolvers, Tree};

    let canvas = &drawing.canvas;
    let svg = svg::write(&drawing.scene(), canvas, "", svg::Units::Whole);
    let tree = Tree::from_str(&svg, &Options::default(), &Resolvers::default()).unwrap();
    let mut pixmap = tiny_skia::Pixmap::new(canvas.width, canvas.height).unwrap();
    resvg::render(&tree, Default::default(), &mut pixmap.as_mut());
    pixmap
}

/// As a viewer sees the file.
fn decoded(file: &[u8]) -> Vec<Rgba> {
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
    let by_sprites = |set| {
        let plan = SpritePlan::of(&drawing).unwrap_or_else(|| panic!("no sprites for {source}"));
        SpriteLayout::new(plan, set).unwrap().into_pixels().unwrap()
    };
    let pixels = by_sprites(SpriteSet::of(&drawing).unwrap());
    let has_palette = matches!(pixels, Pixels::Indexed { .. });
    let warm = png::encode(pixels, &drawing.canvas, None).unwrap();
    let ours = decoded(&warm);
    let theirs = by_resvg(&drawing);
    assert_eq!(ours.as_flattened().len(), theirs.data().len());
    let differences = ours
        .as_flattened()
        .iter()
        .zip(theirs.data())
        .map(|(ours, theirs)| ours.abs_diff(*theirs));
    let (worst, at) = differences.zip(0_u32..).max().unwrap();
    let (x, y) = (at / 4 % drawing.canvas.width, at / 4 / drawing.canvas.width);
    assert!(worst <= 16, "off by {worst} at {x},{y}: {source}");

    let uncached = by_sprites(Arc::new(SpriteSet::new(&drawing).unwrap()));
    let cold = png::encode(uncached, &drawing.canvas, None).unwrap();
    assert!(warm == cold, "the cache changes {source}");
    assert!(
        std::thread::spawn(move || png::write(&drawing, SpritePlan::of(&drawing), None).unwrap())
            .join()
            .unwrap()
            == warm,
        "a new thread changes {source}"
    );
    has_palette
}

#[test]
fn sprites_agree_with_resvg_whatever_was_drawn_before() {
    let config = ProptestConfig {
        cases: 72,
        failure_persistence: None,
        ..ProptestConfig::default()
    };
    let has_palette = std::cell::RefCell::new(Vec::new());
    proptest!(config, |(board in board(), look in look())| {
        let outcome = check(&format!("{board} {look}"));
        has_palette.borrow_mut().push(outcome);
    });
    let has_palette = has_palette.into_inner();
    let with_palette = has_palette.iter().filter(|outcome| **outcome).count();
    assert!(with_palette > has_palette.len() / 2, "{with_palette}");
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
    // The larger has two bands.
    for scale in [1, 2] {
        assert!(!check(&format!(
            "size=17 scale={scale} contents='S {shades} R 1:a1'"
        )));
    }
}

#[test]
fn other_sizes_and_lines_are_painted_whole() {
    for zoom in ["scale=0.5", "cell=41px", "width=300", "lines=a1--c3"] {
        assert!(
            SpritePlan::of(&drawing(&format!("size=3 {zoom}"))).is_none(),
            "{zoom}"
        );
    }
}

#[test]
fn the_painter_agrees_with_resvg() {
    let low_shades: String = (0..300_u32)
        .map(|index| {
            let cell = Cell::new(index % 60, 55 + index / 60);
            format!("#{:06x}:{cell} ", index * 57_131 % (1 << 24))
        })
        .collect();
    let one_band = "size=5 width=333 contents='R 12:b2 B *:c3' arrows='a1--e5 red:a5--e1'";
    let bands = "size=4 width=2500 theme=print contents='R 1:b2 S red:c3' lines=a1--d4";
    let crowded = "size=24 width=1111 contents='R 88:all B 7:a1--x24'";
    let palette_fills_late = format!("size=60 width=2400 contents='S {low_shades}'");
    for source in [one_band, bands, crowded, &palette_fills_late] {
        let drawing = drawing(source);
        let pixels = whole::pixels(&drawing).unwrap();
        assert_eq!(
            matches!(pixels, Pixels::Direct(_)),
            source == palette_fills_late
        );
        let ours = decoded(&png::encode(pixels, &drawing.canvas, None).unwrap());
        let theirs = by_resvg(&drawing);
        assert_eq!(ours.as_flattened().len(), theirs.data().len());
        let pairs = ours.as_flattened().iter().zip(theirs.data());
        let differences = pairs.map(|(ours, theirs)| ours.abs_diff(*theirs));
        // A clipped or moved outline can gain or lose a row of samples.
        let worst = differences.clone().max().unwrap();
        assert!(
            worst <= if source == one_band { 32 } else { 128 },
            "{worst}: {source}"
        );
        // An eighth of a pixel comes to 32, and the palette adds 12.
        let far_off = differences.filter(|difference| *difference > 44).count();
        assert!(far_off < theirs.data().len() / 100, "{far_off}: {source}");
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
