//! What a host asks for one page, and the call of the core that answers it.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::core::Page;
use super::figure::{Images, Pictures};
use super::part::Part;
use super::reply::{Reply, ReplyFigure};
use crate::files::{Files, Project, Root, WorkFolder, folder_of};
use crate::output::Format;
use crate::settings::{Author, Settings};
use crate::source::Result;

/// One page, as its host has found it.
///
/// ```
/// let json = r#"{"parts": [{"source": "size=3", "header": "hexboard #start"}]}"#;
/// let request: hexboard::page::Request = serde_json::from_str(json).unwrap();
/// let reply = request.answer(&hexboard::Files::on_disk());
/// assert_eq!(reply.parts[0][0].id.as_deref(), Some("start"));
/// ```
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
#[non_exhaustive]
pub struct Request {
    /// The page's parts, in order.
    pub parts: Vec<Part>,
    /// The page's path, by which messages call it.
    pub page: Option<PathBuf>,
    /// The folder that the host works on. Without it, no settings are searched for and the page can name no file.
    pub folder: Option<PathBuf>,
    /// The host's own settings, which beat those of the file. They must not come from a page or a visitor.
    pub settings: BTreeMap<String, String>,
    /// A file to read in place of the nearest `hexboard.toml`.
    pub settings_file: Option<PathBuf>,
    /// Whether the page can name no file, even with a `folder`. The settings still can.
    pub no_files: bool,
    /// What the figures are for.
    pub medium: Medium,
    /// The format of picture files and links.
    pub format: Option<String>,
    /// What a web page has before the name of a picture's file.
    pub image_url: String,
    /// How much is to be done.
    pub stage: Stage,
}

/// What figures are for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Medium {
    /// Each figure is HTML.
    #[default]
    Web,
    /// Each figure is a picture's file, which the host frames.
    Print,
    /// Each figure is a file with the board in ASCII.
    Text,
}

/// How far a request goes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Stage {
    /// The reply only says where the diagrams are.
    Find,
    /// The reply gives the diagrams' problems, ids and captions too.
    Read,
    /// The reply gives the diagrams' pictures too.
    #[default]
    Draw,
}

impl Request {
    /// Draws the page. Every problem is in the reply, even one with the settings.
    pub fn answer(&self, files: &Files) -> Reply {
        let mut reply = Reply::default();
        let outcome = self
            .own_settings(files)
            .and_then(|(settings, root)| self.draw(&settings, root, &mut reply, usize::MAX));
        if let Err(problem) = outcome {
            reply.parts.clear();
            reply.tell(&problem, None);
        }
        for note in files.take_notes() {
            reply.tell(&note, None);
        }
        reply.read = files.record();
        reply
    }

    fn own_settings(&self, files: &Files) -> Result<(Settings, Option<Root>)> {
        let host_folder = self.folder.as_deref();
        let page_folder = host_folder.map(|folder| self.page.as_deref().map_or(folder, folder_of));
        let places = page_folder.zip(host_folder.map(WorkFolder::Given));
        let mut project = places.map_or_else(Project::default, |(folder, work)| {
            Project::holding(folder, work, files)
        });
        project.settings_file = self.settings_file.clone().or(project.settings_file);

        let mut settings = Settings::of_project(project, files)?;
        self.apply_settings(
            &mut settings,
            Author::User(host_folder.unwrap_or(Path::new("."))),
        )?;
        let places = places.filter(|_| !self.no_files);
        let root = places.map(|(folder, work)| settings.root_from(folder, work));
        Ok((settings, root.transpose()?))
    }

    pub(crate) fn apply_settings(&self, settings: &mut Settings, author: Author<'_>) -> Result<()> {
        let mut keys = self.settings.iter();
        keys.try_for_each(|(key, value)| settings.set_from("settings", key, value, author))
    }

    /// Adds the page's figures to `reply`. It fails once they have more than `most_bytes`.
    pub(crate) fn draw(
        &self,
        settings: &Settings,
        root: Option<Root>,
        reply: &mut Reply,
        most_bytes: usize,
    ) -> Result<()> {
        reply.image_dir = settings.image_dir.clone();
        settings
            .notes
            .iter()
            .for_each(|note| reply.tell(note, None));

        let mut page = Page::new(&settings.options, self.pictures(settings)?).within(root);
        let name = self.page.as_deref().unwrap_or(Path::new("<input>"));
        let name = name.display().to_string();
        let has_html = self.medium == Medium::Web && self.stage == Stage::Draw;
        reply.strict = page.is_strict();
        let parts = self.parts.iter().map(|part| part.diagrams(&name));
        let parts = parts.collect::<Result<Vec<_>>>()?;
        if parts
            .iter()
            .flatten()
            .any(|found| found.source.is_reference())
        {
            page.expect_references();
        }
        for (index, part) in parts.into_iter().enumerate() {
            let mut figures = Vec::new();
            for found in part {
                crate::cancel::check()?;
                let is_mistake = found.source.is_mistake();
                let mut figure = ReplyFigure::at(found.span);
                figure.is_reference = found.source.is_reference();
                if self.stage != Stage::Find {
                    let drawn = page.add(found.source);
                    drawn
                        .problems
                        .iter()
                        .for_each(|problem| reply.tell(problem, Some(index)));
                    figure.describe(&drawn, has_html.then_some(found.placement));
                }
                reply.count(&figure, std::mem::take(&mut page.files), most_bytes)?;
                figures.extend((!is_mistake).then_some(figure));
            }
            reply.parts.push(figures);
        }
        if has_html && page.needs_script() {
            reply.script = Some(page.script());
        }
        reply.count(&ReplyFigure::default(), page.files, most_bytes)
    }

    fn pictures(&self, settings: &Settings) -> Result<Pictures> {
        let format = self.format.as_deref().map(str::parse).transpose()?;
        let in_files = |format| Images::Files {
            format,
            url: String::new(),
        };
        let images = match self.medium {
            Medium::Web => settings.images(format, &self.image_url)?,
            Medium::Print => in_files(format.unwrap_or(Format::Svg)),
            Medium::Text => in_files(Format::Text),
        };
        Ok(match (self.stage, self.medium) {
            (Stage::Find | Stage::Read, _) => Pictures::NONE,
            (Stage::Draw, Medium::Web) => Pictures::of(images),
            (Stage::Draw, _) => Pictures::of(images).without_steps(),
        })
    }
}
