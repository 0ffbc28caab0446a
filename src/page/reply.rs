//! What a host gets back for one page.

use std::collections::{BTreeMap, HashSet};
use std::ops::{Not, Range};
use std::path::PathBuf;

use base64::Engine;
use serde::{Deserialize, Serialize};

use super::core::PageFigure;
use super::figure::Figure;
use super::html::{Dialect, Html, inert};
use super::part::Placement;
use crate::limits::over_fixed_limit;
use crate::source::{Diagnostic, Problem, Result};

/// The answer to a [`Request`](super::Request).
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Reply {
    /// The figures of each part.
    pub parts: Vec<Vec<ReplyFigure>>,
    /// What to tell the author.
    pub problems: Vec<PartProblem>,
    /// Whether the build should fail.
    pub fatal: bool,
    /// Whether the settings have `strict`, for a host that has warnings of its own.
    pub strict: bool,
    /// A `<script>` element that the page needs once.
    pub script: Option<String>,
    /// The files to write.
    pub files: Vec<ReplyFile>,
    /// The folder that the setting `image-dir` names.
    pub image_dir: Option<PathBuf>,
    /// The files that were read or looked for.
    pub read: Vec<PathBuf>,
    #[serde(skip)]
    file_names: HashSet<String>,
    /// About how many bytes the reply has so far.
    #[serde(skip)]
    bytes: usize,
}

/// A problem, and the part that has it.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct PartProblem {
    /// What is wrong, and where.
    #[serde(flatten)]
    pub problem: Problem,
    /// The long form, for a terminal.
    pub report: String,
    /// The index of its part. A problem with the settings has none.
    pub part: Option<usize>,
}

/// A file for the host to write. It has either `text` or `base64`.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ReplyFile {
    /// A name that stands for this content alone.
    pub name: String,
    /// The content, if it is UTF-8.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
    /// The content in base64, if it is not UTF-8.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub base64: Option<String>,
}

/// A figure, or the note for a bad diagram.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
#[non_exhaustive]
pub struct ReplyFigure {
    /// The bytes of its part's text that it replaces.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub span: Option<Range<usize>>,
    /// The whole figure as one line of HTML, for the web.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub html: Option<String>,
    /// Why the diagram is bad.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error: Option<PartProblem>,
    /// The name of its picture among the reply's files.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub file: Option<String>,
    /// The picture's width in the page's pixels.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub width: Option<u32>,
    /// The picture's height in the page's pixels.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub height: Option<u32>,
    /// The picture's text alternative.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub alt: Option<String>,
    /// Whether a reader can step through it.
    #[serde(skip_serializing_if = "Not::not")]
    pub has_steps: bool,
    /// Whether the author gave `cell`, and so wants to know if the picture has to shrink.
    #[serde(skip_serializing_if = "Not::not")]
    pub has_exact_cells: bool,
    /// Whether it needs the reply's script, for its steps or because it points at another figure.
    #[serde(skip_serializing_if = "Not::not")]
    pub needs_script: bool,
    /// Whether it stands for a `<hexref>`: a picture as high as the text, or with no picture the words in `alt`.
    #[serde(skip_serializing_if = "Not::not")]
    pub is_reference: bool,
    /// Its anchor.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<String>,
    /// Its place: `inline`, `left`, `right` or `center`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub float: Option<String>,
    /// The classes that the page gave it.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub classes: Vec<String>,
    /// Plain text to go under it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub caption: Option<String>,
    /// A caption in Markdown, in place of `caption`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub title: Option<String>,
    /// The bytes of `html` that show the title as plain text.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub caption_span: Option<Range<usize>>,
    /// What each placeholder in the title stands for.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub placeholders: BTreeMap<String, String>,
    /// A directive's `:name:`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub label: Option<String>,
    /// A directive's `:width:`, if that is a length such as `50%`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub page_width: Option<String>,
}

impl Reply {
    pub(super) fn tell(&mut self, problem: &Diagnostic, part: Option<usize>) {
        for problem in Diagnostic::flattened(std::slice::from_ref(problem)) {
            self.fatal |= problem.is_error();
            let told = PartProblem::new(&problem, part);
            self.bytes += 2 * told.report.len();
            self.problems.push(told);
        }
    }

    /// Takes the `files` of `figure`. Fails once all that is in the reply comes to more than `most_bytes`.
    pub(super) fn count(
        &mut self,
        figure: &ReplyFigure,
        files: BTreeMap<String, Vec<u8>>,
        most_bytes: usize,
    ) -> Result<()> {
        let texts = [&figure.html, &figure.alt, &figure.caption, &figure.title];
        self.bytes +=
            size_of::<ReplyFigure>() + texts.into_iter().flatten().map(String::len).sum::<usize>();
        for (name, data) in files {
            if self.file_names.insert(name.clone()) {
                self.bytes += data.len();
                self.files.push(ReplyFile::new(name, data));
            }
        }
        if self.bytes > most_bytes {
            let asked = format!("the page's figures have at least {} bytes", self.bytes);
            return Err(over_fixed_limit(&asked, most_bytes as u64)
                .with_hint("split the page, or ask for links to the pictures"));
        }
        Ok(())
    }
}

impl PartProblem {
    fn new(problem: &Diagnostic, part: Option<usize>) -> Self {
        Self {
            problem: problem.into(),
            report: problem.report(),
            part,
        }
    }
}

impl ReplyFile {
    fn new(name: String, data: Vec<u8>) -> Self {
        let (text, base64) = match String::from_utf8(data) {
            Ok(text) => (Some(text), None),
            Err(binary) => (
                None,
                Some(base64::engine::general_purpose::STANDARD.encode(binary.as_bytes())),
            ),
        };
        Self { name, text, base64 }
    }
}

impl ReplyFigure {
    pub(super) fn at(span: Option<Range<usize>>) -> Self {
        Self {
            span,
            ..Self::default()
        }
    }

    /// Fills this in from `drawn`. With a `placement`, it gets HTML too.
    pub(super) fn describe(&mut self, drawn: &PageFigure, placement: Option<Placement>) {
        if let Some(header) = drawn.source.header() {
            self.label = header.label.as_ref().map(|label| label.to_string());
            self.page_width = header.page_width.clone();
        }
        match &drawn.figure {
            Ok(figure) => {
                self.describe_figure(figure);
                self.html = placement.map(|placement| self.html_of(figure, placement));
            }
            Err(problem) => {
                self.error = Some(PartProblem::new(problem, None));
                self.html = placement.map(|_| drawn.inline_html());
            }
        }
    }

    fn describe_figure(&mut self, figure: &Figure) {
        self.file = figure.file().map(String::from);
        self.width = Some(figure.width).filter(|width| *width > 0);
        self.height = Some(figure.height).filter(|height| *height > 0);
        self.alt = Some(figure.alt.clone());
        self.has_steps = figure.has_steps();
        self.has_exact_cells = figure.has_exact_cells;
        self.needs_script = figure.needs_script();
        self.id = figure.id.clone();
        self.float = figure.float().map(String::from);
        self.classes = figure.classes.clone();
        let Some(title) = &figure.title else {
            self.caption = figure.caption.clone();
            return;
        };
        self.title = Some(title.markdown(Dialect::Html));
        let placeholders = title.placeholders.0.iter();
        self.placeholders = placeholders
            .map(|(name, value)| (name.to_string(), value.clone()))
            .collect();
    }

    fn html_of(&mut self, figure: &Figure, placement: Placement) -> String {
        let html = Html {
            dialect: Dialect::Html,
            is_block: placement == Placement::Block,
        };
        match placement {
            Placement::Picture if self.page_width.is_some() => html.stretched_picture(figure),
            Placement::Picture => html.picture(figure),
            Placement::Block | Placement::Inline => {
                let frame = html.frame(figure, &html.picture(figure));
                let caption = inert(figure.caption.as_deref().unwrap_or_default());
                let start = frame.before_caption.len();
                self.caption_span = self.title.is_some().then_some(start..start + caption.len());
                [frame.before_caption, caption, frame.after_caption].concat()
            }
        }
    }
}
