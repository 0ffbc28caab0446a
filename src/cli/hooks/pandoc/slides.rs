//! Figures in PowerPoint. Pandoc shows a picture there only if it has a paragraph to itself, at the top level or at the
//! end of a column. So the writer marks each picture where it stands, and it is then moved to such a place.

use serde_json::{Value, json};

use super::nodes::{
    FIGURE_PREFIX, QUARTO_PREFIX, figure_node, has_class, inlines_of, is_space, kind, node, span,
};

const CLASS: &str = "hexboard-slide";
const FIGURE_CLASS: &str = "hexboard";

/// Marks `image` as one to be moved.
pub(super) fn marked(image: Value) -> Value {
    span(CLASS, vec![image])
}

/// `blocks`, with each marked picture after the block that held it.
pub(super) fn with_pictures_lifted(blocks: Vec<Value>, has_figure_nodes: bool) -> Vec<Value> {
    let lifter = Lifter { has_figure_nodes };
    let mut lifted = Vec::with_capacity(blocks.len());
    for mut block in blocks {
        let pictures = lifter.take_pictures(&mut block);
        if pictures.is_empty() || !is_blank(&block) {
            lifted.push(block);
        }
        lifted.extend(pictures);
    }
    with_a_slide_for_each_figure(lifted)
}

/// Pandoc ends a slide after an image, but piles figure nodes on top of each other. A rule ends it, after any notes.
fn with_a_slide_for_each_figure(blocks: Vec<Value>) -> Vec<Value> {
    let mut parted = Vec::with_capacity(blocks.len());
    let mut follows_figure = false;
    for block in blocks {
        if !has_class(&block, "notes") {
            if follows_figure {
                parted.push(json!({ "t": "HorizontalRule" }));
            }
            follows_figure = has_class(&block, FIGURE_CLASS);
        }
        parted.push(block);
    }
    parted
}

struct Lifter {
    has_figure_nodes: bool,
}

impl Lifter {
    /// Takes out of `value` the pictures that Pandoc would not show there, and gives a block for each.
    fn take_pictures(&self, value: &mut Value) -> Vec<Value> {
        // The speaker's notes are not for the audience.
        if has_class(value, "notes") {
            return Vec::new();
        }
        if has_class(value, "column")
            && let Some(blocks) = value["c"][1].as_array_mut()
        {
            return self.take_from_column(blocks);
        }
        if is_quartos_figure(value)
            && let Some(blocks) = value["c"][1].as_array_mut()
        {
            return self.take_from_quartos_figure(blocks);
        }
        match value {
            Value::Array(items) => self.take_from_list(items),
            Value::Object(fields) => fields
                .values_mut()
                .flat_map(|field| self.take_pictures(field))
                .collect(),
            _ => Vec::new(),
        }
    }

    fn take_from_list(&self, items: &mut Vec<Value>) -> Vec<Value> {
        let mut pictures = Vec::new();
        items.retain_mut(|item| {
            if has_class(item, CLASS) {
                pictures.push(self.block(item["c"][1][0].take()));
                return false;
            }
            let inner = self.take_pictures(item);
            let is_emptied = !inner.is_empty() && is_blank(item);
            pictures.extend(inner);
            !is_emptied
        });
        pictures
    }

    /// A column keeps one picture at its end. Pandoc drops whatever follows a picture there.
    fn take_from_column(&self, blocks: &mut Vec<Value>) -> Vec<Value> {
        let mut last = blocks.split_off(blocks.len().saturating_sub(1));
        let mut pictures = self.take_from_list(blocks);
        let has_earlier_pictures = !pictures.is_empty();
        pictures.extend(self.take_from_list(&mut last));
        blocks.append(&mut last);
        if !has_earlier_pictures && !pictures.is_empty() {
            blocks.push(pictures.remove(0));
        }
        pictures
    }

    /// Such a div keeps its picture if it has only one, since Quarto makes an image with a caption of that.
    fn take_from_quartos_figure(&self, blocks: &mut Vec<Value>) -> Vec<Value> {
        let mut pictures = self.take_from_list(blocks);
        if pictures.len() == 1 {
            blocks.insert(0, pictures.remove(0));
        }
        pictures
    }

    /// The block that shows `image`. It is a figure only for pandoc-crossref, which numbers nothing else.
    fn block(&self, mut image: Value) -> Value {
        let id = image["c"][0][0].as_str().unwrap_or_default().to_owned();
        if !id.starts_with(FIGURE_PREFIX) {
            return node("Para", json!([image]));
        }
        if !self.has_figure_nodes {
            let title = &mut image["c"][2][1];
            *title = format!("{FIGURE_PREFIX}{}", title.as_str().unwrap_or_default()).into();
            return node("Para", json!([image]));
        }
        image["c"][0][0] = "".into();
        let caption = image["c"][1].as_array().cloned().unwrap_or_default();
        figure_node(json!([id, [FIGURE_CLASS], []]), caption, image)
    }
}

fn is_quartos_figure(block: &Value) -> bool {
    let id = block.pointer("/c/0/0").and_then(Value::as_str);
    kind(block) == "Div" && id.is_some_and(|id| id.starts_with(QUARTO_PREFIX))
}

fn is_blank(block: &Value) -> bool {
    inlines_of(block).is_some_and(|inlines| inlines.iter().all(is_space))
}
