//! The Python and JavaScript packages against the library. `integrations/build` must have made them.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use fastrand::Rng;
use hexboard::{Options, to_svg};

use crate::measure::{medians, run, timed};
use crate::scenes::ELEVEN;
use crate::support::project;

/// As in the scripts for the other languages.
const ROUNDS: usize = 21;
const CALLS_PER_ROUND: u32 = 200;

pub fn against_the_library(random: &mut Rng, folder: &Path) {
    let (Some(wheel), Some(tarball)) = (built("whl"), built("tgz")) else {
        println!("Not measured: run `integrations/build` first.");
        return;
    };
    run(folder, "python3", &["-m", "venv", "python"]);
    let python = folder.join("python/bin/python");
    let python = python.to_str().unwrap();
    let with_sphinx = format!("{}[sphinx]", wheel.display());
    run(
        folder,
        python,
        &["-m", "pip", "install", "--quiet", &with_sphinx],
    );
    run(
        folder,
        "npm",
        &["install", "--prefix=.", tarball.to_str().unwrap()],
    );

    let [rust, from_python, from_node] = medians(7, || {
        let source = ELEVEN.markup(random, "");
        let rust = microseconds_in_rust(&source);
        let [python] = printed(folder, python, "benches/python.py", &[&source]);
        let [node] = printed(folder, "node", "benches/node.mjs", &[&source]);
        [rust, python / rust, node / rust]
    });
    println!(
        "An 11x11 SVG: {rust:.0} µs from Rust, {from_python:.2}x that from Python, {from_node:.1}x from Node"
    );

    let [seconds, ratio] = medians(3, || {
        let [diagrams, images] = printed(folder, python, "benches/sphinx_build.py", &[]);
        [diagrams, diagrams / images]
    });
    println!(
        "Sphinx with 500 diagrams: {seconds:.1} s, {ratio:.2}x the time with ready-made images"
    );

    for module in ["hexboard-auto.wasm", "hexboard-svg.wasm", "hexboard.wasm"] {
        let path = format!("node_modules/hexboard/{module}");
        run(folder, "gzip", &["-9", &path]);
        let bytes = fs::metadata(folder.join(path + ".gz")).unwrap().len();
        println!("{module}: {} kB gzipped", bytes / 1000);
    }
}

pub fn built(extension: &str) -> Option<PathBuf> {
    let entries = fs::read_dir(project("target/packages")).ok()?;
    let mut paths = entries.map(|entry| entry.unwrap().path());
    paths.find(|path| path.extension().is_some_and(|own| own == extension))
}

fn microseconds_in_rust(source: &str) -> f64 {
    let options = Options::new();
    let [microseconds] = medians(ROUNDS, || {
        let ((), seconds) = timed(|| {
            for _ in 0..CALLS_PER_ROUND {
                std::hint::black_box(to_svg(source, &options).unwrap());
            }
        });
        [seconds * 1e6 / f64::from(CALLS_PER_ROUND)]
    });
    microseconds
}

/// The numbers that one of our scripts prints.
fn printed<const N: usize>(folder: &Path, program: &str, script: &str, args: &[&str]) -> [f64; N] {
    let output = Command::new(program)
        .arg(project(script))
        .args(args)
        .current_dir(folder)
        .stderr(Stdio::inherit())
        .output()
        .unwrap();
    let text = String::from_utf8(output.stdout).unwrap();
    let numbers: Vec<f64> = text
        .split_whitespace()
        .map(|word| word.parse().unwrap())
        .collect();
    numbers.try_into().unwrap()
}
