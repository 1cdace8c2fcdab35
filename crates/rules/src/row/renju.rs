//! Black's forbidden moves in renju.

use super::{DIRECTIONS, Side};
use crate::grid::{Point, Size};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum Foul {
    #[error("an overline (six or more in a row)")]
    Overline,
    #[error("two fours at once")]
    DoubleFour,
    #[error("two open threes at once")]
    DoubleThree,
}

/// Why black may not play on the empty `point`, if so. `stone` tells whose stone is on a point.
pub fn foul(size: Size, stone: &impl Fn(Point) -> Option<Side>, point: Point) -> Option<Foul> {
    match (Trial { size, stone, added: point, earlier: None }).judge() {
        Verdict::Foul(foul) => Some(foul),
        Verdict::Five | Verdict::Allowed => None,
    }
}

#[derive(PartialEq)]
enum Verdict {
    Five,
    Foul(Foul),
    Allowed,
}

/// The board with some black stones tried on it, the latest first.
struct Trial<'a, F> {
    size: Size,
    stone: &'a F,
    added: Point,
    earlier: Option<&'a Trial<'a, F>>,
}

/// An unbroken run of black stones.
struct Run {
    length: i32,
    /// The empty points at its two ends.
    gaps: [Option<Point>; 2],
}

impl<F: Fn(Point) -> Option<Side>> Trial<'_, F> {
    fn with(&self, added: Point) -> Trial<'_, F> {
        Trial { size: self.size, stone: self.stone, added, earlier: Some(self) }
    }

    fn at(&self, point: Point) -> Option<Side> {
        let tried = std::iter::successors(Some(self), |trial| trial.earlier).any(|trial| trial.added == point);
        if tried { Some(Side::First) } else { (self.stone)(point) }
    }

    /// The run through the latest stone.
    fn run(&self, (dx, dy): (i32, i32)) -> Run {
        let mut length = 1;
        let gaps = [-1, 1].map(|sign| {
            let mut point = self.added;
            loop {
                point = self.size.step(point, sign * dx, sign * dy)?;
                match self.at(point) {
                    Some(Side::First) => length += 1,
                    Some(Side::Second) => return None,
                    None => return Some(point),
                }
            }
        });
        Run { length, gaps }
    }

    /// On how many of a run's ends a stone would make exactly five.
    fn completions(&self, run: &Run, direction: (i32, i32)) -> usize {
        run.gaps.into_iter().flatten().filter(|&gap| self.with(gap).run(direction).length == 5).count()
    }

    fn fours(&self, run: &Run, direction: (i32, i32)) -> usize {
        let completions = self.completions(run, direction);
        // Both ends of a straight four complete the same four stones.
        if run.length == 4 { completions.min(1) } else { completions }
    }

    fn straight_four_points(&self, run: &Run, direction: (i32, i32)) -> [Option<Point>; 2] {
        run.gaps.map(|gap| {
            gap.filter(|&gap| {
                let extended = self.with(gap);
                let four = extended.run(direction);
                four.length == 4 && extended.completions(&four, direction) == 2
            })
        })
    }

    fn judge(&self) -> Verdict {
        let runs = DIRECTIONS.map(|direction| (self.run(direction), direction));
        if runs.iter().any(|(run, _)| run.length == 5) {
            return Verdict::Five;
        }
        if runs.iter().any(|(run, _)| run.length > 5) {
            return Verdict::Foul(Foul::Overline);
        }
        if runs.iter().map(|(run, direction)| self.fours(run, *direction)).sum::<usize>() >= 2 {
            return Verdict::Foul(Foul::DoubleFour);
        }
        let threes = runs.map(|(run, direction)| self.straight_four_points(&run, direction));
        let is_real = |three: &&[Option<Point>; 2]| {
            three.iter().flatten().any(|&point| self.with(point).judge() == Verdict::Allowed)
        };
        // The recursive test is costly, so it waits until two threes are in sight.
        let apparent = threes.iter().filter(|three| **three != [None; 2]).count();
        if apparent >= 2 && threes.iter().filter(is_real).count() >= 2 {
            return Verdict::Foul(Foul::DoubleThree);
        }
        Verdict::Allowed
    }
}
