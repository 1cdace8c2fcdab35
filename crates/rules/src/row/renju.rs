//! Black's forbidden moves in renju.

use super::{DIRECTIONS, Side};
use crate::grid::{Point, Size};
use serde::{Deserialize, Serialize};

/// What makes a move forbidden to black.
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
    if !has_stones_for_a_foul(size, stone, point) {
        return None;
    }
    match (BoardOverlay { size, stone, added: point, parent: None }).verdict() {
        Verdict::Foul(foul) => Some(foul),
        Verdict::Five | Verdict::Allowed => None,
    }
}

/// A foul takes two black stones within reach on each of two lines, or four on one. Few moves have them.
fn has_stones_for_a_foul(size: Size, stone: &impl Fn(Point) -> Option<Side>, point: Point) -> bool {
    let mut pairs = 0;
    for (dx, dy) in DIRECTIONS {
        let mut stones = 0;
        for sign in [-1, 1] {
            for distance in 1..5 {
                match size.step(point, sign * distance * dx, sign * distance * dy).map(stone) {
                    Some(Some(Side::First)) => stones += 1,
                    Some(None) => {}
                    Some(Some(Side::Second)) | None => break,
                }
            }
        }
        pairs += stones / 2;
    }
    pairs >= 2
}

/// What a black stone makes. A five wins even if the same stone also makes a foul.
#[derive(PartialEq)]
enum Verdict {
    Five,
    Foul(Foul),
    Allowed,
}

/// The board with black stones added, as a linked list with the latest first, so that trying a stone copies nothing.
struct BoardOverlay<'a, F> {
    size: Size,
    stone: &'a F,
    added: Point,
    parent: Option<&'a BoardOverlay<'a, F>>,
}

/// An unbroken run of black stones.
struct Run {
    length: i32,
    /// The empty points at the run's two ends.
    open_ends: [Option<Point>; 2],
}

impl<F: Fn(Point) -> Option<Side>> BoardOverlay<'_, F> {
    fn with(&self, added: Point) -> BoardOverlay<'_, F> {
        BoardOverlay { size: self.size, stone: self.stone, added, parent: Some(self) }
    }

    fn at(&self, point: Point) -> Option<Side> {
        let is_added =
            std::iter::successors(Some(self), |overlay| overlay.parent).any(|overlay| overlay.added == point);
        if is_added { Some(Side::First) } else { (self.stone)(point) }
    }

    /// The run through the latest stone.
    fn run(&self, (dx, dy): (i32, i32)) -> Run {
        let mut length = 1;
        let open_ends = [-1, 1].map(|sign| {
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
        Run { length, open_ends }
    }

    /// On how many of a run's ends a stone would make exactly five.
    fn completions(&self, run: &Run, direction: (i32, i32)) -> usize {
        run.open_ends.into_iter().flatten().filter(|&end| self.with(end).run(direction).length == 5).count()
    }

    /// How many fours the latest stone makes in one direction. A line such as `X.XXX.X` has two.
    fn fours(&self, run: &Run, direction: (i32, i32)) -> usize {
        let completions = self.completions(run, direction);
        // Both ends of a straight four complete the same four stones.
        if run.length == 4 { completions.min(1) } else { completions }
    }

    /// The ends of a run on which a stone would make a straight four: one that either end completes.
    fn straight_four_points(&self, run: &Run, direction: (i32, i32)) -> [Option<Point>; 2] {
        run.open_ends.map(|end| {
            end.filter(|&end| {
                let extended = self.with(end);
                let four = extended.run(direction);
                four.length == 4 && extended.completions(&four, direction) == 2
            })
        })
    }

    fn verdict(&self) -> Verdict {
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
        // A three counts only if black is allowed to make its straight four.
        let is_real = |three: &&[Option<Point>; 2]| {
            three.iter().flatten().any(|&point| self.with(point).verdict() == Verdict::Allowed)
        };
        // The recursive test is costly, so it runs only where there seem to be two threes.
        let apparent = threes.iter().filter(|three| **three != [None; 2]).count();
        if apparent >= 2 && threes.iter().filter(is_real).count() >= 2 {
            return Verdict::Foul(Foul::DoubleThree);
        }
        Verdict::Allowed
    }
}
