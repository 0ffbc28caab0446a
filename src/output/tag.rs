//! A board as a tidy `<hexboard>` tag, in the constructs that HexWiki is known to accept, and labels in brackets.

use crate::board::{Board, BoardShape, Cell, Edges, Label, Mark, Shade, Side, Sign};
use crate::notation::markup::write;
use crate::options::{Float, OptionId};
use crate::source::Diagnostic;

const LONGEST_SIDE: u32 = 26;

/// The tag, and a warning for each kind of thing that it lacks. `lost_options` are named in one.
pub(crate) fn write(
    board: &Board,
    float: Option<Float>,
    lost_options: &[&str],
) -> (String, Vec<Diagnostic>) {
    let mut losses = Vec::new();
    let mut attributes = write::board_attributes(&simplified(board, &mut losses));
    if float == Some(Float::Inline) {
        // Editors write it straight after the size.
        attributes.insert(1, (OptionId::FLOAT, "inline".into()));
    }
    if !lost_options.is_empty() {
        losses.push(format!(
            "the tag leaves out `{}`",
            lost_options.join("`, `")
        ));
    }
    if board.values.is_some() {
        losses.push("the tag has `values`, so the board may be drawn with no heat map".into());
    }
    if board.rows().max(board.cols()) > LONGEST_SIDE {
        losses.push(format!("the board has over {LONGEST_SIDE} rows or columns"));
    }
    let warning = |message| {
        Diagnostic::new("not-on-hexwiki", message)
            .with_hint("HexWiki is not known to accept that")
            .into_warning()
    };
    (
        write::tag(&attributes),
        losses.into_iter().map(warning).collect(),
    )
}

fn is_on_hexwiki(label: Label) -> bool {
    match label.0 {
        Sign::Mark(mark) => matches!(mark, Mark::Star | Mark::Plus | Mark::Minus | Mark::Arrow(_)),
        Sign::Bracketed(_) | Sign::Marked(..) => false,
        Sign::Text(text) => {
            let is_one_letter = text.chars().count() == 1
                && text.chars().all(|letter| letter.is_ascii_alphabetic());
            is_one_letter || label.as_number().is_some()
        }
    }
}

/// `board` without what HexWiki lacks, which is added to `losses`.
fn simplified(board: &Board, losses: &mut Vec<String>) -> Board {
    let mut plain = board.clone().into_rhombus();
    plain.edges = plain_edges(board);
    if plain.edges != board.edges {
        losses.push("the tag leaves out the neutral and the recoloured edges".into());
    }
    let mut unlabelled = Vec::new();
    let mut bracketed = Vec::new();
    let mut grayed = Vec::new();
    for (cell, spot) in board.cells() {
        if spot.label.is_some_and(Label::is_bracketed) {
            // It is data that the author asked for by its brackets, so it stays.
            bracketed.push(cell);
        } else if spot.label.is_some_and(|label| !is_on_hexwiki(label)) {
            // A number stays without its mark.
            let number = spot.label.and_then(Label::move_number);
            plain.spot_mut(cell).label = number.and_then(Label::number);
            unlabelled.push(cell);
        }
        if !matches!(
            spot.shade,
            None | Some(Shade::Gray | Shade::Red | Shade::Blue)
        ) {
            plain.spot_mut(cell).shade = Some(Shade::Gray);
            grayed.push(cell);
        }
    }
    if !unlabelled.is_empty() {
        losses.push(format!(
            "the tag leaves out the label on {}",
            listed(&unlabelled)
        ));
    }
    if !bracketed.is_empty() {
        losses.push(format!(
            "the tag has a label in brackets on {}",
            listed(&bracketed)
        ));
    }
    if !grayed.is_empty() {
        losses.push(format!("the tag has a gray shade on {}", listed(&grayed)));
    }
    if !plain.lines.is_empty() {
        plain.lines.clear();
        losses.push("the tag leaves out the lines and arrows".into());
    }
    plain
}

/// HexWiki has only a rhombus's sides, each in its owner's colour.
fn plain_edges(board: &Board) -> Edges {
    let is_rhombus = board.shape() == BoardShape::Rhombus;
    let is_plain = |side: &Side| match board.edges.players[*side as usize] {
        _ if !is_rhombus => false,
        Some(player) => player == side.owner(),
        None => true,
    };
    Edges::along(board.edges().filter(is_plain).collect())
}

fn listed(cells: &[Cell]) -> String {
    const MOST: usize = 12;
    let names: Vec<String> = cells.iter().take(MOST).map(Cell::to_string).collect();
    names.join(", ") + if cells.len() > MOST { " and more" } else { "" }
}
