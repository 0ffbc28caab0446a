use crate::support::{Service, assert_holds, svg};

#[test]
fn a_diagram_comes_from_the_query_or_the_body() {
    let service = Service::start(&[]);
    let expected = svg("size=3 contents='R c3 E +:a2'");
    let replies = [
        service.get("/board.svg?size=3&contents=R+c3+E%20+:a2&utm_source=x"),
        service.get("/board.svg?source=%3Chexboard+size=3+contents='R+c3+E+%2B:a2'/%3E"),
        service.send("POST", "/board.svg?size=3", &[], b"<hexboard size=9 contents='R c3 E +:a2'/>"),
    ];
    for reply in replies {
        assert_eq!(
            (reply.status, reply.header("content-type"), reply.text()),
            (200, "image/svg+xml", expected.clone())
        );
    }
    assert_eq!(
        service.get("/board.png?size=3").body,
        hexboard::to_png("size=3", &hexboard::Options::new()).unwrap().data
    );
}

#[test]
fn errors_name_their_cause() {
    let service = Service::start(&[]);
    for (target, status, words) in
        [("/board.svg?size=3&colors=x", 400, "red-blue"), ("/board.png?size=999", 413, "128")]
    {
        let reply = service.get(target);
        assert_eq!(reply.status, status);
        assert_holds(&reply.text(), &[words]);
    }
}
