//! Starting a live game, and what the page makes of the courier's news.

use super::{CourierState, LiveFault, LiveMode, Origin};
use crate::{
    app::{
        App, Mode,
        mode::Context,
        notices::{Alert, Note},
        opening::Entrance,
    },
    live::{Act, Connection, News, NoRelay, QrCode, Session, clean_name},
};
use fastrand::Rng;
use takeback_records::{
    Author, Invite, LiveLink, Terms,
    game::GameId,
    settings::{RowOptions, Starts},
};

impl App {
    pub(in crate::app) fn host(&mut self, mut terms: Terms, now: u64) {
        let settings = &mut self.profile.settings;
        settings.chose_mines = matches!(terms, Terms::Race(_));
        match &mut terms {
            Terms::Row { options, .. } => {
                settings.choose_row(*options);
                *options = options.tossed(self.rng.bool());
            }
            Terms::Race(field) => settings.mines = *field,
        }
        let mode = Mode::Live(LiveMode::new(Origin::Hosting(terms), &mut self.rng));
        self.arrive(mode, Entrance::New, now);
    }

    pub(in crate::app) fn is_playing_live(&self, id: GameId) -> bool {
        matches!(&self.mode, Mode::Live(mode) if !mode.has_ended()) && self.game_id() == Some(id)
    }

    pub(in crate::app) fn hear_courier(&mut self, courier: u64, news: News, now: u64) -> Result<(), Alert> {
        let Mode::Live(mode) = &self.mode else { return Ok(()) };
        match news {
            _ if mode.courier != courier => {}
            News::NoRelay(why) => return self.play_without_a_relay(why, now),
            news => self.in_mode(now, |mode, context| {
                if let Mode::Live(mode) = mode {
                    mode.take_news(news, context);
                }
            }),
        }
        Ok(())
    }

    /// A host's game goes on as one on this device, which can be shared move by move.
    fn play_without_a_relay(&mut self, why: NoRelay, now: u64) -> Result<(), Alert> {
        let Mode::Live(mode) = &mut self.mode else { return Ok(()) };
        let refusal = Err(LiveFault::NoRelay(why).into());
        let Origin::Hosting(terms) = mode.origin else {
            // The list of relays may come back, so the invitation stays.
            mode.lose_courier();
            return refusal;
        };
        let board = Mode::clone(&mode.board);
        self.arrive(board, Entrance::Replacing, now);
        self.notices.note = Some(if matches!(terms, Terms::Race(_)) { Note::RaceByLink } else { Note::LinkByLink });
        if why == NoRelay::NoneListed { Ok(()) } else { refusal }
    }
}

impl LiveMode {
    pub(in crate::app) fn from_link(link: LiveLink, rng: &mut Rng) -> Result<Self, LiveFault> {
        let origin = match link {
            // A link says who plays first and second, so its toss is only for their marks.
            LiveLink::Host(Terms::Row { options, host }) if options.starts == Starts::Random && rng.bool() => {
                Origin::Hosting(Terms::Row { options: RowOptions { opener: !options.opener, ..options }, host: !host })
            }
            LiveLink::Host(terms) => Origin::Hosting(terms),
            LiveLink::Join(invite) => Origin::Invited(invite),
            LiveLink::Cut => return Err(LiveFault::LinkCut),
            LiveLink::Prepared => return Err(LiveFault::LinkPrepared),
        };
        Ok(Self::new(origin, rng))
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
