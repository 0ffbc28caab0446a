//! The service under a page's burst, under its costliest requests, and under pictures of many sizes.
//! It listens on loopback only.

use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::sleep;
use std::time::{Duration, Instant};

use fastrand::Rng;

use crate::measure::timed;
use crate::scenes::{ELEVEN, NINETEEN};
use crate::service::{mebibytes, query};
use crate::support::nginx::nginx;
use crate::support::service::{Reply, request};
use crate::support::{Folder, Service};

const BURST: usize = 300;
const COSTLY_CLIENTS: u64 = 8;

/// Sends every request before it reads any reply.
pub fn burst(random: &mut Rng, _: &Path) {
    let folder = Folder::new();
    let replicas = [Service::start(&[]), Service::start(&[])];
    let alone = Service::start(&[]);
    println!(
        "| {BURST} at once | 200s | seconds | 200s through nginx | seconds |\n|---|--:|--:|--:|--:|"
    );
    for (name, scene, route) in [
        ("11x11, `scale=2`", ELEVEN, "png?scale=2"),
        ("11x11, one arrow", ELEVEN, "png?arrows=a1--c3"),
        ("11x11, `width=400`", ELEVEN, "png?width=400"),
        (
            "11x11, SVG with three lines",
            ELEVEN,
            "svg?lines=a1--k1+a1--a11+a11--k1",
        ),
        ("11x11, GIF of three moves", ELEVEN, "gif?upto=3"),
        ("19x19, `scale=2`", NINETEEN, "png?scale=2"),
    ] {
        print!("| {name} |");
        // All the rows together would pass the rate limit.
        let proxy = nginx(&folder, &replicas);
        for (server, prefix) in [(&alone, ""), (&proxy, "/hex")] {
            let targets: Vec<String> = (0..BURST)
                .map(|_| format!("{prefix}/board.{route}&{}", query(scene, random)))
                .collect();
            let (pictures, seconds) = timed(|| {
                let send = |target: &String| request(&server.address, "GET", target, &[], b"");
                let pending: Vec<_> = targets.iter().map(send).collect();
                pending
                    .into_iter()
                    .map(Reply::read)
                    .filter(|reply| reply.status == 200)
                    .count()
            });
            print!(" {pictures} | {seconds:.2} |");
        }
        println!();
    }
}

/// Runs `measure` while eight clients ask for what `target` gives, each as soon as it has its last reply.
/// Gives their statuses too.
fn under_load<T>(
    service: &Service,
    target: impl Fn(&mut Rng) -> String + Sync,
    measure: impl FnOnce() -> T,
) -> (T, Vec<u16>) {
    let is_over = AtomicBool::new(false);
    let client = || {
        let mut random = Rng::new();
        let mut statuses = Vec::new();
        while !is_over.load(Ordering::Relaxed) {
            statuses.push(
                service
                    .send("GET", &target(&mut random), &["Accept-Encoding: gzip"], b"")
                    .status,
            );
        }
        statuses
    };
    std::thread::scope(|scope| {
        let clients: Vec<_> = (0..COSTLY_CLIENTS).map(|_| scope.spawn(client)).collect();
        let measured = measure();
        is_over.store(true, Ordering::Relaxed);
        let statuses = clients
            .into_iter()
            .flat_map(|client| client.join().unwrap());
        (measured, statuses.collect())
    })
}

fn count_of(wanted: u16, statuses: &[u16]) -> usize {
    statuses.iter().filter(|status| **status == wanted).count()
}

/// For eight seconds: plain, `scale=2`, one arrow and the editor's view in turn. Gives each status and its milliseconds.
fn ordinary_requests(service: &Service, random: &mut Rng) -> (Vec<u16>, Vec<f64>) {
    let end = Instant::now() + Duration::from_secs(8);
    let mut statuses = Vec::new();
    let mut waits = Vec::new();
    while Instant::now() < end {
        let gets = ["", "&scale=2", "&arrows=a1--c3"].map(|more| {
            let target = format!("/board.png?{}{more}", query(ELEVEN, random));
            timed(|| service.get(&target))
        });
        let question = serde_json::json!({ "source": ELEVEN.markup(random, "") }).to_string();
        let view = timed(|| service.send("POST", "/editor/view", &[], question.as_bytes()));
        for (reply, seconds) in gets.into_iter().chain([view]) {
            statuses.push(reply.status);
            waits.push(seconds * 1e3);
        }
        sleep(Duration::from_millis(20));
    }
    (statuses, waits)
}

/// The costliest requests of each kind that the default limits allow, and then ones that only just fit the light lane.
fn costly_targets() -> Vec<(&'static str, String)> {
    let link = |source: String, format| hexboard::parse(&source).unwrap().link("", format);
    let shade = |at: u32| {
        format!(
            "#{:06x}:{} ",
            at * 138_647,
            hexboard::Cell::new(at % 11, at / 11)
        )
    };
    let shades: String = (0..121).map(shade).collect();
    let mut targets = vec![
        (
            "the largest picture, by sprites",
            "/board.png?size=128x127&coords=none&cell=48px&contents=R+88:all".into(),
        ),
        (
            "the largest picture, at an exact width",
            "/board.png?size=128&width=9200&contents=R+88:all".into(),
        ),
        (
            "the most work in reading",
            link(
                format!("size=128 contents='R 8:all {}'", "all ".repeat(1219)),
                hexboard::Format::Svg,
            ),
        ),
        (
            "the largest SVG, compressed",
            "/board.svg?size=128&contents=R+88888:all".into(),
        ),
        (
            "middling pictures",
            "/board.png?size=19&width=4000&contents=R+88:all".into(),
        ),
        // With its cells, its pixels come to just under what the light lane takes.
        (
            "pictures that are only just light",
            "/board.png?size=11&width=1700&contents=R+88:all".into(),
        ),
        // Such a picture is small enough to be light, until its colours turn out to be too many for sprites.
        (
            "pictures with 121 shades",
            link(
                format!("size=11 width=1600 contents='S {shades}'"),
                hexboard::Format::Png,
            ),
        ),
    ];
    let others = crate::limits::short_and_costly().into_iter();
    let distinct = others.filter(|(name, ..)| !name.starts_with("the same"));
    targets.extend(
        distinct.map(|(name, format, source)| (name, link(source, format.parse().unwrap()))),
    );
    targets
}

pub fn overload(random: &mut Rng, _: &Path) {
    println!(
        "| eight clients ask for | their 200s | 503s | ordinary requests | 200s | median ms | 99% within ms | peak MiB |"
    );
    println!("|---|--:|--:|--:|--:|--:|--:|--:|");
    for (name, target) in costly_targets() {
        let service = Service::start(&[]);
        let ((statuses, mut waits), costly) = under_load(
            &service,
            |_| target.clone(),
            || ordinary_requests(&service, random),
        );
        assert!(
            costly.iter().all(|status| matches!(status, 200 | 503)),
            "{name}: {costly:?}"
        );
        waits.sort_by(f64::total_cmp);
        println!(
            "| {name} | {} | {} | {} | {} | {:.1} | {:.0} | {:.0} |",
            count_of(200, &costly),
            count_of(503, &costly),
            statuses.len(),
            count_of(200, &statuses),
            waits[waits.len() / 2],
            waits[waits.len() * 99 / 100],
            mebibytes(&service, "VmHWM"),
        );
    }
}

pub fn memory(_: &mut Rng, _: &Path) {
    let service = Service::start(&[]);
    let target = |random: &mut Rng| {
        let zoom = match random.bool() {
            true => format!("scale={}", f64::from(random.u32(5..=120)) / 10.0),
            false => format!("width={}", random.u32(1500..=8500)),
        };
        let background = random.u32(..1 << 24);
        format!(
            "/board.png?{}&{zoom}&background={background:06x}",
            query(ELEVEN, random)
        )
    };
    let ((), statuses) = under_load(&service, target, || sleep(Duration::from_secs(120)));
    sleep(Duration::from_secs(10));
    println!(
        "two minutes of mixed sizes: {} pictures of {} requests; {:.0} MiB at the peak, {:.0} MiB ten seconds later",
        count_of(200, &statuses),
        statuses.len(),
        mebibytes(&service, "VmHWM"),
        mebibytes(&service, "VmRSS"),
    );
}
