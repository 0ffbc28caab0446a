//! What the editor page asks for, and what it is told. Not part of the library's promised API.
//!
//! The page has three calls: [`Question::answer`], `open` and [`save`]. The service and the WebAssembly module both
//! pass them on to here. Opening a file needs the feature `files`, for its encoding.

mod carried;
mod change;
mod diagrams;
mod draft;
mod export;
#[cfg(feature = "files")]
mod import;
mod lines;
mod painting;
mod question;
mod request;
mod stepping;
mod stroke;
mod switches;
mod view;

#[cfg(feature = "cli")]
pub(crate) use export::Export;
pub use export::save;
#[cfg(feature = "files")]
pub use import::open;
#[cfg(feature = "cli")]
pub(crate) use import::{question_about, refusal_json};
pub use question::{Answer, Question};
#[cfg(feature = "cli")]
pub(crate) use request::from_json;
