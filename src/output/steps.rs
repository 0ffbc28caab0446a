//! A game's pictures as data for `templates/steps.js`, and that script.
//!
//! Each shape, layer and stamp is listed once. A step names the stamps that come or go with its move.

use std::collections::{BTreeMap, BTreeSet};
use std::hash::Hash;

use base64::Engine;
use foldhash::HashMap;
use serde::Serialize;
use serde_json::{Value, json};

use super::svg;
use crate::board::Cell;
use crate::drawing::{Canvas, Ink, NO_ZOOM, Point, Scene};
use crate::theme::Color;

/// The script for steps, and for the prose that points at figures.
pub(crate) const SCRIPT: &str = concat!(
    include_str!("../../templates/steps.js"),
    include_str!("../../templates/references.js")
);

/// What a page holds of a figure's steps.
pub(crate) struct StepsData {
    /// JSON, deflated, in base64. No Markdown reader or search index sees into it.
    packed: String,
    /// The comments as plain text, for a site's search. A puzzle has none here, since they would give it away.
    comments: String,
}

/// What holds for all the steps.
#[derive(Serialize)]
pub(crate) struct Opening<'a> {
    /// The index of the step that the figure opens at.
    pub opening: usize,
    #[serde(rename = "puzzle")]
    pub is_puzzle: bool,
    /// The names of the first player's colour and of the second's.
    pub players: [&'a str; 2],
    pub words: BTreeMap<&'static str, &'a str>,
    pub inks: [StoneInk; 2],
    /// The colour of a label on an empty cell.
    pub lettering: String,
    /// The distance between two cells' centres, in the units of the `viewBox`.
    pub spacing: f64,
    pub sgf: String,
}

/// The colours of one player's stones.
#[derive(Serialize)]
pub(crate) struct StoneInk {
    pub stone: String,
    pub label: String,
    pub outline: String,
}

/// What is known of one step besides its picture.
#[derive(Default, Serialize)]
pub(crate) struct StepFacts {
    pub parent: Option<usize>,
    /// The number by which prose points at it. The page has it only where it is not the step's index.
    #[serde(skip)]
    pub rank: usize,
    /// 0 for the first player, and 1 for the second.
    pub player: u8,
    pub number: u32,
    /// A cell's name, `swap`, `swap-sides`, `pass` or `other`. The start has none.
    pub action: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sign: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub comment: Option<String>,
    /// Whether the picture lacks a dot that says which stone is the newest.
    #[serde(rename = "ring")]
    pub needs_ring: bool,
    /// The board's columns and rows.
    pub size: [u32; 2],
    pub alt: String,
}

#[derive(Serialize)]
struct Step {
    /// The width and the height in pixels, and then the `viewBox`.
    view: [f64; 6],
    /// The layers, from the bottom up.
    layers: Vec<usize>,
    /// The index of the list of its cells.
    grid: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    rank: Option<usize>,
    #[serde(flatten)]
    facts: StepFacts,
    /// The stamps that come or go, against the step's parent.
    changes: Vec<usize>,
    /// The stones that come or go, against the step's parent.
    stones: Vec<String>,
}

/// All that a step shows.
#[derive(Default)]
struct Shown {
    step: Option<usize>,
    stamps: BTreeSet<usize>,
    stones: BTreeSet<String>,
}

#[derive(PartialEq, Eq, Hash)]
struct Paint {
    fill: Option<Color>,
    stroke: Option<Color>,
    stroke_width: i32,
    zoom: u32,
}

#[derive(PartialEq, Eq, Hash)]
struct Stamp {
    layer: usize,
    shape: usize,
    x: i32,
    y: i32,
}

/// Numbers things in the order in which they first come.
struct Catalogue<Key> {
    numbers: HashMap<Key, usize>,
    entries: Vec<Value>,
}

impl<Key> Default for Catalogue<Key> {
    fn default() -> Self {
        Self {
            numbers: HashMap::default(),
            entries: Vec::new(),
        }
    }
}

impl<Key: Hash + Eq> Catalogue<Key> {
    fn number(&mut self, key: Key, entry: impl FnOnce(&Key) -> Value) -> usize {
        *self.numbers.entry(key).or_insert_with_key(|key| {
            self.entries.push(entry(key));
            self.entries.len() - 1
        })
    }
}

#[derive(Default)]
pub(crate) struct StepsWriter {
    shapes: Catalogue<String>,
    /// By their paint, and by how many layers below them have the same.
    layers: Catalogue<(usize, usize)>,
    paints: Catalogue<Paint>,
    stamps: Catalogue<Stamp>,
    /// Each list of the visible cells with their centres.
    grids: Catalogue<Vec<(Cell, Point)>>,
    steps: Vec<Step>,
    /// What the latest step shows.
    latest: Shown,
}

impl StepsWriter {
    pub fn len(&self) -> usize {
        self.steps.len()
    }

    pub fn has_step_after(&self, index: usize) -> bool {
        self.steps
            .iter()
            .any(|step| step.facts.parent == Some(index))
    }

    /// Undoes steps until `latest` is `parent`, which lies on the way to it.
    fn go_back_to(&mut self, parent: Option<usize>) {
        let latest = &mut self.latest;
        while let Some(index) = latest.step.filter(|_| latest.step != parent) {
            let step = &self.steps[index];
            latest.stamps = &latest.stamps ^ &step.changes.iter().copied().collect();
            latest.stones = &latest.stones ^ &step.stones.iter().cloned().collect();
            latest.step = step.facts.parent;
        }
    }

    /// Each line must come to its end before the lines that part from it.
    pub fn push(
        &mut self,
        scene: &Scene,
        canvas: &Canvas,
        cells: Vec<(Cell, Point)>,
        stones: BTreeSet<String>,
        facts: StepFacts,
    ) {
        self.go_back_to(facts.parent);
        let shapes: Vec<usize> = scene
            .shapes
            .iter()
            .map(|shape| {
                self.shapes
                    .number(svg::path_data(shape), |data| json!(data))
            })
            .collect();
        let mut uses_of_paint: HashMap<usize, usize> = HashMap::default();
        let mut layers = Vec::new();
        let mut shown = BTreeSet::new();
        for layer in &scene.layers {
            let paint = self
                .paints
                .number(Paint::of(layer.ink, layer.zoom), Paint::json);
            let uses = uses_of_paint.entry(paint).or_default();
            let number = self
                .layers
                .number((paint, *uses), |_| self.paints.entries[paint].clone());
            *uses += 1;
            layers.push(number);
            for stamp in &layer.stamps {
                let stamp = Stamp {
                    layer: number,
                    shape: shapes[stamp.shape],
                    x: stamp.at.x,
                    y: stamp.at.y,
                };
                shown.insert(self.stamps.number(stamp, Stamp::json));
            }
        }
        let corner = canvas.view.min;
        let size = canvas.view.size();
        self.steps.push(Step {
            view: [
                canvas.width.into(),
                canvas.height.into(),
                svg_units(corner.x),
                svg_units(corner.y),
                svg_units(size.x),
                svg_units(size.y),
            ],
            layers,
            grid: self.grids.number(cells, |cells| {
                let entry = |(cell, at): &(Cell, Point)| {
                    json!([cell.to_string(), svg_units(at.x), svg_units(at.y)])
                };
                cells.iter().map(entry).collect()
            }),
            rank: Some(facts.rank).filter(|rank| *rank != self.steps.len()),
            facts,
            changes: shown
                .symmetric_difference(&self.latest.stamps)
                .copied()
                .collect(),
            stones: stones
                .symmetric_difference(&self.latest.stones)
                .cloned()
                .collect(),
        });
        self.latest = Shown {
            step: Some(self.steps.len() - 1),
            stamps: shown,
            stones,
        };
    }

    pub fn finish(self, opening: &Opening<'_>) -> StepsData {
        let mut data = json!(opening);
        data["shapes"] = self.shapes.entries.into();
        data["layers"] = self.layers.entries.into();
        data["stamps"] = self.stamps.entries.into();
        data["grids"] = self.grids.entries.into();
        data["steps"] = json!(self.steps);
        let deflated = crate::compress::deflated(data.to_string().as_bytes(), 6);
        let comments = self
            .steps
            .iter()
            .filter_map(|step| step.facts.comment.as_deref());
        let searchable: Vec<&str> = comments.filter(|_| !opening.is_puzzle).collect();
        StepsData {
            packed: base64::engine::general_purpose::STANDARD.encode(deflated),
            comments: searchable.join(" "),
        }
    }
}

impl Paint {
    fn of(ink: Ink, zoom: u32) -> Self {
        Self {
            fill: ink.fill,
            stroke: ink.stroke.map(|stroke| stroke.color),
            stroke_width: ink.stroke.map_or(0, |stroke| stroke.width),
            zoom,
        }
    }

    fn json(&self) -> Value {
        let paint = |color: Option<Color>| color.map_or("none".into(), Color::css_for_either_page);
        json!({
            "fill": paint(self.fill),
            "stroke": paint(self.stroke),
            "width": svg_units(self.stroke_width),
            "zoom": f64::from(self.zoom) / f64::from(NO_ZOOM),
        })
    }
}

impl Stamp {
    fn json(&self) -> Value {
        json!([self.layer, self.shape, svg_units(self.x), svg_units(self.y)])
    }
}

pub(crate) fn svg_units(drawing_units: i32) -> f64 {
    f64::from(drawing_units) / 100.0
}

/// The script, as an element of a page.
pub(crate) fn script_element() -> String {
    format!("<script>{SCRIPT}</script>")
}

impl StepsData {
    /// `picture` as the script finds it. Without the script, and in print, it is all that shows.
    /// `escape` makes a comment mere text in the page.
    pub fn around(&self, picture: &str, escape: impl FnOnce(&str) -> String) -> String {
        let comments = match &*self.comments {
            "" => String::new(),
            text => format!("<span hidden=\"hidden\">{}</span>", escape(text)),
        };
        format!(
            "<span data-hexboard-steps=\"{}\">{picture}{comments}</span>",
            self.packed
        )
    }
}
