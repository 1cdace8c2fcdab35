//! The fours and open threes on a board, for showing to a player.

use super::{Position, Side, WinLine, renju};
use crate::grid::Point;

/// A four or an open three.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Threat {
    pub side: Side,
    /// A four is one move from winning. Any other threat is an open three: one move from a four with two open ends.
    pub is_four: bool,
    pub stones: Vec<Point>,
    /// The empty square that completes the four, or extends the three.
    pub gap: Point,
}

impl Position {
    /// Both sides' threats. An open three is listed once for each way to extend it.
    pub fn threats(&self) -> Vec<Threat> {
        let mut threats = self.threats_at_any_height();
        threats.retain(|threat| self.is_supported(threat.gap));
        threats
    }

    /// Like [`Self::threats`], with those whose gap no disc can reach yet.
    pub fn threats_at_any_height(&self) -> Vec<Threat> {
        let lines = self.win_lines().filter(|_| !self.is_over());
        lines.filter_map(|line| self.threat_on(line)).collect()
    }

    /// Whether the side to move can win at once.
    pub fn has_winning_move(&self) -> bool {
        self.legal_moves().any(|point| self.place(point).is_ok_and(|after| after.winner().is_some()))
    }

    /// Whether `side` would win by filling this line.
    fn is_open_to(&self, line: WinLine, side: Side) -> bool {
        line.points().all(|point| self.side_at(point) != Some(!side)) && self.near_miss_on(line, side).is_none()
    }

    /// The side that has all of a line but two empty squares at most. Most lines are ruled out by their first squares.
    fn nearly_filled_by(&self, line: WinLine) -> Option<Side> {
        let (mut owner, mut gaps) = (None, 0);
        for point in line.points() {
            match self.side_at(point) {
                None if gaps < 2 => gaps += 1,
                Some(side) if owner != Some(!side) => owner = Some(side),
                _ => return None,
            }
        }
        owner
    }

    fn threat_on(&self, line: WinLine) -> Option<Threat> {
        let side = self.nearly_filled_by(line).filter(|&side| self.is_open_to(line, side))?;
        let (stones, gaps): (Vec<Point>, Vec<Point>) = line.points().partition(|&point| self.stone(point).is_some());
        let gap = match gaps[..] {
            [gap] => gap,
            // With the gap filled, both this line and the next one along lack only their outer end.
            [end, gap] if line.points().next() == Some(end) => {
                let next = line.shifted(self.size()).filter(|&next| self.is_open_to(next, side))?;
                let is_forbidden =
                    self.rules().restricts(side) && renju::foul(self.size(), &|at| self.side_at(at), gap).is_some();
                let is_open = |end| self.stone(end).is_none() && self.is_supported(end);
                (is_open(end) && next.points().last().is_some_and(is_open) && !is_forbidden).then_some(gap)?
            }
            _ => return None,
        };
        Some(Threat { side, is_four: gaps.len() == 1, stones, gap })
    }
}
