//! The service behind nginx, and under a Kroki client.

use std::net::{TcpListener, TcpStream};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use crate::support::service::{Reply, request};
use crate::support::strategies::{examples, position};
use crate::support::{Folder, Service, assert_holds, project, svg};
use crate::tools;

/// nginx with the documented configuration. Only its addresses and paths are changed.
fn nginx(folder: &Folder, replicas: &[Service; 2]) -> Service {
    let address = TcpListener::bind("127.0.0.1:0")
        .unwrap()
        .local_addr()
        .unwrap()
        .to_string();
    let documented = std::fs::read_to_string(project("deploy/nginx.conf")).unwrap();
    let site = documented
        .replace("127.0.0.1:8081", &replicas[0].address)
        .replace("127.0.0.1:8082", &replicas[1].address);
    let site = site
        .replace("listen 80", &format!("listen {address}"))
        .replace("/var/cache/nginx/hexboard", "cache");
    let scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
        .map(|kind| format!("{kind}_temp_path {kind};"))
        .concat();
    folder.write(
        "nginx.conf",
        format!(
            "daemon off; master_process off; pid pid; events {{}} http {{ access_log off; {scratch} {site} }}"
        ),
    );
    let root = folder.path("");
    let process = folder
        .command("nginx")
        .args(["-e", "errors", "-c", "nginx.conf", "-p"])
        .arg(root)
        .spawn()
        .unwrap();
    let mut nginx = Service { process, address };
    while TcpStream::connect(&nginx.address).is_err() {
        assert!(
            nginx.process.try_wait().unwrap().is_none(),
            "{}",
            folder.text("errors")
        );
        std::thread::sleep(Duration::from_millis(20));
    }
    nginx
}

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
