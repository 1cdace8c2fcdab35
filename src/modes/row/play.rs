//! Making moves: from a person's input, or for the computer.

use super::RowMode;
use crate::app::Mode;
use crate::app::{
    Context, Input,
    notices::{Alert, InputError, Sound},
    stones::Overlay,
};
use fastrand::Rng;
use takeback_engine::Level;
use takeback_records::game::RowGame;
use takeback_rules::{grid::Point, row::Move};

/// What the computer does when it is its turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum ComputerState {
    Playing {
        best_so_far: Option<Point>,
        is_hurried: bool,
    },
    /// The shown position is in the past, and a move would start a branch.
    Waiting,
    /// The computer is choosing a fair start, whoever's turn it is.
    FindingOpening,
}

impl ComputerState {
    pub const READY: Self = Self::Playing { best_so_far: None, is_hurried: false };

    /// The computer plays on by itself only at the end of an unfinished line.
    pub fn at_shown_position(game: &RowGame) -> Self {
        if game.history.is_in_the_past() || game.ended_here().is_some() { Self::Waiting } else { Self::READY }
    }
}

impl RowMode {
    pub(super) fn on_input(&mut self, input: Input, context: &mut Context) -> Result<(), Alert> {
        if self.study.is_marking && self.exercise.is_none() && self.overlay.preview.is_none() {
            return self.mark_square(input);
        }
        if input.is_move() {
            self.close_comment();
        }
        if self.exercise.is_some() {
            return self.on_exercise_input(input, context);
        }
        if self.preparation.is_some() && self.pick_square(&input)? {
            return Ok(());
        }
        let is_a_tap = matches!(input, Input::Click(_) | Input::Tap(_));
        // A tap on a previewed line only steps through it, which needs nobody's turn.
        let would_play = matches!(input, Input::Typed(_)) || (is_a_tap && self.overlay.preview.is_none());
        if let Some(input_error) = self.input_error().filter(|_| would_play) {
            return Err(input_error.into());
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
            self.blunder_check = None;
        }
        match point {
            Some(point) if self.game.position().is_in_opening() => {
                self.play(self.game.position().required_action().move_at(point), None, context)
            }
            Some(point) if context.profile.settings.warn_of_danger => self.check_for_blunder(point, context),
            Some(point) => self.play(Move::Place(point), None, context),
            None => Ok(()),
        }
    }

    /// Why a person may not place a stone just now.
    pub(super) fn input_error(&self) -> Option<InputError> {
        if self.game.position().is_over() {
            Some(InputError::GameOver)
        } else if self.computer == ComputerState::FindingOpening {
            Some(InputError::FindingOpening)
        } else {
            self.thinking_level().map(|_| InputError::ComputersTurn)
        }
    }

    /// `by` is the computer's level, if the move is the computer's.
    pub(super) fn play(&mut self, played: Move, by: Option<Level>, context: &mut Context) -> Result<(), Alert> {
        if self.end_if_out_of_time(context) {
            return Ok(());
        }
        let mover = self.game.seat_to_act();
        // A move in the past earns no time.
        let presses_clock = self.is_under_way() && self.shown() == self.game.main_end();
        let is_for_the_computer = by.is_none() && self.level_to_move().is_some();
        if self.retry_players.is_some() {
            self.game.try_move(played)?;
        } else {
            self.game.play(played, by)?;
        }
        if is_for_the_computer || self.retry_players.is_some() {
            self.game.note_takeback();
        }
        if self.retry_players.is_none() && self.game.finish_if_over(context.now) {
            self.count_result(context);
        }
        if presses_clock {
            self.press_clock(mover, context.instant);
        }
        context.notices.play_sound(self.move_sound());
        context.notices.note = None;
        self.show_new_position(ComputerState::READY);
        Ok(())
    }

    fn move_sound(&self) -> Sound {
        let position = self.game.position();
        let human = self.players().human_against_computer().map(|(seat, _)| seat);
        match position.winner().map(|side| self.game.seat_of(side)) {
            Some(winner) if human.is_none_or(|human| human == winner) => Sound::Win,
            Some(_) => Sound::Loss,
            None => Sound::Stone,
        }
    }

    pub(super) fn move_now(&mut self, context: &mut Context) -> Result<(), Alert> {
        match (self.thinking_level(), &mut self.computer) {
            (Some(level), &mut ComputerState::Playing { best_so_far: Some(best), .. }) => {
                self.play(Move::Place(best), Some(level), context)?;
            }
            (Some(_), ComputerState::Playing { is_hurried, .. }) => *is_hurried = true,
            _ => {}
        }
        Ok(())
    }

    pub(super) fn on_jump(&mut self) {
        self.show_new_position(ComputerState::at_shown_position(&self.game));
    }

    /// Clears the hints, warnings and offers, which belonged to the last position.
    pub(super) fn show_new_position(&mut self, computer: ComputerState) {
        self.computer = computer;
        self.seed = Rng::with_seed(self.seed).u64(..);
        self.overlay = Overlay::default();
        self.blunder_check = None;
        self.exercise = None;
        self.draw_offer = None;
        self.set_clock_paused(false);
        self.is_taken_back = false;
        self.restart_analysis();
        self.restart_preparation();
    }
}
