//! The table of Markdown pages that every host must draw alike.

use serde::Deserialize;

use super::{Folder, project};

#[derive(Deserialize)]
struct Table {
    secret: String,
    files: std::collections::BTreeMap<String, String>,
    cases: Vec<Case>,
}

#[derive(Deserialize)]
pub struct Case {
    pub about: String,
    page: Vec<String>,
    pub boards: Vec<String>,
    pub notes: usize,
    pub problems: Vec<(usize, String)>,
    holds: Vec<String>,
    #[serde(skip)]
    secret: String,
}

/// Each case, with its page and its files in `site`, the root.
pub fn all() -> impl Iterator<Item = (Case, Folder)> {
    let json = std::fs::read(project("tests/hosts/cases.json")).unwrap();
    let table: Table = serde_json::from_slice(&json).unwrap();
    table.cases.into_iter().map(move |mut case| {
        let folder = Folder::new().with("site/page.md", case.page.join("\n") + "\n");
        for (name, text) in &table.files {
            folder.write(&format!("site/{name}"), text);
        }
        case.secret = table.secret.clone();
        (case, folder)
    })
}

impl Case {
    #[track_caller]
    pub fn assert_page(&self, html: &str) {
        let about = &self.about;
        let entity = regex_lite::Regex::new("&#([0-9]+);").unwrap();
        // A `<` stays as it is, so that text and markup can still be told apart.
        let html = entity.replace_all(
            html,
            |found: &regex_lite::Captures<'_>| match char::from_u32(found[1].parse().unwrap()) {
                Some('<') | None => found[0].to_owned(),
                Some(other) => other.to_string(),
            },
        );
        let labels = html
            .split("aria-label=\"")
            .skip(1)
            .map(|rest| rest.split('"').next().unwrap());
        let boards: Vec<&str> = labels.filter(|label| label.contains("Hex board")).collect();
        assert_eq!(boards, self.boards, "{about}");
        assert_eq!(
            html.matches("hexboard-error").count(),
            self.notes,
            "{about}"
        );
        for pattern in &self.holds {
            assert!(
                regex_lite::Regex::new(pattern).unwrap().is_match(&html),
                "{about}: {pattern} in {html}"
            );
        }
        assert!(!html.contains(&self.secret), "{about}");
    }

    /// `report` has the problems in their long form.
    #[track_caller]
    pub fn assert_problems(&self, report: &str) {
        let problem =
            regex_lite::Regex::new(r"(?m)^(?:warning|error): (.*)\n(?: *--> (.*?):([0-9]+):)?")
                .unwrap();
        let mut told: Vec<_> = problem.captures_iter(report).collect();
        assert_eq!(told.len(), self.problems.len(), "{}: {report}", self.about);
        for (line, words) in &self.problems {
            let is_it = |found: &regex_lite::Captures<'_>| {
                let is_in_page = found
                    .get(2)
                    .is_some_and(|file| file.as_str().ends_with("page.md"));
                is_in_page && found[1].contains(words) && found[3] == line.to_string()
            };
            let index = told.iter().position(is_it);
            told.remove(
                index.unwrap_or_else(|| {
                    panic!("{}: {words} on line {line} in {report}", self.about)
                }),
            );
        }
        assert!(!report.contains(&self.secret), "{}", self.about);
    }
}
