//! What a diagram takes from the one that it extends. The result is a description that stands alone.

use std::sync::Arc;

use super::description::{Base, Description, inherited_entry};
use super::reading::stop_asked_for;
use super::shown::Diagram;
use crate::game::{InheritedMoves, Stop};
use crate::notation::markup::write::board_attributes;
use crate::options::{Inheritance, Level, OptionId, Options};
use crate::source::Result;

/// `own`, which has no `extends` any more, on top of `base`.
pub(super) fn extended(base: &Diagram, own: Description, options: &Options) -> Result<Description> {
    let asked = options.asked_of(&own.tag);
    let has_own_record = asked.has(OptionId::GAME) || matches!(own.base, Base::Record(_));

    let mut tag = inherited_attributes(base)?;
    let mut moves = None;
    if has_own_record {
        tag.retain(|option| option.inheritance != Inheritance::WithGame);
    } else {
        moves = inherited_moves(base, asked.has(OptionId::NUMBERS));
        if let Some(variation) = base.game.handed_variation() {
            tag.insert(inherited_entry(OptionId::VARIATION, &variation)?);
        }
    }
    if asked.has(OptionId::SPAN) && !asked.has(OptionId::MOVES) {
        tag.remove(OptionId::UPTO);
    }
    tag.add_stronger(&own.tag);

    let settled = options.settle(base.reading.suggested(), &tag);
    let stop = match base.reading.record.as_ref() {
        _ if has_own_record => Stop::After(base.moves_shown()),
        Some(_) if settled.game.upto.is_none() && base.reading.own_moves().is_some() => Stop::End,
        record => stop_asked_for(&base.game, record, &settled.game),
    };
    let contents = Some(base.game.handed_contents(stop)).filter(|all| !all.cells.is_empty());

    let start = match (own.base, &base.reading.description.base) {
        (Base::Blank, record @ Base::Record(_)) if !has_own_record => record.clone(),
        (start, _) => start,
    };
    Ok(Description {
        base: start,
        tag,
        inherited_contents: contents.map(Arc::new),
        inherited_moves: moves.map(Arc::new),
        ..own
    })
}

/// The base's options, but for those that make its position.
fn inherited_attributes(base: &Diagram) -> Result<Level> {
    let description = &base.reading.description;
    let mut tag = Level::default();
    // An older tag's picture, or a grid of values, says what attributes otherwise would.
    if base.reading.record.is_none() {
        let is_pictured = matches!(description.base, Base::OldTag { .. });
        if is_pictured || !description.tag.has(OptionId::SIZE) {
            for (option, value) in board_attributes(&base.game.position_at(Stop::End)) {
                if is_pictured || option == OptionId::SIZE {
                    tag.insert(inherited_entry(option, &value)?);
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
    if base.reading.own_moves().is_some() && base.game.leads_to_moves() {
        tag.remove(OptionId::UPTO);
    }
    // A span is not handed on, but the position that it has picked is.
    if base.span.is_some() && !base.reading.is_stopped_by_upto(&base.settled.game) {
        let upto = base.game.upto_for(base.moves_shown());
        tag.insert(inherited_entry(OptionId::UPTO, &upto.to_string())?);
    }
    // Its `turn` has said who starts its own moves, and the turn goes on from those.
    if base.reading.own_moves().is_some()
        && tag.has(OptionId::TURN)
        && base.settled.game.first_player().is_some()
    {
        tag.insert(inherited_entry(OptionId::TURN, "on")?);
    }
    Ok(tag)
}

/// `None` where the base has no moves besides a record's. A new `numbers` decides about them all.
fn inherited_moves(base: &Diagram, has_new_numbers: bool) -> Option<InheritedMoves> {
    let mut handed = base.game.handed_moves();
    handed.drops_labels |= has_new_numbers;
    (!handed.moves.is_empty()).then_some(handed)
}
