//! Tests against the real programs that `.ci/install` installs: `cargo test --test programs`.

mod animation;
mod book;
mod chromium;
mod clients;
mod editor;
mod hosts;
mod manual;
mod nginx;
mod print;
mod steps;
#[path = "../support/mod.rs"]
mod support;
mod terminal;
mod viewers;

/// Where `.ci/install` put a program that Debian lacks.
fn tools(name: &str) -> std::path::PathBuf {
    std::env::var_os("HEXBOARD_TOOLS")
        .map_or_else(|| support::project("target/tools"), Into::into)
        .join(name)
}

/// Runs a script of this folder from where Node finds the browsers' modules, and fails if it does.
fn run_script(folder: &support::Folder, script: &str, args: &[&str]) {
    let output = folder
        .command("node")
        .current_dir(tools("node"))
        .arg(support::project("tests/programs").join(script))
        .args(args)
        .output()
        .unwrap();
    let complaint = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "{script} {args:?}: {complaint}");
}
