//! `hexboard serve`.

use std::time::Duration;

use super::args::ServeArgs;
use super::input::read_text;
use crate::diagram::theme_name;
use crate::limits::Limits;
use crate::options::Options;
use crate::server::{self, Config};
use crate::source::{Diagnostic, Result};
use crate::theme::Theme;

pub(super) fn run(args: ServeArgs) -> Result<()> {
    let mut options = Options::new().with_limits(args.limits.over(Limits::DEFAULT));
    for path in &args.theme_file {
        options.add_theme(&theme_name(path), Theme::read(&read_text(path)?)?);
    }
    tracing_subscriber::fmt()
        .with_writer(std::io::stderr)
        .with_max_level(args.log)
        .with_target(false)
        .init();
    let (memory_bytes, timeout) = (
        u64::from(args.max_memory) << 20,
        Duration::from_secs(args.timeout.into()),
    );
    server::serve(Config {
        listen: args.listen.clone(),
        prefix: args.prefix,
        options,
        memory_bytes,
        timeout,
    })
    .map_err(|error| {
        Diagnostic::new("io", format!("cannot listen on {}: {error}", args.listen))
            .with_hint("--listen takes a free address and port, such as 127.0.0.1:8081")
    })
}

/// Such a path needs no escaping, and means nothing special to the router.
pub(super) fn prefix(path: &str) -> Result<String, &'static str> {
    let is_plain = path
        .chars()
        .all(|letter| letter.is_ascii_alphanumeric() || "/-_.~".contains(letter));
    is_plain
        .then(|| path.into())
        .ok_or("a prefix has letters, digits and / - _ . ~ only, as in /hex")
}
