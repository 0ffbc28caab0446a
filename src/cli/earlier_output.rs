//! Recognises what `build` wrote by its content alone, where no ledger lists it.

use std::path::Path;

use super::pages::Page;
use super::{files, writing};
use crate::output::Format;
use crate::source::Passage;

/// Whether `file` is `page` with a figure in each diagram's place, and nothing else changed.
/// Only then is it sure that replacing the file loses no word of anyone's.
pub(super) fn is_built_from(file: &Path, page: &Page) -> bool {
    if !page.is_rewritten() {
        return writing::is_copy(&page.source, file);
    }
    let Ok(source) = files::read_text(&page.source) else {
        return false;
    };
    files::read_text(file).is_ok_and(|built| differs_only_in_figures(&source, page, &built))
}

fn differs_only_in_figures(source: &Passage, page: &Page, mut built: &str) -> bool {
    let mut compared = 0;
    for found in page.diagrams(source) {
        let diagram = source.range_of(&found.whole);
        let after_prose = built.strip_prefix(&source[compared..diagram.start]);
        let Some(rest) = after_prose.and_then(after_figure) else {
            return false;
        };
        built = rest;
        compared = diagram.end;
    }
    *built == source[compared..]
}

/// What follows the figure that `text` starts with, in any of the forms that `document` writes.
fn after_figure(text: &str) -> Option<&str> {
    if text.starts_with("![") {
        let (image, rest) = text.split_once(')')?;
        let is_ours = image.contains("hex-") || image.contains("/d/");
        return is_ours.then_some(rest);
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

/// Whether `file` has a name that `build` gives to a figure's files, and content that `build` did not give it.
pub(super) fn is_in_a_pictures_place(file: &Path) -> bool {
    const CHECKSUM_DIGITS: usize = 16;
    const MD5_DIGITS: usize = 32;
    let is_number = |text: &str, digits: usize| {
        text.len() == digits && text.bytes().all(|byte| byte.is_ascii_hexdigit())
    };
    let content = || files::read(file).unwrap_or_default();
    let stem = file.file_stem().unwrap_or_default().to_string_lossy();
    let extension = file.extension().unwrap_or_default().to_string_lossy();
    if let Some(checksum) = stem.strip_prefix("hex-")
        && is_number(checksum, CHECKSUM_DIGITS)
        && (extension == "js" || extension.parse::<Format>().is_ok())
    {
        return checksum != format!("{:016x}", xxhash_rust::xxh3::xxh3_64(&content()));
    }
    is_number(&stem, MD5_DIGITS) && extension == "tex" && !is_a_figures_latex(&content())
}

/// It starts with the figure or its mark for exact cells, with the key that a figure with an id leaves, or with the look-up of a base's key.
fn is_a_figures_latex(content: &[u8]) -> bool {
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
