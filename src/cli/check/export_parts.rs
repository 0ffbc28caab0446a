//! Cuts a wiki's export into parts as it is read, so that one of any size needs little memory.

use std::io::{self, Read};

use memchr::memmem::rfind;

use crate::files::LARGEST_DOCUMENT;

/// About how long a part is.
pub(super) const PART_BYTES: u64 = 1 << 20;
/// A part can end after one of these.
const ENDINGS: [&[u8]; 3] = [b"</revision>", b"</page>", b"</logitem>"];
/// What stands between such a pair is text, even if it looks like an ending.
const QUOTES: [(&[u8], &[u8]); 2] = [(b"<![CDATA[", b"]]>"), (b"<!--", b"-->")];

pub(super) struct Parts<R> {
    pub reader: R,
    /// What has been read, and is in no part yet.
    pub waiting: Vec<u8>,
}

impl<R: Read> Parts<R> {
    /// The next part, which is empty at the end of the file.
    pub fn next_part(&mut self) -> io::Result<Vec<u8>> {
        loop {
            // Doubling keeps the searches short, where no ending comes for a long time.
            let wanted = PART_BYTES.max(self.waiting.len() as u64);
            self.waiting.reserve_exact(wanted as usize);
            let mut more = self.reader.by_ref().take(wanted);
            if more.read_to_end(&mut self.waiting)? == 0 {
                return Ok(std::mem::take(&mut self.waiting));
            }
            if let Some(end) = last_ending(&self.waiting) {
                let rest = self.waiting.split_off(end);
                return Ok(std::mem::replace(&mut self.waiting, rest));
            }
            if self.waiting.len() as u64 > LARGEST_DOCUMENT {
                return Err(io::ErrorKind::FileTooLarge.into());
            }
        }
    }
}

/// Where the last whole revision or page in `bytes` ends.
fn last_ending(bytes: &[u8]) -> Option<usize> {
    let end = ENDINGS
        .iter()
        .find_map(|ending| Some(rfind(bytes, ending)? + ending.len()))?;
    let is_quoted = |(opening, closing): &(&[u8], &[u8])| {
        let last_opening = memchr::memmem::find_iter(&bytes[..end], opening).last();
        let is_open = |start: usize| memchr::memmem::find(&bytes[start..end], closing).is_none();
        // An opening that stays open for many parts is damage, and quotes nothing.
        last_opening.is_some_and(|start| is_open(start) && end - start < 4 * PART_BYTES as usize)
    };
    (!QUOTES.iter().any(is_quoted)).then_some(end)
}
