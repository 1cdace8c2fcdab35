//! Whose clock runs, and what follows when a flag falls.
//!
//! Time is not in the history, so a takeback gives none back. The game saves what is left whenever a clock stops.

use super::RowMode;
use crate::app::Context;
use takeback_records::game::Instant;
use takeback_records::{
    game::{GameClock, RowState, Termination},
    settings::{Player, Seat},
};

#[derive(Clone, Copy)]
pub(super) struct ClockState {
    clock: GameClock,
    /// No clock runs until the next position: the game went on in another tab, or the worker has not loaded.
    is_paused: bool,
}

impl ClockState {
    pub fn of(state: &RowState) -> Option<Self> {
        let control = state.options.clock?;
        let clock = state.time_left.map_or(GameClock::new(control), |left| GameClock::stopped_at(control, left));
        Some(Self { clock, is_paused: false })
    }
}

impl RowMode {
    pub fn clock(&self) -> Option<GameClock> {
        self.clock_state.map(|clock_state| clock_state.clock)
    }

    /// The seat that is to move in the game, wherever the players look. The computer does not think while they look
    /// back, so that is on the person's time.
    fn seat_on_the_clock(&self) -> Option<Seat> {
        let seat = self.seat_to_act_in_play();
        let is_thinking = self.thinking_level().is_some() && self.game.seat_to_act() == seat;
        if is_thinking || self.players()[seat] == Player::Human {
            Some(seat)
        } else {
            self.players().human_against_computer().map(|(human, _)| human)
        }
    }

    pub(super) fn sync_clock(&mut self, is_visible: bool, Instant(now): Instant) {
        let Some(mut clock_state) = self.clock_state else { return };
        // Only another tab makes the saved times differ.
        if self.game.state.time_left.is_some_and(|saved| saved != clock_state.clock.banked()) {
            let is_paused = self.game.history.is_in_the_past();
            clock_state =
                ClockState::of(&self.game.state).map_or(clock_state, |saved| ClockState { is_paused, ..saved });
        }
        let runs = is_visible && !clock_state.is_paused && self.is_under_way();
        clock_state.clock.run(self.seat_on_the_clock().filter(|_| runs), now);
        self.save_clock(clock_state);
    }

    fn save_clock(&mut self, clock_state: ClockState) {
        self.game.state.time_left = Some(clock_state.clock.banked());
        self.clock_state = Some(clock_state);
    }

    pub(super) fn set_clock_paused(&mut self, is_paused: bool) {
        if let Some(clock_state) = &mut self.clock_state {
            clock_state.is_paused = is_paused;
        }
    }

    /// Gives the mover the increment if the turn has passed to the other seat.
    pub(super) fn press_clock(&mut self, mover: Seat, Instant(now): Instant) {
        if let Some(mut clock_state) =
            self.clock_state.filter(|_| self.is_under_way() && self.game.seat_to_act() != mover)
        {
            clock_state.clock.end_turn(mover, now);
            self.save_clock(clock_state);
        }
    }

    /// Ends the game if a seat's time has run out, and tells whether it did.
    pub(super) fn end_if_out_of_time(&mut self, context: &mut Context) -> bool {
        let loser = self.clock().filter(|_| self.is_under_way()).and_then(|clock| clock.flagged(context.instant.0));
        if loser.is_some() {
            self.end_by(Termination::Time, loser, context);
        }
        loser.is_some()
    }

    /// The computer's time for a move: what the settings give it, or less where its clock is short.
    pub(super) fn thinking_time(&self, usual: u32) -> u32 {
        let clock = self.clock().filter(|_| self.game.is_being_played());
        clock.map_or(usual, |clock| usual.min(clock.allowance(self.game.seat_to_act())))
    }
}
