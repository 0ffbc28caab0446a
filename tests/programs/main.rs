//! Tests against the real programs that `.ci/install` installs: `cargo test --test programs`.

mod chromium;
mod print;
#[path = "../support/mod.rs"]
mod support;
mod viewers;
