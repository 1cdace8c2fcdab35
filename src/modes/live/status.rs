//! What a live game shows, as plain values.

use super::{
    LiveMode, WorkerState,
    board::LiveBoard,
    playing::progress,
    protocol::{LiveEnding, LiveGame, Offer, Peer, Phrase, Room, Terms, Whereabouts},
};
use crate::{
    app::{
        Pending,
        board_view::Piece,
        move_list::{HasHistory, MoveLabel},
        prompt::special_action,
        stones,
    },
    nostr::{Connection, Invite, RelayUrl},
};
use std::rc::Rc;
use takeback_records::settings::Seat;
use takeback_rules::row::RequiredAction;

/// How long a phrase or a gift of time stays on show.
const GESTURE_MILLISECONDS: u64 = 8000;

/// What covers the board until the game begins.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Lobby {
    /// The invitation names a relay, and nothing is connected to until the player allows it.
    Asking(RelayUrl),
    Connecting,
    /// No relay has the game.
    NotFound,
    Inviting(Invite),
    Invited(Terms),
    /// The link again, for someone else to watch by.
    Sharing(Invite),
}

/// Where the game stands, as far as that is the same for both kinds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LiveStatus {
    Waiting,
    Dealing,
    NotDealt,
    Racing,
    /// The game has an ending that is not confirmed.
    AwaitingResult,
    /// The player of this piece is to act. The action is given if it is more than placing a stone.
    ToAct(Piece, Option<RequiredAction>),
    /// The winning seat, with its piece unless the game is a race.
    Won(Seat, Option<Piece>),
    Drawn,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SeatCard {
    pub seat: Seat,
    pub is_me: bool,
    pub is_host: bool,
    pub is_empty: bool,
    /// Whether the player's page is open. `None` on the own card, and while this page cannot tell.
    pub is_here: Option<bool>,
    /// Empty if the player gave none.
    pub name: Rc<str>,
    pub piece: Option<Piece>,
    /// The player's progress in a race, in percent.
    pub progress: Option<u8>,
    /// `None` until a game has been won.
    pub wins: Option<u32>,
}

fn piece_of(room: &Room, seat: Seat) -> Option<Piece> {
    let game = &room.game.row()?.game;
    Some(stones::pieces(&game.state.options)[game.side_of(seat)])
}

impl LiveMode {
    pub fn is_my_turn(&self) -> bool {
        self.seat().is_some() && self.room().and_then(|room| room.seat_to_act()) == self.seat()
    }

    pub fn is_looking_back(&self) -> bool {
        matches!(self.board, LiveBoard::Row(_)) && self.board.shown() != self.in_play
    }

    pub fn is_watching(&self) -> bool {
        self.seat().is_none() && self.room().is_some_and(|room| room.is_full())
    }

    pub(super) fn may_join(&self) -> bool {
        self.seat().is_none() && self.room().is_some_and(|room| !room.is_full())
    }

    /// An offer that is still unanswered cannot be made again.
    pub fn may_offer(&self, offer: Offer) -> bool {
        let is_made = self.own_offer() == Some((offer, false));
        let is_early = offer == Offer::Rematch && !self.has_ended();
        self.room().zip(self.seat()).is_some_and(|(room, seat)| room.may_offer(seat, offer) && !is_made && !is_early)
    }

    pub fn may_claim(&self) -> bool {
        self.peer.as_ref().is_some_and(Peer::may_claim)
    }

    pub fn is_friend_away(&self) -> bool {
        self.seat().and(self.cards()).is_some_and(|cards| cards.iter().any(|card| card.is_here == Some(false)))
    }

    pub fn may_give_time(&self) -> bool {
        self.seat().and(self.room()).is_some_and(|room| room.is_under_way() && room.clock(None).is_some())
    }

    /// Who has just said a phrase, or with `None` has given time.
    pub fn gesture(&self) -> Option<(SeatCard, Option<Phrase>)> {
        let now = self.peer.as_ref()?.clock.now();
        let gesture = self.room()?.gesture.filter(|gesture| now.saturating_sub(gesture.at) < GESTURE_MILLISECONDS)?;
        Some((self.cards()?.into_iter().find(|card| card.seat == gesture.seat)?, gesture.phrase))
    }

    pub fn offer_to_answer(&self) -> Option<Offer> {
        Some(self.room()?.open_offer(!self.seat()?)?.offer)
    }

    /// This player's latest offer, and whether it was declined.
    pub fn own_offer(&self) -> Option<(Offer, bool)> {
        let offered = self.room()?.offers[self.seat()?]?;
        Some((offered.offer, offered.is_declined))
    }

    pub fn lobby(&self) -> Option<Lobby> {
        if let Some(relay) = self.relay_to_allow() {
            return Some(Lobby::Asking(relay.clone()));
        }
        let (Some(room), Some(invite)) = (self.room(), self.invite().cloned()) else {
            let lobby = if self.connection == Connection::Connected { Lobby::NotFound } else { Lobby::Connecting };
            return (self.worker_state != WorkerState::Failed).then_some(lobby);
        };
        match (room.is_full(), self.seat()) {
            (false, Some(_)) => Some(Lobby::Inviting(invite)),
            (false, None) => Some(Lobby::Invited(room.terms)),
            (true, _) => self.shows_invite.then_some(Lobby::Sharing(invite)),
        }
    }

    pub fn status(&self) -> LiveStatus {
        let Some(room) = self.room().filter(|room| room.is_full()) else { return LiveStatus::Waiting };
        match (self.result().map(|ending| ending.winner), room.seat_to_act().and_then(|seat| piece_of(room, seat))) {
            (None, _) if room.ending.is_some() => LiveStatus::AwaitingResult,
            (Some(Some(winner)), _) => LiveStatus::Won(winner, piece_of(room, winner)),
            (Some(None), _) => LiveStatus::Drawn,
            (None, Some(piece)) => {
                LiveStatus::ToAct(piece, room.game.row().and_then(|row| special_action(row.game.position())))
            }
            (None, None) if room.game.has_board() => LiveStatus::Racing,
            (None, None) if self.has_deal_failed => LiveStatus::NotDealt,
            (None, None) => LiveStatus::Dealing,
        }
    }

    /// Whether this player lost a race by hitting a mine.
    pub fn has_hit_a_mine(&self) -> bool {
        let Some((room, seat)) = self.room().zip(self.seat()) else { return false };
        let is_lost = self.result() == Some(LiveEnding { winner: Some(!seat), cause: None });
        is_lost && room.game.race().is_some_and(|race| !race.is_cleared())
    }

    /// The seat that the status is about.
    pub fn status_seat(&self) -> Option<Seat> {
        self.result().map_or(self.room()?.seat_to_act(), |ending| ending.winner)
    }

    /// After the end: whether the player has turned from the result to the coach or to another position.
    pub fn is_exploring(&self) -> bool {
        self.has_ended()
            && match &self.board {
                LiveBoard::Row(row) => {
                    self.is_looking_back() || row.is_review_open() || row.overlay.hint != Pending::Idle
                }
                LiveBoard::Mines(mines) => {
                    mines.game.position().outcome().is_none() && mines.overlay.explanation != Pending::Idle
                }
            }
    }

    /// The move to the shown position, with its number if it has one.
    pub fn last_move(&self) -> Option<(Option<usize>, MoveLabel)> {
        let LiveBoard::Row(row) = &self.board else { return None };
        let shown = row.game.history.shown();
        Some((row.number(shown), row.label_of(shown)?))
    }

    pub fn mines_left(&self) -> Option<isize> {
        if let LiveBoard::Mines(mines) = &self.board { Some(mines.game.position().mines_left()) } else { None }
    }

    pub fn cards(&self) -> Option<[SeatCard; 2]> {
        let (peer, room) = (self.peer.as_ref()?, self.room()?);
        let mut wins = room.wins;
        if let Some(winner) = self.result().and_then(|ending| ending.winner) {
            wins[winner] += 1;
        }
        let is_another = |seat| room.players[seat].is_some() && self.seat() != Some(seat);
        let card = |seat| SeatCard {
            seat,
            is_me: self.seat() == Some(seat),
            is_host: room.terms.host() == seat,
            is_empty: room.players[seat].is_none(),
            is_here: peer.whereabouts(seat).filter(|_| is_another(seat)).map(|found| found == Whereabouts::Here),
            name: room.names[seat].clone(),
            piece: piece_of(room, seat),
            progress: match (&room.game, &self.board) {
                (_, LiveBoard::Mines(own)) if self.seat() == Some(seat) => Some(progress(own.game.position())),
                (LiveGame::Race(race), LiveBoard::Mines(own)) => {
                    // Both players start with the centre open, and post only what they add.
                    let history = &own.game.history;
                    let at_start = history.line().nth(1).map_or(0, |id| progress(history.position_at(id)));
                    Some(race.progress[seat].max(at_start))
                }
                _ => None,
            },
            wins: (wins != Default::default()).then_some(wins[seat]),
        };
        Some(Seat::ALL.map(card))
    }
}
