//! An engine for gomoku, renju, caro and four in a row, on any board up to 26x26 and any run.
//!
//! - [`Engine`] is an alpha-beta search with a small neural evaluation. It prunes, so its scores are only opinions.
//!   It plays at a [`Level`], with [`Engine::choose_move`], or analyses, with [`Engine::search`].
//! - [`Solver`] claims only what it proves: forced wins, and the result of a small board.
//!
//! The caller hands in the [`Clock`] and the random seeds, so the crate runs in WebAssembly too. The public modules
//! are for code that reads threats off the engine's own board, or trains its network.
//!
//! ```
//! use takeback_engine::{Engine, Limits, Question, system_clock};
//! use takeback_rules::row::{Position, Rules};
//! let position = Position::new(Rules::GOMOKU).place("h8".parse()?)?;
//! let mut engine = Engine::new(Engine::USUAL_MEMORY, system_clock);
//! let result = engine.search(&position, &Question::best_move(Limits::nodes(10_000)), &mut |_each_depth| ());
//! assert!(result.best_move().is_some());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod balanced_opening;
pub mod board;
mod choose;
mod corrections;
pub mod evaluator;
pub mod gravity;
mod level;
mod limits;
mod line;
mod lockless;
mod movegen;
pub mod network;
mod opening_rules;
mod ordering;
mod params;
mod ranking;
mod resumable;
mod root;
pub mod score;
mod search;
pub mod shape;
mod solver;
pub mod square;
mod threads;
mod tt;
mod vcf;

use board::Board;
use evaluator::{ClassicalEval, Evaluator};
pub use level::Level;
pub use limits::{Budget, Clock, Interrupt, Limits, system_clock};
use network::Network;
pub use params::SearchParams;
pub use ranking::{RankBy, without_mirror_images};
pub use resumable::{ResumableSearch, TimeSlice};
use root::RootState;
pub use root::{PvLine, Question, SearchResult};
use search::{Search, SearchHistory};
pub use solver::{Proof, ProofTreeError, Solver, VcfResult};
use takeback_rules::row::Position;
pub use tt::PackedTtEntry;
use tt::TranspositionTable;

/// The search, with the transposition table and the histories that it keeps from move to move.
pub struct Engine {
    table: TranspositionTable,
    history: SearchHistory,
    params: SearchParams,
    /// A history for each thread but the first.
    helpers: Vec<SearchHistory>,
    /// The solver is made when it is first needed, since its tables are large.
    solver: Option<Solver>,
    memory: usize,
    clock: Clock,
    interrupt: Option<Interrupt>,
}

impl Engine {
    /// A table size, in bytes, that suits a few seconds a move.
    pub const USUAL_MEMORY: usize = 16 << 20;

    /// `memory` bounds the transposition table, in bytes. The solver takes half as much again, and twice that for long proofs.
    pub fn new(memory: usize, clock: Clock) -> Self {
        Self {
            table: TranspositionTable::new(memory),
            history: SearchHistory::default(),
            params: SearchParams::default(),
            helpers: Vec::new(),
            solver: None,
            memory,
            clock,
            interrupt: None,
        }
    }

    /// Replaces the tuned parameters in later searches. The tuner calls this.
    pub fn set_params(&mut self, params: SearchParams) {
        self.params = params;
    }

    /// An engine whose searches and proofs end early while `interrupt` is raised.
    pub fn interruptible(memory: usize, clock: Clock, interrupt: Interrupt) -> Self {
        Self { interrupt: Some(interrupt), ..Self::new(memory, clock) }
    }

    /// Starts spending `limits` by this engine's clock and interrupt, for work that is made of several searches.
    pub fn budget(&self, limits: Limits) -> Budget {
        Budget::new(limits, self.clock).with_interrupt(self.interrupt.clone())
    }

    /// The clock that the engine was made with.
    pub fn clock(&self) -> Clock {
        self.clock
    }

    /// The engine's own solver, which keeps its proofs from call to call.
    pub fn solver(&mut self) -> &mut Solver {
        self.solver
            .get_or_insert_with(|| Solver::new(self.memory / 2, self.clock).with_interrupt(self.interrupt.clone()))
    }

    /// Empties the transposition table and the histories, as for a new game.
    pub fn clear(&mut self) {
        self.table.clear();
        self.history = SearchHistory::default();
        self.helpers.fill_with(SearchHistory::default);
    }

    /// Searches at full strength. `progress` is called after each finished depth.
    pub fn search(
        &mut self,
        position: &Position,
        question: &Question,
        progress: &mut dyn FnMut(&SearchResult),
    ) -> SearchResult {
        if position.has_gravity() && !position.is_over() {
            self.search_with_gravity(position, question, progress)
        } else if position.rules().run() == 5 {
            self.search_on_threads(Network::embedded(), position, question, progress)
        } else {
            self.search_on_threads(&ClassicalEval::default(), position, question, progress)
        }
    }

    /// Searches on one thread, with a given evaluator and no gravity. Call [`Engine::clear`] between different ones.
    pub fn search_with(
        &mut self,
        evaluator: &impl Evaluator,
        position: &Position,
        question: &Question,
        progress: &mut dyn FnMut(&SearchResult),
    ) -> SearchResult {
        if position.is_over() {
            return SearchResult::default();
        }
        let budget = self.budget(question.limits);
        self.table.new_generation();
        Search::new(Board::new(position), &self.table, &mut self.history, evaluator, self.params, budget)
            .iterative_deepening(&mut RootState::default(), question, progress)
    }
}
