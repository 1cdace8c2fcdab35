//! Time for measuring durations.

/// A reading, in milliseconds, of a clock that never steps. Unlike the date, it means nothing to another page.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Instant(pub u64);

impl Instant {
    /// The milliseconds that have passed since an earlier reading.
    pub fn since(self, earlier: Self) -> u32 {
        self.0.saturating_sub(earlier.0).try_into().unwrap_or(u32::MAX)
    }

    pub fn plus(self, milliseconds: u32) -> Self {
        Self(self.0 + u64::from(milliseconds))
    }
}
