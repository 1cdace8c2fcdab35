//! Move strings: `h8h7i7`, `H8 G7 I7`, `1. h8 i9 2. j10`, `h8_i9`.

use super::{Games, one};
use crate::{
    MAX_BYTES, ReadError, Warning,
    link::Fragment,
    read::raw_game::{RawGame, RawMove},
};
use percent_encoding::percent_decode_str;
use takeback_rules::{
    grid::{Size, coordinates, excerpt, half_width},
    move_string::{Token, is_pass, read_line, tokens},
};

/// After this many moves, a stray word or two end the game, and do not refuse the text.
const MIN_MOVES: usize = 3;
const MAX_STRAY_WORDS: usize = 2;
/// A text with more lines than this above its moves is taken for prose.
pub const MAX_TITLE_LINES: usize = 8;

pub fn parse_square(square: &str) -> RawMove {
    let narrow = |value: i32| value.try_into().unwrap_or(i16::MAX);
    coordinates(square).map_or(RawMove::Unreadable, |(x, y)| RawMove::FromBottom(narrow(x), narrow(y)))
}

/// Whether a word is a chess move such as `Nf3`, which would otherwise be read as a square.
pub fn is_chess(square: &str) -> bool {
    matches!(square.as_bytes(), [b'K' | b'Q' | b'R' | b'B' | b'N', b'a'..=b'z', ..])
}

fn is_beyond_z(square: &str) -> bool {
    square.bytes().take_while(u8::is_ascii_alphabetic).count() > 1
}

/// Takes any text that is not empty, so that the error can name the word that is no move.
pub fn read(text: &str) -> Option<Games> {
    // A code page's letter takes up to three bytes as UTF-8.
    let is_too_large = text.len() > 3 * MAX_BYTES;
    (!text.is_empty()).then(|| if is_too_large { Err(ReadError::TooLarge) } else { one(parse(text.trim_end())) })
}

fn parse(text: &str) -> Result<RawGame, ReadError> {
    let narrow = half_width(text);
    if let Some(line) = line_with_link(&narrow) {
        return read_end_of_link(line);
    }
    // A line with an opening rule's choices is read strictly, since they would be taken for stray words.
    if let Some(line) = read_line(&narrow).ok().filter(|line| line.iter().any(|played| !played.ends_turn()))
        && line.first().is_some_and(|first| first.stone().is_some())
    {
        let mut raw = RawGame::default();
        line.into_iter().try_for_each(|played| raw.append(played.into()))?;
        return Ok(raw);
    }
    let (title, moves) = narrow.split_at(title_length(&narrow));
    let has_title = tokens(title).any(|token| matches!(token, Token::Word(_)));
    match read_moves(moves) {
        // One square under some words is more likely a room or a seat.
        Ok(mut raw) if has_title && raw.moves.len() > 1 => {
            // Narrowing keeps the number of letters, so this is the title as it was typed.
            let title: String = text.chars().take(title.chars().count()).collect();
            let first_line = title.lines().next().unwrap_or("");
            raw.name = first_line.trim().trim_end_matches([':', '：']).into();
            raw.warnings.push(Warning::AssumedTitle(excerpt(&raw.name)));
            Ok(raw)
        }
        Err(error) if has_title && error != ReadError::NoMoves => Err(error),
        _ => read_moves(&narrow),
    }
}

/// The last line, if it has an address in it. An address above the moves only says where they are from.
fn line_with_link(text: &str) -> Option<&str> {
    let is_link = |word: &str| {
        word.contains("://") || word.contains("#/") || word.get(..4).is_some_and(|www| www.eq_ignore_ascii_case("www."))
    };
    text.lines().next_back().filter(|line| line.split_whitespace().any(is_link))
}

/// Other sites put the moves at the end of their links.
fn read_end_of_link(line: &str) -> Result<RawGame, ReadError> {
    let end = line.trim_end_matches('/').rsplit(['/', '=', '#', '?', ':']).next().unwrap_or(line);
    let moves = read_moves(&percent_decode_str(end).decode_utf8_lossy().replace('+', " "));
    let has_word_route = |fragment: &Fragment| fragment.route().bytes().all(|byte| byte.is_ascii_alphabetic());
    match line.rfind("#/").map(|at| Fragment::parse(&line[at..])).filter(has_word_route) {
        // A route such as `#/live` holds no game, and a key in hexadecimal at its end only looks like moves.
        Some(fragment) if !moves.as_ref().is_ok_and(fits_some_board) => Err(fragment.unknown_route().into()),
        _ => moves,
    }
}

fn fits_some_board(raw: &RawGame) -> bool {
    const LARGEST: Size = Size::new(26, 26);
    raw.moves.iter().all(|node| node.played == RawMove::Pass || node.played.point(LARGEST).is_some())
}

/// The length in bytes of what comes before the moves: lines of words, and labels such as `Game 2:`.
fn title_length(text: &str) -> usize {
    let is_move = |token: &Token| matches!(token, Token::Square(square) if !is_beyond_z(square));
    let begins_the_moves = |part: &&str| {
        // A title may name a square, but two in a row are moves, whatever stands before them.
        let moves: Vec<bool> = tokens(part).map(|token| is_move(&token)).collect();
        moves == [true] || moves.windows(2).any(|pair| pair == [true, true])
    };
    let length = text.split_inclusive(['\n', ':']).take_while(|part| !begins_the_moves(part)).map(str::len).sum();
    let lines = text[..length].lines().filter(|line| !line.trim().is_empty()).count();
    if lines <= MAX_TITLE_LINES { length } else { 0 }
}

fn read_moves(text: &str) -> Result<RawGame, ReadError> {
    // Lines under the last move count as one stray word, however much they say.
    let has_no_move = |line: &&str| tokens(line).all(|token| matches!(token, Token::Word(word) if !is_pass(word)));
    let footer_length: usize = text.split_inclusive('\n').rev().take_while(has_no_move).map(str::len).sum();
    let (body, footer) = text.split_at(text.len() - footer_length);

    let mut raw = RawGame::default();
    let mut stray_words = 0;
    for token in tokens(body).chain(tokens(footer).take(1)) {
        match token {
            // The end of an address, such as `gm123`, only looks like a square.
            Token::Square(word) if is_chess(word) || (raw.moves.is_empty() && is_beyond_z(word)) => {
                return Err(ReadError::NotAMove(excerpt(word)));
            }
            Token::Square(square) => raw.append(parse_square(square))?,
            // Text that starts with two hyphens is more likely a signature or a command.
            Token::Word(word) if is_pass(word) && (word != "--" || !raw.moves.is_empty()) => {
                raw.append(RawMove::Pass)?
            }
            Token::Word(_) if raw.moves.len() >= MIN_MOVES && stray_words < MAX_STRAY_WORDS => {
                stray_words += 1;
                raw.append(RawMove::Unreadable)?;
            }
            Token::Word(word) => return Err(ReadError::NotAMove(excerpt(word))),
        }
    }
    if raw.moves.is_empty() { Err(ReadError::NoMoves) } else { Ok(raw) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_game_may_begin_with_a_pass_but_not_with_two_hyphens() {
        let moves = |text| parse(text).map(|raw| raw.moves.iter().map(|node| node.played).collect::<Vec<_>>());
        assert_eq!(moves("pass"), Ok(vec![RawMove::Pass]));
        assert_eq!(moves("pass,a1"), Ok(vec![RawMove::Pass, RawMove::FromBottom(0, 0)]));
        assert_eq!(moves("-- a1"), Err(ReadError::NotAMove("--".into())));
    }
}
