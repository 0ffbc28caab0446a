//! The elements and attributes of an SVG file.

use std::borrow::Cow;

use super::buffer::{Buffer, Units};
use super::dark;
use crate::drawing::{
    Canvas, Ink, Layer, NO_ZOOM, Path, PerGlyph, Point, Scene, Segment, Shape, Stamp,
};
use crate::theme::Color;

/// How a scene uses one of its shapes.
#[derive(Clone, Copy, PartialEq)]
enum Usage {
    Unused,
    /// The shape is painted once, where it lies, so it needs no definition.
    InPlace,
    ByReference,
}

fn usages(scene: &Scene) -> Vec<Usage> {
    let mut usages = vec![Usage::Unused; scene.shapes.len()];
    for layer in &scene.layers {
        for stamp in &layer.stamps {
            let usage = &mut usages[stamp.shape];
            *usage = match *usage {
                Usage::Unused if stamp.at == Point::ORIGIN => Usage::InPlace,
                _ => Usage::ByReference,
            };
        }
    }
    usages
}

/// An id is derived from a shape's path, so pictures on one page share one only for the same shape.
#[derive(Clone, Copy)]
struct Id([u8; 6]);

impl Id {
    fn of(definition: &[u8]) -> Self {
        const ALPHABET: &[u8] = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
        let mut hash = xxhash_rust::xxh3::xxh3_64(definition);
        Self(std::array::from_fn(|place| {
            // An XML name cannot start with a digit.
            let radix = if place == 0 { 52 } else { 62 };
            let digit = hash % radix;
            hash /= radix;
            ALPHABET[digit as usize]
        }))
    }
}

/// How each stamp of a shape is written.
enum Form {
    /// The stamp is a path of its own.
    InFull,
    /// The stamp is a path of its own. All after its first move is the same everywhere, and so is written only once.
    Copied { start: Point, rest: Vec<u8> },
    /// The stamp is a reference to the shape's definition.
    Used(Id),
}

/// Gives the attribute that makes an ink follow a dark page.
type Darkener<'a> = &'a dyn Fn(Ink) -> String;

pub(super) struct Writer<'a> {
    text: Buffer,
    darkener: Darkener<'a>,
}

impl<'a> Writer<'a> {
    pub fn with_room_for(scene: &Scene, units: Units, darkener: Darkener<'a>) -> Self {
        /// A guess, which saves fetching the glyph's path.
        const SEGMENTS_IN_A_GLYPH: usize = 32;
        let segments_in = |shape: &Shape| match shape {
            Shape::Own(path) => path.0.len(),
            Shape::Glyph(_) => SEGMENTS_IN_A_GLYPH,
        };
        let segments: usize = scene.shapes.iter().map(segments_in).sum();
        let stamps: usize = scene.layers.iter().map(|layer| layer.stamps.len()).sum();
        let bytes = 1024 + 12 * segments + 56 * stamps;
        Self {
            text: Buffer::with_capacity(bytes, units),
            darkener,
        }
    }

    /// Like each `open_` method, it leaves the tag open for more attributes.
    pub fn open_root(&mut self, canvas: &Canvas) {
        self.text
            .push("<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=");
        let min = canvas.view.min;
        let size = canvas.view.size();
        self.text.number(b'"', min.x);
        for number in [min.y, size.x, size.y] {
            self.text.number(b' ', number);
        }
        for (name, pixels) in [
            ("\" width=\"", canvas.width),
            ("\" height=\"", canvas.height),
        ] {
            self.text.push(name);
            self.text.push(itoa::Buffer::new().format(pixels));
        }
        self.text.push("\" role=\"img\"");
    }

    pub fn markup(&mut self, markup: &str) {
        self.text.push(markup);
    }

    /// Writes the scene, with one definition for each shape that is repeated or moved.
    pub fn finish_with_definitions(mut self, scene: &Scene) -> String {
        self.text.push("<defs>");
        let mut forms = Vec::with_capacity(scene.shapes.len());
        for (shape, usage) in scene.shapes.iter().zip(usages(scene)) {
            forms.push(match usage {
                Usage::ByReference => Form::Used(self.define(shape)),
                Usage::Unused | Usage::InPlace => Form::InFull,
            });
        }
        self.text.push("</defs>");
        self.finish(scene, &forms)
    }

    /// Writes the scene, with each shape in full wherever it stands.
    pub fn finish_without_ids(mut self, scene: &Scene) -> String {
        let mut forms = Vec::with_capacity(scene.shapes.len());
        for (shape, usage) in scene.shapes.iter().zip(usages(scene)) {
            forms.push(match (usage, &shape.0[..]) {
                (Usage::ByReference, [Segment::Move(start), rest @ ..]) => {
                    let length = self.text.bytes.len();
                    self.text.commands_after_move(*start, rest);
                    Form::Copied {
                        start: *start,
                        rest: self.text.bytes.split_off(length),
                    }
                }
                _ => Form::InFull,
            });
        }
        self.finish(scene, &forms)
    }

    fn finish(mut self, scene: &Scene, forms: &[Form]) -> String {
        for layer in &scene.layers {
            self.layer(layer, &scene.shapes, forms);
        }
        self.text.push("</svg>");
        self.text.into_string()
    }

    fn layer(&mut self, layer: &Layer, shapes: &[Shape], forms: &[Form]) {
        if let [stamp] = layer.stamps[..]
            && layer.zoom == NO_ZOOM
        {
            self.open_stamp(stamp, shapes, forms);
            self.paint(layer);
            self.text.push("/>");
            return;
        }
        self.text.push("<g");
        self.paint(layer);
        self.text.push(">");
        let mut stamps = Cow::from(&layer.stamps);
        if !stamps.is_sorted_by_key(|stamp| stamp.at.y) {
            stamps.to_mut().sort_by_key(|stamp| stamp.at.y);
        }
        for row in stamps.chunk_by(|a, b| a.at.y == b.at.y) {
            self.row(row, shapes, forms);
        }
        self.text.push("</g>");
    }

    /// Stamps that have the same y.
    fn row(&mut self, stamps: &[Stamp], shapes: &[Shape], forms: &[Form]) {
        /// From this many stamps, a group that holds their y is shorter.
        const WORTH_A_GROUP: usize = 5;
        let y = stamps[0].at.y;
        let is_grouped = stamps.len() >= WORTH_A_GROUP && y != 0;
        if is_grouped {
            self.text.push("<g transform=\"translate(0");
            self.text.number(b' ', y);
            self.text.push(")\">");
        }
        for mut stamp in stamps.iter().copied() {
            if is_grouped {
                stamp.at.y = 0;
            }
            self.open_stamp(stamp, shapes, forms);
            self.text.push("/>");
        }
        if is_grouped {
            self.text.push("</g>");
        }
    }

    #[inline(always)]
    fn open_stamp(&mut self, stamp: Stamp, shapes: &[Shape], forms: &[Form]) {
        match &forms[stamp.shape] {
            Form::Used(id) => self.open_use(*id, stamp.at),
            Form::Copied { start, rest } => self.open_copy(*start + stamp.at, rest),
            Form::InFull => self.open_path(&shapes[stamp.shape], stamp.at),
        }
    }

    fn open_copy(&mut self, start: Point, rest: &[u8]) {
        self.text.push("<path d=\"");
        self.text.first_move(start);
        self.text.push(rest);
        self.text.push("\"");
    }

    fn define(&mut self, shape: &Shape) -> Id {
        // Glyphs hold most of a diagram's numbers.
        static GLYPHS: PerGlyph<(Vec<u8>, Id)> = PerGlyph::new();
        let (Shape::Glyph(glyph), Units::Hundredths) = (shape, self.text.units) else {
            return self.define_path(shape);
        };
        let (definition, id) = GLYPHS.get(*glyph, || {
            let mut alone = Self {
                text: Buffer::with_capacity(0, Units::Hundredths),
                darkener: self.darkener,
            };
            let id = alone.define_path(shape);
            (alone.text.bytes, id)
        });
        self.text.push(definition);
        *id
    }

    fn define_path(&mut self, path: &Path) -> Id {
        let start = self.text.bytes.len();
        self.open_path(path, Point::ORIGIN);
        let id = Id::of(&self.text.bytes[start..]);
        self.text.push(" id=\"");
        self.text.push(id.0);
        self.text.push("\"/>");
        id
    }

    #[inline(always)]
    fn open_use(&mut self, id: Id, at: Point) {
        // Inkscape 1.2 does not know the plain `href` of SVG 2.
        self.text.push("<use xlink:href=\"#");
        self.text.push(id.0);
        if at.x != 0 {
            self.text.push("\" x=");
            self.text.number(b'"', at.x);
        }
        if at.y != 0 {
            self.text.push("\" y=");
            self.text.number(b'"', at.y);
        }
        self.text.push("\"");
    }

    fn open_path(&mut self, path: &Path, at: Point) {
        self.text.push("<path d=\"");
        self.text.commands(path, at);
        self.text.push("\"");
    }

    fn paint(&mut self, layer: &Layer) {
        let Ink { fill, stroke } = layer.ink;
        self.color(" fill=\"", fill);
        if let Some(stroke) = stroke {
            self.color(" stroke=\"", Some(stroke.color));
            self.text.push(" stroke-width=");
            self.text.number(b'"', stroke.width);
            self.text.push("\"");
        }
        if dark::changing(layer.ink).next().is_some() {
            self.text.push((self.darkener)(layer.ink));
        }
        if layer.zoom != NO_ZOOM {
            self.text.push(" transform=\"scale(");
            self.text.ten_thousandths(layer.zoom);
            self.text.push(")\"");
        }
    }

    fn color(&mut self, name: &str, color: Option<Color>) {
        self.text.push(name);
        let Some(Color { rgb: channels, .. }) = color else {
            self.text.push("none\"");
            return;
        };
        let digits = |channel: u8| {
            [channel >> 4, channel & 15].map(|digit| b"0123456789abcdef"[usize::from(digit)])
        };
        self.text.push("#");
        self.text.push(channels.map(digits).as_flattened());
        self.text.push("\"");
    }
}
