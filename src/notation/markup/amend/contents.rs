//! Takes cells out of `contents`, and puts them in.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::ops::Range;

use super::value::{Splice, Value, Word, listed, removals};
use crate::board::{Cell, Size};
use crate::notation::markup::grammar::{self, Cells, Item};
use crate::notation::markup::write::escaped;
use crate::source::is_separator;

/// The cells to take out.
#[derive(Default)]
pub(crate) struct Clearing {
    /// The cells whose stone or label changes.
    pub pieces: HashSet<Cell>,
    /// The cells whose shade changes.
    pub shades: HashSet<Cell>,
    /// The cells of `shades` that are to have no shade, and so are also subtracted from runs and areas.
    pub unshaded: HashSet<Cell>,
}

/// One cell to put in, such as `R 1:c3`.
pub(crate) struct Placement {
    pub keyword: char,
    pub prefix: Option<String>,
    pub cell: Cell,
    /// Whether it has to follow all that is there, as a numbered move does.
    pub goes_last: bool,
}

/// A keyword, or what one applies to.
struct Entry<'a> {
    place: Range<usize>,
    /// The keyword in force.
    keyword: Option<char>,
    /// The term's cells, or `None` if the entry is the keyword itself.
    cells: Option<Cells<'a>>,
}

/// How a term is read: under which keyword, and from which text.
type Reading = (Option<char>, String);

fn entries(text: &str) -> Vec<Entry<'_>> {
    let mut entries = Vec::new();
    let mut keyword = None;
    let mut input = grammar::skip_separators(text);
    while let Ok((rest, item)) = grammar::item(input) {
        let start = text.len() - input.len();
        let written = input[..input.len() - rest.len()].trim_end_matches(is_separator);
        let cells = match item {
            Item::Keyword(next) => {
                keyword = Some(next);
                None
            }
            Item::Placement { cells, .. } => Some(cells),
        };
        entries.push(Entry {
            place: start..start + written.len(),
            keyword,
            cells,
        });
        input = grammar::skip_separators(rest);
    }
    entries
}

/// Whether `written` has the `expected` terms. Beside a mistake, words can run together when one between them goes or
/// another comes.
fn reads_as(written: &str, expected: &[Reading]) -> bool {
    let text = Value::new(written).text;
    let terms = entries(&text)
        .into_iter()
        .filter(|entry| entry.cells.is_some());
    let found = terms.map(|entry| (entry.keyword, text[entry.place].to_owned()));
    found.eq(expected.iter().cloned())
}

/// `written` without the places where those cells are named one by one. A run or an area may still hold them.
pub(crate) fn without_cells(written: &str, clearing: &Clearing, size: Size) -> String {
    let value = Value::new(written);
    let entries = entries(&value.text);
    let mut words = Vec::new();
    let mut splices = Vec::new();
    let mut expected = Vec::new();
    for entry in &entries {
        let inner = splices_in(&value, entry, clearing, size);
        words.push(Word {
            place: entry.place.clone(),
            goes: inner.is_none(),
        });
        if let (Some(inner), Some(_)) = (inner, &entry.cells) {
            expected.push((entry.keyword, spliced_part(&value, &entry.place, &inner)));
            splices.extend(inner);
        }
    }
    drop_spent_keywords(&entries, &mut words);
    splices.extend(removals(&value.text, &words));
    let amended = value.spliced(splices);
    if reads_as(&amended, &expected) {
        amended
    } else {
        written.into()
    }
}

/// What changes inside one entry, or `None` if all of it goes.
fn splices_in(
    value: &Value,
    entry: &Entry<'_>,
    clearing: &Clearing,
    size: Size,
) -> Option<Vec<Splice>> {
    let (Some(cells), Some(keyword)) = (&entry.cells, entry.keyword) else {
        return Some(Vec::new());
    };
    let cleared = match keyword {
        'S' => &clearing.shades,
        _ => &clearing.pieces,
    };
    if let Some(listed) = listed(cells) {
        let word = |named: &grammar::Named<'_>| Word {
            place: value.text.range_of(named.name),
            goes: size
                .cell_at(named.place)
                .is_some_and(|cell| cleared.contains(&cell)),
        };
        let words: Vec<Word> = listed.iter().map(word).collect();
        let all_go = words.iter().all(|word| word.goes);
        return (!all_go).then(|| removals(&value.text, &words));
    }

    let mut subtracted = Vec::new();
    if keyword == 'S' && !clearing.unshaded.is_empty() {
        cells.visit(size, &mut |cell| {
            subtracted.extend(clearing.unshaded.get(&cell));
        });
    }
    subtracted.sort_unstable();
    subtracted.dedup();
    let names: Vec<String> = subtracted.into_iter().map(Cell::to_string).collect();
    let end = entry.place.end;
    Some(match &names[..] {
        [] => Vec::new(),
        [only] => vec![(end..end, format!("-{only}"))],
        several => vec![(end..end, format!("-({})", several.join(" ")))],
    })
}

fn spliced_part(value: &Value, place: &Range<usize>, splices: &[Splice]) -> String {
    let mut part = String::new();
    let mut copied = place.start;
    for (replaced, markup) in splices {
        part += &value.text[copied..replaced.start];
        part += markup;
        copied = replaced.end;
    }
    part + &value.text[copied..place.end]
}

/// Marks each keyword to go with the last of its terms. One that had none is the author's mistake, and stays.
fn drop_spent_keywords(entries: &[Entry<'_>], words: &mut [Word]) {
    let mut start = 0;
    for section in entries.chunk_by(|_, next| next.cells.is_some()) {
        if let [keyword, terms @ ..] = &mut words[start..start + section.len()]
            && section[0].cells.is_none()
        {
            keyword.goes = !terms.is_empty() && terms.iter().all(|term| term.goes);
        }
        start += section.len();
    }
}

impl Placement {
    fn term(&self) -> String {
        match &self.prefix {
            Some(prefix) => format!("{prefix}:{}", self.cell),
            None => self.cell.to_string(),
        }
    }
}

/// `written` with each placement after the last term of its keyword, or else at the end.
/// `None` if a mistake would swallow them.
pub(crate) fn with_placements(
    written: &str,
    placements: &[Placement],
    size: Size,
) -> Option<String> {
    let value = Value::new(written);
    let entries = entries(&value.text);
    let last_keyword = entries.last().and_then(|entry| entry.keyword);
    let all_at_the_end = BTreeMap::from([(entries.len(), placements.iter().collect())]);
    let tidy = by_entry(&entries, placements, size);
    inserted(&value, &entries, &tidy, last_keyword)
        .or_else(|| inserted(&value, &entries, &all_at_the_end, None))
}

/// The placements that follow each entry, by its index. One past the last index stands for the end.
type Followers<'a> = BTreeMap<usize, Vec<&'a Placement>>;

fn by_entry<'a>(entries: &[Entry<'_>], placements: &'a [Placement], size: Size) -> Followers<'a> {
    let mut last_term = HashMap::new();
    // For each cell, the last entry that gives it a piece, and the last that shades it.
    let mut last_piece = vec![0; size.area()];
    let mut last_shade = vec![0; size.area()];
    for (index, entry) in entries.iter().enumerate() {
        let (Some(keyword), Some(cells)) = (entry.keyword, &entry.cells) else {
            continue;
        };
        last_term.insert(keyword, index);
        let layer = match keyword {
            'S' => &mut last_shade,
            _ => &mut last_piece,
        };
        cells.visit(size, &mut |cell| layer[size.index(cell)] = index);
    }

    let mut followers = Followers::new();
    for placement in placements {
        let layer = match placement.keyword {
            'S' => &last_shade,
            _ => &last_piece,
        };
        let covered_until = layer[size.index(placement.cell)];
        let index = match last_term.get(&placement.keyword) {
            Some(&index) if index >= covered_until && !placement.goes_last => index,
            _ => entries.len(),
        };
        followers.entry(index).or_default().push(placement);
    }
    followers
}

/// Whether a term may have been meant to change the keyword, as `Bb4` and `blue` may. What follows must not depend on it.
fn may_be_a_keyword(term: &str) -> bool {
    let is_word = term.chars().nth(1).is_some_and(char::is_alphabetic) && !term.contains(':');
    is_word && term.starts_with(|first: char| "RBESM".contains(first.to_ascii_uppercase()))
}

/// The value with `followers` put in, if it then reads as it should. `last_keyword` need not be written again at the
/// end.
fn inserted(
    value: &Value,
    entries: &[Entry<'_>],
    followers: &Followers<'_>,
    last_keyword: Option<char>,
) -> Option<String> {
    let mut splices = Vec::new();
    let mut expected = Vec::new();
    for index in 0..=entries.len() {
        let entry = entries.get(index);
        if let Some(term) = entry.filter(|entry| entry.cells.is_some()) {
            expected.push((term.keyword, value.text[term.place.clone()].to_owned()));
        }
        let Some(placements) = followers.get(&index) else {
            continue;
        };
        let so_far = entries[..entries.len().min(index + 1)].iter().rev();
        let mut section = so_far.take_while(|earlier| earlier.cells.is_some());
        let is_sure = !section.any(|term| may_be_a_keyword(&value.text[term.place.clone()]));
        let mut keyword = entry
            .map_or(last_keyword, |entry| entry.keyword)
            .filter(|_| is_sure);
        let mut words = Vec::new();
        for placement in placements {
            let term = escaped(&placement.term());
            words.push(if keyword == Some(placement.keyword) {
                term
            } else {
                format!("{} {term}", placement.keyword)
            });
            keyword = Some(placement.keyword);
            expected.push((keyword, placement.term()));
        }
        let offset = entry.map_or(value.end(), |entry| entry.place.end);
        splices.push(value.insertion(offset, &words));
    }
    let amended = value.spliced(splices);
    reads_as(&amended, &expected).then_some(amended)
}
