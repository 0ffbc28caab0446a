//! Files in each encoding that the manual names.

use encoding_rs::WINDOWS_1252;

use crate::support::{Folder, HEXBOARD, Service, assert_holds, svg};

fn windows_1252(text: &str) -> Vec<u8> {
    let (bytes, _, has_unmappable) = WINDOWS_1252.encode(text);
    assert!(!has_unmappable, "{text}");
    bytes.into_owned()
}

fn with_mark(text: &str) -> String {
    format!("\u{feff}{text}")
}

fn unicode_files(text: &str) -> [Vec<u8>; 4] {
    let marked = with_mark(text);
    [
        text.into(),
        marked.clone().into(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
    ]
}

fn output(command: &str, file: &[u8]) -> Vec<u8> {
    let run = Folder::new().pipe(HEXBOARD, &[command, "-"], file);
    run.succeeds().bytes
}

#[test]
fn one_character_is_enough_to_tell_the_encoding() {
    for tag in [
        "<hexboard size=3 contents=\"R a’:a1\"/>",
        "<hexboard size=“3”/>",
        "<hexboard size=3×4/>",
        "<hexboard size=3 contents=\"R é:a1\"/>",
        "<hexboard\u{a0}size=3/>",
        "<hexboard size=3 contents=\"R a1–a3\"/>",
        "<hexboard size=3 alt=\"naïve, for £5\"/>",
        "size=3 alt=café",
    ] {
        let expected = svg(tag).into_bytes();
        assert!(output("render", &windows_1252(tag)) == expected, "{tag}");
        for file in unicode_files(tag) {
            assert!(output("render", &file) == expected, "{file:?}");
        }
    }
}

#[test]
fn the_first_character_beyond_ascii_may_come_late() {
    let tag = "<hexboard size=3 contents=\"R é:a1\"/>";
    let prose = "Red moves first. ".repeat(1000);
    let page = format!("{prose}{tag}{prose}");
    assert!(output("render", &windows_1252(&page)) == svg(tag).as_bytes());
}

#[test]
fn long_utf_8_is_read_wherever_its_characters_fall() {
    let tag = "<hexboard size=3 contents=\"R é:a1\"/>";
    for padding in ["", " ", "  "] {
        let page = format!("é{padding}{}{tag}", "→".repeat(2000));
        assert!(output("render", page.as_bytes()) == svg(tag).as_bytes());
    }
}

#[test]
fn build_writes_each_file_in_its_own_encoding() {
    let page = "Red’s café\r\n\r\n<hexboard size=1×2/> – <hexboard size=2/> ü";
    let built = String::from_utf8(output("build", page.as_bytes())).unwrap();
    assert_eq!(built.matches("<svg").count(), 2);
    assert!(output("build", &windows_1252(page)) == windows_1252(&built));
    for (file, expected) in unicode_files(page).iter().zip(unicode_files(&built)) {
        assert!(output("build", file) == expected, "{file:?}");
    }
}

#[test]
fn build_keeps_bytes_that_are_no_text() {
    let tag = "<hexboard size=1/>";
    let built = output("build", format!("x{tag}x").as_bytes());
    let figure = &built[1..built.len() - 1];
    let damaged = |inside: &[u8]| [b"\xef\xbb\xbfx\xe2\x80", inside, b"\xffx\xe2"].concat();
    assert!(output("build", &damaged(tag.as_bytes())) == damaged(figure));
}

#[test]
fn a_body_is_a_file_and_a_url_is_utf_8() {
    let service = Service::start(&[]);
    let tag = "<hexboard size=3×4/>";
    let posted = service.send("POST", "/board.svg", &[], &windows_1252(tag));
    assert_eq!(posted.text(), svg(tag));
    assert_eq!(service.get("/board.svg?size=3%C3%974").text(), svg(tag));
    assert_eq!(service.get("/board.svg?size=3%D74").status, 400);
}

#[test]
fn windows_1252_that_starts_as_valid_utf_8_is_still_windows_1252() {
    let page = format!(
        "<p>Weiß“</p>{}<hexboard size=2 alt=\"Größe\"/>",
        " ".repeat(2000)
    );
    assert_eq!(
        output("render", &windows_1252(&page)),
        output("render", page.as_bytes())
    );
}

/// UTF-8 but for one byte on line 3.
fn with_a_stray_byte(diagram: &str) -> Vec<u8> {
    [format!("{diagram}\nGröße\ncaf").as_bytes(), b"\xe9\n"].concat()
}

fn assert_noted_once(told: &str, file: &str, line: usize) {
    let note = format!("line {line} is not UTF-8, so the whole file is read as windows-1252");
    assert_eq!(told.matches("is not UTF-8").count(), 1, "{told}");
    assert_holds(told, &["note", &note, &format!("{file}:{line}:")]);
}

#[test]
fn a_file_that_is_not_unicode_gets_one_note_and_passes_strict() {
    let page = with_a_stray_byte("<hexboard size=2/> <hexboard size=3/>");
    let folder = Folder::new().with("page.md", &page);
    for command in [
        &["render", "page.md", "--strict", "-o", "{n}.svg"][..],
        &["check", "page.md", "--strict"],
        &["build", "page.md", "--strict"],
    ] {
        assert_noted_once(&folder.hexboard(command).succeeds().stderr, "page.md", 3);
    }
    let built = folder.hexboard(&["build", "page.md"]).succeeds().bytes;
    assert!(built.ends_with(&with_a_stray_byte("")));
}

#[test]
fn a_named_file_gets_one_note_however_often_it_is_named() {
    let page = "```hexboard file=game.sgf\n```\n\n```hexboard file=game.sgf\n```\n";
    let folder = Folder::new()
        .with(
            "book/game.sgf",
            windows_1252("(;GM[11]SZ[3]\nPB[André];B[b2])"),
        )
        .with("book/one.md", page)
        .with("book/two.md", page)
        .with("v.csv", windows_1252("Größe\n5,6\n7,8\n"));
    for command in [
        &["render", "book/one.md", "--strict", "--index=1"][..],
        &["check", "book", "--strict"],
        &["build", "book", "--strict", "-o", "out"],
    ] {
        assert_noted_once(&folder.hexboard(command).succeeds().stderr, "game.sgf", 2);
    }
    let values = folder.hexboard(&["render", "--values-file=v.csv", "--strict"]);
    assert_noted_once(&values.succeeds().stderr, "v.csv", 1);

    let request =
        serde_json::json!({ "folder": "book", "parts": [{ "text": page, "syntax": "markdown" }] });
    let reply = folder.pipe(HEXBOARD, &["page"], request.to_string().as_bytes());
    assert_holds(&reply.succeeds().stdout, &["line 2 is not UTF-8"]);
}

#[test]
fn unicode_and_a_declared_encoding_get_no_note() {
    let declared = windows_1252("(;GM[11]CA[latin1]SZ[3]PB[André];B[b2])");
    for file in unicode_files("size=3 alt=café")
        .into_iter()
        .chain([declared])
    {
        let run = Folder::new().pipe(HEXBOARD, &["render", "-"], &file);
        assert_eq!(run.succeeds().stderr, "");
    }
}
