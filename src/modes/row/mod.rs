//! K in a row, between people and the computer, with the coach.

mod club;
mod coaching;
mod jobs;
mod kind;
mod preparation;
mod review;
mod seats;
mod status;
mod study;
#[cfg(test)]
mod tests;
pub mod text;
mod timing;
pub mod view;

use crate::{
    app::{
        Context, Input, Lane, Mode, ModeAction, Switch,
        board_view::BoardView,
        notices::{Alert, InputError, LinkCaveat, Sound},
        open_game::{OpenGame, Saveable},
        stones,
        stones::{Detail, Overlay, OverlayAction},
        timeline::{Deletions, HasHistory, MoveLabel, Navigation, Timeline},
    },
    store::{Cursor, SavedGame, Settings},
    worker::{Job, PositionData, Report},
};
pub use club::{ClubAction, ClubMoves, DrawOffer};
pub use coaching::{Analysis, Caution};
use fastrand::Rng;
pub use kind::Kind;
pub use preparation::{Preparation, PreparationAction};
pub use review::{Review, ReviewAction, Stage, Task};
pub use status::{Ending, LETTERS, PlayerSummary, Status};
use std::rc::Rc;
pub use study::{Cell, CommentAction, Graph, GraphNode, Pen, Study, StudyAction, Tool};
use takeback_engine::Level;
use takeback_records::{
    Play,
    game::{GameId, Key, RowGame},
    link::{Fragment, Link},
    settings::{BySeat, Look, Player, RowOptions, Seat, Starts},
};
use takeback_rules::{
    grid::Point,
    history::{History, NodeId},
    row::{Move, OpeningRule, Position, Setup},
};
use text::RowNote;
use timing::Timing;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RowAction {
    Seat(Seat, Player),
    ResetTally,
    SetLook(Look),
    MoveNow,
    /// Lets a computer that waits in the past play on.
    GoOn,
    /// Plays the move that was warned of, or thinks again.
    Insist(bool),
    Overlay(OverlayAction),
    AddPreview,
    ToggleAnalysis,
    Preparation(PreparationAction),
    Review(ReviewAction),
    Club(ClubAction),
    Study(StudyAction),
}

impl ModeAction for RowAction {
    fn apply(&self, mode: &mut dyn Mode, context: &mut Context) -> Result<Option<Switch>, Alert> {
        if let Some(mode) = mode.downcast_mut::<RowMode>() {
            mode.update(self.clone(), context)?;
        }
        Ok(None)
    }

    fn closes_menus(&self) -> bool {
        *self != Self::Study(StudyAction::Comment(CommentAction::Keep))
    }
}

/// What the computer does when it is its turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Computer {
    Plays {
        best_so_far: Option<Point>,
        is_hurried: bool,
    },
    /// The shown position is in the past, and a move would start a branch.
    Waits,
    /// It is dealing a fair start, whoever's turn it is.
    FindsOpening,
}

impl Computer {
    const READY: Self = Self::Plays { best_so_far: None, is_hurried: false };

    /// It plays on by itself only where the game is still to be continued.
    fn on_arriving(game: &RowGame) -> Self {
        if game.history.is_in_the_past() || game.ended_here().is_some() { Self::Waits } else { Self::READY }
    }
}

#[derive(Clone)]
pub struct RowMode {
    pub game: OpenGame<takeback_records::game::RowState>,
    deletions: Deletions,
    computer: Computer,
    /// Stands in for the game's own players while a position is tried again. Nothing played so is recorded.
    retry_players: Option<BySeat<Player>>,
    seed: u64,
    timing: Option<Timing>,

    pub overlay: Overlay,
    pub draw_offer: Option<DrawOffer>,
    pub caution: Option<Caution>,
    pub analysis: Option<Analysis>,
    /// Never open together with `analysis`, whose worker it uses.
    pub preparation: Option<Preparation>,
    /// Of the current line, always.
    pub review: Option<Review>,
    pub task: Option<Task>,
    pub study: Study,
}

impl RowMode {
    pub fn new(game: RowGame, rng: &mut Rng) -> Self {
        Self {
            computer: Computer::on_arriving(&game),
            study: Study::of(&game),
            timing: Timing::of(&game.state),
            game: OpenGame::new(game),
            deletions: Deletions::default(),
            retry_players: None,
            seed: rng.u64(..),
            overlay: Overlay::default(),
            draw_offer: None,
            caution: None,
            analysis: None,
            preparation: None,
            review: None,
            task: None,
        }
    }

    /// If it is the game that is `open`, its deletions can still be undone.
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

    pub fn fresh(options: RowOptions, settings: &Settings, rng: &mut Rng) -> Self {
        let mut mode = Self::new(RowGame::new(Key(rng.u64(..)), options.tossed(rng.bool())), rng);
        if settings.fair_start && options.rules.run() >= 5 && options.opening == OpeningRule::Free {
            mode.computer = Computer::FindsOpening;
        }
        mode
    }

    /// A link says who plays first and second, so its toss is only for their marks.
    pub fn from_link(id: GameId, mut options: RowOptions, setup: &Setup, rng: &mut Rng) -> Self {
        if options.starts == Starts::Random && rng.bool() {
            options.opener = Seat::Two;
            options.players = BySeat { one: options.players.two, two: options.players.one };
        }
        let start = (*setup != Setup::default()).then(|| Position::set_up(options.rules, setup).ok()).flatten();
        Self::new(
            start.map_or_else(|| RowGame::new(id, options), |start| RowGame::starting_at(id, options, start)),
            rng,
        )
    }

    /// A link's moves from this game's start, if it is a link to this game.
    pub fn moves_of_link<'a>(&self, options: &RowOptions, setup: &Setup, moves: &'a [Move]) -> Option<&'a [Move]> {
        let (own, own_setup) = (self.game.state.options, &*self.game.state.setup);
        let moves = if setup == own_setup {
            Some(moves)
        } else {
            // Links of saved format 1 give set-up stones as moves.
            let stones: Vec<Move> = own_setup.as_moves()?.into_iter().map(Move::Place).collect();
            moves.strip_prefix(&stones[..]).filter(|_| *setup == Setup::default())
        };
        moves.filter(|_| options.rules == own.rules && options.opening == own.opening)
    }

    pub fn follow(&mut self, moves: &[Move], now: u64) -> Result<(), Alert> {
        let followed = self.game.follow(moves, now);
        self.travelled();
        followed.map_err(|(number, refusal)| Alert::LinkMove { number, refusal })
    }

    pub fn update(&mut self, action: RowAction, context: &mut Context) -> Result<(), Alert> {
        match action {
            RowAction::Seat(seat, player) => self.seat(seat, player, context),
            RowAction::ResetTally => self.reset_tally(context),
            RowAction::SetLook(look) => {
                self.game.state.options.look = look;
                context.profile.settings.row.look = look;
            }
            RowAction::MoveNow => self.move_now(context)?,
            RowAction::GoOn => self.computer = Computer::READY,
            RowAction::Insist(insists) => self.insist(insists, context)?,
            RowAction::Overlay(OverlayAction::Nudge) => self.ask_for_hint(self.overlay.next_nudge())?,
            RowAction::Overlay(OverlayAction::Preview(preview)) => self.overlay.preview = preview,
            RowAction::AddPreview => self.add_preview()?,
            RowAction::ToggleAnalysis => self.toggle_analysis(),
            RowAction::Preparation(action) => self.update_preparation(action),
            RowAction::Study(action) => self.update_study(action),
            RowAction::Club(action) => self.update_club(action, context)?,
            RowAction::Review(action) => self.update_review(action, context)?,
        }
        Ok(())
    }

    /// Why a person may not place a stone just now.
    fn obstacle(&self) -> Option<InputError> {
        if self.game.position().is_over() {
            Some(InputError::GameOver)
        } else if self.computer == Computer::FindsOpening {
            Some(InputError::FindingOpening)
        } else {
            self.thinker().map(|_| InputError::ComputersTurn)
        }
    }

    /// `by` is the computer's level, if the move is the computer's.
    fn play(&mut self, played: Move, by: Option<Level>, context: &mut Context) -> Result<(), Alert> {
        if self.call_flag(context) {
            return Ok(());
        }
        let mover = self.game.seat_to_act();
        let is_a_takeback = self.game.history.is_in_the_past();
        let was_timed = self.is_under_way();
        let is_for_the_computer = by.is_none() && self.level_to_move().is_some();
        self.game.play(played, by.filter(|_| self.retry_players.is_none()))?;
        if is_for_the_computer || self.retry_players.is_some() {
            self.game.note_takeback();
        }
        if self.retry_players.is_none() && self.game.finish_if_over(context.now) {
            self.count_result(context);
        }
        if was_timed && !is_a_takeback {
            self.press_clock(mover, context.now);
        }
        context.notices.sound(self.cue());
        context.notices.note = None;
        self.show_new_position(Computer::READY);
        Ok(())
    }

    fn cue(&self) -> Sound {
        let position = self.game.position();
        let human = self.players().human_against_computer().map(|(seat, _)| seat);
        match position.winner().map(|side| self.game.seat_of(side)) {
            Some(winner) if human.is_none_or(|human| human == winner) => Sound::Win,
            Some(_) => Sound::Loss,
            None => Sound::Stone,
        }
    }

    fn move_now(&mut self, context: &mut Context) -> Result<(), Alert> {
        match (self.thinker(), &mut self.computer) {
            (Some(level), &mut Computer::Plays { best_so_far: Some(best), .. }) => {
                self.play(Move::Place(best), Some(level), context)?;
            }
            (Some(_), Computer::Plays { is_hurried, .. }) => *is_hurried = true,
            _ => {}
        }
        Ok(())
    }

    fn travelled(&mut self) {
        self.show_new_position(Computer::on_arriving(&self.game));
    }

    /// Whatever was said or asked of the last position does not hold for this one.
    fn show_new_position(&mut self, computer: Computer) {
        self.computer = computer;
        self.seed = Rng::with_seed(self.seed).u64(..);
        self.overlay = Overlay::default();
        self.caution = None;
        self.task = None;
        self.draw_offer = None;
        self.hold_clock(false);
        self.restart_analysis();
        self.restart_preparation();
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

    fn is_a_persons_turn(&self, position: &Position) -> bool {
        let human = self.players().human_against_computer();
        human.is_none_or(|(seat, _)| seat == self.game.state.options.seat_to_act(position))
    }
}

impl Mode for RowMode {
    fn input(&mut self, input: Input, context: &mut Context) -> Result<(), Alert> {
        if self.study.tool == Some(Tool::Marks) && self.task.is_none() && self.overlay.preview.is_none() {
            return self.mark_square(input);
        }
        if input.is_a_move() {
            self.close_comment();
        }
        if self.task.is_some() {
            return self.try_in_task(input, &context.profile.settings);
        }
        if self.preparation.is_some() && self.pick_square(&input)? {
            return Ok(());
        }
        let is_a_tap = matches!(input, Input::Click(_) | Input::Tap(_));
        // A tap on a previewed line only steps through it, which needs nobody's turn.
        let would_play = matches!(input, Input::Typed(_)) || (is_a_tap && self.overlay.preview.is_none());
        if let Some(obstacle) = self.obstacle().filter(|_| would_play) {
            return Err(obstacle.into());
        }
        if let Input::Typed(text) = &input
            && let Ok(played) = text.trim().parse::<Move>()
            && !matches!(played, Move::Place(_))
        {
            return self.play(played, None, context);
        }
        let point = self.overlay.square_played(input, self.game.position(), &context.profile.settings)?;
        // The warning about a move goes with its preview.
        if is_a_tap && self.overlay.preview.is_none() {
            self.caution = None;
        }
        match point {
            Some(point) if self.game.position().is_in_opening() => {
                self.play(self.game.position().required_action().move_at(point), None, context)
            }
            Some(point) if context.profile.settings.warn_of_danger => self.check_for_danger(point, context),
            Some(point) => self.play(Move::Place(point), None, context),
            None => Ok(()),
        }
    }

    fn navigate(&mut self, navigation: Navigation, context: &mut Context) {
        self.close_comment();
        let was_at = self.shown();
        (self.game.history, self.deletions) = self.navigated(&self.deletions, navigation, context.notices);
        if self.shown() != was_at {
            self.travelled();
            if matches!(navigation, Navigation::DeleteBranch(_)) {
                self.game.note_takeback();
                self.computer = Computer::Waits;
            }
        }
    }

    fn hint(&mut self, _context: &mut Context) -> Result<(), Alert> {
        self.ask_for_hint(Detail::Move)
    }

    fn after_update(&mut self, is_visible: bool, context: &mut Context) {
        let now = context.now;
        self.settle_clock(is_visible, now);
        if !is_visible {
            self.keep_comment();
        }
        self.keep_review_current();
    }

    fn job(&self, lane: Lane, settings: &Settings) -> Option<Job> {
        self.job_in(lane, settings)
    }

    fn ponder_position(&self) -> Option<PositionData> {
        self.keeps_the_master_waiting().then(|| self.game.position().into())
    }

    fn on_report(&mut self, report: Report, context: &mut Context) -> Result<(), Alert> {
        self.take_report(report, context)
    }

    fn cancel_job(&mut self, lane: Lane) {
        self.stop_asking(lane);
    }

    fn on_worker_fault(&mut self) {
        self.hold_clock(self.thinker().is_some());
    }

    fn play_again(&self, context: &mut Context) -> Option<Box<dyn Mode>> {
        let options = self.game.state.options;
        context.profile.settings.choose_row(options);
        Some(Box::new(Self::fresh(options, &context.profile.settings, context.rng)))
    }

    fn shown(&self) -> NodeId {
        self.game.history.shown()
    }

    fn board(&self, settings: &Settings) -> BoardView {
        let mut board = self.draw(settings);
        if self.preparation.is_some() {
            self.draw_preparation(&mut board)
        };
        self.draw_study(board)
    }

    fn timeline(&self) -> Timeline {
        let mut timeline = self.listed(&self.deletions);
        for &(ply, verdict) in self.review.iter().flat_map(|review| &review.result).flat_map(|result| &result.verdicts)
        {
            if let Some(entry) = timeline.entries.get_mut(ply) {
                entry.verdict = Some(verdict);
            }
        }
        timeline
    }

    fn link(&self) -> Fragment {
        Link::of_row(&self.game).to_fragment()
    }

    fn follow_link(&mut self, link: &Fragment, now: u64) -> Option<Result<(), Alert>> {
        let Ok(Link::Row { options, setup, moves, .. }) = Link::read(link) else { return None };
        Some(self.follow(self.moves_of_link(&options, &setup, &moves)?, now))
    }

    fn on_export(&mut self) -> Option<LinkCaveat> {
        let history = &self.game.history;
        (history.move_count() > history.ply(history.shown())).then(|| Rc::new(RowNote::LinkHasOneLine) as LinkCaveat)
    }

    fn record(&self) -> Option<Play> {
        Some(Play::Row(RowGame::clone(&self.game)))
    }

    fn saveable(&self) -> Option<&dyn Saveable> {
        Some(&self.game)
    }

    fn saveable_mut(&mut self) -> Option<&mut dyn Saveable> {
        Some(&mut self.game)
    }

    fn on_merge(&mut self, was_at: NodeId) {
        if self.shown() != was_at {
            self.show_new_position(Computer::Waits);
        } else if let Some(answered) = self.after_the_awaited_reply() {
            // The other tab's computer was quicker.
            self.game.history.jump(answered);
            self.travelled();
        } else if Computer::on_arriving(&self.game) == Computer::Waits {
            self.computer = Computer::Waits;
        }
    }
}
