//! The programs. Not part of the library's promised API.

mod args;
mod batch;
mod build;
mod check;
mod files;
mod hooks;
mod input;
mod interrupts;
mod link;
mod manual;
mod names;
mod render;
mod report;
mod serve;
mod settings;

use std::io::Write;
use std::process::ExitCode;

use clap::Parser;

use self::args::{Cli, Command};
use self::report::Failure;

/// Runs `hexboard`.
pub fn main() -> ExitCode {
    report::finish(match Cli::try_parse() {
        Ok(cli) => run(cli.command),
        Err(help) if !help.use_stderr() => {
            let text = help
                .render()
                .ansi()
                .to_string()
                .replace(args::NUMBER_FIELD_IN_HELP, "{n}");
            _ = write!(anstream::stdout(), "{text}");
            Ok(())
        }
        Err(misuse) => {
            _ = write!(
                anstream::stderr(),
                "{}",
                misuse
                    .render()
                    .ansi()
                    .to_string()
                    .replace(args::NUMBER_FIELD_IN_HELP, "{n}")
            );
            return ExitCode::from(2);
        }
    })
}

/// Runs `pandoc-hexboard`.
pub fn pandoc_main() -> ExitCode {
    report::finish(hooks::pandoc::run(&args::PandocCli::parse().format))
}

fn run(command: Command) -> Result<(), Failure> {
    match command {
        Command::Render(args) => render::run(&args),
        Command::Check(args) => check::run(&args),
        Command::Build(args) => build::run(&args),
        Command::Mdbook {
            question: None,
            base,
            ..
        } => hooks::mdbook::run(&base),
        // Every renderer takes the HTML that Markdown may hold.
        Command::Mdbook { .. } => Ok(()),
        Command::Figure(args) => hooks::figure::run(&args),
        Command::Link(args) => link::run(&args),
        Command::Serve(args) => Ok(serve::run(args)?),
        Command::Completions { shell } => Ok(manual::completions(shell)?),
        Command::Man => Ok(manual::man()?),
    }
}
