//! Figures for the `hexdiagram` environment. Each is a small file named by the MD5 of the environment's text,
//! which TeX can work out too, and so needs no shell escape.

use std::collections::HashMap;
use std::fmt::Write;

use md5::{Digest, Md5};

use super::figure::{Figure, Image, Store};
use crate::diagram::DiagramText;
use crate::notation::markup::written_value;
use crate::options::{Float, OptionId};
use crate::scan::{Form, as_tex_reads};
use crate::source::{Diagnostic, Result};

/// The figures of one file so far.
///
/// Two files may have the same text with `extends`, and different bases. So each figure with an id leaves TeX a key that
/// stands for all that it was made from, and the file of a text with `extends` only leads on to one named by that key.
#[derive(Default)]
pub(super) struct Figures {
    keys_by_id: HashMap<String, String>,
}

impl Figures {
    pub fn store(
        &mut self,
        source: &DiagramText,
        figure: Result<&Figure, &Diagnostic>,
        store: Store<'_>,
    ) -> Result<()> {
        let DiagramText::Found(found) = source else {
            return Ok(());
        };
        let Some(words) = as_tex_reads(found) else {
            return Ok(());
        };
        let attributes = match &found.form {
            Form::File { options, .. } => options,
            _ => words.as_str(),
        };
        let Some(mut command) = command(figure, &words) else {
            return Ok(());
        };
        let mut name = md5(&words);
        if let Some(base) = written_value(attributes, OptionId::EXTENDS) {
            store(&format!("{name}.tex"), lookup(&name, base).as_bytes())?;
            name.push('-');
            name += self.keys_by_id.get(base).map_or("", String::as_str);
        }
        if let Some(id) = written_value(attributes, OptionId::ID) {
            let key = md5(&name);
            let definition = format!(
                "\\expandafter\\gdef\\csname {}\\endcsname{{{key}}}%\n",
                key_macro(id)
            );
            command.insert_str(0, &definition);
            self.keys_by_id.insert(id.into(), key);
        }
        store(&format!("{name}.tex"), command.as_bytes())
    }
}

pub(crate) fn md5(text: &str) -> String {
    Md5::digest(text)
        .iter()
        .fold(String::new(), |mut digits, byte| {
            _ = write!(digits, "{byte:02X}");
            digits
        })
}

/// Hashed, since an id may have letters that TeX cannot take in a name.
fn key_macro(id: &str) -> String {
    format!("hexboard@{}", md5(id))
}

/// Reads the figure that the text `name` gives with the key of `base`. A name under `[sources]` has no key.
fn lookup(name: &str, base: &str) -> String {
    let key_macro = key_macro(base);
    let key = format!("\\ifcsname {key_macro}\\endcsname\\csname {key_macro}\\endcsname\\fi");
    let note = "\\hexboardnote{run \\texttt{hexboard build} to draw this diagram}{}";
    format!(
        "\\edef\\hexboardfile{{\\hexboardfolder/{name}-{key}.tex}}%\n\\InputIfFileExists{{\\hexboardfile}}{{}}{{{note}}}%\n"
    )
}

fn command(figure: Result<&Figure, &Diagnostic>, words: &str) -> Option<String> {
    let command = match figure {
        Ok(Figure {
            image: Image::File { name, .. },
            float,
            id,
            caption,
            has_exact_cells,
            ..
        }) => {
            let place = float.map_or("block", Float::name);
            let id = id.as_deref().unwrap_or_default();
            let caption = escaped(caption.as_deref().unwrap_or_default());
            // By `\csname`, which does nothing in a copy of the package that lacks the command.
            let exact = if *has_exact_cells {
                "\\csname hexboard@exact\\endcsname"
            } else {
                ""
            };
            format!("{exact}\\hexboardfigure{{{name}}}{{{place}}}{{{id}}}{{{caption}}}%\n")
        }
        Ok(_) => return None,
        Err(problem) => {
            // pdfTeX stops at a character that its fonts lack, and a note must never stop it.
            let plain =
                |text: &str| escaped(&text.replace(|character: char| !character.is_ascii(), "?"));
            format!(
                "\\hexboardnote{{{}}}{{{}}}%\n",
                plain(&problem.sentence()),
                plain(words)
            )
        }
    };
    Some(command)
}

fn escaped(text: &str) -> String {
    text.chars().fold(String::new(), |mut escaped, character| {
        _ = match character {
            '#' | '$' | '%' | '&' | '_' | '{' | '}' => write!(escaped, "\\{character}"),
            '\\' => write!(escaped, "\\textbackslash{{}}"),
            '~' => write!(escaped, "\\textasciitilde{{}}"),
            '^' => write!(escaped, "\\textasciicircum{{}}"),
            '<' => write!(escaped, "\\textless{{}}"),
            '>' => write!(escaped, "\\textgreater{{}}"),
            '|' => write!(escaped, "\\textbar{{}}"),
            _ if character.is_control() => write!(escaped, " "),
            _ => write!(escaped, "{character}"),
        };
        escaped
    })
}
