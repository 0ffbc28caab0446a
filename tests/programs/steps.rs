//! Steppers and rows of figures in Chromium, and trees, puzzles and references in Firefox too.

use crate::support::{Folder, Service};
use crate::{run_script, tools};

/// With a swap, a pass, and a comment that looks like markup.
const RECORD: &str =
    "(;SZ[5];B[b4];W[swap-pieces];B[c3]C[<b>Strong</b> & *central*];W[pass];B[a5])";
const PUZZLE: &str = r#"size="4x5" contents="R a1 S b2" moves="B c2 d3 b4""#;
const PUZZLE_MOVES: usize = 3;
const MOST_MOVES: usize = 5;

fn page() -> String {
    format!(
        "# Steps\n\n```hexboard\ngame=\"{RECORD}\" upto=\"3\" numbers=\"all\" steps=\"on\" caption=\"A game\"\n```\n\n\
         <hexboard {PUZZLE} steps=\"puzzle\" />\n\n\
         <hexboard size=\"3\" float=\"inline\" caption=\"Short\" /> \
         <hexboard size=\"3\" float=\"inline\" caption=\"A caption that is long enough to take up several lines\" /> \
         <hexboard size=\"3\" float=\"inline\" />\n"
    )
}

/// It leaves screenshots in `target/tmp`.
#[test]
fn each_step_shows_the_position_of_upto() {
    let folder = Folder::new()
        .with("src/page.md", page())
        .with("src/SUMMARY.md", "- [Steps](page.md)\n- [Next](next.md)\n")
        .with("src/next.md", "The arrow keys must not lead here.\n")
        .with(
            "book.toml",
            "[preprocessor.hexboard]\ncommand = \"hexboard mdbook\"\n",
        );
    let run = |program: &str, args: &str| {
        let args: Vec<&str> = args.split(' ').collect();
        folder.run(program, &args).succeeds().stdout
    };
    let pandoc = tools("conda/bin/pandoc").display().to_string();
    run(&tools("conda/bin/mdbook").display().to_string(), "build");
    run(&pandoc, "-s src/page.md -F pandoc-hexboard -o pandoc.html");
    folder.write("built.md", run("hexboard", "build src/page.md"));
    run(&pandoc, "-s built.md -o inline.html");
    folder.write(
        "files.md",
        run("hexboard", "build src/page.md --images files"),
    );
    run(&pandoc, "-s files.md -o files.html");

    folder.write("game.sgf", RECORD);
    folder.write("puzzle.txt", PUZZLE);
    for moves in 0..=MOST_MOVES {
        run(
            "hexboard",
            &format!("render game.sgf --numbers all --upto {moves} -o game-{moves}.svg"),
        );
        // Nobody is to play at the end of a puzzle.
        let turn = if moves < PUZZLE_MOVES { "on" } else { "off" };
        run(
            "hexboard",
            &format!("render puzzle.txt --turn {turn} --upto {moves} -o puzzle-{moves}.svg"),
        );
    }
    let service = Service::start(&[]);
    let base = format!("http://{}", service.address);
    let link = run(
        "hexboard",
        &format!("link game.sgf --numbers all --upto 3 --format html --base {base}"),
    );

    let chromium = folder
        .run("sh", &["-c", "command -v chromium"])
        .succeeds()
        .stdout;
    drive(&folder, "steps.mjs", &[link.trim(), chromium.trim()]);
}

/// It leaves screenshots in `target/tmp`.
#[test]
fn a_reader_follows_trees_puzzles_and_prose_in_both_browsers() {
    drive(&Folder::new(), "reading.mjs", &[]);
}

/// Runs a script of this folder. Before `args`, it gets the test's folder and the folder for screenshots.
fn drive(folder: &Folder, script: &str, args: &[&str]) {
    let own = folder.path("").display().to_string();
    let args = [&[&own, env!("CARGO_TARGET_TMPDIR")], args].concat();
    run_script(folder, script, &args);
}
