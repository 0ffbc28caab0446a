//! A diagram as it stands in a document, before it is read.

use crate::source::Passage;

/// A diagram and its place.
#[derive(Clone)]
pub(crate) struct Found {
    pub form: Form,
    /// All of it, from the first `<` or the opening fence.
    pub whole: Passage,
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
    /// An opening that lacks this ending.
    Unclosed(&'static str),
}
