//! From a list's lines to a record, with a warning for whatever may have been meant as a move.

use foldhash::HashSet;

use super::headers::{Part, parts};
use super::lines::Line;
use super::numbering::{self, Marker};
use super::settings::Settings;
use super::tokens::{Color, Kind, Token};
use crate::board::Player;
use crate::game::{Quality, Record, RecordedMove, Step, Swap};
use crate::options::OptionId;
use crate::source::{Diagnostic, Passage, Warnings, closest, is_blank, quoted};

pub(in crate::notation::record) fn read(
    text: &Passage,
    plain_swap: Swap,
    warnings: &mut Warnings,
) -> Record {
    let mut last_number = 0;
    let mut settings = Settings::default();
    let mut lines = Vec::new();
    for part in text.split(['\n', '\r']).flat_map(parts) {
        match part {
            Part::Header(header, written) => settings.take_header(header, written, text, warnings),
            Part::Text(written) => {
                let line = Line::read(written, plain_swap, &mut last_number);
                settings.take_title(written, line.lead(written), text, warnings);
                settings.moves_before += line.moves().count();
                lines.extend((!line.0.is_empty()).then_some(line));
            }
        }
    }
    if let Some(choice) = choice_of_moves(text, &lines) {
        warnings.push(text, choice, || both_are_played(choice));
    }
    let mut reader = Reader::new(text, &lines, warnings);
    settings.begin(&mut reader.record);
    for line in &lines {
        if !reader.read_line(line) {
            break;
        }
    }
    if !reader.is_cut
        && let Some(line) = second_game(&lines)
    {
        reader.warnings.push(text, line.0[0].text, several_games);
    }
    if let Some((marker, problem)) = numbering::first_fault(&reader.markers) {
        reader.warnings.push(text, marker, || problem);
    }
    let mut record = reader.record;
    settings.finish(&mut record);
    record
}

struct Reader<'a> {
    text: &'a Passage,
    warnings: &'a mut Warnings,
    record: Record,
    moves_read: usize,
    is_numbered: bool,
    /// Of all the lines' moves, how many are still to come.
    moves_left: usize,
    /// Who `B` is, if the other colours tell.
    player_b: Option<Player>,
    /// Whether both players are named. A name then holds until the next, as in `Red: a1 b2 Blue: c3`.
    names_hold: bool,
    next_player: Option<Player>,
    markers: Vec<Marker<'a>>,
    has_swap: bool,
    has_result: bool,
    /// Whether reading stopped early, with a warning.
    is_cut: bool,
}

impl<'a> Reader<'a> {
    fn new(text: &'a Passage, lines: &[Line<'a>], warnings: &'a mut Warnings) -> Self {
        let all_tokens = || lines.iter().flat_map(|line| &line.0);
        let names = |wanted| {
            all_tokens().any(|token| matches!(token.kind, Kind::Color(color) if color == wanted))
        };
        let named = [Color::First, Color::Second, Color::BlackOrBlue].map(names);
        Self {
            text,
            warnings,
            record: Record::new(text),
            moves_read: 0,
            is_numbered: lines.iter().any(|line| line.numbers() > 0),
            moves_left: lines.iter().map(|line| line.moves().count()).sum(),
            player_b: match named {
                [true, false, _] => Some(Player::Blue),
                [false, true, _] => Some(Player::Red),
                _ => None,
            },
            names_hold: named.iter().filter(|is_named| **is_named).count() > 1,
            next_player: None,
            markers: Vec::new(),
            has_swap: false,
            has_result: false,
            is_cut: false,
        }
    }

    /// Reads one line, and says whether to go on to the next.
    fn read_line(&mut self, line: &Line<'a>) -> bool {
        let has_moves = line.moves().next().is_some();
        for [first, second] in line.0.array_windows() {
            self.doubt_pair(first.text, second.text);
        }
        for token in &line.0 {
            match token.kind {
                Kind::Move(_) | Kind::Number(_) if self.starts_another_game(token) => {
                    self.warnings.push(self.text, token.text, several_games);
                    self.is_cut = true;
                }
                Kind::Move(played) => self.play(played, token.text),
                Kind::Number(number) => {
                    if number.is_second && self.moves_read == 0 {
                        self.next_player = Some(Player::Blue);
                    }
                    let moves_before = self.moves_read as u64;
                    self.markers.push(Marker {
                        number,
                        text: token.text,
                        moves_before,
                    });
                }
                Kind::Color(color) => self.name_player(color, token.text),
                Kind::Result => self.has_result |= has_moves && self.moves_read > 0,
                Kind::Prose if self.may_be_a_mistake(has_moves) => {
                    self.record.push_move(RecordedMove::Unreadable, token.text);
                    self.is_cut = true;
                }
                Kind::Comment if self.may_call_move_two_a_swap(token.text) => {
                    self.warnings.push(self.text, token.text, swap_in_brackets);
                }
                Kind::Prose | Kind::Comment => self.pass_over(token.text),
            }
            if self.is_cut {
                return false;
            }
        }
        if self.moves_read > 0
            && let Some(result) = line.result()
        {
            self.record.details.result = Some(result);
        }
        true
    }

    /// Warns of two words that may be a cell with a space in it, or an option without its `=`.
    fn doubt_pair(&mut self, first: &str, second: &str) {
        let is_number =
            (1..=2).contains(&second.len()) && second.bytes().all(|byte| byte.is_ascii_digit());
        if is_number && matches!(first.as_bytes(), [b'a'..=b'z']) {
            self.warnings.push(self.text, first, || {
                Diagnostic::new(
                    "stray-move",
                    format!("`{first} {second}` looks like a move, but is not played"),
                )
                .with_hint(format!("did you mean `{first}{second}`?"))
            });
        } else if (is_number || first.ends_with(':'))
            && let Some(option @ (OptionId::SIZE | OptionId::UPTO | OptionId::NUMBERS)) =
                OptionId::find(first.trim_end_matches(':'))
        {
            let name = option.name;
            self.warnings.push(self.text, first, || {
                Diagnostic::new("stray-text", format!("`{name}` is not read as an option"))
                    .with_hint(format!("write `{name}=` before its value"))
            });
        }
    }

    fn starts_another_game(&self, token: &Token<'_>) -> bool {
        let restarts =
            matches!(token.kind, Kind::Number(number) if number.value == 1 && !number.is_second);
        self.has_result || restarts && !self.markers.is_empty()
    }

    fn play(&mut self, played: RecordedMove, written: &str) {
        self.moves_left -= 1;
        self.moves_read += 1;
        self.has_swap |= matches!(played, RecordedMove::Swap(_));
        self.record
            .push(Step::Move(self.next_player, played), written);
        let after = &self.text[self.text.range_of(written).end..];
        let signs = &after[..after.len() - after.trim_start_matches(['!', '?']).len()];
        if let Some(quality) = Quality::with_sign(signs) {
            self.record.push(Step::Quality(quality), signs);
        }
        if !self.names_hold {
            self.next_player = None;
        }
    }

    fn name_player(&mut self, color: Color, written: &str) {
        self.next_player = match color {
            Color::First => Some(Player::Red),
            Color::Second => Some(Player::Blue),
            Color::BlackOrBlue => self.player_b,
        };
        let is_doubtful = self.next_player.is_none() || !self.names_hold && self.moves_left > 1;
        if is_doubtful {
            self.warnings.push(self.text, written, || {
                Diagnostic::new(
                    "doubtful-colour",
                    format!("it is not clear which moves {} stands for", quoted(written)),
                )
                .with_hint("name both players, as Red and Blue or as Black and White, or neither")
            });
        }
    }

    /// Whether a word of prose here may be a misspelt move. With no numbers to go by, nothing after it can be trusted.
    fn may_be_a_mistake(&self, is_on_a_line_of_moves: bool) -> bool {
        let is_among_moves = self.moves_left > 0 || is_on_a_line_of_moves;
        !self.is_numbered && !self.has_result && self.moves_read > 0 && is_among_moves
    }

    /// Whether `comment` may say that move 2 was a swap, as in `1. a2 2. b1 (swap)`.
    fn may_call_move_two_a_swap(&self, comment: &str) -> bool {
        self.moves_read == 2 && !self.has_swap && comment.eq_ignore_ascii_case("swap")
    }

    fn pass_over(&mut self, word: &str) {
        let word = word.trim_matches(|next: char| !next.is_alphanumeric());
        let is_swap = || {
            word.len() <= 2 && word.starts_with(['s', 'S']) && !word.eq_ignore_ascii_case("so")
                || closest(word, ["swap"]).is_some()
                || word.to_lowercase().starts_with("swap")
        };
        let is_pass = || word.eq_ignore_ascii_case("pass");
        // `swap` is an everyday word, but for the one moment when it can be a move.
        let moves = self.moves_read;
        if looks_like_a_cell(word) || moves == 1 && is_swap() || moves > 0 && is_pass() {
            self.warnings.push(self.text, word, || {
                Diagnostic::new("stray-move", format!("{} looks like a move, but is not played", quoted(word)))
                    .with_hint("a move in a title, a sentence, a comment or brackets does not count; put it in the list if it should")
            });
        }
    }
}

/// Whether `word` is like `c3`, or a mistake for it such as `3c`, `c3x` or `cl`. `2nd`, `11x11` and `round2` are not.
fn looks_like_a_cell(word: &str) -> bool {
    let has_letter_for_digit = matches!(
        word.as_bytes(),
        [b'a'..=b'z', b'l' | b'I'] | [b'a'..=b'z', b'l' | b'I', b'l' | b'I' | b'O']
    ) && word != "all"
        && word != "ill";
    has_letter_for_digit
        || word
            .split(|next: char| !next.is_alphanumeric())
            .any(|part| {
                let letters = part
                    .split(|next: char| next.is_ascii_digit())
                    .filter(|run| !run.is_empty());
                let has_digit = part.contains(|next: char| next.is_ascii_digit());
                let after_number = part.trim_start_matches(|next: char| next.is_ascii_digit());
                let is_ordinal = ["st", "nd", "rd", "th"].contains(&after_number);
                let is_size = after_number.len() < part.len()
                    && after_number
                        .strip_prefix(['x', 'X'])
                        .is_some_and(|rest| rest.parse::<u32>().is_ok());
                let longest = letters.map(|run| run.chars().count()).max();
                has_digit && matches!(longest, Some(1 | 2)) && !is_ordinal && !is_size
            })
}

/// The second line of moves, if each line is a game of its own by the look of it: none is short, and none plays a cell
/// twice, though together they do.
fn second_game<'a, 'b>(lines: &'a [Line<'b>]) -> Option<&'a Line<'b>> {
    let games: Vec<&Line<'_>> = lines
        .iter()
        .filter(|line| line.moves().next().is_some())
        .collect();
    let mut all = HashSet::default();
    let mut has_repeat = false;
    for game in &games {
        // After a swap, the first cell can be played again.
        let has_swap = game
            .moves()
            .any(|played| matches!(played, RecordedMove::Swap(_)));
        let cells = game
            .moves()
            .skip(usize::from(has_swap))
            .filter_map(|played| match played {
                RecordedMove::Stone(place) => Some((place.x, place.y)),
                _ => None,
            });
        let cells: Vec<(i64, i64)> = cells.collect();
        let distinct: HashSet<(i64, i64)> = cells.iter().copied().collect();
        if game.moves().count() < 3 || distinct.len() < cells.len() {
            return None;
        }
        has_repeat |= !distinct.is_disjoint(&all);
        all.extend(distinct);
    }
    games.get(1).copied().filter(|_| has_repeat)
}

/// The first two moves that a slash joins, as in `c5/c4`, unless slashes are how the list parts its moves.
fn choice_of_moves<'a>(text: &'a Passage, lines: &[Line<'_>]) -> Option<&'a str> {
    let mut choice = None;
    let mut has_other_gaps = false;
    for [one, other] in lines.iter().flat_map(|line| line.0.array_windows()) {
        if let (Kind::Move(_), Kind::Move(_)) = (one.kind, other.kind) {
            let (one, other) = (text.range_of(one.text), text.range_of(other.text));
            let gap = &text[one.end..other.start];
            if gap.contains('/') && !gap.contains(is_blank) {
                choice.get_or_insert(&text[one.start..other.end]);
            } else {
                has_other_gaps = true;
            }
        }
    }
    choice.filter(|_| has_other_gaps)
}

fn both_are_played(choice: &str) -> Diagnostic {
    Diagnostic::new(
        "stray-move",
        format!("{} is played as two moves", quoted(choice)),
    )
    .with_hint("if it is a choice, keep one of them; if not, part them with a space")
}

fn several_games() -> Diagnostic {
    Diagnostic::new(
        "several-games",
        "another game seems to start here, as in a file with one game a line",
    )
    .with_hint("a list holds one game: give each a file or a tag of its own")
}

fn swap_in_brackets() -> Diagnostic {
    Diagnostic::new("stray-move", "`swap` in brackets is not played")
        .with_hint("if move 2 was a swap, write `swap` in place of its cell")
}
