//! Practice of Minesweeper's patterns: a round of positions, each with a safe square to find against the clock.

mod factory;
mod skills;
#[cfg(test)]
mod tests;
mod text;
mod view;

pub use factory::{Factory, link};
pub use skills::next_pattern;

use crate::{
    app::{
        Context, Hold, Input, Lane, Mode, ModeAction, Switch,
        board_view::{BoardView, Mark, SquareContent, SquareView, Surface},
        library::Needs,
        move_list::{MoveList, Navigation},
        notices::{Alert, Sound},
    },
    store::Settings,
    worker::{Job, Report},
};
use skills::Attempts;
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

const ROUND_LENGTH: usize = 10;
/// Nobody reads a position this fast, so a click by then was meant for the one before.
const SLIP_MILLISECONDS: u32 = 300;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum PracticeAction {
    /// Starts a round, or leaves a position whose answer is shown.
    Continue,
}

impl ModeAction for PracticeAction {
    fn apply(&self, mode: &mut dyn Mode, context: &mut Context) -> Result<Option<Switch>, Alert> {
        if let Some(mode) = mode.downcast_mut::<PracticeMode>() {
            mode.on_continue(context);
        }
        Ok(None)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum PracticeStage {
    Ready,
    Dealing {
        pattern: Pattern,
        seed: u64,
    },
    Solving,
    /// The answer is on the board, after a wrong square or a hint.
    Missed(Option<Point>),
    RoundOver,
}

#[derive(Clone)]
struct PracticeMode {
    /// With `None`, the patterns are mixed.
    focus: Option<Pattern>,
    stage: PracticeStage,
    /// The position stays on the board until the next one is dealt.
    position: Option<Rc<PracticePosition>>,
    /// The position's flags, and any that the player has added to think with.
    flags: Vec<Point>,
    stopwatch: Stopwatch,
    round: Attempts,
}

impl PracticeMode {
    fn new(focus: Option<Pattern>) -> Self {
        let stopwatch = Stopwatch::default();
        Self {
            focus,
            stage: PracticeStage::Ready,
            position: None,
            flags: Vec::new(),
            stopwatch,
            round: Attempts::default(),
        }
    }

    fn on_continue(&mut self, context: &mut Context) {
        match self.stage {
            PracticeStage::Ready => self.deal_next(context),
            PracticeStage::Missed(_) => self.advance(context),
            PracticeStage::Dealing { .. } | PracticeStage::Solving | PracticeStage::RoundOver => {}
        }
    }

    fn mines_left(&self) -> isize {
        PracticePosition::MINES as isize - self.flags.len() as isize
    }

    fn deal_next(&mut self, context: &mut Context) {
        let achievements = context.library.achievements.clone().unwrap_or_default();
        let pattern = self.focus.unwrap_or_else(|| next_pattern(&achievements, context.rng));
        self.stage = PracticeStage::Dealing { pattern, seed: context.rng.u64(..) };
    }

    fn record_attempt(&mut self, milliseconds: Option<u32>, context: &mut Context) {
        let Some(position) = &self.position else { return };
        let attempt = PatternTime { at: context.now, pattern: position.deduction.pattern, milliseconds };
        context.library.save_stats(MinesStats::PatternTime(attempt));
        self.round.0.push(attempt);
    }

    fn miss(&mut self, tried: Option<Point>, context: &mut Context) {
        self.record_attempt(None, context);
        self.stage = PracticeStage::Missed(tried);
    }

    fn advance(&mut self, context: &mut Context) {
        if self.round.count() < ROUND_LENGTH {
            self.deal_next(context);
        } else {
            self.stage = PracticeStage::RoundOver;
            context.notices.play_sound(Sound::Win);
        }
    }

    /// Only a square that is certainly safe is right. A lucky guess is not.
    fn open(&mut self, point: Point, position: &PracticePosition, context: &mut Context) -> Result<(), Refusal> {
        let milliseconds = self.stopwatch.elapsed(context.instant);
        if position.view.number(point).is_some() {
            return Err(Refusal::Open(point));
        }
        if self.flags.contains(&point) {
            return Err(Refusal::Flagged(point));
        }
        if milliseconds < SLIP_MILLISECONDS {
            return Ok(());
        }
        if position.safe.contains(&point) {
            context.notices.play_sound(Sound::Open);
            self.record_attempt(Some(milliseconds), context);
            self.advance(context);
        } else {
            context.notices.play_sound(Sound::Loss);
            self.miss(Some(point), context);
        }
        Ok(())
    }

    fn toggle_flag(&mut self, point: Point, position: &PracticePosition) {
        if self.flags.contains(&point) {
            self.flags.retain(|&flag| flag != point);
        } else if position.view.number(point).is_none() {
            self.flags.push(point);
        }
    }
}

impl Mode for PracticeMode {
    fn input(&mut self, input: Input, context: &mut Context) -> Result<(), Alert> {
        if self.stage == PracticeStage::Ready && matches!(input, Input::Click(_) | Input::Tap(_)) {
            self.deal_next(context);
        }
        let Some(position) = self.position.clone().filter(|_| self.stage == PracticeStage::Solving) else {
            return Ok(());
        };
        match input {
            // As in a game, a click that does nothing gets no message.
            Input::Click(point) | Input::Tap(point) if PracticePosition::SIZE.contains(point) => {
                drop(self.open(point, &position, context))
            }
            Input::Typed(text) => self.open(PracticePosition::SIZE.read_typed(&text)?, &position, context)?,
            Input::RightClick(point) | Input::Hold(point, Hold::Begun | Hold::Abandoned)
                if PracticePosition::SIZE.contains(point) =>
            {
                self.toggle_flag(point, &position);
            }
            _ => {}
        }
        Ok(())
    }

    fn navigate(&mut self, _navigation: Navigation, _context: &mut Context) {}

    fn hint(&mut self, context: &mut Context) -> Result<(), Alert> {
        if self.stage == PracticeStage::Solving {
            self.miss(None, context);
        }
        Ok(())
    }

    fn after_update(&mut self, is_visible: bool, context: &mut Context) {
        self.stopwatch.set_running(is_visible && self.stage == PracticeStage::Solving, context.instant);
    }

    fn job(&self, lane: Lane, _settings: &Settings) -> Option<Job> {
        match (lane, self.stage) {
            (Lane::Play, PracticeStage::Dealing { pattern, seed }) => Some(Job::DealPattern { pattern, seed }),
            _ => None,
        }
    }

    fn on_report(&mut self, report: Report, _context: &mut Context) -> Result<(), Alert> {
        if let Report::PatternDealt(position) = report {
            self.flags.clone_from(&position.flags);
            self.position = Some(position);
            self.stopwatch = Stopwatch::default();
            self.stage = PracticeStage::Solving;
        }
        Ok(())
    }

    fn cancel_job(&mut self, _lane: Lane) {
        self.stage = PracticeStage::Ready;
    }

    fn play_again(&self, context: &mut Context) -> Option<Box<dyn Mode>> {
        let mut next = Self::new(self.focus);
        next.deal_next(context);
        Some(Box::new(next))
    }

    fn shown(&self) -> NodeId {
        NodeId::START
    }

    fn board(&self, _settings: &Settings) -> BoardView {
        let square_view = |point| {
            SquareView::from(match self.position.as_ref().and_then(|position| position.view.number(point)) {
                Some(number) => SquareContent::Number(number),
                None if self.flags.contains(&point) => SquareContent::Flag,
                None => SquareContent::Covered,
            })
        };
        let mut board = BoardView::new(
            PracticePosition::SIZE,
            Surface::Tiles,
            PracticePosition::SIZE.points().map(square_view).collect(),
        );
        if let (PracticeStage::Missed(tried), Some(position)) = (self.stage, &self.position) {
            board.mark(position.deduction.numbers.iter().copied(), Mark::Evidence);
            board.mark(position.deduction.safe.iter().copied(), Mark::Suggested);
            board.mark(position.deduction.mines.iter().copied(), Mark::ProvedMine);
            board.mark(tried, Mark::WrongTry);
        }
        board
    }

    fn move_list(&self) -> MoveList {
        MoveList::without_moves()
    }

    fn link(&self) -> Fragment {
        link(self.focus)
    }

    fn needs(&self) -> Needs {
        Needs::ACHIEVEMENTS
    }
}
