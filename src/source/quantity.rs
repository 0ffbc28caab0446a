//! A number as people write one in a heat map: `0.53`, `-2`, `1e-3` or `53%`.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Quantity {
    /// The number, which can be NaN or infinite. `53%` is 53.
    pub number: f64,
    pub is_percentage: bool,
}

impl Quantity {
    pub fn parse(text: &str) -> Option<Self> {
        let without_percent = text.strip_suffix('%');
        let digits = without_percent.unwrap_or(text).trim_end();
        // Typeset text has a minus sign or a dash for the hyphen.
        let number: f64 = match digits.strip_prefix(['−', '–']) {
            Some(magnitude) => format!("-{magnitude}").parse().ok()?,
            None => digits.parse().ok()?,
        };
        Some(Self {
            // The sum turns -0 into 0.
            number: number + 0.0,
            is_percentage: without_percent.is_some(),
        })
    }
}

/// The shortest text that reads back as the same.
impl fmt::Display for Quantity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Unlike `Display`, `Debug` has an exponent in place of a long run of zeros.
        let digits = format!("{:?}", self.number);
        f.write_str(digits.strip_suffix(".0").unwrap_or(&digits))?;
        f.write_str(if self.is_percentage { "%" } else { "" })
    }
}
