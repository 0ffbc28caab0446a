//! Recognises what `build` wrote by its content alone, where no ledger lists it.

use std::path::Path;

use super::pages::Source;
use crate::cli::output::checksum_of;
use crate::files::Files;
use crate::scan::{self, Found};

/// Whether `file` is `page` with a figure in each diagram's place, and nothing else changed.
/// Replacing it then loses no word of the prose.
pub(super) fn is_built_from(file: &Path, page: &Source) -> bool {
    // A record of its own, since earlier output is no input.
    let files = Files::on_disk();
    let texts = page
        .is_rewritten()
        .then(|| (files.text(&page.path), files.text(file)));
    let Some((Ok(source), Ok(built))) = texts else {
        return false;
    };
    let mut built: &str = &built;
    let mut compared = 0;
    for found in scan::plain(&source, page.syntax)
        .into_iter()
        .filter(Found::is_diagram)
    {
        let diagram = source.range_of(&found.whole);
        let after_prose = built.strip_prefix(&source[compared..diagram.start]);
        let Some(rest) = after_prose.and_then(after_our_figure) else {
            return false;
        };
        built = rest;
        compared = diagram.end;
    }
    // A page with no figure could as well have been copied by hand.
    compared > 0
        && built
            .strip_prefix(&source[compared..])
            .is_some_and(is_only_our_ending)
}

/// Whether `text` is nothing but what a build adds to the end of a page: the script for steps, and the list of anchors.
fn is_only_our_ending(text: &str) -> bool {
    const STARTS: [&str; 5] = [
        "<script",
        "export const startBuiltHexboardSteps ",
        "import useHexboardLinks ",
        "export const HexboardAnchors ",
        "<HexboardAnchors />",
    ];
    let is_ours = |line: &str| {
        STARTS.iter().any(|start| line.starts_with(start))
            && line.to_lowercase().contains("hexboard")
    };
    text.lines().all(|line| line.is_empty() || is_ours(line))
}

/// What follows the figure that `text` starts with, if the figure holds a note or a picture that only a build makes.
fn after_our_figure(text: &str) -> Option<&str> {
    const CHECKSUM_DIGITS: usize = 16;
    const SIGNS: [&str; 3] = ["hexboard-error", "<svg xmlns", "/d/eN"];
    let rest = after_figure(text)?;
    let figure = &text[..text.len() - rest.len()];
    let is_checksum =
        |name: &str| name.bytes().take_while(u8::is_ascii_hexdigit).count() == CHECKSUM_DIGITS;
    let has_file = figure.split("hex-").skip(1).any(is_checksum);
    (has_file || SIGNS.iter().any(|sign| figure.contains(sign))).then_some(rest)
}

/// What follows the figure that `text` starts with, in any of the forms that a build writes.
fn after_figure(text: &str) -> Option<&str> {
    if text.starts_with("![") {
        return Some(text.split_once(')')?.1);
    }
    let starts_element = |name: &str| {
        ["class", "className"]
            .iter()
            .any(|class| text.starts_with(&format!("<{name} {class}=\"hexboard")))
    };
    if starts_element("figure") {
        return Some(text.split_once("</figure>")?.1);
    }
    if starts_element("span") {
        return after_span(text);
    }
    let wiki_image = match text.strip_prefix("<span id=\"") {
        Some(anchor) => anchor.split_once("\"></span>")?.1,
        None => text,
    };
    Some(wiki_image.strip_prefix("[[File:hex-")?.split_once("]]")?.1)
}

/// What follows the `<span>` that `text` starts with, which may hold others.
fn after_span(mut text: &str) -> Option<&str> {
    let mut open = 0;
    loop {
        let (inside, rest) = text.split_once("</span>")?;
        open += inside.matches("<span").count();
        open -= 1;
        if open == 0 {
            return Some(rest);
        }
        text = rest;
    }
}

/// Whether `file` is the package as version 2 of the format has it, which no list names.
pub(super) fn is_the_unlisted_package(file: &Path) -> bool {
    checksum_of(file).is_ok_and(|checksum| checksum == "fa52fdf26dbdbeef")
}

/// Whether `file` is the LaTeX that a build writes for one figure. Its name is an MD5, and it starts with the figure or
/// its mark for exact cells. Version 2 of the format also has a base's key, and its look-up.
pub(super) fn is_a_figures_latex(file: &Path) -> bool {
    const MD5_DIGITS: usize = 32;
    let name = file.file_name().unwrap_or_default().to_string_lossy();
    if name
        .strip_suffix(".tex")
        .is_none_or(|stem| stem.len() != MD5_DIGITS)
        || !file.is_file()
    {
        return false;
    }
    let content = std::fs::read(file).unwrap_or_default();
    let starts = [
        r"\hexboard",
        r"\csname hexboard@",
        r"\expandafter\gdef\csname hexboard@",
        r"\edef\hexboardfile",
    ];
    starts
        .iter()
        .any(|start| content.starts_with(start.as_bytes()))
}
