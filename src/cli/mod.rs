//! The programs. Not part of the library's promised API.

mod arguments;
mod batch;
mod build;
mod check;
mod hooks;
mod input;
mod link;
mod output;
mod render;
mod report;
mod serve;

use std::ffi::OsString;
use std::io::Write;
use std::process::ExitCode;

use clap::Parser;

use self::arguments::{Cli, Command, manual};
use self::report::Failure;

/// Runs `hexboard`.
pub fn main() -> ExitCode {
    // On Windows no shell expands `*.md`.
    run_hexboard(wild::args_os().collect()).into()
}

/// Runs `pandoc-hexboard`.
pub fn pandoc_main() -> ExitCode {
    run_pandoc_filter(std::env::args_os().collect()).into()
}

/// Runs `hexboard` inside another process, such as Python's, and gives its exit status.
pub fn run_hexboard(arguments: Vec<OsString>) -> u8 {
    match Cli::try_parse_from(arguments) {
        Ok(cli) => report::finish(run(cli.command)),
        Err(message) => print_help_or_misuse(&message),
    }
}

/// Runs `pandoc-hexboard` inside another process, and gives its exit status.
pub fn run_pandoc_filter(arguments: Vec<OsString>) -> u8 {
    match arguments::PandocCli::try_parse_from(arguments) {
        Ok(cli) => report::finish(hooks::pandoc::run(&cli.format)),
        Err(message) => print_help_or_misuse(&message),
    }
}

/// Prints clap's message, and gives the exit status. To clap, `--help` and `--version` are errors too.
fn print_help_or_misuse(message: &clap::Error) -> u8 {
    let text = arguments::restore_number_field(&message.render().ansi().to_string());
    if message.use_stderr() {
        _ = write!(anstream::stderr(), "{text}");
        report::BAD_USAGE
    } else {
        _ = write!(anstream::stdout(), "{text}");
        report::SUCCESS
    }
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
        Command::Page => Ok(hooks::page::run()?),
        Command::Link(args) => link::run(&args),
        Command::Serve(args) => Ok(serve::run(&args)?),
        Command::Completions { shell } => Ok(manual::completions(shell)?),
        Command::Man => Ok(manual::man()?),
    }
}
