//! One font file, whose glyphs are loaded when they are first needed.

use std::borrow::Cow;
use std::sync::OnceLock;

use skrifa::instance::{LocationRef, Size};
use skrifa::raw::TableProvider;
use skrifa::raw::ps::cff::CffFontRef;
use skrifa::{FontRef, GlyphId, MetadataProvider};

use super::glyph::{CAP_HEIGHT, Glyph, GlyphSegment, Pen};
use crate::source::Hinted;

/// The built-in font has fewer glyphs than this, so the numbers of a theme's glyphs start here.
pub(crate) const BUILT_IN_GLYPHS: usize = 576;
/// The built-in font's em, in glyph units. Inter's capitals are 8/11 of an em.
const BUILT_IN_EM: f32 = 176.0;
/// The most segments in one glyph. It is drawn as often as a label asks for it, so this bounds a picture's work.
const MOST_SEGMENTS: usize = 1000;
/// How far a glyph may reach from its origin, in glyph units.
const FARTHEST: u16 = 1024;

/// Draws a glyph at the size of that em, and gives its advance.
type Trace = fn(&FontRef<'_>, GlyphId, f32, &mut Pen) -> Option<f32>;

pub(super) struct Face {
    data: Cow<'static, [u8]>,
    /// The font's em in glyph units, chosen so that the capitals of all fonts have one height.
    em: f32,
    is_built_in: bool,
    trace: Trace,
    /// Most labels are ASCII, and skip the search of the character map.
    ascii: [Option<GlyphId>; 128],
    /// The glyphs by their ids, with `None` for one that cannot be drawn.
    glyphs: Vec<OnceLock<Option<Glyph>>>,
}

impl Face {
    pub fn built_in() -> Self {
        let data = include_bytes!("../../fonts/Inter-Bold-subset.otf");
        let font = FontRef::new(data).expect("the embedded font is whole");
        Self {
            is_built_in: true,
            data: Cow::Borrowed(data),
            ..Self::without_data(&font, BUILT_IN_EM, trace_cff)
        }
    }

    /// The error says what is wrong with the file.
    pub fn read(data: &[u8]) -> Hinted<Self> {
        let font = FontRef::new(data).map_err(|_| "it is not a TTF or OTF font")?;
        let tables = font.table_directory().table_records();
        if tables
            .iter()
            .any(|table| font.table_data(table.tag()).is_none())
        {
            return Err("it is cut short".into());
        }
        let face = Self {
            data: Cow::Owned(data.to_vec()),
            ..Self::without_data(&font, em_of(&font), trace_any)
        };
        let characters = font.charmap();
        if font.outline_glyphs().format().is_none() || !characters.has_map() {
            return Err("it has no outlines of characters".into());
        }
        let is_broken =
            |letter: &char| characters.map(*letter).is_some() && face.glyph(*letter).is_none();
        match ('!'..='~').find(is_broken) {
            Some(letter) => Err(format!("its `{letter}` is damaged or too intricate")),
            None => Ok(face),
        }
    }

    fn without_data(font: &FontRef<'_>, em: f32, trace: Trace) -> Self {
        let characters = font.charmap();
        let metrics = font.glyph_metrics(Size::unscaled(), LocationRef::default());
        Self {
            data: Cow::default(),
            em,
            is_built_in: false,
            trace,
            ascii: std::array::from_fn(|code| characters.map(code as u32)),
            glyphs: (0..metrics.glyph_count())
                .map(|_| OnceLock::new())
                .collect(),
        }
    }

    #[inline]
    pub fn glyph(&self, character: char) -> Option<&Glyph> {
        let id = match self.ascii.get(character as usize) {
            Some(id) => (*id)?,
            None => self.look_up(character)?,
        };
        let slot = self.glyphs.get(id.to_u32() as usize)?;
        slot.get_or_init(|| self.load(id)).as_ref()
    }

    fn look_up(&self, character: char) -> Option<GlyphId> {
        FontRef::new(&self.data).ok()?.charmap().map(character)
    }

    fn load(&self, id: GlyphId) -> Option<Glyph> {
        let font = FontRef::new(&self.data).ok()?;
        let mut pen = Pen::default();
        let advance = (self.trace)(&font, id, self.em, &mut pen)?;
        let first_number = if self.is_built_in { 0 } else { BUILT_IN_GLYPHS };
        let number = first_number + id.to_u32() as usize;
        let glyph = pen.finish(number, self.is_built_in, advance.into());
        is_within_bounds(&glyph).then_some(glyph)
    }
}

fn trace_any(font: &FontRef<'_>, id: GlyphId, em: f32, pen: &mut Pen) -> Option<f32> {
    let size = Size::new(em);
    font.outline_glyphs().get(id)?.draw(size, pen).ok()?;
    let metrics = font.glyph_metrics(size, LocationRef::default());
    metrics.advance_width(id)
}

/// Traces a CFF glyph, as the built-in font has. A program that reads no other font then has no code for
/// TrueType, hints or variations, which would be a sixth of the small WebAssembly module.
fn trace_cff(font: &FontRef<'_>, id: GlyphId, em: f32, pen: &mut Pen) -> Option<f32> {
    let units_per_em = font.head().ok()?.units_per_em();
    let table = font.cff().ok()?.offset_data().as_bytes();
    let outlines = CffFontRef::new_cff(table, 0, Some(units_per_em.into())).ok()?;
    let subfont = outlines.subfont(outlines.subfont_index(id)?, &[]).ok()?;
    outlines.draw(&subfont, id, &[], Some(em), pen).ok()?;
    let advance = font.hmtx().ok()?.advance(id)?;
    Some(f32::from(advance) * em / f32::from(units_per_em))
}

/// The size at which the font's H is as high as any capital of ours.
fn em_of(font: &FontRef<'_>) -> f32 {
    const TRIAL_EM: f32 = 1000.0;
    const USUAL_HEIGHT: f32 = 700.0;
    let metrics = font.glyph_metrics(Size::new(TRIAL_EM), LocationRef::default());
    let bounds = font.charmap().map('H').and_then(|id| metrics.bounds(id));
    let height = bounds.map_or(USUAL_HEIGHT, |bounds| bounds.y_max);
    CAP_HEIGHT as f32 * TRIAL_EM / height.clamp(TRIAL_EM / 4.0, TRIAL_EM * 2.0)
}

fn is_within_bounds(glyph: &Glyph) -> bool {
    let mut coordinates = glyph.outline.iter().flat_map(|segment| match segment {
        GlyphSegment::Move(to) | GlyphSegment::Line(to) => to.as_slice(),
        GlyphSegment::Curve(points) => points.as_flattened(),
        GlyphSegment::Close => &[],
    });
    glyph.outline.len() <= MOST_SEGMENTS
        && glyph.advance <= FARTHEST.into()
        && coordinates.all(|coordinate| coordinate.unsigned_abs() <= FARTHEST)
}

#[test]
fn the_built_in_font_is_traced_as_any_other_would_be() {
    let short_way = Face::built_in();
    let usual_way = Face {
        trace: trace_any,
        ..Face::built_in()
    };
    for number in 0..short_way.glyphs.len() as u32 {
        let short = short_way.load(number.into()).unwrap();
        let usual = usual_way.load(number.into()).unwrap();
        assert!(short.outline == usual.outline, "glyph {number}");
        assert_eq!(short.advance, usual.advance, "glyph {number}");
    }
}

#[test]
fn every_character_of_the_built_in_font_loads() {
    let face = Face::built_in();
    assert!(face.glyphs.len() <= BUILT_IN_GLYPHS);
    for (code, id) in FontRef::new(&face.data).unwrap().charmap().mappings() {
        let glyph = face.glyph(char::from_u32(code).unwrap()).unwrap();
        assert_eq!(glyph.number, id.to_u32() as usize);
    }
    let typed = (' '..='~').chain('α'..='ω').chain("−±×≤≥≈∞½²₁ΩЖ".chars());
    for character in typed {
        assert!(face.glyph(character).is_some(), "{character}");
    }
}
