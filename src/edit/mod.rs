//! What the editor page asks for, and what it is told. Not part of the library's promised API.

mod export;
mod import;
mod question;
mod request;
mod source;
mod stroke;
mod view;

#[cfg(feature = "cli")]
pub(crate) use export::Export;
pub use export::save;
pub use import::open;
pub use question::{Answer, Question};
#[cfg(feature = "cli")]
pub(crate) use request::from_json;
