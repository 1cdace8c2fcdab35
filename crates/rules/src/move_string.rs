//! Moves as text: `h8h7i7`, `H8 G7 I7`, `1. h8 i9 2. j10`, `h8_i9`.

use crate::{
    grid::{NotationError, Point, coordinates, excerpt, half_width},
    row::Move,
};

/// A piece of a move string.
pub enum Token<'a> {
    Square(&'a str),
    /// Text that is not a square, a number or a separator.
    Word(&'a str),
}

/// Any punctuation separates moves, and so does the hyphen of a Japanese keyboard. A control character or a badly
/// decoded one does not, so that corrupt text is refused.
fn is_separator(symbol: char) -> bool {
    let is_corrupt = symbol == char::REPLACEMENT_CHARACTER || symbol.is_control();
    !(symbol.is_alphanumeric() || is_corrupt) || symbol == 'ー'
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split_whitespace()
        // Two hyphens on their own are a pass.
        .flat_map(|chunk| chunk.split(move |symbol| chunk != "--" && is_separator(symbol)))
        .filter(|word| !word.is_empty())
}

fn is_number(word: &str) -> bool {
    word.chars().all(char::is_numeric)
}

/// Splits a move string into tokens. Bare numbers are skipped, since they are move numbers or a result.
pub fn tokens(text: &str) -> impl Iterator<Item = Token<'_>> {
    words(text).filter(|word| !is_number(word)).flat_map(squares_in)
}

/// The squares that a word such as `h8i9` begins with, then the rest of the word.
fn squares_in(mut word: &str) -> impl Iterator<Item = Token<'_>> {
    std::iter::from_fn(move || {
        let letters = word.bytes().take_while(u8::is_ascii_alphabetic).count();
        let digits = word[letters..].bytes().take_while(u8::is_ascii_digit).count();
        let (square, rest) = word.split_at(letters + digits);
        if coordinates(square).is_some() {
            word = rest;
            return Some(Token::Square(square));
        }
        (!word.is_empty()).then(|| Token::Word(std::mem::take(&mut word)))
    })
}

pub fn is_pass(word: &str) -> bool {
    word == "--" || word.eq_ignore_ascii_case("pass")
}

/// The squares of a move string, which may be empty.
pub fn read_move_string(text: &str) -> Result<Vec<Point>, NotationError> {
    let squares: Vec<Point> = tokens(&half_width(text))
        .map(|(Token::Square(name) | Token::Word(name))| name.parse())
        .collect::<Result<_, _>>()?;
    if squares.is_empty() && !text.trim().is_empty() {
        Err(NotationError::NotASquare(excerpt(text)))
    } else {
        Ok(squares)
    }
}

/// Writes squares with nothing between them: `h8i9`.
pub fn move_string(moves: &[Point]) -> String {
    moves.iter().map(Point::to_string).collect()
}

/// Like [`read_move_string`], with passes and the choices of an opening: `h8i9j10,white,pass`.
pub fn read_line(text: &str) -> Result<Vec<Move>, NotationError> {
    let normalized = half_width(text);
    let mut words = words(&normalized);
    let mut moves = Vec::new();
    while let Some(word) = words.next() {
        if is_pass(word) {
            moves.push(Move::Pass);
        } else if ["declare", "offer", "keep"].iter().any(|verb| verb.eq_ignore_ascii_case(word)) {
            // A reply typed onto the end of a link has no separator before it: `keep-h8i9`.
            let next = words.next().unwrap_or("");
            let digits = next.find(|symbol: char| symbol.is_ascii_digit()).unwrap_or(0);
            let end = next[digits..].find(char::is_alphabetic).map_or(next.len(), |at| digits + at);
            moves.push(format!("{word}-{}", &next[..end]).parse()?);
            moves.extend(moves_in(&next[end..])?);
        } else if !is_number(word) {
            moves.extend(moves_in(word)?);
        }
    }
    if moves.is_empty() && !text.trim().is_empty() { Err(NotationError::NotASquare(excerpt(text))) } else { Ok(moves) }
}

fn moves_in(word: &str) -> Result<Vec<Move>, NotationError> {
    squares_in(word).map(|(Token::Square(name) | Token::Word(name))| name.parse()).collect()
}

/// Writes what [`read_line`] reads. Stones have nothing between them, and commas set off the other kinds of move.
pub fn line_string(moves: &[Move]) -> String {
    let runs = moves.chunk_by(|a, b| matches!((a, b), (Move::Place(_), Move::Place(_))));
    runs.map(|run| run.iter().map(Move::to_string).collect()).collect::<Vec<String>>().join(",")
}
