//! Decoded pictures, and what tests ask of them.

use std::io::Cursor;
use std::path::Path;

pub type Rgb = [u8; 3];

#[derive(Clone, PartialEq)]
pub struct Image {
    pub width: usize,
    pub height: usize,
    /// Not premultiplied.
    pub pixels: Vec<[u8; 4]>,
}

impl Image {
    pub fn decode(bytes: &[u8]) -> Self {
        let mut decoder = png::Decoder::new(Cursor::new(bytes));
        decoder.set_transformations(png::Transformations::ALPHA | png::Transformations::STRIP_16);
        let mut reader = decoder.read_info().unwrap();
        let mut buffer = vec![0; reader.output_buffer_size().unwrap()];
        let info = reader.next_frame(&mut buffer).unwrap();
        let pixels = match info.color_type {
            png::ColorType::GrayscaleAlpha => {
                buffer.chunks(2).map(|p| [p[0], p[0], p[0], p[1]]).collect()
            }
            _ => buffer.as_chunks().0.to_vec(),
        };
        Self {
            width: info.width as usize,
            height: info.height as usize,
            pixels,
        }
    }

    pub fn open(path: impl AsRef<Path>) -> Self {
        Self::decode(&std::fs::read(path).unwrap())
    }

    pub fn save(&self, path: &Path) {
        let mut encoder = png::Encoder::new(
            std::fs::File::create(path).unwrap(),
            self.width as u32,
            self.height as u32,
        );
        encoder.set_color(png::ColorType::Rgba);
        encoder
            .write_header()
            .unwrap()
            .write_image_data(self.pixels.as_flattened())
            .unwrap();
    }

    pub fn at(&self, (x, y): (f64, f64)) -> Rgb {
        let [red, green, blue, _] = self.pixels[y as usize * self.width + x as usize];
        [red, green, blue]
    }

    /// The centres of the opaque pixels that are `color`, or very near it.
    pub fn find(&self, color: Rgb) -> Vec<(f64, f64)> {
        let mut centres = Vec::new();
        for (index, &[red, green, blue, alpha]) in self.pixels.iter().enumerate() {
            if alpha > 250 && is_near([red, green, blue], color) {
                let x = (index % self.width) as f64;
                let y = (index / self.width) as f64;
                centres.push((x + 0.5, y + 0.5));
            }
        }
        centres
    }

    pub fn centre_of(&self, color: Rgb) -> (f64, f64) {
        centroid(&self.find(color))
    }

    pub fn crop(&self, left: usize, top: usize, width: usize, height: usize) -> Self {
        let rows = self.pixels.chunks(self.width).skip(top).take(height);
        Self {
            width,
            height,
            pixels: rows
                .flat_map(|row| &row[left..left + width])
                .copied()
                .collect(),
        }
    }

    /// The largest difference in any premultiplied channel.
    pub fn difference(&self, other: &Self) -> u8 {
        self.blurred_difference(other, 1)
    }

    /// The same, between means over blocks of `block` pixels square: renderers smooth edges differently.
    pub fn blurred_difference(&self, other: &Self, block: usize) -> u8 {
        assert_eq!(
            (self.width, self.height),
            (other.width, other.height),
            "the sizes differ"
        );
        let columns = self.width.div_ceil(block);
        let mut sums = vec![[0_i32; 4]; columns * self.height.div_ceil(block)];
        for (index, (ours, theirs)) in self.pixels.iter().zip(&other.pixels).enumerate() {
            let block_row = index / self.width / block;
            let block_column = index % self.width / block;
            let sum = &mut sums[block_row * columns + block_column];
            for (channel, total) in sum.iter_mut().enumerate() {
                *total += premultiplied(*ours)[channel] - premultiplied(*theirs)[channel];
            }
        }
        let largest = sums
            .as_flattened()
            .iter()
            .map(|sum| sum.abs())
            .max()
            .unwrap();
        (largest / (block * block) as i32) as u8
    }
}

fn premultiplied([red, green, blue, alpha]: [u8; 4]) -> [i32; 4] {
    [red, green, blue, 255].map(|channel| (i32::from(channel) * i32::from(alpha) + 127) / 255)
}

pub fn is_near(a: Rgb, b: Rgb) -> bool {
    a.iter().zip(b).all(|(a, b)| a.abs_diff(b) <= 6)
}

pub fn centroid(points: &[(f64, f64)]) -> (f64, f64) {
    assert!(!points.is_empty(), "no pixel has that colour");
    let mean =
        |axis: fn(&(f64, f64)) -> f64| points.iter().map(axis).sum::<f64>() / points.len() as f64;
    (mean(|point| point.0), mean(|point| point.1))
}

pub fn distance(a: (f64, f64), b: (f64, f64)) -> f64 {
    (a.0 - b.0).hypot(a.1 - b.1)
}

/// The clock hour, 1 to 12, at which `to` lies from `from`. Panics if it is between two.
pub fn hour(from: (f64, f64), to: (f64, f64)) -> u32 {
    let hours = (to.0 - from.0).atan2(from.1 - to.1).to_degrees() / 30.0 + 12.0;
    assert!(
        (hours - hours.round()).abs() < 0.2,
        "{hours} is no whole hour"
    );
    (hours.round() as u32 - 1) % 12 + 1
}

/// The WCAG contrast ratio.
pub fn contrast(a: Rgb, b: Rgb) -> f64 {
    let luminance = |color: Rgb| {
        let [red, green, blue] = color
            .map(|channel| f64::from(channel) / 255.0)
            .map(|value| {
                if value <= 0.04045 {
                    value / 12.92
                } else {
                    ((value + 0.055) / 1.055).powf(2.4)
                }
            });
        0.05 + 0.2126 * red + 0.7152 * green + 0.0722 * blue
    };
    (luminance(a) / luminance(b)).max(luminance(b) / luminance(a))
}
