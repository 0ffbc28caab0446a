//! A zlib stream in one call. It goes straight to zlib-rs, whose output does not change with other crates' features.

use zlib_rs::{DeflateConfig, compress_bound, compress_slice};

pub(crate) fn deflated(bytes: &[u8], level: i32) -> Vec<u8> {
    let mut buffer = vec![0; compress_bound(bytes.len())];
    let (written, _) = compress_slice(&mut buffer, bytes, DeflateConfig::new(level));
    written.to_vec()
}
