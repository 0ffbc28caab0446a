//! How a heat map is drawn, and the parsers of those options.

use crate::board::Interval;
use crate::source::{Hinted, Quantity, named};
use crate::theme::HeatPalette;

/// How many digits follow the point in a heat map's numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Decimals {
    #[default]
    Fitting,
    Fixed(usize),
    NoNumbers,
}

impl Decimals {
    pub const MOST: usize = 4;
}

pub(super) fn palette(text: &str) -> Hinted<HeatPalette> {
    named(text, &HeatPalette::NAMED)
}

pub(super) fn decimals(text: &str) -> Hinted<Decimals> {
    if let Ok(digits @ 0..=Decimals::MOST) = text.parse() {
        return Ok(Decimals::Fixed(digits));
    }
    let words = [("auto", Decimals::Fitting), ("none", Decimals::NoNumbers)];
    named(text, &words).map_err(|_| "the choices are 0 to 4, auto, none".into())
}

/// Parses `range`. `None` leaves the ends to the values.
pub(super) fn range(text: &str) -> Hinted<Option<Interval>> {
    if text.eq_ignore_ascii_case("auto") {
        return Ok(None);
    }
    let end = |text: &str| {
        let number = Quantity::parse(text.trim())?.number;
        number.is_finite().then_some(number)
    };
    // `0...1` could end at 1 or at .1.
    let ends = text.split_once("..").filter(|_| !text.contains("..."));
    match ends.map(|(low, high)| (end(low), end(high))) {
        Some((Some(low), Some(high))) if low < high => Ok(Some(Interval { low, high })),
        Some((Some(low), Some(high))) if low > high => {
            Err(format!("the lower end comes first, as in `{high}..{low}`"))
        }
        Some((Some(_), Some(_))) => Err("the two ends must differ, as in `0..1`".into()),
        _ => Err("give two numbers, as in `0..1` or `-0.5..0.5`, or auto".into()),
    }
}
