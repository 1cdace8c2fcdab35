//! Fours and open threes, as the coach speaks of them.

use crate::{
    grid::{Point, spelled},
    row::{Position, Side, Threat},
};

pub fn threats_of(position: &Position, side: Side, is_four: bool) -> Vec<Threat> {
    position.threats().into_iter().filter(|threat| (threat.side, threat.is_four) == (side, is_four)).collect()
}

pub fn stones_of(threats: &[Threat]) -> Vec<Point> {
    threats.iter().flat_map(|threat| threat.stones.clone()).collect()
}

pub fn pattern_name(run: usize, is_four: bool) -> String {
    match (run, is_four) {
        (5, true) => "four".into(),
        (5, false) => "open three".into(),
        (3, true) => "two in a row".into(),
        (_, true) => format!("{} in a row", run - 1),
        (_, false) => format!("open {} in a row", run - 2),
    }
}

/// "open three (d4 e4 f4)", if the other side had a threat that this move leaves standing.
pub fn left_standing(before: &Position, played: Point) -> Option<String> {
    let (after, other, run) = (before.place(played).ok()?, !before.turn(), before.rules().run());
    // With a run of three, every lone stone is an "open three".
    [true, false].into_iter().filter(|&is_four| is_four || run > 3).find_map(|is_four| {
        let were = threats_of(before, other, is_four);
        let mut standing = threats_of(&after, other, is_four).into_iter();
        let threat = standing.find(|threat| were.iter().any(|was| was.stones == threat.stones))?;
        Some(format!("{} ({})", pattern_name(run, is_four), spelled(&threat.stones)))
    })
}
