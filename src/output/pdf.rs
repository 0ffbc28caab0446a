//! Vector PDF: one page, the size of the picture.

use pdf_writer::{Content, Filter, Finish, Name, Pdf, Rect, Ref, TextStr};

use crate::compress::{self, Wrapper};
use crate::drawing::{Canvas, Ink, NO_ZOOM, Path, Point, Scene, Segment};
use crate::theme::Color;

const POINTS_PER_PIXEL: f32 = 72.0 / 96.0;
/// Drawing units in one unit of the page's content. It keeps numbers within what old readers accept.
const UNIT: f32 = 100.0;

pub(crate) fn write(scene: &Scene, canvas: &Canvas, title: &str) -> Vec<u8> {
    let [catalog, tree, page_id, contents, info] = [1, 2, 3, 4, 5].map(Ref::new);
    let form_id = |index: usize| Ref::new(6 + index as i32);
    let [width, height] =
        [canvas.width, canvas.height].map(|pixels| pixels as f32 * POINTS_PER_PIXEL);

    let (content, forms) = paint(scene, canvas, [width, height]);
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
    let names: Vec<String> = (0..forms.len()).map(form_name).collect();
    page.resources().x_objects().pairs(
        names
            .iter()
            .enumerate()
            .map(|(index, name)| (Name(name.as_bytes()), form_id(index))),
    );
    page.finish();
    pdf.stream(contents, &deflated(&content.finish()))
        .filter(Filter::FlateDecode);

    for (index, (shape, operation)) in forms.into_iter().enumerate() {
        let mut content = Content::new();
        trace(&mut content, &scene.shapes[shape], Point::ORIGIN, operation);
        let stream = deflated(&content.finish());
        let mut form = pdf.form_xobject(form_id(index), &stream);
        form.filter(Filter::FlateDecode);
        form.bbox(bounds(&scene.shapes[shape])).resources();
    }
    pdf.finish()
}

fn form_name(index: usize) -> String {
    format!("S{index}")
}

/// Whether to fill, and whether to stroke.
type Operation = (bool, bool);

/// The page's content, and the shapes that it stamps as forms. A form takes its colours from the page.
fn paint(
    scene: &Scene,
    canvas: &Canvas,
    [width, height]: [f32; 2],
) -> (Content, Vec<(usize, Operation)>) {
    let (mut content, mut forms, mut known) =
        (Content::new(), Vec::new(), foldhash::HashMap::default());
    let ([left, top], [view_width, view_height]) =
        (in_units(canvas.view.min), in_units(canvas.view.size()));
    let (across, down) = (width / view_width, height / view_height);
    content.transform([across, 0.0, 0.0, -down, -left * across, height + top * down]);
    for layer in &scene.layers {
        content.save_state();
        let operation = set_ink(&mut content, layer.ink);
        if layer.zoom != NO_ZOOM {
            let zoom = layer.zoom as f32 / NO_ZOOM as f32;
            content.transform([zoom, 0.0, 0.0, zoom, 0.0, 0.0]);
        }
        for (shape, at) in &layer.stamps {
            // Not every reader hands a line's width on to a form.
            if layer.stamps.len() == 1 || layer.ink.stroke.is_some() {
                trace(&mut content, &scene.shapes[*shape], *at, operation);
                continue;
            }
            let form = *known.entry((*shape, operation)).or_insert_with(|| {
                forms.push((*shape, operation));
                forms.len() - 1
            });
            let [x, y] = in_units(*at);
            content
                .save_state()
                .transform([1.0, 0.0, 0.0, 1.0, x, y])
                .x_object(Name(form_name(form).as_bytes()))
                .restore_state();
        }
        content.restore_state();
    }
    (content, forms)
}

/// Greys are set as greys, so that a press prints them with black ink alone.
fn set_ink(content: &mut Content, Ink { fill, stroke }: Ink) -> Operation {
    let channels = |Color(rgb)| rgb.map(|channel| f32::from(channel) / 255.0);
    if let Some([red, green, blue]) = fill.map(channels) {
        if red == green && green == blue {
            content.set_fill_gray(red)
        } else {
            content.set_fill_rgb(red, green, blue)
        };
    }
    if let Some(([red, green, blue], width)) = stroke.map(|(color, width)| (channels(color), width))
    {
        if red == green && green == blue {
            content.set_stroke_gray(red)
        } else {
            content.set_stroke_rgb(red, green, blue)
        };
        content.set_line_width(width as f32 / UNIT);
    }
    (fill.is_some(), stroke.is_some())
}

fn in_units(point: Point) -> [f32; 2] {
    [point.x, point.y].map(|units| (f64::from(units) / f64::from(UNIT)) as f32)
}

fn trace(content: &mut Content, path: &Path, at: Point, operation: Operation) {
    let place = |point: Point| in_units(point + at);
    for segment in &path.0 {
        match *segment {
            Segment::Move(to) => content.move_to(place(to)[0], place(to)[1]),
            Segment::Line(to) => content.line_to(place(to)[0], place(to)[1]),
            Segment::Curve(points) => {
                let [[x0, y0], [x1, y1], [x, y]] = points.map(place);
                content.cubic_to(x0, y0, x1, y1, x, y)
            }
            Segment::Close => content.close_path(),
        };
    }
    match operation {
        (true, true) => content.fill_nonzero_and_stroke(),
        (true, false) => content.fill_nonzero(),
        (false, _) => content.stroke(),
    };
}

fn bounds(path: &Path) -> Rect {
    let reach = path
        .bounds()
        .into_iter()
        .flat_map(|bounds| [bounds.min, bounds.max])
        .flat_map(in_units)
        .fold(0.0, |reach: f32, value| reach.max(value.abs()))
        .ceil()
        + 1.0;
    Rect::new(-reach, -reach, reach, reach)
}

fn deflated(bytes: &[u8]) -> Vec<u8> {
    compress::deflated(bytes, 6, Wrapper::Zlib)
}
