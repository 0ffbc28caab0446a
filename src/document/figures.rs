//! A page's figures one by one, for a plugin that puts them into its host's own tree.

use std::collections::BTreeMap;
use std::ops::Range;

use super::figure::{Figure, FigureMaker, Images, Outcome};
use super::html::{Dialect, Html};
use crate::diagram::{DiagramText, Series};
use crate::options::Options;
use crate::scan::{self, HostAttribute, Syntax};
use crate::source::{Diagnostic, Passage, Result};

/// Draws the diagrams of one page, in order, so that each can extend those before it.
///
/// ```
/// use hexboard::{Figures, Images, Options};
/// let mut figures = Figures::new(&Images::Inline, &Options::new());
/// figures.draw("size=3 contents='R b2'", &[("id", "start")]);
/// let next = figures.draw("contents='B a1'", &[("extends", "start")]);
/// assert!(next.problems().is_empty() && next.block_html().starts_with("<figure"));
/// ```
pub struct Figures {
    images: Images,
    options: Options,
    series: Series,
    files: BTreeMap<String, Vec<u8>>,
}

impl Figures {
    /// For a page that has no diagram yet.
    pub fn new(images: &Images, options: &Options) -> Self {
        Self {
            images: images.clone(),
            options: options.clone(),
            series: Series::default(),
            files: BTreeMap::new(),
        }
    }

    /// Draws any source of one diagram. `attributes` are options that the host gives it, which count as its own.
    ///
    /// A problem with an attribute has that attribute's name as its [`file`](Diagnostic::file).
    pub fn draw(&mut self, source: &str, attributes: &[(&str, &str)]) -> PageFigure {
        let attribute = |&(name, value): &(&str, &str)| HostAttribute {
            name: Passage::new(name, name),
            value: Passage::new(name, value),
        };
        let attributes: Vec<HostAttribute> = attributes.iter().map(attribute).collect();
        let source = DiagramText::block(self.options.passage(source));
        self.draw_text(&source, &attributes)
    }

    /// Draws each tag and fence in a part of the page, and gives the bytes of `text` that it replaces.
    ///
    /// A slip that is no diagram, such as a misspelt tag, has no bytes to replace but only a problem to tell.
    pub fn draw_all(
        &mut self,
        text: &str,
        syntax: Syntax,
    ) -> Vec<(Option<Range<usize>>, PageFigure)> {
        let text = self.options.passage(text);
        let mut drawn = Vec::new();
        for mut found in scan::plain(&text, syntax) {
            if let Some(header) = &mut found.header {
                header.make_caption_plain();
            }
            let span = found.is_diagram().then(|| text.range_of(&found.whole));
            drawn.push((span, self.draw_text(&DiagramText::Found(found), &[])));
        }
        drawn
    }

    /// The `<script>` element that a page needs once, after its last figure that [has steps](Figure::has_steps).
    pub fn script(&mut self) -> String {
        FigureMaker::in_memory(&self.images, &mut self.files, |maker| maker.script())
    }

    /// The files that have been made since the last call, by name. Only [`Images::Files`] makes any.
    pub fn take_files(&mut self) -> BTreeMap<String, Vec<u8>> {
        std::mem::take(&mut self.files)
    }

    fn draw_text(&mut self, source: &DiagramText, attributes: &[HostAttribute]) -> PageFigure {
        let source = source.resolved_with(attributes, &mut self.series, &self.options);
        let Outcome { figure, problems } =
            FigureMaker::in_memory(&self.images, &mut self.files, |maker| {
                maker.make(&source, &self.options)
            });
        PageFigure {
            source,
            figure,
            problems: Diagnostic::flattened(&problems),
        }
    }
}

/// What stands on a page in place of one diagram: its figure, or a note that says why there is none.
pub struct PageFigure {
    source: DiagramText,
    figure: Result<Figure>,
    problems: Vec<Diagnostic>,
}

impl PageFigure {
    /// The figure, or why the diagram is bad.
    pub fn figure(&self) -> Result<&Figure, &Diagnostic> {
        self.figure.as_ref()
    }

    /// What to tell the author. They are errors only under `strict`, and the build should then fail.
    pub fn problems(&self) -> &[Diagnostic] {
        &self.problems
    }

    /// All of it as one line of HTML, for a place where a block may stand.
    pub fn block_html(&self) -> String {
        let html = Html {
            dialect: Dialect::Html,
            is_block: true,
        };
        self.or_note(|figure| html.figure(figure))
    }

    /// All of it as one line of HTML, for a place in a paragraph.
    pub fn inline_html(&self) -> String {
        self.or_note(|figure| Html::IN_A_PARAGRAPH.figure(figure))
    }

    /// The picture and its steps as one line of HTML, for a host that adds its own anchor and caption.
    pub fn picture_html(&self) -> String {
        self.or_note(|figure| Html::IN_A_PARAGRAPH.picture(figure))
    }

    /// As `picture_html`, for a host that sets the width: the picture fills the element that holds it.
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
