//! The tests that need only Rust. They are one program, since each program costs a link.

mod api;
mod authoring;
mod build;
mod check;
mod cli;
mod diagnostics;
mod editor;
mod encodings;
mod geometry;
mod library;
mod manual;
mod markup;
mod properties;
mod records;
mod references;
mod scan;
mod service;
#[path = "../support/mod.rs"]
mod support;
mod svg;
mod themes;
