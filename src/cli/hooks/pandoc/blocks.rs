//! The diagrams that are a whole block, with the caption and the label that Pandoc's own markup gives them.

use serde_json::Value;

use super::attributed::{FigureParts, code_diagram, image_diagram};
use super::diagrams::inline_diagram;
use super::nodes::{
    Attributes, FIGURE_PREFIX, inlines_of, is_space, kind, parts, plain_text, space,
};
use crate::diagram::DiagramText;

/// The classes that make a div a figure.
const DIV_CLASSES: [&str; 2] = ["figure", "hexboard"];

pub(super) struct BlockDiagram {
    pub source: DiagramText,
    /// The caption's inlines, with their markup.
    pub caption: Option<Vec<Value>>,
    /// The attributes of the div round the diagram and its caption.
    pub div: Option<Attributes>,
}

pub(super) fn block_diagram(block: &Value) -> Option<BlockDiagram> {
    match kind(block) {
        "Div" => in_div(block),
        "Figure" => in_figure(block),
        _ => Some(BlockDiagram {
            source: diagram_without_figure(block)?,
            caption: old_figures_caption(block),
            div: None,
        }),
    }
}

/// The diagram that `block` is: a fence, or a tag or an image alone in its paragraph.
fn diagram_without_figure(block: &Value) -> Option<DiagramText> {
    let Some(inlines) = parts(block, "Para") else {
        return code_diagram(block);
    };
    let diagram = inline_diagram(inlines)?;
    let is_alone = inlines[diagram.length..].iter().all(is_space);
    is_alone.then_some(diagram.source)
}

/// The caption of a figure from Pandoc 2, which has no node for a figure and marks the title of a lone image.
fn old_figures_caption(block: &Value) -> Option<Vec<Value>> {
    let [_attributes, description, target] = parts(parts(block, "Para")?.first()?, "Image")? else {
        return None;
    };
    let title = target.as_array()?.last()?.as_str()?;
    description
        .as_array()
        .filter(|_| title.starts_with(FIGURE_PREFIX))
        .cloned()
}

/// The diagram in a `Figure` node, which Pandoc 3 makes of `![caption](game.sgf){.hexboard}`.
fn in_figure(block: &Value) -> Option<BlockDiagram> {
    let [attributes, captions, content] = parts(block, "Figure")? else {
        return None;
    };
    let [only_block] = content.as_array()?.as_slice() else {
        return None;
    };
    let [image] = inlines_of(only_block)? else {
        return None;
    };
    let long_caption = captions.as_array()?.last()?.as_array()?;
    let caption = joined(long_caption)?;
    let figure = FigureParts {
        id: Attributes::read(attributes)?.id,
        caption: caption.iter().map(plain_text).collect(),
    };
    Some(BlockDiagram {
        source: image_diagram(image, &figure)?,
        caption: Some(caption),
        div: None,
    })
}

/// The diagram in a div such as `::: {#fig:name}`, whose later paragraphs are its caption.
fn in_div(block: &Value) -> Option<BlockDiagram> {
    let [attributes, content] = parts(block, "Div")? else {
        return None;
    };
    let mut attributes = Attributes::read(attributes)?;
    let is_ours = |class: &String| DIV_CLASSES.contains(&class.as_str());
    if !attributes.id.starts_with(FIGURE_PREFIX) && !attributes.classes.iter().any(is_ours) {
        return None;
    }
    attributes.classes.retain(|class| !is_ours(class));
    let (first, paragraphs) = content.as_array()?.split_first()?;
    // With several diagrams, each is a figure within this one.
    if paragraphs
        .iter()
        .any(|block| diagram_without_figure(block).is_some())
    {
        return None;
    }
    let caption = joined(paragraphs)?;
    Some(BlockDiagram {
        source: diagram_without_figure(first)?,
        caption: (!caption.is_empty()).then_some(caption),
        div: Some(attributes),
    })
}

/// The inlines of `blocks`, if they are all paragraphs.
fn joined(blocks: &[Value]) -> Option<Vec<Value>> {
    let paragraphs: Vec<&[Value]> = blocks.iter().map(inlines_of).collect::<Option<_>>()?;
    Some(paragraphs.join(&space()))
}
