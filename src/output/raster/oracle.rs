//! Tests the sprites and the painter against resvg's rendering of the same drawing.

use std::sync::Arc;

use proptest::prelude::*;

use super::random_sources::{any_size, board, even_size, heat_map, lines, look};
use super::sprite_layout::SpriteLayout;
use super::sprite_set::SpriteSet;
use super::{Pixels, Rgba, SpritePlan, whole};
use crate::board::Cell;
use crate::drawing::{Drawing, Point};
use crate::output::{png, svg};

fn drawing(source: &str) -> Drawing {
    let diagram = crate::parse(source).unwrap();
    Drawing::raster(diagram.board(), &diagram.settled.look).unwrap()
}

fn by_resvg(drawing: &Drawing) -> tiny_skia::Pixmap {
    use resvg::usvg::{Options, Resolvers, Tree};

    let canvas = &drawing.canvas;
    let svg = svg::write(&drawing.scene(), canvas, "", None, svg::Units::Whole);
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

/// How far a channel may be from resvg's.
#[derive(Clone, Copy)]
struct Tolerance {
    /// In any pixel.
    worst: u8,
    /// In all but one of a hundred.
    usual: u8,
}

/// What the palette rounds away.
const PASTED: Tolerance = Tolerance {
    worst: 16,
    usual: 16,
};
/// A blended pixel is rounded once for each layer. A tile's share of an edge can differ by a sample or two.
const BLENDED: Tolerance = Tolerance {
    worst: 32,
    usual: 16,
};
/// A pixel on a thin grid is shared by colours that are painted in another order, and a heat map's palette is coarser.
/// The worst pixel in 288 random maps was off by 72.
const HEATED: Tolerance = Tolerance {
    worst: 96,
    usual: 32,
};

/// Gives whether the picture has a palette.
fn check(source: &str, tolerance: Tolerance) -> bool {
    let drawing = drawing(source);
    // Cells stay where they are, and are painted whole, if moving them would cut the picture.
    if !drawing.style.lattice.is_snapped {
        return false;
    }
    let by_sprites = |set| {
        let plan = SpritePlan::of(&drawing).unwrap_or_else(|| panic!("no sprites for {source}"));
        let layout = SpriteLayout::new(plan, set).unwrap();
        layout.into_pixels(&drawing).unwrap()
    };
    let Some(pixels) = by_sprites(SpriteSet::of(&drawing).unwrap()) else {
        return false;
    };
    let has_palette = matches!(pixels, Pixels::Indexed { .. });
    let warm = png::encode(pixels, &drawing.canvas, png::Notes::default()).unwrap();
    let ours = decoded(&warm);
    let theirs = by_resvg(&drawing);
    assert_eq!(ours.as_flattened().len(), theirs.data().len());
    let differences = ours
        .as_flattened()
        .iter()
        .zip(theirs.data())
        .map(|(ours, theirs)| ours.abs_diff(*theirs));
    let (worst, at) = differences.clone().zip(0_u32..).max().unwrap();
    let (x, y) = (at / 4 % drawing.canvas.width, at / 4 / drawing.canvas.width);
    let far_off = differences
        .filter(|difference| *difference > tolerance.usual)
        .count();
    assert!(
        worst <= tolerance.worst,
        "off by {worst} at {x},{y}: {source}"
    );
    assert!(far_off <= theirs.data().len() / 100, "{far_off}: {source}");

    let uncached = by_sprites(Arc::new(SpriteSet::new(&drawing).unwrap()));
    let cold = png::encode(uncached.unwrap(), &drawing.canvas, png::Notes::default()).unwrap();
    assert!(warm == cold, "the cache changes {source}");
    assert!(
        std::thread::spawn(move || png::write(
            &drawing,
            SpritePlan::of(&drawing),
            png::Notes::default()
        )
        .unwrap())
        .join()
        .unwrap()
            == warm,
        "a new thread changes {source}"
    );
    has_palette
}

/// Most of the pictures must fit a palette, or little would be tested.
fn check_all(sources: impl Strategy<Value = String>, cases: u32, tolerance: Tolerance) {
    let config = ProptestConfig {
        cases,
        failure_persistence: None,
        ..ProptestConfig::default()
    };
    let has_palette = std::cell::RefCell::new(Vec::new());
    proptest!(config, |(source in sources)| {
        let outcome = check(&source, tolerance);
        has_palette.borrow_mut().push(outcome);
    });
    let has_palette = has_palette.into_inner();
    let with_palette = has_palette.iter().filter(|outcome| **outcome).count();
    assert!(with_palette > has_palette.len() / 2, "{with_palette}");
}

/// One source from each list of attributes.
fn joined<const N: usize>(parts: [BoxedStrategy<String>; N]) -> impl Strategy<Value = String> {
    parts.prop_map(|parts| parts.join(" "))
}

#[test]
fn sprites_agree_with_resvg_whatever_was_drawn_before() {
    let parts = [board(1).boxed(), look().boxed(), even_size().boxed()];
    check_all(joined(parts), 72, PASTED);
}

#[test]
fn cells_of_any_size_agree_with_resvg() {
    let parts = [board(1).boxed(), look().boxed(), any_size().boxed()];
    check_all(joined(parts), 48, BLENDED);
}

#[test]
fn lines_agree_with_resvg() {
    let size = prop_oneof![Just("scale=1".to_owned()), any_size()];
    let parts = [
        board(3).boxed(),
        look().boxed(),
        size.boxed(),
        lines().boxed(),
    ];
    check_all(joined(parts), 48, BLENDED);
}

#[test]
fn heat_maps_agree_with_resvg() {
    let board = Just("size=3x4 contents='R 1:b2 E a:c1 S yellow:d1'".to_owned());
    let size = prop_oneof![Just("scale=1".to_owned()), any_size()];
    let parts = [
        board.boxed(),
        look().boxed(),
        size.boxed(),
        heat_map().boxed(),
    ];
    check_all(joined(parts), 24, HEATED);
}

#[test]
fn a_full_heat_map_fits_a_palette() {
    let values: String = (0..121)
        .map(|index| {
            format!(
                "{}:{} ",
                Cell::new(index % 11, index / 11),
                index * 37 % 121
            )
        })
        .collect();
    for look in [
        "palette=red-blue",
        "palette=viridis",
        "theme=print",
        "theme=dark",
        "width=600",
    ] {
        let source = format!("size=11 moves='a1 f6 c9' values='{values}' {look}");
        assert!(check(&source, HEATED), "{look}");
    }
}

#[test]
fn fitting_keeps_the_size_and_moves_each_cell_by_a_pixel_or_so() {
    let in_pixels = |drawing: &Drawing, at: Point| {
        let canvas = &drawing.canvas;
        let scale = f64::from(canvas.width) / f64::from(canvas.view.size().x);
        let at = at - canvas.view.min;
        [at.x, at.y].map(|units| f64::from(units) * scale)
    };
    for width in (240..700).step_by(23) {
        for hour in [3, 4, 5, 6] {
            let source = format!("size=11 coords=none width={width} orientation={hour}");
            let diagram = crate::parse(&source).unwrap();
            let board = diagram.board();
            let exact = diagram.vector_drawing().unwrap();
            let fitted = drawing(&source);
            assert!(SpritePlan::of(&fitted).is_some(), "{source}");
            assert_eq!(fitted.canvas.size(), exact.canvas.size());
            assert_eq!(fitted.canvas.width, width);
            for (was, is) in exact.centres(board).zip(fitted.centres(board)) {
                let is = in_pixels(&fitted, fitted.fitting().nearest(is));
                for (was, is) in in_pixels(&exact, was).into_iter().zip(is) {
                    assert!((was - is).abs() < 1.25, "{was} to {is}: {source}");
                }
            }
        }
    }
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
        let source = format!("size=17 scale={scale} contents='S {shades} R 1:a1'");
        assert!(!check(&source, PASTED));
    }
}

#[test]
fn tiny_cells_and_lines_on_huge_pictures_are_painted_whole() {
    for more in ["scale=0.2", "width=40", "lines=a1--c3 width=4000"] {
        let drawing = drawing(&format!("size=3 {more}"));
        assert!(SpritePlan::of(&drawing).is_none(), "{more}");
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
        let drawing = crate::parse(source).unwrap().vector_drawing().unwrap();
        let pixels = whole::pixels(&drawing).unwrap();
        assert_eq!(
            matches!(pixels, Pixels::Direct(_)),
            source == palette_fills_late
        );
        let ours = decoded(&png::encode(pixels, &drawing.canvas, png::Notes::default()).unwrap());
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
        assert!(check(&source, PASTED), "no palette for {source}");
    }
}
