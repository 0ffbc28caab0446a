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

/// Both tables have nothing for 0.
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

/// By their count.
const LEADING_ZEROS: [Packed; 4] = {
    let zero = Packed::of(b'0');
    let two = zero.then(zero);
    [Packed::EMPTY, zero, two, two.then(zero)]
};

pub(super) struct Buffer(pub Vec<u8>);

impl Buffer {
    #[inline]
    pub fn push(&mut self, text: impl AsRef<[u8]>) {
        self.0.extend_from_slice(text.as_ref());
    }

    #[cfg(test)]
    pub fn whole(&mut self, lead: Option<u8>, value: i32) {
        self.0.extend(lead);
        self.push(itoa::Buffer::new().format(value));
    }

    /// With no needless zero, after the byte `lead` if there is one.
    #[inline(always)]
    pub fn hundredths(&mut self, lead: Option<u8>, value: i32) {
        let whole = value.unsigned_abs() as usize / 100;
        let fraction = value.unsigned_abs() as usize % 100;
        let lead = lead.map_or(Packed::EMPTY, Packed::of);
        let start = if value < 0 {
            lead.then(Packed::of(b'-'))
        } else {
            lead
        };
        if whole >= WHOLES.len() {
            self.push_packed(start);
            self.large(whole, fraction);
        } else if fraction > 0 {
            self.push_packed(start.then(WHOLES[whole].then(HUNDREDTHS[fraction])));
        } else if whole > 0 {
            self.push_packed(start.then(WHOLES[whole]));
        } else {
            self.push_packed(start.then(Packed::of(b'0')));
        }
    }

    /// For a `whole` from a thousand.
    #[inline(never)]
    fn large(&mut self, whole: usize, fraction: usize) {
        match WHOLES.get(whole / 1000) {
            Some(thousands) => self.push_packed(*thousands),
            None => self.push(itoa::Buffer::new().format(whole / 1000)),
        }
        let last_three = WHOLES[whole % 1000];
        let padded = LEADING_ZEROS[3 - usize::from(last_three.length)].then(last_three);
        self.push_packed(padded.then(HUNDREDTHS[fraction]));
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
        let end = self.0.len() + usize::from(length);
        self.0.extend_from_slice(&bytes.to_le_bytes());
        self.0.truncate(end);
    }
}

#[test]
fn numbers_are_as_short_as_they_can_be() {
    let written = |write: &dyn Fn(&mut Buffer)| {
        let mut buffer = Buffer(Vec::new());
        write(&mut buffer);
        String::from_utf8(buffer.0).unwrap()
    };
    let shortest = |value: f64| match value.to_string() {
        text if value.abs() < 1.0 => text.replace("0.", "."),
        text => text,
    };
    for value in (-201_000..201_000).chain([i32::MIN, i32::MAX]) {
        assert_eq!(
            written(&|buffer| buffer.whole(None, value)),
            value.to_string()
        );
        let led = written(&|buffer| buffer.hundredths(Some(b'm'), value));
        assert_eq!(led, format!("m{}", shortest(f64::from(value) / 1e2)));
        let value = value.unsigned_abs();
        assert_eq!(
            written(&|buffer| buffer.ten_thousandths(value)),
            shortest(f64::from(value) / 1e4)
        );
    }
}
