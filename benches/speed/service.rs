//! The service under wrk, and under requests for the largest picture. It listens on loopback only.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use fastrand::Rng;

use crate::measure::{HEXBOARD, medians, timed};
use crate::scenes::ELEVEN;

struct Service {
    process: Child,
    address: String,
}

impl Service {
    fn start() -> Self {
        let mut process = Command::new(HEXBOARD)
            .args(["serve", "--listen", "127.0.0.1:0"])
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let first_line = BufReader::new(process.stderr.as_mut().unwrap())
            .lines()
            .next()
            .unwrap()
            .unwrap();
        Self {
            process,
            address: first_line.split("http://").nth(1).unwrap().into(),
        }
    }

    fn peak_megabytes(&self) -> f64 {
        let status =
            std::fs::read_to_string(format!("/proc/{}/status", self.process.id())).unwrap();
        number_after("VmHWM:", &status) * 1024.0 / 1e6
    }

    /// The status, or 0 for a reply that is cut short. It waits for `pause` after each 64 KiB.
    fn get(&self, target: &str, pause: Duration) -> u16 {
        let mut stream = TcpStream::connect(&self.address).unwrap();
        stream
            .write_all(
                format!("GET {target} HTTP/1.1\r\nHost: bench\r\nConnection: close\r\n\r\n")
                    .as_bytes(),
            )
            .unwrap();
        let mut reply = Vec::new();
        while (&mut stream)
            .take(64 << 10)
            .read_to_end(&mut reply)
            .unwrap_or(0)
            > 0
        {
            std::thread::sleep(pause);
        }
        let status = String::from_utf8_lossy(reply.get(9..12).unwrap_or_default())
            .parse()
            .unwrap_or(0);
        if status == 200 && !reply.ends_with(b"IEND\xae\x42\x60\x82") {
            0
        } else {
            status
        }
    }
}

impl Drop for Service {
    fn drop(&mut self) {
        _ = self.process.kill().and_then(|()| self.process.wait());
    }
}

fn number_after(label: &str, report: &str) -> f64 {
    let (_, rest) = report.split_once(label).unwrap();
    rest.split_whitespace().next().unwrap().parse().unwrap()
}

fn query(random: &mut Rng) -> String {
    let markup = ELEVEN.markup(random, "");
    let (_, rest) = markup.split_once("contents=\"").unwrap();
    let (contents, _) = rest.split_once('"').unwrap();
    format!("size=11&contents={}", contents.trim().replace(' ', "+"))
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
            .map(|_| query(random) + "\n")
            .collect::<String>(),
    )
    .unwrap();
    let service = Service::start();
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
    let peak = service.peak_megabytes();
    println!(
        "a second: /healthz {health:.0}, PNG {png:.0} (1/{png_share:.1}), SVG {svg:.0} (1/{svg_share:.1}), in {peak:.0} MB"
    );
}

pub fn overload(random: &mut Rng, _: &Path) {
    let largest = [
        (
            "by sprites",
            "size=128x127&coords=none&cell=48px&contents=R+88:all",
        ),
        ("through resvg", "size=128&width=9200&contents=R+88:all"),
    ];
    for (way, query_of_largest) in largest {
        let service = Service::start();
        let end = Instant::now() + Duration::from_secs(10);
        let client = |number: u64| {
            let pause = Duration::from_millis(if number.is_multiple_of(4) { 200 } else { 0 });
            let mut statuses = Vec::new();
            while Instant::now() < end {
                statuses.push(service.get(&format!("/board.png?{query_of_largest}"), pause));
                std::thread::sleep(Duration::from_millis(50));
            }
            statuses
        };
        let mut waits = Vec::new();
        let statuses: Vec<u16> = std::thread::scope(|scope| {
            let clients: Vec<_> = (0..64)
                .map(|number| scope.spawn(move || client(number)))
                .collect();
            while Instant::now() < end {
                let target = format!("/board.png?{}", query(random));
                let (status, seconds) = timed(|| service.get(&target, Duration::ZERO));
                assert_eq!(status, 200);
                waits.push(seconds * 1e3);
                std::thread::sleep(Duration::from_millis(20));
            }
            clients
                .into_iter()
                .flat_map(|client| client.join().unwrap())
                .collect()
        });
        waits.sort_by(f64::total_cmp);
        let [pictures, refusals] =
            [200, 503].map(|wanted| statuses.iter().filter(|status| **status == wanted).count());
        let others = statuses.len() - pictures - refusals;
        let peak = service.peak_megabytes();
        let median = waits[waits.len() / 2];
        let worst = waits[waits.len() - 1];
        println!(
            "largest {way}: {pictures} pictures, {refusals} 503s, {others} other, in {peak:.0} MB; a small one in {median:.1} ms, at worst {worst:.0} ms"
        );
    }
}
