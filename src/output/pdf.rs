//! Vector PDF: one page, the size of the picture.

use pdf_writer::{Content, Filter, Finish, Name, Pdf, Rect, Ref, TextStr};
use zlib_rs::{Deflate, DeflateConfig};

use super::deflate::Stream;
use crate::cancel;
use crate::drawing::{Canvas, Ink, Layer, NO_ZOOM, Path, Point, Scene, Segment, Stamp};
use crate::source::Result;
use crate::theme::Color;

const POINTS_PER_PIXEL: f32 = 72.0 / 96.0;
/// Drawing units in one unit of the page's content. It keeps numbers within what old readers accept.
const UNIT: f32 = 100.0;
const LEVEL: i32 = 6;
const BYTES_PER_STEP: usize = 512 << 10;

pub(crate) fn write(scene: &Scene, canvas: &Canvas, title: &str) -> Result<Vec<u8>> {
    let [catalog, tree, page_id, contents, info] = [1, 2, 3, 4, 5].map(Ref::new);
    let form_id = |index: usize| Ref::new(6 + index as i32);
    let [width, height] =
        [canvas.width, canvas.height].map(|pixels| pixels as f32 * POINTS_PER_PIXEL);

    let (content, forms) = page_content(scene, canvas, [width, height])?;
    let mut compressor = Deflate::new_with_config(DeflateConfig::new(LEVEL));
    let mut deflated = |bytes: &[u8]| Stream::new(&mut compressor).finish(bytes, BYTES_PER_STEP);
    let mut pdf = Pdf::new();
    // TeX warns about any later version.
    pdf.set_version(1, 4);
    pdf.catalog(catalog).pages(tree);
    pdf.pages(tree).kids([page_id]).count(1);
    pdf.document_info(info).title(TextStr(title));
    let mut page = pdf.page(page_id);
    page.parent(tree)
        .media_box(Rect::new(0.0, 0.0, width, height))
        .contents(contents);
    let mut resources = page.resources();
    let mut objects = resources.x_objects();
    for index in 0..forms.len() {
        objects.pair(Name(form_name(index).as_bytes()), form_id(index));
    }
    objects.finish();
    resources.finish();
    page.finish();
    pdf.stream(contents, &deflated(&content.finish())?)
        .filter(Filter::FlateDecode);

    for (index, Form { shape, paint }) in forms.into_iter().enumerate() {
        let mut content = Content::new();
        trace(&mut content, &scene.shapes[shape], Point::ORIGIN, paint);
        let stream = deflated(&content.finish())?;
        let mut form = pdf.form_xobject(form_id(index), &stream);
        form.filter(Filter::FlateDecode);
        form.bbox(bounds(&scene.shapes[shape])).resources();
    }
    Ok(pdf.finish())
}

fn form_name(index: usize) -> String {
    format!("S{index}")
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Paint {
    Fill,
    Stroke,
    FillAndStroke,
}

/// A shape that is written once and used many times. It takes its colours from the page.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Form {
    shape: usize,
    paint: Paint,
}

/// Forms in the order of their first use.
#[derive(Default)]
struct Forms {
    list: Vec<Form>,
    indices: foldhash::HashMap<Form, usize>,
}

impl Forms {
    fn index(&mut self, form: Form) -> usize {
        *self.indices.entry(form).or_insert_with(|| {
            self.list.push(form);
            self.list.len() - 1
        })
    }
}

/// The page's content, and the forms that it uses.
fn page_content(
    scene: &Scene,
    canvas: &Canvas,
    [width, height]: [f32; 2],
) -> Result<(Content, Vec<Form>)> {
    let [left, top] = in_units(canvas.view.min);
    let [view_width, view_height] = in_units(canvas.view.size());
    let across = width / view_width;
    let down = height / view_height;
    let mut content = Content::new();
    // In PDF, y grows upwards.
    content.transform([across, 0.0, 0.0, -down, -left * across, height + top * down]);
    let mut forms = Forms::default();
    for layer in &scene.layers {
        cancel::check()?;
        write_layer(&mut content, layer, scene, &mut forms);
    }
    Ok((content, forms.list))
}

fn write_layer(content: &mut Content, layer: &Layer, scene: &Scene, forms: &mut Forms) {
    content.save_state();
    let paint = set_ink(content, layer.ink);
    if layer.zoom != NO_ZOOM {
        let zoom = layer.zoom as f32 / NO_ZOOM as f32;
        content.transform([zoom, 0.0, 0.0, zoom, 0.0, 0.0]);
    }
    // Not every reader hands a line's width on to a form.
    let uses_forms = layer.stamps.len() > 1 && layer.ink.stroke.is_none();
    for &Stamp { shape, at } in &layer.stamps {
        if uses_forms {
            let name = form_name(forms.index(Form { shape, paint }));
            let [x, y] = in_units(at);
            content.save_state();
            content.transform([1.0, 0.0, 0.0, 1.0, x, y]);
            content.x_object(Name(name.as_bytes()));
            content.restore_state();
        } else {
            trace(content, &scene.shapes[shape], at, paint);
        }
    }
    content.restore_state();
}

/// Greys are set as greys, so that a press prints them with black ink alone.
fn set_ink(content: &mut Content, Ink { fill, stroke }: Ink) -> Paint {
    let channels = |Color(rgb)| rgb.map(|channel| f32::from(channel) / 255.0);
    if let Some(color) = fill {
        let [red, green, blue] = channels(color);
        if red == green && green == blue {
            content.set_fill_gray(red);
        } else {
            content.set_fill_rgb(red, green, blue);
        }
    }
    if let Some(stroke) = stroke {
        let [red, green, blue] = channels(stroke.color);
        if red == green && green == blue {
            content.set_stroke_gray(red);
        } else {
            content.set_stroke_rgb(red, green, blue);
        }
        content.set_line_width(stroke.width as f32 / UNIT);
    }
    match (fill, stroke) {
        (Some(_), Some(_)) => Paint::FillAndStroke,
        (Some(_), None) => Paint::Fill,
        (None, _) => Paint::Stroke,
    }
}

fn in_units(point: Point) -> [f32; 2] {
    [point.x, point.y].map(|units| (f64::from(units) / f64::from(UNIT)) as f32)
}

fn trace(content: &mut Content, path: &Path, at: Point, paint: Paint) {
    let place = |point: Point| in_units(point + at);
    for segment in &path.0 {
        match *segment {
            Segment::Move(to) => {
                let [x, y] = place(to);
                content.move_to(x, y)
            }
            Segment::Line(to) => {
                let [x, y] = place(to);
                content.line_to(x, y)
            }
            Segment::Curve(points) => {
                let [[x0, y0], [x1, y1], [x, y]] = points.map(place);
                content.cubic_to(x0, y0, x1, y1, x, y)
            }
            Segment::Close => content.close_path(),
        };
    }
    match paint {
        Paint::FillAndStroke => content.fill_nonzero_and_stroke(),
        Paint::Fill => content.fill_nonzero(),
        Paint::Stroke => content.stroke(),
    };
}

/// A square round the origin that holds `path`, with a unit to spare.
fn bounds(path: &Path) -> Rect {
    let mut farthest = 0.0_f32;
    if let Some(bounds) = path.bounds() {
        for [x, y] in [in_units(bounds.min), in_units(bounds.max)] {
            farthest = farthest.max(x.abs()).max(y.abs());
        }
    }
    let reach = farthest.ceil() + 1.0;
    Rect::new(-reach, -reach, reach, reach)
}
