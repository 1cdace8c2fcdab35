//! `.bdt`, a renju game a line: `year,event=[black,white,result,moves,fifth move,swap,comment]`.

use super::{Games, collection, text::below_titles};
use crate::{
    ReadError, Warning,
    game::StatedResult,
    read::raw_game::{RawGame, RawMove},
};
use takeback_rules::row::{BySide, Rule, Side};

const OPENING: &str = "=[";

pub fn read(text: &str) -> Option<Games> {
    let is_game = |rest: &str| {
        let moves = rest.lines().next().and_then(|line| line.split_once(OPENING)?.1.split([',', ']']).nth(3));
        moves.is_some_and(|moves| moves.trim().bytes().all(|byte| byte.is_ascii_hexdigit()))
    };
    // From the top, since a first game that is damaged would pass for a title.
    below_titles(text).any(is_game).then(|| collection::read(text, next_game))
}

fn next_game(text: &mut &str) -> Result<Option<RawGame>, ReadError> {
    while !text.is_empty() {
        let (line, rest) = text.split_once('\n').unwrap_or((text, ""));
        *text = rest;
        if let Some((tournament, fields)) = line.split_once(OPENING) {
            return parse(tournament.trim(), fields).map(Some);
        }
    }
    Ok(None)
}

fn parse(tournament: &str, fields: &str) -> Result<RawGame, ReadError> {
    let mut raw = RawGame::on_15x15(Rule::Renju);
    let whole = fields.rsplit_once(']').map(|(fields, _)| fields);
    raw.warnings.extend(whole.is_none().then_some(Warning::Truncated));
    let mut fields = whole.unwrap_or(fields).splitn(7, ',').map(str::trim);
    let [black, white, result, moves, _fifth_move, _swap, comment] = [(); 7].map(|()| fields.next().unwrap_or(""));

    let is_year = |text: &str| !text.contains(char::is_alphabetic);
    let (year, event) = tournament.split_once(',').filter(|(year, _)| is_year(year)).unwrap_or(("", tournament));
    raw.add_detail("EV", event.trim());
    raw.add_detail("DT", year.trim());
    raw.players = BySide { first: black.into(), second: white.into() };
    raw.set_result(match result {
        "+" => Some(StatedResult::Won(Side::First)),
        "-" => Some(StatedResult::Won(Side::Second)),
        "=" => Some(StatedResult::Draw),
        _ => None,
    });
    raw.set_comment(comment);
    for digits in moves.as_bytes().chunks(2).filter(|digits| digits.len() == 2 || whole.is_some()) {
        raw.append(parse_move(digits))?;
    }
    Ok(raw)
}

/// A hex digit each for the column and the row from the bottom, from 1. `00` is a pass.
fn parse_move(digits: &[u8]) -> RawMove {
    let digit = |at: usize| char::from(*digits.get(at)?).to_digit(16).map(|digit| digit as i16);
    match digit(0).zip(digit(1)) {
        Some((0, 0)) => RawMove::Pass,
        Some((column, row)) => RawMove::FromBottom(column - 1, row - 1),
        None => RawMove::Unreadable,
    }
}
