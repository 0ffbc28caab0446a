//! Figures for the `hexdiagram` environment. Each is a small file named by an MD5 that TeX can work out too, so no
//! shell escape is needed.
//!
//! The package first looks for the MD5 of the paper's file and the diagram's lines, which together decide the figure.
//! Where TeX does not know the file, as in a beamer frame or under another job name, it takes that of the words alone.

use std::collections::{BTreeMap, HashMap};
use std::fmt::Write;

use md5::{Digest, Md5};

use super::core::PageFigure;
use super::figure::{Figure, Image};
use crate::diagram::DiagramText;
use crate::options::Float;
use crate::scan::as_tex_reads;
use crate::source::Diagnostic;

/// What the package has in place of a line's end.
const LINE_END: &str = "<end>";
/// What the package puts before the words of a reference, so that they are never those of a diagram.
const REFERENCE: &str = "hexref";
/// The figure for words that stand for several.
const AMBIGUOUS: &str = "\\hexboardnote{several diagrams have this text: give each an \\texttt{id} of its own}{}%\n\
                         \\PackageWarning{hexdiagram}{Several diagrams have one text, so none of them is drawn}%\n";

pub(crate) struct LatexFigure {
    /// What tells it from all else in its file. For a reference, that starts with the diagram before it.
    key: String,
    words: String,
    /// What TeX reads in the diagram's place.
    pub command: String,
    /// What TeX reads where its words alone count, and they stand for several things.
    if_ambiguous: String,
}

/// The figures of one file so far.
#[derive(Default)]
pub(super) struct LatexFile {
    commands_by_key: HashMap<String, String>,
    /// The MD5 of the latest diagram's words, which the package keeps too.
    latest_diagram: String,
}

impl LatexFile {
    /// The LaTeX for the next diagram or reference.
    pub fn add(&mut self, drawn: &mut PageFigure) -> Option<LatexFigure> {
        let DiagramText::Found(found) = &drawn.source else {
            return None;
        };
        let lines = as_tex_reads(found)?;
        let mut figure = LatexFigure {
            key: lines.join(LINE_END),
            words: words(&lines),
            command: command(drawn.figure.as_ref(), &words(&lines))?,
            if_ambiguous: AMBIGUOUS.into(),
        };
        if found.is_reference() {
            figure.key.insert_str(0, &self.latest_diagram);
            figure.words.insert_str(0, REFERENCE);
            figure.if_ambiguous = "\\csname hexboard@astyped\\endcsname%\n".into();
        } else {
            self.latest_diagram = md5(&figure.words);
        }
        // Only an id that is given twice can make one text mean two things in one file.
        let earlier = self.commands_by_key.entry(figure.key.clone());
        if *earlier.or_insert_with(|| figure.command.clone()) != figure.command {
            let problem = Diagnostic::new(
                "same-text",
                "LaTeX will show the earlier diagram that has this text",
            )
            .with_hint("give each diagram an `id` of its own");
            drawn.problems.push(problem.at(&found.whole).into_warning());
            return None;
        }
        Some(figure)
    }
}

impl LatexFigure {
    /// The name of its file, where it stands in `file`. That is a path from the paper's folder, with `/` between its parts.
    pub fn name_in(&self, file: &str) -> String {
        format!("{}.tex", md5(&format!("{file}:{}", self.key)))
    }

    /// The name of the file that TeX falls back on.
    pub fn name_by_words(&self) -> String {
        format!("{}.tex", md5(&self.words))
    }
}

/// The files that TeX falls back on. Words that stand for several figures get a note, and never the wrong one.
pub(crate) fn latex_files<'a>(
    figures: impl IntoIterator<Item = &'a LatexFigure>,
) -> BTreeMap<String, Vec<u8>> {
    let mut files = BTreeMap::new();
    for figure in figures {
        let command = figure.command.as_bytes();
        let content: &mut Vec<u8> = files
            .entry(figure.name_by_words())
            .or_insert_with(|| command.into());
        if content != command {
            *content = figure.if_ambiguous.as_bytes().into();
        }
    }
    files
}

fn words(lines: &[String]) -> String {
    let filled = lines
        .iter()
        .map(String::as_str)
        .filter(|line| !line.is_empty());
    filled.collect::<Vec<_>>().join(" ")
}

fn md5(text: &str) -> String {
    Md5::digest(text)
        .iter()
        .fold(String::new(), |mut digits, byte| {
            _ = write!(digits, "{byte:02X}");
            digits
        })
}

fn command(figure: Result<&Figure, &Diagnostic>, words: &str) -> Option<String> {
    let command = match figure {
        Ok(figure) if figure.is_reference() => match figure.file() {
            Some(name) => format!("\\hexboardstone{{{name}}}%\n"),
            None => "\\csname hexboard@typed\\endcsname%\n".into(),
        },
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
