//! A room: who sits where, and how the game stands, after some step of the log.

use super::{LiveEnding, LiveGame, LogEntry, Offer, PlayerAction, Terms, clean_name};
use crate::nostr::{Author, EntryId};
use std::rc::Rc;
use takeback_records::{
    game::{GameClock, GameId, Key, Termination},
    settings::{BySeat, Seat},
};

/// Cloning is cheap: whatever is large is shared.
#[derive(Clone)]
pub struct Room {
    pub terms: Terms,
    pub players: BySeat<Option<Author>>,
    pub names: BySeat<Rc<str>>,
    pub is_guest_confirmed: bool,
    pub wins: BySeat<u32>,

    pub game: LiveGame,
    pub ending: Option<LiveEnding>,
    /// The id is the same on every device, and new for each rematch.
    pub game_id: GameId,

    /// The last step.
    pub head: EntryId,
    /// When this device learned that the turn had begun.
    pub turn_started_at: u64,
    /// Each player's latest offer. Offers lapse with the next step.
    pub offers: BySeat<Option<Offered>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Offered {
    pub id: EntryId,
    pub offer: Offer,
    pub is_declined: bool,
}

impl Room {
    pub(super) fn new(start: &LogEntry) -> Option<Self> {
        let &PlayerAction::Start(terms) = start.action() else { return None };
        let game_id = Key(start.id.0 as u64);
        let mut players = BySeat::default();
        players[terms.host()] = Some(start.author);
        Some(Self {
            terms,
            players,
            names: BySeat::default(),
            is_guest_confirmed: false,
            wins: BySeat::default(),
            game: LiveGame::new(terms, game_id),
            ending: None,
            game_id,
            head: start.id,
            turn_started_at: start.received_at,
            offers: BySeat::default(),
        })
    }

    /// `None` for someone who watches.
    pub fn seat_of(&self, author: Author) -> Option<Seat> {
        Seat::ALL.into_iter().find(|&seat| self.players[seat] == Some(author))
    }

    pub fn is_full(&self) -> bool {
        self.players[!self.terms.host()].is_some()
    }

    pub fn is_under_way(&self) -> bool {
        self.is_full() && self.ending.is_none() && self.game.has_board()
    }

    /// `None` in a race, where there are no turns.
    pub fn seat_to_act(&self) -> Option<Seat> {
        self.game.row().filter(|_| self.is_under_way()).map(|row| row.game.seat_to_act())
    }

    /// The clocks run from the first move, if the host has seen the guest come.
    pub fn clock(&self) -> Option<GameClock> {
        let row = self.game.row()?;
        let mut clock = row.clock?;
        clock.run(
            self.seat_to_act().filter(|_| self.is_guest_confirmed && row.game.history.has_moves()),
            self.turn_started_at,
        );
        Some(clock)
    }

    pub fn may_offer(&self, seat: Seat, offer: Offer) -> bool {
        let row = self.game.row().filter(|_| self.is_under_way());
        match offer {
            Offer::Takeback => row.is_some_and(|row| row.before_last_move_of(seat).is_some()),
            Offer::Draw => row.is_some(),
            Offer::Rematch => self.ending.is_some(),
        }
    }

    /// A seat's offer that waits for its answer.
    pub fn open_offer(&self, seat: Seat) -> Option<Offered> {
        self.offers[seat].filter(|offered| !offered.is_declined)
    }

    /// Applies a remark on the last step.
    pub(super) fn apply_remark<'a>(&mut self, entry: &LogEntry, mut replies: impl Iterator<Item = &'a LogEntry>) {
        let Some(seat) = self.seat_of(entry.author) else { return };
        match *entry.action() {
            PlayerAction::Welcome(ref name)
                if seat == self.terms.host() && self.is_full() && !self.is_guest_confirmed =>
            {
                self.is_guest_confirmed = true;
                self.names[seat] = clean_name(name).into();
                self.turn_started_at = self.turn_started_at.max(entry.received_at);
            }
            PlayerAction::Offer(offer) if self.may_offer(seat, offer) => {
                let is_declined = replies
                    .any(|reply| *reply.action() == PlayerAction::Decline && self.seat_of(reply.author) == Some(!seat));
                self.offers[seat] = Some(Offered { id: entry.id, offer, is_declined });
            }
            PlayerAction::Progress(percent) if self.is_under_way() => self.game.update_progress(seat, percent),
            _ => {}
        }
    }

    fn with_head(&self, step: &LogEntry) -> Self {
        Self {
            head: step.id,
            turn_started_at: self.turn_started_at.max(step.received_at),
            offers: BySeat::default(),
            ..self.clone()
        }
    }

    /// The room after a step. `None` if the entry is no step, or its author may not take it.
    pub(super) fn after_step(&self, entry: &LogEntry) -> Option<Self> {
        let mut next = self.with_head(entry);
        let guest = !self.terms.host();
        match (entry.action(), self.seat_of(entry.author)) {
            (PlayerAction::Join(name), None) if !self.is_full() => {
                next.players[guest] = Some(entry.author);
                next.names[guest] = clean_name(name).into();
            }
            (PlayerAction::Deal(layout), Some(seat)) if seat != guest && self.is_full() => {
                next.game.deal(layout).ok()?
            }
            (action, Some(seat)) if self.is_under_way() => {
                let ending = next.game.apply_step(action, seat).ok()?;
                next.end(ending);
            }
            _ => return None,
        }
        Some(next)
    }

    /// The room after an offer and its acceptance. `None` if the two entries are not that.
    pub(super) fn after_acceptance(&self, offer: &LogEntry, reply: &LogEntry) -> Option<Self> {
        let (&PlayerAction::Offer(offered), PlayerAction::Accept) = (offer.action(), reply.action()) else {
            return None;
        };
        let seat = self.seat_of(offer.author)?;
        if !self.may_offer(seat, offered) || self.seat_of(reply.author) != Some(!seat) {
            return None;
        }
        let mut next = self.with_head(reply);
        match offered {
            Offer::Takeback => next.game.take_back(seat).ok()?,
            Offer::Draw => next.end(Some(LiveEnding { winner: None, cause: Some(Termination::Agreement) })),
            Offer::Rematch => {
                next.game_id = self.game_id.then("rematch");
                next.game = self.game.rematch(next.game_id);
                next.ending = None;
            }
        }
        Some(next)
    }

    fn end(&mut self, ending: Option<LiveEnding>) {
        self.ending = ending;
        if let Some(winner) = ending.and_then(|ending| ending.winner) {
            self.wins[winner] += 1;
        }
    }
}
