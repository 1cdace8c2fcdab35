//! A game against a friend on another device.
//!
//! The [`Session`] says how the game stands. An ordinary mode shows it, keeps it in the library, and once it has
//! ended lets it be explored.

mod board;
mod connection;
mod kind;
mod playing;
mod protocol;
mod saved;
mod status;
#[cfg(test)]
mod tests;
pub mod text;
pub mod view;
mod worker;

use crate::{
    app::{
        Context, Input, Lane, Mode, ModeAction, Switch,
        board_view::BoardView,
        notices::{Alert, LinkCaveat},
        open_game::Saveable,
        timeline::{Navigation, Timeline},
    },
    modes::{
        live::protocol::{Offer, Session, Table, Terms},
        mines::MinesAction,
        row::RowAction,
    },
    nostr::{Connection, Invite, NoRelay, QrCode},
    store::Settings,
    worker::{Job, Report},
};
use board::LiveBoard;
use fastrand::Rng;
pub use kind::Kind;
pub use status::{Lobby, SeatCard, Standing};
use std::rc::Rc;
use takeback_records::{Play, link::Fragment, settings::Seat};
use takeback_rules::history::NodeId;
use text::LiveNote;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LiveAction {
    Name(String),
    Join,
    Offer(Offer),
    Accept,
    Decline,
    Resign,
    /// A timer shows zero.
    CheckTime,
    BackToTheGame,
    ShowInvite(bool),
    /// Starts the courier again, after it has failed.
    Reconnect,
}

impl ModeAction for LiveAction {
    fn apply(&self, mode: &mut dyn Mode, context: &mut Context) -> Result<Option<Switch>, Alert> {
        if let Some(mode) = mode.downcast_mut::<LiveMode>() {
            mode.act(self.clone(), context)?;
        }
        Ok(None)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LiveFault {
    LinkCut,
    LinkPrepared,
    NoRelay(NoRelay),
    NotBegun,
    Watching,
    NotYourTurn,
    /// The coach, and whatever else would not be fair.
    NotUntilTheEnd,
    NothingToTakeBack,
}

/// How this device came to the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// It is about to start the game, and has no link to it yet.
    Hosting(Terms),
    Invited(Invite),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CourierState {
    Loading,
    Ready,
    Failed,
}

#[derive(Clone)]
pub struct LiveMode {
    pub origin: Origin,
    /// The page starts another courier whenever this changes.
    pub courier: u64,
    /// The courier asks its relays again whenever this changes.
    pub refreshes: u32,
    pub courier_state: CourierState,
    pub connection: Connection,
    connected_at: u64,
    checked_deadline: Option<u64>,
    pub code: Rc<QrCode>,
    /// `None` until the courier is ready.
    pub session: Option<Session>,

    pub board: LiveBoard,
    /// The position in play, in the history of `board`.
    in_play: NodeId,
    /// The player's own, as it is typed.
    pub name: String,
    shows_invite: bool,
    has_deal_failed: bool,
}

impl LiveMode {
    pub fn new(origin: Origin, rng: &mut Rng) -> Self {
        Self {
            origin,
            courier: rng.u64(..),
            refreshes: 0,
            courier_state: CourierState::Loading,
            connection: Connection::default(),
            connected_at: 0,
            checked_deadline: None,
            code: Rc::default(),
            session: None,
            board: board::empty(origin, rng),
            in_play: NodeId::START,
            name: String::new(),
            shows_invite: false,
            has_deal_failed: false,
        }
    }

    pub fn table(&self) -> Option<&Rc<Table>> {
        self.session.as_ref()?.table()
    }

    /// `None` for someone who watches, or has yet to join.
    pub fn seat(&self) -> Option<Seat> {
        self.session.as_ref()?.seat()
    }

    pub fn has_ended(&self) -> bool {
        self.table().is_some_and(|table| table.ending.is_some())
    }

    /// Until the end, nothing on the board may help a player.
    fn without_help(&self, settings: &Settings) -> Settings {
        Settings { show_threats: settings.show_threats && self.has_ended(), ..*settings }
    }

    /// Whether handing the board out would give away the mines of a race.
    fn is_secret(&self) -> bool {
        matches!(self.board, LiveBoard::Mines(_)) && !self.has_ended()
    }
}

impl Mode for LiveMode {
    fn input(&mut self, input: Input, context: &mut Context) -> Result<(), Alert> {
        if self.has_ended() { self.board.input(input, context) } else { self.take_input(input, context) }
    }

    fn navigate(&mut self, navigation: Navigation, context: &mut Context) {
        if self.has_ended() {
            self.board.navigate(navigation, context);
        } else if let Err(alert) = self.look_around(navigation, context) {
            context.notices.alert = Some(alert);
        }
    }

    fn hint(&mut self, context: &mut Context) -> Result<(), Alert> {
        if self.has_ended() { self.board.hint(context) } else { Err(LiveFault::NotUntilTheEnd.into()) }
    }

    fn intercept(&mut self, action: &dyn ModeAction, context: &mut Context) -> Option<Result<(), Alert>> {
        let is_for_the_board =
            action.downcast_ref::<RowAction>().is_some() || action.downcast_ref::<MinesAction>().is_some();
        is_for_the_board.then(|| self.on_board_action(action, context))
    }

    fn after_update(&mut self, is_visible: bool, context: &mut Context) {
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

    fn timeline(&self) -> Timeline {
        let mut timeline = self.board.timeline();
        if !self.has_ended() {
            timeline.can_navigate.take_back = self.may_offer(Offer::Takeback);
            timeline.can_navigate.back &= !self.is_secret();
        }
        timeline
    }

    /// The game so far, as any game is shared. It has no secret in it.
    fn link(&self) -> Fragment {
        if self.is_secret() { self.board.address() } else { self.board.link() }
    }

    fn address(&self) -> Fragment {
        kind::link(self.origin)
    }

    fn link_to_resume(&self) -> Fragment {
        self.address()
    }

    fn on_export(&mut self) -> Option<LinkCaveat> {
        if self.has_ended() { self.board.on_export() } else { Some(Rc::new(LiveNote::LinkIsNotLive)) }
    }

    fn record(&self) -> Option<Play> {
        self.board.record().filter(|_| !self.is_secret())
    }

    /// A game that is only watched is not the player's.
    fn saveable(&self) -> Option<&dyn Saveable> {
        self.seat().and(self.board.saveable())
    }

    fn saveable_mut(&mut self) -> Option<&mut dyn Saveable> {
        self.seat().and(self.board.saveable_mut())
    }

    fn lock_reason(&self) -> Option<Alert> {
        (!self.has_ended()).then(|| LiveFault::NotUntilTheEnd.into())
    }

    fn on_merge(&mut self, was_at: NodeId) {
        self.resume_race();
        self.board.on_merge(was_at);
    }
}
