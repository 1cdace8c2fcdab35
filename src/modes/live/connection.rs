//! What the Nostr worker's reports change in a live game.

use super::{
    LiveError, LiveMode, Origin, WorkerState,
    protocol::{PlayerAction, Session, Terms, clean_name},
    text::LiveNote,
};
use crate::{
    app::{
        Context, HistoryUpdate, Mode, ModeAction, Switch,
        notices::{Alert, Note},
    },
    nostr::{Author, ClientReport, Connection, Invite, NoRelay, QrCode},
};
use std::rc::Rc;

/// What the Nostr worker with this id has reported.
#[derive(PartialEq, Eq)]
pub struct FromWorker(pub u64, pub ClientReport);

impl ModeAction for FromWorker {
    fn apply(&self, mode: &mut dyn Mode, context: &mut Context) -> Result<Option<Switch>, Alert> {
        let Self(worker_id, report) = self;
        match (mode.downcast_mut::<LiveMode>().filter(|mode| mode.worker_id == *worker_id), report) {
            (Some(mode), &ClientReport::NoRelay(why)) => return mode.play_without_a_relay(why, context).map(Some),
            (Some(mode), report) => mode.on_client_report(report.clone(), context),
            (None, _) => {}
        }
        Ok(None)
    }
}

impl LiveMode {
    /// A host's game goes on as one on this device, which can be shared move by move.
    fn play_without_a_relay(&mut self, why: NoRelay, context: &mut Context) -> Result<Switch, Alert> {
        let Origin::Hosting(terms) = self.origin else {
            // The list of relays may come back, so the invitation stays.
            self.on_worker_failure();
            return Err(LiveError::NoRelay(why).into());
        };
        if why != NoRelay::NoneListed {
            context.notices.alert = Some(LiveError::NoRelay(why).into());
        }
        let note = if matches!(terms, Terms::Race(_)) { LiveNote::RaceByLink } else { LiveNote::PlayByLink };
        let mode = dyn_clone::clone_box(&*self.board);
        Ok(Switch::Open { mode, history_update: HistoryUpdate::Replace, note: Some(Note::Mode(Rc::new(note))) })
    }

    fn on_client_report(&mut self, report: ClientReport, context: &mut Context) {
        match report {
            ClientReport::Ready { me, invite, qr_code } => self.on_ready(me, invite, qr_code, context),
            ClientReport::Received(events) => {
                let before = self.room().cloned();
                if self.session.as_mut().is_some_and(|session| session.receive(&events)) {
                    self.refreshes += 1;
                }
                self.sync_board(before.as_deref(), context);
                self.welcome(context);
            }
            ClientReport::Connection(connection) => {
                self.connection = connection;
                self.connected_at = context.now;
            }
            ClientReport::UpToDate => self.claim_timeout(context),
            ClientReport::Failed | ClientReport::NoRelay(_) => self.on_worker_failure(),
        }
    }

    fn on_worker_failure(&mut self) {
        self.worker_state = WorkerState::Failed;
        self.connection = Connection::Lost;
    }

    fn on_ready(&mut self, me: Author, invite: Invite, qr_code: QrCode, context: &mut Context) {
        self.worker_state = WorkerState::Ready;
        self.qr_code = qr_code.into();
        if self.session.as_ref().is_none_or(|session| session.me() != me) {
            self.session = Some(Session::new(invite.host, me));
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
