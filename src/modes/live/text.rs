//! What a live game says.

use super::{
    CourierState, LiveFault, LiveMode, SeatCard, Standing,
    protocol::{Contest, Ending, Offer, Table, Terms},
};
use crate::{
    app::notices::Wording,
    modes::{row, row::Status},
    nostr::{Connection, NoRelay},
};
use row::text::game::row_status;
use takeback_records::{game::Termination, settings::Seat};

pub fn connection(mode: &LiveMode) -> String {
    match (&mode.connection, mode.table().map(|table| table.is_full())) {
        _ if mode.courier_state == CourierState::Failed => t!("live-failed"),
        (Connection::Connecting, _) => t!("live-connecting"),
        (Connection::Lost, _) => t!("live-reconnecting"),
        (Connection::Refused(reason), _) => t!("live-refused", reason),
        (Connection::Connected, Some(false)) if mode.seat().is_some() => t!("live-waiting"),
        (Connection::Connected, Some(false)) => t!("live-seat-open"),
        (Connection::Connected, _) if mode.is_watching() => t!("live-watching"),
        (Connection::Connected, _) => t!("live-connected"),
    }
}

/// What a guest is told before joining, beside the game's name.
pub fn terms(terms: Terms) -> Vec<String> {
    let Terms::Row { options, host } = terms else { return vec![t!("live-race-promise")] };
    let opener = if options.opener == host { t!("live-friend-starts") } else { t!("live-you-start") };
    let clock = options.clock.map(|clock| t!("live-clock", minutes = clock.minutes(), seconds = clock.seconds()));
    [crate::i18n::game::aim(options.rules), opener].into_iter().chain(clock).collect()
}

pub fn name(card: &SeatCard, is_watching: bool) -> String {
    match card {
        SeatCard { is_me: true, .. } => t!("live-you"),
        SeatCard { is_empty: true, .. } => t!("live-empty-seat"),
        SeatCard { name, .. } if !name.is_empty() => name.to_string(),
        _ if !is_watching => t!("live-friend"),
        SeatCard { is_host: true, .. } => t!("live-host"),
        _ => t!("live-guest"),
    }
}

/// From the player's side, if they have a seat.
pub fn outcome(mode: &LiveMode, winner: Option<Seat>) -> String {
    let card = mode.cards().into_iter().flatten().find(|card| Some(card.seat) == winner);
    match card {
        None => t!("live-draw"),
        Some(card) if card.is_me => t!("live-you-win"),
        Some(card) if mode.is_watching() => t!("live-name-wins", name = name(&card, true)),
        Some(_) => t!("live-you-lose"),
    }
}

pub fn status(mode: &LiveMode) -> String {
    match mode.standing() {
        Standing::Waiting => t!("live-status-waiting"),
        Standing::Dealing => t!("live-status-dealing"),
        Standing::NotDealt => t!("live-status-not-dealt"),
        Standing::Racing => t!("live-status-racing"),
        Standing::ToAct(piece, None) => row_status(Status::ToMove(piece)),
        Standing::ToAct(piece, Some(duty)) => row_status(Status::ToAct(piece, duty)),
        Standing::Won(_, Some(piece)) => row_status(Status::Wins(piece)),
        Standing::Won(..) if mode.has_hit_a_mine() => t!("live-status-mine"),
        Standing::Won(winner, None) => outcome(mode, Some(winner)),
        Standing::Drawn => row_status(Status::Draw),
    }
}

pub fn cause(table: &Table, ending: Ending) -> String {
    match (ending.cause, &table.contest) {
        (Some(Termination::Resignation), _) => t!("live-by-resignation"),
        (Some(Termination::Time), _) => t!("live-on-time"),
        (Some(Termination::Agreement), _) => t!("live-by-agreement"),
        (None, Contest::Row(row)) => t!("live-on-the-board", moves = row.game.position().turns()),
        (None, Contest::Race(race)) if race.is_cleared() => t!("live-cleared-first"),
        (None, Contest::Race(_)) => t!("live-by-a-mine"),
    }
}

fn keyword(offer: Offer) -> &'static str {
    match offer {
        Offer::Takeback => "takeback",
        Offer::Draw => "draw",
        Offer::Rematch => "rematch",
    }
}

pub fn offered(offer: Offer) -> String {
    t!("live-offered", offer = keyword(offer))
}

pub fn own_offer((offer, is_declined): (Offer, bool)) -> String {
    let offer = keyword(offer);
    if is_declined { t!("live-offer-declined", offer) } else { t!("live-offer-sent", offer) }
}

impl Wording for LiveFault {
    fn text(&self) -> String {
        match *self {
            LiveFault::LinkCut => t!("live-link-cut"),
            LiveFault::LinkPrepared => t!("live-link-prepared"),
            LiveFault::NoRelay(NoRelay::NoneListed) => t!("live-no-relay"),
            LiveFault::NoRelay(NoRelay::ListUnreadable) => t!("live-relays-unreadable"),
            LiveFault::NotBegun => t!("live-not-begun"),
            LiveFault::Watching => t!("live-only-watching"),
            LiveFault::NotYourTurn => t!("live-not-your-turn"),
            LiveFault::NotUntilTheEnd => t!("live-not-until-the-end"),
            LiveFault::NothingToTakeBack => t!("live-nothing-to-take-back"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LiveNote {
    /// The site has no relay, so the game goes on by links.
    PlayByLink,
    RaceByLink,
    LinkIsNotLive,
}

impl Wording for LiveNote {
    fn text(&self) -> String {
        match self {
            Self::PlayByLink => t!("live-link-by-link"),
            Self::RaceByLink => t!("live-race-by-link"),
            Self::LinkIsNotLive => t!("live-link-not-live"),
        }
    }
}
