//! Random diagrams for the oracle, as lists of attributes.

use proptest::prelude::*;
use proptest::sample::select;

use crate::board::Cell;

/// One of the words. A repeated word is more likely, and shrinking leads to the first.
fn one_of(words: &'static str) -> impl Strategy<Value = &'static str> {
    select(words.split(' ').collect::<Vec<_>>())
}

#[derive(Debug)]
struct Filling {
    stone: &'static str,
    label: &'static str,
    shade: &'static str,
    hidden: bool,
}

prop_compose! {
    fn filling()(
        stone in one_of("E E R B"),
        label in prop::option::weighted(0.8, one_of(
            "7 48 365 2048 WWWW g Ж 囲 * + - arrow(1) arrow(6) triangle square circle cross dot 12+triangle"
        )),
        shade in one_of("none none none none gray red blue green yellow orange purple cyan #102040 #ff00ff"),
        hidden in prop::bool::weighted(0.2),
    ) -> Filling {
        Filling { stone, label: label.unwrap_or_default(), shade, hidden }
    }
}

prop_compose! {
    pub(super) fn board(least_side: u32)(
        rows in least_side..=6,
        cols in least_side..=6,
        fillings in prop::collection::vec(filling(), 36),
    ) -> String {
        let mut contents = String::new();
        let mut hidden_cells = String::new();
        for (index, Filling { stone, label, shade, hidden }) in (0..rows * cols).zip(fillings) {
            let cell = Cell::new(index % cols, index / cols);
            contents += &format!("{stone} {label}:{cell} S {shade}:{cell} ");
            if hidden {
                hidden_cells += &format!("{cell} ");
            }
        }
        format!("size={rows}x{cols} contents='{contents}' visible='all - {hidden_cells} none'")
    }
}

prop_compose! {
    fn sides()(first in one_of("none all top right"), second in one_of("none bottom left")) -> String {
        format!("{first} {second}")
    }
}

prop_compose! {
    pub(super) fn look()(
        edges in sides(),
        coords in sides(),
        sign in one_of("positive negative"),
        hour in 1..=12,
        colors in one_of("red-blue blue-red black-white white-black v-h"),
        theme in one_of("classic dark print wood print-gray auto"),
        stones in one_of("discs discs hexagons"),
        words in one_of("turn=off turn=off turn=on heading=Heading"),
        background in one_of("transparent transparent white #203040"),
    ) -> String {
        format!(
            "edges='{edges}' coords='{coords}' orientation={sign}-{hour} colors={colors} \
             theme={theme} stones={stones} {words} background={background}"
        )
    }
}

prop_compose! {
    /// Lines and arrows in the first three rows and columns.
    pub(super) fn lines()(
        kind in one_of("lines arrows"),
        color in one_of("red: blue: dashed: dashed:green:"),
        end in one_of("c3 b1 c2 a3 bottom"),
    ) -> String {
        format!("{kind}='{color}a1--{end} c1--a2'")
    }
}

prop_compose! {
    /// For the same cells.
    pub(super) fn heat_map()(
        values in prop::collection::vec(0..100, 9),
        palette in one_of("red-blue viridis gray"),
    ) -> String {
        let cells = (0..9).map(|index| Cell::new(index % 3, index / 3));
        let values = cells.zip(values).map(|(cell, value)| format!("{cell}:{value} "));
        format!("values='{}' palette={palette}", values.collect::<String>())
    }
}

pub(super) fn even_size() -> impl Strategy<Value = String> {
    one_of("1 1 1 2 3 4 0.7 1.5").prop_map(|scale| format!("scale={scale}"))
}

/// Nearly all of these have cells that are no whole number of pixels wide.
pub(super) fn any_size() -> impl Strategy<Value = String> {
    (14.0..60.0_f64).prop_map(|pixels| format!("cell={pixels:.2}px"))
}
