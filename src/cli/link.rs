//! `hexboard link`.

use super::args::LinkArgs;
use super::files;
use super::report::{self, Failure};
use crate::options::Options;
use crate::source::{Diagnostic, quoted};

/// Discord's messages hold 2,000 characters.
const LONGEST_FOR_CHAT: usize = 1900;

pub(super) fn run(args: &LinkArgs) -> Result<(), Failure> {
    let settings = args.options.settings(args.input.folder())?;
    let base = settings.base(&args.base).map_err(Failure::Usage)?;
    let document = args.input.document(&args.options)?;
    let source = document.pick(args.input.index, "choose one with --index N")?;
    let diagram = source.read(&settings.options)?;
    // A link that would give an error is no use.
    let picture = diagram
        .render(args.format, &Options::new())
        .map_err(|problem| source.blame(problem))?;
    picture.warnings.iter().for_each(report::print);

    if let Some(name) = diagram.theme_file() {
        let problem = Diagnostic::new(
            "theme-file",
            format!("the link only names the theme {}", quoted(&name)),
        );
        report::print(
            &problem
                .with_hint("start the service with that file as its --theme-file")
                .into_warning(),
        );
    }
    let link = diagram.link(&base, args.format);
    if link.len() > LONGEST_FOR_CHAT {
        let problem = Diagnostic::new(
            "long-link",
            format!("the link has {} characters", link.len()),
        );
        report::print(
            &problem
                .with_hint("chat sites may refuse it; runs and areas make markup shorter")
                .into_warning(),
        );
    }
    Ok(files::write_standard_output(
        format!("{link}\n").as_bytes(),
    )?)
}
