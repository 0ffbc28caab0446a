//! What a diagram takes from the one that it extends. The result is a description that stands alone, as a link needs.

use super::description::{Base, Description};
use super::reading::moves_asked_for;
use super::resolved::Diagram;
use crate::notation::markup::write::board_attributes;
use crate::notation::markup::{inherited_contents_markup, inherited_moves_markup};
use crate::options::{Inheritance, Level, OptionId, Options};
use crate::source::{Passage, Result};

/// `own`, which has no `extends` any more, on top of `base`.
pub(super) fn extended(base: &Diagram, own: Description, options: &Options) -> Result<Description> {
    let asked = options.asked_of(&own.tag);
    let has_own_record = asked.has(OptionId::GAME) || matches!(own.base, Base::Record(_));

    let mut tag = inherited_attributes(base, options)?;
    if has_own_record {
        tag.retain(|option| option.inheritance != Inheritance::WithGame);
    } else if let Some(moves) = base_moves(base, asked.has(OptionId::NUMBERS)) {
        options.limits().check_source(moves.len())?;
        set(&mut tag, OptionId::BASE_MOVES, &moves, options)?;
    }
    tag.add_stronger(&own.tag);

    let settled = options.settle(base.reading.suggested(), &tag);
    let moves = match base.reading.record.as_ref() {
        _ if has_own_record => base.moves_shown(),
        Some(_) if settled.game.upto.is_none() && base.reading.own_moves().is_some() => usize::MAX,
        record => moves_asked_for(&base.game, record, &settled),
    };
    let contents = inherited_contents_markup(&base.game.handed_contents(moves));
    if !contents.is_empty() && !own.tag.has(OptionId::BASE_CONTENTS) {
        set(&mut tag, OptionId::BASE_CONTENTS, &contents, options)?;
    }

    let start = match (own.base, &base.reading.description.base) {
        (Base::Blank, record @ Base::Record(_)) if !has_own_record => record.clone(),
        (start, _) => start,
    };
    Ok(Description {
        base: start,
        tag,
        ..own
    })
}

/// All but those of the position.
fn inherited_attributes(base: &Diagram, options: &Options) -> Result<Level> {
    let description = &base.reading.description;
    let mut tag = Level::default();
    // An older tag's picture, or a grid of values, says what attributes otherwise would.
    if base.reading.record.is_none() {
        let is_pictured = matches!(description.base, Base::OldTag { .. });
        if is_pictured || !description.tag.has(OptionId::SIZE) {
            for (option, value) in board_attributes(&base.game.position(usize::MAX)) {
                if is_pictured || option == OptionId::SIZE {
                    set(&mut tag, option, &value, options)?;
                }
            }
        }
    }
    tag.add_stronger(&description.tag);
    tag.retain(|option| {
        !matches!(
            option.inheritance,
            Inheritance::Never | Inheritance::InPosition
        )
    });
    // Its `upto` has done its work: it said where the base's own moves branch off.
    if base.reading.own_moves().is_some() && base.reading.game.leads_to_moves() {
        tag.remove(OptionId::UPTO);
    }
    Ok(tag)
}

/// `None` where it has no moves besides a record's. A new `numbers` decides about them all.
fn base_moves(base: &Diagram, has_new_numbers: bool) -> Option<String> {
    let mut moves = base.game.handed_moves();
    if moves.is_empty() {
        return None;
    }
    for handed in &mut moves {
        handed.is_bare |= has_new_numbers;
    }
    let has_record = base.reading.record.is_some();
    let branch_point = has_record.then(|| base.game.recorded_moves());
    Some(inherited_moves_markup(branch_point, &moves))
}

/// `markup` is as it would stand between a tag's quotes.
fn set(tag: &mut Level, option: OptionId, markup: &str, options: &Options) -> Result<()> {
    let text = Passage::new(format!("<inherited {}>", option.name), markup).unescaped();
    tag.insert(options.entry(option, &text)?);
    Ok(())
}
