//! A diagram's source inside a picture that the editor saves, so that the file opens again as that diagram.
//!
//! It is a link's code between two markers: in a PNG's comment, or in an SVG's metadata.

use crate::diagram::Diagram;
use crate::limits::Limits;
use crate::notation::link::code;
use crate::output::Format;
use crate::source::Result;

const OPENING: &str = "hexboard-source:";
/// No code holds it.
const CLOSING: char = ';';

/// Other formats stay as they are.
pub(super) fn with_source(mut file: Vec<u8>, format: Format, diagram: &Diagram) -> Vec<u8> {
    let marked = || {
        format!(
            "{OPENING}{}{CLOSING}",
            code::encode(&diagram.picture_source())
        )
    };
    let (ending, addition) = match format {
        Format::Svg => (
            b"</svg>".as_slice(),
            format!("<metadata>{}</metadata>", marked()).into_bytes(),
        ),
        #[cfg(feature = "png")]
        Format::Png => (b"\0\0\0\0IEND".as_slice(), png_comment(&marked())),
        _ => return file,
    };
    if let Some(end) = memchr::memmem::rfind(&file, ending) {
        file.splice(end..end, addition);
    }
    file
}

/// A chunk is the length of its data, its type, the data, and a checksum of those two.
#[cfg(feature = "png")]
fn png_comment(text: &str) -> Vec<u8> {
    let data = format!("Comment\0{text}");
    let checked = format!("tEXt{data}");
    let mut chunk = (data.len() as u32).to_be_bytes().to_vec();
    chunk.extend(checked.bytes());
    chunk.extend(zlib_rs::crc32::crc32(0, checked.as_bytes()).to_be_bytes());
    chunk
}

/// `None` if the file carries none.
pub(super) fn source_in(file: &[u8], limits: &Limits) -> Option<Result<String>> {
    let start = memchr::memmem::rfind(file, OPENING.as_bytes())? + OPENING.len();
    let length = memchr::memchr(CLOSING as u8, &file[start..])?;
    let code = String::from_utf8_lossy(&file[start..start + length]);
    Some(code::decode(&code, limits))
}
