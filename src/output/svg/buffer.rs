//! The bytes of an SVG file, and its numbers. Most of the file is numbers, so they come from tables.

/// Up to eight bytes, put together in a register: the first is the lowest.
#[derive(Clone, Copy)]
struct Packed {
    bytes: u64,
    length: u8,
}

impl Packed {
    const EMPTY: Self = Self {
        bytes: 0,
        length: 0,
    };

    const fn of(byte: u8) -> Self {
        Self {
            bytes: byte as u64,
            length: 1,
        }
    }

    const fn then(self, next: Self) -> Self {
        Self {
            bytes: self.bytes | next.bytes << (8 * self.length),
            length: self.length + next.length,
        }
    }
}

const fn digit(number: usize) -> u8 {
    b'0' + (number % 10) as u8
}

/// This table and the next have nothing for 0.
static WHOLES: [Packed; 1000] = {
    let mut table = [Packed::EMPTY; 1000];
    let mut number = 1;
    while number < table.len() {
        table[number] = table[number / 10].then(Packed::of(digit(number)));
        number += 1;
    }
    table
};

static HUNDREDTHS: [Packed; 100] = {
    let mut table = [Packed::EMPTY; 100];
    let mut number = 1;
    while number < table.len() {
        let last = if number % 10 == 0 {
            Packed::EMPTY
        } else {
            Packed::of(digit(number))
        };
        table[number] = Packed::of(b'.')
            .then(Packed::of(digit(number / 10)))
            .then(last);
        number += 1;
    }
    table
};

/// With leading zeros.
static THREE_DIGITS: [Packed; 1000] = {
    let mut table = [Packed::EMPTY; 1000];
    let mut number = 0;
    while number < table.len() {
        table[number] = Packed::of(digit(number / 100))
            .then(Packed::of(digit(number / 10)))
            .then(Packed::of(digit(number)));
        number += 1;
    }
    table
};

/// What one drawing unit is, in the units of the SVG.
#[derive(Clone, Copy)]
pub(crate) enum Units {
    Hundredths,
    /// For a snapped lattice, whose positions must reach the tests' rasteriser unrounded.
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

    /// After the byte `lead`, with no needless zero.
    #[inline(always)]
    pub fn hundredths(&mut self, lead: u8, magnitude: u32) {
        let lead = Packed::of(lead);
        let whole = magnitude / 100;
        let fraction = magnitude % 100;
        match WHOLES.get(whole as usize) {
            Some(_) if magnitude == 0 => self.push_packed(lead.then(Packed::of(b'0'))),
            Some(digits) if fraction == 0 => self.push_packed(lead.then(*digits)),
            Some(digits) => {
                self.push_packed(lead.then(digits.then(HUNDREDTHS[fraction as usize])));
            }
            None => {
                self.thousands(lead, whole / 1000);
                let last_three = THREE_DIGITS[whole as usize % 1000];
                self.push_packed(last_three.then(HUNDREDTHS[fraction as usize]));
            }
        }
    }

    #[inline]
    fn thousands(&mut self, lead: Packed, count: u32) {
        match WHOLES.get(count as usize) {
            Some(digits) => self.push_packed(lead.then(*digits)),
            None => self.very_large(lead, count),
        }
    }

    #[cold]
    fn very_large(&mut self, lead: Packed, number: u32) {
        self.push_packed(lead);
        self.push(itoa::Buffer::new().format(number));
    }

    /// With no needless zero.
    pub fn ten_thousandths(&mut self, value: u32) {
        let whole = value / 10_000;
        let mut fraction = value as usize % 10_000;
        if whole > 0 || fraction == 0 {
            self.push(itoa::Buffer::new().format(whole));
        }
        if fraction > 0 {
            self.push(".");
        }
        while fraction > 0 {
            self.push([digit(fraction / 1000)]);
            fraction = fraction % 1000 * 10;
        }
    }

    /// Copying all eight bytes and taking some back needs neither a branch nor a call.
    #[inline]
    fn push_packed(&mut self, Packed { bytes, length }: Packed) {
        let end = self.bytes.len() + usize::from(length);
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
    for value in (0..201_000).chain([99_999_999, 100_000_000, u32::MAX]) {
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
