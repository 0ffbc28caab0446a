//! Decides, before `build` writes anything, whether a file that it would write belongs to someone else.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

use super::earlier_output::{is_built_from, is_in_a_pictures_place};
use super::ledger::Ledger;
use super::pages::{Page, SourceTree};
use super::places::{Inputs, resolve};
use crate::source::{Diagnostic, Result};

const CHOOSE_ANOTHER: &str = "choose another folder with -o";

pub(super) struct Safeguard<'a> {
    tree: &'a SourceTree,
    inputs: Inputs,
    refusals: Vec<Diagnostic>,
}

impl<'a> Safeguard<'a> {
    /// `inputs` are the files that are read besides the pages.
    pub fn new(tree: &'a SourceTree, mut inputs: Inputs) -> Self {
        for page in &tree.pages {
            inputs.add(&page.source);
        }
        Self {
            tree,
            inputs,
            refusals: Vec::new(),
        }
    }

    /// Looks at each page's place in `output`. Gives the ledger to keep, if any of them is among the sources.
    pub fn examine_pages(&mut self, output: &Path) -> Result<Option<Ledger>> {
        let tree = self.tree;
        let output_place = resolve(output);
        let mut ledger = None;
        let mut taken: HashMap<PathBuf, &Page> = HashMap::new();
        for page in tree.pages.iter().filter(|page| !page.is_piped()) {
            let target = output.join(&page.relative);
            let place = resolve(&target);
            let source = page.source.display();
            if self.inputs.contains(&place) {
                let shown = target.display();
                let message = format!("building {source} would overwrite a source, {shown}");
                self.refuse(message, CHOOSE_ANOTHER);
            } else if let Some(other) = taken.insert(place.clone(), page) {
                let other = other.source.display();
                let shown = place.display();
                let message = format!("{other} and {source} would both be written to {shown}");
                self.refuse(message, "remove the link in the output that joins them");
            } else if tree.would_read_back(&place, &output_place) {
                let shown = place.display();
                let message =
                    format!("building {source} would write among the sources, to {shown}");
                self.refuse(message, CHOOSE_ANOTHER);
            } else if tree.contains(&place) {
                let ledger = match &ledger {
                    Some(ledger) => ledger,
                    None => ledger.insert(Ledger::of(output)?),
                };
                if place.is_file() && !ledger.has(&page.relative) && !is_built_from(&place, page) {
                    let hint =
                        format!("if it is only earlier output, delete it; or {CHOOSE_ANOTHER}");
                    self.refuse(may_be_written_by_hand(&target), &hint);
                }
            }
        }
        Ok(ledger)
    }

    /// Pictures have no names until they are drawn, so this looks at every file that could be in the way of one.
    pub fn examine_pictures(&mut self, folder: &Path) {
        let place = resolve(folder);
        let Ok(entries) = fs::read_dir(&place) else {
            return;
        };
        for entry in entries.flatten() {
            let file = entry.path();
            let is_guarded = self.tree.contains(&file) || self.inputs.contains(&file);
            if is_guarded && is_in_a_pictures_place(&file) {
                self.refuse(
                    may_be_written_by_hand(&folder.join(entry.file_name())),
                    "it has the name of a picture: rename or delete it, or choose another --image-dir",
                );
            }
        }
    }

    /// Fails with every refusal, so that all can be mended at once.
    pub fn verdict(self) -> Result<()> {
        let mut refusals = self.refusals.into_iter();
        match refusals.next() {
            Some(first) => Err(first.with_related(refusals.collect())),
            None => Ok(()),
        }
    }

    fn refuse(&mut self, message: String, hint: &str) {
        let refusal = Diagnostic::new("io", message).with_hint(hint);
        self.refusals.push(refusal);
    }
}

fn may_be_written_by_hand(file: &Path) -> String {
    format!(
        "building would overwrite {}, which lies among the sources and may be written by hand",
        file.display()
    )
}
