//! The older `<hex>R5 C5 Vc3 Hb4</hex>`.

use nom::branch::alt;
use nom::bytes::complete::tag_no_case;
use nom::character::complete::{anychar, char, digit0, digit1, one_of};
use nom::combinator::{all_consuming, map_opt, rest, value};
use nom::sequence::{preceded, separated_pair};
use nom::{IResult, Parser};

use super::reader::{applies_to_nothing, cell_on_board, read_label};
use crate::board::{Board, Coordinate, Label, Mark, Player, Sides, Size};
use crate::limits::Limits;
use crate::source::{Diagnostic, Passage, Result, Warnings, count, quoted, words};

#[derive(Clone, Copy)]
enum Piece {
    Stone(Player),
    Mark(Mark),
    /// The next of the alternating, numbered moves.
    Move,
    Empty,
}

#[derive(Clone, Copy)]
enum Word<'a> {
    Rows(u64),
    Cols(u64),
    Coordinates(bool),
    Numbering(bool),
    NextMover(Player),
    /// `play`, `red` or `blue`: the colour of the cells without a keyword that follow, `None` to alternate.
    List(Option<Player>),
    Numbered,
    Row(u64, &'a str),
    Piece {
        piece: Piece,
        label: &'a str,
        cell: &'a str,
        place: Coordinate,
    },
    Ignored,
}

fn piece_of(letter: char) -> Option<Piece> {
    Some(match letter.to_ascii_uppercase() {
        'R' | 'V' => Piece::Stone(Player::Red),
        'B' | 'H' => Piece::Stone(Player::Blue),
        'S' | '*' => Piece::Mark(Mark::Star),
        'P' | '+' => Piece::Mark(Mark::Plus),
        'M' => Piece::Move,
        '_' => Piece::Empty,
        _ => return None,
    })
}

fn number(input: &str) -> IResult<&str, u64> {
    digit1
        .map(|digits: &str| digits.parse().unwrap_or(u64::MAX))
        .parse(input)
}

fn word(input: &str) -> Option<Word<'_>> {
    let fixed = |name, word| all_consuming(value(word, tag_no_case(name)));
    let numbered = |letter| all_consuming(preceded(tag_no_case(letter), number));
    let piece = map_opt(
        (map_opt(anychar, piece_of), digit0, rest),
        |(piece, label, cell)| {
            Some(Word::Piece {
                piece,
                label,
                cell,
                place: Coordinate::from_name(cell)?,
            })
        },
    );
    let mover = map_opt(
        all_consuming(preceded(one_of("Mm"), anychar)),
        |letter| match piece_of(letter)? {
            Piece::Stone(player) => Some(Word::NextMover(player)),
            _ => None,
        },
    );
    let words = alt((
        fixed("N:on", Word::Numbering(true)),
        fixed("N:off", Word::Numbering(false)),
        fixed("labels", Word::Coordinates(true)),
        fixed("play", Word::List(None)),
        fixed("red", Word::List(Some(Player::Red))),
        fixed("blue", Word::List(Some(Player::Blue))),
        fixed("numbered", Word::Numbered),
        fixed("B:on", Word::Ignored),
        fixed("border", Word::Ignored),
    ));
    let row = separated_pair(number, char(':'), rest).map(|(row, pieces)| Word::Row(row, pieces));
    let rows = numbered("R").map(Word::Rows);
    let cols = numbered("C").map(Word::Cols);
    let coordinates = numbered("Q").map(|shown| Word::Coordinates(shown > 0));
    alt((piece, rows, cols, coordinates, mover, row, words))
        .parse(input)
        .ok()
        .map(|(_, word)| word)
}

/// Reads the text between `<hex>` and `</hex>`.
pub(crate) fn read_old(text: &Passage, limits: &Limits, warnings: &mut Warnings) -> Result<Board> {
    let mut board = empty_board(text, limits)?;
    board.coords = Sides::NONE;
    read_pieces(text, &mut board, warnings);
    if warnings.has("off-board") && fits_turned(text, &board) {
        let hint = format!(
            "R gives the rows and C the columns: did you mean `R{} C{}`?",
            board.cols(),
            board.rows()
        );
        warnings.set_hint("off-board", &hint);
    }
    Ok(board)
}

/// Whether every piece would be on `board` with its rows and columns swapped.
fn fits_turned(text: &Passage, board: &Board) -> bool {
    let mut turned = board.clone();
    turned.transpose_size();
    let mut warnings = Warnings::default();
    read_pieces(text, &mut turned, &mut warnings);
    !warnings.has("off-board")
}

fn read_pieces(text: &Passage, board: &mut Board, warnings: &mut Warnings) {
    let mut reader = Reader {
        board,
        warnings,
        text,
        has_rows: false,
        has_cols: false,
        mover: Player::Red,
        moves: 0,
        numbering: None,
        list: None,
    };
    for written in words(text) {
        reader.read(written);
    }
    if let Some(last) = words(text).last()
        && let Some(Word::List(_) | Word::NextMover(_)) = word(last)
    {
        warnings.push(text, last, || applies_to_nothing(last));
    }
}

/// The empty board of the size that `text` gives. The size may stand anywhere among the pieces, so it is read first.
fn empty_board(text: &Passage, limits: &Limits) -> Result<Board> {
    let mut rows = None;
    let mut cols = None;
    let mut in_list = false;
    for written in words(text) {
        let is_sized = rows.is_some() && cols.is_some();
        match word(written) {
            // After `play`, `c3` is a cell.
            Some(Word::Rows(_) | Word::Cols(_)) if in_list && is_listed_cell(written, is_sized) => {
            }
            Some(Word::Rows(number)) => rows = Some(number),
            Some(Word::Cols(number)) => cols = Some(number),
            Some(Word::List(_)) => in_list = true,
            _ => {}
        }
    }
    let missing = |what: &str| {
        Diagnostic::new(
            "no-size",
            format!("this `<hex>` does not say how many {what} it has"),
        )
        .with_hint("give the size as rows and columns, as in `<hex>R5 C7 ...</hex>`")
    };
    match (rows, cols) {
        (Some(rows), Some(cols)) => Board::within(rows, cols, limits),
        (None, None) => Err(missing("rows and columns")),
        (None, _) => Err(missing("rows")),
        (_, None) => Err(missing("columns")),
    }
    .map_err(|problem| problem.at(text))
}

/// Whether a word in a list is a cell. `Vc3` and `Q1` keep their meaning there, and `R5` does
/// until the size is known.
fn is_listed_cell(written: &str, is_sized: bool) -> bool {
    let has_own_meaning = match word(written).filter(|_| written.starts_with(char::is_uppercase)) {
        Some(Word::Rows(_) | Word::Cols(_)) => !is_sized,
        other => other.is_some(),
    };
    !has_own_meaning && Coordinate::from_name(written).is_some()
}

struct Reader<'a, 'b> {
    board: &'a mut Board,
    warnings: &'a mut Warnings,
    text: &'b Passage,
    has_rows: bool,
    has_cols: bool,
    /// Who plays the next `M`.
    mover: Player,
    /// How many `M` there have been.
    moves: u32,
    /// The last number given, under `N:on`.
    numbering: Option<u32>,
    list: Option<List>,
}

/// The cells without a keyword after `play`, `red` or `blue`.
struct List {
    player: Player,
    alternates: bool,
    /// The last number given, under `numbered`.
    numbering: Option<u32>,
}

impl List {
    fn next_stone(&mut self) -> (Player, Option<Label>) {
        let player = self.player;
        if self.alternates {
            self.player = player.opponent();
        }
        (player, next_label(&mut self.numbering))
    }
}

fn next_label(numbering: &mut Option<u32>) -> Option<Label> {
    let number = numbering.as_mut()?;
    *number += 1;
    Label::number(*number)
}

impl Reader<'_, '_> {
    fn read(&mut self, written: &str) {
        let is_sized = self.has_rows && self.has_cols;
        if let Some(list) = &mut self.list
            && is_listed_cell(written, is_sized)
            && let Some(place) = Coordinate::from_name(written)
        {
            let (player, label) = list.next_stone();
            if let Some(cell) =
                cell_on_board(self.board.size(), self.text, written, place, self.warnings)
            {
                self.board.put(cell, Some(player), label);
            }
            return;
        }
        match word(written) {
            Some(Word::Rows(rows)) => {
                self.has_rows = true;
                self.check_side(written, rows, self.board.rows(), "row");
            }
            Some(Word::Cols(cols)) => {
                self.has_cols = true;
                self.check_side(written, cols, self.board.cols(), "column");
            }
            Some(Word::Ignored) => {}
            Some(Word::Coordinates(shown)) => {
                self.board.coords = if shown { Sides::TOP_LEFT } else { Sides::NONE }
            }
            Some(Word::Numbering(on)) => self.numbering = on.then_some(0),
            Some(Word::NextMover(player)) => self.mover = player,
            Some(Word::List(player)) => {
                self.list = Some(List {
                    player: player.unwrap_or(Player::Red),
                    alternates: player.is_none(),
                    numbering: None,
                });
            }
            Some(Word::Numbered) => match &mut self.list {
                Some(list) => list.numbering = Some(0),
                None => self.unknown(written),
            },
            Some(Word::Row(row, pieces)) => self.row(written, row, pieces),
            Some(Word::Piece {
                piece,
                label,
                cell,
                place,
            }) => {
                let (stone, usual_label) = self.take(piece);
                let label = if label.is_empty() {
                    usual_label
                } else {
                    read_label(self.text, label, self.warnings)
                };
                if let Some(cell) =
                    cell_on_board(self.board.size(), self.text, cell, place, self.warnings)
                {
                    self.board.put(cell, stone, label);
                }
            }
            None => self.unknown(written),
        }
    }

    /// Warns of a size that a later one replaces, which may be a cell such as `c3` without its piece.
    fn check_side(&mut self, written: &str, given: u64, used: u32, noun: &str) {
        if given != u64::from(used) {
            self.warnings.push(self.text, written, || {
                let later = count(used as usize, noun);
                let message = format!(
                    "{} is replaced by a later word, which gives {later}",
                    quoted(written)
                );
                Diagnostic::new("repeated-attribute", message)
                    .with_hint("give the size once; a cell needs its piece, as in `Rc3`")
            });
        }
    }

    /// The stone and label of the next `piece`, which may use up a number.
    fn take(&mut self, piece: Piece) -> (Option<Player>, Option<Label>) {
        match piece {
            Piece::Stone(player) => (Some(player), next_label(&mut self.numbering)),
            Piece::Mark(mark) => (None, Some(Label::mark(mark))),
            Piece::Empty => (None, None),
            Piece::Move => {
                let player = self.mover;
                self.mover = player.opponent();
                self.moves += 1;
                (Some(player), Label::number(self.moves))
            }
        }
    }

    /// Reads a row written out, as in `2:_RB_`.
    fn row(&mut self, written: &str, row: u64, pieces: &str) {
        let size = self.board.size();
        let y = i64::try_from(row).unwrap_or(0) - 1;
        for (x, (offset, letter)) in (0..).zip(pieces.char_indices()) {
            let Some(cell) = size.cell_at(Coordinate { x, y }) else {
                let problem = || row_off_board(written, size);
                self.warnings.push(self.text, &pieces[offset..], problem);
                return;
            };
            match piece_of(letter).map(|piece| self.take(piece)) {
                Some((stone, label)) => self.board.put(cell, stone, label),
                None => self.unknown(&pieces[offset..offset + letter.len_utf8()]),
            }
        }
    }

    fn unknown(&mut self, written: &str) {
        self.warnings.push(self.text, written, || {
            Diagnostic::new("unknown-word", format!("cannot read {}", quoted(written))).with_hint(
                "a piece is R or V (red), B or H (blue), S (star), P (plus) or M (move), as in `Rc3`",
            )
        });
    }
}

fn row_off_board(written: &str, size: Size) -> Diagnostic {
    let rows = count(size.rows as usize, "row");
    let cols = count(size.cols as usize, "column");
    let message = format!("{} runs off the board", quoted(written));
    Diagnostic::new("off-board", message).with_hint(format!("the board has {rows} and {cols}"))
}
