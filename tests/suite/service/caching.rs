//! What caches and proxies rely on.

use crate::support::Service;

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
