//! Hugo's shortcodes and Liquid's tags. In their arguments and their listings, a tag is mere text.

/// One way to write a template's tags.
struct Notation {
    opening: &'static str,
    closing: &'static str,
    /// What comes before the name in the tag that ends a block.
    end_prefix: &'static str,
    /// The blocks whose text is shown as it is, or not at all.
    listings: &'static [&'static str],
}

const NOTATIONS: [Notation; 3] = [
    Notation {
        opening: "{{<",
        closing: ">}}",
        end_prefix: "/",
        listings: &["highlight"],
    },
    Notation {
        opening: "{{%",
        closing: "%}}",
        end_prefix: "/",
        listings: &["highlight"],
    },
    Notation {
        opening: "{%",
        closing: "%}",
        end_prefix: "end",
        listings: &["highlight", "raw", "comment"],
    },
];

/// Reads the template tags of one document, in order.
#[derive(Default)]
pub(super) struct Templates {
    /// The end prefix and name of listings with no end ahead, so that the search is made once.
    never_closed: Vec<(&'static str, &'static str)>,
}

impl Templates {
    /// The length of the template tag that `text` starts with, and of its listing if it opens one.
    pub fn length(&mut self, text: &str) -> Option<usize> {
        let tag = TemplateTag::read(text)?;
        let listing = self.listing_length(&tag, &text[tag.length..]);
        Some(tag.length + listing.unwrap_or(0))
    }

    fn listing_length(&mut self, tag: &TemplateTag<'_>, after: &str) -> Option<usize> {
        let mut listings = tag.notation.listings.iter().copied();
        let name = listings.find(|name| *name == first_word(tag.inside))?;
        let end_prefix = tag.notation.end_prefix;
        if tag.inside.ends_with('/') || self.never_closed.contains(&(end_prefix, name)) {
            return None;
        }
        let length = memchr::memchr_iter(b'{', after.as_bytes()).find_map(|at| {
            let end = TemplateTag::read(&after[at..])?;
            let ended = first_word(end.inside.strip_prefix(end_prefix)?);
            (ended == name).then_some(at + end.length)
        });
        if length.is_none() {
            self.never_closed.push((end_prefix, name));
        }
        length
    }
}

struct TemplateTag<'a> {
    notation: &'static Notation,
    /// The name and the arguments.
    inside: &'a str,
    length: usize,
}

impl<'a> TemplateTag<'a> {
    fn read(text: &'a str) -> Option<Self> {
        let notation = NOTATIONS
            .iter()
            .find(|notation| text.starts_with(notation.opening))?;
        let rest = &text[notation.opening.len()..];
        // No tag reaches into the next one, which keeps the search linear.
        let reach = &rest[..rest.find(notation.opening).unwrap_or(rest.len())];
        let (inside, _) = reach.split_once(notation.closing)?;
        Some(Self {
            notation,
            inside: inside.trim_matches('-').trim(),
            length: notation.opening.len() + inside.len() + notation.closing.len(),
        })
    }
}

fn first_word(text: &str) -> &str {
    text.split_whitespace().next().unwrap_or_default()
}
