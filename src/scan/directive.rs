//! Sphinx's directive, with its argument and its options, in reStructuredText and in MyST.

use super::found::Found;
use super::header::{Header, HostAttribute};
use crate::notation::record;
use crate::options::OptionId;
use crate::source::Passage;

const PAGE_UNITS: [&str; 8] = ["%", "em", "ex", "cm", "mm", "in", "pt", "pc"];
/// The least `:scale:` that is a percentage even without the sign, as an image's is. No page has room for our own scale
/// of 10.
const LEAST_UNMARKED_PERCENTAGE: f64 = 10.0;

pub(crate) struct Directive {
    pub argument: Passage,
    pub options: Vec<HostAttribute>,
    pub content: Passage,
    /// The argument and then the content, which are one text unless the argument names a file.
    pub both: Passage,
}

impl Directive {
    /// Reads a directive in reStructuredText. `block` is all that follows `::`, without its indent.
    pub(super) fn in_rst(block: &Passage) -> Self {
        // Options can follow the argument's lines, but no blank line.
        let mut lines = block.split_inclusive('\n');
        let first_line = lines.next().unwrap_or_default();
        let more = lines.take_while(|line| !line.trim().is_empty() && !line.starts_with(':'));
        let argument_end = first_line.len() + more.map(str::len).sum::<usize>();
        let (options, content) = leading_options(&block.slice(argument_end..block.len()));
        let option_lines = argument_end..block.len() - content.len();
        Self {
            argument: block.part(block[..argument_end].trim()),
            options,
            content,
            both: block.edited([(option_lines, "".into())]),
        }
    }

    /// Reads a directive in MyST, from its argument and its fence's `body`.
    pub(super) fn in_myst(argument: Passage, body: &Passage) -> Self {
        let (options, content) = yaml_options(body).unwrap_or_else(|| leading_options(body));
        let both = match &*argument {
            "" => content.clone(),
            _ if content.trim().is_empty() => argument.clone(),
            first_line => content.edited([(0..0, format!("{first_line}\n").into())]),
        };
        Self {
            argument,
            options,
            content,
            both,
        }
    }

    pub fn diagram(self, whole: Passage) -> Found {
        let mut header = Header {
            is_directive: true,
            ..Header::default()
        };
        for HostAttribute { name, value } in self.options {
            add_option(&mut header, name, value);
        }
        let mut body = self.both;
        if names_a_file(&self.argument) {
            header.strays.extend(header.file.replace(self.argument));
            body = self.content;
        }
        // The first line keeps its indent, which a printed board needs.
        let lines = body.split_inclusive('\n');
        let blank: usize = lines
            .take_while(|line| line.trim().is_empty())
            .map(str::len)
            .sum();
        Found::with_header(body.part(body[blank..].trim_end()), whole, header)
    }
}

/// Whether `argument` is a file's name. No markup, record or link has that form.
fn names_a_file(argument: &str) -> bool {
    if argument.is_empty() || argument.contains(['\n', '=', '<', ';', ':', '#']) {
        return false;
    }
    let extension = argument.rsplit_once('.').map(|(_, extension)| extension);
    let is_extension = |text: &str| text.starts_with(char::is_alphabetic) && !text.contains(' ');
    let is_one_word = !argument.contains(' ');
    (is_one_word || extension.is_some_and(is_extension)) && !record::is_game(argument)
}

/// The `:name: value` lines that `text` starts with, and the rest. An indented line goes on with the value before it.
fn leading_options(text: &Passage) -> (Vec<HostAttribute>, Passage) {
    let mut options: Vec<HostAttribute> = Vec::new();
    let mut end = 0;
    for line in text.split_inclusive('\n') {
        let option = line.strip_prefix(':').and_then(|rest| rest.split_once(':'));
        match (option, options.last_mut()) {
            (Some((name, value)), _) => options.push(attribute(text, name, value)),
            (None, Some(last)) if line.starts_with(' ') && !line.trim().is_empty() => {
                let start = text.range_of(&last.value).start;
                last.value = text.part(text[start..end + line.len()].trim());
            }
            _ => break,
        }
        end += line.len();
    }
    (options, text.slice(end..text.len()))
}

/// MyST's other form: `name: value` lines between two lines of dashes.
fn yaml_options(text: &Passage) -> Option<(Vec<HostAttribute>, Passage)> {
    let (block, rest) = text.strip_prefix("---")?.split_once("\n---")?;
    let pairs = block.lines().filter_map(|line| line.split_once(':'));
    let options =
        pairs.map(|(name, value)| attribute(text, name, value.trim().trim_matches(['"', '\''])));
    Some((options.collect(), text.part(rest)))
}

fn attribute(text: &Passage, name: &str, value: &str) -> HostAttribute {
    HostAttribute {
        name: text.part(name.trim()),
        value: text.part(value.trim()),
    }
}

/// Adds a directive's option to `header`. A few mean what they do for Sphinx's own figures.
fn add_option(header: &mut Header, name: Passage, value: Passage) {
    match &*name {
        "caption" => header.caption = Some(value),
        "name" => header.label = Some(value),
        "figclass" => {
            for class in value.split_whitespace() {
                header.add_class(value.part(class));
            }
        }
        "width" if is_page_length(&value) => header.page_width = Some(value.replace(' ', "")),
        "scale" if let Some(percent) = percentage(&value) => {
            let factor = (percent / 100.0).to_string();
            header.add(
                OptionId::SCALE,
                value.edited([(0..value.len(), factor.into())]),
            );
        }
        _ => header.add_attribute(name, value),
    }
}

fn is_page_length(value: &str) -> bool {
    let number = PAGE_UNITS.iter().find_map(|unit| value.strip_suffix(unit));
    number.is_some_and(|number| is_decimal(number.trim_end()))
}

fn percentage(value: &str) -> Option<f64> {
    let digits = value.trim_end_matches('%').trim_end();
    let number: f64 = digits.parse().ok().filter(|_| is_decimal(digits))?;
    (value.ends_with('%') || number >= LEAST_UNMARKED_PERCENTAGE).then_some(number)
}

fn is_decimal(text: &str) -> bool {
    text.starts_with(|first: char| first.is_ascii_digit()) && text.parse::<f64>().is_ok()
}
