//! Counts the ways to lay mines in one region, by dynamic programming along its groups.
//!
//! After each group, all partial layouts that leave the half-counted clues wanting the same are one
//! state. So the cost follows the region's width, not the number of its layouts.

use super::{
    OddsError, Work,
    clues::{Clue, Group},
};
use std::ops::Range;

/// The mines that each half-counted clue has so far, four bits a clue.
type Key = u128;

struct State {
    key: Key,
    /// The fewest mines laid on the way here.
    fewest: usize,
    /// Where its ways lie in the list, one for each number of mines from `fewest` up.
    ways: Range<usize>,
}

/// Laying `mines` mines in a group leads from one state to another.
struct Step {
    from: usize,
    to: usize,
    group: usize,
    mines: usize,
}

pub struct Count {
    pub groups: Vec<Group>,
    states: Vec<State>,
    steps: Vec<Step>,
    ways: Vec<f64>,
}

/// The weight of the layouts in which a square is a mine, and of those in which it is safe.
#[derive(Clone, Copy, Default)]
pub struct Split {
    pub mine: f64,
    pub safe: f64,
}

fn choose(squares: usize, mines: usize) -> f64 {
    (0..mines).fold(1.0, |ways, laid| ways * (squares - laid) as f64 / (laid + 1) as f64)
}

/// A half-counted clue, and where its four bits lie in a key.
struct Tracked {
    clue: usize,
    shift: u32,
    squares_left: usize,
}

impl Count {
    pub fn new(groups: Vec<Group>, clues: &[Clue], work: &mut Work) -> Result<Self, OddsError> {
        let mut count =
            Self { groups, states: vec![State { key: 0, fewest: 0, ways: 0..1 }], steps: Vec::new(), ways: vec![1.0] };
        let mut tracked = Vec::new();
        let mut layer = 0..1;
        let mut reached = Vec::new();
        for group in 0..count.groups.len() {
            let Group { squares, clues: touched } = &count.groups[group];
            track(&mut tracked, touched, squares.len(), clues)?;
            reached.clear();
            for from in layer.clone() {
                let afters = (0..=squares.len())
                    .map(|mines| (after(count.states[from].key, mines, &tracked, touched, clues), mines));
                reached.extend(afters.filter_map(|(key, mines)| Some((key?, from, mines))));
            }
            tracked.retain(|tracked| tracked.squares_left > 0);
            reached.sort_by_key(|&(key, ..)| key);
            for arrivals in reached.chunk_by(|a, b| a.0 == b.0) {
                count.add_state(group, arrivals, work)?;
            }
            layer = layer.end..count.states.len();
            if layer.is_empty() {
                return Err(OddsError::Impossible);
            }
        }
        // Past this, the weights that `splits` is given could underflow.
        if count.totals().1.iter().all(|&ways| ways < 1e200) { Ok(count) } else { Err(OddsError::TooTangled) }
    }

    fn add_state(&mut self, group: usize, arrivals: &[(Key, usize, usize)], work: &mut Work) -> Result<(), OddsError> {
        let laid = || {
            arrivals.iter().map(|&(_, from, mines)| (self.states[from].fewest + mines, self.states[from].ways.len()))
        };
        let fewest = laid().map(|(fewest, _)| fewest).min().unwrap_or(0);
        let length = laid().map(|(fewest, length)| fewest + length).max().unwrap_or(0) - fewest;
        work.spend(length + 8 * arrivals.len())?;
        let to = self.states.len();
        let first = self.ways.len();
        self.ways.resize(first + length, 0.0);
        self.states.push(State { key: arrivals[0].0, fewest, ways: first..first + length });
        for &(_, from, mines) in arrivals {
            let step = Step { from, to, group, mines };
            let (factor, pairs) = self.carried_by(&step);
            for (before, after) in pairs {
                self.ways[after] += factor * self.ways[before];
            }
            self.steps.push(step);
        }
        Ok(())
    }

    /// In how many ways a step can be taken, and which places in the list of ways it joins.
    fn carried_by(&self, step: &Step) -> (f64, impl Iterator<Item = (usize, usize)> + use<>) {
        let from = &self.states[step.from];
        let to = &self.states[step.to];
        let first = to.ways.start + from.fewest + step.mines - to.fewest;
        (choose(self.groups[step.group].squares.len(), step.mines), from.ways.clone().zip(first..))
    }

    /// The fewest mines that the region can hold, and the ways for each number from there up.
    pub fn totals(&self) -> (usize, &[f64]) {
        let last = &self.states[self.states.len() - 1];
        (last.fewest, &self.ways[last.ways.clone()])
    }

    /// For a square of each group, given a weight for each of the [`Count::totals`].
    pub fn splits(&self, weights: &[f64]) -> Vec<Split> {
        let mut onward = vec![0.0; self.ways.len() - weights.len()];
        onward.extend(weights);
        let mut splits = vec![Split::default(); self.groups.len()];
        for step in self.steps.iter().rev() {
            let (factor, pairs) = self.carried_by(step);
            let mut through = 0.0;
            for (before, after) in pairs {
                onward[before] += factor * onward[after];
                through += factor * onward[after] * self.ways[before];
            }
            splits[step.group].mine += through * step.mines as f64;
            splits[step.group].safe += through * (self.groups[step.group].squares.len() - step.mines) as f64;
        }
        splits
    }
}

/// Begins to track the clues that a group is the first to touch, and takes its squares off them all.
fn track(tracked: &mut Vec<Tracked>, touched: &[usize], squares: usize, clues: &[Clue]) -> Result<(), OddsError> {
    for &clue in touched {
        if let Some(known) = tracked.iter_mut().find(|known| known.clue == clue) {
            known.squares_left -= squares;
        } else {
            let is_free = |shift: &u32| tracked.iter().all(|other| other.shift != *shift);
            let shift = (0..Key::BITS).step_by(4).find(is_free).ok_or(OddsError::TooTangled)?;
            tracked.push(Tracked { clue, shift, squares_left: clues[clue].squares.len() - squares });
        }
    }
    Ok(())
}

/// The key after laying `mines` in a group, unless one of its clues can then no longer be met.
fn after(mut key: Key, mines: usize, tracked: &[Tracked], touched: &[usize], clues: &[Clue]) -> Option<Key> {
    for &Tracked { clue, shift, squares_left } in tracked.iter().filter(|tracked| touched.contains(&tracked.clue)) {
        let laid = (key >> shift & 15) as usize + mines;
        if !(laid..=laid + squares_left).contains(&clues[clue].mines) {
            return None;
        }
        key &= !(15 << shift);
        key |= (if squares_left > 0 { laid as Key } else { 0 }) << shift;
    }
    Some(key)
}
