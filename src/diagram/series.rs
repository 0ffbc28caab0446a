//! The diagrams of one document so far, which `extends` can name.

use std::collections::HashMap;

use super::describing::describe_file;
use super::description::Description;
use super::extending::extended;
use super::shown::Diagram;
use crate::limits::{LIMIT, Work, over_fixed_limit};
use crate::options::{OptionId, Options};
use crate::scan::NOT_JUDGED;
use crate::source::{Diagnostic, Passage, Result, closest, quoted};

const BAD_BASE: &str = "bad-base";
/// How many of the latest ids a mistyped one is compared with, so that many mistakes cost no more than a few each.
const MOST_SUGGESTIONS: usize = 500;
/// Handing a position on costs about as much as writing this many cells, for each of its own.
const WORK_PER_CELL: u64 = 200;
const WORK_PER_BYTE: u64 = 12;
const WORK_PER_INHERITED_ITEM: u64 = 50;
/// A short chain can hand a full board on many times, so the cells and moves that a document keeps are bounded.
const MOST_INHERITED_ITEMS: usize = 5_000_000;

/// Each description that it keeps stands alone, so extending one never walks back along a chain.
#[derive(Default)]
pub(crate) struct Series {
    by_id: HashMap<String, Result<Description>>,
    /// The ids, in the document's order.
    ids: Vec<String>,
    /// How many cells and moves the diagrams with ids have inherited.
    inherited_items: usize,
    /// The wiki page that they are on. An export's pages are documents of their own.
    page: Option<String>,
    /// The names of the files under `[sources]` that have been extended.
    pub used_files: Vec<String>,
    /// Set where all the diagrams together may take only the work of one.
    shared_work: Option<Work>,
}

impl Series {
    /// For the diagrams that one address holds.
    pub(crate) fn with_shared_work(options: &Options) -> Self {
        Self {
            shared_work: Some(options.limits().work()),
            ..Self::default()
        }
    }

    /// Forgets the earlier diagrams, if `text` is on another page than they are.
    pub(super) fn move_to(&mut self, text: &Passage) {
        if self.page.as_deref() != text.page() {
            self.page = text.page().map(String::from);
            self.by_id.clear();
            self.ids.clear();
            self.inherited_items = 0;
        }
    }

    pub(super) fn remember(&mut self, id: &str, description: Result<Description>) {
        let description = description.and_then(|description| {
            self.inherited_items += description.inherited_items();
            if self.inherited_items <= MOST_INHERITED_ITEMS {
                return Ok(description);
            }
            let items = self.inherited_items;
            let asked = format!("the document's diagrams inherit {items} stones and moves");
            Err(over_fixed_limit(&asked, MOST_INHERITED_ITEMS as u64))
        });
        if self.by_id.insert(id.into(), description).is_none() {
            self.ids.push(id.into());
        }
    }

    /// `own` with no `extends` left in it.
    pub(super) fn resolve(
        &mut self,
        mut own: Description,
        options: &Options,
    ) -> Result<Description> {
        let Some(name) = options.extended_name(&own.tag) else {
            return Ok(own);
        };
        own.tag.remove(OptionId::EXTENDS);
        own.base_name = Some(name.clone());
        let for_base = options.for_base();
        let base = match (self.by_id.get(&*name), options.source(&name)) {
            (Some(Err(cause)), _) => return Err(bad_base(&name, cause.clone())),
            (Some(Ok(description)), _) => {
                if let Some(work) = &mut self.shared_work {
                    work.charge(work_to_parse(description))?;
                }
                match Diagram::read(description.clone(), for_base) {
                    Ok(base) => base,
                    Err(cause) => {
                        // However many extend it, it fails only once.
                        self.remember(&name, Err(cause.clone()));
                        return Err(bad_base(&name, cause));
                    }
                }
            }
            // Its problems are reported where they are, since nothing else reads the file.
            (None, Some(file)) => {
                self.used_files.push(file.file().into());
                let base = read_file(file, for_base)?;
                // The diagram may give the size that the file lacks.
                let warnings = base.warnings().iter();
                for warning in warnings.filter(|warning| warning.code() != "guessed-size") {
                    own.warnings.adopt(warning.clone());
                }
                base
            }
            (None, None) => {
                let rule = if cfg!(feature = "in-browser") {
                    "`extends` takes the `id` of a diagram that stands earlier on this page"
                } else {
                    "`extends` takes the `id` of a diagram that stands earlier in the same document, \
                     or a name under [sources] in hexboard.toml"
                };
                return Err(self.unknown(&name, options, rule));
            }
        };
        if let Some(work) = &mut self.shared_work {
            work.charge(work_to_extend(&base))?;
        }
        extended(&base, own, options)
    }

    /// The earlier diagram with that id, unless it is bad.
    pub(crate) fn read_again(&self, id: &str, options: &Options) -> Option<Diagram> {
        let description = self.by_id.get(id)?.clone().ok()?;
        Diagram::read(description, options.clone()).ok()
    }

    pub(crate) fn work_to_read_again(&self, id: &str) -> u64 {
        let description = self.by_id.get(id).and_then(|found| found.as_ref().ok());
        description.map_or(0, work_to_parse)
    }

    pub(crate) fn unknown_to_a_reference(&self, name: &Passage) -> Diagnostic {
        let rule = "`of` takes the `id` of a diagram that stands earlier on the same page";
        self.unknown(name, &Options::new(), rule)
    }

    fn unknown(&self, name: &Passage, options: &Options, rule: &str) -> Diagnostic {
        let latest = self.ids.iter().rev().take(MOST_SUGGESTIONS);
        let known = latest.chain(options.source_names()).map(String::as_str);
        let hint = match (closest(name, known), self.ids.last()) {
            (Some(nearest), _) => format!("did you mean `{nearest}`? {rule}"),
            (None, Some(last)) => format!("the nearest one before it is `{last}`; {rule}"),
            (None, None) => rule.into(),
        };
        let message = format!("no earlier diagram has the id {}", quoted(name));
        Diagnostic::new("unknown-id", message)
            .with_hint(hint)
            .at(name)
    }
}

fn read_file(file: &Passage, options: Options) -> Result<Diagram> {
    let read = || {
        let description = describe_file(file, &options)?;
        if let Some(name) = options.extended_name(&description.tag) {
            let message = "a file under [sources] cannot extend another";
            return Err(Diagnostic::new(BAD_BASE, message)
                .with_hint("write the whole diagram in it")
                .at(&name));
        }
        Diagram::read(description, options.clone())
    };
    // The place only names the file, whose first line may be anything.
    read().map_err(|problem| problem.at(&file.private().slice(0..0)))
}

fn bad_base(name: &Passage, cause: Diagnostic) -> Diagnostic {
    // The service tells these from the author's mistakes by their code.
    if cause.code() == LIMIT {
        return cause;
    }
    if cause.code() == NOT_JUDGED {
        let message = format!("{} is a diagram that only its host can read", quoted(name));
        return Diagnostic::new(NOT_JUDGED, message).at(name);
    }
    // Along a chain, each diagram names the first fault.
    let hint = match (cause.code(), cause.hint()) {
        (BAD_BASE, Some(hint)) => hint.into(),
        _ => format!("correct {} first: {}", quoted(name), cause.message()),
    };
    let message = format!("{} cannot be extended, since it has an error", quoted(name));
    Diagnostic::new(BAD_BASE, message).with_hint(hint).at(name)
}

fn work_to_parse(description: &Description) -> u64 {
    let entries = description.tag.entries().iter();
    let tag_length: usize = entries.map(|entry| entry.text.len()).sum();
    (tag_length + description.base.text_length()) as u64 * WORK_PER_BYTE
        + description.inherited_items() as u64 * WORK_PER_INHERITED_ITEM
}

fn work_to_extend(base: &Diagram) -> u64 {
    base.reading.work + base.board().size().area() as u64 * WORK_PER_CELL
}
