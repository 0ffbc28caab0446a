//! A diagram's source inside a picture that the editor saves, so that the file opens again as that diagram.
//!
//! It is a link's code between two markers: in a PNG's comment, or in the metadata of an SVG or of a page's SVG.

use crate::diagram::Diagram;
use crate::notation::link::code;
use crate::output::Format;
#[cfg(feature = "files")]
use crate::{limits::Limits, source::Result};

const OPENING: &str = "hexboard-source:";
/// No link's code holds this character.
const CLOSING: char = ';';

/// Makes the diagram's file in that format carry its source. Other formats than the three stay as they are.
pub(super) fn add_source(diagram: &mut Diagram, format: Format) {
    match format {
        Format::Svg | Format::Html => {}
        #[cfg(feature = "png")]
        Format::Png => {}
        _ => return,
    }
    let code = code::encode(&diagram.source_for(format));
    diagram.settled.look.metadata = Some(format!("{OPENING}{code}{CLOSING}"));
}

/// Gives `None` if the file carries no source.
#[cfg(feature = "files")]
pub(super) fn source_in(file: &[u8], limits: &Limits) -> Option<Result<String>> {
    let start = memchr::memmem::rfind(file, OPENING.as_bytes())? + OPENING.len();
    let length = memchr::memchr(CLOSING as u8, &file[start..])?;
    let code = String::from_utf8_lossy(&file[start..start + length]);
    Some(code::decode(&code, limits))
}
