//! A pair of clocks, of which at most one runs. The caller supplies the time, in milliseconds.

use crate::settings::{BySeat, Seat, TimeControl};

/// The computer plans as if the game had this many turns left.
const TURNS_AHEAD: u32 = 20;
/// The milliseconds that starting a worker and showing its move may cost.
const OVERHEAD: u32 = 150;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameClock {
    increment: u32,
    banked: BySeat<u32>,
    running: Option<(Seat, u64)>,
}

impl GameClock {
    pub fn new(control: TimeControl) -> Self {
        Self::stopped_at(control, BySeat { one: control.start, two: control.start })
    }

    pub fn stopped_at(control: TimeControl, left: BySeat<u32>) -> Self {
        Self { increment: control.increment, banked: left, running: None }
    }

    /// What was left when a clock last started or stopped.
    pub fn banked(self) -> BySeat<u32> {
        self.banked
    }

    pub fn running(self) -> Option<Seat> {
        self.running.map(|(seat, _)| seat)
    }

    pub fn left(self, now: u64) -> BySeat<u32> {
        let mut left = self.banked;
        if let Some((seat, since)) = self.running {
            left[seat] = left[seat].saturating_sub(now.saturating_sub(since).try_into().unwrap_or(u32::MAX));
        }
        left
    }

    /// The seat whose time has run out.
    pub fn flagged(self, now: u64) -> Option<Seat> {
        Seat::ALL.into_iter().find(|&seat| self.left(now)[seat] == 0)
    }

    /// Runs this seat's clock, or neither.
    pub fn run(&mut self, seat: Option<Seat>, now: u64) {
        if seat != self.running() {
            self.banked = self.left(now);
            self.running = seat.map(|seat| (seat, now));
        }
    }

    /// Stops the clock, and gives the seat its increment unless its time ran out first.
    pub fn end_turn(&mut self, seat: Seat, now: u64) {
        self.run(None, now);
        if self.banked[seat] > 0 {
            self.give(seat, self.increment);
        }
    }

    /// Takes time from a stopped clock.
    pub fn spend(&mut self, seat: Seat, milliseconds: u32) {
        self.banked[seat] = self.banked[seat].saturating_sub(milliseconds);
    }

    pub fn give(&mut self, seat: Seat, milliseconds: u32) {
        self.banked[seat] = self.banked[seat].saturating_add(milliseconds);
    }

    /// How long the computer may think for a seat. The allowance stays the same while the clock runs.
    pub fn allowance(self, seat: Seat) -> u32 {
        let spare = self.banked[seat].saturating_sub(OVERHEAD);
        (spare / TURNS_AHEAD + self.increment.saturating_sub(OVERHEAD)).min(spare / 3).max(1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_running_clock_loses_time_and_a_turn_earns_the_increment() {
        let mut clock = GameClock::new(TimeControl::new(1, 3));
        clock.run(Some(Seat::One), 1000);
        clock.end_turn(Seat::One, 11_000);
        clock.run(Some(Seat::Two), 11_000);
        assert_eq!(clock.left(31_000), BySeat { one: 53_000, two: 40_000 });
        assert_eq!([clock.flagged(70_999), clock.flagged(71_000)], [None, Some(Seat::Two)]);
        clock.end_turn(Seat::Two, 72_000);
        assert_eq!(clock.flagged(72_000), Some(Seat::Two));
    }

    #[test]
    fn the_computer_lasts_a_long_game_on_its_allowance() {
        for control in [TimeControl::new(1, 0), TimeControl::new(1, 30), TimeControl::new(30, 0)] {
            let (mut clock, mut now) = (GameClock::new(control), 0);
            for _ in 0..70 {
                clock.run(Some(Seat::One), now);
                now += u64::from(clock.allowance(Seat::One)) + 50;
                clock.end_turn(Seat::One, now);
            }
            assert_eq!(clock.flagged(now), None, "{control}");
        }
    }

    #[test]
    fn a_time_control_reads_as_people_write_it() {
        for text in ["5,3", "5+3", "5 3", " 5.0, 3"] {
            assert_eq!(text.parse(), Ok(TimeControl::new(5, 3)), "{text}");
        }
        assert_eq!("0.05".parse::<TimeControl>().map(|control| control.to_string()), Ok("0.05,0".into()));
        for text in ["", "0,3", "-1,0", "5,-1", "nan", "inf,0", "9999,0", "5,3,1"] {
            assert!(text.parse::<TimeControl>().is_err(), "{text}");
        }
    }
}
