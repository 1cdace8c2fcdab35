//! A search that runs a time slice at a time, so that a single-threaded caller can handle messages in between.
//!
//! Engines that share no memory can work together by root splitting. While the main search is on its best move, helpers
//! search the others. The main search imports their table entries, and has little left to refute.

use super::{
    Budget, Engine, Limits, PackedTtEntry, Question, SearchResult,
    board::Board,
    evaluator::{ClassicalEval, Evaluator},
    network::Network,
    root::RootState,
    search::Search,
};
use takeback_rules::{grid::Point, row::Position};

/// How long one slice of a [`ResumableSearch`] runs.
#[derive(Clone, Copy)]
pub struct TimeSlice {
    /// Once these limits are passed, the slice ends between two root moves, which loses no work.
    pub soft_limits: Limits,
    /// After this time the slice ends wherever it is, and the next one repeats some work.
    pub hard_milliseconds: f64,
}

/// A search that [`Engine::begin_search`] starts and [`Engine::resume`] continues.
pub struct ResumableSearch {
    position: Position,
    question: Question,
    budget: Budget,
    root_state: RootState,
    result: SearchResult,
    /// A helper's table entries, until they are taken.
    outbox: Option<Vec<PackedTtEntry>>,
}

impl ResumableSearch {
    /// The best result so far.
    pub fn result(&self) -> &SearchResult {
        &self.result
    }

    /// Whether the limits are spent, or more time would change nothing.
    pub fn is_over(&self) -> bool {
        self.root_state.is_final || self.budget.is_out_of_time() || self.budget.left().nodes == 0
    }

    pub fn milliseconds_left(&self) -> f64 {
        self.budget.left().milliseconds
    }

    /// The entries that a helper has found since the last call, for [`Engine::import_entries`].
    pub fn take_entries(&mut self) -> Vec<PackedTtEntry> {
        self.outbox.as_mut().map(std::mem::take).unwrap_or_default()
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    /// One helper's share of the root moves other than the best. A move always goes to the same helper, whose table
    /// knows it.
    pub fn moves_for_helper(&self, helper: usize, helpers: usize) -> Vec<Point> {
        let is_theirs = |point: &Point| usize::from(point.x + point.y) % helpers == helper;
        let mut share: Vec<Point> = self.root_state.moves().skip(1).filter(is_theirs).collect();
        share.sort_by_key(|point| (point.y, point.x));
        share
    }
}

impl Engine {
    /// Starts a search, in a game without gravity. The question's limits cover all its slices together, and the time between them.
    pub fn begin_search(&mut self, position: Position, question: Question) -> ResumableSearch {
        self.table.new_generation();
        let mut root_state = RootState::default();
        root_state.is_final = position.is_over();
        let budget = self.budget(question.limits);
        ResumableSearch { position, question, budget, root_state, result: SearchResult::default(), outbox: None }
    }

    /// Starts a helper's search of [its share](ResumableSearch::moves_for_helper) of the root moves.
    pub fn begin_helper_search(
        &mut self,
        position: Position,
        search_moves: Vec<Point>,
        limits: Limits,
    ) -> ResumableSearch {
        let question = Question { search_moves, ..Question::best_lines(limits, 1) };
        ResumableSearch { outbox: Some(Vec::new()), ..self.begin_search(position, question) }
    }

    /// Runs one slice. `progress` is called after each finished depth.
    pub fn resume(&mut self, search: &mut ResumableSearch, slice: TimeSlice, progress: &mut dyn FnMut(&SearchResult)) {
        if search.root_state.is_final {
            return;
        }
        if search.position.rules().run() == 5 {
            self.resume_with(Network::embedded(), search, slice, progress);
        } else {
            self.resume_with(&ClassicalEval::default(), search, slice, progress);
        }
    }

    /// Adds a helper's entries to the transposition table.
    pub fn import_entries(&mut self, entries: &[PackedTtEntry]) {
        for &entry in entries {
            self.table.import(entry);
        }
    }

    fn resume_with(
        &mut self,
        evaluator: &impl Evaluator,
        search: &mut ResumableSearch,
        slice: TimeSlice,
        progress: &mut dyn FnMut(&SearchResult),
    ) {
        let left = search.budget.left();
        let limits = Limits { milliseconds: left.milliseconds.min(slice.hard_milliseconds), ..left };
        let (board, budget) = (Board::new(&search.position), self.budget(limits).with_pause(slice.soft_limits));
        let mut running = Search::new(board, &self.table, &mut self.history, evaluator, self.params, budget);
        running.outbox = search.outbox.take();
        let result = running.iterative_deepening(&mut search.root_state, &search.question, progress);
        search.outbox = running.outbox;
        search.budget.count(result.nodes);
        search.result = SearchResult { nodes: search.budget.nodes(), ..result };
    }
}
