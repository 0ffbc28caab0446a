//! `cargo bench` prints the figures of `docs/performance.md`; `cargo bench -- cold` only that part.
//! The parts that run programs need Linux, `rsvg-convert`, `wrk`, `nginx` and GNU `time`.

mod baseline;
mod games;
mod large_pages;
mod limits;
mod load;
mod long;
mod measure;
mod packages;
mod pages;
mod scenes;
mod service;
#[path = "../../tests/support/mod.rs"]
mod support;
mod weight;

use std::fs;
use std::path::Path;

use baseline::{Baseline, Look};
use fastrand::Rng;
use hexboard::{Options, parse, to_png, to_svg};
use measure::{HEXBOARD, medians, peak_megabytes, run, timed};
use scenes::{ELEVEN, Kind, SCENES, Scene};

const WARM_UP: usize = 2000;

type Part = fn(&mut Rng, &Path);

fn main() {
    let parts: &[(&str, Part)] = &[
        ("scenes", against_the_baseline),
        ("looks", looks),
        ("weight", weight::run),
        ("cold", cold_start),
        ("growth", growth),
        ("build", build_site),
        ("games", games::run),
        ("packages", packages::against_the_library),
        ("pages", pages::run_both),
        ("service", service::throughput),
        ("burst", load::burst),
        ("overload", load::overload),
        ("memory", load::memory),
        ("limits", limits::at_each_limit),
        ("long", long::long_inputs),
        ("large-pages", large_pages::run),
        ("export", limits::export),
    ];
    let asked: Vec<String> = std::env::args()
        .skip(1)
        .filter(|argument| !argument.starts_with('-'))
        .collect();
    for (name, part) in parts {
        if !asked.is_empty() && !asked.iter().any(|asked| asked == name) {
            continue;
        }
        println!("\n## {name}\n");
        part(&mut Rng::new(), tempfile::tempdir().unwrap().path());
    }
}

fn print_headings() {
    println!(
        "| scene | orientation | options | baseline ms | PNG ms | PNG speed | against no text | PNG bytes | SVG speed |"
    );
    println!("|---|---|--:|--:|--:|--:|--:|--:|--:|");
}

/// The themes and the kinds of stone, against a baseline that draws plain discs.
fn looks(random: &mut Rng, _: &Path) {
    print_headings();
    for look in [
        "colors=black-white",
        "theme=dark",
        "theme=wood",
        "theme=print-gray",
        "stones=hexagons",
        "stones=hexagons colors=black-white",
        "heading=Final turn=on",
    ] {
        time_scene(ELEVEN, look, "flat", random);
    }
}

/// Markup to finished bytes, on one thread.
fn against_the_baseline(random: &mut Rng, _: &Path) {
    print_headings();
    for (scene, sizes) in SCENES {
        for size in sizes {
            for orientation in ["flat", "diamond"] {
                time_scene(scene, size, orientation, random);
            }
        }
    }
    exact_against_snapped(random);
}

/// Prints a row of the table.
fn time_scene(scene: Scene, size: &str, orientation: &str, random: &mut Rng) {
    let baseline = Baseline::new();
    let wordless = Baseline::without_text();
    let options = Options::new();
    let mut position = |size| scene.markup(random, &format!("orientation={orientation} {size}"));
    let mut width_at = |size| f64::from(to_svg(&position(size), &options).unwrap().width);
    let look = Look {
        is_diamond: orientation == "diamond",
        is_print: scene.kind == Kind::Hatching,
        scale: width_at(size) / width_at("scale=1"),
    };
    // As in a service or a long batch, the sprites have been painted. Only shades make many kinds.
    let has_shades = matches!(scene.kind, Kind::Template | Kind::Hatching);
    for _ in 0..if has_shades { WARM_UP } else { 10 } {
        drop(to_png(&position(size), &options));
    }
    let [theirs, ours, speed, wordless_speed, bytes, svg_speed] = medians(41, || {
        let markup = position(size);
        let (png, png_time) = timed(|| to_png(&markup, &options).unwrap());
        let (_, svg_time) = timed(|| to_svg(&markup, &options).unwrap());
        let diagram = parse(&markup).unwrap();
        let pixels = (png.width, png.height);
        let (usual, usual_time) =
            timed(|| baseline.png(&baseline::svg(diagram.board(), look, pixels)));
        let (blank, wordless_time) =
            timed(|| wordless.png(&baseline::svg(diagram.board(), look, pixels)));
        assert!(blank != usual, "the baseline draws no text");
        let bytes = png.data.len() as f64 / usual.len() as f64;
        [
            usual_time * 1e3,
            png_time * 1e3,
            usual_time / png_time,
            wordless_time / png_time,
            bytes * 100.0,
            usual_time / svg_time,
        ]
    });
    println!(
        "| {} | {orientation} | {size} | {theirs:.1} | {ours:.2} | {speed:.0}x | {wordless_speed:.0}x | {bytes:.0}% | {svg_speed:.0}x |",
        scene.name
    );
}

/// The size of a PNG at an exact width, against that of the nearest picture whose cells are all alike.
fn exact_against_snapped(random: &mut Rng) {
    /// The cell sizes that snap, from 14 to 60 pixels.
    const SNAPPED: [u32; 20] = [
        14, 16, 22, 24, 28, 30, 32, 36, 38, 40, 42, 44, 46, 48, 50, 52, 54, 56, 58, 60,
    ];
    println!("\n| orientation | exact width | kB | snapped width | kB | ratio |");
    println!("|---|--:|--:|--:|--:|--:|");
    let png = |markup: &str, name: &str, value: String| {
        to_png(markup, &Options::new().with(name, &value).unwrap()).unwrap()
    };
    for orientation in ["flat", "diamond"] {
        let mut position = || ELEVEN.markup(random, &format!("orientation={orientation}"));
        let snapped = |markup: &str, cell: u32| png(markup, "cell", format!("{cell}px"));
        let widths = SNAPPED.map(|cell| (cell, snapped(&position(), cell).width));
        for width in [250, 400, 600, 1000] {
            let nearest = widths.iter().min_by_key(|(_, other)| other.abs_diff(width));
            let (cell, snapped_width) = *nearest.unwrap();
            let [exact, even, ratio] = medians(11, || {
                let markup = position();
                let exact = png(&markup, "width", width.to_string()).data.len() as f64;
                let even = snapped(&markup, cell).data.len() as f64;
                [exact / 1e3, even / 1e3, exact / even]
            });
            println!(
                "| {orientation} | {width} | {exact:.1} | {snapped_width} | {even:.1} | {ratio:.2} |"
            );
        }
    }
}

/// A new process for one picture.
fn cold_start(random: &mut Rng, folder: &Path) {
    let ours = ["render", "board.txt", "-o", "ours.png"];
    let [our_time, their_time, speed] = medians(41, || {
        let markup = ELEVEN.markup(random, "");
        let png = to_png(&markup, &Options::new()).unwrap();
        fs::write(
            folder.join("board.svg"),
            baseline::svg(
                parse(&markup).unwrap().board(),
                Look {
                    is_diamond: false,
                    is_print: false,
                    scale: 1.0,
                },
                (png.width, png.height),
            ),
        )
        .unwrap();
        fs::write(folder.join("board.txt"), markup).unwrap();
        let our_time = run(folder, HEXBOARD, &ours);
        let their_time = run(folder, "rsvg-convert", &["board.svg", "-o", "theirs.png"]);
        for name in ["ours.png", "theirs.png"] {
            fs::remove_file(folder.join(name)).unwrap();
        }
        [our_time * 1e3, their_time * 1e3, their_time / our_time]
    });
    let peak = peak_megabytes(folder, &ours);
    println!(
        "hexboard render {our_time:.1} ms in {peak:.1} MB, rsvg-convert {their_time:.1} ms: {speed:.1}x"
    );
}

/// What ten times the input costs.
fn growth(random: &mut Rng, folder: &Path) {
    let options = Options::new();
    for (small, large) in [(12, 38), (38, 120)] {
        let [png, svg] = medians(15, || {
            let [[small_png, small_svg], [large_png, large_svg]] =
                [small, large].map(|side: u32| {
                    let markup = Scene::square("", side, (side * side / 3) as usize, false)
                        .markup(random, "");
                    let (_, png_time) = timed(|| to_png(&markup, &options).unwrap());
                    let (_, svg_time) = timed(|| to_svg(&markup, &options).unwrap());
                    [png_time, svg_time]
                });
            [large_png / small_png, large_svg / small_svg]
        });
        println!(
            "{large}x{large} against {small}x{small}, ten times the cells: PNG {png:.1}x, SVG {svg:.1}x the time"
        );
    }
    for (name, diagrams) in [("few.wiki", 1_000), ("many.wiki", 10_000)] {
        fs::write(
            folder.join(name),
            (0..diagrams)
                .map(|_| ELEVEN.markup(random, "") + "\n")
                .collect::<String>(),
        )
        .unwrap();
    }
    let [seconds, ratio] = medians(3, || {
        let [few, many] = ["few.wiki", "many.wiki"].map(|name| {
            let seconds = run(folder, HEXBOARD, &["render", name, "-o", "out/{n}.png"]);
            fs::remove_dir_all(folder.join("out")).unwrap();
            seconds
        });
        [many, many / few]
    });
    let peak = peak_megabytes(folder, &["render", "many.wiki", "-o", "out/{n}.png"]);
    println!(
        "10,000 diagrams to PNG files: {seconds:.1} s in {peak:.0} MB, {ratio:.1}x the time of 1,000"
    );
}

/// A thousand pages with ten different diagrams each.
fn build_site(random: &mut Rng, folder: &Path) {
    fs::create_dir(folder.join("docs")).unwrap();
    for page in 0..1000 {
        let text: String = (0..10)
            .map(|_| {
                format!(
                    "A paragraph about the *position* below.\n\n{}\n\n",
                    ELEVEN.markup(random, "")
                )
            })
            .collect();
        fs::write(folder.join(format!("docs/{page}.md")), text).unwrap();
    }
    let [first, again, copy, ratio] = medians(3, || {
        let build = ["build", "docs", "-o", "site", "--images", "files"];
        let first = run(folder, HEXBOARD, &build);
        let again = run(folder, HEXBOARD, &build);
        assert_eq!(
            fs::read_dir(folder.join("site/hexboard")).unwrap().count(),
            10_000
        );
        let copy = run(folder, "cp", &["-r", "site", "copy"]);
        for name in ["site", "copy"] {
            fs::remove_dir_all(folder.join(name)).unwrap();
        }
        [first, again, copy, first / copy]
    });
    println!(
        "1,000 pages, 10,000 SVG files: {first:.1} s, and {again:.1} s again; {ratio:.1}x the {copy:.1} s that cp takes for the result"
    );
}
