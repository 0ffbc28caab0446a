//! What a bad request gets.

use crate::support::{Folder, Image, Service, assert_holds};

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

#[test]
fn a_misspelt_parameter_is_warned_of_as_in_a_tag() {
    let service = Service::start(&[]);
    let reply = service.get("/board.svg?size=3&content=R+c3&strict=on");
    assert_eq!(reply.status, 400);
    assert_holds(&reply.text(), &["`content`", "contents"]);
    let reply = service.get("/board.svg?size=3&contents=R+c3&strict=on&utm_source=mail&fbclid=1");
    assert_eq!(reply.status, 200);
}
