//! `hexboard serve`.

use std::path::Path;
use std::time::Duration;

use crate::cli::arguments::ServeArgs;
use crate::diagram::theme_name;
use crate::files::Files;
use crate::limits::{Audience, Limits};
use crate::server::{self, Config, Site};
use crate::settings::{Author, Settings, ThemeFile, is_theme_path};
use crate::source::{Diagnostic, Result};

pub(super) fn run(args: &ServeArgs) -> Result<()> {
    let config = Config {
        listen: args.listen.clone(),
        site: site(args)?,
        memory_bytes: u64::from(args.max_memory) << 20,
        timeout: Duration::from_secs(args.timeout.into()),
    };
    tracing_subscriber::fmt()
        .with_writer(std::io::stderr)
        .with_max_level(args.log)
        .with_target(false)
        // Its own complaint about a closed standard error would panic.
        .log_internal_errors(false)
        .init();
    server::serve(config).map_err(|error| {
        Diagnostic::new("io", format!("cannot listen on {}: {error}", args.listen))
            .with_hint("--listen takes a free address and port, such as 127.0.0.1:8081")
    })
}

fn site(args: &ServeArgs) -> Result<Site> {
    let files = Files::on_disk();
    let mut settings = Settings::empty(&files);
    for path in &args.theme_file {
        let theme = ThemeFile::read(path, &files)?.theme;
        settings.options.themes.add(&theme_name(path), theme);
    }
    if let Some(path) = &args.settings {
        settings.add_file(path)?;
    }
    // The settings know a theme file by its path, and a link knows it by its name.
    settings.options.themes.rename(|known| {
        if is_theme_path(known) {
            theme_name(Path::new(known))
        } else {
            known.into()
        }
    });
    if let Some(base) = args.base.as_ref().filter(|base| !base.is_empty()) {
        settings.set_from("--base", "base", base, Author::User(Path::new(".")))?;
    }
    let limits = Limits {
        audience: Audience::Web,
        ..args.limits.over(settings.options.limits())
    };
    Ok(Site {
        options: settings.options.with_limits(limits),
        base: settings.base,
        prefix: args.prefix.trim_matches('/').into(),
        has_editor: !args.no_editor,
        has_metrics: !args.no_metrics,
    })
}
