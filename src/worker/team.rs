//! A parallel search. The page's main worker shares the root moves among helper workers of its own.
//!
//! A busy worker gets no messages, so whatever a message may change is done a [`Slice`] at a time.

use super::{Job, JobError, PositionData, Report, Runner};
use serde::{Deserialize, Serialize};
use takeback_engine::{
    Clock, Engine, Level, Limits, PackedTtEntry, Question, ResumableSearch, SearchResult, Solver, TimeSlice,
};
use takeback_rules::{
    grid::Point,
    row::{Move, Position},
};

const SLICE: TimeSlice = TimeSlice { soft_limits: Limits::milliseconds(10.0), hard_milliseconds: f64::INFINITY };
/// The player's move must be handled soon, even if that wastes some work.
const PONDERING_SLICE: TimeSlice = TimeSlice { hard_milliseconds: 100.0, ..SLICE };
/// A shorter search would be over before a helper's results came.
const WORTH_HELP_MILLISECONDS: u32 = 200;
/// Thinking on the player's time stops by itself, to spare a phone's battery.
const PONDERING: Limits = Limits::milliseconds(10_000.0);

/// What the main worker tells a helper. Each command ends the one before it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum HelperCommand {
    Search { position: PositionData, among: Vec<Point>, milliseconds: f64 },
    Stop,
}

/// Where the main worker's messages go.
pub trait Outbox {
    fn report(&mut self, report: Report);
    /// The helpers are numbered from zero. A helper that does not run yet should be started.
    fn command(&mut self, helper: usize, command: HelperCommand);
}

enum Activity {
    Idle,
    ChoosingMove(ResumableSearch),
    Pondering(ResumableSearch),
}

pub struct MainWorker {
    runner: Runner,
    activity: Activity,
    /// The moves that each helper was last given.
    assigned: Vec<Vec<Point>>,
}

/// Whether the search alone decides the move. The solver settles a small board, and openings, passes and gravity
/// have code of their own.
fn is_worth_searching(position: &Position) -> bool {
    position.free_points() > Solver::ENDGAME_POINTS
        && !position.has_gravity()
        && !(position.is_over() || position.is_empty() || position.is_in_opening())
        && !(position.follows_a_pass() || position.must_pass())
}

impl MainWorker {
    pub fn new(clock: Clock, helpers: usize) -> Self {
        Self { runner: Runner::new(clock), activity: Activity::Idle, assigned: vec![Vec::new(); helpers] }
    }

    /// Does the job, or begins it. The job replaces whatever was going on.
    pub fn on_job(&mut self, job: &Job, outbox: &mut impl Outbox) {
        self.activity = self.begin(job).unwrap_or(Activity::Idle);
        self.assign_helpers(outbox);
        if !self.is_busy() && !matches!(job, Job::Ponder(_)) {
            self.runner.run(job, &mut |report| outbox.report(report));
        }
    }

    /// Whether [`MainWorker::work`] should be called again, once the messages that wait have been handled.
    pub fn is_busy(&self) -> bool {
        !matches!(self.activity, Activity::Idle)
    }

    pub fn work(&mut self, outbox: &mut impl Outbox) {
        match &mut self.activity {
            Activity::Idle => {}
            Activity::Pondering(search) => {
                self.runner.engine().resume(search, PONDERING_SLICE, &mut |_| ());
                if search.is_over() {
                    self.activity = Activity::Idle;
                }
            }
            Activity::ChoosingMove(search) => {
                let report = |result: &SearchResult, as_report: fn(Point) -> Report| {
                    result.best_move().map_or(Report::Failed(JobError::BadPosition), as_report)
                };
                self.runner
                    .engine()
                    .resume(search, SLICE, &mut |so_far| outbox.report(report(so_far, Report::BestSoFar)));
                if search.is_over() {
                    outbox.report(report(search.result(), |best| Report::Move(Move::Place(best))));
                    self.activity = Activity::Idle;
                }
            }
        }
        self.assign_helpers(outbox);
    }

    pub fn adopt(&mut self, results: &[PackedTtEntry]) {
        self.runner.engine().import_entries(results);
    }

    /// A helper that has just loaded has missed its commands.
    pub fn on_helper_ready(&mut self, helper: usize) {
        self.assigned[helper].clear();
    }

    fn begin(&mut self, job: &Job) -> Option<Activity> {
        match *job {
            Job::Ponder(Some(ref position)) => {
                let position = position.position_in_play().ok().filter(is_worth_searching)?;
                Some(Activity::Pondering(
                    self.runner.engine().begin_search(position, Question::best_lines(PONDERING, 1)),
                ))
            }
            Job::ChooseMove { ref position, level: Level::Master, milliseconds, seed }
                if milliseconds >= WORTH_HELP_MILLISECONDS && !self.assigned.is_empty() =>
            {
                let position = position.position_in_play().ok().filter(is_worth_searching)?;
                let engine = self.runner.engine();
                let question = engine.master_question(&position, Limits::milliseconds(milliseconds.into()), seed);
                Some(Activity::ChoosingMove(engine.begin_search(position, question)))
            }
            _ => None,
        }
    }

    fn assign_helpers(&mut self, outbox: &mut impl Outbox) {
        let search = if let Activity::ChoosingMove(search) = &self.activity { Some(search) } else { None };
        let helpers = self.assigned.len();
        for (helper, assigned) in self.assigned.iter_mut().enumerate() {
            let share = search.map_or(Vec::new(), |search| search.moves_for_helper(helper, helpers));
            if share == *assigned {
                continue;
            }
            let command = |search: &ResumableSearch| HelperCommand::Search {
                position: search.position().into(),
                among: share.clone(),
                milliseconds: search.milliseconds_left(),
            };
            outbox.command(helper, search.filter(|_| !share.is_empty()).map_or(HelperCommand::Stop, command));
            *assigned = share;
        }
    }
}

pub struct HelperWorker {
    engine: Engine,
    search: Option<ResumableSearch>,
}

impl HelperWorker {
    pub fn new(clock: Clock) -> Self {
        Self { engine: Engine::new(Engine::USUAL_MEMORY / 2, clock), search: None }
    }

    pub fn on_command(&mut self, command: HelperCommand) {
        self.search = match command {
            HelperCommand::Search { position, among, milliseconds } => (position.position().ok())
                .map(|position| self.engine.begin_helper_search(position, among, Limits::milliseconds(milliseconds))),
            HelperCommand::Stop => None,
        };
    }

    pub fn is_busy(&self) -> bool {
        self.search.as_ref().is_some_and(|search| !search.is_over())
    }

    /// Gives the slice's results, for the main worker.
    pub fn work(&mut self) -> Vec<PackedTtEntry> {
        let Some(search) = &mut self.search else { return Vec::new() };
        self.engine.resume(search, SLICE, &mut |_| ());
        search.take_entries()
    }
}

#[cfg(test)]
mod tests;
