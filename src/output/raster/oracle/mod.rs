//! Tests each strategy against resvg's rendering of the same shapes in the same places.

mod comparison;
mod random_sources;
mod whole;

use std::cell::Cell as Counter;
use std::sync::Arc;

use proptest::prelude::*;

use self::comparison::{Tolerance, assert_exact_cells, assert_near, by_resvg, decoded};
use self::random_sources::{any_size, board, even_size, heat_map, lines, look};
use super::pixels::PaintError;
use super::sprite_set::SpriteSet;
use super::strategy::Strategy as Painting;
use super::{Pixels, SpriteSource, indexed_if_possible, paint};
use crate::board::Cell;
use crate::drawing::{Drawing, Point};
use crate::output::png;

/// The palette rounds a pasted pixel by 12 at most, and resvg blends each of two layers a step apart.
const PASTED: Tolerance = Tolerance {
    worst: 14,
    usual: 12,
};
/// A blended pixel is rounded once for each layer. A tile's share of an edge can differ by a sample or two.
const BLENDED: Tolerance = Tolerance {
    worst: 32,
    usual: 16,
};
/// A heat map's palette rounds each layer by 20, and by twice that once it is full.
const HEATED: Tolerance = Tolerance {
    worst: 48,
    usual: 20,
};

fn drawing(source: &str) -> Drawing {
    let diagram = crate::parse(source).unwrap();
    Drawing::raster(diagram.board(), &diagram.settled.look).unwrap()
}

fn is_painted_whole(drawing: &Drawing) -> bool {
    matches!(
        Painting::choose(drawing, &SpriteSource::Own),
        Painting::Whole
    )
}

/// Compares the PNG with resvg's pixels, however it was painted. Gives whether it was made of sprites.
fn check(source: &str, tolerance: Tolerance) -> bool {
    let drawing = drawing(source);
    let canvas = &drawing.canvas;
    let notes = png::Notes::default();
    let file = png::write(&drawing, notes).unwrap();
    let ours = decoded(&file);
    let theirs = by_resvg(&[drawing.scene()], canvas);
    assert_exact_cells(&ours, &theirs, &drawing, source);

    let painted = paint(&drawing, &SpriteSource::Own).unwrap();
    let has_sprites = matches!(painted, Pixels::Indexed { .. });
    if has_sprites && drawing.heat_palette.is_some() {
        // Here the cells lie over the grid and not under it, which shares a pixel on a thin line out differently.
        let tiles = drawing.scene_of_ground(&drawing.tiled_ground());
        let theirs = by_resvg(&[tiles, drawing.foreground()], canvas);
        assert_near(&ours, &theirs, canvas, tolerance, source);
    } else {
        assert_near(&ours, &theirs, canvas, tolerance, source);
    }

    if has_sprites {
        let uncached = SpriteSource::Shared(Arc::new(SpriteSet::new(&drawing).unwrap()));
        let cold = png::encode(paint(&drawing, &uncached).unwrap(), canvas, notes).unwrap();
        assert!(cold == file, "the cache changes {source}");
        let elsewhere = std::thread::spawn(move || png::write(&drawing, notes).unwrap());
        let elsewhere = elsewhere.join().unwrap();
        assert!(elsewhere == file, "a new thread changes {source}");
    }
    has_sprites
}

/// Most of the pictures must be made of sprites, or those would hardly be tested.
fn check_all(sources: impl Strategy<Value = String>, cases: u32, tolerance: Tolerance) {
    let config = ProptestConfig {
        cases,
        failure_persistence: None,
        ..ProptestConfig::default()
    };
    let all = Counter::new(0);
    let with_sprites = Counter::new(0);
    proptest!(config, |(source in sources)| {
        let has_sprites = check(&source, tolerance);
        all.update(|count| count + 1);
        with_sprites.update(|count| count + u32::from(has_sprites));
    });
    assert!(with_sprites.get() > all.get() / 2, "{with_sprites:?}");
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
            assert!(!is_painted_whole(&fitted), "{source}");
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
fn too_many_colours_are_painted_whole_and_have_no_palette() {
    let shades: String = (0..289_u32)
        .map(|index| {
            format!(
                "#{:06x}:{} ",
                index * 57_131,
                Cell::new(index % 17, index / 17)
            )
        })
        .collect();
    let source = format!("size=17 contents='S {shades} R 1:a1'");
    let drawing = drawing(&source);
    let attempt = Painting::choose(&drawing, &SpriteSource::Own).paint(&drawing);
    assert!(matches!(attempt, Err(PaintError::PaletteIsFull)));
    assert!(!check(&source, PASTED));
}

#[test]
fn tiny_cells_and_lines_on_huge_pictures_are_painted_whole() {
    for more in ["scale=0.2", "width=40", "lines=a1--c3 width=4000"] {
        let drawing = drawing(&format!("size=3 {more}"));
        assert!(is_painted_whole(&drawing), "{more}");
    }
}

#[test]
fn a_picture_that_is_painted_whole_has_a_palette_if_its_colours_fit() {
    let low_shades: String = (0..300_u32)
        .map(|index| {
            let cell = Cell::new(index % 60, 55 + index / 60);
            format!("#{:06x}:{cell} ", index * 57_131 % (1 << 24))
        })
        .collect();
    let few_colours = "size=4 width=2800 contents='R 1:b2 S red:c3' lines=a1--d4";
    let palette_fills_late = format!("size=60 width=3000 contents='S {low_shades}' lines=a1--c3");
    for (source, fits) in [(few_colours, true), (&palette_fills_late, false)] {
        let drawing = drawing(source);
        assert!(is_painted_whole(&drawing));
        let canvas = &drawing.canvas;
        let painted = || paint(&drawing, &SpriteSource::Own).unwrap();
        let shown = |pixels| decoded(&png::encode(pixels, canvas, png::Notes::default()).unwrap());
        let pixels = indexed_if_possible(painted(), &drawing).unwrap();
        assert_eq!(matches!(pixels, Pixels::Indexed { .. }), fits);
        let worst = if fits { PASTED.usual } else { 0 };
        let tolerance = Tolerance {
            worst,
            usual: worst,
        };
        assert_near(&shown(pixels), &shown(painted()), canvas, tolerance, source);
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
    let own = include_str!("../../../../examples/opening.wiki").to_owned();
    for source in inputs
        .chain([own])
        .filter(|source| crate::parse(source).is_ok())
    {
        assert!(check(&source, PASTED), "no sprites for {source}");
    }
}
