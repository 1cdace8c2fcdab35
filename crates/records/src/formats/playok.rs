//! PlayOK's text export: tags in square brackets, then numbered moves.

use super::{
    Games, collection,
    move_string::{is_chess, parse_square},
    text::below_titles,
};
use crate::{
    ReadError, Warning,
    read::raw_game::{RawGame, RawMove},
};
use takeback_rules::{
    grid::{excerpt, half_width},
    move_string::{Token, tokens},
    row::Rule,
};

/// The name and value of `[Name "value"]` at the start of the text, and the text after it.
fn tag(text: &str) -> Option<(&str, &str, &str)> {
    let inside = text.strip_prefix('[')?.trim_start();
    let (name, rest) = inside.split_at(inside.bytes().take_while(u8::is_ascii_alphanumeric).count());
    let (value, rest) = rest.trim_start().strip_prefix('"')?.split_once('"')?;
    // A player's name may hold quotes.
    let (_, rest) = rest.split_once(']')?;
    (!name.is_empty()).then_some((name, value, rest))
}

fn recognises(text: &str) -> bool {
    tag(text).is_some()
}

/// Joins what a line break has cut in two, such as `f1` and `1`.
fn unwrapped(moves: &str) -> String {
    let mut joined = String::new();
    let mut last = "";
    for line in moves.lines().filter(|line| !line.is_empty()) {
        let first = line.split(' ').next().unwrap_or("");
        let is_unfinished = last.bytes().all(|byte| byte.is_ascii_alphabetic()) && !is_choice(last);
        // A move's number has a full stop after it.
        let is_a_tail = first.bytes().all(|byte| byte.is_ascii_digit())
            || (first.starts_with(['-', '/']) && last.starts_with(['0', '1']));
        joined.extend([if is_unfinished || is_a_tail || last.ends_with('/') { "" } else { " " }, line]);
        last = line.rsplit(' ').next().unwrap_or("");
    }
    joined
}

/// Whether a word is part of the choice of colours, which is no move.
fn is_choice(word: &str) -> bool {
    ["white", "black", "--"].iter().any(|choice| word.eq_ignore_ascii_case(choice))
}

/// The result that closes a game's moves. A game that has none closes with `*`.
fn result_in(moves: &str) -> Option<&'static str> {
    ["1-0", "0-1", "1/2-1/2", "½-½", "0-0"].into_iter().find(|result| moves.contains(result))
}

/// Leaves out a last line of bare digits, which could as well end a square as begin a move's number.
fn without_last_digits(moves: &str) -> &str {
    let before = moves.trim_end_matches('\n').trim_end_matches(|symbol: char| symbol.is_ascii_digit());
    if before.ends_with('\n') { before } else { moves }
}

fn ends_in_a_square(moves: &str) -> bool {
    let last_word = moves.rsplit(|symbol: char| !symbol.is_alphanumeric()).next().unwrap_or("");
    matches!(tokens(last_word).last(), Some(Token::Square(_)))
}

pub fn read(text: &str) -> Option<Games> {
    below_titles(text).find(|rest| recognises(rest)).map(|games| collection::read(games, next_game))
}

fn next_game(text: &mut &str) -> Result<Option<RawGame>, ReadError> {
    if text.is_empty() {
        return Ok(None);
    }
    let mut raw = RawGame::default();
    raw.stated.rule = Some(Rule::Exact);
    while let Some((name, value, rest)) = tag(text) {
        apply_tag(&mut raw, name, value);
        *text = rest.trim_start();
    }
    let (moves, rest) = text.split_at(text.find('[').unwrap_or(text.len()));
    let moves = half_width(moves);
    let mut line = unwrapped(&moves);
    raw.seat_result = result_in(&line);
    let is_cut_off = rest.is_empty() && raw.seat_result.is_none() && !line.contains('*');
    if is_cut_off {
        line = unwrapped(without_last_digits(&moves));
    }
    for token in tokens(&line) {
        match token {
            Token::Square(word) if is_chess(word) => {
                raw.error.get_or_insert(ReadError::NotAMove(excerpt(word)));
            }
            Token::Square(square) => raw.append(parse_square(square))?,
            Token::Word(word) if is_choice(word) => {}
            Token::Word(_) => raw.append(RawMove::Unreadable)?,
        }
    }
    if is_cut_off {
        raw.warnings.push(Warning::Truncated);
        if ends_in_a_square(&line) {
            raw.drop_move_that_may_be_cut();
        }
    }
    *text = rest;
    if !rest.is_empty() && !recognises(rest) {
        raw.warnings.push(Warning::UnreadableTag);
        *text = "";
    }
    Ok(Some(raw))
}

fn apply_tag(raw: &mut RawGame, name: &str, value: &str) {
    match name.to_ascii_lowercase().as_str() {
        "gametype" => match value.split(',').nth(1).map(|size| size.trim().parse()) {
            Some(Ok(size)) => raw.stated.size = Some(size),
            Some(Err(error)) => raw.error = Some(ReadError::Notation(error)),
            None => {}
        },
        // The two tags name seats, and a swap may have changed their colours, so they only title the game.
        "black" | "white" if raw.name.is_empty() => raw.name = value.into(),
        "black" | "white" => raw.name.extend([" – ", value]),
        "date" => raw.add_detail("DT", &value.replace('.', "-")),
        "event" => raw.add_detail("EV", value),
        "site" => raw.add_detail("PC", value),
        "round" => raw.add_detail("RO", value),
        _ => {}
    }
}
