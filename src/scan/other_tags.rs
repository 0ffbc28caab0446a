//! The attribute values of other elements, in which a tag is mere text.

use html5gum::emitters::callback::{CallbackEmitter, CallbackEvent};
use html5gum::{Span, Tokenizer};

use super::ONLY_TAGS;
use super::syntax::Syntax;

/// Reads the start tags of one document, in order.
#[derive(Default)]
pub(super) struct OtherTags {
    /// How far the text has been tokenized. None of it is tokenized twice, however many broken tags start in it.
    tokenized_to: usize,
}

impl OtherTags {
    /// The end of the attribute values of the tag at `start`, if they may hold a `<`.
    pub fn end_of_values(&mut self, text: &str, start: usize, syntax: Syntax) -> Option<usize> {
        let after_bracket = &text[start + 1..];
        let has_name = after_bracket.starts_with(|next: char| next.is_ascii_alphabetic());
        if ONLY_TAGS || !has_name || start < self.tokenized_to {
            return None;
        }
        let next_bracket = memchr::memchr2(b'<', b'>', after_bracket.as_bytes())?;
        let (head, rest) = after_bracket.split_at(next_bracket);
        let may_have_ended = rest.starts_with('>');
        // MediaWiki ends a tag at its first `>`, even within quotes.
        if may_have_ended && (syntax == Syntax::Wikitext || !may_end_within_quotes(head)) {
            return None;
        }

        let Some(tag) = StartTag::read(&text[start..]) else {
            self.tokenized_to = text.len();
            return None;
        };
        self.tokenized_to = start + tag.length;
        // A quote that its author forgot to close must not hide the diagrams after the tag.
        if may_have_ended && tag.is_damaged {
            return None;
        }
        Some(start + tag.end_of_values?)
    }
}

/// Whether `head` may end inside a quoted value. This spares nearly every tag of a page the tokenizer.
fn may_end_within_quotes(head: &str) -> bool {
    head.contains('\'') || memchr::memchr_iter(b'"', head.as_bytes()).count() % 2 == 1
}

#[derive(Default)]
struct StartTag {
    length: usize,
    /// The end of the values before any `<` outside a value. After such a `<`, as in `a <b and <hexboard/>`, the rest
    /// is no tag.
    end_of_values: Option<usize>,
    is_damaged: bool,
}

impl StartTag {
    /// The tag that `html` starts with, unless it never ends.
    fn read(html: &str) -> Option<Self> {
        let mut tag = Self::default();
        let mut has_stray_bracket = false;
        let emitter = CallbackEmitter::new(|event: CallbackEvent<'_>, span: Span<usize>| {
            match event {
                CallbackEvent::OpenStartTag { name } | CallbackEvent::AttributeName { name } => {
                    has_stray_bracket |= name.contains(&b'<');
                }
                CallbackEvent::AttributeValue { .. } if !has_stray_bracket => {
                    tag.end_of_values = Some(html.ceil_char_boundary(span.end));
                }
                CallbackEvent::Error(error) => tag.is_damaged |= shows_a_lost_quote(error),
                CallbackEvent::CloseStartTag { .. } => return Some(span.end),
                _ => {}
            }
            None
        });
        let Ok(length) = Tokenizer::new_with_emitter(html, emitter).next()?;
        Some(Self { length, ..tag })
    }
}

fn shows_a_lost_quote(error: html5gum::Error) -> bool {
    matches!(
        error,
        html5gum::Error::MissingWhitespaceBetweenAttributes
            | html5gum::Error::UnexpectedCharacterInAttributeName
    )
}
