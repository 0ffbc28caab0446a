//! `hexboard build --watch`: builds again whenever an input has changed.
//!
//! It asks for the files' times, where it could be told of changes. That way it also follows a file that does not
//! exist yet, one that an editor replaces, and a folder that is shared with a container.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use super::build_once;
use crate::cli::arguments::BuildArgs;
use crate::cli::input::walk::{Reached, walk};
use crate::cli::output::resolve;
use crate::cli::report::{self, Failure};
use crate::files::{Files, Root};
use crate::scan::Syntax;
use crate::source::Diagnostic;

const PAUSE: Duration = Duration::from_millis(300);

/// A file with its time and its length, if it exists.
type Stamp = (PathBuf, Option<(SystemTime, u64)>);

/// Runs until it is interrupted. Only bad flags end it sooner.
pub(super) fn run(args: &BuildArgs) -> Result<(), Failure> {
    let writes_files =
        args.output.is_some() || args.path.is_dir() || args.syntax.of(&args.path) == Syntax::Latex;
    if args.path == Path::new("-") || !writes_files {
        let problem = Diagnostic::new("usage", "--watch reads files and writes files")
            .with_hint("name a file or a folder, and the output with -o DIR");
        return Err(Failure::Usage(problem));
    }
    loop {
        // A file that is saved during the build has to be built again.
        let started = SystemTime::now();
        let pages = stamps(pages_of(args));
        let files = Files::on_disk();
        let outcome = build_once(args, files.clone());
        if matches!(outcome, Err(Failure::Usage(_))) {
            return outcome;
        }
        let read = stamps(files.record());
        let verdict = match report::finish(outcome) {
            report::SUCCESS => "built",
            _ => "failed",
        };
        _ = writeln!(std::io::stderr(), "{verdict}; waiting for changes");
        let build = started..=SystemTime::now();
        let is_stale = read
            .iter()
            .any(|(_, state)| state.is_some_and(|(time, _)| build.contains(&time)));
        std::thread::sleep(PAUSE);
        while !is_stale && stamps(pages_of(args)) == pages && stamps(files.record()) == read {
            std::thread::sleep(PAUSE);
        }
    }
}

/// The input file, or every file in the input folder that is not in the output.
fn pages_of(args: &BuildArgs) -> Vec<PathBuf> {
    let folder = &args.path;
    let root = Root::new(&Files::on_disk(), folder, folder, None);
    let Some(root) = root.ok().filter(|_| folder.is_dir()) else {
        return vec![args.path.clone()];
    };
    let output = args.output.as_deref().map(resolve);
    let is_wanted = |path: &Path| !path.is_dir() || Some(resolve(path)) != output;
    let file = |reached| match reached {
        Reached::File(path) => Some(path),
        Reached::LeftOut(_) | Reached::Unreadable(_) => None,
    };
    walk(folder, &root, is_wanted).filter_map(file).collect()
}

fn stamps(paths: Vec<PathBuf>) -> Vec<Stamp> {
    // The messages may go to a file among the pages, which each build would then change.
    let log = resolve(Path::new("/dev/stderr"));
    let is_log = |path: &PathBuf| path.file_name() == log.file_name() && resolve(path) == log;
    let stamp = |path: PathBuf| {
        let facts = path.metadata().ok();
        let state = facts.and_then(|facts| Some((facts.modified().ok()?, facts.len())));
        (path, state)
    };
    paths
        .into_iter()
        .filter(|path| !is_log(path))
        .map(stamp)
        .collect()
}
