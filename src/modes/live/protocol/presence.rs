//! Whether each player's page is open, from their heartbeats.

use crate::nostr::TICK_MILLISECONDS;
use takeback_records::{
    game::Instant,
    settings::{BySeat, Seat},
};

/// A player is away once two heartbeats have not come.
pub(super) const AWAY_MILLISECONDS: u32 = 2 * TICK_MILLISECONDS + 1000;
/// How long a page that has just connected waits for an answer to its first heartbeat.
const ANSWER_MILLISECONDS: u32 = 3000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Whereabouts {
    Here,
    /// For so many milliseconds, as far as this page has seen.
    Away(u32),
}

/// Silence counts only between proofs that this page could have heard, so a dead connection of its own makes nobody away.
#[derive(Clone, Copy, Default)]
pub(super) struct Presence {
    heard_at: BySeat<Option<Instant>>,
    /// The first and the latest of an unbroken run of proofs.
    listening: Option<(Instant, Instant)>,
}

impl Presence {
    pub fn on_heard(&mut self, seat: Seat, now: Instant) {
        self.heard_at[seat] = Some(now);
    }

    pub fn on_proof(&mut self, now: Instant) {
        self.listening = Some((self.listening_at(now).map_or(now, |(since, _)| since), now));
    }

    pub fn on_break(&mut self) {
        self.listening = None;
    }

    fn listening_at(&self, now: Instant) -> Option<(Instant, Instant)> {
        self.listening.filter(|&(_, latest)| now.since(latest) < AWAY_MILLISECONDS)
    }

    /// `None` while this page cannot tell.
    pub fn of(&self, seat: Seat, now: Instant) -> Option<Whereabouts> {
        let (since, latest) = self.listening_at(now)?;
        match self.heard_at[seat] {
            Some(heard) if latest.since(heard) < AWAY_MILLISECONDS => Some(Whereabouts::Here),
            _ if latest.since(since) < ANSWER_MILLISECONDS => None,
            heard => Some(Whereabouts::Away(latest.since(heard.map_or(since, |heard| heard.max(since))))),
        }
    }
}
