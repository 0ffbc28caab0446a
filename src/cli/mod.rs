//! The programs. Not part of the library's promised API.

mod args;
mod batch;
mod check;
mod files;
mod input;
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
            let text = help.render().ansi().to_string().replace(args::NUMBER_FIELD_IN_HELP, "{n}");
            _ = write!(anstream::stdout(), "{text}");
            Ok(())
        }
        Err(misuse) => {
            _ = write!(
                anstream::stderr(),
                "{}",
                misuse.render().ansi().to_string().replace(args::NUMBER_FIELD_IN_HELP, "{n}")
            );
            return ExitCode::from(2);
        }
    })
}

fn run(command: Command) -> Result<(), Failure> {
    match command {
        Command::Render(args) => render::run(&args),
        Command::Check(args) => check::run(&args),
        Command::Link(args) => link::run(&args),
        Command::Serve(args) => Ok(serve::run(args)?),
        Command::Completions { shell } => Ok(manual::completions(shell)?),
        Command::Man => Ok(manual::man()?),
    }
}
