//! `hexboard serve`.

use std::time::Duration;

use crate::cli::arguments::ServeArgs;
use crate::diagram::theme_name;
use crate::files::Files;
use crate::limits::{Audience, Limits};
use crate::options::Options;
use crate::server::{self, Config};
use crate::settings::ThemeFile;
use crate::source::{Diagnostic, Result};

pub(super) fn run(args: ServeArgs) -> Result<()> {
    let limits = Limits {
        audience: Audience::Web,
        ..Limits::DEFAULT
    };
    let mut options = Options::new().with_limits(args.limits.over(limits));
    for path in &args.theme_file {
        options.themes.add(
            &theme_name(path),
            ThemeFile::read(path, &Files::on_disk())?.theme,
        );
    }
    tracing_subscriber::fmt()
        .with_writer(std::io::stderr)
        .with_max_level(args.log)
        .with_target(false)
        .init();
    let config = Config {
        listen: args.listen.clone(),
        prefix: args.prefix,
        options,
        memory_bytes: u64::from(args.max_memory) << 20,
        timeout: Duration::from_secs(args.timeout.into()),
    };
    server::serve(config).map_err(|error| {
        Diagnostic::new("io", format!("cannot listen on {}: {error}", args.listen))
            .with_hint("--listen takes a free address and port, such as 127.0.0.1:8081")
    })
}
