//! The service behind nginx, with the configuration that we ship.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::time::Duration;

use crate::support::nginx::nginx;
use crate::support::service::{Reply, request};
use crate::support::strategies::{examples, position};
use crate::support::{Folder, HEXBOARD, Service, eventually, svg};

fn replicas() -> [Service; 2] {
    [Service::start(&[]), Service::start(&[])]
}

#[test]
fn pictures_come_through_beside_a_default_server() {
    let (folder, replicas) = (Folder::new(), replicas());
    let proxy = nginx(&folder, &replicas);
    let target = "/board.svg?size=2&contents=E%20+:a1";
    let [first, second] = [0, 1].map(|replica| replicas[replica].get(target));
    let [missed, hit] = [(); 2].map(|()| proxy.get(&format!("/hex{target}")));
    for reply in [&first, &second, &missed, &hit] {
        assert_eq!(reply.text(), svg("size=2 contents='E +:a1'"));
        assert_eq!(reply.header("etag"), first.header("etag"));
    }
    assert_eq!(
        [&missed, &hit].map(|reply| reply.header("x-cache")),
        ["MISS", "HIT"]
    );

    let mut random = fastrand::Rng::with_seed(1);
    let alt: String = (0..62_000).map(|_| random.alphanumeric()).collect();
    let source = format!("size=2 alt={alt}");
    let link = hexboard::parse(&source)
        .unwrap()
        .link("/hex", hexboard::Format::Svg);
    assert!(link.len() > 60 << 10, "{}", link.len());
    assert_eq!(proxy.get(&link).text(), svg(&source));
}

#[test]
fn an_upgrade_under_load_fails_no_request_and_shows_the_new_theme() {
    let folder = Folder::new().with("club.toml", "cell = '#123456'");
    let install = || folder.run("install", &[HEXBOARD, "hexboard"]).succeeds();
    let start = |address: &str| {
        let program = folder.path("hexboard");
        let args = ["--theme-file", "club.toml", "--listen", address];
        Service::start_program(&folder, program.to_str().unwrap(), &args)
    };
    install();
    let mut replicas = [start("127.0.0.1:0"), start("127.0.0.1:0")];
    let proxy = nginx(&folder, &replicas);
    let themed = || proxy.get("/hex/board.svg?size=2&theme=club").text();
    assert!(themed().contains("#123456"));

    let sources = examples(position(7, 12), 600);
    let (sent, is_done) = (AtomicUsize::new(0), AtomicBool::new(false));
    let client = || {
        while !is_done.load(Ordering::Relaxed) {
            let number = sent.fetch_add(1, Ordering::Relaxed);
            let source = &sources[number % sources.len()];
            let query = source.replace(' ', "+").replace('"', "'");
            let reply = match number % 2 {
                0 => proxy.send("POST", "/hex/board.svg", &[], source.as_bytes()),
                _ => proxy.get(&format!("/hex/board.svg?source={query}&n={number}")),
            };
            assert_eq!(reply.text(), svg(source), "request {number}");
            // Eight such clients stay inside the rate limit for as long as this takes.
            std::thread::sleep(Duration::from_millis(40));
        }
    };
    let wait_for_requests = || {
        let before = sent.load(Ordering::Relaxed);
        eventually("more requests", || {
            sent.load(Ordering::Relaxed) > before + 100
        });
    };
    std::thread::scope(|scope| {
        (0..8).for_each(|_| _ = scope.spawn(client));
        // The clients must stop even if a step fails.
        let upgrade = scope.spawn(|| {
            folder.write("club.toml", "cell = '#654321'");
            install();
            for replica in &mut replicas {
                wait_for_requests();
                replica.signal("TERM");
                assert!(replica.process.wait().unwrap().success());
                wait_for_requests();
                *replica = start(&replica.address);
            }
            wait_for_requests();
        });
        let outcome = upgrade.join();
        is_done.store(true, Ordering::Relaxed);
        outcome.unwrap();
    });
    eventually("the new theme", || themed().contains("#654321"));
}

#[test]
fn a_page_of_pictures_passes_the_rate_limit_and_a_flood_does_not() {
    let (folder, replicas) = (Folder::new(), replicas());
    let proxy = nginx(&folder, &replicas);
    let page = || {
        let send = |_| request(&proxy.address, "GET", "/hex/board.svg?size=2", &[], b"");
        let pending: Vec<_> = (0..300).map(send).collect();
        Vec::from_iter(pending.into_iter().map(|stream| Reply::read(stream).status))
    };
    for _ in 0..3 {
        assert_eq!(page(), [200; 300]);
    }
    eventually("a refusal", || page().contains(&429));
}

#[test]
fn nginx_keeps_krokis_pictures_by_encoding_and_no_errors() {
    let (folder, replicas) = (Folder::new(), replicas());
    let proxy = nginx(&folder, &replicas);
    let link = hexboard::parse("size=2")
        .unwrap()
        .link("", hexboard::Format::Svg);
    let target = format!(
        "/hex/hexboard/svg/{}",
        &link["/d/".len()..link.len() - ".svg".len()]
    );
    for (spellings, encoding) in [
        (["gzip", "br, GZIP;q=0.5"], "gzip"),
        (["identity", "gzip;q=0, br"], ""),
    ] {
        for (accepted, outcome) in spellings.into_iter().zip(["MISS", "HIT"]) {
            let reply = proxy.send(
                "GET",
                &target,
                &[&format!("Accept-Encoding: {accepted}")],
                b"",
            );
            assert_eq!(
                (reply.header("x-cache"), reply.header("content-encoding")),
                (outcome, encoding)
            );
        }
    }
    for media_type in ["image/png", "application/json"] {
        let reply = proxy.send(
            "GET",
            "/hex/board.png?size=x",
            &[&format!("Accept: {media_type}")],
            b"",
        );
        assert_eq!(
            (reply.status, reply.header("content-type")),
            (400, media_type)
        );
    }
}
