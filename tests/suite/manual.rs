//! The docs are true.

use std::collections::BTreeSet;

use hexboard::{Format, Options};

use crate::support::{Folder, project, updating};

fn pages() -> impl Iterator<Item = String> {
    let paths = ["docs", "docs/hosts"]
        .into_iter()
        .flat_map(|folder| std::fs::read_dir(project(folder)).unwrap())
        .map(|entry| entry.unwrap().path());
    paths
        .filter(|path| path.extension().is_some_and(|extension| extension == "md"))
        .map(|path| std::fs::read_to_string(path).unwrap())
}

/// Each picture's name and source: the last code span before it, after the last `<!-- board: ... -->`.
/// A picture named `live-*` has all the HTML blocks before it as its source, and shows their last diagram.
fn pictures(page: &str) -> Vec<(String, String)> {
    let described = page.match_indices("](pictures/").map(|(at, mark)| {
        let (before, name) = (
            &page[..at],
            page[at + mark.len()..].split(')').next().unwrap(),
        );
        if name.starts_with("live-") {
            return (name.to_owned(), blocks(before, "html").collect());
        }
        let board = before
            .rsplit_once("<!-- board:")
            .map_or("", |(_, rest)| rest.split("-->").next().unwrap());
        let example = before.rsplit('`').nth(1).unwrap();
        let is_overruled = |attribute: &&str| {
            let name = attribute.split_inclusive('=').next().unwrap();
            example.contains(name)
        };
        let defaults: Vec<&str> = board
            .split_whitespace()
            .filter(|attribute| !is_overruled(attribute))
            .collect();
        (name.to_owned(), format!("{} {example}", defaults.join(" ")))
    });
    described
        .filter(|(name, _)| !name.starts_with("screenshot"))
        .collect()
}

#[test]
fn the_docs_pictures_are_current() {
    let opening = (
        "opening.svg".to_owned(),
        std::fs::read_to_string(project("examples/opening.wiki")).unwrap(),
    );
    let mut names = BTreeSet::new();
    for (name, source) in pages().flat_map(|page| pictures(&page)).chain([opening]) {
        let format: Format = name.rsplit('.').next().unwrap().parse().unwrap();
        let picture =
            hexboard::parse_all(source.trim(), hexboard::Syntax::Unknown, &Options::new())
                .last()
                .unwrap()
                .unwrap()
                .render(format, &Options::new())
                .unwrap();
        assert_eq!(picture.warnings.is_empty(), name != "warning.svg", "{name}");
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
        assert!(
            names.contains(&file) || file.starts_with("screenshot"),
            "no page shows {file}"
        );
    }
}

/// The contents of each fenced block in that language.
fn blocks<'a>(page: &'a str, language: &'a str) -> impl Iterator<Item = &'a str> {
    page.split("```")
        .skip(1)
        .step_by(2)
        .filter_map(move |block| block.strip_prefix(language)?.strip_prefix('\n'))
}

#[cfg(unix)]
#[test]
fn the_commands_in_the_docs_run() {
    let folder = Folder::new();
    folder
        .run("cp", &["-r", project("examples").to_str().unwrap(), "."])
        .succeeds();
    let mut commands = 0;
    for page in pages().chain([readme()]) {
        for line in blocks(&page, "sh")
            .flat_map(str::lines)
            .map(|line| line.replace("cargo run --", "hexboard"))
        {
            if line.starts_with("hexboard") {
                assert_eq!(
                    folder.run("sh", &["-c", &line]).succeeds().stderr,
                    "",
                    "{line}"
                );
                commands += 1;
            }
        }
    }
    assert!(commands >= 12, "{commands}");
}

fn readme() -> String {
    std::fs::read_to_string(project("README.md")).unwrap()
}

#[test]
fn the_readmes_warning_is_a_real_one() {
    let folder = Folder::new().with(
        "ladder.wiki",
        "<hexboard size=\"5\"\n  contents=\"R b3 Bb4\"/>",
    );
    assert_eq!(
        blocks(&readme(), "text").next().unwrap().trim(),
        folder.hexboard(&["render", "ladder.wiki"]).stderr.trim()
    );
}

#[test]
fn the_docs_theme_and_settings_load_and_every_option_is_listed() {
    let page = |name: &str| std::fs::read_to_string(project("docs").join(name)).unwrap();
    let (themes, options) = (page("themes.md"), page("options.md"));
    let folder = Folder::new()
        .with("own.toml", blocks(&themes, "toml").next().unwrap())
        .with("hexboard.toml", blocks(&options, "toml").next().unwrap());
    folder
        .hexboard(&["render", "size=2", "--theme", "own.toml"])
        .succeeds();
    let unknown = Options::new().with("?", "").unwrap_err();
    for name in unknown
        .hint()
        .unwrap()
        .trim_start_matches("the choices are ")
        .split(", ")
    {
        assert!(options.contains(&format!("`{name}`")), "{name}");
    }
}

#[test]
fn the_tutorials_article_builds() {
    let page = std::fs::read_to_string(project("docs/tutorial.md")).unwrap();
    let block = |language| blocks(&page, language).next().unwrap();
    let folder = Folder::new()
        .with("article/game.sgf", include_str!("../../examples/game.sgf"))
        .with("article/hexboard.toml", block("toml"))
        .with("article/index.html", block("html"));
    for command in block("console").lines() {
        let arguments: Vec<&str> = command.split(' ').skip(1).collect();
        assert_eq!(folder.hexboard(&arguments).succeeds().stderr, "");
    }
    assert_eq!(folder.text("site/index.html").matches("<figure").count(), 3);
}

#[test]
fn a_list_is_read_as_its_table_says() {
    let page = std::fs::read_to_string(project("docs/records.md")).unwrap();
    let (_, table) = page.split_once("| you write | it is read as |").unwrap();
    let mut examples = 0;
    for row in table.lines().take_while(|row| !row.starts_with('#')) {
        let Some((written, meaning)) = row.split_once(" | ") else {
            continue;
        };
        let counts = ["one move", "two moves", "three moves"];
        let Some(index) = counts.iter().position(|count| meaning.starts_with(count)) else {
            continue;
        };
        for list in written.split('`').skip(1).step_by(2) {
            let diagram = hexboard::parse(&format!("size=7 game='{list}'")).unwrap();
            assert_eq!(diagram.game().unwrap().moves().len(), index + 1, "{list}");
            assert_eq!(
                diagram.warnings().is_empty(),
                !meaning.contains("with a warning"),
                "{list}"
            );
            examples += 1;
        }
    }
    assert!(examples >= 10, "{examples}");
}
