//! The WebAssembly module of the JavaScript and typst packages.
//!
//! Its functions follow the protocol of typst's plugins: each takes bytes, and gives bytes or an error. An error is a
//! [`Problem`] as JSON. Only those packages call them, so none of this is promised.

#![cfg(target_arch = "wasm32")]

mod draw;
#[cfg(feature = "full")]
mod files;
#[cfg(feature = "full")]
mod page;
mod problem;

use wasm_minimal_protocol::wasm_func;

use crate::problem::Problem;

wasm_minimal_protocol::initiate_protocol!();

/// One diagram's file, and then a line of JSON about it.
#[wasm_func]
fn draw(request: &[u8], source: &[u8], font: &[u8]) -> Result<Vec<u8>, Problem> {
    let request: draw::Request = serde_json::from_slice(request)?;
    request.answer(str::from_utf8(source)?, font)
}

/// The figures of one page, as JSON. `contents` holds the files that the request lists, one after another.
#[cfg(feature = "full")]
#[wasm_func]
fn page(request: &[u8], contents: &[u8]) -> Result<Vec<u8>, Problem> {
    let request: page::Request = serde_json::from_slice(request)?;
    Ok(serde_json::to_vec(&request.answer(contents))?)
}

#[cfg(feature = "full")]
#[wasm_func]
fn editor_ask(question: &[u8]) -> Result<Vec<u8>, Problem> {
    let options = hexboard::Options::new();
    let question = hexboard::edit::Question::from_json(str::from_utf8(question)?)?;
    Ok(question.answer(&options).to_json(&options).into_bytes())
}

#[cfg(feature = "full")]
#[wasm_func]
fn editor_open(file: &[u8]) -> Vec<u8> {
    hexboard::edit::open(file.to_vec(), &hexboard::Options::new()).into_bytes()
}

#[cfg(feature = "full")]
#[wasm_func]
fn editor_save(question: &[u8]) -> Result<Vec<u8>, Problem> {
    let question = str::from_utf8(question)?;
    Ok(hexboard::edit::save(question, &hexboard::Options::new())?)
}
