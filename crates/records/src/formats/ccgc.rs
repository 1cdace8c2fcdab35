//! The text of the Chinese Computer Games Championship, which plays renju:
//! `{[C5][black][white][result][date place][event];B(H,8);W(H,9)}`.

use super::{Games, collection, move_string::parse_square, text::below_titles};
use crate::{
    ReadError, Warning,
    game::StatedResult,
    read::raw_game::{RawGame, RawMove},
};
use takeback_rules::{
    grid::half_width,
    row::{BySide, Rule, Side},
};

const RESULTS: [(&[&str], StatedResult); 3] = [
    (&["先手胜", "先手勝", "黑胜"], StatedResult::Won(Side::First)),
    (&["后手胜", "後手勝", "白胜"], StatedResult::Won(Side::Second)),
    (&["平局", "和棋", "和局"], StatedResult::Draw),
];

pub fn read(text: &str) -> Option<Games> {
    below_titles(text).find(|rest| after_opening(rest).is_some()).map(|games| collection::read(games, next_game))
}

/// What follows the `{[C5]` at the start of a text.
fn after_opening(text: &str) -> Option<&str> {
    let (kind, rest) = text.strip_prefix('{')?.trim_start().split_at_checked(4)?;
    kind.eq_ignore_ascii_case("[C5]").then_some(rest)
}

fn next_game(text: &mut &str) -> Result<Option<RawGame>, ReadError> {
    let Some(game) = text.match_indices('{').find_map(|(at, _)| after_opening(&text[at..])) else { return Ok(None) };
    let mut raw = RawGame::on_15x15(Rule::Renju);
    let moves = read_header(&mut raw, game);
    let (moves, rest) = moves.split_at(moves.find(['{', '}']).unwrap_or(moves.len()));
    *text = rest;
    let is_whole = rest.starts_with('}');
    raw.warnings.extend((!is_whole).then_some(Warning::Truncated));
    let moves = half_width(moves);
    let moves = if is_whole { &moves } else { moves.rfind(')').map_or("", |end| &moves[..=end]) };
    // A mark such as `MARK[1]` may follow a move.
    for node in moves.split(';').map(str::trim).filter(|node| !node.is_empty()) {
        let (played, side) = parse_move(node).unwrap_or((RawMove::Unreadable, None));
        raw.append_by(side, played)?;
    }
    Ok(Some(raw))
}

/// Reads the fields in square brackets, and gives the text after them.
fn read_header<'a>(raw: &mut RawGame, mut text: &'a str) -> &'a str {
    let [black, white, result, occasion, event] = [(); 5].map(|()| {
        let (field, rest) =
            text.trim_start().strip_prefix('[').and_then(|rest| rest.split_once(']')).unwrap_or(("", text));
        text = rest;
        field.trim()
    });
    raw.players = BySide { first: black.into(), second: white.into() };
    raw.add_detail("EV", event);
    let is_date_or_time = |word: &&str| word.starts_with(|symbol: char| symbol.is_ascii_digit());
    if let Some(date) = occasion.split_whitespace().next().filter(is_date_or_time) {
        raw.add_detail("DT", &date.replace(['.', '/'], "-"));
    }
    raw.add_detail("PC", &occasion.split_whitespace().skip_while(is_date_or_time).collect::<Vec<_>>().join(" "));
    // Some programs write more fields, or a result without its brackets.
    let is_first_move = |&(at, _): &(usize, &str)| text[..at].trim_end().ends_with(['B', 'b', 'W', 'w']);
    let end = text.find([';', '；', '{', '}']).unwrap_or(text.len());
    let first_move = text[..end].match_indices('(').find(is_first_move).map(|(at, _)| text[..at].trim_end().len() - 1);
    let (others, moves) = text.split_at(first_move.unwrap_or(end));
    let is_stated = |words: &[&str]| words.iter().any(|word| result.contains(word) || others.contains(word));
    raw.set_result(RESULTS.iter().find(|(words, _)| is_stated(words)).map(|&(_, result)| result));
    moves
}

fn parse_move(node: &str) -> Option<(RawMove, Option<Side>)> {
    let (side, rest) = node.split_once('(')?;
    let (point, after) = rest.split_once(')')?;
    let (column, row) = point.split_once(',').filter(|_| !after.contains('('))?;
    let side = match side.trim() {
        "B" | "b" => Side::First,
        "W" | "w" => Side::Second,
        _ => return None,
    };
    Some((parse_square(&[column.trim(), row.trim()].concat()), Some(side)))
}
