//! From one diagram's text, in whatever form, to what it says.

use super::description::{Base, Description};
use super::input::{DiagramText, Input, no_diagram};
use super::resolved::Diagram;
use super::series::Series;
use crate::notation::link::{self, Address, AddressSource};
use crate::notation::markup::{meant_as_an_option, read_attributes, read_old};
use crate::notation::record;
use crate::options::{Entry, Level, Options};
use crate::scan::{Form, Found, NOT_JUDGED, Slip, Syntax, starts_with_any_case};
use crate::source::{Diagnostic, Passage, Result, Warnings, bad_value, is_blank, number, quoted};

impl DiagramText {
    pub fn read(&self, options: &Options) -> Result<Diagram> {
        self.describe_in(&mut Series::default(), options)
            .and_then(|description| Diagram::read(description, options.clone()))
            .map_err(|problem| self.blame(problem))
    }

    pub(super) fn describe_in(
        &self,
        series: &mut Series,
        options: &Options,
    ) -> Result<Description> {
        options.limits().check_source(self.text().len())?;
        let own = self.describe(options)?;
        match self {
            Self::Resolved { .. } => Ok(own),
            _ => series.resolve(own, options, describe_file),
        }
    }

    /// Links in links could go on without end.
    fn holds_a_link(&self) -> bool {
        match self {
            Self::Link { .. } => true,
            Self::Found(Found {
                form: Form::Block(body),
                ..
            }) => {
                let inner = Input::new(body, Syntax::Unknown).sources;
                inner
                    .iter()
                    .any(|source| matches!(source, Self::Link { .. }))
            }
            _ => false,
        }
    }

    fn describe(&self, options: &Options) -> Result<Description> {
        let mut warnings = Warnings::default();
        let found = match self {
            Self::Record(record) => {
                let description = Description {
                    base: Base::Record(record.clone()),
                    ..Description::default()
                };
                return with_typed_options(description, &record.options, options);
            }
            Self::Attributes(attributes) => {
                return describe_tag(Base::Blank, attributes, options, warnings);
            }
            Self::Link {
                link,
                options: typed,
            } => return with_typed_options(describe_link(link, options)?, typed, options),
            Self::Resolved { description, .. } => return (**description).clone(),
            Self::Found(found) => found,
        };
        let mut description = match &found.form {
            Form::Tag { attributes, body } => {
                if let Some(body) = body {
                    warnings.push(body, body.trim(), stray_body);
                }
                describe_tag(Base::Blank, attributes, options, warnings)
            }
            Form::OldTag { attributes, body } => {
                let body = body.unescaped();
                let board = read_old(&body, &options.limits(), &mut warnings)?;
                describe_tag(Base::OldTag { board, body }, attributes, options, warnings)
            }
            Form::Block(body) if header_says_all(found, body) => Ok(Description::default()),
            Form::Block(body) => describe_block(body, options),
            Form::File {
                name,
                options: typed,
                contents,
            } => {
                let file = contents.clone().unwrap_or_else(|| Err(unread_file(name)))?;
                let description =
                    describe_file(&file, options).map_err(|problem| problem.at(name))?;
                with_typed_options(description, std::slice::from_ref(typed), options)
            }
            Form::Include(line) => Err(not_included(line)),
            Form::Slip(kind) => Err(kind.problem(&found.whole)),
            Form::Unclosed(ending) => {
                Err(Diagnostic::new("unclosed", "this diagram is never closed")
                    .with_hint(format!("end it with `{ending}`")))
            }
        }?;
        if let Some(header) = &found.header {
            description.add_header(header, options)?;
        }
        for Slip { kind, place } in &found.slips {
            description
                .warnings
                .push(place, place, || kind.problem(place));
        }
        Ok(description)
    }
}

fn describe_tag(
    base: Base,
    text: &Passage,
    options: &Options,
    mut warnings: Warnings,
) -> Result<Description> {
    let attributes = read_attributes(text, options, &mut warnings)?;
    Ok(Description {
        base,
        tag: attributes.level,
        unknown_attributes: attributes.unknown,
        warnings,
    })
}

/// `typed` are options that stand beside a game or a link.
fn with_typed_options(
    mut description: Description,
    typed: &[Passage],
    options: &Options,
) -> Result<Description> {
    let mut level = Level::default();
    for text in typed {
        let attributes = read_attributes(text, options, &mut description.warnings)?;
        // A tag may have attributes for other programs, but nothing else would read these.
        if !attributes.unknown.is_empty() && !description.warnings.has("misspelt-attribute") {
            description.warnings.push(text, text, || {
                Diagnostic::new("stray-text", format!("{} is no option", quoted(text)))
                    .with_hint("the choices are those of a tag's attributes")
            });
        }
        for entry in attributes.level.entries() {
            let contradicts =
                |earlier: &Entry| earlier.option == entry.option && *earlier.text != *entry.text;
            if level.entries().iter().any(contradicts) {
                description.warnings.push(text, text, || {
                    Diagnostic::new(
                        "stray-text",
                        format!(
                            "`{}` is given twice, and the last counts",
                            entry.option.name
                        ),
                    )
                    .with_hint("if these are two games, give each a file or a tag of its own")
                });
            }
            level.insert(entry.clone());
        }
    }
    description.tag.add_stronger(&level);
    Ok(description)
}

fn header_says_all(found: &Found, body: &str) -> bool {
    let has_attributes = found
        .header
        .as_ref()
        .is_some_and(|header| !header.attributes.is_empty());
    has_attributes && body.chars().all(is_blank)
}

fn unread_file(name: &Passage) -> Diagnostic {
    Diagnostic::new(
        "no-file",
        format!("the file {} cannot be read from here", quoted(name)),
    )
    .with_hint("give it a name under [sources] in hexboard.toml, and write extends=\"NAME\"")
    .at(name)
}

fn not_included(line: &Passage) -> Diagnostic {
    let message = format!(
        "{} stands for text that only MkDocs or mdBook can put in",
        quoted(line)
    );
    Diagnostic::new(NOT_JUDGED, message)
        .with_hint("file=NAME on the fence's first line names a file in every host")
        .at(line)
}

fn describe_block(body: &Passage, options: &Options) -> Result<Description> {
    let input = Input::new(body, Syntax::Unknown);
    let inner = input.pick(None, "give each diagram a block of its own")?;
    if let DiagramText::Found(Found {
        form: Form::Block(_) | Form::File { .. },
        ..
    }) = inner
    {
        return Err(no_diagram());
    }
    inner.describe(options)
}

/// The one diagram in a file that the settings or a page name.
fn describe_file(file: &Passage, options: &Options) -> Result<Description> {
    options.limits().check_source(file.len())?;
    // Any other text may be something else that only looks like moves or attributes, so messages keep it to themselves.
    let is_plain = is_plainly_a_diagram(file);
    let file = if is_plain { file } else { &file.private() };
    let description = Input::new(file, Syntax::Unknown)
        .pick(None, "a file that is named holds one game or diagram")?
        .describe(options)?;
    // Settings for another program can have a few keys that are options too, such as `id`.
    if !is_plain && !description.unknown_attributes.is_empty() {
        return Err(no_diagram());
    }
    Ok(description)
}

/// Whether `text` starts with a tag of ours, or with SGF's first property.
fn is_plainly_a_diagram(text: &str) -> bool {
    let after_brackets =
        text.trim_start_matches(|next| is_blank(next) || matches!(next, '(' | ';'));
    let has_property = after_brackets
        .trim_start_matches(|next: char| next.is_ascii_alphabetic())
        .starts_with('[');
    starts_with_any_case(text.trim_start(), "<hex") || record::starts_as_sgf(text) && has_property
}

fn describe_link(link: &Passage, options: &Options) -> Result<Description> {
    let address = link::address_of(link).ok_or_else(no_diagram)?;
    let opened = OpenedAddress::new(&address, options)?;
    let inner = opened.input.pick(opened.index, CHOOSE_BY_INDEX)?;
    let may_read_others = inner.may_extend(options);
    let all = &opened.input.sources;
    if inner.holds_a_link() || may_read_others && all.iter().any(DiagramText::holds_a_link) {
        return Err(Diagnostic::new("bad-link", "this link holds another link")
            .with_hint("use that one itself"));
    }
    let mut description = opened
        .source(&options.without_extends())?
        .describe(options)?;
    description.tag.add_stronger(&opened.query);
    Ok(description)
}

/// The diagram that an address holds, and the options of its query.
#[cfg(feature = "cli")]
pub(crate) fn open_address(address: &Address, options: &Options) -> Result<(DiagramText, Level)> {
    let opened = OpenedAddress::new(address, options)?;
    let mut with_query = options.clone();
    with_query.overrides.add_stronger(&opened.query);
    Ok((opened.source(&with_query)?, opened.query))
}

const CHOOSE_BY_INDEX: &str = "choose one with index=N, from 1";

struct OpenedAddress {
    input: Input,
    index: Option<usize>,
    query: Level,
    /// A warning for each parameter that was meant as an option.
    misspelt: Vec<Diagnostic>,
}

impl OpenedAddress {
    fn source(&self, options: &Options) -> Result<DiagramText> {
        let series = Series::with_shared_work(options);
        let source = self
            .input
            .pick_resolved(self.index, CHOOSE_BY_INDEX, series, options)?;
        if self.misspelt.is_empty() {
            return Ok(source);
        }
        let mut description = source.describe_in(&mut Series::with_shared_work(options), options);
        if let Ok(description) = &mut description {
            self.misspelt
                .iter()
                .for_each(|warning| description.warnings.adopt(warning.clone()));
        }
        Ok(DiagramText::Resolved {
            text: source.text().clone(),
            description: Box::new(description),
        })
    }

    fn new(address: &Address, options: &Options) -> Result<Self> {
        let limits = options.limits();
        limits.check_source(address.options.values().map(String::len).sum())?;
        let mut query = Level::default();
        for (option, value) in &address.options {
            query.insert(options.entry(*option, &Passage::new(option.name, value))?);
        }
        let index = address.index.as_ref().map(|text| {
            number(text, 1..=1_000_000)
                .map_err(|hint| bad_value("index", &Passage::new("index", text), hint))
        });
        let index = index.transpose()?;
        let input = match &address.source {
            AddressSource::None => Input::without_text(),
            AddressSource::Text(text) => {
                limits.check_source(text.len())?;
                Input::new(&Passage::new("source", text), Syntax::Unknown)
            }
            AddressSource::Code(code) => {
                let text = link::code::decode(code, &limits)?;
                Input::new(&Passage::new("source", text), Syntax::Unknown)
            }
        };
        let warning = |name: &String| {
            let problem = meant_as_an_option(name, |option| query.has(option))?;
            Some(problem.at(&Passage::new("query", name)).into_warning())
        };
        Ok(Self {
            misspelt: address
                .unknown
                .iter()
                .filter_map(warning)
                .take(100)
                .collect(),
            input,
            index,
            query,
        })
    }
}

fn stray_body() -> Diagnostic {
    Diagnostic::new(
        "stray-text",
        "text between `<hexboard>` and `</hexboard>` is not drawn",
    )
    .with_hint("stones go in the attribute `contents`")
}
