//! What lies above a page: its settings file, and the repository that holds it.

use std::path::{Path, PathBuf};

use super::{FileFacts, Files, shortened};
use crate::source::Diagnostic;

const SETTINGS_FILE: &str = "hexboard.toml";
const REPOSITORY_MARKS: [&str; 4] = [".git", ".hg", ".jj", ".svn"];
const ADMINISTRATOR: u32 = 0;

/// The folder that a tool has in hand, which gives a page its root where no repository does.
#[derive(Clone, Copy)]
pub(crate) enum WorkFolder<'a> {
    /// The tool was told to work on this folder.
    Given(&'a Path),
    /// The tool was given single files, or none.
    Current,
}

#[derive(Clone, Default)]
pub(crate) struct Project {
    pub settings_file: Option<PathBuf>,
    /// A note for each settings file that another user could have put there.
    pub passed_over: Vec<Diagnostic>,
    /// The root, unless the settings move it.
    pub root: Option<PathBuf>,
}

impl Project {
    /// Searches upwards from a page's `folder`, as far as the top of its repository.
    pub fn holding(folder: &Path, work: WorkFolder<'_>, files: &Files) -> Self {
        let mut project = Self::default();
        let Ok(start) = files.look(folder) else {
            return project;
        };
        // Whoever owns the pages' folder is their author, as when a container builds another user's checkout.
        let author = files.look(&start.real).ok();
        let author = author.filter(|folder| !folder.is_open_to_all);
        let trusted = [
            files.system.user(),
            Some(ADMINISTRATOR),
            author.and_then(|folder| folder.owner),
        ];
        let is_trusted =
            |facts: &FileFacts| facts.owner.is_none() || trusted.contains(&facts.owner);

        let mut settings_folder = None;
        for above in start.real.ancestors() {
            if settings_folder.is_none() {
                let path = above.join(SETTINGS_FILE);
                let path = shortened(&path);
                files.note(path);
                match files.look(path).ok().filter(|facts| facts.is_file) {
                    Some(facts) if is_trusted(&facts) => {
                        project.settings_file = Some(path.to_owned());
                        settings_folder = Some(above);
                    }
                    Some(_) => project.passed_over.push(passed_over(path)),
                    None => {}
                }
            }
            let is_marked = |mark: &&str| {
                files
                    .look(&above.join(mark))
                    .is_ok_and(|facts| is_trusted(&facts))
            };
            if REPOSITORY_MARKS.iter().any(is_marked) {
                project.root = Some(above.to_owned());
                return project;
            }
        }

        let holding_the_page = |folder: &Path| {
            let real = files.look(folder).ok()?.real;
            start.real.starts_with(&real).then_some(real)
        };
        let settings_folder = settings_folder.map(Path::to_owned);
        let root = match work {
            // A chapter's own settings do not shut it out of the rest of its book.
            WorkFolder::Given(folder) => {
                let both = settings_folder.into_iter().chain(holding_the_page(folder));
                both.min_by_key(|folder| folder.components().count())
            }
            WorkFolder::Current => settings_folder.or_else(|| holding_the_page(Path::new("."))),
        };
        project.root = Some(root.unwrap_or(start.real));
        project
    }
}

fn passed_over(path: &Path) -> Diagnostic {
    let message = format!(
        "{} is passed over, since it is another user's",
        path.display()
    );
    Diagnostic::new("foreign-settings", message)
        .with_hint("to use it, make a copy of your own beside your pages")
        .into_note()
}
