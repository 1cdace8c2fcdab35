//! What a live game makes of the Nostr worker's news.

use super::{
    CourierState, LiveFault, LiveMode, Origin,
    protocol::{Act, Session, Terms, clean_name},
    text::LiveNote,
};
use crate::{
    app::{
        Context, HistoryUpdate, Mode, ModeAction, Switch,
        notices::{Alert, Note},
    },
    nostr::{Author, Connection, Invite, News, NoRelay, QrCode},
};
use std::rc::Rc;

/// What the Nostr worker with this id has reported.
#[derive(PartialEq, Eq)]
pub struct FromWorker(pub u64, pub News);

impl ModeAction for FromWorker {
    fn apply(&self, mode: &mut dyn Mode, context: &mut Context) -> Result<Option<Switch>, Alert> {
        let Self(worker_id, news) = self;
        match (mode.downcast_mut::<LiveMode>().filter(|mode| mode.courier == *worker_id), news) {
            (Some(mode), &News::NoRelay(why)) => return mode.play_without_a_relay(why, context).map(Some),
            (Some(mode), news) => mode.take_news(news.clone(), context),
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
            self.lose_courier();
            return Err(LiveFault::NoRelay(why).into());
        };
        if why != NoRelay::NoneListed {
            context.notices.alert = Some(LiveFault::NoRelay(why).into());
        }
        let note = if matches!(terms, Terms::Race(_)) { LiveNote::RaceByLink } else { LiveNote::PlayByLink };
        let mode = dyn_clone::clone_box(&*self.board);
        Ok(Switch::Open { mode, history_update: HistoryUpdate::Replace, note: Some(Note::Mode(Rc::new(note))) })
    }

    fn take_news(&mut self, news: News, context: &mut Context) {
        match news {
            News::Ready { me, invite, code } => self.begin(me, invite, code, context),
            News::Heard(letters) => {
                let before = self.table().cloned();
                if self.session.as_mut().is_some_and(|session| session.hear(&letters)) {
                    self.refreshes += 1;
                }
                self.follow_table(before.as_deref(), context);
                self.welcome(context);
            }
            News::Connection(connection) => {
                self.connection = connection;
                self.connected_at = context.now;
            }
            News::UpToDate => self.call_time(context),
            News::Failed | News::NoRelay(_) => self.lose_courier(),
        }
    }

    fn lose_courier(&mut self) {
        self.courier_state = CourierState::Failed;
        self.connection = Connection::Lost;
    }

    fn begin(&mut self, me: Author, invite: Invite, code: QrCode, context: &mut Context) {
        self.courier_state = CourierState::Ready;
        self.code = code.into();
        if self.session.as_ref().is_none_or(|session| session.me() != me) {
            self.session = Some(Session::new(invite.host, me));
        }
        if let Origin::Hosting(terms) = std::mem::replace(&mut self.origin, Origin::Invited(invite)) {
            self.post(Act::Start(terms), context);
        }
    }

    fn welcome(&mut self, context: &mut Context) {
        let is_due = self.table().is_some_and(|table| table.is_full() && !table.is_settled);
        if is_due && self.is_host() {
            self.post(Act::Welcome(clean_name(&self.name)), context);
        }
    }

    pub(super) fn is_host(&self) -> bool {
        self.table().is_some_and(|table| self.seat() == Some(table.terms.host()))
    }

    /// Both players, once nobody else can take a seat.
    pub fn players(&self) -> Option<[Author; 2]> {
        let players = self.table().filter(|table| table.is_settled)?.players;
        Some([players.one?, players.two?])
    }
}
