//! Workers that think together. The page's worker leads, and has helpers of its own.
//!
//! A busy worker hears nothing, so whatever a message may change is done a [`Slice`] at a time.

use super::Diagram;
use super::Job;
use super::JobFault;
use super::Report;
use super::Runner;
use serde::Deserialize;
use serde::Serialize;
use takeback_engine::Answer;
use takeback_engine::Clock;
use takeback_engine::Engine;
use takeback_engine::Entry;
use takeback_engine::Level;
use takeback_engine::Limits;
use takeback_engine::Question;
use takeback_engine::Slice;
use takeback_engine::Solver;
use takeback_engine::Thought;
use takeback_rules::grid::Point;
use takeback_rules::row::Move;
use takeback_rules::row::Position;

const SLICE: Slice = Slice { usual: Limits::milliseconds(10.0), max_milliseconds: f64::INFINITY };
/// The player's move must be heard soon, even if that wastes some work.
const PONDERING_SLICE: Slice = Slice { max_milliseconds: 100.0, ..SLICE };
/// A shorter thought would be over before a helper's results came.
const WORTH_HELP_MILLISECONDS: u32 = 200;
/// Thinking on the player's time stops by itself, to spare a phone's battery.
const PONDERING: Limits = Limits::milliseconds(10_000.0);

/// What a lead tells a helper. Each order ends the one before it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Order {
    Search { position: Diagram, among: Vec<Point>, milliseconds: f64 },
    Rest,
}

/// Where a lead's messages go.
pub trait Post {
    fn report(&mut self, report: Report);
    /// The helpers are numbered from zero. One that is not there yet should be started.
    fn order(&mut self, helper: usize, order: Order);
}

enum Doing {
    Nothing,
    Moving(Thought),
    Pondering(Thought),
}

pub struct Lead {
    runner: Runner,
    doing: Doing,
    /// The moves that each helper was last given.
    given: Vec<Vec<Point>>,
}

/// Whether the search alone decides the move. The solver settles a small board, and the rest have ways of their own.
fn is_worth_searching(position: &Position) -> bool {
    position.free_points() > Solver::FEW_POINTS
        && !(position.is_over() || position.is_empty() || position.is_in_opening())
        && !(position.follows_a_pass() || position.must_pass())
}

impl Lead {
    pub fn new(clock: Clock, helpers: usize) -> Self {
        Self { runner: Runner::new(clock), doing: Doing::Nothing, given: vec![Vec::new(); helpers] }
    }

    /// Does the job, or begins it. It takes the place of whatever was going on.
    pub fn hear(&mut self, job: &Job, post: &mut impl Post) {
        self.doing = self.begin(job).unwrap_or(Doing::Nothing);
        self.direct_helpers(post);
        if !self.is_busy() && !matches!(job, Job::Ponder(_)) {
            self.runner.run(job, &mut |report| post.report(report));
        }
    }

    /// Whether [`Lead::work`] should be called again, once the messages that wait have been heard.
    pub fn is_busy(&self) -> bool {
        !matches!(self.doing, Doing::Nothing)
    }

    pub fn work(&mut self, post: &mut impl Post) {
        match &mut self.doing {
            Doing::Nothing => {}
            Doing::Pondering(thought) => {
                self.runner.engine().think_on(thought, PONDERING_SLICE, &mut |_| ());
                if thought.is_over() {
                    self.doing = Doing::Nothing;
                }
            }
            Doing::Moving(thought) => {
                let report = |answer: &Answer, as_report: fn(Point) -> Report| {
                    answer.best_move().map_or(Report::Failed(JobFault::BadPosition), as_report)
                };
                self.runner
                    .engine()
                    .think_on(thought, SLICE, &mut |so_far| post.report(report(so_far, Report::BestSoFar)));
                if thought.is_over() {
                    post.report(report(thought.answer(), |best| Report::Move(Move::Place(best))));
                    self.doing = Doing::Nothing;
                }
            }
        }
        self.direct_helpers(post);
    }

    pub fn adopt(&mut self, results: &[Entry]) {
        self.runner.engine().adopt(results);
    }

    /// A helper that has just loaded has missed its orders.
    pub fn welcome(&mut self, helper: usize) {
        self.given[helper].clear();
    }

    fn begin(&mut self, job: &Job) -> Option<Doing> {
        match *job {
            Job::Ponder(Some(ref position)) => {
                let position = position.position_in_play().ok().filter(is_worth_searching)?;
                Some(Doing::Pondering(self.runner.engine().begin_thought(position, Question::best_lines(PONDERING, 1))))
            }
            Job::Think { ref position, level: Level::Master, milliseconds, seed }
                if milliseconds >= WORTH_HELP_MILLISECONDS && !self.given.is_empty() =>
            {
                let position = position.position_in_play().ok().filter(is_worth_searching)?;
                let engine = self.runner.engine();
                let question = engine.masters_question(&position, Limits::milliseconds(milliseconds.into()), seed);
                Some(Doing::Moving(engine.begin_thought(position, question)))
            }
            _ => None,
        }
    }

    fn direct_helpers(&mut self, post: &mut impl Post) {
        let thought = if let Doing::Moving(thought) = &self.doing { Some(thought) } else { None };
        let helpers = self.given.len();
        for (helper, given) in self.given.iter_mut().enumerate() {
            let share = thought.map_or(Vec::new(), |thought| thought.share_for(helper, helpers));
            if share == *given {
                continue;
            }
            let search = |thought: &Thought| Order::Search {
                position: thought.position().into(),
                among: share.clone(),
                milliseconds: thought.milliseconds_left(),
            };
            post.order(helper, thought.filter(|_| !share.is_empty()).map_or(Order::Rest, search));
            *given = share;
        }
    }
}

pub struct Helper {
    engine: Engine,
    thought: Option<Thought>,
}

impl Helper {
    pub fn new(clock: Clock) -> Self {
        Self { engine: Engine::new(Engine::USUAL_MEMORY / 2, clock), thought: None }
    }

    pub fn hear(&mut self, order: Order) {
        self.thought = match order {
            Order::Search { position, among, milliseconds } => (position.position().ok())
                .map(|position| self.engine.begin_helping(position, among, Limits::milliseconds(milliseconds))),
            Order::Rest => None,
        };
    }

    pub fn is_busy(&self) -> bool {
        self.thought.as_ref().is_some_and(|thought| !thought.is_over())
    }

    /// Gives the slice's results, for the lead.
    pub fn work(&mut self) -> Vec<Entry> {
        let Some(thought) = &mut self.thought else { return Vec::new() };
        self.engine.think_on(thought, SLICE, &mut |_| ());
        thought.take_results()
    }
}

#[cfg(test)]
mod tests;
