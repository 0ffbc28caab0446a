//! From the argument of `render` or `link` to the diagrams that it holds.

pub(super) mod latex_paper;
pub(super) mod settings;
pub(super) mod site;
pub(super) mod streams;
pub(super) mod walk;

use std::io::IsTerminal;
use std::path::Path;

use crate::cli::arguments::flags::{InputArgs, OptionArgs};
use crate::cli::input::settings::Settings;
use crate::cli::input::streams::read_text;
use crate::cli::report::{self, Failure};
use crate::diagram::{DiagramText, Input};
use crate::files::{Files, WorkFolder, folder_of};
use crate::notation::{link, record};
use crate::options::OptionId;
use crate::source::{Diagnostic, Passage};

/// Whether an argument that names no file is a diagram's source rather than a mistyped name.
fn is_source(argument: &str) -> bool {
    let extension = Path::new(argument)
        .extension()
        .unwrap_or_default()
        .to_string_lossy();
    let names_a_file =
        !extension.is_empty() && extension.chars().all(|letter| letter.is_ascii_alphabetic());
    let is_words =
        argument.contains(char::is_whitespace) && (!names_a_file || record::is_game(argument));
    argument.contains(['<', '=', '\n'])
        || argument.starts_with("(;")
        || is_words
        || record::is_link(argument)
        || link::address_of(argument).is_some()
}

impl InputArgs {
    /// The file that the input is read from, if it is one.
    fn file(&self) -> Option<&Path> {
        self.input
            .as_deref()
            .map(Path::new)
            .filter(|path| *path != "-" && path.exists())
    }

    /// The folder in which the input's settings are looked for.
    fn folder(&self) -> &Path {
        self.file().map_or(Path::new("."), folder_of)
    }

    pub fn settings(&self, flags: &OptionArgs, files: &Files) -> Result<Settings, Failure> {
        let settings = Settings::with_flags(self.folder(), WorkFolder::Current, flags, files)?;
        settings.tell_notes();
        report::print_encodings(files);
        Ok(settings)
    }

    pub fn document(
        &self,
        flags: &OptionArgs,
        settings: &Settings,
        files: &Files,
    ) -> Result<Input, Failure> {
        if let Some(source) = self.source_in_argument() {
            let text = Passage::new("<argument>", source);
            return Ok(Input::new(&text, self.syntax.syntax.unwrap_or_default()));
        }
        let has_flag = |option| flags.given.iter().any(|flag| flag.option == option);
        let of_a_board = [
            OptionId::SIZE,
            OptionId::VALUES,
            OptionId::EXTENDS,
            OptionId::GAME,
        ];
        let flags_say_all = flags.values_file.is_some() || of_a_board.into_iter().any(has_flag);
        let path = match &self.input {
            Some(argument) => Path::new(argument),
            None if flags_say_all => return Ok(Input::without_text()),
            None if has_flag(OptionId::CONTENTS) || std::io::stdin().is_terminal() => {
                return Err(nothing_to_draw());
            }
            None => Path::new("-"),
        };
        let mut input = Input::new(&read_text(path, files)?, self.syntax.of(path));
        // What is piped in lies in no folder, so it can name no file.
        if self.file().is_some() {
            let root = settings.root_from(self.folder(), WorkFolder::Current)?;
            for source in &mut input.sources {
                if let DiagramText::Found(found) = source {
                    found.open_file(|name| root.open(name).map(|(_, text)| text));
                }
            }
        }
        report::print_encodings(files);
        Ok(input)
    }

    fn source_in_argument(&self) -> Option<&str> {
        let argument = self.input.as_ref()?.to_str()?;
        (self.file().is_none() && is_source(argument)).then_some(argument)
    }
}

fn nothing_to_draw() -> Failure {
    let hint = "give a file, - for standard input, or a size, as in --size 5 --contents \"R c3\"";
    Failure::Usage(Diagnostic::new("usage", "there is nothing to draw").with_hint(hint))
}
