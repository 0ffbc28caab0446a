//! Kroki's API.

use super::samples::{JSON, PINNED_LINKS};
use crate::support::{Service, assert_holds, svg};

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
