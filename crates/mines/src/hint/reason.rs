//! Deductions as a person makes them: a step at a time, the simplest first.

use crate::{
    View,
    odds::{
        Odds, WorkBudget, constraints,
        constraints::{Constraint, Settled},
        count::RegionCount,
    },
};
use serde::{Deserialize, Serialize};

/// The ways to deduce a square, the simplest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Technique {
    OneNumber,
    TwoNumbers,
    Chain,
    MineCount,
}

/// One deduction, with squares given by their indices.
#[derive(Clone, Debug)]
pub struct Inference {
    pub technique: Technique,
    /// The constraints that the inference rests on. Of two, the first is the one that needs more mines.
    pub constraints: Vec<Constraint>,
    pub mines: Vec<usize>,
    pub safe: Vec<usize>,
}

pub struct Reasoner<'a> {
    view: &'a View,
    settled: Settled,
    /// By square, what its number still says.
    constraints: Vec<Option<Constraint>>,
    steps: Vec<Inference>,
}

impl<'a> Reasoner<'a> {
    pub fn new(view: &'a View) -> Self {
        let settled = constraints::nothing_settled(view);
        let constraints =
            (0..settled.len()).map(|at| constraints::constraint(view, &settled, at).ok().flatten()).collect();
        Self { view, settled, constraints, steps: Vec::new() }
    }

    /// The simplest step that settles a square that is `wanted`, given the square and whether it is a mine.
    pub fn deduce(&mut self, odds: Option<&Odds>, wanted: impl Fn(usize, bool) -> bool) -> Option<Inference> {
        let reaches = |step: &&Inference| {
            step.mines.iter().any(|&mine| wanted(mine, true)) || step.safe.iter().any(|&safe| wanted(safe, false))
        };
        loop {
            let mut steps = self.by_one_number();
            if steps.is_empty() {
                steps = self.by_two_numbers();
            }
            if let Some(step) = steps.iter().find(reaches) {
                return Some(step.clone());
            }
            if steps.is_empty() {
                return self.by_exact_count(odds?, wanted);
            }
            steps.into_iter().for_each(|step| self.apply(step));
        }
    }

    /// Every earlier step that `step` rests on, however indirectly, in the order that they were taken.
    pub fn premises(&self, step: &Inference) -> Vec<&Inference> {
        let mut is_needed = vec![step.technique == Technique::MineCount; self.settled.len()];
        let need = |is_needed: &mut [bool], step: &Inference| {
            for square in step.constraints.iter().flat_map(|constraint| self.settled_around(constraint)) {
                is_needed[square] = true;
            }
        };
        need(&mut is_needed, step);
        let mut premises = Vec::new();
        for earlier in self.steps.iter().rev() {
            if earlier.mines.iter().chain(&earlier.safe).any(|&square| is_needed[square]) {
                need(&mut is_needed, earlier);
                premises.push(earlier);
            }
        }
        premises.reverse();
        premises
    }

    /// The neighbours that were already settled when the constraint was read.
    fn settled_around(&self, constraint: &Constraint) -> impl Iterator<Item = usize> {
        self.view.around(constraint.at).filter(|near| !constraint.squares.contains(near))
    }

    /// The mines that were known beside the constraint's number when it was read.
    pub fn known_mines(&self, constraint: &Constraint) -> Vec<usize> {
        self.settled_around(constraint).filter(|&near| self.settled[near] == Some(true)).collect()
    }

    pub fn apply(&mut self, step: Inference) {
        let settled_squares: Vec<(usize, bool)> =
            (step.mines.iter().map(|&mine| (mine, true))).chain(step.safe.iter().map(|&safe| (safe, false))).collect();
        if settled_squares.iter().any(|&(square, _)| self.settled[square].is_some()) {
            return;
        }
        settled_squares.iter().for_each(|&(square, mine)| self.settled[square] = Some(mine));
        for near in settled_squares.iter().flat_map(|&(square, _)| self.view.around(square)) {
            self.constraints[near] = constraints::constraint(self.view, &self.settled, near).ok().flatten();
        }
        self.steps.push(step);
    }

    pub fn by_one_number(&self) -> Vec<Inference> {
        let decided = self
            .constraints
            .iter()
            .flatten()
            .filter(|constraint| constraint.mines == 0 || constraint.mines == constraint.squares.len());
        let step = |constraint: &Constraint| {
            let (mines, safe) = constraint.squares.iter().partition(|_| constraint.mines > 0);
            Inference { technique: Technique::OneNumber, constraints: vec![constraint.clone()], mines, safe }
        };
        decided.map(step).collect()
    }

    fn overlapping(&self, constraint: &Constraint) -> Vec<&Constraint> {
        let mut numbers: Vec<usize> = constraint
            .squares
            .iter()
            .flat_map(|&square| self.view.around(square))
            .filter(|&at| at != constraint.at)
            .collect();
        numbers.sort_unstable();
        numbers.dedup();
        numbers.into_iter().filter_map(|at| self.constraints[at].as_ref()).collect()
    }

    pub fn by_two_numbers(&self) -> Vec<Inference> {
        let only = |constraint: &Constraint, other: &Constraint| {
            constraint.squares.iter().copied().filter(|square| !other.squares.contains(square)).collect::<Vec<_>>()
        };
        let mut steps = Vec::new();
        for more in self.constraints.iter().flatten() {
            for fewer in self.overlapping(more) {
                let (mines, safe) = (only(more, fewer), only(fewer, more));
                if more.mines == fewer.mines + mines.len() && mines.len() + safe.len() > 0 {
                    steps.push(Inference {
                        technique: Technique::TwoNumbers,
                        constraints: vec![more.clone(), fewer.clone()],
                        mines,
                        safe,
                    });
                }
            }
        }
        steps
    }

    pub fn by_exact_count(&self, odds: &Odds, wanted: impl Fn(usize, bool) -> bool) -> Option<Inference> {
        /// Looking for the shortest chain is only worth it for so many squares.
        const MAX_TRIED: usize = 12;
        let certain = (0..self.settled.len()).filter(|&square| self.settled[square].is_none()).filter_map(|square| {
            let mine = odds.chances[square].filter(|&chance| chance == 0.0 || chance == 1.0)? == 1.0;
            wanted(square, mine).then_some((square, mine))
        });
        let step = |technique, constraints, (square, mine): (usize, bool)| {
            let (mines, safe) = [square].into_iter().partition(|_| mine);
            Inference { technique, constraints, mines, safe }
        };
        let (certain, mut work): (Vec<_>, _) = (certain.collect(), WorkBudget::FOR_ONE_POSITION);
        let chains = certain.iter().filter_map(|&settled_square| {
            Some(step(Technique::Chain, self.chain(settled_square.0, &mut work)?, settled_square))
        });
        let shortest = chains.take(MAX_TRIED).min_by_key(|step| step.constraints.len());
        shortest.or_else(|| {
            Some(step(Technique::MineCount, self.constraints.iter().flatten().cloned().collect(), *certain.first()?))
        })
    }

    /// A minimal set of constraints that settles `square` without the count of mines.
    fn chain(&self, square: usize, work: &mut WorkBudget) -> Option<Vec<Constraint>> {
        let mut chain: Vec<Constraint> =
            self.view.around(square).filter_map(|at| self.constraints[at].clone()).collect();
        let mut grown = 0;
        while !settles(&chain, square, work) {
            let ring = std::mem::replace(&mut grown, chain.len())..chain.len();
            if ring.is_empty() {
                return None;
            }
            for index in ring {
                let new: Vec<Constraint> = self
                    .overlapping(&chain[index])
                    .into_iter()
                    .filter(|constraint| !chain.contains(constraint))
                    .cloned()
                    .collect();
                chain.extend(new);
            }
        }
        for index in (0..chain.len()).rev() {
            let spared = chain.remove(index);
            if !settles(&chain, square, work) {
                chain.insert(index, spared);
            }
        }
        Some(chain)
    }
}

fn settles(constraints: &[Constraint], square: usize, work: &mut WorkBudget) -> bool {
    let holds = |group: &constraints::Group| group.squares.contains(&square);
    let mut decide = || {
        work.spend(20 * constraints.len()).ok()?;
        let region = constraints::regions(constraints).into_iter().find(|groups| groups.iter().any(holds))?;
        let count = RegionCount::new(region, constraints, work).ok()?;
        let split = count.mine_weights(&vec![1.0; count.totals().1.len()])[count.groups.iter().position(holds)?];
        Some(split.mine == 0.0 || split.safe == 0.0)
    };
    decide() == Some(true)
}
