//! From one diagram's text, in whatever form, to what it says.

use super::address::describe_link;
use super::description::{Base, Description};
use super::input::{DiagramText, Input, no_diagram};
use crate::notation::markup::{read_attributes, read_old};
use crate::notation::record;
use crate::options::{Entry, Level, OptionId, Options};
use crate::scan::{Form, Found, Mistake, NOT_JUDGED, starts_with_any_case};
use crate::source::{Diagnostic, Passage, Result, Warnings, is_blank, quoted};

impl DiagramText {
    pub(super) fn describe(&self, options: &Options) -> Result<Description> {
        options.limits().check_source(self.text().len())?;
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
            Self::Found(found) => found,
        };
        let mut description = match &found.form {
            Form::Tag { attributes, body } => {
                let body = body.as_ref().map(Passage::unescaped);
                let (game, stray) = match body {
                    Some(body) if record::is_a_tags_game(&body) => (Some(body), None),
                    other => (None, other),
                };
                if let Some(stray) = &stray {
                    warnings.push(stray, stray.trim(), stray_body);
                }
                describe_tag(Base::Blank, attributes, options, warnings)
                    .and_then(|description| with_game(description, game, options))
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
            Form::Reference { .. } => Err(no_diagram()),
            Form::Include(line) => Err(not_included(line)),
            Form::Mistake(kind) => Err(kind.problem(&found.whole)),
            Form::Unclosed(ending) => {
                Err(Diagnostic::new("unclosed", "this diagram is never closed")
                    .with_hint(format!("end it with `{ending}`")))
            }
        }?;
        if let Some(header) = &found.header {
            description.add_header(header, options)?;
        }
        for Mistake { kind, place } in &found.mistakes {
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
        ..Description::default()
    })
}

/// `game` is a tag's body, which counts as its attribute `game` would.
fn with_game(
    mut description: Description,
    game: Option<Passage>,
    options: &Options,
) -> Result<Description> {
    match game {
        Some(game) if description.tag.has(OptionId::GAME) => {
            description.warnings.push(&game, game.trim(), stray_body);
        }
        Some(game) => description
            .tag
            .insert(options.entry(OptionId::GAME, &game)?),
        None => {}
    }
    Ok(description)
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
    let input = Input::of_any_text(body);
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
pub(super) fn describe_file(file: &Passage, options: &Options) -> Result<Description> {
    options.limits().check_source(file.len())?;
    // Any other text may be something else that only looks like moves or attributes, so messages keep it to themselves.
    let is_plain = is_plainly_a_diagram(file);
    let file = if is_plain { file } else { &file.private() };
    let description = Input::of_any_text(file)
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

fn stray_body() -> Diagnostic {
    Diagnostic::new(
        "stray-text",
        "text between `<hexboard>` and `</hexboard>` is not drawn",
    )
    .with_hint("stones go in the attribute `contents`, and only a game can stand here")
}
