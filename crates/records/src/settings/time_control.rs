//! How much time each player has.

use serde_with::{DeserializeFromStr, SerializeDisplay};
use std::{fmt, ops::RangeInclusive, str::FromStr};

/// As text, minutes for the game and seconds added after each turn: `5,3`. Both fields are in milliseconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[derive(SerializeDisplay, DeserializeFromStr)]
pub struct TimeControl {
    pub start: u32,
    pub increment: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("“{0}” is not a clock. Write minutes and seconds added a move, like 5,3.")]
pub struct NotAClock(String);

impl TimeControl {
    const MAX_MINUTES: u32 = 24 * 60;
    const MAX_SECONDS: u32 = 60 * 60;

    pub const fn new(minutes: u32, seconds: u32) -> Self {
        Self { start: minutes * 60_000, increment: seconds * 1000 }
    }

    pub fn minutes(self) -> f64 {
        f64::from(self.start) / 60_000.0
    }

    pub fn seconds(self) -> f64 {
        f64::from(self.increment) / 1000.0
    }

    /// The game's details that state it, by their SGF names.
    pub fn details(self) -> impl Iterator<Item = (&'static str, String)> {
        let overtime = (self.increment > 0).then(|| ("OT", format!("{} fischer", self.seconds())));
        [("TM", (f64::from(self.start) / 1000.0).to_string())].into_iter().chain(overtime)
    }
}

impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{},{}", self.minutes(), self.seconds())
    }
}

impl FromStr for TimeControl {
    type Err = NotAClock;

    /// Also reads `5+3`, whose sign an address turns into a space, and `5` alone.
    fn from_str(text: &str) -> Result<Self, NotAClock> {
        let most = Self::new(Self::MAX_MINUTES, Self::MAX_SECONDS);
        let milliseconds = |number: &str, unit: f64, range: RangeInclusive<f64>| {
            let value = (number.trim().parse::<f64>().ok()? * unit).round();
            range.contains(&value).then_some(value as u32)
        };
        let (minutes, seconds) = text.trim().split_once([',', '+', ' ']).unwrap_or((text, "0"));
        let start = milliseconds(minutes, 60_000.0, 1.0..=most.start.into());
        let increment = milliseconds(seconds, 1000.0, 0.0..=most.increment.into());
        let control = start.zip(increment).map(|(start, increment)| Self { start, increment });
        control.ok_or_else(|| NotAClock(takeback_rules::grid::excerpt(text)))
    }
}
