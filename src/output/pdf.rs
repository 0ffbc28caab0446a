//! Vector PDF: a page for each picture, of the picture's size.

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

const CATALOG: Ref = Ref::new(1);
const PAGE_TREE: Ref = Ref::new(2);
const INFO: Ref = Ref::new(3);

pub(crate) struct Document {
    pdf: Pdf,
    pages: Vec<Ref>,
    next_object: Ref,
    compressor: Deflate,
}

impl Document {
    pub fn new() -> Self {
        let mut pdf = Pdf::new();
        // TeX warns about any later version.
        pdf.set_version(1, 4);
        Self {
            pdf,
            pages: Vec::new(),
            next_object: INFO.next(),
            compressor: Deflate::new_with_config(DeflateConfig::new(LEVEL)),
        }
    }

    pub fn add_page(&mut self, scene: &Scene, canvas: &Canvas) -> Result<()> {
        let [width, height] =
            [canvas.width, canvas.height].map(|pixels| pixels as f32 * POINTS_PER_PIXEL);
        let (content, forms) = page_content(scene, canvas, [width, height])?;
        let page_id = self.next_object.bump();
        let contents = self.next_object.bump();
        let form_ids: Vec<Ref> = forms.iter().map(|_| self.next_object.bump()).collect();
        self.pages.push(page_id);

        let mut page = self.pdf.page(page_id);
        page.parent(PAGE_TREE)
            .media_box(Rect::new(0.0, 0.0, width, height))
            .contents(contents);
        let mut resources = page.resources();
        let mut objects = resources.x_objects();
        for (index, id) in form_ids.iter().enumerate() {
            objects.pair(Name(form_name(index).as_bytes()), *id);
        }
        objects.finish();
        resources.finish();
        page.finish();
        let stream = self.deflated(content)?;
        self.pdf
            .stream(contents, &stream)
            .filter(Filter::FlateDecode);

        for (Form { shape, paint }, id) in forms.into_iter().zip(form_ids) {
            let mut content = Content::new();
            trace(&mut content, &scene.shapes[shape], Point::ORIGIN, paint);
            let stream = self.deflated(content)?;
            let mut form = self.pdf.form_xobject(id, &stream);
            form.filter(Filter::FlateDecode);
            form.bbox(bounds(&scene.shapes[shape])).resources();
        }
        Ok(())
    }

    pub fn finish(mut self, title: &str) -> Vec<u8> {
        self.pdf.catalog(CATALOG).pages(PAGE_TREE);
        let count = self.pages.len() as i32;
        self.pdf.pages(PAGE_TREE).kids(self.pages).count(count);
        self.pdf.document_info(INFO).title(TextStr(title));
        self.pdf.finish()
    }

    fn deflated(&mut self, content: Content) -> Result<Vec<u8>> {
        Stream::new(&mut self.compressor).finish(&content.finish(), BYTES_PER_STEP)
    }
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
    let channels = |color: Color| color.rgb.map(|channel| f32::from(channel) / 255.0);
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
