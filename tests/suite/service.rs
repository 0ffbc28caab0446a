use crate::support::{Folder, Image, Service, assert_holds, svg};

const JSON: &str = "Content-Type: application/json";

/// Made by Python's zlib and base64, at several levels. They must decode for good.
const PINNED_LINKS: [(&str, &str); 3] = [
    (
        "eNqzyUitSMpPLEpRKM6sSrVVMq0wVVJIzs8rSc0rKbZVClJINlbStwMAAVgMTA",
        "size=5x5 contents='R c3'",
    ),
    (
        "eAGzyUitsAsyVnA2UQg0VAhLMrLRB4kAAE0lBnY=",
        "<hex>R3 C4 Q1 Vb2</hex>",
    ),
    (
        "eJwrzqxKtTVWyC_KTM0rSSzJzM-zTclMzM3PS1FIzs8rAQoW2yq5KpxbaZVoqKBtlWSkBADg5BHh",
        "size=3 orientation=diamond contents='E Ω:a1 +:b2'",
    ),
];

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
fn links_decode_for_good() {
    let service = Service::start(&[]);
    for (code, source) in PINNED_LINKS {
        assert_eq!(service.get(&format!("/d/{code}.svg")).text(), svg(source));
        assert_eq!(
            service.get(&format!("/hexboard/svg/{code}?")).text(),
            svg(source)
        );
    }
    for (code, cause) in [
        (&PINNED_LINKS[0].0[..24], "cut short"),
        ("AAAA", "not zlib"),
        ("a!b", "not base64url"),
    ] {
        assert_holds(
            &service.get(&format!("/d/{code}.svg")).text(),
            &["Error 400", cause],
        );
    }
}

#[test]
fn a_link_holds_the_settings_the_tag_and_the_flags() {
    let folder = Folder::new()
        .with("wood.toml", "cell = '#eecc88'")
        .with("hexboard.toml", "width = 99\ncolors = 'v-h'\nbase = '/'");
    let service = Service::start_in(&folder, &["--theme-file", "wood.toml"]);
    for args in [
        &[
            "<hexboard size=3 scale=2 orientation=3 contents='R a1'/>",
            "--convention",
            "seymour",
            "--alt",
            "a \"b\" <c> &amp; ”d” x=1",
        ][..],
        &["<hex>R2 C3 Vb1</hex>", "--theme", "wood.toml"],
        // Each would read differently with its line break as a space.
        &["a1 swap\nsides c3"],
        &["size=2 contents='E arrow(\n1):a1'"],
    ] {
        let link = folder
            .hexboard(&[&["link", "--format", "svg"], args].concat())
            .succeeds()
            .stdout;
        assert_eq!(
            service.get(link.trim()).text(),
            folder
                .hexboard(&[&["render"], args].concat())
                .succeeds()
                .stdout
        );
    }
    let link = folder
        .hexboard(&["link", "size=2", "--base", "https://example.org/hex/"])
        .succeeds()
        .stdout;
    assert!(link.starts_with("https://example.org/hex/d/") && link.ends_with(".png\n"));
    Folder::new()
        .hexboard(&["link", "size=2"])
        .fails(2, &["--base"]);
}

#[test]
fn a_link_is_not_inflated_past_the_limit() {
    let alt = "x".repeat(100_000);
    let link = Folder::new()
        .hexboard(&["link", "size=2", "--base", "/", "--alt", &alt])
        .succeeds()
        .stdout;
    assert_eq!(Service::start(&[]).get(link.trim()).status, 200);
    assert_holds(
        &Service::start(&["--max-source", "5000"])
            .get(link.trim())
            .text(),
        &["Error 413", "5000", "runs this service"],
    );
}

#[test]
fn success_can_be_cached_revalidated_and_compressed() {
    let (service, target) = (Service::start(&[]), "/board.svg?size=3&contents=R+z9+z8");
    let reply = service.get(target);
    let length = reply.body.len().to_string();
    for (name, value) in [
        ("content-length", &*length),
        ("cache-control", "public, max-age=432000"),
        ("access-control-allow-origin", "*"),
        ("x-content-type-options", "nosniff"),
        ("content-security-policy", "default-src 'none'"),
        ("hexboard-warnings", "2"),
        ("vary", "Accept-Encoding"),
    ] {
        assert_eq!(reply.header(name), value);
    }
    let head = service.send("HEAD", target, &[], b"");
    assert!(head.body.is_empty() && head.header("content-length") == length);

    let etag = reply.header("etag");
    let cached = service.send(
        "GET",
        target,
        &[&format!("If-None-Match: \"x\", {etag}")],
        b"",
    );
    assert_eq!(
        (cached.status, cached.header("etag"), cached.body.len()),
        (304, etag, 0)
    );
    assert!(etag.starts_with("W/\""));
    for other in [
        target.replace("svg", "png"),
        target.replace("z8", "z7"),
        format!("{target}&scale=2"),
    ] {
        assert_ne!(service.get(&other).header("etag"), etag);
    }

    let packed = service.send("GET", target, &["Accept-Encoding: br, gzip"], b"");
    assert_eq!(packed.header("content-encoding"), "gzip");
    assert_eq!(packed.header("vary"), "Accept-Encoding");
    let mut unpacked = vec![0; reply.body.len()];
    zlib_rs::Inflate::new(true, 31)
        .decompress(&packed.body, &mut unpacked, zlib_rs::InflateFlush::Finish)
        .unwrap();
    assert_eq!(unpacked, reply.body);
    assert_eq!(
        service
            .send("GET", target, &["Accept-Encoding: gzip;Q=0"], b"")
            .body,
        reply.body
    );
    assert_eq!(
        service
            .send("OPTIONS", "/hexboard/svg", &[], b"")
            .header("access-control-allow-headers"),
        "*"
    );
}

#[test]
fn errors_name_their_cause() {
    let service = Service::start(&["--max-source", "1000"]);
    for (reply, status, words) in [
        (service.get("/board.svg?size=3&colors=x"), 400, "red-blue"),
        (service.get("/board.jpg?size=3"), 400, "svg, png"),
        (service.get("/board.png"), 400, "no size"),
        (service.get("/board.png?size=999"), 413, "128"),
        (
            service.get("/board.png?size=11&scale=50"),
            413,
            "runs this service",
        ),
        (
            service.send("POST", "/board.png", &[], &[b' '; 1001]),
            413,
            "1001 bytes",
        ),
        (service.get("/nothing"), 404, "no such route"),
        (service.send("PUT", "/board.png", &[], b""), 405, "method"),
    ] {
        assert_eq!(reply.status, status, "{}", reply.text());
        assert_holds(&reply.text(), &[&format!("Error {status}: "), words]);
        assert_holds(reply.header("cache-control"), &["max-age"]);
    }
    assert_holds(
        service.send("PUT", "/board.png", &[], b"").header("allow"),
        &["GET", "POST"],
    );
    assert_eq!(
        service
            .get(&format!("/board.png?alt={}", "x".repeat(70_000)))
            .status,
        414
    );
}

#[test]
fn an_error_takes_the_form_asked_for_and_users_text_stays_text() {
    let service = Service::start(&[]);
    let ask = |format: &str, accept: &str| {
        service.send(
            "GET",
            &format!("/board.{format}?size=3&colors=%3Cb%3E%22%0D%0AX-Evil:1"),
            &[&format!("Accept: {accept}")],
            b"",
        )
    };
    let message = "`<b>\"  X-Evil:1` is not a valid `colors`";
    let for_img = "image/avif,image/webp,image/svg+xml,image/*,*/*;q=0.8";

    let json: serde_json::Value =
        serde_json::from_slice(&ask("png", "application/json").body).unwrap();
    assert!(json["error"]["code"] == 400 && json["error"]["message"] == message);
    let vector = ask("svg", for_img);
    assert_eq!(
        roxmltree::Document::parse(&vector.text())
            .unwrap()
            .root_element()
            .first_child()
            .unwrap()
            .text(),
        Some(message)
    );
    let raster = ask("png", for_img);
    assert!(
        raster.status == 400
            && raster.header("content-type") == "image/png"
            && Image::decode(&raster.body).width > 300
    );
    let page = ask("png", "text/html,image/webp,*/*;q=0.8");
    assert!(
        page.header("content-type").starts_with("text/plain") && page.header("x-evil").is_empty()
    );
}

#[test]
fn no_request_can_name_a_file() {
    let folder = Folder::new()
        .with("wood.toml", "cell = '#eecc88'")
        .with("board.txt", "size=2");
    let service = Service::start_in(&folder, &[]);
    for target in [
        "size=2&theme=wood.toml",
        "size=2&theme=./wood.toml",
        "source=board.txt",
        "source=size=2+theme=wood.toml+strict",
    ] {
        assert_eq!(
            service.get(&format!("/board.svg?{target}")).status,
            400,
            "{target}"
        );
    }
}

#[test]
fn krokis_posts_and_their_options() {
    let service = Service::start(&[]);
    let posted = br#"{"diagram_source": "size=2", "diagram_type": "hexboard", "output_format": "svg", "diagram_options": {"Scale": 2, "no-doctype": ""}}"#;
    let header = "Kroki-Diagram-Options-Scale: 2";
    for reply in [
        service.send("POST", "/", &[], posted),
        service.send(
            "POST",
            "/hexboard?scale=3",
            &[JSON, "Kroki-Diagram-Options-Scale: 4"],
            posted,
        ),
        service.send("POST", "/hexboard/svg?scale=3", &[header], b"size=2"),
        service.send(
            "POST",
            "/hexboard",
            &[header, "Accept: image/svg+xml"],
            b"size=2",
        ),
    ] {
        assert_eq!(reply.text(), svg("size=2 scale=2"));
    }
    for body in [
        &b"size=2"[..],
        br#"{"diagram_source": "size=2", "diagram_type": "dot", "output_format": "svg"}"#,
    ] {
        assert_eq!(service.send("POST", "/", &[], body).status, 400);
    }
    // A shared cache must know that a header can change the picture.
    let encoded = service.get(&format!("/hexboard/png/{}", PINNED_LINKS[0].0));
    assert_holds(encoded.header("vary"), &["Kroki-Diagram-Options-scale"]);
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
fn a_condition_holds_only_for_a_get_of_a_picture_that_exists() {
    let service = Service::start(&[]);
    let any = ["If-None-Match: *"];
    assert_eq!(
        service.send("GET", "/board.svg?size=2", &any, b"").status,
        304
    );
    assert_eq!(
        service.send("GET", "/board.svg?size=x", &any, b"").status,
        400
    );
    let first = service.send("POST", "/board.svg", &[], b"size=2");
    let known = format!("If-None-Match: {}", first.header("etag"));
    let again = service.send("POST", "/board.svg", &[&known], b"size=2");
    assert_eq!((again.status, again.body), (200, first.body));
}

#[test]
fn krokis_format_can_be_in_the_query() {
    let reply = Service::start(&[]).send(
        "POST",
        "/hexboard?output_format=png",
        &["Accept: */*"],
        b"size=2",
    );
    assert_eq!(
        (reply.status, reply.header("content-type")),
        (200, "image/png")
    );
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

#[test]
fn an_error_picture_is_well_formed_whatever_the_request_holds() {
    let service = Service::start(&[]);
    for code in ["%EF%BF%BE", "%EF%BF%BF", "%00", "%1B", "%ED%A0%80"] {
        let reply = service.send(
            "GET",
            &format!("/board.svg?size=x{code}"),
            &["Accept: image/*"],
            b"",
        );
        assert!(roxmltree::Document::parse(&reply.text()).is_ok(), "{code}");
    }
}

#[test]
fn no_reply_names_a_flag() {
    let service = Service::start(&[]);
    let question = br#"{"source": "size=999"}"#;
    for reply in [
        service.get("/board.png?size=999"),
        service.get("/board.png?size=11&scale=50"),
        service.send("POST", "/board.svg", &[], &vec![b' '; (1 << 20) + 1]),
        service.send("POST", "/editor/view", &[], question),
    ] {
        assert_holds(&reply.text(), &["over the limit"]);
        assert!(!reply.text().contains("--max"), "{}", reply.text());
    }
}
