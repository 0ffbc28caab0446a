//! `hexdiagram` environments, `\includehexdiagram` and `\hexref`, outside comments and verbatim text.

use std::borrow::Cow;
use std::ops::Range;

use super::found::{Form, Found};
use super::mistake::{Mistake, MistakeKind};
use super::reference;
use crate::source::Passage;

const VERBATIM: [&str; 6] = [
    "verbatim",
    "verbatim*",
    "Verbatim",
    "lstlisting",
    "minted",
    "comment",
];
const BEGIN: &str = "\\begin{hexdiagram}";
const END: &str = "\\end{hexdiagram}";
const INCLUDE: &str = "includehexdiagram";

pub(super) fn find(text: &Passage) -> Vec<Found> {
    let mut found = Vec::new();
    for rest in commands(text) {
        if rest.starts_with(BEGIN) {
            found.push(environment(text.part(&rest[..length_through(rest, END)])));
        } else if let Some(call) = Call::of(rest, INCLUDE) {
            let form = Form::File {
                name: text.part(call.argument.trim()),
                options: as_attributes(&text.part(call.options)),
                contents: None,
            };
            found.push(Found::new(form, text.part(&rest[..call.length])));
        } else if let Some(call) = Call::of(rest, reference::NAME) {
            // In the definition of another command, only TeX knows what `#1` is.
            if !rest[..call.length].contains('#') {
                let form = Form::Reference {
                    attributes: as_attributes(&text.part(call.options)),
                    body: as_attributes(&text.part(call.argument)),
                };
                found.push(Found::new(form, text.part(&rest[..call.length])));
            }
        } else if let Some(arguments) = rest[1..].strip_prefix(INCLUDE)
            && arguments.trim_start().starts_with(['[', '{'])
        {
            let name = &rest[..rest.len() - arguments.len()];
            found.push(Found::new(Form::Unclosed("]{FILE}"), text.part(name)));
        }
    }
    found
}

/// What stands in braces after each of the commands with those names.
pub(crate) fn latex_arguments<'a>(text: &'a str, names: &[&str]) -> Vec<&'a str> {
    let call = |rest| names.iter().find_map(|name| Call::of(rest, name));
    let calls = commands(text).filter_map(call);
    calls.map(|call| call.argument.trim()).collect()
}

/// The files that `text` brings in, each as a folder, which is mostly empty, and a name in it.
pub(crate) fn latex_inputs<'a>(text: &'a str) -> Vec<(&'a str, &'a str)> {
    let input = |rest: &'a str| {
        if let Some(call) = ["input", "include", "subfile"]
            .iter()
            .find_map(|name| Call::of(rest, name))
        {
            return Some(("", call.argument.trim()));
        }
        if let Some(call) = Call::of(rest, "import") {
            let (name, _) = until_closing(rest[call.length..].strip_prefix('{')?, b'{', b'}')?;
            return Some((call.argument.trim(), name.trim()));
        }
        // TeX's own `\input` needs no braces.
        Some((
            "",
            rest.strip_prefix("\\input ")?.split_whitespace().next()?,
        ))
    };
    commands(text).filter_map(input).collect()
}

/// The lines of a diagram's text as the package reads them, which name the figure's file.
pub(crate) fn as_tex_reads(found: &Found) -> Option<Vec<String>> {
    let text = match &found.form {
        Form::Block(body) => body.to_string(),
        Form::File { .. } | Form::Reference { .. } => {
            let call = Call::of(&found.whole, INCLUDE)
                .or_else(|| Call::of(&found.whole, reference::NAME))?;
            // In a command's argument, a line's end is only a space.
            detokenized(&format!("[{}]{{{}}}", call.options, call.argument))
                .replace(['\r', '\n'], " ")
        }
        _ => return None,
    };
    // A run of white space is one space.
    let spaced = |line: &str| line.split_ascii_whitespace().collect::<Vec<_>>().join(" ");
    Some(
        text.replace("\r\n", "\n")
            .split(['\r', '\n'])
            .map(spaced)
            .collect(),
    )
}

/// `text` as TeX's `\detokenize` spells an argument: with no comments, each `#` twice, and a space after each command's
/// name.
fn detokenized(mut text: &str) -> String {
    let mut spelt = String::new();
    while let Some(at) = text.find(['%', '#', '\\']) {
        let (before, rest) = text.split_at(at);
        spelt += before;
        if rest.starts_with('%') {
            text = &rest[comment_length(rest)..];
        } else if let Some(after) = rest.strip_prefix('#') {
            spelt += "##";
            text = after;
        } else {
            let after_name = rest[1..].trim_start_matches(|next: char| next.is_ascii_alphabetic());
            let is_word = after_name.len() + 1 < rest.len();
            text = if is_word {
                after_name
            } else {
                &rest[rest.ceil_char_boundary(2)..]
            };
            spelt += &rest[..rest.len() - text.len()];
            spelt += if is_word { " " } else { "" };
        }
    }
    spelt + text
}

/// The length of the comment that `text` starts with, and of the next line's indentation, which TeX skips too.
fn comment_length(text: &str) -> usize {
    let after = text[length_through(text, "\n")..].trim_start_matches([' ', '\t']);
    text.len() - after.len()
}

/// A command's options as a tag's attributes: with quotes for the braces round a value, a space for a comma between
/// two options, and `%` for `\%`.
fn as_attributes(options: &Passage) -> Passage {
    let mut edits: Vec<(Range<usize>, Cow<'_, str>)> = Vec::new();
    let mut depth = 0_usize;
    let mut is_braced_value = false;
    let mut is_quoted = false;
    let mut at = 0;
    while let Some(offset) = options[at..].find(['%', '\\', '{', '}', '"', ',']) {
        let start = at + offset;
        let rest = &options[start..];
        at = start + 1;
        match rest.as_bytes() {
            [b'%', ..] => {
                at = start + comment_length(rest);
                edits.push((start..at, "".into()));
            }
            [b'\\', b'%' | b'#' | b'&' | b'_' | b'$' | b'{' | b'}', ..] => {
                edits.push((start..at, "".into()));
                at += 1;
            }
            [b'{', ..] => {
                if depth == 0 && options[..start].trim_end().ends_with('=') {
                    is_braced_value = true;
                    edits.push((start..at, "\"".into()));
                }
                depth += 1;
            }
            [b'}', ..] => {
                depth = depth.saturating_sub(1);
                if depth == 0 && is_braced_value {
                    is_braced_value = false;
                    edits.push((start..at, "\"".into()));
                }
            }
            [b',', ..] if depth == 0 && !is_quoted && starts_with_key(&rest[1..]) => {
                edits.push((start..at, " ".into()))
            }
            [b'"', ..] if !is_braced_value => is_quoted ^= true,
            [b'"', ..] => edits.push((start..at, "&quot;".into())),
            _ => {}
        }
    }
    options.edited(edits)
}

/// Whether `text` starts with `name=`.
fn starts_with_key(text: &str) -> bool {
    let after_name =
        text.trim_start_matches(|next: char| next.is_ascii_alphabetic() || next == '-');
    after_name.len() < text.len() && after_name.starts_with('=')
}

/// `\name[options]{argument}`, whose options may be left out.
struct Call<'a> {
    options: &'a str,
    argument: &'a str,
    length: usize,
}

impl<'a> Call<'a> {
    /// The call of the command `name` that `text` starts with.
    fn of(text: &'a str, name: &str) -> Option<Self> {
        let after_name = text[1..].strip_prefix(name)?.trim_start();
        let (options, rest) = match after_name.strip_prefix('[') {
            Some(inside) => until_closing(inside, b'[', b']')?,
            None => after_name.split_at(0),
        };
        let (argument, rest) = until_closing(rest.trim_start().strip_prefix('{')?, b'{', b'}')?;
        Some(Self {
            options,
            argument,
            length: text.len() - rest.len(),
        })
    }
}

/// The text before the `close` that pairs with an `open` just before `text`, and the text after it.
fn until_closing(text: &str, open: u8, close: u8) -> Option<(&str, &str)> {
    /// The most bytes that are searched. It keeps the search linear where many brackets are never closed.
    const LONGEST: usize = 1 << 14;
    let mut depth = 0;
    let mut open_braces = 0_usize;
    let mut at = 0;
    while at < text.len().min(LONGEST) {
        match text.as_bytes()[at] {
            b'\\' => at += 1,
            b'%' => {
                at += text.as_bytes()[at..]
                    .iter()
                    .take(LONGEST)
                    .position(|byte| *byte == b'\n')?
            }
            // Braces hide the brackets in them.
            b'{' => open_braces += 1,
            b'}' if open_braces > 0 => open_braces -= 1,
            _ if open_braces > 0 => {}
            byte if byte == close && depth == 0 => return Some((&text[..at], &text[at + 1..])),
            byte if byte == close => depth -= 1,
            byte if byte == open => depth += 1,
            _ => {}
        }
        at += 1;
    }
    None
}

/// The rest of `text` from each command on. What a diagram holds is no command.
fn commands(text: &str) -> impl Iterator<Item = &str> {
    let mut at = 0;
    std::iter::from_fn(move || {
        loop {
            let start = at + memchr::memchr2(b'%', b'\\', &text.as_bytes()[at..])?;
            let rest = &text[start..];
            at = start + length_to_skip(rest);
            if rest.starts_with('\\') {
                return Some(rest);
            }
        }
    })
}

fn environment(whole: Passage) -> Found {
    let form = match whole[BEGIN.len()..].strip_suffix(END) {
        Some(body) => Form::Block(whole.part(body)),
        None => Form::Unclosed(END),
    };
    let Form::Block(body) = &form else {
        return Found::new(form, whole);
    };
    // Before the first attribute, these would be taken for a title.
    let is_latex = |line: &&str| line.starts_with(['\\', '[']);
    let first_lines = body.lines().map(str::trim).filter(|line| !line.is_empty());
    let mistake = |line| Mistake {
        kind: MistakeKind::LatexInDiagram,
        place: body.part(line),
    };
    let mistakes = first_lines.take_while(is_latex).map(mistake).collect();
    Found {
        mistakes,
        ..Found::new(form, whole)
    }
}

/// The length of the comment, diagram, verbatim text or other command that `text` starts with.
fn length_to_skip(text: &str) -> usize {
    if text.starts_with('%') {
        return length_through(text, "\n");
    }
    if text.starts_with(BEGIN) {
        return length_through(text, END);
    }
    if let Some(call) = Call::of(text, INCLUDE) {
        return call.length;
    }
    if let Some(name) = VERBATIM.into_iter().find(|name| begins(text, name)) {
        return length_through(text, &format!("\\end{{{name}}}"));
    }
    // The character after a backslash, as in `\%`, starts nothing.
    verb_length(text).unwrap_or_else(|| text.ceil_char_boundary(2))
}

fn begins(text: &str, environment: &str) -> bool {
    text.strip_prefix("\\begin{")
        .and_then(|rest| rest.strip_prefix(environment))
        .is_some_and(|rest| rest.starts_with('}'))
}

/// The length of the `\verb|...|` that `text` starts with.
fn verb_length(text: &str) -> Option<usize> {
    let quoted = text.strip_prefix("\\verb")?.trim_start_matches('*');
    let (delimiter, inside) = quoted.split_at_checked(1)?;
    if delimiter.starts_with(char::is_alphabetic) {
        return None;
    }
    Some(text.len() - inside.len() + length_through(inside, delimiter))
}

/// The length of `text` up to and with the first `ending`; all of it, if there is none.
fn length_through(text: &str, ending: &str) -> usize {
    text.find(ending)
        .map_or(text.len(), |start| start + ending.len())
}
