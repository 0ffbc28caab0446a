//! Prose that points at a page's diagrams: which diagram each `<hexref>` means, and what the page then holds.

use std::collections::HashMap;

use crate::board::Cell;
use crate::diagram::{Diagram, Referent, Series};
use crate::limits::Work;
use crate::notation::markup::{read_bare_stone, read_reference_attributes};
use crate::options::Options;
use crate::source::{Diagnostic, Passage, Result, Warnings, is_blank};

/// Following another line copies the game.
const WORK_PER_NODE: u64 = 10;

/// What a reference does on a web page.
#[derive(Default)]
pub(crate) struct Reference {
    /// The number of the diagram that it points at, if there is anything to light or to step to.
    pub picture: Option<usize>,
    pub cells: Vec<Cell>,
    /// The rank of the move that the diagram's steps go to.
    pub rank: Option<usize>,
}

/// A reference that has been read.
pub(super) struct Read {
    pub reference: Reference,
    /// The stone that stands in place of its text.
    pub stone: Option<Diagram>,
}

/// The diagrams so far, as references find them.
#[derive(Default)]
pub(super) struct Targets {
    count: usize,
    /// The number of each diagram that has an id.
    numbers: HashMap<String, usize>,
    /// The latest diagram, or `None` if that is bad.
    latest: Option<Diagram>,
    /// The diagram that `of` named last, with its number. The others are read again, so that a page keeps little.
    named: Option<(usize, Option<Diagram>)>,
    /// A short reference can have a long game read again, so all of a page's may take only so much work.
    work: Option<Work>,
}

impl Targets {
    /// Takes the page's next diagram, and gives its number.
    pub fn add(&mut self, id: Option<&str>, diagram: Option<&Diagram>) -> usize {
        self.count += 1;
        if let Some(id) = id {
            self.numbers.insert(id.into(), self.count);
        }
        self.latest = diagram.cloned();
        self.count
    }

    /// A reference with a mistake stays text, so that its sentence can still be read.
    pub fn read(
        &mut self,
        attributes: &Passage,
        body: &Passage,
        series: &Series,
        options: &Options,
    ) -> (Read, Vec<Diagnostic>) {
        let mut of_attributes = Warnings::default();
        let attributes = read_reference_attributes(attributes, &mut of_attributes);
        let mut problems = of_attributes.finish();
        let mut warnings = Warnings::default();
        let text = body.part(body.trim_matches(is_blank));
        let mut work = self.work.take().unwrap_or_else(|| options.limits().work());
        let read = self
            .target(attributes.of.as_ref(), series, options, &mut work)
            .and_then(|target| {
                if let (Target::Good(_, diagram), Some(_)) = (target, &attributes.variation) {
                    work.charge(diagram.game.tree().len() as u64 * WORK_PER_NODE)?;
                }
                read_in(
                    target,
                    &text,
                    attributes.variation.as_ref(),
                    options,
                    &mut warnings,
                )
            });
        self.work = Some(work);
        problems.extend(warnings.finish());
        let read = read.unwrap_or_else(|problem| {
            problems.push(problem.at(&text).into_warning());
            Read {
                reference: Reference::default(),
                stone: None,
            }
        });
        (read, problems)
    }

    fn target(
        &mut self,
        id: Option<&Passage>,
        series: &Series,
        options: &Options,
        work: &mut Work,
    ) -> Result<Target<'_>> {
        let number = match id {
            Some(id) => *self
                .numbers
                .get(&**id)
                .ok_or_else(|| series.unknown_to_a_reference(id))?,
            None => self.count,
        };
        let diagram = match id {
            _ if number == 0 => return Ok(Target::None),
            Some(id) if number < self.count => {
                self.named.take_if(|(known, _)| *known != number);
                if self.named.is_none() {
                    work.charge(series.work_to_read_again(id))?;
                }
                let read = || (number, series.read_again(id, options));
                &self.named.get_or_insert_with(read).1
            }
            _ => &self.latest,
        };
        Ok(diagram
            .as_ref()
            .map_or(Target::Bad, |diagram| Target::Good(number, diagram)))
    }
}

#[derive(Clone, Copy)]
enum Target<'a> {
    /// No diagram has come yet.
    None,
    /// The diagram has an error of its own, so a reference to it adds no warning.
    Bad,
    Good(usize, &'a Diagram),
}

fn read_in(
    target: Target<'_>,
    text: &Passage,
    variation: Option<&Passage>,
    options: &Options,
    warnings: &mut Warnings,
) -> Result<Read> {
    let referent = match (read_bare_stone(text).transpose()?, target) {
        _ if text.is_empty() => return Err(empty()),
        (stone @ Some(_), _) => Referent {
            stone,
            ..Referent::default()
        },
        (None, Target::None) => return Err(no_diagram_yet()),
        (None, Target::Bad) => Referent::default(),
        (None, Target::Good(_, diagram)) => diagram.referent(text, variation, warnings)?,
    };
    let (number, diagram) = match target {
        Target::Good(number, diagram) => (Some(number), Some(diagram)),
        Target::None | Target::Bad => (None, None),
    };
    let with_steps = diagram.filter(|diagram| diagram.has_steps());
    let rank = referent
        .node
        .zip(with_steps)
        .map(|(node, diagram)| diagram.game.tree().ranks()(node));
    let stone = referent
        .stone
        .map(|(player, label)| Diagram::bare_stone(player, label, diagram, options));
    Ok(Read {
        reference: Reference {
            picture: number.filter(|_| rank.is_some() || !referent.cells.is_empty()),
            cells: referent.cells,
            rank,
        },
        stone: stone.transpose()?,
    })
}

fn empty() -> Diagnostic {
    Diagnostic::new("bad-reference", "this reference is empty")
        .with_hint("give it a move such as `14`, cells such as `g9`, or a stone such as `B 4`")
}

fn no_diagram_yet() -> Diagnostic {
    Diagnostic::new("bad-reference", "no diagram stands before this reference")
        .with_hint("put the diagram first; only a bare stone such as `B 4` needs none")
}
