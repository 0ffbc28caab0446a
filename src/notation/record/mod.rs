//! Game records: SGF, JSON, sites' links, GTP, printed boards and move lists.
//!
//! A reader claims a text only on positive evidence, and then plays or warns of all that could be a move in it.

mod foreign;
mod formats;
mod gtp;
mod hexworld;
mod json;
mod list;
mod printed;
mod sgf;
mod sites;
mod six;
mod text;
mod typed_options;

use std::ops::Range;

pub(crate) use formats::FORMATS;
pub(crate) use hexworld::{HexWorldLook, line_link, position_link};
#[cfg(feature = "files")]
pub(crate) use sgf::declared_encoding;
pub(crate) use sgf::{Unread, starts as starts_as_sgf, write_game, write_record, write_tree};
pub(crate) use text::RecordText;

use self::foreign::Foreign;
use self::text::Kind;
use self::typed_options::TypedOption;
use crate::options::{OptionId, ValueKind};
use crate::source::{Passage, is_blank, starts_line};

/// Gives the parts of a text that are games of one kind.
type Finder = fn(&str) -> Vec<&str>;

/// A text, with the options that are typed in it set apart.
pub(crate) struct Search<'a> {
    text: &'a Passage,
    options: Vec<TypedOption>,
    /// The text with blanks for the known options, so that its offsets are those of `text`.
    pub rest: Passage,
}

impl<'a> Search<'a> {
    pub fn new(text: &'a Passage) -> Self {
        let mut options = typed_options::find(text);
        let known = options.iter().filter(|typed| typed.option.is_some());
        let mut rest = blanked(text, known);
        if rest.chars().all(is_blank)
            && let Some((index, list)) = assigned_list(text, &options)
        {
            options.remove(index);
            rest = text.edited(
                [0..list.start, list.end..text.len()]
                    .map(|span| (span.clone(), " ".repeat(span.len()).into())),
            );
        }
        Self {
            text,
            options,
            rest,
        }
    }

    /// Whether the options say what is on the board, so that words beside them are more likely a title than a game.
    fn has_markup(&self) -> bool {
        let mut options = self.options.iter().filter_map(|typed| typed.option);
        options.any(|option| matches!(option.kind, ValueKind::Markup | ValueKind::Record))
    }

    /// The games, of the first kind that the text holds.
    pub fn records(&self) -> Vec<RecordText> {
        let rest: &str = &self.rest;
        if !sgf::starts(rest)
            && let Some(foreign) =
                Foreign::of_any(self.text, &blanked(self.text, self.options.iter()))
            && sgf::trees(rest).is_empty()
        {
            return vec![self.as_whole(Kind::Foreign(foreign), self.text.clone())];
        }
        let finders: [(Kind, Finder); 10] = [
            (Kind::Sgf, leading_trees),
            (Kind::PlayHex, json::games),
            (Kind::BracketedList, json::bracketed_list),
            (Kind::Link, links_outside_games),
            (Kind::Sgf, sgf::trees),
            (Kind::TrmphFragment, sites::fragments_with_winner),
            (Kind::Fragment, sites::fragments),
            (Kind::Gtp, whole_script),
            (Kind::Six, six::games),
            (Kind::Printed, printed::boards),
        ];
        for (kind, find) in finders {
            let parts = find(rest);
            let is_data = kind == Kind::BracketedList
                && self.options.is_empty()
                && parts.iter().any(|part| list::looks_like_versions(part));
            if !parts.is_empty() && !is_data {
                return self.records_at(kind, &parts);
            }
        }
        Vec::new()
    }

    /// The text as a list of moves, or as something that we can name and must refuse. It comes last, since it has no mark of its own.
    pub fn list(&self) -> Option<RecordText> {
        if let Some(foreign) = Foreign::of_the_rest(&self.rest) {
            return Some(self.as_whole(Kind::Foreign(foreign), self.text.clone()));
        }
        // A name that is no option is a mistake beside a game, but at the start of a line it is a key.
        let is_key = |typed: &TypedOption| {
            typed.option.is_none() && starts_line(&self.text[..typed.span.start])
        };
        let has_option = self.options.iter().any(|typed| typed.option.is_some());
        let moves = blanked(self.text, self.options.iter());
        let key = self.options.iter().find(|typed| is_key(typed));
        if self.has_markup() {
            let is_list = key.is_none() && list::is_moves_alone(&moves);
            return is_list.then(|| self.as_whole(Kind::List, moves));
        }
        let is_list = list::is_list(&moves) || has_option && list::starts(&moves);
        let key = match key {
            None if is_list => return Some(self.as_whole(Kind::List, moves)),
            Some(typed) if is_list => self
                .text
                .part(self.text[typed.span.clone()].split('=').next()?),
            _ => moves.part(list::key_of_data(&moves)?),
        };
        Some(self.as_whole(Kind::Foreign(Foreign::Keyed), key))
    }

    /// The games that the finders give, of the first kind that the text holds.
    fn first_of(&self, finders: &[(Kind, Finder)]) -> Option<Vec<RecordText>> {
        finders.iter().find_map(|(kind, find)| {
            let parts = find(&self.rest);
            (!parts.is_empty()).then(|| self.records_at(*kind, &parts))
        })
    }

    fn as_whole(&self, kind: Kind, moves: Passage) -> RecordText {
        let nothing = self.text.slice(0..0);
        let is_foreign = matches!(kind, Kind::Foreign(_));
        RecordText {
            kind,
            whole: self.text.part(self.text.trim()),
            text: moves.part(moves.trim()),
            options: if is_foreign {
                Vec::new()
            } else {
                self.options_within(0..self.text.len())
            },
            before: nothing.clone(),
            after: nothing,
        }
    }

    /// The records at `parts`, which are slices of `rest`.
    fn records_at(&self, kind: Kind, parts: &[&str]) -> Vec<RecordText> {
        let spans: Vec<Range<usize>> = parts.iter().map(|part| self.rest.range_of(part)).collect();
        let record = |(index, span): (usize, &Range<usize>)| {
            let end = spans
                .get(index + 1)
                .map_or(self.text.len(), |next| next.start);
            RecordText {
                kind,
                whole: self.text.slice(span.clone()),
                text: self.rest.slice(span.clone()),
                options: self.options_for(&spans, index),
                before: self.rest.slice(0..if index == 0 { span.start } else { 0 }),
                after: self.rest.slice(span.end..end),
            }
        };
        spans.iter().enumerate().map(record).collect()
    }

    /// The options of one of the diagrams at `spans`: those before the first diagram, which hold for all, and then its
    /// own.
    pub fn options_for(&self, spans: &[Range<usize>], index: usize) -> Vec<Passage> {
        let end = spans
            .get(index + 1)
            .map_or(self.text.len(), |next| next.start);
        let mut options = self.options_within(0..spans[0].start);
        options.extend(self.options_within(spans[index].start..end));
        options
    }

    fn options_within(&self, span: Range<usize>) -> Vec<Passage> {
        // No more than could all differ, or each game of a collection could pay for a flood of them.
        const MOST: usize = 100;
        let first = self
            .options
            .partition_point(|typed| typed.span.start < span.start);
        let within = self.options[first..]
            .iter()
            .take_while(|typed| typed.span.end <= span.end);
        within
            .take(MOST)
            .map(|typed| self.text.slice(typed.span.clone()))
            .collect()
    }
}

/// The option that is a list as a program assigns it, `moves = ["d4", "c5"]`: its index, and the list's place.
fn assigned_list(text: &Passage, options: &[TypedOption]) -> Option<(usize, Range<usize>)> {
    let index = options
        .iter()
        .position(|typed| typed.option == Some(OptionId::MOVES))?;
    let (_, value) = text[options[index].span.clone()].split_once('=')?;
    let list = json::bracketed_list(value).pop()?;
    list.contains(['"', '\''])
        .then(|| (index, text.range_of(list)))
}

fn blanked<'a>(text: &Passage, options: impl Iterator<Item = &'a TypedOption>) -> Passage {
    text.edited(options.map(|typed| (typed.span.clone(), " ".repeat(typed.span.len()).into())))
}

/// The games of a text that starts as SGF.
pub(crate) fn leading_sgf(text: &Passage) -> Vec<RecordText> {
    if sgf::starts(text) {
        Search::new(text).records()
    } else {
        Vec::new()
    }
}

fn leading_trees(text: &str) -> Vec<&str> {
    if sgf::starts(text) {
        sgf::trees(text)
    } else {
        Vec::new()
    }
}

fn whole_script(text: &str) -> Vec<&str> {
    Vec::from_iter(gtp::is_script(text).then_some(text))
}

/// The links that stand outside any SGF game. A link in a game's comment is no second game.
fn links_outside_games(text: &str) -> Vec<&str> {
    let mut links = sites::find_links(text);
    let trees = if links.is_empty() {
        Vec::new()
    } else {
        sgf::trees(text)
    };
    links.retain(|link| {
        let begun = trees.partition_point(|tree| tree.as_ptr() <= link.as_ptr());
        let around = trees[..begun].last();
        !around.is_some_and(|tree| tree.as_bytes().as_ptr_range().contains(&link.as_ptr()))
    });
    links
}

/// The games of a text that is known to be meant as one, so that it needs no evidence: a single move makes it a list.
pub(crate) fn expected(text: &Passage) -> Vec<RecordText> {
    let search = Search::new(text);
    let records = search.records();
    if !records.is_empty() {
        return records;
    }
    let whole = |kind, text: Passage| vec![search.as_whole(kind, text)];
    // The part of a link after its `#` is often copied with the sign, which then starts no comment.
    if let Some(moves) = text.trim_start_matches(is_blank).strip_prefix('#')
        && !moves.starts_with(is_blank)
        && moves.lines().next().is_some_and(list::is_moves_alone)
    {
        return whole(Kind::List, text.part(moves));
    }
    let list = || {
        let list = search
            .list()
            .filter(|list| list.kind != Kind::Foreign(Foreign::Keyed));
        list.map(|list| vec![list])
    };
    search
        .first_of(&[
            (Kind::Sgf, any_leading_tree),
            (Kind::BracketedList, json::bracketed_list),
        ])
        .or_else(list)
        .or_else(|| sites::is_size_alone(text).then(|| whole(Kind::Fragment, text.clone())))
        .or_else(|| list::holds_a_move(text).then(|| whole(Kind::List, text.clone())))
        .or_else(|| {
            search.first_of(&[
                (Kind::Gtp, any_script),
                (Kind::Printed, printed::any_boards),
            ])
        })
        .unwrap_or_default()
}

fn any_leading_tree(text: &str) -> Vec<&str> {
    let text = text.trim_start_matches(is_blank);
    Vec::from_iter(sgf::starts(text).then(|| &text[..sgf::tree_length(text)]))
}

fn any_script(text: &str) -> Vec<&str> {
    Vec::from_iter(gtp::has_a_command(text).then_some(text))
}

/// Whether an argument is a game, although it could be a file's name.
pub(crate) fn is_game(argument: &str) -> bool {
    let text = Passage::new("", argument);
    let search = Search::new(&text);
    !search.records().is_empty() || list::is_moves_alone(argument)
}

/// Whether a tag's body is a game. One that starts as `contents` does is more likely that, in the wrong place.
pub(crate) fn is_a_tags_game(body: &str) -> bool {
    let first_word = body.split_whitespace().next().unwrap_or_default();
    !["R", "B", "E", "S"].contains(&first_word) && is_game(body)
}

/// Whether one word is a link, or the part of one after its `#`.
pub(crate) fn is_link(word: &str) -> bool {
    word.contains("://")
        || !sites::find_links(word).is_empty()
        || word.contains([',', '#']) && !sites::fragments(word).is_empty()
}
