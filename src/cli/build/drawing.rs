//! Draws one page of a build, in memory.

use std::collections::BTreeMap;
use std::path::PathBuf;

use super::pages::Source;
use super::{Build, docusaurus};
use crate::cli::input::latex_paper;
use crate::cli::input::streams;
use crate::cli::output::relative_url;
use crate::files::folder_of;
use crate::output::Format;
use crate::page::{Edits, Images, LatexFigure, Page, Pictures};
use crate::scan::Syntax;
use crate::source::{Decoded, Diagnostic, Result, splice};

#[derive(Default)]
pub(super) struct Drawn {
    /// The page with its figures. A file that is only copied has none.
    pub bytes: Option<Vec<u8>>,
    pub pictures: BTreeMap<String, Vec<u8>>,
    pub latex: Vec<LatexFigure>,
    pub loads_the_package: bool,
    /// The files that the page names.
    pub named: Vec<PathBuf>,
    pub problems: Vec<Diagnostic>,
    /// What is wrong with the flags for such a page.
    pub advice: Option<Diagnostic>,
}

impl Drawn {
    pub fn has_failed(&self) -> bool {
        self.problems.iter().any(Diagnostic::is_error)
    }
}

impl Build<'_> {
    pub(super) fn draw(&self, source: &Source) -> Drawn {
        if source.syntax == Syntax::Unknown {
            self.files.note(&source.path);
            return Drawn::default();
        }
        self.draw_document(source).unwrap_or_else(|error| Drawn {
            problems: vec![error],
            ..Drawn::default()
        })
    }

    fn draw_document(&self, source: &Source) -> Result<Drawn> {
        let bytes = streams::read(&source.path, &self.files)?;
        let text = self
            .files
            .named(streams::name_of(&source.path), Decoded::new(bytes.clone()));
        let settings = self.settings_of(source);
        let top = self.top_of_output(source);
        let folder_url = relative_url(&top.join(&source.relative), &settings.picture_folder(top));
        let images = settings.images_for(source.syntax, &self.args.pictures.base, &folder_url)?;
        let names_start_from = match source.syntax {
            Syntax::Latex => self.top_of_input(),
            _ => folder_of(&source.path),
        };
        // What is piped in lies in no folder, so it can name no file.
        let root =
            (!source.is_piped()).then(|| settings.root_from(names_start_from, self.work_folder()));
        let mut page =
            Page::new(&settings.options, Pictures::of(images.clone())).within(root.transpose()?);

        let mut edits = Edits::new(&mut page, &text, source.syntax);
        if self.is_for_docusaurus && source.syntax == Syntax::Mdx && !edits.ids.is_empty() {
            let list = docusaurus::anchor_list(&edits.ids);
            edits.replacements.push((text.len()..text.len(), list));
        }
        let has_wiki_pictures = source.syntax == Syntax::Wikitext && !edits.replacements.is_empty();
        Ok(Drawn {
            bytes: Some(splice(&bytes, &text, &edits.replacements)),
            pictures: page.files,
            latex: edits.latex,
            loads_the_package: source.syntax == Syntax::Latex
                && latex_paper::loads_the_package(&text),
            named: page.named,
            problems: edits
                .problems
                .into_iter()
                .flat_map(|(_, problems)| problems)
                .collect(),
            advice: advice_on_pictures(&images).filter(|_| has_wiki_pictures),
        })
    }
}

/// A warning, if a wiki with the usual settings cannot show pictures of that kind.
fn advice_on_pictures(images: &Images) -> Option<Diagnostic> {
    let message = match images {
        Images::Inline => "MediaWiki shows inline SVG as its source text",
        Images::Files {
            format: Format::Svg,
            ..
        } => "MediaWiki refuses SVG files, unless its $wgFileExtensions has svg",
        Images::Links {
            format: Format::Svg,
            ..
        } => "MediaWiki shows the address of an SVG file as a link",
        _ => return None,
    };
    let hint = "leave out --images and --format and upload the files, or install the extension and leave the tags in the page";
    Some(
        Diagnostic::new("wiki-pictures", message)
            .with_hint(hint)
            .into_warning(),
    )
}
