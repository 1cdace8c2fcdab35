//! The ways into a mode: from a link, the New game sheet, the library or Home.

use super::SharedState;
use super::{
    action::{NewGame, Transport},
    dispatch::Dispatch,
    mode::{Context, Mode},
    notices::Alert,
};
use crate::store::{Cursor, ModeState, Query, SavedGame, Settings};
use fastrand::Rng;
use takeback_records::{game::GameId, link::Fragment};
use yew::Html;

/// Makes a [`Mode`]. Each mode has one, and `modes::ALL` lists them. A factory implements only the ways in that it has;
/// the shell asks each factory in turn until one answers.
pub trait ModeFactory {
    /// The first words of the factory's links: `row` for `#/row?size=9x9`.
    fn routes(&self) -> &'static [&'static str] {
        &[]
    }

    fn handles(&self, link: &Fragment) -> bool {
        self.routes().contains(&link.route())
    }

    /// How the store can find the saved game that a link leads into, if it may lead into one.
    fn find_saved(&self, _link: &Fragment, _now: u64) -> Option<Query> {
        None
    }

    /// A mode with just what the link holds. A flaw that does not stop it from opening goes into `context.notices`.
    fn open_link(&self, link: &Fragment, _game: LinkedGame, _context: &mut Context) -> Result<Box<dyn Mode>, Alert> {
        Err(link.unknown_route().into())
    }

    /// Whether a reload goes by the link, even though the library has a copy of the game.
    fn resumes_by_link(&self) -> bool {
        false
    }

    fn start(&self, _game: NewGame, _settings: &Settings, _rng: &mut Rng) -> Option<Box<dyn Mode>> {
        None
    }

    /// Starts a game against a friend on another device.
    fn start_online(&self, _game: NewGame, _transport: Transport, _rng: &mut Rng) -> Option<Box<dyn Mode>> {
        None
    }

    /// The mode for a saved game, and whether some of its moves could not be read. `current` is on the board now.
    fn restore(
        &self,
        _saved: &SavedGame,
        _cursor: Option<Cursor>,
        _current: &dyn Mode,
        _rng: &mut Rng,
    ) -> Option<(Box<dyn Mode>, bool)> {
        None
    }

    /// After a reload, the mode that was using the restored game, from what [`Mode::bookmark_state`] gave.
    fn resume(&self, _restored: &dyn Mode, _state: &ModeState, _now: u64) -> Option<Box<dyn Mode>> {
        None
    }

    fn home(&self, _page: SharedState) -> HomeSections {
        HomeSections::default()
    }

    /// The factory's button in the bar across the top of a wide screen.
    fn header_button(&self) -> Option<Html> {
        None
    }

    /// What the factory does in the browser beyond jobs and saving. Called once, when the page starts.
    fn effects(&self) -> Option<Box<dyn ModeEffects>> {
        None
    }
}

/// What a mode adds to each section of Home.
#[derive(Default)]
pub struct HomeSections {
    pub today: Html,
    pub ladder: Html,
    /// Ways to get better.
    pub tiles: Html,
}

/// What the shell knows of the game that a link starts.
#[derive(Clone, Copy)]
pub struct LinkedGame {
    /// The id to save the game under.
    pub id: GameId,
    /// The store once had the link's game.
    pub was_deleted: bool,
    /// The store has the link's game, but cannot restore it.
    pub is_unreadable: bool,
}

impl LinkedGame {
    pub fn new(id: GameId) -> Self {
        Self { id, was_deleted: false, is_unreadable: false }
    }
}

pub trait ModeEffects {
    /// Runs after every action, with whichever mode is on the board.
    fn sync(&self, mode: &dyn Mode, dispatch: &Dispatch);
}
