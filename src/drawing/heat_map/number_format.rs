//! How the numbers of one heat map are written.

use crate::board::{Interval, ShortText};
use crate::options::Decimals;

/// The characters that a number can have. Decimals give way to this.
const LONGEST: usize = 8;
/// The characters that read well in a cell, not counting a minus.
const COMFORTABLE: usize = 4;
/// A hyphen is easily missed.
const MINUS: char = '−';

#[derive(Clone, Copy)]
pub(super) struct NumberFormat {
    decimals: usize,
    has_exponent: bool,
    is_percentage: bool,
}

impl NumberFormat {
    /// For `numbers`, whose least and greatest are the ends of `extent`.
    pub fn new(
        numbers: impl Iterator<Item = f64>,
        extent: Interval,
        asked: Decimals,
        is_percentage: bool,
    ) -> Self {
        let largest = extent.low.abs().max(extent.high.abs());
        let is_tiny = largest > 0.0 && largest < 1e-3 && !matches!(asked, Decimals::Fixed(_));
        let mut format = Self {
            decimals: 0,
            has_exponent: largest >= 999_999.5 || is_tiny,
            is_percentage,
        };
        format.decimals = match asked {
            Decimals::Fixed(decimals) => decimals,
            _ if format.has_exponent => 1,
            _ => {
                let exact = numbers.map(exact_decimals).max().unwrap_or(0);
                let room = COMFORTABLE.saturating_sub(format.digits(largest).len() + ".".len());
                exact.min(room.max(telling_decimals(extent)))
            }
        };
        let is_too_long = |format: Self| {
            let ends = [extent.low, extent.high];
            ends.iter().any(|end| format.digits(*end).len() > LONGEST)
        };
        while format.decimals > 0 && is_too_long(format) {
            format.decimals -= 1;
        }
        format
    }

    /// For the two ends of a range that the author gave, which are not rounded if that can be helped.
    pub fn for_range(range: Interval, is_percentage: bool) -> Self {
        let ends = [range.low, range.high];
        let fitting = Self::new(ends.into_iter(), range, Decimals::Fitting, is_percentage);
        if fitting.has_exponent {
            return fitting;
        }
        let exact = Decimals::Fixed(exact_decimals(range.low).max(exact_decimals(range.high)));
        Self::new(ends.into_iter(), range, exact, is_percentage)
    }

    pub fn text(mut self, number: f64) -> ShortText {
        let mut digits = self.digits(number);
        // A number between the ends can have a longer exponent than they have.
        while self.decimals > 0 && digits.len() > LONGEST {
            self.decimals -= 1;
            digits = self.digits(number);
        }
        ShortText::new(
            digits
                .chars()
                .map(|sign| if sign == '-' { MINUS } else { sign }),
        )
    }

    /// In ASCII.
    pub fn digits(self, number: f64) -> String {
        let decimals = self.decimals;
        let mut digits = if !self.has_exponent {
            // As people round: `format!` alone takes a half to the even neighbour. The sum turns -0 into 0.
            let unit = 10_f64.powi(decimals as i32);
            format!("{:.decimals$}", (number * unit).round() / unit + 0.0)
        } else if number == 0.0 {
            "0".into()
        } else {
            format!("{number:.decimals$e}")
        };
        if self.is_percentage {
            digits.push('%');
        }
        digits
    }
}

/// The fewest that show `number` as it is, or else the most that there can be.
fn exact_decimals(number: f64) -> usize {
    let is_enough = |decimals: &usize| {
        let scaled = number * 10_f64.powi(*decimals as i32);
        (scaled - scaled.round()).abs() < 1e-6
    };
    (0..Decimals::MOST)
        .find(is_enough)
        .unwrap_or(Decimals::MOST)
}

/// The fewest that tell a handful of numbers in `extent` apart.
fn telling_decimals(extent: Interval) -> usize {
    const HANDFUL: f64 = 5.0;
    let step = (extent.high - extent.low) / HANDFUL;
    (-step.log10()).ceil().clamp(0.0, Decimals::MOST as f64) as usize
}
