//! What a file's name says about the text in it.

use std::path::Path;

use crate::scan::Syntax;

/// The extensions of text files that may hold diagrams, but are in no language that `build` rewrites.
const OTHER_DOCUMENTS: [&str; 4] = ["txt", "xml", "atom", "rss"];
const GAME_RECORDS: [&str; 2] = ["sgf", "hsgf"];

/// The syntax that a `--syntax` value or a file's extension stands for.
pub(in crate::cli) fn syntax_named(name: &str) -> Syntax {
    match name.to_ascii_lowercase().as_str() {
        "markdown" | "md" | "mkd" | "mdown" | "qmd" | "rmd" => Syntax::Markdown,
        "mdx" => Syntax::Mdx,
        "rst" | "rest" => Syntax::Rst,
        "wikitext" | "wiki" | "mediawiki" | "mw" => Syntax::Wikitext,
        "html" | "htm" | "xhtml" => Syntax::Html,
        "latex" | "tex" | "ltx" => Syntax::Latex,
        _ => Syntax::Unknown,
    }
}

pub(in crate::cli) fn syntax_of(path: &Path) -> Syntax {
    syntax_named(&lower_case_extension(path))
}

/// Whether a file that is found in a folder may hold diagrams.
pub(in crate::cli) fn is_document(path: &Path) -> bool {
    !matches!(syntax_of(path), Syntax::Unknown | Syntax::Rst)
        || OTHER_DOCUMENTS.contains(&lower_case_extension(path).as_str())
        || GAME_RECORDS.contains(&lower_case_extension(path).as_str())
}

/// Whether `check` reads a file that it finds in a folder. `build` only copies the further kinds.
pub(in crate::cli) fn is_checked(path: &Path) -> bool {
    is_document(path) || is_game_record(path) || syntax_of(path) == Syntax::Rst
}

pub(in crate::cli) fn is_game_record(path: &Path) -> bool {
    let extension = lower_case_extension(path);
    GAME_RECORDS.contains(&extension.as_str()) || extension == "sgfs"
}

fn lower_case_extension(path: &Path) -> String {
    let extension = path.extension().unwrap_or_default();
    extension.to_string_lossy().to_ascii_lowercase()
}
