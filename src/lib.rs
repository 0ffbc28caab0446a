//! Draws diagrams of the board game Hex from HexWiki's markup, or from game records.
//!
//! ```
//! let options = hexboard::Options::new().with("orientation", "diamond")?;
//! let diagram = hexboard::parse(r#"<hexboard size="5x5" contents="R 1:c3 B 2:d4 z9"/>"#)?;
//! let picture = diagram.to_svg(&options)?;
//!
//! assert!(picture.data.starts_with("<svg") && picture.width > picture.height);
//! assert_eq!(picture.warnings[0].message(), "`z9` is off the board");
//! # Ok::<(), hexboard::Diagnostic>(())
//! ```
//!
//! [`to_svg`] does both steps in one call, and [`Diagram::render`] writes any [`Format`]. [`parse_all`] reads a whole
//! document, [`rewrite`] puts pictures into one, and [`Figures`] serves a plugin that finds the diagrams itself.
//! A [`Board`] can be built and inspected in code, a [`Game`] gives
//! the position at any move, and a [`Layout`] tells where a picture has its cells. The crate's `docs/` folder describes
//! the markup, the options and themes.
//!
//! # Features
//!
//! With default features off, the crate writes SVG, HTML, JSON, tags and text.
//!
//! | feature | adds |
//! |---|---|
//! | `png` | PNG |
//! | `gif` | animated GIF, and PNG |
//! | `pdf` | PDF |
//! | `files` | `Settings`, which reads `hexboard.toml` and theme files; `page::Request`, for plugins; and `decode` for a file's encoding |
//! | `cli` (default) | the programs with the HTTP service, and all of the above |

// The programs use all that is here, so their build finds the dead code. No other part of the library knows of them.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

mod board;
mod cancel;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
mod compress;
mod diagram;
mod drawing;
#[doc(hidden)]
pub mod edit;
#[cfg(feature = "files")]
mod files;
mod font;
#[cfg(fuzzing)]
pub mod fuzzing;
mod game;
mod limits;
mod notation;
mod options;
mod output;
pub mod page;
mod render;
mod scan;
#[cfg(feature = "cli")]
mod server;
#[cfg(feature = "files")]
mod settings;
mod source;
mod theme;

pub use board::{Board, BoardShape, Cell, Label, Line, Player, Shade, Side, Spot};
pub use cancel::{Usage, watched};
pub use diagram::Diagram;
pub use game::{Action, Details, Fork, Game, Move, Quality, Swap};
pub use limits::{Audience, Limits};
pub use options::{Options, Orientation};
pub use output::Format;
pub use page::{Figure, Figures, Images, PageFigure, Rewritten, rewrite};
#[cfg(feature = "png")]
pub use render::to_png;
pub use render::{Diagrams, Layout, Picture, parse, parse_all, parse_with, to_svg};
pub use scan::Syntax;
pub use source::{Diagnostic, Problem, Result, Severity};
pub use theme::{Colors, Theme};
#[cfg(feature = "files")]
pub use {
    files::{FileFacts, FileSystem, Files},
    notation::file_text::decode,
    settings::Settings,
};

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct ReadmeExamples;

#[cfg(doctest)]
#[doc = include_str!("../docs/library.md")]
struct ManualExamples;
