//! The editor in real browsers. The scripts beside this file leave screenshots in `target/tmp`.

use crate::support::{Folder, Service, project};
use crate::{run_script, tools};

/// Runs every `*.test.mjs` against the page at `address`.
fn run_scripts(address: &str, has_service: bool) {
    let folder = Folder::new();
    let chromium = folder
        .run("sh", &["-c", "command -v chromium"])
        .succeeds()
        .stdout;
    let scripts = std::fs::read_dir(project("tests/programs/editor"))
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.to_string_lossy().ends_with(".test.mjs"));
    let output = folder
        .command("node")
        .current_dir(tools("node"))
        .env("EDITOR_PAGE", address)
        .env("EDITOR_SERVICE", if has_service { "yes" } else { "no" })
        .env("CHROMIUM", chromium.trim())
        .env("SCREENSHOTS", env!("CARGO_TARGET_TMPDIR"))
        .args(["--test", "--test-concurrency=2"])
        .args(scripts)
        .output()
        .unwrap();
    assert!(
        output.status.success(),
        "{}{}",
        String::from_utf8_lossy(&output.stdout),
        String::from_utf8_lossy(&output.stderr)
    );
}

#[test]
fn the_editor_works_at_the_service_under_a_prefix() {
    let service = Service::start(&["--prefix", "/tools/hex"]);
    assert_eq!(service.get("/tools/hex").header("location"), "hex/");
    run_scripts(&format!("http://{}/tools/hex/", service.address), true);
}

#[test]
fn a_puzzle_is_made_by_clicks_and_solved_in_both_browsers() {
    let service = Service::start(&[]);
    let editor = format!("http://{}/", service.address);
    let args = [
        &editor,
        env!("CARGO_BIN_EXE_hexboard"),
        env!("CARGO_TARGET_TMPDIR"),
    ];
    run_script(&Folder::new(), "editor/puzzle.mjs", &args);
}
