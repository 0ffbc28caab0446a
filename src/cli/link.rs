//! `hexboard link`.

use std::path::Path;

use crate::cli::arguments::LinkArgs;
use crate::cli::input::streams;
use crate::cli::report::{self, Failure};
use crate::diagram::{Series, theme_name};
use crate::files::Files;
use crate::options::Options;
use crate::source::{Diagnostic, quoted};

/// The longest link that gets no warning. Discord's messages hold 2,000 characters.
const LONGEST_FOR_CHAT: usize = 1900;

pub(super) fn run(args: &LinkArgs) -> Result<(), Failure> {
    let files = Files::on_disk();
    let settings = args.input.settings(&args.options, &files)?;
    let base = settings.base(&args.base).map_err(Failure::Usage)?;
    let document = args.input.document(&args.options, &settings, &files)?;
    let source = document.pick_resolved(
        args.input.index,
        "choose one with --index N",
        Series::default(),
        &settings.options,
    )?;
    let diagram = source.read(&settings.options)?;
    // A link that would give an error is no use.
    let picture = diagram
        .render(args.format, &Options::new())
        .map_err(|problem| source.blame(problem))?;
    picture.warnings.iter().for_each(report::print);

    let chosen_theme = diagram.chosen_theme().unwrap_or_default();
    let name = theme_name(Path::new(&chosen_theme));
    if name != chosen_theme {
        let message = format!("the link only names the theme {}", quoted(&name));
        warn(
            "theme-file",
            message,
            "start the service with that file as its --theme-file",
        );
    }
    let link = diagram.link(&base, args.format);
    if link.len() > LONGEST_FOR_CHAT {
        let message = format!("the link has {} characters", link.len());
        warn(
            "long-link",
            message,
            "chat sites may refuse it; runs and areas make markup shorter",
        );
    }
    streams::write_standard_output(format!("{link}\n").as_bytes())?;
    Ok(())
}

fn warn(code: &'static str, message: String, hint: &str) {
    report::print(
        &Diagnostic::new(code, message)
            .with_hint(hint)
            .into_warning(),
    );
}
