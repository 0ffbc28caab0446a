//! The service behind nginx, and under a Kroki client.

use std::net::TcpStream;
use std::sync::atomic::{AtomicUsize, Ordering};

use crate::support::nginx::nginx;
use crate::support::service::{Reply, request};
use crate::support::strategies::{examples, position};
use crate::support::{Folder, Service, assert_holds, svg};
use crate::tools;

#[test]
fn behind_nginx_a_replica_can_stop_under_load_and_no_request_fails() {
    const REQUESTS: usize = 600;
    let (folder, replicas) = (Folder::new(), [Service::start(&[]), Service::start(&[])]);
    let proxy = nginx(&folder, &replicas);

    let target = "/board.png?size=5&contents=R+c3";
    let [first, second] = [0, 1].map(|replica| replicas[replica].get(target));
    let [missed, hit] = [(); 2].map(|()| proxy.get(&format!("/hex{target}")));
    let by_hand = folder
        .hexboard(&[
            "render",
            "--size",
            "5",
            "--contents",
            "R c3",
            "--format",
            "png",
        ])
        .bytes;
    assert!(
        [&first, &second, &missed, &hit]
            .iter()
            .all(|reply| reply.body == by_hand && reply.header("etag") == first.header("etag"))
    );
    assert_eq!(
        (missed.header("x-cache"), hit.header("x-cache")),
        ("MISS", "HIT")
    );
    assert_eq!(
        proxy
            .get(&format!("/hex/board.svg?size=2&alt={}", "x".repeat(30_000)))
            .status,
        200
    );
    assert_eq!(
        proxy.get("/hex/board.svg?size=2&contents=E%20+:a1").text(),
        svg("size=2 contents='E +:a1'")
    );

    let sources = examples(position(7, 12), REQUESTS);
    let sent = AtomicUsize::new(0);
    let client = || {
        while let number @ ..REQUESTS = sent.fetch_add(1, Ordering::Relaxed) {
            if number == REQUESTS / 2 {
                assert_holds(&replicas[0].get("/metrics").text(), &["route=\"board\""]);
                replicas[0].terminate();
            }
            let source = &sources[number];
            let stream = match number % 2 {
                0 => request(
                    &proxy.address,
                    "POST",
                    "/hex/board.svg",
                    &[],
                    source.as_bytes(),
                ),
                _ => request(
                    &proxy.address,
                    "GET",
                    &format!(
                        "/hex/board.svg?source={}",
                        source.replace(' ', "+").replace('"', "'")
                    ),
                    &[],
                    b"",
                ),
            };
            assert_eq!(Reply::read(stream).text(), svg(source), "request {number}");
        }
    };
    std::thread::scope(|scope| (0..8).for_each(|_| _ = scope.spawn(client)));
    assert!(TcpStream::connect(&replicas[0].address).is_err());
}

#[test]
fn remark_kroki_gets_a_diagram() {
    let script = r#"
        import { remark } from 'remark';
        import { remarkKroki } from 'remark-kroki';
        const options = { server: process.argv[1], alias: ['hexboard'] };
        console.log(String(await remark().use(remarkKroki, options).process('```hexboard\nsize=3 contents="R b2"\n```\n')));
    "#;
    let (folder, service) = (Folder::new(), Service::start(&[]));
    let mut node = folder.command("node");
    let output = node
        .current_dir(tools("node"))
        .args([
            "--input-type=module",
            "-e",
            script,
            &format!("http://{}", service.address),
        ])
        .output()
        .unwrap();
    let markdown = String::from_utf8(output.stdout).unwrap();
    let encoded = markdown
        .split("data:image/svg+xml;base64,")
        .nth(1)
        .unwrap_or_else(|| panic!("{markdown}{}", String::from_utf8_lossy(&output.stderr)));
    let decoded = folder.pipe(
        "base64",
        &["-d"],
        encoded.split([')', ' ']).next().unwrap().as_bytes(),
    );
    assert_eq!(decoded.stdout, svg("size=3 contents='R b2'"));
}

#[test]
fn nginx_keeps_krokis_pictures_by_encoding_and_no_errors() {
    let folder = Folder::new();
    let replicas = [Service::start(&[]), Service::start(&[])];
    let proxy = nginx(&folder, &replicas);
    let link = hexboard::parse("size=2")
        .unwrap()
        .link("", hexboard::Format::Svg);
    let target = format!(
        "/hex/hexboard/svg/{}",
        &link["/d/".len()..link.len() - ".svg".len()]
    );
    for (accepted, encoding) in [("gzip", "gzip"), ("identity", "")] {
        for outcome in ["MISS", "HIT"] {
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
