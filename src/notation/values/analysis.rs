//! The win rates that KataHex prints for `kata-analyze`: `info move c3 visits 210 winrate 0.64 … pv c3 b4`.

use std::collections::HashSet;

use crate::board::Coordinate;
use crate::notation::value_list::{
    ValueList, WrittenValue, is_move_without_cell, is_one_of, move_without_cell, no_cell,
};
use crate::source::{Diagnostic, Passage, Quantity, Result, Warnings, is_blank, quoted};

/// What follows these keys is about a line of play or the whole position, and not about the candidate.
const LAST_KEYS: [&str; 3] = ["pv", "rootInfo", "ownership"];

pub(super) fn is_analysis(text: &str) -> bool {
    let words = words(text);
    words
        .clone()
        .zip(words.skip(1))
        .any(|(first, second)| starts_candidate(&[first, second]))
}

/// Reads each candidate's win rate. The engine repeats its report as the search goes on, so the last one counts.
pub(super) fn read(text: &Passage, warnings: &mut Warnings) -> Result<ValueList> {
    let report = last_report(text)?;
    if let [first, .., last] = &report[..]
        && first.has_line_of_play()
        && !last.has_line_of_play()
    {
        return Err(incomplete("the analysis is cut off".into()).at(&text.part(last.name())));
    }
    let mut list = ValueList::default();
    for candidate in report {
        let name = candidate.name();
        let Some(number) = candidate.get("winrate") else {
            let message = format!("the move {} has no `winrate`", quoted(name));
            return Err(incomplete(message).at(&text.part(name)));
        };
        let quantity =
            Quantity::parse(number).ok_or_else(|| no_win_rate(number).at(&text.part(number)))?;
        match Coordinate::from_name(name) {
            Some(place) => list.values.push(WrittenValue {
                place,
                quantity,
                span: text.range_of(number),
                name: text.range_of(name),
            }),
            None if is_move_without_cell(name) => {
                warnings.push(text, name, || move_without_cell(name))
            }
            None => return Err(no_cell(name).at(&text.part(name))),
        }
    }
    Ok(list)
}

/// The words from one `info move` to the next.
struct Candidate<'a>(Vec<&'a str>);

impl<'a> Candidate<'a> {
    fn name(&self) -> &'a str {
        self.0.get(2).unwrap_or(&self.0[1])
    }

    fn get(&self, key: &str) -> Option<&'a str> {
        let mut pairs = self
            .0
            .windows(2)
            .take_while(|pair| !is_one_of(pair[0], &LAST_KEYS));
        pairs
            .find(|pair| pair[0].eq_ignore_ascii_case(key))
            .map(|pair| pair[1])
    }

    fn has_line_of_play(&self) -> bool {
        self.0.iter().any(|word| word.eq_ignore_ascii_case("pv"))
    }
}

fn last_report(text: &Passage) -> Result<Vec<Candidate<'_>>> {
    let mut report = Vec::new();
    let mut names = HashSet::new();
    let mut ranks = HashSet::new();
    // The first line since the analysis began that is no part of it.
    let mut interruption = None;
    for line in text
        .split(['\n', '\r'])
        .filter(|line| words(line).next().is_some())
    {
        if has_damaged_candidate(line) {
            return Err(
                incomplete("a move on this line has lost its `info move`".into())
                    .at(&text.part(line)),
            );
        }
        let candidates = candidates_in(line);
        if candidates.is_empty() {
            // The commands that set the position up, or a title, may stand above the analysis.
            if !report.is_empty() {
                if !is_closing_line(line) {
                    return Err(stray(line).at(&text.part(line)));
                }
                interruption = interruption.or(Some(line));
            }
            continue;
        }
        if let Some(line) = interruption {
            return Err(second_analysis().at(&text.part(line)));
        }
        // Without ranks, only its line sets a report off. One candidate a line is a report that someone has folded.
        let mut starts_report = candidates.len() > 1 && candidates[0].get("order").is_none();
        for candidate in candidates {
            let name = candidate.name().to_ascii_lowercase();
            let rank = candidate.get("order");
            if starts_report
                || names.contains(&name)
                || rank.is_some_and(|rank| ranks.contains(rank))
            {
                report.clear();
                names.clear();
                ranks.clear();
            }
            starts_report = false;
            names.insert(name);
            ranks.extend(rank);
            report.push(candidate);
        }
    }
    Ok(report)
}

fn candidates_in(line: &str) -> Vec<Candidate<'_>> {
    let words: Vec<&str> = words(line).collect();
    let mut candidates = Vec::new();
    for (index, word) in words.iter().enumerate() {
        if starts_candidate(&words[index..]) {
            candidates.push(Candidate(Vec::new()));
        }
        if let Some(Candidate(last)) = candidates.last_mut() {
            last.push(*word);
        }
    }
    candidates
}

/// Whether some `winrate` with a number belongs to no candidate, nor to the whole position.
fn has_damaged_candidate(line: &str) -> bool {
    let words: Vec<&str> = words(line).collect();
    let mut is_expected = false;
    for pair in words.windows(2) {
        if starts_candidate(pair) || pair[0].eq_ignore_ascii_case("rootInfo") {
            is_expected = true;
        } else if pair[0].eq_ignore_ascii_case("winrate") && Quantity::parse(pair[1]).is_some() {
            if !is_expected {
                return true;
            }
            is_expected = false;
        }
    }
    false
}

fn starts_candidate(words: &[&str]) -> bool {
    matches!(words, [info, key, ..] if info.eq_ignore_ascii_case("info") && key.eq_ignore_ascii_case("move"))
}

/// Whether `line` stops the search, or is the engine's answer to that.
fn is_closing_line(line: &str) -> bool {
    let first = words(line).next().unwrap_or_default();
    first.starts_with('=') || is_one_of(first, &["play", "stop", "quit"])
}

/// The words of `text`. A comma inside a word stays, since it may be a decimal comma.
fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    let words = text.split(|next| is_blank(next) || next == ';');
    words
        .map(|word| word.trim_matches([',', '"']))
        .filter(|word| !word.is_empty())
}

fn incomplete(message: String) -> Diagnostic {
    Diagnostic::new("bad-analysis", message)
        .with_hint("give a whole line of what `kata-analyze` prints")
}

fn no_win_rate(word: &str) -> Diagnostic {
    Diagnostic::new("bad-number", format!("{} is not a win rate", quoted(word)))
        .with_hint("write it as the engine does, as in 0.53")
}

fn stray(line: &str) -> Diagnostic {
    let message = format!("{} is no part of the analysis", quoted(line));
    Diagnostic::new("bad-analysis", message)
        .with_hint("give only the lines that start with `info move`, and do not wrap them")
}

fn second_analysis() -> Diagnostic {
    Diagnostic::new(
        "bad-analysis",
        "one analysis ends here, and another follows",
    )
    .with_hint("give only the one for the position that is drawn")
}
