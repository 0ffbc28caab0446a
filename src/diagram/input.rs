//! An input, and the diagrams that it holds.

use super::Diagram;
use super::diagram::{Base, Recipe};
use crate::notation::markup::{first_attribute, read_attributes, read_old};
use crate::notation::record::{self, Record};
use crate::options::Options;
use crate::scan::{self, Form, Found, Syntax};
use crate::source::{Diagnostic, Passage, Result, Warnings, is_blank};

/// An input's diagrams, found but not yet read.
pub(crate) struct Input {
    pub sources: Vec<DiagramText>,
}

/// One diagram's text.
#[derive(Clone)]
pub(crate) enum DiagramText {
    Found(Found),
    /// Attributes with no tag round them.
    Attributes(Passage),
    Record(Record),
}

impl Input {
    pub fn new(text: &Passage, syntax: Syntax) -> Self {
        let games = |records: Vec<Record>| records.into_iter().map(DiagramText::Record).collect();
        // An article that mentions a game is not that game.
        let may_be_a_game = || syntax == Syntax::Unknown || !text.trim().contains('\n');
        let kinds: [&dyn Fn() -> Vec<DiagramText>; 4] = [
            &|| games(record::leading_sgf(text)),
            &|| {
                scan::all(text, syntax)
                    .into_iter()
                    .map(DiagramText::Found)
                    .collect()
            },
            &|| {
                bare_attributes(text, syntax)
                    .map(DiagramText::Attributes)
                    .into_iter()
                    .collect()
            },
            &|| {
                if may_be_a_game() {
                    games(record::find(text))
                } else {
                    Vec::new()
                }
            },
        ];
        Self {
            sources: kinds
                .into_iter()
                .map(|find| find())
                .find(|sources| !sources.is_empty())
                .unwrap_or_default(),
        }
    }

    /// For a diagram that the options alone describe.
    pub fn without_text() -> Self {
        Self {
            sources: vec![DiagramText::Attributes(Passage::new("", ""))],
        }
    }

    /// The diagram with that number, from 1, or the only one. `how_to_choose` is the hint where there are several.
    pub fn pick(&self, index: Option<usize>, how_to_choose: &str) -> Result<&DiagramText> {
        let total = self.sources.len();
        match (index, total) {
            (_, 0) => Err(no_diagram()),
            (None, 1) => Ok(&self.sources[0]),
            (None, _) => Err(Diagnostic::new(
                "several-diagrams",
                format!("the input holds {total} diagrams"),
            )
            .with_hint(how_to_choose)),
            (Some(index), _) => self.sources.get(index.wrapping_sub(1)).ok_or_else(|| {
                Diagnostic::new("bad-value", format!("there is no diagram {index}")).with_hint(
                    format!("the input's diagrams are numbered from 1 to {total}"),
                )
            }),
        }
    }
}

/// Attributes with at most a title before them, as against those in a comment, in code or in another tag.
fn bare_attributes(text: &Passage, syntax: Syntax) -> Option<Passage> {
    let (lead, attributes) = text.split_at(first_attribute(text)?);
    let is_title = syntax == Syntax::Unknown && !lead.contains(['<', '`']) && !lead.contains("~~~");
    (is_title || lead.chars().all(is_blank)).then(|| text.part(attributes))
}

pub(crate) fn no_diagram() -> Diagnostic {
    Diagnostic::new("no-diagram", "no diagram found").with_hint(format!(
        "expected a tag such as <hexboard size=\"5x5\" contents=\"R c3\"/>, its attributes alone, an older <hex> tag, \
         a `hexboard` fence, {}. Tags in comments, <nowiki>, <pre> and code do not count",
        record::FORMATS
    ))
}

impl DiagramText {
    pub fn text(&self) -> &Passage {
        match self {
            Self::Found(Found { whole: text, .. })
            | Self::Attributes(text)
            | Self::Record(Record { text, .. }) => text,
        }
    }

    pub fn read(&self, options: &Options) -> Result<Diagram> {
        let fits = options.limits().check_source(self.text().len());
        fits.and_then(|()| Diagram::resolve(self.recipe(options)?))
            .map_err(|problem| self.blame(problem))
    }

    /// Points a problem that has no place yet at this diagram.
    pub fn blame(&self, problem: Diagnostic) -> Diagnostic {
        if self.text().is_empty() {
            problem
        } else {
            problem.at(self.text())
        }
    }

    fn recipe(&self, options: &Options) -> Result<Recipe> {
        let mut warnings = Warnings::default();
        let (attributes, base) = match self {
            Self::Record(record) => {
                return Ok(Recipe {
                    base: Base::Game(record.clone()),
                    options: options.clone(),
                    ..Recipe::default()
                });
            }
            Self::Attributes(text) => (text, Base::Blank),
            Self::Found(found) => match &found.form {
                Form::Tag { attributes, body } => {
                    body.iter()
                        .for_each(|body| warnings.push(body, body.trim(), stray_body));
                    (attributes, Base::Blank)
                }
                Form::OldTag { attributes, body } => {
                    let text = body.unescaped();
                    (
                        attributes,
                        Base::Old(read_old(&text, &options.limits(), &mut warnings)?, text),
                    )
                }
                Form::Block(body) => {
                    let inner = Input::new(body, Syntax::Unknown);
                    let mut recipe =
                        match inner.pick(None, "give each diagram a block of its own")? {
                            Self::Found(Found {
                                form: Form::Block(_),
                                ..
                            }) => Err(no_diagram()),
                            source => source.recipe(options),
                        }?;
                    if let Some(lost) = options_on_a_fence(&found.whole) {
                        recipe.warnings.push(&found.whole, lost, lost_options);
                    }
                    return Ok(recipe);
                }
                Form::Unclosed(ending) => {
                    return Err(Diagnostic::new("unclosed", "this diagram is never closed")
                        .with_hint(format!("end it with `{ending}`")));
                }
            },
        };
        let tag = read_attributes(attributes, options, &mut warnings)?;
        Ok(Recipe {
            base,
            tag: tag.level,
            unknown_attributes: tag.unknown,
            options: options.clone(),
            warnings,
        })
    }
}

/// Those on its opening line, which not every Markdown reader hands on.
fn options_on_a_fence(block: &str) -> Option<&str> {
    let opening = block
        .split(['\n', '\r'])
        .next()
        .filter(|line| line.starts_with(['`', '~']))?;
    let mut words = opening.split(|next| is_blank(next) || matches!(next, ',' | '{' | '}'));
    words.find(|word| first_attribute(word) == Some(0))
}

fn lost_options() -> Diagnostic {
    Diagnostic::new(
        "stray-text",
        "options on a fence's opening line do not count",
    )
    .with_hint("write them inside the fence")
}

fn stray_body() -> Diagnostic {
    Diagnostic::new(
        "stray-text",
        "text between `<hexboard>` and `</hexboard>` is not drawn",
    )
    .with_hint("stones go in the attribute `contents`")
}
