//! All that one command will write into folders. Nothing is written until every file is known to be safe to write.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::fs::File;
use std::path::{Path, PathBuf};

use super::access::{Access, has_permissions};
use super::ledger::{Ledger, Rebuild, checksum, checksum_of};
use super::places::resolve;
use super::writing::Writer;
use crate::files::{Files, io_failure};
use crate::source::{Diagnostic, Result};

pub(in crate::cli) enum Content {
    Bytes(Vec<u8>),
    CopyOf(PathBuf),
}

impl Content {
    fn checksum(&self) -> Result<String> {
        match self {
            Self::Bytes(bytes) => Ok(checksum(bytes)),
            Self::CopyOf(source) => {
                checksum_of(source).map_err(|error| io_failure("read", source, &error))
            }
        }
    }
}

/// A function that tells from a file's content alone that a build wrote it.
type Recogniser<'a> = Box<dyn Fn(&Path) -> bool + Send + 'a>;

/// One file to be written.
pub(in crate::cli) struct Planned<'a> {
    pub content: Content,
    /// The sources that the file is made from. It is deleted when none of them makes it any more.
    pub sources: Vec<PathBuf>,
    /// Who may read the file. `None` gives the usual permissions.
    pub access: Option<Access>,
    /// This recognises an earlier version of the file that no list has.
    pub is_earlier_output: Recogniser<'a>,
    /// Whether someone else's file in its place will do as well.
    pub gives_way: bool,
}

impl Planned<'_> {
    pub fn new(content: Content) -> Self {
        Self {
            content,
            sources: Vec::new(),
            access: None,
            is_earlier_output: Box::new(|_| false),
            gives_way: false,
        }
    }

    /// A file that is named by its content, so that the right content under that name can only be ours.
    pub fn picture(data: Vec<u8>) -> Self {
        let wanted = checksum(&data);
        Self {
            is_earlier_output: Box::new(move |file| {
                checksum_of(file).is_ok_and(|found| found == wanted)
            }),
            ..Self::new(Content::Bytes(data))
        }
    }
}

#[derive(Default)]
pub(in crate::cli) struct Plan<'a> {
    /// The folders that are written into, by their real paths.
    outputs: BTreeMap<PathBuf, Output<'a>>,
    refusals: Vec<Diagnostic>,
}

/// A folder that the user chose. Nothing that goes into it can land outside.
#[derive(Default)]
struct Output<'a> {
    /// The folder's files by their real paths, each with the path that messages show.
    files: BTreeMap<PathBuf, (PathBuf, Planned<'a>)>,
    folders: BTreeMap<PathBuf, Access>,
}

/// A file that may be written.
struct Approved<'a> {
    place: PathBuf,
    file: Planned<'a>,
    checksum: String,
    is_there_already: bool,
}

impl<'a> Plan<'a> {
    /// Makes `output` one of the plan's folders, so that its old files go even if it gets no new one.
    pub fn include(&mut self, output: &Path) {
        self.outputs.entry(resolve(output)).or_default();
    }

    /// Adds the file at the path `relative` in the folder `output`.
    pub fn add(&mut self, output: &Path, relative: &Path, file: Planned<'a>) {
        let shown = output.join(relative);
        let (top, place) = (resolve(output), resolve(&shown));
        if !place.starts_with(&top) {
            let message = format!(
                "{} would be written through a link that leaves the output",
                shown.display()
            );
            return self.refuse(
                message,
                "remove the link, or give the place that it leads to as the output",
            );
        }
        match self.outputs.entry(top).or_default().files.entry(place) {
            Entry::Vacant(free) => _ = free.insert((shown, file)),
            Entry::Occupied(taken)
                if taken.get().1.content.checksum() == file.content.checksum() =>
            {
                let (_, same) = taken.into_mut();
                same.sources.extend(file.sources);
                same.access = same
                    .access
                    .zip(file.access)
                    .map(|(one, other)| one.or(other));
            }
            Entry::Occupied(taken) => {
                let message = format!("two files would be written to {}", taken.key().display());
                self.refuse(
                    message,
                    "remove the link in the output that joins them, or rename one",
                );
            }
        }
    }

    /// Makes the folder at the path `relative` in `output` no more open than `access`, if any file goes into it.
    pub fn add_folder(&mut self, output: &Path, relative: &Path, access: Access) {
        let (top, place) = (resolve(output), resolve(&output.join(relative)));
        if place.starts_with(&top) {
            self.outputs
                .entry(top)
                .or_default()
                .folders
                .insert(place, access);
        }
    }

    pub fn refuse(&mut self, message: String, hint: &str) {
        self.refusals
            .push(Diagnostic::new("io", message).with_hint(hint));
    }

    /// Writes the whole plan, or fails with every refusal and writes nothing. `files` has the inputs. With a `rebuild`,
    /// what was written is listed, and what its sources no longer make is deleted.
    pub fn carry_out(
        mut self,
        files: &Files,
        rebuild: Option<&Rebuild>,
        force: bool,
    ) -> Result<()> {
        let writer = Writer::sparing(files);
        let mut approved = Vec::new();
        for (top, output) in std::mem::take(&mut self.outputs) {
            let ledger = Ledger::of(&top)?;
            let mut files = Vec::new();
            for (place, (shown, file)) in output.files {
                match examine(place, &shown, file, &ledger, &writer, force) {
                    Ok(file) => files.extend(file),
                    Err(refusal) => self.refusals.push(refusal),
                }
            }
            approved.push((top, ledger, files, output.folders));
        }
        all_or_none(self.refusals)?;

        let mut failures = Vec::new();
        for (top, mut ledger, files, folders) in approved {
            let is_listed = rebuild.is_some() || ledger.exists();
            let earlier = rebuild
                .map(|rebuild| ledger.start(rebuild))
                .unwrap_or_default();
            for approved in &files {
                for source in &approved.file.sources {
                    ledger.claim(&approved.place, source, rebuild);
                }
                if approved.is_there_already {
                    ledger.add(&approved.place, approved.checksum.clone());
                }
            }
            // Old files go first, since a folder may have become a file.
            for stale in earlier.difference(&ledger.claimed()) {
                failures.extend(ledger.retire(stale, &writer).err());
            }
            for (place, access) in folders {
                let made =
                    access.make_folder(&place, || place != top && ledger.lists_all_in(&place));
                failures.extend(made.err().map(|error| io_failure("write", &place, &error)));
            }
            for approved in files {
                match approved.write(&top, &writer) {
                    Ok(()) => ledger.add(&approved.place, approved.checksum),
                    Err(failure) => failures.push(failure),
                }
            }
            if is_listed {
                failures.extend(ledger.save(&writer).err());
            }
        }
        all_or_none(failures)
    }
}

/// Approves or refuses a planned file. It gives `None` where the file that is there can stay as it is.
fn examine<'a>(
    place: PathBuf,
    shown: &Path,
    file: Planned<'a>,
    ledger: &Ledger,
    writer: &Writer,
    force: bool,
) -> Result<Option<Approved<'a>>> {
    let checksum = file.content.checksum()?;
    let found = checksum_of(&place).ok();
    let is_listed = found
        .as_ref()
        .is_some_and(|found| ledger.lists(&place, found));
    let is_there_already = found.as_ref() == Some(&checksum);
    // A folder in the way may be empty by the time that the file is written. If not, the write fails.
    let is_free = !place.exists() || place.is_dir();
    let is_earlier_output = found.is_some() && (file.is_earlier_output)(&place);
    let is_ours = is_free || is_listed || is_earlier_output;
    if file.gives_way && !is_ours {
        return Ok(None);
    }
    if writer.is_input(&place) {
        // A folder of pictures may lie among the sources.
        if is_there_already && is_earlier_output {
            return Ok(None);
        }
        let message = format!("building would overwrite a source, {}", shown.display());
        return Err(Diagnostic::new("io", message).with_hint("choose another folder with -o"));
    }
    let is_forced = force && found.is_some();
    if !is_ours && !is_forced {
        // Someone else may have put the right content there, so it does not become ours.
        if is_there_already {
            return Ok(None);
        }
        let message = format!(
            "building would overwrite {}, which may be written by hand",
            shown.display()
        );
        return Err(Diagnostic::new("io", message).with_hint(
            "if it is only earlier output, delete it or give --force; or choose another folder",
        ));
    }
    Ok(Some(Approved {
        place,
        file,
        checksum,
        is_there_already,
    }))
}

impl Approved<'_> {
    /// Writes the file, unless it is right already, so that nothing that watches it starts again.
    fn write(&self, output: &Path, writer: &Writer) -> Result<()> {
        let permissions = self
            .file
            .access
            .and_then(|access| access.permissions(&self.place, output));
        if self.is_there_already && has_permissions(&self.place, permissions.as_ref()) {
            return Ok(());
        }
        match &self.file.content {
            Content::Bytes(bytes) => writer.write_with(&self.place, &bytes[..], permissions),
            Content::CopyOf(source) => {
                let content =
                    File::open(source).map_err(|error| io_failure("read", source, &error))?;
                writer.write_with(&self.place, content, permissions)
            }
        }
    }
}

/// Fails with all of `problems`, so that they can be mended at once.
fn all_or_none(problems: Vec<Diagnostic>) -> Result<()> {
    let mut problems = problems.into_iter();
    match problems.next() {
        Some(first) => Err(first.with_related(problems.collect())),
        None => Ok(()),
    }
}
