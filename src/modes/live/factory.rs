//! The ways into a live game: an invitation, or a game with `friend` in a seat.

use super::{LiveError, LiveMode, Origin, protocol::Terms, worker::LiveEffects};
use crate::{
    app::{Context, LinkedGame, Mode, ModeEffects, ModeFactory, NewGame, notices::Alert},
    nostr::Invite,
};
use fastrand::Rng;
use takeback_records::{
    link::{Fragment, Link},
    settings::{BySeat, RowOptions, Seat, Starts},
};
use takeback_rules::row::{Setup, Side};

const ROUTE: &str = "live";
const FRIEND: &str = "friend";

/// The key of the seat that a link gives to a friend, and the side that this leaves to the host.
fn friends_seat(link: &Fragment) -> Option<(&'static str, Side)> {
    let seats = [("second", Side::First), ("first", Side::Second)];
    seats.into_iter().find(|(key, _)| link.text(key).eq_ignore_ascii_case(FRIEND))
}

fn read_invite(link: &Fragment) -> Result<Invite, LiveError> {
    match (link.get("host"), link.get("key")) {
        (Ok(Some(host)), Ok(Some(secret))) => Ok(Invite { host, secret }),
        _ => Err(LiveError::IncompleteInvite),
    }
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

/// The link that leads this device back to its game.
pub fn link(origin: Origin) -> Fragment {
    match origin {
        Origin::Invited(invite) => Fragment::parse(&invite.to_string()),
        Origin::Hosting(Terms::Race(field)) => Link::Mines(field).to_fragment().with("second", FRIEND),
        Origin::Hosting(Terms::Row { options, host }) => {
            let game = Link::Row { options, game: None, setup: Setup::default(), moves: Vec::new(), ending: None };
            game.to_fragment().with(if host == options.opener { "second" } else { "first" }, FRIEND)
        }
    }
}

pub struct Factory;

impl ModeFactory for Factory {
    fn routes(&self) -> &'static [&'static str] {
        &[ROUTE]
    }

    fn handles(&self, link: &Fragment) -> bool {
        link.route() == ROUTE || (matches!(link.route(), "row" | "mines") && friends_seat(link).is_some())
    }

    fn open_link(&self, link: &Fragment, _game: LinkedGame, context: &mut Context) -> Result<Box<dyn Mode>, Alert> {
        let origin = if link.route() == ROUTE {
            Origin::Invited(read_invite(link)?)
        } else {
            Origin::Hosting(read_terms(link, context.rng)?)
        };
        Ok(Box::new(LiveMode::new(origin, context.rng)))
    }

    fn resumes_by_link(&self) -> bool {
        true
    }

    fn start_online(&self, game: NewGame, rng: &mut Rng) -> Option<Box<dyn Mode>> {
        let terms = match game {
            NewGame::Row(options) => Terms::Row { options: options.tossed(rng.bool()), host: Seat::One },
            NewGame::Mines(field) => Terms::race(field),
        };
        Some(Box::new(LiveMode::new(Origin::Hosting(terms), rng)))
    }

    fn effects(&self) -> Option<Box<dyn ModeEffects>> {
        Some(Box::<LiveEffects>::default())
    }
}
