//! What an operator chooses, and what the log tells them.

use crate::support::{Folder, Service, assert_holds, svg};

#[test]
fn the_settings_hold_unless_a_request_has_its_own() {
    let settings =
        "orientation = 'diamond'\ntheme = 'looks/club.toml'\nwarnings = false\nmax-side = 9";
    let folder = Folder::new()
        .with("site/hexboard.toml", settings)
        .with("site/looks/club.toml", "cell = '#123456'");
    let service = Service::start_in(&folder, &["--settings", "site/hexboard.toml"]);
    let plain = service.get("/board.svg?size=2&contents=R+z9&theme=classic");
    assert_eq!(plain.text(), svg("size=2 orientation=diamond"));
    for query in ["size=2", "size=2&theme=club"] {
        let reply = service.get(&format!("/board.svg?{query}"));
        assert_holds(&reply.text(), &["#123456"]);
    }
    let own = service.get("/board.svg?source=size=2+orientation=flat+theme=classic");
    assert_eq!(own.text(), svg("size=2"));
    assert_eq!(service.get("/board.svg?size=10").status, 413);
}

#[test]
fn the_editor_and_the_metrics_can_be_left_out() {
    let service = Service::start(&["--no-editor", "--no-metrics"]);
    let link = hexboard::parse("size=2")
        .unwrap()
        .link("", hexboard::Format::Html);
    let bare = link.trim_end_matches(".html");
    for target in ["/", "/editor/editor.js", "/metrics", bare] {
        assert_eq!(service.get(target).status, 404, "{target}");
    }
    let page = service.get(&link);
    assert!(page.status == 200 && !page.text().contains("editor"));
    assert!(!service.get("/openapi.json").text().contains("/metrics"));
}

#[test]
fn a_page_has_a_preview_that_keeps_a_puzzles_answer() {
    let source = "size=3 contents='R a1' moves='b2 c3' steps=puzzle";
    let link = hexboard::parse(source)
        .unwrap()
        .link("", hexboard::Format::Html);
    let preview = |service: &Service| {
        let page = service.get(&format!("{link}?caption=A+%22b%22")).text();
        assert_holds(
            &page,
            &["property=\"og:title\" content=\"A &quot;b&quot;\""],
        );
        let (_, after) = page.split_once("property=\"og:image\" content=\"").unwrap();
        after.split('"').next().unwrap().to_owned()
    };
    let service = Service::start(&["--prefix", "/hex"]);
    let address = preview(&service);
    let target = address
        .strip_prefix(&format!("http://{}", service.address))
        .unwrap();
    assert!(target.starts_with("/hex/d/"), "{target}");
    assert_eq!(service.get(target).header("content-type"), "image/png");
    assert!(hexboard::parse(&address).unwrap().game().is_none());

    let public = Service::start(&["--base", "https://hex.example.org/x"]);
    assert!(preview(&public).starts_with("https://hex.example.org/x/d/"));
}

#[test]
fn the_log_says_why_a_request_was_refused() {
    let service = Service::start(&[]);
    service.get("/board.svg?size=2");
    service.get("/board.svg?size=x%0Ay");
    service.wait_for_log("status=400");
    service.get(&format!("/{}", "x".repeat(70_000)));
    service.wait_for_log("URI too long");
    let log = service.log.lock().unwrap();
    assert_holds(&log, &["refused", "path=\"/board.svg\"", "`x y`"]);
    assert_eq!(log.lines().count(), 2, "{log}");
}

#[cfg(unix)]
#[test]
fn sighup_is_answered_in_the_log() {
    let service = Service::start(&[]);
    service.signal("HUP");
    service.wait_for_log("SIGHUP is ignored");
    assert_eq!(service.get("/healthz").status, 200);
    service.signal("TERM");
    service.wait_for_log("stopping on SIGTERM");
}
