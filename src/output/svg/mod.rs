//! SVG on one line: as a file, with each shape defined once, or as an element of a page.

mod buffer;
mod dark;
mod path_data;
mod writer;

use self::buffer::Buffer;
pub(crate) use self::buffer::Units;
use self::writer::Writer;
use crate::drawing::{Canvas, Path, Point, Scene};

/// What a file has besides its picture, and how it is written.
#[derive(Clone, Copy, Default)]
pub(crate) struct File<'a> {
    pub title: &'a str,
    pub metadata: Option<&'a str>,
    /// Whether every shape is spelt out, for viewers that lack `<use>`.
    pub is_plain: bool,
}

pub(crate) fn write(scene: &Scene, canvas: &Canvas, file: File<'_>, units: Units) -> String {
    let mut svg = Writer::with_room_for(scene, units, &dark::classes);
    svg.open_root(canvas);
    svg.markup(" xmlns:xlink=\"http://www.w3.org/1999/xlink\"><title>");
    svg.markup(&html_escape::encode_text(file.title));
    svg.markup("</title>");
    if let Some(text) = file.metadata {
        svg.markup("<metadata>");
        svg.markup(&html_escape::encode_text(text));
        svg.markup("</metadata>");
    }
    svg.markup(&dark::style_sheet(scene));
    if file.is_plain {
        svg.finish_without_ids(scene)
    } else {
        svg.finish_with_definitions(scene)
    }
}

/// Writes an SVG for use inside a page. `attributes` is markup that starts with a space, and `alt_markup` is escaped.
/// `style_attribute` makes such markup of some CSS.
///
/// It has no ids: they must differ throughout a page, and other programs join pictures and pages that were drawn
/// apart. It has no `<title>` either, which Pandoc takes for a block that ends the paragraph.
pub(crate) fn write_in_page(
    scene: &Scene,
    canvas: &Canvas,
    attributes: &str,
    alt_markup: &str,
    style_attribute: impl Fn(&str) -> String,
) -> String {
    let follow_the_page = |ink| style_attribute(&dark::rules(ink));
    let mut svg = Writer::with_room_for(scene, Units::Hundredths, &follow_the_page);
    svg.open_root(canvas);
    svg.markup(&format!(" aria-label=\"{alt_markup}\"{attributes}>"));
    svg.finish_without_ids(scene)
}

/// What a `<path>` has as its `d`.
pub(crate) fn path_data(path: &Path) -> String {
    let mut data = Buffer::with_capacity(0, Units::Hundredths);
    data.commands(path, Point::ORIGIN);
    data.into_string()
}
