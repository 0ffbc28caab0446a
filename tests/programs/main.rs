//! Tests against the real programs that `.ci/install` installs: `cargo test --test programs`.

mod animation;
mod book;
mod chromium;
mod clients;
mod editor;
mod hosts;
mod print;
mod steps;
#[path = "../support/mod.rs"]
mod support;
mod terminal;
mod viewers;

/// Where `.ci/install` put a program that Debian lacks.
fn tools(name: &str) -> std::path::PathBuf {
    std::env::var_os("HEXBOARD_TOOLS")
        .map_or_else(|| support::project("target/tools"), Into::into)
        .join(name)
}
