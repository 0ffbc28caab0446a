//! A page of 100 tags, as a wiki and a browser draw it.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use fastrand::Rng;
use serde_json::json;

use crate::measure::{HEXBOARD, medians, run, timed};
use crate::packages::built;
use crate::scenes::Scene;
use crate::support::project;

/// A usual diagram on a wiki is small.
const USUAL: Scene = Scene::square("", 7, 10, true);

pub fn run_both(random: &mut Rng, folder: &Path) {
    let tags: Vec<String> = (0..100).map(|_| USUAL.markup(random, "")).collect();
    by_the_program(&tags, folder);
    by_the_script(&tags, folder);
}

fn by_the_program(tags: &[String], folder: &Path) {
    let part = |tag| json!({"text": tag, "syntax": "wikitext"});
    let request = json!({"parts": tags.iter().map(part).collect::<Vec<_>>()});
    fs::write(folder.join("request.json"), request.to_string()).unwrap();
    let [milliseconds, share] = medians(11, || {
        let mut command = Command::new(HEXBOARD);
        let request = fs::File::open(folder.join("request.json")).unwrap();
        command.arg("page").stdin(request).stdout(Stdio::null());
        let (status, one_call) = timed(|| command.status().unwrap());
        assert!(status.success());
        let each: f64 = tags
            .iter()
            .map(|tag| run(folder, HEXBOARD, &["render", tag]))
            .sum();
        [one_call * 1e3, one_call / each]
    });
    println!(
        "one call of `hexboard page`: {milliseconds:.0} ms, {share:.2}x the time of a process for each tag"
    );
}

fn by_the_script(tags: &[String], folder: &Path) {
    let Some(package) = built("tgz") else {
        println!("The script is not measured: run `integrations/build javascript` first.");
        return;
    };
    run(folder, "tar", &["-xzf", package.to_str().unwrap()]);
    let body: String = tags
        .iter()
        .map(|tag| format!("<p>Some words.</p><div>{tag}</div>"))
        .collect();
    let script = r#"<script type="module" src="package/auto.js"></script>"#;
    fs::write(
        folder.join("tags.html"),
        format!("<!doctype html>{script}{body}"),
    )
    .unwrap();
    let page = format!("<!doctype html>{body}");
    let images = hexboard::Images::Inline;
    let ready_made = hexboard::rewrite(
        &page,
        hexboard::Syntax::Html,
        &images,
        &hexboard::Options::new(),
    );
    fs::write(folder.join("built.html"), ready_made.unwrap().text).unwrap();

    let output = Command::new("node")
        .current_dir(project("target/tools/node"))
        .args([&project("benches/browser.mjs"), folder])
        .stderr(Stdio::inherit())
        .output()
        .unwrap();
    let printed = String::from_utf8(output.stdout).unwrap();
    let (drawn, ready) = printed.trim().split_once(' ').unwrap();
    let [drawn, ready]: [f64; 2] = [drawn, ready].map(|time| time.parse().unwrap());
    println!(
        "the script in Chromium: {drawn:.0} ms, {:.1}x the time of ready-made figures",
        drawn / ready
    );
}
