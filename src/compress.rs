//! Deflate in one call. It goes straight to zlib-rs, whose output does not change with other crates' features.

use zlib_rs::{DeflateConfig, compress_bound, compress_slice};

/// By zlib's number for each.
#[derive(Clone, Copy)]
pub(crate) enum Wrapper {
    Zlib = 15,
    #[cfg(feature = "cli")]
    Gzip = 31,
}

pub(crate) fn deflated(bytes: &[u8], level: i32, wrapper: Wrapper) -> Vec<u8> {
    const GZIP_HEADER: usize = 18;
    let mut buffer = vec![0; compress_bound(bytes.len()) + GZIP_HEADER];
    let config = DeflateConfig {
        window_bits: wrapper as i32,
        ..DeflateConfig::new(level)
    };
    compress_slice(&mut buffer, bytes, config).0.to_vec()
}
