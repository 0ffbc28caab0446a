//! What was stored with a released program still opens. `tests/released/README.md` describes the sample.

use std::collections::BTreeSet;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::support::image::distance;
use crate::support::{Animation, Folder, Image, Service, assert_holds, project};

/// What the released program gave.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Released {
    board: Value,
    warnings: usize,
    width: f64,
    height: f64,
    colors: BTreeSet<String>,
    alt: Option<String>,
    /// The centre of the cell shaded `#00ff00`, as fractions of the width and height.
    green_cell: Option<(f64, f64)>,
    delays: Option<Vec<u32>>,
}

/// Sizes and places may move by this share of the picture, since its exact bytes are not promised.
const TOLERANCE: f64 = 0.03;

// The look has changed on purpose since the release, in exactly these ways.
/// The colour of the built-in light themes' coordinates.
const COORDINATES: &str = "#808080";
/// Their colour in the released classic theme.
const RELEASED_COORDINATES: &str = "#787878";
/// These cases use the theme `print`, whose coordinates were black like its grid.
const HAD_BLACK_COORDINATES: [&str; 2] = [
    "theme=print",
    "render themes/board.txt --theme themes/slate.toml",
];
/// In the classic theme, black edges had a fringe of this colour. They have none now.
const RELEASED_FRINGE: &str = "#8c8c8c";
/// Today's colours that stand for released ones, where these had too little contrast.
const REPLACED_COLORS: [(&str, &str); 5] = [
    ("#ea3b3b", "#d92121"),
    ("#3a7bea", "#1f5fd6"),
    ("#d96800", "#e56f00"),
    ("#dadada", "#f6f6f6"),
    ("#949494", "#9a9a9a"),
];
/// Black and white stones have wider edges and a keyline, which add so many pixels across and down.
const WIDER_EDGES: f64 = 4.0;
/// The dark theme has a lighter board for black and white stones, with shades and lines to match.
const LIGHTER_BOARD: (&str, &str, &str) = (
    "render themes/board.txt --theme themes/night.toml",
    "#1f6369 #2c2f35 #2e4a80 #2e6139 #585d66 #58cc6c #5e3c80 #6ea3ff #6f6720 #7a3538 #86501f #9299a3 #b0b5bd #c58cff #ff6b6b #ffa144",
    "#2f8088 #62676f #4d6fb3 #44804f #8b9099 #7fe090 #8560ad #a6c6ff #8c8230 #a85458 #a8692c #1b1d21 #14161a #dbb5ff #ffabab #ffb870",
);
/// A crop's coordinates have moved in beside its cells. This case is so many pixels narrower for it.
const NARROWER_CROP: (&str, f64) = ("render settings/board/board.txt", 21.0);
/// Its letters shared a gap with its numbers, and now stand on top. They push the board down by so many pixels.
const LETTERS_ON_TOP: f64 = 9.0;

fn cases<T: DeserializeOwned>(file: &str) -> Vec<T> {
    let text = std::fs::read_to_string(project("tests/released").join(file)).unwrap();
    let cases: Vec<T> = text
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect();
    assert!(!cases.is_empty());
    cases
}

/// A copy of the sample's files.
fn sample() -> Folder {
    Folder::copy_of(&project("tests/released"))
}

/// The board without the keys that later releases may add.
fn released_keys(board: &Value) -> Value {
    let only = |object: &Value, keys: &[&str]| {
        let mut object = object.as_object().unwrap().clone();
        object.retain(|key, _| keys.contains(&key.as_str()));
        Value::Object(object)
    };
    let cells = board["cells"].as_array().unwrap().iter();
    let mut kept = only(board, &["rows", "cols", "edges", "coords"]);
    kept["cells"] = cells
        .map(|cell| only(cell, &["cell", "stone", "label", "shade"]))
        .collect();
    kept
}

fn released_color(today: &str) -> String {
    let replaced = REPLACED_COLORS.iter().find(|(color, _)| *color == today);
    replaced.map_or(today, |(_, released)| released).to_owned()
}

impl Released {
    /// `render` gives today's result in the format named.
    fn compare(&self, name: &str, render: impl Fn(&str) -> Vec<u8>) {
        let json: Value = serde_json::from_slice(&render("json")).unwrap();
        assert_eq!(released_keys(&json), self.board, "{name}");
        let warnings = json["warnings"].as_array().unwrap();
        assert!(warnings.len() <= self.warnings, "{name}: {warnings:?}");

        self.compare_svg(name, str::from_utf8(&render("svg")).unwrap());

        if let Some(released) = self.green_cell {
            let image = Image::decode(&render("png"));
            let (x, mut y) = image.centre_of([0, 255, 0]);
            if name == NARROWER_CROP.0 {
                y -= LETTERS_ON_TOP;
            }
            let today = (x / image.width as f64, y / image.height as f64);
            assert!(
                distance(today, released) < TOLERANCE,
                "{name}: the green cell is at {today:?}"
            );
        }
        if let Some(delays) = &self.delays {
            assert_eq!(&Animation::decode(&render("gif")).delays, delays, "{name}");
        }
    }

    fn expected_width(&self, name: &str) -> f64 {
        match NARROWER_CROP {
            (case, pixels) if case == name => self.width - pixels,
            _ => self.width,
        }
    }

    fn expected_colors(&self, name: &str) -> BTreeSet<String> {
        let mut colors = self.colors.clone();
        let is_classic = colors.remove(RELEASED_COORDINATES);
        if is_classic {
            colors.remove(RELEASED_FRINGE);
        }
        if is_classic || HAD_BLACK_COORDINATES.contains(&name) {
            colors.insert(COORDINATES.into());
        }
        if name == LIGHTER_BOARD.0 {
            colors.retain(|color| !LIGHTER_BOARD.1.contains(color));
            colors.extend(LIGHTER_BOARD.2.split(' ').map(str::to_owned));
        }
        colors
    }

    fn compare_svg(&self, name: &str, svg: &str) {
        let document = roxmltree::Document::parse(svg).unwrap();
        let root = document.root_element();
        let added = if svg.contains("#dadada") {
            WIDER_EDGES
        } else {
            0.0
        };
        let (width, height) = (self.expected_width(name) + added, self.height + added);
        for (attribute, released) in [("width", width), ("height", height)] {
            let today: f64 = root.attribute(attribute).unwrap().parse().unwrap();
            assert!(
                (today / released - 1.0).abs() < TOLERANCE,
                "{name}: the {attribute} is {today}"
            );
        }
        let colors: BTreeSet<String> = root
            .descendants()
            .flat_map(|element| [element.attribute("fill"), element.attribute("stroke")])
            .flatten()
            .filter(|paint| *paint != "none")
            .map(released_color)
            .collect();
        assert_eq!(colors, self.expected_colors(name), "{name}");
        if let Some(alt) = &self.alt {
            let title = root.children().find(|child| child.has_tag_name("title"));
            assert_eq!(title.unwrap().text(), Some(alt.as_str()), "{name}");
        }
    }
}

#[test]
fn links_show_what_they_showed() {
    #[derive(Deserialize)]
    struct Case {
        name: String,
        link: String,
        released: Released,
    }

    let service = Service::start_in(&sample(), &["--theme-file", "themes/garden.toml"]);
    for case in cases::<Case>("links.jsonl") {
        case.released.compare(&case.name, |format| {
            let mut link = case.link.replacen(".png", &format!(".{format}"), 1);
            // A link with a mistake now has a line below its board, which looks.rs tests.
            if case.released.warnings > 0 {
                link += "?warnings=off";
            }
            let reply = service.get(&link);
            assert_eq!(reply.status, 200, "{}: {}", case.name, reply.text());
            reply.body
        });
    }
}

#[test]
fn settings_and_themes_draw_what_they_drew() {
    #[derive(Deserialize)]
    struct Case {
        args: Vec<String>,
        released: Released,
    }

    let folder = sample();
    for case in cases::<Case>("renders.jsonl") {
        let args: Vec<&str> = case.args.iter().map(String::as_str).collect();
        case.released.compare(&args.join(" "), |format| {
            let run = folder.hexboard(&[&args[..], &["--format", format]].concat());
            run.succeeds().bytes
        });
    }
}

#[test]
fn settings_for_documents_and_limits_do_what_they_did() {
    #[derive(Deserialize)]
    struct Case {
        args: Vec<String>,
        status: i32,
        /// Parts of the output, or of the error.
        holds: Vec<String>,
        /// A folder that gets one picture.
        fills: Option<String>,
    }

    let folder = sample();
    for case in cases::<Case>("commands.jsonl") {
        let args: Vec<&str> = case.args.iter().map(String::as_str).collect();
        let parts: Vec<&str> = case.holds.iter().map(String::as_str).collect();
        let run = folder.hexboard(&args);
        assert_eq!(run.status, case.status, "{args:?}: {}", run.stderr);
        if run.status == 0 {
            assert_holds(&run.stdout, &parts);
            assert!(!run.stderr.contains("warning"), "{args:?}: {}", run.stderr);
        } else {
            assert_holds(&run.stderr, &parts);
        }
        if let Some(pictures) = &case.fills {
            assert_eq!(folder.list(pictures).len(), 1, "{args:?}");
        }
    }
}
