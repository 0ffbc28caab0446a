//! What a page says of a diagram outside its text, as in `{#id .hexboard upto=3}`. Every host has this one grammar.

use std::borrow::Cow;

use crate::options::OptionId;
use crate::source::{Passage, is_blank};

/// The class, or a fence's language, that makes a diagram.
pub(crate) const CLASS: &str = "hexboard";
const LONGEST_BRACES: usize = 1 << 16;
const PLACES: [&str; 3] = ["left", "right", "center"];
/// The options whose name alone means `on`.
const SWITCHES: [&str; 5] = ["strict", "any-game", "steps", "legend", "last-move"];
/// MkDocs may open braces with a colon, and a block quote starts their later lines with its marker.
const MARKERS: [&str; 3] = [":", ">", ">>"];

/// An option that a document gives a diagram in its own language, as Sphinx does with `:upto: 3`.
#[derive(Clone)]
pub(crate) struct HostAttribute {
    pub name: Passage,
    pub value: Passage,
}

impl HostAttribute {
    pub fn is_for(&self, option: OptionId) -> bool {
        OptionId::find(&self.name) == Some(option)
    }
}

#[derive(Clone, Default)]
pub(crate) struct Header {
    /// The attributes, by our names for them.
    pub attributes: Vec<HostAttribute>,
    /// The file that holds the diagram.
    pub file: Option<Passage>,
    /// A caption in the document's own markup.
    pub caption: Option<Passage>,
    /// The classes that the author gives the figure.
    pub classes: Vec<Passage>,
    /// A directive's `:name:`, which is also the id of a diagram that has none.
    pub label: Option<Passage>,
    /// A directive's `:width:`, if that is a length on the page such as `50%`.
    pub page_width: Option<String>,
    /// The words that mean nothing to us.
    pub strays: Vec<Passage>,
    /// Whether the header has our class.
    pub is_ours: bool,
    /// Whether it holds the options of a Sphinx directive.
    pub is_directive: bool,
}

impl Header {
    /// The names that a header takes besides the options.
    pub const OWN_NAMES: [&str; 4] = ["align", "class", "file", "title"];

    /// Reads ids, classes and attributes, with or without braces round them.
    pub fn read(text: &Passage) -> Self {
        let mut header = Self::default();
        header.add_all(text);
        header
    }

    /// Adds the ids, classes and attributes in `text` to those that the header has.
    pub(super) fn add_all(&mut self, text: &Passage) {
        let mut rest = text.trim_start_matches(is_separator);
        while !rest.is_empty() {
            let after = self.read_one(text, rest);
            rest = after.trim_start_matches(is_separator);
        }
    }

    /// Reads the id, class or attribute that `part` of `text` starts with, and gives the rest.
    fn read_one<'a>(&mut self, text: &Passage, part: &'a str) -> &'a str {
        let length = part.find(|next| is_separator(next) || next == '=');
        let (word, rest) = part.split_at(length.unwrap_or(part.len()));
        if let Some(after_equals) = rest.strip_prefix('=') {
            let (value, rest) = value(after_equals);
            self.add_attribute(text.part(word), without_escapes(&text.part(value)));
            return rest;
        }
        if let Some(id) = word.strip_prefix('#') {
            self.add(OptionId::ID, text.part(id));
        } else if let Some(class) = word.strip_prefix('.') {
            self.add_class(text.part(class));
        } else if word.eq_ignore_ascii_case(CLASS) || PLACES.contains(&word) {
            self.add_class(text.part(word));
        } else if SWITCHES.contains(&word) {
            let name = text.part(word);
            let value = name.edited([(0..name.len(), "on".into())]);
            self.add_attribute(name, value);
        } else if !MARKERS.contains(&word) {
            self.strays.push(text.part(word));
        }
        rest
    }

    pub fn add_class(&mut self, class: Passage) {
        if class.eq_ignore_ascii_case(CLASS) {
            self.is_ours = true;
        } else if PLACES.contains(&&*class) {
            self.add(OptionId::FLOAT, class);
        } else if !class.is_empty()
            && class
                .chars()
                .all(|letter| letter.is_alphanumeric() || "-_".contains(letter))
        {
            self.classes.push(class);
        } else {
            self.strays.push(class);
        }
    }

    pub fn add_attribute(&mut self, name: Passage, value: Passage) {
        match &*name {
            "file" | "include" if self.file.is_some() => self.strays.push(value),
            "file" | "include" => self.file = Some(value),
            "align" | "fig-align" => self.add(OptionId::FLOAT, value),
            "fig-alt" => self.add(OptionId::ALT, value),
            "width" => {
                let pixels = value.strip_suffix("px").unwrap_or(&value);
                self.add(OptionId::WIDTH, value.part(pixels));
            }
            "title" | "fig-cap" => self.caption = Some(value),
            "class" => {
                for class in value.split_whitespace() {
                    self.add_class(value.part(class));
                }
            }
            _ => self.attributes.push(HostAttribute { name, value }),
        }
    }

    /// Gives the value to one of our options.
    pub fn add(&mut self, option: OptionId, value: Passage) {
        let name = Passage::new(option.name, option.name);
        self.attributes.push(HostAttribute { name, value });
    }

    pub fn value_of(&self, option: OptionId) -> Option<&Passage> {
        let attribute = self.attributes.iter().rfind(|given| given.is_for(option));
        attribute.map(|given| &given.value)
    }
}

fn is_separator(character: char) -> bool {
    is_blank(character) || matches!(character, ',' | '{' | '}')
}

/// The value that `text` starts with, without its quotes, and the rest.
fn value(text: &str) -> (&str, &str) {
    let Some(quote) = text.chars().next().filter(|first| "\"'".contains(*first)) else {
        let (value, rest) = text.split_at(unquoted_length(text));
        let trimmed = value.trim_end_matches([',', '}']);
        // A placeholder at the end, as in `caption={red}`, keeps its own brace.
        let is_open = trimmed.rfind('{') > trimmed.rfind('}');
        let keeps_brace = is_open && value[trimmed.len()..].starts_with('}');
        return (&value[..trimmed.len() + usize::from(keeps_brace)], rest);
    };
    let inside = &text[1..];
    let mut characters = inside.char_indices();
    while let Some((at, character)) = characters.next() {
        if character == quote {
            return (&inside[..at], &inside[at + 1..]);
        }
        if character == '\\' {
            characters.next();
        }
    }
    inside.split_at(inside.len())
}

/// A value with no quotes ends at a blank, or where the next attribute or pair of braces starts.
fn unquoted_length(text: &str) -> usize {
    let ends_value = |&(at, character): &(usize, char)| {
        let after = &text[at + character.len_utf8()..];
        match character {
            ',' => {
                let is_in_name = |next: char| next.is_ascii_alphabetic() || next == '-';
                after.trim_start_matches(is_in_name).starts_with('=')
            }
            '}' => after.starts_with('{'),
            _ => is_blank(character),
        }
    };
    text.char_indices()
        .find(ends_value)
        .map_or(text.len(), |(at, _)| at)
}

/// `value` without each backslash that stands before a sign.
fn without_escapes(value: &Passage) -> Passage {
    let mut removals = Vec::new();
    let mut bytes = value.bytes().enumerate();
    while let Some((at, byte)) = bytes.next() {
        if byte == b'\\'
            && bytes
                .next()
                .is_some_and(|(_, next)| next.is_ascii_punctuation())
        {
            removals.push((at..at + 1, Cow::Borrowed("")));
        }
    }
    value.edited(removals).unescaped()
}

/// What stands between the braces that `text` starts with. They close before any blank line, and hold no other outside quotes.
pub(super) fn in_braces(text: &str) -> Option<&str> {
    let inside = text.strip_prefix('{')?;
    // The bound keeps the search linear where many quotes are never closed.
    let inside = &inside[..inside.floor_char_boundary(LONGEST_BRACES)];
    let mut rest = inside;
    loop {
        let at = rest.find(['{', '}', '=', '\n'])?;
        let after = &rest[at + 1..];
        rest = match rest.as_bytes()[at] {
            b'}' => return Some(&inside[..inside.len() - rest.len() + at]),
            b'=' if after.starts_with(['"', '\'']) => value(after).1,
            b'=' => after,
            b'\n'
                if after
                    .lines()
                    .next()
                    .is_some_and(|line| !line.trim().is_empty()) =>
            {
                after
            }
            _ => return None,
        };
    }
}
