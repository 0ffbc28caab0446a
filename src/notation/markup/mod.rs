//! HexWiki's two languages: `<hexboard>` with its attributes, and the older `<hex>`.

pub(crate) mod amend;
mod attributes;
mod cells;
mod contents;
mod cover;
mod grammar;
mod highlight;
mod inherited;
mod lines;
mod moves;
mod old;
mod reader;
mod reference;
mod strays;
mod turning;
pub(crate) mod write;

pub(crate) use attributes::option_values;
pub(crate) use attributes::{
    first_attribute, is_mostly_attributes, meant_as_an_option, meant_as_one_of, read_attributes,
    written_value,
};
pub(crate) use highlight::{Highlight, read_highlights};
pub(crate) use inherited::{
    inherited_contents_markup, inherited_moves_markup, read_inherited_moves,
};
pub(crate) use moves::read_moves;
pub(crate) use old::read_old;
pub(crate) use reader::read_free_label;
pub(crate) use reference::{read_bare_stone, read_cells, read_reference_attributes};
pub(crate) use turning::suggest_turning;

use self::reader::Reader;
use crate::board::Overlay;
use crate::limits::Work;
use crate::options::BoardOptions;
use crate::source::{Result, Warnings};

/// How many rows the crop may grow by to reach a side, where `visible` is `auto` or `near`. Those two depend on the
/// position, and so are no part of an overlay.
pub(crate) fn crop_reach(options: &BoardOptions) -> Option<u32> {
    let text = options.visible.as_ref()?;
    let mut crops = [("auto", 0), ("near", 3)].into_iter();
    crops.find_map(|(name, reach)| text.eq_ignore_ascii_case(name).then_some(reach))
}

/// `overlay`, with what `options` put on its board on top of it, but for `moves`.
pub(crate) fn read_overlay(
    options: &BoardOptions,
    overlay: Overlay,
    warnings: &mut Warnings,
    work: &mut Work,
) -> Result<Overlay> {
    let mut reader = Reader {
        overlay,
        warnings,
        work,
    };
    reader.overlay.edges = options.edges;
    reader.overlay.coords = options.coords;
    if let Some(text) = &options.base_contents {
        reader.contents(text)?;
    }
    if let Some(text) = &options.contents {
        reader.contents(text)?;
    }
    if let Some(text) = &options.lines {
        reader.lines(text, false)?;
    }
    if let Some(text) = &options.arrows {
        reader.lines(text, true)?;
    }
    if let Some(text) = &options.visible
        && crop_reach(options).is_none()
    {
        reader.visible(text)?;
    }
    Ok(reader.overlay)
}
