//! Which square to open when none is certain.
//!
//! The safest square is often not the best: a guess should also be likely to settle the next one.

mod endgame;

use super::{
    View,
    odds::{Odds, OddsError, WorkBudget, constraints::Settled},
};
use takeback_rules::grid::Point;

/// Squares less safe than this share of the safest are not looked at.
const SAFE_ENOUGH: f64 = 0.88;
const MAX_CANDIDATES: usize = 24;
/// Of the squares that touch no number, this many are looked at.
const UNTOUCHED_CANDIDATES: usize = 8;
/// The bonus for a guess that leads to a certainly safe square.
const PROGRESS_BONUS: f64 = 0.05;

/// A certainly safe square if there is one, else the best guess. `None` if only mines are covered.
pub fn best_square(view: &View, odds: &Odds) -> Option<Point> {
    let guesser = Guesser { view, odds };
    let square = (odds.safe_squares().next())
        .or_else(|| endgame::best_square(view, odds))
        .or_else(|| guesser.unavoidable_fifty_fifty())
        .or_else(|| guesser.by_looking_ahead());
    square.map(|square| view.size.point(square))
}

struct Guesser<'a> {
    view: &'a View,
    odds: &'a Odds,
}

impl Guesser<'_> {
    fn safety(&self, square: usize) -> f64 {
        self.odds.chances[square].map_or(0.0, |chance| 1.0 - chance)
    }

    fn undecided_around(&self, square: usize) -> impl Iterator<Item = usize> {
        self.view.around(square).filter(|&near| self.safety(near) > 0.0)
    }

    /// A square of a 50/50 that nothing can ever resolve. The risk must be run anyway, and running it first may spare
    /// another guess.
    fn unavoidable_fifty_fifty(&self) -> Option<usize> {
        let tells_apart = |one: usize, other: usize| {
            let is_mine = |square| self.odds.chances[square] == Some(1.0);
            self.view
                .around(one)
                .any(|near| near != other && !is_mine(near) && self.view.around(other).all(|shared| shared != near))
        };
        self.odds.constraints.iter().find_map(|constraint| {
            let undecided: Vec<usize> =
                constraint.squares.iter().copied().filter(|&square| self.safety(square) > 0.0).collect();
            let &[one, other] = &undecided[..] else { return None };
            (!tells_apart(one, other) && !tells_apart(other, one)).then_some(one)
        })
    }

    fn candidates(&self) -> Vec<usize> {
        let mut touched = vec![false; self.odds.chances.len()];
        for &square in self.odds.constraints.iter().flat_map(|constraint| &constraint.squares) {
            touched[square] = true;
        }
        let (mut candidates, mut untouched): (Vec<usize>, Vec<usize>) =
            (0..touched.len()).filter(|&square| self.safety(square) > 0.0).partition(|&square| touched[square]);
        // With few unknown neighbours, a square is likely to be a zero or to tell of the others.
        untouched.sort_by_cached_key(|&square| {
            self.undecided_around(square).map(|near| if touched[near] { 1 } else { 3 }).sum::<u8>()
        });
        candidates.extend(untouched.into_iter().take(UNTOUCHED_CANDIDATES));
        candidates.sort_by(|&a, &b| self.safety(b).total_cmp(&self.safety(a)));
        candidates.truncate(MAX_CANDIDATES);
        candidates
    }

    fn by_looking_ahead(&self) -> Option<usize> {
        let candidates = self.candidates();
        let mut work = WorkBudget::FOR_ONE_POSITION;
        let safest = *candidates.first()?;
        let mut best = (0.0, *candidates.first()?);
        for square in candidates {
            let safety = self.safety(square);
            if (best.0 > 0.0 && safety < SAFE_ENOUGH * self.safety(safest)) || safety * (1.0 + PROGRESS_BONUS) <= best.0
            {
                break;
            }
            match self.expected_survival(square, &mut work) {
                Ok(survival) if survival > best.0 => best = (survival, square),
                Ok(_) => {}
                Err(_) => break,
            }
        }
        Some(best.1)
    }

    /// The chance of surviving this square and the next, with a bonus for progress. The result is zero if the square's
    /// number is already known, since opening it would tell nothing.
    fn expected_survival(&self, square: usize, work: &mut WorkBudget) -> Result<f64, OddsError> {
        let certain = |chance: &Option<f64>| chance.map_or(Some(false), |chance| (chance == 1.0).then_some(true));
        let mut settled: Settled = self.odds.chances.iter().map(certain).collect();
        settled[square] = Some(false);
        let numbers: Vec<usize> =
            self.odds.constraints.iter().map(|constraint| constraint.at).chain([square]).collect();
        let known = self.view.around(square).filter(|&near| settled[near] == Some(true)).count();
        let mut view = self.view.clone();
        let mut survival = 0.0;
        let mut progress = 0.0;
        let mut outcomes = 0;
        for number in known..=known + self.undecided_around(square).count() {
            view.numbers[square] = Some(number as u8);
            work.spend(view.numbers.len())?;
            let after = match Odds::given(&view, settled.clone(), numbers.clone(), work) {
                Err(OddsError::Impossible) => continue,
                after => after?,
            };
            let likelihood = (after.log_layouts - self.odds.log_layouts).exp();
            let mut least = 1.0_f64;
            let mut second = 1.0_f64;
            for &chance in after.chances.iter().flatten() {
                second = second.min(least.max(chance));
                least = least.min(chance);
            }
            // With only mines left the game is won.
            let risk = if least == 1.0 { 0.0 } else { 0.8 * least + 0.2 * second.min(0.5) };
            survival += likelihood * (1.0 - risk);
            progress += if least == 0.0 { likelihood } else { 0.0 };
            outcomes += 1;
        }
        Ok(if outcomes == 1 && progress == 0.0 { 0.0 } else { survival * (1.0 + PROGRESS_BONUS * progress) })
    }
}
