//! The tests that need only Rust. They are one program, since each program costs a link.
//! A module or a test names the features that it needs, so that the rest run without them.

#[path = "../support/mod.rs"]
mod support;

mod annotating;
#[cfg(all(feature = "gif", feature = "pdf"))]
mod api;
mod authoring;
#[cfg(feature = "cli")]
mod book;
#[cfg(feature = "cli")]
mod build;
#[cfg(feature = "cli")]
mod check;
#[cfg(feature = "cli")]
mod cli;
#[cfg(feature = "png")]
mod contrast;
#[cfg(feature = "gif")]
mod costly;
mod diagnostics;
#[cfg(feature = "cli")]
mod editor;
#[cfg(feature = "cli")]
mod encodings;
#[cfg(feature = "cli")]
mod fonts;
#[cfg(feature = "gif")]
mod formats_agree;
#[cfg(feature = "png")]
mod geometry;
#[cfg(feature = "gif")]
mod gif;
#[cfg(feature = "cli")]
mod headers;
#[cfg(feature = "gif")]
mod heat_maps;
mod json;
#[cfg(feature = "png")]
mod labels;
#[cfg(feature = "png")]
mod layout;
mod library;
#[cfg(feature = "gif")]
mod lines;
mod links;
#[cfg(feature = "cli")]
mod load;
#[cfg(feature = "cli")]
mod looks;
#[cfg(feature = "cli")]
mod manual;
mod markup;
#[cfg(feature = "cli")]
mod mistakes;
mod other_programs;
#[cfg(all(feature = "cli", unix))]
mod overwriting;
#[cfg(feature = "cli")]
mod pages;
#[cfg(feature = "png")]
mod palettes;
#[cfg(feature = "pdf")]
mod pdf;
mod plugins;
mod properties;
#[cfg(feature = "cli")]
mod prose;
mod random_games;
#[cfg(all(feature = "cli", unix))]
mod random_trees;
mod records;
#[cfg(feature = "png")]
mod references;
#[cfg(feature = "cli")]
mod released;
#[cfg(feature = "png")]
mod resolution;
#[cfg(all(feature = "cli", unix))]
mod root;
mod scan;
mod series;
#[cfg(feature = "cli")]
mod service;
#[cfg(feature = "cli")]
mod settings;
#[cfg(feature = "png")]
mod shapes;
#[cfg(feature = "cli")]
mod spans;
mod steps;
mod svg;
mod text;
mod themes;
mod timeline;
mod trees;
mod typed_games;
mod values;
#[cfg(feature = "cli")]
mod values_files;
mod values_from_programs;
#[cfg(feature = "cli")]
mod watching;
