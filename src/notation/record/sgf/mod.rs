//! SGF for Hex, and Little Golem's dialect of it.

mod find;
mod nodes;
mod root;
mod tokens;
mod tree;
mod unread;
mod write;

#[cfg(feature = "files")]
pub(crate) use find::declared_encoding;
pub(crate) use find::starts;
pub(super) use find::{first_move_in, tree_length, trees};
pub(crate) use unread::Unread;
pub(crate) use write::{write_game, write_record, write_tree};

use self::nodes::{NodeReader, is_swap};
use self::root::Root;
use self::tree::{Property, Tree, Visit, is_played};
use crate::game::{Record, Step, Swap};
use crate::options::GameOptions;
use crate::source::{Diagnostic, Passage, Result, Warnings, quoted};

pub(super) fn read(
    text: &Passage,
    options: &GameOptions,
    warnings: &mut Warnings,
) -> Result<Record> {
    let tree = Tree::parse(text);
    let nodes = tree.nodes();
    let all: Vec<&[Property<'_>]> = nodes.iter().map(|node| node.properties).collect();
    let is_little_golem = tree.is_little_golem;
    let root = Root {
        properties: all.first().copied().unwrap_or_default(),
        is_little_golem,
    };
    if !options.reads_any_game {
        root.check_is_hex(&all, text)?;
    }
    let mut record = Record::new(text);
    if let Some((cols, rows)) = root.size(text)? {
        record.cols = cols;
        record.rows = rows;
    }
    record.details = root.details();
    // A node and its move are a step each.
    record.steps.reserve(2 * all.len());
    warn_of_damage(&tree, text, warnings);

    let program = root.get(b"AP").unwrap_or_default();
    let mut reader = NodeReader {
        record,
        warnings,
        is_little_golem,
        swap: Swap::Pieces,
    };
    for (index, node) in nodes.iter().enumerate() {
        if node.follows_a_branch {
            reader.record.push(Step::Close, "");
        }
        if node.precedes_a_branch {
            reader.record.push(Step::Open, "");
        }
        let swaps = |property: &Property<'_>| is_played(property) && is_swap(property.value);
        if !is_little_golem && node.properties.iter().any(swaps) {
            reader.swap = options
                .swap
                .unwrap_or_else(|| infer_swap(&nodes[index..], program));
        }
        reader.read(node.properties);
    }
    Ok(reader.record)
}

fn warn_of_damage(tree: &Tree<'_>, text: &Passage, warnings: &mut Warnings) {
    if !tree.is_closed {
        warnings.push(text, &text[text.len()..], || {
            Diagnostic::new("unclosed", "the game ends before its last `)`")
                .with_hint("the file may be cut short")
        });
    }
    // Where a file is cut short just after a `[`, there is no move to speak of.
    let strays = tree.strays.iter();
    for stray in strays.filter(|stray| tree.is_closed || !stray.is_empty()) {
        warnings.push(text, stray, || {
            let written = if stray.is_empty() { "[]" } else { stray };
            Diagnostic::new(
                "stray-move",
                format!(
                    "{} is no part of a node's properties, and is not played",
                    quoted(written)
                ),
            )
            .with_hint("a move is written as `;B[c3]`, and a `]` in a comment as `\\]`")
        });
    }
    for played in &tree.maybe_quoted {
        warnings.push(text, played, || {
            let message = format!("{} is played, but may be part of a comment", quoted(played));
            Diagnostic::new("stray-move", message).with_hint("write a `]` in a comment as `\\]`")
        });
    }
}

/// Older programs wrote `swap-pieces` for a swap of sides, so it is told from who moves next.
/// `nodes` start with the swap's.
fn infer_swap(nodes: &[Visit<'_, '_>], program: &str) -> Swap {
    let same_line = nodes[1..].iter().take_while(|node| !node.follows_a_branch);
    let moves = nodes[..1]
        .iter()
        .chain(same_line)
        .flat_map(|node| node.properties)
        .filter(|property| is_played(property));
    let mut from_swap = moves.skip_while(|played| !is_swap(played.value));
    let is_sides = match (from_swap.next(), from_swap.next()) {
        (Some(swap), Some(next)) => swap.name == next.name,
        (Some(swap), None) => is_old(program) || swap.value.eq_ignore_ascii_case("swap"),
        (None, _) => false,
    };
    if is_sides { Swap::Sides } else { Swap::Pieces }
}

/// HexGui mended its swap in 0.10. Its 1.0 is older than its 0.9.
fn is_old(program: &str) -> bool {
    let minor_version = program.strip_prefix("HexGui:0.").unwrap_or_default();
    let minor_digits = minor_version.bytes().take_while(u8::is_ascii_digit).count();
    minor_digits == 1 || program.starts_with("HexGui:1.0.") || program.starts_with("Hex-benzene")
}
