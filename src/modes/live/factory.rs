//! The ways into a live game: an invitation, or a game with `friend` in a seat.

use super::{LiveError, LiveMode, Origin, board::LiveBoard, protocol::Terms, worker::LiveEffects};
use crate::{
    app::{Context, LinkedGame, Mode, ModeEffects, ModeFactory, NewGame, Transport, notices::Alert},
    modes::{mines::MinesMode, row::RowMode},
    nostr::Invite,
    store::{Cursor, SavedGame},
};
use fastrand::Rng;
use takeback_records::{
    game::Summary,
    link::{Fragment, Link},
    settings::{BySeat, RowOptions, Seat, Starts},
};
use takeback_rules::row::{Setup, Side};

const FRIEND: &str = "friend";

/// The key of the seat that a link gives to a friend, and the side that this leaves to the host.
fn friends_seat(link: &Fragment) -> Option<(&'static str, Side)> {
    let seats = [("second", Side::First), ("first", Side::Second)];
    seats.into_iter().find(|(key, _)| link.text(key).eq_ignore_ascii_case(FRIEND))
}

fn read_invite(link: &Fragment) -> Result<Invite, LiveError> {
    let (Ok(Some(host)), Ok(Some(secret))) = (link.get("host"), link.get("key")) else {
        return Err(LiveError::IncompleteInvite);
    };
    Ok(Invite { host, secret, relay: link.get("relay").map_err(|_| LiveError::BadRelay)? })
}

fn read_terms(link: &Fragment, rng: &mut Rng) -> Result<Terms, Alert> {
    let (key, hosts_side) = friends_seat(link).ok_or_else(|| link.unknown_route())?;
    match Link::read(&link.clone().without(key))? {
        Link::Row { options, setup, moves, .. } if moves.is_empty() && setup == Setup::default() => {
            let mut options = RowOptions { players: BySeat::default(), ..options };
            // A link says who plays first and second, so a random start decides only their marks.
            if options.starts == Starts::Random && rng.bool() {
                options.opener = !options.opener;
            }
            Ok(Terms::Row { options, host: options.seat_of(hosts_side) })
        }
        Link::Mines(field) => Ok(Terms::race(field)),
        _ => Err(LiveError::LinkHasPosition.into()),
    }
}

/// The link that starts a game on these terms.
pub fn link_to_host(terms: Terms) -> Fragment {
    match terms {
        Terms::Race(field) => Link::Mines(field).to_fragment().with("second", FRIEND),
        Terms::Row { options, host } => {
            let game = Link::Row { options, game: None, setup: Setup::default(), moves: Vec::new(), ending: None };
            game.to_fragment().with(if host == options.opener { "second" } else { "first" }, FRIEND)
        }
    }
}

pub struct Factory;

impl ModeFactory for Factory {
    fn routes(&self) -> &'static [&'static str] {
        &[Invite::ROUTE]
    }

    fn handles(&self, link: &Fragment) -> bool {
        link.route() == Invite::ROUTE || (matches!(link.route(), "row" | "mines") && friends_seat(link).is_some())
    }

    fn open_link(&self, link: &Fragment, _game: LinkedGame, context: &mut Context) -> Result<Box<dyn Mode>, Alert> {
        let origin = if link.route() == Invite::ROUTE {
            Origin::Invited(read_invite(link)?)
        } else {
            Origin::Hosting(read_terms(link, context.rng)?)
        };
        Ok(Box::new(LiveMode::new(origin, context.rng)))
    }

    fn resumes_by_link(&self) -> bool {
        true
    }

    fn start_online(&self, game: NewGame, transport: Transport, rng: &mut Rng) -> Option<Box<dyn Mode>> {
        let terms = match game {
            NewGame::Row(options) => Terms::Row { options: options.tossed(rng.bool()), host: Seat::One },
            NewGame::Mines(field) => Terms::race(field),
        };
        Some(match transport {
            Transport::Relay => Box::new(LiveMode::new(Origin::Hosting(terms), rng)),
            Transport::Link => dyn_clone::clone_box(&*LiveBoard::by_link(terms, rng)),
        })
    }

    /// A game that is still running opens as itself, and never as a copy.
    fn restore(
        &self,
        saved: &SavedGame,
        cursor: Option<Cursor>,
        current: &dyn Mode,
        rng: &mut Rng,
    ) -> Option<(Box<dyn Mode>, bool)> {
        let summary = Some(saved.about().summary).filter(Summary::is_running_online)?;
        if current.downcast_ref::<LiveMode>().and_then(Mode::saveable).is_some_and(|game| game.id() == saved.id) {
            return Some((dyn_clone::clone_box(current), false));
        }
        let mut board = match summary {
            Summary::Mines { .. } => LiveBoard::Mines(MinesMode::restore(saved, cursor, None, rng)?.0.into()),
            _ => LiveBoard::Row(RowMode::restore(saved, cursor, None, rng)?.0.into()),
        };
        board.saveable_mut()?.mark_saved();
        let in_play = board.shown();
        Some((Box::new(LiveMode { board, in_play, ..LiveMode::new(Origin::Saved(saved.id), rng) }), false))
    }

    fn effects(&self) -> Option<Box<dyn ModeEffects>> {
        Some(Box::<LiveEffects>::default())
    }
}
