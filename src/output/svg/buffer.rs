//! The bytes of an SVG file, and its numbers.
//!
//! Most of the file is numbers. Their digits are worked out in a register, since a table of them would have left the
//! processor's caches between one picture and the next.

/// What each of eight digits needs to become ASCII.
const ASCII_ZEROS: u64 = u64::from_le_bytes([b'0'; 8]);
const PAST_EIGHT_DIGITS: u32 = 100_000_000;

/// The digits of a number below [`PAST_EIGHT_DIGITS`], with leading zeros. Each has a byte, and the first the lowest.
#[inline]
fn eight_digits(number: u32) -> u64 {
    // Each step cuts all the groups of digits in two at once, and its mask keeps each group's own quotient.
    let fours = u64::from(number / 10_000) | (u64::from(number % 10_000) << 32);
    // Below 10,000, this is division by 100, since 5243 / 2^19 is just over a hundredth.
    let hundreds = ((fours * 5243) >> 19) & 0x0000_007f_0000_007f;
    let pairs = hundreds | ((fours - 100 * hundreds) << 16);
    // Below 100, this is division by 10 in the same way.
    let tens = ((pairs * 103) >> 10) & 0x000f_000f_000f_000f;
    tens | ((pairs - 10 * tens) << 8)
}

/// What one drawing unit is, in the units of the SVG.
#[derive(Clone, Copy)]
pub(crate) enum Units {
    Hundredths,
    /// One unit. The positions of a snapped lattice must reach the tests' rasteriser unrounded.
    #[cfg(all(test, feature = "png"))]
    Whole,
}

pub(super) struct Buffer {
    pub bytes: Vec<u8>,
    pub units: Units,
}

impl Buffer {
    pub fn with_capacity(bytes: usize, units: Units) -> Self {
        Self {
            bytes: Vec::with_capacity(bytes),
            units,
        }
    }

    pub fn into_string(self) -> String {
        String::from_utf8(self.bytes).expect("only strings and ASCII are written")
    }

    #[inline]
    pub fn push(&mut self, text: impl AsRef<[u8]>) {
        self.bytes.extend_from_slice(text.as_ref());
    }

    #[cfg(test)]
    pub fn whole(&mut self, lead: u8, magnitude: u32) {
        self.push([lead]);
        self.push(itoa::Buffer::new().format(magnitude));
    }

    /// Writes the byte `lead`, and then so many hundredths with no needless zero.
    pub fn hundredths(&mut self, lead: u8, magnitude: u32) {
        if magnitude >= PAST_EIGHT_DIGITS || magnitude == 0 {
            return self.rare_hundredths(lead, magnitude);
        }
        let digits = eight_digits(magnitude);
        // The first digits are in the lowest bytes, and six of the eight come before the point.
        let leading_zeros = (digits.trailing_zeros() / 8).min(6);
        let whole = (digits | ASCII_ZEROS) >> (8 * leading_zeros);
        self.push_first(7 - leading_zeros, u64::from(lead) | (whole << 8));
        self.fraction(digits);
    }

    #[cold]
    fn rare_hundredths(&mut self, lead: u8, magnitude: u32) {
        self.push([lead]);
        self.push(itoa::Buffer::new().format(magnitude / 100));
        self.fraction(eight_digits(magnitude % 100));
    }

    /// The last two of [`eight_digits`] after a point, with no needless zero.
    #[inline]
    fn fraction(&mut self, digits: u64) {
        let both = digits >> 48;
        if both != 0 {
            let ends_in_zero = (both >> 8) == 0;
            let length = if ends_in_zero { 2 } else { 3 };
            self.push_first(length, u64::from(b'.') | ((both | ASCII_ZEROS) << 8));
        }
    }

    /// Writes so many ten-thousandths, with no needless zero.
    pub fn ten_thousandths(&mut self, value: u32) {
        let whole = value / 10_000;
        let mut fraction = value % 10_000;
        if whole > 0 || fraction == 0 {
            self.push(itoa::Buffer::new().format(whole));
        }
        if fraction > 0 {
            self.push(".");
        }
        while fraction > 0 {
            self.push([b'0' + (fraction / 1000) as u8]);
            fraction = fraction % 1000 * 10;
        }
    }

    /// The lowest `length` of eight bytes. Copying all and taking some back needs neither a branch nor a call.
    #[inline]
    fn push_first(&mut self, length: u32, bytes: u64) {
        let end = self.bytes.len() + length as usize;
        self.bytes.extend_from_slice(&bytes.to_le_bytes());
        self.bytes.truncate(end);
    }
}

#[test]
fn numbers_are_as_short_as_they_can_be() {
    let written = |write: &dyn Fn(&mut Buffer)| {
        let mut buffer = Buffer::with_capacity(0, Units::Hundredths);
        write(&mut buffer);
        buffer.into_string()
    };
    let shortest = |value: f64| match value.to_string() {
        text if value.abs() < 1.0 => text.replace("0.", "."),
        text => text,
    };
    for value in (0..201_000)
        .chain((0..10_000).map(|high| high * 10_001))
        .chain([100_000_000, u32::MAX])
    {
        let whole = written(&|buffer| buffer.whole(b'm', value));
        assert_eq!(whole, format!("m{value}"));
        let hundredths = written(&|buffer| buffer.hundredths(b'm', value));
        assert_eq!(hundredths, format!("m{}", shortest(f64::from(value) / 1e2)));
        assert_eq!(
            written(&|buffer| buffer.ten_thousandths(value)),
            shortest(f64::from(value) / 1e4)
        );
    }
}
