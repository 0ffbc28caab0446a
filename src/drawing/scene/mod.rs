//! What a back end paints: ordered layers, each a few shapes stamped in one ink.

pub(super) mod glyph_shape;

use std::ops::Deref;

use foldhash::HashMap;

use self::glyph_shape::GlyphShape;
use super::geometry::{Path, Point};
use crate::board::Mark;
use crate::theme::{Color, Hatching};

/// The order of painting.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Stage {
    Ground,
    Hatching,
    /// The discs that keep hatching away from labels.
    Clearings,
    Grid,
    Lines,
    Outlines,
    Stones,
    /// Arrows that have no room between their stones, and so lie on top of them.
    ShortArrows,
    Labels,
    Inscriptions,
}

/// Mitred, with butt ends.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Stroke {
    pub color: Color,
    pub width: i32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Ink {
    pub fill: Option<Color>,
    /// A snapped lattice has none, since a rasteriser's own stroking rounds differently from place to place.
    pub stroke: Option<Stroke>,
}

impl Ink {
    pub fn fill(color: Color) -> Self {
        Self {
            fill: Some(color),
            stroke: None,
        }
    }

    pub fn stroke(color: Color, width: i32) -> Self {
        Self {
            fill: None,
            stroke: Some(Stroke { color, width }),
        }
    }
}

/// One use of a shape.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stamp {
    /// An index into [`Scene::shapes`].
    pub shape: usize,
    /// Where the shape's origin goes.
    pub at: Point,
}

impl Stamp {
    pub(super) fn in_place(shape: usize) -> Self {
        Self {
            shape,
            at: Point::ORIGIN,
        }
    }
}

#[derive(Debug)]
pub(crate) struct Layer {
    pub(super) stage: Stage,
    pub ink: Ink,
    /// Scales the shapes and their positions alike, in ten-thousandths.
    pub zoom: u32,
    pub stamps: Vec<Stamp>,
}

/// The place of a layer, which is valid until the scene gets another layer.
#[derive(Clone, Copy)]
pub(super) struct LayerIndex(usize);

pub(crate) const NO_ZOOM: u32 = 10_000;

/// Names a shape that may be needed again.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum ShapeName {
    /// A glyph, by its number in the font.
    Glyph {
        number: usize,
        is_condensed: bool,
    },
    SizedGlyph {
        number: usize,
        is_condensed: bool,
        size: i32,
    },
    Mark(Mark),
    Badge(Mark),
    Hexagon {
        radius: i32,
    },
    Disc {
        radius: i32,
    },
    Hatching(Hatching),
    GridRow(Vec<u8>),
}

pub(crate) enum Shape {
    Own(Path),
    /// A glyph of the built-in font. It is the same in every scene, so a back end may keep what it makes of it.
    Glyph(GlyphShape),
}

impl Deref for Shape {
    type Target = Path;

    fn deref(&self) -> &Path {
        match self {
            Self::Own(path) => path,
            Self::Glyph(shape) => shape.kept_path(),
        }
    }
}

#[derive(Default)]
pub(crate) struct Scene {
    pub shapes: Vec<Shape>,
    pub layers: Vec<Layer>,
    named: HashMap<ShapeName, usize>,
    /// Where each built-in glyph is among the shapes, by [`GlyphShape::built_in_place`].
    glyphs: Vec<Option<u32>>,
    /// The radius and the shape of the latest disc, which the next stone will want too.
    latest_disc: Option<(i32, usize)>,
}

impl Scene {
    /// An empty scene with room for an everyday diagram.
    pub(super) fn preallocated() -> Self {
        const ASCII_GLYPHS: usize = 96;
        Self {
            shapes: Vec::with_capacity(40),
            layers: Vec::with_capacity(16),
            named: HashMap::with_capacity_and_hasher(7, Default::default()),
            glyphs: vec![None; ASCII_GLYPHS],
            latest_disc: None,
        }
    }

    pub(super) fn shape(&mut self, path: Path) -> usize {
        self.shapes.push(Shape::Own(path));
        self.shapes.len() - 1
    }

    pub(super) fn named_shape(&mut self, name: ShapeName, make: impl FnOnce() -> Path) -> usize {
        *self.named.entry(name).or_insert_with(|| {
            self.shapes.push(Shape::Own(make()));
            self.shapes.len() - 1
        })
    }

    #[inline]
    pub(super) fn disc_shape(&mut self, radius: i32) -> usize {
        if let Some((latest_radius, shape)) = self.latest_disc
            && latest_radius == radius
        {
            return shape;
        }
        let shape = self.named_shape(ShapeName::Disc { radius }, || {
            let mut path = Path::default();
            path.circle(Point::ORIGIN, radius.into());
            path
        });
        self.latest_disc = Some((radius, shape));
        shape
    }

    #[inline]
    pub(super) fn glyph_shape(&mut self, shape: GlyphShape) -> usize {
        if !shape.glyph.is_built_in {
            let name = ShapeName::Glyph {
                number: shape.glyph.number,
                is_condensed: shape.is_condensed,
            };
            return self.named_shape(name, || shape.path());
        }
        let place = shape.built_in_place();
        if self.glyphs.len() <= place {
            self.glyphs.resize(place + 1, None);
        }
        let index = self.glyphs[place].get_or_insert_with(|| {
            self.shapes.push(Shape::Glyph(shape));
            self.shapes.len() as u32 - 1
        });
        *index as usize
    }

    /// Adds a layer over the others of its stage.
    pub(super) fn layer(&mut self, stage: Stage, ink: Ink, stamps: Vec<Stamp>) {
        if !stamps.is_empty() {
            self.insert(Layer {
                stage,
                ink,
                zoom: NO_ZOOM,
                stamps,
            });
        }
    }

    pub(super) fn path(&mut self, stage: Stage, ink: Ink, path: Path) {
        if !path.0.is_empty() {
            let shape = self.shape(path);
            self.layer(stage, ink, vec![Stamp::in_place(shape)]);
        }
    }

    /// Adds a shape that overlaps no other of its stage, so that all shapes of one ink can share a layer.
    #[inline(always)]
    pub(super) fn stamp(&mut self, stage: Stage, ink: Ink, zoom: u32, stamp: Stamp) {
        let layer = self.shared_layer(stage, ink, zoom);
        self.stamp_on(layer, stamp);
    }

    /// The layer that [`Scene::stamp`] uses. The caller must stamp something on it.
    #[inline(always)]
    pub(super) fn shared_layer(&mut self, stage: Stage, ink: Ink, zoom: u32) -> LayerIndex {
        let latest_first = self.layers.iter().enumerate().rev();
        for (index, layer) in latest_first.take_while(|(_, layer)| layer.stage >= stage) {
            if layer.zoom == zoom && layer.stage == stage && layer.ink == ink {
                return LayerIndex(index);
            }
        }
        self.insert(Layer {
            stage,
            ink,
            zoom,
            stamps: Vec::with_capacity(48),
        })
    }

    #[inline]
    pub(super) fn stamp_on(&mut self, LayerIndex(index): LayerIndex, stamp: Stamp) {
        self.layers[index].stamps.push(stamp);
    }

    #[inline(never)]
    fn insert(&mut self, new: Layer) -> LayerIndex {
        let index = self
            .layers
            .partition_point(|layer| layer.stage <= new.stage);
        self.layers.insert(index, new);
        LayerIndex(index)
    }
}
