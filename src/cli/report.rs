//! What the programs tell the terminal, and their exit status.

use std::io::Write;

use annotate_snippets::Renderer;
use clap::ValueEnum;

use crate::files::Files;
use crate::source::Diagnostic;

// The exit statuses.
pub(super) const SUCCESS: u8 = 0;
const BAD_INPUT: u8 = 1;
pub(super) const BAD_USAGE: u8 = 2;

#[derive(Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
pub(super) enum MessageFormat {
    /// With the source line and a hint
    #[default]
    Human,
    /// One line each
    Short,
    /// One JSON object a line, on standard output
    Json,
}

pub(super) enum Failure {
    /// Bad input or a failed write.
    Input(Diagnostic),
    /// Bad flags.
    Usage(Diagnostic),
    /// Bad input or a failed write, whose causes have been printed already.
    Reported,
}

impl From<Diagnostic> for Failure {
    fn from(problem: Diagnostic) -> Self {
        Self::Input(problem)
    }
}

pub(super) fn print(problem: &Diagnostic) {
    // With standard error gone there is nowhere left to complain.
    _ = writeln!(
        anstream::stderr(),
        "{}\n",
        problem.render(&Renderer::styled())
    );
}

/// Prints a problem in one of the formats that go to standard error.
pub(super) fn print_as(problem: &Diagnostic, format: MessageFormat) {
    match format {
        MessageFormat::Short => problem.and_related().for_each(print_line),
        _ => print(problem),
    }
}

fn print_line(problem: &Diagnostic) {
    _ = std::io::stderr().write_all(format!("{problem}\n").as_bytes());
}

/// Prints the failure, if any, and gives the exit status.
pub(super) fn finish(outcome: Result<(), Failure>) -> u8 {
    if let Err(Failure::Input(problem) | Failure::Usage(problem)) = &outcome {
        print(problem);
    }
    match outcome {
        Ok(()) => SUCCESS,
        Err(Failure::Usage(_)) => BAD_USAGE,
        Err(Failure::Input(_) | Failure::Reported) => BAD_INPUT,
    }
}

/// Prints the notes on the encodings of the files that have been read since the last call.
pub(super) fn print_encodings(files: &Files) {
    files.take_notes().iter().for_each(print);
}
