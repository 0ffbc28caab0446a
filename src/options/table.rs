//! The one table of options. Each name is a tag attribute, a flag, a query parameter and a settings key.

use super::groups::{Float, Steps, Turn};
use super::spec::Inheritance::{Always, InPosition, Never, WithGame};
use super::spec::ValueKind::{Grid, Markup, Record, Size, Switch, Theme, Word, Words};
use super::spec::{Group, Setter, Spec, sets};
use super::{heat, parse};
use crate::theme::Color;

// What is usual in each group. A row says only how it differs.
const GAME: Spec = Spec {
    name: "",
    value_name: "",
    help: "",
    setter: Setter {
        fields: &[],
        parse: |_| unreachable!("each row has a setter of its own"),
    },
    group: Group::Game,
    kind: Word,
    is_essential: false,
    is_in_links: true,
    inheritance: Always,
    is_lost_on_hexwiki: |_| false,
};
const BOARD: Spec = Spec {
    group: Group::Board,
    ..GAME
};
const LOOK: Spec = Spec {
    group: Group::Look,
    is_lost_on_hexwiki: |_| true,
    ..GAME
};
const FIGURE: Spec = Spec {
    group: Group::Figure,
    is_in_links: false,
    ..LOOK
};

/// Where two options at one level set the same field, the later one here wins.
pub(crate) static OPTIONS: &[Spec] = &[
    Spec {
        name: "size",
        value_name: "ROWSxCOLS",
        help: "Rows, then columns, as in 6x5; one number is a square",
        setter: sets!(board.size = parse::size),
        kind: Size,
        is_essential: true,
        ..BOARD
    },
    Spec {
        name: "shape",
        value_name: "SHAPE",
        help: "rhombus, y or hexagon; for the last two, size is the number of cells along a side",
        setter: sets!(board.shape = parse::shape),
        is_essential: true,
        ..BOARD
    },
    Spec {
        name: "contents",
        value_name: "MARKUP",
        help: "Stones, labels and shades, as in \"R 1:c3 B 2:d4 E *:a1 S area(a1,a3,c1)\"",
        setter: sets!(board.contents = parse::markup),
        kind: Markup,
        inheritance: InPosition,
        ..BOARD
    },
    Spec {
        name: "moves",
        value_name: "MARKUP",
        help: "Numbered stones of alternating colour, as in \"B 8:f3 g1 f2\"",
        setter: sets!(board.moves = parse::markup),
        kind: Markup,
        inheritance: InPosition,
        ..BOARD
    },
    Spec {
        name: "extends",
        value_name: "ID",
        help: "Start from the earlier diagram with that id, or from a name under [sources]",
        setter: sets!(board.extends = parse::markup),
        is_in_links: false,
        ..BOARD
    },
    Spec {
        name: "base-contents",
        value_name: "MARKUP",
        help: "What lies under contents; a link holds this in place of extends",
        setter: sets!(board.base_contents = parse::markup),
        kind: Markup,
        inheritance: InPosition,
        ..BOARD
    },
    Spec {
        name: "base-moves",
        value_name: "MARKUP",
        help: "The moves that come before moves; a link holds this in place of extends",
        setter: sets!(board.base_moves = parse::markup),
        kind: Markup,
        inheritance: InPosition,
        ..BOARD
    },
    Spec {
        name: "lines",
        value_name: "MARKUP",
        help: "Lines between cells, as in \"c3--d4 red:a1--b1--b3\"",
        setter: sets!(board.lines = parse::markup),
        kind: Markup,
        ..BOARD
    },
    Spec {
        name: "arrows",
        value_name: "MARKUP",
        help: "As lines, with a head at the last cell",
        setter: sets!(board.arrows = parse::markup),
        kind: Markup,
        ..BOARD
    },
    Spec {
        name: "values",
        value_name: "NUMBERS",
        help: "A heat map, as in \"a1:0.53 b1:0.48\", or as a grid with _ for no value: \"1 2 / 3 _\"",
        setter: sets!(board.values = parse::markup),
        kind: Grid,
        ..BOARD
    },
    Spec {
        name: "visible",
        value_name: "CELLS",
        help: "The cells to draw, as in \"area(c1,a3,d3,d1)\" or \"-a1 b1\"; auto crops to those in use, and near keeps nearby edges",
        setter: sets!(board.visible = parse::markup),
        kind: Words,
        ..BOARD
    },
    Spec {
        name: "highlight",
        value_name: "MARKUP",
        help: "Shades the winning chain, or the groups of some cells, as in winning or green:c3",
        setter: sets!(board.highlight = parse::markup),
        kind: Markup,
        ..BOARD
    },
    Spec {
        name: "transform",
        value_name: "NAMES",
        help: "Applied last: any of half-turn, transpose and invert",
        setter: sets!(board.transform = parse::transform),
        kind: Words,
        ..BOARD
    },
    Spec {
        name: "coords",
        value_name: "SIDES",
        help: "Sides with coordinates: top, right, bottom, left, all, none",
        setter: sets!(board.coords = parse::coords),
        kind: Words,
        ..BOARD
    },
    Spec {
        name: "edges",
        value_name: "SIDES",
        help: "Sides with an edge: top, right, bottom, left, all, none, outline, or a colour as in red:right",
        setter: sets!(board.edges = parse::edges),
        kind: Words,
        ..BOARD
    },
    Spec {
        name: "guides",
        value_name: "NAMES",
        help: "Aids to the eye: dots, rings, three-color, fifth-row, none",
        setter: sets!(look.guides = parse::guides),
        kind: Words,
        ..LOOK
    },
    Spec {
        name: "convention",
        value_name: "NAME",
        help: "A book's or site's colours and orientation, such as hexgui or seymour",
        setter: sets!(
            look.colors,
            look.orientation,
            game.convention_swap = parse::convention
        ),
        ..LOOK
    },
    Spec {
        name: "orientation",
        value_name: "NAME",
        help: "flat, diamond, flat2, or the clock hour of a1, 1 to 12; each may follow negative-",
        setter: sets!(look.orientation = parse::orientation),
        ..LOOK
    },
    Spec {
        name: "colors",
        value_name: "SCHEME",
        help: "The first player's, then the second's: red-blue, black-white, v-h, or any reversed",
        setter: sets!(look.colors = parse::colors),
        ..LOOK
    },
    Spec {
        name: "theme",
        value_name: "THEME",
        help: "classic, dark, auto, wood, print, print-gray, or the path of a .toml file",
        setter: sets!(look.theme = parse::theme),
        kind: Theme,
        ..LOOK
    },
    Spec {
        name: "stones",
        value_name: "SHAPE",
        help: "discs, or hexagons that fill their cells",
        setter: sets!(look.stones = parse::stones),
        ..LOOK
    },
    Spec {
        name: "palette",
        value_name: "NAME",
        help: "A heat map's colours: red-blue, viridis, gray",
        setter: sets!(look.palette = heat::palette),
        ..LOOK
    },
    Spec {
        name: "range",
        value_name: "LOW..HIGH",
        help: "The values at the palette's ends, as in 0..1; by default the least and the greatest",
        setter: sets!(look.range = heat::range),
        ..LOOK
    },
    Spec {
        name: "decimals",
        value_name: "DIGITS",
        help: "0 to 4 in a heat map's numbers, or none for no numbers; by default what fits",
        setter: sets!(look.decimals = heat::decimals),
        ..LOOK
    },
    Spec {
        name: "top",
        value_name: "NUMBER",
        help: "A heat map shows numbers only for that many of its greatest values",
        setter: sets!(look.top = parse::top),
        ..LOOK
    },
    Spec {
        name: "legend",
        value_name: "SHOWN",
        help: "on or off: a colour bar under a heat map",
        setter: sets!(look.has_legend = parse::switch),
        ..LOOK
    },
    Spec {
        name: "scale",
        value_name: "NUMBER",
        help: "At 1, neighbouring cells' centres are 40 pixels apart",
        setter: sets!(look.zoom, look.is_physical = parse::scale),
        ..LOOK
    },
    Spec {
        name: "cell",
        value_name: "LENGTH",
        help: "That distance instead, with a unit: 32px, 6mm, 14pt",
        setter: sets!(look.zoom, look.is_physical = parse::cell),
        ..LOOK
    },
    Spec {
        name: "width",
        value_name: "PIXELS",
        help: "The picture's exact width instead",
        setter: sets!(look.zoom, look.is_physical = parse::width),
        ..LOOK
    },
    Spec {
        name: "dpi",
        value_name: "NUMBER",
        help: "A PNG's pixels to the inch: more make it sharper, at the same size on paper",
        setter: sets!(look.dpi = parse::dpi),
        ..LOOK
    },
    Spec {
        name: "background",
        value_name: "COLOR",
        help: "transparent, white, black or #rrggbb",
        setter: sets!(look.background = Color::background),
        ..LOOK
    },
    Spec {
        name: "heading",
        value_name: "TEXT",
        help: "Text above the board, inside the picture; it takes a caption's placeholders",
        setter: sets!(look.heading = parse::heading),
        kind: Words,
        inheritance: Never,
        ..LOOK
    },
    Spec {
        name: "warnings",
        value_name: "on|off",
        help: "Say under the board what is missing from the picture; the service does by default",
        setter: sets!(look.shows_warnings = parse::switch),
        kind: Switch,
        is_lost_on_hexwiki: |_| false,
        ..LOOK
    },
    Spec {
        name: "plain-svg",
        value_name: "on|off",
        help: "Spell every shape of an SVG file out, for viewers that lack <use>",
        setter: sets!(look.is_plain_svg = parse::switch),
        kind: Switch,
        is_lost_on_hexwiki: |_| false,
        ..LOOK
    },
    Spec {
        name: "bare",
        value_name: "on|off",
        help: "Draw only the stones, with no board under them",
        setter: sets!(look.is_bare = parse::switch),
        kind: Switch,
        ..LOOK
    },
    Spec {
        name: "alt",
        value_name: "TEXT",
        help: "The picture's text alternative, in place of a description of the position",
        setter: sets!(look.alt = parse::plain_text),
        kind: Words,
        inheritance: Never,
        ..LOOK
    },
    Spec {
        name: "game",
        value_name: "TEXT",
        help: "A game record or link; contents is applied on top of its position",
        setter: sets!(game.record = parse::record),
        kind: Record,
        inheritance: WithGame,
        ..GAME
    },
    Spec {
        name: "upto",
        value_name: "MOVE",
        help: "Stop after that move",
        setter: sets!(game.upto = parse::upto),
        inheritance: WithGame,
        ..GAME
    },
    Spec {
        name: "span",
        value_name: "MOVES",
        help: "The moves that steps and a GIF run through, as in 14-17; a still picture shows the last",
        setter: sets!(game.span = parse::span),
        inheritance: Never,
        ..GAME
    },
    Spec {
        name: "turn",
        value_name: "WHOSE",
        help: "on marks whose turn it is; red and blue also say who plays first in moves",
        setter: sets!(game.turn = parse::turn),
        is_lost_on_hexwiki: |settled| settled.game.turn != Some(Turn::Off),
        ..GAME
    },
    Spec {
        name: "numbers",
        value_name: "WHICH",
        help: "The stones that show their move number: all, none, last, last-5, 21-40",
        setter: sets!(game.numbers = parse::numbers),
        ..GAME
    },
    Spec {
        name: "numbers-from",
        value_name: "NUMBER",
        help: "What the first numbered move shows instead",
        setter: sets!(game.numbers_from = parse::move_number),
        ..GAME
    },
    Spec {
        name: "last-move",
        value_name: "SHOWN",
        help: "on or off: a dot on the last stone",
        setter: sets!(game.marks_last_move = parse::switch),
        ..GAME
    },
    Spec {
        name: "variation",
        value_name: "BRANCHES",
        help: "The branch to take at each fork, from 1, as in 2 or 1.3",
        setter: sets!(game.variation = parse::variation),
        inheritance: WithGame,
        ..GAME
    },
    Spec {
        name: "swap",
        value_name: "KIND",
        help: "pieces or sides: what a record's swap means",
        setter: sets!(game.swap = parse::swap),
        ..GAME
    },
    Spec {
        name: "any-game",
        value_name: "on|off",
        help: "Read an SGF file as Hex whatever its GM says",
        setter: sets!(game.reads_any_game = parse::switch),
        kind: Switch,
        ..GAME
    },
    Spec {
        name: "delay",
        value_name: "MILLISECONDS",
        help: "How long a GIF shows each move",
        setter: sets!(game.delay = parse::delay),
        ..GAME
    },
    Spec {
        name: "id",
        value_name: "NAME",
        help: "A stable name for the diagram's file and anchor",
        setter: sets!(figure.id = parse::id),
        inheritance: Never,
        ..FIGURE
    },
    Spec {
        name: "caption",
        value_name: "TEXT",
        help: "Plain text under the figure in a document; a picture by itself takes heading",
        setter: sets!(figure.caption = parse::plain_text),
        kind: Words,
        inheritance: Never,
        ..FIGURE
    },
    Spec {
        name: "float",
        value_name: "PLACE",
        help: "The figure's place in a document: inline, left, right, center",
        setter: sets!(figure.float = parse::float),
        is_in_links: true,
        is_lost_on_hexwiki: |settled| !matches!(settled.figure.float, None | Some(Float::Inline)),
        ..FIGURE
    },
    Spec {
        name: "steps",
        value_name: "on|puzzle|off",
        help: "Let a web page's reader step through the moves; a puzzle stops before its answer",
        setter: sets!(figure.steps = parse::steps),
        is_in_links: true,
        is_lost_on_hexwiki: |settled| settled.figure.steps != Some(Steps::Off),
        ..FIGURE
    },
    Spec {
        name: "strict",
        value_name: "on|off",
        help: "Treat warnings as errors; a value follows =, as in --strict=off",
        setter: sets!(figure.strict = parse::switch),
        kind: Switch,
        is_lost_on_hexwiki: |_| false,
        ..FIGURE
    },
];
