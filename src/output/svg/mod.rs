//! SVG on one line, with each shape defined once.

mod buffer;
mod writer;

pub(crate) use self::writer::Units;
use self::writer::Writer;
use crate::drawing::{Canvas, Scene};

pub(crate) fn write(scene: &Scene, canvas: &Canvas, title: &str, units: Units) -> String {
    let mut svg = Writer::with_room_for(scene, units);
    svg.open_root(canvas);
    svg.finish(&html_escape::encode_text(title), scene)
}

/// For an SVG inside a page. `attributes` is markup that starts with a space, and `title_markup` is escaped already.
pub(crate) fn write_in_page(
    scene: &Scene,
    canvas: &Canvas,
    attributes: &str,
    title_markup: &str,
) -> String {
    let mut svg = Writer::with_room_for(scene, Units::Hundredths);
    svg.open_root(canvas);
    svg.attributes(attributes);
    svg.finish(title_markup, scene)
}

#[test]
fn an_svg_in_a_page_differs_only_by_its_attributes() {
    let diagram = crate::parse("size=2").unwrap();
    let drawing = crate::drawing::Drawing::exact(diagram.board(), &diagram.settled.look).unwrap();
    let scene = drawing.scene();
    let canvas = drawing.canvas;
    let alone = write(&scene, &canvas, "a < b", Units::Hundredths);
    let in_page = write_in_page(&scene, &canvas, " class=\"x\"", "a &lt; b");
    assert!(in_page.contains(" role=\"img\" class=\"x\"><title>a &lt; b</title>"));
    assert_eq!(in_page.replace(" class=\"x\"", ""), alone);
}
