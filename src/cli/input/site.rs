//! The documentation site that a page belongs to, as far as the files above it tell.

use std::path::{Path, PathBuf};

use crate::files::Files;
use crate::scan::Syntax;

/// Each host's configuration, and how that host reads Markdown.
const CONFIGURATIONS: [(&str, Syntax); 11] = [
    ("docusaurus.config.js", Syntax::Mdx),
    ("docusaurus.config.ts", Syntax::Mdx),
    ("docusaurus.config.mjs", Syntax::Mdx),
    ("docusaurus.config.cjs", Syntax::Mdx),
    ("zensical.toml", Syntax::MkDocs),
    ("mkdocs.yml", Syntax::MkDocs),
    ("mkdocs.yaml", Syntax::MkDocs),
    ("conf.py", Syntax::Myst),
    ("book.toml", Syntax::Markdown),
    ("astro.config.mjs", Syntax::Markdown),
    ("astro.config.ts", Syntax::Markdown),
];

pub(in crate::cli) struct Site {
    /// The folder that holds the site's configuration.
    pub top: PathBuf,
    /// How the site reads a `.md` file.
    pub markdown: Syntax,
    pub configuration: String,
}

impl Site {
    /// The nearest site in or above `folder`.
    pub fn holding(folder: &Path, files: &Files) -> Option<Self> {
        let folder = std::path::absolute(folder).ok()?;
        let site_at = |top: &Path, (name, markdown): (&str, Syntax)| {
            let path = Some(top.join(name)).filter(|path| path.is_file())?;
            let configuration = files.text(&path).ok()?.to_string();
            // Docusaurus takes built pages with no plugin. Any other host must have been told of us.
            (markdown == Syntax::Mdx || configuration.contains("hexboard")).then(|| Self {
                top: top.to_owned(),
                markdown,
                configuration,
            })
        };
        let mut tops = folder.ancestors();
        tops.find_map(|top| {
            CONFIGURATIONS
                .into_iter()
                .find_map(|known| site_at(top, known))
        })
    }
}
