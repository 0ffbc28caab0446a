//! PDFs, read back by a parser.

use hayro_syntax::Pdf;
use hexboard::{Format, Options, parse, to_svg};

const POINTS_PER_PIXEL: f64 = 72.0 / 96.0;
const POINTS_PER_MILLIMETRE: f64 = 72.0 / 25.4;

/// The only page's width and height, in points.
fn page_size(source: &str) -> (f64, f64) {
    let picture = parse(source)
        .unwrap()
        .render(Format::Pdf, &Options::new())
        .unwrap();
    let document = Pdf::new(picture.data).unwrap();
    let [page] = &document.pages()[..] else {
        panic!("{source} has {} pages", document.pages().len());
    };
    let area = page.media_box();
    (area.width(), area.height())
}

#[test]
fn the_page_has_the_pictures_size() {
    for source in [
        "size=3x7",
        "size=5 orientation=12 scale=2",
        "size=4 width=400",
    ] {
        let picture = to_svg(source, &Options::new()).unwrap();
        let (width, height) = page_size(source);
        // A picture's size is rounded to whole pixels.
        for (points, pixels) in [(width, picture.width), (height, picture.height)] {
            let difference = points / POINTS_PER_PIXEL - f64::from(pixels);
            assert!(
                difference.abs() <= 1.0,
                "{source}: {points} points, {pixels} pixels"
            );
        }
    }
}

#[test]
fn each_column_widens_the_page_by_the_cell_asked_for() {
    let (narrow, _) = page_size("size=2x2 cell=6mm coords=none");
    let (wide, _) = page_size("size=2x22 cell=6mm coords=none");
    let millimetres = (wide - narrow) / 20.0 / POINTS_PER_MILLIMETRE;
    assert!((millimetres - 6.0).abs() < 0.02, "{millimetres}");
}
