//! SVG on one line, with each shape defined once.

mod buffer;

use std::borrow::Cow;

use self::buffer::Buffer;
use crate::drawing::{Canvas, Ink, Layer, NO_ZOOM, Path, Point, Scene, Segment, Shape};
use crate::font::PerGlyph;
use crate::theme::Color;

/// What one drawing unit is, in the units of the SVG.
#[derive(Clone, Copy)]
pub(crate) enum Units {
    Hundredths,
    /// For a snapped lattice, whose positions must reach the rasteriser unrounded.
    #[cfg(feature = "png")]
    Whole,
}

pub(crate) fn write(scene: &Scene, canvas: &Canvas, title: &str, units: Units) -> String {
    // A shape that is painted once, where it lies, needs no definition.
    let (mut uses, mut stamps) = (vec![0_u32; scene.shapes.len()], 0);
    for layer in &scene.layers {
        layer
            .stamps
            .iter()
            .for_each(|(shape, at)| uses[*shape] += if *at == Point::ORIGIN { 1 } else { 2 });
        stamps += layer.stamps.len();
    }
    let segments: usize = scene.shapes.iter().map(|shape| shape.0.len()).sum();
    let mut svg = Writer {
        text: Buffer(Vec::with_capacity(1024 + 12 * segments + 40 * stamps)),
        units,
    };
    svg.open(canvas, title);

    svg.text.push("<defs>");
    let ids: Vec<Option<Id>> = scene
        .shapes
        .iter()
        .zip(uses)
        .map(|(shape, uses)| (uses > 1).then(|| svg.define(shape)))
        .collect();
    svg.text.push("</defs>");

    scene
        .layers
        .iter()
        .for_each(|layer| svg.layer(layer, &scene.shapes, &ids));
    svg.text.push("</svg>");
    String::from_utf8(svg.text.0).expect("all but the title is ASCII")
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

struct Writer {
    text: Buffer,
    units: Units,
}

impl Writer {
    fn open(&mut self, canvas: &Canvas, title: &str) {
        self.text
            .push("<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"");
        let (min, size) = (canvas.view.min, canvas.view.size());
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
        self.text.push("\" role=\"img\"><title>");
        html_escape::encode_text_to_vec(title, &mut self.text.0);
        self.text.push("</title>");
    }

    fn layer(&mut self, layer: &Layer, shapes: &[Shape], ids: &[Option<Id>]) {
        /// From this many stamps on one line, a group that holds their y is shorter.
        const WORTH_A_GROUP: usize = 5;
        let stamp = |svg: &mut Self, shape: usize, at: Point| match ids[shape] {
            Some(id) => svg.open_use(id, at),
            None => svg.open_path(&shapes[shape]),
        };
        if let ([(shape, at)], NO_ZOOM) = (&layer.stamps[..], layer.zoom) {
            stamp(self, *shape, *at);
            self.paint(layer);
            return self.text.push("/>");
        }
        self.text.push("<g");
        self.paint(layer);
        self.text.push(">");
        let mut stamps = Cow::from(&layer.stamps);
        if !stamps.is_sorted_by_key(|(_, at)| at.y) {
            stamps.to_mut().sort_by_key(|(_, at)| at.y);
        }
        for line in stamps.chunk_by(|a, b| a.1.y == b.1.y) {
            let shared_y = if line.len() >= WORTH_A_GROUP {
                line[0].1.y
            } else {
                0
            };
            if shared_y != 0 {
                self.text.push("<g transform=\"translate(0 ");
                self.number(shared_y);
                self.text.push(")\">");
            }
            for (shape, at) in line {
                stamp(
                    self,
                    *shape,
                    Point {
                        x: at.x,
                        y: at.y - shared_y,
                    },
                );
                self.text.push("/>");
            }
            if shared_y != 0 {
                self.text.push("</g>");
            }
        }
        self.text.push("</g>");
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
        self.open_path(path);
        let id = Id::of(&self.text.0[start..]);
        self.text.push(" id=\"");
        self.text.push(id.0);
        self.text.push("\"/>");
        id
    }

    #[inline]
    fn open_use(&mut self, id: Id, at: Point) {
        self.text.push("<use href=\"#");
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

    /// Relative commands, whose numbers are short. They are whole drawing units, so no error adds up.
    fn open_path(&mut self, path: &Path) {
        self.text.push("<path d=\"");
        let (mut pen, mut start, mut last) = (Point::ORIGIN, Point::ORIGIN, b'z');
        for segment in &path.0 {
            match *segment {
                Segment::Move(to) => {
                    last = self.command(last, b'm', [to.x - pen.x, to.y - pen.y]);
                    (pen, start) = (to, to);
                }
                Segment::Line(to) => {
                    last = match to - pen {
                        Point { x, y: 0 } => self.command(last, b'h', [x]),
                        Point { x: 0, y } => self.command(last, b'v', [y]),
                        Point { x, y } => self.command(last, b'l', [x, y]),
                    };
                    pen = to;
                }
                Segment::Curve(points) => {
                    let [a, b, c] = points.map(|point| point - pen);
                    last = self.command(last, b'c', [a.x, a.y, b.x, b.y, c.x, c.y]);
                    pen = points[2];
                }
                Segment::Close => {
                    self.text.push("z");
                    (pen, last) = (start, b'z');
                }
            }
        }
        self.text.push("\"");
    }

    /// Leaves the letter out where the `last` one implies it, and gives it back.
    #[inline]
    fn command<const N: usize>(&mut self, last: u8, letter: u8, numbers: [i32; N]) -> u8 {
        let repeats = letter == last && letter != b'm' || (last, letter) == (b'm', b'l');
        for (place, number) in numbers.into_iter().enumerate() {
            let lead = if place == 0 && !repeats {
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
        if let Some((color, width)) = stroke {
            self.color(" stroke=\"", Some(color));
            self.text.push(" stroke-width=\"");
            self.number(width);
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
            return self.text.push("none\"");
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
            #[cfg(feature = "png")]
            Units::Whole => self.text.whole(lead, units),
        }
    }
}
