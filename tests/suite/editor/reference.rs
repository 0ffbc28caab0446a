//! The editor's syntax reference is true and whole.

use hexboard::Options;

use crate::support::project;

fn page() -> String {
    std::fs::read_to_string(project("templates/editor/reference.html")).unwrap()
}

#[test]
fn its_examples_have_no_slips() {
    let page = page();
    let examples: Vec<&str> = page.split("<code data-with=\"").skip(1).collect();
    assert!(examples.len() > 20);
    for example in examples {
        let (attributes, _) = example.split_once("</code>").unwrap();
        let source = format!("<hexboard {}/>", attributes.replacen("\">", " ", 1));
        let diagram = hexboard::parse(&source).unwrap();
        assert!(diagram.warnings().is_empty(), "{source}");
    }
}

#[test]
fn it_has_every_option() {
    let page = page();
    let unknown = Options::new().with("?", "").unwrap_err();
    let names = unknown.hint().unwrap().strip_prefix("the choices are ");
    for name in names.unwrap().split(", ") {
        let is_listed = page.contains(&format!("<dt>{name}<"));
        assert!(is_listed || page.contains(&format!("{name}=\"")), "{name}");
    }
}
