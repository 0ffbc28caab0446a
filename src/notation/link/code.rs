//! Link codes: a diagram's source as UTF-8, zlib-compressed, in URL-safe base64.
//!
//! Links are pasted into wikis for good, so what decodes today must always decode.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use zlib_rs::{Inflate, InflateFlush, Status};

use crate::compress::deflated;
use crate::limits::Limits;
use crate::source::{Diagnostic, Result};

pub(crate) fn encode(source: &str) -> String {
    URL_SAFE_NO_PAD.encode(deflated(source.as_bytes(), 9))
}

/// Where the service that `base` names draws `source`.
pub(crate) fn address(base: &str, source: &str, extension: &str) -> String {
    let base = base.trim_end_matches('/');
    format!("{base}/d/{}.{extension}", encode(source))
}

/// The source that `code` holds. Inflating stops at the limit on a source.
pub(crate) fn decode(code: &str, limits: &Limits) -> Result<String> {
    let damaged = |cause: &str| {
        Diagnostic::new("bad-link", format!("the link is damaged: {cause}"))
            .with_hint("copy it again, whole; its code is base64url of the zlib-compressed source")
    };
    let packed = URL_SAFE_NO_PAD
        .decode(code.trim_end_matches('='))
        .map_err(|_| damaged("its code is not base64url"))?;
    let mut inflater = Inflate::new(true, 15);
    let mut source = Vec::new();
    loop {
        let read = inflater.total_in() as usize;
        let written = inflater.total_out() as usize;
        // One byte more than the limit is enough to tell that it is passed.
        source.resize(
            (written * 2)
                .max(2048)
                .min(limits.max_source.saturating_add(1)),
            0,
        );
        let status = inflater.decompress(
            &packed[read..],
            &mut source[written..],
            InflateFlush::NoFlush,
        );
        let status = status.map_err(|_| damaged("its code is not zlib data"))?;
        let length = inflater.total_out() as usize;
        limits.check_inflated(length)?;
        if status == Status::StreamEnd {
            let text = String::from_utf8_lossy(&source[..length]);
            return Ok(text.trim_start_matches('\u{feff}').into());
        }
        if length < source.len() {
            return Err(damaged("it is cut short"));
        }
    }
}
