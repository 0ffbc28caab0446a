//! The manual as a site.

use std::path::{Path, PathBuf};

use crate::hosts::samples::visit;
use crate::support::{Folder, project};
use crate::tools;

/// The addresses in a page's own text that lead to this site.
fn links(page: &str) -> Vec<&str> {
    let (_, main) = page.split_once("<main>").unwrap();
    let (main, _) = main.split_once("</main>").unwrap();
    let starts = ["<a href=\"", "<img src=\""]
        .into_iter()
        .flat_map(|start| main.split(start).skip(1));
    let addresses = starts.map(|rest| rest.split('"').next().unwrap());
    addresses.filter(|address| !address.contains(':')).collect()
}

fn leads_somewhere(page: &Path, address: &str) -> bool {
    let (path, anchor) = address.split_once('#').unwrap_or((address, ""));
    let mut target: PathBuf = match path {
        "" => page.into(),
        _ => page.parent().unwrap().join(path),
    };
    if target.is_dir() {
        target.push("index.html");
    }
    let has_anchor =
        |bytes: Vec<u8>| String::from_utf8_lossy(&bytes).contains(&format!("id=\"{anchor}\""));
    std::fs::read(target).is_ok_and(|bytes| anchor.is_empty() || has_anchor(bytes))
}

#[test]
fn the_site_has_every_page_with_live_figures_and_no_broken_link() {
    let folder = Folder::new();
    let command = format!(
        "PATH=$PATH:'{}' '{}' site",
        tools("conda/bin").display(),
        project("docs/site/build").display()
    );
    folder.run("sh", &["-c", &command]).succeeds();

    let mut names = vec!["README".to_owned(), "CHANGELOG".to_owned()];
    for part in ["docs", "docs/hosts"] {
        let files = std::fs::read_dir(project(part)).unwrap();
        let files = files.map(|entry| entry.unwrap().file_name().into_string().unwrap());
        names
            .extend(files.filter_map(|file| Some(format!("{part}/{}", file.strip_suffix(".md")?))));
    }
    let mut broken = Vec::new();
    for name in names {
        let path = format!("site/{name}.html");
        let page = folder.text(&path);
        assert!(!page.contains("pictures/live-"), "{name}");
        let dead = links(&page)
            .into_iter()
            .filter(|address| !leads_somewhere(&folder.path(&path), address));
        broken.extend(dead.map(|address| format!("{name}: {address}")));
    }
    assert_eq!(broken, [""; 0]);
    visit(&folder, "site", "docs/steps.html", 2, "manual");
}
