//! What a live game shows, as plain values.

use super::{
    CourierState, LiveMode, Origin,
    board::LiveBoard,
    playing::progress,
    protocol::{Contest, Ending, Offer, Table, Terms},
};
use crate::{
    app::{
        Pending,
        board_view::Piece,
        prompt::special_action,
        stones,
        timeline::{HasHistory, MoveLabel},
    },
    nostr::{Connection, Invite},
};
use std::rc::Rc;
use takeback_records::settings::Seat;
use takeback_rules::row::RequiredAction;

/// What covers the board until the game begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lobby {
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
pub enum Standing {
    Waiting,
    Dealing,
    NotDealt,
    Racing,
    /// With the duty, if it is not just to place a stone.
    ToAct(Piece, Option<RequiredAction>),
    /// By a seat, with its piece unless it is a race.
    Won(Seat, Option<Piece>),
    Drawn,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SeatCard {
    pub seat: Seat,
    pub is_me: bool,
    pub is_host: bool,
    pub is_empty: bool,
    /// Empty if the player gave none.
    pub name: Rc<str>,
    pub piece: Option<Piece>,
    /// Of a race, in hundredths.
    pub progress: Option<u8>,
    /// `None` until a game has been won.
    pub wins: Option<u32>,
}

fn piece_of(table: &Table, seat: Seat) -> Option<Piece> {
    let game = &table.contest.row()?.game;
    Some(stones::pieces(&game.state.options)[game.side_of(seat)])
}

impl LiveMode {
    pub fn is_my_turn(&self) -> bool {
        self.seat().is_some() && self.table().and_then(|table| table.seat_to_act()) == self.seat()
    }

    pub fn is_looking_back(&self) -> bool {
        matches!(self.board, LiveBoard::Row(_)) && self.board.shown() != self.in_play
    }

    pub fn is_watching(&self) -> bool {
        self.seat().is_none() && self.table().is_some_and(|table| table.is_full())
    }

    pub(super) fn may_join(&self) -> bool {
        self.seat().is_none() && self.table().is_some_and(|table| !table.is_full())
    }

    /// One that has been made, and is not answered yet, cannot be made again.
    pub fn may_offer(&self, offer: Offer) -> bool {
        let is_made = self.own_offer() == Some((offer, false));
        self.table().zip(self.seat()).is_some_and(|(table, seat)| table.may_offer(seat, offer) && !is_made)
    }

    pub fn offer_to_answer(&self) -> Option<Offer> {
        Some(self.table()?.open_offer(!self.seat()?)?.offer)
    }

    /// With whether it has been declined.
    pub fn own_offer(&self) -> Option<(Offer, bool)> {
        let offered = self.table()?.offers[self.seat()?]?;
        Some((offered.offer, offered.is_declined))
    }

    pub fn lobby(&self) -> Option<Lobby> {
        let (Some(table), Origin::Invited(invite)) = (self.table(), self.origin) else {
            let lobby = if self.connection == Connection::Connected { Lobby::NotFound } else { Lobby::Connecting };
            return (self.courier_state != CourierState::Failed).then_some(lobby);
        };
        match (table.is_full(), self.seat()) {
            (false, Some(_)) => Some(Lobby::Inviting(invite)),
            (false, None) => Some(Lobby::Invited(table.terms)),
            (true, _) => self.shows_invite.then_some(Lobby::Sharing(invite)),
        }
    }

    pub fn standing(&self) -> Standing {
        let Some(table) = self.table().filter(|table| table.is_full()) else { return Standing::Waiting };
        match (table.ending.map(|ending| ending.winner), table.seat_to_act().and_then(|seat| piece_of(table, seat))) {
            (Some(Some(winner)), _) => Standing::Won(winner, piece_of(table, winner)),
            (Some(None), _) => Standing::Drawn,
            (None, Some(piece)) => {
                Standing::ToAct(piece, table.contest.row().and_then(|row| special_action(row.game.position())))
            }
            (None, None) if table.contest.has_board() => Standing::Racing,
            (None, None) if self.has_deal_failed => Standing::NotDealt,
            (None, None) => Standing::Dealing,
        }
    }

    /// Whether that is how this player lost a race.
    pub fn has_hit_a_mine(&self) -> bool {
        let Some((table, seat)) = self.table().zip(self.seat()) else { return false };
        let is_lost = table.ending == Some(Ending { winner: Some(!seat), cause: None });
        is_lost && table.contest.race().is_some_and(|race| !race.is_cleared())
    }

    /// Whom the status is about.
    pub fn subject(&self) -> Option<Seat> {
        let table = self.table()?;
        table.ending.map_or(table.seat_to_act(), |ending| ending.winner)
    }

    /// After the end: whether the player has turned from the result to the coach or to another position.
    pub fn is_exploring(&self) -> bool {
        self.has_ended()
            && match &self.board {
                LiveBoard::Row(row) => {
                    self.is_looking_back()
                        || row.review.as_ref().is_some_and(|review| review.is_open)
                        || row.overlay.hint != Pending::Idle
                }
                LiveBoard::Mines(mines) => {
                    mines.game.position().outcome().is_none() && mines.overlay.explanation != Pending::Idle
                }
            }
    }

    /// With its number, if it has one.
    pub fn last_move(&self) -> Option<(Option<usize>, MoveLabel)> {
        let LiveBoard::Row(row) = &self.board else { return None };
        let shown = row.game.history.shown();
        Some((row.number(shown), row.label_of(shown)?))
    }

    pub fn mines_left(&self) -> Option<isize> {
        if let LiveBoard::Mines(mines) = &self.board { Some(mines.game.position().mines_left()) } else { None }
    }

    pub fn cards(&self) -> Option<[SeatCard; 2]> {
        let table = self.table()?;
        let card = |seat| SeatCard {
            seat,
            is_me: self.seat() == Some(seat),
            is_host: table.terms.host() == seat,
            is_empty: table.players[seat].is_none(),
            name: table.names[seat].clone(),
            piece: piece_of(table, seat),
            progress: match (&table.contest, &self.board) {
                (_, LiveBoard::Mines(own)) if self.seat() == Some(seat) => Some(progress(own.game.position())),
                (Contest::Race(race), _) => Some(race.progress[seat]),
                (Contest::Row(_), _) => None,
            },
            wins: (table.wins != Default::default()).then_some(table.wins[seat]),
        };
        Some(Seat::ALL.map(card))
    }
}
