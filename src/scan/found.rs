//! A diagram as it stands in a document, before it is read.

use super::header::Header;
use super::mistake::{Mistake, MistakeKind};
use crate::source::{Passage, Result};

/// A diagram and its place.
#[derive(Clone)]
pub(crate) struct Found {
    pub form: Form,
    /// The diagram's whole text, from the first `<` or the opening fence.
    pub whole: Passage,
    /// The mistakes near it, which become its warnings.
    pub mistakes: Vec<Mistake>,
    /// What the page says of the diagram outside its text. It is boxed, since few diagrams have one.
    pub header: Option<Box<Header>>,
}

impl Found {
    pub fn new(form: Form, whole: Passage) -> Self {
        Self {
            form,
            whole,
            mistakes: Vec::new(),
            header: None,
        }
    }

    /// A block of which the host has handed over only the content.
    pub fn block(content: Passage) -> Self {
        Self::new(Form::Block(content.clone()), content)
    }

    /// A block with its header. Where that names a file, the block's `body` holds options.
    pub fn with_header(body: Passage, whole: Passage, header: Header) -> Self {
        let form = match &header.file {
            Some(name) => Form::file(name, &body),
            None => Form::Block(body),
        };
        Self {
            header: Some(Box::new(header)),
            ..Self::new(form, whole)
        }
    }

    /// The mistake at the end of an XML document that lacks its last end tag.
    pub(super) fn cut_short(document: &Passage) -> Self {
        let end = document.trim_end().len();
        let last_character = document.slice(document.floor_char_boundary(end - 1)..end);
        Self::new(Form::Mistake(MistakeKind::CutShort), last_character)
    }

    /// The mistake that this is, if it is no diagram.
    fn as_mistake(&self) -> Option<Mistake> {
        let Form::Mistake(kind) = self.form else {
            return None;
        };
        Some(Mistake {
            kind,
            place: self.whole.clone(),
        })
    }

    /// Adds to what its header says.
    #[cfg(feature = "files")]
    pub fn change_header(&mut self, change: impl FnOnce(&mut Header)) {
        let header = self.header.get_or_insert_default();
        change(header);
        if let (Some(name), Form::Block(body)) = (&header.file, &self.form) {
            self.form = Form::file(name, body);
        }
    }

    /// Gets the file that it names, if any, from `open`.
    pub fn open_file(&mut self, open: impl FnOnce(&Passage) -> Result<Passage>) {
        if let Form::File { name, contents, .. } = &mut self.form {
            *contents = Some(open(name));
        }
    }

    pub fn is_diagram(&self) -> bool {
        !self.is_mistake() && !self.is_reference()
    }

    pub fn is_reference(&self) -> bool {
        matches!(self.form, Form::Reference { .. })
    }

    /// Whether it is only a mistake to report, so that its text stays in the document.
    pub fn is_mistake(&self) -> bool {
        matches!(self.form, Form::Mistake(_))
    }
}

impl From<Mistake> for Found {
    fn from(mistake: Mistake) -> Self {
        Self::new(Form::Mistake(mistake.kind), mistake.place)
    }
}

/// Gives each mistake to the diagram before it, or else to the first, so that only diagrams have numbers.
/// Where there is no diagram the mistakes stay, and are errors when they are read.
pub(super) fn with_mistakes_attached(found: Vec<Found>) -> Vec<Found> {
    if !found.iter().any(Found::is_diagram) || !found.iter().any(Found::is_mistake) {
        return found;
    }
    let mut diagrams: Vec<Found> = Vec::new();
    let mut before_the_first = Vec::new();
    for mut next in found {
        match (next.as_mistake(), diagrams.last_mut()) {
            (Some(mistake), Some(diagram)) => diagram.mistakes.push(mistake),
            (Some(mistake), None) => before_the_first.push(mistake),
            (None, _) => {
                next.mistakes.splice(..0, before_the_first.drain(..));
                diagrams.push(next);
            }
        }
    }
    diagrams
}

/// How a diagram is written.
#[derive(Clone)]
pub(crate) enum Form {
    /// `<hexboard attributes>body</hexboard>`, where a body is a mistake.
    Tag {
        attributes: Passage,
        body: Option<Passage>,
    },
    /// `<hex attributes>body</hex>`.
    OldTag { attributes: Passage, body: Passage },
    /// A block whose body is any diagram source.
    Block(Passage),
    /// A host's own way to name a file that holds any diagram source.
    File {
        name: Passage,
        /// Attributes that beat the file's.
        options: Passage,
        /// The file's text, once the page's root has been asked for it.
        contents: Option<Result<Passage>>,
    },
    /// No diagram, but words that point at one, as in `<hexref attributes>body</hexref>`.
    Reference { attributes: Passage, body: Passage },
    /// A line in a block that the page's host replaces with other text before it hands the block over.
    Include(Passage),
    /// An opening that lacks this ending.
    Unclosed(&'static str),
    /// No diagram, but a mistake to report. Its text stays in the document.
    Mistake(MistakeKind),
}

impl Form {
    fn file(name: &Passage, options: &Passage) -> Self {
        Self::File {
            name: name.clone(),
            options: options.clone(),
            contents: None,
        }
    }
}
