//! Counts the ways to lay mines in one region, by dynamic programming along its groups.
//!
//! After each group, all partial layouts that leave the half-counted constraints needing the same are one state. So the
//! cost follows the region's width, not the number of its layouts.

use super::{
    OddsError, WorkBudget,
    constraints::{Constraint, Group},
};
use std::ops::Range;

/// The mines that each half-counted constraint has so far, four bits each.
type Key = u128;

struct DpState {
    key: Key,
    /// The fewest mines laid on the way here.
    fewest: usize,
    /// The state's range in `RegionCount::ways`: one count for each number of mines from `fewest` up.
    ways: Range<usize>,
}

/// Laying `mines` mines in a group leads from one state to another.
struct Transition {
    from: usize,
    to: usize,
    group: usize,
    mines: usize,
}

pub struct RegionCount {
    pub groups: Vec<Group>,
    states: Vec<DpState>,
    transitions: Vec<Transition>,
    ways: Vec<f64>,
}

/// The weight of the layouts in which a square is a mine, and of those in which it is safe.
#[derive(Clone, Copy, Default)]
pub struct MineWeights {
    pub mine: f64,
    pub safe: f64,
}

fn choose(squares: usize, mines: usize) -> f64 {
    (0..mines).fold(1.0, |ways, laid| ways * (squares - laid) as f64 / (laid + 1) as f64)
}

/// A half-counted constraint, and where its four bits lie in a key.
struct OpenConstraint {
    constraint: usize,
    shift: u32,
    squares_left: usize,
}

impl RegionCount {
    pub fn new(groups: Vec<Group>, constraints: &[Constraint], work: &mut WorkBudget) -> Result<Self, OddsError> {
        let mut count = Self {
            groups,
            states: vec![DpState { key: 0, fewest: 0, ways: 0..1 }],
            transitions: Vec::new(),
            ways: vec![1.0],
        };
        let mut tracked = Vec::new();
        let mut layer = 0..1;
        let mut reached = Vec::new();
        for group in 0..count.groups.len() {
            let Group { squares, constraints: touched } = &count.groups[group];
            track(&mut tracked, touched, squares.len(), constraints)?;
            reached.clear();
            for from in layer.clone() {
                let afters = (0..=squares.len())
                    .map(|mines| (after(count.states[from].key, mines, &tracked, touched, constraints), mines));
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
        // Past this, the weights that `mine_weights` is given could underflow.
        if count.totals().1.iter().all(|&ways| ways < 1e200) { Ok(count) } else { Err(OddsError::TooTangled) }
    }

    fn add_state(
        &mut self,
        group: usize,
        arrivals: &[(Key, usize, usize)],
        work: &mut WorkBudget,
    ) -> Result<(), OddsError> {
        let laid = || {
            arrivals.iter().map(|&(_, from, mines)| (self.states[from].fewest + mines, self.states[from].ways.len()))
        };
        let fewest = laid().map(|(fewest, _)| fewest).min().unwrap_or(0);
        let length = laid().map(|(fewest, length)| fewest + length).max().unwrap_or(0) - fewest;
        work.spend(length + 8 * arrivals.len())?;
        let to = self.states.len();
        let first = self.ways.len();
        self.ways.resize(first + length, 0.0);
        self.states.push(DpState { key: arrivals[0].0, fewest, ways: first..first + length });
        for &(_, from, mines) in arrivals {
            let transition = Transition { from, to, group, mines };
            let (factor, pairs) = self.carried_by(&transition);
            for (before, after) in pairs {
                self.ways[after] += factor * self.ways[before];
            }
            self.transitions.push(transition);
        }
        Ok(())
    }

    /// In how many ways a transition can be made, and which pairs of counts in `ways` it joins.
    fn carried_by(&self, transition: &Transition) -> (f64, impl Iterator<Item = (usize, usize)> + use<>) {
        let from = &self.states[transition.from];
        let to = &self.states[transition.to];
        let first = to.ways.start + from.fewest + transition.mines - to.fewest;
        (choose(self.groups[transition.group].squares.len(), transition.mines), from.ways.clone().zip(first..))
    }

    /// The fewest mines that the region can hold, and the ways for each number from there up.
    pub fn totals(&self) -> (usize, &[f64]) {
        let last = &self.states[self.states.len() - 1];
        (last.fewest, &self.ways[last.ways.clone()])
    }

    /// The backward pass: the weights of a square of each group, given a weight for each of [`RegionCount::totals`].
    pub fn mine_weights(&self, weights: &[f64]) -> Vec<MineWeights> {
        let mut onward = vec![0.0; self.ways.len() - weights.len()];
        onward.extend(weights);
        let mut mine_weights = vec![MineWeights::default(); self.groups.len()];
        for transition in self.transitions.iter().rev() {
            let (factor, pairs) = self.carried_by(transition);
            let mut through = 0.0;
            for (before, after) in pairs {
                onward[before] += factor * onward[after];
                through += factor * onward[after] * self.ways[before];
            }
            mine_weights[transition.group].mine += through * transition.mines as f64;
            mine_weights[transition.group].safe +=
                through * (self.groups[transition.group].squares.len() - transition.mines) as f64;
        }
        mine_weights
    }
}

/// Starts tracking the constraints that a group is the first to touch, and takes its squares off all that it touches.
fn track(
    tracked: &mut Vec<OpenConstraint>,
    touched: &[usize],
    squares: usize,
    constraints: &[Constraint],
) -> Result<(), OddsError> {
    for &constraint in touched {
        if let Some(known) = tracked.iter_mut().find(|known| known.constraint == constraint) {
            known.squares_left -= squares;
        } else {
            let is_free = |shift: &u32| tracked.iter().all(|other| other.shift != *shift);
            let shift = (0..Key::BITS).step_by(4).find(is_free).ok_or(OddsError::TooTangled)?;
            tracked.push(OpenConstraint {
                constraint,
                shift,
                squares_left: constraints[constraint].squares.len() - squares,
            });
        }
    }
    Ok(())
}

/// The key after laying `mines` in a group, unless one of its constraints can then no longer be met.
fn after(
    mut key: Key,
    mines: usize,
    tracked: &[OpenConstraint],
    touched: &[usize],
    constraints: &[Constraint],
) -> Option<Key> {
    for &OpenConstraint { constraint, shift, squares_left } in
        tracked.iter().filter(|tracked| touched.contains(&tracked.constraint))
    {
        let laid = (key >> shift & 15) as usize + mines;
        if !(laid..=laid + squares_left).contains(&constraints[constraint].mines) {
            return None;
        }
        key &= !(15 << shift);
        key |= (if squares_left > 0 { laid as Key } else { 0 }) << shift;
    }
    Some(key)
}
