//! K in a row, between people and the computer, with the coach.

mod action;
mod analysis;
mod board;
mod by_link;
mod clock;
mod club;
mod coaching;
mod exercise;
mod factory;
mod jobs;
mod open;
mod play;
mod preparation;
mod printout;
mod proof;
mod review;
mod seats;
mod status;
mod study;
#[cfg(test)]
mod tests;
pub mod text;
mod view;

pub use action::RowAction;
pub use club::ClubAction;
pub use factory::Factory;
pub use review::ReviewAction;
pub use status::RowStatus;
#[cfg(test)]
pub use status::Standing;
pub use study::{StudyAction, StudyTab};

use crate::{app::library::Needs, store::ModeState};
use crate::{
    app::{
        Context, Input, Lane, Mode,
        board_view::BoardView,
        move_list::{DeletedBranches, HasHistory, Jump, MoveLabel, MoveList, Navigation},
        notices::Alert,
        stones::{self, Overlay},
        tracked_game::{Saveable, TrackedGame},
    },
    store::Settings,
    worker::{Job, PositionData, Report},
};

use analysis::Analysis;
use clock::ClockState;
use club::{ClubMoves, DrawOffer};
use coaching::BlunderCheck;
use exercise::{ExerciseStage, ReviewExercise};
use fastrand::Rng;
use play::ComputerState;
use preparation::{Preparation, PreparationAction};
use proof::OpenProof;
use review::{Review, ReviewPlace};
use status::{PlayerSummary, RowEnding};
use study::{CommentAction, Graph, GraphCell, GraphNode, MarkupTool, Study};
use takeback_records::{
    AnyGame,
    game::{RowGame, RowState},
    link::{Fragment, Link},
    settings::{BySeat, Player},
};
use takeback_rules::{
    history::{History, NodeId},
    row::{Move, Position},
};

/// The bookmark's key for the tab of Study that is open.
const STUDY_KEY: &str = "study";
/// The bookmark's key for the position that Undo has led to.
const TAKEN_BACK_KEY: &str = "taken_back";

#[derive(Clone)]
pub struct RowMode {
    pub game: TrackedGame<RowState>,
    deletions: DeletedBranches,
    computer: ComputerState,
    /// Stands in for the game's own players while a position is tried again. Nothing played so is recorded.
    retry_players: Option<BySeat<Player>>,
    /// Undo led to the shown position, so the move there is to be made again.
    is_taken_back: bool,
    seed: u64,
    clock_state: Option<ClockState>,

    pub overlay: Overlay,
    draw_offer: Option<DrawOffer>,
    blunder_check: Option<BlunderCheck>,
    pub analysis: Option<Analysis>,
    /// Never open together with `analysis`, whose worker it uses.
    preparation: Option<Preparation>,
    /// The review of the current line. `sync_review` drops the review of any other.
    pub review: Option<Review>,
    exercise: Option<ReviewExercise>,
    review_left_at: Option<ReviewPlace>,
    pub study: Study,
}

impl RowMode {
    pub fn new(game: RowGame, rng: &mut Rng) -> Self {
        Self {
            computer: ComputerState::at_shown_position(&game),
            study: Study::of(&game),
            clock_state: ClockState::of(&game.state),
            game: TrackedGame::new(game),
            deletions: DeletedBranches::default(),
            retry_players: None,
            is_taken_back: false,
            seed: rng.u64(..),
            overlay: Overlay::default(),
            draw_offer: None,
            blunder_check: None,
            analysis: None,
            preparation: None,
            review: None,
            exercise: None,
            review_left_at: None,
        }
    }

    /// What a bookmark holds to open a game at a tab of Study.
    pub fn studying(tab: StudyTab) -> ModeState {
        ModeState::from_iter([(STUDY_KEY.into(), serde_json::json!(tab))])
    }
}

impl HasHistory for RowMode {
    type Position = Position;

    fn history(&self) -> &History<Position> {
        &self.game.history
    }

    fn label(&self, played: &Move, after: &Position) -> MoveLabel {
        stones::label(*played, after, self.pieces())
    }

    fn number(&self, id: NodeId) -> Option<usize> {
        let history = &self.game.history;
        history.move_to(id)?.ends_turn().then(|| history.position_at(id).turns())
    }

    fn is_human_turn(&self, position: &Position) -> bool {
        // Between two computers no turn is a person's, so Undo stops at every one.
        self.is_human_to_act(position) || self.players().human_against_computer().is_none()
    }
}

impl Mode for RowMode {
    fn input(&mut self, input: Input, context: &mut Context) -> Result<(), Alert> {
        self.on_input(input, context)
    }

    fn navigate(&mut self, navigation: Navigation, context: &mut Context) {
        self.close_comment();
        let was_at = self.shown();
        (self.game.history, self.deletions) = self.after_navigation(&self.deletions, navigation, context.notices);
        if self.shown() != was_at {
            self.on_jump();
            self.is_taken_back = navigation == Navigation::Jump(Jump::TakeBack);
            if matches!(navigation, Navigation::DeleteBranch(_)) {
                self.game.note_takeback();
                self.computer = ComputerState::Waiting;
            }
        }
    }

    fn hint(&mut self, _context: &mut Context) -> Result<(), Alert> {
        self.ask_for_hint()
    }

    fn after_update(&mut self, is_visible: bool, context: &mut Context) {
        self.sync_clock(is_visible, context.instant);
        if !is_visible {
            self.save_comment();
        }
        self.sync_review();
        self.load_evaluation(context.library);
        self.look_up(context.library);
    }

    fn job(&self, lane: Lane, settings: &Settings) -> Option<Job> {
        self.wanted_job(lane, settings)
    }

    fn ponder_position(&self) -> Option<PositionData> {
        self.can_ponder().then(|| self.game.position().into())
    }

    fn on_report(&mut self, report: Report, context: &mut Context) -> Result<(), Alert> {
        self.on_worker_report(report, context)
    }

    fn cancel_job(&mut self, lane: Lane) {
        self.on_job_failed(lane);
    }

    fn on_worker_fault(&mut self) {
        self.set_clock_paused(self.thinking_level().is_some());
    }

    fn play_again(&self, context: &mut Context) -> Option<Box<dyn Mode>> {
        let options = self.game.state.options;
        context.profile.settings.choose_row(options);
        if self.game.state.by_link.is_some() {
            return Some(Box::new(Self::by_link(options, true, context.rng)));
        }
        Some(Box::new(Self::new_game(options, &context.profile.settings, context.rng)))
    }

    fn shown(&self) -> NodeId {
        self.game.history.shown()
    }

    fn board(&self, settings: &Settings) -> BoardView {
        self.draw_board(settings)
    }

    fn move_list(&self) -> MoveList {
        let mut move_list = self.to_move_list(&self.deletions);
        let result = self.review.as_ref().and_then(|review| review.result.as_ref());
        for &(ply, verdict) in result.into_iter().flat_map(|result| &result.verdicts) {
            if let Some(entry) = move_list.entries.iter_mut().find(|entry| entry.ply == ply) {
                entry.verdict = Some(verdict);
            }
        }
        move_list
    }

    fn link(&self) -> Fragment {
        self.mark_link(Link::of_row(&self.game).to_fragment())
    }

    fn whole_link(&self) -> Option<Fragment> {
        let (line, whole) = (self.link(), self.link().with_notes(&self.game).ok()?);
        // The clock would run for the end of the main line, while the reader is looking at another position.
        let is_read_elsewhere = whole != line && self.game.is_being_played() && self.shown() != self.game.main_end();
        Some(if is_read_elsewhere { whole.without("clock") } else { whole })
    }

    fn follow_link(&mut self, link: &Fragment, now: u64) -> Option<Result<(), Alert>> {
        let Ok(Link::Row { options, setup, moves, ending, .. }) = Link::read(link) else { return None };
        Some(self.take_link(link, self.moves_of_link(&options, &setup, &moves)?, ending, now))
    }

    fn record(&self) -> Option<AnyGame> {
        Some(AnyGame::Row(RowGame::clone(&self.game)))
    }

    fn saveable(&self) -> Option<&dyn Saveable> {
        Some(&self.game)
    }

    fn saveable_mut(&mut self) -> Option<&mut dyn Saveable> {
        Some(&mut self.game)
    }

    fn bookmark_state(&self) -> ModeState {
        let taken_back = self.is_taken_back.then(|| (TAKEN_BACK_KEY.into(), serde_json::json!(self.game.shown_key())));
        ModeState::from_iter([(STUDY_KEY.into(), serde_json::json!(self.study.tab))].into_iter().chain(taken_back))
    }

    fn needs(&self) -> Needs {
        let achievements = self.players_on_show().human_against_computer().is_some();
        Needs { achievements, ..self.study_needs() }
    }

    fn on_merge(&mut self, was_at: NodeId) {
        self.deletions.leave_to_the_store();
        if self.shown() != was_at {
            self.show_new_position(ComputerState::Waiting);
        } else if let Some(answered) = self.node_after_computer_reply() {
            // The other tab's computer was quicker.
            self.game.history.jump(answered);
            self.on_jump();
        } else if ComputerState::at_shown_position(&self.game) == ComputerState::Waiting {
            self.computer = ComputerState::Waiting;
        }
    }
}
