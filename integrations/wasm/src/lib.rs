//! The WebAssembly module of the JavaScript and typst packages.
//!
//! Its functions follow the protocol of typst's plugins: each takes bytes, and gives bytes or an error. An error is a
//! [`Failure`] as JSON. Only those packages call them, so none of this is promised.

#![cfg(target_arch = "wasm32")]

#[cfg(feature = "auto")]
mod auto;
#[cfg(not(feature = "auto"))]
mod draw;
mod failure;
#[cfg(feature = "full")]
mod files;
#[cfg(feature = "full")]
mod game;
mod options;
#[cfg(feature = "full")]
mod page;

use wasm_minimal_protocol::wasm_func;

use crate::failure::Failure;

wasm_minimal_protocol::initiate_protocol!();

/// The figure and the problems of each part of a page, as JSON.
#[cfg(feature = "auto")]
#[wasm_func]
fn figures(request: &[u8]) -> Result<Vec<u8>, Failure> {
    let request: auto::Request = serde_json::from_slice(request)?;
    Ok(serde_json::to_vec(&request.answer()?)?)
}

/// One diagram's file, and then a line of JSON about it.
#[cfg(not(feature = "auto"))]
#[wasm_func]
fn draw(request: &[u8], source: &[u8], font: &[u8]) -> Result<Vec<u8>, Failure> {
    let request: draw::Request = serde_json::from_slice(request)?;
    request.answer(str::from_utf8(source)?, font)
}

/// One line of a diagram's game as JSON, or `null` if it has no game. The request is that of `draw`.
/// `branches` is a list that picks the line, or `null` for the one that the diagram shows.
#[cfg(feature = "full")]
#[wasm_func]
fn game(request: &[u8], source: &[u8], font: &[u8], branches: &[u8]) -> Result<Vec<u8>, Failure> {
    let request: draw::Request = serde_json::from_slice(request)?;
    let branches: Option<Vec<usize>> = serde_json::from_slice(branches)?;
    let diagram = request.diagram(str::from_utf8(source)?, font)?;
    let line = game::Line::of(&diagram, branches.as_deref());
    Ok(serde_json::to_vec(&line)?)
}

/// A page's [`page::Answer`] as JSON. `known` tells of the host's disk, and `contents` holds the files that it lists.
#[cfg(feature = "full")]
#[wasm_func]
fn page(request: &[u8], known: &[u8], contents: &[u8]) -> Result<Vec<u8>, Failure> {
    let request = serde_json::from_slice(request)?;
    let files = files::HostFiles::new(serde_json::from_slice(known)?, contents);
    Ok(serde_json::to_vec(&page::answer(&request, &files))?)
}

/// A file's text as UTF-8, whatever its encoding.
#[cfg(feature = "full")]
#[wasm_func]
fn decode(file: &[u8]) -> Vec<u8> {
    hexboard::decode(file.to_vec()).into_bytes()
}

#[cfg(feature = "full")]
#[wasm_func]
fn editor_ask(question: &[u8]) -> Result<Vec<u8>, Failure> {
    let question = str::from_utf8(question)?;
    Ok(hexboard::edit::ask(question, &hexboard::Options::new())?.into_bytes())
}

#[cfg(feature = "full")]
#[wasm_func]
fn editor_open(file: &[u8]) -> Vec<u8> {
    hexboard::edit::open(file.to_vec(), &hexboard::Options::new()).into_bytes()
}

#[cfg(feature = "full")]
#[wasm_func]
fn editor_save(question: &[u8]) -> Result<Vec<u8>, Failure> {
    let question = str::from_utf8(question)?;
    Ok(hexboard::edit::save(question, &hexboard::Options::new())?)
}
