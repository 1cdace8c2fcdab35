//! Whose clock runs, and what follows when a flag falls.
//!
//! Time is not in the history, so a takeback gives none back. The game saves what is left whenever a clock stops.

use super::RowMode;
use crate::app::Context;
use takeback_records::{
    game::{GameClock, RowState, Termination},
    settings::{Player, Seat},
};

#[derive(Clone, Copy)]
pub(super) struct Timing {
    clock: GameClock,
    /// Until the next position: the game has gone on in another tab, or the computer is still being downloaded.
    is_held: bool,
}

impl Timing {
    pub fn of(state: &RowState) -> Option<Self> {
        let control = state.options.clock?;
        let clock = state.time_left.map_or(GameClock::new(control), |left| GameClock::stopped_at(control, left));
        Some(Self { clock, is_held: false })
    }
}

impl RowMode {
    pub fn clock(&self) -> Option<GameClock> {
        self.timing.map(|timing| timing.clock)
    }

    /// Looking back is on the person's time, so that the computer cannot be made to run out of it.
    fn seat_on_the_clock(&self) -> Option<Seat> {
        let seat = self.game.seat_to_act();
        if self.thinker().is_some() || self.players()[seat] == Player::Human {
            Some(seat)
        } else {
            self.players().human_against_computer().map(|(human, _)| human)
        }
    }

    pub(super) fn settle_clock(&mut self, is_visible: bool, now: u64) {
        let Some(mut timing) = self.timing else { return };
        // Only another tab makes the saved times differ.
        if self.game.state.time_left.is_some_and(|saved| saved != timing.clock.banked()) {
            let is_held = self.game.history.is_in_the_past();
            timing = Timing::of(&self.game.state).map_or(timing, |saved| Timing { is_held, ..saved });
        }
        let runs = is_visible && !timing.is_held && self.is_under_way();
        timing.clock.run(self.seat_on_the_clock().filter(|_| runs), now);
        self.keep_timing(timing);
    }

    fn keep_timing(&mut self, timing: Timing) {
        self.game.state.time_left = Some(timing.clock.banked());
        self.timing = Some(timing);
    }

    pub(super) fn hold_clock(&mut self, is_held: bool) {
        if let Some(timing) = &mut self.timing {
            timing.is_held = is_held;
        }
    }

    /// Gives a seat its increment if the turn has passed to the other.
    pub(super) fn press_clock(&mut self, mover: Seat, now: u64) {
        if let Some(mut timing) = self.timing.filter(|_| self.is_under_way() && self.game.seat_to_act() != mover) {
            timing.clock.end_turn(mover, now);
            self.keep_timing(timing);
        }
    }

    /// Ends the game if a seat's time has run out, and tells whether it did.
    pub(super) fn call_flag(&mut self, context: &mut Context) -> bool {
        let loser = self.clock().filter(|_| self.is_under_way()).and_then(|clock| clock.flagged(context.now));
        if loser.is_some() {
            self.end_by(Termination::Time, loser, context);
        }
        loser.is_some()
    }

    /// The computer's time for a move: what the settings give it, or less where its clock is short.
    pub(super) fn thinking_time(&self, usual: u32) -> u32 {
        let clock = self.clock().filter(|_| self.game.result().is_none());
        clock.map_or(usual, |clock| usual.min(clock.allowance(self.game.seat_to_act())))
    }
}
