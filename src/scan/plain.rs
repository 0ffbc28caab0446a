//! Diagrams that are not escaped.

use super::found::Found;
use super::syntax::Syntax;
use super::{latex, markdown, tags};
use crate::source::Passage;

/// The diagrams that are written out plainly and the slips between them, in order.
pub(crate) fn plain(text: &Passage, syntax: Syntax) -> Vec<Found> {
    if syntax == Syntax::Latex {
        return latex::find(text);
    }
    let code = markdown::code(text, syntax);
    tags::find(text, syntax, code)
}
