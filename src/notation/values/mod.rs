//! The option `values`: a list such as `a1:0.53 b1:0.48`, or a grid such as `1 2 / 3 _`.

mod placing;
mod write;
mod written;

pub(crate) use write::{rows_on_one_line, values_markup};
pub(crate) use written::WrittenValues;
