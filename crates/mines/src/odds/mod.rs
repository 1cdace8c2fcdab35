//! The exact chance that each covered square is a mine.
//!
//! Regions that share no number are counted apart. Only the total of mines ties them together, and to
//! the squares that touch no number. That part is done in logarithms, since the counts are vast.

pub(super) mod constraints;
pub(super) mod count;

use super::View;
use constraints::{Constraint, Settled};
use count::{MineWeights, RegionCount};
use takeback_rules::grid::Point;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum OddsError {
    #[error("No layout of mines fits this position.")]
    Impossible,
    #[error("This position is too tangled for exact odds.")]
    TooTangled,
}

/// A budget in steps rather than in time, so that an answer is the same on any device.
pub(super) struct WorkBudget(pub usize);

impl WorkBudget {
    /// A step stores about eight bytes, so this also bounds the memory.
    pub const FOR_ONE_POSITION: Self = Self(3_000_000);

    pub fn spend(&mut self, steps: usize) -> Result<(), OddsError> {
        self.0 = self.0.checked_sub(steps).ok_or(OddsError::TooTangled)?;
        Ok(())
    }
}

/// The chance of a mine on every covered square of a [`View`].
///
/// ```
/// use takeback_mines::{View, odds::Odds};
/// let view = View::from_rows(1, &["1?", "??"])?;
/// let chance = Odds::of(&view)?.chance(&view, "b1".parse()?);
/// assert!((chance.unwrap() - 1.0 / 3.0).abs() < 1e-12);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Odds {
    /// Each square's chance of a mine, in reading order, and `None` where open. Only a certain square has 0 or 1.
    pub chances: Vec<Option<f64>>,
    /// The natural logarithm of the number of layouts that fit.
    pub log_layouts: f64,
    pub(super) constraints: Vec<Constraint>,
}

impl Odds {
    /// Counts every layout that fits the view.
    pub fn of(view: &View) -> Result<Self, OddsError> {
        Self::given(view, constraints::nothing_settled(view), (0..view.numbers.len()).collect(), &mut {
            WorkBudget::FOR_ONE_POSITION
        })
    }

    /// The chance that `point` is a mine, or `None` if it is open.
    pub fn chance(&self, view: &View, point: Point) -> Option<f64> {
        self.chances[view.size.index(point)]
    }

    /// The covered squares that are certainly safe, by their places in reading order.
    pub fn safe_squares(&self) -> impl Iterator<Item = usize> {
        (0..self.chances.len()).filter(|&square| self.chances[square] == Some(0.0))
    }

    /// Like [`Odds::of`], given what is already settled. `numbers` must hold every number beside an unsettled square.
    pub(super) fn given(
        view: &View,
        mut settled: Settled,
        numbers: Vec<usize>,
        work: &mut WorkBudget,
    ) -> Result<Self, OddsError> {
        let constraints = constraints::propagate(view, &mut settled, numbers)?;
        let counts = constraints::regions(&constraints)
            .into_iter()
            .map(|groups| RegionCount::new(groups, &constraints, work))
            .collect::<Result<Vec<_>, _>>()?;

        let placed = settled.iter().filter(|&&mine| mine == Some(true)).count()
            + counts.iter().map(|count| count.totals().0).sum::<usize>();
        let spare = view.mines.checked_sub(placed).ok_or(OddsError::Impossible)?;
        let touched: usize = counts.iter().flat_map(|count| &count.groups).map(|group| group.squares.len()).sum();
        let untouched = settled.iter().filter(|mine| mine.is_none()).count() - touched;
        let RegionWeights { by_region, elsewhere, log_layouts } = RegionWeights::new(&counts, spare, untouched, work)?;

        let mut chances: Vec<Option<f64>> = (view.numbers.iter().zip(&settled))
            .map(|(number, mine)| number.is_none().then(|| mine.map_or(elsewhere, |mine| u8::from(mine).into())))
            .collect();
        for (count, weights) in counts.iter().zip(&by_region) {
            for (group, split) in count.groups.iter().zip(count.mine_weights(weights)) {
                for &square in &group.squares {
                    chances[square] = Some(chance(split));
                }
            }
        }
        Ok(Self { chances, log_layouts, constraints })
    }
}

/// Rounding must not turn the nearly certain into the certain.
fn chance(MineWeights { mine, safe }: MineWeights) -> f64 {
    let share = mine / (mine + safe);
    if mine > 0.0 && safe > 0.0 { share.clamp(f64::MIN_POSITIVE, 1.0 - f64::EPSILON) } else { share }
}

const NEVER: f64 = f64::NEG_INFINITY;

fn log_sum(terms: impl Iterator<Item = f64> + Clone) -> f64 {
    let top = terms.clone().fold(NEVER, f64::max);
    if top == NEVER { NEVER } else { top + terms.map(|term| (term - top).exp()).sum::<f64>().ln() }
}

/// Exponentiates, without letting a possible case underflow to zero.
fn weight(log: f64) -> f64 {
    if log == NEVER { 0.0 } else { log.exp().max(1e-290) }
}

struct RegionWeights {
    /// For each total of each region: how much the rest of the board favours it.
    by_region: Vec<Vec<f64>>,
    /// The chance on a square that touches no number.
    elsewhere: f64,
    log_layouts: f64,
}

impl RegionWeights {
    /// `spare` mines are left when every region holds its fewest.
    fn new(counts: &[RegionCount], spare: usize, untouched: usize, work: &mut WorkBudget) -> Result<Self, OddsError> {
        let logs: Vec<Vec<f64>> =
            counts.iter().map(|count| count.totals().1.iter().map(|ways| ways.ln()).collect()).collect();
        // before[r][n]: the ways for the regions before r to hold n spare mines.
        let mut before = vec![vec![0.0]];
        for (region, own) in logs.iter().enumerate() {
            let earlier = &before[region];
            work.spend(earlier.len())?;
            let sum = |held: usize| {
                log_sum(
                    own.iter()
                        .enumerate()
                        .filter_map(|(here, ways)| Some(ways + earlier.get(held.checked_sub(here)?)?)),
                )
            };
            before.push((0..earlier.len() + own.len() - 1).map(sum).collect());
        }
        let all = &before[logs.len()];
        // rest[n]: the ways to lay the other mines, once n spare ones are laid.
        let mut rest = vec![NEVER; all.len()];
        let mut log_choose = 0.0;
        for outside in 0..=spare.min(untouched) {
            if let Some(ways) = rest.get_mut(spare - outside) {
                *ways = log_choose;
            }
            log_choose += ((untouched - outside) as f64 / (outside + 1) as f64).ln();
        }
        let whole = || all.iter().zip(&rest).map(|(inside, outside)| inside + outside);
        let log_layouts = log_sum(whole());
        if log_layouts == NEVER {
            return Err(OddsError::Impossible);
        }
        let mut elsewhere = MineWeights::default();
        for (held, log) in whole().enumerate().filter(|&(_, log)| log > NEVER) {
            elsewhere.mine += weight(log - log_layouts) * (spare - held) as f64;
            elsewhere.safe += weight(log - log_layouts) * (untouched - (spare - held)) as f64;
        }
        let mut by_region = vec![Vec::new(); logs.len()];
        for (region, own) in logs.iter().enumerate().rev() {
            let paired = |ways: &[f64], offset: usize| log_sum(ways.iter().zip(&rest[offset..]).map(|(a, b)| a + b));
            let favour = |here: usize| {
                if own[here] == NEVER { 0.0 } else { weight(paired(&before[region], here) - log_layouts) }
            };
            by_region[region] = (0..own.len()).map(favour).collect();
            rest = (0..before[region].len()).map(|held| paired(own, held)).collect();
        }
        Ok(Self { by_region, elsewhere: chance(elsewhere), log_layouts })
    }
}
