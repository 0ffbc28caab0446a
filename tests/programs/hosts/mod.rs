//! Builds the samples with each documentation tool.

mod hugo;
mod latex;
mod mdbook;
mod mediawiki;
mod mediawiki_in_a_browser;
mod pandoc;
mod pandoc_formats;
mod quarto;
pub mod samples;
