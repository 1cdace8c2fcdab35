//! PlayOK's text export: tags in square brackets, then numbered moves.

use super::{
    MAX_GAMES, ReadError, Warning,
    draft::{Draft, Written},
    moves::{is_chess, written},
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

pub fn recognises(text: &str) -> bool {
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

/// These belong to the choice of colours.
fn is_choice(word: &str) -> bool {
    ["white", "black", "--"].iter().any(|choice| word.eq_ignore_ascii_case(choice))
}

pub fn read(mut text: &str) -> Result<Vec<Draft>, ReadError> {
    let mut games = Vec::new();
    while !text.is_empty() {
        if games.len() == MAX_GAMES {
            return Err(ReadError::TooManyGames);
        }
        let mut draft = Draft::default();
        draft.stated.rule = Some(Rule::Exact);
        while let Some((name, value, rest)) = tag(text) {
            note(&mut draft, name, value);
            text = rest.trim_start();
        }
        let (moves, rest) = text.split_at(text.find('[').unwrap_or(text.len()));
        for token in tokens(&unwrapped(&half_width(moves))) {
            match token {
                Token::Square(word) if is_chess(word) => {
                    draft.fault.get_or_insert(ReadError::NotAMove(excerpt(word)));
                }
                Token::Square(square) => draft.append(written(square))?,
                Token::Word(word) if is_choice(word) => {}
                Token::Word(_) => draft.append(Written::Unreadable)?,
            }
        }
        text = rest;
        if !rest.is_empty() && !recognises(rest) {
            draft.warnings.push(Warning::UnreadableTag);
            text = "";
        }
        games.push(draft);
    }
    Ok(games)
}

fn note(draft: &mut Draft, name: &str, value: &str) {
    match name.to_ascii_lowercase().as_str() {
        "gametype" => match value.split(',').nth(1).map(|size| size.trim().parse()) {
            Some(Ok(size)) => draft.stated.size = Some(size),
            Some(Err(error)) => draft.fault = Some(ReadError::Notation(error)),
            None => {}
        },
        // These name seats, and a swap may have changed their colours, so they only title the game.
        "black" | "white" if draft.name.is_empty() => draft.name = value.into(),
        "black" | "white" => draft.name.extend([" – ", value]),
        "date" => add_detail(draft, "DT", &value.replace('.', "-")),
        "event" => add_detail(draft, "EV", value),
        "site" => add_detail(draft, "PC", value),
        "round" => add_detail(draft, "RO", value),
        _ => {}
    }
}

/// A tag that is not known holds `?` or `-`.
fn add_detail(draft: &mut Draft, name: &str, value: &str) {
    if value.contains(char::is_alphanumeric) && draft.detail(name).is_none() {
        draft.details.push((name.into(), value.into()));
    }
}
