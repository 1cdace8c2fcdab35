//! Practice of Minesweeper's patterns: a round of positions, each with a safe square to find against the clock.

mod skills;

use super::{
    Action, Hold, Input, Lane, Mode, Title,
    face::{BoardView, Content, Face, Mark, Surface},
    mode::{Context, ModeAction, Playable},
    notices::{Alert, Cue},
    timeline::{Navigation, Timeline},
};
use crate::worker::{Job, Report};
pub(crate) use skills::{Tries, next_pattern};
use std::rc::Rc;
use takeback_mines::{
    Refusal,
    pattern::{Pattern, Spot},
};
use takeback_records::{
    GameLink, Play,
    game::{MinesStats, Spotted, Stopwatch},
    settings::Settings,
};
use takeback_rules::{grid::Point, history::NodeId};

pub const ROUND: usize = 10;
/// Nobody reads a position this fast, so a click by then was meant for the one before.
const SLIP_MILLISECONDS: u32 = 300;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PracticeAction {
    /// Starts a round, or leaves a position whose answer is shown.
    GoOn,
}

impl From<PracticeAction> for Action {
    fn from(action: PracticeAction) -> Self {
        Self::Mode(ModeAction::Practice(action))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stage {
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
pub(crate) struct PracticeMode {
    /// With `None`, the patterns are mixed.
    pub focus: Option<Pattern>,
    pub stage: Stage,
    /// It stays on the board until the next one comes.
    pub spot: Option<Rc<Spot>>,
    /// The player may add their own, to think with.
    flags: Vec<Point>,
    pub stopwatch: Stopwatch,
    pub round: Tries,
}

impl PracticeMode {
    pub(super) fn new(focus: Option<Pattern>) -> Self {
        let stopwatch = Stopwatch::default();
        Self { focus, stage: Stage::Ready, spot: None, flags: Vec::new(), stopwatch, round: Tries::default() }
    }

    pub(super) fn update(&mut self, PracticeAction::GoOn: PracticeAction, context: &mut Context) -> Result<(), Alert> {
        match self.stage {
            Stage::Ready => self.ask_for_the_next(context),
            Stage::Missed(_) => self.go_on(context),
            Stage::Dealing { .. } | Stage::Looking | Stage::RoundOver => {}
        }
        Ok(())
    }

    pub fn mines_left(&self) -> isize {
        Spot::MINES as isize - self.flags.len() as isize
    }

    fn ask_for_the_next(&mut self, context: &mut Context) {
        let achievements = context.library.achievements.clone().unwrap_or_default();
        let pattern = self.focus.unwrap_or_else(|| next_pattern(&achievements, context.rng));
        self.stage = Stage::Dealing { pattern, seed: context.rng.u64(..) };
    }

    fn count(&mut self, milliseconds: Option<u32>, context: &mut Context) {
        let Some(spot) = &self.spot else { return };
        let spotted = Spotted { at: context.now, pattern: spot.deduction.pattern, milliseconds };
        context.library.keep(MinesStats::Spotted(spotted));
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
            context.notices.sound(Cue::Win);
        }
    }

    /// Only a square that is certainly safe is right. A lucky guess is not.
    fn open(&mut self, point: Point, spot: &Spot, context: &mut Context) -> Result<(), Refusal> {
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
            context.notices.sound(Cue::Open);
            self.count(Some(milliseconds), context);
            self.go_on(context);
        } else {
            context.notices.sound(Cue::Loss);
            self.miss(Some(point), context);
        }
        Ok(())
    }

    fn toggle_flag(&mut self, point: Point, spot: &Spot) {
        if self.flags.contains(&point) {
            self.flags.retain(|&flag| flag != point);
        } else if spot.view.number(point).is_none() {
            self.flags.push(point);
        }
    }
}

impl Playable for PracticeMode {
    fn input(&mut self, input: Input, context: &mut Context) -> Result<(), Alert> {
        if self.stage == Stage::Ready && matches!(input, Input::Click(_) | Input::Tap(_)) {
            self.ask_for_the_next(context);
        }
        let Some(spot) = self.spot.clone().filter(|_| self.stage == Stage::Looking) else { return Ok(()) };
        match input {
            // As in a game, a click that does nothing gets no message.
            Input::Click(point) | Input::Tap(point) if Spot::SIZE.contains(point) => {
                drop(self.open(point, &spot, context))
            }
            Input::Typed(text) => self.open(Spot::SIZE.read_typed(&text)?, &spot, context)?,
            Input::RightClick(point) | Input::Hold(point, Hold::Begun | Hold::Abandoned)
                if Spot::SIZE.contains(point) =>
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

    fn settle(&mut self, is_visible: bool, now: u64) {
        self.stopwatch.set_running(is_visible && self.stage == Stage::Looking, now);
    }

    fn job(&self, lane: Lane, _settings: &Settings) -> Option<Job> {
        match (lane, self.stage) {
            (Lane::Play, Stage::Dealing { pattern, seed }) => Some(Job::Spot { pattern, seed }),
            _ => None,
        }
    }

    fn hear(&mut self, report: Report, _context: &mut Context) -> Result<(), Alert> {
        if let Report::Spot(spot) = report {
            self.flags.clone_from(&spot.flags);
            self.spot = Some(spot);
            self.stopwatch = Stopwatch::default();
            self.stage = Stage::Looking;
        }
        Ok(())
    }

    fn give_up(&mut self, _lane: Lane) {
        self.stage = Stage::Ready;
    }

    fn again(&self, context: &mut Context) -> Mode {
        let mut next = Self::new(self.focus);
        next.ask_for_the_next(context);
        Mode::Practice(next)
    }

    fn shown(&self) -> NodeId {
        NodeId::START
    }

    fn board(&self, _settings: &Settings) -> BoardView {
        let face = |point| {
            Face::from(match self.spot.as_ref().and_then(|spot| spot.view.number(point)) {
                Some(number) => Content::Number(number),
                None if self.flags.contains(&point) => Content::Flag,
                None => Content::Covered,
            })
        };
        let mut board = BoardView::new(Spot::SIZE, Surface::Tiles, Spot::SIZE.points().map(face).collect());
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

    fn title(&self) -> Title {
        Title::Practice
    }

    fn link(&self) -> GameLink {
        GameLink::Practice(self.focus)
    }

    fn record(&self) -> Option<Play> {
        None
    }

    fn wants_achievements(&self) -> bool {
        true
    }
}
