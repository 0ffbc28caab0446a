use std::cell::RefCell;
use std::collections::HashMap;

use hexboard::{Images, Options, Syntax};
use proptest::prelude::*;

use crate::support::strategies::{cases, position};
use crate::support::svg;

#[test]
fn svg_is_compact() {
    for (side, stones, most_bytes) in [(11, 40, 13_000), (19, 150, 35_000)] {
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
        if element.has_tag_name("use") {
            let link = element.attribute(("http://www.w3.org/1999/xlink", "href"));
            assert!(text.contains(&format!("id=\"{}\"", &link.unwrap()[1..])));
        }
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

/// The `<svg>` element that stands for `source` in a page.
fn inline_svg(source: &str) -> String {
    let page = format!("See <hexboard {source}/>.");
    let built = hexboard::rewrite(&page, Syntax::Markdown, &Images::Inline, &Options::new());
    let text = built.unwrap().text;
    let end = text.find("</svg>").unwrap() + "</svg>".len();
    text[text.find("<svg").unwrap()..end].into()
}

#[test]
fn a_picture_in_a_page_has_no_ids_and_keeps_its_text_alternative() {
    let text = inline_svg("size=3 contents='R 1:a1 b2' alt='\"a\" &lt; *b*'");
    let document = roxmltree::Document::parse(&text).unwrap();
    let root = document.root_element();
    assert_eq!(root.attribute("role"), Some("img"));
    assert_eq!(root.attribute("aria-label"), Some("\"a\" < *b*"));
    for element in root.descendants() {
        assert!(["svg", "g", "path"].contains(&element.tag_name().name()));
        assert!(!element.has_attribute("id"));
    }
}

#[test]
fn a_picture_in_a_page_looks_like_its_file() {
    let painted = |text: &str| crate::support::painted_by_resvg(text).take();
    proptest!(cases(6), |(position in position(6, 14), hour in 1..=12)| {
        let position = position.replace("contents=\"", "contents=\"S red:a1--c1 E *:c3 ");
        let source = format!("{position} orientation={hour} theme=print arrows=a1--c3");
        let in_page = painted(&inline_svg(&source));
        let alone = painted(&svg(&source));
        prop_assert_eq!(in_page.len(), alone.len());
        // Rounding can move an outline by one of the rasteriser's four samples.
        prop_assert!(in_page.iter().zip(&alone).all(|(a, b)| a.abs_diff(*b) <= 64));
    });
}
