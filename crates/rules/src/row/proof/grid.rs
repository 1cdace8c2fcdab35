//! The checker's board. It is far cheaper to copy than a [`Position`], and knows where each side can make five.

use crate::{
    grid::Point,
    row::{BySide, DIRECTIONS, Position, Rules, Side, renju},
};

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Grid {
    rules: Rules,
    stones: Vec<Option<Side>>,
    pub turn: Side,
    /// The empty points on which a side's stone would win.
    pub fives: BySide<Vec<Point>>,
}

impl Grid {
    pub fn new(position: &Position) -> Self {
        let stones = position.stones().map(|stone| stone.map(|stone| stone.side)).collect();
        let grid = Self { rules: position.rules(), stones, turn: position.turn(), fives: BySide::default() };
        let fives = BySide::from_fn(|side| position.size().points().filter(|&at| grid.wins_on(at, side)).collect());
        Self { fives, ..grid }
    }

    fn at(&self, point: Point) -> Option<Side> {
        self.stones[self.rules.size().index(point)]
    }

    pub fn is_caro(&self) -> bool {
        self.rules.rule().is_caro()
    }

    pub fn is_legal(&self, point: Point) -> bool {
        let size = self.rules.size();
        size.contains(point)
            && self.at(point).is_none()
            && !(self.rules.restricts(self.turn) && renju::foul(size, &|at| self.at(at), point).is_some())
    }

    pub fn legal_moves(&self) -> impl Iterator<Item = Point> {
        self.rules.size().points().filter(|&point| self.is_legal(point))
    }

    pub fn pass(&self) -> Self {
        Self { turn: !self.turn, ..self.clone() }
    }

    /// Places a stone that is legal and makes no five.
    pub fn place(&self, point: Point) -> Self {
        let (mut next, size) = (self.pass(), self.rules.size());
        next.stones[size.index(point)] = Some(self.turn);
        let mut fives = std::mem::take(&mut next.fives);
        // A stone can add a five only at an end of its own runs.
        for (dx, dy) in DIRECTIONS {
            let ends = [-1, 1].map(|sign| next.run_from(point, sign * dx, sign * dy, self.turn).1);
            fives[self.turn]
                .extend(ends.into_iter().flatten().filter(|&end| next.wins_along(end, self.turn, (dx, dy))));
        }
        for side in [Side::First, Side::Second] {
            fives[side].retain(|&five| next.wins_on(five, side));
            fives[side].sort_unstable();
            fives[side].dedup();
        }
        Self { fives, ..next }
    }

    /// How many of `side`'s stones follow `from` in a direction, and the point after them unless that is off the board.
    fn run_from(&self, from: Point, dx: i32, dy: i32, side: Side) -> (usize, Option<Point>) {
        let (mut stones, mut next) = (0, self.rules.size().step(from, dx, dy));
        while let Some(point) = next.filter(|&point| self.at(point) == Some(side)) {
            (stones, next) = (stones + 1, self.rules.size().step(point, dx, dy));
        }
        (stones, next)
    }

    fn wins_along(&self, point: Point, side: Side, (dx, dy): (i32, i32)) -> bool {
        let [(before, start), (after, end)] = [-1, 1].map(|sign| self.run_from(point, sign * dx, sign * dy, side));
        let is_blocked = |end: Option<Point>| end.is_some_and(|end| self.at(end) == Some(!side));
        let (length, run) = (before + 1 + after, self.rules.run());
        let is_exact = length == run && !(self.is_caro() && is_blocked(start) && is_blocked(end));
        self.at(point).is_none() && (is_exact || length > run && self.rules.rule().overline_wins(side))
    }

    fn wins_on(&self, point: Point, side: Side) -> bool {
        DIRECTIONS.into_iter().any(|direction| self.wins_along(point, side, direction))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{grid::Size, row::Rule};

    #[test]
    fn its_legal_moves_and_fives_are_those_of_a_position() {
        let mut rng = fastrand::Rng::with_seed(1);
        for &rule in Rule::WITHOUT_GRAVITY.iter().cycle().take(100) {
            let mut position = Position::new(Rules::new(Size::new(8, 7), 5, rule).unwrap());
            let mut grid = Grid::new(&position);
            loop {
                let legal: Vec<Point> = position.legal_moves().collect();
                assert_eq!(grid.legal_moves().collect::<Vec<_>>(), legal);
                let (mut fives, others): (Vec<_>, Vec<_>) =
                    legal.iter().partition(|&&point| position.place(point).unwrap().winner().is_some());
                fives.sort_unstable();
                let mut found = grid.fives[grid.turn].clone();
                found.sort_unstable();
                assert_eq!(found, fives, "{rule:?} {:?}", position.to_setup());
                let Some(point) = rng.choice(others) else { break };
                (position, grid) = (position.place(point).unwrap(), grid.place(point));
            }
        }
    }
}
