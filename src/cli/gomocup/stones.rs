//! Stones as the protocol tells them: by their owner, with rows counted from the top.

use takeback_rules::{
    grid::{Point, Size, excerpt},
    row::{BySide, Position, Rules, Setup, Side},
};

#[derive(Clone, Copy, PartialEq)]
pub enum Owner {
    Us,
    Them,
}

pub fn read_point(size: Size, text: &str) -> Result<Point, String> {
    let number = |digits: &str| digits.trim().parse::<i32>().ok();
    let (x, row) = text
        .split_once(',')
        .and_then(|(x, row)| number(x).zip(number(row)))
        .ok_or_else(|| format!("{} is not a point like 7,7", excerpt(text)))?;
    size.at_from_top(x, row).ok_or_else(|| format!("{x},{row} is outside the {size} board"))
}

pub fn read_stone(size: Size, line: &str) -> Result<(Point, Owner), String> {
    match line.rsplit_once(',').map(|(point, field)| (point, field.trim())) {
        Some((point, "1")) => Ok((read_point(size, point)?, Owner::Us)),
        Some((point, "2")) => Ok((read_point(size, point)?, Owner::Them)),
        _ => Err(format!("{} is not a stone like 7,7,1 or 7,7,2", excerpt(line))),
    }
}

pub fn write_point(size: Size, point: Point) -> String {
    format!("{},{}", point.x, size.row_from_top(point))
}

/// Only renju treats the colours differently, and there the stones come in playing order.
#[derive(Clone, Default)]
pub struct Stones(pub Vec<(Point, Owner)>);

impl Stones {
    fn side_of(&self, owner: Owner) -> Side {
        if self.0.first().is_none_or(|&(_, first)| first == owner) { Side::First } else { Side::Second }
    }

    /// Whose turn it is, if the owners have taken turns.
    pub fn next_owner(&self) -> Owner {
        if self.0.last().is_some_and(|&(_, last)| last == Owner::Us) { Owner::Them } else { Owner::Us }
    }

    pub fn swap_owners(&mut self) {
        for (_, owner) in &mut self.0 {
            *owner = if *owner == Owner::Us { Owner::Them } else { Owner::Us };
        }
    }

    pub fn position(&self, rules: Rules, to_move: Owner) -> Result<Position, String> {
        let mut by_side: BySide<Vec<Point>> = BySide::default();
        for &(point, owner) in &self.0 {
            by_side[self.side_of(owner)].push(point);
        }
        let setup = Setup { turn: self.side_of(to_move), stones: [by_side.first, by_side.second] };
        Position::set_up(rules, &setup).map_err(|refusal| refusal.to_string())
    }
}
