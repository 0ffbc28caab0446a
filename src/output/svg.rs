//! SVG on one line, with each shape defined once.

use crate::drawing::{Canvas, Ink, Layer, NO_ZOOM, Path, Point, Scene, Segment};
use crate::options::Color;

/// How many decimal places of an SVG unit one drawing unit is.
#[derive(Clone, Copy)]
pub(crate) enum Units {
    Hundredths = 2,
    /// For a snapped lattice, whose positions must reach the rasteriser unrounded.
    #[cfg(feature = "png")]
    Whole = 0,
}

pub(crate) fn write(scene: &Scene, canvas: &Canvas, title: &str, units: Units) -> String {
    let stamps = || scene.layers.iter().flat_map(|layer| &layer.stamps);
    let mut svg = Writer { text: String::with_capacity(4096 + stamps().count() * 48), places: units as u32 };
    svg.open(canvas, title);

    // A shape that is painted once, where it lies, needs no definition.
    let mut uses = vec![0_u32; scene.shapes.len()];
    stamps().for_each(|(shape, at)| uses[*shape] += if *at == Point::ORIGIN { 1 } else { 2 });
    svg.text += "<defs>";
    let ids: Vec<Option<Id>> =
        scene.shapes.iter().zip(uses).map(|(path, uses)| (uses > 1).then(|| svg.define(path))).collect();
    svg.text += "</defs>";

    scene.layers.iter().for_each(|layer| svg.layer(layer, &scene.shapes, &ids));
    svg.text + "</svg>"
}

/// Derived from a shape's path, so pictures on one page share an id only for the same shape.
struct Id([u8; 6]);

impl Id {
    fn of(definition: &str) -> Self {
        const ALPHABET: &[u8] = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
        let mut hash = xxhash_rust::xxh3::xxh3_64(definition.as_bytes());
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
    text: String,
    places: u32,
}

impl Writer {
    fn open(&mut self, canvas: &Canvas, title: &str) {
        self.text += "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"";
        let (min, size) = (canvas.view.min, canvas.view.size());
        for (number, gap) in [(min.x, " "), (min.y, " "), (size.x, " "), (size.y, "\"")] {
            self.number(number.into(), self.places);
            self.text += gap;
        }
        self.attribute(" width=\"", canvas.width.into(), 0);
        self.attribute(" height=\"", canvas.height.into(), 0);
        self.text += " role=\"img\"><title>";
        html_escape::encode_text_to_string(title, &mut self.text);
        self.text += "</title>";
    }

    fn layer(&mut self, layer: &Layer, shapes: &[Path], ids: &[Option<Id>]) {
        /// From this many stamps on one line, a group that holds their y is shorter.
        const WORTH_A_GROUP: usize = 5;
        let stamp = |svg: &mut Self, shape: usize, at: Point| match &ids[shape] {
            Some(id) => svg.open_use(id, at),
            None => svg.open_path(&shapes[shape]),
        };
        if let ([(shape, at)], NO_ZOOM) = (&layer.stamps[..], layer.zoom) {
            stamp(self, *shape, *at);
            self.paint(layer);
            return self.text += "/>";
        }
        self.text += "<g";
        self.paint(layer);
        self.text += ">";
        let mut stamps = layer.stamps.clone();
        stamps.sort_by_key(|(_, at)| at.y);
        for line in stamps.chunk_by(|a, b| a.1.y == b.1.y) {
            let shared_y = if line.len() >= WORTH_A_GROUP { line[0].1.y } else { 0 };
            if shared_y != 0 {
                self.text += "<g transform=\"translate(0 ";
                self.number(shared_y.into(), self.places);
                self.text += ")\">";
            }
            for (shape, at) in line {
                stamp(self, *shape, Point { x: at.x, y: at.y - shared_y });
                self.text += "/>";
            }
            self.text += if shared_y != 0 { "</g>" } else { "" };
        }
        self.text += "</g>";
    }

    fn define(&mut self, path: &Path) -> Id {
        let start = self.text.len();
        self.open_path(path);
        let id = Id::of(&self.text[start..]);
        self.text += " id=\"";
        self.id(&id);
        self.text += "\"/>";
        id
    }

    fn id(&mut self, id: &Id) {
        self.text += str::from_utf8(&id.0).unwrap_or_default();
    }

    fn open_use(&mut self, id: &Id, at: Point) {
        self.text += "<use href=\"#";
        self.id(id);
        self.text += "\"";
        for (name, value) in [(" x=\"", at.x), (" y=\"", at.y)] {
            if value != 0 {
                self.attribute(name, value.into(), self.places);
            }
        }
    }

    /// Relative commands, whose numbers are short. They are whole drawing units, so no error adds up.
    fn open_path(&mut self, path: &Path) {
        self.text += "<path d=\"";
        let (mut pen, mut start, mut last_command) = (Point::ORIGIN, Point::ORIGIN, 'z');
        let mut command = |svg: &mut Self, command: char, numbers: &[i32]| {
            let repeats = command == last_command && command != 'm' || (last_command, command) == ('m', 'l');
            if !repeats {
                svg.text.push(command);
            }
            for (place, number) in numbers.iter().enumerate() {
                if *number >= 0 && (repeats || place > 0) {
                    svg.text.push(' ');
                }
                svg.number((*number).into(), svg.places);
            }
            last_command = command;
        };
        for segment in &path.0 {
            match *segment {
                Segment::Move(to) => {
                    command(self, 'm', &[to.x - pen.x, to.y - pen.y]);
                    (pen, start) = (to, to);
                }
                Segment::Line(to) => {
                    match to - pen {
                        Point { x, y: 0 } => command(self, 'h', &[x]),
                        Point { x: 0, y } => command(self, 'v', &[y]),
                        Point { x, y } => command(self, 'l', &[x, y]),
                    }
                    pen = to;
                }
                Segment::Curve(points) => {
                    command(self, 'c', points.map(|point| [point.x - pen.x, point.y - pen.y]).as_flattened());
                    pen = points[2];
                }
                Segment::Close => {
                    command(self, 'z', &[]);
                    pen = start;
                }
            }
        }
        self.text += "\"";
    }

    fn paint(&mut self, layer: &Layer) {
        let Ink { fill, stroke } = layer.ink;
        self.color(" fill=\"", fill);
        if let Some((color, width)) = stroke {
            self.color(" stroke=\"", Some(color));
            self.attribute(" stroke-width=\"", width.into(), self.places);
        }
        if layer.zoom != NO_ZOOM {
            self.text += " transform=\"scale(";
            self.number(layer.zoom.into(), NO_ZOOM.ilog10());
            self.text += ")\"";
        }
    }

    fn color(&mut self, name: &str, color: Option<Color>) {
        self.text += name;
        let Some(Color(channels)) = color else { return self.text += "none\"" };
        self.text.push('#');
        let digits = channels.into_iter().flat_map(|channel| [channel >> 4, channel & 15]);
        self.text.extend(digits.filter_map(|digit| char::from_digit(digit.into(), 16)));
        self.text.push('"');
    }

    fn attribute(&mut self, name: &str, value: i64, places: u32) {
        self.text += name;
        self.number(value, places);
        self.text.push('"');
    }

    /// Writes `value` with its last `places` digits after the point, and no needless zero.
    #[inline]
    fn number(&mut self, value: i64, places: u32) {
        let magnitude = value.unsigned_abs() as u32;
        // Dividing by a constant is far quicker, and nearly every number is in hundredths.
        let (whole, fraction) = if places == 2 {
            (magnitude / 100, magnitude % 100)
        } else {
            (magnitude / 10_u32.pow(places), magnitude % 10_u32.pow(places))
        };
        if value < 0 {
            self.text.push('-');
        }
        if whole > 0 || fraction == 0 {
            self.digits(whole);
        }
        if fraction > 0 {
            self.text.push('.');
            (fraction.ilog10() + 1..places).for_each(|_| self.text.push('0'));
            self.digits(fraction);
            self.text.truncate(self.text.trim_end_matches('0').len());
        }
    }

    #[inline]
    fn digits(&mut self, number: u32) {
        let digit = |value: u32| char::from(b'0' + (value % 10) as u8);
        if number >= 100 {
            self.digits(number / 100);
        }
        if number >= 10 {
            self.text.push(digit(number / 10));
        }
        self.text.push(digit(number));
    }
}
