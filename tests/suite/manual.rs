//! The docs are true.

use std::collections::BTreeSet;

use hexboard::{Format, Options};

use crate::support::{project, updating};

fn pages() -> impl Iterator<Item = String> {
    let paths = std::fs::read_dir(project("docs")).unwrap().map(|entry| entry.unwrap().path());
    paths
        .filter(|path| path.extension().is_some_and(|extension| extension == "md"))
        .map(|path| std::fs::read_to_string(path).unwrap())
}

/// Each picture's name and source: the last code span before it, after the last `<!-- board: ... -->`.
fn pictures(page: &str) -> Vec<(String, String)> {
    let described = page.match_indices("](pictures/").map(|(at, mark)| {
        let (before, name) = (&page[..at], page[at + mark.len()..].split(')').next().unwrap());
        let board =
            before.rsplit_once("<!-- board:").map_or("", |(_, rest)| rest.split("-->").next().unwrap());
        (name.to_owned(), format!("{board} {}", before.rsplit('`').nth(1).unwrap()))
    });
    described.filter(|(name, _)| !name.starts_with("screenshot")).collect()
}

#[test]
fn the_docs_pictures_are_current() {
    let opening =
        ("opening.svg".to_owned(), std::fs::read_to_string(project("examples/opening.wiki")).unwrap());
    let mut names = BTreeSet::new();
    for (name, source) in pages().flat_map(|page| pictures(&page)).chain([opening]) {
        let format: Format = name.rsplit('.').next().unwrap().parse().unwrap();
        let picture = hexboard::parse(source.trim())
            .unwrap()
            .render(format, &Options::new().with("strict", "on").unwrap())
            .unwrap();
        let path = project("docs/pictures").join(&name);
        if updating() {
            std::fs::write(&path, &picture.data).unwrap();
        }
        assert!(
            std::fs::read(path).is_ok_and(|bytes| bytes == picture.data),
            "{name} is stale: run docs/make-pictures.sh"
        );
        names.insert(name);
    }
    for file in std::fs::read_dir(project("docs/pictures"))
        .unwrap()
        .map(|entry| entry.unwrap().file_name().into_string().unwrap())
    {
        assert!(names.contains(&file) || file.starts_with("screenshot"), "no page shows {file}");
    }
}
