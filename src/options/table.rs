//! The one table of options. Each name is a tag attribute, a flag, a query parameter and a settings key.

use super::convention::CONVENTIONS;
use super::orientation::Orientation;
use super::parse::{self as value, plain_text, switch};
use super::settled::{CELL_AT_SCALE_1, FLOATS, Values, Zoom};
use crate::board::{Sides, Swap};
use crate::source::{Hinted, Passage, choices, named, number};
use crate::theme::{BUILT_IN, Color, SCHEMES, Theme};

/// What an option bears on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Topic {
    Board,
    Game,
    Picture,
    Document,
}

/// Themes that a flag or a settings file has made available, by name.
pub(super) type Themes = [(String, Theme)];

pub(crate) struct Spec {
    pub name: &'static str,
    pub topic: Topic,
    /// What `--help` calls the value.
    pub value_name: &'static str,
    pub help: &'static str,
    pub(super) apply: fn(&mut Values, &Passage, &Themes) -> Hinted<()>,
}

impl Spec {
    pub fn named(name: &str) -> Option<&'static Self> {
        OPTIONS
            .iter()
            .find(|spec| spec.name.eq_ignore_ascii_case(name))
    }

    /// Whether a value is often several words.
    pub fn takes_words(&self) -> bool {
        matches!(self.value_name, "MARKUP" | "CELLS" | "SIDES" | "TEXT")
    }

    pub fn is_switch(&self) -> bool {
        self.value_name == "on|off"
    }
}

fn store<T>(slot: &mut Option<T>, value: T) -> Hinted<()> {
    *slot = Some(value);
    Ok(())
}

fn theme(name: &str, own: &Themes) -> Hinted<Theme> {
    if let Some((_, theme)) = own
        .iter()
        .rfind(|(known, _)| known.eq_ignore_ascii_case(name))
    {
        return Ok(theme.clone());
    }
    named(name, &BUILT_IN)
        .map(|theme| Theme::clone(theme))
        .map_err(|_| choices(name, theme_names(own)))
}

pub(super) fn theme_names(own: &Themes) -> impl Iterator<Item = &str> {
    BUILT_IN
        .iter()
        .map(|(name, _)| *name)
        .chain(own.iter().map(|(name, _)| name.as_str()))
}

/// Where two options at one level set the same thing, the later one here wins.
pub(crate) static OPTIONS: &[Spec] = &[
    Spec {
        name: "size",
        topic: Topic::Board,
        value_name: "ROWSxCOLS",
        help: "Rows, then columns, as in 6x5; one number is a square",
        apply: |values, text, _| store(&mut values.size, (value::size(text)?, text.clone())),
    },
    Spec {
        name: "contents",
        topic: Topic::Board,
        value_name: "MARKUP",
        help: "Stones, labels and shades, as in \"R 1:c3 B 2:d4 E *:a1 S area(a1,a3,c1)\"",
        apply: |values, text, _| store(&mut values.contents, text.clone()),
    },
    Spec {
        name: "moves",
        topic: Topic::Board,
        value_name: "MARKUP",
        help: "Numbered stones of alternating colour, as in \"B 8:f3 g1 f2\"",
        apply: |values, text, _| store(&mut values.moves, text.clone()),
    },
    Spec {
        name: "lines",
        topic: Topic::Board,
        value_name: "MARKUP",
        help: "Lines between cells, as in \"c3--d4 red:a1--b1--b3\"",
        apply: |values, text, _| store(&mut values.lines, text.clone()),
    },
    Spec {
        name: "arrows",
        topic: Topic::Board,
        value_name: "MARKUP",
        help: "As lines, with a head at the last cell",
        apply: |values, text, _| store(&mut values.arrows, text.clone()),
    },
    Spec {
        name: "visible",
        topic: Topic::Board,
        value_name: "CELLS",
        help: "The cells to draw, as in \"area(c1,a3,d3,d1)\" or \"-a1 b1\"; auto crops to those in use",
        apply: |values, text, _| store(&mut values.visible, text.clone()),
    },
    Spec {
        name: "coords",
        topic: Topic::Board,
        value_name: "SIDES",
        help: "Sides with coordinates: top, right, bottom, left, all, none",
        apply: |values, text, _| store(&mut values.coords, value::sides(text, Sides::TOP_LEFT)?),
    },
    Spec {
        name: "edges",
        topic: Topic::Board,
        value_name: "SIDES",
        help: "Sides with a coloured edge: top, right, bottom, left, all, none",
        apply: |values, text, _| store(&mut values.edges, value::sides(text, Sides::ALL)?),
    },
    Spec {
        name: "convention",
        topic: Topic::Picture,
        value_name: "NAME",
        help: "A book's or site's colours and orientation, such as hexgui or seymour",
        apply: |values, text, _| {
            let convention = named(text, &CONVENTIONS)?;
            (values.orientation, values.list_swap) = (convention.orientation, convention.swap);
            store(&mut values.colors, convention.colors)
        },
    },
    Spec {
        name: "orientation",
        topic: Topic::Picture,
        value_name: "NAME",
        help: "flat, diamond, flat2, or the clock hour of a1, 1 to 12; each may follow negative-",
        apply: |values, text, _| {
            values.orientation = Orientation::from_name(text).ok_or(Orientation::CHOICES)?;
            Ok(())
        },
    },
    Spec {
        name: "colors",
        topic: Topic::Picture,
        value_name: "SCHEME",
        help: "The first player's, then the second's: red-blue, black-white, v-h, or any reversed",
        apply: |values, text, _| store(&mut values.colors, named(text, &SCHEMES)?),
    },
    Spec {
        name: "theme",
        topic: Topic::Picture,
        value_name: "THEME",
        help: "classic, dark, print, or the path of a .toml file",
        apply: |values, text, own| theme(text, own).map(|theme| values.theme = theme),
    },
    Spec {
        name: "scale",
        topic: Topic::Picture,
        value_name: "NUMBER",
        help: "At 1, neighbouring cells' centres are 40 pixels apart",
        apply: |values, text, _| {
            number(text, 0.1..=100.0).map(|scale| values.zoom = Zoom::Cell(scale * CELL_AT_SCALE_1))
        },
    },
    Spec {
        name: "cell",
        topic: Topic::Picture,
        value_name: "LENGTH",
        help: "That distance instead, with a unit: 32px, 6mm, 14pt",
        apply: |values, text, _| value::length(text).map(|pixels| values.zoom = Zoom::Cell(pixels)),
    },
    Spec {
        name: "width",
        topic: Topic::Picture,
        value_name: "PIXELS",
        help: "The picture's exact width instead",
        apply: |values, text, _| {
            number(text.trim_end_matches("px"), 1..=1_000_000)
                .map(|width| values.zoom = Zoom::Width(width))
        },
    },
    Spec {
        name: "background",
        topic: Topic::Picture,
        value_name: "COLOR",
        help: "transparent, white, black or #rrggbb",
        apply: |values, text, _| store(&mut values.background, Color::background(text)?),
    },
    Spec {
        name: "alt",
        topic: Topic::Picture,
        value_name: "TEXT",
        help: "The picture's text alternative, in place of a description of the position",
        apply: |values, text, _| store(&mut values.alt, plain_text(text)),
    },
    Spec {
        name: "game",
        topic: Topic::Game,
        value_name: "TEXT",
        help: "A game record or link; contents is applied on top of its position",
        apply: |values, text, _| store(&mut values.game, text.clone()),
    },
    Spec {
        name: "upto",
        topic: Topic::Game,
        value_name: "MOVE",
        help: "Stop after that move",
        apply: |values, text, _| store(&mut values.upto, number(text, 0..=1_000_000)?),
    },
    Spec {
        name: "numbers",
        topic: Topic::Game,
        value_name: "WHICH",
        help: "The stones that show their move number: all, none, last, last-5, 21-40",
        apply: |values, text, _| value::numbers(text).map(|numbers| values.numbers = numbers),
    },
    Spec {
        name: "numbers-from",
        topic: Topic::Game,
        value_name: "NUMBER",
        help: "What the first numbered move shows instead",
        apply: |values, text, _| store(&mut values.numbers_from, number(text, 0..=99_999)?),
    },
    Spec {
        name: "last-move",
        topic: Topic::Game,
        value_name: "SHOWN",
        help: "on or off: a dot on the last stone",
        apply: |values, text, _| switch(text).map(|is_shown| values.hides_last_move = !is_shown),
    },
    Spec {
        name: "variation",
        topic: Topic::Game,
        value_name: "BRANCHES",
        help: "The branch to take at each fork, from 1, as in 2 or 1.3",
        apply: |values, text, _| {
            store(
                &mut values.variation,
                (value::branches(text)?, text.clone()),
            )
        },
    },
    Spec {
        name: "swap",
        topic: Topic::Game,
        value_name: "KIND",
        help: "pieces or sides: what a record's swap means",
        apply: |values, text, _| {
            values.list_swap = named(text, &[("pieces", Swap::Pieces), ("sides", Swap::Sides)])?;
            store(&mut values.swap, values.list_swap)
        },
    },
    Spec {
        name: "delay",
        topic: Topic::Game,
        value_name: "MILLISECONDS",
        help: "How long a GIF shows each move",
        apply: |values, text, _| store(&mut values.delay, number(text, 20..=60_000)?),
    },
    Spec {
        name: "id",
        topic: Topic::Document,
        value_name: "NAME",
        help: "A stable name for the diagram's file and anchor",
        apply: |values, text, _| store(&mut values.id, value::id(text)?),
    },
    Spec {
        name: "caption",
        topic: Topic::Document,
        value_name: "TEXT",
        help: "Plain text under the figure in a document",
        apply: |values, text, _| store(&mut values.caption, plain_text(text)),
    },
    Spec {
        name: "float",
        topic: Topic::Document,
        value_name: "PLACE",
        help: "The figure's place in a document: inline, left, right, center",
        apply: |values, text, _| named(text, &FLOATS).map(|float| values.float = float),
    },
    Spec {
        name: "strict",
        topic: Topic::Document,
        value_name: "on|off",
        help: "Treat warnings as errors; a value follows =, as in --strict=off",
        apply: |values, text, _| switch(text).map(|strict| values.strict = strict),
    },
];
