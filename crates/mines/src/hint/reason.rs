//! Deductions as a person makes them: a step at a time, the simplest first.

use crate::{
    View,
    odds::{
        Odds, Work, clues,
        clues::{Clue, Settled},
        count::Count,
    },
};
use serde::{Deserialize, Serialize};

/// The kinds of step, the simplest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Logic {
    OneNumber,
    TwoNumbers,
    Chain,
    MineCount,
}

#[derive(Clone, Debug)]
pub struct Step {
    pub logic: Logic,
    /// The numbers that it rests on. Of two, the first is the one that needs more mines.
    pub clues: Vec<Clue>,
    pub mines: Vec<usize>,
    pub safe: Vec<usize>,
}

pub struct Reasoner<'a> {
    view: &'a View,
    settled: Settled,
    /// By square, what its number still says.
    clues: Vec<Option<Clue>>,
    steps: Vec<Step>,
}

impl<'a> Reasoner<'a> {
    pub fn new(view: &'a View) -> Self {
        let settled = clues::nothing_settled(view);
        let clues = (0..settled.len()).map(|at| clues::clue(view, &settled, at).ok().flatten()).collect();
        Self { view, settled, clues, steps: Vec::new() }
    }

    /// The simplest step that settles a square that is `wanted`, given the square and whether it is a mine.
    pub fn reach(&mut self, odds: Option<&Odds>, wanted: impl Fn(usize, bool) -> bool) -> Option<Step> {
        let reaches = |step: &&Step| {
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
            steps.into_iter().for_each(|step| self.take(step));
        }
    }

    /// Every earlier step that `step` rests on, however indirectly, in the order that they were taken.
    pub fn grounds(&self, step: &Step) -> Vec<&Step> {
        let mut is_needed = vec![step.logic == Logic::MineCount; self.settled.len()];
        let need = |is_needed: &mut [bool], step: &Step| {
            for square in step.clues.iter().flat_map(|clue| self.settled_around(clue)) {
                is_needed[square] = true;
            }
        };
        need(&mut is_needed, step);
        let mut grounds = Vec::new();
        for earlier in self.steps.iter().rev() {
            if earlier.mines.iter().chain(&earlier.safe).any(|&square| is_needed[square]) {
                need(&mut is_needed, earlier);
                grounds.push(earlier);
            }
        }
        grounds.reverse();
        grounds
    }

    /// The neighbours that were settled when the clue was read.
    fn settled_around(&self, clue: &Clue) -> impl Iterator<Item = usize> {
        self.view.around(clue.at).filter(|near| !clue.squares.contains(near))
    }

    /// The mines that the clue's number had when it was read.
    pub fn known_mines(&self, clue: &Clue) -> Vec<usize> {
        self.settled_around(clue).filter(|&near| self.settled[near] == Some(true)).collect()
    }

    pub fn take(&mut self, step: Step) {
        let findings: Vec<(usize, bool)> =
            (step.mines.iter().map(|&mine| (mine, true))).chain(step.safe.iter().map(|&safe| (safe, false))).collect();
        if findings.iter().any(|&(square, _)| self.settled[square].is_some()) {
            return;
        }
        findings.iter().for_each(|&(square, mine)| self.settled[square] = Some(mine));
        for near in findings.iter().flat_map(|&(square, _)| self.view.around(square)) {
            self.clues[near] = clues::clue(self.view, &self.settled, near).ok().flatten();
        }
        self.steps.push(step);
    }

    pub fn by_one_number(&self) -> Vec<Step> {
        let decided = self.clues.iter().flatten().filter(|clue| clue.mines == 0 || clue.mines == clue.squares.len());
        let step = |clue: &Clue| {
            let (mines, safe) = clue.squares.iter().partition(|_| clue.mines > 0);
            Step { logic: Logic::OneNumber, clues: vec![clue.clone()], mines, safe }
        };
        decided.map(step).collect()
    }

    fn overlapping(&self, clue: &Clue) -> Vec<&Clue> {
        let mut numbers: Vec<usize> =
            clue.squares.iter().flat_map(|&square| self.view.around(square)).filter(|&at| at != clue.at).collect();
        numbers.sort_unstable();
        numbers.dedup();
        numbers.into_iter().filter_map(|at| self.clues[at].as_ref()).collect()
    }

    pub fn by_two_numbers(&self) -> Vec<Step> {
        let only = |clue: &Clue, other: &Clue| {
            clue.squares.iter().copied().filter(|square| !other.squares.contains(square)).collect::<Vec<_>>()
        };
        let mut steps = Vec::new();
        for more in self.clues.iter().flatten() {
            for fewer in self.overlapping(more) {
                let (mines, safe) = (only(more, fewer), only(fewer, more));
                if more.mines == fewer.mines + mines.len() && mines.len() + safe.len() > 0 {
                    steps.push(Step {
                        logic: Logic::TwoNumbers,
                        clues: vec![more.clone(), fewer.clone()],
                        mines,
                        safe,
                    });
                }
            }
        }
        steps
    }

    pub fn by_exact_count(&self, odds: &Odds, wanted: impl Fn(usize, bool) -> bool) -> Option<Step> {
        /// Looking for the shortest chain is only worth it for so many squares.
        const MAX_TRIED: usize = 12;
        let certain = (0..self.settled.len()).filter(|&square| self.settled[square].is_none()).filter_map(|square| {
            let mine = odds.chances[square].filter(|&chance| chance == 0.0 || chance == 1.0)? == 1.0;
            wanted(square, mine).then_some((square, mine))
        });
        let step = |logic, clues, (square, mine): (usize, bool)| {
            let (mines, safe) = [square].into_iter().partition(|_| mine);
            Step { logic, clues, mines, safe }
        };
        let (certain, mut work): (Vec<_>, _) = (certain.collect(), Work::FOR_ONE_POSITION);
        let chains =
            certain.iter().filter_map(|&finding| Some(step(Logic::Chain, self.chain(finding.0, &mut work)?, finding)));
        let shortest = chains.take(MAX_TRIED).min_by_key(|step| step.clues.len());
        shortest
            .or_else(|| Some(step(Logic::MineCount, self.clues.iter().flatten().cloned().collect(), *certain.first()?)))
    }

    /// Numbers that settle `square` without the count of mines, and of which none can be spared.
    fn chain(&self, square: usize, work: &mut Work) -> Option<Vec<Clue>> {
        let mut chain: Vec<Clue> = self.view.around(square).filter_map(|at| self.clues[at].clone()).collect();
        let mut grown = 0;
        while !settles(&chain, square, work) {
            let ring = std::mem::replace(&mut grown, chain.len())..chain.len();
            if ring.is_empty() {
                return None;
            }
            for index in ring {
                let new: Vec<Clue> =
                    self.overlapping(&chain[index]).into_iter().filter(|clue| !chain.contains(clue)).cloned().collect();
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

fn settles(clues: &[Clue], square: usize, work: &mut Work) -> bool {
    let holds = |group: &clues::Group| group.squares.contains(&square);
    let mut decide = || {
        work.spend(20 * clues.len()).ok()?;
        let region = clues::regions(clues).into_iter().find(|groups| groups.iter().any(holds))?;
        let count = Count::new(region, clues, work).ok()?;
        let split = count.splits(&vec![1.0; count.totals().1.len()])[count.groups.iter().position(holds)?];
        Some(split.mine == 0.0 || split.safe == 0.0)
    };
    decide() == Some(true)
}
