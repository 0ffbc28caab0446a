//! The elements and attributes of an SVG file.

use std::borrow::Cow;

use super::buffer::Buffer;
use crate::drawing::{Canvas, Ink, Layer, NO_ZOOM, Path, Point, Scene, Segment, Shape, Stamp};
use crate::font::PerGlyph;
use crate::theme::Color;

/// What one drawing unit is, in the units of the SVG.
#[derive(Clone, Copy)]
pub(crate) enum Units {
    Hundredths,
    /// For a snapped lattice, whose positions must reach the tests' rasteriser unrounded.
    #[cfg(all(test, feature = "png"))]
    Whole,
}

/// How a scene uses one of its shapes.
#[derive(Clone, Copy, PartialEq)]
enum Usage {
    Unused,
    /// Painted once, where it lies, so it needs no definition.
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

/// Derived from a shape's path, so pictures on one page share an id only for the same shape.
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

pub(super) struct Writer {
    text: Buffer,
    units: Units,
}

impl Writer {
    pub fn with_room_for(scene: &Scene, units: Units) -> Self {
        let segments: usize = scene.shapes.iter().map(|shape| shape.0.len()).sum();
        let stamps: usize = scene.layers.iter().map(|layer| layer.stamps.len()).sum();
        let bytes = 1024 + 12 * segments + 40 * stamps;
        Self {
            text: Buffer(Vec::with_capacity(bytes)),
            units,
        }
    }

    /// Like each `open_` method, it leaves the tag open for more attributes.
    pub fn open_root(&mut self, canvas: &Canvas) {
        self.text
            .push("<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"");
        let min = canvas.view.min;
        let size = canvas.view.size();
        for (number, gap) in [(min.x, " "), (min.y, " "), (size.x, " "), (size.y, "")] {
            self.number(number);
            self.text.push(gap);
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
        let mut ids = Vec::with_capacity(scene.shapes.len());
        for (shape, usage) in scene.shapes.iter().zip(usages(scene)) {
            let id = (usage == Usage::ByReference).then(|| self.define(shape));
            ids.push(id);
        }
        self.text.push("</defs>");
        self.finish(scene, &ids)
    }

    /// Writes the scene, with each shape in full wherever it stands.
    pub fn finish_without_ids(self, scene: &Scene) -> String {
        self.finish(scene, &vec![None; scene.shapes.len()])
    }

    fn finish(mut self, scene: &Scene, ids: &[Option<Id>]) -> String {
        for layer in &scene.layers {
            self.layer(layer, &scene.shapes, ids);
        }
        self.text.push("</svg>");
        String::from_utf8(self.text.0).expect("only strings and ASCII are written")
    }

    fn layer(&mut self, layer: &Layer, shapes: &[Shape], ids: &[Option<Id>]) {
        if let [stamp] = layer.stamps[..]
            && layer.zoom == NO_ZOOM
        {
            self.open_stamp(stamp, shapes, ids);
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
            self.row(row, shapes, ids);
        }
        self.text.push("</g>");
    }

    /// Stamps that have the same y.
    fn row(&mut self, stamps: &[Stamp], shapes: &[Shape], ids: &[Option<Id>]) {
        /// From this many stamps, a group that holds their y is shorter.
        const WORTH_A_GROUP: usize = 5;
        let y = stamps[0].at.y;
        let is_grouped = stamps.len() >= WORTH_A_GROUP && y != 0;
        if is_grouped {
            self.text.push("<g transform=\"translate(0 ");
            self.number(y);
            self.text.push(")\">");
        }
        for mut stamp in stamps.iter().copied() {
            if is_grouped {
                stamp.at.y = 0;
            }
            self.open_stamp(stamp, shapes, ids);
            self.text.push("/>");
        }
        if is_grouped {
            self.text.push("</g>");
        }
    }

    #[inline]
    fn open_stamp(&mut self, stamp: Stamp, shapes: &[Shape], ids: &[Option<Id>]) {
        match ids[stamp.shape] {
            Some(id) => self.open_use(id, stamp.at),
            None => self.open_path(&shapes[stamp.shape], stamp.at),
        }
    }

    fn define(&mut self, shape: &Shape) -> Id {
        // Glyphs hold most of a diagram's numbers.
        static GLYPHS: PerGlyph<(Vec<u8>, Id)> = PerGlyph::new();
        let (Shape::Glyph(number, path), Units::Hundredths) = (shape, self.units) else {
            return self.define_path(shape);
        };
        let (definition, id) = GLYPHS.get(*number, || {
            let mut alone = Self {
                text: Buffer(Vec::new()),
                units: self.units,
            };
            let id = alone.define_path(path);
            (alone.text.0, id)
        });
        self.text.push(definition);
        *id
    }

    fn define_path(&mut self, path: &Path) -> Id {
        let start = self.text.0.len();
        self.open_path(path, Point::ORIGIN);
        let id = Id::of(&self.text.0[start..]);
        self.text.push(" id=\"");
        self.text.push(id.0);
        self.text.push("\"/>");
        id
    }

    #[inline]
    fn open_use(&mut self, id: Id, at: Point) {
        // Inkscape 1.2 does not know the plain `href` of SVG 2.
        self.text.push("<use xlink:href=\"#");
        self.text.push(id.0);
        if at.x != 0 {
            self.text.push("\" x=\"");
            self.number(at.x);
        }
        if at.y != 0 {
            self.text.push("\" y=\"");
            self.number(at.y);
        }
        self.text.push("\"");
    }

    pub fn path_data(path: &Path) -> String {
        let mut alone = Self {
            text: Buffer(Vec::new()),
            units: Units::Hundredths,
        };
        alone.commands(path, Point::ORIGIN);
        String::from_utf8(alone.text.0).expect("only ASCII is written")
    }

    fn open_path(&mut self, path: &Path, at: Point) {
        self.text.push("<path d=\"");
        self.commands(path, at);
        self.text.push("\"");
    }

    /// Relative commands, whose numbers are short. They are whole drawing units, so no error adds up.
    fn commands(&mut self, path: &Path, at: Point) {
        // Seen from the path's own origin, which is to lie at `at`.
        let mut pen = Point::ORIGIN - at;
        let mut start = Point::ORIGIN;
        let mut last = b'z';
        for segment in &path.0 {
            match *segment {
                Segment::Move(to) => {
                    last = self.command(last, b'm', [to.x - pen.x, to.y - pen.y]);
                    pen = to;
                    start = to;
                }
                Segment::Line(to) => {
                    last = match to - pen {
                        Point { x, y: 0 } => self.command(last, b'h', [x]),
                        Point { x: 0, y } => self.command(last, b'v', [y]),
                        Point { x, y } => self.command(last, b'l', [x, y]),
                    };
                    pen = to;
                }
                Segment::Curve(points @ [.., end]) => {
                    let [a, b, c] = points.map(|point| point - pen);
                    last = self.command(last, b'c', [a.x, a.y, b.x, b.y, c.x, c.y]);
                    pen = end;
                }
                Segment::Close => {
                    self.text.push("z");
                    pen = start;
                    last = b'z';
                }
            }
        }
    }

    /// Leaves the letter out where the `last` one implies it, and gives it back.
    #[inline]
    fn command<const N: usize>(&mut self, last: u8, letter: u8, numbers: [i32; N]) -> u8 {
        let implied = if last == b'm' { b'l' } else { last };
        for (place, number) in numbers.into_iter().enumerate() {
            let lead = if place == 0 && letter != implied {
                Some(letter)
            } else {
                (number >= 0).then_some(b' ')
            };
            self.number_after(lead, number);
        }
        letter
    }

    fn paint(&mut self, layer: &Layer) {
        let Ink { fill, stroke } = layer.ink;
        self.color(" fill=\"", fill);
        if let Some(stroke) = stroke {
            self.color(" stroke=\"", Some(stroke.color));
            self.text.push(" stroke-width=\"");
            self.number(stroke.width);
            self.text.push("\"");
        }
        if layer.zoom != NO_ZOOM {
            self.text.push(" transform=\"scale(");
            self.text.ten_thousandths(layer.zoom);
            self.text.push(")\"");
        }
    }

    fn color(&mut self, name: &str, color: Option<Color>) {
        self.text.push(name);
        let Some(Color(channels)) = color else {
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

    fn number(&mut self, units: i32) {
        self.number_after(None, units);
    }

    #[inline(always)]
    fn number_after(&mut self, lead: Option<u8>, units: i32) {
        match self.units {
            Units::Hundredths => self.text.hundredths(lead, units),
            #[cfg(all(test, feature = "png"))]
            Units::Whole => self.text.whole(lead, units),
        }
    }
}
