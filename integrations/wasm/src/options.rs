//! Options and limits, from their names and texts.

use std::str::FromStr;

use hexboard::{Limits, Options};

use crate::failure::Failure;

/// Sets one option, either over what a diagram says or under it.
type Setter = fn(Options, &str, &str) -> hexboard::Result<Options>;

pub fn options_of(given: &[(String, String)], set: Setter) -> Result<Options, Failure> {
    let mut options = Options::new();
    let mut limits = Limits::default();
    for (name, value) in given {
        match name.as_str() {
            "max-side" => limits.max_side = limit(value)?,
            "max-pixels" => limits.max_pixels = limit(value)?,
            "max-source" => limits.max_source = limit(value)?,
            _ => options = set(options, name, value)?,
        }
    }
    Ok(options.with_limits(limits))
}

fn limit<T: FromStr>(value: &str) -> Result<T, Failure> {
    value.parse().map_err(|_| {
        let message =
            format!("a limit is a whole number that fits in 32 bits, and `{value}` is not");
        Failure::Request {
            code: "bad-value",
            message,
        }
    })
}
