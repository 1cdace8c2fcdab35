//! Who sits where, and how the game stands, after some step of the log.

use super::{Act, Contest, Ending, Entry, Offer, Terms, clean_name};
use crate::nostr::{Author, EntryId};
use std::rc::Rc;
use takeback_records::{
    game::{GameClock, GameId, Key, Termination},
    settings::{BySeat, Seat},
};

/// Cloning is cheap: whatever is large is shared.
#[derive(Clone)]
pub struct Table {
    pub terms: Terms,
    pub players: BySeat<Option<Author>>,
    pub names: BySeat<Rc<str>>,
    /// Whether the host has confirmed the guest.
    pub is_settled: bool,
    pub wins: BySeat<u32>,

    pub contest: Contest,
    pub ending: Option<Ending>,
    /// The same on every device, and another for each rematch.
    pub game_id: GameId,

    /// The last step.
    pub head: EntryId,
    /// When this device heard that the turn began.
    pub since: u64,
    /// Each player's latest. They lapse with the next step.
    pub offers: BySeat<Option<Offered>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Offered {
    pub id: EntryId,
    pub offer: Offer,
    pub is_declined: bool,
}

impl Table {
    pub(super) fn new(start: &Entry) -> Option<Self> {
        let &Act::Start(terms) = start.act() else { return None };
        let game_id = Key(start.id.0 as u64);
        let mut players = BySeat::default();
        players[terms.host()] = Some(start.author);
        Some(Self {
            terms,
            players,
            names: BySeat::default(),
            is_settled: false,
            wins: BySeat::default(),
            contest: Contest::new(terms, game_id),
            ending: None,
            game_id,
            head: start.id,
            since: start.heard_at,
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
        self.is_full() && self.ending.is_none() && self.contest.has_board()
    }

    /// `None` in a race, where there are no turns.
    pub fn seat_to_act(&self) -> Option<Seat> {
        self.contest.row().filter(|_| self.is_under_way()).map(|row| row.game.seat_to_act())
    }

    /// The clocks run from the first move, if the host has seen the guest come.
    pub fn clock(&self) -> Option<GameClock> {
        let row = self.contest.row()?;
        let mut clock = row.clock?;
        clock.run(self.seat_to_act().filter(|_| self.is_settled && row.game.history.has_moves()), self.since);
        Some(clock)
    }

    pub fn may_offer(&self, seat: Seat, offer: Offer) -> bool {
        let row = self.contest.row().filter(|_| self.is_under_way());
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

    /// Takes in a remark on the last step.
    pub(super) fn note<'a>(&mut self, entry: &Entry, mut replies: impl Iterator<Item = &'a Entry>) {
        let Some(seat) = self.seat_of(entry.author) else { return };
        match *entry.act() {
            Act::Welcome(ref name) if seat == self.terms.host() && self.is_full() && !self.is_settled => {
                self.is_settled = true;
                self.names[seat] = clean_name(name).into();
                self.since = self.since.max(entry.heard_at);
            }
            Act::Offer(offer) if self.may_offer(seat, offer) => {
                let is_declined =
                    replies.any(|reply| *reply.act() == Act::Decline && self.seat_of(reply.author) == Some(!seat));
                self.offers[seat] = Some(Offered { id: entry.id, offer, is_declined });
            }
            Act::Progress(percent) if self.is_under_way() => self.contest.note_progress(seat, percent),
            _ => {}
        }
    }

    fn stepped(&self, step: &Entry) -> Self {
        Self { head: step.id, since: self.since.max(step.heard_at), offers: BySeat::default(), ..self.clone() }
    }

    /// The table after a step. `None` if the entry is no step, or its author may not take it.
    pub(super) fn after(&self, entry: &Entry) -> Option<Self> {
        let mut next = self.stepped(entry);
        let guest = !self.terms.host();
        match (entry.act(), self.seat_of(entry.author)) {
            (Act::Join(name), None) if !self.is_full() => {
                next.players[guest] = Some(entry.author);
                next.names[guest] = clean_name(name).into();
            }
            (Act::Deal(layout), Some(seat)) if seat != guest && self.is_full() => next.contest.deal(layout).ok()?,
            (act, Some(seat)) if self.is_under_way() => {
                let ending = next.contest.take(act, seat).ok()?;
                next.end(ending);
            }
            _ => return None,
        }
        Some(next)
    }

    /// The table after an offer and its acceptance. `None` if the two entries are not that.
    pub(super) fn accepted(&self, offer: &Entry, reply: &Entry) -> Option<Self> {
        let (&Act::Offer(offered), Act::Accept) = (offer.act(), reply.act()) else { return None };
        let seat = self.seat_of(offer.author)?;
        if !self.may_offer(seat, offered) || self.seat_of(reply.author) != Some(!seat) {
            return None;
        }
        let mut next = self.stepped(reply);
        match offered {
            Offer::Takeback => next.contest.take_back(seat).ok()?,
            Offer::Draw => next.end(Some(Ending { winner: None, cause: Some(Termination::Agreement) })),
            Offer::Rematch => {
                next.game_id = self.game_id.then("rematch");
                next.contest = self.contest.rematch(next.game_id);
                next.ending = None;
            }
        }
        Some(next)
    }

    fn end(&mut self, ending: Option<Ending>) {
        self.ending = ending;
        if let Some(winner) = ending.and_then(|ending| ending.winner) {
            self.wins[winner] += 1;
        }
    }
}
