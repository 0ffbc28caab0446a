//! What the editor page asks for, and what it is told. Not part of the library's promised API.
//!
//! The page has three calls: [`ask`], `open` and [`save`]. The service and the WebAssembly module both
//! pass them on to here. Opening a file needs the feature `files`, for its encoding.

mod answer;
mod branching;
mod carried;
mod change;
mod diagrams;
mod draft;
mod export;
mod home;
#[cfg(feature = "files")]
mod import;
mod lines;
mod move_list;
mod painting;
mod question;
mod request;
mod stepping;
mod stroke;
mod switches;
mod view;

pub use export::save;
#[cfg(feature = "files")]
pub use import::open;
pub use question::ask;
