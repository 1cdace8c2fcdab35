//! Yixin-Board's `.sav`: a line each for the height, the width and the number of moves, then one for each move, with
//! its row from the top and its column, from 0.

use super::{Games, one, text::below_titles};
use crate::{
    MAX_MOVES, ReadError, Warning,
    read::raw_game::{RawGame, RawMove},
};
use takeback_rules::{grid::Size, row::Rules};

pub fn read(text: &str) -> Option<Games> {
    let starts_with_number = |rest: &&str| rest.lines().next().is_some_and(|line| line.trim().parse::<u8>().is_ok());
    below_titles(text).find(starts_with_number).and_then(parse).map(|raw| one(Ok::<_, ReadError>(raw)))
}

/// The format has no signature, so all of the text must fit.
fn parse(text: &str) -> Option<RawGame> {
    let mut lines = text.lines().map(str::trim).filter(|line| !line.is_empty()).peekable();
    let mut side = || lines.next()?.parse().ok().filter(|side| Rules::SIDES.contains(side));
    let (height, width) = (side()?, side()?);
    let count = lines.next()?.parse().ok().filter(|&count: &usize| count <= MAX_MOVES)?;
    let mut raw = RawGame::default();
    raw.stated.size = Some(Size::new(width, height));
    while let Some(line) = lines.next() {
        let is_last = lines.peek().is_none();
        let Some((row, column)) = line.split_once(char::is_whitespace) else {
            line.parse::<i16>().ok().filter(|_| is_last)?;
            break;
        };
        let (column, row) = (column.trim().parse().ok()?, row.parse().ok()?);
        // A last line with no line end may have lost the second digit of its column.
        let may_lack_a_digit = is_last && !text.ends_with('\n') && (1..=i16::from(width - 1) / 10).contains(&column);
        if !may_lack_a_digit {
            raw.append(RawMove::FromTop(column, row)).ok()?;
        }
    }
    raw.warnings.extend((raw.moves.len() < count).then_some(Warning::Truncated));
    (raw.moves.len() <= count).then_some(raw)
}
