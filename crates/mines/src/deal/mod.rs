//! Lays the mines around a first click.

mod solver;

use super::{Deal, Difficulty, Field, Layout};
use fastrand::Rng;
use solver::{CellState, LogicSolver};
use takeback_rules::grid::{Point, Size};

/// How many random layouts are tried before one is repaired. The limit is a count, so that a seed always reproduces.
const UNBIASED_ATTEMPTS: usize = 32;
/// How many squares repairing may look at before it gives up: a few seconds' worth.
const REPAIR_STEPS: usize = 150_000_000;
/// The dealer concludes that a field has no harder boards once this many squares' worth have turned out too easy.
const TOO_EASY_SQUARES: usize = 1_000_000;
/// Exact odds are slow, so a layout under repair may use them only this many times in one solve.
const MAX_HARD_STEPS: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DealError {
    #[error("{0} is outside the {1} board.")]
    Outside(Point, Size),
    #[error("No board with {0} mines that needs no guess was found. Try fewer mines, or another deal.")]
    NotFound(usize),
}

/// A layout that keeps the promise of the field's deal for a first click on `start`.
pub fn deal(field: Field, start: Point, seed: u64) -> Result<Layout, DealError> {
    deal_within(field, start, seed, REPAIR_STEPS)
}

/// The same layout as [`deal`]'s, if it can be had in a few milliseconds.
pub fn deal_quickly(field: Field, start: Point, seed: u64) -> Option<Layout> {
    const STEPS: usize = 200_000;
    (field.size().area() <= Field::EXPERT.size().area()).then(|| deal_within(field, start, seed, STEPS).ok())?
}

fn deal_within(field: Field, start: Point, seed: u64, steps_left: usize) -> Result<Layout, DealError> {
    let size = field.size();
    if !size.contains(start) {
        return Err(DealError::Outside(start, size));
    }
    let solver = LogicSolver::new(size, field.mines(), field.difficulty().unwrap_or(Difficulty::Hard));
    let start = solver.cell_of(start);
    let is_kept_clear =
        |cell: usize| cell == start || (field.deal() != Deal::Safe && solver.around(start).contains(&cell));
    let places = solver.squares.iter().copied().filter(|&cell| !is_kept_clear(cell)).collect();
    let mut dealer = Dealer { solver, places, field, start, rng: Rng::with_seed(seed), steps_left, hard_steps: 0 };
    if field.deal() == Deal::NoGuess {
        dealer.deal_without_guesses().ok_or(DealError::NotFound(field.mines()))?;
    } else {
        dealer.shuffle();
    }
    Layout::new(size, |point| dealer.solver.mined[dealer.solver.cell_of(point)])
        .map_err(|_| DealError::NotFound(field.mines()))
}

struct Dealer {
    solver: LogicSolver,
    /// The cells where a mine may lie.
    places: Vec<usize>,
    field: Field,
    start: usize,
    rng: Rng,
    steps_left: usize,
    /// How many times this solve has used exact odds.
    hard_steps: usize,
}

impl Dealer {
    /// Draws the same numbers on 32-bit and 64-bit machines.
    fn below(&mut self, limit: usize) -> usize {
        self.rng.u32(..limit as u32) as usize
    }

    fn shuffle(&mut self) {
        for laid in 0..self.field.mines() {
            let drawn = laid + self.below(self.places.len() - laid);
            self.places.swap(laid, drawn);
        }
        self.solver.begin(&self.places[..self.field.mines()], self.start);
        self.hard_steps = 0;
    }

    fn deal_without_guesses(&mut self) -> Option<()> {
        for _ in 0..self.unbiased_attempts() {
            self.shuffle();
            if self.solver.clears() && self.is_hard_enough() {
                return Some(());
            }
        }
        if self.field.size().width.min(self.field.size().height) == 2 {
            return self.lay_two_wide();
        }
        for _ in 0..TOO_EASY_SQUARES / self.field.size().area() {
            self.repair_until_it_clears()?;
            if self.is_hard_enough() {
                return Some(());
            }
            self.shuffle();
        }
        None
    }

    /// The chance that logic clears a random layout falls with the area times the fourth power of the density. Past 2,
    /// all the attempts together would seldom find one.
    fn unbiased_attempts(&self) -> usize {
        let [mines, area] = [self.field.mines(), self.field.size().area()].map(|count| count as u64);
        if mines.pow(4) > 2 * area.pow(3) { 1 } else { UNBIASED_ATTEMPTS }
    }

    fn is_hard_enough(&self) -> bool {
        self.field.difficulty().is_none_or(|wanted| self.solver.needed == wanted)
    }

    /// On a board two wide, two squares abreast touch the same numbers, so a mine in only one is a 50/50. Two mines
    /// abreast are a wall that no number sees through. So the mines must fill the ends of the board, in pairs.
    fn lay_two_wide(&mut self) -> Option<()> {
        let size = self.field.size();
        let along = |point: &Point| if size.width == 2 { point.y } else { point.x };
        let mut points: Vec<Point> = size.points().collect();
        points.sort_by_key(along);
        let cells: Vec<usize> = points.into_iter().map(|point| self.solver.cell_of(point)).collect();
        let room =
            |end: &mut dyn Iterator<Item = &usize>| end.take_while(|cell| self.places.contains(cell)).count() / 2;
        let (room_before, room_after) = (room(&mut cells.iter()), room(&mut cells.iter().rev()));

        let pairs = Some(self.field.mines()).filter(|mines| mines % 2 == 0)? / 2;
        let least_before = pairs.saturating_sub(room_after);
        let before = least_before + self.below(pairs.min(room_before).checked_sub(least_before)? + 1);
        let mines = [&cells[..2 * before], &cells[cells.len() - 2 * (pairs - before)..]].concat();
        self.solver.begin(&mines, self.start);
        (self.solver.clears() && self.is_hard_enough()).then_some(())
    }

    /// A repair changes numbers that earlier steps relied on, so a layout is proved only by a solve with no repair.
    fn repair_until_it_clears(&mut self) -> Option<()> {
        loop {
            let mut goes_on = true;
            while goes_on && !self.solves_to_the_end() {
                goes_on = self.repair()?;
            }
            self.steps_left = self.steps_left.checked_sub(8 * self.places.len() + 200)?;
            let mines: Vec<usize> = self.places.iter().copied().filter(|&cell| self.solver.mined[cell]).collect();
            self.solver.begin(&mines, self.start);
            self.hard_steps = 0;
            if self.solves_to_the_end() {
                return Some(());
            }
        }
    }

    /// Solves by one or two numbers at a time, and a few times by exact odds if a hard board is wanted.
    fn solves_to_the_end(&mut self) -> bool {
        while !self.solver.clears_simply() {
            if self.field.difficulty() != Some(Difficulty::Hard) || self.hard_steps == MAX_HARD_STEPS {
                return false;
            }
            self.steps_left = self.steps_left.saturating_sub(8 * self.places.len() + 2000);
            if !self.solver.open_by_exact_odds() {
                return false;
            }
            self.hard_steps += 1;
        }
        true
    }

    /// A random one of `places` that passes the test.
    fn pick(&mut self, test: impl Fn(&LogicSolver, usize) -> bool) -> Option<usize> {
        const RANDOM_TRIES: usize = 48;
        for _ in 0..RANDOM_TRIES {
            let at = self.below(self.places.len());
            if test(&self.solver, self.places[at]) {
                return Some(self.places[at]);
            }
        }
        self.steps_left = self.steps_left.saturating_sub(self.places.len());
        let passing: Vec<usize> = self.places.iter().copied().filter(|&cell| test(&self.solver, cell)).collect();
        (!passing.is_empty()).then(|| passing[self.below(passing.len())])
    }

    /// Moves one mine where the solver is stuck. Returns whether the solver can go on without starting again.
    fn repair(&mut self) -> Option<bool> {
        self.steps_left = self.steps_left.checked_sub(100)?;
        let is_unknown = |solver: &LogicSolver, cell: usize| solver.cells[cell].state == CellState::Unknown;
        let is_frontier = |solver: &LogicSolver, cell| {
            is_unknown(solver, cell) && solver.around(cell).into_iter().any(|near| solver.is_clue(near))
        };
        // With no frontier, what is left is walled in by mines, and the wall must open.
        let is_wall = |solver: &LogicSolver, cell: usize| {
            solver.cells[cell].state == CellState::KnownMine && solver.cells[cell].unknown != 0
        };
        let stuck = self.pick(is_frontier).or_else(|| self.pick(is_wall))?;
        let differs = |solver: &LogicSolver, cell: usize| solver.mined[cell] != solver.mined[stuck];
        let unseen = |solver: &LogicSolver, cell| {
            differs(solver, cell) && is_unknown(solver, cell) && !is_frontier(solver, cell)
        };
        let hidden = if is_unknown(&self.solver, stuck) { self.pick(unseen) } else { None };
        let Some(partner) = hidden.or_else(|| self.pick(differs)) else { return Some(false) };
        let goes_on = is_unknown(&self.solver, stuck) && is_unknown(&self.solver, partner);
        for cell in [stuck, partner] {
            if goes_on { self.solver.flip(cell) } else { self.solver.mined[cell] = !self.solver.mined[cell] }
        }
        Some(goes_on)
    }
}
