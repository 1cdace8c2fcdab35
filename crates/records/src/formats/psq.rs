//! Piskvork's and Gomocup's `.psq`.

use super::{
    Games, one,
    rule_names::{name_of, rule_named},
    text::below_titles,
};
use crate::{
    ReadError, Warning,
    game::RowGame,
    read::raw_game::{RawGame, RawMove},
};

/// The names that stand for people. Piskvork takes any other name for an engine, and saves it as its own.
const PEOPLE: [&str; 2] = ["homo-1", "homo-2"];

/// The `20x20` of `Piskvorky 20x20, 11:11, 0`. The first word is translated in some versions.
fn stated_size(text: &str) -> Option<&str> {
    let (title, levels) = text.lines().next()?.split_once(',')?;
    let (word, size) = title.trim().split_once(char::is_whitespace)?;
    let has_levels = levels.contains(':') && !levels.contains(char::is_alphabetic);
    let is_header = word.to_ascii_lowercase().starts_with("piskvor")
        || (word.chars().all(char::is_alphabetic) && size.contains(['x', 'X']) && has_levels);
    is_header.then_some(size.trim())
}

pub fn read(text: &str) -> Option<Games> {
    below_titles(text).find(|rest| stated_size(rest).is_some()).map(|game| one(parse(game)))
}

/// Parses `x,y` or `x,y,milliseconds`.
fn parse_move(line: &str) -> Option<RawMove> {
    let mut numbers = line.trim_end_matches(',').split(',').map(|number| number.trim().parse::<i64>().ok());
    let mut coordinate = || Some(numbers.next()??.clamp(0, 1000) as i16 - 1);
    let played = RawMove::FromTop(coordinate()?, coordinate()?);
    numbers.all(|number| number.is_some()).then_some(played)
}

fn is_damaged_move(line: &str) -> bool {
    !line.contains(char::is_alphabetic)
        && line.parse::<i32>().is_err()
        && line.contains(|symbol: char| symbol.is_ascii_digit())
}

/// Whether a line is a code such as `-1` or `2,Renju`.
fn is_code(line: &str) -> bool {
    line.split(',').next().is_some_and(|code| code.trim().parse::<i32>().is_ok())
}

/// Whether the lines after the moves reach their code. A bare number with no name before it is the start of a move.
fn is_whole_footer<'a>(mut lines: impl Iterator<Item = &'a str>) -> bool {
    let mut has_name = false;
    lines.any(|line| {
        has_name |= line.contains(char::is_alphabetic);
        is_code(line) && (has_name || line.starts_with('-'))
    })
}

/// Whether the text stops at a move's row, where the move before goes on to its time.
fn stops_at_a_row(text: &str) -> bool {
    let mut lines = text.lines().rev().map(str::trim).filter(|line| !line.is_empty());
    let is_untimed_move = |line: &str| parse_move(line).is_some() && line.matches(',').count() == 1;
    text.ends_with(|symbol: char| symbol.is_ascii_digit())
        && lines.next().is_some_and(is_untimed_move)
        && !lines.next().is_some_and(is_untimed_move)
}

fn parse(text: &str) -> Result<RawGame, ReadError> {
    let mut raw = RawGame::default();
    raw.stated.size = stated_size(text).map(str::parse).transpose()?;
    let mut lines = text.lines().skip(1).map(str::trim).filter(|line| !line.is_empty()).peekable();
    while let Some(played) = lines.peek().and_then(|line| parse_move(line)) {
        raw.append(played)?;
        lines.next();
    }
    if lines.peek().is_none() && stops_at_a_row(text) {
        raw.drop_move_that_may_be_cut();
    }
    if !is_whole_footer(lines.clone()) {
        raw.warnings.push(Warning::Truncated);
    }
    if lines.clone().any(is_damaged_move) {
        raw.append(RawMove::Unreadable)?;
    }

    // The last lines are two names, a code, and another code with the tournament's name.
    let lines = lines.filter(|line| !is_damaged_move(line));
    if let Some((_, tournament)) =
        lines.clone().filter(|line| is_code(line)).last().and_then(|line| line.split_once(','))
    {
        let tournament = tournament.trim();
        raw.likely_rule = rule_named(tournament);
        // Our own files have only the rule there.
        if !tournament.is_empty() && raw.likely_rule.map(name_of) != Some(tournament) {
            raw.details.push(("EV".into(), tournament.into()));
        }
    }
    // The file does not say which of the two names had which colour.
    let names: Vec<&str> = lines
        .filter(|line| !is_code(line))
        .take(2)
        .map(|name| name.trim_end_matches(".zip").trim_end_matches(".ZIP"))
        .collect();
    if names != PEOPLE {
        raw.name = names.join(" – ");
    }
    Ok(raw)
}

pub fn write(game: &RowGame) -> String {
    let rules = game.rules();
    let size = rules.size();
    // The players' levels are 0, which is a person.
    let mut lines = vec![format!("Piskvorky {size}, 0:0, 0")];
    // The format has no pass.
    let stones = game.turns_to(game.main_end()).into_iter().map_while(|played| played.stone());
    lines.extend(stones.map(|point| format!("{},{},0", point.x + 1, size.row_from_top(point) + 1)));
    lines.extend(PEOPLE.map(String::from));
    lines.push("-1".into());
    lines.push(format!("0,{}", name_of(rules.rule())));
    lines.join("\n") + "\n"
}
