//! Move strings: `h8h7i7`, `H8 G7 I7`, `1. h8 i9 2. j10`, `h8_i9`.

use super::{
    ReadError, Warning,
    draft::{Draft, Written},
};
use takeback_rules::{
    grid::{NotationError, Point, coordinates, excerpt, half_width},
    move_string::{Token, is_pass, read_line, tokens},
    row::Move,
};

/// After this many moves, a stray word or two end the game, and do not refuse the text.
const MIN_MOVES: usize = 3;
const MAX_STRAY_WORDS: usize = 2;
/// With more lines than this above its moves, a text is a letter and not a record.
pub const MAX_TITLE_LINES: usize = 8;

pub fn written(square: &str) -> Written {
    let narrow = |value: i32| value.try_into().unwrap_or(i16::MAX);
    coordinates(square).map_or(Written::Unreadable, |(x, y)| Written::FromBottom(narrow(x), narrow(y)))
}

/// Chess's moves, such as `e4` and `Nf3`, read as squares.
pub fn is_chess(square: &str) -> bool {
    matches!(square.as_bytes(), [b'K' | b'Q' | b'R' | b'B' | b'N', b'a'..=b'z', ..])
}

fn is_beyond_z(square: &str) -> bool {
    square.bytes().take_while(u8::is_ascii_alphabetic).count() > 1
}

pub fn read(text: &str) -> Result<Draft, ReadError> {
    let narrow = half_width(text);
    if let Some(end) = end_of_link(&narrow) {
        return read_moves(&super::link::unescape(end));
    }
    // The end of one of our links, whose choices would pass for stray words.
    if let Some(line) = read_line(&narrow).ok().filter(|line| line.iter().any(|played| !played.ends_turn()))
        && line.first().is_some_and(|first| first.stone().is_some())
    {
        let mut draft = Draft::default();
        line.into_iter().try_for_each(|played| draft.append(played.into()))?;
        return Ok(draft);
    }
    let (title, moves) = narrow.split_at(title_length(&narrow));
    let has_title = tokens(title).any(|token| matches!(token, Token::Word(_)));
    match read_moves(moves) {
        // One square under some words is more likely a room or a seat.
        Ok(mut draft) if has_title && draft.steps.len() > 1 => {
            // Narrowing keeps the number of letters, so this is the title as it was typed.
            let title: String = text.chars().take(title.chars().count()).collect();
            let first_line = title.lines().next().unwrap_or("");
            draft.name = first_line.trim().trim_end_matches([':', '：']).into();
            draft.warnings.push(Warning::AssumedTitle(excerpt(&draft.name)));
            Ok(draft)
        }
        Err(error) if has_title && error != ReadError::NoMoves => Err(error),
        _ => read_moves(&narrow),
    }
}

/// Other sites put the moves at the end of their links.
fn end_of_link(text: &str) -> Option<&str> {
    let is_link = |word: &&str| {
        word.contains("://") || word.contains("#/") || word.get(..4).is_some_and(|www| www.eq_ignore_ascii_case("www."))
    };
    // An address above the moves only says where they are from.
    let last_line = text.lines().next_back()?;
    last_line.split_whitespace().find(is_link)?;
    last_line.trim_end_matches('/').rsplit(['/', '=', '#', '?', ':']).next()
}

/// The bytes before the moves: lines of words, and labels such as `Game 2:`.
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

fn read_moves(text: &str) -> Result<Draft, ReadError> {
    // Lines under the last move count as one stray word, however much they say.
    let has_no_move = |line: &&str| tokens(line).all(|token| matches!(token, Token::Word(word) if !is_pass(word)));
    let footer_length: usize = text.split_inclusive('\n').rev().take_while(has_no_move).map(str::len).sum();
    let (body, footer) = text.split_at(text.len() - footer_length);

    let mut draft = Draft::default();
    let mut stray_words = 0;
    for token in tokens(body).chain(tokens(footer).take(1)) {
        match token {
            // The end of an address, such as `gm123`, only looks like a square.
            Token::Square(word) if is_chess(word) || (draft.steps.is_empty() && is_beyond_z(word)) => {
                return Err(ReadError::NotAMove(excerpt(word)));
            }
            Token::Square(square) => draft.append(written(square))?,
            Token::Word(word) if is_pass(word) && !draft.steps.is_empty() => draft.append(Written::Pass)?,
            Token::Word(_) if draft.steps.len() >= MIN_MOVES && stray_words < MAX_STRAY_WORDS => {
                stray_words += 1;
                draft.append(Written::Unreadable)?;
            }
            Token::Word(word) => return Err(ReadError::NotAMove(excerpt(word))),
        }
    }
    if draft.steps.is_empty() { Err(ReadError::NoMoves) } else { Ok(draft) }
}
