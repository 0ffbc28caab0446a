//! From a command's arguments to a document and its options.

use std::io::IsTerminal;
use std::path::Path;

use super::args::{InputArgs, OptionArgs, SyntaxArg};
use super::files::{self, folder_of};
use super::report::Failure;
use super::settings::{Settings, load_theme};
use crate::diagram::Input;
use crate::notation::record;
use crate::options::Options;
use crate::scan::Syntax;
use crate::source::{Diagnostic, Passage, Result, decode};

pub(super) const STANDARD_INPUT: &str = "<stdin>";

/// By a `--syntax` value or a file's extension.
pub(super) fn syntax_named(name: &str) -> Syntax {
    match name.to_ascii_lowercase().as_str() {
        "markdown" | "md" | "mdx" | "mkd" | "mdown" | "qmd" | "rmd" => Syntax::Markdown,
        "wikitext" | "wiki" | "mediawiki" | "mw" => Syntax::Wikitext,
        "html" | "htm" | "xhtml" => Syntax::Html,
        "latex" | "tex" | "ltx" => Syntax::Latex,
        _ => Syntax::Unknown,
    }
}

pub(super) fn syntax_of(path: &Path) -> Syntax {
    syntax_named(&path.extension().unwrap_or_default().to_string_lossy())
}

impl SyntaxArg {
    pub fn of(self, path: &Path) -> Syntax {
        self.syntax.unwrap_or_else(|| syntax_of(path))
    }
}

pub(super) fn read_text(path: &Path) -> Result<Passage> {
    if path == "-" {
        return Ok(Passage::new(
            STANDARD_INPUT,
            decode(files::read_standard_input()?),
        ));
    }
    Ok(Passage::new(
        path.display().to_string(),
        decode(files::read(path)?),
    ))
}

/// Whether an argument that names no file is a diagram's source rather than a mistyped name.
fn is_source(argument: &str) -> bool {
    let extension = Path::new(argument)
        .extension()
        .unwrap_or_default()
        .to_string_lossy();
    let names_a_file =
        !extension.is_empty() && extension.chars().all(|letter| letter.is_ascii_alphabetic());
    let is_words = argument.contains(char::is_whitespace)
        && (!names_a_file || !record::find(&Passage::new("", argument)).is_empty());
    argument.contains(['<', '=', '\n'])
        || argument.starts_with("(;")
        || is_words
        || record::is_link(argument)
}

impl InputArgs {
    /// The file that the input is read from, if it is one.
    pub fn file(&self) -> Option<&Path> {
        self.input
            .as_deref()
            .map(Path::new)
            .filter(|path| *path != "-" && path.exists())
    }

    /// Where its settings are looked for.
    pub fn folder(&self) -> &Path {
        self.file().map_or(Path::new("."), folder_of)
    }

    pub fn document(&self, options: &OptionArgs) -> Result<Input, Failure> {
        let path = match &self.input {
            Some(input) => Path::new(input),
            None if options
                .given
                .0
                .iter()
                .any(|(spec, _)| matches!(spec.name, "size" | "game")) =>
            {
                return Ok(Input::without_text());
            }
            None if !std::io::stdin().is_terminal()
                && options
                    .given
                    .0
                    .iter()
                    .all(|(spec, _)| spec.name != "contents") =>
            {
                Path::new("-")
            }
            None => {
                return Err(Failure::Usage(Diagnostic::new("usage", "there is nothing to draw").with_hint(
                    "give a file, - for standard input, or a size, as in --size 5 --contents \"R c3\"",
                )));
            }
        };
        Ok(
            match path
                .to_str()
                .filter(|argument| self.file().is_none() && is_source(argument))
            {
                Some(source) => Input::new(
                    &Passage::new("<argument>", source),
                    self.syntax.syntax.unwrap_or_default(),
                ),
                None => Input::new(&read_text(path)?, self.syntax.of(path)),
            },
        )
    }
}

impl OptionArgs {
    /// The settings that hold in `folder`, with the flags on top.
    pub fn settings(&self, folder: &Path) -> Result<Settings, Failure> {
        let mut settings = Settings::nearest(folder)?;
        let limits = self.limits.over(settings.options.limits());
        settings.options = settings.options.with_limits(limits);
        if self.defaults {
            settings.options.start_stronger_defaults();
        }
        for (spec, value) in &self.given.0 {
            let value = Passage::new(format!("--{}", spec.name), value);
            load_theme(&mut settings.options, spec, &value, Path::new("."))?;
            let set = if self.defaults {
                Options::set_default
            } else {
                Options::set
            };
            set(&mut settings.options, spec, &value).map_err(Failure::Usage)?;
        }
        Ok(settings)
    }
}
