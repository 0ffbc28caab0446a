//! A PNG's size on paper.

use std::io::Cursor;

use hexboard::{Format, Images, Options, Syntax, parse};

use crate::support::assert_holds;

/// The width in pixels, and the pixels to a metre if the file states them.
fn measures(options: &str) -> (u32, Option<u32>) {
    let picture = hexboard::to_png(&format!("size=3 {options}"), &Options::new()).unwrap();
    let reader = png::Decoder::new(Cursor::new(picture.data))
        .read_info()
        .unwrap();
    let per_metre = reader.info().pixel_dims.map(|dimensions| {
        assert_eq!(dimensions.unit, png::Unit::Meter);
        assert_eq!(dimensions.xppu, dimensions.yppu);
        dimensions.xppu
    });
    (reader.info().width, per_metre)
}

#[test]
fn only_a_length_on_paper_or_dpi_gives_a_resolution() {
    for options in [
        "",
        "scale=2",
        "cell=30px",
        "width=200",
        "cell=6mm width=200",
    ] {
        assert_eq!(measures(options).1, None, "{options}");
    }
    assert_eq!(measures("dpi=192"), (measures("scale=2").0, Some(7559)));
    assert_eq!(measures("width=200 dpi=300"), (200, Some(11_811)));
}

#[test]
fn a_cell_of_6_mm_is_6_mm_at_any_resolution() {
    for dpi in ["", "dpi=72", "dpi=300", "dpi=1200"] {
        let options = format!("cell=6mm {dpi}");
        // A single cell is a whole number of pixels wide, so a long row is measured.
        let diagram = parse(&format!("size=1x41 {options}")).unwrap();
        let layout = diagram.layout(Format::Png, &Options::new()).unwrap();
        let x_of = |cell: &str| layout.center(cell.parse().unwrap()).unwrap().0;
        let millimetres =
            (x_of("ao1") - x_of("a1")) / 40.0 * 1000.0 / f64::from(measures(&options).1.unwrap());
        assert!((millimetres - 6.0).abs() < 0.01, "{options}: {millimetres}");
    }
}

#[test]
fn dpi_is_checked_and_limited() {
    assert!(Options::new().with("dpi", "0").is_err());
    let problem = hexboard::to_png("size=19 scale=100 dpi=2400", &Options::new()).unwrap_err();
    assert_eq!(problem.code(), "limit");
}

#[test]
fn a_sharper_figure_is_no_larger_on_its_page() {
    let images = Images::Files {
        format: Format::Png,
        url: String::new(),
    };
    for (syntax, size) in [
        (Syntax::Markdown, "width=\"200\""),
        (Syntax::Wikitext, "|200px"),
    ] {
        let page = "<hexboard size=3 width=600 dpi=288/>";
        let built = hexboard::rewrite(page, syntax, &images, &Options::new()).unwrap();
        assert_holds(&built.text, &[size]);
    }
}
