//! Perfect play, once few enough layouts are left to list.

use crate::{
    View,
    odds::{Odds, WorkBudget},
};
use std::collections::HashMap;

const MAX_LAYOUTS: f64 = 5000.0;
const STEPS: WorkBudget = WorkBudget(12_000_000);

/// A bit for each undecided square.
type MineMask = u64;

/// The square that wins the most of the remaining layouts, if that can be worked out.
pub fn best_square(view: &View, odds: &Odds) -> Option<usize> {
    let mut squares: Vec<usize> = Vec::new();
    let is_undecided = |square: &usize| odds.chances[*square].is_some_and(|chance| chance < 1.0);
    if odds.log_layouts > MAX_LAYOUTS.ln()
        || (0..odds.chances.len()).filter(is_undecided).count() > MineMask::BITS as usize
    {
        return None;
    }
    // Squares are ordered by constraint, so that backtracking drops a wrong start early.
    for square in odds
        .constraints
        .iter()
        .flat_map(|constraint| constraint.squares.clone())
        .chain(0..odds.chances.len())
        .filter(is_undecided)
    {
        if !squares.contains(&square) {
            squares.push(square);
        }
    }
    let mask = |among: &[usize]| {
        squares.iter().enumerate().filter(|(_, square)| among.contains(square)).map(|(bit, _)| 1 << bit).sum()
    };
    let certain = |among: &[usize]| among.iter().filter(|&&square| odds.chances[square] == Some(1.0)).count();
    let everywhere: Vec<usize> = (0..odds.chances.len()).collect();
    let constraints = odds
        .constraints
        .iter()
        .map(|constraint| (&constraint.squares, constraint.mines))
        .chain([(&everywhere, view.mines)]);
    let constraints: Vec<(MineMask, u32)> =
        constraints.map(|(among, mines)| (mask(among), (mines - certain(among)) as u32)).collect();

    let around = squares.iter().map(|&square| mask(&view.around(square).collect::<Vec<_>>())).collect();
    let mut endgame = Endgame { around, cache: HashMap::new(), work: STEPS };
    let mut layouts = Vec::new();
    endgame.list(&constraints, 0, 0, &mut layouts)?;
    squares.get(endgame.best_guess(&layouts)?.1).copied()
}

struct Endgame {
    /// For each square, its undecided neighbours.
    around: Vec<MineMask>,
    cache: HashMap<Vec<MineMask>, usize>,
    work: WorkBudget,
}

impl Endgame {
    /// Adds every layout that has `laid` on the first `decided` squares.
    fn list(
        &mut self,
        constraints: &[(MineMask, u32)],
        decided: usize,
        laid: MineMask,
        layouts: &mut Vec<MineMask>,
    ) -> Option<()> {
        self.work.spend(constraints.len()).ok()?;
        let open = MineMask::MAX.unbounded_shl(decided as u32);
        if constraints.iter().all(|&(among, mines)| {
            ((laid & among).count_ones()..=((laid | open) & among).count_ones()).contains(&mines)
        }) {
            if decided == self.around.len() {
                layouts.push(laid);
            } else {
                self.list(constraints, decided + 1, laid, layouts)?;
                self.list(constraints, decided + 1, laid | 1 << decided, layouts)?;
            }
        }
        Some(())
    }

    /// The layouts in which `square` is safe, by the number that it shows.
    fn outcomes(&self, layouts: &[MineMask], square: usize) -> Vec<Vec<MineMask>> {
        let mut by_number = vec![Vec::new(); 9];
        for &layout in layouts.iter().filter(|&layout| layout >> square & 1 == 0) {
            by_number[(layout & self.around[square]).count_ones() as usize].push(layout);
        }
        by_number.retain(|layouts| !layouts.is_empty());
        by_number
    }

    /// How many of these equally likely layouts the best play wins.
    fn wins(&mut self, layouts: &[MineMask]) -> Option<usize> {
        if layouts.len() == 1 {
            return Some(1);
        }
        if let Some(&wins) = self.cache.get(layouts) {
            return Some(wins);
        }
        self.work.spend(layouts.len() * self.around.len() + 64).ok()?;
        let mined = layouts.iter().fold(0, |any, layout| any | layout);
        let telling = (0..self.around.len()).find(|&square| {
            let number = |layout: &MineMask| (layout & self.around[square]).count_ones();
            mined >> square & 1 == 0 && layouts.iter().any(|layout| number(layout) != number(&layouts[0]))
        });
        let wins = match telling {
            Some(square) => {
                self.outcomes(layouts, square).iter().map(|layouts| self.wins(layouts)).sum::<Option<usize>>()?
            }
            None => self.best_guess(layouts)?.0,
        };
        self.cache.insert(layouts.to_vec(), wins);
        Some(wins)
    }

    /// The most wins that a guess gives, and its square.
    fn best_guess(&mut self, layouts: &[MineMask]) -> Option<(usize, usize)> {
        let survivors = |square: usize| layouts.iter().filter(|&layout| layout >> square & 1 == 0).count();
        let mut guesses: Vec<(usize, usize)> = (0..self.around.len())
            .map(|square| (survivors(square), square))
            .filter(|&(safe, _)| safe < layouts.len())
            .collect();
        guesses.sort_by_key(|&guess| std::cmp::Reverse(guess));
        let mut best = (1, guesses.first()?.1);
        for (survivors, square) in guesses {
            if survivors <= best.0 {
                break;
            }
            // Each outcome that is worked out lowers the most that this guess can still win.
            let mut most = survivors;
            for outcome in self.outcomes(layouts, square) {
                if most > best.0 {
                    most -= outcome.len() - self.wins(&outcome)?;
                }
            }
            if most > best.0 {
                best = (most, square);
            }
        }
        Some(best)
    }
}
