//! The time that all pages of a game share, in milliseconds since 1970.
//!
//! A page starts from the date, and goes on by a clock that cannot step. The players' heartbeats then bring every
//! page to the time of the one that has kept it longest without a break.

use takeback_records::game::Instant;

/// The date has jumped if it and the steady clock differ by more than this, from one reading to the next.
const MAX_DRIFT: u64 = 1000;
/// How far the site's date may be from the truth, since it comes in whole seconds and takes time to arrive.
const SITE_DATE_ERROR: u64 = 1500;
/// Two pages whose ages are this close may each look the younger, since a heartbeat takes time to arrive.
const SAME_AGE: u64 = 2000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SharedClock {
    now: u64,
    /// How long the time has been kept without a break, by this page and those that it took the time from.
    age: u64,
    /// Whether the time rests on this device's date alone.
    is_a_guess: bool,
    /// The device's clocks, as last read.
    date: u64,
    instant: Instant,
}

impl SharedClock {
    /// `skew` is what [`Self::skew`] gave when this device last had the game open.
    pub fn new(date: u64, instant: Instant, skew: i64) -> Self {
        Self { now: date.saturating_add_signed(skew), age: 0, is_a_guess: true, date, instant }
    }

    pub fn now(self) -> u64 {
        self.now
    }

    pub fn age(self) -> u64 {
        self.age
    }

    /// How much of a span that ends now has surely passed. Until the site or a friend agrees, the date may have been set.
    pub fn certain_part(self, span: u32) -> u32 {
        if self.is_a_guess { self.age.min(span.into()) as u32 } else { span }
    }

    pub fn instant(self) -> Instant {
        self.instant
    }

    /// How far the time is ahead of the device's date.
    pub fn skew(self) -> i64 {
        self.now.wrapping_sub(self.date) as i64
    }

    /// The time at a later reading of the steady clock.
    pub fn at(self, instant: Instant) -> u64 {
        self.now.saturating_add(instant.since(self.instant).into())
    }

    /// Takes a new reading of the device's clocks. Returns whether the date has jumped.
    ///
    /// Either the date was set, or the device slept, which stops the steady clock. A hidden page is taken to have slept.
    pub fn advance(&mut self, date: u64, instant: Instant, was_visible: bool) -> bool {
        let passed = u64::from(instant.since(self.instant));
        let expected = self.date + passed;
        let has_jumped = date.abs_diff(expected) > MAX_DRIFT;
        let slept = if has_jumped && !was_visible { date.saturating_sub(expected) } else { 0 };
        *self = Self {
            now: self.at(instant).saturating_add(slept),
            age: if has_jumped { 0 } else { self.age.saturating_add(passed) },
            is_a_guess: self.is_a_guess || has_jumped,
            date,
            instant,
        };
        has_jumped
    }

    pub fn on_site_date(&mut self, date: u64) {
        if std::mem::take(&mut self.is_a_guess) && self.now.abs_diff(date) > SITE_DATE_ERROR {
            self.now = date;
        }
    }

    /// Takes another page's time if that page has kept it longer, or about as long and is ahead.
    pub fn follow(&mut self, time: u64, age: u64) {
        if age > self.age || (age + SAME_AGE > self.age && time > self.now) {
            self.age = self.age.max(age);
            self.set(time);
        }
    }

    pub fn set(&mut self, time: u64) {
        self.now = time;
        self.is_a_guess = false;
    }

    /// Moves on to a time that is known to have passed.
    pub fn catch_up(&mut self, time: u64) {
        self.now = self.now.max(time);
    }
}
