//! An estimate of what drawing a diagram takes. Its figures are measured on the inputs of the `limits` benchmark.

mod animation;
mod parts;
mod raster;

use std::time::Duration;

use self::parts::{Amount, Parts};
use crate::diagram::Diagram;
use crate::drawing::Drawing;
use crate::limits::MOST_FRAMES;
use crate::options::{Options, Steps};
use crate::output::{Format, SpritePlan};
use crate::render::Picture;
use crate::source::Result;

#[derive(Default)]
pub(super) struct Cost {
    /// Of memory, at most.
    pub bytes: u64,
    /// On one core.
    pub time: Duration,
    /// A PNG has to be laid out to be estimated, and need not be again.
    png: Option<(Drawing, Option<SpritePlan>)>,
}

impl Cost {
    /// Fails where the picture's size would be refused.
    pub fn of(diagram: &Diagram, format: Format) -> Result<Self> {
        let parts = Parts::of(diagram.board(), diagram.settled.look.theme.0.font);
        let alt = diagram.settled.look.alt.as_ref().map_or(0, String::len) as f64;
        let mut png = None;
        let amount = match format {
            Format::Json => parts.listing() + details(diagram),
            Format::Tag => parts.listing(),
            Format::Text => parts.listing() + indents(diagram),
            Format::Svg => parts.layout() + parts.svg() + Amount::new(15.0, 24.0) * alt,
            Format::Pdf => parts.layout() + parts.pdf() + Amount::new(10.0, 16.0) * alt,
            Format::Html => page(diagram)? + Amount::new(60.0, 48.0) * alt,
            Format::Gif => animation::amount(diagram, &parts)?,
            Format::Png if parts.line_length <= raster::SHORT_LINES => {
                let drawing = diagram.raster_drawing()?;
                let plan = SpritePlan::of(&drawing);
                let amount = raster::png(&drawing, plan.as_ref(), &parts);
                png = Some((drawing, plan));
                amount
            }
            Format::Png => {
                let look = diagram.settled.look.for_png();
                let drawing = raster::drawing_without_lines(diagram.board(), &look, diagram)?;
                raster::png(&drawing, None, &parts)
            }
        };
        // The picture gets a copy of each.
        let warnings = Amount::new(1000.0, 4096.0) * diagram.warnings().len() as f64;
        let amount = amount + warnings;
        Ok(Self {
            bytes: amount.bytes as u64,
            time: Duration::from_nanos(amount.nanoseconds as u64),
            png,
        })
    }

    /// Draws what this was estimated for.
    pub fn render(self, diagram: &Diagram, format: Format) -> Result<Picture<Vec<u8>>> {
        match self.png {
            Some((drawing, plan)) => diagram.png_of(&drawing, plan),
            None => diagram.render(format, &Options::new()),
        }
    }
}

/// A record's details, of which JSON can take six bytes for one.
fn details(diagram: &Diagram) -> Amount {
    let bytes = diagram.game.details().length();
    Amount::new(10.0, 16.0) * bytes as f64
}

/// The picture, and one more for each step. The fullest of them is priced for all.
fn page(diagram: &Diagram) -> Result<Amount> {
    let has_steps = diagram.settled.figure.steps != Some(Steps::Off);
    let moves = if has_steps { diagram.game.moves() } else { &[] };
    let parts = Parts::of(
        diagram.played_out()?.board(),
        diagram.settled.look.theme.0.font,
    );
    let picture = parts.layout() + parts.svg();
    let replay = 2.0 * diagram.replay_work() as f64;
    // A step keeps its words and its changes, which can include the outlines of all shades.
    let kept = 8e3 + 100.0 * parts.glyphs + 600.0 * parts.borders + 400.0 * parts.stretches;
    let step = Amount::new(3.0 * picture.nanoseconds + replay + 100e3, kept);
    let comments = moves.iter().filter_map(|played| played.comment.as_ref());
    let words = comments.map(String::len).sum::<usize>()
        + diagram.game.details().length()
        + diagram.caption().map_or(0, str::len);
    Ok(picture * 8.0
        + Amount::new(200e3, 1e6)
        + step * moves.len().min(MOST_FRAMES) as f64
        + Amount::new(60.0, 48.0) * words as f64)
}

/// The blanks before the rows of a text.
fn indents(diagram: &Diagram) -> Amount {
    Amount::new(1.0, 4.0) * f64::from(diagram.board().rows()).powi(2)
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;
    use std::sync::atomic::{AtomicBool, Ordering};

    use super::*;
    use crate::board::Cell;
    use crate::server::capacity::LIGHT_TIME;

    fn cost(source: &str, format: Format) -> Cost {
        Cost::of(&crate::parse(source).unwrap(), format).unwrap()
    }

    fn forty_stones(side: u32) -> String {
        let cells = (0..40).map(|at| format!("{} ", Cell::new(at * 3 % 11, at * 3 / 11)));
        format!("size={side} moves='{}'", cells.collect::<String>())
    }

    #[test]
    fn everyday_diagrams_are_cheap() {
        let eleven = forty_stones(11);
        for format in [Format::Png, Format::Svg] {
            assert!(cost(&eleven, format).time <= Duration::from_millis(2));
        }
        for (source, format) in [
            (format!("{eleven} scale=2"), Format::Png),
            (format!("{eleven} arrows=a1--k11"), Format::Png),
            (format!("{eleven} width=400"), Format::Png),
            (
                format!("{eleven} lines='a1--k11 a2--k2 c1--c9'"),
                Format::Svg,
            ),
            ("size=11 moves='a1 k11 f6'".into(), Format::Gif),
            (format!("{} scale=2", forty_stones(19)), Format::Png),
        ] {
            let Cost { time, bytes, .. } = cost(&source, format);
            assert!(time <= Duration::from_millis(20), "{time:?}: {source}");
            assert!(bytes <= 16 << 20, "{bytes}: {source}");
        }
    }

    #[test]
    fn ordinary_requests_take_the_light_lane() {
        for more in ["", "scale=2", "arrows=a1--c3", "width=400"] {
            let time = cost(&format!("{} {more}", forty_stones(11)), Format::Png).time;
            assert!(time <= LIGHT_TIME, "{time:?}: {more}");
        }
    }

    #[test]
    fn short_sources_can_be_costly() {
        let far_apart: String = (1..=19)
            .map(|row| format!("a{row} s{} ", 20 - row))
            .collect();
        for (source, format) in [
            ("size=128 width=9000".into(), Format::Png),
            ("size=2 scale=50".into(), Format::Gif),
            (format!("size=19 scale=2 game='{far_apart}'"), Format::Gif),
        ] {
            let time = cost(&source, format).time;
            assert!(time > Duration::from_millis(100), "{time:?}: {source}");
        }
    }

    #[test]
    fn a_heat_map_is_priced_by_its_values() {
        let row: String = (0..64).map(|number| format!("{number} ")).collect();
        let map = format!("values='{}'", vec![row; 64].join("/"));
        for format in [Format::Svg, Format::Pdf, Format::Png, Format::Gif] {
            let plain = cost("size=64", format);
            let heated = cost(&map, format);
            // Much of a GIF's time goes into packing, whatever the pixels are.
            let factor = if format == Format::Gif { 1.25 } else { 3.0 };
            assert!(heated.time > plain.time.mul_f64(factor), "{format:?}");
            assert!(heated.bytes > plain.bytes, "{format:?}");
        }
    }

    #[test]
    fn a_cancelled_drawing_fails_and_spoils_no_later_one() {
        let is_cancelled = Arc::new(AtomicBool::new(false));
        crate::cancel::watch(Arc::clone(&is_cancelled));
        for more in ["background=#123456", "width=200", "arrows=a1--c3"] {
            let diagram = crate::parse(&format!("size=3 moves='a2 b1' {more}")).unwrap();
            for format in [Format::Png, Format::Gif, Format::Pdf, Format::Svg] {
                let draw = || diagram.render(format, &Options::new());
                is_cancelled.store(true, Ordering::Relaxed);
                assert_eq!(draw().unwrap_err().code(), "cancelled");
                is_cancelled.store(false, Ordering::Relaxed);
                let on_new_thread = std::thread::scope(|scope| scope.spawn(draw).join().unwrap());
                assert_eq!(draw().unwrap().data, on_new_thread.unwrap().data);
            }
        }
    }
}
