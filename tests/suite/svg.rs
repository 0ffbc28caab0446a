use std::cell::RefCell;
use std::collections::HashMap;

use proptest::prelude::*;

use crate::support::strategies::{cases, position};
use crate::support::svg;

#[test]
fn svg_is_compact() {
    for (side, stones, most_bytes) in [(11, 40, 12_000), (19, 150, 30_000)] {
        proptest!(cases(10), |(position in position(side, stones))| {
            for orientation in ["flat", "diamond"] {
                let bytes = svg(&format!("{position} orientation={orientation}")).len();
                prop_assert!(bytes < most_bytes, "{side}x{side} has {bytes} bytes");
            }
        });
    }
}

#[test]
fn svg_is_one_self_contained_line() {
    let text = svg("size=3x4 contents='R 1:a1 B b2 E *:c3 S d1'");
    assert!(!text.contains('\n'));
    let document = roxmltree::Document::parse(&text).unwrap();
    let root = document.root_element();
    assert!(
        ["viewBox", "width", "height"]
            .iter()
            .all(|name| root.has_attribute(*name))
            && root.attribute("role") == Some("img")
    );
    assert_eq!(
        root.first_child().unwrap().text(),
        Some("Hex board, 3 by 4. Red: 1 at a1. Blue: b2. Marked: * at c3. Shaded: d1.")
    );
    for element in root.descendants().filter(|node| node.is_element()) {
        assert!(["svg", "title", "defs", "path", "use", "g"].contains(&element.tag_name().name()));
        assert!(
            element
                .attribute("href")
                .is_none_or(|link| text.contains(&format!("id=\"{}\"", &link[1..])))
        );
    }
}

#[test]
fn alt_text_stays_text() {
    let text = svg("size=1 alt='&lt;/title>&lt;script>\"a\" &amp; b]]>\u{1}\u{ffff}\n c'");
    let document = roxmltree::Document::parse(&text).unwrap();
    assert_eq!(
        document.root_element().first_child().unwrap().text(),
        Some("</title><script>\"a\" & b]]> c")
    );
}

#[test]
fn pictures_share_an_id_only_for_the_same_shape() {
    let shapes = RefCell::new(HashMap::new());
    let positions = (4..13_u32).prop_flat_map(|side| position(side, 14));
    proptest!(cases(60), |(position in positions, hour in 1..=12, hidden_row in 1..=4)| {
        let text = svg(&format!("{position} orientation={hour} visible=-a{hidden_row}"));
        let mut shapes = shapes.borrow_mut();
        for element in roxmltree::Document::parse(&text).unwrap().descendants() {
            if let (Some(id), Some(path)) = (element.attribute("id"), element.attribute("d")) {
                let first_path = shapes.entry(id.to_owned()).or_insert_with(|| path.to_owned());
                prop_assert_eq!(first_path, path);
            }
        }
    });
    assert!(shapes.borrow().len() > 100);
}
