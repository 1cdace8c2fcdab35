//! The clock of a minefield.

use super::Instant;

/// Counts milliseconds. The caller supplies the time, so that a game stays pure.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stopwatch {
    banked: u32,
    running_since: Option<Instant>,
}

impl Stopwatch {
    pub fn stopped_at(banked: u32) -> Self {
        Self { banked, running_since: None }
    }

    pub fn is_running(self) -> bool {
        self.running_since.is_some()
    }

    pub fn elapsed(self, now: Instant) -> u32 {
        self.banked.saturating_add(self.running_since.map_or(0, |since| now.since(since)))
    }

    /// Advances the stopwatch to at least this time, which another tab measured.
    pub fn catch_up(&mut self, milliseconds: u32, now: Instant) {
        self.banked = self.banked.saturating_add(milliseconds.saturating_sub(self.elapsed(now)));
    }

    pub fn set_running(&mut self, running: bool, now: Instant) {
        if running != self.is_running() {
            *self = Self { banked: self.elapsed(now), running_since: running.then_some(now) };
        }
    }
}
