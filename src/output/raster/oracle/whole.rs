//! Tests of the painter that takes any scene: its bands, its hairlines and its crowds.

use super::comparison::{Tolerance, assert_near, by_resvg, rows_by_resvg};
use super::drawing;
use crate::drawing::{Canvas, Point, Scene, UNITS_PER_PIXEL};
use crate::output::raster::pixels::band_rows;
use crate::output::raster::{Painter, Rgba};

/// No palette rounds these pixels. Only the blending of two layers can come out a step apart.
const PAINTED: Tolerance = Tolerance { worst: 2, usual: 1 };

fn painted(scene: &Scene, canvas: &Canvas) -> Vec<Rgba> {
    let bands = Painter::new(scene, canvas).into_bands();
    bands.flat_map(Result::unwrap).collect()
}

#[test]
fn each_band_agrees_with_resvg() {
    let one_band = "size=5 width=333 contents='R 12:b2 B *:c3' arrows='a1--e5 red:a5--e1'";
    let bands = "size=4 width=2500 theme=print contents='R 1:b2 S red:c3' lines=a1--d4";
    for (source, band_count) in [(one_band, 1), (bands, 3)] {
        let drawing = crate::parse(source).unwrap().vector_drawing().unwrap();
        let canvas = &drawing.canvas;
        let scenes = [drawing.scene()];
        let painter = Painter::new(&scenes[0], canvas);
        assert_eq!(band_rows(canvas).count(), band_count);
        // A rasteriser rounds a clipped outline differently, so resvg gets the same rows to paint.
        let mut theirs = Vec::new();
        for rows in band_rows(canvas) {
            let top = painter.first_painted_row(rows.start);
            let band = rows_by_resvg(&scenes, canvas, top..rows.end);
            theirs.extend(&band[((rows.start - top) * canvas.width) as usize..]);
        }
        let ours = painted(&scenes[0], canvas);
        assert_near(&ours, &theirs, canvas, PAINTED, source);
    }
}

#[test]
fn a_thin_grid_runs_on_from_one_band_into_the_next() {
    let source = "size=60 width=2400 edges=none coords=none";
    let drawing = crate::parse(source).unwrap().vector_drawing().unwrap();
    let canvas = &drawing.canvas;
    assert!(band_rows(canvas).count() > 1);
    let mut scene = drawing.scene();
    scene.layers.retain(|layer| layer.ink.stroke.is_some());
    assert!(!scene.layers.is_empty());
    let ours = painted(&scene, canvas);
    assert_near(&ours, &by_resvg(&[scene], canvas), canvas, PAINTED, source);
}

/// Its stones and digits are so many that they go through stencils.
const CROWD: &str = "size=24 cell=24px contents='R 88:all B 7:a1--x24'";

#[test]
fn a_crowd_on_whole_pixels_agrees_with_resvg() {
    let drawing = drawing(CROWD);
    let canvas = &drawing.canvas;
    let ours = painted(&drawing.scene(), canvas);
    let theirs = by_resvg(&[drawing.scene()], canvas);
    assert_near(&ours, &theirs, canvas, PAINTED, CROWD);
}

#[test]
fn a_crowd_moves_to_the_nearest_quarter_of_a_pixel() {
    let drawing = drawing(CROWD);
    let moved = |distance: i32| {
        let mut scene = drawing.scene();
        scene.layers.retain(|layer| layer.stamps.len() > 500);
        for stamp in scene.layers.iter_mut().flat_map(|layer| &mut layer.stamps) {
            stamp.at = stamp.at + Point::new(distance, -distance);
        }
        painted(&scene, &drawing.canvas)
    };
    let sixteenth = UNITS_PER_PIXEL / 16;
    assert!(moved(sixteenth) == moved(0));
    assert!(moved(3 * sixteenth) == moved(4 * sixteenth));
    assert!(moved(4 * sixteenth) != moved(0));
}
