//! Minesweeper: a game, with its hints, its odds and its replay.

mod board;
mod bookmark;
mod factory;
mod input;
mod jobs;
mod playback;
mod review;
mod status;
#[cfg(test)]
mod tests;
pub mod text;
pub mod view;

pub use factory::Factory;
pub use status::MinesStatus;

use crate::{
    app::{
        Context, Input, Lane, Mode, ModeAction, Pending, Switch,
        board_view::{BoardView, Ripple},
        library::Needs,
        move_list::{DeletedBranches, HasHistory, MoveKind, MoveLabel, MoveList, Navigation},
        notices::{Alert, InputError, LinkCaveat},
        tracked_game::{Saveable, TrackedGame},
    },
    store::{Cursor, ModeState, SavedGame, Settings},
    worker::{Job, Report},
};
use factory::daily_link;
use fastrand::Rng;
use input::Marking;
use playback::{Playback, Playhead, ReplayAction, Speed};
use status::MinesEnding;
use std::rc::Rc;
use takeback_mines::{Field, Move, Outcome, Position, hint::Explanation};
use takeback_records::{
    AnyGame,
    game::{Instant, Key, MinesGame, MinesState, Stopwatch},
    link::{Fragment, Link},
};
use takeback_rules::{
    grid::Point,
    history::{History, NodeId},
};
use text::MinesCaveat;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MinesAction {
    ToggleFlagMode,
    ToggleOdds,
    /// Shows one step of the proof, or all of it.
    ShowProofStep(Option<usize>),
    Replay(ReplayAction),
    /// Writes the running clock into the game, so that another tab, or the page after a crash, goes on from there.
    SaveTime,
}

impl ModeAction for MinesAction {
    fn apply(&self, mode: &mut dyn Mode, context: &mut Context) -> Result<Option<Switch>, Alert> {
        if let Some(mode) = mode.downcast_mut::<MinesMode>() {
            mode.update(*self, context.instant)?;
        }
        Ok(None)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum DealState {
    #[default]
    Idle,
    /// The first square, which opens once a worker has laid the mines.
    Waiting(Point),
    /// No board without a guess was found, so the player is offered an easier one.
    Failed,
}

/// What belongs to the shown position, and goes when that changes.
#[derive(Clone, Default)]
pub struct MinesOverlay {
    aim: Option<Point>,
    pressed: Option<Point>,
    ripple: Option<Rc<Ripple>>,
    /// What a long press will leave on its square, once the finger lifts.
    held: Option<(Point, Marking)>,
    has_odds: bool,
    pub deal_state: DealState,
    /// Before the first square, a hint needs no solver.
    pub advises_first_square: bool,
    /// A hint, or the verdict on a loss.
    pub explanation: Pending<Rc<Explanation>>,
    pub step: Option<usize>,
}

#[derive(Clone)]
pub struct MinesMode {
    pub game: TrackedGame<MinesState>,
    deletions: DeletedBranches,
    pub stopwatch: Stopwatch,
    pub flag_mode: bool,
    pub shows_odds: bool,
    /// The last odds worked out. They stay until the next arrive, so that the board does not flicker.
    odds: Option<Rc<[Option<u8>]>>,
    pub overlay: MinesOverlay,
    /// `Some` while the game's replay is being watched.
    pub playback: Option<Playback>,
    seed: u64,
}

impl MinesMode {
    pub fn new(game: MinesGame, rng: &mut Rng) -> Self {
        let mut mode = Self {
            stopwatch: Stopwatch::stopped_at(game.state.milliseconds),
            game: TrackedGame::new(game),
            deletions: DeletedBranches::default(),
            flag_mode: false,
            shows_odds: false,
            odds: None,
            overlay: MinesOverlay::default(),
            playback: None,
            seed: rng.u64(..),
        };
        // Playing on in a lost game takes an undo, which is help. Without that, it was left in its replay.
        let game = &mode.game;
        let is_settled = game.is_final() || (game.result().is_some() && !game.state.assisted);
        if game.state.played_by.is_some() || (is_settled && game.position().outcome().is_none()) {
            mode.playback = mode.new_playback();
        }
        mode.show_new_position();
        mode
    }

    /// Also tells whether some moves could not be read. If `open` is the same game, its deletions can still be undone.
    pub fn restore(
        saved: &SavedGame,
        cursor: Option<Cursor>,
        open: Option<&Self>,
        rng: &mut Rng,
    ) -> Option<(Self, bool)> {
        let read = saved.restore(open.map(|open| &*open.game), cursor)?;
        let deletions = open.filter(|_| read.has_same_ids).map(|open| open.deletions.clone()).unwrap_or_default();
        Some((Self { deletions, ..Self::new(read.game, rng) }, read.is_damaged))
    }

    pub fn new_game(field: Field, rng: &mut Rng) -> Self {
        Self::new(MinesGame::new(Key(rng.u64(..)), field), rng)
    }

    fn update(&mut self, action: MinesAction, now: Instant) -> Result<(), Alert> {
        match action {
            MinesAction::ToggleFlagMode => self.flag_mode = !self.flag_mode,
            MinesAction::ToggleOdds => {
                self.shows_odds = !self.shows_odds;
                self.odds = None;
                self.overlay.has_odds = false;
            }
            MinesAction::ShowProofStep(step) => self.overlay.step = step,
            MinesAction::Replay(action) => self.update_playback(action)?,
            MinesAction::SaveTime => self.save_time(now),
        }
        Ok(())
    }

    fn save_time(&mut self, now: Instant) {
        if !self.game.is_final() {
            self.game.state.milliseconds = self.stopwatch.elapsed(now);
        }
    }

    fn show_new_position(&mut self) {
        let is_lost = matches!(self.game.position().outcome(), Some(Outcome::Lost(_)));
        // A loss is explained unasked.
        self.overlay = MinesOverlay {
            explanation: if is_lost { Pending::Waiting } else { Pending::Idle },
            ..MinesOverlay::default()
        };
        self.seed = Rng::with_seed(self.seed).u64(..);
    }
}

impl HasHistory for MinesMode {
    type Position = Position;

    fn history(&self) -> &History<Position> {
        &self.game.history
    }

    fn label(&self, played: &Move, _after: &Position) -> MoveLabel {
        let kind = match played {
            Move::Deal(..) | Move::Open(_) => MoveKind::Open,
            Move::Chord(_) => MoveKind::Chord,
            Move::Flag(_) => MoveKind::Flag,
            Move::Unflag(_) => MoveKind::Unflag,
        };
        MoveLabel { kind, square: Some(played.point()) }
    }
}

impl Mode for MinesMode {
    fn input(&mut self, input: Input, context: &mut Context) -> Result<(), Alert> {
        self.on_input(input, context.profile.settings.controls, context)
    }

    fn navigate(&mut self, navigation: Navigation, context: &mut Context) {
        let was_at = self.shown();
        let was_dealt = self.game.position().layout().is_some();
        (self.game.history, self.deletions) = self.after_navigation(&self.deletions, navigation, context.notices);
        if self.shown() != was_at {
            // Before the mines are laid there is nothing to learn.
            if was_dealt {
                self.game.assist();
            }
            self.odds = None;
            self.show_new_position();
        }
    }

    fn hint(&mut self, _context: &mut Context) -> Result<(), Alert> {
        let position = self.game.position();
        if position.outcome().is_some() {
            return Err(InputError::GameOver.into());
        }
        if position.layout().is_none() {
            self.overlay.advises_first_square = true;
        } else if self.overlay.explanation == Pending::Idle {
            self.overlay.explanation = Pending::Waiting;
            self.game.assist();
        }
        Ok(())
    }

    fn after_update(&mut self, is_visible: bool, context: &mut Context) {
        let now = context.instant;
        self.sync_playback(is_visible, now);
        self.stopwatch.catch_up(self.game.state.milliseconds, now);
        let runs = is_visible && self.game.is_under_way() && self.playback.is_none();
        if self.stopwatch.is_running() && !runs {
            self.save_time(now);
        }
        self.stopwatch.set_running(runs, now);
        if !runs {
            self.stopwatch = Stopwatch::stopped_at(self.game.time());
        }
    }

    fn job(&self, lane: Lane, _settings: &Settings) -> Option<Job> {
        self.wanted_job(lane)
    }

    fn on_report(&mut self, report: Report, context: &mut Context) -> Result<(), Alert> {
        self.on_worker_report(report, context)
    }

    fn cancel_job(&mut self, lane: Lane) {
        self.on_job_failed(lane);
    }

    fn on_worker_fault(&mut self) {
        self.odds.take_if(|_| !self.overlay.has_odds);
    }

    fn play_again(&self, context: &mut Context) -> Option<Box<dyn Mode>> {
        let MinesState { field, ref fixed, day, .. } = self.game.state;
        let was_set = fixed.is_some() || day.is_some();
        let field = if was_set { field.dealt_as(context.profile.settings.mines.deal()) } else { field };
        Some(Box::new(Self { flag_mode: self.flag_mode, ..Self::new_game(field, context.rng) }))
    }

    fn shown(&self) -> NodeId {
        self.game.history.shown()
    }

    fn board(&self, _settings: &Settings) -> BoardView {
        self.draw_board()
    }

    fn move_list(&self) -> MoveList {
        self.to_move_list(&self.deletions)
    }

    fn link(&self) -> Fragment {
        self.game.daily().map_or_else(|| self.link_to_replay(), daily_link)
    }

    fn link_to_replay(&self) -> Fragment {
        Link::of_mines(&self.game).to_fragment()
    }

    /// The address must not give the mines away.
    fn address(&self) -> Fragment {
        self.game.daily().map_or_else(|| Link::Mines(self.game.state.field).to_fragment(), daily_link)
    }

    /// The link to a board of the day holds no mines.
    fn on_share(&mut self) -> Option<LinkCaveat> {
        if self.game.daily().is_some() { None } else { self.on_export() }
    }

    fn on_export(&mut self) -> Option<LinkCaveat> {
        if self.game.board().is_none() {
            return Some(Rc::new(MinesCaveat::NotDealt));
        }
        // Whoever opens the link can find the mines, and then come back.
        let could_be_ranked = self.game.result().is_none() && self.game.state.fixed.is_none();
        if self.game.result().is_none() {
            self.game.assist();
        }
        could_be_ranked.then(|| Rc::new(MinesCaveat::GivesTheMinesAway) as LinkCaveat)
    }

    fn record(&self) -> Option<AnyGame> {
        Some(AnyGame::Mines(MinesGame::clone(&self.game)))
    }

    fn saveable(&self) -> Option<&dyn Saveable> {
        Some(&self.game)
    }

    fn saveable_mut(&mut self) -> Option<&mut dyn Saveable> {
        Some(&mut self.game)
    }

    fn bookmark_state(&self) -> ModeState {
        self.to_bookmark()
    }

    fn needs(&self) -> Needs {
        // The result card compares a time with the best, and offers a first try at the daily board for sharing.
        let outcome = self.game.position().outcome();
        let achievements = outcome.is_some_and(|outcome| outcome == Outcome::Won || self.game.daily().is_some());
        Needs { achievements, ..Needs::default() }
    }

    fn on_merge(&mut self, was_at: NodeId) {
        self.deletions.leave_to_the_store();
        if self.shown() != was_at {
            self.show_new_position();
        }
    }
}
