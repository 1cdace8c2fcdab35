//! What this device's storage and the Nostr worker's reports change in a live game.

use super::{
    LiveError, LiveMode, Origin, WorkerState,
    board::LiveBoard,
    protocol::{Peer, PlayerAction, Session, SharedClock, clean_name},
    text::LiveNote,
};
use crate::{
    app::{
        Context, HistoryUpdate, Mode, ModeAction, Switch,
        notices::{Alert, Note},
    },
    nostr::{Author, ClientReport, Connection, Invite, NoRelay, RelayUrl},
};
use std::rc::Rc;

/// What has happened to the live game whose worker has this id.
#[derive(PartialEq, Eq)]
pub struct FromEffects(pub u64, pub LiveEvent);

#[derive(Clone, PartialEq, Eq)]
pub enum LiveEvent {
    Loaded(SavedVisit),
    Reported(ClientReport),
}

/// What this device has kept from an earlier visit.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct SavedVisit {
    pub name: String,
    /// The invitation that this game was opened by.
    pub invite: Option<Invite>,
    pub skew: i64,
}

impl ModeAction for FromEffects {
    fn apply(&self, mode: &mut dyn Mode, context: &mut Context) -> Result<Option<Switch>, Alert> {
        let Self(worker_id, event) = self;
        let Some(mode) = mode.downcast_mut::<LiveMode>().filter(|mode| mode.worker_id == *worker_id) else {
            return Ok(None);
        };
        match event.clone() {
            LiveEvent::Loaded(visit) => Ok(mode.on_loaded(visit)),
            LiveEvent::Reported(ClientReport::NoRelay(why)) => mode.play_without_a_relay(why, context).map(Some),
            LiveEvent::Reported(report) => {
                mode.on_client_report(report, context);
                Ok(None)
            }
        }
    }
}

impl LiveMode {
    /// The relay that the invitation names, while the player has yet to allow it.
    pub(super) fn relay_to_allow(&self) -> Option<&RelayUrl> {
        self.invite()?.relay.as_ref().filter(|_| !self.is_relay_allowed)
    }

    pub(super) fn may_connect(&self) -> bool {
        !matches!(self.origin, Origin::Saved(_)) && self.relay_to_allow().is_none()
    }

    fn on_loaded(&mut self, SavedVisit { name, invite, skew }: SavedVisit) -> Option<Switch> {
        (self.name, self.saved_skew) = (name, skew);
        if let Origin::Saved(_) = self.origin {
            let Some(invite) = invite.clone() else {
                self.board.online_mut().as_mut()?.is_running = false;
                return Some(self.leave_for_the_board(LiveNote::InviteIsGone));
            };
            self.origin = Origin::Invited(invite);
        }
        self.is_relay_allowed |= invite.is_some() && invite.as_ref() == self.invite();
        None
    }

    fn leave_for_the_board(&self, note: LiveNote) -> Switch {
        let note = Some(Note::Mode(Rc::new(note)));
        Switch::Open { mode: dyn_clone::clone_box(&*self.board), history_update: HistoryUpdate::Replace, note }
    }

    /// A host's game goes on as one on this device, which is shared move by move.
    fn play_without_a_relay(&mut self, why: NoRelay, context: &mut Context) -> Result<Switch, Alert> {
        let Origin::Hosting(terms) = self.origin else {
            // The list of relays may come back, so the invitation stays.
            self.on_client_report(ClientReport::Failed, context);
            return Err(LiveError::NoRelay(why).into());
        };
        if why != NoRelay::NoneListed {
            context.notices.alert = Some(LiveError::NoRelay(why).into());
        }
        self.board = LiveBoard::by_link(terms, context.rng);
        let is_race = matches!(self.board, LiveBoard::Mines(_));
        Ok(self.leave_for_the_board(if is_race { LiveNote::RaceByLink } else { LiveNote::PlayByLink }))
    }

    fn on_client_report(&mut self, report: ClientReport, context: &mut Context) {
        match &report {
            ClientReport::Ready { me, invite, qr_code, site_date } => {
                self.qr_code = qr_code.clone().into();
                self.on_ready(*me, invite.clone(), *site_date, context);
            }
            ClientReport::Connection(connection) => self.connection = connection.clone(),
            ClientReport::Failed => (self.worker_state, self.connection) = (WorkerState::Failed, Connection::Lost),
            _ => {}
        }
        self.with_peer(context, |peer| peer.on_report(report));
        self.welcome(context);
    }

    fn on_ready(&mut self, me: Author, invite: Invite, site_date: Option<u64>, context: &mut Context) {
        self.worker_state = WorkerState::Ready;
        self.is_relay_allowed = true;
        if self.peer.as_ref().is_none_or(|peer| peer.session.me() != me) {
            let mut clock = SharedClock::new(context.now, context.instant, self.saved_skew);
            site_date.into_iter().for_each(|date| clock.on_site_date(date));
            self.peer = Some(Peer::new(Session::new(invite.host, me), clock));
        }
        if let Origin::Hosting(terms) = std::mem::replace(&mut self.origin, Origin::Invited(invite)) {
            self.post(PlayerAction::Start(terms), context);
        }
    }

    fn welcome(&mut self, context: &mut Context) {
        let is_due = self.room().is_some_and(|room| room.is_full() && !room.is_guest_confirmed);
        if is_due && self.is_host() {
            self.post(PlayerAction::Welcome(clean_name(&self.name)), context);
        }
    }

    pub(super) fn is_host(&self) -> bool {
        self.room().is_some_and(|room| self.seat() == Some(room.terms.host()))
    }

    /// Both players, once nobody else can take a seat.
    pub fn players(&self) -> Option<[Author; 2]> {
        let players = self.room().filter(|room| room.is_guest_confirmed)?.players;
        Some([players.one?, players.two?])
    }
}
