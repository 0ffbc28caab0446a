//! Each `tests/references/NAME.txt` must draw `NAME.png`. `UPDATE_PICTURES=1` redraws them.

use std::path::Path;

use crate::support::{Image, png, project, updating};

#[test]
fn reference_pictures_are_unchanged() {
    let entries = std::fs::read_dir(project("tests/references"))
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let sources: Vec<_> = entries
        .filter(|path| path.extension().is_some_and(|extension| extension == "txt"))
        .collect();
    assert!(sources.len() >= 4);
    for source in sources {
        let (text, reference) = (
            std::fs::read_to_string(&source).unwrap(),
            source.with_extension("png"),
        );
        if updating() {
            std::fs::write(
                &reference,
                hexboard::to_png(&text, &hexboard::Options::new())
                    .unwrap()
                    .data,
            )
            .unwrap();
        }
        let (expected, actual) = (Image::open(&reference), png(&text));
        if (expected.width, expected.height) != (actual.width, actual.height)
            || expected.difference(&actual) > 12
        {
            let saved = Path::new(env!("CARGO_TARGET_TMPDIR")).join(reference.file_name().unwrap());
            actual.save(&saved);
            panic!("{} now looks like {}", reference.display(), saved.display());
        }
    }
}
