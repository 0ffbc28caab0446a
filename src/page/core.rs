//! The page core. It takes one page's diagrams in order, and alone decides what each becomes and what is fatal.

use std::collections::{BTreeMap, HashSet};
use std::path::PathBuf;
use std::sync::Arc;

use super::figure::{Figure, Pictures};
use super::html::{Dialect, Html};
use super::reference::Targets;
use super::script;
use super::title::{Title, second_caption};
use crate::diagram::{Diagram, DiagramText, Resolved, Series};
use crate::options::{Level, OptionId, Options};
use crate::scan::{Form, Header};
use crate::source::{Diagnostic, Passage, Result, quoted};

/// Gives the path and the text of the file that a page calls by a name.
type Opener = Arc<dyn Fn(&Passage) -> Result<(PathBuf, Passage)> + Send + Sync>;

pub(crate) struct Page {
    options: Options,
    pictures: Pictures,
    /// What opens the page's files. Without it, the page can name no file.
    opener: Option<Opener>,
    series: Series,
    /// The ids so far. They are in lower case, since they also name files.
    ids: HashSet<String>,
    /// The diagrams that prose can point at. A page with no reference keeps none.
    targets: Option<Targets>,
    needs_script: bool,
    /// The files to write, by name.
    pub files: BTreeMap<String, Vec<u8>>,
    /// The files that the page has named, or has extended by a name under `[sources]`.
    pub named: Vec<PathBuf>,
}

impl Page {
    pub fn new(options: &Options, pictures: Pictures) -> Self {
        let options = if pictures.can_follow_the_page() {
            options.under(&options.theme_for_the_web())
        } else {
            options.clone()
        };
        Self {
            options,
            pictures,
            opener: None,
            series: Series::default(),
            ids: HashSet::new(),
            targets: None,
            needs_script: false,
            files: BTreeMap::new(),
            named: Vec::new(),
        }
    }

    /// Lets the page name the files inside `root`.
    #[cfg(feature = "files")]
    pub fn within(mut self, root: Option<crate::files::Root>) -> Self {
        self.opener = root.map(|root| Arc::new(move |name: &Passage| root.open(name)) as Opener);
        self
    }

    /// Readies the page for references. Its pictures then say where their cells are, so this must come before them.
    pub fn expect_references(&mut self) {
        self.targets.get_or_insert_default();
    }

    /// Takes the page's next diagram or reference.
    pub fn add(&mut self, mut source: DiagramText) -> PageFigure {
        if let DiagramText::Found(found) = &source
            && let Form::Reference { attributes, body } = &found.form
        {
            let (figure, problems) = self.draw_reference(attributes, body, &source);
            return PageFigure {
                source,
                figure: Ok(figure),
                problems,
                unknown_attributes: Vec::new(),
            };
        }
        self.open_file(&mut source);
        let resolved = self.series.add(&source, &self.options);
        self.add_resolved(source, &resolved)
    }

    /// Takes a diagram whose base, if it has one, is not on this page.
    pub fn add_resolved(&mut self, source: DiagramText, resolved: &Resolved) -> PageFigure {
        self.named
            .extend(self.series.used_files.drain(..).map(PathBuf::from));
        let mut warnings = Vec::new();
        let mut unknown_attributes = Vec::new();
        let diagram = resolved.read(&self.options);
        let targets = self.targets.as_mut().filter(|_| !source.is_mistake());
        let number =
            targets.map(|targets| targets.add(resolved.id.as_deref(), diagram.as_ref().ok()));
        let figure = diagram.and_then(|diagram| {
            unknown_attributes = diagram.reading.description.unknown_attributes.clone();
            let mut figure = self.draw(&diagram, &source, &mut warnings)?;
            if let Some(number) = number {
                figure.landmarks = self.pictures.landmarks(number, &diagram)?;
            }
            Ok(figure)
        });
        let figure = figure.map_err(|problem| source.blame(problem));
        let problems = match &figure {
            Ok(_) => warnings,
            Err(problem) => self.problems_of_bad(&source, problem),
        };
        self.needs_script |= figure.as_ref().is_ok_and(Figure::has_steps);
        PageFigure {
            source,
            figure,
            problems,
            unknown_attributes,
        }
    }

    /// Whether a figure or a reference so far needs the [script](Page::script).
    pub fn needs_script(&self) -> bool {
        self.needs_script
    }

    /// A `<script>` element, which arrives in the way that the pictures do.
    pub fn script(&mut self) -> String {
        script::element(&self.pictures, &mut self.files)
    }

    /// The reference's figure, and its problems.
    fn draw_reference(
        &mut self,
        attributes: &Passage,
        body: &Passage,
        source: &DiagramText,
    ) -> (Figure, Vec<Diagnostic>) {
        let targets = self.targets.get_or_insert_default();
        let (read, mut problems) = targets.read(attributes, body, &self.series, &self.options);
        problems.extend(
            source
                .mistakes()
                .iter()
                .map(|mistake| mistake.kind.problem(&mistake.place).into_warning()),
        );
        let (figure, file) = self.pictures.draw_reference(read, body, &mut problems);
        self.files.extend(file);
        self.needs_script |= figure.needs_script();
        let problems: Vec<_> = problems
            .into_iter()
            .map(|problem| source.blame(problem))
            .collect();
        match Diagnostic::from_warnings(&problems).filter(|_| self.is_strict()) {
            Some(error) => (figure, Diagnostic::flattened(&[error])),
            None => (figure, problems),
        }
    }

    /// Whether the settings or the flags make errors of warnings.
    pub fn is_strict(&self) -> bool {
        self.options
            .settle(Level::EMPTY, Level::EMPTY)
            .figure
            .strict
    }

    fn open_file(&mut self, source: &mut DiagramText) {
        if let (DiagramText::Found(found), Some(open)) = (source, &self.opener) {
            found.open_file(|name| {
                let (path, text) = open(name)?;
                self.named.push(path);
                Ok(text)
            });
        }
    }

    fn draw(
        &mut self,
        diagram: &Diagram,
        source: &DiagramText,
        told: &mut Vec<Diagnostic>,
    ) -> Result<Figure> {
        let mut warnings = diagram.warnings().to_vec();
        let (mut figure, file) = self.pictures.draw(diagram, &mut warnings)?;
        if let Some(header) = source.header() {
            add_header(&mut figure, header, diagram, &mut warnings);
        }
        warnings.extend(self.claim_id(&mut figure, diagram, source));
        told.extend(warnings.into_iter().map(|warning| source.blame(warning)));
        if diagram.settled.figure.strict
            && let Some(error) = Diagnostic::from_warnings(told)
        {
            return Err(error);
        }
        self.files.extend(file);
        Ok(figure)
    }

    /// Takes the figure's id, with a warning if it is taken. The first figure with an id keeps the anchor, so that the
    /// page stays valid.
    fn claim_id(
        &mut self,
        figure: &mut Figure,
        diagram: &Diagram,
        source: &DiagramText,
    ) -> Option<Diagnostic> {
        if self.ids.insert(figure.id.as_ref()?.to_lowercase()) {
            return None;
        }
        let message = format!(
            "two diagrams are both called {}",
            quoted(&figure.id.take()?)
        );
        let written = diagram.reading.description.tag.text_of(OptionId::ID);
        let problem = Diagnostic::new("duplicate-id", message)
            .with_hint("give each diagram an `id` of its own");
        Some(problem.at(written.unwrap_or(source.text())).into_warning())
    }

    /// The problems to report for a bad diagram. It leaves a note, so it fails the build only under `strict`.
    fn problems_of_bad(&self, source: &DiagramText, problem: &Diagnostic) -> Vec<Diagnostic> {
        let mut problems = Diagnostic::flattened(std::slice::from_ref(problem));
        if problem.is_strict() {
            return problems;
        }
        // A mistake beside the diagram may be why it is bad.
        for mistake in source.mistakes() {
            let beside = mistake.kind.problem(&mistake.place).into_warning();
            if !problems.contains(&beside) {
                problems.push(beside);
            }
        }
        if !self.is_strict() {
            return problems.into_iter().map(Diagnostic::into_warning).collect();
        }
        problems
    }
}

/// Gives the figure what the page says of it besides its options.
fn add_header(
    figure: &mut Figure,
    header: &Header,
    diagram: &Diagram,
    warnings: &mut Vec<Diagnostic>,
) {
    figure.classes = header
        .classes
        .iter()
        .map(|class| class.to_string())
        .collect();
    let Some(written) = &header.caption else {
        return;
    };
    let title = Title::new(written, diagram, warnings);
    // A directive's `:caption:` replaces the diagram's own, as its other options do.
    if figure.caption.replace(title.plain()).is_some() && !header.is_directive {
        warnings.push(second_caption().at(written));
    }
    figure.title = Some(title);
}

/// What stands on a page in place of one diagram or reference: its figure, or a note that says why there is none.
pub struct PageFigure {
    pub(crate) source: DiagramText,
    pub(crate) figure: Result<Figure>,
    pub(crate) problems: Vec<Diagnostic>,
    /// The names of the attributes that are no option, which `hexboard check` counts.
    pub(crate) unknown_attributes: Vec<String>,
}

impl PageFigure {
    /// The figure, or why the diagram is bad.
    pub fn figure(&self) -> Result<&Figure, &Diagnostic> {
        self.figure.as_ref()
    }

    /// The problems to tell the author. They are errors only under `strict`, and the build should then fail.
    pub fn problems(&self) -> &[Diagnostic] {
        &self.problems
    }

    /// The figure or its note as one line of HTML, for a place where a block may stand.
    pub fn block_html(&self) -> String {
        let html = Html {
            dialect: Dialect::Html,
            is_block: true,
        };
        self.or_note(|figure| html.figure(figure))
    }

    /// The figure or its note as one line of HTML, for a place in a paragraph.
    pub fn inline_html(&self) -> String {
        self.or_note(|figure| Html::IN_A_PARAGRAPH.figure(figure))
    }

    /// The picture and its steps as one line of HTML, for a host that adds its own anchor and caption.
    pub fn picture_html(&self) -> String {
        self.or_note(|figure| Html::IN_A_PARAGRAPH.picture(figure))
    }

    /// The HTML of `picture_html`, for a host that sets the width: the picture fills the element that holds it.
    pub fn stretched_picture_html(&self) -> String {
        self.or_note(|figure| Html::IN_A_PARAGRAPH.stretched_picture(figure))
    }

    fn or_note(&self, write: impl FnOnce(&Figure) -> String) -> String {
        match &self.figure {
            Ok(figure) => write(figure),
            Err(problem) => Html::IN_A_PARAGRAPH.note(problem, &self.source),
        }
    }
}
