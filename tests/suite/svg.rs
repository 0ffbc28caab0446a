use std::collections::HashMap;

use crate::support::{random_position, svg};

#[test]
fn svg_is_compact() {
    for (side, stones, most) in [(11, 40, 12_000), (19, 150, 30_000)] {
        for seed in 0..10 {
            for orientation in ["flat", "diamond"] {
                let bytes = svg(&format!(
                    "{} orientation={orientation}",
                    random_position(seed, side, stones)
                ))
                .len();
                assert!(bytes < most, "{side}x{side} has {bytes} bytes");
            }
        }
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
    let mut shapes = HashMap::new();
    for seed in 0..60 {
        let text = svg(&format!(
            "{} orientation={} visible=-a{}",
            random_position(seed, 4 + seed as u32 % 9, 14),
            seed % 12 + 1,
            seed % 4 + 1
        ));
        for element in roxmltree::Document::parse(&text).unwrap().descendants() {
            if let (Some(id), Some(path)) = (element.attribute("id"), element.attribute("d")) {
                assert_eq!(
                    shapes
                        .entry(id.to_owned())
                        .or_insert_with(|| path.to_owned()),
                    path
                );
            }
        }
    }
    assert!(shapes.len() > 100);
}
