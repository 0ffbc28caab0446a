//! Links, which hold a whole diagram.

use super::samples::PINNED_LINKS;
use crate::support::{Folder, Service, assert_holds, svg};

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
            service.get(&format!("{}?warnings=off", link.trim())).text(),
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
