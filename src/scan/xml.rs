//! XML as a few chosen tags and the text between them, even where it is damaged or cut short.

use std::io::BufRead;
use std::ops::Range;

use memchr::memchr;
use quick_xml::Reader;
use quick_xml::events::Event;

use crate::source::{Passage, is_blank};

pub(super) enum Token<'a> {
    Open(&'static str),
    /// An end tag, or an empty element.
    Close(&'static str),
    Text(Text<'a>),
    /// Markup that cannot be read. It is part of the next text.
    Damage,
}

/// A slice of the document, so that diagnostics can point into it.
#[derive(Clone, Copy)]
pub(super) enum Text<'a> {
    /// Text with its entities, its comments and the tags that were not asked for.
    Escaped(&'a str),
    /// The inside of a CDATA section.
    Literal(&'a str),
}

impl<'a> Text<'a> {
    /// The text as it is written.
    pub fn as_str(self) -> &'a str {
        let (Self::Escaped(text) | Self::Literal(text)) = self;
        text
    }

    pub fn unescaped(self, xml: &Passage) -> Passage {
        match self {
            Self::Escaped(text) => xml.part(text).unescaped(),
            Self::Literal(text) => xml.part(text),
        }
    }
}

/// The document, with `title` as the page that its diagnostics name.
pub(super) fn on_page(xml: &Passage, title: Option<Text<'_>>) -> Passage {
    let title = title.map(|title| title.unescaped(xml));
    xml.clone().on_page(title.as_deref().unwrap_or_default())
}

/// The name of the element that `text` starts with, after any prolog.
pub(super) fn root_name(text: &str) -> Option<String> {
    let text = text.trim_start_matches(is_blank);
    if !text.starts_with('<') {
        return None;
    }
    let mut reader = Reader::from_str(text);
    loop {
        match reader.read_event().ok()? {
            Event::Start(tag) => return Some(tag.name().0.to_owned()),
            Event::Decl(_) | Event::PI(_) | Event::DocType(_) | Event::Comment(_) => {}
            Event::Text(text) if text.chars().all(is_blank) => {}
            _ => return None,
        }
    }
}

/// Visits, in order, the tags that have one of `names` and all the text between them.
pub(super) fn read<'a>(xml: &'a str, names: &[&'static str], visit: impl FnMut(Token<'a>)) {
    let mut tokenizer = Tokenizer {
        xml,
        names,
        visit,
        text_start: 0,
    };
    if let Err(damage) = tokenizer.read(0..xml.len()) {
        tokenizer.read_tag_by_tag(damage);
    }
    tokenizer.end_text(xml.len());
}

struct Tokenizer<'a, 'n, F> {
    xml: &'a str,
    names: &'n [&'static str],
    visit: F,
    /// The start of the text that has not been visited yet.
    text_start: usize,
}

impl<'a, F: FnMut(Token<'a>)> Tokenizer<'a, '_, F> {
    /// Visits the tokens in `range`. It fails with the offset of the first markup that cannot be read.
    fn read(&mut self, range: Range<usize>) -> Result<(), usize> {
        let mut reader = Reader::from_str(&self.xml[range.clone()]);
        reader.config_mut().check_end_names = false;
        reader.config_mut().allow_unmatched_ends = true;
        let position = |reader: &Reader<&[u8]>| range.start + reader.buffer_position() as usize;

        // Text is skipped, since the reader would stop at each of its entities.
        while let Some(text_length) = memchr(b'<', reader.get_ref()) {
            reader.stream().consume(text_length);
            let start = position(&reader);
            let event = reader.read_event().map_err(|_| start)?;
            let span = start..position(&reader);
            match event {
                // A stray `<` or quote has swallowed the tags after it.
                Event::Start(tag) | Event::Empty(tag) if tag.contains('<') => return Err(start),
                Event::End(tag) if tag.contains('<') => return Err(start),
                Event::Start(tag) => self.tag(tag.name().0, span, Token::Open),
                Event::End(tag) => self.tag(tag.name().0, span, Token::Close),
                Event::Empty(tag) => self.tag(tag.name().0, span, Token::Close),
                Event::CData(_) => self.cdata(span),
                _ => {}
            }
        }
        Ok(())
    }

    /// Stops each tag at the next `<`, so that damage hides nothing and no search is repeated.
    fn read_tag_by_tag(&mut self, mut start: usize) {
        while start < self.xml.len() {
            let end = match self.xml[start + 1..].find('<') {
                Some(length) => start + 1 + length,
                None => self.xml.len(),
            };
            if self.read(start..end).is_err() {
                (self.visit)(Token::Damage);
            }
            start = end;
        }
    }

    fn tag(&mut self, name: &str, span: Range<usize>, token: fn(&'static str) -> Token<'a>) {
        if let Some(name) = self.names.iter().find(|wanted| **wanted == name) {
            self.end_text(span.start);
            (self.visit)(token(name));
            self.text_start = span.end;
        }
    }

    fn cdata(&mut self, span: Range<usize>) {
        self.end_text(span.start);
        let inside = &self.xml[span.start + "<![CDATA[".len()..span.end - "]]>".len()];
        (self.visit)(Token::Text(Text::Literal(inside)));
        self.text_start = span.end;
    }

    fn end_text(&mut self, end: usize) {
        let text = &self.xml[self.text_start..end];
        if !text.chars().all(is_blank) {
            (self.visit)(Token::Text(Text::Escaped(text)));
        }
    }
}
