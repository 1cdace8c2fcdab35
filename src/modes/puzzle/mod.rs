//! A puzzle: win within so many moves, or find the move that holds.

mod collection;
mod daily;
mod factory;
mod own;
mod run;
mod set;
mod stats;
#[cfg(test)]
pub mod tests;
mod text;
mod view;
mod worksheet;

pub use collection::PickPuzzle;
pub use daily::{DailyResult, daily_picture, daily_results};
pub use factory::Factory;
pub use own::save_own_puzzles;

use crate::{
    app::{
        Context, Input, Lane, Mode, ModeAction, Pending, Switch,
        board_view::{BoardView, Piece},
        library::Needs,
        move_list::{DeletedBranches, HasHistory, MoveLabel, MoveList, Navigation},
        notices::{Alert, InputError, Sound},
        stones::{self, Overlay, OverlayAction, Preview},
    },
    store::Settings,
    worker::{Job, Report},
};
use collection::{NEEDS, find, link_of};
use stats::{PuzzleId, PuzzleStats, SolveState};
use std::rc::Rc;
use takeback_coach::{Crop, Goal, PuzzleVerdict};
use takeback_records::{
    AnyGame,
    game::Day,
    link::{Fragment, Link, PuzzleLink},
};
use takeback_rules::{
    grid::Point,
    history::{History, NodeId},
    row::{BySide, Move, Position, Side},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PuzzleAction {
    Overlay(OverlayAction),
    ShowWholeBoard(bool),
}

impl ModeAction for PuzzleAction {
    fn apply(&self, mode: &mut dyn Mode, _context: &mut Context) -> Result<Option<Switch>, Alert> {
        if let Some(mode) = mode.downcast_mut::<PuzzleMode>() {
            mode.update(self.clone())?;
        }
        Ok(None)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PuzzleStatus {
    /// The goal counts the moves that are left.
    ToMove(Goal),
    Judging,
    /// The player has gone back to just after a move of their own.
    LookingBack,
    Wrong(Option<Rc<PuzzleVerdict>>),
    Solved,
}

/// Only the first attempt at a puzzle moves the rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FirstAttempt {
    Open,
    /// The solution, a hint or a wrong try has decided the attempt, which has yet to be saved.
    Decided {
        is_solved: bool,
    },
    Rated,
    /// The puzzle was tried before, or is not of the collection.
    Unrated,
}

/// What the attempt on the board means for the player's rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stake {
    Open,
    /// The attempt has moved the rating by this much.
    Settled(i32),
}

#[derive(Clone)]
pub struct PuzzleMode {
    /// The puzzle's link, without the moves that were tried.
    link: Rc<PuzzleLink>,
    history: History<Position>,
    deletions: DeletedBranches,
    /// The verdict on the move that leads to the shown position.
    verdict: Option<Rc<PuzzleVerdict>>,
    overlay: Overlay,
    first_attempt: FirstAttempt,
    /// How many lines around the puzzle's stones leave room for its solution, where the collection tells.
    margin: Option<u8>,
    /// Whether the player has just made the puzzle in the editor.
    is_new: bool,
    shows_whole_board: bool,
    /// The day that this is the puzzle of, while solving it counts for that day.
    day: Option<Day>,
    /// False while all the moves on the board came with the link, perhaps from another day.
    has_moved: bool,
    is_solution_unsaved: bool,
}

impl PuzzleMode {
    fn from_link(mut link: PuzzleLink) -> Self {
        let start = link.start().unwrap_or_else(|_| Position::new(link.rules));
        let mut history = History::new(start);
        let longest = 2 * usize::from(link.win.unwrap_or(1)) - 1;
        for point in std::mem::take(&mut link.tried).into_iter().take(longest) {
            if history.position().place(point).and_then(|_| history.play(Move::Place(point))).is_err() {
                break;
            }
        }
        Self {
            link: Rc::new(link),
            history,
            deletions: DeletedBranches::default(),
            verdict: None,
            overlay: Overlay::default(),
            first_attempt: FirstAttempt::Open,
            margin: None,
            is_new: false,
            shows_whole_board: false,
            day: None,
            has_moved: false,
            is_solution_unsaved: false,
        }
    }

    /// A puzzle from the editor, which the solver has checked.
    pub fn just_made(link: PuzzleLink) -> Self {
        Self { is_new: true, ..Self::from_link(link) }
    }

    fn update(&mut self, action: PuzzleAction) -> Result<(), Alert> {
        match action {
            PuzzleAction::Overlay(OverlayAction::Preview(preview)) => self.overlay.preview = preview,
            PuzzleAction::ShowWholeBoard(is_whole) => self.shows_whole_board = is_whole,
        }
        Ok(())
    }

    fn solver(&self) -> Side {
        self.history.position_at(NodeId::START).turn()
    }

    fn position(&self) -> &Position {
        self.history.position()
    }

    /// The crop follows from the puzzle's stones. It grows only for a line of play that leaves it.
    fn crop(&self) -> Crop {
        let size = self.link.rules.size();
        if self.shows_whole_board || self.link.rules.has_gravity() {
            return Crop::whole(size);
        }
        // Where the solution is not known, each move of the attempt gets a margin too.
        let stones = if self.margin.is_some() {
            self.link.setup.stones.concat()
        } else {
            self.position().to_setup().stones.concat()
        };
        let crop = Crop::around(&stones, self.margin.unwrap_or(Crop::USUAL_MARGIN), size);
        let wins =
            self.position().threats().into_iter().filter(|threat| threat.is_four && threat.side == self.solver());
        let wins: Vec<Point> = wins.map(|four| four.gap).collect();
        if wins.iter().any(|&win| crop.contains(win)) { crop } else { crop.including(wins) }
    }

    fn tried(&self) -> Vec<Point> {
        self.history.moves_to(self.shown()).into_iter().filter_map(|played| played.stone()).collect()
    }

    fn goal_left(&self) -> Goal {
        let made = self.history.ply(self.history.shown()).div_ceil(2) as u8;
        self.link.win.map_or(Goal::Hold, |win| Goal::Win(win.saturating_sub(made)))
    }

    fn status(&self) -> PuzzleStatus {
        let position = self.position();
        match self.verdict.as_deref() {
            Some(PuzzleVerdict::Solved) => PuzzleStatus::Solved,
            Some(_) => PuzzleStatus::Wrong(self.verdict.clone()),
            None if position.winner() == Some(self.solver()) => PuzzleStatus::Solved,
            None if position.turn() == self.solver() && position.is_over() => PuzzleStatus::Wrong(None),
            None if position.turn() == self.solver() => PuzzleStatus::ToMove(self.goal_left()),
            None if self.history.is_in_the_past() => PuzzleStatus::LookingBack,
            None => PuzzleStatus::Judging,
        }
    }

    fn check_can_move(&self) -> Result<(), InputError> {
        match self.status() {
            PuzzleStatus::ToMove(_) => Ok(()),
            PuzzleStatus::Solved => Err(InputError::GameOver),
            _ => Err(InputError::DefendersTurn),
        }
    }

    fn play(&mut self, point: Point, context: &mut Context) -> Result<(), Alert> {
        self.position().place(point)?;
        let played = self.history.play(Move::Place(point))?;
        self.show_new_position();
        // A move that was made before has its defence already.
        if let Some(defence) = self.history.next(played).filter(|_| self.position().turn() != self.solver()) {
            self.history.jump(defence);
        }
        context.notices.play_sound(Sound::Stone);
        self.record_if_solved(context);
        Ok(())
    }

    fn decide_first_attempt(&mut self, is_solved: bool) {
        if self.first_attempt == FirstAttempt::Open {
            self.first_attempt = FirstAttempt::Decided { is_solved };
        }
    }

    fn record_if_solved(&mut self, context: &mut Context) {
        if self.status() == PuzzleStatus::Solved {
            self.is_solution_unsaved = true;
            self.decide_first_attempt(true);
            context.notices.play_sound(Sound::Win);
        }
    }

    fn pieces(&self) -> BySide<Piece> {
        stones::pieces_for(self.link.rules)
    }

    fn show_new_position(&mut self) {
        self.verdict = None;
        self.overlay = Overlay::default();
    }
}

impl HasHistory for PuzzleMode {
    type Position = Position;

    fn history(&self) -> &History<Position> {
        &self.history
    }

    fn label(&self, played: &Move, after: &Position) -> MoveLabel {
        stones::label(*played, after, self.pieces())
    }

    fn is_human_turn(&self, position: &Position) -> bool {
        position.turn() == self.solver()
    }
}

impl Mode for PuzzleMode {
    fn input(&mut self, input: Input, context: &mut Context) -> Result<(), Alert> {
        let Some(point) = self.overlay.square_played(input, self.history.position(), &context.profile.settings)? else {
            return Ok(());
        };
        self.check_can_move()?;
        self.play(point, context)?;
        self.has_moved = true;
        Ok(())
    }

    fn navigate(&mut self, navigation: Navigation, context: &mut Context) {
        let was_at = self.shown();
        (self.history, self.deletions) = self.after_navigation(&self.deletions, navigation, context.notices);
        if self.shown() != was_at {
            self.show_new_position();
        }
    }

    fn hint(&mut self, _context: &mut Context) -> Result<(), Alert> {
        self.check_can_move()?;
        self.overlay.ask_for_hint();
        Ok(())
    }

    fn after_update(&mut self, _is_visible: bool, context: &mut Context) {
        self.look_up(context);
        self.rate_first_attempt(context);
        self.save_solution(context);
    }

    fn needs(&self) -> Needs {
        NEEDS
    }

    fn job(&self, lane: Lane, _settings: &Settings) -> Option<Job> {
        match (lane, self.goal_left()) {
            (Lane::Play, goal) if self.status() == PuzzleStatus::Judging => {
                Some(Job::JudgeAnswer { position: self.position().into(), goal })
            }
            (Lane::Hint, goal) if self.overlay.hint.is_waiting() => {
                let win_within = if let Goal::Win(moves) = goal { Some(moves) } else { None };
                Some(Job::Hint { position: self.position().into(), win_within })
            }
            _ => None,
        }
    }

    fn on_report(&mut self, report: Report, context: &mut Context) -> Result<(), Alert> {
        match report {
            Report::Hint(hint) => {
                self.overlay.hint = Pending::Ready(Rc::new(hint));
                self.decide_first_attempt(false);
            }
            Report::PuzzleVerdict(PuzzleVerdict::Right { defence }) => self.play(defence, context)?,
            Report::PuzzleVerdict(verdict) => {
                if let PuzzleVerdict::Wrong { refutation, .. } = &verdict {
                    self.overlay.preview = Preview::whole(refutation.iter().copied());
                    self.decide_first_attempt(false);
                    context.notices.play_sound(Sound::Loss);
                }
                self.verdict = Some(Rc::new(verdict));
                self.record_if_solved(context);
            }
            _ => {}
        }
        Ok(())
    }

    fn cancel_job(&mut self, lane: Lane) {
        if lane == Lane::Play {
            self.history.jump(NodeId::START);
        }
        self.show_new_position();
    }

    fn shown(&self) -> NodeId {
        self.history.shown()
    }

    fn board(&self, settings: &Settings) -> BoardView {
        let can_move = self.check_can_move().is_ok() && self.overlay.preview.is_none();
        let board = self.overlay.draw(self.position(), self.pieces(), settings).cropped(self.crop());
        BoardView { next: can_move.then(|| self.pieces()[self.solver()]), ..board }
    }

    fn move_list(&self) -> MoveList {
        self.to_move_list(&self.deletions)
    }

    fn link(&self) -> Fragment {
        Link::Puzzle(PuzzleLink::clone(&self.link)).to_fragment()
    }

    /// The library does not keep puzzles, so the attempt is in the link.
    fn link_to_resume(&self) -> Fragment {
        Link::Puzzle(PuzzleLink { tried: self.tried(), ..PuzzleLink::clone(&self.link) }).to_fragment()
    }

    fn record(&self) -> Option<AnyGame> {
        Some(stones::record(&self.history))
    }
}
