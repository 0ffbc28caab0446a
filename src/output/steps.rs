//! A game's pictures as data for `templates/steps.js`, and that script.
//!
//! Each shape, layer and stamp is listed once. A step names the stamps that come or go with it.

use std::collections::BTreeSet;
use std::hash::Hash;

use base64::Engine;
use foldhash::HashMap;
use serde::Serialize;
use serde_json::{Value, json};

use super::svg;
use crate::drawing::{Canvas, Ink, NO_ZOOM, Scene};
use crate::theme::Color;

pub(crate) const SCRIPT: &str = include_str!("../../templates/steps.js");

/// What is said about one step.
#[derive(Serialize)]
pub(crate) struct StepText {
    #[serde(rename = "move")]
    pub title: String,
    pub comment: String,
    pub alt: String,
}

#[derive(Serialize)]
struct Step {
    /// The width and the height in pixels, and then the `viewBox`.
    view: [f64; 6],
    /// From the bottom up.
    layers: Vec<usize>,
    changes: Vec<usize>,
    #[serde(flatten)]
    text: StepText,
}

#[derive(PartialEq, Eq, Hash)]
struct Paint {
    fill: Option<[u8; 3]>,
    stroke: Option<[u8; 3]>,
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
    steps: Vec<Step>,
    /// The stamps of the latest step.
    shown: BTreeSet<usize>,
}

impl StepsWriter {
    pub fn push(&mut self, scene: &Scene, canvas: &Canvas, text: StepText) {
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
            changes: shown.symmetric_difference(&self.shown).copied().collect(),
            text,
        });
        self.shown = shown;
    }

    /// The value of `data-hexboard-steps`: JSON, deflated, in base64. No Markdown reader or search index sees into it.
    pub fn finish(self, opening: usize, is_puzzle: bool) -> String {
        let data = json!({
            "shapes": self.shapes.entries,
            "layers": self.layers.entries,
            "stamps": self.stamps.entries,
            "steps": self.steps,
            "opening": opening,
            "puzzle": is_puzzle,
        });
        let deflated = crate::compress::deflated(data.to_string().as_bytes(), 6);
        base64::engine::general_purpose::STANDARD.encode(deflated)
    }
}

impl Paint {
    fn of(ink: Ink, zoom: u32) -> Self {
        Self {
            fill: ink.fill.map(|Color(channels)| channels),
            stroke: ink.stroke.map(|stroke| stroke.color.0),
            stroke_width: ink.stroke.map_or(0, |stroke| stroke.width),
            zoom,
        }
    }

    fn json(&self) -> Value {
        let css = |color: Option<[u8; 3]>| match color {
            Some([red, green, blue]) => format!("#{red:02x}{green:02x}{blue:02x}"),
            None => "none".into(),
        };
        json!({
            "fill": css(self.fill),
            "stroke": css(self.stroke),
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

fn svg_units(drawing_units: i32) -> f64 {
    f64::from(drawing_units) / 100.0
}

/// The script, as an element of a page.
pub(crate) fn script_element() -> String {
    format!("<script>{SCRIPT}</script>")
}

/// `picture` as the script finds it. Without the script, and in print, it is all that shows.
pub(crate) fn with_steps(picture: &str, steps: &str) -> String {
    format!("<span data-hexboard-steps=\"{steps}\">{picture}</span>")
}
