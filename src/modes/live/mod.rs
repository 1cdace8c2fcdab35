//! A game against a friend on another device.
//!
//! The [`Peer`] says how the game stands. An ordinary mode shows it, keeps it in the library, and once it has
//! ended lets it be explored.

mod board;
mod connection;
mod factory;
mod playing;
mod protocol;
mod status;
mod storage;
#[cfg(test)]
mod tests;
mod text;
mod view;
mod worker;

pub use factory::Factory;

use crate::{
    app::{
        Context, Input, Lane, Mode, ModeAction, Switch,
        board_view::BoardView,
        move_list::{MoveList, Navigation},
        notices::{Alert, LinkCaveat, Note},
        tracked_game::Saveable,
    },
    modes::{mines::MinesAction, row::RowAction},
    nostr::{Connection, Invite, NoRelay},
    qr_code::QrCode,
    store::Settings,
    worker::{Job, Report},
};
use board::LiveBoard;
use fastrand::Rng;
use protocol::{LiveEnding, Offer, Peer, Phrase, Room, Terms};
use status::{LiveStatus, Lobby, SeatCard};
use std::rc::Rc;
use takeback_records::{AnyGame, game::GameId, link::Fragment, settings::Seat};
use takeback_rules::history::NodeId;
use text::LiveNote;

#[derive(Clone, Debug, PartialEq, Eq)]
enum LiveAction {
    SetName(String),
    /// Lets the page connect to the relay that the invitation names.
    AllowRelay,
    Join,
    Offer(Offer),
    Accept,
    Decline,
    Resign,
    Claim,
    GiveTime,
    Say(Phrase),
    /// A timer shows zero.
    CheckTime,
    BackToTheGame,
    ShowInvite(bool),
    /// Starts the Nostr worker again, after it has failed.
    Reconnect,
}

impl ModeAction for LiveAction {
    fn apply(&self, mode: &mut dyn Mode, context: &mut Context) -> Result<Option<Switch>, Alert> {
        if let Some(mode) = mode.downcast_mut::<LiveMode>() {
            mode.update(self.clone(), context)?;
        }
        Ok(None)
    }

    fn closes_menus(&self) -> bool {
        *self != Self::CheckTime
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum LiveError {
    IncompleteInvite,
    BadRelay,
    LinkHasPosition,
    NoRelay(NoRelay),
    NotBegun,
    AwaitingResult,
    Watching,
    NotYourTurn,
    /// The player asked for the coach, or for something else that would be unfair during the game.
    NotUntilTheEnd,
    NothingToTakeBack,
}

/// How this device came to the game.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Origin {
    /// This device is about to start the game, and has no link to it yet.
    Hosting(Terms),
    Invited(Invite),
    /// The game was opened from the library, and its invitation is being looked up.
    Saved(GameId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum WorkerState {
    Loading,
    Ready,
    Failed,
}

#[derive(Clone)]
struct LiveMode {
    origin: Origin,
    /// The page starts another Nostr worker whenever this changes.
    worker_id: u64,
    worker_state: WorkerState,
    connection: Connection,
    is_relay_allowed: bool,
    /// Where the shared clock starts from. See [`protocol::SharedClock::skew`].
    saved_skew: i64,
    is_visible: bool,
    qr_code: Rc<QrCode>,
    /// `None` until the Nostr worker is ready.
    peer: Option<Peer>,

    board: LiveBoard,
    /// The position in play, in the history of `board`.
    in_play: NodeId,
    /// The player's own name, as it is typed.
    name: String,
    shows_invite: bool,
    has_deal_failed: bool,
}

impl LiveMode {
    fn new(origin: Origin, rng: &mut Rng) -> Self {
        Self {
            board: board::empty(&origin, rng),
            origin,
            worker_id: rng.u64(..),
            worker_state: WorkerState::Loading,
            connection: Connection::default(),
            is_relay_allowed: false,
            saved_skew: 0,
            is_visible: true,
            qr_code: Rc::default(),
            peer: None,
            in_play: NodeId::START,
            name: String::new(),
            shows_invite: false,
            has_deal_failed: false,
        }
    }

    fn room(&self) -> Option<&Rc<Room>> {
        self.peer.as_ref()?.room()
    }

    /// `None` for someone who watches, or has yet to join.
    fn seat(&self) -> Option<Seat> {
        self.peer.as_ref()?.session.seat()
    }

    fn invite(&self) -> Option<&Invite> {
        if let Origin::Invited(invite) = &self.origin { Some(invite) } else { None }
    }

    /// `None` while an ending waits to be confirmed, too.
    fn result(&self) -> Option<LiveEnding> {
        self.peer.as_ref()?.result()
    }

    fn has_ended(&self) -> bool {
        self.result().is_some()
    }

    /// Whether the library keeps the game. One that is only watched is not the player's, and one may never begin.
    fn is_kept(&self) -> bool {
        self.seat().is_some() && self.room().is_some_and(|room| room.is_full() && room.game.has_board())
    }

    /// Until the end, nothing on the board may help a player.
    fn without_help(&self, settings: &Settings) -> Settings {
        Settings { show_threats: settings.show_threats && self.has_ended(), ..*settings }
    }

    /// Whether handing the board out would give away the mines of a race.
    fn hides_mines(&self) -> bool {
        matches!(self.board, LiveBoard::Mines(_)) && !self.has_ended()
    }
}

impl Mode for LiveMode {
    fn input(&mut self, input: Input, context: &mut Context) -> Result<(), Alert> {
        if self.has_ended() { self.board.input(input, context) } else { self.on_input(input, context) }
    }

    fn navigate(&mut self, navigation: Navigation, context: &mut Context) {
        if self.has_ended() {
            self.board.navigate(navigation, context);
        } else if let Err(alert) = self.on_navigate(navigation, context) {
            context.notices.alert = Some(alert);
        }
    }

    fn hint(&mut self, context: &mut Context) -> Result<(), Alert> {
        if self.has_ended() { self.board.hint(context) } else { Err(LiveError::NotUntilTheEnd.into()) }
    }

    fn intercept(&mut self, action: &dyn ModeAction, context: &mut Context) -> Option<Result<(), Alert>> {
        let is_for_the_board =
            action.downcast_ref::<RowAction>().is_some() || action.downcast_ref::<MinesAction>().is_some();
        is_for_the_board.then(|| self.on_board_action(action, context))
    }

    fn after_update(&mut self, is_visible: bool, context: &mut Context) {
        self.read_clocks(context);
        self.is_visible = is_visible;
        self.board.after_update(is_visible, context);
    }

    fn job(&self, lane: Lane, settings: &Settings) -> Option<Job> {
        if self.has_ended() {
            self.board.job(lane, settings)
        } else {
            self.dealing_job().filter(|_| lane == Lane::Play)
        }
    }

    fn on_report(&mut self, report: Report, context: &mut Context) -> Result<(), Alert> {
        if self.has_ended() {
            return self.board.on_report(report, context);
        }
        if let Report::Dealt(layout) = report {
            self.deal(layout, context);
        }
        Ok(())
    }

    fn cancel_job(&mut self, lane: Lane) {
        if self.has_ended() {
            self.board.cancel_job(lane);
        } else {
            self.has_deal_failed = true;
        }
    }

    fn note_on_leaving(&self) -> Option<Note> {
        let room = self.room().filter(|_| self.seat().is_some() && !self.has_ended())?;
        Some(Note::Mode(Rc::new(if self.is_kept() && !self.peer.as_ref()?.session.is_delivered(room.head) {
            LiveNote::MoveNotSent
        } else if self.is_kept() {
            LiveNote::GoesOn { has_clock: room.clock(None).is_some() }
        } else {
            LiveNote::InviteStaysOpen
        })))
    }

    fn play_again(&self, context: &mut Context) -> Option<Box<dyn Mode>> {
        self.board.play_again(context)
    }

    fn shown(&self) -> NodeId {
        self.board.shown()
    }

    fn board(&self, settings: &Settings) -> BoardView {
        let mut board = self.board.board(&self.without_help(settings));
        board.next = board.next.filter(|_| self.has_ended() || (self.is_my_turn() && !self.is_looking_back()));
        board
    }

    fn move_list(&self) -> MoveList {
        let mut move_list = self.board.move_list();
        if !self.has_ended() {
            move_list.can_navigate.take_back = self.may_offer(Offer::Takeback);
            move_list.can_navigate.back &= !self.hides_mines();
        }
        move_list
    }

    /// A link to the game so far, like any game's. It does not hold the invitation's secret.
    fn link(&self) -> Fragment {
        if self.hides_mines() { self.board.address() } else { self.board.link() }
    }

    fn whole_link(&self) -> Option<Fragment> {
        if self.hides_mines() { Some(self.link()) } else { self.board.whole_link() }
    }

    fn address(&self) -> Fragment {
        match &self.origin {
            &Origin::Hosting(terms) => factory::link_to_host(terms),
            Origin::Invited(invite) => invite.link(),
            Origin::Saved(_) => self.board.address(),
        }
    }

    fn link_to_resume(&self) -> Fragment {
        self.address()
    }

    fn on_export(&mut self) -> Option<LinkCaveat> {
        if self.has_ended() { self.board.on_export() } else { Some(Rc::new(LiveNote::LinkIsNotLive)) }
    }

    fn record(&self) -> Option<AnyGame> {
        self.board.record().filter(|_| !self.hides_mines())
    }

    fn saveable(&self) -> Option<&dyn Saveable> {
        self.is_kept().then(|| self.board.saveable())?
    }

    fn saveable_mut(&mut self) -> Option<&mut dyn Saveable> {
        self.is_kept().then(|| self.board.saveable_mut())?
    }

    fn lock_reason(&self) -> Option<Alert> {
        (!self.has_ended()).then(|| LiveError::NotUntilTheEnd.into())
    }

    fn on_merge(&mut self, was_at: NodeId) {
        self.resume_race();
        // The stored copy may be from before this page was opened.
        self.sync_record();
        self.board.on_merge(was_at);
    }
}
