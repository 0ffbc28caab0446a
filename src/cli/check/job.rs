//! Reads one file and finds its pages. An export is read part by part, and any other file whole.

use std::io::Read;
use std::path::Path;

use super::Folder;
use super::export_parts::{PART_BYTES, Parts};
use super::file::File;
use super::tally::Tally;
use crate::cli::arguments::syntax::is_game_record;
use crate::cli::batch;
use crate::cli::input::streams;
use crate::diagram::{DiagramText, Input};
use crate::files::{Files, LARGEST_DOCUMENT, io_failure, within_limit};
use crate::notation::file_text::decoded;
use crate::scan::{self, Export, Found, Syntax};
use crate::source::{Decoded, Diagnostic, Passage, Result, Start};

pub(super) struct Job<'a> {
    pub path: &'a Path,
    pub syntax: Syntax,
    /// This is false for a file that was only come across in a folder.
    pub was_named: bool,
    pub folder: &'a Folder,
    pub files: &'a Files,
    pub tally: &'a mut Tally,
}

impl Job<'_> {
    /// It fails if the file cannot be checked at all.
    pub fn run(mut self) -> Result<()> {
        let path = self.path;
        let mut reader = streams::open(path, self.files)?;
        let mut bytes = Vec::new();
        let read = reader.by_ref().take(PART_BYTES).read_to_end(&mut bytes);
        read.map_err(|error| io_failure("read", path, &error))?;

        let head = bytes.utf8_chunks().next().map_or("", |chunk| chunk.valid());
        if scan::is_export(head) && !self.is_markup() {
            return self.export(Parts {
                reader,
                waiting: bytes,
            });
        }
        let read = reader.take(LARGEST_DOCUMENT).read_to_end(&mut bytes);
        let bytes = within_limit(read.map(|_| bytes), path, LARGEST_DOCUMENT)?;
        let text = self.files.named(streams::name_of(path), decoded(bytes));
        self.tally.report_encodings(self.files);
        let sources = self.sources_in(&text)?;
        self.check(&text, scan::is_export(&text), &sources);
        self.tally.files += 1;
        Ok(())
    }

    fn export(mut self, mut parts: Parts<impl Read>) -> Result<()> {
        let name = streams::name_of(self.path);
        let mut export = Export::default();
        let mut start = Start::TOP;
        let mut last_part = Passage::new(&name, "");
        let mut has_found = false;
        let mut check = |job: &mut Self, part: &Passage, found: Vec<Found>| {
            has_found |= !found.is_empty();
            let sources: Vec<_> = found.into_iter().map(DiagramText::Found).collect();
            job.check(part, true, &sources);
        };
        loop {
            let bytes = within_limit(parts.next_part(), self.path, LARGEST_DOCUMENT)?;
            if bytes.is_empty() {
                break;
            }
            let part = self
                .files
                .named_at(Some(start), name.clone(), Decoded::new(bytes));
            self.tally.report_encodings(self.files);
            start = start.after(&part);
            check(&mut self, &part, export.read(&part));
            if !part.trim().is_empty() {
                last_part = part;
            }
        }
        check(&mut self, &last_part, export.finish(&last_part));
        if !has_found {
            self.accept_no_diagram()?;
        }
        self.tally.files += 1;
        Ok(())
    }

    fn check(&mut self, text: &Passage, is_export: bool, sources: &[DiagramText]) {
        let file = File::new(text, self.syntax, is_export, self.folder, self.path != "-");
        // An export's pages are documents of their own.
        let pages: Vec<_> = sources
            .chunk_by(|one, next| one.text().page() == next.text().page())
            .collect();
        batch::run(
            &pages,
            |_, page| file.check(page),
            |found| self.tally.add(found),
        );
    }

    /// Whether the file is in a language whose host takes it for nothing else.
    fn is_markup(&self) -> bool {
        self.syntax.is_markdown() || self.syntax == Syntax::Rst
    }

    fn sources_in(&self, text: &Passage) -> Result<Vec<DiagramText>> {
        if self.was_named && text.contains('\0') {
            let problem = self.not_checked("not-text", "it is binary");
            return Err(problem.with_hint("name only text files: unpack an archive first, and save UTF-16 with a byte order mark"));
        }
        if self.is_markup() {
            let found = scan::plain(text, self.syntax);
            return Ok(found.into_iter().map(DiagramText::Found).collect());
        }
        let mut sources = Input::with_references(text, self.syntax).sources;
        if sources.is_empty() {
            self.accept_no_diagram()?;
        }
        // In a file that was only come across, text with no tag is not taken for a diagram.
        if !self.was_named && !is_game_record(self.path) {
            sources.retain(|source| matches!(source, DiagramText::Found(_)));
        }
        Ok(sources)
    }

    /// A page may well have no diagram. Of any other file, finding none may mean that it was not understood.
    fn accept_no_diagram(&self) -> Result<()> {
        let is_page = self.syntax != Syntax::Unknown && !is_game_record(self.path);
        if is_page || !self.was_named {
            return Ok(());
        }
        Err(self.not_checked("no-diagram", "no diagram was found in it").with_hint(
            "if it is a page, give its language with --syntax; otherwise it needs a tag, a game record or a link",
        ))
    }

    fn not_checked(&self, code: &'static str, cause: &str) -> Diagnostic {
        let name = streams::name_of(self.path);
        Diagnostic::new(code, format!("{name} was not checked: {cause}"))
    }
}
