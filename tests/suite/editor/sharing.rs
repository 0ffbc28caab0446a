//! Links, saved files, and coming back from them.

use hexboard::{Format, Options, edit};
use serde_json::{Value, json};

use super::asking::{ask, edited, stroke};
use crate::support::{Image, Service, svg};

const GAME: &str = "(;SZ[5]PB[Secret]PW[Private];B[c3]C[Remark];W[b4]LB[a1:x]AR[a1:c1];B[e5])";

fn shares(source: &str) -> Value {
    ask(json!({ "source": source, "share": true }))["shares"].clone()
}

fn open(file: &[u8]) -> Value {
    serde_json::from_str(&edit::open(file.into(), &Options::new())).unwrap()
}

fn request(source: &str, format: &str) -> String {
    json!({ "source": source, "format": format }).to_string()
}

fn save(source: &str, format: &str) -> Vec<u8> {
    edit::save(&request(source, format), &Options::new()).unwrap()
}

#[test]
fn a_link_holds_the_picture_and_no_more() {
    for source in [
        &format!("{GAME} upto=2"),
        &format!("{GAME} upto=1 theme=print numbers=all highlight=c3 transform='transpose invert'"),
        &format!("{GAME} upto=2 visible=near values='c2:1 c4:2.5' guides=rings"),
        &format!("{GAME} visible=area(a1,a4,d4,d1)"),
        "https://hexworld.org/board/#5x6r9c1,b1:sc3,e5",
        "game=5,c3c4e5 upto=2 shape=hexagon size=3",
        "size=5 contents='R a1' moves='e5 d4' steps=puzzle",
    ] {
        let shares = shares(source);
        assert_eq!(
            svg(shares["link"].as_str().unwrap()),
            svg(source),
            "{source}"
        );
        let held = shares["source"].as_str().unwrap();
        assert_eq!(hexboard::parse(held).unwrap().warnings().len(), 0, "{held}");
        for secret in ["Secret", "Private", "Remark", " e5", "[e5]"] {
            assert!(!held.contains(secret), "{held}");
        }
        let page = hexboard::parse(shares["page"].as_str().unwrap()).unwrap();
        assert!(page.game().unwrap().moves().len() >= 2);
    }
    let plain = "<hexboard size=\"5\" contents=\"R a1--a9\" moves=\"b2\"/>";
    assert_eq!(shares(plain)["source"], plain);
}

#[test]
fn a_wiki_tag_names_what_it_leaves_out() {
    let tag = &shares("size=3 contents='R a1 oops' theme=dark")["tag"];
    assert!(tag["text"].as_str().unwrap().contains("contents=\"R a1\""));
    let [loss] = &tag["losses"].as_array().unwrap()[..] else {
        panic!("{tag}");
    };
    assert!(
        loss["message"].as_str().unwrap().contains("theme"),
        "{loss}"
    );
}

#[test]
fn a_pasted_link_or_its_markdown_can_be_edited() {
    let link = hexboard::parse("size=3 contents='R a1--a3'")
        .unwrap()
        .link("https://example.org", Format::Png);
    for text in [
        link.clone(),
        format!("![Hex board, 3 by 3. Red: a1, a2, a3.]({link})"),
    ] {
        assert_eq!(
            edited(&text, stroke("red b2")),
            "<hexboard size=\"3\"\n  contents=\"R a1--a3 b2\"\n  />"
        );
    }
}

#[test]
fn a_saved_picture_opens_as_its_diagram() {
    let source = format!("{GAME} upto=2");
    for format in ["svg", "png"] {
        assert_eq!(
            open(&save(&source, format))["source"],
            shares(&source)["source"]
        );
    }
    let drawn = hexboard::to_png(&source, &Options::new()).unwrap().data;
    let saved = save(&source, "png");
    assert!(Image::decode(&saved) == Image::decode(&drawn));
    let mut reader = png::Decoder::new(std::io::Cursor::new(saved))
        .read_info()
        .unwrap();
    reader.finish().unwrap();
    assert_eq!(reader.info().uncompressed_latin1_text[0].keyword, "Comment");
    roxmltree::Document::parse(str::from_utf8(&save(&source, "svg")).unwrap()).unwrap();
}

#[test]
fn any_other_picture_or_binary_file_is_refused() {
    let diagram = hexboard::parse("size=3 moves='a1 b2 c3'").unwrap();
    let drawn = [
        Format::Svg,
        Format::Png,
        Format::Pdf,
        Format::Gif,
        Format::Html,
    ]
    .map(|format| diagram.render(format, &Options::new()).unwrap().data);
    let others = [
        b"\xff\xd8\xff\xe0\0\x10JFIF a1 b2".as_slice(),
        b"<?xml version=\"1.0\"?>\n<!-- a1 b2 -->\n<svg><text>a1 b2</text></svg>",
        b"<svg><metadata>hexboard-source:eNoLycg;</metadata></svg>",
        b"Dear all, hello.",
        b"",
    ];
    for file in drawn.iter().map(Vec::as_slice).chain(others) {
        let answer = open(file);
        assert!(
            answer["source"].is_null() && answer["refusal"]["hint"].is_string(),
            "{answer}"
        );
    }
    let utf16: Vec<u8> = "\u{feff}size=2"
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    assert_eq!(open(&utf16)["source"], "size=2");
}

#[test]
fn the_service_answers_as_the_library_does() {
    let service = Service::start(&[]);
    let post = |route: &str, body: &[u8]| {
        let reply = service.send("POST", route, &[], body);
        assert_eq!(reply.status, 200, "{}", reply.text());
        reply.body
    };
    let json = |body: Vec<u8>| serde_json::from_slice::<Value>(&body).unwrap();
    // The larger board is over the budget for work that is done at once.
    for source in [GAME, "size=60 contents='S all'"] {
        let question = json!({ "source": source, "edit": stroke("erase c3"), "share": true });
        assert_eq!(
            json(post("/editor/view", question.to_string().as_bytes())),
            ask(question)
        );
        let saved = post("/editor/save", request(source, "png").as_bytes());
        assert_eq!(saved, save(source, "png"));
        assert_eq!(json(post("/editor/open", &saved)), open(&saved));
    }
    assert_eq!(json(post("/editor/open", b"\0")), open(b"\0"));
}
