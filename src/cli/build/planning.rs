//! Says which files a build makes, and has them written.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use super::Build;
use super::drawing::Drawn;
use super::earlier_output::{is_a_figures_latex, is_built_from, is_the_unlisted_package};
use super::pages::Source;
use crate::cli::input::latex_paper::{PACKAGE, PACKAGE_NAME, as_tex_names};
use crate::cli::input::streams;
use crate::cli::output::{Access, Content, Plan, Planned, Rebuild, resolve};
use crate::page::{LatexFigure, latex_files};
use crate::scan::Syntax;
use crate::source::Result;

/// The figures of one LaTeX file.
struct Chapter<'a> {
    source: &'a Source,
    figures: Vec<LatexFigure>,
    access: Option<Access>,
}

impl<'a> Build<'a> {
    /// Writes the build's files. `drawn` has a page for each of `sources`, and a page that has failed keeps its earlier
    /// files.
    pub(super) fn write(&'a self, sources: &'a [Source], drawn: Vec<Drawn>) -> Result<()> {
        let mut plan = Plan::default();
        let mut rebuild = self.rebuild(sources);
        if let Some(Rebuild { output, .. }) = &rebuild {
            plan.include(output);
        }
        let mut printed = Vec::new();
        let mut chapters = Vec::new();
        for (source, page) in sources.iter().zip(drawn) {
            if page.has_failed() {
                rebuild
                    .iter_mut()
                    .for_each(|rebuild| _ = rebuild.failed.insert(self.claimant(source)));
                continue;
            }
            let access = self.access(source, &page.named);
            match (&self.args.output, page.bytes) {
                (Some(output), bytes) if !source.is_piped() => {
                    self.add_page(&mut plan, output, source, bytes, access)
                }
                (_, Some(bytes)) if source.syntax != Syntax::Latex => printed = bytes,
                _ => {}
            }
            if source.syntax != Syntax::Unknown {
                plan.include(&self.picture_place(source).0);
            }
            for (name, data) in page.pictures {
                self.add_picture(&mut plan, source, &name, Planned::picture(data), access);
            }
            if page.loads_the_package {
                self.add_package(&mut plan, source, sources);
            }
            if !page.latex.is_empty() {
                chapters.push(Chapter {
                    source,
                    figures: page.latex,
                    access,
                });
            }
        }
        self.add_latex(&mut plan, &chapters);
        plan.carry_out(&self.files, rebuild.as_ref(), self.args.force)?;
        streams::write_standard_output(&printed)
    }

    /// This run as the ledger records it. It is `None` where the page goes to standard output, so that nobody knows
    /// which earlier pictures are still needed.
    fn rebuild(&self, sources: &[Source]) -> Option<Rebuild> {
        let is_paper = sources.iter().any(|source| source.syntax == Syntax::Latex);
        let output = self
            .args
            .output
            .as_deref()
            .or(is_paper.then(|| self.top_of_input()))?;
        (!sources.iter().any(Source::is_piped)).then(|| Rebuild {
            input: resolve(&self.args.path),
            output: resolve(output),
            failed: BTreeSet::new(),
        })
    }

    /// The source in whose name a page's files are listed. A paper's main file answers for its chapters.
    fn claimant(&self, source: &Source) -> PathBuf {
        let input = resolve(&self.args.path);
        if self.args.path.is_dir() {
            input.join(&source.relative)
        } else {
            input
        }
    }

    /// Who may read a page that shows the `named` files.
    fn access(&self, source: &Source, named: &[PathBuf]) -> Option<Access> {
        let surroundings = self.surroundings();
        let of_file = |file: &PathBuf| Access::of(file, &surroundings);
        let own = (!source.is_piped()).then(|| of_file(&source.path))?;
        Some(named.iter().map(of_file).fold(own, Access::and))
    }

    /// The folder that holds the input.
    fn surroundings(&self) -> PathBuf {
        let input = resolve(&self.args.path);
        input.parent().unwrap_or(&input).to_owned()
    }

    fn add_page(
        &'a self,
        plan: &mut Plan<'a>,
        output: &Path,
        source: &'a Source,
        bytes: Option<Vec<u8>>,
        access: Option<Access>,
    ) {
        if self.args.path.is_dir() {
            self.refuse_to_read_back(plan, output, source);
            for folder in source.relative.ancestors().skip(1) {
                plan.add_folder(
                    output,
                    folder,
                    Access::of(&self.args.path.join(folder), &self.surroundings()),
                );
            }
        }
        let content = bytes.map_or_else(|| Content::CopyOf(source.path.clone()), Content::Bytes);
        let page = Planned {
            sources: vec![self.claimant(source)],
            access,
            is_earlier_output: Box::new(move |file| is_built_from(file, source)),
            ..Planned::new(content)
        };
        plan.add(output, &source.relative, page);
    }

    /// Refuses to write a new file among the sources, since the next build would take it for one of them.
    fn refuse_to_read_back(&self, plan: &mut Plan<'_>, output: &Path, source: &Source) {
        let target = output.join(&source.relative);
        let [input, output, place] = [&self.args.path, output, &target].map(resolve);
        if input.starts_with(output) && place.starts_with(input) && !place.exists() {
            let message = format!(
                "building {} would write among the sources, to {}",
                source.path.display(),
                target.display()
            );
            plan.refuse(message, "choose another folder with -o");
        }
    }

    /// The folder that lists a page's pictures, and the way from it to their own folder.
    fn picture_place(&self, source: &Source) -> (PathBuf, PathBuf) {
        self.settings_of(source)
            .picture_place(self.top_of_output(source))
    }

    fn add_picture(
        &self,
        plan: &mut Plan<'a>,
        source: &Source,
        name: &str,
        mut picture: Planned<'a>,
        access: Option<Access>,
    ) {
        let (output, folder) = self.picture_place(source);
        picture.sources.push(self.claimant(source));
        picture.access = access.map(Access::for_picture);
        plan.add(&output, &folder.join(name), picture);
    }

    /// Plans to write the LaTeX package, unless the author has a copy of it there.
    fn add_package(&self, plan: &mut Plan<'a>, paper: &Source, sources: &[Source]) {
        let is_copied = self.args.output.is_some()
            && sources
                .iter()
                .any(|source| source.relative == Path::new(PACKAGE_NAME));
        if !is_copied {
            let package = Planned {
                sources: vec![self.claimant(paper)],
                gives_way: true,
                is_earlier_output: Box::new(is_the_unlisted_package),
                ..Planned::new(Content::Bytes(PACKAGE.into()))
            };
            plan.add(self.top_of_output(paper), Path::new(PACKAGE_NAME), package);
        }
    }

    fn add_latex(&self, plan: &mut Plan<'a>, chapters: &[Chapter<'_>]) {
        let by_words: BTreeMap<String, Vec<u8>> =
            latex_files(chapters.iter().flat_map(|chapter| &chapter.figures));
        for Chapter {
            source,
            figures,
            access,
        } in chapters
        {
            let file = as_tex_names(&source.relative);
            for figure in figures {
                let fallback = figure.name_by_words();
                let own = (figure.name_in(&file), figure.command.clone().into_bytes());
                for (name, command) in [own, (fallback.clone(), by_words[&fallback].clone())] {
                    let planned = Planned {
                        is_earlier_output: Box::new(is_a_figures_latex),
                        ..Planned::new(Content::Bytes(command))
                    };
                    self.add_picture(plan, source, &name, planned, *access);
                }
            }
        }
    }
}
