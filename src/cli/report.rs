//! What the programs tell the terminal, and their exit status.

use std::io::Write;
use std::process::ExitCode;

use annotate_snippets::Renderer;

use super::args::MessageFormat;
use crate::source::Diagnostic;

pub(super) enum Failure {
    /// Bad input or a failed write.
    Input(Diagnostic),
    /// Bad flags.
    Usage(Diagnostic),
    /// As `Input`, with the causes printed already.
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

/// For the formats that go to standard error.
pub(super) fn print_as(problem: &Diagnostic, format: MessageFormat) {
    match format {
        MessageFormat::Short => problem.and_related().for_each(print_line),
        _ => print(problem),
    }
}

fn print_line(problem: &Diagnostic) {
    _ = std::io::stderr().write_all(format!("{problem}\n").as_bytes());
}

pub(super) fn finish(outcome: Result<(), Failure>) -> ExitCode {
    if let Err(Failure::Input(problem) | Failure::Usage(problem)) = &outcome {
        print(problem);
    }
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(Failure::Usage(_)) => ExitCode::from(2),
        Err(Failure::Input(_) | Failure::Reported) => ExitCode::FAILURE,
    }
}
