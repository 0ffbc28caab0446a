//! The service under wrk. It listens on loopback only.

use std::path::Path;
use std::process::Command;

use fastrand::Rng;

use crate::measure::medians;
use crate::scenes::{ELEVEN, Scene};
use crate::support::Service;

/// A figure from the kernel's account of the process, such as `VmHWM` for its peak.
pub fn mebibytes(service: &Service, figure: &str) -> f64 {
    let status = std::fs::read_to_string(format!("/proc/{}/status", service.process.id())).unwrap();
    number_after(&format!("{figure}:"), &status) / 1024.0
}

fn number_after(label: &str, report: &str) -> f64 {
    let (_, rest) = report.split_once(label).unwrap();
    rest.split_whitespace().next().unwrap().parse().unwrap()
}

/// A new position.
pub fn query(scene: Scene, random: &mut Rng) -> String {
    let markup = scene.markup(random, "");
    let (_, rest) = markup.split_once("contents=\"").unwrap();
    let (contents, _) = rest.split_once('"').unwrap();
    format!(
        "size={}&contents={}",
        scene.rows,
        contents.trim().replace(' ', "+")
    )
}

/// Each request takes the next line of a file, so that no position comes twice in a run.
const SCRIPT: &str = r#"
    local queries
    function init() queries = io.lines("queries") end
    function request() return "GET " .. wrk.path .. "?" .. queries() .. " HTTP/1.1\r\nHost: bench\r\n\r\n" end
"#;

pub fn throughput(random: &mut Rng, folder: &Path) {
    std::fs::write(folder.join("positions.lua"), SCRIPT).unwrap();
    std::fs::write(
        folder.join("queries"),
        (0..200_000)
            .map(|_| query(ELEVEN, random) + "\n")
            .collect::<String>(),
    )
    .unwrap();
    let service = Service::start(&[]);
    let rate = |path: &str, script: &[&str]| -> f64 {
        let mut wrk = Command::new("wrk");
        let output = wrk
            .args(["-t1", "-c32", "-d1s"])
            .args(script)
            .arg(format!("http://{}{path}", service.address))
            .current_dir(folder)
            .output();
        let report = String::from_utf8(output.expect("cannot run wrk").stdout).unwrap();
        assert!(
            !report.contains("Non-2xx") && !report.contains("Socket errors"),
            "{report}"
        );
        number_after("Requests/sec:", &report)
    };
    let [health, png, svg, png_share, svg_share] = medians(15, || {
        let health = rate("/healthz", &[]);
        let [png, svg] =
            ["/board.png", "/board.svg"].map(|path| rate(path, &["-s", "positions.lua"]));
        [health, png, svg, health / png, health / svg]
    });
    let peak = mebibytes(&service, "VmHWM");
    println!(
        "a second: /healthz {health:.0}, PNG {png:.0} (1/{png_share:.1}), SVG {svg:.0} (1/{svg_share:.1}), in {peak:.0} MiB"
    );
}
