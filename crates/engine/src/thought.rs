//! A search that is run a slice at a time, so that a web worker can hear messages between slices.
//!
//! Workers share no memory, so they split the moves. While the lead searches its favourite, its helpers search the
//! others. The lead adopts their results, and has little left to refute.

use super::{
    Answer, Budget, Engine, Entry, Limits, Question,
    board::Board,
    evaluator::{Evaluator, ShapeCount},
    network::Network,
    root::Deepening,
    search::Search,
};
use takeback_rules::{grid::Point, row::Position};

/// How long one slice of a [`Thought`] runs.
#[derive(Clone, Copy)]
pub struct Slice {
    /// After these it ends between two moves at the root, which loses nothing.
    pub usual: Limits,
    /// After this it ends wherever it is, and the next slice repeats some of the work.
    pub max_milliseconds: f64,
}

pub struct Thought {
    position: Position,
    question: Question,
    budget: Budget,
    so_far: Deepening,
    answer: Answer,
    /// A helper's results, until they are sent.
    outbox: Option<Vec<Entry>>,
}

impl Thought {
    pub fn answer(&self) -> &Answer {
        &self.answer
    }

    pub fn is_over(&self) -> bool {
        self.so_far.is_final || self.budget.is_out_of_time() || self.budget.left().nodes == 0
    }

    pub fn milliseconds_left(&self) -> f64 {
        self.budget.left().milliseconds
    }

    pub fn take_results(&mut self) -> Vec<Entry> {
        self.outbox.as_mut().map(std::mem::take).unwrap_or_default()
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    /// One helper's share of the moves other than the favourite. A move stays with its helper, which knows it.
    pub fn share_for(&self, helper: usize, helpers: usize) -> Vec<Point> {
        let is_theirs = |point: &Point| usize::from(point.x + point.y) % helpers == helper;
        let mut share: Vec<Point> = self.so_far.moves().skip(1).filter(is_theirs).collect();
        share.sort_by_key(|point| (point.y, point.x));
        share
    }
}

impl Engine {
    /// The question's limits bind all the slices together, and the time between them.
    pub fn begin_thought(&mut self, position: Position, question: Question) -> Thought {
        self.table.begin_search();
        let mut so_far = Deepening::default();
        so_far.is_final = position.is_over();
        let budget = self.budget(question.limits);
        Thought { position, question, budget, so_far, answer: Answer::default(), outbox: None }
    }

    /// A thought about [a share](Thought::share_for) of another's moves.
    pub fn begin_helping(&mut self, position: Position, among: Vec<Point>, limits: Limits) -> Thought {
        let question = Question { among, ..Question::best_lines(limits, 1) };
        Thought { outbox: Some(Vec::new()), ..self.begin_thought(position, question) }
    }

    pub fn think_on(&mut self, thought: &mut Thought, slice: Slice, progress: &mut dyn FnMut(&Answer)) {
        if thought.so_far.is_final {
            return;
        }
        if thought.position.rules().run() == 5 {
            self.think_with(Network::shipped(), thought, slice, progress);
        } else {
            self.think_with(&ShapeCount::default(), thought, slice, progress);
        }
    }

    pub fn adopt(&mut self, results: &[Entry]) {
        for &entry in results {
            self.table.adopt(entry);
        }
    }

    fn think_with(
        &mut self,
        evaluator: &impl Evaluator,
        thought: &mut Thought,
        slice: Slice,
        progress: &mut dyn FnMut(&Answer),
    ) {
        let left = thought.budget.left();
        let limits = Limits { milliseconds: left.milliseconds.min(slice.max_milliseconds), ..left };
        let (board, budget) = (Board::new(&thought.position), self.budget(limits).pausing_after(slice.usual));
        let mut search = Search::new(board, &self.table, &mut self.experience, evaluator, self.margins, budget);
        search.outbox = thought.outbox.take();
        let answer = search.deepen(&mut thought.so_far, &thought.question, progress);
        thought.outbox = search.outbox;
        thought.budget.count(answer.nodes);
        thought.answer = Answer { nodes: thought.budget.nodes(), ..answer };
    }
}
