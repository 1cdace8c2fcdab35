//! A puzzle run: as many puzzles as the player can solve in three minutes, each a little harder than the last.

#[cfg(test)]
mod tests;
mod view;

use super::{NEEDS, PuzzleMode, PuzzleStats, PuzzleStatus, link_of};
use crate::{
    app::{
        Context, Input, Lane, Mode, ModeAction, Switch,
        board_view::{BoardView, Mark},
        library::Needs,
        move_list::{MoveList, Navigation},
        notices::{Alert, ModeNotice, Sound},
        stones::{STONES, plain_board},
    },
    store::Settings,
    worker::{Job, Report},
};
use std::rc::Rc;
use takeback_coach::{Puzzle, Rating, next_puzzle};
use takeback_records::{
    game::{Achievement, Instant, Key, Stopwatch},
    link::{Fragment, PuzzleLink},
};
use takeback_rules::{
    history::NodeId,
    row::{Position, Rules, Setup},
    symmetry::Symmetry,
};

pub const ROUTE: &str = "puzzle-run";

const RUN_MILLISECONDS: u32 = 180_000;
/// Without a cost, guessing would pay.
const MISS_MILLISECONDS: u32 = 10_000;
/// How long a finished puzzle stays on the board.
const VERDICT_MILLISECONDS: u32 = 900;
const FIRST_RATING: u16 = 700;
const RATING_STEP: u16 = 40;

pub fn link() -> Fragment {
    Fragment::new(ROUTE)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum RunAction {
    Start,
    /// Gives up the puzzle on the board, at the cost of a miss.
    Skip,
}

impl ModeAction for RunAction {
    fn apply(&self, mode: &mut dyn Mode, context: &mut Context) -> Result<Option<Switch>, Alert> {
        if let Some(mode) = mode.downcast_mut::<RunMode>() {
            match self {
                Self::Start => mode.run = Run::start(context),
                Self::Skip => mode.solving().into_iter().for_each(|run| run.miss(context.instant)),
            }
        }
        Ok(None)
    }

    fn needs(&self) -> Needs {
        NEEDS
    }
}

#[derive(Debug, PartialEq, Eq)]
struct NoHints;

impl ModeNotice for NoHints {
    fn text(&self) -> String {
        t!("puzzle-run-no-hints")
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Phase {
    Solving,
    /// The puzzle is solved or missed, and the next comes at this time.
    Verdict {
        is_solved: bool,
        until: Instant,
    },
    Over,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct RunClock {
    stopwatch: Stopwatch,
    misses: u32,
}

impl RunClock {
    fn left(self, now: Instant) -> u32 {
        RUN_MILLISECONDS.saturating_sub(self.stopwatch.elapsed(now)).saturating_sub(self.misses * MISS_MILLISECONDS)
    }
}

#[derive(Clone)]
struct Run {
    /// Its `after_update` is never called, so it saves nothing and the rating stays as it is.
    puzzle: PuzzleMode,
    /// The collection's puzzles that have come up.
    seen: Vec<Puzzle>,
    phase: Phase,
    clock: RunClock,
    score: u16,
    /// The best score before this run.
    best: u32,
}

impl Run {
    fn start(context: &mut Context) -> Option<Self> {
        let best = PuzzleStats::of(context.library.achievements.as_ref()?).best_run;
        let mut seen = Vec::new();
        let puzzle = draw_puzzle(0, &mut seen, context)?;
        Some(Self { puzzle, seen, phase: Phase::Solving, clock: RunClock::default(), score: 0, best })
    }

    fn is_a_record(&self) -> bool {
        u32::from(self.score) > self.best
    }

    fn count_solved(&mut self, context: &mut Context) {
        self.score += 1;
        self.phase = Phase::Verdict { is_solved: true, until: context.instant.plus(VERDICT_MILLISECONDS) };
        // Saved at once, so that a run which is cut short still counts.
        if self.is_a_record() {
            let key = Key::of_text(&format!("puzzle run {}", self.score));
            context.library.save_achievement(key, Some(Achievement::PuzzleRun(self.score.into())));
        }
    }

    fn miss(&mut self, now: Instant) {
        self.clock.misses += 1;
        self.phase = Phase::Verdict { is_solved: false, until: now.plus(VERDICT_MILLISECONDS) };
        // There is no time to read a refutation.
        self.puzzle.overlay.preview = None;
    }

    fn update(&mut self, is_visible: bool, context: &mut Context) {
        let now = context.instant;
        match (self.phase, self.puzzle.status()) {
            (Phase::Over, _) => {}
            (Phase::Verdict { until, .. }, _) if now < until => {}
            _ if self.clock.left(now) == 0 => self.end(context),
            (Phase::Verdict { .. }, _) => match draw_puzzle(self.score, &mut self.seen, context) {
                Some(puzzle) => (self.puzzle, self.phase) = (puzzle, Phase::Solving),
                None => self.end(context),
            },
            (Phase::Solving, PuzzleStatus::Solved) => self.count_solved(context),
            (Phase::Solving, PuzzleStatus::Wrong(_)) => self.miss(now),
            (Phase::Solving, _) => {}
        }
        // Only the player's own time counts, so a slow device costs nothing.
        let is_to_move = self.phase == Phase::Solving && matches!(self.puzzle.status(), PuzzleStatus::ToMove(_));
        self.clock.stopwatch.set_running(is_to_move && is_visible, now);
    }

    fn end(&mut self, context: &mut Context) {
        self.phase = Phase::Over;
        context.notices.play_sound(if self.is_a_record() { Sound::Win } else { Sound::Loss });
    }
}

/// A puzzle for this score, turned or mirrored so that it is not known by sight, in a later run or when it is rated.
fn draw_puzzle(score: u16, seen: &mut Vec<Puzzle>, context: &mut Context) -> Option<PuzzleMode> {
    let puzzles = context.library.puzzles.as_ref()?;
    let rating = Rating { points: FIRST_RATING.saturating_add(score.saturating_mul(RATING_STEP)), attempts: 0 };
    let puzzle = &puzzles[next_puzzle(puzzles, rating, None, |puzzle| seen.contains(puzzle), context.rng.u64(..))?];
    let symmetry = *context.rng.choice(&Symmetry::ALL[1..])?;
    let moves: Vec<_> = puzzle.moves.iter().map(|&point| symmetry.apply(point, puzzle.rules.size())).collect();
    seen.push(puzzle.clone());
    let link = PuzzleLink { setup: Setup::of_moves(&moves), ..link_of(puzzle) };
    Some(PuzzleMode { margin: Some(puzzle.margin), ..PuzzleMode::from_link(link) })
}

#[derive(Clone, Default)]
pub struct RunMode {
    /// `None` until the player starts.
    run: Option<Run>,
}

impl RunMode {
    fn solving(&mut self) -> Option<&mut Run> {
        self.run.as_mut().filter(|run| run.phase == Phase::Solving)
    }
}

impl Mode for RunMode {
    /// A hurried tap that comes between two puzzles, or after the last, is no error.
    fn input(&mut self, input: Input, context: &mut Context) -> Result<(), Alert> {
        let to_move = self.solving().filter(|run| run.puzzle.check_can_move().is_ok());
        to_move.map_or(Ok(()), |run| run.puzzle.input(input, context))
    }

    fn navigate(&mut self, _navigation: Navigation, _context: &mut Context) {}

    fn hint(&mut self, _context: &mut Context) -> Result<(), Alert> {
        Err(Alert::Mode(Rc::new(NoHints)))
    }

    fn after_update(&mut self, is_visible: bool, context: &mut Context) {
        if let Some(run) = &mut self.run {
            run.update(is_visible, context);
        }
    }

    fn play_again(&self, _context: &mut Context) -> Option<Box<dyn Mode>> {
        Some(Box::new(Self::default()))
    }

    fn needs(&self) -> Needs {
        NEEDS
    }

    fn job(&self, lane: Lane, settings: &Settings) -> Option<Job> {
        self.run.as_ref().filter(|run| run.phase == Phase::Solving)?.puzzle.job(lane, settings)
    }

    fn on_report(&mut self, report: Report, context: &mut Context) -> Result<(), Alert> {
        self.solving().map_or(Ok(()), |run| run.puzzle.on_report(report, context))
    }

    fn cancel_job(&mut self, lane: Lane) {
        if let Some(run) = self.solving() {
            run.puzzle.cancel_job(lane);
        }
    }

    fn shown(&self) -> NodeId {
        self.run.as_ref().map_or(NodeId::START, |run| run.puzzle.shown())
    }

    fn board(&self, settings: &Settings) -> BoardView {
        let Some(Run { puzzle, phase, .. }) = &self.run else {
            return plain_board(&Position::new(Rules::GOMOKU), STONES);
        };
        let mut board = puzzle.board(settings);
        board.next = board.next.filter(|_| *phase == Phase::Solving);
        if matches!(puzzle.status(), PuzzleStatus::Wrong(_)) {
            board.mark(puzzle.position().last_move(), Mark::WrongTry);
        }
        board
    }

    fn move_list(&self) -> MoveList {
        MoveList::without_moves()
    }

    fn link(&self) -> Fragment {
        link()
    }
}
