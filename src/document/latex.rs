//! Figures for the `hexdiagram` environment. Each is a small file named by the MD5 of the environment's text,
//! which TeX can work out too, and so needs no shell escape.

use std::fmt::Write;

use md5::{Digest, Md5};

use super::figure::{Figure, Image, Store};
use crate::diagram::DiagramText;
use crate::options::Float;
use crate::scan::{Form, Found};
use crate::source::{Diagnostic, Result};

pub(super) fn store(
    source: &DiagramText,
    figure: Result<&Figure, &Diagnostic>,
    store: Store<'_>,
) -> Result<()> {
    let DiagramText::Found(Found {
        form: Form::Block(body),
        ..
    }) = source
    else {
        return Ok(());
    };
    // TeX, too, reads a run of white space as one space.
    let words = body.split_ascii_whitespace().collect::<Vec<_>>().join(" ");
    let name = Md5::digest(&words)
        .iter()
        .fold(String::new(), |mut name, byte| {
            _ = write!(name, "{byte:02X}");
            name
        });
    let command = match figure {
        Ok(Figure {
            image: Image::File { name, .. },
            float,
            id,
            caption,
            ..
        }) => {
            let place = float.map_or("block", Float::name);
            let id = id.as_deref().unwrap_or_default();
            let caption = escaped(caption.as_deref().unwrap_or_default());
            format!("\\hexboardfigure{{{name}}}{{{place}}}{{{id}}}{{{caption}}}%\n")
        }
        Ok(_) => return Ok(()),
        Err(problem) => {
            // pdfTeX stops at a character that its fonts lack, and a note must never stop it.
            let plain =
                |text: &str| escaped(&text.replace(|character: char| !character.is_ascii(), "?"));
            format!(
                "\\hexboardnote{{{}}}{{{}}}%\n",
                plain(&problem.sentence()),
                plain(&words)
            )
        }
    };
    store(&format!("{name}.tex"), command.as_bytes())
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
