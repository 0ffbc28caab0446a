//! The routes that draw, and those that describe the service.

use super::samples::{JSON, PINNED_LINKS};
use crate::support::{Folder, Service, assert_holds, svg};

#[test]
fn a_diagram_comes_from_the_query_or_the_body() {
    let service = Service::start(&[]);
    let expected = svg("size=3 contents='R c3 E +:a2'");
    let replies = [
        service.get("/board.svg?size=3&contents=R+c3+E%20+:a2&utm_source=x"),
        service.get("/board.svg?source=%3Chexboard+size=3+contents='R+c3+E+%2B:a2'/%3E"),
        service.send(
            "POST",
            "/board.svg?size=3",
            &[JSON],
            b"<hexboard size=9 contents='R c3 E +:a2'/>",
        ),
        service.send(
            "POST",
            "/board.svg?index=2",
            &[],
            b"<hexboard size=9/><hexboard size=3 contents='R c3 E +:a2'/>",
        ),
    ];
    for reply in replies {
        assert_eq!(
            (reply.status, reply.header("content-type"), reply.text()),
            (200, "image/svg+xml", expected.clone())
        );
    }
}

#[test]
fn every_format_has_the_command_lines_bytes_however_large() {
    let service = Service::start(&[]);
    for (format, size) in [
        ("png", "3"),
        ("png", "40"),
        ("pdf", "3"),
        ("json", "3"),
        ("tag", "3"),
        ("text", "3"),
        ("txt", "30"),
        ("svg", "128"),
    ] {
        let run = Folder::new()
            .hexboard(&[
                "render", "--size", size, "--moves", "a1 b2", "--format", format,
            ])
            .succeeds();
        assert!(
            service
                .get(&format!("/board.{format}?size={size}&moves=a1+b2"))
                .body
                == run.bytes,
            "{format}"
        );
    }
}

#[test]
fn a_small_requests_animation_has_the_full_limits() {
    let game: String = (0..100)
        .map(|index| format!("{} ", hexboard::Cell::new(index % 13, index / 13)))
        .collect();
    let run = Folder::new()
        .hexboard(&["render", "--size", "13", "--game", &game, "--format", "gif"])
        .succeeds();
    let reply = Service::start(&[]).get(&format!(
        "/board.gif?size=13&game={}",
        game.replace(' ', "+")
    ));
    assert!(reply.body == run.bytes, "{}", reply.status);
}

#[test]
fn it_describes_and_measures_itself_under_a_prefix_too() {
    let service = Service::start(&["--prefix", "/tools/hex/"]);
    assert_eq!(
        service.get("/tools/hex/board.svg?size=2").text(),
        svg("size=2")
    );
    assert_eq!(
        service
            .send("POST", "/tools/hex/hexboard/svg", &[], b"size=2")
            .text(),
        svg("size=2")
    );
    assert_holds(&service.get("/healthz").text(), &["\"status\":\"pass\""]);
    assert_holds(
        &service.get("/tools/hex/metrics").text(),
        &["hexboard_requests_total{route=\"board\",status=\"200\"} 1"],
    );

    let api: serde_json::Value =
        serde_json::from_slice(&service.get("/openapi.json").body).unwrap();
    for (path, methods) in api["paths"].as_object().unwrap() {
        for method in methods.as_object().unwrap().keys() {
            let target = path
                .replace("{format}", "svg")
                .replace("{code}", PINNED_LINKS[0].0)
                + "?size=2";
            let body = br#"{"diagram_source": "<hexboard size=2/>", "diagram_type": "hexboard", "output_format": "svg"}"#;
            let body: &[u8] = if path == "/page" {
                br#"{"parts": [{"source": "size=2"}]}"#
            } else {
                body
            };
            assert_eq!(
                service
                    .send(&method.to_uppercase(), &target, &[JSON], body)
                    .status,
                200,
                "{method} {path}"
            );
        }
    }
}

#[test]
fn every_route_is_counted_under_its_name() {
    let service = Service::start(&["--prefix", "/hex"]);
    let posted =
        br#"{"diagram_source": "size=2", "diagram_type": "hexboard", "output_format": "svg"}"#;
    for prefix in ["", "/hex"] {
        for path in [
            "/",
            "/editor/editor.js",
            "/v1/health",
            "/openapi.json",
            "/metrics",
            "/d/x",
            "/healthy",
        ] {
            service.get(&format!("{prefix}{path}"));
        }
        service.send("POST", &format!("{prefix}/"), &[], posted);
    }
    let metrics = service.get("/metrics").text();
    for (route, status, count) in [
        ("editor", 200, 4),
        ("health", 200, 2),
        ("openapi", 200, 2),
        ("metrics", 200, 2),
        ("kroki", 200, 2),
        ("link", 400, 2),
        ("other", 404, 2),
    ] {
        assert_holds(
            &metrics,
            &[&format!(
                "{{route=\"{route}\",status=\"{status}\"}} {count}\n"
            )],
        );
    }
}
