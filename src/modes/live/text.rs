//! The wording of a live game.

use super::{
    LiveError, LiveMode, LiveStatus, SeatCard, WorkerState,
    protocol::{LiveEnding, LiveGame, Offer, Phrase, Room, Terms},
};
use crate::{
    app::notices::ModeNotice,
    i18n,
    modes::row::{RowStatus, text::game::status as row_status},
    nostr::{Connection, NoRelay},
};
use takeback_records::{game::Termination, settings::Seat};
use takeback_rules::row::OpeningRule;

pub fn connection(mode: &LiveMode) -> String {
    match (&mode.connection, mode.room().map(|room| room.is_full())) {
        _ if mode.worker_state == WorkerState::Failed => t!("live-failed"),
        _ if mode.relay_to_allow().is_some() => t!("live-not-connected"),
        (Connection::Connecting, _) => t!("live-connecting"),
        (Connection::Lost, _) => t!("live-reconnecting"),
        (Connection::Refused(reason), _) => t!("live-refused", reason),
        (Connection::WrongDate, _) => t!("live-wrong-date"),
        (Connection::Connected, Some(false)) if mode.seat().is_some() => t!("live-waiting"),
        (Connection::Connected, Some(false)) => t!("live-seat-open"),
        (Connection::Connected, _) if mode.is_watching() => t!("live-watching"),
        (Connection::Connected, _) if mode.is_friend_away() => t!("live-friend-is-away"),
        (Connection::Connected, _) => t!("live-connected"),
    }
}

/// What a guest is told before joining, beside the game's name.
pub fn terms(terms: Terms) -> Vec<String> {
    let Terms::Row { options, host } = terms else { return vec![t!("live-race-promise")] };
    let opener = if options.opener == host { t!("live-friend-starts") } else { t!("live-you-start") };
    let clock = options.clock.map(|clock| t!("live-clock", minutes = clock.minutes(), seconds = clock.seconds()));
    let opening = (options.opening != OpeningRule::Free)
        .then(|| t!("live-opening", name = i18n::club::opening_rule(options.opening)));
    [i18n::game::aim(options.rules), opener].into_iter().chain(opening).chain(clock).collect()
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

/// The result, from the player's side if they have a seat.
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
    match mode.status() {
        LiveStatus::Waiting => t!("live-status-waiting"),
        LiveStatus::Dealing => t!("live-status-dealing"),
        LiveStatus::NotDealt => t!("live-status-not-dealt"),
        LiveStatus::Racing => t!("live-status-racing"),
        LiveStatus::AwaitingResult => t!("live-status-unconfirmed"),
        LiveStatus::ToAct(piece, None) => row_status(RowStatus::ToMove(piece)),
        LiveStatus::ToAct(piece, Some(action)) => row_status(RowStatus::ToAct(piece, action)),
        LiveStatus::Won(_, Some(piece)) => row_status(RowStatus::Wins(piece)),
        LiveStatus::Won(..) if mode.has_hit_a_mine() => t!("live-status-mine"),
        LiveStatus::Won(winner, None) => outcome(mode, Some(winner)),
        LiveStatus::Drawn => row_status(RowStatus::Draw),
    }
}

pub fn cause(room: &Room, ending: LiveEnding) -> String {
    match (ending.cause, &room.game) {
        (Some(Termination::Resignation), _) => t!("live-by-resignation"),
        (Some(Termination::Time), _) => t!("live-on-time"),
        (Some(Termination::Agreement), _) => t!("live-by-agreement"),
        (Some(Termination::Forfeit), _) => t!("live-by-forfeit"),
        (None, LiveGame::Row(row)) => t!("live-on-the-board", moves = row.game.position().turns()),
        (None, LiveGame::Race(race)) if race.is_cleared() => t!("live-cleared-first"),
        (None, LiveGame::Race(_)) => t!("live-by-a-mine"),
    }
}

pub fn phrase(phrase: Phrase) -> String {
    t!("live-phrase", phrase = <&str>::from(phrase))
}

pub fn gesture(mode: &LiveMode) -> Option<String> {
    let (card, said) = mode.gesture()?;
    let name = name(&card, mode.is_watching());
    Some(match said {
        Some(said) => t!("live-said", name, phrase = phrase(said)),
        None if card.is_me => t!("live-you-gave-time"),
        None => t!("live-gave-time", name),
    })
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

impl ModeNotice for LiveError {
    fn text(&self) -> String {
        match *self {
            Self::IncompleteInvite => t!("live-link-cut"),
            Self::BadRelay => t!("live-link-bad-relay"),
            Self::LinkHasPosition => t!("live-link-prepared"),
            Self::NoRelay(NoRelay::NoneListed) => t!("live-no-relay"),
            Self::NoRelay(NoRelay::ListUnreadable) => t!("live-relays-unreadable"),
            Self::NotBegun => t!("live-not-begun"),
            Self::AwaitingResult => t!("live-unconfirmed"),
            Self::Watching => t!("live-only-watching"),
            Self::NotYourTurn => t!("live-not-your-turn"),
            Self::NotUntilTheEnd => t!("live-not-until-the-end"),
            Self::NothingToTakeBack => t!("live-nothing-to-take-back"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LiveNote {
    /// The site has no relay, so the game goes on by links.
    PlayByLink,
    RaceByLink,
    LinkIsNotLive,
    GoesOn {
        has_clock: bool,
    },
    MoveNotSent,
    InviteStaysOpen,
    InviteIsGone,
    /// The ending that this page showed has given way to another.
    Overruled,
}

impl ModeNotice for LiveNote {
    fn text(&self) -> String {
        match self {
            Self::PlayByLink => t!("live-link-by-link"),
            Self::RaceByLink => t!("live-race-by-link"),
            Self::LinkIsNotLive => t!("live-link-not-live"),
            Self::GoesOn { has_clock: false } => t!("live-goes-on"),
            Self::GoesOn { has_clock: true } => t!("live-goes-on-with-clock"),
            Self::MoveNotSent => t!("live-move-not-sent"),
            Self::InviteStaysOpen => t!("live-invite-stays-open"),
            Self::InviteIsGone => t!("live-invite-is-gone"),
            Self::Overruled => t!("live-overruled"),
        }
    }
}
