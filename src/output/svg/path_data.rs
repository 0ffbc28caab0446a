//! Signed numbers, and the commands that a `<path>` has as its `d`.

use super::buffer::{Buffer, Units};
use crate::drawing::{Path, Point, Segment};

impl Buffer {
    /// Starts a path at `start`.
    pub fn first_move(&mut self, start: Point) {
        self.number(b'm', start.x);
        self.next_number(start.y);
    }

    /// What follows a path's first move, to `start`. It is the same wherever the path is placed.
    pub fn commands_after_move(&mut self, start: Point, segments: &[Segment]) {
        self.commands_after(segments, start, b'm');
    }

    /// Relative commands, whose numbers are short. They are whole drawing units, so no error adds up.
    pub fn commands(&mut self, path: &Path, at: Point) {
        // The pen starts at the page's origin, as seen from the path's own, which is to lie at `at`.
        self.commands_after(&path.0, -at, b'z');
    }

    /// Goes on from the command `last`, which has left the pen at the start of an outline.
    fn commands_after(&mut self, segments: &[Segment], mut pen: Point, mut last: u8) {
        let mut start = pen;
        for segment in segments {
            match *segment {
                Segment::Move(to) => {
                    last = self.first_number(last, b'm', to.x - pen.x);
                    self.next_number(to.y - pen.y);
                    pen = to;
                    start = to;
                }
                Segment::Line(to) => {
                    match to - pen {
                        Point { x, y: 0 } => last = self.first_number(last, b'h', x),
                        Point { x: 0, y } => last = self.first_number(last, b'v', y),
                        Point { x, y } => {
                            last = self.first_number(last, b'l', x);
                            self.next_number(y);
                        }
                    }
                    pen = to;
                }
                Segment::Curve(points @ [.., end]) => {
                    let [a, b, c] = points.map(|point| point - pen);
                    last = self.first_number(last, b'c', a.x);
                    for number in [a.y, b.x, b.y, c.x, c.y] {
                        self.next_number(number);
                    }
                    pen = end;
                }
                Segment::Close => {
                    self.push("z");
                    pen = start;
                    last = b'z';
                }
            }
        }
    }

    /// Starts a command. Leaves its letter out where the `last` one implies it, and gives it back.
    #[inline(always)]
    fn first_number(&mut self, last: u8, letter: u8, units: i32) -> u8 {
        let implied = if last == b'm' { b'l' } else { last };
        if letter == implied {
            self.next_number(units);
        } else {
            self.number(letter, units);
        }
        letter
    }

    /// In a path, a minus sign parts two numbers as well as a space does.
    #[inline(always)]
    fn next_number(&mut self, units: i32) {
        let lead = if units < 0 { b'-' } else { b' ' };
        self.magnitude(lead, units.unsigned_abs());
    }

    /// Writes the byte `lead`, and then a signed number.
    #[inline(always)]
    pub fn number(&mut self, mut lead: u8, units: i32) {
        if units < 0 {
            self.push([lead]);
            lead = b'-';
        }
        self.magnitude(lead, units.unsigned_abs());
    }

    #[inline(always)]
    fn magnitude(&mut self, lead: u8, units: u32) {
        match self.units {
            Units::Hundredths => self.hundredths(lead, units),
            #[cfg(all(test, feature = "png"))]
            Units::Whole => self.whole(lead, units),
        }
    }
}
