//! What a back end paints: ordered layers, each a few shapes stamped in one ink.

use foldhash::HashMap;

use super::geometry::{Path, Point};
use crate::board::Mark;
use crate::options::{Color, Hatching};

/// The order of painting.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Stage {
    Ground,
    Hatching,
    Grid,
    Lines,
    Outlines,
    Stones,
    Labels,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Ink {
    pub fill: Option<Color>,
    /// A colour and a width; mitred, with butt ends. A snapped lattice has none, since a rasteriser's
    /// own stroking rounds differently from place to place.
    pub stroke: Option<(Color, i32)>,
}

impl Ink {
    pub fn fill(color: Color) -> Self {
        Self { fill: Some(color), stroke: None }
    }

    pub fn stroke(color: Color, width: i32) -> Self {
        Self { fill: None, stroke: Some((color, width)) }
    }
}

#[derive(Debug)]
pub(crate) struct Layer {
    stage: Stage,
    pub ink: Ink,
    /// Scales the shapes and their positions alike, in ten-thousandths.
    pub zoom: u32,
    /// Indices into [`Scene::shapes`], and where each goes.
    pub stamps: Vec<(usize, Point)>,
}

pub(crate) const NO_ZOOM: u32 = 10_000;

/// Names a shape that may be needed again.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum ShapeName {
    Glyph(char),
    SizedGlyph(char, i32),
    Mark(Mark),
    Disc(i32),
    Hatching(Hatching),
    GridRow(Vec<u8>),
}

#[derive(Default)]
pub(crate) struct Scene {
    pub shapes: Vec<Path>,
    pub layers: Vec<Layer>,
    named: HashMap<ShapeName, usize>,
}

impl Scene {
    pub(super) fn shape(&mut self, path: Path) -> usize {
        self.shapes.push(path);
        self.shapes.len() - 1
    }

    pub(super) fn named_shape(&mut self, name: ShapeName, make: impl FnOnce() -> Path) -> usize {
        *self.named.entry(name).or_insert_with(|| {
            self.shapes.push(make());
            self.shapes.len() - 1
        })
    }

    /// Adds a layer over the others of its stage.
    pub(super) fn layer(&mut self, stage: Stage, ink: Ink, stamps: Vec<(usize, Point)>) {
        if !stamps.is_empty() {
            let place = self.layers.partition_point(|layer| layer.stage <= stage);
            self.layers.insert(place, Layer { stage, ink, zoom: NO_ZOOM, stamps });
        }
    }

    pub(super) fn path(&mut self, stage: Stage, ink: Ink, path: Path) {
        if !path.0.is_empty() {
            let shape = self.shape(path);
            self.layer(stage, ink, vec![(shape, Point::ORIGIN)]);
        }
    }

    /// For shapes that never overlap within their stage, so that all of one ink can share a layer.
    pub(super) fn stamp(&mut self, stage: Stage, ink: Ink, zoom: u32, stamp: (usize, Point)) {
        let place = self.layers.partition_point(|layer| layer.stage <= stage);
        let mut same_stage = self.layers[..place].iter_mut().rev().take_while(|layer| layer.stage == stage);
        match same_stage.find(|layer| layer.ink == ink && layer.zoom == zoom) {
            Some(layer) => layer.stamps.push(stamp),
            None => self.layers.insert(place, Layer { stage, ink, zoom, stamps: vec![stamp] }),
        }
    }
}
