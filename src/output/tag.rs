//! A board as a tidy `<hexboard>` tag, in only the constructs that HexWiki is known to accept.

use crate::board::{Board, Cell, Label, Mark, Player, Shade, Side, Sides, Sign, Spot};
use crate::notation::markup::attribute;
use crate::options::{Float, Values};
use crate::source::Diagnostic;

const LINE_LENGTH: usize = 90;
const LONGEST_SIDE: u32 = 26;

/// The tag, and a warning for each kind of thing that it lacks. `given` names the options that were set.
pub(crate) fn write(board: &Board, values: &Values, given: &[&str]) -> (String, Vec<Diagnostic>) {
    let (board, mut lacking) = simplified(board);
    let mut attributes = board_attributes(&board);
    if values.float == Some(Float::Inline) {
        attributes.insert(1, ("float", "inline".into()));
    }
    let is_kept = |name: &&&str| {
        **name == "strict"
            || **name == "float" && matches!(values.float, None | Some(Float::Inline))
    };
    let options: Vec<String> = given
        .iter()
        .filter(|name| !is_kept(name))
        .map(|name| format!("`{name}`"))
        .collect();
    if !options.is_empty() {
        lacking.push(format!("the tag leaves out {}", options.join(", ")));
    }
    if board.rows().max(board.cols()) > LONGEST_SIDE {
        lacking.push(format!("the board has over {LONGEST_SIDE} rows or columns"));
    }
    let warning = |message| {
        Diagnostic::new("not-on-hexwiki", message)
            .with_hint("HexWiki is not known to accept that")
            .into_warning()
    };
    (tag(&attributes), lacking.into_iter().map(warning).collect())
}

fn simplified(board: &Board) -> (Board, Vec<String>) {
    let is_known = |label: Label| match label.0 {
        Sign::Mark(mark) => matches!(mark, Mark::Star | Mark::Plus | Mark::Minus | Mark::Arrow(_)),
        Sign::Text(text) => {
            text.chars().all(|digit| digit.is_ascii_digit())
                || matches!(
                    text.chars().collect::<Vec<_>>()[..],
                    ['a'..='z' | 'A'..='Z']
                )
        }
    };
    let (mut plain, mut unlabelled, mut grayed) = (board.clone(), Vec::new(), Vec::new());
    for (cell, spot) in board.cells() {
        if spot.label.is_some_and(|label| !is_known(label)) {
            plain.spot_mut(cell).label = None;
            unlabelled.push(cell);
        }
        if spot
            .shade
            .is_some_and(|shade| !matches!(shade, Shade::Gray | Shade::Red | Shade::Blue))
        {
            plain.spot_mut(cell).shade = Some(Shade::Gray);
            grayed.push(cell);
        }
    }
    let listed = |what: &str, cells: &[Cell]| {
        let names: Vec<String> = cells.iter().take(12).map(Cell::to_string).collect();
        (!cells.is_empty()).then(|| {
            format!(
                "the tag {what} {}{}",
                names.join(", "),
                if cells.len() > 12 { " and more" } else { "" }
            )
        })
    };
    let lines =
        (!board.lines.is_empty()).then(|| "the tag leaves out the lines and arrows".to_owned());
    (
        plain,
        [
            listed("leaves out the label on", &unlabelled),
            listed("has a gray shade on", &grayed),
            lines,
        ]
        .into_iter()
        .flatten()
        .collect(),
    )
}

/// Values are markup, and hold nothing that needs escaping.
pub(crate) fn tag(attributes: &[(&str, String)]) -> String {
    let mut text = String::from("<hexboard");
    for (index, (name, value)) in attributes.iter().enumerate() {
        text += if index == 0 { " " } else { "\n  " };
        text += &attribute(name, value);
    }
    text + "\n  />\n"
}

/// `size`, `coords`, `edges`, `visible` and `contents`, without those at their default.
pub(crate) fn board_attributes(board: &Board) -> Vec<(&'static str, String)> {
    let sides = |sides: Sides| {
        if sides == Sides::NONE {
            "none".into()
        } else {
            sides.iter().map(Side::name).collect::<Vec<_>>().join(" ")
        }
    };
    let attributes = [
        Some(("size", format!("{}x{}", board.rows(), board.cols()))),
        (board.coords != Sides::TOP_LEFT).then(|| ("coords", sides(board.coords))),
        (board.edges != Sides::ALL).then(|| ("edges", sides(board.edges))),
        visible(board).map(|visible| ("visible", visible)),
        Some(("contents", contents(board))),
    ];
    attributes.into_iter().flatten().collect()
}

/// `None` where every cell is.
pub(crate) fn visible(board: &Board) -> Option<String> {
    let hidden = runs(board, |spot| spot.hidden);
    (!hidden.is_empty()).then(|| format!("-{}", wrapped(&hidden)))
}

/// The `contents` that make `board` of `base`, which has the same size.
pub(crate) fn contents_over(board: &Board, base: &Board) -> String {
    let (mut added, mut emptied, mut unshaded) = (board.clone(), Vec::new(), Vec::new());
    for ((cell, spot), (_, old)) in board.cells().zip(base.cells()) {
        if (spot.stone, spot.label) == (old.stone, old.label) {
            added.put(cell, None, None);
        } else if (spot.stone, spot.label) == (None, None) {
            emptied.push(cell.to_string());
        }
        if spot.shade == old.shade {
            added.spot_mut(cell).shade = None;
        } else if spot.shade.is_none() {
            unshaded.push(format!("none:{cell}"));
        }
    }
    let removals = [("E", emptied), ("S", unshaded)]
        .into_iter()
        .filter(|(_, terms)| !terms.is_empty());
    let lines = [contents(&added)]
        .into_iter()
        .chain(removals.map(|(keyword, terms)| format!("{keyword} {}", wrapped(&terms))));
    lines
        .filter(|line| !line.is_empty())
        .collect::<Vec<_>>()
        .join("\n")
}

/// Shades, bare stones, numbered stones in the order of play, then the other labels.
fn contents(board: &Board) -> String {
    let keyword = |stone: Option<Player>| {
        stone.map_or("E", |player| if player == Player::Red { "R" } else { "B" })
    };
    let mut items: Vec<(usize, &str, String)> = Vec::new();

    for (shade, terms) in groups(board, |spot| spot.shade) {
        items.extend(
            prefixed((shade != Shade::Gray).then(|| shade.to_string()), terms)
                .into_iter()
                .map(|term| (0, "S", term)),
        );
    }
    let mut pieces = groups(board, |spot| {
        (spot.stone.is_some() || spot.label.is_some()).then_some((spot.stone, spot.label))
    });
    let paragraph = |stone: Option<Player>, label: Option<Label>| match (stone, label) {
        (Some(_), Some(label)) if label.as_number().is_some() => 2,
        (Some(_), _) => 1,
        (None, _) => 3,
    };
    pieces.sort_by_cached_key(|((stone, label), _)| {
        (
            paragraph(*stone, *label),
            label.and_then(Label::as_number),
            stone.map(|player| player as u8),
            label.map(|label| label.to_string()),
        )
    });
    for ((stone, label), terms) in pieces {
        let terms = prefixed(label.map(|label| label.to_string()), terms);
        items.extend(
            terms
                .into_iter()
                .map(|term| (paragraph(stone, label), keyword(stone), term)),
        );
    }

    let paragraphs = items.chunk_by(|a, b| a.0 == b.0).map(|items| {
        let same_keyword = items.chunk_by(|a, b| a.1 == b.1);
        let words = same_keyword.flat_map(|items| {
            items.iter().enumerate().map(|(index, (_, keyword, term))| {
                if index == 0 {
                    format!("{keyword} {term}")
                } else {
                    term.clone()
                }
            })
        });
        wrapped(&words.collect::<Vec<_>>())
    });
    paragraphs.collect::<Vec<_>>().join("\n")
}

/// One prefix covers several terms in parentheses.
fn prefixed(prefix: Option<String>, mut terms: Vec<String>) -> Vec<String> {
    let Some(prefix) = prefix else { return terms };
    if let [first, .., last] = &mut terms[..] {
        first.insert(0, '(');
        last.push(')');
    }
    terms[0].insert_str(0, &format!("{prefix}:"));
    terms
}

fn runs(board: &Board, belongs: impl Fn(&Spot) -> bool) -> Vec<String> {
    groups(board, |spot| belongs(spot).then_some(()))
        .pop()
        .map(|(_, terms)| terms)
        .unwrap_or_default()
}

/// For each key, in the order of first use, its cells: three or more in a row as a run.
fn groups<K: Copy + Eq + std::hash::Hash>(
    board: &Board,
    key_of: impl Fn(&Spot) -> Option<K>,
) -> Vec<(K, Vec<String>)> {
    let cells: Vec<(Cell, K)> = board
        .cells()
        .filter_map(|(cell, spot)| Some((cell, key_of(spot)?)))
        .collect();
    let (mut groups, mut known) = (Vec::<(K, Vec<String>)>::new(), foldhash::HashMap::default());
    for run in cells.chunk_by(|a, b| a.1 == b.1 && b.0 == Cell::new(a.0.col() + 1, a.0.row())) {
        let index = *known.entry(run[0].1).or_insert_with(|| {
            groups.push((run[0].1, Vec::new()));
            groups.len() - 1
        });
        match run {
            [first, _, .., last] => groups[index].1.push(format!("{}--{}", first.0, last.0)),
            _ => groups[index]
                .1
                .extend(run.iter().map(|(cell, _)| cell.to_string())),
        }
    }
    groups
}

fn wrapped(words: &[String]) -> String {
    let (mut text, mut line_start) = (String::new(), 0);
    for word in words {
        if text.len() - line_start + word.len() >= LINE_LENGTH {
            text.push('\n');
            line_start = text.len();
        } else if !text.is_empty() {
            text.push(' ');
        }
        text += word;
    }
    text
}
