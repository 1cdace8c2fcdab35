//! A room: who sits where, and how the game stands, after some step of the log.

use super::{
    LiveEnding, LiveGame, LiveRowGame, LogEntry, Offer, Phrase, PlayerAction, Terms, clean_name, game::charge,
};
use crate::nostr::{Author, EntryId};
use std::rc::Rc;
use takeback_records::{
    game::{GameClock, GameId, Key, Termination},
    settings::{BySeat, Seat},
};

const MORE_TIME_MILLISECONDS: u32 = 15_000;

/// Cloning is cheap: whatever is large is shared.
#[derive(Clone)]
pub struct Room {
    pub terms: Terms,
    pub players: BySeat<Option<Author>>,
    pub names: BySeat<Rc<str>>,
    pub is_guest_confirmed: bool,
    /// The player who offered this rematch, until their page has shown that it knows of it.
    pub unaware: Option<Seat>,
    /// The games won before this one.
    pub wins: BySeat<u32>,
    /// The latest thing that a player has said or given.
    pub gesture: Option<Gesture>,

    pub game: LiveGame,
    pub ending: Option<LiveEnding>,
    /// The entry that made the ending final, and its author.
    pub confirmation: Option<(EntryId, Author)>,
    /// The id is the same on every device, and new for each rematch.
    pub game_id: GameId,

    /// The last step.
    pub head: EntryId,
    pub head_author: Author,
    /// By the game's shared clock.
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gesture {
    pub seat: Seat,
    /// `None` for a gift of time.
    pub phrase: Option<Phrase>,
    pub at: u64,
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
            unaware: None,
            wins: BySeat::default(),
            gesture: None,
            game: LiveGame::new(terms, game_id),
            ending: None,
            confirmation: None,
            game_id,
            head: start.id,
            head_author: start.author,
            turn_started_at: start.payload.at,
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

    /// The clocks run from the first move, if both players know that the game has begun.
    pub fn seat_on_the_clock(&self) -> Option<Seat> {
        let is_known = self.is_guest_confirmed && self.unaware.is_none();
        self.seat_to_act().filter(|_| is_known && self.game.row().is_some_and(LiveRowGame::has_clock_started))
    }

    /// The clock, running for a seat from the start of the turn.
    pub fn clock(&self, running: Option<Seat>) -> Option<GameClock> {
        let mut clock = self.game.row()?.clock?;
        clock.run(running, self.turn_started_at);
        Some(clock)
    }

    /// The milliseconds from the start of the turn.
    pub fn turn_length(&self, at: u64) -> u32 {
        at.saturating_sub(self.turn_started_at).try_into().unwrap_or(u32::MAX)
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
        let at = entry.payload.at;
        let is_an_answer = entry.author != self.head_author;
        if self.ending.is_some()
            && (is_an_answer || (*entry.action() == PlayerAction::Confirm && self.confirmation.is_none()))
        {
            self.confirmation = Some((entry.id, entry.author));
        }
        if self.unaware.take_if(|&mut unaware| unaware == seat).is_some() {
            self.turn_started_at = self.turn_started_at.max(at);
        }
        match *entry.action() {
            PlayerAction::Welcome(ref name)
                if seat == self.terms.host() && self.is_full() && !self.is_guest_confirmed =>
            {
                self.is_guest_confirmed = true;
                self.names[seat] = clean_name(name).into();
                self.turn_started_at = self.turn_started_at.max(at);
            }
            PlayerAction::Offer(offer) if self.may_offer(seat, offer) => {
                let is_declined = replies
                    .any(|reply| *reply.action() == PlayerAction::Decline && self.seat_of(reply.author) == Some(!seat));
                self.offers[seat] = Some(Offered { id: entry.id, offer, is_declined });
            }
            PlayerAction::Progress(percent) if self.is_under_way() => self.game.update_progress(seat, percent),
            PlayerAction::Delayed => self.delay_turn(at),
            PlayerAction::MoreTime if self.is_under_way() => {
                if let Some(clock) = self.game.clock_mut() {
                    clock.give(!seat, MORE_TIME_MILLISECONDS);
                    self.gesture = Some(Gesture { seat, phrase: None, at });
                }
            }
            PlayerAction::Say(phrase) => self.gesture = Some(Gesture { seat, phrase: Some(phrase), at }),
            _ => {}
        }
    }

    fn delay_turn(&mut self, at: u64) {
        let mover = self.seat_of(self.head_author).filter(|&mover| self.seat_on_the_clock() == Some(!mover));
        let Some(mover) = mover else { return };
        let delay = self.turn_length(at);
        if let Some(clock) = self.game.clock_mut() {
            charge(clock, mover, delay);
        }
        self.turn_started_at = self.turn_started_at.max(at);
    }

    /// Any step ends the running turn, and its time is spent: a takeback gives none back.
    fn with_head(&self, step: &LogEntry) -> Self {
        let mut next = Self {
            head: step.id,
            head_author: step.author,
            turn_started_at: self.turn_started_at.max(step.payload.at),
            offers: BySeat::default(),
            confirmation: None,
            ..self.clone()
        };
        if let Some((seat, clock)) = self.seat_on_the_clock().zip(next.game.clock_mut()) {
            // The mover may not have known that the turn was delayed, so the shorter time counts.
            let stated = if let PlayerAction::Play { spent, .. } = *step.action() { spent } else { u32::MAX };
            clock.spend(seat, stated.min(self.turn_length(step.payload.at)));
        }
        next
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
            (action, Some(seat)) if self.is_under_way() => next.ending = next.game.apply_step(action, seat).ok()?,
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
            Offer::Draw => next.ending = Some(LiveEnding { winner: None, cause: Some(Termination::Agreement) }),
            Offer::Rematch => {
                next.game_id = self.game_id.then("rematch");
                next.unaware = Some(seat);
                next.game = self.game.rematch(next.game_id);
                if let Some(winner) = next.ending.take().and_then(|ending| ending.winner) {
                    next.wins[winner] += 1;
                }
            }
        }
        Some(next)
    }
}
