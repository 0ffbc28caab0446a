//! Which cell each row's number and each column's letter stands beside.
//!
//! On a slanted side a number and a letter would share one gap, and read as a cell's name. So they move apart.

use std::collections::HashSet;

use crate::board::{Cell, ShortText, Side, Sides, column_letters};
use crate::drawing::ground::Ground;
use crate::drawing::lattice::{EAST, NORTH_WEST, Place, SOUTH_EAST, WEST};

/// The name of a row or column, and its outermost visible cell on one side.
#[derive(Clone, Copy)]
pub(super) struct Name {
    pub place: Place,
    pub text: ShortText,
}

/// The face of a cell that looks at its coordinate on that side.
pub(super) fn face_towards(side: Side) -> usize {
    match side {
        Side::Top => NORTH_WEST,
        Side::Right => EAST,
        Side::Bottom => SOUTH_EAST,
        Side::Left => WEST,
    }
}

fn opposite(side: Side) -> Side {
    Side::ALL[(side as usize + 2) % 4]
}

/// The names that `sides` ask for, by the side on which they stand. The ground starts at the cell `first`.
/// Letters come first, so that the numbers give way wherever both still want one place.
pub(super) fn by_side(ground: &Ground, first: Cell, sides: Sides) -> Vec<(Side, Vec<Name>)> {
    let all = |side| (side, along(ground, first, side));
    let asked = |both: [Side; 2]| {
        both.into_iter()
            .filter(|side| sides.has(*side))
            .map(all)
            .collect::<Vec<_>>()
    };
    let mut letters = asked([Side::Top, Side::Bottom]);
    let mut numbers = asked([Side::Left, Side::Right]);
    let is_whole_block = ground.patches.iter().all(Option::is_some);
    if !is_whole_block && share_a_gap(&letters, &numbers) {
        let turned = |names: &[(Side, Vec<Name>)]| {
            names
                .iter()
                .map(|(side, _)| all(opposite(*side)))
                .collect::<Vec<_>>()
        };
        let (turned_letters, turned_numbers) = (turned(&letters), turned(&numbers));
        if !share_a_gap(&turned_letters, &numbers) {
            letters = turned_letters;
        } else if !share_a_gap(&letters, &turned_numbers) {
            numbers = turned_numbers;
        } else {
            letters =
                at_their_free_ends(&[Side::Top, Side::Bottom].map(all), sides, &gaps(&numbers));
            numbers =
                at_their_free_ends(&[Side::Left, Side::Right].map(all), sides, &gaps(&letters));
        }
    }
    letters.extend(numbers);
    letters
}

/// Moves each name whose gap is `taken` to the other end of its row or column, if that is free.
/// `both` has all the names on two opposite sides.
fn at_their_free_ends(
    both: &[(Side, Vec<Name>); 2],
    asked: Sides,
    taken: &HashSet<Gap>,
) -> Vec<(Side, Vec<Name>)> {
    let is_free = |side: Side, name: &Name| !taken.contains(&gap(side, name));
    let kept = |(side, own): &(Side, Vec<Name>), (other_side, others): &(Side, Vec<Name>)| {
        let stands_here = |(name, other): &(&Name, &Name)| match (
            is_free(*side, name),
            is_free(*other_side, other),
        ) {
            (true, false) => asked.has(*side) || asked.has(*other_side),
            (false, true) => false,
            _ => asked.has(*side),
        };
        (
            *side,
            own.iter()
                .zip(others)
                .filter(stands_here)
                .map(|(name, _)| *name)
                .collect(),
        )
    };
    vec![kept(&both[0], &both[1]), kept(&both[1], &both[0])]
}

/// The column and the row of the place in which a name stands.
type Gap = (i32, i32);

fn gap(side: Side, name: &Name) -> Gap {
    let Place { col, row } = name.place + Place::across_face(face_towards(side));
    (col, row)
}

fn gaps(names: &[(Side, Vec<Name>)]) -> HashSet<Gap> {
    let all = names
        .iter()
        .flat_map(|(side, names)| names.iter().map(|name| gap(*side, name)));
    all.collect()
}

fn share_a_gap(letters: &[(Side, Vec<Name>)], numbers: &[(Side, Vec<Name>)]) -> bool {
    !gaps(letters).is_disjoint(&gaps(numbers))
}

/// The name of each row or column that has a visible cell.
fn along(ground: &Ground, first: Cell, side: Side) -> Vec<Name> {
    let is_visible = |place: &Place| ground.get(*place).is_some();
    let letters = |col: i32| {
        let mut places = (0..ground.rows)
            .map(|row| Place::new(col, row))
            .filter(is_visible);
        Some(Name {
            place: if side == Side::Top {
                places.next()
            } else {
                places.next_back()
            }?,
            text: ShortText::new(column_letters(first.col() + col as u32)),
        })
    };
    let number = |row: i32| {
        let mut places = (0..ground.cols)
            .map(|col| Place::new(col, row))
            .filter(is_visible);
        Some(Name {
            place: if side == Side::Left {
                places.next()
            } else {
                places.next_back()
            }?,
            text: ShortText::number(first.row() + row as u32 + 1),
        })
    };
    let mut names = Vec::with_capacity(ground.cols.max(ground.rows) as usize);
    match side {
        Side::Top | Side::Bottom => names.extend((0..ground.cols).filter_map(letters)),
        Side::Left | Side::Right => names.extend((0..ground.rows).filter_map(number)),
    }
    names
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::drawing::Drawing;

    /// The names on each side that has any.
    fn shown(source: &str) -> String {
        let diagram = crate::parse(source).unwrap();
        let board = diagram.board();
        let ground = Drawing::exact(board, &diagram.settled.look).unwrap().ground;
        let sides = by_side(&ground, board.visible_extent().unwrap().0, board.coords);
        let taken: usize = sides.iter().map(|(_, names)| names.len()).sum();
        assert_eq!(
            gaps(&sides).len(),
            taken,
            "two names share a gap in {source}"
        );
        let describe = |(side, names): &(Side, Vec<Name>)| {
            let texts: String = names.iter().map(|name| name.text.to_string()).collect();
            (!names.is_empty()).then(|| format!("{} {texts}", side.name()))
        };
        sides
            .iter()
            .filter_map(describe)
            .collect::<Vec<_>>()
            .join(", ")
    }

    #[test]
    fn no_letter_shares_a_gap_with_a_number() {
        for (source, expected) in [
            ("size=3 visible=-c3", "top abc, left 123"),
            (
                "size=5x9 visible=area(e1,a5,i5,i3,g1)",
                "bottom abcdefghi, left 12345",
            ),
            ("size=3 shape=y coords='bottom right'", "top abc, right 123"),
            (
                "size=3 shape=hexagon coords=all",
                "top cde, bottom abc, left 12345, right 12345",
            ),
        ] {
            assert_eq!(shown(source), expected);
        }
    }
}
