//! Builds the samples with each documentation tool.

mod hugo;
mod latex;
mod mdbook;
mod mediawiki;
mod pandoc;
pub mod samples;
