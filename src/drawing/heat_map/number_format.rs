//! How the numbers of one heat map are written.

use crate::board::{Interval, ShortText};
use crate::options::Decimals;

/// The characters that a number can have. Decimals give way to this.
const LONGEST: usize = 8;
/// The characters that read well in a cell, not counting a minus.
const COMFORTABLE: usize = 4;
/// The decimals that fit after `0.`.
const MOST_DECIMALS: usize = LONGEST - 2;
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
        let numbers: Vec<f64> = numbers.collect();
        let plain = Self::plain(&numbers, extent, is_percentage);
        let mut format = plain;
        if largest >= 999_999.5 || is_tiny {
            let with_exponent = Self::with_exponent(&numbers, extent, is_percentage);
            // Large numbers that lie close together differ only in their last digits, which an exponent would hide.
            let whole = Self {
                decimals: 0,
                ..plain
            };
            let plain_is_better = !is_tiny
                && whole.length(extent) <= LONGEST
                && with_exponent.decimals > 1
                && whole.length(extent) <= with_exponent.length(extent);
            if !plain_is_better {
                format = with_exponent;
            }
        }
        if let Decimals::Fixed(decimals) = asked {
            format.decimals = decimals;
        }
        while format.decimals > 0 && format.length(extent) > LONGEST {
            format.decimals -= 1;
        }
        format
    }

    fn plain(numbers: &[f64], extent: Interval, is_percentage: bool) -> Self {
        let whole = Self {
            decimals: 0,
            has_exponent: false,
            is_percentage,
        };
        let largest = extent.low.abs().max(extent.high.abs());
        let exact = numbers
            .iter()
            .copied()
            .map(exact_decimals)
            .max()
            .unwrap_or(0);
        let room = COMFORTABLE.saturating_sub(whole.digits(largest).len() + ".".len());
        let telling = telling_decimals(extent, 1.0).unwrap_or(Decimals::MOST);
        Self {
            decimals: exact.min(room.max(telling)),
            ..whole
        }
    }

    fn with_exponent(numbers: &[f64], extent: Interval, is_percentage: bool) -> Self {
        let largest = extent.low.abs().max(extent.high.abs());
        let unit = 10_f64.powf(largest.log10().floor());
        let mantissas = numbers.iter().map(|number| number / unit);
        let exact = mantissas.map(exact_decimals).max().unwrap_or(0);
        let telling = telling_decimals(extent, unit).unwrap_or(0);
        // Differences beyond the last decimal that can be written look like none at all.
        let needed = if telling == MOST_DECIMALS {
            telling
        } else {
            exact.min(telling)
        };
        Self {
            decimals: needed.max(1),
            has_exponent: true,
            is_percentage,
        }
    }

    /// The characters of the longer end of `extent`.
    fn length(self, extent: Interval) -> usize {
        self.digits(extent.low)
            .len()
            .max(self.digits(extent.high).len())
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
    (0..MOST_DECIMALS).find(is_enough).unwrap_or(MOST_DECIMALS)
}

/// The fewest that tell a handful of numbers in `extent` apart, as multiples of `unit`. Equal ends need none.
fn telling_decimals(extent: Interval, unit: f64) -> Option<usize> {
    const HANDFUL: f64 = 5.0;
    let step = (extent.high / unit - extent.low / unit) / HANDFUL;
    let decimals = (-step.log10()).ceil().clamp(0.0, MOST_DECIMALS as f64);
    (step > 0.0).then_some(decimals as usize)
}
