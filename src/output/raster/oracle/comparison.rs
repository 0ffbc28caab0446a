//! Holds our pixels against resvg's.

use tiny_skia::{Pixmap, Transform};

use crate::drawing::{Canvas, Drawing, Scene};
use crate::output::raster::Rgba;
use crate::output::raster::pixels::opaque;
use crate::output::svg;

/// Paints `scenes` one over the other.
pub(super) fn by_resvg(scenes: &[Scene], canvas: &Canvas) -> Vec<Rgba> {
    rows_by_resvg(scenes, canvas, 0..canvas.height)
}

pub(super) fn rows_by_resvg(
    scenes: &[Scene],
    canvas: &Canvas,
    rows: std::ops::Range<u32>,
) -> Vec<Rgba> {
    use resvg::usvg::{Options, Resolvers, Tree};

    let mut pixmap = Pixmap::new(canvas.width, rows.end - rows.start).unwrap();
    let upwards = Transform::from_translate(0.0, -(rows.start as f32));
    for scene in scenes {
        let svg = svg::write(scene, canvas, svg::File::default(), svg::Units::Whole);
        let tree = Tree::from_str(&svg, &Options::default(), &Resolvers::default()).unwrap();
        resvg::render(&tree, upwards, &mut pixmap.as_mut());
    }
    pixmap.data().as_chunks().0.to_vec()
}

/// The pixels of a PNG file, as a viewer sees them.
pub(super) fn decoded(file: &[u8]) -> Vec<Rgba> {
    let mut decoder = png::Decoder::new(std::io::Cursor::new(file));
    decoder.set_transformations(png::Transformations::ALPHA);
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
pub(super) struct Tolerance {
    /// The bound for every channel of every pixel.
    pub worst: u8,
    /// The bound for all but one in a hundred.
    pub usual: u8,
}

#[track_caller]
pub(super) fn assert_near(
    ours: &[Rgba],
    theirs: &[Rgba],
    canvas: &Canvas,
    tolerance: Tolerance,
    source: &str,
) {
    assert_eq!(ours.len(), theirs.len(), "{source}");
    let mut worst = (0, 0);
    let mut far_off = 0;
    for (index, (ours, theirs)) in (0..).zip(ours.iter().zip(theirs)) {
        if ours == theirs {
            continue;
        }
        for (ours, theirs) in ours.iter().zip(theirs) {
            let difference = ours.abs_diff(*theirs);
            worst = worst.max((difference, index));
            far_off += usize::from(difference > tolerance.usual);
        }
    }
    let (worst, index) = worst;
    let (x, y) = (index % canvas.width, index / canvas.width);
    assert!(
        worst <= tolerance.worst,
        "off by {worst} at {x},{y}: {source}"
    );
    let channels = ours.as_flattened().len();
    assert!(far_off <= channels / 100, "{far_off} are far off: {source}");
}

/// A palette rounds only where colours meet. Wherever resvg shows nothing but a cell's colour, ours must be the same.
#[track_caller]
pub(super) fn assert_exact_cells(ours: &[Rgba], theirs: &[Rgba], drawing: &Drawing, source: &str) {
    let shades = drawing.ground.tints().into_iter().map(|tint| tint.color);
    let colors: Vec<Rgba> = shades.chain([drawing.style.cell]).map(opaque).collect();
    let width = drawing.canvas.width as usize;
    for y in 1..drawing.canvas.height as usize - 1 {
        for x in 1..width - 1 {
            let index = y * width + x;
            let expected = theirs[index];
            if ours[index] == expected {
                continue;
            }
            let is_plain = [index - width, index, index + width]
                .iter()
                .all(|middle| theirs[middle - 1..=middle + 1] == [expected; 3]);
            assert!(
                !(is_plain && colors.contains(&expected)),
                "{:?} at {x},{y} should be {expected:?}: {source}",
                ours[index]
            );
        }
    }
}
