//! Timing. Machines drift, so the sides of a comparison take turns and the median ratio is reported.

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

pub const HEXBOARD: &str = env!("CARGO_BIN_EXE_hexboard");

/// The result, and the seconds that it took.
pub fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = Instant::now();
    let result = std::hint::black_box(work());
    (result, start.elapsed().as_secs_f64())
}

/// The median of each figure that `round` gives.
pub fn medians<const N: usize>(rounds: usize, mut round: impl FnMut() -> [f64; N]) -> [f64; N] {
    let all: Vec<[f64; N]> = (0..rounds).map(|_| round()).collect();
    std::array::from_fn(|figure| {
        let mut values: Vec<f64> = all.iter().map(|figures| figures[figure]).collect();
        values.sort_by(f64::total_cmp);
        values[values.len() / 2]
    })
}

/// Seconds from starting a program in `folder` to its end.
pub fn run(folder: &Path, program: &str, args: &[&str]) -> f64 {
    let (status, seconds) = timed(|| {
        Command::new(program)
            .args(args)
            .current_dir(folder)
            .stdout(Stdio::null())
            .status()
    });
    assert!(
        status
            .unwrap_or_else(|error| panic!("cannot run {program}: {error}"))
            .success()
    );
    seconds
}

/// Our program's peak resident memory, by GNU time.
pub fn peak_megabytes(folder: &Path, args: &[&str]) -> f64 {
    run(
        folder,
        "time",
        &[&["-f", "%M", "-o", "peak", HEXBOARD], args].concat(),
    );
    last_peak_megabytes(folder)
}

/// What GNU time last wrote to the file `peak`.
fn last_peak_megabytes(folder: &Path) -> f64 {
    let report = std::fs::read_to_string(folder.join("peak")).unwrap();
    report.lines().last().unwrap().parse::<f64>().unwrap() * 1024.0 / 1e6
}

pub struct Outcome {
    /// Whether the program said that a limit was passed.
    pub refused: bool,
    pub has_warning: bool,
    pub seconds: f64,
    pub megabytes: f64,
}

/// Runs our program with its memory capped at 1 GiB.
pub fn capped(folder: &Path, args: &[&str]) -> Outcome {
    let mut command = Command::new("sh");
    command.args([
        "-c",
        "ulimit -v 1048576; exec \"$@\"",
        "sh",
        "time",
        "-f",
        "%M",
        "-o",
        "peak",
        HEXBOARD,
    ]);
    let (output, seconds) = timed(|| command.args(args).current_dir(folder).output().unwrap());
    let messages = String::from_utf8_lossy(&output.stderr);
    assert!(matches!(output.status.code(), Some(0 | 1)), "{messages}");
    Outcome {
        refused: messages.contains("over the limit"),
        has_warning: messages.contains("warning"),
        seconds,
        megabytes: last_peak_megabytes(folder),
    }
}
