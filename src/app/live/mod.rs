//! A game against a friend on another device.
//!
//! The [`Session`] says how the game stands. An ordinary mode shows it, keeps it in the library, and once it has
//! ended lets it be explored.

mod board;
mod courier;
mod playing;
mod view;

use super::{
    Action, Input, Lane, Mode, Title,
    face::BoardView,
    mode::{Context, ModeAction, Playable},
    notices::{Alert, LinkCaveat},
    open_game::Saveable,
    timeline::{Navigation, Timeline},
};
use crate::{
    live::{Connection, NoRelay, Offer, QrCode, Session, Table},
    worker::{Job, Report},
};
use fastrand::Rng;
use std::rc::Rc;
use takeback_records::{
    GameLink, Invite, LiveLink, Play, Terms,
    settings::{Seat, Settings},
};
use takeback_rules::history::NodeId;
pub(crate) use view::{Lobby, SeatCard, Standing};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum LiveAction {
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

impl From<LiveAction> for Action {
    fn from(action: LiveAction) -> Self {
        Self::Mode(ModeAction::Live(action))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LiveFault {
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

impl From<LiveFault> for Alert {
    fn from(fault: LiveFault) -> Self {
        Self::Live(fault)
    }
}

/// How this device came to the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Origin {
    /// It is about to start the game, and has no link to it yet.
    Hosting(Terms),
    Invited(Invite),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CourierState {
    Loading,
    Ready,
    Failed,
}

#[derive(Clone)]
pub(crate) struct LiveMode {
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

    pub board: Box<Mode>,
    /// The position in play, in the history of `board`.
    in_play: NodeId,
    /// The player's own, as it is typed.
    pub name: String,
    shows_invite: bool,
    has_deal_failed: bool,
}

impl LiveMode {
    pub(super) fn new(origin: Origin, rng: &mut Rng) -> Self {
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
            board: Box::new(board::empty(origin, rng)),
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
        matches!(*self.board, Mode::Mines(_)) && !self.has_ended()
    }
}

impl Playable for LiveMode {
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

    fn settle(&mut self, is_visible: bool, now: u64) {
        self.board.settle(is_visible, now);
    }

    fn job(&self, lane: Lane, settings: &Settings) -> Option<Job> {
        if self.has_ended() {
            self.board.job(lane, settings)
        } else {
            self.dealing_job().filter(|_| lane == Lane::Play)
        }
    }

    fn hear(&mut self, report: Report, context: &mut Context) -> Result<(), Alert> {
        if self.has_ended() {
            return self.board.hear(report, context);
        }
        if let Report::Dealt(layout) = report {
            self.deal(layout, context);
        }
        Ok(())
    }

    fn give_up(&mut self, lane: Lane) {
        if self.has_ended() {
            self.board.give_up(lane);
        } else {
            self.has_deal_failed = true;
        }
    }

    fn again(&self, context: &mut Context) -> Mode {
        self.board.again(context)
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
            timeline.ways.take_back = self.may_offer(Offer::Takeback);
            timeline.ways.back &= !self.is_secret();
        }
        timeline
    }

    fn title(&self) -> Title {
        self.board.title()
    }

    fn awaits_the_player(&self) -> bool {
        self.is_my_turn() || self.offer_to_answer().is_some()
    }

    /// The game so far, as any game is shared. It has no secret in it.
    fn link(&self) -> GameLink {
        if self.is_secret() { self.board.address() } else { self.board.link() }
    }

    fn address(&self) -> GameLink {
        GameLink::Live(match self.origin {
            Origin::Hosting(terms) => LiveLink::Host(terms),
            Origin::Invited(invite) => LiveLink::Join(invite),
        })
    }

    fn link_to_resume(&self) -> GameLink {
        self.address()
    }

    fn give_away(&mut self) -> Option<LinkCaveat> {
        if self.has_ended() { self.board.give_away() } else { Some(LinkCaveat::NotLive) }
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

    fn merged(&mut self, was_at: NodeId) {
        self.resume_race();
        self.board.merged(was_at);
    }
}
