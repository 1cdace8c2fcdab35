/// A stopwatch. The caller supplies the time, in milliseconds, so that a game stays pure.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stopwatch {
    banked: u32,
    running_since: Option<u64>,
}

impl Stopwatch {
    pub fn stopped_at(banked: u32) -> Self {
        Self { banked, running_since: None }
    }

    pub fn is_running(self) -> bool {
        self.running_since.is_some()
    }

    pub fn elapsed(self, now: u64) -> u32 {
        let running = self.running_since.map_or(0, |since| now.saturating_sub(since));
        self.banked.saturating_add(running.try_into().unwrap_or(u32::MAX))
    }

    /// Advances the stopwatch to at least this time, which another tab measured.
    pub fn catch_up(&mut self, milliseconds: u32, now: u64) {
        self.banked = self.banked.saturating_add(milliseconds.saturating_sub(self.elapsed(now)));
    }

    pub fn set_running(&mut self, running: bool, now: u64) {
        if running != self.is_running() {
            *self = Self { banked: self.elapsed(now), running_since: running.then_some(now) };
        }
    }
}
