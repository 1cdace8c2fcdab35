//! The computer's side of k in a row: search, evaluation and proof.

mod balance;
pub mod board;
mod corrections;
pub mod evaluator;
mod fours;
mod level;
mod levels;
mod limits;
pub mod line;
pub mod network;
mod opening;
mod ordering;
mod roles;
mod root;
pub mod score;
mod search;
pub mod shape;
mod solver;
pub mod spot;
mod table;
mod tactics;
mod thought;
mod threads;
mod tuning;

pub use balance::{Aim, without_mirror_images};
use board::Board;
use evaluator::{Evaluator, ShapeCount};
pub use level::Level;
pub use limits::{Budget, Clock, Interrupt, Limits, system_clock};
use network::Network;
use root::Deepening;
pub use root::{Answer, Line, Question};
use search::{Experience, Search};
pub use solver::{Fours, Proof, Solver};
pub use table::Entry;
use table::Table;
use takeback_rules::row::Position;
pub use thought::{Slice, Thought};
pub use tuning::Margins;

/// The search, with what it remembers from move to move.
pub struct Engine {
    table: Table,
    experience: Experience,
    margins: Margins,
    /// One for each thread beside the first.
    helpers: Vec<Experience>,
    /// Made when first needed.
    solver: Option<Solver>,
    memory: usize,
    clock: Clock,
    interrupt: Option<Interrupt>,
}

impl Engine {
    /// Enough for some seconds a move.
    pub const USUAL_MEMORY: usize = 16 << 20;

    /// `memory` bounds the transposition table, in bytes. The solver may take half as much again.
    pub fn new(memory: usize, clock: Clock) -> Self {
        Self {
            table: Table::new(memory),
            experience: Experience::default(),
            margins: Margins::default(),
            helpers: Vec::new(),
            solver: None,
            memory,
            clock,
            interrupt: None,
        }
    }

    /// For tuning: later searches use these in place of the shipped ones.
    pub fn set_margins(&mut self, margins: Margins) {
        self.margins = margins;
    }

    /// Its searches and proofs end early while `interrupt` is raised.
    pub fn interruptible(memory: usize, clock: Clock, interrupt: Interrupt) -> Self {
        Self { interrupt: Some(interrupt), ..Self::new(memory, clock) }
    }

    pub fn budget(&self, limits: Limits) -> Budget {
        Budget::new(limits, self.clock).until(self.interrupt.clone())
    }

    pub fn clock(&self) -> Clock {
        self.clock
    }

    pub fn solver(&mut self) -> &mut Solver {
        self.solver.get_or_insert_with(|| Solver::new(self.memory / 2, self.clock).until(self.interrupt.clone()))
    }

    pub fn forget(&mut self) {
        self.table.clear();
        self.experience = Experience::default();
        self.helpers.fill_with(Experience::default);
    }

    /// Searches at full strength. `progress` hears of each depth as it is finished.
    pub fn search(&mut self, position: &Position, question: &Question, progress: &mut dyn FnMut(&Answer)) -> Answer {
        if position.rules().run() == 5 {
            self.search_on_threads(Network::shipped(), position, question, progress)
        } else {
            self.search_on_threads(&ShapeCount::default(), position, question, progress)
        }
    }

    /// Searches on one thread, with a given evaluator. Call [`Engine::forget`] between different ones.
    pub fn search_with(
        &mut self,
        evaluator: &impl Evaluator,
        position: &Position,
        question: &Question,
        progress: &mut dyn FnMut(&Answer),
    ) -> Answer {
        if position.is_over() {
            return Answer::default();
        }
        let budget = self.budget(question.limits);
        self.table.begin_search();
        Search::new(Board::new(position), &self.table, &mut self.experience, evaluator, self.margins, budget).deepen(
            &mut Deepening::default(),
            question,
            progress,
        )
    }
}
