//! Text that remembers where in the user's file it came from, through slicing and unescaping.

use std::borrow::Cow;
use std::ops::{Deref, Range};
use std::sync::Arc;

use super::file::{Location, SourceFile, Start};
use super::wording::printable;

/// A cheap, shared slice of a source, or of an edited copy of one.
#[derive(Clone)]
pub(crate) struct Passage {
    backing: Arc<Backing>,
    range: Range<usize>,
    page: Option<Arc<str>>,
    is_private: bool,
}

enum Backing {
    Original(SourceFile),
    Edited {
        text: String,
        parent: Passage,
        /// Offsets in `text` and in `parent` from which the two run alike.
        anchors: Vec<(usize, usize)>,
    },
}

impl Passage {
    /// A whole source. `name` is what diagnostics call it: a file, a flag or a parameter.
    pub fn new(name: impl Into<String>, text: impl Into<String>) -> Self {
        Self::starting_at(Start::TOP, name, text)
    }

    /// A text that stood at `start` in the file `name`.
    pub fn starting_at(start: Start, name: impl Into<String>, text: impl Into<String>) -> Self {
        let source = SourceFile::new(name.into(), text.into(), start);
        Self {
            range: 0..source.text.len(),
            backing: Arc::new(Backing::Original(source)),
            page: None,
            is_private: false,
        }
    }

    /// The same text, which no message that points into it will show.
    pub fn private(&self) -> Self {
        Self {
            is_private: true,
            ..self.clone()
        }
    }

    pub fn slice(&self, range: Range<usize>) -> Self {
        let range = self.range.start + range.start..self.range.start + range.end;
        Self {
            range,
            ..self.clone()
        }
    }

    /// The same text, known to be on the wiki page with that title.
    pub fn on_page(self, title: &str) -> Self {
        Self {
            page: Some(
                title
                    .chars()
                    .take(255)
                    .map(printable)
                    .collect::<String>()
                    .into(),
            ),
            ..self
        }
    }

    /// The title of the wiki page that it is on.
    pub fn page(&self) -> Option<&str> {
        self.page.as_deref()
    }

    pub fn file(&self) -> &str {
        &self.origin().0.name
    }

    pub fn line(&self) -> usize {
        self.locate().line
    }

    /// The passage for `part`, a slice of this one's text. Any other string gives the whole.
    pub fn part(&self, part: &str) -> Self {
        self.slice(self.range_of(part))
    }

    /// The bytes of `part`, a slice of this passage's text. Any other string gives the whole range.
    #[inline]
    pub fn range_of(&self, part: &str) -> Range<usize> {
        match part.as_ptr().addr().checked_sub(self.as_ptr().addr()) {
            Some(start) if start + part.len() <= self.len() => start..start + part.len(),
            _ => 0..self.len(),
        }
    }

    /// A copy with `edits` made; they come in order and do not overlap.
    pub fn edited<'a>(
        &self,
        edits: impl IntoIterator<Item = (Range<usize>, Cow<'a, str>)>,
    ) -> Self {
        let original: &str = self;
        let mut text = String::new();
        let mut anchors = Vec::new();
        let mut copied = 0;
        for (range, replacement) in edits {
            if anchors.is_empty() {
                text.reserve(original.len());
            }
            text += &original[copied..range.start];
            text += &replacement;
            anchors.push((text.len(), range.end));
            copied = range.end;
        }
        if anchors.is_empty() {
            return self.clone();
        }
        text += &original[copied..];
        let range = 0..text.len();
        Self {
            backing: Arc::new(Backing::Edited {
                text,
                parent: self.clone(),
                anchors,
            }),
            range,
            page: self.page.clone(),
            is_private: self.is_private,
        }
    }

    /// A copy with HTML entities decoded once. Unknown ones stay.
    pub fn unescaped(&self) -> Self {
        const LONGEST_ENTITY: usize = 33;
        let text: &str = self;
        let bytes = text.as_bytes();
        self.edited(memchr::memchr_iter(b'&', bytes).filter_map(|start| {
            let is_name = |byte: &&u8| byte.is_ascii_alphanumeric() || **byte == b'#';
            let end = start
                + 1
                + bytes[start + 1..]
                    .iter()
                    .take(LONGEST_ENTITY)
                    .take_while(is_name)
                    .count();
            let entity = text
                .get(start..=end)
                .filter(|entity| entity.ends_with(';'))?;
            // An export is full of XML's own five, which need neither a search nor a new string.
            if let Some(decoded) =
                quick_xml::escape::resolve_xml_entity(&entity[1..entity.len() - 1])
            {
                return Some((start..end + 1, Cow::Borrowed(decoded)));
            }
            let decoded = html_escape::decode_html_entities(entity);
            (decoded != entity).then_some((start..end + 1, decoded))
        }))
    }

    /// The original source, and this passage's bytes in it.
    fn origin(&self) -> (&SourceFile, Range<usize>) {
        let mut backing = &*self.backing;
        let mut range = self.range.clone();
        loop {
            match backing {
                Backing::Original(source) => return (source, range),
                Backing::Edited {
                    parent, anchors, ..
                } => {
                    let in_parent = |offset: usize| {
                        let passed = anchors.partition_point(|(here, _)| *here <= offset);
                        let (here, there) = anchors[..passed].last().copied().unwrap_or_default();
                        parent.range.start + there + (offset - here)
                    };
                    range = in_parent(range.start)..in_parent(range.end);
                    backing = &parent.backing;
                }
            }
        }
    }

    /// The passage's bytes in the original text.
    pub fn span(&self) -> Range<usize> {
        let (_, span) = self.origin();
        span
    }

    pub(super) fn locate(&self) -> Location {
        let (source, span) = self.origin();
        let mut location = source.locate(span);
        location.page = self.page.clone();
        if self.is_private {
            location.is_private = true;
            location.excerpt.clear();
            location.underline = 0..0;
        }
        location
    }
}

impl Deref for Passage {
    type Target = str;

    fn deref(&self) -> &str {
        let (Backing::Original(SourceFile { text, .. }) | Backing::Edited { text, .. }) =
            &*self.backing;
        &text[self.range.clone()]
    }
}

impl std::fmt::Debug for Passage {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        (**self).fmt(f)
    }
}
