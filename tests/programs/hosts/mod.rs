//! Builds the samples with each documentation tool.

mod hugo;
mod latex;
mod mdbook;
mod mediawiki;
mod mkdocs;
mod pandoc;
pub mod samples;
mod sphinx;
