//! The programs. Not part of the library's promised API.

mod args;
mod batch;
mod files;
mod input;
mod render;
mod report;

use std::process::ExitCode;

use clap::Parser;

use self::args::{Cli, Command};
use self::report::Failure;

/// Runs `hexboard`.
pub fn main() -> ExitCode {
    report::finish(run(Cli::parse().command))
}

fn run(command: Command) -> Result<(), Failure> {
    match command {
        Command::Render(args) => render::run(&args),
        Command::Serve(args) => Ok(crate::server::serve(&args.listen, args.limits.into())?),
    }
}
