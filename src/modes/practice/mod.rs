//! Practice of Minesweeper's patterns: a round of positions, each with a safe square to find against the clock.

mod kind;
mod skills;
#[cfg(test)]
mod tests;
pub mod text;
pub mod view;

use crate::{
    app::{
        Context, Hold, Input, Lane, Mode, ModeAction, Switch,
        board_view::{BoardView, Content, Mark, SquareView, Surface},
        library::Needs,
        notices::{Alert, Sound},
        timeline::{Navigation, Timeline},
    },
    store::Settings,
    worker::{Job, Report},
};
pub use kind::{Kind, link};
pub use skills::{Tries, next_pattern};
use std::rc::Rc;
use takeback_mines::{
    Refusal,
    pattern::{Pattern, PracticePosition},
};
use takeback_records::{
    game::{MinesStats, PatternTime, Stopwatch},
    link::Fragment,
};
use takeback_rules::{grid::Point, history::NodeId};

pub const ROUND: usize = 10;
/// Nobody reads a position this fast, so a click by then was meant for the one before.
const SLIP_MILLISECONDS: u32 = 300;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PracticeAction {
    /// Starts a round, or leaves a position whose answer is shown.
    GoOn,
}

impl ModeAction for PracticeAction {
    fn apply(&self, mode: &mut dyn Mode, context: &mut Context) -> Result<Option<Switch>, Alert> {
        if let Some(mode) = mode.downcast_mut::<PracticeMode>() {
            mode.update(*self, context)?;
        }
        Ok(None)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Ready,
    Dealing {
        pattern: Pattern,
        seed: u64,
    },
    Looking,
    /// The answer is on the board, after a wrong square or a hint.
    Missed(Option<Point>),
    RoundOver,
}

#[derive(Clone)]
pub struct PracticeMode {
    /// With `None`, the patterns are mixed.
    pub focus: Option<Pattern>,
    pub stage: Stage,
    /// It stays on the board until the next one comes.
    pub spot: Option<Rc<PracticePosition>>,
    /// The player may add their own, to think with.
    flags: Vec<Point>,
    pub stopwatch: Stopwatch,
    pub round: Tries,
}

impl PracticeMode {
    pub fn new(focus: Option<Pattern>) -> Self {
        let stopwatch = Stopwatch::default();
        Self { focus, stage: Stage::Ready, spot: None, flags: Vec::new(), stopwatch, round: Tries::default() }
    }

    pub fn update(&mut self, PracticeAction::GoOn: PracticeAction, context: &mut Context) -> Result<(), Alert> {
        match self.stage {
            Stage::Ready => self.ask_for_the_next(context),
            Stage::Missed(_) => self.go_on(context),
            Stage::Dealing { .. } | Stage::Looking | Stage::RoundOver => {}
        }
        Ok(())
    }

    pub fn mines_left(&self) -> isize {
        PracticePosition::MINES as isize - self.flags.len() as isize
    }

    fn ask_for_the_next(&mut self, context: &mut Context) {
        let achievements = context.library.achievements.clone().unwrap_or_default();
        let pattern = self.focus.unwrap_or_else(|| next_pattern(&achievements, context.rng));
        self.stage = Stage::Dealing { pattern, seed: context.rng.u64(..) };
    }

    fn count(&mut self, milliseconds: Option<u32>, context: &mut Context) {
        let Some(spot) = &self.spot else { return };
        let spotted = PatternTime { at: context.now, pattern: spot.deduction.pattern, milliseconds };
        context.library.keep(MinesStats::PatternTime(spotted));
        self.round.0.push(spotted);
    }

    fn miss(&mut self, tried: Option<Point>, context: &mut Context) {
        self.count(None, context);
        self.stage = Stage::Missed(tried);
    }

    fn go_on(&mut self, context: &mut Context) {
        if self.round.count() < ROUND {
            self.ask_for_the_next(context);
        } else {
            self.stage = Stage::RoundOver;
            context.notices.sound(Sound::Win);
        }
    }

    /// Only a square that is certainly safe is right. A lucky guess is not.
    fn open(&mut self, point: Point, spot: &PracticePosition, context: &mut Context) -> Result<(), Refusal> {
        let milliseconds = self.stopwatch.elapsed(context.now);
        if spot.view.number(point).is_some() {
            return Err(Refusal::Open(point));
        }
        if self.flags.contains(&point) {
            return Err(Refusal::Flagged(point));
        }
        if milliseconds < SLIP_MILLISECONDS {
            return Ok(());
        }
        if spot.safe.contains(&point) {
            context.notices.sound(Sound::Open);
            self.count(Some(milliseconds), context);
            self.go_on(context);
        } else {
            context.notices.sound(Sound::Loss);
            self.miss(Some(point), context);
        }
        Ok(())
    }

    fn toggle_flag(&mut self, point: Point, spot: &PracticePosition) {
        if self.flags.contains(&point) {
            self.flags.retain(|&flag| flag != point);
        } else if spot.view.number(point).is_none() {
            self.flags.push(point);
        }
    }
}

impl Mode for PracticeMode {
    fn input(&mut self, input: Input, context: &mut Context) -> Result<(), Alert> {
        if self.stage == Stage::Ready && matches!(input, Input::Click(_) | Input::Tap(_)) {
            self.ask_for_the_next(context);
        }
        let Some(spot) = self.spot.clone().filter(|_| self.stage == Stage::Looking) else { return Ok(()) };
        match input {
            // As in a game, a click that does nothing gets no message.
            Input::Click(point) | Input::Tap(point) if PracticePosition::SIZE.contains(point) => {
                drop(self.open(point, &spot, context))
            }
            Input::Typed(text) => self.open(PracticePosition::SIZE.read_typed(&text)?, &spot, context)?,
            Input::RightClick(point) | Input::Hold(point, Hold::Begun | Hold::Abandoned)
                if PracticePosition::SIZE.contains(point) =>
            {
                self.toggle_flag(point, &spot);
            }
            _ => {}
        }
        Ok(())
    }

    fn navigate(&mut self, _navigation: Navigation, _context: &mut Context) {}

    fn hint(&mut self, context: &mut Context) -> Result<(), Alert> {
        if self.stage == Stage::Looking {
            self.miss(None, context);
        }
        Ok(())
    }

    fn after_update(&mut self, is_visible: bool, context: &mut Context) {
        let now = context.now;
        self.stopwatch.set_running(is_visible && self.stage == Stage::Looking, now);
    }

    fn job(&self, lane: Lane, _settings: &Settings) -> Option<Job> {
        match (lane, self.stage) {
            (Lane::Play, Stage::Dealing { pattern, seed }) => Some(Job::DealPattern { pattern, seed }),
            _ => None,
        }
    }

    fn on_report(&mut self, report: Report, _context: &mut Context) -> Result<(), Alert> {
        if let Report::PatternDealt(spot) = report {
            self.flags.clone_from(&spot.flags);
            self.spot = Some(spot);
            self.stopwatch = Stopwatch::default();
            self.stage = Stage::Looking;
        }
        Ok(())
    }

    fn cancel_job(&mut self, _lane: Lane) {
        self.stage = Stage::Ready;
    }

    fn play_again(&self, context: &mut Context) -> Option<Box<dyn Mode>> {
        let mut next = Self::new(self.focus);
        next.ask_for_the_next(context);
        Some(Box::new(next))
    }

    fn shown(&self) -> NodeId {
        NodeId::START
    }

    fn board(&self, _settings: &Settings) -> BoardView {
        let face = |point| {
            SquareView::from(match self.spot.as_ref().and_then(|spot| spot.view.number(point)) {
                Some(number) => Content::Number(number),
                None if self.flags.contains(&point) => Content::Flag,
                None => Content::Covered,
            })
        };
        let mut board =
            BoardView::new(PracticePosition::SIZE, Surface::Tiles, PracticePosition::SIZE.points().map(face).collect());
        if let (Stage::Missed(tried), Some(spot)) = (self.stage, &self.spot) {
            board.mark(spot.deduction.numbers.iter().copied(), Mark::Basis);
            board.mark(spot.deduction.safe.iter().copied(), Mark::Advised);
            board.mark(spot.deduction.mines.iter().copied(), Mark::ProvedMine);
            board.mark(tried, Mark::WrongTry);
        }
        board
    }

    fn timeline(&self) -> Timeline {
        Timeline::without_moves()
    }

    fn link(&self) -> Fragment {
        link(self.focus)
    }

    fn needs(&self) -> Needs {
        Needs::ACHIEVEMENTS
    }
}
