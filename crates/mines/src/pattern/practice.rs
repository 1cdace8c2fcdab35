//! Finds a position in which one pattern is the way on, by playing real deals until it comes up.

use super::{Deduction, Pattern, deductions};
use crate::{Deal, Field, Move, Position, View, deal::deal, odds::Odds};
use fastrand::Rng;
use serde::{Deserialize, Serialize};
use takeback_rules::{
    grid::{Point, Size},
    history::Snapshot,
};

/// The board is small, to take in at once, and as dense as Expert.
const SIZE: Size = Size::new(9, 9);
const MINES: usize = 17;
/// This is far more deals than the rarest pattern needs.
const MAX_DEALS: usize = 5000;
/// With more deductions available than this, there is nothing to look for.
const MAX_WAYS: usize = 2;

/// A position for practising one pattern.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PracticePosition {
    pub view: View,
    /// The mines that single numbers prove, which a player would have flagged by now.
    pub flags: Vec<Point>,
    pub deduction: Deduction,
    /// Every square that is certainly safe, by whatever logic.
    pub safe: Vec<Point>,
}

impl PracticePosition {
    pub const SIZE: Size = SIZE;
    pub const MINES: usize = MINES;

    /// A position whose easiest deductions are all of the `wanted` pattern.
    pub fn find(wanted: Pattern, seed: u64) -> Option<Self> {
        let mut rng = Rng::with_seed(seed);
        (0..MAX_DEALS).find_map(|_| Self::in_one_deal(wanted, &mut rng))
    }

    fn in_one_deal(wanted: Pattern, rng: &mut Rng) -> Option<Self> {
        let field = Field::new(SIZE, MINES, Deal::Opening).ok()?;
        let start = SIZE.point(rng.usize(..SIZE.area()));
        let mut position = Position::new(field).play(&Move::Deal(start, deal(field, start, rng.u64(..)).ok()?)).ok()?;
        while position.outcome().is_none() {
            let view = position.view();
            let available = deductions(&view, &[]);
            let first = available.first()?;
            if available.len() <= MAX_WAYS && available.iter().all(|deduction| deduction.pattern == wanted) {
                let safe = Odds::of(&view).ok()?.safe_squares().map(|square| SIZE.point(square)).collect();
                return Some(Self { flags: plain_mines(&view), deduction: first.clone(), safe, view });
            }
            for safe in available.into_iter().flat_map(|deduction| deduction.safe) {
                // A flood may have opened it already.
                position = position.play(&Move::Open(safe)).unwrap_or(position);
            }
        }
        None
    }
}

/// The squares beside a number that has only as many covered neighbours as it shows.
fn plain_mines(view: &View) -> Vec<Point> {
    let is_covered = |point: &Point| view.number(*point).is_none();
    let is_full = |at: Point| view.number(at).map(usize::from) == Some(SIZE.neighbours(at).filter(is_covered).count());
    SIZE.points().filter(is_covered).filter(|&point| SIZE.neighbours(point).any(is_full)).collect()
}
